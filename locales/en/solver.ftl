### The solver's page, where a player enters a puzzle from anywhere and learns whether it works.
### Givens are the numbers that the puzzle starts with. Entries are those that the player has written in.

## Choosing a grid

# The label of the list of grids, for Futoshiki.
size = Size
# The same, for Sudoku.
kind = Kind
# In that list. $size (Phrase) "9×9"
classic-grid = Classic { $size }
# $size (Phrase) "9×9"
mixed-grid = Mixed rules { $size }
# $kind (Phrase) "Killer", "Jigsaw"; $size (Phrase) "9×9"
variant-grid = { $kind } { $size }

## Above the board: a label and up to three buttons, on one line of about 36 letters in all

# The label before Givens and My entries: what typed numbers become.
ink-typing = Typing
# The label when there are also cages or regions to draw: what to enter.
ink-enter = Enter
# The label while a picture is checked: which of the two the selected number belongs to.
ink-belongs-to = Belongs to
cages = Cages
regions = Regions
givens = Givens
my-entries = My entries

## Tools: buttons under an icon, up to six in a row. At most 10 letters each

undo = Undo
redo = Redo
erase = Erase
# Leaves the square empty, and moves on.
empty = Empty
# Its name for a screen reader, which must contain the label above.
empty-spoken = Empty square
# Puts < or > between the selected square and the one on its right.
sign-right = Sign right
sign-below = Sign below
# Adds the square on the right to the selected cage or region.
join-right = Join right
join-below = Join below
# Goes to the next cage or square that is still to be drawn.
next = Next
# Its name for a screen reader, which must contain the label above.
next-spoken = Next to draw
# Empties the whole grid.
clear = Clear
# Goes to where a text is pasted or a file opened. At most 18 letters.
paste-or-open = Paste or open

## A Calcudoku's keys, for a screen reader

# $sign (String) "×"; $operation (Phrase) "Multiply", one of the next four
operation-key = { $sign } { $operation }
add = Add
subtract = Subtract
multiply = Multiply
divide = Divide

## What a screen reader hears while a puzzle is entered

undone = Undone
redone = Redone
last-square-typed = That was the last square. Select one to change it.
# The number there may have been misread from a picture.
# $square (Phrase) all that is heard of a square: its place, its number and its clues
unsure-square = Unsure: { $square }
cage-is-finished = That cage is finished. Erase it to draw it again.
region-is-finished = That region is finished. Erase it to draw it again.
lone-square-has-no-operation = A cage of one square has only its number.
cage-erased = Cage erased
region-erased = Region erased
# $squares (Number)
cage-drawn = Cage of { $squares ->
    [one] { $squares } square
   *[other] { $squares } squares
  }
# $squares (Number); $sum (Number)
cage-drawn-with-sum = Cage of { $squares ->
    [one] { $squares } square
   *[other] { $squares } squares
  }, sum { $sum }
# $squares (Number)
region-drawn = Region of { $squares ->
    [one] { $squares } square
   *[other] { $squares } squares
  }

## A Calcudoku's cage, for a screen reader. It is heard alone, and as an item in the description of a square

# $squares (Number)
cage-without-target = cage of { $squares ->
    [one] { $squares } square
   *[other] { $squares } squares
  } with no target
# $squares (Number); $target (Number)
cage-without-operation = cage of { $squares ->
    [one] { $squares } square
   *[other] { $squares } squares
  }, target { $target }, with no operation
# $squares (Number); $clue (String) "12×"
cage-with-clue = cage of { $squares ->
    [one] { $squares } square
   *[other] { $squares } squares
  }, { $clue }

## The strip beside the board, which has room for a heading and about three short lines

# The strip's name, for a screen reader.
verdict = Verdict
# Its heading while the grid is blank. One of the next seven follows.
enter-a-puzzle = Enter a puzzle
enter-by-photo = Photograph it, or type its givens row by row.
enter-by-typing = Type its givens row by row.
enter-by-link = Paste its link, or type its givens row by row.
enter-calcudoku = Drag across a cage’s squares, or use Shift with the arrows. Then type its target, and +, −, × or ÷.
enter-killer = Drag across a cage’s squares, or use Shift with the arrows. Then type its sum.
enter-jigsaw = Drag across each region’s squares, or use Shift with the arrows. Then type the givens.
enter-signs = Tap between two squares for a sign, and again to turn it round. Type any givens.
checking = Checking…
# A heading, over an error.
no-verdict = No verdict

