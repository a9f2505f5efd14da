// The installed app: with its server stopped, and when a new build arrives.
import type { Page } from "@playwright/test";

import { Lesson } from "../support/lesson";
import { INSTALLED } from "../support/installed";
import { BAD_LINKS, FUTOSHIKI, FUTOSHIKI_LINK, MIX_LINK, SUDOKU, SUDOKU_LINK } from "../support/samples";
import { type Server, startNextBuild } from "../support/server";
import { test as base, expect, FAILED_REQUEST } from "../support/test";

const test = base.extend<{ server: Server }>(INSTALLED);

async function visit(page: Page): Promise<void> {
  await page.goto("/privacy");
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

for (const [path, last] of [
  ["/sudoku", "panels"],
  ["/learn/x-wing", "learn"],
] as const) {
  test(`${path} keeps the site only once it has its own wasm`, async ({ page }) => {
    const gate = { open: () => {} };
    const opened = new Promise<void>((resolve) => (gate.open = resolve));
    await page.route(`**/split_${last}.wasm`, async (route) => opened.then(() => route.continue()));
    await Promise.all([page.waitForRequest(`**/split_${last}.wasm`), page.goto(path)]);
    // Twice the site's own wait. With no timeout, a page that draws nothing may never be called idle.
    const idle = () => page.evaluate(() => new Promise((done) => requestIdleCallback(done, { timeout: 500 })));
    await idle().then(idle);
    expect(await page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length)).toBe(0);
    gate.open();
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  });
}

test.describe("after one visit, with the server stopped", () => {
  test.beforeEach(async ({ page, context, server, faults }) => {
    await visit(page);
    await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
    await server.stop();
    faults.allow(/Failed to load resource.+\/api\/v1\//);
  });

  test("Sudoku deals a different grid each time, with hints, to the finish", async ({ game }) => {
    await game.open("/sudoku");
    const puzzles = [await game.puzzle()];
    await game.reload();
    puzzles.push(await game.puzzle(), await game.deal());
    puzzles.push(await game.deal(() => game.button("Master").click()));
    expect(new Set(puzzles).size).toBe(4);

    await game.turnOnCoach();
    await game.uncover();
    await game.readHint();
    await game.button("Fill suggested number").click();
    await game.finish();
  });

  test("Futoshiki deals originals and generated puzzles, with hints", async ({ game }) => {
    await game.open("/futoshiki");
    await game.readHint();
    await game.button("Fill suggested number").click();
    await game.finish();
    await game.deal(() => game.choose("5×5 Originals"));
    await expect(game.root).toContainText(/Puzzle \d\d/);
    await game.open("/futoshiki?size=7&level=hard");
    await expect(game.squares).toHaveCount(49);
    await game.deal();
    await game.finish();
  });

  test("a killer is dealt, and a link to one on the classic page reaches its own", async ({ game, page }) => {
    await game.play("/killer-sudoku");
    const puzzle = await game.puzzle();
    const values = await game.makeMoves(2);
    const { hash } = new URL(await game.linkToContinue());
    await page.evaluate(() => {
      localStorage.clear();
    });
    await page.goto(`/sudoku?p=${puzzle}${hash}`, { waitUntil: "commit" });
    await page.waitForURL(/\/killer-sudoku\?p=/);
    await game.ready();
    await game.uncover();
    expect([await game.puzzle(), await game.values()]).toEqual([puzzle, values]);
  });

  test("a Calcudoku and a thermo are dealt, and a mix opens by its link", async ({ game }) => {
    for (const path of ["/calcudoku", "/thermo-sudoku?size=6", MIX_LINK]) {
      await game.open(path);
      await game.finish();
    }
  });

  test("links open their puzzles, and bad ones name their fault and spare the save", async ({ game }) => {
    await game.play(SUDOKU_LINK);
    expect(await game.puzzle()).toBe(SUDOKU);
    await game.type(5, "1");
    await game.open(FUTOSHIKI_LINK);
    expect(await game.puzzle()).toBe(FUTOSHIKI);
    await game.type(5, "1");
    for (const [address, cause] of BAD_LINKS) {
      await game.open(address);
      await expect(game.messages, address).toContainText(cause);
      await game.uncover();
      await expect(game.square(5), address).toHaveAttribute("data-value", "1");
    }
  });

  test("the other pages come to life", async ({ page }) => {
    for (const path of ["/", "/sudoku/daily", "/futoshiki/daily", "/solver", "/print", "/stats"]) {
      await page.goto(path);
      await expect(page.locator("[data-ready], .today:has-text('streak')"), path).toBeAttached();
    }
    await page.goto("/learn/scanning");
    await expect(page.getByRole("heading", { level: 1 })).toContainText("Scanning");
  });

  test("a lesson opens at the game that is asked for, and its exercises are set and judged", async ({ page }) => {
    const lesson = new Lesson(page);
    await lesson.open("last-square?game=futoshiki");
    await expect(lesson.board).toHaveAccessibleName(/^Futoshiki/);
    await lesson.practise();
    await lesson.fillLastSquare();
    await lesson.expectDone(1);
  });
});

test("an update never reloads a game under way, and keeps every save", async ({ game, page, server, faults }) => {
  faults.allow(FAILED_REQUEST);
  const build = () => page.locator("script[src$='/boot.js']").getAttribute("src");
  await visit(page);
  await game.play(SUDOKU_LINK);
  await game.type(5, "8");
  await game.open(FUTOSHIKI_LINK);
  await game.type(0, "1");
  // Chromium puts off the change of worker if the old one gets a request just then.
  await page.waitForLoadState("networkidle");
  const [oldBuild, loadedAt] = [await build(), await page.evaluate(() => performance.timeOrigin)];

  await server.stop();
  const next = await startNextBuild(server.port);
  try {
    await page.evaluate(async () => {
      const takenOver = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
      await (await navigator.serviceWorker.ready).update();
      await takenOver;
    });
    await game.type(1, "4");
    await game.type(2, "3");
    await game.readHint();
    expect(await page.evaluate(() => performance.timeOrigin)).toBe(loadedAt);
  } finally {
    await next.stop();
  }

  await game.play("/futoshiki");
  expect(await build()).not.toBe(oldBuild);
  expect(await game.values()).toMatch(/^1432\./);
  await expect(game.readout("stars")).toHaveText("1 / 8");
  await game.play("/sudoku");
  await expect(game.square(5)).toHaveAttribute("data-value", "8");
});

base("the install button appears when the browser offers, and takes the offer up", async ({ page }) => {
  const install = page.getByRole("button", { name: "Install the app" });
  await page.goto("/");
  await expect(install).toBeHidden();
  // A headless browser makes no offer of its own.
  const offer = await page.evaluateHandle(() => {
    const made = Object.assign(new Event("beforeinstallprompt"), {
      prompts: 0,
      prompt: () => Promise.resolve(made.prompts++),
    });
    dispatchEvent(made);
    return made;
  });
  await install.click();
  expect(await offer.evaluate(({ prompts }) => prompts)).toBe(1);
  await expect(install).toBeHidden();
});
