// A whole game of each kind in the system's Firefox. Playwright drives only its own build of
// Firefox, so here it just runs the tests, and Puppeteer works the browser over WebDriver BiDi.
import { test as base, expect } from "@playwright/test";
import puppeteer, { type KeyInput, type Page } from "puppeteer-core";

import { onPath } from "../support/browser";
import { PRINTED_SUDOKU } from "../support/samples";
import { movesOf } from "../support/game";
import { DESKTOP, PHONE } from "../support/site";

const test = base.extend<{ firefox: Page }>({
  firefox: async ({ headless }, use) => {
    const executablePath = process.env.PENCILMARK_FIREFOX ?? onPath(["firefox-esr", "firefox"]);
    if (!executablePath)
      throw new Error("Firefox was not found: install firefox-esr, or set PENCILMARK_FIREFOX");
    const browser = await puppeteer.launch({ browser: "firefox", executablePath, headless });
    const page = await browser.newPage();
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(String(error)));
    page.on("console", (message) => {
      if (["error", "warn"].includes(message.type())) faults.push(message.text());
    });
    await use(page);
    await browser.close();
    expect(faults).toEqual([]);
  },
});

const buttonNamed = (name: string) => `::-p-xpath(//button[normalize-space()="${name}"])`;
const phase = (name: string) => `[data-ready][data-phase=${name}]`;

const values = (page: Page) =>
  page.$$eval("[role=gridcell]", (all) =>
    all.map((it) => it.getAttribute("data-value") ?? ".").join(""),
  );

async function click(page: Page, name: string): Promise<void> {
  await (await page.waitForSelector(buttonNamed(name)))?.click();
}

async function capture(page: Page, name: string): Promise<void> {
  await page.screenshot({ path: test.info().outputPath(`${name}.png`) });
}

const GAMES = [
  { name: "Sudoku", path: "/sudoku?level=hard", viewport: DESKTOP, opening: ["Start", "Coach"] },
  { name: "Futoshiki", path: "/futoshiki?size=7&level=medium", viewport: PHONE, opening: [] },
];

for (const { name, path, viewport, opening } of GAMES) {
  test(`a ${name} with notes, a hint and a reload`, async ({ firefox: page, baseURL }) => {
    await page.setViewport(viewport);
    await page.goto(new URL(path, baseURL).href);
    const root = await page.waitForSelector(phase("ready"));
    const puzzle = (await root?.evaluate((it) => it.getAttribute("data-puzzle"))) ?? "";
    await capture(page, "1-fresh");
    for (const button of opening) await click(page, button);

    await page.keyboard.press("e");
    await page.keyboard.down("Shift");
    for (const key of ["Digit1", "Digit5"] as const) await page.keyboard.press(key);
    await page.keyboard.up("Shift");
    await page.waitForSelector("[data-notes='15']");
    await click(page, "Settings");
    await page.waitForSelector("dialog[open]");
    await capture(page, "2-settings");
    await click(page, "Fill in all candidates");

    const givens = await values(page);
    await click(page, "Hint");
    await page.waitForSelector(buttonNamed("Tell me more"));
    while (await page.$(buttonNamed("Tell me more"))) await click(page, "Tell me more");
    await capture(page, "3-hint");
    await click(page, "Fill suggested number");
    const hinted = await values(page);
    expect(hinted).not.toBe(givens);

    await page.reload();
    await page.waitForSelector(phase("paused"));
    await click(page, "Resume");
    expect(await values(page)).toBe(hinted);

    for (const [turn, { square, digit }] of movesOf(puzzle, hinted).entries()) {
      await page.click(`[data-square='${square}']`);
      await (turn % 2
        ? page.click(`[data-digit='${digit}']`)
        : page.keyboard.press(digit as KeyInput));
    }
    await page.waitForSelector(`${phase("solved")} .chip`);
    await capture(page, "4-solved");
  });
}

test("the other pages come alive", async ({ firefox: page, baseURL }) => {
  await page.setViewport(DESKTOP);
  for (const [name, path, sign] of [
    ["home", "/", ".today::-p-text(streak)"],
    ["daily", "/futoshiki/daily", ".calendar [aria-current]"],
    ["lesson", "/learn/xy-chain#main", ".links"],
    ["solver", `/solver?p=${PRINTED_SUDOKU}`, ".verdict .chip"],
    ["stats", "/stats", "[data-ready]"],
    ["print", "/print?per=6&count=6", "[data-ready]"],
  ] as const) {
    await page.goto(new URL(path, baseURL).href);
    await (await page.waitForSelector(sign))?.scrollIntoView();
    await capture(page, name);
  }
  await click(page, "Make worksheet");
  await page.waitForSelector("[role=status]::-p-text(6 puzzles on 2 pages)");
  await capture(page, "worksheet");
  await page.pdf({ path: test.info().outputPath("worksheet.pdf"), format: "A4" });
});
