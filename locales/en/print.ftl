### Worksheets and booklets: the form that makes them, and the words on paper. A worksheet is pages of puzzles and their
### answers. A booklet also has a cover, a guide to each game and page numbers, and goes from one level to another.

## The form. A field's label stands over it, and should stay within 20 letters.

# What a screen reader calls the next two buttons.
what-to-make = What to make
worksheet = Worksheet
booklet = Booklet
game = Game
# Of the grid, such as 6×6.
size = Size
level = Level
# $most (Number) 80
title-label = Title, up to { $most ->
    [one] { $most } character
   *[other] { $most } characters
  }
# In the empty field. Name a school class as your schools do.
title-placeholder = Optional, such as Class 4B
puzzles-per-page = Puzzles to a page
paper = Paper
paper-a4 = A4
# The American size of paper.
paper-letter = Letter

## The form's switches, each for something that the pages may have.

large-print = Large print
# A line for a pupil to write their name on.
with-name-line = Name line
with-rules = Rules
with-answers = Answers
with-cover = Cover
with-codes = QR codes

## The form's buttons, and what they report.

make-worksheet = Make worksheet
make-booklet = Make booklet
print = Print
copy-link = Copy link
cancel = Cancel
# What a screen reader calls the progress bar.
making = Making the pages
# $puzzles (Number); $pages (Number)
worksheet-made = { $puzzles ->
    [one] { $puzzles } puzzle
   *[other] { $puzzles } puzzles
  } on { $pages ->
    [one] { $pages } page
   *[other] { $pages } pages
  }. Its link gives the same sheet again.
# $puzzles (Number); $pages (Number)
booklet-made = A booklet of { $puzzles ->
    [one] { $puzzles } puzzle
   *[other] { $puzzles } puzzles
  }, with { $pages ->
    [one] { $pages } page
   *[other] { $pages } pages
  } to print. Its link gives it again.
link-copied = Copied. The link gives these same pages on any device.
link-not-copied = This browser would not copy it. Copy this page’s address instead.
outdated = The form now asks for other puzzles than those below. Make them before you print.

## A worksheet's form has a line for each set: so many puzzles of one game, size and level.

# What a screen reader calls the line. $number (Number)
set = Set { $number }
# $number (Number)
remove-set = Remove set { $number }
puzzle-count = Number of puzzles
add-set = Add another kind or level
# "They" are the sets.
sets-in-order = They are printed in this order.

## A booklet's form has a line for each choice: a game at one size.

# What a screen reader calls the line. $number (Number)
choice = Choice { $number }
# $number (Number)
remove-choice = Remove choice { $number }
add-game = Add a game
# Adds every game.
add-all-games = Add all
page-count = Pages of puzzles
from-level = From level
to-level = To level
# The label of a list of the next three.
what-to-print = What to print
part-whole = The whole booklet
part-puzzles = Without the answers
part-answers = Only the answers

## Under a booklet's form: what it will hold.

# $shares (Phrase) a list of level-share: "4 Easy, 4 Medium and 4 Hard"
outline = Puzzles: { $shares }.
# So many puzzles of a level. $count (Number); $level (Phrase) "Easy"
level-share = { $count } { $level }
games-take-turns = The games take turns in this order.
# The booklet's pages of that level have no other games.
# $level (Phrase) "Expert"; $games (Phrase) "9×9 Sudoku", "9×9 Sudoku and 5×5 Futoshiki"
level-has-only = { $level } has only { $games }.
# $level (Phrase) "Hard"; $games (Phrase) "6×6 Mini Sudoku", "6×6 Mini Sudoku and 6×6 Killer Sudoku"
level-leaves-out = { $level } leaves out { $games }.

## On paper

