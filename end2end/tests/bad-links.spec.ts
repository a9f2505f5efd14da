// A bad address names its fault and never costs a saved game.
import { stored } from "../support/device";
import { BAD_LINKS, FUTOSHIKI_LINK, SUDOKU_LINK } from "../support/samples";
import { expect, FAILED_REQUEST, test } from "../support/test";

test("a bad puzzle, level or size gets a 400 with its cause, and saves stay", async ({ game, page, faults }) => {
  faults.allow(FAILED_REQUEST);
  await game.play(SUDOKU_LINK);
  await game.type(5, "8", "p");
  await game.open(FUTOSHIKI_LINK);
  await game.type(0, "1", "p");
  const saves = await stored(page);

  for (const [address, cause] of BAD_LINKS) {
    expect((await page.goto(address))?.status(), address).toBe(400);
    await expect(page.getByRole("alert"), address).toContainText(cause);
  }
  expect(await stored(page)).toEqual(saves);
  await page.getByRole("link", { name: "Go on without it" }).click();
  await game.ready();
  await game.uncover();
  await expect(game.square(0)).toHaveAttribute("data-value", "1");
});

test("a link to a level deals that level, but never over a game under way", async ({ game }) => {
  await game.open("/sudoku?level=easy");
  await expect(game.button("Easy")).toHaveAttribute("aria-pressed", "true");
  await game.uncover();
  await game.enter((await game.movesLeft()).slice(0, 1));
  const values = await game.values();

  await game.open("/sudoku?level=hard");
  await game.play("/sudoku");
  expect(await game.values()).toBe(values);
});
