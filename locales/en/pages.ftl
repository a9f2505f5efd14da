### The words of whole pages. Their longer prose is in the folder prose.
###
### A -title and a -description are what a search engine shows. Do not translate them word by word: use the words that
### people search for in your language (for "free", "online", "printable", "solver", and each puzzle's usual names), and
### put the most searched first. A title should stay within about 65 letters, and a description within 160 (half as many
### in Japanese). Keep " · Pencilmark". Word each -question as people would ask a search engine.
### A -name is the page's short name, in the site's bar and in breadcrumbs: at most 12 letters.
### Where a button or a level is named, here or in the prose, use the very words that the game has for it.

## The home page

home-title = Pencilmark: play and learn Sudoku and Futoshiki
home-description =
    Play Sudoku and Futoshiki free, online or offline. Every puzzle yields to logic, and a coach explains any next step.
    No account and no tracking.
home-heading = Sudoku and Futoshiki, with never a guess
more-kinds = More kinds of puzzle

## Families of games: headings on the home page and in the menu, and tabs of the courses. At most 14 letters.

# Killer and Arrow Sudoku, and Calcudoku.
family-arithmetic = Arithmetic
# Thermo, Kropki and Greater-than Sudoku.
family-neighbours = Neighbours
# Jigsaw, X, Anti-knight and Mini Sudoku.
family-other-grids = Other grids

## Under the board, on every game's page

# A link. $game (Phrase) "Sudoku", "Futoshiki"
learn-by-playing = Learn { $game } in a minute, by playing
# A link to the daily puzzle. $game (Phrase) "Killer Sudoku", "Calcudoku"
play-todays = Play today’s { $game }
# The heading over the keyboard's shortcuts.
keys = Keys
questions = Questions

## Questions and answers that several games share. Each game below also has a -pitch: its rules in a line, on a small
## card of the home page.

guess-question = Will I ever have to guess?
sign-question = Do squares with a sign differ by exactly one?
levels-question = How do the levels differ?
cage-repeat-question = Can a number repeat in a cage?
guess-answer =
    No. A puzzle is dealt only after a solver that works as a person does has finished it, using the techniques of its
    level. Press Help, and Hint explains any next step.
mixed-rules-question = Can I play a puzzle that mixes this with other rules?
mixed-rules-answer =
    Yes. Paste its f-puzzles link into the solver, and play it here with hints. Thermometers, arrows, dots, cages,
    whispers, renban lines and more can all share one grid.

## Sudoku

sudoku-title = Sudoku: free, with no guessing, from Easy to Master · Pencilmark
sudoku-description =
    Play free Sudoku at five levels. Every grid has one solution and a logical path to it, with notes, undo and a coach
    that explains. Works offline.
sudoku-pitch = 1 to 9, once in each row, column and box.
# Answers guess-question.
sudoku-guess-answer =
    No. Before a grid is dealt, a solver that works as a person does has to finish it, using only the techniques of its
    level. If you are stuck, there is either a step that you have not seen yet or a wrong entry, and the coach can tell
    you which.
sudoku-mistakes-question = What does the mistakes counter count?
sudoku-mistakes-answer =
    It goes up by one each time you place a number that is already in the same row, column or box. It has no limit and
    never ends a game. It does not look at the solution, so a wrong number that clashes with nothing is not counted.
sudoku-notes-question = How do notes work?
sudoku-notes-answer =
    Switch on Notes, hold Shift, or long-press a key of the pad, and numbers go in small. They are your own reminders: a
    note is never a mistake. Auto notes, in Menu, keeps them all up to date, less any that you remove, and has best
    times of its own.
# Answers levels-question.
sudoku-levels-answer =
    By the reasoning that they need. Easy has about 40 givens and falls to scanning. Medium has about 32 and needs
    singles. Hard has about 26 and needs pairs or pointing. Expert goes beyond the five techniques, and Master needs a
    chain.
sudoku-hint-question = Can I get a hint?
sudoku-hint-answer =
    Yes. Help switches on the coach, with Hint and Check. A hint first shows where to look, then names the technique,
    then gives the whole reason, and you choose how far to read. With Auto notes it starts from your notes. Inside a
    hint, Why? explains any square that you pick. Check marks your wrong numbers. A game with help still counts as
    solved, but does not set a best time.
sudoku-free-question = Is it free, and does it work on a phone?
sudoku-free-answer =
    It is free, with no adverts and no account. It is made for phones as much as for computers, can be installed as an
    app, and works offline after one visit.

## Futoshiki

futoshiki-title = Futoshiki: free greater-than puzzles, 4×4 to 9×9 · Pencilmark
futoshiki-description =
    Play free Futoshiki: 48 originals to collect, and endless graded puzzles from 4×4 to 9×9. One solution each, with
    hints that explain. Works offline.
