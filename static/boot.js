// The wasm compiles on another thread, so it is sent for first, and the rest loads meanwhile.
const WASM = "/zoo-front_bg.wasm";
// Where it cannot be streamed, the loader has another way.
const wasm = WebAssembly.compileStreaming(fetch(WASM)).catch(() => WASM);
// Taken up by src/text.rs.
Object.assign(window, { locales: fetch("/locales.json").then((response) => response.json()) });

addEventListener("DOMContentLoaded", async () => {
  for (const weight of [700, 900]) document.fonts.load(`${weight} 1em Nunito`);
  const loader = "/zoo-front.js";
  const { default: start } = await import(loader);
  start({ module_or_path: await wasm });
});
