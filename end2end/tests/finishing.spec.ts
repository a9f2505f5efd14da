// Whole games, and what a finish leaves behind.
import { boxOf, PHONE, stopTime, stored } from "../support/device";
import { FUTOSHIKI_LINK, SUDOKU_LINK } from "../support/samples";
import { expect, test } from "../support/test";

for (const name of ["sudoku", "futoshiki"]) {
  test(`a ${name} is finished with the keyboard alone`, async ({ game }) => {
    await game.open(`/${name}`);
    if (name === "sudoku") await game.button("Start").press("Enter");
    const moves = await game.movesLeft();
    const size = Math.sqrt(await game.squares.count());
    for (let square = 0; moves.length > 0; square++) {
      await game.press("ArrowRight");
      if (square > 0 && square % size === 0) await game.press("ArrowDown");
      if (moves[0]?.square === square) await game.press(moves.shift()?.digit ?? "");
    }
    await game.expectPhase("solved");
    await expect(game.messages).toContainText(/Solved in \d+:\d\d/);
  });

  test.describe(() => {
    test.use(PHONE);

    test(`a ${name} is finished by touch alone`, async ({ game, page }) => {
      await game.open(`/${name}`);
      if (name === "sudoku") await game.button("Start").tap();
      for (const { square, digit } of await game.movesLeft()) {
        await game.square(square).tap();
        await game.button(digit).tap();
      }
      await game.expectPhase("solved");
      await expect(page.getByText(/^Solved in \d+:\d\d$/)).toBeInViewport();
    });
  });
}

test("a full grid with a conflict is not a finish", async ({ game }) => {
  await game.open(FUTOSHIKI_LINK);
  await game.enter([{ square: 0, digit: "2" }, ...(await game.movesLeft()).slice(1)]);
  expect(await game.values()).not.toContain(".");
  await game.expectPhase("playing");
  await game.type(0, "1");
  await game.expectPhase("solved");
});

test("a finish stops the clock for good and locks the grid", async ({ game, page }) => {
  await stopTime(page);
  await game.play(SUDOKU_LINK);
  await page.clock.fastForward("01:05");
  await game.finish();
  const solution = await game.values();

  await game.type(5, "1", "Delete", "u", "Control+z", "Shift+Digit2", "p");
  await page.clock.fastForward("10:00");
  await game.expectPhase("solved");
  expect(await game.values()).toBe(solution);
  expect(await game.matching("[aria-readonly=true]")).toHaveLength(81);
  await expect(game.readout("time")).toHaveText("1:05");
});

for (const viewport of [PHONE.viewport, { width: 844, height: 390 }, { width: 1280, height: 720 }]) {
  test(`the result stands beside the grid at ${viewport.width} px`, async ({ game, page }) => {
    await page.setViewportSize(viewport);
    await game.open(FUTOSHIKI_LINK);
    await game.finish();
    await expect(game.board).toBeInViewport({ ratio: 1 });
    await expect(game.dialog).toBeHidden();
    const [board, result] = [await boxOf(game.board), await boxOf(game.root.locator(".strip"))];
    expect(result.x >= board.x + board.width || result.y >= board.y + board.height).toBe(true);
  });
}

test("a finish is recorded once, however often it is reloaded", async ({ game, page }) => {
  await game.open("/sudoku");
  await game.finish();
  const [solution, records] = [await game.values(), await stored(page)];
  expect(Object.keys(records)).toContain("pencilmark:times:sudoku:9:medium");
  for (let visit = 0; visit < 2; visit++) {
    await game.reload();
    await game.expectPhase("solved");
    expect(await game.values()).toBe(solution);
    expect(await stored(page)).toEqual(records);
  }
});

test("a finish links to the techniques that the puzzle needed", async ({ game, page }) => {
  await game.open("/sudoku?level=hard");
  await game.finish();
  await game.messages.getByRole("link", { name: /Naked pair|Pointing/ }).first().click();
  await expect(page).toHaveURL(/\/learn\/(naked-pair|pointing)#back=\/sudoku/);
});

for (const reducedMotion of ["no-preference", "reduce"] as const) {
  test(`the celebration obeys a motion preference of ${reducedMotion}`, async ({ game, page }) => {
    await page.emulateMedia({ reducedMotion });
    await game.open(FUTOSHIKI_LINK);
    // Held at their start, animations can be counted however slow the machine is.
    const session = await page.context().newCDPSession(page);
    await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
    await game.finish();
    const moving = await game.board.evaluate((it) => it.getAnimations({ subtree: true }).length);
    expect(moving > 0).toBe(reducedMotion === "no-preference");
  });
}

test("a game sets no cookie, and sends its moves nowhere", async ({ game, page, context, baseURL }) => {
  const requests: string[] = [];
  context.on("request", (request) => requests.push(`${request.method()} ${request.url()}`));
  await game.open("/sudoku");
  await game.turnOnCoach();
  await game.uncover();
  await game.readHint();
  await game.finish();
  await game.deal();

  const own = requests.map((request) => request.replace(`GET ${baseURL ?? ""}`, "").replace(/&$/, ""));
  const unlessFiles = own.filter((path) => !/^\/(pkg\/[\w/.-]+|[\w-]+\.\w+)$/.test(path));
  expect(unlessFiles).toEqual(["/sudoku", "/api/v1/sudoku?level=medium"]);
  expect(await context.cookies()).toEqual([]);
  expect(await page.evaluate(() => document.cookie)).toBe("");
});

test("a finish sets the time against the player's median and best", async ({ page, game }) => {
  await page.clock.install();
  for (const minutes of [9, 2, 4]) {
    await game.play("/futoshiki?size=4&level=starter");
    await game.makeMoves(1);
    await page.clock.fastForward(minutes * 60_000);
    await game.finish();
    await expect(game.messages.getByRole("term")).toHaveCount(minutes === 9 ? 0 : 3);
  }
  await expect(game.messages).toContainText("4×4 Starter");
  await expect(game.messages.getByRole("term")).toHaveText(["This game", "Your median", "Your best"]);
  await expect(game.messages.getByRole("definition")).toHaveText([/^4:/, /^4:/, /^2:/]);
});

test("a finish leads to the lessons that hints named, even across a reload", async ({ game }) => {
  await game.play("/sudoku?level=easy");
  await game.turnOnCoach();
  await game.readHint();
  const lesson = (await game.messages.getByRole("link").innerText()).replace("Lesson: ", "");
  await game.reload();
  await game.finish();
  await expect(game.root.locator(".hinted").getByRole("link")).toHaveText([lesson]);
});
