import type { Page } from "@playwright/test";

import { SUDOKU_LINK } from "../support/samples";
import { visit } from "../support/site";
import { expect, test } from "../support/test";

const door = (page: Page, name: string) => page.getByRole("main").getByRole("link", { name });

const savedGames = (page: Page) => page.locator(".your-games").getByRole("listitem");

test.use({ timezoneId: "UTC" });

test.beforeEach(({ page }) => page.clock.install({ time: "2026-01-05T12:00Z" }));

test("a newcomer sees a picture of each game, a way to play it, and today's dailies", async ({
  page,
  game,
}) => {
  await visit(page, "/");
  await expect(page.locator(".picture .board").filter({ visible: true })).toHaveCount(12);
  await expect(page.getByText("5 January 2026 · A daily starts a streak")).toBeVisible();
  await expect(page.locator(".game-card .daily-tile:not(.archive) b")).toHaveText(["Easy", "Medium", "Hard", "Easy", "Medium", "Hard"]);
  await expect(door(page, "Daily Futoshiki Easy")).toContainText("5×5");
  await expect(door(page, "Next lesson")).toHaveText([/How to play/, /How to play/]);
  await expect(door(page, "Continue")).toHaveCount(0);
  await door(page, "Play Futoshiki").click();
  await expect(game.root).toHaveAttribute("data-game", "futoshiki");
});

test("a harder fourth daily takes the place of the archive's link", async ({ page }) => {
  await page.clock.setSystemTime("2026-01-11T12:00Z");
  await visit(page, "/");
  await expect(page.locator(".game-card .daily-tile:last-child b")).toHaveText(["Master", "Expert"]);
  await expect(door(page, "Past days")).toHaveCount(0);
  await page.clock.fastForward("48:00:00");
  await door(page, "Past days").first().click();
  await expect(page.locator(".calendar")).toBeInViewport();
});

test("a game under way is offered with its level and time", async ({ page, game }) => {
  await game.play("/sudoku?level=hard");
  const puzzle = await game.puzzle();
  await page.clock.fastForward("07:00");
  await visit(page, "/");
  await expect(door(page, "Continue Sudoku")).toContainText(/Hard · 7:\d\d/);
  await door(page, "Continue Sudoku").click();
  await game.expectPhase("paused");
  expect(await game.puzzle()).toBe(puzzle);
});

test("each daily shows how it stands, and at midnight the unfinished one is still offered", async ({
  page,
  game,
}) => {
  await game.play("/sudoku/daily");
  await game.makeMoves(1);
  await game.open("/futoshiki/daily");
  await game.finish();
  await visit(page, "/");
  await expect(door(page, "Daily Sudoku Easy")).toContainText("Begun");
  await expect(door(page, "Daily Futoshiki Easy")).toContainText("Solved in");

  await page.clock.fastForward("12:00:00");
  await expect(page.getByRole("img", { name: /a daily was solved on Monday$/ })).toBeVisible();
  await expect(page.getByText("6 January 2026 · 1-day streak")).toBeVisible();
  await expect(door(page, "Daily Futoshiki Easy")).not.toContainText("Solved");
  await expect(savedGames(page).getByRole("link")).toHaveAttribute("href", /^\/sudoku\/daily\?date=2026-01-05#/);
});

test("a damaged save is not set aside without a word", async ({ page }) => {
  await visit(page, "/privacy");
  await page.evaluate(() => localStorage.setItem("pencilmark:game:sudoku", "{"));
  await visit(page, "/");
  await expect(page.getByRole("alert").filter({ hasText: "set aside" })).toBeVisible();
});

test("the player's games are listed, and one that is removed can be brought back", async ({ page, game }) => {
  await game.open("/futoshiki");
  await game.play("/sudoku?level=hard");
  const values = await game.makeMoves(3);
  // Games that begin within one second are listed in either order.
  await page.clock.fastForward("00:01");
  await game.deal();
  await game.uncover();
  await game.makeMoves(1);
  await game.open(`${SUDOKU_LINK}&lesson=scanning`);
  await game.expectPhase("playing");
  await game.makeMoves(1);

  await visit(page, "/");
  await expect(savedGames(page)).toHaveText([/Hard.*1 of \d+ squares/, /Hard.*3 of \d+ squares/]);
  await savedGames(page).last().getByRole("button", { name: "Remove" }).click();
  await savedGames(page).getByRole("button", { name: "Remove" }).click();
  await expect(savedGames(page)).toHaveCount(0);
  await expect(door(page, "Continue Sudoku")).toHaveCount(0);
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(door(page, "Continue Sudoku")).toBeVisible();
  await page.getByRole("button", { name: "Undo" }).click();
  await savedGames(page).filter({ hasText: "3 of" }).getByRole("link").click();
  await game.ready();
  await game.uncover();
  expect(await game.values()).toBe(values);
});

test("after a win the main button is today's daily at that level, beside a new puzzle", async ({ page, game }) => {
  await game.open("/sudoku?level=hard");
  await game.finish();
  await visit(page, "/");
  await expect(page.locator(".door.main").first()).toHaveAttribute("href", "/sudoku/daily?level=hard");
  await door(page, "Play Sudoku").click();
  await game.ready();
  await game.expectPhase("ready");
});

test("Your games shows ten, and then More", async ({ page, game }) => {
  await game.open("/mini-sudoku");
  for (let games = 0; games < 12; games++) {
    await game.deal();
    await game.uncover();
    await game.press("e", "Shift+Digit1");
  }
  await visit(page, "/");
  await expect(savedGames(page)).toHaveCount(10);
  await page.getByRole("button", { name: "More" }).click();
  await expect(savedGames(page)).toHaveCount(12);
  await expect(page.getByRole("button", { name: "More" })).toBeHidden();
});

test("a clock that is hidden in the game is hidden here too", async ({ page, game }) => {
  await game.play("/sudoku");
  await game.makeMoves(1);
  await game.set("Hide the clock", true);
  await visit(page, "/");
  await expect(savedGames(page)).toHaveCount(1);
  await expect(page.getByRole("main")).not.toContainText(/\d:\d\d/);
});

test("the main button continues a game of another kind of Sudoku", async ({ game, page }) => {
  await game.play("/killer-sudoku");
  const values = await game.makeMoves(2);
  await visit(page, "/");
  await page.getByRole("link", { name: /^Continue Killer Sudoku/ }).first().click();
  await game.ready();
  await game.uncover();
  expect(await game.values()).toBe(values);
});
