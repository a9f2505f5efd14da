// The solver page.
import type { Locator, Page } from "@playwright/test";

import { button, visit } from "./site";
import { test as base } from "./test";

export class Solver {
  readonly squares: Locator;
  readonly verdict: Locator;
  readonly textBox: Locator;
  /** Why the last text or file was refused. */
  readonly refusal: Locator;
  readonly play: Locator;

  constructor(readonly page: Page) {
    this.squares = page.locator("[role=gridcell]");
    this.verdict = page.locator(".verdict-text");
    this.textBox = page.getByLabel("Puzzle text");
    this.refusal = page.locator(".solver [role=alert]");
    this.play = page.getByRole("link", { name: "Play", exact: true });
  }

  async open(puzzle?: string): Promise<void> {
    await visit(this.page, puzzle ? `/solver?p=${puzzle}` : "/solver");
  }

  button(name: string): Locator {
    return button(this.page, name);
  }

  /** The numbers on show, or the givens alone, with `.` for an empty square. */
  numbers(which: "value" | "given" = "value"): Promise<string> {
    return this.squares.evaluateAll(
      (all, key) => all.map((it) => it.dataset[key] ?? ".").join(""),
      which,
    );
  }

  /** The squares that the verdict marks in this way. */
  marked(mark: "conflict" | "fault" | "region"): Promise<number[]> {
    return this.squares.evaluateAll(
      (all, name) => all.flatMap((it, index) => (it.classList.contains(name) ? [index] : [])),
      mark,
    );
  }

  /** The puzzle's text, from the address. A link has zeros for a Sudoku's dots, and no last comma. */
  puzzle(): string | null {
    const linked = new URL(this.page.url()).searchParams.get("p");
    return linked?.includes(":") ? `${linked},` : (linked?.replaceAll("0", ".") ?? null);
  }

  async read(text: string): Promise<void> {
    await this.textBox.fill(text);
    await this.button("Read the text").click();
  }

  async openFile(content: Buffer | string): Promise<void> {
    const file = { name: "puzzle.txt", mimeType: "text/plain", buffer: Buffer.from(content) };
    await this.page.getByLabel("Open a file").setInputFiles(file);
  }
}

export const test = base.extend<{ solver: Solver }>({
  solver: async ({ page }, use) => {
    await use(new Solver(page));
  },
});
