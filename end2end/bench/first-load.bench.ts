// Lighthouse's mobile test, which simulates slow 4G and a CPU four times slower.
import { test } from "@playwright/test";
import lighthouse, { type Result } from "lighthouse";
import puppeteer from "puppeteer-core";

import { launchOptions } from "../support/browser";
import { percentile, report } from "./measure";

const SCORES = { performance: 99, accessibility: 100, "best-practices": 100, seo: 100 };
const RUNS = 5;

async function audit(url: string): Promise<Result> {
  // Chromium's sandbox does not start as root.
  const args = [...launchOptions.args, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])];
  const browser = await puppeteer.launch({ ...launchOptions, args });
  const page = await browser.newPage();
  const result = await lighthouse(url, {}, undefined, page).finally(() => browser.close());
  if (!result || result.lhr.runtimeError) throw new Error(result?.lhr.runtimeError?.message);
  return result.lhr;
}

for (const path of ["/", "/sudoku", "/futoshiki"]) {
  test(`Lighthouse on ${path}, the median of ${RUNS} runs`, async ({ baseURL }) => {
    const runs: Result[] = [];
    while (runs.length < RUNS) runs.push(await audit(new URL(path, baseURL).href));
    const median = (read: (run: Result) => number | null | undefined) =>
      percentile(
        runs.map((run) => read(run) ?? NaN),
        50,
      );
    const figure = (name: string) => median((run) => run.audits[name]?.numericValue);
    const forGames = (atMost: number) => (path === "/" ? undefined : { atMost });

    for (const [name, atLeast] of Object.entries(SCORES)) {
      const score = Math.round(median((run) => run.categories[name]?.score) * 100);
      report(`${path} ${name}`, score, "", { atLeast });
    }
    report(`${path} first paint`, figure("first-contentful-paint") / 1000, "s");
    report(`${path} time to interactive`, figure("interactive") / 1000, "s", forGames(1.9));
    report(`${path} layout shift`, figure("cumulative-layout-shift"), "", { atMost: 0 });
    report(`${path} transferred`, figure("total-byte-weight") / 1024, "KiB", forGames(150));
  });
}
