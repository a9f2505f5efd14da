### Exercises: what each asks for, and why a try is wrong. The words stand in a box beside the board, where about
### 200 letters fit. To "mark" a square is to select it as part of a pattern. A "line" is a row or a column, and two
### squares "see" each other if they cannot hold the same number.

## Any exercise or example

# The hint, followed by a sentence on the technique.
# $place (Phrase) "row 3", "rows 2 and 5", "the centre box", "row 1, column 4", "the 12 cage at row 1, column 4"
look-at = Look at { $place }.
# Before a step that must be taken ahead of the lesson's own.
easier-first = Something easier comes first.
not-asked-for = That is not what this exercise asks for.

## Placing a number: what to find. The last of these follows each of the others.

# $houses (Phrase) "row, column or box", "row or column"
find-last-square = Find a { $houses } with just one empty square.
find-cage-last-square = Find a cage with just one empty square.
find-rule-of-45 = Find a row, column or box whose cages leave one square inside, or stick out by one.
find-scanning = Find a number that has only one place left in a box.
find-hidden-single = Find a number that has only one place left in a row or column.
find-naked-single = Find a square that only one number can fill.
select-and-enter = Select the square and enter its number.

## Placing a number: why not

choose-empty-square = Choose an empty square.
# $digit (Number)
signs-leave-no-room = The signs leave no room for { $digit ->
    [8] an 8
   *[other] a { $digit }
  } there.
# $doubt (Phrase) one of the next group, such as "that square could also be 3 or 7"
right-but-not-shown = That number is right, but this technique does not show it: { $doubt }.

## Doubts. Each is a main clause with no full stop. It follows the colon above, or else stands alone and is given a
## capital and a stop.

# $houses (Phrase) "row, column or box", "row or column"
doubt-not-last-square = no { $houses } has that as its only empty square
# $digits (Phrase) "3", "3, 5 or 7"
doubt-other-digits = that square could also be { $digits }
# $house (Phrase) "the centre box"; $digit (Number); $places (Phrase) "row 4, column 5 or 6"
doubt-other-places = { $house } could also have { $digit ->
    [8] an 8
   *[other] a { $digit }
  } in { $places }
# $row (Phrase) "row 3"; $digit (Number); $columns (Phrase) "column 2 or 7"; $column (Phrase) "column 5";
# $rows (Phrase) "row 8"
doubt-other-places-in-lines = { $row } could also have { $digit ->
    [8] an 8
   *[other] a { $digit }
  } in { $columns }, and { $column } could also have { $digit ->
    [8] an 8
   *[other] a { $digit }
  } in { $rows }
# $cage (Phrase) "the 12 cage at row 1, column 4"
doubt-cage-has-gaps = { $cage } has more than one empty square
# $digit (Number); $cage (Phrase) "the 12 cage at row 1, column 4"; $total (Number)
doubt-wrong-sum = with { $digit ->
    [8] an 8
   *[other] a { $digit }
  } there, { $cage } would add up to { $total }
# $house (Phrase) "row 3", "the centre box"
doubt-wrong-leftover = that is the square, but not the number. Add up the cages of { $house } again, and compare them
    with 45
doubt-not-left-over = the cages of no one row, column or box leave just that square over

## Writing one square's notes

# $square (Phrase) "row 3, column 5"; $houses (Phrase) "row, column or box", "row or column"
write-notes = Write the notes for { $square }: every number that is not yet in its { $houses }. Then check them.
# $square (Phrase) "row 3, column 5"
what-could-it-be = What could { $square } be? Only the tinted squares have a say.
# $house (Phrase) "row 3", "the centre box"; $digits (Phrase) "4", "1, 4 and 7"
house-rules-out = { $house } rules out { $digits }.
# $digits (Phrase) always two or three: "2 and 6"
notes-left = Only { $digits } are left, so those are its notes. One of them is the answer.
# $digit (Number); $houses (Phrase) "row, column or box", "row or column"
note-missing = Something is missing. Is there { $digit ->
    [8] an 8
   *[other] a { $digit }
  } in its { $houses }?

## Marking a pattern: the instruction, for the technique in the message's name. It may also follow another sentence.

