### The game: its bar, tools, dialogs and result, and what a screen reader hears of each move.

## The bar above the board. Its buttons have an icon over the word: at most 9 letters each.

back = Back
# A screen reader's name for that link. It must contain the word above.
back-to-games = Back to all games
text-size = Text size
pause = Pause
menu = Menu
# A screen reader says it before the level.
level-label = Level:{" "}
# These three stand where a level such as "Hard" would: at most 9 letters. An original is one of 48 numbered Futoshiki puzzles.
level-original = Original
level-in-embed = Puzzle
no-level = No level
# These four are small labels over a figure: at most 8 letters.
time = Time
mistakes = Mistakes
# The best time.
best = Best
# Also a dialog's title.
stars = Stars
# In place of the clock's figures: at most 7 letters.
clock-hidden = hidden
list-stars = List the stars

## The tools, each under an icon: at most 8 letters.

erase = Erase
undo = Undo
redo = Redo
notes = Notes
# It turns the Coach on.
help = Help
# A verb: it looks for wrong numbers.
check = Check
hint = Hint
# A screen reader's name for the next four, which choose what a number's key writes.
pens = Pens
number-pen = Number
# Notes in the corners of a square.
corner-pen = Corner
# Notes in its middle.
centre-pen = Centre
colour-pen = Colour

## Buttons for screen readers

next-empty = Go to the next empty square
read-row = Read the row
read-column = Read the column
read-box = Read the box
read-region = Read the region
read-cage = Read the cage

## Choosing a puzzle

# A tab beside the levels: at most 10 letters.
originals = Originals
# A button. $size (Phrase) "7×7"
size = Size: { $size }
new-puzzle = New puzzle
choose-title = Choose a puzzle
made-fresh = Made fresh each time, and graded by the reasoning that they need:
# A link to the calendar.
past-days = Past days
# A tab beside the levels: at most 7 letters.
today = Today
# A screen reader's name for it. It must contain the word above.
todays-puzzle = Today’s puzzle
# A screen reader's name for a tab. $level (Phrase) "Hard"
level-solved = { $level }, solved

## The cover over the board

start = Start
paused = Paused
resume = Resume
# It brings back the game that a new puzzle has just replaced.
take-back = Take back my last game

## Each game's rule, for a newcomer. Two short lines on a phone: at most 65 letters.

welcome-sudoku = Put 1 to 9 once in each row, column and box.
welcome-futoshiki = No repeats in a row or column. Signs point at the smaller one.
welcome-killer = Sudoku, where each cage adds up to its sum, with no repeats.
welcome-jigsaw = Put each number once in each row, column and region.
welcome-x = Sudoku, with 1 to 9 along both diagonals too.
welcome-greater-than = Sudoku, where signs point at the smaller number.
welcome-mini = Put each number once in each row, column and box.
welcome-thermo = Sudoku, where numbers rise from each thermometer’s bulb.
welcome-arrow = Sudoku, where each arrow adds up to its circle.
welcome-kropki = Sudoku. White dots differ by 1, and black dots double.
welcome-anti-knight = Sudoku, with no repeat a knight’s move apart.
welcome-calcudoku = No repeats in a row or column. Each cage makes its target.
# A link after it.
how-to-play = How to play

## The status line under the pad. It has little room, so be as short as the English.

this-puzzles-rules = This puzzle’s rules
every-dot-shown = Rules: every dot is shown
# $rules (Phrase) the short reminders in rules.ftl, with commas between them
unseen-rules = Rules: { $rules }
# $number (Number) 17
original = Puzzle { $number }
# $number (Number) 17
collected-original = Puzzle { $number } (collected)
lesson-practice = Lesson practice
# It has had no help and no restart.
fresh = Fresh puzzle
fresh-with-undo = Fresh puzzle, Undo used
practice = Practice
assisted = Assisted
practice-assisted = Practice, assisted
show-wrong-costs-best = Show wrong numbers is on: it costs the best time.
show-wrong-costs-star = Show wrong numbers is on: it costs a star.
help-costs-best = Hint or Check costs the best time.
help-costs-star = Hint, Check or Undo costs the fresh-clear star.

## Messages under the pad

