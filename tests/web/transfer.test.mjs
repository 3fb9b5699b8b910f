// Games on their way into and out of the browser version, and between it and the Tauri app.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { message } from "../app/messages.mjs";
import { newGame } from "../app/player.mjs";
import { until } from "../app/wait.mjs";
import { startBridge } from "../bridge/start.mjs";
import { BrowserApp, launchChromium } from "../browser/browser-app.mjs";
import { plan } from "./backends.mjs";

const BACKUP = readFileSync(join(import.meta.dirname, "../fixtures/v1/backup.txt"), "utf8");
const SHELF = { skip: 0, take: 99, deleted: false };

const browser = await launchChromium();
after(() => browser.close());

const toast = (app, words) => until(async () => (await app.text(".toast")) === words, words);

async function pick(app, buffer) {
  const picker = app.page.waitForEvent("filechooser");
  await app.tap("import-file");
  await (await picker).setFiles({ name: "backup.txt", mimeType: "text/plain", buffer });
}

async function download(app, control) {
  const downloaded = app.page.waitForEvent("download");
  await app.tap(control);
  const file = await downloaded;
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
}

const contents = async (call) => ({
  cards: (await call("shelf", SHELF)).cards.toSorted((a, b) => a.id.localeCompare(b.id)),
  album: await call("album"),
});

test("a backup moves from the Tauri app to the browser, and back", async (t) => {
  const tauri = await startBridge(t, {});
  await tauri.call("import_text", { text: BACKUP });
  await tauri.call("new_game", { plan: plan("night") });
  await tauri.call("export_file", { id: null });
  const exported = readFileSync(join(tauri.home, "picked.txt"), "utf8");

  const app = await BrowserApp.start(t, browser);
  const call = (...call) => app.run((call) => window.zooShell.invoke(...call), call);
  await app.tap("shelf", "shelf-tools");
  await pick(app, Buffer.from(`\ufeff${exported}`, "utf16le"));
  await app.waitFor(".saved-game");
  assert.deepEqual(await contents(call), await contents(tauri.call));

  await app.tap("home");
  await newGame(app, "panic");
  await app.tap("menu", "home", "shelf", "shelf-tools");
  const { name, text } = await download(app, "export-all");
  assert.equal(name, "zoo-after-dark-backup.txt");
  assert.deepEqual(await tauri.call("import_text", { text }), { added: 1, known: 12 });
  assert.deepEqual(await contents(tauri.call), await contents(call));
});

test("a file that is no game, or too large, is refused with its cause", async (t) => {
  const app = await BrowserApp.start(t, browser);
  await app.tap("shelf", "shelf-tools");
  const files = { "not-a-game": Buffer.from("Dinner"), "too-large": Buffer.alloc(5 << 20, " ") };
  for (const [cause, file] of Object.entries(files)) {
    await pick(app, file);
    await until(
      async () => (await app.text(".toast"))?.includes(message("en", `file-${cause}`)),
      cause,
    );
  }
});

/** Runs in the page. The errors are those of the Web Share specification's `share()`. */
function addShareSheet() {
  window.shared = [];
  navigator.canShare = ({ files }) => files.length === 1;
  navigator.share = async ({ files: [file] }) => {
    window.shared.push(`${file.name} ${file.type}`);
    if (window.refusal) throw new DOMException("", window.refusal);
  };
}

test("a phone gets the share sheet, and a download only if that is refused", async (t) => {
  const prepare = (page) => page.addInitScript(addShareSheet);
  const app = await BrowserApp.start(t, browser, { prepare, isMobile: true });
  let downloads = 0;
  app.page.on("download", () => (downloads += 1));
  const refuse = (name) => app.run((name) => void (window.refusal = name), name);
  await newGame(app, "panic");
  await app.tap("menu", "home", "shelf", "shelf-tools");
  await refuse("AbortError");
  await app.tap("export-all");
  await until(() => app.run(() => window.shared.length), "the sheet");
  assert.equal((await app.look(), await app.count(".toast")), 0);
  await refuse(null);
  await app.tap("export-all");
  await toast(app, message("en", "backup-saved"));
  await refuse("NotAllowedError");
  await download(app, "export-all");
  const shared = Array(3).fill("zoo-after-dark-backup.txt text/plain");
  assert.deepEqual([await app.run(() => window.shared), downloads], [shared, 1]);
});

test("a game is copied and pasted, into a field if the clipboard is refused", async (t) => {
  const app = await BrowserApp.start(t, browser);
  await newGame(app, "night");
  await app.tap("menu", "home", "shelf", "game-options", "copy-game");
  await toast(app, message("en", "shelf-copied"));
  await app.tap("delete-game");
  await app.page.context().grantPermissions([]);
  await app.tap("shelf-tools", "paste-game");
  await app.waitFor("[data-dialog=paste]");
  await app.page.context().grantPermissions(["clipboard-read"]);
  await app.tap("close", "shelf-tools", "paste-game");
  await app.waitFor(".saved-game");
});
