### Why a puzzle has no "Open in SudokuPad" button. Each is a cause, which gets its capital and its stop by itself.

no-signs = links to f-puzzles and SudokuPad have no rule for greater-than signs
no-calculations = links to f-puzzles and SudokuPad have no rule for a Calcudoku’s cages
no-such-rule = links to f-puzzles and SudokuPad cannot state one of this puzzle’s rules
