import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

const ROOT = join(import.meta.dirname, "../..");

/** Runs the bridge on an empty data folder until test `t` ends. */
export async function startBridge(t, env) {
  const data = mkdtempSync(join(tmpdir(), "zoo-bridge-"));
  const bridge = spawn(join(ROOT, "target/debug/examples/bridge"), [join(ROOT, "dist")], {
    env: { ...process.env, XDG_DATA_HOME: data, ...env },
    stdio: ["ignore", "pipe", "inherit"],
  });
  t.after(async () => {
    if (bridge.kill("SIGKILL")) await once(bridge, "exit");
    rmSync(data, { recursive: true });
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
  return { url, call };
}
