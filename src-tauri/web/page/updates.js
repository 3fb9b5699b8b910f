// The service worker, which keeps the whole app. A new version waits until it is whole, and takes
// over only at the home screen.
import { hasTheGame, isAtRest } from "./backend.js";
import { change, situation } from "./situation.js";

/** Taking over needs a moment. The page does not stay locked for longer than this. */
const TAKE_OVER_MILLIS = 15_000;
const LOOK_AGAIN_MILLIS = 300;

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let isAtHome = false;
/** The files of this page's version are no longer kept. */
let isOutdated = false;

function review() {
  if (!isAtHome || !(isOutdated || registration?.waiting)) return;
  // The home screen asks the backend things of its own.
  if (!isAtRest()) return void setTimeout(review, LOOK_AGAIN_MILLIS);
  if (isOutdated) return location.reload();
  if (!registration?.waiting || !registration.active || !hasTheGame()) return;
  document.body.inert = true;
  setTimeout(() => location.reload(), TAKE_OVER_MILLIS);
  registration.waiting.postMessage({ type: "SKIP_WAITING" });
}

function watchController() {
  navigator.serviceWorker.addEventListener("controllerchange", async () => {
    // A first visit can get a page that the host has just replaced.
    isOutdated =
      situation.isKeptOffline || !(await caches.match(new URL("worker.js", document.baseURI)));
    change({ isKeptOffline: true });
    review();
  });
}

/** Also begins again a first download that was cut off. */
async function lookForUpdate() {
  const found = await navigator.serviceWorker.register("../service-worker.js");
  registration = found;
  const watch = () => found.installing?.addEventListener("statechange", review);
  found.onupdatefound = watch;
  watch();
  review();
  if (!found.installing) await found.update();
}

/**
 * Call it after the first screen, which should not have to share the line. It fails with storage
 * blocked or no HTTPS, and then the app needs its host.
 */
export async function keepOffline() {
  watchController();
  const look = () => document.hidden || lookForUpdate().catch(() => {});
  // An installed app may stay open for weeks.
  document.addEventListener("visibilitychange", look);
  addEventListener("online", look);
  await look();
}

/** @param {boolean} atHome With no dialog open. */
export function noteAtHome(atHome) {
  isAtHome = atHome;
  review();
}
