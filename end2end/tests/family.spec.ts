// The games that follow Sudoku and Futoshiki, as they are played.
import { readFile } from "node:fs/promises";

import type { Game } from "../support/game";
import { FAMILY_PAGES, PHONE, visit } from "../support/site";
import { expect, test } from "../support/test";

/** Its first cage is the first two squares, with a sum of 5. */
const KILLER = "2x3k:zj,a_a__a_________aa___b___aa_b_aaa___c_baa,5a9_14a9_7_13f6_2a7_10b7d16_6_10_5f";
/** Squares 0 and 13 share a region, and no row, column or usual box. */
const JIGSAW = "6j:a5c3a6i2b2b4l,__cbb__b__bbc_cbaab___baabc";
const X = "3x3x:e2e4a6_9b8i6c3b9_7f5a2_7h5a6d8_9_3a8_1a6d9g";

const names = (game: Game) => game.squares.evaluateAll((all) => all.map((it) => it.ariaLabel ?? ""));

for (const path of FAMILY_PAGES) {
  test(`${path} deals, hints, keeps its game and records its finish`, async ({ game, page }) => {
    await game.play(path);
    await game.turnOnCoach();
    await game.readHint();
    await game.press("Escape");
    const values = await game.makeMoves(2);
    await game.play("/sudoku");
    await game.play(path);
    expect(await game.values()).toBe(values);
    await game.finish();
    await game.root.getByText("This puzzle needed").waitFor();

    const name = await page.getByRole("heading", { level: 1 }).innerText();
    await visit(page, "/stats");
    const section = page.locator(".section", { has: page.getByRole("heading", { name, exact: true }) });
    await expect(section.locator(".record")).toHaveCount(1);
  });
}

test("a size and a level are chosen, and only those that the size has are offered", async ({ game }) => {
  await game.open("/killer-sudoku");
  await expect(game.button("9×9 Expert")).toBeVisible();
  await game.button("Size: 9×9").click();
  expect(await game.deal(() => game.dialog.getByRole("button", { name: "6×6 Hard" }).click())).toMatch(/^2x3k:/);
  await expect(game.root.locator(".levels button")).toHaveText(["Easy", "Medium", "Hard", "Size: 6×6", "New puzzle"]);
  await expect(game.squares).toHaveCount(36);
  await expect(game.root.locator("[data-digit]")).toHaveCount(6);
  await game.reload();
  await expect(game.button("6×6 Hard")).toHaveAttribute("aria-pressed", "true");
});

test("a killer shows a cage's combinations and a selection's sum, and knows a missed sum", async ({ game }) => {
  await game.play(`/sudoku?p=${KILLER}`);
  const sums = game.root.locator(".sums");
  await game.square(0).click();
  await expect(sums).toContainText("Cage of 5:");
  await expect(sums.getByRole("button")).toHaveText(["1+4", "2+3"]);
  await game.button("Strike out 2+3").click();
  await game.reload();
  await game.uncover();
  await expect(sums.getByRole("button", { pressed: true })).toHaveText(["2+3"]);
  await game.press("g");
  await expect(game.root.getByRole("status")).toHaveText("Cage of 5: empty, empty.");
  await expect(game.square(0)).toHaveAccessibleName(/cage of 5 in 2 squares, going on to the right$/);
  await game.set("Auto notes", true);
  await game.type(0, "4");
  await expect(game.square(1)).toHaveAttribute("data-notes", "1");
  await game.press("Shift+ArrowRight", "Shift+ArrowRight");
  await expect(sums).toHaveText("2 of these 3 squares make 5");
  await game.type(1, "2");
  await expect.poll(() => game.conflicts()).toEqual([0, 1]);
});

test("a killer's sums and notes are each 10 px or more on a phone, and do not touch", async ({ game, page }) => {
  await page.setViewportSize(PHONE);
  await game.play("/killer-sudoku");
  await game.fillNotes();
  await game.board.locator(".note").first().waitFor();
  const { sizes, overlaps } = await game.board.evaluate((board) => {
    const sums = [...board.querySelectorAll("text")];
    const notes = [...board.querySelectorAll(".note")];
    const size = (it: Element) => parseFloat(getComputedStyle(it).fontSize);
    const touches = (sum: SVGTextElement) => {
      const { left, right } = sum.getBoundingClientRect();
      const baseline = sum.getStartPositionOfChar(0).y * (sum.getScreenCTM()?.d ?? 0) + (sum.getScreenCTM()?.f ?? 0);
      const boxes = notes.map((note) => note.getBoundingClientRect());
      return boxes.some((it) => it.left < right && it.right > left && it.top + 1 < baseline && it.bottom > baseline);
    };
    return {
      sizes: [...sums.map((it) => size(it) * (it.getScreenCTM()?.a ?? 0)), ...notes.map(size)],
      overlaps: sums.filter(touches).length,
    };
  });
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(10);
  expect(overlaps).toBe(0);
});

test("a repeat in a region or on a diagonal is a conflict, and squares say where they lie", async ({ game }) => {
  await game.play(`/jigsaw-sudoku?p=${JIGSAW}`);
  await game.enter([0, 13].map((square) => ({ square, digit: "1" })));
  expect(await game.conflicts()).toEqual([0, 13]);
  expect((await names(game)).filter((name) => name.endsWith("region 1"))).toHaveLength(6);

  await game.play(`/sudoku-x?p=${X}`);
  await game.enter([0, 80].map((square) => ({ square, digit: "1" })));
  expect(await game.conflicts()).toEqual([0, 80]);
  await expect(game.square(40)).toHaveAccessibleName(/on the falling diagonal, on the rising diagonal$/);
});

test("a daily killer keeps a streak, and the home page shows it done", async ({ game, page }) => {
  await page.clock.install({ time: "2026-02-02T12:00" });
  await game.open("/killer-sudoku/daily");
  await game.finish();
  await expect(page.getByText("Streak: 1 day")).toBeVisible();
  await visit(page, "/");
  await expect(page.getByRole("link", { name: /^Killer Sudoku: Daily ?, solved$/ })).toBeVisible();
  await expect(page.getByRole("link", { name: "Jigsaw Sudoku: Daily", exact: true })).toBeVisible();
  await expect(page.getByText("1-day streak")).toBeVisible();
});

test("Share saves the puzzle as SVG or PNG, without the player's numbers", async ({ game, page }) => {
  await game.play(`/killer-sudoku?p=${KILLER}`);
  await game.use("Share");
  const save = async (form: string) => {
    const download = page.waitForEvent("download");
    await game.dialog.getByRole("button", { name: `Save as ${form}` }).click();
    expect((await download).suggestedFilename()).toBe(`killer-sudoku.${form.toLowerCase()}`);
    return readFile(await (await download).path());
  };
  const svg = String(await save("SVG"));
  expect(svg).toContain("<title>6×6 Killer Sudoku</title>");
  const png = await save("PNG");
  expect([String(png.subarray(1, 4)), png.readUInt32BE(16)]).toEqual(["PNG", 800]);

  await game.press("Escape");
  await game.makeMoves(3);
  await game.use("Share");
  expect(String(await save("SVG"))).toBe(svg);
});
