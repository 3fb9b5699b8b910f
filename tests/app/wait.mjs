import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";

/** Resolves with the first true value of `condition`. */
export async function until(condition, what) {
  for (const deadline = Date.now() + 60_000; Date.now() < deadline; await sleep(15)) {
    const value = await condition();
    if (value) return value;
  }
  throw new Error(`timed out waiting for ${what}`);
}

export async function stop(child) {
  if (child.kill("SIGKILL")) await once(child, "exit");
}

/** Gives a script what a test has: an `after` for what must be ended. */
export async function withCleanUp(work) {
  const steps = [];
  try {
    return await work({ after: (step) => steps.push(step) });
  } finally {
    for (const step of steps) await step();
  }
}
