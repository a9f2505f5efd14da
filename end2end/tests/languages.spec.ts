// The site in other languages. Its pages and the coach's words are tested natively, in server/tests.
import type { Page } from "@playwright/test";

import { INSTALLED } from "../support/installed";
import { FUTOSHIKI_LINK, SUDOKU_LINK } from "../support/samples";
import type { Server } from "../support/server";
import { expect, test } from "../support/test";

const switchTo = (page: Page, name: string) => page.locator("footer").getByRole("link", { name }).click();

for (const { code, link, help, fill, script } of [
  { code: "de", link: SUDOKU_LINK, help: "Hilfe", fill: "Zahl eintragen", script: /Zeile|Spalte/ },
  { code: "ja", link: FUTOSHIKI_LINK, help: "ヘルプ", fill: "この数字を入れる", script: /[行列]/ },
]) {
  test(`a game in ${code} is played to the end on hints, with that language's words alone`, async ({ page, game }) => {
    const fetched: string[] = [];
    page.context().on("request", (request) => fetched.push(...(/words\/.*/.exec(request.url()) ?? [])));
    await game.open(`/${code}${link}`);
    if (await game.root.locator(".cover button").isVisible()) await game.root.locator(".cover button").click();
    if (await game.button(help).isVisible()) await game.button(help).click();
    let said = "";
    for (let left = (await game.movesLeft()).length; left > 0; left--) {
      await game.press("h");
      await game.root.locator(".hint").waitFor();
      while (!(await game.button(fill).isVisible())) await game.press("h");
      said += await game.root.locator(".hint").innerText();
      await game.button(fill).click();
      await expect(game.root.locator(".hint")).toBeHidden();
    }
    await game.expectPhase("solved");
    said += (await game.root.ariaSnapshot()).match(/"[^"]*"/g)?.join(" ") ?? "";
    expect(said).toMatch(script);
    expect(said).not.toMatch(/\b(the|and|row|column|square|empty|given)\b|[{}$]/i);
    expect(fetched).toEqual([`words/${code}/game.bin`, `words/${code}/engine.bin`]);
  });
}

test("the switch keeps the game, and the choice is offered once in a tab until another is made", async ({ page, game, context }) => {
  const offer = page.locator(".language-offer");
  await game.play(SUDOKU_LINK);
  const values = await game.makeMoves(3);
  await switchTo(page, "Français");
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
  await game.ready();
  if (await game.root.locator(".cover button").isVisible()) await game.root.locator(".cover button").click();
  await expect.poll(() => game.values()).toBe(values);
  expect(await page.evaluate(() => localStorage.getItem("pencilmark:language"))).toBe('{"version":1,"language":"fr"}');
  await expect(offer).toBeHidden();

  await page.goto("/learn");
  await expect(offer.getByRole("link")).toHaveAttribute("href", "/fr/learn");
  await page.reload();
  await expect(offer).toBeHidden();

  const [second, third] = [await context.newPage(), await context.newPage()];
  await second.goto("/learn");
  await second.locator(".language-offer button").click();
  await third.goto("/learn");
  await expect(third.locator(".language-offer")).toBeHidden();
});

test.describe("in a browser that prefers Brazilian Portuguese", () => {
  test.use({ locale: "pt-BR", viewport: { width: 320, height: 568 } });

  test("it is offered once, in Portuguese, and nothing moves", async ({ page, game }) => {
    const offer = page.locator(".language-offer");
    await game.open(SUDOKU_LINK);
    await expect(offer).toHaveAttribute("lang", "pt-BR");
    await expect(offer.getByRole("link")).toHaveText(/português/i);
    const before = await game.board.boundingBox();
    await game.reload();
    await expect(offer).toBeHidden();
    expect(await game.board.boundingBox()).toEqual(before);
    expect(new URL(page.url()).pathname).toBe("/sudoku");
  });
});

test.extend<{ server: Server }>(INSTALLED)("the offline copy holds the languages that were visited", async ({ page, game, server, faults }) => {
  const keptWords = () => page.evaluate(async () => {
    const requests = await (await caches.open((await caches.keys())[0] ?? "")).keys();
    return requests.flatMap(({ url }) => /\/(\w\w)\/404$/.exec(url)?.[1] ?? (/\d\/404$/.test(url) ? "en" : [])).sort();
  });
  await page.goto("/de/privacy");
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  expect(await keptWords()).toEqual(["de"]);
  await switchTo(page, "日本語");
  await expect.poll(keptWords, { timeout: 30_000 }).toEqual(["de", "ja"]);

  await server.stop();
  faults.allow(/Failed to load resource.+\/api\/v1\//);
  await game.open("/ja/futoshiki");
  await expect(page.locator("html")).toHaveAttribute("lang", "ja");
  await game.open(`/es${SUDOKU_LINK}`);
  expect(page.url()).toContain(`/ja${SUDOKU_LINK}`);
});
