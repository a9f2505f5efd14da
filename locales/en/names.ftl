### The names of puzzles, levels and the parts of a grid. They stand alone in menus and headings, and
### as phrases in the other files' sentences, so give them the genders and forms that those need.

## Kinds of puzzle. Use the names that people search for.

sudoku = Sudoku
futoshiki = Futoshiki
killer = Killer Sudoku
jigsaw = Jigsaw Sudoku
# Its two long diagonals hold each number once.
x = Sudoku X
greater-than = Greater-than Sudoku
# A 4×4 or 6×6.
mini = Mini Sudoku
thermo = Thermo Sudoku
arrow = Arrow Sudoku
    .gender = vowel
kropki = Kropki Sudoku
anti-knight = Anti-knight Sudoku
    .gender = vowel
calcudoku = Calcudoku
# Any other mix of rules.
mixed = Variant Sudoku
# $size (Number) 6; $kind (Phrase) "Killer Sudoku"
sized = { $size }×{ $size } { $kind }

## The same, on tiles and tabs with no room to say Sudoku each time: at most 12 letters.

short-killer = Killer
short-jigsaw = Jigsaw
short-x = Sudoku X
short-greater-than = Greater-than
short-mini = Mini
short-thermo = Thermo
short-arrow = Arrow
short-kropki = Kropki
short-anti-knight = Anti-knight

## One puzzle of a kind, within a sentence such as "This is a Futoshiki".

a-sudoku = a Sudoku
a-futoshiki = a Futoshiki
a-killer = a Killer Sudoku
a-jigsaw = a Jigsaw Sudoku
a-x = a Sudoku X
a-greater-than = a Greater-than Sudoku
a-mini = a Mini Sudoku
a-thermo = a Thermo Sudoku
an-arrow = an Arrow Sudoku
a-kropki = a Kropki Sudoku
an-anti-knight = an Anti-knight Sudoku
a-calcudoku = a Calcudoku
a-mixed = a Variant Sudoku

## Levels, easiest first. Five share a row of buttons on a phone: at most 9 letters.

# A small Futoshiki with half its numbers given.
starter = Starter
easy = Easy
medium = Medium
hard = Hard
expert = Expert
master = Master

## Kinds of house, with no article, as in "shares a row, column or box". A house holds each number once.

box-kind = box
row-kind = row
column-kind = column
diagonal-kind = diagonal
# What a Jigsaw Sudoku has in place of a box.
region-kind = region

## One house, or one square.

# $number (Number)
numbered-box = box { $number }
# $number (Number)
numbered-row = row { $number }
# $number (Number)
numbered-column = column { $number }
# $number (Number)
numbered-diagonal = diagonal { $number }
# $number (Number)
numbered-region = region { $number }
# $row (Number); $column (Number)
square = row { $row }, column { $column }

## What earns each of Futoshiki's stars. An original is one of its numbered puzzles.
## Hint, Check, Undo, Restart, Why?, Fill in all candidates and Show wrong numbers are the game's own controls.

star-full-row = Fill a row with no visible conflict
star-first-solve = Solve your first puzzle
star-four-by-four = Clear a 4×4
star-five-by-five = Clear a 5×5
star-both-sizes = Clear both a 4×4 and a 5×5
star-fresh-clear = Clear a new original with no Hint, Check, Undo or Restart
star-fresh-clear-detail = Why?, Fill in all candidates and Show wrong numbers count as hints, and a return to a
    checkpoint as Undo
star-three-collected = Collect three originals
star-three-collected-detail = Solving an original collects it, with or without help
star-ten-collected = Collect ten originals
