// How long a player waits for a hint or a verdict, with the page and its worker slowed four times.
import { explain } from "../support/binary";
import type { Game } from "../support/game";
import { AWKWARD_GRIDS, PRINTED_SUDOKU } from "../support/samples";
import { expect } from "../support/test";
import { type Figure, percentile, test } from "./measure";
import { slowDown, slowDownWorkers } from "./slow";

const LEVELS = ["easy", "medium", "hard", "expert"];
/** Futoshiki's largest size stands for the others, which are quicker. */
const KINDS = [
  ...[...LEVELS, "master"].map((level) => `/sudoku?level=${level}`),
  ...LEVELS.map((level) => `/futoshiki?size=9&level=${level}`),
];
const PUZZLES_PER_KIND = Number(process.env.PENCILMARK_BENCH_PUZZLES ?? 1);
/** A wait that lasts this long is taken never to end. */
const PATIENCE_MS = 10_000;

/** Asks for a hint before each move of a whole game. Each time runs from the key to the hint. */
async function timeHints(game: Game): Promise<number[]> {
  const moves = explain(await game.puzzle()).steps.flatMap((step) => step.place);
  return game.root.evaluate(
    async (root, { moves, patience }) => {
      const squares = root.querySelectorAll<HTMLElement>("[role=gridcell]");
      const press = (key: string) =>
        root.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      const painted = () =>
        new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      const hasHint = () =>
        [...root.querySelectorAll("button")].some((it) => it.textContent.trim() === "Tell me more");
      const times = [];
      for (const [square, digit] of moves) {
        if (hasHint()) throw new Error("the last hint has outlived its move");
        const start = performance.now();
        await new Promise<void>((resolve, reject) => {
          setTimeout(reject, patience, new Error("no hint came"));
          new MutationObserver((_, observer) => {
            if (!hasHint()) return;
            observer.disconnect();
            resolve();
          }).observe(root, { subtree: true, childList: true, characterData: true });
          press("h");
        });
        times.push(performance.now() - start);
        press("Escape");
        squares[square]?.click();
        press(String(digit));
        await painted();
      }
      return times;
    },
    { moves, patience: PATIENCE_MS },
  );
}

test("hints", { tag: "@hints" }, ({ measure }) =>
  measure(async ({ page, game }) => {
    const slowedWorkers = await slowDownWorkers(page);
    await game.open("/sudoku");
    await game.turnOnCoach();
    await slowDown(page);
    const figures: Figure[] = [];
    const all = [];
    for (const kind of KINDS) {
      const times = [];
      for (let count = 0; count < PUZZLES_PER_KIND; count++) {
        await game.play(kind);
        times.push(...(await timeHints(game)));
        await game.expectPhase("solved");
      }
      figures.push({ what: `Slowest hint, ${kind}`, value: Math.max(...times), unit: "ms" });
      all.push(...times);
    }
    expect(slowedWorkers(), "slowed workers").toBeGreaterThan(0);
    return [
      ...figures,
      { what: "Hints timed", value: all.length, unit: "" },
      { what: "Hint, median", value: percentile(all, 50), unit: "ms" },
      { what: "Hint, 99th percentile", value: percentile(all, 99), unit: "ms", atMost: 150 },
    ];
  }),
);

for (const { name, grid, verdict } of AWKWARD_GRIDS) {
  test(`the verdict on ${name}`, { tag: "@verdicts" }, ({ measure }) =>
    measure(async ({ page, solver }) => {
      const slowedWorkers = await slowDownWorkers(page);
      await solver.open(PRINTED_SUDOKU);
      await expect(solver.verdict).toContainText("One solution");
      await solver.textBox.fill(grid);
      await slowDown(page);
      const value = await solver.button("Read the text").evaluate(
        async (button: HTMLElement, { verdict, patience }) => {
          const start = performance.now();
          button.click();
          while (!document.querySelector(".verdict-text")?.textContent.includes(verdict)) {
            if (performance.now() - start > patience) throw new Error(`no “${verdict}”`);
            await new Promise(requestAnimationFrame);
          }
          return performance.now() - start;
        },
        { verdict, patience: PATIENCE_MS },
      );
      expect(slowedWorkers(), "slowed workers").toBeGreaterThan(0);
      return [{ what: `Verdict on ${name}`, value, unit: "ms", atMost: 1000 }];
    }),
  );
}
