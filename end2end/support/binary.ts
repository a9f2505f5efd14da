// Puzzles and solutions from the command line of the binary under test.
import { execFileSync } from "node:child_process";

import { BINARY } from "./server";

/** Takes the options of `pencilmark generate`, such as "sudoku --level hard --seed 1". */
export function generate(options: string): string {
  return execFileSync(BINARY, ["generate", ...options.split(" ")], { encoding: "utf8" }).trim();
}

/** The solution's digits, row by row. */
export function solutionOf(puzzle: string): string {
  const answer = execFileSync(BINARY, ["solve", "--json"], { input: puzzle, encoding: "utf8" });
  return (JSON.parse(answer) as { solution: string }).solution;
}

export interface Explanation {
  level: string;
  steps: { technique: string; place: [square: number, digit: number][] }[];
}

export function explain(puzzle: string): Explanation {
  const answer = execFileSync(BINARY, ["explain", "--json"], { input: puzzle, encoding: "utf8" });
  return JSON.parse(answer) as Explanation;
}