futoshiki-pitch = Each number once per row and column, and every sign true.
# Answers guess-question.
futoshiki-guess-answer =
    No. Each puzzle has exactly one solution, and Hint can explain a path to it one forced step at a time.
# Answers sign-question.
futoshiki-sign-answer = No. A sign says only which number is smaller. Both 1 < 2 and 1 < 4 are true.
futoshiki-start-question = Where should I start on a grid with no numbers?
futoshiki-start-answer =
    At the signs. The greater square of any sign cannot be 1, and the smaller cannot be the highest number. Look along
    each row and column for the one square where 1, or the highest number, can still go.
futoshiki-star-question = Can I lose a star?
futoshiki-star-answer =
    No. Restarting, changing size and starting a new puzzle all leave your stars and your collection as they are.

## Killer Sudoku

killer-title = Killer Sudoku: free, graded and explained · Pencilmark
killer-description =
    Play free Killer Sudoku, 9×9 or 6×6, from Easy to Expert. See each cage’s combinations, and get hints that explain.
    A new daily, and it works offline.
killer-pitch = No givens. Each cage adds up to its sum.
# Answers cage-repeat-question.
killer-repeat-answer =
    No, not even where its two squares share no row, column or box. A cage of 6 in two squares is 1 and 5, or 2 and 4,
    and never 3 and 3.
killer-combinations-question = Do the combinations count as help?
killer-combinations-answer =
    No. They are arithmetic that depends only on the cage and the numbers that you have put in it, like the table that
    many players keep beside the newspaper.
# Answers levels-question.
killer-levels-answer =
    Easy needs sums with one combination, and the rule of 45 for one square. Medium weighs a cage’s combinations against
    your notes. Hard takes the rule of 45 over several houses and squares. Expert goes on to their differences, or to
    Sudoku’s harder patterns.

## Jigsaw Sudoku

jigsaw-title = Jigsaw Sudoku: free irregular Sudoku, with no guessing · Pencilmark
jigsaw-description =
    Play free Jigsaw Sudoku, 9×9 or 6×6, from Easy to Master. Every puzzle has new regions and one solution, with hints
    that explain. Works offline.
jigsaw-pitch = Winding regions take the place of boxes.
# Give the other names that this puzzle goes by in your language.
jigsaw-names-question = Is it the same as irregular or squiggly Sudoku?
jigsaw-names-answer = Yes. It is also sold as nonomino Sudoku, since each region of the 9×9 is a shape of nine squares.
jigsaw-regions-question = Are the regions always the same?
jigsaw-regions-answer = No. They are drawn afresh for each puzzle, and always look the same upside down.

## Sudoku X

x-title = Sudoku X: free diagonal Sudoku, with no guessing · Pencilmark
x-description =
    Play free Sudoku X at five levels. Both diagonals hold 1 to 9 too. Every grid has one solution, with hints that
    explain and a new daily. Works offline.
x-pitch = Both long diagonals hold 1 to 9 as well.
x-diagonals-question = Do the shorter diagonals count?
x-diagonals-answer = No. Only the two that run from corner to corner do, and a line marks each.
x-harder-question = Is it harder than classic Sudoku?
x-harder-answer =
    It has fewer givens and two more houses to watch, but each level needs the same reasoning as the classic one of that
    name.

## Greater-than Sudoku

greater-than-title = Greater-than Sudoku: free, graded and explained · Pencilmark
greater-than-description =
    Play free Greater-than Sudoku, 6×6 or 9×9, from Easy to Expert. Signs in each box say which number is smaller. Hints
    explain each step. Works offline.
greater-than-pitch = Signs in each box point at the smaller number.
# Answers sign-question.
greater-than-sign-answer = No. A sign says only which number is smaller. Both 1 < 2 and 1 < 6 are true.
greater-than-futoshiki-question = How does it differ from Futoshiki?
greater-than-futoshiki-answer =
    Futoshiki has no boxes, and only a few signs. Here each box holds every number once, and has a sign between every
    two of its neighbouring squares.

## Mini Sudoku

mini-title = Mini Sudoku: free 4×4 and 6×6, for children and beginners · Pencilmark
mini-description =
    Play free 4×4 and 6×6 Sudoku, with hints that explain, or print a set for a class. No adverts, no account and no
    tracking. Works offline.
mini-pitch = 4×4 and 6×6, for a first go or a quick one.
mini-hard-question = Why is there no Hard?
mini-hard-answer =
    A level here names the reasoning that a puzzle needs. Scanning finishes a 4×4, and a 6×6 very seldom needs more than
    singles. For a small grid that is hard, try a 6×6 killer or jigsaw.
