// Puzzles whose verdicts are known.

/** One solution, and an empty square in row 1, column 2, where it has a 4. */
export const SUDOKU =
  "2.......7.53........7.1...4....9...18.4.7...5..6....3..6.12..4.4..86....1..3.5.9.";

/** One solution, and no variation of an original. */
export const FUTOSHIKI = "4:0R,0D,0,0L,2,0,0,0,0U,0,0,0,0,0,0L,4,";

/** Grids of a kind that can keep a solver busy for ever. */
export const AWKWARD_GRIDS = [
  { name: "an empty grid", grid: ".".repeat(81), verdict: "Several solutions" },
  { name: "two 1s in a row", grid: "11".padEnd(81, "."), verdict: "No solution" },
  {
    name: "a sparse grid",
    grid: "001000000200000000003000000400000005005000600600000040007103000800000000009020000",
    verdict: "Several solutions",
  },
];
