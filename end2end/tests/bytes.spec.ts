// What a first game costs on the wire.
import { once } from "node:events";
import { createServer, request } from "node:http";
import type { AddressInfo } from "node:net";

import { askForHint, GAME_PAGES } from "../support/site";
import { test as base, expect } from "../support/test";

/** For headers and bodies together. The service worker's later copy of the site is not counted. */
const BUDGET_KIB = 152;

interface Transfer {
  path: string;
  encoding: string | undefined;
  bytes: number;
}

/** A proxy, because it also sees what workers and the browser itself ask for. */
const test = base.extend<{ meter: { url: string; transfers: Transfer[] } }>({
  meter: async ({ baseURL }, use) => {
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
    proxy.close().closeAllConnections();
  },
});

for (const path of GAME_PAGES) {
  test(`${path} takes at most ${BUDGET_KIB} KiB to start, hint and deal again`, async ({
    game,
    meter,
  }) => {
    await game.play(meter.url + path);
    await askForHint(game);
    if (!path.endsWith("/daily")) await game.deal();

    const { transfers } = meter;
    const encodingsOf = (end: string) =>
      transfers.filter((it) => it.path.endsWith(end)).map((it) => it.encoding);
    expect(encodingsOf(path)).toEqual(["br"]);
    expect(encodingsOf(".wasm")).toEqual(["br"]);
    expect(encodingsOf("/worker.js")).toHaveLength(1);

    const total = transfers.reduce((sum, { bytes }) => sum + bytes, 0) / 1024;
    const bill = transfers.map((it) => `${String(it.bytes).padStart(7)} ${it.path}`).join("\n");
    console.log(`${path}: ${total.toFixed(1)} KiB`);
    expect(total, bill).toBeLessThanOrEqual(BUDGET_KIB);
  });
}
