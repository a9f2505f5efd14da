// Long words, and lines with no spaces, at the narrowest size of each layout.
import { readFileSync } from "node:fs";
import path from "node:path";

import type { Page } from "@playwright/test";

import { layoutFaults } from "../support/layout-faults";
import { PRINTED_SUDOKU } from "../support/samples";
import { button, visit } from "../support/site";
import { expect, test } from "../support/test";

const LOCALES = path.resolve(import.meta.dirname, "../../locales");

/** A message of one line, with nothing to fill in. */
function message(code: string, file: string, id: string): string {
  const messages = readFileSync(path.join(LOCALES, code, `${file}.ftl`), "utf8");
  const text = new RegExp(`^${id} = (.+)`, "m").exec(messages)?.[1];
  if (!text) throw new Error(`${code}/${file}.ftl has no ${id}`);
  return text;
}

async function expectNoFaults(page: Page, state: string): Promise<void> {
  expect.soft(await page.evaluate(layoutFaults), state).toEqual([]);
}

// The site has no Finnish, so no offer of a language lies over the bar.
test.use({ locale: "fi", viewport: { width: 320, height: 568 }, reducedMotion: "reduce" });

for (const code of ["de", "ja"]) {
  test(`a game in ${code} fits a small phone`, async ({ page, game }) => {
    const word = (id: string) => message(code, "game", id);
    await game.open(`/${code}/sudoku?p=${PRINTED_SUDOKU}`);
    await expectNoFaults(page, "covered");
    await game.button(word("start")).click();
    await game.button(word("help")).click();
    await game.button(word("hint")).click();
    await game.button(word("tell-me-more")).click();
    await expectNoFaults(page, "with a hint");
    await game.press("Escape");

    await game.button(word("menu")).click();
    await game.button(word("settings")).waitFor();
    await expectNoFaults(page, "Menu");
    await game.button(word("settings")).click();
    await game.dialog.getByRole("switch", { name: word("extra-marks") }).click();
    await expectNoFaults(page, "Settings");
    await game.press("Escape");
    await expectNoFaults(page, "with extra marks");

    await game.open(`/${code}/futoshiki/daily`);
    await expectNoFaults(page, "a daily");
    await game.finish();
    await game.button(word("share-result")).waitFor();
    await expectNoFaults(page, "solved");
    await visit(page, `/${code}/stats`);
    await expectNoFaults(page, "the stats");
  });

  test(`the other pages in ${code} fit a small phone`, async ({ page }) => {
    for (const address of ["/learn", "/learn/naked-pair", "/print", "/embed?daily=sudoku", ""]) {
      await visit(page, `/${code}${address}`);
      await expectNoFaults(page, address || "home");
    }
    await page.locator(".bar > .menu > summary").click();
    await page.locator(".bar > .menu").getByText(message(code, "frame", "language"), { exact: true }).click();
    await expectNoFaults(page, "the menu, with its languages");

    await visit(page, `/${code}/solver?p=${PRINTED_SUDOKU}`);
    const stepThrough = button(page, message(code, "solver", "step-through"));
    await stepThrough.waitFor();
    await expectNoFaults(page, "a verdict");
    await stepThrough.click();
    await expectNoFaults(page, "a step");
  });
}

test("the bar has room for its sections at 960 px in every language", async ({ page }) => {
  await page.setViewportSize({ width: 960, height: 700 });
  await page.goto("/");
  const homes = await page.locator(".languages a").evaluateAll((all) => all.map((it) => it.getAttribute("href") ?? ""));
  expect(homes.length).toBeGreaterThan(1);
  for (const home of homes) {
    // The longest heading, and the longest that is one word.
    for (const name of ["greater-than-sudoku", "solver"]) {
      const address = path.posix.join(home, name);
      await visit(page, address);
      await expect(page.locator(".sections")).toBeInViewport({ ratio: 1 });
      await expectNoFaults(page, address);
    }
  }
});
