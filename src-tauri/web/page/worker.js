// Carries commands to the backend, one at a time. The build puts its bindings in front of this.
/* exported serve */
/* global FileReaderSync */

/**
 * @typedef {object} Backend See `src/lib.rs`.
 * @property {(command: string, args: string) => Promise<string>} answer
 * @property {() => Promise<void>} save
 * @property {() => string | undefined} rescue
 * @property {() => boolean} isBehind
 */

/**
 * What one command reads and writes, a piece at a time. `src/errand.rs` calls these.
 * @param {Blob} given A picked file, or the clipboard.
 */
function trayWith(given) {
  const REPORT_MILLIS = 100;
  let [position, reportedAt] = [0, 0];
  const parcel = { name: "", file: new Blob() };
  return {
    parcel,
    read(/** @type {Uint8Array} */ buffer) {
      const piece = given.slice(position, position + buffer.length);
      // @ts-expect-error Only a worker has it.
      buffer.set(new Uint8Array(new FileReaderSync().readAsArrayBuffer(piece)));
      position += piece.size;
      return piece.size;
    },
    begin: (/** @type {string} */ name) => (parcel.name = name),
    write: (/** @type {Uint8Array} */ bytes) =>
      (parcel.file = new Blob([parcel.file, bytes.slice()])),
    report(/** @type {number} */ done, /** @type {number} */ total) {
      if (performance.now() - reportedAt < REPORT_MILLIS) return;
      reportedAt = performance.now();
      postMessage({ headway: { done, total } });
    },
  };
}

/**
 * @param {((options: {module_or_path: string}) => Promise<unknown>)
 *   & {Backend: {open: (rescue: string) => Promise<Backend>}}} bindings
 */
function serve(bindings) {
  const RETRY_MILLIS = 1000;
  const compiled = bindings({ module_or_path: "zoo-web_bg.wasm" });
  /** @type {Backend | undefined} Opened by the first command, which comes once the lock is held. */
  let backend;
  /** @type {Promise<unknown>} */
  let queue = compiled;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let retry;

  /** @param {(backend: Backend) => Promise<void>} work */
  function enqueue(work, rescue = "") {
    queue = queue.then(async () => {
      backend ??= await bindings.Backend.open(rescue);
      await work(backend);
      clearTimeout(retry);
      if (backend.isBehind()) retry = setTimeout(enqueue, RETRY_MILLIS, save);
    });
  }

  /** @type {(backend: Backend) => Promise<void>} */
  const save = (backend) => backend.save();

  addEventListener("message", ({ data: { command, args, given, rescue } }) =>
    enqueue(async (backend) => {
      const { tray } = Object.assign(self, { tray: trayWith(given ?? new Blob()) });
      const answer = await backend.answer(command, args);
      const parcel = tray.parcel.file.size > 0 ? tray.parcel : undefined;
      postMessage({ answer, parcel, isBehind: backend.isBehind(), rescue: backend.rescue() });
    }, rescue),
  );
  // Only an error reaches the page, which then starts a new worker.
  addEventListener("unhandledrejection", ({ reason }) => reportError(reason));
}
