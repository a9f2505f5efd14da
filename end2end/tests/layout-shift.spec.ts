// Nothing on show moves when the wasm arrives.
import type { Page } from "@playwright/test";

import { DESKTOP, GAME_PAGES, hydrated, LESSON_PAGES, PHONE } from "../support/site";
import { expect, test } from "../support/test";

interface LayoutShift extends PerformanceEntry {
  value: number;
  sources: { node: Node | null }[];
}

const twoFrames = (page: Page) =>
  page.evaluate(
    () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
  );

/** Holds the wasm back until the server's HTML has been painted, and lists what moves after. */
async function shiftsOn(page: Page, path: string): Promise<string[]> {
  let release = (): void => undefined;
  const painted = new Promise<void>((resolve) => (release = resolve));
  await page.route("**/*.wasm", (route) => painted.then(() => route.continue()));
  await page.goto(path, { waitUntil: "domcontentloaded" });
  await page.waitForFunction(() => performance.getEntriesByName("first-contentful-paint").length);
  release();
  await hydrated(page);
  await page.locator(".verdict .waiting").waitFor({ state: "detached" });
  await twoFrames(page);
  await page.unrouteAll();
  return page.evaluate(() => {
    const observer = new PerformanceObserver(() => undefined);
    observer.observe({ type: "layout-shift", buffered: true });
    const name = ({ node }: LayoutShift["sources"][0]) =>
      node instanceof Element ? `${node.localName}.${node.className}` : node?.textContent;
    return (observer.takeRecords() as LayoutShift[]).map(
      ({ value, sources }) => `${value.toFixed(4)}: ${sources.map(name).join(", ")}`,
    );
  });
}

for (const [device, viewport] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  test.describe(`on a ${device}`, () => {
    test.use({ viewport });

    test("no page shifts on a first visit", async ({ page }) => {
      for (const path of ["/", ...GAME_PAGES, "/killer-sudoku", ...LESSON_PAGES, "/solver", "/print", "/stats"]) {
        expect.soft(await shiftsOn(page, path), path).toEqual([]);
      }
    });

    test("no page shifts for a player with games under way", async ({ page, game }) => {
      for (const path of ["/sudoku", "/futoshiki?size=7&level=easy"]) {
        await game.play(path);
        await game.enter((await game.movesLeft()).slice(0, 2));
      }
      for (const path of ["/", "/sudoku", "/futoshiki"]) {
        expect.soft(await shiftsOn(page, path), path).toEqual([]);
      }
    });
  });
}
