// Auto notes, hints that start from the player's notes, Why?, and extra marks.
import { explain, generate } from "../support/binary";
import { styleOf } from "../support/device";
import type { Game } from "../support/game";
import { FUTOSHIKI_LINK, SUDOKU_LINK } from "../support/samples";
import { onAnotherDevice } from "../support/site";
import { expect, test } from "../support/test";

const autoNotes = (game: Game) => game.root.getByRole("switch", { name: "Auto notes" });

/** Opens a Master puzzle where its next step can only remove notes. */
async function playToFirstRemoval(game: Game): Promise<void> {
  const puzzle = generate("sudoku --level master --seed 1");
  const { steps } = explain(puzzle);
  const singles = steps.slice(0, steps.findIndex(({ place }) => place.length === 0));
  await game.open(`/sudoku?p=${puzzle}`);
  await game.turnOnCoach();
  await game.uncover();
  await game.enter(singles.flatMap(({ place }) => place).map(([square, digit]) => ({ square, digit: String(digit) })));
}

test("Auto notes follow the numbers, keep a removal, and are no help", async ({ game }) => {
  await game.play(SUDOKU_LINK);
  await autoNotes(game).check();
  await expect(game.square(5)).toHaveAttribute("data-notes", "189");
  await game.type(5, "Shift+Digit9");
  await game.type(7, "1");
  await expect(game.square(5)).toHaveAttribute("data-notes", "8");
  await game.press("Delete");
  await game.reload();
  await game.uncover();
  await expect(game.square(5)).toHaveAttribute("data-notes", "18");
  await expect(game.root).not.toContainText("Assisted");
});

test("Fill in all candidates never brings back a note that was removed", async ({ game }) => {
  await game.play(SUDOKU_LINK);
  await game.button("Fill in all candidates").click();
  await game.type(5, "Shift+Digit9");
  await game.button("Fill in all candidates").click();
  await expect(game.square(5)).toHaveAttribute("data-notes", "18");
});

test("with full notes a hint is one step, taken in one move, and the next is another", async ({ game }) => {
  await playToFirstRemoval(game);
  await autoNotes(game).check();
  const before = await game.notes();
  await game.readHint();
  const first = await game.messages.innerText();
  await game.button("Remove these notes").click();
  expect((await game.notes()).join("").length).toBeLessThan(before.join("").length);
  await game.readHint();
  expect(await game.messages.innerText()).not.toBe(first);
  await game.press("Escape", "u");
  expect(await game.notes()).toEqual(before);
});

test("no page of a Master puzzle's hints needs scrolling on a short phone", async ({ game, page }) => {
  test.slow();
  await page.setViewportSize({ width: 390, height: 664 });
  await playToFirstRemoval(game);
  const overflow = () =>
    game.messages.evaluate((text) => Math.max(...[text, text.parentElement ?? text].map((it) => it.scrollHeight - it.clientHeight)));
  for (let hint = 0; hint < 6; hint++) {
    await game.press("h");
    await game.button("Close").waitFor();
    for (let isLast = false; !isLast; ) {
      expect(await overflow(), await game.messages.innerText()).toBeLessThanOrEqual(1);
      isLast = await game.button("Fill suggested number").isVisible();
      await game.press("h");
    }
    await game.button("Fill suggested number").click();
  }
});

test("Why? gives the reason that a square cannot be a number, in either notation", async ({ game }) => {
  await game.open(FUTOSHIKI_LINK);
  for (const [isShort, square] of [[false, /row 1, column 1/i], [true, /r1c1/]] as const) {
    await game.set("Short notation", isShort);
    await game.type(0, "w");
    await game.button("Can it be 2?").click();
    await expect(game.messages).toContainText(square);
    await expect(game.messages).toContainText("cannot be 2");
  }
  await expect(game.root).toContainText("Assisted");
});

test.describe("extra marks", () => {
  test.beforeEach(async ({ game }) => {
    await game.play(SUDOKU_LINK);
    await expect(game.button("Centre notes")).toHaveCount(0);
    await game.set("Extra marks", true);
  });

  test("are named, undone, saved and carried by a link", async ({ game, browser }) => {
    const name = "Row 1, column 6, empty, note green 9, centre notes 1 and 8, coloured blue";
    await game.type(5, "Shift+Digit9");
    await game.button("Blue").click();
    await game.type(5, "m", "1", "8", "n");
    await game.button("Green").click();
    await game.button("9").click();
    const named = async (it: Game) => {
      await expect(it.square(5)).toHaveAccessibleName(name);
    };
    await named(game);
    expect(await styleOf(game.square(5), "background-image", "::before")).toContain("gradient");
    await game.press("u");
    await expect(game.square(5)).toHaveAccessibleName(name.replace("green ", ""));
    await game.press("y");
    await game.reload();
    await game.uncover();
    await named(game);
    const link = await game.linkToContinue();
    await onAnotherDevice(browser, async (other) => {
      await other.play(link);
      await named(other);
    });
  });

  test("a filter lights one number's places, or the squares with two notes", async ({ game }) => {
    await autoNotes(game).check();
    const notes = await game.notes();
    for (const [choice, passes] of [["9", /9/], ["Just two numbers", /^..$/]] as const) {
      await game.button("Filter").click();
      await game.dialog.getByRole("button", { name: choice }).click();
      expect(await game.matching(".filtered")).toEqual(notes.flatMap((it, square) => (passes.test(it) ? [square] : [])));
    }
  });

  test("a checkpoint is returned to in one move, which Undo takes back", async ({ game }) => {
    const early = await game.makeMoves(2);
    await game.button("Set a checkpoint").click();
    const late = await game.makeMoves(3);
    await game.button("Return to the checkpoint").click();
    expect(await game.values()).toBe(early);
    await game.press("u");
    expect(await game.values()).toBe(late);
  });
});
