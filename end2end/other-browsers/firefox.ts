// The system's Firefox, which Puppeteer works over WebDriver BiDi.
import puppeteer, { type Frame, type KeyInput } from "puppeteer-core";

import { type Browser, program } from "./browser";
import type { Screen } from "./screen";

function runIn(frame: () => Frame | undefined): Browser["run"] {
  return (work, ...args) =>
    frame()?.evaluate(`(${String(work)})(...${JSON.stringify(args)})`) as Promise<ReturnType<typeof work>>;
}

export async function startFirefox(screen: Screen): Promise<Browser> {
  const firefox = await puppeteer.launch({
    browser: "firefox",
    executablePath: program("firefox-esr", "firefox-esr", "PENCILMARK_FIREFOX"),
    headless: false,
    defaultViewport: null,
    env: screen.env,
    timeout: 60_000,
  });
  const page = await firefox.newPage();
  const faults: string[] = [];
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("console", (message) => {
    if (["error", "warn"].includes(message.type())) faults.push(message.text());
  });
  // Firefox reports each fetch that leaving a page cuts off as an error.
  const settled = () => page.waitForNetworkIdle({ idleTime: 600 });
  return {
    takeFaults: () => Promise.resolve(faults.splice(0)),
    async open(url) {
      await settled();
      await page.goto(url);
    },
    async reload() {
      await settled();
      await page.reload();
    },
    resize: async (width, height) =>
      firefox.setWindowBounds(await page.windowId(), { width, height }),
    run: runIn(() => page.mainFrame()),
    runInFrame: runIn(() => page.mainFrame().childFrames()[0]),
    async act(...actions) {
      for (const { click, key } of actions) {
        if (click) await page.mouse.click(click.x, click.y);
        if (key) await page.keyboard.press(key as KeyInput);
      }
    },
    screenshot: async () => Buffer.from(await page.screenshot({ captureBeyondViewport: false })),
    print: async () => Buffer.from(await page.pdf({ format: "A4" })),
    close: () => firefox.close(),
  };
}
