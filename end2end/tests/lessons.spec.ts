import { allPaths, askForHint } from "../support/site";
import { expect, test } from "../support/test";

// server/tests/http/lessons.rs checks the index, and each example's marks and words.
test("each lesson's diagrams are drawn with scripts off", async ({ browser, request }) => {
  const lessons = (await allPaths(request)).filter((path) => path.startsWith("/learn/"));
  expect(lessons.length).toBeGreaterThan(20);
  const page = await browser.newPage({ javaScriptEnabled: false });
  for (const path of lessons) {
    await page.goto(path);
    const heights = await page
      .locator(".example .board[role=img]")
      .evaluateAll((all) => all.map((board) => board.clientHeight));
    expect(heights.length, path).toBeGreaterThan(0);
    expect(Math.min(...heights), path).toBeGreaterThan(200);
  }
  await page.close();
});

for (const name of ["Sudoku", "Futoshiki"]) {
  test(`each ${name} practice position has a hint that names its technique`, async ({
    page,
    request,
    game,
  }) => {
    test.slow();
    await page.goto("/learn");
    const doors = page
      .locator("section", { has: page.getByRole("heading", { name, exact: true }) })
      .getByRole("link");
    const lessons = await doors.evaluateAll((all) =>
      all.map((door) => ({
        path: door.getAttribute("href") ?? "",
        title: door.firstElementChild?.textContent ?? "",
      })),
    );
    expect(lessons.length).toBeGreaterThan(15);

    const messages = game.root.getByRole("region", { name: "Messages" });
    for (const { path, title } of lessons) {
      const html = await (await request.get(path)).text();
      const practice =
        new RegExp(`href="(/${name.toLowerCase()}\\?p=[^"]+)"`).exec(html)?.[1] ?? "";
      await game.play(practice.replace("&amp;", "&"));
      await expect(messages).toContainText(`Your next step: ${title}.`);
      await askForHint(game);
      await game.press("h");
      await expect(messages.getByRole("link", { name: `Lesson: ${title}` })).toHaveAttribute(
        "href",
        path,
      );
    }
  });
}

test("practice leaves the game under way alone, and its finish lists the technique", async ({
  page,
  game,
}) => {
  await game.play("/sudoku");
  const own = await game.puzzle();
  await page.goto("/learn/x-wing");
  await page.getByRole("link", { name: "Practise in Sudoku" }).click();
  await game.ready();
  await game.finish();
  await expect(game.root.getByRole("link", { name: "X-Wing" })).toHaveAttribute(
    "href",
    "/learn/x-wing",
  );
  await game.open("/sudoku");
  expect(await game.puzzle()).toBe(own);
});
