### What the coach says: hints, Check and "Why?". The harder techniques are in patterns.ftl.
### A hint is cut into pages between messages, never within one. A page holds 170 Latin letters or 85 Japanese ones,
### with the technique's name, so keep each message short.

## Noun phrases. These stand in the sentences of this file and of patterns, demands, course and exercise, so give each
## the forms and the gender that those ask for. One square's plain name, and one row's or column's, are in names.ftl.

## Noun phrases: squares. Wherever a sentence takes a square or squares, any of these can stand, as can a square's
## plain name or a list of such names.

# One square or several, for a player who has chosen short notation. COUNT always gives 1 for it.
# $squares (String) "r5c5", "r2c35,r78c1"
short-squares = { $squares }
# Squares of one line. $line (Phrase) "row 2"; $places (Phrase) "columns 3 and 5", "column 3 or 5", "column 9"
squares-in-line = { $line }, { $places }
# One of some squares, in a column that has just been named. $numbers (Phrase) "3 or 5"
one-of-rows = row { $numbers }
# One of some squares, in a row that has just been named. $numbers (Phrase) "3 or 5"
one-of-columns = column { $numbers }
# Too many squares to name. $count (Number) 4 or more
marked-squares =
    { $count ->
        [one] the marked square
       *[other] the { $count } marked squares
    }

## Noun phrases: squares that have just been spoken of. These stand only as $seen, under "Conclusions".

each-of-them = each of them
that-square = that square
# Of a run of squares.
both-ends = both ends
# Of the squares marked on, and those marked off.
one-of-each-kind = one of each kind

## Noun phrases: houses. A house is a row, column, box, region or diagonal.

# Whole rows, or the squares that they cross in a column just named. $numbers (Phrase) "2 and 5", "1, 4 or 7"
rows = rows { $numbers }
# Whole columns, or the squares that they cross in a row just named. $numbers (Phrase) "2 and 5", "1, 4 or 7"
columns = columns { $numbers }
top-left-box = the top-left box
top-middle-box = the top-middle box
top-right-box = the top-right box
middle-left-box = the middle-left box
centre-box = the centre box
middle-right-box = the middle-right box
bottom-left-box = the bottom-left box
bottom-middle-box = the bottom-middle box
bottom-right-box = the bottom-right box
# From top left to bottom right.
falling-diagonal = the falling diagonal
# From bottom left to top right.
rising-diagonal = the rising diagonal
# A jigsaw's region, by its first square. $square (Phrase) "row 1, column 4"
region-at = the region at { $square }

## Noun phrases: cages and other causes. The names of lines, dots and chess moves are in demands.ftl.

# $sum (Number) 12; $square (Phrase) "row 1, column 4", where the sum is printed
cage-at = the { $sum } cage at { $square }
# The cage of the square in question. It stands only as $house in already-has.
its-cage = its cage
# What houses add up to. It stands only as $source. $houses (Phrase) "row 3", "columns 1 and 2"
total-of = the total of { $houses }
# It stands only as $cause. $rule (Phrase) "a knight's move"; $digit (Number); $squares (Phrase) "row 2, column 3"
move-from-digit = { $rule } from the { $digit } in { $squares }
# It stands only as $cause. $digit (Number); $rule (Phrase) "the cage at row 1, column 4"
digit-already-in = the { $digit } already in { $rule }

## Noun phrases: numbers and candidates. A candidate is a number that a square may still be.

# $digit (Number)
a-digit =
    { $digit ->
        [8] an { $digit }
       *[other] a { $digit }
    }
# Candidates. $digits (Phrase) "3", "3 and 7"; $squares (Phrase) "row 4, column 5", "row 2, columns 3 and 5"
digits-in-squares = { $digits } in { $squares }
# A longer list of candidates. $before (Phrase) "3 and 7 in row 4, column 5"; $next (Phrase) "2 in row 6, column 1"
more-candidates = { $before }; also { $next }

## Conclusions, which many techniques share.

# $square (Phrase) "row 2, column 3"; $digit (Number)
so-must-be = So { $square } must be { $digit }.
# $square (Phrase) "row 4, column 5"; $digits (Phrase) "3", "3 or 7"
so-cannot-be = So { $square } cannot be { $digits }.
# $candidates (Phrase) "3 and 7 in row 4, column 5; also 2 in row 6, column 1"
so-rule-out = So we can rule out { $candidates }.
# Goes on with a list that was too long for one sentence. $candidates (Phrase) "2 in row 6, columns 1 and 2"
same-step-rules-out = The same step rules out { $candidates }.
# $squares (Phrase) "row 1, column 2", "row 2, columns 3 and 5"; $count (Number) of those squares, 1 to 3;
# $houses (Phrase) "row, column or box"; $seen (Phrase) "each of them", "both ends"; $digits (Phrase) "3", "3 or 7"
shares-a-house =
    { $count ->
        [one] { $squares } shares a { $houses } with { $seen }, so it cannot be { $digits }.
       *[other] The squares in { $squares } share a { $houses } with { $seen }, so they cannot be { $digits }.
    }
