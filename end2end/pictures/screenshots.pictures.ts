// The screenshots for the manifest and the README. The manifest states their sizes.
import { type Page, test } from "@playwright/test";

import { generate, solutionOf } from "../support/binary";
import { save, shrink } from "./png";

test.use({ colorScheme: "light", reducedMotion: "reduce", serviceWorkers: "block" });

/** Opens a puzzle and plays a little of it: some entries, then notes in the next few squares. */
async function play(page: Page, game: string, options: string, entries: number): Promise<void> {
  const puzzle = generate(`${game} ${options}`);
  const solution = solutionOf(puzzle);
  await page.goto(`/${game}?p=${encodeURIComponent(puzzle)}`);
  await page.locator("[data-game][data-ready]").waitFor();
  const start = page.getByRole("button", { name: "Start", exact: true });
  if (await start.isVisible()) await start.click();

  const squares = page.locator("[data-game]").getByRole("gridcell");
  const values = await squares.evaluateAll((all) => all.map((it) => it.getAttribute("data-value")));
  const empty = values.flatMap((value, index) => (value ? [] : [index]));
  const noted = empty.slice(entries, entries + 5);
  for (const [place, index] of noted.entries()) {
    await squares.nth(index).click();
    const rival = noted[(place + 1) % noted.length] ?? index;
    for (const note of new Set([solution.charAt(index), solution.charAt(rival)])) {
      await page.keyboard.press(`Shift+Digit${note}`);
    }
  }
  for (const index of empty.slice(0, entries)) {
    await squares.nth(index).click();
    await page.keyboard.press(solution.charAt(index));
  }
}

async function capture(page: Page, name: string): Promise<void> {
  await page.mouse.move(0, 0);
  save(name, shrink(await page.screenshot({ animations: "disabled" })));
}

const playSudoku = (page: Page) => play(page, "sudoku", "--level medium --seed 7", 14);

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true });

  test("a Sudoku with notes", async ({ page }) => {
    await playSudoku(page);
    await capture(page, "public/screenshots/phone.png");
  });
});

test.describe("on a desktop", () => {
  test.use({ viewport: { width: 1440, height: 900 } });

  test("a Sudoku for the README", async ({ page }) => {
    await playSudoku(page);
    await capture(page, "docs/screenshot.png");
  });

  test("a hint on a Futoshiki", async ({ page }) => {
    await play(page, "futoshiki", "--size 5 --level medium --seed 7", 7);
    await page.getByRole("button", { name: "Hint", exact: true }).click();
    // The hint comes from a worker.
    await page.waitForLoadState("networkidle");
    await capture(page, "public/screenshots/desktop.png");
  });
});