# A screen reader's name for that space.
messages = Messages
checking = Checking…
looking-for-step = Looking for the next step…
making-puzzle = Making your puzzle…
cancel = Cancel
moved-on = This game has moved on in another tab. You now have the newer one.
removed-elsewhere = This game was removed in another tab. Resume keeps it.
kept-both = Two copies of this puzzle went different ways, so both are kept.
# A link after that, to the other copy.
open-other = Open the other
yours-was-further = Your game here is further on than that link, so it stays as it is.
caught-up = Your game has caught up with the link.
finished-elsewhere = This game was finished elsewhere, so it is not in your records here.
already-counted = You have finished this one before, so it is practice.
earlier-kept = Your earlier game is kept, on the home page.
full-with-clash = Every square is filled, but the marked ones break a rule. Mend them to finish.
coach-is-on = Coach is on: Hint explains a step, Check finds wrong numbers. Using either costs the best time.
# $task (Phrase) a star-… task from names.ftl: "Fill a row with no visible conflict"
star-earned = Star earned: { $task }.
# $technique (Phrase) "X-Wing"
next-step = Your next step: { $technique }. Hint shows it.
# $technique (Phrase) "X-Wing"
will-need = Somewhere in this puzzle you will need: { $technique }.
# $cause (Phrase) "this puzzle has no solution". It is in words already, so it has no forms.
bad-link = That link cannot be opened: { $cause }.
# The cause of an error, which is made into a sentence.
no-original-of-size = the bank has no puzzle of that size
select-to-ask = Select a square to ask about.

## What Check has found

nothing-to-check = There is nothing to check yet: enter a number first.
# $count (Number) 1 or more
all-right = { $count ->
    [one] Your one number is right.
   *[other] All { $count } of your numbers are right.
  }
# $count (Number) 1 or more
some-wrong = { $count ->
    [one] { $count } number is wrong. It is struck through.
   *[other] { $count } numbers are wrong. They are struck through.
  }

## What a screen reader hears of a move. A $place is a square's name, or else the first message here.

# $count (Number) 2 or more
squares = { $count ->
    [one] { $count } square
   *[other] { $count } squares
  }
# $digit (Number); $square (Phrase) "row 2, column 3"
placed = { $digit } in { $square }.
# $digit (Number); $square (Phrase) "row 2, column 3"
placed-in-conflict = { $digit } in { $square }. Conflict.
# $place (Phrase) "row 2, column 3", "3 squares"
erased = Erased { $place }.
# $digit (Number); $place (Phrase) "row 2, column 3", "3 squares"
note-added = Note { $digit } added to { $place }.
# $digit (Number); $place (Phrase)
note-removed = Note { $digit } removed from { $place }.
# $digit (Number); $place (Phrase)
centre-note-added = Centre note { $digit } added to { $place }.
# $digit (Number); $place (Phrase)
centre-note-removed = Centre note { $digit } removed from { $place }.
# $colour (Phrase) "blue"; $place (Phrase)
colour-added = { $colour } added to { $place }.
# $colour (Phrase) "blue"; $place (Phrase)
colour-removed = { $colour } removed from { $place }.
# $colour (Phrase) "blue"; $digit (Number); $place (Phrase)
note-colour-added = { $colour } added to note { $digit } in { $place }.
# $colour (Phrase) "blue"; $digit (Number); $place (Phrase)
note-colour-removed = { $colour } removed from note { $digit } in { $place }.
# One of a cage's combinations. $numbers (Phrase) "1, 2 and 6"
struck-out = { $numbers } struck out.
# $numbers (Phrase) "1, 2 and 6"
brought-back = { $numbers } brought back.
# $count (Number)
notes-removed = { $count ->
    [one] Removed { $count } note.
   *[other] Removed { $count } notes.
  }
notes-filled = All notes filled in.
# $square (Phrase) "row 2, column 3"; $content (Phrase) "5", "empty", "empty, notes 1 and 4"
undone-square = Undone: { $square } is now { $content }.
# $squares (Phrase) "3 squares"
undone-squares = Undone: { $squares } changed.
# $square (Phrase) "row 2, column 3"; $content (Phrase) "5", "empty", "empty, notes 1 and 4"
redone-square = Redone: { $square } is now { $content }.
# $squares (Phrase) "3 squares"
redone-squares = Redone: { $squares } changed.
checkpoint-set = Checkpoint set.
checkpoint-cleared = Checkpoint cleared.
back-at-checkpoint = Back at the checkpoint. Undo takes you forward again.
# $count (Number)
took-back-moves = { $count ->
    [one] Took back { $count } move. Redo restores it.
   *[other] Took back { $count } moves. Redo restores them.
  }
# $count (Number)
took-back-wrong-numbers = { $count ->
    [one] Took back { $count } wrong number. Redo restores it.
   *[other] Took back { $count } wrong numbers. Redo restores them.
  }
restarted = Restarted, as practice.
given-is-fixed = A given cannot be changed.
# $time (String) "4:07"
now-solved = Solved in { $time }.
now-playing = Playing.
now-paused = Paused.
notes-off = Notes off.
notes-on = Notes on.
centre-notes-on = Centre notes on.
colours-on = Colours on.
# $title (Phrase) "Hard", "Puzzle 17 · 4×4"
now-new-puzzle = New puzzle: { $title }

