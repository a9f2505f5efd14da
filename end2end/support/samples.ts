// Puzzles whose squares and verdicts the specs name.

/**
 * ```
 * 4 2 3 | 6 5 . | 7 . .     4 2 3 | 6 5 8 | 7 1 9
 * . . 8 | . 4 . | . . 6     5 7 8 | 9 4 1 | 3 2 6
 * 9 6 1 | . . 2 | 5 4 8     9 6 1 | 3 7 2 | 5 4 8
 * ```
 * In square 5, a 1 or a 9 is wrong but clashes with nothing, and a 7 clashes with square 6 alone.
 */
export const SUDOKU =
  "42365.7....8.4...6961..2548...82...1...4..295214.3..6.1...956...3......2.5..83974";

/**
 * The bank's first original.
 * ```
 * .   .   .   2     1 4 3 2
 *             ∧
 * .   . < .   .     3 1 2 4
 * ∨
 * .   . < .   .     2 3 4 1
 *
 * 4   .   . < .     4 2 1 3
 * ```
 */
export const FUTOSHIKI = "4:0,0,0,2,0D,0,0L,0U,0,0,0L,0,4,0,0,0L,";

/** {@link FUTOSHIKI}, mirrored from left to right. */
export const FUTOSHIKI_MIRRORED = "4:2,0,0,0,0U,0R,0,0D,0,0R,0,0,0R,0,0,4,";

/**
 * An anti-knight 9×9 with every sort of mark. A thermometer runs from square 15 to 7, 8 and 16, and
 * a black dot joins squares 10 and 19.
 */
export const MIX =
  "v1-9-b-kn-a1112132333v2_796869v1-p55546575-g97868576v5-k493929v13_9181-t27181928-w5251v1_9383v3-o3222v2-x4344v5_6463v10-s9888-e14-u38-l13243546576879v49_41322314v21_938271v22_798897v15-z1_9n9c7g8_2f3a5b1e1_9_8a3k4_5g7a9c4b";

export const MIX_LINK = `/sudoku?p=${MIX}`;
export const SUDOKU_LINK = `/sudoku?p=${SUDOKU}`;
export const FUTOSHIKI_LINK = `/futoshiki?p=${FUTOSHIKI}`;

/** Addresses that cannot be opened, each with the cause that its message must name. */
export const BAD_LINKS = [
  ["/sudoku?p=123", "81 squares, but this has 3"],
  [`/sudoku?p=${".".repeat(81)}`, "more than one solution"],
  [`/sudoku?p=${SUDOKU.replace(".", "4")}`, "no solution"],
  [`/sudoku?p=${FUTOSHIKI}`, "a Futoshiki, not a Sudoku"],
  ["/sudoku?level=<b>cruel</b>", "no level called “<b>cruel</b>”"],
  ["/futoshiki?p=4:0,0,0", "16 squares, but this has 3"],
  ["/futoshiki?size=12", "no 12×12 Futoshiki"],
  ["/futoshiki?size=big", "must be a number"],
] as const;

/** As if from a newspaper. Row 1, column 2 is empty, and its solution has a 4 there. */
export const PRINTED_SUDOKU =
  "2.......7.53........7.1...4....9...18.4.7...5..6....3..6.12..4.4..86....1..3.5.9.";

/** {@link PRINTED_SUDOKU} half solved in pen, with a wrong 9 in row 1, column 2. */
export const PHOTOGRAPHED = {
  file: "newspaper.jpg",
  entries: ".9.9.6...6..7.42.99....2.6..2.4..67....6..92.79.2..4.............................",
};

/** As if from a newspaper: it is no variation of an original. */
export const PRINTED_FUTOSHIKI = "4:0R,0D,0,0L,2,0,0,0,0U,0,0,0,0,0,0L,4,";

/** Grids of a kind that can keep a solver busy for ever. */
export const AWKWARD_GRIDS = [
  { name: "an empty grid", grid: ".".repeat(81), verdict: "Enter a puzzle" },
  { name: "two 1s in a row", grid: "11".padEnd(81, "."), verdict: "No solution" },
  {
    name: "a sparse grid",
    grid: "001000000200000000003000000400000005005000600600000040007103000800000000009020000",
    verdict: "Several solutions",
  },
];
