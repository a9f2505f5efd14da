// How long a player waits for a hint or a verdict, with the CPU slowed four times.
import { explain } from "../support/binary";
import { AWKWARD_GRIDS, PRINTED_SUDOKU } from "../support/samples";
import type { Game } from "../support/game";
import { test } from "../support/solver";
import { expect } from "../support/test";
import { percentile, report, slowDown, THREADS } from "./measure";

const LEVELS = ["easy", "medium", "hard", "expert"];
/** Futoshiki's largest size stands for the others, which are quicker. */
const KINDS = [
  ...[...LEVELS, "master"].map((level) => `/sudoku?level=${level}`),
  ...LEVELS.map((level) => `/futoshiki?size=9&level=${level}`),
];
const PUZZLES_PER_KIND = Number(process.env.PENCILMARK_BENCH_PUZZLES ?? 1);

/** Asks for a hint before each move of a whole game. Each time runs from the key to the hint's words. */
async function timeHints(game: Game): Promise<number[]> {
  return game.squares.evaluateAll(
    async (squares, moves) => {
      const press = (key: string) => dispatchEvent(new KeyboardEvent("keydown", { key }));
      const painted = () =>
        new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      const times = [];
      for (const [square, digit] of moves) {
        const start = performance.now();
        await new Promise<void>((resolve) => {
          new MutationObserver((_, observer) => {
            if (!document.querySelector(".strip .hint")) return;
            observer.disconnect();
            resolve();
          }).observe(document.body, { subtree: true, childList: true, attributes: true });
          press("h");
        });
        times.push(performance.now() - start);
        (squares[square] as HTMLElement).click();
        press(String(digit));
        await painted();
      }
      return times;
    },
    explain(await game.puzzle()).steps.flatMap((step) => step.place),
  );
}

for (const [where, prepare] of Object.entries(THREADS)) {
  test.describe(where, () => {
    test.beforeEach(async ({ page }) => {
      await prepare(page);
      await slowDown(page);
    });

    test("hints", async ({ game }) => {
      await game.open("/sudoku");
      await game.root.getByRole("switch", { name: "Coach" }).check();
      const all = [];
      for (const kind of KINDS) {
        const times = [];
        for (let count = 0; count < PUZZLES_PER_KIND; count++) {
          await game.play(kind);
          times.push(...(await timeHints(game)));
          await game.expectPhase("solved");
        }
        report(`Hint ${where}, ${kind}, slowest of ${times.length}`, Math.max(...times), "ms");
        all.push(...times);
      }
      report(`Hint ${where}, median of ${all.length}`, percentile(all, 50), "ms");
      report(`Hint ${where}, 99th percentile`, percentile(all, 99), "ms", { atMost: 100 });
    });

    test("verdicts", async ({ solver }) => {
      for (const { name, grid, verdict } of AWKWARD_GRIDS) {
        await solver.open(PRINTED_SUDOKU);
        await expect(solver.verdict).toContainText("One solution");
        await solver.textBox.fill(grid);
        const time = await solver
          .button("Read the text")
          .evaluate(async (button: HTMLElement, words) => {
            const start = performance.now();
            button.click();
            while (!document.querySelector(".verdict-text")?.textContent.includes(words)) {
              await new Promise(requestAnimationFrame);
            }
            return performance.now() - start;
          }, verdict);
        report(`Verdict ${where}, ${name}`, time, "ms", { atMost: 1000 });
      }
    });
  });
}