# $houses (Phrase) "row, column or box"; $seen (Phrase) "each of them", "both ends"; $digits (Phrase) "3", "3 or 7"
none-that-shares = No square that shares a { $houses } with { $seen } can be { $digits }.
# $seen (Phrase) "each of them", "both ends"; $ways (Phrase) "row, column, box or knight's move"; $digits (Phrase) "3 or 7"
none-that-sees = No square that sees { $seen }, by a { $ways }, can be { $digits }.
# $house (Phrase) "row 3", "the centre box"; $digit (Phrase) "a 5"; $places (Phrase) "column 2 or 7", "row 4, column 5 or 6"
confined = { $house } needs { $digit }, which can only go in { $places }.

## The pages that lead up to a step. They give no number away.

# Starts each page of a step, before its sentences. Keep the name first. $technique (Phrase) "Naked pair"
heading = { $technique }:{" "}
grid-is-finished = The grid is full, and every number is right.
all-right-so-far = Everything so far is right.
# Said when the notes have a fault.
numbers-right-so-far = Every number so far is right.
# $place (Phrase) any squares, houses, cage or line: "the centre box", "rows 2 and 5", "the 12 cage at row 1, column 4"
look-at = Look at { $place }.
# $technique (Phrase) "Naked pair"
technique-to-try = Technique: { $technique }.
# $technique (Phrase) "Naked pair"; $place (Phrase) as in look-at; $count (Number) 2 or more
key-technique =
    { $count ->
        [one] Technique: { $technique }, in { $place }, the only step.
       *[other] Technique: { $technique }, in { $place }, the key one of { $count } steps.
    }
# $candidates (Phrase) "3 and 7 in row 4, column 5; also 2 in row 6, column 1"
builds-on = This builds on what is already ruled out: { $candidates }.
# $count (Number)
builds-on-struck-notes =
    { $count ->
        [one] This builds on what is already ruled out: the note that is struck out.
       *[other] This builds on what is already ruled out: the { $count } notes that are struck out.
    }

## Five nudges of patterns.ftl again, for a jigsaw, which has regions in place of boxes.

pointing-region-nudge = Find a number whose places in that region all lie in one row or column.
claiming-region-nudge = Find a number whose places in that line all lie in one region.
finned-fish-region-nudge = Find a number whose places in those lines line up, but for some extra in one region.
empty-rectangle-region-nudge = Find a number with two places in the line, and only one row and column in the region.
grouped-chain-region-nudge = Suppose that a number is not there. Let its places in one region and line act as one.

## Singles. A nudge says what to look for, after "Look at row 3." or "Technique: Scanning."

last-square-nudge = Only one square there is empty. Work out which number is missing.
# $house (Phrase) "row 3", "the centre box"; $square (Phrase) "row 3, column 5"; $digit (Number)
last-square = { $house } has just one empty square and one missing number, so { $square } must be { $digit }.

hidden-single-nudge = Try each number that is missing there. One of them fits in only one square.
# $house (Phrase) "row 3", "the centre box"; $digit (Phrase) "a 5"
house-needs = { $house } needs { $digit }.
# Follows house-needs. $houses (Phrase) "row 2", "rows 1 or 2 or column 5"; $count (Number) of those houses;
# $digit (Number) the number that is needed, should you want to name it
cannot-go-in =
    { $count ->
        [one] It cannot go in { $houses }, which already has one.
       *[other] It cannot go in { $houses }, which already have one.
    }
# $cage (Phrase) "the 12 cage at row 1, column 4"; $digit (Number) the number that is needed, should you want to name it
cage-has-one = { $cage } already has one.
# $square (Phrase) "row 3, column 5"; $digit (Number)
one-place-left = That leaves one place: { $square } must be { $digit }.

naked-single-nudge = Go through the numbers that the square could be. Only one of them fits.
# $square (Phrase) "row 3, column 5"
what-can-it-be = What can { $square } be?
# $house (Phrase) "row 3", "the centre box", "its cage"; $digits (Phrase) "4", "1, 4 and 7"
already-has = { $house } already has { $digits }.
# $square (Phrase) "row 3, column 5"; $digit (Number)
one-number-left = That leaves one number: { $square } must be { $digit }.

