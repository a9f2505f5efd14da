// What a first game costs on the wire.
import { once } from "node:events";
import { createServer, request } from "node:http";
import type { AddressInfo } from "node:net";

import { holdBack } from "../support/device";
import { askForHint, FAMILY_PAGES, GAME_PAGES, hydrated, LESSON_PAGES, markWhenReady, visit } from "../support/site";
import { test as base, expect } from "../support/test";

/** For headers and bodies together. The service worker's later copy of the site is not counted. */
const BUDGET_KIB = 200;
/** What a page can be played without. */
const LATER = /\/(panels|engine|worker|perform|jobs)[._]/;
/** What it asks for only once it can be played. */
const WORKER = /\/(engine|worker|perform|jobs)[._]/;

interface Transfer {
  path: string;
  encoding: string | undefined;
  bytes: number;
}

/** A proxy, because it also sees what workers and the browser itself ask for. */
const test = base.extend<{ meter: { url: string; transfers: Transfer[] } }>({
  meter: async ({ baseURL, page }, use) => {
    const transfers: Transfer[] = [];
    const proxy = createServer(({ url: path = "", headers }, to) => {
      const upstream = request(String(baseURL), { path, headers }, (answer) => {
        const head = answer.rawHeaders.join(": ").length;
        const transfer = { path, encoding: answer.headers["content-encoding"], bytes: head };
        transfers.push(transfer);
        answer.on("data", (chunk: Buffer) => (transfer.bytes += chunk.length));
        answer.pipe(to.writeHead(answer.statusCode ?? 502, answer.headers));
      });
      upstream.on("error", () => to.destroy()).end();
    });
    await once(proxy.listen(0, "127.0.0.1"), "listening");
    await use({ url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`, transfers });
    await page.close();
    proxy.close().closeAllConnections();
  },
});

function weigh(name: string, transfers: Transfer[]): number {
  const total = transfers.reduce((sum, { bytes }) => sum + bytes, 0) / 1024;
  console.log(`${name}: ${total.toFixed(1)} KiB`);
  return total;
}

for (const path of [...GAME_PAGES, ...FAMILY_PAGES, "/killer-sudoku/daily"]) {
  test(`${path} takes at most ${BUDGET_KIB} KiB until it is ready`, async ({ game, meter, page }) => {
    const release = await holdBack(page, LATER);
    await game.play(meter.url + path);

    const { transfers } = meter;
    const encodingsOf = (end: string) =>
      transfers.filter((it) => it.path.endsWith(end)).map((it) => it.encoding);
    expect(encodingsOf(path)).toEqual(["zstd"]);
    expect(encodingsOf(".wasm")).toEqual(["br"]);
    const bill = transfers.map((it) => `${String(it.bytes).padStart(7)} ${it.path}`).join("\n");
    expect(weigh(path, transfers), bill).toBeLessThanOrEqual(BUDGET_KIB);

    release();
    await askForHint(game);
    if (!path.endsWith("/daily")) await game.deal();
    expect(encodingsOf(".wasm")).toEqual(["br", "br", "br"]);
    expect(encodingsOf("/worker.js")).toHaveLength(1);
    weigh(`${path}, after a hint`, transfers);
  });
}

test("a game asks for none of its worker before it is ready", async ({ game, page }) => {
  await markWhenReady(page);
  await game.play("/sudoku");
  await askForHint(game);
  const inOrder = await page.evaluate(() => performance.getEntries().map(({ name }) => name));
  expect(inOrder).toContain("data-ready");
  expect(inOrder.findIndex((name) => WORKER.test(name))).toBeGreaterThan(inOrder.indexOf("data-ready"));
});

for (const path of LESSON_PAGES) {
  test(`${path} takes at most ${BUDGET_KIB} KiB, and starts no worker until it is used`, async ({ meter, page }) => {
    await visit(page, meter.url + path);
    expect(weigh(path, meter.transfers)).toBeLessThanOrEqual(BUDGET_KIB);
    expect(meter.transfers.filter((it) => /engine|worker/.test(it.path))).toEqual([]);
  });
}

test("the home page shows its cards in an eighth of that", async ({ meter, page }) => {
  const release = await holdBack(page, /\/home(\.js|_bg)/);
  await page.goto(meter.url, { waitUntil: "commit" });
  await expect(page.getByRole("link", { name: "Play Sudoku" })).toBeVisible();
  expect(weigh("/", meter.transfers)).toBeLessThanOrEqual(BUDGET_KIB / 8);
  release();
  await hydrated(page);
  weigh("/, with the player's games", meter.transfers);
});