mark-rectangle = Mark the four corners: two rows, two columns and two boxes, with the same two notes in each.
mark-sign-bound = Mark the two squares of a sign that rules out a note.
mark-sign-run = Mark a run of three or more squares whose signs all lead the same way.
mark-several-signs = Mark a square and the squares on both sides of it, in one line, that are all smaller or all
    larger.
mark-sign-pointing = Mark a line’s only places for a number, where each is one square or across a sign from it.
mark-pointing = Mark a box’s only places for a number, where they all lie in one row or column.
mark-claiming = Mark a line’s only places for a number, where they all lie in one box.
mark-naked-pair = Mark two squares that see each other and have only the same two notes.
mark-naked-triple = Mark three squares that see each other and have only three numbers between them.
mark-naked-quad = Mark four squares that see each other and have only four numbers between them.
mark-hidden-pair = Mark two squares that see each other and are the only places there for two numbers.
mark-hidden-triple = Mark three squares that see each other and are the only places there for three numbers.
mark-hidden-quad = Mark four squares that see each other and are the only places there for four numbers.
mark-x-wing = Mark its four corners: a number’s only places in two rows, or two columns, that line up.
mark-swordfish = Mark all of a number’s places in three lines, where they fall on just three crossing lines.
mark-jellyfish = Mark all of a number’s places in four lines, where they fall on just four crossing lines.
mark-finned-x-wing = Mark all of a number’s places in the two lines, with the fins.
mark-finned-swordfish = Mark all of a number’s places in the three lines, with the fins.
mark-finned-jellyfish = Mark all of a number’s places in the four lines, with the fins.
mark-skyscraper = Mark four squares: a number’s only two places in each of two parallel lines, level at one end.
mark-two-string-kite = Mark four squares: a number’s only two places in a row and in a column, which meet in a box.
mark-turbot-fish = Mark four squares: two pairs of only places for a number, where an end of one sees an end of the
    other.
mark-empty-rectangle = Mark all of a number’s places in the box, and its only two places in the line outside.
mark-grouped-turbot-fish = Mark all of a number’s places in the two rows, columns or boxes that make the pattern.
mark-xy-wing = Mark the pivot and its two wings: three squares with two notes each.
mark-xyz-wing = Mark the pivot, which has three notes, and its two wings, which have two.
mark-w-wing = Mark the two wings, which have the same two notes, and the two squares that link them.
mark-remote-pair = Mark a run of four or six squares with the same two notes, each seeing the next.
mark-unique-rectangle-3 = Mark the four corners, and the squares that make a naked set with their extra notes.
mark-bug-plus-one = Mark the one square that has three notes.
mark-simple-colouring = Mark the squares that you would colour: a number’s places, joined wherever it has just two.
mark-x-chain = Mark every square of a chain on one number, from one end to the other.
mark-xy-chain = Mark every square of a chain of squares with two notes each.
mark-als-xz = Mark the squares of both sets. Each set has one number more than it has squares.
mark-als-xy-wing = Mark the squares of all three sets. Each set has one number more than it has squares.
mark-forcing-chain = Try a note in your head. If it breaks the grid, mark its square and those that it fills on the
    way.
mark-diagonal-pointing = Mark a diagonal’s only places for a number, or a box’s only places where they all lie on a
    diagonal.
mark-law-of-leftovers = Find some rows or columns that are nearly filled by whole regions. Mark the squares left
    inside and those that stick out.
mark-one-combination = Mark a cage whose sum can be made by only one set of numbers, and that has other notes.
mark-cage-bounds = Mark a cage in which some note is too high, or too low, for the other squares to make up the sum.
mark-cage-combinations = Mark a cage with a note that fits no way of making its sum.
mark-cage-pointing = Find a number that is in every combination of a cage, and mark its places there.
mark-split-cage = Mark a cage that the rule of 45 splits into two parts with known sums, each of two or more squares.
mark-innies-and-outies = Choose some rows, columns or boxes. Mark the empty squares that their cages leave inside, or
    those that stick out.
mark-sum-difference = Choose some rows, columns or boxes. Mark one side of each cage that crosses their edge: some
    innies, some outies, four at most.
mark-thermometer-bounds = Mark two squares of a thermometer, where one leaves no room for a note in the other.
mark-partners = Mark two neighbours, with a dot between them or not, where a note in one has no partner in the other.
mark-least-and-most = Mark an arrow, with its circle, on which some note is too high or too low for the other squares.
mark-what-fits = Mark a cage or an arrow that has one or two empty squares, and a note that cannot work.
mark-every-way = Mark a cage or an arrow that has three or more empty squares, and a note that fits no way of filling
    them.
