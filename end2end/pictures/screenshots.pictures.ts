// The screenshots for the manifest and the README. The manifest states their sizes.
import { generate } from "../support/binary";
import type { Game } from "../support/game";
import { test } from "../support/test";
import { save, shrink } from "./png";

test.use({ colorScheme: "light", reducedMotion: "reduce" });

/** Opens a puzzle and plays a little of it: some entries, and notes in the next few squares. */
async function play(game: Game, name: string, options: string, entries: number): Promise<void> {
  await game.play(`/${name}?p=${encodeURIComponent(generate(`${name} ${options}`))}`);
  const moves = await game.movesLeft();
  await game.enter(moves.slice(0, entries));
  const noted = moves.slice(entries, entries + 4);
  for (const [place, { square, digit }] of noted.entries()) {
    const notes = new Set([digit, noted[place ^ 1]?.digit ?? digit]);
    await game.type(square, ...[...notes].map((note) => `Shift+Digit${note}`));
  }
  await game.square(moves[entries - 1]?.square ?? 0).click();
}

async function capture({ page }: Game, name: string): Promise<void> {
  await page.mouse.move(0, 0);
  await page.evaluate(() => (document.activeElement as HTMLElement | null)?.blur());
  save(name, shrink(await page.screenshot({ animations: "disabled" })));
}

const playSudoku = (game: Game) => play(game, "sudoku", "--level medium --seed 7", 14);

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true });

  test("a Sudoku with notes", async ({ game }) => {
    await playSudoku(game);
    await capture(game, "public/screenshots/phone.png");
  });
});

test.describe("on a desktop", () => {
  test.use({ viewport: { width: 1440, height: 900 } });

  test("a hint on a Sudoku, for the README", async ({ game }) => {
    await playSudoku(game);
    await game.turnOnCoach();
    await game.readHint();
    await capture(game, "docs/screenshot.png");
  });

  test("a hint on a Futoshiki", async ({ game }) => {
    await play(game, "futoshiki", "--size 5 --level medium --seed 7", 7);
    await game.readHint();
    await capture(game, "public/screenshots/desktop.png");
  });
});