# Before the line on which a pupil writes their name.
name-line = Name
# The heading of a sheet that mixes games.
puzzles-heading = Puzzles
# The heading of the solutions, and their entry in a booklet's contents.
answers-heading = Answers
# A heading. $game (Phrase) "Killer Sudoku"
answers-of-game = { $game } answers
# A heading. $title (String) the teacher's own: "Class 4B"
answers-of-title = { $title }: answers
# Starts the caption under a grid, so keep it very short. $number (Number)
puzzle-number = No. { $number }
# Follows it under an answer, and says where the puzzle is. $page (Number)
on-page = page { $page }
# $size (Number) 9
rules-one-size = Fill the grid so that every row and column holds each number from 1 to { $size } once.
# $ranges (Phrase) a list of range-at-size: "1 to 4 at 4×4 and 1 to 6 at 6×6"
rules-several-sizes = Fill the grid so that every row and column holds each number once: { $ranges }.
# $size (Number) 6
range-at-size = 1 to { $size } at { $size }×{ $size }
# $game (Phrase) "Mini Sudoku"; $rules (Phrase) whole sentences: "Each box holds every number once."
rules-of-game = { $game }: { $rules }

## A booklet's cover

# For a mix of games with no title of its own. In very large type: at most 32 letters.
mixed-booklet-title = A book of puzzles
# $count (Number); $first (Phrase) "Easy"; $last (Phrase) "Hard"
subtitle-levels = { $count ->
    [one] { $count } puzzle, from { $first } to { $last }
   *[other] { $count } puzzles, from { $first } to { $last }
  }
# $count (Number); $level (Phrase) "Easy"
subtitle-one-level = { $count ->
    [one] { $count } { $level } puzzle
   *[other] { $count } { $level } puzzles
  }
subtitle-one-puzzle = One puzzle

## A booklet's guide: each game's rules, and a small puzzle beside its answer. Captions take at most 24 letters.

guide-heading = How to play
# The caption of a puzzle with only its givens. $size (Number) 4
example-at-start = A { $size }×{ $size } to start
# The caption of a puzzle that is partly solved. $size (Number) 4
example-under-way = A { $size }×{ $size }, under way
# The caption of that puzzle's solution.
example-answer = Its answer
example-question = What goes in the shaded square?

## Why the pages cannot be made. Each is a cause: it is given its capital and its full stop elsewhere.
## $text is what was typed, or what a link holds.

# $most (Number) 200; $text (String)
bad-count = the number of puzzles must be from 1 to { $most }, not “{ $text }”
# $most (Number) 200; $total (Number) 201
too-many-puzzles = a worksheet holds up to { $most ->
    [one] { $most } puzzle
   *[other] { $most } puzzles
  }, and these make { $total }
# $per-page (Number) how many puzzles; $most (Number) 50; $text (String)
bad-page-count = with { $per-page } to a page, the pages must be from 1 to { $most }, not “{ $text }”
# $text (String)
bad-per-page = a page holds 1, 2, 4 or 6 puzzles, not “{ $text }”
# $most (Number) 80
long-title = a title has up to { $most ->
    [one] { $most } character
   *[other] { $most } characters
  }
no-level = a worksheet needs a level
# $level (Phrase) "Master"
level-not-offered = none of these games has the level { $level }
# $game (Phrase) "6×6 Mini Sudoku"
game-lacks-levels = { $game } has none of these levels: change its size or the levels, or remove it
# $count (Number)
too-few-pages = { $count ->
    [one] { $count } level needs at least { $count } puzzle: add pages
   *[other] { $count } levels need at least { $count } puzzles: add pages
  }
# $game (Phrase) "5×5 Futoshiki"
no-room-for-game = there is no room for { $game }: add pages
# $game (Phrase) "4×4 Mini Sudoku"
too-few-different = too few different puzzles of { $game } could be made
# $number (Number) which of the sheet's puzzles; $cause (Phrase), which has no forms: "this puzzle has no solution"
faulty-puzzle = at number { $number }, { $cause }
unprintable-size = these puzzles are of no size that can be printed
# $game (Phrase) "Killer Sudoku"
no-example = no example of { $game } could be made

## Causes that quote the words of a link, which are the same in every language.

# Keep "whole", "puzzles" and "answers". $text (String)
bad-part = the part must be whole, puzzles or answers, not “{ $text }”
# Keep "a4" and "letter". $text (String)
bad-paper = the paper must be a4 or letter, not “{ $text }”
# $name (String) "qr"; $text (String)
bad-switch = { $name } must be 0 or 1, not “{ $text }”
# $name (String) "booklet"; $version (Number) 1; $text (String)
bad-version = { $name } must be { $version }, not “{ $text }”
# $text (String) "sudoku:9"
bad-set = more puzzles are asked for as game:size:level:count, not “{ $text }”