mini-class-question = Can a class use it?
mini-class-answer =
    Yes. It has no accounts, adverts or chat, and keeps everything on the device. Print makes worksheets with your own
    title, and their answers.

## Thermo Sudoku

thermo-title = Thermo Sudoku: free thermometer Sudoku, explained · Pencilmark
thermo-description =
    Play free Thermo Sudoku, 9×9 or 6×6, from Easy to Hard. Numbers rise along each thermometer. One solution, hints
    that explain and a daily. Works offline.
thermo-pitch = Numbers rise from each bulb.
thermo-consecutive-question = Do the numbers on a thermometer have to be consecutive?
thermo-consecutive-answer = No. They only have to rise. 2, 5, 9 is as good as 2, 3, 4.
thermo-repeat-question = Can a number repeat on a thermometer?
thermo-repeat-answer = No. Each is greater than the one before it, so all are different, even in different boxes.
# Answers levels-question.
thermo-levels-answer =
    Easy needs singles, and the least and most that each square of a thermometer can be. Medium adds pointing and naked
    pairs. Hard needs claiming, a hidden pair, a triple, or a number that would crowd another out of its row, column or
    box.

## Arrow Sudoku

arrow-title = Arrow Sudoku: free, graded and explained · Pencilmark
arrow-description =
    Play free Arrow Sudoku, 9×9 or 6×6, from Easy to Hard. Each arrow adds up to its circle. One solution, hints that
    explain and a daily. Works offline.
arrow-pitch = Each arrow adds up to its circle.
arrow-repeat-question = Can a number repeat along an arrow?
arrow-repeat-answer =
    Yes, where its squares share no row, column or box. That is how an arrow differs from a killer’s cage: 2, 2 and 3
    can make a circle of 7.
arrow-circle-question = Does the circle count towards the sum?
arrow-circle-answer =
    No. The circle is the sum. Add up every other square that the line passes through, with the one that holds its head.
# Answers levels-question.
arrow-levels-answer =
    Easy needs singles, the least and most that an arrow can make, and trying an arrow with two empty squares. Medium
    weighs every way to fill a longer one, and adds pointing and naked pairs. Hard needs pointing from an arrow,
    claiming, a hidden pair or a triple.

## Kropki Sudoku

kropki-title = Kropki Sudoku: free dots Sudoku, explained · Pencilmark
kropki-description =
    Play free Kropki Sudoku, 9×9 or 6×6, from Easy to Hard. White dots join consecutive numbers, and black dots doubles.
    Hints explain each step. Works offline.
kropki-pitch = White dots differ by 1. Black dots double.
kropki-all-dots-question = Are all the dots shown?
kropki-all-dots-answer =
    In the puzzles that are dealt here, yes. Two neighbours with no dot are neither consecutive nor a number and its
    double. Setters call this the negative constraint. A puzzle from a link may do without it: Rules, in Menu, says.
kropki-one-and-two-question = Which dot stands between 1 and 2?
kropki-one-and-two-answer = Either. They are consecutive, and 2 is also double 1.
# Answers levels-question.
kropki-levels-answer =
    Easy needs singles, and the partners that a dot, or the lack of one, allows. Medium adds pointing and naked pairs.
    Hard needs pointing from a dot, claiming, a hidden pair, a triple, or a number that would crowd another out of its
    row, column or box.

## Anti-knight Sudoku

anti-knight-title = Anti-knight Sudoku: free, graded and explained · Pencilmark
anti-knight-description =
    Play free Anti-knight Sudoku, 9×9 or 6×6. No number repeats a chess knight’s move away. One solution, hints that
    explain and a daily. Works offline.
anti-knight-pitch = No repeat a knight’s move away.
anti-knight-chess-question = Do I need to know chess?
anti-knight-chess-answer =
    No. A knight’s move is two squares along a row or column, and then one to the side. Select any square, and those
    that it reaches are shaded along with its row, column and box.
anti-knight-edge-question = Does the move wrap round the edge of the grid?
anti-knight-edge-answer = No. A corner square has two knight’s moves, and a square near the middle has eight.
# Answers levels-question.
anti-knight-levels-answer =
    Easy needs only singles, with the knight’s move in mind. Medium adds naked pairs and pointing, along a line or by a
    knight’s move. Hard, on the 9×9, needs claiming, a hidden pair or a triple.

## Calcudoku

calcudoku-title = Calcudoku: free arithmetic puzzles, 4×4 to 9×9 · Pencilmark
calcudoku-description =
    Play free Calcudoku from 4×4 to 9×9, Easy to Hard. See the ways to make each cage’s target, and get hints that
    explain. A new daily, and it works offline.
