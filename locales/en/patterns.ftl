### How the coach explains each technique beyond the singles and the chains. Read coach.ftl first: it has the noun phrases
### that stand in these sentences, and the conclusion ("So row 4, column 5 cannot be 3.") that ends most explanations.
### Under each heading the messages come in the order in which they are said. A hint is cut into pages between
### messages, never within one, and a page holds 170 Latin letters or 85 Japanese ones, so keep each message short.
###
### A nudge says what to look for, and gives no number away. The player has just read "Look at row 3." and
### "Technique: Pointing." Where a nudge has a second sentence, that is the message below it, ending in -more.
### Any argument that names squares may also be in short notation: "r5c5", "r2c35,r78c1".

## Noun phrases: amounts. These stand only in this file, as $value or $amount.

# $number (Number) a square's number, or a sum
at-least = at least { $number }
# $number (Number) a square's number, or a sum
at-most = at most { $number }

## Pointing and claiming. First comes `confined` of coach.ftl: "The centre box needs a 5, which can only go in …".

pointing-nudge = Find a number whose places in that box all lie in one row or column.
claiming-nudge = Find a number whose places in that line all lie in one box.
diagonal-pointing-nudge = Find a number with few places there, all on a diagonal.
diagonal-pointing-nudge-more = Which squares see them all?
chess-pointing-nudge = Find a number with few places there.
chess-pointing-nudge-more = Which squares see them all, counting chess moves?
# Whichever of those places it is. $digit (Number); $house (Phrase) "row 4", "the centre box"
also-digit-of-house = Whichever it is, that is also the { $digit } of { $house }.

## Naked pairs, triples and quads

naked-subset-nudge = Look for a few squares there that have only as many numbers between them.
# $house (Phrase) "row 3", "the centre box"; $places (Phrase) "columns 2 and 7", "row 4, columns 5 and 6";
# $digits (Phrase) "3 or 7"
naked-subset = In { $house }, the squares in { $places } can only be { $digits }.
# $count (Number) 2, 3 or 4
naked-subset-uses-up =
    { $count ->
        [2] These two squares use up those two numbers, leaving none for the others.
        [3] These three squares use up those three numbers, leaving none for the others.
       *[4] These four squares use up those four numbers, leaving none for the others.
    }

## Hidden pairs, triples and quads

hidden-subset-nudge = Look for a few numbers that have only as many places there between them.
# $house (Phrase) "row 3", "the centre box"; $digits (Phrase) "3 and 7";
# $places (Phrase) "columns 2 and 7", "row 4, columns 5 and 6"
hidden-subset = { $house } needs { $digits }, which can only go in { $places }.
# $count (Number) 2, 3 or 4
hidden-subset-fills =
    { $count ->
        [2] These two numbers fill those two squares, leaving no room for others.
        [3] These three numbers fill those three squares, leaving no room for others.
       *[4] These four numbers fill those four squares, leaving no room for others.
    }

## Fish: the X-wing, swordfish and jellyfish. Rows and columns may swap parts.

fish-nudge = Find a number whose places in those lines line up with each other.
# $lines (Phrase) "rows 2 and 5"; $digit (Phrase) "a 5"; $crossing (Phrase) "columns 3 or 7"
fish = { $lines } each need { $digit }, and can only have it in { $crossing }.
# "They" are the first lines. $digit (Number); $crossing (Phrase) "columns 3 and 7"
fish-takes = Between them, they take the { $digit }s of { $crossing }.

## Finned fish. A fin is an extra place for the number, outside the crossing lines.

