// Any mix of rules, and Calcudoku's cages, as a player meets them.
import { boxOf, styleOf } from "../support/device";
import { Printout } from "../support/paper";
import { MIX_LINK } from "../support/samples";
import { PHONE, visit } from "../support/site";
import { expect, test } from "../support/test";

/** Its first cage is two squares, with a target of 4÷. */
const CALCUDOKU = "4:_a_aabb_6ba,d4s1d2a7s2m24d2";

test.use({ viewport: PHONE, reducedMotion: "reduce" });

test("a mix states its rules, keeps them, goes by its own name and is played to the end", async ({ game, page }) => {
  await game.open(MIX_LINK);
  const rules = game.root.getByRole("list", { name: "Rules" });
  await expect(rules.getByText("a chess knight’s move apart")).toBeInViewport();
  await expect(game.root.getByText("Put 1 to 9 once")).toHaveCount(0);
  const lines = await rules.getByRole("listitem").allInnerTexts();
  expect((await Printout.of(page)).texts().join(" ")).toMatch(/Variant Sudoku[^]*thermometer/);
  await game.uncover();
  await game.button("Rules: anti-knight").click();
  await expect(game.dialog.getByRole("listitem")).toHaveText(lines);
  await game.press("Escape");

  await expect(game.board).toHaveAccessibleName("Variant Sudoku grid, 9 by 9, anti-knight");
  await expect(game.square(15)).toHaveAccessibleName(/bulb of a thermometer of 4 squares, going on up and right/);
  // No 8 is in its row, column or box, but it leaves no room below the given 9 at the tip.
  await game.type(15, "8");
  await expect.poll(() => game.conflicts()).toEqual([15, 16]);
  await game.press("u");

  await game.makeMoves(2);
  await visit(page, "/");
  await page.getByRole("link", { name: /^Continue Variant Sudoku/ }).click();
  await game.ready();
  await game.finish();
  await game.button("Share result").click();
  await expect(game.dialog).toContainText("Pencilmark Variant Sudoku · Shared puzzle");
  await game.press("Escape");
  await game.deal(() => game.button("Play another").click());
  await expect(game.board).toHaveAccessibleName("Sudoku grid, 9 by 9");
  await expect(game.root.locator(".ink, .rule-list, .reminder")).toHaveCount(0);
});

test("marks stand on their squares, and dots keep their colours in every theme", async ({ game, page }) => {
  await game.play(MIX_LINK);
  const [dot, above] = [await boxOf(game.board.locator(".ink-black circle")), await boxOf(game.square(10))];
  expect(dot.x + dot.width / 2).toBeCloseTo(above.x + above.width / 2, 0);
  expect(dot.y + dot.height / 2).toBeCloseTo(above.y + above.height, 0);
  const widths = await game.squares.evaluateAll((all) => all.map((it) => it.getBoundingClientRect().width));
  expect(Math.max(...widths) - Math.min(...widths)).toBeLessThan(0.1);
  for (const media of [{ colorScheme: "light" }, { colorScheme: "dark" }, { forcedColors: "active" }] as const) {
    await page.emulateMedia(media);
    const fills = ["black", "white"].map((ink) => styleOf(game.board.locator(`.ink-${ink} circle`).first(), "fill"));
    expect(await Promise.all(fills)).toEqual(["rgb(0, 0, 0)", "rgb(255, 255, 255)"]);
  }
});

test("a Calcudoku opens from Sudoku's page with its rules, and lists and reads a cage", async ({ game }) => {
  await game.open(`/sudoku?p=${CALCUDOKU}`);
  await expect(game.root.getByRole("list", { name: "Rules" })).toContainText("make its target");
  await game.uncover();
  await game.square(0).click();
  await expect(game.root.locator(".sums")).toHaveText("Cage of 4÷: 4÷1");
  await expect(game.button("Read the box")).toHaveCount(0);
  await game.button("Read the cage").press("Enter");
  await expect(game.root.getByRole("status")).toHaveText("Cage that divides to 4: empty, empty.");
});
