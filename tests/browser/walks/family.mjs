import { readFileSync } from "node:fs";
import { join } from "node:path";
import { addProfile, enterCorner } from "../../app/family.mjs";
import { visitDialog } from "./steps.mjs";

const BACKUP = readFileSync(join(import.meta.dirname, "../../fixtures/v2/backup.txt"), "utf8");
const OTHERS = ["dog", "rabbit", "bear", "mouse", "pig", "cow", "hamster", "horse"];

export async function family(app, visit) {
  await visitDialog(app, visit, "grown-ups", "gate");
  await enterCorner(app);
  await visit("empty-corner");

  const lines = BACKUP.split("\n");
  const picker = app.page.waitForEvent("filechooser");
  await app.tap("restore");
  const buffer = Buffer.from(lines.toSpliced(lines.length - 20, 1).join("\n"));
  await (await picker).setFiles({ name: "backup.txt", mimeType: "text/plain", buffer });
  await app.waitFor("[data-dialog=report]");
  await visit("damaged-backup");
  await app.tap("ok");
  await addProfile(app, "Maximiliana Emma", "bee", "age-little");
  await visit("corner");
  await app.tap("profile-bee");
  await visit("profile");
  await app.tap("remove-profile");
  await visit("remove-profile");
  await app.tap("keep", "close", "home", "new-night");
  await visit("setup");
  await visitDialog(app, visit, "player-0", "seat");

  await app.tap("home");
  await enterCorner(app);
  for (const picture of OTHERS) await addProfile(app, "", picture);
  await app.tap("home", "album");
  await visit("who");
  await app.tap("face-bee", "home", "new-panic", "seat-guest");
  await visit("setup-of-twelve");
}