mark-clue-pointing = Find a number that a cage, an arrow or a dot cannot do without, and mark its places there.
mark-chess-pointing = Mark a number’s only places in a row, column or box, where some square sees them all with the
    help of a knight’s move.
mark-crowding-out = Mark a number’s only places in a row, column or box, where one note nearby would take them all
    away.
mark-chain = Mark every square of the chain, from one end to the other, with any group or set whole.

## Which notes a marked pattern rules out. A note that "goes" can be struck out.

reach-far-ends = One of the two far ends is true, so the number goes from any square that sees both.
reach-chain-ends = One end of the chain is true, so any note that clashes with both ends goes.
reach-naked-set = Those squares use their numbers up, so the other squares that see them all lose those notes.
reach-hidden-set = Those numbers fill those squares, so every other note in them goes.
reach-fish = The number goes from the rest of the lines that cross the pattern.
reach-finned-fish = The number goes from the rest of a crossing line, but only inside the fin’s box.
reach-sign-bound = The larger square must beat the least that the other can be, and the smaller must be under its
    most.
reach-sign-run = Each end of the run must leave room for the squares along it.
reach-several-signs = Those squares all differ, so the one between them must leave room for each.
reach-sign-pointing = Wherever the number goes, it bounds the square that those signs meet at.
reach-pointing = The number goes from the rest of that line, outside the box.
reach-claiming = The number goes from the rest of that box.
reach-xy-wing = One wing holds the number that they share, so it goes from any square that sees both.
reach-xyz-wing = One of the three holds the number that they share, so it goes from any square that sees them all.
reach-w-wing = One wing is the number that does not link them, so whatever clashes with it in both goes.
reach-remote-pair = The ends hold one number each, so both go from any square that sees both ends.
reach-unique-rectangle-1 = The corner with other notes must be one of those, so it loses the pair.
reach-unique-rectangle-2 = One of two corners holds the extra number, so it goes from any square that sees both.
reach-unique-rectangle-4 = One of the pair must be in the two corners with extra notes, so they lose the other.
reach-hidden-rectangle = In one corner’s row and column, one of the pair is only at corners. That corner loses the
    other.
reach-unique-rectangle-3 = That set uses its numbers up, so the other squares that see it all lose them.
reach-bug-plus-one = That square is the number that is noted three times in its row, so its other notes go.
reach-simple-colouring = A colour that sees itself is false, and so is a note that sees both colours.
reach-als-xz = One of the sets holds the other number that they share, so it goes from any square that sees it in
    both.
reach-als-xy-wing = One of the outer sets holds the number that they share, so it goes from any square that sees it in
    both.
reach-forcing-chain = A note that breaks the grid when it is tried is false.
reach-diagonal-pointing = The number is in one of those squares, so it goes from any square that sees them all.
reach-law-of-leftovers = Both sides hold the same numbers, so a note goes if no square on the other side can be that
    number.
reach-one-combination = The cage holds just that set, so every other note in it goes.
reach-cage-bounds = A note goes if the other squares cannot make as little, or as much, as it leaves them.
reach-cage-combinations = A note goes if the other squares’ notes cannot make up the rest of the sum.
reach-cage-pointing = The number is in that cage, so it goes from any square outside that sees all its places.
reach-split-cage = Each part makes its own sum, and they share no number. A note that fits no such pair of sets goes.
reach-innies-and-outies = The rule of 45 gives their sum, so a note that fits no way of making it goes.
reach-sum-difference = The rule of 45 gives the innies less the outies, so a note that fits no way of making that
    goes.
reach-thermometer-bounds = Numbers rise by at least one a square, so a note goes if it leaves too little room between
    the two.
reach-partners = A note goes if no number that the other square can be is allowed beside it.
reach-least-and-most = A note goes if the other squares cannot make as little, or as much, as it asks of them.
reach-what-fits = A note goes if no number in the other empty square completes the clue with it.
reach-every-way = A note goes if the other squares’ notes cannot complete the clue with it.
reach-clue-pointing = The number is in one of those squares, so it goes from any square outside that sees them all.
reach-chess-pointing = The number is in one of those squares, so it goes from any square that sees them all.
reach-crowding-out = The number needs one of those squares, so a note goes if its lines or dots would forbid the
    number in each.