## A screen reader reads out a part of the grid. $numbers is its squares in turn: "5, empty, 3".

select-first = Select a square first.
no-boxes = This puzzle has no boxes.
in-no-cage = This square is in no cage.
# $house (Phrase) "row 3", "box 5", "region 2"; $numbers (Phrase)
house-holds = { $house }: { $numbers }.
# $numbers (Phrase)
sumless-cage-holds = Cage with no sum: { $numbers }.
# $sum (Number); $numbers (Phrase)
cage-holds = Cage of { $sum }: { $numbers }.
# $sum (Number); $numbers (Phrase)
adding-cage-holds = Cage that adds up to { $sum }: { $numbers }.
# $difference (Number); $numbers (Phrase)
subtracting-cage-holds = Cage that differs by { $difference }: { $numbers }.
# $product (Number); $numbers (Phrase)
multiplying-cage-holds = Cage that multiplies to { $product }: { $numbers }.
# $quotient (Number); $numbers (Phrase)
dividing-cage-holds = Cage that divides to { $quotient }: { $numbers }.

## A cage's arithmetic, under the pad

# Before the ways to make it. Where they are many, the words before the target are hidden. $target (String) "15", "12×"
cage-of = Cage of { $target }:{" "}
nothing-fits = nothing fits
too-many-ways = too many ways to list
# A screen reader's name for a button. $combination (String) "1+2+6"
strike-out = Strike out { $combination }
# $count (Number) 2 or more
sum-unknown = The sum of these { $count } squares is not yet known
# $count (Number) 2 or more; $sum (Number)
sum-of-all = These { $count } squares make { $sum }
# $known (Number) 1 or more; $count (Number) more than that; $sum (Number)
sum-of-some = { $known ->
    [one] { $known } of these { $count } squares is known: { $sum }
   *[other] { $known } of these { $count } squares make { $sum }
  }

## A hint's buttons. Up to five share a line on a phone, so keep them short.

tell-me-more = Tell me more
# These two are icons, and only screen readers say them.
previous-step = Previous step
skip-to-end = Skip to the end
# Also the title of the dialog that it opens.
why = Why?
show-why = Show why
compare = Compare with the solution
fill-suggested = Fill suggested number
remove-notes = Remove these notes
# "It" is a note that the player should not have removed.
put-it-back = Put it back
rewind = Rewind to before my first mistake
# A link. $technique (Phrase) "X-Wing"
lesson = Lesson: { $technique }

## The Why? dialog

# A button for each number follows. $square (Phrase) "row 2, column 3"
can-square-be = Can { $square } be…
# A screen reader's name for one of them. $digit (Number)
can-it-be = Can it be { $digit }?
what-must-it-be = What must it be?
why-cost = You get the shortest reason. It counts as help.

## The menu. Its buttons have an icon, and some are also the titles of the dialogs that they open.

rules = Rules
restart = Restart
share = Share
settings = Settings
full-screen = Full screen
exit-full-screen = Exit full screen
# Light or dark.
theme = Theme
fill-candidates = Fill in all candidates
# A noun.
filter = Filter
set-checkpoint = Set a checkpoint
return-to-checkpoint = Return to the checkpoint
coach = Coach
coach-detail = Offers Hint and Check. A game that uses them sets no best time
auto-notes = Auto notes
auto-notes-detail = Keeps every note up to date. Such games have a separate best time

## Asking before something that has a cost

fill-title = Fill in all candidates?
fill-cost = Every empty square gets the numbers that the visible rules allow. That counts as help.
restart-title = Restart this puzzle?
restart-cost = Your numbers and notes are cleared and the clock goes back to zero. The attempt then counts as practice.
leave-title = Leave this puzzle?
leave-cost = This game will wait for you on the home page. Your stars stay.
loses-best-time = This game will set no best time.
loses-fresh-clear = This original can then never earn the star for a fresh clear.

## Other dialogs

keyboard-shortcuts = Keyboard shortcuts
# A screen reader's name for that dialog's list.
list-of-keys = List of keys
about-stars = Each star marks a milestone, is earned once and is yours for good. The originals are our 48 numbered puzzles.
# $earned (Number) 3; $all (Number) 8; $collected (Number) 12
stars-summary = { $earned } / { $all } stars. Originals collected: { $collected }.
see-collection = See the collection
# A button for each number follows, and then the next two.
filter-lead = Light up the squares whose notes hold…
two-notes = Just two numbers
no-filter = No filter
filter-and-colour = While one number is lit, the Colour pen colours that note.

## Settings