## What a half-drawn puzzle still needs. A cage or a region is named by its first square

# The heading.
still-to-do = Still to do
# $place (Phrase) "row 1, column 3"; $squares (Number); $most (Number) 9
cage-too-large = The cage at { $place } has { $squares ->
    [one] { $squares } square
   *[other] { $squares } squares
  }, and can have at most { $most }.
# $place (Phrase) "row 1, column 3"
cage-in-pieces = The cage at { $place } is in pieces.
# $place (Phrase) "row 1, column 3"; $squares (Number)
cage-must-be-pair = The cage at { $place } has { $squares ->
    [one] { $squares } square
   *[other] { $squares } squares
  }, and − and ÷ take just 2.
# $place (Phrase) "row 1, column 3"; $clue (String) "12", "7×"; $squares (Number)
cage-out-of-reach = The cage at { $place } cannot make { $clue } with { $squares ->
    [one] { $squares } square
   *[other] { $squares } squares
  }.
# $place (Phrase) "row 1, column 3"
cage-needs-sum = The cage at { $place } needs its sum.
# $place (Phrase) "row 1, column 3"
cage-needs-target = The cage at { $place } needs its target.
# $place (Phrase) "row 1, column 3"
cage-needs-operation = The cage at { $place } needs +, −, × or ÷.
# After one of the above, when more cages have the same trouble. $count (Number)
other-cages-too = { $count ->
    [one] See { $count } other cage too.
   *[other] See { $count } other cages too.
  }
# $place (Phrase) "row 1, column 3"; $squares (Number); $needed (Number) 9
region-too-large = The region at { $place } has { $squares ->
    [one] { $squares } square
   *[other] { $squares } squares
  }, and needs only { $needed }.
# $place (Phrase) "row 1, column 3"; $squares (Number); $needed (Number) 9
region-too-small = The region at { $place } has { $squares ->
    [one] { $squares } square
   *[other] { $squares } squares
  }, and needs { $needed }.
# $place (Phrase) "row 1, column 3"
region-in-pieces = The region at { $place } is in pieces.
# After one of the above, when more regions have the same trouble. $count (Number)
other-regions-too = { $count ->
    [one] See { $count } other region too.
   *[other] See { $count } other regions too.
  }
# $stated (Number) 410; $total (Number) 405, what all the numbers of a full grid add up to
sums-too-large = The sums already make { $stated }, and the grid only { $total }.
# $count (Number); $first (Phrase) "row 2, column 4", the first of them
squares-in-no-cage = { $count ->
    [1] The square at { $first } is in no cage.
   *[other] { $count } squares are in no cage, from { $first }.
  }
# $count (Number); $first (Phrase) "row 2, column 4", the first of them
squares-in-no-region = { $count ->
    [1] The square at { $first } is in no region.
   *[other] { $count } squares are in no region, from { $first }.
  }

## No solution: a heading, a cause, and then advice

no-solution = No solution
cannot-be-finished = Nothing clashes, but the grid cannot be finished.
# $stated (Number) 404; $total (Number) 405
sums-miss-total = The sums add up to { $stated }, and must make { $total }.
no-given-to-blame =
    No single given was found to blame, so compare each line, mark and cage with the original too.
# A list of suspects follows.
probably-mistyped = Probably mistyped:
several-slips = More than one thing must be mistyped.
several-slips-or-cage = More than one thing must be mistyped, or a cage misdrawn.
several-slips-or-region = More than one thing must be mistyped, or a region misdrawn.
fault-not-traced = The fault could not be traced.
compare-rows = Compare each row with the original.
compare-cages = Compare each cage with the original.
compare-regions = Compare each region with the original.

## Several solutions. A square is not determined if the solutions differ there, so there are always two or more

several-solutions = Several solutions
# $count (Number)
undetermined = { $count ->
    [one] { $count } square is not determined.
   *[other] { $count } squares are not determined.
  }
# $count (Number)
undetermined-at-least = { $count ->
    [one] At least { $count } square is not determined.
   *[other] At least { $count } squares are not determined.
  }
