import { control } from "../../app/screen.mjs";
import { fourPlayers, visitDialog } from "./steps.mjs";

export { family } from "./family.mjs";
export { ownZoo } from "./own-zoo.mjs";

export async function home(app, visit) {
  await visit("first-time");
  await app.tap("settings");
  await visit("settings");
  await app.tap("about");
  await app.waitFor(".licences p");
  await visit("about");
  await visitDialog(app, visit, "privacy");
  await app.tap("close", "my-box");
  await visit("my-box");
  await app.tap("owl-plus", "owl-plus");
  await visit("my-box-beyond-house-rules");
  await visitDialog(app, visit, "reset-box");
  await app.tap("close", "close", "shelf");
  await app.waitFor(".empty-shelf");
  await visit("empty-shelf");
  await app.tap("home", "album");
  await app.waitFor(".sticker");
  await visit("empty-album");
  await visitDialog(app, visit, "who");
}

export async function setup(app, visit) {
  await app.tap("new-night");
  await visit("night");
  await visitDialog(app, visit, "player-1", "player");
  await app.tap("mode-coop");
  await visit("coop");
  await app.tap("mode-pro", "seating-table", "house-rules");
  await fourPlayers(app);
  await visit("four-players");
  await visitDialog(app, visit, "player-2", "player-at-a-table");
  await app.tap("code");
  await visit("code");
  await app.page.fill(control("code-text"), "123 456 780");
  await app.tap("play-code");
  await app.waitFor(".toast");
  await visit("mistyped-code");
  await app.tap("close", "home", "new-panic");
  await visit("panic");
  await app.tap("seating-companion");
  await visit("companion");
}
