### Causes, which a page puts into a sentence. Words that a link must hold, such as "light" or "easy", stay in English.

## A faulty link

# $own (Phrase) "a Futoshiki"; $asked (Phrase) "an Arrow Sudoku"
other-game = this is { $own }, not { $asked }
# $text (String)
size-is-no-number = the size must be a number, not “{ $text }”
# $date (String) "2026-01-01"
before-first-daily = the first daily puzzle was on { $date }
# $date (String) "2026-01-01"
daily-not-out = the puzzle for { $date } is not out yet
# $date (String) "2026-01-01"; $level (String) "expert"; $choices (Phrase) "easy, medium or hard"
no-such-daily = { $date } has no { $level } daily: choose { $choices }
# $theme (String); $choices (Phrase) "light, dark or system"
no-such-theme = there is no theme called “{ $theme }”: choose { $choices }
embed-needs-one-game = an embed shows one game: add either ?p=PUZZLE or ?daily=sudoku

## Work that a page could not get done

worker-crashed = a fault in Pencilmark stopped that. Nothing is lost; reloading the page may help
worker-outdated = Pencilmark has been updated since this page opened. Reload it, and try again
worker-unavailable = part of Pencilmark has not loaded. Check your connection and try again
