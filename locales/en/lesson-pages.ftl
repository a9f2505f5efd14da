### The page of courses, and what stands round the live board on a lesson's page.

## The page of courses

# Its heading, and its name in a trail of links.
learn = Learn
index-lead = From the rules to chains. Watch each idea on the board, then find it yourself.
# The page's title. Use the words that people search for.
index-title = Learn Sudoku and Futoshiki, from the rules to chains · Pencilmark
# For search results: about 160 letters.
index-description = Free courses for Sudoku, Futoshiki, killer, thermo, Calcudoku and more. Each technique has a worked
    example, and exercises that never run out.
# $game (Phrase) "Sudoku", "Killer Sudoku"
course-heading = The { $game } course
# "It" is the course of another kind of Sudoku. $link (String) the next message, as a link
adds-to-sudoku = It adds to { $link }.
sudoku-course-link = the Sudoku course
# $link (String) the next message, as a link
read-rules-first = If this kind is new to you, read { $link } first.
rules-link = its rules

## A lesson's title, and the summary that stands under its heading and in search results

# A page's title. Use the words that people search for. $game (Phrase) "Sudoku", "Futoshiki"
rules-title = How to play { $game }: the rules in a minute · Pencilmark
# $game (Phrase) "Sudoku", "Futoshiki"
rules-summary = Learn the rules of { $game } by solving a tiny one. It takes a minute.
# A page's title. Use the words that people search for. $games (Phrase) "Sudoku and Futoshiki"
notes-title = Taking notes in { $games } · Pencilmark
notes-summary = Notes are the small numbers that say what a square could still be.
# A page's title. Use the words that people search for. The choice is only for English's "a" or "an".
# $technique (Phrase) "X-Wing", "Naked pair"; $games (Phrase) "Killer Sudoku", "Sudoku and Futoshiki"
technique-title = { GENDER($games) ->
    [vowel] { $technique }: an { $games } technique · Pencilmark
   *[other] { $technique }: a { $games } technique · Pencilmark
  }

## Below the board

idea = The idea
how-to-spot = How to spot it
# Over a worked example. $puzzle (Phrase) "a Sudoku", "an Arrow Sudoku"
in-puzzle = In { $puzzle }
# In bold, running straight on into the sentences on the number that the example's step lets you place.
opens-up = What it opens up.{" "}
# What a screen reader calls the links to the lessons before and after.
more-lessons = More lessons
# Over the title of the lesson before.
lesson-before = Before this
lesson-after = After this

## The legend of a worked example's diagram

legend-region = Tinted squares are where to look.
legend-evidence = Outlined squares are the evidence.
legend-keys = Circled notes make the pattern.
legend-chain = Along the arrows, a boxed note is supposed false and a ringed one true.
legend-sets = Dotted squares act as one.
legend-removals = Struck-out notes can go.
legend-strong-link = A solid line joins two notes of which at least one is true.
legend-weak-link = A dashed line joins two notes that cannot both be true.
