import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { stop } from "../app/wait.mjs";

const ROOT = join(import.meta.dirname, "../..");

/** Runs the bridge until test `t` ends, on the data in `env.XDG_DATA_HOME` or else on none. */
export async function startBridge(t, env) {
  const scratch = mkdtempSync(join(tmpdir(), "zoo-bridge-"));
  const home = env.XDG_DATA_HOME ?? scratch;
  const bridge = spawn(join(ROOT, "target/debug/examples/bridge"), [join(ROOT, "dist")], {
    env: { ...process.env, ...env, XDG_DATA_HOME: home },
    stdio: ["ignore", "pipe", "inherit"],
  });
  t.after(async () => {
    await stop(bridge);
    rmSync(scratch, { recursive: true });
  });
  const [url] = await once(createInterface(bridge.stdout), "line");
  const call = async (command, args = {}) => {
    const request = {
      method: "POST",
      body: JSON.stringify(args),
      signal: AbortSignal.timeout(20_000),
    };
    const answer = await (await fetch(`${url}invoke/${command}`, request)).json();
    assert.ok("ok" in answer, `${command}: ${JSON.stringify(answer)}`);
    return answer.ok;
  };
  return { url, call, home, pid: bridge.pid };
}
