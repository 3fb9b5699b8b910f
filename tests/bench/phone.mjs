// Chromium, at the size and pixel density of a phone.
import { BrowserApp, launchChromium } from "../browser/browser-app.mjs";

export const SLOWDOWN = 4;

export async function openPhone(scope, options = { inTauri: true }) {
  const browser = await launchChromium();
  const device = { deviceScaleFactor: 2, isMobile: true };
  const app = await BrowserApp.start(scope, browser, { ...device, ...options });
  scope.after(() => browser.close());
  return app;
}

export const slowDown = (app, rate = SLOWDOWN) =>
  app.devTools.send("Emulation.setCPUThrottlingRate", { rate });
