// Worksheets, booklets, and printing a game page.
import type { Page } from "@playwright/test";

import { solutionOf } from "../support/binary";
import { PRINTED_SUDOKU } from "../support/samples";
import { givensOf } from "../support/game";
import { Printout, scan } from "../support/paper";
import { button, onAnotherDevice, visit } from "../support/site";
import { expect, test } from "../support/test";

const PUBLISHED_SHEET =
  "sheet=1ErSyaIXDKKQwE7ibAUAlYiE5ZCWSKpYCgkAAAxqDAUBTBWUAMTr&per=2&paper=letter&large=1&name=1&rules=0&answers=1&count=2";

const outcome = (page: Page) => page.getByRole("status");
const digitsIn = (text = "") => text.replace(/\D/g, "");

async function make(page: Page, query: string): Promise<void> {
  await visit(page, `/print?${query}`);
  await button(page, "Make worksheet").click();
  await expect(button(page, "Print")).toBeEnabled({ timeout: 45_000 });
}

/** Each grid's numbers, and where its signs stand. */
function grids(page: Page): Promise<{ numbers: string; signs: string }[]> {
  return page.locator(".sheet .board").evaluateAll((boards) =>
    boards.map((board) => {
      const squares = [...board.querySelectorAll<HTMLElement>(".square")];
      const signsOf = (square: Element) =>
        [...square.querySelectorAll(".gap")].map((gap) => gap.className);
      return {
        numbers: squares.map((square) => square.dataset.value ?? ".").join(""),
        signs: JSON.stringify(squares.map(signsOf)),
      };
    }),
  );
}

for (const [paper, size] of Object.entries({ A4: "210×297", Letter: "216×279" })) {
  test(`each layout on ${paper} prints whole grids, then answers on their own pages`, async ({
    page,
  }) => {
    const count = 7;
    await make(page, `count=${count}`);
    await page.getByLabel("Paper").selectOption(paper);
    const numbers = (await grids(page)).map((grid) => digitsIn(grid.numbers).length);
    for (const perPage of [1, 2, 4, 6]) {
      await page.getByLabel("Puzzles to a page").selectOption(String(perPage));
      const puzzlePages = Math.ceil(count / perPage);
      await expect(outcome(page)).toContainText(`7 puzzles on ${puzzlePages + 2} pages`);
      const printout = await Printout.of(page);
      expect(printout.paperSizes()).toEqual(Array(puzzlePages + 2).fill(size));

      const texts = printout.texts();
      const sum = (from: number) =>
        numbers
          .slice(0, count)
          .slice(from, from + perPage)
          .reduce((a, b) => a + b);
      const inGrids = (text: string) =>
        digitsIn(text.replace(/Fill the grid.*|No\. \d+/g, "")).length;
      const expected = Array.from({ length: puzzlePages }, (_, index) => sum(index * perPage));
      expect(texts.map(inGrids)).toEqual([...expected, 6 * 81, 81]);
      expect(texts.map((text) => text.includes("answers")).indexOf(true)).toBe(puzzlePages);
    }
  });
}

test("a sheet has a name line, the rules and levels, and no site furniture or bitmap", async ({
  page,
}) => {
  await make(page, "game=futoshiki&size=6&level=hard&count=1");
  const printout = await Printout.of(page);
  const [text] = printout.texts();
  for (const words of ["Name", "from 1 to 6 once", "No. 1 · 6×6 Hard"])
    expect(text).toContain(words);
  expect(printout.texts().join()).not.toMatch(/Menu|Privacy|worksheet|Skip/);
  expect(printout.bitmapCount()).toBe(0);

  for (const name of ["Name line", "Rules", "Answers"])
    await page.getByRole("switch", { name }).uncheck();
  await expect(outcome(page)).toContainText("1 puzzle on 1 page.");
  expect((await Printout.of(page)).texts()).toEqual([expect.not.stringMatching(/Name|once/)]);
});

test("large print makes the numbers larger", async ({ page }) => {
  await make(page, "count=1");
  const number = page.locator(".sheet .number").first();
  const height = () => number.evaluate((it) => parseFloat(getComputedStyle(it).fontSize));
  const usual = await height();
  await page.getByRole("switch", { name: "Large print" }).check();
  await expect.poll(height).toBeGreaterThan(usual * 1.25);
});

