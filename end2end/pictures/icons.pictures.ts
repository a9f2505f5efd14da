// Renders public/icon.svg at each size that browsers ask for, and the preview for shared links.
import { readFileSync } from "node:fs";
import path from "node:path";

import { type Page, test } from "@playwright/test";

import { generate, solutionOf } from "../support/binary";
import { ROOT } from "../support/server";
import { asIco, save, shrink } from "./png";

const PAPER = "#f1eee6";
const ICON = readFileSync(path.join(ROOT, "public/icon.svg"), "utf8");

async function render(page: Page, width: number, height: number, html: string): Promise<Buffer> {
  await page.setViewportSize({ width, height });
  await page.setContent(`<style>body { margin: 0 } svg { display: block }</style>${html}`);
  return shrink(await page.screenshot({ omitBackground: true }));
}

/** For systems that cut an icon to a shape of their own. */
const onPaper = (margin: string) =>
  `<div style="background: ${PAPER}; padding: ${margin}">${ICON}</div>`;

test("the icons", async ({ page }) => {
  const square = (size: number, html: string) => render(page, size, size, html);
  save("public/favicon.ico", asIco(await square(32, ICON), 32));
  save("public/icon-192.png", await square(192, ICON));
  save("public/icon-512.png", await square(512, ICON));
  save("public/apple-touch-icon.png", await square(180, onPaper("12%")));
  // Only a centred circle, 80% across, is sure to show.
  save("public/icon-maskable.png", await square(512, onPaper("18.75%")));
});

test("the preview for shared links", async ({ page }) => {
  const puzzle = generate("sudoku --level medium --seed 7");
  const solution = solutionOf(puzzle);
  const selected = puzzle.indexOf(".", 39);
  const squares = Array.from(puzzle, (given, index) => {
    if (given !== ".") return `<b>${given}</b>`;
    const entry = index < 18 || index === selected ? solution.charAt(index) : "";
    return `<span ${index === selected ? "id=selected" : ""}>${entry}</span>`;
  });
  const card = readFileSync(path.join(import.meta.dirname, "preview.html"), "utf8")
    .replace("<!-- icon -->", ICON)
    .replace("<!-- squares -->", squares.join(""));
  save("public/og.png", await render(page, 1200, 630, card));
});
