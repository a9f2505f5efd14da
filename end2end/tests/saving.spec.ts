// Saves, and storage that is damaged, blocked or full.
import type { Page } from "@playwright/test";

import { countCalls, stopTime, stored } from "../support/device";
import { Game } from "../support/game";
import { FUTOSHIKI, FUTOSHIKI_LINK, SUDOKU, SUDOKU_LINK } from "../support/samples";
import { askForHint, visit } from "../support/site";
import { expect, test } from "../support/test";

const notSaving = (page: Page) => page.getByRole("alert").filter({ hasText: "may be lost" });

/** Edits the save of the game on the board, from a page with no game on it. */
async function overwrite(page: Page, change: (text: string) => string) {
  const key = `pencilmark:attempt:${new URL(page.url()).hash.replace("#game=", "")}`;
  await page.goto("/privacy");
  const text = change((await stored(page))[key] ?? "");
  await page.evaluate((item) => localStorage.setItem(item.key, item.text), { key, text });
  return { key, text };
}

test("a game comes back whole, covered and waiting for Resume", async ({ game, page }) => {
  await stopTime(page);
  await game.play(SUDOKU_LINK);
  await game.type(5, "7");
  await game.type(7, "Shift+Digit1", "Shift+Digit9");
  await game.type(8, "9", "u");
  const [values, notes] = [await game.values(), await game.notes()];
  await page.clock.fastForward("01:01");
  await page.clock.fastForward("00:02");

  await game.open("/sudoku");
  await game.expectPhase("paused");
  expect(await game.puzzle()).toBe(SUDOKU);
  expect(await game.matching("[data-value]")).toEqual([]);
  await page.clock.fastForward("05:00");
  await game.button("Resume").click();
  expect([await game.values(), await game.notes(), await game.selected()]).toEqual([values, notes, [8]]);
  await expect(game.readout("time")).toHaveText("1:03");
  await expect(game.readout("mistakes")).toHaveText("1");

  await game.press("y");
  await expect(game.square(8)).toHaveAttribute("data-value", "9");
  await game.press("u", "u", "u", "u");
  expect(await game.values()).toBe(SUDOKU);
});

test("each game has its own save", async ({ game }) => {
  await game.play(SUDOKU_LINK);
  await game.type(5, "8");
  await game.open(FUTOSHIKI_LINK);
  await game.type(5, "1");
  for (const [address, digit] of [["/sudoku", "8"], ["/futoshiki", "1"]] as const) {
    await game.play(address);
    await expect(game.square(5)).toHaveAttribute("data-value", digit);
  }
});

test("a crash of the renderer loses no completed move", async ({ game, page, context }) => {
  await game.play(SUDOKU_LINK);
  await game.enter((await game.movesLeft()).slice(0, 35));
  const values = await game.values();
  const crashed = page.waitForEvent("crash");
  // The crash leaves this command unanswered.
  (await context.newCDPSession(page)).send("Page.crash").catch(() => undefined);
  await crashed;

  const reopened = new Game(await context.newPage());
  await reopened.play("/sudoku");
  expect(await reopened.values()).toBe(values);
  await expect(reopened.button("Undo")).toBeEnabled();
});

const damage: Record<string, (save: string) => string> = {
  "cut short": (save) => save.slice(0, 100),
  "at odds with its puzzle": (save) => save.replace(SUDOKU, SUDOKU.replace("4", ".").replace("2", "4")),
};
for (const [how, spoil] of Object.entries(damage)) {
  test(`a save that is ${how} is set aside, and takes nothing with it`, async ({ game, page }) => {
    await game.open("/sudoku");
    await game.finish();
    const best = await game.readout("best").innerText();
    await game.open(FUTOSHIKI_LINK);
    await game.type(0, "1");
    await game.play(SUDOKU_LINK);
    const { text: damaged } = await overwrite(page, spoil);

    await game.open("/sudoku");
    await expect(page.getByRole("alert")).toContainText("set aside");
    await expect(game.readout("best")).toHaveText(best);
    await game.uncover();
    const puzzle = await game.puzzle();
    await game.reload();
    expect(await game.puzzle()).toBe(puzzle);
    await expect(page.getByRole("alert")).toHaveCount(0);
    expect(Object.values(await stored(page))).toContain(damaged);
    await game.play("/futoshiki");
    await expect(game.square(0)).toHaveAttribute("data-value", "1");
  });
}

test("a save from a newer version is left untouched by a whole game", async ({ game, page }) => {
  await game.play(SUDOKU_LINK);
  const newer = await overwrite(page, (save) => save.replace(/"version":\d+/, '"version":99'));
  await game.open("/sudoku");
  await expect(page.getByRole("alert")).toContainText("newer version");
  await game.finish();
  await game.deal();
  expect((await stored(page))[newer.key]).toBe(newer.text);
});

test("with storage blocked, play goes on under a notice that stays", async ({ game, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  });
  await game.open("/futoshiki");
  await expect(notSaving(page)).toBeVisible();
  await game.finish();
  await game.deal();
  await game.press("Escape");
  await expect(game.readout("stars")).toHaveText("4 / 8");
  await expect(notSaving(page)).toBeInViewport();
  await expect(notSaving(page).getByRole("button")).toHaveCount(0);

  await visit(page, "/stats");
  await page.getByRole("button", { name: "Export a backup" }).click();
  await expect(page.getByText("there is nothing to back up")).toBeVisible();
});

test("storage that fills gives the notice, and saving resumes when it is freed", async ({ game, page }) => {
  await game.open(FUTOSHIKI_LINK);
  await game.type(0, "1");
  await page.evaluate(() => {
    let filler = "";
    for (let length = 2 ** 23; length >= 1; length /= 2) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(length));
        filler += "x".repeat(length);
      } catch {
        // That much does not fit, but half as much may.
      }
    }
  });
  await game.type(1, "4");
  await game.type(2, "3");
  await expect(notSaving(page)).toBeVisible();

  await page.evaluate(() => localStorage.removeItem("filler"));
  await game.type(4, "3");
  await expect(notSaving(page)).toBeHidden();
  await game.play("/futoshiki");
  expect(await game.puzzle()).toBe(FUTOSHIKI);
  expect(await game.values()).toMatch(/^14323\./);
  await expect(game.readout("stars")).toHaveText("1 / 8");
});

test("persistent storage is asked for by a button, and not by a win", async ({ game, page }) => {
  const requests = await countCalls(page, "StorageManager", "persist");
  await game.open(FUTOSHIKI_LINK);
  await game.finish();
  expect(await requests()).toBe(0);
  await visit(page, "/stats");
  await page.getByRole("button", { name: "Ask the browser to keep my data" }).click();
  await expect(page.getByText(/The browser has (not )?agreed/)).toBeVisible();
  expect(await requests()).toBe(1);
});

for (const address of ["/sudoku?level=hard", "/futoshiki?size=5"]) {
  test(`a game begun at ${address} outlives a reload, and a visit to a hint's lesson`, async ({ game, page }) => {
    await game.play(address);
    const values = await game.makeMoves(1);
    await game.reload();
    await game.uncover();
    expect(await game.values()).toBe(values);

    await askForHint(game);
    await game.press("h");
    await game.messages.getByRole("link").click();
    await page.waitForURL(/learn/);
    await page.goBack();
    await game.ready();
    await game.uncover();
    expect(await game.values()).toBe(values);
    await expect(game.root).toContainText("Assisted");
  });
}
