// What is on the paper, dot by dot, and what a worksheet survives.
import type { Page } from "@playwright/test";

import { type Ink, Printout } from "../support/paper";
import { button, visit } from "../support/site";
import { expect, test } from "../support/test";

const DOTS_PER_PIXEL = 600 / 96;
const KINDS = ["sudoku", "futoshiki", "killer-sudoku", "jigsaw-sudoku", "sudoku-x", "greater-than-sudoku", "mini-sudoku"];
/** The paths that carry each kind's own rule. */
const RULE_LINES: Record<string, string | undefined> = {
  "killer-sudoku": ".cages",
  "jigsaw-sudoku": ".walls",
  "sudoku-x": ".diagonals",
};

async function make(page: Page): Promise<void> {
  await button(page, "Make worksheet").click();
  await expect(button(page, "Print")).toBeEnabled({ timeout: 45_000 });
}

interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The first grid's frame is the first long dark line down the page. Gives its inside, in dots. */
function findFrame(ink: Ink, side: number): Box {
  const run = (x: number, y: number) => {
    let length = 0;
    while (ink.isDark(x + length, y)) length++;
    return length;
  };
  for (let y = 0; y < ink.height; y++) {
    for (let x = 0; x < ink.width / 2; x++) {
      const length = ink.isDark(x, y) && !ink.isDark(x - 1, y) ? run(x, y) : 0;
      if (Math.abs(length - side) < side / 50) return { x: x + length / 2 - side / 2, y, width: side, height: side };
    }
  }
  throw new Error("the page has no grid");
}

/** Prints the page. Gives its ink, and a way from the first grid's own units to dots. */
async function printGrid(page: Page) {
  await page.emulateMedia({ media: "print" });
  const { side, edge, units } = await page.locator(".board").first().evaluate((board) => ({
    side: board.getBoundingClientRect().width,
    edge: board.clientLeft,
    units: board.querySelector("svg")?.viewBox.baseVal.width ?? 1,
  }));
  const ink = (await Printout.of(page)).ink(1);
  const frame = findFrame(ink, side * DOTS_PER_PIXEL);
  const [inset, scale] = [edge * DOTS_PER_PIXEL, ((side - 2 * edge) * DOTS_PER_PIXEL) / units];
  return { ink, scale, dot: (x: number, y: number) => [frame.x + inset + x * scale, frame.y + inset + y * scale] as const };
}

/** The ends of a path's lines, in the grid's units. */
async function segments(page: Page, path: string): Promise<number[][]> {
  const data = (await page.locator(`.board ${path}`).first().getAttribute("d")) ?? "";
  return data.split("M").slice(1).map((segment) => segment.split(" ").map(Number));
}

/** The greatest thickness, in dots, of the ink along each line that runs across. */
async function thicknesses(page: Page, path: string): Promise<number[]> {
  const { ink, dot } = await printGrid(page);
  const across = (await segments(page, path)).filter(([, y, , endY]) => y === endY);
  return across.map(([from = 0, y = 0, to = 0]) => {
    const samples = Array.from({ length: 20 }, (_, step) => {
      const [x, middle] = dot(from + ((to - from) * (step + 10)) / 40, y);
      return Array.from({ length: 13 }, (_, dots) => middle + dots - 6).filter((at) => ink.isDark(x, at)).length;
    });
    return Math.max(...samples);
  });
}

test("on a worksheet no line runs into a killer's sums", async ({ page }) => {
  await visit(page, "/print?game=killer-sudoku&size=9&count=1&answers=0");
  await make(page);
  const { ink, dot, scale } = await printGrid(page);
  const sums = await page.locator(".board text").evaluateAll((texts) =>
    texts.map((text) => ["x", "y"].map((name) => Number(text.getAttribute(name)))),
  );
  expect(sums.length).toBeGreaterThan(20);
  for (const [x = 0, baseline = 0] of sums) {
    // Between the square's top line and the middle of its sum, some row of dots is clear.
    const [left, top] = dot(x + 2, baseline - 32);
    const rows = Array.from({ length: Math.round(14 * scale) }, (_, dots) => top + dots);
    const isClear = (y: number) => Array.from({ length: Math.round(16 * scale) }).every((_, dots) => !ink.isDark(left + dots, y));
    expect(rows.filter(isClear).length, `the sum at ${x}, ${baseline}`).toBeGreaterThan(2);
    expect(Array.from({ length: 12 }, (_, units) => dot(0, baseline - units)[1]).every(isClear)).toBe(false);
  }
});

for (const [kind, path] of [["killer-sudoku", ".cages"], ["jigsaw-sudoku", ".walls"]] as const) {
  test(`the lines of a ${kind} have a width on a worksheet, and on its own page before Start`, async ({ page, game }) => {
    await visit(page, `/print?game=${kind}&size=9&count=1&answers=0`);
    await make(page);
    expect(Math.min(...(await thicknesses(page, path)))).toBeGreaterThanOrEqual(4);
    await page.emulateMedia({ media: null });
    await game.open(`/${kind}`);
    expect(Math.min(...(await thicknesses(page, path)))).toBeGreaterThanOrEqual(4);
  });
}

