// A program with a WebKitGTK window, on a display of its own, driven through WebDriver.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { createInterface } from "node:readline";
import { until } from "./wait.mjs";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

export const DISPLAY_SIDE = 1400;

/** With `framebuffer`, the display keeps its pixels in a file in that folder. */
export async function startDisplay(framebuffer) {
  const screen = `${DISPLAY_SIDE}x${DISPLAY_SIDE}x24`;
  const options = ["-displayfd", "1", "-screen", "0", screen, "-nolisten", "tcp"];
  if (framebuffer) options.push("-fbdir", framebuffer);
  const server = spawn("Xvfb", options, { stdio: ["ignore", "pipe", "ignore"] });
  const [number] = await once(createInterface(server.stdout), "line");
  return { name: `:${number}`, stop: () => server.kill() };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** The ids of all processes that descend from `pid`. */
export function descendants(pid) {
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").match(/\d+/g) ?? [];
  return children.flatMap((child) => [Number(child), ...descendants(child)]);
}

export class Session {
  stderr = "";

  static async start(binary, env) {
    const session = new Session();
    const port = await freePort();
    session.driver = spawn("WebKitWebDriver", [`--port=${port}`], {
      env: { ...process.env, TAURI_WEBVIEW_AUTOMATION: "true", NO_AT_BRIDGE: "1", ...env },
      stdio: ["ignore", "ignore", "pipe"],
      detached: true,
    });
    session.driver.stderr.on("data", (text) => (session.stderr += text));
    session.url = `http://127.0.0.1:${port}`;
    try {
      await until(() => session.send("GET", "/status").catch(() => false), "WebKitWebDriver");
      const alwaysMatch = { "webkitgtk:browserOptions": { binary, args: [] } };
      session.startedAt = Date.now();
      const { sessionId } = await session.send("POST", "/session", {
        capabilities: { alwaysMatch },
      });
      session.url += `/session/${sessionId}`;
    } catch (error) {
      await session.kill();
      throw error;
    }
    return session;
  }

  async send(method, path, body) {
    const request = { method, body: JSON.stringify(body), signal: AbortSignal.timeout(120_000) };
    const { value } = await (await fetch(this.url + path, request)).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}\n${this.stderr}`);
    return value;
  }

  run(script, ...args) {
    return this.send("POST", "/execute/sync", { script: `return (${script})(...arguments)`, args });
  }

  async click(selector) {
    try {
      const found = await this.run((selector) => {
        const element = document.querySelector(selector);
        element.scrollIntoView({ block: "nearest" });
        return element;
      }, selector);
      await this.send("POST", `/element/${found[ELEMENT]}/click`, {});
    } catch (error) {
      throw new Error(`cannot click ${selector}`, { cause: error });
    }
  }

  /** The program's own process first, then the webview's. */
  processes() {
    return descendants(this.driver.pid);
  }

  /** Ends the program and its driver with no warning, as a phone would. */
  async kill() {
    if (this.driver.exitCode !== null || this.driver.signalCode !== null) return;
    process.kill(-this.driver.pid, "SIGKILL");
    await once(this.driver, "close");
  }
}