finned-fish-nudge = Find a number whose places in those lines line up, but for some extra in one box.
# $lines (Phrase) "rows 2 and 5"; $digit (Phrase) "a 5"; $crossing (Phrase) "columns 3 or 7";
# $fins (Phrase) "row 5, column 8", "row 5, column 8 or 9"
finned-fish = { $lines } each need { $digit }, and can only have it in { $crossing }, or in a fin: { $fins }.
# $digit (Number); $box (Phrase) "the centre box"; $crossing (Phrase) "columns 3 and 7"
fin-or-fish = Either a fin is the { $digit } of { $box }, or those lines take the { $digit }s of { $crossing }.
# $square (Phrase) "row 4, column 7"; $digits (Phrase) "5"
both-ways-cannot-be = Both ways, { $square } cannot be { $digits }.
# $candidates (Phrase) "5 in column 7, rows 4 and 6"
both-ways-rule-out = Both ways, we can rule out { $candidates }.

## The skyscraper, two-string kite, turbot fish and empty rectangle. Each of two houses gets `confined` of coach.ftl
## ("Row 3 needs a 5, which can only go in …") or else places-on-two-lines.

turbot-fish-nudge = Find a number with just two places in each.
turbot-fish-nudge-more = Two of those places clash.
grouped-turbot-fish-nudge = Find a number whose places in each fall into two groups.
grouped-turbot-fish-nudge-more = Two of those groups clash.
empty-rectangle-nudge = Find a number with two places in the line, and only one row and column in the box.
# $box (Phrase) "the centre box"; $digit (Phrase) "a 5"; $one (Phrase) "row 4"; $other (Phrase) "column 6"
places-on-two-lines = { $box } has all its places for { $digit } on { $one } and { $other }.
# $digit (Number); $house (Phrase) "row 4", "the centre box"; $squares (Phrase) "row 1, column 2 or row 3, column 7"
not-both-in-house = Those two { $digit }s cannot both be in { $house }, so at least one is in { $squares }.

## The XY-wing and XYZ-wing. First comes can-only-be, about the pivot.

wing-nudge = Try each number of the square.
wing-nudge-more = What does it force in squares with two numbers left?
# Also said of a dot's other square, and of a rectangle's corner.
# $square (Phrase) "row 1, column 2"; $digits (Phrase) "3 or 7"
can-only-be = { $square } can only be { $digits }.
# Said twice. "It" is the pivot. $digit (Number); $wing (Phrase) "row 1, column 7"; $forced (Number)
pivot-forces-wing = If it is { $digit }, then { $wing } must be { $forced }, its only other number.
# $count (Number) 2 or 3; $digit (Number)
one-of-wing-is =
    { $count ->
        [2] So one of those two squares is { $digit }.
       *[3] So one of those three squares is { $digit }.
    }

## The W-wing. After the first sentence comes `confined` of coach.ftl: "Row 3 needs a 7, which can only go in …".

w-wing-nudge = Find another square with the same two numbers.
w-wing-nudge-more = Could both be the same one of them?
# $squares (Phrase) "row 1, column 1 and row 5, column 9"; $digits (Phrase) "2 or 7"
w-wing = The wings, { $squares }, can only be { $digits }.
# $digit (Number)
places-stop-wings = Each of those places stops one wing from being { $digit }.
# $digit (Number); $square (Phrase) "row 1, column 9"; $digits (Phrase) "2"
one-wing-cannot-be = So at least one wing is { $digit }, and { $square } cannot be { $digits }.
# $digit (Number); $candidates (Phrase) "2 in row 1, columns 8 and 9"
one-wing-rule-out = So at least one wing is { $digit }, and we can rule out { $candidates }.

## The remote pair

remote-pair-nudge = Hop from there through squares that have the same two numbers.
remote-pair-nudge-more = They must alternate.
# $digits (Phrase) "3 or 8"
remote-pair = A run of squares can only be { $digits }, and each differs from the next.
# "It" is the run. $squares (Phrase) "row 1, column 1; row 1, column 5; row 5, column 5; and row 5, column 9"
run-goes-through = It goes through { $squares }.
ends-differ = So the two ends differ too.

## Simple colouring. The board draws lines between places, and marks each place as "on" or "off".

