// The binary under a path of another site, behind the manual's nginx example.
// server/tests/http/base_path.rs crawls the pages. Here are the links that only a browser makes.
import type { Page } from "@playwright/test";

import { type Proxy, startNginxAround } from "../support/deployment";
import { BINARY, startWith } from "../support/server";
import { hydrated, visit } from "../support/site";
import { test as base, expect, FAILED_REQUEST } from "../support/test";

const test = base.extend<{ nginx: Proxy }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  nginx: async ({}, use) => {
    const games = await startWith(BINARY, ["serve", "--addr", "127.0.0.1:0", "--base-url", "https://example.org/games/"]);
    const nginx = await startNginxAround(games);
    await use(nginx);
    await Promise.all([nginx.stop(), games.stop()]);
  },
  baseURL: ({ nginx }, use) => use(nginx.url),
});

async function expectAllWithin(page: Page): Promise<void> {
  const own = page.locator('a[href]:not([href^="https://sudokupad.app/"])');
  const links = await own.evaluateAll((all: HTMLAnchorElement[]) => all.map((it) => it.pathname));
  const paths = [new URL(page.url()).pathname, ...links];
  expect(paths.filter((path) => !/^\/games\/(?!games)/.test(path))).toEqual([]);
}

test("a game, its lesson, the API and the other pages ask for nothing outside the path", async ({ game, page, nginx }) => {
  await visit(page, "/games");
  await page.getByRole("link", { name: /^Play Futoshiki/ }).click();
  await game.ready();
  const [dealt] = await Promise.all([page.waitForResponse("**/games/api/v1/**"), game.deal()]);
  expect(dealt.status()).toBe(200);
  const values = await game.makeMoves(1);
  expect(await game.linkToContinue()).toContain(`${nginx.url}/games/futoshiki?p=`);
  await game.press("Escape");

  await game.readHint();
  await game.root.getByRole("link", { name: /^Lesson: / }).click();
  const back = page.getByRole("link", { name: "Back to your game" });
  await expect(back).toBeVisible();
  await expectAllWithin(page);
  await back.click();
  await game.ready();
  await game.uncover();
  expect(await game.values()).toBe(values);
  await game.finish();
  await expect(game.root).toContainText("This puzzle needed");
  await expectAllWithin(page);

  for (const path of ["", "stats", "learn", "sudoku/daily", "solver?p=2x2:b3_1h4_1b"]) {
    await visit(page, `/games/${path}`);
    await expectAllWithin(page);
  }
  expect(nginx.accessLog()).toBe("");
});

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("it works offline, and leaves the rest of the host alone", async ({ game, page, context, nginx, faults }) => {
    const theirs = ["pencilmark-0123456789ab", "pencilmark:/games/more:0123456789ab", "shared-picture", "shop"];
    await page.goto("/");
    await page.evaluate((names) => Promise.all(names.map((name) => caches.open(name))), theirs);
    await page.goto("/games/privacy");
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    await page.goto("/");
    expect(await page.evaluate(() => navigator.serviceWorker.controller)).toBeNull();

    await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
    await nginx.stop();
    faults.allow(FAILED_REQUEST);
    await page.goto("/games/");
    await hydrated(page);
    await game.open("/games/futoshiki");
    await game.finish();
    const entries = (names: string[]) =>
      Promise.all(names.map(async (it) => ((await caches.has(it)) ? (await (await caches.open(it)).keys()).length : "gone")));
    expect(await page.evaluate(entries, theirs)).toEqual([0, 0, 0, 0]);
  });
});
