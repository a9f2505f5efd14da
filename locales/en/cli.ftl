### What `pencilmark explain --lang` prints around the steps, in a terminal.

## The puzzle.

# $kind (Phrase) "Sudoku", "6×6 Killer Sudoku"; $line (Number) of the file
puzzle-on-line = { $kind } on line { $line }
# $kind (Phrase) "Sudoku"; $line (Number); $label (String) the puzzle's title in the file
labelled-puzzle-on-line = { $kind } on line { $line } ({ $label })
setters-rules = The setter's rules:
rules = Rules:
regions = Regions:
cages = Cages:
# Above a list of lines, dots and other marks. Keep r1c2 as it is.
marks = Marks, where r1c2 is row 1, column 2:
# $from (String) "r1c1"; $to (String) "r9c9"
diagonal = A marked diagonal runs from { $from } to { $to }.
# $statement (Phrase) a sentence on what one mark asks; $squares (String) "r1c1 r1c2 r2c3"
mark = { $statement } ({ $squares })

## With one solution.

# $level (Phrase) one of the five below; $rating (Phrase) "4.2"
one-solution = One solution. Level: { $level }. Rating: { $rating }.
easy = easy
medium = medium
hard = hard
expert = expert
master = master
# $techniques (Phrase) "Scanning, Naked pair"
techniques = Techniques: { $techniques }.
# After the step's number. $technique (Phrase) "Naked pair"; $sentences (String) already in this language
step = { $technique }: { $sentences }
# The player's own numbers that differ from the solution. A list of squares follows.
wrong-entries = Wrong entries:
# A line of such a list. $row (Number); $count (Number) of columns; $columns (Phrase) "1, 2, 7"
squares-of-row = { $count ->
    [one] row { $row }, column { $columns }
   *[other] row { $row }, columns { $columns }
  }

## With none, or several.

no-solution = No solution.
several-solutions = Several solutions.
undecided = Undecided: the search reached its work limit before it could count this puzzle's solutions.
# This and the next two head a list of squares and signs.
clashing = These clash:
mistyped = Probably mistyped:
undetermined = Not determined:
# A line of such a list. $greater (Phrase) "row 1, column 2"; $lesser (Phrase)
sign = the sign that makes { $greater } greater than { $lesser }
# $square (Phrase) "row 1, column 2"; $sum (Number); $count (Number)
impossible-cage = { $count ->
    [one] The cage at { $square } cannot make { $sum } with { $count } square.
   *[other] The cage at { $square } cannot make { $sum } with { $count } squares.
  }
misdrawn-cage = A cage is misdrawn, or more than one is mistyped.
no-given-to-blame = No single given is to blame: a line, a mark or a cage may be wrong.
no-clue-to-blame = No single clue is to blame: at least two are wrong.
wrong-total = The sums do not add up to the grid's total.
clue-missing = No change to one clue leaves one solution, so a clue is probably missing.
missing-or-mistyped = A clue may be missing or mistyped.
search-cut-short = The search for the cause reached its work limit, so there may be more.

## Changes to one clue, a line for each.

changes = A clue may be missing or mistyped. Each of these changes leaves one solution:
# $square (Phrase) "row 1, column 2"; $digit (Number)
change-given = change { $square } to { $digit }
# $square (Phrase) "row 1, column 2"; $sum (Number)
change-sum = change the sum in { $square } to { $sum }
# $square (Phrase) "row 1, column 2"; $clue (String) "8×"
change-cage = change the cage in { $square } to { $clue }
# $greater (Phrase) "row 1, column 2"; $lesser (Phrase)
turn-sign = turn round the sign that makes { $greater } greater than { $lesser }
