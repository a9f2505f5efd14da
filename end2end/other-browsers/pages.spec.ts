// The pages beside the games.
import { PRINTED_SUDOKU } from "../support/samples";
import { expect, test } from "./test";

test("the other pages come alive", async ({ visitor }) => {
  for (const [path, words] of [
    ["/", "streak"],
    [`/solver?p=${PRINTED_SUDOKU}`, "One solution"],
  ] as const) {
    await visitor.open(path, "main");
    await expect.poll(async () => (await visitor.texts("main")).join()).toContain(words);
  }
  await visitor.open("/futoshiki/daily", ".calendar [aria-current]");
  await visitor.open("/learn/xy-chain", ".links");
  await visitor.open("/stats");
});

test("the current page and language are underlined in the site's bar", async ({ visitor }) => {
  await visitor.open("/learn", "main");
  const underlined = await visitor.browser.run(() =>
    [...document.querySelectorAll("nav[aria-label=Site] a")]
      .filter((it) => getComputedStyle(it).textDecorationLine === "underline")
      .map((it) => it.textContent),
  );
  expect(underlined).toEqual(["Learn", "English"]);
});