colouring-nudge = From there, colour a number by turns wherever it has just two places.
# A line that is drawn, not a row. $digit (Phrase) "a 5"; $houses (Phrase) "row, column or box"
colouring = Each line joins the only two places for { $digit } in a { $houses }.
mark-by-turns = Mark them on and off by turns: one kind is all true, the other all false.
# $digit (Number); $squares (Phrase) "row 1, column 5 and row 6, column 6"
marked-on = The { $digit }s marked on are in { $squares }.
# $squares (Phrase) "row 1, column 1 and row 5, column 5"
marked-off = Those marked off are in { $squares }.
# $house (Phrase) "row 3", "the centre box"
off-meets-itself = { $house } has more than one marked off, so that kind is false.

## Unique rectangles. Every type starts with the same two sentences.

rectangle-nudge = The puzzle has one solution, so those four corners cannot hold just two numbers.
has-one-solution = This puzzle has one solution.
# "Two" is two solutions. $lines (Phrase) "rows 1 and 2 and columns 1 and 5"; $digits (Phrase) "1 and 2"
corners-could-swap = If the corners of { $lines } held only { $digits }, those could swap and make two.
# Type 1. $digits (Phrase) "1 or 2"
fourth-corner-differs = Three corners can only be { $digits }, so the fourth must be something else.
# Type 2. $digits (Phrase) "1 or 2"; $squares (Phrase) "row 2, column 1 or 5"; $extra (Number)
corner-has-extra = Two corners can only be { $digits }, so { $squares } must be { $extra }, the only other number there.
# Type 3. $digits (Phrase) "1 or 2"; $squares (Phrase) "row 2, column 1 or 5"; $extras (Phrase) "5 or 6"
corner-has-extras = Two corners can only be { $digits }, so one of the other two, { $squares }, must be { $extras }.
# Type 3. $squares (Phrase) "row 2, column 9", "row 2, columns 8 and 9"; $digits (Phrase) "5 and 6";
# $house (Phrase) "row 2", "the centre box"
corner-uses-up = Together with { $squares }, that corner uses up { $digits } in { $house }.
# Type 4. $digits (Phrase) "1 or 2"; $house (Phrase) "row 2", "the centre box"; $locked (Number)
corner-is-locked = Two corners can only be { $digits }, and { $house } must have its { $locked } in one of the other two.
# Type 4. "It" is the number just named. $digit (Phrase) "a 2"
would-complete-pattern = { $digit } beside it would complete the pattern.
# The hidden rectangle. Then comes can-only-be, about the far corner.
# $lines (Phrase) "row 2 and column 5"; $digit (Number)
only-at-corners = { $lines } can only have their { $digit }s at corners.
# The hidden rectangle. $square (Phrase) "row 2, column 5"; $digit (Number); $other (Number)
would-be-the-pattern =
    If { $square } were { $digit }, the corners beside it would be { $other } and the far one { $digit }: the very
    pattern.
# "It" is the square just spoken of. Also ends pointing by signs. $digits (Phrase) "2", "1 or 2"
so-it-cannot-be = So it cannot be { $digits }.

## BUG+1

bug-nudge = The puzzle has one solution, and every other empty square has just two numbers left.
# $digit (Number); $square (Phrase) "row 4, column 5"
bug =
    Without the { $digit } in { $square }, every empty square would have two numbers, and every number two places
    wherever it is missing.
two-solutions-or-none = Such a grid has two solutions or none, but this puzzle has one solution.
# $digit (Number); $square (Phrase) "row 4, column 5"; $digits (Phrase) "3 or 7"
extra-is-true = So the { $digit } is true, and { $square } cannot be { $digits }.

## Chains of groups and of almost locked sets, which have one more number than squares. The rest is in coach.ftl.

grouped-chain-nudge = Suppose that a number is not there. Let its places in one box and line act as one.
# "That" is the set of squares just pointed to.
als-xz-nudge = That has one number to spare.
als-xz-nudge-more = Find another such set that competes with it for one.
# "That" is the set of squares just pointed to.
als-xy-wing-nudge = That has one number to spare.
als-xy-wing-nudge-more = Take one away, and follow it through two more such sets.
als-chain-nudge = Suppose that a number is not there.
als-chain-nudge-more = Go on through sets with one number to spare.

