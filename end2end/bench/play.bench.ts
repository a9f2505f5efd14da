// What playing costs, with the CPU slowed four times.
import type { Page } from "@playwright/test";

import { type Game, movesOf } from "../support/game";
import { askForHint } from "../support/site";
import { test } from "../support/test";
import { percentile, report, slowDown } from "./measure";

const LARGEST = ["/sudoku?level=master", "/futoshiki?size=9&level=expert"];
const FRAME_MS = 16.7;
/** Presses of a key with no meaning, which show what the browser itself takes. */
const IDLE_PRESSES = 40;

const painted = (page: Page) =>
  page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));

async function fillNotes(game: Game): Promise<void> {
  await game.button("Settings").click();
  await game.button("Fill in all candidates").click();
}

/** Browsers tell only of tasks that take over 50 ms. */
async function reportLongestTask(
  page: Page,
  what: string,
  work: () => Promise<void>,
): Promise<void> {
  const lengths = await page.evaluateHandle(() => {
    const seen: number[] = [];
    const observer = new PerformanceObserver((tasks) =>
      seen.push(...tasks.getEntries().map((it) => it.duration)),
    );
    observer.observe({ type: "longtask" });
    return seen;
  });
  await work();
  await painted(page);
  const longest = Math.max(50, ...(await lengths.jsonValue()));
  report(`Longest task ${what}${longest === 50 ? ", under" : ""}`, longest, "ms", { atMost: 100 });
}

for (const path of LARGEST) {
  test(`keys on ${path}, with every note filled in`, async ({ page, game }) => {
    await game.play(path);
    await fillNotes(game);
    const moves = await game.movesLeft();
    await slowDown(page);
    const samples = await page.evaluateHandle(() => {
      const seen: { whole: number; work: number }[] = [];
      // The game listens in the capture phase, so it has changed the document by now.
      addEventListener("keydown", ({ timeStamp }) => {
        const handled = performance.now();
        requestAnimationFrame(() => {
          const frameStart = performance.now();
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => {
            const whole = performance.now() - timeStamp;
            seen.push({ whole, work: whole - (frameStart - handled) });
          };
          port2.postMessage(null);
        });
      });
      return seen;
    });
    for (let presses = 0; presses < IDLE_PRESSES; presses++) {
      await game.press("x");
      await painted(page);
    }
    await reportLongestTask(page, `in a game of ${path}`, async () => {
      for (const key of moves.flatMap(({ digit }) => ["e", digit])) {
        await game.press(key);
        await painted(page);
      }
      await game.root.getByText("This puzzle needed").waitFor();
    });
    const seen = await samples.jsonValue();
    const [idle, played] = [seen.slice(0, IDLE_PRESSES), seen.slice(IDLE_PRESSES)];
    const at = (rank: number, presses: typeof seen, part: "whole" | "work") =>
      percentile(
        presses.map((press) => press[part]),
        rank,
      );
    const what = `Key to paint, ${path}, 95th percentile of ${played.length}`;
    report(what, at(95, played, "whole"), "ms", { atMost: FRAME_MS });
    report("    less the wait for the frame to begin", at(95, played, "work"), "ms");
    report("    the median", at(50, played, "whole"), "ms");
    report("    a key that does nothing, 95th percentile", at(95, idle, "whole"), "ms");
  });

  test(`dealing and panels on ${path}`, async ({ page, context, game }) => {
    await game.play(path);
    await slowDown(page);
    for (const [source, isOffline] of [
      ["from the server", false],
      ["offline", true],
    ] as const) {
      await context.setOffline(isOffline);
      await reportLongestTask(page, `in 5 deals ${source}, ${path}`, async () => {
        for (let deals = 0; deals < 5; deals++) await game.deal();
      });
    }
    await game.uncover();
    await reportLongestTask(page, `in notes, a hint and Share, ${path}`, async () => {
      await fillNotes(game);
      await askForHint(game);
      await game.button("Share").click();
      await game.button("Continue on another device").click();
    });
  });
}

