// The pictures that a home screen and a launch need, drawn from `icons/source`.
import { join } from "node:path";
import sharp from "sharp";

const PROJECT = join(import.meta.dirname, "../..");
export const MIDNIGHT = "#0e1a45";

/**
 * Width and height in points, and pixels a point, of each iPhone and iPad that has iOS 16 or later.
 * iOS starts a web app in white unless it has a picture of exactly the screen's size.
 */
const APPLE_SCREENS = [
  ...["375x667", "414x896", "744x1133", "768x1024", "810x1080", "820x1180"].map((it) => `${it}x2`),
  ...["834x1112", "834x1194", "834x1210", "1024x1366", "1032x1376"].map((it) => `${it}x2`),
  ...["375x812", "390x844", "393x852", "402x874", "414x736", "414x896"].map((it) => `${it}x3`),
  ...["420x912", "428x926", "430x932", "440x956"].map((it) => `${it}x3`),
].map((screen) => screen.split("x").map(Number));

/** @type {(file: string, side: number) => import("sharp").Sharp} */
const drawn = (file, side) => sharp(join(PROJECT, file)).resize(side, side);

/** @type {(side: number) => Promise<Buffer>} Android's own layers, which any mask may cut. */
async function maskable(side) {
  // A launcher shows two thirds of an adaptive icon, and four fifths of a maskable one.
  const whole = Math.round(side * 1.2);
  const margin = Math.round((whole - side) / 2);
  const owl = await drawn("icons/source/foreground.svg", whole).toBuffer();
  const both = drawn("icons/source/background.svg", whole).composite([{ input: owl }]);
  const middle = { left: margin, top: margin, width: side, height: side };
  return sharp(await both.toBuffer())
    .extract(middle)
    .toBuffer();
}

/** @returns {Promise<Map<string, Buffer>>} */
export async function icons() {
  return new Map([
    ["icons/any-192.png", await drawn("static/art/logo.svg", 192).toBuffer()],
    ["icons/any-512.png", await drawn("static/art/logo.svg", 512).toBuffer()],
    ["icons/maskable-192.png", await maskable(192)],
    ["icons/maskable-512.png", await maskable(512)],
    ["icons/apple-180.png", await drawn("icons/source/icon.svg", 180).removeAlpha().toBuffer()],
  ]);
}

/** @returns {{file: string, media: string, draw: () => Promise<Buffer>}[]} */
export function launchPictures() {
  return APPLE_SCREENS.flatMap(([short, long, density]) =>
    Object.entries({ portrait: [short, long], landscape: [long, short] }).map(([way, size]) => {
      const [width, height] = size.map((points) => points * density);
      const create = { width, height, channels: /** @type {3} */ (3), background: MIDNIGHT };
      const screen = `(device-width: ${short}px) and (device-height: ${long}px)`;
      return {
        file: `launch/${width}x${height}.png`,
        media: `${screen} and (-webkit-device-pixel-ratio: ${density}) and (orientation: ${way})`,
        draw: () => sharp({ create }).png({ compressionLevel: 9 }).toBuffer(),
      };
    }),
  );
}
