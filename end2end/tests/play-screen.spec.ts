// The play screen, by geometry: every kind and state, on the screens that have least room.
import type { Locator } from "@playwright/test";

import { boxOf, styleOf } from "../support/device";
import type { Game } from "../support/game";
import { layoutFaults } from "../support/layout-faults";
import { MIX_LINK, SUDOKU_LINK } from "../support/samples";
import { askForHint, onAnotherDevice } from "../support/site";
import { expect, test } from "../support/test";

const TIGHT = [[320, 568], [568, 320], [375, 553], [390, 664], [844, 390], [768, 1024]] as const;
const KINDS = [
  "/sudoku",
  "/futoshiki",
  "/futoshiki?size=9&level=hard",
  "/killer-sudoku",
  "/jigsaw-sudoku",
  "/sudoku-x",
  "/greater-than-sudoku?size=9&level=easy",
  "/mini-sudoku",
  "/calcudoku?size=9",
  MIX_LINK,
];

test.use({ viewport: { width: 390, height: 664 }, reducedMotion: "reduce" });

const pixels = async (part: Locator) => parseFloat(await styleOf(part, "font-size"));

/** Runs in the page. Lists what is outside the window, and the small print that meets other print. */
function gameFaults(): string[] {
  const box = (it: Element) => it.getBoundingClientRect();
  const all = (selector: string, within: ParentNode = document) =>
    [...within.querySelectorAll(selector)].filter((it) => it.checkVisibility({ visibilityProperty: true }));
  const meet = (one: DOMRect, other: DOMRect) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > 0.6 &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 0.6;
  const faults = all(".board, .ink text, .rulers b, .game-bar > *, .controls button, .strip-buttons > :not(.onward), .headline, .prize")
    .filter((it) => box(it).left < -0.5 || box(it).top < -0.5 || box(it).right > innerWidth + 0.5 || box(it).bottom > innerHeight + 0.5)
    .map((it) => `cut off: ${it.className} “${it.textContent}”`);
  for (const it of all(".game-bar > *, .controls button, .strip-buttons > *")) {
    if (it.scrollWidth > it.clientWidth + 1) faults.push(`too narrow: “${it.textContent}”`);
  }
  const rulers = all(".rulers").map(box);
  for (const square of all(".square")) {
    const marks = all(".note, .centre", square).map(box);
    const clashes = (mark: DOMRect, index: number) => [...marks.slice(index + 1), ...rulers].some((other) => meet(mark, other));
    if (marks.some(clashes)) faults.push(`notes overlap in ${square.ariaLabel ?? ""}`);
  }
  return faults;
}

async function* states(game: Game, path: string): AsyncGenerator<string> {
  await game.open(path);
  await game.set("Large text", true);
  await game.set("Extra marks", true);
  yield "new";
  await game.uncover();
  await game.fillNotes();
  await game.press("e", "Control+1", "Control+2", "Control+3", "v", "1", "7");
  yield "with every kind of mark";
  await game.press("z");
  await askForHint(game);
  await game.press("h", "h");
  yield "with a hint";
  await game.finish();
  await game.root.getByText("This puzzle needed").waitFor();
  yield "solved";
}

for (const path of KINDS) {
  test(`with Large text and Extra marks, nothing on ${path.slice(0, 40)} is cut off or overlaps`, async ({ game, page }) => {
    for await (const state of states(game, path)) {
      for (const [width, height] of TIGHT) {
        await page.setViewportSize({ width, height });
        const faults = [...(await page.evaluate(gameFaults)), ...(await page.evaluate(layoutFaults))];
        expect.soft(faults, `${state}, at ${width}×${height}`).toEqual([]);
      }
    }
  });
}

test("a phone has at most 20 controls, keys of 56 px and notes of 12 px, and a hint moves nothing", async ({ game, page }) => {
  await game.play("/sudoku");
  await game.turnOnCoach();
  await game.fillNotes();
  const controls = await page.locator("a, button").evaluateAll((all) => {
    const boxes = all.map((it) => it.getBoundingClientRect());
    return boxes.filter((it) => it.width > 1 && it.top < innerHeight).length;
  });
  expect(controls).toBeLessThanOrEqual(20);
  for (const key of await game.root.locator(".key").all()) {
    const { width, height } = await boxOf(key);
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(56);
  }
  expect(await pixels(game.board.locator(".note").first())).toBeGreaterThanOrEqual(12);

  const place = await boxOf(game.board);
  await askForHint(game);
  expect(await boxOf(game.board)).toEqual(place);
  await page.setViewportSize({ width: 320, height: 568 });
  expect(await pixels(game.board.locator(".note").first())).toBeGreaterThanOrEqual(10);
});

test("on a phone the level is a menu", async ({ game }) => {
  await game.open("/killer-sudoku");
  expect(await game.deal(() => game.choose("6×6 Hard"))).toMatch(/^2x3k:/);
  await expect(game.root.getByRole("button", { name: /^Level/ })).toContainText("Hard");
});

test("on a tablet one press gives a board of 780 px, digits of 48 px and labels of 20 px", async ({ game, page }) => {
  await page.setViewportSize({ width: 820, height: 1180 });
  await game.play(SUDOKU_LINK);
  await game.button("Text size").click();
  await expect(page.locator("html")).toHaveAttribute("data-large-text");
  expect((await boxOf(game.root.locator(".board-frame"))).width).toBe(780);
  expect(await pixels(game.button("5"))).toBeGreaterThanOrEqual(48);
  expect(await pixels(game.button("Undo"))).toBeGreaterThanOrEqual(20);
});

test("a desktop's board is 780 px, and zooming to 200% nearly doubles its numbers", async ({ browser }) => {
  const numberSize = (zoom: number) =>
    onAnotherDevice(
      browser,
      async (game) => {
        await game.play(SUDOKU_LINK);
        expect(await game.page.evaluate(layoutFaults)).toEqual([]);
        if (zoom === 1) expect((await boxOf(game.root.locator(".board-frame"))).width).toBe(780);
        return zoom * (await pixels(game.board.locator(".number").first()));
      },
      { viewport: { width: 1440 / zoom, height: 900 / zoom }, deviceScaleFactor: zoom },
    );
  expect((await numberSize(2)) / (await numberSize(1))).toBeGreaterThan(1.75);
});

test("under forced colours, diagonals have the full ink and a jigsaw's walls are the heaviest lines", async ({ game, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await game.play("/sudoku-x");
  await expect(game.board.locator(".diagonals")).toHaveCSS("opacity", "1");
  await expect(game.board.locator(".diagonals")).toHaveCSS("stroke", await styleOf(game.board.locator(".given").first(), "color"));
  await game.play("/jigsaw-sudoku");
  await expect(game.board.locator(".walls")).toHaveCSS("stroke-width", "4px");
});
