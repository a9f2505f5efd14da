// Setters' mixes of rules in the solver, and drawing a Calcudoku.
import { hydrated, visit } from "../support/site";
import { test } from "../support/solver";
import { expect } from "../support/test";

/** A 4×4 whose thermometers need one given to leave one solution. */
const SETTERS = JSON.stringify({
  size: 4,
  grid: Array.from({ length: 4 }, () => [{}, {}, {}, {}]),
  title: "<i>Dawn</i>",
  author: "Ann & Bo",
  ruleset: "Normal rules apply.\n<b>Start</b> at the top.",
  thermometer: [
    { lines: [["R1C1", "R1C2", "R1C3", "R1C4"]] },
    { lines: [["R2C3", "R2C4"]] },
    { lines: [["R2C1", "R2C2"]] },
    { lines: [["R3C2", "R3C1"]] },
    { lines: [["R3C4", "R3C3"]] },
  ],
  antiking: false,
  odd: [{ cell: "R1C1" }],
});

test("a setter's mix keeps its rules and words through mending and a reload, and goes on to play and to SudokuPad", async ({
  page,
  solver,
  game,
}) => {
  const rules = page.getByRole("region", { name: "This puzzle’s rules" });
  const sudokuPad = page.getByRole("link", { name: "Open in SudokuPad" });
  await solver.open();
  await solver.read(SETTERS);
  await expect(solver.verdict).toContainText("Several solutionsThe setter’s clues are not suspected");
  await solver.squares.nth(8).click();
  await page.keyboard.type("2");
  await expect(solver.verdict).toContainText("One solution");

  await page.reload();
  await hydrated(page);
  await expect(rules).toContainText("“<i>Dawn</i>” by Ann & Bo");
  await expect(rules).toContainText("<b>Start</b> at the top.");
  await expect(rules).toContainText("Numbers rise along a thermometer");
  const puzzle = new URL(page.url()).searchParams.get("p");

  await solver.play.click();
  await game.ready();
  expect(await game.puzzle()).toBe(puzzle);
  await game.use("Share");
  await expect(sudokuPad).toHaveAttribute("href", /^https:\/\/sudokupad\.app\/fpuzzlesN4Ig/);
  const link = await sudokuPad.getAttribute("href");
  await solver.open();
  await solver.read(link ?? "");
  await expect.poll(() => new URL(page.url()).searchParams.get("p")).toBe(puzzle);
});

test("a Calcudoku's last cages take their clues by keys and by the pad", async ({ page, solver }) => {
  await visit(page, "/solver?draft=2.calcudoku.4.8m_3_7-3m_4_8-2d_5_9-6a_10_14-4a_11_15-1s_12_13");
  await solver.squares.first().click();
  for (const key of ["Shift+ArrowRight", "2", "/", " ", "Shift+ArrowDown"]) await page.keyboard.press(key);
  await solver.button("2").click();
  await expect(solver.verdict).toContainText("The cage at row 1, column 3 needs +, −, × or ÷");
  await solver.button("− Subtract").click();
  await expect(solver.verdict).toContainText("One solution");
  await expect(solver.play).toHaveAttribute("href", /^\/calcudoku\?p=4:a_7a__a_aaba,d2s2m8m3d2a6a4s1&/);
  await expect(page.getByText("no rule for a Calcudoku’s cages")).toBeVisible();
});