reveal-nudge = No technique that the coach knows places a number here. It can reveal one from the solution.
# $square (Phrase) "row 3, column 5"; $digit (Number)
reveal = This is a reveal, taken from the solution and not worked out: { $square } is { $digit }.

## What else took numbers from the square of a naked single. $digits is "4" or "1, 4 and 7".

# $cause (Phrase) "the thermometer at row 1, column 4", "a knight's move from the 5 in row 2, column 3"; $digits (Phrase)
rule-bars-numbers = { $cause } rules out { $digits }.
# $ends (Phrase) two squares: "row 2, columns 3 and 4"; $digits (Phrase)
sign-bars-numbers = The sign between { $ends } rules out { $digits }.
# $digits (Phrase)
signs-bar-numbers = The marked signs rule out { $digits }.
# $cage (Phrase) "the 12 cage at row 1, column 4"; $digits (Phrase)
sum-bars-numbers = The sum of { $cage } rules out { $digits }.
# $digits (Phrase)
notes-bar-numbers = Your notes rule out { $digits }.
# $digits (Phrase)
step-barred-numbers = An earlier step ruled out { $digits }.

## What else took places from the number of a hidden single. $squares is "row 3, column 5" or "row 2, columns 3 and 5".

# $cause (Phrase) as in rule-bars-numbers; $digit (Number); $squares (Phrase)
rule-bars-places = { $cause } rules { $digit } out of { $squares }.
# $ends (Phrase) two squares: "row 2, columns 3 and 4"; $digit (Number); $squares (Phrase)
sign-bars-places = The sign between { $ends } rules { $digit } out of { $squares }.
# $digit (Number); $squares (Phrase)
signs-bar-places = The marked signs rule { $digit } out of { $squares }.
# $cage (Phrase) "the 12 cage at row 1, column 4"; $digit (Number); $squares (Phrase)
sum-bars-places = The sum of { $cage } rules { $digit } out of { $squares }.
# $digit (Number); $squares (Phrase)
sums-bar-places = The sums of the cages there rule { $digit } out of { $squares }.
# $digit (Number); $squares (Phrase)
notes-bar-places = Your notes rule { $digit } out of { $squares }.
# $digit (Number); $squares (Phrase)
step-barred-places = An earlier step ruled { $digit } out of { $squares }.

## Chains, a link a page. A link says that a number is not in some squares, and what must then be true.
## Here $squares is "row 2, column 3" or "row 2, columns 3 and 5", and $count is how many it names.
## $places is what is left in $house: "column 7", "column 7 or 8", "row 4, column 5". $left is how many it names.

chain-nudge = Suppose that the square is not one of its numbers, and follow what that forces.
# A whole chain, for a player who has chosen short notation. $chain (String) "(1=2)r1c1 - (2)r1c5 = (2)r5c5 => r5c1<>1"
eureka-chain = { $chain }
# $squares (Phrase); $count (Number); $digit (Number)
suppose-not =
    { $count ->
        [one] Suppose { $squares } is not { $digit }.
       *[other] Suppose there is no { $digit } in { $squares }.
    }
# $house (Phrase) "row 2", "the centre box"; $digit (Number); $places (Phrase); $left (Number)
then-other-place =
    Then { $house } must have its { $digit } in { $places }, the only other { $left ->
        [one] place
       *[other] places
    }.
# Follows suppose-not, about one square. $digit (Number)
then-other-number = Then it must be { $digit }, its only other number.
# $squares (Phrase); $count (Number); $digit (Number); $house (Phrase) "row 2"; $places (Phrase); $left (Number)
then-not-so-other-place =
    { $count ->
        [one] Then { $squares } is not { $digit }
       *[other] Then there is no { $digit } in { $squares }
    }, so { $house } must have its { $digit } in { $places }, the only other { $left ->
        [one] place
       *[other] places
    }.
# The sign is a > or < between two squares.
# $squares (Phrase); $count (Number); $digit (Number); $house (Phrase) "row 2"; $places (Phrase); $left (Number)
by-sign-not-so-other-place =
    { $count ->
        [one] Then by the sign, { $squares } is not { $digit }
       *[other] Then by the sign, there is no { $digit } in { $squares }
    }, so { $house } must have its { $digit } in { $places }, the only other { $left ->
        [one] place
       *[other] places
    }.
# $square (Phrase) "row 2, column 3"; $digit (Number); $other (Number)
then-not-so-other-number = Then { $square } is not { $digit }, so it must be { $other }, its only other number.
# $square (Phrase) "row 2, column 3"; $digit (Number); $other (Number)
by-sign-not-so-other-number =
    Then by the sign, { $square } is not { $digit }, so it must be { $other }, its only other number.
