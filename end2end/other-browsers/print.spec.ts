// What comes out of the printer.
import { execFileSync } from "node:child_process";

import { givensOf } from "../support/game";
import { scan } from "../support/paper";
import { PRINTED_SUDOKU } from "../support/samples";
import { expect, test } from "./test";

const digitsIn = (text: string) => text.replace(/\D/g, "");

/** The numbers in each page's grids. */
function numbersOn(pdf: Buffer): string[] {
  const text = execFileSync("pdftotext", ["-layout", "-", "-"], { input: pdf, encoding: "utf8" });
  const pages = text.split("\f").slice(0, -1);
  return pages.map((page) => digitsIn(page.replace(/Fill the grid.*|No\. \d+/g, "")));
}

for (const [perPage, count] of [
  [4, 8],
  [1, 1],
] as const) {
  test(`a worksheet with ${perPage} to a page prints as its sheets, whole`, async ({ visitor }) => {
    await visitor.open(`/print?per=${perPage}&count=${count}&paper=a4`);
    await visitor.press("Make worksheet");
    await expect.poll(() => visitor.texts(".sheet .board")).toHaveLength(count * 2);
    const sheets = await visitor.browser.run(() =>
      Array.from(document.querySelectorAll(".sheet"), (it) => it.querySelectorAll(".number").length),
    );
    const firstSheet = await visitor.attributes(".sheet:first-child .square", "data-value");

    const pdf = await visitor.browser.print();
    await test.info().attach("worksheet.pdf", { body: pdf, contentType: "application/pdf" });
    expect(numbersOn(pdf).map((numbers) => numbers.length)).toEqual(sheets);

    // The code at the foot of the first page is the first thing that a short page would slice.
    const corner = "-png -r 150 -l 1 -x 620 -y 900 -W 620 -H 850 -".split(" ");
    const link = scan(execFileSync("pdftoppm", corner, { input: pdf }));
    await visitor.open(link ?? "a code that cannot be read");
    const [puzzle = ""] = await visitor.attributes("[data-game]", "data-puzzle");
    expect(givensOf(puzzle)).toBe(firstSheet.slice(-81).join(""));
  });
}

test("a game page prints its givens on one page", async ({ visitor }) => {
  await visitor.open(`/sudoku?p=${PRINTED_SUDOKU}`);
  expect(numbersOn(await visitor.browser.print())).toEqual([digitsIn(PRINTED_SUDOKU)]);
});