## Leftovers, in a jigsaw

leftovers-nudge = Compare those lines with the regions that nearly fill them.
leftovers-nudge-more = What is left over?
# $lines (Phrase) "row 1", "columns 1 and 2"; $count (Number) of those lines, and of the regions
lines-match-regions =
    { $count ->
        [one] { $lines } holds the same numbers as the region that mostly lies there.
       *[other] { $lines } hold the same numbers as the regions that mostly lie there.
    }
# In the lines, but not in the regions. $squares (Phrase) "row 1, column 4", "row 1, columns 4 and 5"
left-over-inside = Left over inside: { $squares }.
# In the regions, but not in the lines. $squares (Phrase) "row 3, column 1", "row 3, columns 1 and 2"
sticking-out = Sticking out: { $squares }.
groups-match = So those two groups hold the same numbers.
# $square (Phrase) "row 3, column 1"; $digits (Phrase) "3", "3 or 7"
none-left-over-cannot-be = No square that is left over can be { $digits }, so { $square } cannot be { $digits }.
# $digits (Phrase) "3", "3 or 7"; $candidates (Phrase) "3 and 7 in row 3, columns 1 and 2"
none-left-over-rule-out = No square that is left over can be { $digits }, so we can rule out { $candidates }.
# $square (Phrase) "row 1, column 4"; $digits (Phrase) "3", "3 or 7"
none-sticking-out-cannot-be = No square that sticks out can be { $digits }, so { $square } cannot be { $digits }.
# $digits (Phrase) "3", "3 or 7"; $candidates (Phrase) "3 and 7 in row 1, columns 4 and 5"
none-sticking-out-rule-out = No square that sticks out can be { $digits }, so we can rule out { $candidates }.

## One sign (< or >), or a run of them. One of the first six sentences is said. A run then has one on counting.

sign-nudge = Look across its sign.
sign-nudge-more = How small, or how large, can the other square be?
sign-run-nudge = Follow signs that lead on from one another.
sign-run-nudge-more = Each square needs room for the next.
# $square (Phrase) "row 1, column 1"; $end (Phrase) "row 1, column 2"; $value (Phrase) "3", "at least 3"
greater-by-one-sign = { $square } is greater than { $end }, which is { $value }.
# $square (Phrase) "row 1, column 1"; $end (Phrase) "row 1, column 2"; $value (Phrase) "3", "at most 3"
less-by-one-sign = { $square } is less than { $end }, which is { $value }.
# $square (Phrase) "row 1, column 1"; $middle (Phrase) "row 1, column 2"; $end (Phrase) "row 2, column 2";
# $value (Phrase) "3", "at least 3"
greater-by-two-signs = { $square } is greater than { $middle }, which is greater than { $end }, which is { $value }.
# $square (Phrase) "row 1, column 1"; $middle (Phrase) "row 1, column 2"; $end (Phrase) "row 2, column 2";
# $value (Phrase) "3", "at most 3"
less-by-two-signs = { $square } is less than { $middle }, which is less than { $end }, which is { $value }.
# $count (Number) 3 or more; $square (Phrase) "row 1, column 1"; $end (Phrase) "row 2, column 3";
# $value (Phrase) "3", "at least 3"
greater-by-run = A run of { $count } signs makes { $square } greater than { $end }, which is { $value }.
# $count (Number) 3 or more; $square (Phrase) "row 1, column 1"; $end (Phrase) "row 2, column 3";
# $value (Phrase) "5", "at most 5"
less-by-run = A run of { $count } signs makes { $square } less than { $end }, which is { $value }.
# $square (Phrase) "row 1, column 1"; $limit (Number); $digits (Phrase) "2", "1 or 2"
counting-up = Counting up, { $square } is at least { $limit }, so it cannot be { $digits }.
# $square (Phrase) "row 1, column 1"; $limit (Number); $digits (Phrase) "4", "4 or 5"
counting-down = Counting down, { $square } is at most { $limit }, so it cannot be { $digits }.

