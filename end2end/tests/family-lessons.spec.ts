// The courses of the other kinds of Sudoku. The engine's own tests pose and judge every technique.
import { explain } from "../support/binary";
import { Lesson } from "../support/lesson";
import { askForHint, PHONE, visit } from "../support/site";
import { expect, test } from "../support/test";

test("a killer's course opens at its anchor, and keeps progress of its own", async ({ page }) => {
  const lesson = new Lesson(page);
  test.slow();
  await page.setViewportSize(PHONE);
  await visit(page, "/learn#killer-sudoku");
  await expect(page.locator("#sudoku")).toBeHidden();
  await page.getByRole("link", { name: "Start: Last square of a cage" }).click();
  await page.locator(".studio[data-ready]").waitFor();
  await lesson.practise();
  await expect(lesson.board).toHaveAccessibleName(/^Killer Sudoku/);

  const { square, digit } = await lesson.lastSquareOfACage();
  await lesson.enter(square, String((digit % 9) + 1));
  await expect(lesson.messages).toContainText(/Not quite.*(already has|would add up to)/);
  await lesson.enter(square, String(digit));
  await lesson.expectDone(1);

  await page.getByRole("link", { name: "Killer Sudoku course" }).click();
  await expect(page.getByRole("link", { name: "Last square of a cage 1 of 3" })).toBeVisible();
  await page.getByRole("link", { name: "the Sudoku course" }).click();
  await expect(page.getByRole("link", { name: "Start: How to play" })).toBeVisible();
});

test("a sign's lesson changes between Futoshiki and greater-than, in its exercises too", async ({ page }) => {
  const lesson = new Lesson(page);
  await lesson.open("sign-run?game=greater-than-sudoku");
  await lesson.practise();
  await expect(lesson.board).toHaveAccessibleName(/^Greater-than Sudoku/);
  await lesson.practise("Futoshiki");
  await expect(lesson.board).toHaveAccessibleName(/^Futoshiki/);
  await expect(page).toHaveURL(/\?game=futoshiki$/);
});

test("a jigsaw's lesson deals a jigsaw that needs it", async ({ page, game }) => {
  const lesson = new Lesson(page);
  test.slow();
  await lesson.open("law-of-leftovers");
  await lesson.button("Deal me a puzzle that needs this").click();
  await game.ready();
  expect(explain(await game.puzzle()).steps.map((step) => step.technique)).toContain("law-of-leftovers");
  await expect(game.messages).toContainText("you will need: Law of leftovers.");
});

test("a hint in a killer leads to the killer's course, and back", async ({ page, game }) => {
  await game.play("/killer-sudoku?level=easy");
  const puzzle = await game.puzzle();
  await askForHint(game);
  await game.press("h");
  // With no givens, the first step can only be a sum.
  await game.messages.getByRole("link").click();
  await expect(page.getByRole("link", { name: "Killer Sudoku course" })).toBeVisible();
  await page.getByRole("link", { name: "Back to your game" }).click();
  await game.ready();
  expect(await game.puzzle()).toBe(puzzle);
});
