### The parts of the home page that depend on the player. A daily is one of the day's puzzles.

## A game's main button: a title, and a smaller line under it. Each has room for about 30 letters

# $game (Phrase) "Sudoku", "Futoshiki"
play-game = Play { $game }
new-puzzle-now = A new puzzle, right now
# $game (Phrase) "Sudoku", "Killer Sudoku"
continue-game = Continue { $game }
# $game (Phrase) "Sudoku", "Futoshiki"
todays-game = Today’s { $game }
# $level (Phrase) "Hard"
daily-at-your-level = The daily, at your level: { $level }

## The day's puzzles: four tiles in a row, each a level over a second line of at most 7 letters

todays-puzzles = Today’s puzzles
# What a screen reader hears of a tile. Only the level is seen. $game (Phrase) "Sudoku"; $level (String) "Hard"
daily-tile = Daily { $game } { $level }
# The second line. Only the time is seen. $time (String) "4:05"
tile-solved-in = Solved in { $time }
tile-begun = Begun
tile-play = Play
# The tile that leads to earlier dailies reads "Past days". This is its first line, in bold: at most 7 letters.
archive-first-line = Past
# And this is its second. Share the words between the two as suits the language.
archive-second-line = days

## The way to the lessons

# The lesson's title is under it.
next-lesson = Next lesson
the-course = The course
# Under "The course".
every-lesson-passed = Every lesson passed

## The two buttons of each of the other games: at most 9 letters each

play = Play
continue-playing = Continue
daily = Daily
# What a screen reader hears of one. Only the label is seen. $game (Phrase) "Killer Sudoku"; $label (String) "Play"
door = { $game }: { $label }
# $game (Phrase) "Killer Sudoku"; $label (String) "Daily"
door-solved = { $game }: { $label }, solved
# $game (Phrase) "Killer Sudoku"; $label (String) "Daily"
door-begun = { $game }: { $label }, begun

## The list of unfinished games

your-games = Your games
# A game's title. $game (Phrase) "Sudoku", "Killer Sudoku"
daily-game = Daily { $game }
# $puzzle (Phrase) "Hard", "25 December 2026 · Easy"; $time (String) "4:05"
puzzle-and-time = { $puzzle } · { $time }
# $filled (Number); $all (Number)
squares-filled = { $filled } of { $all } squares filled
# $title (Phrase) "Sudoku", "Daily Sudoku"; $summary (Phrase) "Hard · 4:05"
saved-game = { $title }, { $summary }
# An icon's label.
remove = Remove
# Its name for a screen reader, which must contain the label above. $game (Phrase) "Sudoku, Hard · 4:05"
remove-game = Remove { $game }
# $game (Phrase) "Sudoku, Hard · 4:05"
removed = Removed { $game }.
# $game (Phrase) "Daily Sudoku, 25 December 2026 · Easy · 4:05"
removed-with-clock = Removed { $game }. Its clock goes on if you play it again.
# A button that puts the game back.
undo = Undo
# A button that lists more games.
more = More
