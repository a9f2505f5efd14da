// Lighthouse's mobile test, which simulates slow 4G and a CPU four times slower.
import { test } from "@playwright/test";
import lighthouse from "lighthouse";
import puppeteer from "puppeteer-core";

import { launchOptions } from "../support/browser";
import { report } from "./measure";

const SCORES = { performance: 99, accessibility: 100, "best-practices": 100, seo: 100 };

for (const path of ["/", "/sudoku", "/futoshiki"]) {
  test(`Lighthouse on ${path}`, async ({ baseURL }) => {
    // As under Playwright, there is no sandbox: Chromium's does not start in a container.
    const browser = await puppeteer.launch({
      ...launchOptions,
      args: [...launchOptions.args, "--no-sandbox"],
    });
    const result = await lighthouse(new URL(path, baseURL).href, {}, undefined, await browser.newPage()).finally(
      () => browser.close(),
    );
    if (!result || result.lhr.runtimeError) throw new Error(result?.lhr.runtimeError?.message);
    const { categories, audits } = result.lhr;

    for (const [name, atLeast] of Object.entries(SCORES)) {
      const score = Math.round((categories[name]?.score ?? NaN) * 100);
      report(`${path} ${name}`, score, "", { atLeast });
      const counted = categories[name]?.auditRefs.filter(({ weight }) => weight > 0) ?? [];
      for (const audit of score < atLeast ? counted.map(({ id }) => audits[id]) : []) {
        if (audit && audit.score !== 1)
          console.log(`    ${audit.title} ${audit.displayValue ?? ""}`);
      }
    }
    const figure = (audit: string) => audits[audit]?.numericValue ?? NaN;
    report(`${path} time to interactive`, figure("interactive") / 1000, "s", { atMost: 1.9 });
    report(`${path} layout shift`, figure("cumulative-layout-shift"), "", { atMost: 0 });
    report(`${path} transferred`, figure("total-byte-weight") / 1024, "KiB", { atMost: 150 });
  });
}
