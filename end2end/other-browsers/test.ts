// The `test` of this folder: one browser for each project, and a visitor who uses it.
import { test as base, expect } from "@playwright/test";

import type { Point } from "../support/device";
import type { Browser } from "./browser";
import { startFirefox } from "./firefox";
import { type Screen, startScreen, WINDOW } from "./screen";
import { startWebKit } from "./webkit";

export { expect };

const ENGINES = { firefox: startFirefox, webkit: startWebKit };

/** Both browsers pass through 120% on their way up. */
const STEPS_TO_120_PERCENT = { firefox: 2, webkit: 1 };

export interface Options {
  engine: keyof typeof ENGINES;
}

export class Visitor {
  constructor(
    readonly browser: Browser,
    private readonly site: string,
  ) {}

  async open(path: string, until = "[data-ready]"): Promise<void> {
    await this.browser.open(new URL(path, this.site).href);
    await this.waitFor(until);
  }

  /** The text of each element that matches. */
  texts(selector: string): Promise<string[]> {
    return this.browser.run(
      (wanted) => Array.from(document.querySelectorAll(wanted), (it) => it.textContent.trim()),
      selector,
    );
  }

  /** An attribute of each element that matches, with `.` where it is missing. */
  attributes(selector: string, name: string): Promise<string[]> {
    return this.browser.run(
      (wanted, key) =>
        Array.from(document.querySelectorAll(wanted), (it) => it.getAttribute(key) ?? "."),
      selector,
      name,
    );
  }

  async waitFor(selector: string): Promise<void> {
    await expect.poll(() => this.texts(selector), `waiting for ${selector}`).not.toEqual([]);
  }

  /** The middle of each element that matches. */
  places(selector: string): Promise<Point[]> {
    return this.browser.run(
      (wanted) =>
        Array.from(document.querySelectorAll(wanted), (it) => {
          const { x, y, width, height } = it.getBoundingClientRect();
          return { x: x + width / 2, y: y + height / 2 };
        }),
      selector,
    );
  }

  /** Waits until a button or switch is there to be pressed, and clicks it with the mouse. */
  async press(name: string): Promise<void> {
    await expect(async () => {
      const place = await this.browser.run((wanted) => {
        for (const it of document.querySelectorAll("button:not([aria-disabled=true])")) {
          if ((it.getAttribute("aria-label") ?? it.textContent.trim()) !== wanted) continue;
          it.scrollIntoView({ block: "nearest" });
          const { left, right, top, bottom } = it.getBoundingClientRect();
          const [x, y] = [(left + right) / 2, (top + bottom) / 2];
          if (it.contains(document.elementFromPoint(x, y))) return { x, y };
        }
        return null;
      }, name);
      if (!place) throw new Error(`no button named ${name} is within reach`);
      await this.browser.act({ click: place });
    }).toPass({ timeout: 20_000 });
  }
}

interface Fixtures {
  visitor: Visitor;
  /** Zooms the page to 120% with the browser's own keys, until the test ends. */
  zoomIn: () => Promise<void>;
}

export const test = base.extend<Fixtures, Options & { display: Screen; running: Browser }>({
  engine: ["firefox", { option: true, scope: "worker" }],

  display: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const screen = await startScreen();
      await use(screen);
      await screen.close();
    },
    { scope: "worker" },
  ],

  running: [
    async ({ engine, display }, use) => {
      const browser = await ENGINES[engine](display);
      await use(browser);
      await browser.close();
    },
    { scope: "worker", timeout: 120_000 },
  ],

  visitor: async ({ running, baseURL }, use) => {
    const visitor = new Visitor(running, baseURL ?? "");
    await running.resize(1400, 950);
    await visitor.open("/privacy", "main");
    await running.run(() => localStorage.clear());
    await use(visitor);
    expect(await running.takeFaults(), "faults reported by the browser").toEqual([]);
  },

  zoomIn: async ({ engine, display, running }, use) => {
    const width = () => running.run(() => innerWidth);
    await use(async () => {
      const before = await width();
      await display.press(WINDOW, ...Array<string>(STEPS_TO_120_PERCENT[engine]).fill("ctrl+equal"));
      await expect.poll(async () => before / (await width())).toBeCloseTo(1.2, 1);
    });
    await display.press(WINDOW, "ctrl+0");
  },
});