## Several signs in one line

several-signs-nudge = Find a square that is greater, or less, than both its neighbours in that line.
# A square's. It stands only as $line in the two sentences below.
its-row = its row
# A square's. It stands only as $line in the two sentences below.
its-column = its column
# $square (Phrase) "row 2, column 2"; $places (Phrase) "columns 1 and 3"; $line (Phrase) "its row"
greater-than-several = The signs make { $square } greater than the squares in { $places } of { $line }.
# $square (Phrase) "row 2, column 2"; $places (Phrase) "rows 1 and 3"; $line (Phrase) "its column"
less-than-several = The signs make { $square } less than the squares in { $places } of { $line }.
# $digits (Phrase) "1 and 2"
smallest-that-differ = Those must differ: the smallest they can be is { $digits }.
# $digits (Phrase) "4 and 5"
largest-that-differ = Those must differ: the largest they can be is { $digits }.

## Pointing by signs. First comes `confined` of coach.ftl ("Row 1 needs a 3, which can only go in column 1 or 2."),
## then one of these four, then so-it-cannot-be.

sign-pointing-nudge = Find a number whose only places in that line are next to the same signs.
# $square (Phrase) "row 1, column 1"; $digit (Number)
is-it-or-greater = { $square } either is that { $digit } or, by a sign, is greater than it.
# $square (Phrase) "row 1, column 1"; $digit (Number)
is-it-or-less = { $square } either is that { $digit } or, by a sign, is less than it.
# $square (Phrase) "row 1, column 2"
greater-than-both = { $square } is greater than both those squares, by its signs.
# $square (Phrase) "row 1, column 2"
less-than-both = { $square } is less than both those squares, by its signs.

## One cage of a Killer. Every explanation starts with cage-has or cage-has-left. To "make" a number is to add up to it.

cage-last-square-nudge = Only one square of that cage is empty.
cage-last-square-nudge-more = Work out what the sum still needs.
one-combination-nudge = Only one set of different numbers makes what that cage needs.
cage-combinations-nudge = List the sets of numbers that make the cage's sum.
cage-combinations-nudge-more = Which still fit its squares?
cage-pointing-nudge = Find a number that the cage cannot do without.
cage-pointing-nudge-more = Which squares see all its places?
cage-bounds-nudge = How little, or how much, can the other squares of that cage add up to?
# $cage (Phrase) "the 12 cage at row 1, column 4"; $count (Number)
cage-has =
    { $count ->
        [one] { $cage } has one square.
       *[other] { $cage } has { $count } squares.
    }
# $cage (Phrase) "the 12 cage at row 1, column 4"; $placed (Number) the sum of its placed numbers;
# $rest (Number) the rest of its sum; $count (Number) of its empty squares
cage-has-left =
    { $count ->
        [one] { $cage } has { $placed } so far, which leaves { $rest } for one square.
       *[other] { $cage } has { $placed } so far, which leaves { $rest } for { $count } squares.
    }
# $set (Phrase) "1+2+4"; $sum (Number)
one-combination = With no number twice in the cage, only { $set } makes { $sum }.
# $sets (Phrase) "1+5+9", "1+5+9 or 2+6+7"; $sum (Number)
only-sets-fit = With the numbers still possible there, only { $sets } makes { $sum }.
# $count (Number) 5 or more; $sum (Number)
many-sets-fit = With the numbers still possible there, { $count } sets of numbers make { $sum }.
# "They" are the numbers. Also said of arrows and lines. $square (Phrase) "row 1, column 4"; $digits (Phrase) "3 or 7"
however-arranged-cannot-be = However they are arranged, { $square } cannot be { $digits }.
# "They" are the numbers. Also said of arrows and lines. $candidates (Phrase) "3 and 7 in row 1, columns 4 and 5"
however-arranged-rule-out = However they are arranged, we can rule out { $candidates }.
# "It" is the cage. $digit (Phrase) "a 5"; $squares (Phrase) "row 1, column 4", "row 1, column 4 or 5"
cage-must-have = So it must have { $digit }, in { $squares }.
# $squares (Phrase) "row 1, column 4", "row 1, columns 4 and 5"; $count (Number) of those squares;
# $amount (Phrase) "at least 3", "at most 17"
cage-others-make =
    { $count ->
        [one] { $squares } is { $amount }.
       *[other] Together, the squares in { $squares } make { $amount }.
    }
