// A CPU four times slower, as a cheap phone has.
import type { Page } from "@playwright/test";

const RATE = 4;

/** Slows the page's own thread. Workers keep their full speed. */
export async function slowDown(page: Page): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: RATE });
}

/**
 * Chromium cannot slow a worker, so each of the page's later workers is made to hold its answers
 * until they have taken four times as long. Gives a way to ask how many workers were slowed.
 */
export async function slowDownWorkers(page: Page): Promise<() => number> {
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(script: string | URL, options?: WorkerOptions) {
        const marked = new URL(script, location.href);
        marked.searchParams.set("slowed", "");
        super(marked, options);
      }
    };
  });
  let count = 0;
  await page.route(/[?&]slowed=/, async (route) => {
    count++;
    const response = await route.fetch();
    const body = `(${holdAnswers.toString()})(${RATE});\n${await response.text()}`;
    await route.fulfill({ response, body });
  });
  return () => count;
}

/** Runs in the worker, before its own script. */
function holdAnswers(rate: number): void {
  const post = postMessage.bind(self) as (...parts: unknown[]) => void;
  let started = 0;
  addEventListener("message", () => (started = performance.now()));
  self.postMessage = (...parts: unknown[]) => {
    const due = started + rate * (performance.now() - started);
    while (performance.now() < due);
    started = performance.now();
    post(...parts);
  };
}