calcudoku-pitch = Cages add, subtract, multiply and divide.
# Answers cage-repeat-question.
calcudoku-repeat-answer =
    Yes, if it is not in the same row or column. A cage of 12× that turns a corner can be 2, 3 and 2, with the 3 in the
    corner.
calcudoku-order-question = Does the order matter when a cage subtracts or divides?
calcudoku-order-answer = No. Such a cage always has two squares, and the larger number may be in either.
calcudoku-kenken-question = Is it the same as KenKen?
calcudoku-kenken-answer =
    The rules are the same. KenKen is a trademark, and Pencilmark has no tie to its owner. The puzzle is also known as
    Mathdoku, and as Keen.
# Answers levels-question.
calcudoku-levels-answer =
    Easy needs singles, and trying a cage with two empty squares. Medium weighs every way to fill a larger cage, and
    adds naked pairs. Hard needs pointing from a cage, a hidden pair or a triple. Every size has all three.

## The daily puzzles

# In a phone's bar, so as short as it can be. $game (Phrase) a short name: "Sudoku", "Killer", "Greater-than"
daily-name = Daily { $game }
# $game (Phrase) "Sudoku", "Killer Sudoku"
daily-title = Daily { $game }: today’s puzzle and the archive · Pencilmark
# $game (Phrase) "Sudoku", "Futoshiki"
three-dailies-description =
    An Easy, a Medium and a Hard { $game } every day, the same for everyone. Keep a streak, or play any past day.
# $game (Phrase) "Killer Sudoku", "Calcudoku"
one-daily-description = A new { $game } every day, the same for everyone. Keep a streak, or play any past day.
# A link. $game (Phrase) "Sudoku", "Killer Sudoku"
how-to-play = How to play { $game }

## A game in a frame on another site

# $game (Phrase) "Sudoku", "Killer Sudoku"
embed-title = { $game } · Pencilmark
embed-refused-title = This puzzle cannot be shown · Pencilmark
embed-refused-heading = This puzzle cannot be shown

## The solver

solver-name = Solver
solver-title = Sudoku and Futoshiki solver that explains each step · Pencilmark
solver-description =
    Enter any Sudoku, killer, Calcudoku, Futoshiki or f-puzzles link. See whether it has one solution, find a wrong
    entry, and follow every step in words.

## Printing. A -lead is the line under a page's heading.

print-name = Print
print-title = Printable Sudoku and Futoshiki worksheets · Pencilmark
print-description =
    Print free worksheets of Sudoku from 4×4 to killer, and Futoshiki: up to 200 puzzles in mixed levels, with your own
    title, large print and answers.
print-heading = Print worksheets
print-lead =
    A class set, or a booklet that rises in difficulty: up to 200 different puzzles, of one kind or a mix, with answers
    and your own title.

## Stats

stats-name = Stats
stats-title = Your stats · Pencilmark
stats-description =
    Your Sudoku and Futoshiki times, streaks, stars and collection, kept on your own device, with a backup to export.
stats-heading = Your stats
stats-lead = Kept on this device only. Solves with help or practice are counted apart.

## Privacy

privacy-name = Privacy
privacy-title = Privacy · Pencilmark
privacy-description =
    Pencilmark has no accounts, cookies or trackers. Your moves, times and records stay on your device.
privacy-heading = Privacy
privacy-lead = No account, no cookie, no tracker, and no request to anyone else.

## Credits

credits-name = Credits
credits-title = Credits · Pencilmark
credits-description = The libraries, fonts and training data that Pencilmark is built on, with the licence of each.
credits-heading = Credits
credits-lead = Pencilmark is free software, under the MIT or the Apache 2.0 licence. It stands on other people’s work.
# The list that follows, and the licences, stay in English. $link (String) a link, with the words of credits-notices-link
credits-notices =
    Its puzzles are its own, and its pages are set in your device’s fonts. The rest is named here, and { $link } has
    each licence in full.
# Stands in credits-notices only, so give it the case that it needs there.
credits-notices-link = the notices file

## An address with no page

not-found-name = Not found
not-found-title = Page not found · Pencilmark
not-found-description = There is no page at this address.
not-found-heading = Page not found
not-found-lead = This square is empty, and no amount of logic will fill it.
# A button that leads to the home page.
all-games = All games
# A button.
lessons = Lessons

## A link that is damaged, or asks for what there is not

bad-link-name = Bad link
bad-link-title = That link cannot be opened · Pencilmark
bad-link-description = This link is damaged.
bad-link-heading = That link cannot be opened
saves-untouched = Your saved games have not been touched.
# A button. "It" is the link.
go-on-without-link = Go on without it
# A button. "It" is the link's puzzle.
examine-in-solver = Look into it in the solver
