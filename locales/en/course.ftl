### The courses: their lessons and chapters, and the guided first game.

## Titles of the two lessons that teach no technique

how-to-play = How to play
taking-notes = Taking notes

## Titles of chapters

chapter-first-steps = First steps
chapter-notes-pairs-and-triples = Notes, pairs and triples
chapter-patterns-in-one-number = Patterns in one number
chapter-wings = Wings
# Unique rectangles and the like.
chapter-only-one-solution = Only one solution
# Finned fish, and patterns of four: quads and jellyfish.
chapter-fins-and-fours = Fins and fours
chapter-chains = Chains
chapter-almost-locked-sets-and-trials = Almost locked sets and trials
chapter-notes-and-signs = Notes and signs
chapter-pairs-and-triples = Pairs and triples
# Fours are quads and jellyfish.
chapter-fish-wings-and-fours = Fish, wings and fours
chapter-first-sums = First sums
chapter-inside-a-cage = Inside a cage
# More uses of the rule of 45.
chapter-more-from-45 = More from 45
# Rows and columns, against a jigsaw's regions.
chapter-lines-against-regions = Lines against regions
chapter-along-the-diagonals = Along the diagonals
chapter-following-the-signs = Following the signs
# A line is a row or a column.
chapter-signs-in-a-line = Signs in a line
chapter-along-a-thermometer = Along a thermometer
chapter-along-an-arrow = Along an arrow
chapter-trying-it-out = Trying it out
chapter-dots-and-no-dots = Dots, and no dots
chapter-a-knights-move-away = A knight’s move away
# The target of a Calcudoku's cage.
chapter-making-the-target = Making the target

## The guided first game, on a 4×4 grid. Each message asks for one move, and should fit four lines of a phone.

guide-row = Each row holds 1, 2, 3 and 4, once each. The top row lacks one of them. Select its empty square, then press
    the missing number.
guide-column = Each column holds every number once, too. Which one does the first column lack?
guide-box = So does each box with a thick border. Fill the last square of the top-right box.
guide-sudoku-alone = Those are all the rules: no repeats in a row, a column or a box. Fill the rest yourself.
guide-sudoku-ending = A full Sudoku is the same with 1 to 9. There is one solution, and you never need to guess.
guide-sign = A sign opens towards the larger number and points at the smaller. So the last square of row 2 is larger
    than the 3 above it.
guide-sign-in-row = Row 2 now lacks 2 and 3. Its sign opens towards the second square, so that one takes the larger of
    them.
guide-futoshiki-alone = Those are all the rules: no repeats in a row or a column, and every sign true. Fill the rest
    yourself.
guide-futoshiki-ending = A real Futoshiki gives you fewer numbers and more signs. There is one solution, and you never
    need to guess.

## Why a number is refused, there or in an exercise

square-filled = That square is filled already. Choose an empty one.
breaks-rule-later = That breaks no rule yet, but it would later. Try a square with only one choice.
# $house (Phrase) "row 1", "column 4"; $digit (Number)
house-has-digit = { $house } already has { $digit ->
    [8] an 8
   *[other] a { $digit }
  }.
# The box of the square that was tried. $digit (Number)
box-has-digit = Its box already has { $digit ->
    [8] an 8
   *[other] a { $digit }
  }.
# $digit (Number)
cage-has-digit = Its cage already has { $digit ->
    [8] an 8
   *[other] a { $digit }
  }.
# $other (Number) the number across the sign; $digit (Number) the one that was tried
must-be-larger = The sign opens towards this square, so it must be larger than the { $other }. It cannot be { $digit }.
# $other (Number); $digit (Number)
must-be-smaller = The sign points at this square, so it must be smaller than the { $other }. It cannot be { $digit }.
# The square across the sign is empty. $digit (Number)
must-be-larger-than-neighbour = The sign opens towards this square, so it must be larger than its neighbour. It cannot
    be { $digit }.
# $digit (Number)
must-be-smaller-than-neighbour = The sign points at this square, so it must be smaller than its neighbour. It cannot be
    { $digit }.
