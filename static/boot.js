// The wasm compiles on another thread, so it is sent for first, and the rest loads meanwhile.
// Whatever is thrown here reaches cannot-start.js.
const WASM = "zoo-front_bg.wasm";
const parsed = new Promise((done) => addEventListener("DOMContentLoaded", done));

async function boot() {
  // Where it cannot be streamed, the loader has another way.
  const wasm = WebAssembly.compileStreaming(fetch(WASM)).catch(() => WASM);
  const locales = fetch("locales.json").then((response) => response.json());
  // Taken up by src/text.rs.
  Object.assign(window, { locales });

  await parsed;
  Promise.allSettled([700, 900].map((weight) => document.fonts.load(`${weight} 1em Nunito`)));
  // Where this script is inline, WebKit would not heed the page's `<base>`.
  const loader = new URL("zoo-front.js", document.baseURI).href;
  const [{ default: start }] = await Promise.all([import(loader), locales]);
  start({ module_or_path: await wasm });
}

// There may be a home screen to show first.
Promise.resolve(Reflect.get(window, "sketched")).then(boot);
