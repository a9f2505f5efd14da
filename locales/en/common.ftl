### Words that several pages share.

## Dates

# As it stands within a date. $month (Number) 1 for January
month-name = { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
  }
# At most 5 letters. $month (Number) 1 for January
short-month-name = { $month ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
  }
# In the list of week-solved. $weekday (Number) 1 for Monday
weekday = { $weekday ->
    [1] Monday
    [2] Tuesday
    [3] Wednesday
    [4] Thursday
    [5] Friday
    [6] Saturday
   *[7] Sunday
  }
# Over a column of the calendar: at most 4 letters. $weekday (Number) 1 for Monday
short-weekday = { $weekday ->
    [1] Mon
    [2] Tue
    [3] Wed
    [4] Thu
    [5] Fri
    [6] Sat
   *[7] Sun
  }
# In a small circle: one letter. $weekday (Number) 1 for Monday
weekday-initial = { $weekday ->
    [1] M
    [2] T
    [3] W
    [4] T
    [5] F
    [6] S
   *[7] S
  }
# $day (Number) 25; $month (Phrase) month-name: "December"; $year (Number) 2026
date = { $day } { $month } { $year }
# In the game's bar: at most 9 letters. $day (Number) 25; $month (Phrase) short-month-name: "Dec"
short-date = { $day } { $month }
# The calendar's heading. $month (Phrase) month-name: "December"; $year (Number) 2026
month-of-year = { $month } { $year }

## Streaks of daily puzzles

no-streak = A daily starts a streak
# $days (Number) 1 or more
streak = { $days }-day streak
# What a screen reader says for a picture of the last seven days.
week-unsolved = No daily solved in the last seven days
# $weekdays (Phrase) "Monday, Tuesday and Friday"
week-solved = In the last seven days, a daily was solved on { $weekdays }

## Which puzzle this is. The originals are 48 numbered Futoshiki puzzles, which are collected.

# $size (Phrase) "7×7"; $level (Phrase) "Hard"
size-and-level = { $size } { $level }
# A button that deals one. $size (Phrase) "4×4"
originals-of-size = { $size } Originals
from-photo = From a photo
from-solver = From the solver
# It came by a link.
shared-puzzle = Shared puzzle
# $number (Number) 17; $kind (Phrase) "4×4"
original-title = Puzzle { $number } · { $kind }
# $date (Phrase) "25 December 2026"; $kind (Phrase) "Hard", "7×7 Hard"
daily-title = { $date } · { $kind }

## Colours that a player gives to squares and notes. Screen readers say them, alone and within other messages.

blue = blue
green = green
orange = orange
purple = purple
red = red
yellow = yellow
teal = teal
pink = pink
grey = grey

## Buttons and lists

# Closes a dialog or a hint.
close = Close
# Puts a notice away.
dismiss = Dismiss
# A screen reader's name for the list of a puzzle's rules.
rule-list = Rules
# Said of a number's key. $count (Number) how many of that number are still to be placed
left-to-place = { $count } left
# A screen reader says these two before a star's task.
star-earned = Earned:{" "}
star-not-earned = Not yet earned:{" "}

## Sharing

qr-code = QR code of the link
# Opens the device's own share sheet.
send = Send…
copied = Copied.
copy-refused = This browser would not copy it. Select the text above and copy it yourself.
# $text (String) a puzzle as text, or an embed's code. Keep it last, with no stop after it.
copy-refused-with-text = This browser would not copy it. Select it here: { $text }
# SudokuPad is another site.
open-in-sudokupad = Open in SudokuPad

## Trouble with saves

not-saving = Storage is blocked or full, so this game may be lost when you leave the page.
newer-save = A save from a newer version of Pencilmark was left untouched, so this game may be lost when you leave.
    Reload online to update.
history-lost = Your game is whole, but its undo history was damaged.
# $record (Phrase) one of the damaged-… messages below: "the record of your lessons"
set-aside = { $record } was damaged and has been set aside. Everything else is safe.
# It stands for a game's name in the next five, where that is not known.
unknown-game = game
# $game (Phrase) "Killer Sudoku", "game"
damaged-game = a saved { $game }
# $level (Phrase) "Hard"; $game (Phrase) "Killer Sudoku", "game"
damaged-dealt-game = a saved { $level } { $game }
# $game (Phrase) "Futoshiki", "game"; $number (Number) 17
damaged-original = your saved { $game }, Puzzle { $number },
# $game (Phrase) "Killer Sudoku", "game"; $date (Phrase) "25 December 2026"
damaged-daily = your daily { $game } of { $date }
# $game (Phrase) "Killer Sudoku", "game"
damaged-shared-game = a saved { $game } from a link or the solver
# $game (Phrase) "Killer Sudoku"
damaged-page = the record of which { $game } you had open
# $game (Phrase) "Killer Sudoku"
damaged-times = a record of your { $game } times
damaged-stars = the record of your Futoshiki stars
damaged-lessons = the record of your lessons
damaged-settings = a record of your settings
