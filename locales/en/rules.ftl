### The rules that a puzzle can have: as they are listed beside it, and as a screen reader tells them.

## A puzzle's rules. Each is whole sentences, and those that apply are listed.

# $size (Number) 9
rows-and-columns = Each row and column holds 1 to { $size } once.
boxes = Each box holds every number once.
regions = Each outlined region holds every number once.
diagonals = A marked diagonal holds every number once.
anti-knight = Squares a chess knight’s move apart cannot hold the same number.
anti-king = Squares that touch, even at a corner, cannot hold the same number.
# The sign is < or >.
sign = A sign points at the smaller number.
cage = A cage’s numbers all differ, and add up to the sum in its corner.
cage-without-sum = No number repeats in a dashed cage.
# A Calcudoku's. The sign here is +, −, × or ÷.
calculation = The numbers in an outlined cage make its target by its sign. For − and ÷, start from the larger. A number
    may repeat in a cage, but not in a row or column.
thermometer = Numbers rise along a thermometer, from its round bulb.
arrow = The numbers along an arrow add up to the number in its circle.
# A pill is a circle drawn out over two or three squares.
arrow-with-pill = The numbers along an arrow add up to its pill, read as one number.
little-killer = A number outside the grid is the sum of the diagonal that it points along. Numbers may repeat there,
    where no other rule forbids it.
white-dot = A white dot joins consecutive numbers.
numbered-white-dot = A number by a white dot is the difference of the numbers that it joins.
black-dot = A black dot joins a number and its double.
numbered-black-dot = A number by a black dot is the ratio of the numbers that it joins.
non-consecutive = Neighbours with no dot between them are not consecutive.
all-black-dots = All possible black dots are shown.
xv = An X joins numbers that add up to 10, and a V numbers that add up to 5.
all-xv = Neighbours with no X or V between them add up to neither 10 nor 5.
# $least (Number) 5
whisper = Neighbours on a thin green line differ by at least { $least }.
renban = A wide purple line holds a run of consecutive numbers, in any order.
even = A grey square holds an even number.
odd = A grey circle with no line from it holds an odd number.

## Reminders of rules that draw nothing. They follow "Rules:" on one line under the grid: at most 25 letters.

anti-knight-reminder = anti-knight
anti-king-reminder = anti-king
non-consecutive-reminder = no unmarked consecutives
all-black-dots-reminder = every black dot shown
all-xv-reminder = every X and V shown

## For a screen reader, among the other things that it says of one square, with commas between.

# $count (Number)
spoken-cage-without-sum = { $count ->
    [one] cage of { $count } square with no sum
   *[other] cage of { $count } squares with no sum
  }
# $target (Number)
spoken-single-cage = cage of one square, which is { $target }
# $count (Number); $target (Number)
spoken-adding-cage = { $count ->
    [one] cage of { $count } square that adds up to { $target }
   *[other] cage of { $count } squares that add up to { $target }
  }
# $count (Number); $target (Number)
spoken-multiplying-cage = { $count ->
    [one] cage of { $count } square that multiplies to { $target }
   *[other] cage of { $count } squares that multiply to { $target }
  }
# $target (Number)
spoken-subtracting-cage = cage of 2 squares that differ by { $target }
# $target (Number)
spoken-dividing-cage = cage of 2 squares, one { $target } times the other
# $place (Number); $count (Number); $sum (Number)
spoken-little-killer = square { $place } of { $count } on a diagonal that adds up to { $sum }
# The square holds an even number.
spoken-even = even
# The square holds an odd number.
spoken-odd = odd

## The same, for a mark on one of the square's edges.

# $side (Phrase) "above", "to the left"
spoken-white-dot = white dot { $side }
# $side (Phrase) "above", "to the left"; $difference (Number)
spoken-numbered-white-dot = white dot { $side }, difference { $difference }
# $side (Phrase) "above", "to the left"
spoken-black-dot = black dot { $side }
# $side (Phrase) "above", "to the left"; $ratio (Number)
spoken-numbered-black-dot = black dot { $side }, ratio { $ratio }
# $letter (String) "X", "V"; $side (Phrase) "above", "to the left"; $sum (Number) 10, 5
spoken-xv = { $letter } { $side }, sum { $sum }

## Each $side. They stand nowhere else.

side-above = above
side-below = below
side-left = to the left
side-right = to the right

## The same, for a line through the square.

# $count (Number); $way (Phrase) "going on up and left", "ending here"
spoken-bulb = { $count ->
    [one] bulb of a thermometer of { $count } square, { $way }
   *[other] bulb of a thermometer of { $count } squares, { $way }
  }
# $place (Number); $count (Number); $way (Phrase) "going on up and left", "ending here"
spoken-thermometer = square { $place } of { $count } on a thermometer, { $way }
# $count (Number); $way (Phrase) "going on up and left", "ending here"
spoken-circle = { $count ->
    [one] circle of an arrow of { $count } square, { $way }
   *[other] circle of an arrow of { $count } squares, { $way }
  }
# $place (Number); $count (Number); $way (Phrase) "going on up and left", "ending here"
spoken-pill = digit { $place } of { $count } in an arrow’s pill, { $way }
# $place (Number); $count (Number); $way (Phrase) "going on up and left", "ending here"
spoken-arrow = square { $place } of { $count } on an arrow, { $way }
# Neighbours on it differ by this much. $least (Number) 5; $way (Phrase) "going on up and left", "ending here"
spoken-whisper = on a whisper line of { $least } or more, { $way }
# $count (Number); $way (Phrase) "going on up and left", "ending here"
spoken-renban = { $count ->
    [one] on a renban line of { $count } square, { $way }
   *[other] on a renban line of { $count } squares, { $way }
  }

## Each $way: where the line goes from this square. It is a remark of its own, after a comma.

way-up-left = going on up and left
way-up = going on up
way-up-right = going on up and right
way-left = going on left
way-ends = ending here
way-right = going on right
way-down-left = going on down and left
way-down = going on down
way-down-right = going on down and right
