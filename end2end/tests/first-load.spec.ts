// A game page before its wasm has arrived, and with no scripts at all.
import { holdBack, middleOf, styleOf } from "../support/device";
import { givensOf } from "../support/game";
import { FUTOSHIKI, FUTOSHIKI_LINK, SUDOKU, SUDOKU_LINK } from "../support/samples";
import { expect, test } from "../support/test";

const WASM = "**/*.wasm";

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });

  for (const name of ["sudoku", "futoshiki"]) {
    test(`the ${name} grid and prose are on show`, async ({ game, page }) => {
      await page.goto(`/${name}`);
      const givens = givensOf(await game.puzzle());
      const shown = await game.squares.allInnerTexts();
      expect(shown.map((text) => text.trim() || ".").join("")).toBe(givens);
      await expect(game.board).toBeVisible();
      await expect(game.button("Start")).toBeHidden();
      await expect(page.getByRole("heading", { name: "Will I ever have to guess?" })).toBeVisible();
    });
  }
});

test("a tap on Start takes effect when the wasm arrives", async ({ game, page }) => {
  const release = await holdBack(page, WASM);
  await page.goto("/sudoku", { waitUntil: "commit" });
  await game.button("Start").click();
  await game.button("Start").click();
  expect(await game.board.innerText()).not.toMatch(/\d/);
  const puzzle = await game.puzzle();
  release();
  await game.expectPhase("playing");
  expect(await game.values()).toBe(puzzle);
});

test("taps on squares and the pad take effect when the wasm arrives", async ({ game, page }) => {
  const release = await holdBack(page, WASM);
  await page.goto(FUTOSHIKI_LINK, { waitUntil: "commit" });
  await game.square(0).click();
  const key = await middleOf(game.button("1"));
  await page.mouse.click(key.x, key.y);
  await game.square(6).click();
  await expect(game.root).not.toHaveAttribute("data-ready");
  release();
  await expect(game.square(6)).toHaveAttribute("aria-selected", "true");
  await expect(game.square(0)).toHaveAttribute("data-value", "1");
});

for (const [name, link, puzzle] of [["sudoku", SUDOKU_LINK, SUDOKU], ["futoshiki", FUTOSHIKI_LINK, FUTOSHIKI]] as const) {
  test(`no other ${name} shows before a saved one`, async ({ game, page }) => {
    await game.play(link);
    await game.type(5, "1");
    const release = await holdBack(page, WASM);
    await page.goto(`/${name}`, { waitUntil: "commit" });
    await expect(page.getByRole("contentinfo")).toBeVisible();
    const seen = await game.root.evaluateHandle((root) => {
      const states = new Set<string>();
      const look = () => {
        const isShown = root.querySelector("[role=grid]")?.checkVisibility({ visibilityProperty: true });
        if (isShown) states.add(`${root.dataset.puzzle ?? ""} ${root.dataset.phase ?? ""}`);
        requestAnimationFrame(look);
      };
      look();
      return states;
    });
    release();
    await game.ready();
    await expect.poll(() => seen.evaluate((states) => [...states])).toEqual([`${puzzle} paused`]);
  });
}

for (const [system, chosen] of [["light", "dark"], ["dark", "light"]] as const) {
  test(`a chosen ${chosen} theme is there before any script has loaded`, async ({ game, page }) => {
    const paper = () => styleOf(game.root, "background-color");
    await page.emulateMedia({ colorScheme: system });
    await game.open("/futoshiki");
    const systemPaper = await paper();
    await game.use("Theme");
    const chosenPaper = await paper();
    expect(chosenPaper).not.toBe(systemPaper);

    await holdBack(page, "**/*.js");
    await page.goto("/sudoku", { waitUntil: "commit" });
    await expect(game.button("Start")).toBeVisible();
    expect(await paper()).toBe(chosenPaper);
  });
}

test("Hard and then Start, before the wasm arrives, starts a Hard", async ({ game, page }) => {
  const release = await holdBack(page, WASM);
  await page.goto("/sudoku", { waitUntil: "commit" });
  await game.button("Hard").click();
  await game.button("Start").click();
  release();
  await game.expectPhase("playing");
  await expect(game.button("Hard")).toHaveAttribute("aria-pressed", "true");
});

test("a square that was reached by Tab before the wasm takes a number", async ({ game, page }) => {
  const release = await holdBack(page, WASM);
  await page.goto(FUTOSHIKI_LINK, { waitUntil: "commit" });
  // A script can focus before the styles have come, which would scroll the page. A player cannot.
  await expect(game.square(0)).toHaveCSS("position", "relative");
  await game.square(0).focus();
  release();
  await game.ready();
  await game.press("1");
  await expect(game.square(0)).toHaveAttribute("data-value", "1");
});
