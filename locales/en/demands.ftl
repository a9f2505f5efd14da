### What the coach says of one rule on the grid. A name is a noun phrase that stands in the sentences of the
### other files, so give it the gender and forms that those need. A demand is a whole sentence on what the rule asks.
### $at is the rule's first square, such as a thermometer's bulb. $squares is two or more squares.

## Squares that must differ

knight-name = a knight’s move
# $squares (Phrase) "row 2, columns 3 and 4", "r2c34"
knight-demand = The squares in { $squares } are a knight’s move apart, so they must differ.
king-name = a king’s move
# $squares (Phrase) "row 2, columns 3 and 4", "r2c34"
king-demand = The squares in { $squares } are a king’s move apart, so they must differ.

## What such squares share, with no article. These end a list of the kinds of house in names.ftl:
## "shares a row, column, box or cage".

shared-knight = knight’s move
shared-king = king’s move
shared-cage = cage
shared-renban = purple line

## Signs: < and >

# $squares (Phrase) "row 2, columns 3 and 4", "r2c34"
sign-name = the sign between { $squares }
# $squares (Phrase) "row 2, columns 3 and 4", "r2c34"
sign-demand = The sign between { $squares } points at the smaller number.

## A killer's cages

# $sum (Number); $at (Phrase) "row 1, column 4", "r1c4"
cage-name = the { $sum } cage at { $at }
# $at (Phrase) "row 1, column 4", "r1c4"; $sum (Number)
cage-demand = The numbers in the cage at { $at } all differ, and add up to { $sum }.
# $at (Phrase) "row 1, column 4", "r1c4"
cage-without-sum-name = the cage at { $at }
# $at (Phrase) "row 1, column 4", "r1c4"
cage-without-sum-demand = No number repeats in the cage at { $at }.

## A Calcudoku's cages

# $target (Number); $operator (String) "+", "−", "×", "÷"; $at (Phrase) "row 1, column 4", "r1c4"
calculation-name = the { $target }{ $operator } cage at { $at }
# $at (Phrase) "row 1, column 4", "r1c4"; $target (Number)
single-cage-demand = The cage at { $at } has one square, and its target is { $target }.
# $at (Phrase) "row 1, column 4", "r1c4"; $target (Number)
adding-cage-demand = The numbers in the cage at { $at } add up to { $target }.
# $at (Phrase) "row 1, column 4", "r1c4"; $target (Number)
multiplying-cage-demand = The numbers in the cage at { $at } multiply to { $target }.
# $at (Phrase) "row 1, column 4", "r1c4"; $target (Number)
subtracting-cage-demand = The two numbers in the cage at { $at } differ by { $target }.
# $at (Phrase) "row 1, column 4", "r1c4"; $target (Number)
dividing-cage-demand = One number in the cage at { $at } is { $target } times the other.

## Lines

# $at (Phrase) "row 1, column 4", "r1c4"
thermometer-name = the thermometer at { $at }
# $at (Phrase) "row 1, column 4", "r1c4"
thermometer-demand = Numbers rise along the thermometer from { $at }.
# $at (Phrase) "row 1, column 4", "r1c4"
arrow-name = the arrow from { $at }
# $at (Phrase) "row 1, column 4", "r1c4"
arrow-demand = The arrow from { $at } adds up to its circle.
# $at (Phrase) "row 1, column 4", "r1c4"
arrow-with-pill-demand = The arrow from { $at } adds up to the number in its pill.
# $sum (Number); $at (Phrase) "row 1, column 4", "r1c4"
little-killer-name = the { $sum } diagonal from { $at }
# $at (Phrase) "row 1, column 4", "r1c4"; $sum (Number)
little-killer-demand = The diagonal from { $at } adds up to { $sum }.
# $squares (Phrase) "row 2, columns 3 and 4", "r2c34"
whisper-name = the green line through { $squares }
# $squares (Phrase) "row 2, columns 3 and 4", "r2c34"; $least (Number)
whisper-demand = The green line through { $squares } makes them differ by at least { $least }.
# $at (Phrase) "row 1, column 4", "r1c4"
renban-name = the purple line at { $at }
# $at (Phrase) "row 1, column 4", "r1c4"
renban-demand = The purple line at { $at } holds a run of consecutive numbers.

## Marks between two squares

# $squares (Phrase) "row 2, columns 3 and 4", "r2c34"
white-dot-name = the white dot between { $squares }
# $squares (Phrase) "row 2, columns 3 and 4", "r2c34"
white-dot-demand = The white dot between { $squares } joins consecutive numbers.
# $squares (Phrase) "row 2, columns 3 and 4", "r2c34"; $difference (Number)
numbered-white-dot-demand = The white dot between { $squares } joins numbers that differ by { $difference }.
# $squares (Phrase) "row 2, columns 3 and 4", "r2c34"
black-dot-name = the black dot between { $squares }
# $squares (Phrase) "row 2, columns 3 and 4", "r2c34"
black-dot-demand = The black dot between { $squares } joins a number and its double.
# $squares (Phrase) "row 2, columns 3 and 4", "r2c34"; $ratio (Number)
numbered-black-dot-demand = The black dot between { $squares } makes one number { $ratio } times the other.
# $squares (Phrase) "row 2, columns 3 and 4", "r2c34"
no-dot-name = the lack of a dot between { $squares }
# $squares (Phrase) "row 2, columns 3 and 4", "r2c34"
non-consecutive-demand = No dot stands between { $squares }, so they are not consecutive.
# $squares (Phrase) "row 2, columns 3 and 4", "r2c34"
all-black-dots-demand = No dot stands between { $squares }, so they hold no pair that a black dot joins.
# $letter (String) "X", "V"; $squares (Phrase) "row 2, columns 3 and 4", "r2c34"
xv-name = the { $letter } between { $squares }
# $letter (String) "X", "V"; $squares (Phrase) "row 2, columns 3 and 4", "r2c34"; $sum (Number)
xv-demand = The { $letter } between { $squares } joins numbers that add up to { $sum }.
# $squares (Phrase) "row 2, columns 3 and 4", "r2c34"
no-xv-name = the lack of an X or V between { $squares }
# $squares (Phrase) "row 2, columns 3 and 4", "r2c34"
all-xv-demand = No X or V stands between { $squares }, so they make neither 10 nor 5.

## Marks in one square

# $at (Phrase) "row 1, column 4", "r1c4"
even-name = the grey square in { $at }
# $at (Phrase) "row 1, column 4", "r1c4"
even-demand = The grey square in { $at } holds an even number.
# $at (Phrase) "row 1, column 4", "r1c4"
odd-name = the grey circle in { $at }
# $at (Phrase) "row 1, column 4", "r1c4"
odd-demand = The grey circle in { $at } holds an odd number.
