// The exported site, on a plain file server, under a path.
import type { Page } from "@playwright/test";

import { holdBack } from "../support/device";
import { Lesson } from "../support/lesson";
import { FUTOSHIKI, PHOTOGRAPHED, SUDOKU } from "../support/samples";
import { NEXT_BUILD, ROOT } from "../support/server";
import { button, visit } from "../support/site";
import { type StaticHost, withStaticHost } from "../support/static-host";
import { test as base, expect, FAILED_REQUEST } from "../support/test";

const test = base.extend<{ host: StaticHost }>({
  host: ({ context }, use) =>
    withStaticHost(async (host) => {
      await use(host);
      await context.close();
      expect(host.missing).toEqual([]);
    }),
});

const kept = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

test("a page has no puzzle of its own, and links, levels and dailies open theirs", async ({ game, page, host, request }) => {
  const release = await holdBack(page, "**/*.wasm");
  await page.goto(`${host.url}/futoshiki/`, { waitUntil: "commit" });
  await expect(page.getByRole("contentinfo")).toBeVisible();
  await expect(game.board).toBeHidden();
  release();
  await expect(game.board).toBeVisible();

  await game.open(`${host.url}/sudoku/?level=easy`);
  await expect(game.button("Easy")).toHaveAttribute("aria-pressed", "true");
  const first = await game.puzzle();
  await game.reload();
  expect(await game.puzzle()).not.toBe(first);

  await game.open(`${host.url}/sudoku/?p=${SUDOKU}`);
  await game.use("Share");
  await expect(game.dialog.getByLabel("Link", { exact: true })).toHaveValue(`${host.url}/sudoku/?p=${SUDOKU.replaceAll(".", "0")}`);

  await game.open(`${host.url}/sudoku/daily/?date=2026-02-03&level=hard`);
  const served = await request.get("/api/v1/daily?game=sudoku&date=2026-02-03&level=hard");
  expect(await served.json()).toHaveProperty("puzzle", await game.puzzle());
});

test("lessons, the solver, photos, worksheets and the embed work", async ({ game, page, host }) => {
  const lesson = new Lesson(page);
  await visit(page, `${host.url}/learn/last-square/?game=futoshiki`);
  await lesson.practise();
  await lesson.fillLastSquare();
  await lesson.expectDone(1);

  await visit(page, `${host.url}/solver/`);
  await page.getByLabel("Take a photo").setInputFiles(`${ROOT}/vision/tests/pictures/${PHOTOGRAPHED.file}`);
  await expect(page.getByRole("region", { name: "Verdict" })).toContainText("Is this your grid?");
  await expect(page).toHaveURL(/\/games\/solver\/\?p=/);

  await visit(page, `${host.url}/print/?count=1`);
  await button(page, "Make worksheet").click();
  await expect(page).toHaveURL(/\/games\/print\/#sheet=/);

  await page.goto(`${host.url}/embed/?p=${FUTOSHIKI}&theme=dark`, { waitUntil: "commit" });
  await page.waitForURL(/\/embed\/futoshiki\//);
  await game.ready();
  expect(await game.puzzle()).toBe(FUTOSHIKI);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("a first visit goes on to a finish, and then offline", async ({ game, page, context, host }) => {
    await visit(page, `${host.url}/`);
    await page.getByRole("link", { name: /^Play Sudoku/ }).click();
    await game.ready();
    await game.finish();
    await kept(page);
    const session = await context.newCDPSession(page);
    const { manifest } = await session.send("Page.getAppManifest");
    expect([manifest.id, manifest.startUrl, manifest.scope]).toEqual(Array(3).fill(`${host.url}/`));

    await session.send("Network.clearBrowserCache");
    host.stop();
    await visit(page, `${host.url}/`);
    await game.open(`${host.url}/futoshiki`);
    await game.readHint();
    await game.finish();
  });

  test("an update reaches a returning player, whose game is kept", async ({ game, page, host, faults }) => {
    faults.allow(FAILED_REQUEST);
    const build = () => page.locator("script[src$='/boot.js']").getAttribute("src");
    await game.open(`${host.url}/futoshiki/?p=${FUTOSHIKI}`);
    const [values, before] = [await game.makeMoves(2), await build()];
    await kept(page);
    await page.goto(`${host.url}/privacy/`);

    host.publish(NEXT_BUILD);
    await game.play(`${host.url}/futoshiki/?p=${FUTOSHIKI}`);
    const after = await build();
    expect(after).not.toBe(before);
    await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
    await expect.poll(() => page.evaluate(async (it) => Boolean(await caches.match(it ?? "")), after)).toBe(true);
    const isChanging = async () => {
      const { installing, waiting } = await navigator.serviceWorker.ready;
      return Boolean(installing ?? waiting);
    };
    await expect.poll(() => page.evaluate(isChanging)).toBe(false);

    host.stop();
    await game.play(`${host.url}/futoshiki/`);
    expect([await build(), await game.values()]).toEqual([after, values]);
  });
});