# $squares (Phrase); $count (Number); $digit (Number)
then-not =
    { $count ->
        [one] Then { $squares } is not { $digit }.
       *[other] Then there is no { $digit } in { $squares }.
    }
# $squares (Phrase); $count (Number); $digit (Number)
by-sign-not =
    { $count ->
        [one] Then by the sign, { $squares } is not { $digit }.
       *[other] Then by the sign, there is no { $digit } in { $squares }.
    }
# Follows suppose-not. $count (Number) 2 to 5; $squares (Phrase); $digits (Phrase) as many numbers: "1, 4 and 7"
then-set-uses-up =
    Then the { $count ->
        [2] two
        [3] three
        [4] four
       *[5] five
    } squares in { $squares } must use up { $digits }.
# Follows then-not or by-sign-not. $count (Number) 2 to 5; $squares (Phrase); $digits (Phrase) "1, 4 and 7"
now-set-uses-up =
    Now the { $count ->
        [2] two
        [3] three
        [4] four
       *[5] five
    } squares in { $squares } must use up { $digits }.
# $place (Phrase) "row 2, column 3", "row 2, column 3 or 5"; $digit (Number)
so-it-is = So { $place } is { $digit }.

## How a chain ends. A place is "row 2, column 3" or "row 2, column 3 or 5".
## $candidates is "3 and 7 in row 4, column 5; also 2 in row 6, column 1".

# $place (Phrase); $digit (Number)
contradicts-supposition = That contradicts what we supposed, so { $place } is { $digit }.
# $candidates (Phrase)
that-rules-out = That rules out { $candidates }.
# $candidates (Phrase)
that-and-signs-rule-out = That, with the signs, rules out { $candidates }.
# The first is what we supposed to be false. $start (Phrase) a place; $first (Number); $end (Phrase) a place; $last (Number)
either-end = So either { $start } is { $first } after all, or { $end } is { $last }.
# $candidates (Phrase)
either-rules-out = Either one rules out { $candidates }.
# $candidates (Phrase)
either-and-signs-rule-out = Either one, with the signs, rules out { $candidates }.

## Forcing chains, a move a page. $square is "row 2, column 3", and $digits is "3" or "3 or 7".
## $candidates is "3 and 7 in row 4, column 5; also 2 in row 6, column 1".
## $source is "the 12 cage at row 1, column 4", "the total of row 3" or "the thermometer at row 1, column 4".

forcing-chain-nudge = Try a number in the square, and follow what it forces until something breaks.
# $square (Phrase); $digit (Number)
suppose = Suppose { $square } is { $digit }.
# $square (Phrase); $digit (Number)
then-can-only-be = Then { $square } can only be { $digit }.
# $house (Phrase) "row 3", "the centre box"; $digit (Number); $place (Phrase) "column 2", "row 4, column 5"
then-only-place = Then { $house } must have its { $digit } in { $place }.
# $source (Phrase); $square (Phrase); $digit (Number)
by-source-is = Then by { $source }, { $square } is { $digit }.
# $source (Phrase); $square (Phrase); $digits (Phrase)
by-source-cannot-be = Then by { $source }, { $square } cannot be { $digits }.
# $source (Phrase); $candidates (Phrase)
by-source-rule-out = Then by { $source }, we can rule out { $candidates }.
# $square (Phrase); $digit (Number)
now-at-least = { $square } is now at least { $digit }.
# $square (Phrase); $digit (Number)
now-at-most = { $square } is now at most { $digit }.
# A second supposition within the first. $square (Phrase); $digit (Number)
inner-trial = If { $square } were { $digit } as well, singles and signs would break the grid.
# Follows inner-trial: that square is not that number.
inner-trial-fails = So it is not.
# $squares (Phrase) "row 2, columns 3 and 5"; $technique (Phrase) "Naked pair"
then-a-pattern = Then comes a pattern in { $squares }: { $technique }.
# A chess move from the square just filled. $square (Phrase); $digits (Phrase)
move-away-cannot-be = A move away from there, { $square } cannot be { $digits }.
# $candidates (Phrase)
move-away-rule-out = A move away from there, we can rule out { $candidates }.
# From the square just named. $square (Phrase); $digits (Phrase)
by-signs-cannot-be = By the signs from there, { $square } cannot be { $digits }.
# $candidates (Phrase)
by-signs-rule-out = By the signs from there, we can rule out { $candidates }.
# $cage (Phrase) "the 12 cage at row 1, column 4"
leaves-wrong-sum = That leaves the wrong sum in { $cage }.
# $rule (Phrase) "the thermometer at row 1, column 4"
leaves-broken-rule = That leaves numbers that break { $rule }.
# $square (Phrase)
leaves-no-number = That leaves no number for { $square }.
# $digit (Phrase) "a 5"; $house (Phrase) "row 3", "the centre box"
leaves-no-place = That leaves no place for { $digit } in { $house }.