## Striking out a note

# Follows one of the group above.
strike-one-out = Now strike out one such note: select its square, then its number.
# $square (Phrase) "row 3, column 5"; $digit (Number)
no-such-note = { $square } has no note { $digit }.
# $digit (Number); $digits (Phrase) "4", "4 or 7"
rules-out-other-digits = This pattern rules out no { $digit }. Look for { $digits }.
# Out of the pattern's reach. $digit (Number); $square (Phrase) "row 3, column 5"
out-of-reach = The { $digit } in { $square } is out of its reach.

## Why the marked squares are not the pattern

nothing-marked = Nothing is marked yet.
# $most (Number) 12
too-many-marked = That is too many squares: { $most } or fewer will do here.
# "It" is the pattern. $lacking (Number)
part-of-pattern = { $lacking ->
    [one] Those squares are part of it, but it has one more square.
   *[other] Those squares are part of it, but it has { $lacking } more squares.
  }
# $technique (Phrase) "Naked pair", "X-Wing"
another-pattern = That works, but it is another pattern: { $technique }.
# $wanted (Number) 2 to 4; $marked (Number)
wrong-count = It takes { $wanted ->
    [2] two
    [3] three
   *[other] four
  } squares, and you have marked { $marked }.
chain-does-nothing = Followed from end to end, these squares rule no note out, or some take no part.
pattern-is-spent = The pattern is there, but it has no note left to rule out. Find one that has.
signs-do-nothing = No note is ruled out by these squares that way. Check which way each sign points.
close-to-shape = These squares are close to the shape, but no note is ruled out by them that way.
count-the-notes = Count the notes: just one square has three, and it is the only one to mark.
# $houses (Phrase) "row, column or box", "row or column"
not-in-one-house = These squares are not all in one { $houses }.
no-shared-note = The pattern is about one number, but no note is in all of these squares.
# $house (Phrase) "row 3", "the centre box", "the falling diagonal"; $digit (Number);
# $places (Phrase) "column 2 or 7", "row 4, column 5"
has-other-places = { $house } could also have its { $digit } in { $places }.
not-in-box-and-line = The squares must all lie in one box, and in one row or column as well.
not-on-diagonal = The squares must all lie on one diagonal.
not-in-line-or-box = These squares are not all in one row, column or box.
places-do-nothing = Those are a number’s only places there, but they rule no note out that way. Find some that do.
not-only-places = No number has just these squares for its places in their row, column or box.

## The same, where one square is to blame

# $square (Phrase) "row 3, column 5"
square-is-filled = { $square } is filled already. The pattern is among the notes.
# $square (Phrase) "row 3, column 5"; $houses (Phrase) "row, column or box", "row or column"
square-is-apart = { $square } shares no { $houses } with another marked square.
# $square (Phrase) "row 3, column 5"
square-has-no-sign = { $square } has no sign.
# $square (Phrase) "row 3, column 5"
square-has-more-notes = { $square } has more than two notes.
# $square (Phrase) "row 3, column 5"; $houses (Phrase) "row, column or box"; $digit (Number)
square-has-no-link = { $square } has no strong link: no { $houses } has just it and another marked square as places
    for { $digit }.

## The same, for pairs, triples and quads, fish, wings and rectangles

# "They" are the marked squares. $digits (Phrase) "1, 4 or 7"; $size (Number) 2 to 4
too-many-digits = Between them they could be { $digits }. That is more than { $size ->
    [2] two
    [3] three
   *[other] four
  } numbers, so none is used up.
# "There" is in the marked squares. $house (Phrase) "row 3", "the centre box"; $size (Number) 2 to 4
none-hidden = Every number there has another place in { $house }. It takes { $size ->
    [2] two
    [3] three
   *[other] four
  } that have none.
# $digits (Phrase) "4", "4 and 7"; $house (Phrase) "row 3", "the centre box"; $size (Number) 2 to 4
too-few-hidden = Every number there but { $digits } has another place in { $house }. It takes { $size ->
    [2] two
    [3] three
   *[other] four
  } that have none.