# After one of those two. A list of suspects follows.
clue-missing-or-suspect = A clue is missing, or one is mistyped:
# Before one of the next two.
clue-missing-or-mistyped = A clue is missing, or one is mistyped.
# $count (Number); $squares (Phrase) "row 1, column 2; row 1, column 5"
undetermined-named = { $count ->
    [one] { $count } square is not determined: { $squares }.
   *[other] { $count } squares are not determined: { $squares }.
  }
# $count (Number); $squares (Phrase) "row 1, column 2; row 1, column 5"
undetermined-at-least-named = { $count ->
    [one] At least { $count } square is not determined: { $squares }.
   *[other] At least { $count } squares are not determined: { $squares }.
  }
# A list of squares that is cut short. $squares (Phrase) "row 1, column 2; row 1, column 5"; $count (Number)
squares-and-more = { $squares }; and { $count } more

## The solver ran out of time

undecided = Undecided
not-counted = Its solutions could not be counted in the time allowed. That is no sign of a fault in the puzzle.
too-open = This grid is too open to settle in the time allowed. Add more givens.
too-open-with-signs = This grid is too open to settle in the time allowed. Add more givens or signs.

## Suspects: clues that may be mistyped. Each is a line, with buttons that mend it

# $digit (Number); $place (Phrase) "row 1, column 2"
suspect-given = The { $digit } in { $place }
# $clue (String) "6+"; $place (Phrase) "row 1, column 2"
suspect-cage = The { $clue } cage in { $place }
# $sum (Number); $place (Phrase) "row 1, column 2"
suspect-sum = The sum { $sum } in { $place }
# $place (Phrase) "row 1, column 2"
suspect-sign-right = The sign right of { $place }
# $place (Phrase) "row 1, column 2"
suspect-sign-below = The sign below { $place }
# A short button, for a given, a sum or a cage. $clue (String) "2", "13", "6×"
mend-change = Make it { $clue }
# A short button, for a sign.
mend-turn = Turn it round
# A short button, for a given or a sign.
mend-remove = Remove it
# A button's name, for a screen reader. $suspect (Phrase) "The 6 in row 1, column 1"; $mend (Phrase) "Make it 2"
mend-spoken = { $suspect }: { $mend }

## One solution

one-solution = One solution
already-solved = Every square is filled, and every rule is kept.
# The names of techniques follow. $level (Phrase) "Hard"
level-needs = Level: { $level }. It needs:
# The same, for a puzzle that is harder than the top level. $level (Phrase) "Expert"
beyond-level-needs = Level: beyond { $level }. It needs:
entries-right = All your entries are right.
# $squares (Phrase) "row 1, column 2", "row 1, column 2; row 4, column 5"
entries-wrong = Wrong among your entries: { $squares }.
not-setters-solution = It is not the setter’s own solution, so the puzzle has other rules.
# A button.
play = Play
# A button beside it, which shows the solution step by step. At most 18 letters.
step-through = Step through

## Walking through the solution

# $step (Number); $steps (Number)
step-of = Step { $step } of { $steps }
# A heading, after the last step.
the-solution = The solution
# An icon's name.
previous-step = Previous step
# A button: at most 12 letters.
next-step = Next step
# A button that jumps to the finished grid: at most 10 letters.
skip-to-solution = Solution
# An icon's name.
back-to-editing = Back to editing

## Under the board

rules-heading = This puzzle’s rules
# A heading over the rules as the puzzle's author wrote them.
setters-words = In the setter’s words

## Pasting and opening

importer-heading = Paste or open a puzzle
# The label of a text box.
puzzle-text = Puzzle text
puzzle-text-placeholder = Paste here, or drop a file or a picture on the page
read-the-text = Read the text
open-a-file = Open a file
reading = Reading…
# A report of what has been read, and no command. $count (Number)
puzzles-read = { $count ->
    [one] Read { $count } puzzle.
   *[other] Read { $count } puzzles.
  }
# The label of the list of a file's puzzles.
puzzle-in-file = Puzzle in the file
# In that list. $number (Number); $name (String) what the file calls the puzzle
puzzle-by-name = { $number }: { $name }
# $number (Number); $line (Number) the line of the file where it starts
puzzle-by-line = { $number }: line { $line }

## Causes of errors. Each is given its capital and its full stop elsewhere

file-unreadable = that file could not be read
draft-is-newer = this draft is from a newer version of Pencilmark: reload and try again
draft-is-damaged = this draft of a killer, a jigsaw or a Calcudoku is damaged: copy its whole link