# A heading.
input-settings = Input
tidy-notes = Clear notes when a number is placed
number-first = Number first: choose it, then tap squares
letter-keys = Letter shortcuts
show-wrong = Show wrong numbers
show-wrong-detail = Counts as help: no best time, and no star for a fresh clear
# A heading.
display-settings = Display
large-text = Large text
count-remaining = Count the numbers that remain
light-notes = Light up matching notes
hide-clock = Hide the clock until the finish
left-handed = Left-handed layout
# A heading.
keen-settings = For keen solvers
extra-marks = Extra marks
extra-marks-detail = Four pens, nine colours, a filter and a checkpoint
short-notation = Short notation in hints, such as r5c5
uniqueness = Hints may argue from there being one solution
# A heading.
device-settings = Device
sound = Sound
keep-awake = Keep the screen awake
# The theme follows the device's.
system-theme = System
light-theme = Light
dark-theme = Dark

## Sharing a puzzle

# These two are tabs side by side.
this-puzzle = This puzzle
continue-elsewhere = Continue on another device
link-without-progress = Opens this puzzle with none of your progress.
link-with-progress = Carries your numbers, notes and time, in the part of the link that no server sees.
# A screen reader's name for the field that holds it.
link = Link
copy-link = Copy link
copy-position = Copy position as text
copy-embed = Copy embed code
copy-daily-embed = Copy code for each day’s puzzle
# The title of a frame on another site. $game (Phrase) "Killer Sudoku"
embed-title = { $game } puzzle
# $game (Phrase) "Killer Sudoku"
daily-embed-title = Daily { $game }
# A verb.
print = Print
save-png = Save as PNG
save-svg = Save as SVG

## The card of a finished game

# $time (String) "4:07"
solved-in = Solved in { $time }
# This and the next seven are facts in a line: "Hard · 1 mistake · with no help". $count (Number) 0 or more
mistake-count = { $count ->
    [one] { $count } mistake
   *[other] { $count } mistakes
  }
with-no-help = with no help
with-auto-notes = with Auto notes
with-help = with help
as-practice = as practice
with-help-or-practice = with help or as practice
# A daily that was solved after its day. It is also a line of a shared result, where it gets a capital.
played-late = played late
# $date (Phrase) "25 December 2026"
played-late-on = played late, on { $date }
# Under a second finish of a daily. The first one's facts follow. $time (String) "4:07"
result-stays = Your result stays { $time }
new-best = New best time
new-best-with-auto-notes = New best time with Auto notes
# $count (Number) 2 or more
new-stars = { $count } new stars
no-best-for-original = No best time: originals earn stars instead.
no-best-for-shared = No best time: only puzzles dealt here have one.
no-best-for-practice = No best time: this was practice.
no-best-for-help = No best time: help was used.
no-best-for-help-or-practice = No best time: it had help, or was practice.
separate-best = Auto notes games have a separate best time.
# These three label bars that compare times: at most 12 letters.
this-game = This game
your-median = Your median
your-best = Your best
# Links to techniques follow each of these two.
practise-hinted = Practise what you had hints for
puzzle-needed = This puzzle needed
# Three of these five buttons share a line on a phone: at most 14 letters each.
play-another = Play another
play-more = Play more
share-result = Share result
your-stats = Your stats
# Today's daily puzzle of that level. $level (Phrase) "Hard"
todays-level = Today’s { $level }

## A shared result: a heading, a line on the finish, perhaps a streak, and a link.

share-result-title = Share your result
copy-result = Copy result
# $game (Phrase) "Killer Sudoku"; $title (Phrase) "Hard", "Puzzle 17 · 4×4"
shared-heading = Pencilmark { $game } · { $title }
# $game (Phrase) "Killer Sudoku"; $date (Phrase) "25 December 2026"; $level (Phrase) "Hard", "7×7 Hard"
shared-daily-heading = Pencilmark daily { $game }, { $date } · { $level }
# $time (String) "4:07"
shared-with-no-help = Solved in { $time }, with no help
# $time (String)
shared-with-auto-notes = Solved in { $time }, with Auto notes
# $time (String)
shared-with-help = Solved in { $time }, with help
# $time (String)
shared-as-practice = Solved in { $time }, as practice
# $time (String)
shared-with-help-or-practice = Solved in { $time }, with help or as practice

## The calendar of dailies

earlier-month = Earlier month
later-month = Later month
# These three are a screen reader's names for a day. $date (Phrase) "25 December 2026"
day-solved = { $date }, solved
# $date (Phrase)
day-solved-late = { $date }, solved late
# $date (Phrase)
day-under-way = { $date }, under way
# $days (Number) 0 or more
current-streak = Streak: { $days ->
    [one] { $days } day
   *[other] { $days } days
  }
# It follows that. $days (Number) 0 or more
longest-streak = Longest: { $days ->
    [one] { $days } day
   *[other] { $days } days
  }
calendar-key = Any of a day’s puzzles keeps the streak. Gold was solved on its day, and a tick alone later.