for (const kind of ["game=sudoku&level=master", "game=futoshiki&size=9&level=hard"]) {
  test(`the smallest QR code on paper opens its puzzle, for ${kind}`, async ({ page, game }) => {
    await make(page, `${kind}&count=1&per=6`);
    const [puzzle, answer] = await grids(page);
    const link = scan((await Printout.of(page)).picture(1, { width: 900, height: 1000 }));
    expect(link).toContain("?p=");
    await game.open(link ?? "");
    expect(givensOf(await game.puzzle())).toBe(puzzle?.numbers);
    expect(solutionOf(await game.puzzle())).toBe(answer?.numbers);
  });
}

test("a sheet's address gives the same sheet on another device", async ({ page, browser }) => {
  await visit(page, "/print");
  await page.getByLabel("Game").selectOption("Futoshiki");
  await page.getByLabel("Size").selectOption("7×7");
  await page.getByLabel("Level").selectOption("Medium");
  await page.getByLabel("Number of puzzles").fill("3");
  await page.getByLabel("Puzzles to a page").selectOption("2");
  await page.getByRole("switch", { name: "Large print" }).check();
  await button(page, "Make worksheet").click();
  await expect(outcome(page)).toContainText("3 puzzles on 3 pages");
  await page.getByRole("link", { name: "Skip to the content" }).press("Enter");

  await onAnotherDevice(browser, async ({ page: other }) => {
    await visit(other, page.url());
    await expect(outcome(other)).toContainText("3 puzzles on 3 pages");
    expect(await grids(other)).toEqual(await grids(page));
    await expect(other.locator(".sheet.large").first()).toContainText("7×7 Medium");

    await other.goto(page.url().slice(0, -5));
    await expect(other.locator(".worksheet-form").getByRole("alert")).toContainText(
      /damaged|cut short/,
    );
  });
});

test("a sheet mixes kinds in the order asked for, and its link keeps its title as text", async ({
  page,
  browser,
}) => {
  const title = `<img src=x> & "B" #1`;
  await visit(page, "/print?game=killer-sudoku&size=6&level=medium&count=1");
  const set = (number: number) => page.getByRole("group", { name: `Set ${number}` });
  await button(page, "Add another kind or level").click();
  await set(2).getByLabel("Game").selectOption("Mini Sudoku");
  await set(2).getByLabel("Number of puzzles").fill("2");
  await button(page, "Add another kind or level").click();
  await page.getByRole("switch", { name: "QR codes" }).uncheck();
  await button(page, "Make worksheet").click();
  await expect(outcome(page)).toContainText("5 puzzles on 3 pages");
  await page.getByLabel("Title").fill(title);
  await expect(page.locator(".sheet-title").first()).toHaveText(title);

  await onAnotherDevice(browser, async ({ page: other }) => {
    await visit(other, page.url());
    await expect(button(other, "Print")).toBeEnabled();
    expect(await grids(other)).toEqual(await grids(page));
    await expect(other).toHaveTitle(title);
    await expect(other.locator(".sheet :is(.qr, img)")).toHaveCount(0);
    await expect(other.locator(".sheet:not(.answers) .caption")).toHaveText([
      "No. 1 · Killer Sudoku · 6×6 Medium",
      "No. 2 · Mini Sudoku · 4×4 Easy",
      "No. 3 · Mini Sudoku · 4×4 Easy",
      "No. 4 · Mini Sudoku · 6×6 Easy",
      "No. 5 · Mini Sudoku · 6×6 Easy",
    ]);
    const texts = (await Printout.of(other)).texts();
    expect(texts).toEqual(Array(3).fill(expect.stringContaining(title)));
    expect(texts.map((text) => /cage’s\s+numbers/.test(text))).toEqual([true, false, false]);
  });

  await button(page, "Remove set 1").click();
  await expect(set(1).getByLabel("Game")).toHaveValue("mini-sudoku");
  await expect(button(page, "Print")).toBeDisabled();
});

test("a published sheet link gives its puzzles in its own order", async ({ page }) => {
  await visit(page, `/print#${PUBLISHED_SHEET}`);
  await expect(button(page, "Print")).toBeEnabled();
  await expect(page.locator(".sheet:not(.answers) .caption")).toHaveText([/^No. 1 · Sudoku/, /^No. 2 · Futoshiki/]);
  expect((await grids(page))[0]?.numbers).toMatch(/^\.\.546\.3\.1/);
});