# Also said of arrows and other sums.
# $square (Phrase) "row 1, column 6"; $value (Phrase) "at most 6", "at least 3"; $digits (Phrase) "7, 8 or 9"
so-square-is-bounded = So { $square } is { $value }, and cannot be { $digits }.

## The rule of 45, in a Killer. Some houses' total is set against the cages that cover them. That gives the sum of the
## squares left inside, or of those that stick out, or the difference between the two.

rule-of-45-nudge = Add up the cages there, and compare that with the total of a whole house.
innies-and-outies-nudge = Add up the cages there.
innies-and-outies-nudge-more = What must the squares left inside, or sticking out, make?
split-cage-nudge = One cage crosses the edge there.
split-cage-nudge-more = Work out the sum of each of its parts.
difference-nudge = Add up the cages there.
difference-nudge-more = How far apart are the squares left inside and those outside?
# $houses (Phrase) "row 3", "columns 1 and 2", "the centre box"; $total (Number) 45, 90
houses-add-up = The numbers in { $houses } add up to { $total }.
# $known (Number) 38; $rest (Number) 7; $squares (Phrase) "row 3, column 4", "row 3, columns 4 and 5"
cages-leave = Cages and placed numbers there make { $known }, which leaves { $rest } for { $squares }.
# "Them" is the numbers in those houses. $known (Number) 52
cages-cover = The cages and placed numbers that cover them make { $known }.
# $extra (Number) 7; $squares (Phrase) "row 4, column 4", "row 4, columns 4 and 5"
extra-sticks-out = The extra { $extra } sticks out, in { $squares }.
# $known (Number) 43; $squares (Phrase) "row 4, column 4", "row 4, columns 4 and 5"
cages-stick-out = Cages and placed numbers make { $known }, but stick out in { $squares }.
# "They" are the cages, which do not cover these. $squares (Phrase) "row 3, column 9", "row 3, columns 8 and 9"
cages-miss = They also miss { $squares }.
missed-equals = So what they miss equals what sticks out.
# $difference (Number)
missed-is-more = So what they miss is { $difference } more than what sticks out.
# $difference (Number)
missed-is-less = So what they miss is { $difference } less than what sticks out.
# "That" is the sum or the difference. $square (Phrase) "row 3, column 4"; $digits (Phrase) "3", "3 or 7"
whichever-numbers-cannot-be = Whichever numbers make that, { $square } cannot be { $digits }.
# "That" is the sum or the difference. $candidates (Phrase) "3 and 7 in row 3, columns 4 and 5"
whichever-numbers-rule-out = Whichever numbers make that, we can rule out { $candidates }.
# $cage (Phrase) "the 22 cage at row 3, column 4"; $sum (Number)
other-part-makes = So the other empty squares of { $cage } make { $sum }.
# The two parts of that cage. $inside (Phrase) "1+6 or 3+4"; $outside (Phrase) "7+8"
parts-share-nothing = The two parts share no number, which leaves { $inside } inside, and { $outside } outside.

## Thermometers. Here and under the next three headings, an explanation starts with what its rule asks, from
## demands.ftl: "Numbers rise along the thermometer from row 1, column 1."