interface Cost {
  time: number;
  written: number;
}

/** Toggles a note many times with no redraw between, and gives each move's mean time and writing. */
function toggleNotes(page: Page, count: number): Promise<Cost> {
  return page.evaluate((moves) => {
    const setItem = Reflect.get(Storage.prototype, "setItem");
    let written = 0;
    Storage.prototype.setItem = function (key, value) {
      written += value.length;
      setItem.call(this, key, value);
    };
    const start = performance.now();
    for (let move = 0; move < moves; move++) {
      dispatchEvent(new KeyboardEvent("keydown", { key: "!", code: "Digit1", shiftKey: true }));
    }
    const time = performance.now() - start;
    Storage.prototype.setItem = setItem;
    return { time: time / moves, written: written / moves };
  }, count);
}

test("saving early and late in a long game", async ({ page, game }) => {
  /** History is stored in pages of this many moves. A stretch has move 20 or 2,000 in its middle. */
  const STRETCH = 32;
  const early: Cost[] = [];
  const late: Cost[] = [];
  await game.open("/sudoku");
  await slowDown(page);
  for (let games = 0; games < 5; games++) {
    await game.deal();
    await game.uncover();
    await game.press("e");
    await toggleNotes(page, 20 - STRETCH / 2);
    early.push(await toggleNotes(page, STRETCH));
    await toggleNotes(page, 2000 - 20 - STRETCH);
    late.push(await toggleNotes(page, STRETCH));
  }
  for (const [part, what, unit] of [
    ["time", "A saved move", "ms"],
    ["written", "Written", "chars"],
  ] as const) {
    const [first = NaN, last = NaN] = [early, late].map((runs) =>
      percentile(
        runs.map((run) => run[part]),
        50,
      ),
    );
    report(`${what} around move 20, median of 5 games`, first, unit);
    report(`${what} around move 2,000`, last, unit);
    report("    as a ratio: 1, with a quarter allowed for noise", last / first, "×", {
      atMost: 1.25,
    });
  }
});

test("memory over 200 games", async ({ page, game }) => {
  const session = await page.context().newCDPSession(page);
  async function memory(): Promise<Record<string, number>> {
    await game.root.getByText("This puzzle needed").waitFor();
    await session.send("HeapProfiler.collectGarbage");
    const { usedSize } = await session.send("Runtime.getHeapUsage");
    const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
    const wasm = await page.locator("script[data-glue]").evaluate(async ({ dataset }) => {
      const glue = (await import(dataset.glue ?? "")) as {
        default(): Promise<{ memory: WebAssembly.Memory }>;
      };
      return (await glue.default()).memory.buffer.byteLength;
    });
    return {
      "Script heap, KiB": usedSize >> 10,
      "Wasm memory, KiB": wasm >> 10,
      Nodes: nodes,
      Listeners: jsEventListeners,
    };
  }

  // This test alone runs at full speed, which changes nothing about memory.
  await game.open("/sudoku?level=easy");
  const play = async (games: number) => {
    for (let played = 0; played < games; played++) {
      const puzzle = await game.root.evaluate(async (root) => {
        const [before, buttons] = [root.dataset.puzzle, [...root.querySelectorAll("button")]];
        buttons.find((button) => button.textContent === "New puzzle")?.click();
        while (root.dataset.puzzle === before) await new Promise((resolve) => setTimeout(resolve));
        root.querySelector<HTMLElement>(".cover button")?.click();
        return root.dataset.puzzle ?? "";
      });
      await game.enter(movesOf(puzzle));
      await game.expectPhase("solved");
    }
  };
  await play(20);
  const early = await memory();
  await play(180);
  for (const [what, late] of Object.entries(await memory())) {
    const first = early[what] ?? NaN;
    report(`${what}: ${first} after 20 games, ${late} after 200`, late / first, "×", {
      atMost: 1.1,
    });
  }
});