test("a booklet rises through its levels, and its link gives it again, or its answers apart", async ({
  page,
  browser,
}) => {
  const title = `<b>4B</b> & "co"`;
  const choice = (number: number) => page.getByRole("group", { name: `Choice ${number}` });
  await visit(page, "/print?per=2");
  await button(page, "Booklet").click();
  await page.getByLabel("Pages of puzzles").fill("3");
  await choice(1).getByLabel("Game").selectOption("Killer Sudoku");
  await choice(1).getByLabel("Size").selectOption("6×6");
  await button(page, "Add a game").click();
  await button(page, "Make booklet").click();
  await expect(outcome(page)).toContainText("6 puzzles, with 6 pages");
  await page.getByLabel("Title").fill(title);
  await expect(page.locator(".sheet:not(.answers) .caption")).toHaveText(
    ["Easy", "Medium", "Hard"].flatMap((level, index) => [
      `No. ${2 * index + 1} · Killer Sudoku · 6×6 ${level}`,
      `No. ${2 * index + 2} · Sudoku · ${level}`,
    ]),
  );
  const whole = (await Printout.of(page)).texts();
  const [cover, ...inside] = whole.map((text) => text.replace(/\s+/g, " ").trim());
  expect(cover).toContain(`${title} 6 puzzles, from Easy to Hard`);
  expect(cover).toContain("How to play 2 Easy 3 Medium 4 Hard 5 Answers 6 Name");
  expect(inside.map((text) => text.slice(text.indexOf(title)))).toEqual([2, 3, 4, 5, 6].map((it) => `${title} ${it}`));
  expect(inside[0]).toMatch(/^How to play Killer Sudoku .*cage.*shaded square.* Sudoku .*shaded square/);
  expect(inside[4]).toContain("No. 6 · page 5");

  await onAnotherDevice(browser, async ({ page: other }) => {
    await visit(other, page.url());
    await expect(button(other, "Print")).toBeEnabled();
    expect((await Printout.of(other)).texts()).toEqual(whole);
    await other.getByLabel("What to print").selectOption("Only the answers");
    await expect(other).toHaveTitle(`${title}: answers`);
    expect((await Printout.of(other)).texts()).toEqual(whole.slice(5));
    await other.getByLabel("What to print").selectOption("Without the answers");
    await expect(outcome(other)).toContainText("with 5 pages");
    expect((await Printout.of(other)).texts().join()).not.toContain("Answers");
  });

  await page.getByLabel("Puzzles to a page").selectOption("4");
  await expect(button(page, "Print")).toBeDisabled();
  await page.getByLabel("Pages of puzzles").fill("51");
  await button(page, "Make booklet").click();
  await expect(page.locator(".worksheet-form").getByRole("alert")).toContainText("from 1 to 50, not “51”");
  await expect(page.locator(".sheet")).toHaveCount(6);
});

test("two hundred puzzles all differ, even on the smallest grid", async ({ page }) => {
  await make(page, "game=futoshiki&size=4&level=easy&count=200&per=6&answers=0");
  expect(new Set((await grids(page)).map((grid) => JSON.stringify(grid))).size).toBe(200);
});

test("a number of puzzles out of range is refused with the range", async ({ page }) => {
  await visit(page, "/print");
  for (const count of ["0", "201", ""]) {
    await page.getByLabel("Number of puzzles").fill(count);
    await button(page, "Make worksheet").click();
    await expect(page.locator(".worksheet-form").getByRole("alert")).toContainText(
      `from 1 to 200, not “${count}”`,
    );
  }
  await expect(button(page, "Print")).toBeDisabled();
});

test("a long job shows progress, goes on through a change of paper, and can be cancelled", async ({
  page,
}) => {
  await make(page, "game=futoshiki&size=9&level=expert&count=1");
  await page.getByLabel("Number of puzzles").fill("200");
  await button(page, "Make worksheet").click();
  await page.getByLabel("Paper").selectOption("Letter");
  await expect(page.getByRole("progressbar")).toHaveAttribute("max", "200");
  await button(page, "Cancel").click();
  await expect(page.getByRole("progressbar")).toBeHidden();

  await page.getByLabel("Number of puzzles").fill("2");
  await button(page, "Make worksheet").click();
  await expect(outcome(page)).toContainText("2 puzzles on 2 pages");
});

test("a game page prints its givens alone on one page, before Start and mid-game", async ({
  page,
  game,
}) => {
  const printed = async () =>
    (await Printout.of(page)).texts().map((text) => text.replace(/\s/g, ""));
  await game.open(`/sudoku?p=${PRINTED_SUDOKU}`);
  expect(await printed()).toEqual([`Sudoku${digitsIn(PRINTED_SUDOKU)}`]);
  await game.uncover();
  await game.type(1, "4", "ArrowRight", "Shift+Digit8");
  expect(await printed()).toEqual([`Sudoku${digitsIn(PRINTED_SUDOKU)}`]);
});
