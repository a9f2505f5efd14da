// Slowing the page down, and printing figures beside their targets.
import type { Page } from "@playwright/test";

/** Slows the page's own thread four times. Workers keep their full speed. */
export async function slowDown(page: Page): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
}

/** Where the engine runs. With no worker to be had, the page does each job on its slowed thread. */
export const THREADS = {
  "in the worker": () => Promise.resolve(),
  "on the slowed page": async (page: Page) => {
    await page.addInitScript(() => Reflect.deleteProperty(window, "Worker"));
  },
};

export function percentile(samples: number[], rank: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil((samples.length * rank) / 100) - 1] ?? NaN;
}

type Target = { atMost: number } | { atLeast: number };

/** These times depend on the machine, so a missed target is printed and does not fail the run. */
export function report(what: string, figure: number, unit: string, target?: Target): void {
  const shown = Number.isInteger(figure) ? String(figure) : figure.toFixed(figure < 10 ? 2 : 1);
  const row = `${what.padEnd(72)} ${shown.padStart(7)} ${unit.padEnd(5)}`;
  if (!target) {
    console.log(row);
    return;
  }
  const [isMet, goal] =
    "atMost" in target
      ? [figure <= target.atMost, `at most ${target.atMost}`]
      : [figure >= target.atLeast, `at least ${target.atLeast}`];
  console.log(`${row} ${goal.padEnd(14)} ${isMet ? "met" : "MISSED"}`);
}