# $size (Number) 2 to 4
not-fish-lines = { $size ->
    [2] The squares must lie in exactly two rows and two columns.
    [3] The squares must lie in exactly three rows and three columns.
   *[other] The squares must lie in exactly four rows and four columns.
  }
# $size (Number) 2 to 4
not-finned-fish-lines = { $size ->
    [2] The squares must lie in exactly two rows or two columns.
    [3] The squares must lie in exactly three rows or three columns.
   *[other] The squares must lie in exactly four rows or four columns.
  }
no-pivot = None of these squares sees both of the others, as a pivot must.
# $count (Number) 2 or 3
pivot-notes = { $count ->
    [2] The pivot must have exactly two notes.
   *[other] The pivot must have exactly three notes.
  }
# $digits (Phrase) "1, 4, 6 and 7"
wing-digits = A wing has three numbers in all, and these have { $digits }.
wings-not-twins = The wings must have only the same two notes, and not see each other.
# $houses (Phrase) "row, column or box", "row or column"
wings-not-linked = The link must be the only two places in a { $houses } for one of the wings’ numbers.
not-rectangle = The corners must lie in exactly two rows, two columns and two boxes.
corners-lack-pair = The four corners do not all have the same two numbers among their notes.

## The same, for a jigsaw's law of leftovers

leftovers-in-one-region = These squares are all in one region. What is left inside and what sticks out belong to
    different ones.
not-leftovers = These are not the leftovers of any lines, or they rule no note out. Follow a grid line across, and mark
    the smaller part of each region that it cuts.

## The same, for a killer. Each $cage is such as "the 12 cage at row 1, column 4", and each $houses such as "row 3",
## "rows 1 and 2" or "the top-left box and the top-middle box".

not-in-one-cage = These squares are not all in one cage.
# $cage (Phrase)
cage-is-full = { $cage } is full already.
# $cage (Phrase); $one (String) "1+5+6"; $other (String) "2+3+7"
cage-has-several-ways = { $cage } can be made in more than one way, such as { $one } and { $other }.
# $cage (Phrase)
cage-has-no-spare-note = { $cage } has one combination, but no other note to lose.
# $cage (Phrase)
cage-is-within-bounds = { $cage } has no note that is too high or too low for its sum.
# $cage (Phrase)
cage-uses-every-note = { $cage } has a use for every note in some combination.
# $cage (Phrase)
cage-is-not-split = { $cage } is not split by the rule of 45 into two parts that rule a note out.
not-left-over = No rows, columns or boxes leave just these squares over. Choose some, and mark one side of every cage
    that crosses their edge.
# $houses (Phrase)
left-over-on-one-side = Those are left over from { $houses }, but they are all on one side. It takes both innies and
    outies.
# $houses (Phrase)
left-over-on-both-sides = Those are left over from { $houses }, but some are inside and some outside. Mark only innies,
    or only outies.
# $houses (Phrase)
too-many-left-over = Those are left over from { $houses }, but they are too many to try out.
# $houses (Phrase)
left-over-in-vain = Those are left over from { $houses }, but the sum rules out none of their notes. Find one that does.

## The same, for thermometers, dots, arrows and a Calcudoku's cages. Each $clue is a rule's name from rules.ftl or
## demands.ftl, such as "the thermometer at row 1, column 4".

not-on-one-thermometer = Mark just two squares, both on one thermometer.
not-neighbours = Mark just two squares, which share an edge.
not-in-one-clue = These squares do not all belong to one cage, arrow or dot.
second-square-needed = Mark a second square, which this one limits or is limited by.
room-for-all-notes = Those two squares leave each other room for all their notes.
# $clue (Phrase)
clue-is-full = { $clue } has no empty square there.
# $clue (Phrase) a dot, or the lack of one
all-have-partners = Every note has a partner across { $clue }.
# $clue (Phrase)
clue-is-within-bounds = { $clue } has no note that is too high or too low.
# $clue (Phrase)
clue-has-many-gaps = { $clue } has more than two empty squares.
# $clue (Phrase)
clue-has-few-gaps = { $clue } has fewer than three empty squares.
# $clue (Phrase)
clue-uses-every-note = { $clue } has a use for every note in some way of filling it.
# $clue (Phrase) which here may also be a killer's cage
clue-does-not-point = { $clue } rules out no note elsewhere by a number that must be in just these squares.
