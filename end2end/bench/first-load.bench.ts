// A first visit: its bytes, and Lighthouse's mobile test (slow 4G, a CPU four times slower).
import lighthouse, { type Result } from "lighthouse";
import puppeteer from "puppeteer-core";

import { launchOptions } from "../support/browser";
import { startProxy, type Transfer } from "../support/proxy";
import { GAME_PAGES, markWhenReady } from "../support/site";
import { test } from "./measure";

const SCORES = { performance: 99, accessibility: 100, "best-practices": 100, seo: 100 };
const AUDITS = 5;
const QUIET_MS = 3000;

async function audit(url: string): Promise<Result> {
  // Chromium's sandbox does not start as root.
  const args = [...launchOptions.args, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])];
  const browser = await puppeteer.launch({ ...launchOptions, args });
  const page = await browser.newPage();
  const result = await lighthouse(url, {}, undefined, page).finally(() => browser.close());
  if (!result || result.lhr.runtimeError) throw new Error(result?.lhr.runtimeError?.message);
  return result.lhr;
}

for (const path of ["/", "/sudoku", "/futoshiki", "/learn", "/learn/x-wing"]) {
  test(`Lighthouse on ${path}`, { tag: "@lighthouse" }, ({ measure }) =>
    measure(async ({ url }) => {
      const { audits, categories } = await audit(url + path);
      const figure = (name: string, audited: string, unit: string, scale: number) => ({
        what: `${path} ${name}`,
        value: (audits[audited]?.numericValue ?? NaN) / scale,
        unit,
      });
      return [
        ...Object.entries(SCORES).map(([name, atLeast]) => ({
          what: `${path} ${name}`,
          value: Math.round((categories[name]?.score ?? NaN) * 100),
          unit: "",
          atLeast,
        })),
        figure("first paint", "first-contentful-paint", "s", 1000),
        { ...figure("time to interactive", "interactive", "s", 1000), atMostTimesBaseline: 1.05 },
        { ...figure("layout shift", "cumulative-layout-shift", "", 1), atMost: 0 },
        figure("transferred in all", "total-byte-weight", "KiB", 1024),
      ];
    }, AUDITS),
  );
}

const kibibytes = (transfers: Transfer[]) => transfers.reduce((sum, { bytes }) => sum + bytes, 0) / 1024;

for (const path of [...GAME_PAGES, "/killer-sudoku"]) {
  test(`bytes on ${path}`, { tag: "@bytes" }, ({ measure }) =>
    measure(async ({ url, page, game }) => {
      const meter = await startProxy({ url });
      await markWhenReady(page);
      await game.open(meter.url + path);
      const early = await page.evaluate(() => {
        const [ready] = performance.getEntriesByName("data-ready");
        if (!ready) throw new Error("data-ready was not seen to arrive");
        return performance.getEntries().filter((it) => it.startTime <= ready.startTime).map(({ name }) => name);
      });
      // Long enough for the panels and then the worker to have come. The service worker is off.
      await page.waitForTimeout(QUIET_MS);
      meter.close();
      const untilReady = meter.transfers.filter((it) => early.includes(meter.url + it.path));
      return [
        { what: `${path} until it is playable`, value: kibibytes(untilReady), unit: "KiB", atMost: 230 },
        { what: `${path} in all, before the offline copy`, value: kibibytes(meter.transfers), unit: "KiB", atMost: 560 },
      ];
    }),
  );
}
