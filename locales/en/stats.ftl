### The statistics page: records, stars, the collection and backups.

## A game that has no records yet

# $game (Phrase) "Sudoku", "Futoshiki"
invitation = Solve a { $game }, and your times, streak and trends start here.
# A button, to today's daily puzzle at the level Easy.
todays-easy = Today’s Easy
how-to-play = How to play

## A game's overview

# A caption under a large number of puzzles, which it does not repeat. $count (Number)
finished-in-all = finished in all
# Days in a row with a daily puzzle solved. $current (Number); $longest (Number)
streaks = Daily streak: { $current ->
    [one] { $current } day
   *[other] { $current } days
  }. Longest: { $longest ->
    [one] { $longest } day
   *[other] { $longest } days
  }.
# A bar chart's caption. $weeks (Number) always 12
finishes-by-week = Finishes in each of the last { $weeks } weeks

## A card of times, for one size and level

# A heading. Originals are the numbered Futoshiki puzzles of the collection. $size (Phrase) "4×4"
originals-of-size = { $size } originals
# A heading, for puzzles that came from a link or a file.
shared-and-imported = Shared and imported
# This and the next three stand side by side, each with a figure: at most 9 letters. How many were solved.
solved = Solved
# The best time.
best = Best
# The median time.
median = Median
# How many were finished with help.
assisted = Assisted
all-with-auto-notes = These times are with Auto notes.
# $best (String) "3:05"; $median (String) "4:40"
best-with-auto-notes = Best with Auto notes: { $best } · Median: { $median }
# $median (String) "4:40"
median-with-auto-notes = Median with Auto notes: { $median }
# For a screen reader. $count (Number) from 2 to 40; $fastest (String) "3:05"; $slowest (String); $latest (String)
plot = Plot of the last { $count } times: fastest { $fastest }, slowest { $slowest }, latest { $latest }
# The latest solves, against as many before them. $count (Number) from 3 to 10
pace-steady = Your last { $count } were about as fast as the { $count } before.
# $count (Number) from 3 to 10; $percent (Number)
pace-quicker = Your last { $count } were { $percent }% quicker than the { $count } before.
# $count (Number) from 3 to 10; $percent (Number)
pace-slower = Your last { $count } were { $percent }% slower than the { $count } before.

## Futoshiki's stars and originals

stars = Stars
# $stars (String) "3 / 12"
stars-earned = { $stars } earned in Futoshiki
collection = The collection
# $collected (Number); $all (Number)
originals-collected = { $collected } of { $all } originals collected. Pick any to play it.
# A tile's name, for a screen reader. $number (Number)
original = Puzzle { $number }
# The same, once it is solved. $number (Number)
original-collected = Puzzle { $number }, collected

## Backups

backup = Backup
backup-explained =
    One file holds your games, times, stars and settings. Importing adds to what is here, and never removes anything.
export-backup = Export a backup
import-backup = Import a backup
copy-backup = Copy a backup
paste-backup = Paste a backup
ask-to-keep-data = Ask the browser to keep my data
nothing-to-back-up = Storage is blocked in this browser, so there is nothing to back up.
backup-downloaded = The backup is among your downloads.
# It names the button paste-backup. The other place is another browser, or the installed app.
backup-copied = Copied. Now press Paste a backup in the other place.
copy-refused = This browser would not copy it. Export a backup instead.
keeping-agreed = The browser has agreed not to clear your data by itself.
keeping-refused = The browser has not agreed. Install the app, or keep a backup.

## A backup that did not come in

# $cause (Phrase) "this browser would not paste": one of the next two, or what is wrong with the file
backup-refused = { $cause }. Nothing was changed.
backup-unreadable = this file is too large to be a backup, or could not be read
paste-refused = this browser would not paste
backup-not-kept = Storage is blocked or full, so the backup could not all be kept. Hold on to the file.

## A backup that came in: the first sentence, and then any of the others

# A solve is the record of a solved puzzle. Any of these may be 0. $solves (Number); $stars (Number); $games (Number)
imported = Imported { $solves ->
    [one] { $solves } solve
   *[other] { $solves } solves
  }, { $stars ->
    [one] { $stars } star
   *[other] { $stars } stars
  } and { $games ->
    [one] { $games } unfinished game
   *[other] { $games } unfinished games
  }.
# They had gone further in the backup. $count (Number)
games-advanced = { $count ->
    [one] { $count } game caught up with the backup.
   *[other] { $count } games caught up with the backup.
  }
# $count (Number)
kept-both = { $count ->
    [one] Both games are kept for { $count } puzzle played in two ways: see the home page.
   *[other] Both games are kept for { $count } puzzles played in two ways: see the home page.
  }
# $count (Number)
games-stayed = { $count ->
    [one] { $count } game had gone further here, and stayed.
   *[other] { $count } games had gone further here, and stayed.
  }
# $count (Number)
settings-taken = { $count ->
    [one] { $count } setting came in.
   *[other] { $count } settings came in.
  }
# $count (Number)
settings-stayed = { $count ->
    [one] { $count } setting differed, and stayed as set here.
   *[other] { $count } settings differed, and stayed as set here.
  }
# "Its" is the backup's.
nothing-new = Its games and records were here already.
