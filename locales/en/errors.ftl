### Why something cannot be done. Each is a cause: a clause with no capital and no full stop. It follows a
### colon, as in "That link cannot be opened: …", or is made into a sentence of its own.

## Puzzles that cannot be played

no-solution = this puzzle has no solution
several-solutions = this puzzle has more than one solution
undecided = this puzzle is undecided: its solutions could not be counted in time
no-empty-square = this puzzle has no empty square
no-puzzle = no puzzle could be made; please try again

## Addresses that ask for what there is not. Names such as easy and killer-sudoku are what an address
## has to hold, so they stay as they are.

# $name (String)
unknown-game = there is no game called “{ $name }”: choose sudoku, futoshiki or calcudoku
# $name (String)
unknown-genre = there is no game called “{ $name }”: choose sudoku or futoshiki, or else killer-sudoku, jigsaw-sudoku,
    sudoku-x, greater-than-sudoku, mini-sudoku, thermo-sudoku, arrow-sudoku, kropki-sudoku, anti-knight-sudoku or
    calcudoku
# $name (String)
unknown-level = there is no level called “{ $name }”: choose easy, medium, hard, expert or master
no-such-starter = only a 4×4 or 5×5 Futoshiki has a starter level
# $title (Phrase) "5×5 Killer Sudoku"; $sizes (Phrase) "9", "6 or 9"
no-such-size = there is no { $title }: the size must be { $sizes }
# $title (Phrase) "3×3 Futoshiki"; $least (Number) 4; $most (Number) 9
size-out-of-range = there is no { $title }: the size must be { $least } to { $most }
# $level (String) "master"; $title (Phrase) "7×7 Futoshiki"; $levels (Phrase) "easy, medium, hard or expert"
no-such-level = there is no { $level } { $title }: choose { $levels }
# $text (String) "2026-13-01"
not-a-date = “{ $text }” is not a date: write a real day as YYYY-MM-DD

## A puzzle written as text, in a link or a file

# $found (Number)
sudoku-length = a Sudoku has 81 squares, but this has { $found }
# $position (Number); $symbol (String) "x"
sudoku-symbol = character { $position } is “{ $symbol }”, but a Sudoku takes only 1 to 9, and . or 0 for an empty square
# $text (String) "12"
futoshiki-size = the Futoshiki size before the colon must be 4 to 9, not “{ $text }”
# $size (Number) 4; $area (Number) 16; $found (Number)
futoshiki-length = a { $size }×{ $size } Futoshiki has { $area } squares, but this has { $found }
# The four letters stay as they are. $square (Phrase) "row 1, column 4"; $text (String) "0X"; $size (Number)
malformed-square = { $square } is “{ $text }”, but a square is a number from 0 to { $size } and then any of U, R, D and L
# $square (Phrase) "row 1, column 4"; $letter (String) "U"
sign-off-grid = { $square } has the sign { $letter }, but no neighbour on that side
# $name (String) "4x4"
unknown-variant = “{ $name }” is a variant or size that Pencilmark does not play
# $code (String) "qq"
newer-rule = this puzzle has a rule, “{ $code }”, that only a newer version of Pencilmark knows
newer-puzzle = this puzzle is written for a newer version of Pencilmark: reload and try again
# An id is a puzzle written on one line. $part (Phrase) "the clues", "the walls"
damaged-id = { $part } in this id are cut short, or do not fit its kind and size

## Each $part. All are plural, and stand nowhere else.

id-clues = the clues
id-givens = the givens
id-parts = the parts
id-rules = the rules
id-squares = the squares
id-sums = the sums
# The outlines of cages or regions.
id-walls = the walls

## Grids and rules that make no sense

misfit-givens = the numbers do not fit the grid
misfit-size = a grid must be from 4×4 to 9×9
misfit-boxes = only a 4×4, 6×6 or 9×9 grid has boxes
misfit-whole-grid = a rule for the whole grid takes no squares and no value
misfit-sign = a sign must stand between two neighbouring squares of a Futoshiki or Greater-than Sudoku
misfit-region = each region must be in one piece, with as many squares as a row
misfit-cage = each cage needs a sum below 100, and no more squares than a row
killer-with-gaps = this is a killer with gaps: each square must be in one cage with a sum
cages-overlap = two cages overlap
calcudoku-with-gaps = each square of a Calcudoku must be in one cage with a target
misfit-calculation = a Calcudoku’s cage must be in one piece, with a target from 1 to 999,999,999
misfit-calculation-of-two = a cage that subtracts or divides needs a target and two neighbouring squares
misfit-thermometer = a thermometer must stay in the grid, and pass no square twice
misfit-arrow = an arrow must stay in the grid, and start at a circle or a straight pill of 2 or 3 squares
misfit-little-killer = a little killer needs a sum below 100, and a diagonal that runs from edge to edge
misfit-dot = a dot must stand between two neighbouring squares, with a value of 1 to 99
misfit-xv = an X or a V must stand between two neighbouring squares
misfit-whisper = a whisper line must stay in the grid, with a difference of 1 to 9
misfit-renban = a renban line must stay in the grid
misfit-parity = an even or odd mark must stand in one square of the grid
too-many-rules = the rules name more than 2,000 squares in all, which is the most that can be read

## Links that carry a game in progress, or a worksheet

damaged-progress = the progress in this link is cut short or belongs to another puzzle
newer-progress = the progress in this link comes from a newer version of Pencilmark
damaged-worksheet = this worksheet link is damaged or cut short: copy the whole of it
newer-worksheet = this worksheet link is from a newer version of Pencilmark: reload and try again
# $most (Number) 200
long-worksheet = { $most ->
    [one] this worksheet link holds more than { $most } puzzle
   *[other] this worksheet link holds more than { $most } puzzles
  }

## Backup files

not-a-backup = this is not a Pencilmark backup, or it has been cut short
newer-backup = this backup comes from a newer version of Pencilmark; reload the page to update
# $key (String) "settings"
damaged-backup = the record “{ $key }” in this backup is damaged