for (const kind of KINDS) {
  test(`a ${kind} prints the same while it is covered as in play`, async ({ page, game }) => {
    await game.open(`/${kind}`);
    await game.uncover();
    await game.square(0).click();
    const inPlay = (await Printout.of(page)).ink(1);
    await game.button("Pause").click();
    await expect(page.locator(".board")).toHaveClass(/covered/);
    const covered = (await Printout.of(page)).ink(1);
    let [dark, differing] = [0, 0];
    for (let y = 0; y < inPlay.height; y += 2) {
      for (let x = 0; x < inPlay.width; x += 2) {
        dark += Number(inPlay.isDark(x, y));
        differing += Number(inPlay.isDark(x, y) !== covered.isDark(x, y));
      }
    }
    expect([dark > 10_000, differing]).toEqual([true, 0]);
    await page.emulateMedia({ media: "print" });
    const lines = RULE_LINES[kind];
    if (lines) await expect(page.locator(`.board ${lines}`)).toBeVisible();
  });
}

test("large print makes no grid smaller, and keeps captions off them", async ({ page }) => {
  await visit(page, "/print?count=1&answers=0");
  for (const [index, game] of KINDS.slice(1, 6).entries()) {
    await button(page, "Add another kind or level").click();
    await page.getByRole("group", { name: `Set ${index + 2}` }).getByLabel("Game").selectOption(game);
  }
  await make(page);
  const measure = async () => {
    await expect(button(page, "Print")).toBeEnabled();
    await page.emulateMedia({ media: "print" });
    const items = await page.locator(".item").evaluateAll((items) =>
      items.map((item) => {
        const [frame, words] = [".board-frame", ".caption span"].map((it) => item.querySelector(it)?.getBoundingClientRect());
        const isClear = frame && words && words.top >= frame.bottom && words.bottom <= item.getBoundingClientRect().bottom + 1;
        return { side: frame?.width ?? 0, isClear };
      }),
    );
    await page.emulateMedia({ media: null });
    expect(items.map((item) => item.isClear)).toEqual(Array(6).fill(true));
    return Math.min(...items.map((item) => item.side));
  };
  for (const perPage of ["6", "4", "2", "1"]) {
    await page.getByLabel("Puzzles to a page").selectOption(perPage);
    await page.getByRole("switch", { name: "Large print" }).uncheck();
    const usual = await measure();
    await page.getByRole("switch", { name: "Large print" }).check();
    expect(await measure(), `${perPage} to a page`).toBeGreaterThanOrEqual(usual);
  }
});

test("a booklet of every game keeps within its pages, on either paper and in large print", async ({ page }) => {
  await visit(page, `/print?booklet=1&pages=2&per=6&to=easy&title=${"Wide+words+".repeat(7)}`);
  await button(page, "Add all").click();
  await button(page, "Make booklet").click();
  await expect(button(page, "Print")).toBeEnabled({ timeout: 45_000 });
  await expect(page.locator(".guide")).toHaveCount(await page.locator(".pick").count());
  for (const [paper, size, isLarge] of [["A4", "210×297", false], ["Letter", "216×279", false], ["Letter", "216×279", true]] as const) {
    await page.getByLabel("Paper").selectOption(paper);
    await page.getByRole("switch", { name: "Large print" }).setChecked(isLarge);
    await expect(button(page, "Print")).toBeEnabled();
    await page.emulateMedia({ media: "print" });
    const faults = await page.locator(".sheet, .front, .guide, .item").evaluateAll((parts) =>
      parts.flatMap((part) => {
        const isSpilt = part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1;
        const isTiny = [...part.querySelectorAll(".board")].some((board) => board.clientWidth < 150);
        return isSpilt || isTiny ? [`${part.classList.value}: ${part.textContent.slice(0, 30)}`] : [];
      }),
    );
    expect(faults).toEqual([]);
    expect((await Printout.of(page)).paperSizes()).toEqual(Array(await page.locator(".sheet").count()).fill(size));
    await page.emulateMedia({ media: null });
  }
});

test("Enter in a field makes a sheet, but never replaces one that is as the form asks", async ({ page }) => {
  await visit(page, "/print?count=2&answers=0");
  await page.getByLabel("Number of puzzles").press("Enter");
  await expect(button(page, "Print")).toBeEnabled();
  const numbers = await page.locator(".sheet .board").allTextContents();
  await page.getByLabel("Title").fill("4B");
  for (const field of ["Title", "Number of puzzles"]) await page.getByLabel(field).press("Enter");
  await expect(button(page, "Print")).toBeEnabled();
  expect(await page.locator(".sheet .board").allTextContents()).toEqual(numbers);
});

test("the browser's own Print in the midst of a relayout gives every page", async ({ page }) => {
  await page.clock.install();
  await visit(page, "/print?game=mini-sudoku&size=4&count=12&per=6&answers=0");
  await make(page);
  // With timers stopped, the relayout stays at its first page.
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.getByLabel("Puzzles to a page").selectOption("1");
  await expect(page.locator(".sheet")).toHaveCount(1);
  expect((await Printout.of(page)).texts()).toHaveLength(12);
});
