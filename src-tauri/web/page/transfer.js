// The file picker, the share sheet and the clipboard. Each must be asked for during the tap.
import { send } from "./backend.js";

const DOWNLOAD_MILLIS = 60_000;

/** @returns {Promise<File | undefined>} */
function pick() {
  document.querySelector("input[type=file]")?.remove();
  // No types are named: phones grey out a file whose type they do not know.
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  // Safari forgets an input that is not in the page.
  document.documentElement.append(input);
  return new Promise((picked) => {
    input.onchange = input.oncancel = () => picked(input.files?.[0]);
    input.click();
  });
}

/** @type {(args: object, command: string) => Promise<unknown>} */
export async function importFile(args, command) {
  const file = await pick();
  return file && (await send(command, args, file)).ok;
}

/** @type {(args: object, command: string) => Promise<boolean>} */
export async function exportFile(args, command) {
  const { name, file } = (await send(command, args)).parcel;
  const type = name.endsWith(".json") ? "application/json" : "text/plain";
  const files = [new File([file], name, { type })];
  // A computer's share sheet has nowhere to save a file.
  if (matchMedia("(pointer: coarse)").matches && navigator.canShare?.({ files })) {
    try {
      await navigator.share({ files });
      return true;
    } catch (error) {
      if (error instanceof Error && error.name === "AbortError") return false;
    }
  }
  const href = URL.createObjectURL(files[0]);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLIS);
  return true;
}

/** @param {object} args */
export async function copyGame(args) {
  const answer = send("copy_game", args);
  // Safari takes text that comes after the tap only as a promise.
  const blob = answer.then(({ parcel }) => new Blob([parcel.file], { type: "text/plain" }));
  const write = async () =>
    window.ClipboardItem
      ? navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })])
      : navigator.clipboard.writeText(await (await blob).text());
  await Promise.all([blob, write().catch(() => answer.then(failAs("unwritable")))]);
}

/** @type {(args: object, command: string) => Promise<unknown>} */
export async function pasteGame(args, command) {
  // With nothing from the clipboard, the front end offers a field.
  const text = await navigator.clipboard?.readText?.().catch(() => "");
  return (await send(command, args, new Blob([text ?? ""]))).ok;
}

/** @type {(file: string) => () => Promise<never>} */
const failAs = (file) => () => Promise.reject({ file });
