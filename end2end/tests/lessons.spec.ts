import { allPaths, askForHint } from "../support/site";
import { expect, test } from "../support/test";

test("the index lists every lesson, and each has a marked diagram with scripts off", async ({
  browser,
  request,
}) => {
  const lessons = (await allPaths(request)).filter((path) => path.startsWith("/learn/"));
  expect(lessons.length).toBeGreaterThan(20);
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto("/learn");
  const listed = await page
    .locator("main a.door")
    .evaluateAll((all) => all.map((it) => it.getAttribute("href")));
  expect(new Set(listed)).toEqual(new Set(lessons));

  for (const path of lessons) {
    await page.goto(path);
    const examples = await page.locator(".example").evaluateAll((all) =>
      all.map((example) => ({
        isDrawn: (example.querySelector(".board[role=img]")?.clientHeight ?? 0) > 200,
        isMarked: Boolean(example.querySelector(".kept, .removed, .placed, .evidence")),
        namesSquares: /(row|column)s? \d/i.test(example.querySelector("p")?.textContent ?? ""),
      })),
    );
    expect(examples.length, path).toBeGreaterThan(0);
    for (const example of examples) {
      expect(example, path).toEqual({ isDrawn: true, isMarked: true, namesSquares: true });
    }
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
