// Safari's engine, as WebKitGTK's MiniBrowser, worked over WebDriver.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";

import { expect } from "@playwright/test";

import { type Browser, program } from "./browser";
import { type Screen, WINDOW } from "./screen";

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

async function send<Value>(method: string, url: string, body?: object): Promise<Value> {
  const signal = AbortSignal.timeout(60_000);
  const response = await fetch(url, { method, body: body && JSON.stringify(body), signal });
  const { value } = (await response.json()) as { value: Value };
  if (!response.ok) throw new Error(`WebKit refused ${method} ${url}: ${JSON.stringify(value)}`);
  return value;
}

/** Runs in the page. This driver has no access to the console, so the page keeps a list. */
function recordPageFaults(): void {
  const faults: string[] = [];
  Reflect.set(window, "faults", faults);
  addEventListener("error", ({ message }) => faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));
  console.error = console.warn = (...words: unknown[]) => faults.push(words.join(" "));
}

function takePageFaults(): string[] {
  return (Reflect.get(window, "faults") as string[] | undefined)?.splice(0) ?? [];
}

export async function startWebKit(screen: Screen): Promise<Browser> {
  const executable = program("WebKitWebDriver", "webkit2gtk-driver", "PENCILMARK_WEBKIT_DRIVER");
  const [home, port] = [await mkdtemp(path.join(tmpdir(), "pencilmark-")), await freePort()];
  const driver = spawn(executable, ["--host=127.0.0.1", `--port=${port}`], {
    cwd: home,
    env: {
      ...screen.env,
      HOME: home,
      LC_ALL: "C.UTF-8",
      // The only printer is Print to File, and in this locale its paper is A4.
      GTK_PRINT_BACKENDS: "file",
      NO_AT_BRIDGE: "1",
    },
    stdio: "ignore",
  });
  const exit = once(driver, "exit");

  const root = `http://127.0.0.1:${port}`;
  await expect(() => send("GET", `${root}/status`)).toPass({ timeout: 30_000 });
  const { sessionId } = await send<{ sessionId: string }>("POST", `${root}/session`, {
    capabilities: {},
  });
  const session = `${root}/session/${sessionId}`;
  const post = <Value = void>(command: string, body = {}) =>
    send<Value>("POST", `${session}/${command}`, body);
  const perform = (type: "pointer" | "key", actions: object[]) =>
    post("actions", { actions: [{ type, id: type, actions }] });
  const run: Browser["run"] = (work, ...args) =>
    post("execute/sync", { script: `return (${String(work)})(...arguments)`, args });

  const earlierFaults: string[] = [];
  async function navigate(command: string, body?: object): Promise<void> {
    earlierFaults.push(...(await run(takePageFaults)));
    await post(command, body);
    await run(recordPageFaults);
  }

  return {
    takeFaults: async () => [...earlierFaults.splice(0), ...(await run(takePageFaults))],
    run,
    async runInFrame(work, ...args) {
      await post("frame", { id: 0 });
      try {
        return await run(work, ...args);
      } finally {
        await post("frame", { id: null });
      }
    },
    open: (url) => navigate("url", { url }),
    reload: () => navigate("refresh"),
    resize: (width, height) => post("window/rect", { width, height }),
    async act(...actions) {
      for (const { click, key } of actions) {
        if (click) {
          await perform("pointer", [
            { type: "pointerMove", x: Math.round(click.x), y: Math.round(click.y), duration: 0 },
            { type: "pointerDown", button: 0 },
            { type: "pointerUp", button: 0 },
          ]);
        }
        if (key) {
          await perform("key", [
            { type: "keyDown", value: key },
            { type: "keyUp", value: key },
          ]);
        }
      }
    },
    screenshot: async () => Buffer.from(await send<string>("GET", `${session}/screenshot`), "base64"),
    // This driver has no command to print, so the print dialog is worked by its keys.
    async print() {
      const file = path.join(home, "output.pdf");
      await screen.press(WINDOW, "ctrl+p");
      await screen.press("^Print$", "Tab", "Down", "alt+p");
      await expect(async () => expect(await readFile(file, "latin1")).toMatch(/%%EOF\s*$/)).toPass({
        timeout: 30_000,
      });
      const pdf = await readFile(file);
      await rm(file);
      return pdf;
    },
    async close() {
      try {
        await send("DELETE", session);
      } finally {
        driver.kill();
        await exit;
        await rm(home, { recursive: true, force: true, maxRetries: 3 });
      }
    },
  };
}
