### A lesson's live board and its controls, and progress along a course.

## The head of a lesson

# The heading of the guided first game. $game (Phrase) "Sudoku", "Futoshiki"
how-to-play = How to play { $game }
# What a screen reader calls the link back to the course.
breadcrumb = Breadcrumb
# That link. It shares a phone's line with one of the next two. $game (Phrase) "Sudoku", "Killer Sudoku"
course-link = { $game } course
# Leaves the guided first game for a real one. At most 20 letters.
skip-and-play = Skip and play
# At most 20 letters.
back-to-game = Back to your game

## Tabs

# For a screen reader: the tabs that choose which game the lesson is shown in.
game-tabs = Game
# For a screen reader: the next two tabs.
part-tabs = Part of the lesson
# At most 10 letters.
example-tab = Example
# A verb. At most 10 letters.
practise-tab = Practise

## Headings of the box beside the board. About 28 letters fit on a phone's line.

# For a screen reader: the box itself.
messages = Messages
# What a screen reader hears when the box changes. $heading (Phrase) "Not quite"; $words (String) whole sentences
spoken-box = { $heading }. { $words }
# A page of a worked example. $step (Number); $steps (Number)
example-step = Example, step { $step } of { $steps }
# A page of an exercise's answer. $step (Number); $steps (Number)
answer-step = Answer, step { $step } of { $steps }
# In the guided first game. $step (Number); $steps (Number)
guided-step = Step { $step } of { $steps }
# The guided first game is finished.
solved = Solved
# Over an exercise's instruction. $technique (Phrase) "Naked pair", "X-Wing"
find-it = Find it: { $technique }
# The same, in the lesson on notes.
your-turn = Your turn
hint-heading = Hint
# The answer is correct.
right = Right
lesson-passed = Right. Lesson passed
# The right squares are marked, and a note has still to be struck out.
pattern-found = That is the pattern
# The answer is wrong.
not-quite = Not quite
# Something else must be done first, or the exercise could not be made.
not-yet = Not yet
one-moment = One moment

## Words in that box

setting-up = Setting up a fresh position…
select-first = Select a square first, and then the number.
# Follows the reason why a number is wrong.
have-another-go = Try again.

## Progress within a lesson

# A small label before three beads. At most 10 letters.
exercises = Exercises
# For a screen reader. $done (Number); $count (Number)
exercises-done = { $count ->
    [one] { $done } of { $count } exercise done
   *[other] { $done } of { $count } exercises done
  }
# For a screen reader, in the guided first game. $done (Number); $count (Number)
steps-done = { $count ->
    [one] { $done } of { $count } step done
   *[other] { $done } of { $count } steps done
  }

## Under the number keys: what pressing one does now

keys-toggle-note = Add or take away a note
keys-light-number = Light up a number
keys-strike-note = Strike out a note

## What a screen reader hears after a press

# $digit (Number)
digit-entered = { $digit } entered
# The number's key is now switched on. $digit (Number)
digit-on = { $digit } on
# $digit (Number)
digit-off = { $digit } off
# $count (Number)
squares-marked = { $count ->
    [one] { $count } square marked
   *[other] { $count } squares marked
  }

## Buttons. Up to three share a phone's line, so about 10 letters each is best.

# The next page of an example.
next-page = Next
# The page before.
previous-page = Back
# Judges the marked squares, or the notes.
check = Check
# Unmarks every square.
clear = Clear
hint = Hint
# Gives up the exercise, and shows its answer.
show-me = Show me

## Buttons with more room

try-it-yourself = Try it yourself
# Another exercise.
try-another = Try another
# After an exercise could not be made.
try-again = Try again
next-exercise = Next exercise
# Opens a whole puzzle whose solve takes the lesson's technique.
deal-puzzle = Deal me a puzzle that needs this
# $lesson (Phrase) "Naked pair", "Taking notes"
next-lesson = Next: { $lesson }
# For a course that has not been begun. $lesson (Phrase) "How to play", "Law of leftovers"
first-lesson = Start: { $lesson }
back-to-course = Back to the course
# $game (Phrase) "Sudoku", "Killer Sudoku"
play-game = Play { $game }

## Progress along a course

# $passed (Number); $count (Number)
course-standing = { $count ->
    [one] { $passed } of { $count } lesson passed
   *[other] { $passed } of { $count } lessons passed
  }
# What a screen reader calls the progress bar.
lessons-passed = Lessons passed
# Under a lesson's small picture. At most 12 letters.
tile-passed = Passed
# The same, for the lesson to take now.
tile-next = Up next
# The same, for one that is begun: how many exercises are done. $solved (Number); $goal (Number)
tile-begun = { $solved } of { $goal }
