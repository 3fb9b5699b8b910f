// With no WebDriver, whose session would end with the web process.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { RealApp } from "../real-app.mjs";
import { stop, until } from "../wait.mjs";
import { descendants } from "../webdriver.mjs";

const LANTERN = "#FFC94D";

/** Undefined too if a process ends while the list is being read. */
function webProcessOf({ pid }) {
  const isWeb = (pid) => readFileSync(`/proc/${pid}/cmdline`).includes("WebKitWebProcess");
  try {
    return descendants(pid).find(isWeb);
  } catch {
    return undefined;
  }
}

test("when the web process dies, the page comes back", async (t) => {
  const app = await RealApp.start(t);
  await app.session.kill();
  const env = { ...process.env, ...app.environment };
  const program = spawn(app.binary, { env, stdio: "ignore" });
  const histogram = ["-window", "root", "-depth", "8", "-format", "%c", "histogram:info:"];
  const showsHome = () =>
    execFileSync("import", histogram, { env, maxBuffer: Infinity }).includes(LANTERN);
  try {
    await until(showsHome, "the home screen");
    const first = await until(() => webProcessOf(program), "a web process");
    process.kill(first, "SIGKILL");
    await until(() => ![undefined, first].includes(webProcessOf(program)), "a new web process");
    await until(showsHome, "the home screen again");
    assert.equal(program.exitCode, null);
  } finally {
    await stop(program);
  }
});