## Faults in the grid. $cage is "the 12 cage at row 1, column 4", and a square is "row 2, column 3".

no-conflict = No number breaks a visible rule.
no-conflict-is-no-promise = That does not promise that the grid can be finished.
# $house (Phrase) "row 3", "the centre box"; $digit (Number); $places (Phrase) "columns 2 and 7", "row 4, columns 5 and 6"
repeat-in-house = { $house } has more than one { $digit }: in { $places }.
# Follows a sentence on what a rule asks.
rule-is-broken = The marked numbers leave no way to keep to that.
# $cage (Phrase); $digit (Number)
repeat-in-cage = { $cage } has more than one { $digit }.
# $cage (Phrase); $sum (Number)
cage-has-wrong-sum = The numbers in { $cage } add up to { $sum }.
# $cage (Phrase); $sum (Number)
cage-is-over = The numbers in { $cage } already add up to { $sum }, and it is not full.
# $cage (Phrase); $rest (Number) what its sum is short by
cage-cannot-make = { $cage } needs { $rest } more, which the numbers that it lacks cannot make.
# $greater (Phrase) a square; $lesser (Phrase) a square; $first (Number) in the one; $second (Number) in the other
sign-is-reversed =
    A sign is broken: { $greater } must be greater than { $lesser }, but { $first } is less than { $second }.
# $greater (Phrase) a square; $lesser (Phrase) a square; $digit (Number)
sign-has-nothing-less =
    A sign is broken: { $greater } must be greater than { $lesser }, but no number is less than { $digit }.
# $greater (Phrase) a square; $lesser (Phrase) a square; $digit (Number)
sign-has-nothing-greater =
    A sign is broken: { $greater } must be greater than { $lesser }, but no number is greater than { $digit }.
# $square (Phrase)
another-conflict = There is another conflict at { $square }.
# $digit (Number); $square (Phrase)
entry-is-wrong = The { $digit } in { $square } is wrong.
# Follows entry-is-wrong.
entry-breaks-no-rule = It breaks no visible rule, but the grid cannot be finished with it.
# $squares (Phrase) "row 2, columns 3 and 5"
also-wrong = Also wrong: { $squares }.
# $count (Number)
more-are-wrong =
    { $count ->
        [one] { $count } more entry is wrong too.
       *[other] { $count } more entries are wrong too.
    }
numbers-do-not-fit = These numbers do not fit the puzzle's grid.
# $square (Phrase)
notes-warning = Careful: your notes in { $square } leave out the true number.
# $squares (Phrase) "row 2, column 3", "row 2, columns 3 and 5", "the 6 marked squares"
notes-lack-true-number = Every number so far is right, but your notes in { $squares } leave out the true number.

## "Why?": the reason for or against one number in one square. $square is "row 2, column 3".

no-such-square = This grid has no such square or number.
# $digit (Number); $square (Phrase)
is-given = The { $digit } in { $square } is given by the puzzle.
# $house (Phrase) "row 2", "the centre box", "the cage at row 1, column 4"; $digit (Number);
# $place (Phrase) "column 7", "row 4, column 5"
already-has-its = { $house } already has its { $digit }, in { $place }.
# Follows a sentence on what a chess move forbids. $holder (Phrase) another square; $digit (Number); $square (Phrase)
rival-is-placed = { $holder } is { $digit }, so { $square } cannot be.
# $square (Phrase); $digit (Number)
must-be = { $square } must be { $digit }.
# $square (Phrase); $digit (Number)
cannot-be = { $square } cannot be { $digit }.
# $count (Number) 2 or more
pages-show-why =
    { $count ->
        [one] The next page shows why.
       *[other] The next { $count } pages show why.
    }
# $rival (Phrase) the same square or another; $placed (Number); $square (Phrase); $digit (Number)
since-rival = Since { $rival } is { $placed }, { $square } cannot be { $digit }.
# $square (Phrase); $digit (Number)
no-reason-for-number = No short reason is in reach yet that says whether { $square } is { $digit }.
# $square (Phrase)
no-reason-for-square = No short reason is in reach yet that settles { $square }.
# "It" is the square. $digits (Phrase) "3 or 7"
can-be-for-now = For now it can be { $digits }.
ask-later = Ask again later.