thermometer-nudge = Count along the thermometer.
thermometer-nudge-more = Each square needs room for those before it and after it.
# A thermometer's. It stands only as $place in the two sentences below. $place (Number) counted from the bulb
thermometer-place =
    { $place ->
        [1] its bulb
        [2] its second square
        [3] its third square
        [4] its fourth square
        [5] its fifth square
        [6] its sixth square
        [7] its seventh square
        [8] its eighth square
        [9] its ninth square
       *[other] its square { $place }
    }
# $place (Phrase) "its bulb", "its third square"; $square (Phrase) "row 1, column 1";
# $value (Phrase) "3", "at least 3", "at most 7"
thermometer-square-is = { $place }, { $square }, is { $value }.
# $place (Phrase) "its bulb", "its third square"; $square (Phrase) "row 1, column 3";
# $value (Phrase) "at least 3", "at most 7"; $digits (Phrase) "1 or 2"
so-thermometer-square-is = So { $place }, { $square }, is { $value }, and cannot be { $digits }.

## Partners: two squares that a dot, a letter or a line joins. A partner is a number that the rule allows beside another.

partners-nudge = Go through one square’s numbers.
partners-nudge-more = Does each have a partner in the other square?
# $digits (Phrase) "5", "5, 7 or 9"; $square (Phrase) "row 1, column 1"
pair-never-holds = Such a pair never holds { $digits }, so { $square } cannot be { $digits }.
# For an empty square, can-only-be is said. $square (Phrase) "row 1, column 2"; $digit (Number)
other-square-is = { $square } is { $digit }.
# "That" is the other square's number, or any of its numbers.
# $digits (Phrase) "3", "3 or 7"; $square (Phrase) "row 1, column 1"
is-no-partner = That is no partner for { $digits }, so { $square } cannot be { $digits }.

## The least and the most that an arrow or another sum can be. One of these four is said, then so-square-is-bounded.

least-and-most-nudge = How little, or how much, can the squares along it add up to?
# "It" is an arrow. $amount (Phrase) "at least 6", "at most 8"
shaft-makes = The squares along it make { $amount }.
# An arrow's circle. $value (Phrase) "at least 3", "at most 7"
circle-is = The circle is { $value }.
# $value (Phrase) "at most 9"; $amount (Phrase) "at least 3"
circle-and-others = The circle is { $value }, and the arrow’s other squares make { $amount }.
# "Its" is a little killer's diagonal's. $amount (Phrase) "at least 6", "at most 17"
other-squares-make = Its other squares make { $amount }.

## The ways to fill an arrow, a cage or a line, which "it" stands for.

what-fits-nudge = Only one or two squares are empty there.
what-fits-nudge-more = Which of their numbers can still work?
ways-nudge = List the ways to fill those squares.
ways-nudge-more = Which numbers does none of them use?
clue-pointing-nudge = Find a number that those squares cannot do without.
clue-pointing-nudge-more = Which squares see all its places?
# $ways (Phrase) "1×2×6 or 1×3×4", "6÷2", "345 or 456"
only-ways = With the numbers still possible there, it can only be { $ways }.
# To do what the rule asks.
try-every-way = Try every way to do that with the numbers still possible there.
# None of those ways. $candidates (Phrase) "3 and 7 in row 4, column 5; also 2 in row 4, column 6"
no-way-has = None has { $candidates }.
# $digit (Phrase) "a 5"; $squares (Phrase) "row 1, column 4 or 5"
every-way-has = Every way to fill it has { $digit } in { $squares }.

## Crowding. First comes `confined` of coach.ftl: "Row 3 needs a 5, which can only go in column 2 or 4."

crowding-nudge = Find a number with few places there.
crowding-nudge-more = What, in a square tied to them, would take them all?
# It stands only as $rule in the sentence below.
rules-between-squares = the rules between those squares
# "Those" are the places. $square (Phrase) "row 3, column 3"; $tried (Number);
# $rule (Phrase) "the thermometer at row 3, column 1", "the rules between those squares"; $digit (Number)
would-leave-none = If { $square } were { $tried }, { $rule } would leave none of those for the { $digit }.
