// A lesson, worked by what its board shows. Exercises are random, so this finds its own answers.
import { expect, type Locator, type Page } from "@playwright/test";

import { button, visit } from "./site";

const range = (count: number) => Array.from({ length: count }, (_, index) => index);

export interface Pattern {
  squares: number[];
  digit: string;
  /** A square that loses the number. */
  target: number;
}

export class Lesson {
  readonly board: Locator;
  readonly squares: Locator;
  readonly messages: Locator;
  /** What a screen reader was last told. */
  readonly speech: Locator;

  constructor(readonly page: Page) {
    this.board = page.getByRole("grid");
    this.squares = page.locator("[role=gridcell]");
    this.messages = page.getByRole("region", { name: "Messages" });
    this.speech = page.getByRole("status");
  }

  open(slug: string): Promise<void> {
    return visit(this.page, `/learn/${slug}`);
  }

  button(name: string): Locator {
    return button(this.page, name);
  }

  async expectHeading(heading: string | RegExp): Promise<void> {
    await expect(this.messages.getByRole("heading")).toHaveText(heading);
  }

  async expectDone(count: number): Promise<void> {
    await expect(this.messages.getByRole("img")).toHaveAccessibleName(`${count} of 3 exercises done`);
  }

  /** Presses a button that brings an exercise, and waits until its board has focus. */
  async practise(name = "Practise"): Promise<void> {
    await this.button(name).click();
    await this.expectHeading(/^(Find it|Your turn)/);
    await expect(this.board).toBeFocused();
  }

  async enter(square: number, digit: string): Promise<void> {
    await this.squares.nth(square).click();
    await this.button(digit).click();
  }

  /** Each square's number or notes, and the squares of each row, column and box. */
  private async read(part: "value" | "notes") {
    const marks = await this.squares.evaluateAll((all, it) => all.map((square) => square.dataset[it] ?? ""), part);
    const size = Math.sqrt(marks.length);
    const isSudoku = (await this.board.getAttribute("aria-label"))?.startsWith("Sudoku");
    const houses = (at: (house: number, place: number) => number) =>
      range(size).map((house) => range(size).map((place) => at(house, place)));
    const corner = (index: number) => Math.floor(index / 3) * 9 + (index % 3);
    return {
      marks,
      digits: range(size).map((index) => String(index + 1)),
      rows: houses((row, place) => row * size + place),
      columns: houses((column, place) => place * size + column),
      boxes: isSudoku ? houses((box, place) => corner(box) * 3 + corner(place)) : [],
    };
  }

  /** A house's only empty square, the number that it lacks, and one that it has. */
  async lastSquare() {
    const { marks, digits, rows, columns, boxes } = await this.read("value");
    for (const house of [...rows, ...columns, ...boxes]) {
      const [square, another] = house.filter((it) => !marks[it]);
      const has = (digit: string) => house.some((it) => marks[it] === digit);
      if (square !== undefined && another === undefined) {
        return { square, digit: digits.find((it) => !has(it)) ?? "", wrong: digits.find(has) ?? "" };
      }
    }
    throw new Error(`no house has one empty square in ${marks.join()}`);
  }

  async fillLastSquare(): Promise<void> {
    const { square, digit } = await this.lastSquare();
    await this.enter(square, digit);
    await this.expectHeading(/^Right/);
  }

  /** A cage's only empty square and the number that it lacks, by the squares' spoken names. */
  async lastSquareOfACage() {
    const { marks } = await this.read("value");
    const names = await this.squares.evaluateAll((all) => all.map((square) => square.ariaLabel ?? ""));
    const strides = Object.entries({ above: -9, right: 1, below: 9, left: -1 });
    for (const square of range(marks.length).filter((it) => !marks[it])) {
      const cage = new Set([square]);
      for (const member of cage) {
        for (const [side, stride] of strides) if (names[member]?.includes(side)) cage.add(member + stride);
      }
      const placed = [...cage].map((it) => Number(marks[it])).filter(Boolean);
      const sum = Number(/cage of (\d+)/.exec(names[square] ?? "")?.[1]);
      if (placed.length === cage.size - 1) return { square, digit: placed.reduce((left, it) => left - it, sum) };
    }
    throw new Error(`no cage has one empty square in ${marks.join()}`);
  }

  async xWing(): Promise<Pattern> {
    const { marks, digits, rows, columns } = await this.read("notes");
    for (const digit of digits) {
      const places = (line: number[]) => line.filter((it) => marks[it]?.includes(digit));
      for (const [lines, crossers] of [[rows, columns], [columns, rows]] as const) {
        const pairs = lines.map(places).filter((it) => it.length === 2);
        for (const squares of pairs.flatMap((one, at) => pairs.slice(at + 1).map((other) => [...one, ...other]))) {
          const crossing = crossers.filter((line) => line.some((it) => squares.includes(it)));
          const target = crossing.flatMap(places).find((it) => !squares.includes(it));
          if (crossing.length === 2 && target !== undefined) return { squares, digit, target };
        }
      }
    }
    throw new Error(`there is no X-wing in ${marks.join()}`);
  }

  /** Moves to a square by Home and the arrow keys. Focus must be on the board. */
  async walkTo(square: number): Promise<void> {
    const { keyboard } = this.page;
    const size = Math.sqrt(await this.squares.count());
    await keyboard.press("Home");
    const from = Number(await this.page.locator(":focus").getAttribute("data-square"));
    const down = (Math.floor(square / size) - from / size + size) % size;
    for (let step = 0; step < down; step++) await keyboard.press("ArrowDown");
    for (let step = 0; step < square % size; step++) await keyboard.press("ArrowRight");
    await expect(this.squares.nth(square)).toBeFocused();
  }
}
