// What a grown-up does in the corner.
import { message } from "./messages.mjs";
import { control } from "./screen.mjs";

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** The digits that the open gate asks for. */
export async function gateDigits(app) {
  await app.waitFor(".gate-words");
  const language = await app.run(() => document.documentElement.lang);
  const words = (await app.text(".gate-words")).split(", ");
  return words.map((word) => DIGITS.find((it) => message(language, `gate-digit-${it}`) === word));
}

/** From the home screen. */
export async function enterCorner(app) {
  await app.tap("grown-ups");
  await app.tap(...(await gateDigits(app)).map((digit) => `digit-${digit}`));
  await app.reach("grown-ups");
}

/** In the corner, in Chromium. `choices` are more controls of the profile's dialog. */
export async function addProfile(app, name, picture, ...choices) {
  await app.tap("add-profile", `face-${picture}`, ...choices);
  await app.page.fill(control("player-name"), name);
  await app.tap("ok");
  await app.waitFor(control(`profile-${picture}`));
}
