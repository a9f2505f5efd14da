// One game in a frame on another site. other-browsers/embed.spec.ts plays it in Firefox and WebKit.
import AxeBuilder from "@axe-core/playwright";
import type { FrameLocator } from "@playwright/test";

import { type Article, frame, withArticle } from "../support/article";
import { movesOf } from "../support/game";
import { FUTOSHIKI, FUTOSHIKI_LINK, SUDOKU } from "../support/samples";
import { test as base, expect, FAILED_REQUEST } from "../support/test";

const test = base.extend<{ article: Article; embed: FrameLocator }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  article: ({}, use) => withArticle(use),
  embed: ({ page }, use) => use(page.frameLocator("iframe")),
});

const ready = (embed: FrameLocator) => embed.locator("[data-ready]").waitFor();
const press = (embed: FrameLocator, name: string) => embed.getByRole("button", { name, exact: true }).click();
const square = (embed: FrameLocator, index: number) => embed.getByRole("gridcell").nth(index);

test.describe("from Share", () => {
  test.use({ permissions: ["clipboard-read", "clipboard-write"] });

  test("the code is one frame with a title, which shows the puzzle", async ({ game, page, article, embed }) => {
    await game.open(FUTOSHIKI_LINK);
    await game.use("Share");
    await game.button("Copy embed code").click();
    const code = await page.evaluate(() => navigator.clipboard.readText());
    expect(code).toMatch(/^<iframe src="[^"]+" title="Futoshiki puzzle"[^<>]*><\/iframe>$/);

    await page.goto(article(code));
    await expect(embed.locator("[data-ready]")).toHaveAttribute("data-puzzle", FUTOSHIKI);
  });
});

test.describe("where service workers are allowed", () => {
  test.use({ serviceWorkers: "allow" });

  test("its game has hints and one link, saves, and installs nothing", async ({ page, article, embed, baseURL }) => {
    await page.goto(article(frame(`${baseURL}/embed?p=${FUTOSHIKI}`)));
    await ready(embed);
    await square(embed, 0).click();
    await page.keyboard.press("1");
    await page.reload();
    await ready(embed);
    await press(embed, "Resume");
    await expect(square(embed, 0)).toHaveAttribute("data-value", "1");
    await press(embed, "Hint");
    await press(embed, "Tell me more");
    await expect(embed.locator("a")).toHaveCount(1);
    await press(embed, "Menu");
    await expect(embed.locator(".menu-items button")).toHaveText(["Text size", "Rules", "Settings", "Fill in all candidates"]);
    await page.keyboard.press("Escape");

    for (const move of movesOf(FUTOSHIKI).slice(1)) {
      await square(embed, move.square).click();
      await page.keyboard.press(move.digit);
    }
    await expect(embed.getByText(/^Solved in/)).toBeInViewport();
    await expect(embed.locator("a")).toHaveCount(1);
    await expect(embed.locator("html")).not.toHaveAttribute("data-focus-view");
    expect(await embed.locator("html").evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  });
});

test("the article keeps its focus, keys and scrolling", async ({ page, article, embed, baseURL }) => {
  // The frame's foot is below the window's.
  await page.setViewportSize({ width: 600, height: 300 });
  await page.goto(article(frame(`${baseURL}/embed?p=${FUTOSHIKI}`)));
  await ready(embed);
  await page.keyboard.type("12h");
  await expect(page.getByLabel("Search")).toHaveValue("12h");

  await square(embed, 0).click();
  for (const key of ["ArrowUp", "ArrowRight", "2"]) await page.keyboard.press(key);
  await expect(square(embed, 13)).toHaveAttribute("data-value", "2");
  expect(await page.evaluate(() => [scrollY, history.length])).toEqual([0, 2]);
  await page.mouse.wheel(0, 100);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(100);
});

test("it fits each frame, with and without a hint, in the theme that is asked for", async ({ page, article, embed, baseURL }) => {
  await page.setViewportSize({ width: 1200, height: 1000 });
  await page.goto(article(frame(`${baseURL}/embed?p=${SUDOKU}&theme=dark`)));
  await ready(embed);
  await expect(embed.locator("html")).toHaveCSS("background-color", "rgb(19, 21, 26)");
  const spilling = () =>
    [...document.querySelectorAll("html, [role=grid], .game button:not(.skip), .way-out a")].flatMap((it) => {
      const { left, top, right, bottom } = it.getBoundingClientRect();
      return Math.min(left, top, innerWidth - right, innerHeight - bottom) < -0.5 ? [it.className || it.tagName] : [];
    });
  for (const buttons of [["Start"], ["Hint", "Tell me more"]]) {
    for (const name of buttons) await press(embed, name);
    for (const size of ["320x380", "320x480", "320x580", "420x700", "480x320", "560x500", "600x400", "700x700", "760x560", "800x950", "1100x600"]) {
      const [width = "", height = ""] = size.split("x");
      await page.locator("iframe").evaluate((it, sides) => void Object.assign(it, sides), { width, height });
      await expect.poll(() => embed.locator("html").evaluate(() => `${innerWidth}x${innerHeight}`)).toBe(size);
      expect.soft(await embed.locator("html").evaluate(spilling), size).toEqual([]);
    }
  }
});

test("a sandboxed frame has no storage and no worker, and plays a daily with hints", async ({ page, article, embed, baseURL, faults }) => {
  // The test runner looks for service workers in every frame.
  faults.allow(/Service worker is disabled because the context is sandboxed/);
  await page.goto(article(frame(`${baseURL}/embed?daily=mini-sudoku`, 'width="420" height="700" sandbox="allow-scripts"')));
  await ready(embed);
  await press(embed, "Start");
  await expect(embed.getByRole("alert")).toContainText("Storage is blocked");
  await press(embed, "Hint");
  await expect(embed.getByRole("button", { name: "Tell me more" })).toBeVisible();
});

test("another site may call the API, and may frame no other page", async ({ page, article, baseURL, faults }) => {
  [FAILED_REQUEST, /frame-ancestors/].forEach((fault) => faults.allow(fault));
  await page.goto(article(frame(`${baseURL}/stats`)));
  expect(page.frames()[1]?.url()).toMatch(/^chrome-error:/);
  const call = async (url: string) => (await fetch(url, { headers: { "content-type": "application/json" } })).status;
  expect(await page.evaluate(call, `${baseURL}/api/v1/sudoku`)).toBe(200);
});

test("axe finds nothing in an embed", async ({ game, page }) => {
  await game.play(`/embed?p=${SUDOKU}`);
  const { violations } = await new AxeBuilder({ page }).withTags(["wcag2a", "wcag2aa", "wcag21aa", "wcag22aa"]).analyze();
  expect(violations.map(({ id }) => id)).toEqual([]);
});
