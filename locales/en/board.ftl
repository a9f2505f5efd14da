### What a screen reader says for a grid and its squares. None of it is seen.

# $kind (Phrase) "Killer Sudoku"; $size (Number) 9
grid = { $kind } grid, { $size } by { $size }

## A square's name is followed by each of these that applies, with list-more from grammar.ftl between them:
## "Row 2, column 3, empty, notes 1 and 4, less than the square above". They are heard at every move, so keep them short.

# The game is paused or has not begun.
covered = covered
empty = empty
# $count (Number) how many; $notes (Phrase) "4", "1, blue 4 and 7"
notes = { $count ->
    [one] note { $notes }
   *[other] notes { $notes }
  }
# Notes in the middle of the square. $count (Number) how many; $notes (Phrase) "4", "1, blue 4 and 7"
centre-notes = { $count ->
    [one] centre note { $notes }
   *[other] centre notes { $notes }
  }
# $colour (Phrase) "blue"; $digit (Number)
coloured-note = { $colour } { $digit }
# Its number came with the puzzle.
given = given
# Its number breaks a rule.
conflict = conflict
# Its number differs from the solution.
wrong = wrong
# $colours (Phrase) "blue", "blue and red"
coloured = coloured { $colours }
filtered = lit by the filter
# In a jigsaw. $number (Number)
region = region { $number }
on-falling-diagonal = on the falling diagonal
on-rising-diagonal = on the rising diagonal

## Cages

# $sum (Number) 15; $count (Number) 3
cage = cage of { $sum } in { $count ->
    [one] { $count } square
   *[other] { $count } squares
  }
# $count (Number) 3
cage-with-no-sum = cage of no sum in { $count ->
    [one] { $count } square
   *[other] { $count } squares
  }
# It comes straight after one of those two. $sides (Phrase) "below", "to the right and below"
going-on = going on { $sides }
# The same, where other rules may have come between. $sides (Phrase) "below", "to the right and below"
cage-goes-on = the cage goes on { $sides }
# These four are the sides in those two.
side-above = above
side-right = to the right
side-below = below
side-left = to the left

## Signs

greater-than-above = greater than the square above
greater-than-right = greater than the square to the right
greater-than-below = greater than the square below
greater-than-left = greater than the square to the left
less-than-above = less than the square above
less-than-right = less than the square to the right
less-than-below = less than the square below
less-than-left = less than the square to the left
