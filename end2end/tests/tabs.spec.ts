// Two tabs on the same storage.
import { setHidden, stopTime } from "../support/device";
import { Game } from "../support/game";
import { FUTOSHIKI_LINK, PRINTED_SUDOKU, SUDOKU, SUDOKU_LINK } from "../support/samples";
import { test as base, expect } from "../support/test";

const test = base.extend<{ other: Game }>({
  other: async ({ context }, use) => {
    await use(new Game(await context.newPage()));
  },
});

// Both tabs share this clock. With it stopped, only a player's moves are saved.
test.beforeEach(({ page }) => stopTime(page));

/** A frozen tab hears nothing of what the others store. */
async function deafen(game: Game): Promise<void> {
  await game.page.addInitScript(() => {
    addEventListener("storage", (event) => event.stopImmediatePropagation(), true);
  });
}

test("a tab follows a game that has moved on in another, and says so", async ({ game, other }) => {
  await game.play(SUDOKU_LINK);
  await game.type(5, "8");
  await other.play("/sudoku");
  await other.type(7, "1");
  await expect(game.messages).toContainText("another tab");
  await game.uncover();
  await expect(game.square(7)).toHaveAttribute("data-value", "1");
});

const lastActs: Record<string, (game: Game) => Promise<unknown>> = {
  "makes a move": (game) => game.type(8, "9"),
  "is hidden": (game) => setHidden(game.page, true),
  "is left": (game) => game.page.goto("/privacy"),
};
for (const [act, perform] of Object.entries(lastActs)) {
  test(`a stale tab that ${act} does not overwrite a newer game`, async ({ game, other }) => {
    await deafen(game);
    await game.play(SUDOKU_LINK);
    await game.type(5, "8");
    await other.open("/sudoku");
    await other.deal();
    await other.uncover();
    await other.enter((await other.movesLeft()).slice(0, 3));
    const values = await other.values();

    await perform(game);
    await game.play("/sudoku");
    expect(await game.values()).toBe(values);
  });
}

test("a tab stays on its own game when another deals", async ({ game, other }) => {
  await game.play(SUDOKU_LINK);
  const values = await game.makeMoves(2);
  await other.open("/sudoku");
  await other.deal();
  await other.uncover();
  await other.makeMoves(1);
  await game.uncover();
  expect(await game.values()).toBe(values);
});

test("a question about a game is not answered for what it has since become", async ({ game, other }) => {
  await game.play(SUDOKU_LINK);
  await game.press("r");
  await expect(game.dialog).toBeVisible();
  await other.play("/sudoku");
  await other.makeMoves(1);
  await expect(game.dialog).toBeHidden();
});

test("two links in two tabs stay two puzzles", async ({ game, other }) => {
  await game.open(SUDOKU_LINK);
  await other.play(`/sudoku?p=${PRINTED_SUDOKU}`);
  await other.makeMoves(1);
  await game.uncover();
  expect([await game.puzzle(), await other.puzzle()]).toEqual([SUDOKU, PRINTED_SUDOKU]);
});

test("Take back returns the game as another tab has left it", async ({ game, other }) => {
  await game.play(SUDOKU_LINK);
  await game.makeMoves(3);
  await game.deal();
  await other.play(SUDOKU_LINK);
  const values = await other.makeMoves(25);
  await game.button("Take back my last game").click();
  await game.uncover();
  expect(await game.values()).toBe(values);
});

test("a window left open does not take the game from the one that resumed it", async ({ game, other, page }) => {
  await game.play(SUDOKU_LINK);
  await other.play("/sudoku");
  await game.expectPhase("paused");
  await page.clock.fastForward("00:06");
  await expect(other.readout("time")).toHaveText("0:06");
  await other.expectPhase("playing");
});

test("stars and originals from both tabs are kept", async ({ game, other }) => {
  await deafen(game);
  await deafen(other);
  await game.open("/futoshiki?size=5");
  await game.square(0).click();
  await other.open(FUTOSHIKI_LINK);
  await other.finish();
  await game.finish();
  await other.reload();
  await expect(other.readout("stars")).toHaveText("6 / 8");
  await other.button("List the stars").click();
  await expect(other.dialog).toContainText("Originals collected: 2");
});

test("a slower finish in a stale tab leaves the other's best time", async ({ game, other, page }) => {
  await deafen(game);
  await game.play("/sudoku");
  await page.clock.fastForward("05:00");
  // This day's daily is a Medium, with a save of its own.
  await other.play("/sudoku/daily?date=2026-05-27");
  await expect(other.root).toContainText("Medium");
  await page.clock.fastForward("01:00");
  await other.finish();
  await game.finish();
  await game.reload();
  await expect(game.readout("best")).toHaveText("1:00");
});
