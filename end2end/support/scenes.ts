// Every kind of page and every state worth looking at, for the checks that apply to them all.
import { expect } from "@playwright/test";

import { MIX_LINK, PRINTED_FUTOSHIKI, PRINTED_SUDOKU } from "./samples";
import type { Game } from "./game";
import { Lesson } from "./lesson";
import { askForHint, button, PHONE, visit } from "./site";

/** A scene yields its name at each state that it reaches, and goes on from there. */
export type Scene = (game: Game) => AsyncGenerator<string>;

async function* panels(game: Game, openers: string[]): AsyncGenerator<string> {
  for (const opener of openers) {
    await (opener === "Level" ? game.root.getByRole("button", { name: /^(Size|Level): / }).click() : game.use(opener));
    await game.dialog.waitFor();
    yield `the panel of ${opener}`;
    await game.press("Escape");
  }
}

export const SCENES: Record<string, Scene> = {
  async *"the pages of text"({ page }) {
    for (const path of [
      "/learn",
      "/learn/alternating-chain",
      "/learn/split-cage",
      "/privacy",
      "/nowhere",
      "/sudoku?p=123",
    ]) {
      await visit(page, path);
      yield path;
    }
    await page.setViewportSize(PHONE);
    await page.getByText("Menu", { exact: true }).click();
    await page.getByRole("navigation", { name: "Menu" }).getByText("Other grids").click();
    yield "the menu";
  },

  async *"a guided game and an exercise"({ page }) {
    const lesson = new Lesson(page);
    await lesson.open("how-to-play-futoshiki");
    await lesson.button("2").click();
    await lesson.expectHeading("Not quite");
    yield "a slip in the guided game";
    await lesson.open("naked-pair");
    await lesson.practise();
    await lesson.button("Hint").click();
    await lesson.button("5").click();
    yield "a hint, with a number lit";
    await lesson.open("last-square");
    await lesson.practise();
    await lesson.fillLastSquare();
    yield "a solved exercise";
    await visit(page, "/learn");
    yield "a course that is begun";
  },

  async *"a Sudoku"(game) {
    await game.open(`/sudoku?p=${PRINTED_SUDOKU}`);
    yield "covered";
    await game.uncover();
    await game.fillNotes();
    await game.type(1, "5", "n");
    yield "with notes and a conflict";
    await game.press("u");
    await askForHint(game);
    await game.press("h", "h");
    yield "with a hint";
    yield* panels(game, ["Why?", "Menu", "Settings", "Share", "Restart"]);
    await game.press("Escape");
    await game.set("Extra marks", true);
    await game.type(2, "m", "1", "8", "v", "2", "7");
    yield "with extra marks";
    yield* panels(game, ["Filter"]);
    await game.press("?");
    yield "the list of keys";
  },

  async *"a Futoshiki"(game) {
    await game.open("/futoshiki?size=9&level=hard");
    await game.fillNotes();
    yield "9×9 with notes";
    yield* panels(game, ["New puzzle", "Level", "List the stars"]);
    await game.open(`/futoshiki?p=${PRINTED_FUTOSHIKI}`);
    await game.page.setViewportSize(PHONE);
    await game.type(0, "3", "h");
    await game.button("Rewind to before my first mistake").waitFor();
    yield "in the focus view, with a wrong entry pointed out";
  },

  async *"the other kinds of Sudoku"(game) {
    await game.play("/killer-sudoku");
    await game.fillNotes();
    await game.square(40).click();
    yield "a killer with notes, and a cage's combinations";
    yield* panels(game, ["Level"]);
    for (const path of ["/jigsaw-sudoku", "/greater-than-sudoku"]) {
      await game.play(path);
      yield path;
    }
  },

  async *"a mix of rules, and a Calcudoku"(game) {
    await game.open(MIX_LINK);
    yield "a mix, with its rules on the cover";
    yield* panels(game, ["Rules"]);
    await game.play("/calcudoku?size=9");
    await game.square(40).click();
    await game.root.locator(".way").first().waitFor();
    yield "a Calcudoku, with a cage's ways";
  },

  async *"a daily, and the records that it leaves"(game) {
    const { page } = game;
    await game.play(`/sudoku/daily?date=2026-01-01`);
    await game.enter((await game.movesLeft()).slice(0, 2));
    yield "from the archive";
    await game.open("/futoshiki/daily");
    await game.finish();
    await game.root.getByText("This puzzle needed").waitFor();
    yield "solved";
    yield* panels(game, ["Share result"]);
    for (const path of ["/", "/stats"]) {
      await visit(page, path);
      yield path;
    }
  },

  async *"the solver and a worksheet"({ page }) {
    await visit(page, `/solver?p=${PRINTED_SUDOKU}`);
    await page.getByText("One solution", { exact: true }).waitFor();
    yield "a verdict";
    await visit(page, `/solver?p=${PRINTED_FUTOSHIKI}`);
    await button(page, "Read the text").click();
    await page.getByText("There is nothing to read.").waitFor();
    await button(page, "Step through").click();
    yield "a step, and a refused text";
    await visit(page, "/solver?draft=1.killer.9.19_0_1-0_2_3_12");
    await page.getByText("Still to do").waitFor();
    yield "a half-drawn killer";
    await visit(page, "/print?count=1&also=killer-sudoku:6:easy:1&title=Class+4B");
    await button(page, "Make worksheet").click();
    await expect(button(page, "Print")).toBeEnabled();
    yield "a worksheet";
    await visit(page, "/print?booklet=1&games=mini-sudoku,greater-than-sudoku:6&pages=1&per=2&to=easy");
    await button(page, "Make booklet").click();
    await expect(button(page, "Print")).toBeEnabled();
    yield "a booklet";
  },
};
