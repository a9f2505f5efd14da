// The `test` that specs use: it fails on anything that a page reports as having gone wrong.
import { test as base, type BrowserContext, expect } from "@playwright/test";

import { Game } from "./game";

export { expect };

/** Browsers log these for an error status and for a server that cannot be reached. */
export const FAILED_REQUEST = /^error: Failed to load resource/;

interface Faults {
  /** Lets through the faults that match, for the whole of this test. */
  allow(expected: RegExp): void;
}

interface Fixtures {
  faults: Faults;
  /** The game on `page`. */
  game: Game;
}

export const test = base.extend<Fixtures>({
  // Filling the offline cache is slow. A spec that needs it says `test.use({ serviceWorkers: "allow" })`.
  serviceWorkers: "block",

  faults: [
    async ({ browser }, use) => {
      const seen: string[] = [];
      const allowed = [/Service Worker registration blocked by Playwright/];
      // Panics, hydration warnings and violations of the content security policy all reach the console.
      const watch = (context: BrowserContext) => {
        context.on("weberror", (error) => seen.push(`uncaught: ${String(error.error())}`));
        context.on("console", (message) => {
          if (["error", "warning", "assert"].includes(message.type())) {
            seen.push(`${message.type()}: ${message.text()} (${message.location().url})`);
          }
        });
      };
      browser.contexts().forEach(watch);
      browser.on("context", watch);
      await use({ allow: (expected) => allowed.push(expected) });
      browser.off("context", watch);
      const unexpected = seen.filter((fault) => !allowed.some((pattern) => pattern.test(fault)));
      expect(unexpected, "faults reported by the browser").toEqual([]);
    },
    { auto: true },
  ],

  game: async ({ page }, use) => {
    await use(new Game(page));
  },
});
