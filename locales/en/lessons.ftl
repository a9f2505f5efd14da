### The page of each technique's lesson. All of it is plain text. Use the names in techniques.ftl, and the coach's words.
### NAME-summary is one sentence. It stands under the heading and is the page's description in search results.
### NAME-idea says why the technique works, under "The idea". NAME-spotting stands under "How to spot it".
### In those two, {"\u000A"} ends a paragraph.

## Singles

last-square-summary = When a row, column or box has one empty square, it takes the one number that is missing.
last-square-idea =
    Every row and column holds each number exactly once, and so does every box in Sudoku. With all but one of its
    squares filled, there is one number left over and one square to put it in.
last-square-spotting =
    Look for lines and boxes that are nearly full. Count up from 1 until you reach the number that is not there.{"\u000A"}
    Check again after every number that you place. Filling one square often leaves a single gap in the line that
    crosses it.

scanning-summary = Use the copies of a number that are already placed to find its only square in a box.
scanning-idea =
    Each box needs every number once. A 5 anywhere in the grid shuts other 5s out of its whole row and its whole
    column, including the parts that run through other boxes.{"\u000A"}
    Take a box that has no 5 and cross out, in your head, every square that is filled or in line with a 5. If one
    square is left, the 5 goes there. It does not matter that other numbers might seem to fit that square too: the 5
    has nowhere else to go.
scanning-spotting =
    Start with the number that appears most often. Look along three boxes side by side: if two of them have it, only
    one row of the third is open. Then let the columns narrow that row down.{"\u000A"}
    Go through 1 to 9 in turn, and then go round again. You need no notes for this.

hidden-single-summary = A number that fits in only one square of a row or column must go there.
hidden-single-idea =
    A row needs every number once. Pick one that it lacks and try it in each empty square. A square is out if its
    column already has that number, or its box in Sudoku, or if a sign forbids it in Futoshiki. When only one square
    passes, the number goes there. Columns work the same way.{"\u000A"}
    It is called hidden because the square, looked at alone, may seem to allow several numbers. You only see the
    answer by asking where the number can go.
hidden-single-spotting =
    Choose a line with few gaps, list what it lacks, and test those numbers one at a time. If you keep full notes,
    look for a note that appears only once in a line.{"\u000A"}
    In Futoshiki, try 1 and the largest number first. A 1 can never be at the open end of a sign, and the largest
    number can never be at its point.

naked-single-summary = A square that only one number can fill must take that number.
naked-single-idea =
    Pick an empty square and cross off every number in its row and its column, and in its box in Sudoku. In
    Futoshiki, cross off what its signs forbid as well. If one number survives, it is the answer.{"\u000A"}
    This is the hidden single turned round. There you ask where a number can go; here you ask what a square can be.
naked-single-spotting =
    Try squares where a well-filled row crosses a well-filled column, above all when the two hold different numbers.
    With full notes, it is simply a square with one note left.

## Futoshiki's signs

sign-bound-summary = A sign carries a limit from the square on one side to the square on the other.
sign-bound-idea =
    A sign points at the smaller number. So the square at its open end can never be 1, and the square at its point
    can never be the largest number.{"\u000A"}
    The more you know about one side, the more you learn about the other. If the smaller square is at least 3, the
    greater is at least 4. If the greater square is at most 3, the smaller is at most 2. Neither square has to be
    filled for this to work.
sign-bound-spotting =
    At each sign, ask two questions. What is the least that the smaller square can be? What is the most that the
    greater can be? Cross off whatever those rule out on the other side.{"\u000A"}
    Come back to a sign whenever one of its squares loses its lowest or highest note.

sign-run-summary = Signs that lead on from one another need room for a different number at every step.
sign-run-idea =
    If one square is less than a second, and the second is less than a third, the numbers climb by at least one each
    time. So the third is at least 3, and the first is at least two below the largest number.{"\u000A"}
    In general, start from the least that the low end can be and count up one for each sign, or start from the most
    that the high end can be and count down. A run with as many squares as the grid has numbers is settled outright.
sign-run-spotting =
    Put a finger on a square and keep moving to a greater neighbour for as long as the signs let you. A run may turn
    corners. The longest runs tell you the most, so start a puzzle with them.

several-signs-summary = A square that is greater than both its neighbours in a line must clear two different
    numbers.
several-signs-idea =
    Taken one at a time, two signs each say only that the square is at least 2. But its two neighbours are in the
    same line, so they cannot both be 1. At best they are 1 and 2, which makes the square at least 3.{"\u000A"}
    Use what the neighbours can really be: if the smallest two numbers open to them are 2 and 4, the square is at
    least 5. If the signs keep falling further along the line, count those squares too. It all works upside down for
    a square that is less than both its neighbours.
several-signs-spotting =
    Look for a peak or a valley: two signs on opposite sides of a square that both open towards it, or both point at
    it. It pays off when the two neighbours have the same lowest note, for a peak, or the same highest note, for a
    valley.{"\u000A"}
    The neighbours must differ. In a Futoshiki, one beside the square and one above it may hold the same number. In
    a Greater-than Sudoku they share a box, so the idea works round a corner too.

sign-pointing-summary = If a line's number must be on one side of a sign or the other, it limits both squares.
sign-pointing-idea =
    Suppose a row's 3 can only go in two squares that have a sign between them. The greater square either is the 3
    or is greater than the 3, so it cannot be 1 or 2. The smaller square either is the 3 or is less than it, so it
    cannot be 4 or more.{"\u000A"}
    You learn this without knowing which square gets the 3. The same holds for a square that is greater than both
    its neighbours in the line, or less than both, when the number has no place beyond those three squares.
sign-pointing-spotting =
    When a number is down to two places in a line, see whether they touch and share a sign. Numbers in the middle of
    the range do best, as they cut something from both squares.

## Pointing, pairs, triples and quads

pointing-summary = When a box's places for a number lie in one line, the rest of that line cannot have it.
pointing-idea =
    Suppose the only places for a 4 in a box are two or three squares of the same row. You do not know which one is
    the 4, but one of them is, so the row gets its 4 inside that box.{"\u000A"}
    A row has only one 4. Cross it off every square of that row outside the box. Columns work the same way. This is
    also known as a pointing pair or a pointing triple.
pointing-spotting =
    You meet this while scanning. When a number has two or three places left in a box and they line up, note them.
    Then scan on as if the number were already placed in that line.

claiming-summary = When a line's places for a number lie in one box, the rest of that box cannot have it.
claiming-idea =
    Suppose every place for a 7 in a row falls inside one box. The row must have a 7, so one of those squares is the
    7, and it is the box's 7 too.{"\u000A"}
    Cross 7 off the box's squares in its other two rows. This is pointing the other way round: there a box settles a
    line, and here a line settles a box.
claiming-spotting =
    Follow one number along a row or column. If two of the three boxes that the line passes through have no place
    for it in that line, the third is claimed.

naked-pair-summary = Two squares that can only be the same two numbers keep those numbers to themselves.
naked-pair-idea =
    Suppose two squares in a row can each only be 2 or 7. If one is the 2, the other is the 7, and the other way
    round. Either way, both numbers are used up.{"\u000A"}
    So no other square in that row can be 2 or 7. It works in any row or column, and in a Sudoku box. Two squares
    that share both a line and a box clear both.
naked-pair-spotting =
    Note the squares that are down to two numbers, and look for twins in the same line or box. The notes must be
    complete: a square with a third possible number is no part of a pair.

hidden-pair-summary = Two numbers that fit only in the same two squares push everything else out of them.
hidden-pair-idea =
    Suppose that in one row, 3 and 8 can each only go in the same two squares. The row needs both numbers, so they
    take one square each.{"\u000A"}
    Neither square has room for anything else, so cross off their other notes. A naked pair clears the squares
    around it; a hidden pair clears its own.
hidden-pair-spotting =
    Whenever a number has just two places in a line or box, note them. If a second number lands on the same two
    squares, you have a pair.{"\u000A"}
    In Futoshiki, look at 1 and 2, and at the two largest numbers. Signs shut them out of many squares.

naked-triple-summary = Three squares with only three numbers between them use those numbers up.
naked-triple-idea =
    If three squares in a row, column or box can only hold 1, 5 and 9 between them, they take one each. No other
    square there can be 1, 5 or 9.{"\u000A"}
    A square need not allow all three. Squares with the notes 1 and 5, 5 and 9, and 1 and 9 make a triple just as
    well.
naked-triple-spotting =
    Look only at squares with two or three notes. Pick two that have three numbers between them, then look for a
    third that brings in nothing new.

hidden-triple-summary = Three numbers that fit only in the same three squares fill those squares.
hidden-triple-idea =
    If 2, 4 and 6 have only three places between them in a row, column or box, those three squares must take one
    each. Every other note in them can go.{"\u000A"}
    A number need not fit in all three squares. What counts is that none of the three fits anywhere else.
hidden-triple-spotting =
    Try a line or box with many empty squares. List the numbers that have only two or three places there, and see
    whether three of them keep to the same three squares.

naked-quad-summary = Four squares with only four numbers between them use those numbers up.
naked-quad-idea =
    This is the naked pair and triple, one size up. Four squares of a row, column or box that can only hold the same
    four numbers must take one each, so the other squares there lose all four.{"\u000A"}
    Each of the squares may allow two, three or all four of the numbers.
naked-quad-spotting =
    It is only worth looking where eight or nine squares are empty. With fewer, the remaining squares form a hidden
    triple or pair, which removes the same notes. Set aside squares with five notes or more, and compare the rest.

hidden-quad-summary = Four numbers that fit only in the same four squares fill those squares.
hidden-quad-idea =
    If four numbers have only four places between them in a row, column or box, they need every one of those
    squares. Any other note in the four can go.{"\u000A"}
    It is the rarest of the subsets, because the other squares usually make a smaller pattern that you find first.
hidden-quad-spotting =
    Look only at a line or box that is still completely empty. Count the places for each number, set aside those
    with five or more, and compare the rest.{"\u000A"}
    In Futoshiki, suspect it when signs keep the four smallest or the four largest numbers out of five squares of a
    line.

## Fish, wings and other patterns

x-wing-summary = When two columns can only have a number in the same two rows, the rest of those rows lose it. Rows
    and columns can swap parts.
x-wing-idea =
    Suppose two rows each have just two places for a 6, and the four places are the corners of a rectangle. The two
    6s cannot share a column, so they sit on opposite corners: one diagonal of the X or the other.{"\u000A"}
    Either way, each of the two columns gets its 6 from those rows. Cross 6 off every other square in both columns.
    The same works with rows and columns swapped.
x-wing-spotting =
    Take one number at a time. Find the rows where it has exactly two places, and see whether two of them match.
    Then do the same for the columns.

swordfish-summary = When three rows can only have a number in the same three columns, the rest of those columns lose
    it.
swordfish-idea =
    This is an X-wing with three lines. Three rows each need a 6, and all their places for it lie in three columns.
    The three 6s must be in different columns, so they supply all three.{"\u000A"}
    No other square in those columns can be 6. A row need not have a place in every one of the columns: two will do.
    Rows and columns can swap roles.
swordfish-spotting =
    For one number, list the rows with two or three places and write down their columns. Look for three rows that
    mention only three columns between them.

jellyfish-summary = When four rows can only have a number in the same four columns, the rest of those columns lose
    it.
jellyfish-idea =
    Four rows each need the number, and have only four columns to put it in. They take one column each, so no other
    row can have the number in those columns. Rows and columns can swap roles.{"\u000A"}
    It is the same argument as the X-wing and the swordfish. On a 9×9 grid you never need a larger one, as five rows
    always come with a smaller pattern in the columns.
jellyfish-spotting =
    Try it only for a number that has been placed once or not at all. List the rows with up to four places for it,
    and look for four that use only four columns between them.

skyscraper-summary = Two parallel lines with two places each for a number, level at one end, put it at one of the
    other ends.
skyscraper-idea =
    Picture two columns that each have just two places for a 5. One place from each is in the same row: that is the
    ground floor. The other two are at different heights: those are the roofs.{"\u000A"}
    The ground floor can hold only one 5, so at least one column has its 5 on the roof. Any square that shares a
    row, column or box with both roofs cannot be 5. The pattern can also stand upside down or lie on its side.
skyscraper-spotting =
    Look for an X-wing with one corner out of line. Then look at the squares that are in a roof's box and in line
    with the other roof.

two-string-kite-summary = A row and a column with two places each for a number, meeting in a box, rule it out where
    their far ends cross.
two-string-kite-idea =
    A row has just two places for a 9, and so does a column. One place from each lies in the same box, in different
    squares. That box is the kite, and the two lines are its strings.{"\u000A"}
    The box can hold only one 9, so at least one string has its 9 at the far end. The square that is in line with
    both far ends cannot be 9.
two-string-kite-spotting =
    For one number, mark the rows and columns where it has exactly two places. Where a row's place and a column's
    place share a box, follow both lines out and find the corner that completes the rectangle.

turbot-fish-summary = Two either-or choices for one number, which clash at one end, put it at one of the other ends.
turbot-fish-idea =
    Find two rows, columns or boxes that each have just two places for the same number. Suppose one place from each
    shares a row, column or box. Those two cannot both be right, so at least one of the two remaining places is.{"\u000A"}
    Any square that shares a row, column or box with both of the remaining places loses the number. The skyscraper
    and the two-string kite are special shapes of this pattern. The name turbot fish covers the others, in which a
    box usually supplies one of the choices.
turbot-fish-spotting =
    Join each number's two-place pairs with a pencil line, and remember the pairs in boxes, diagonal ones too. Look
    for two lines whose ends clash, then see what their other ends have in common.

grouped-turbot-fish-summary = A skyscraper, kite or turbot fish still works when an end is a small group of squares.
grouped-turbot-fish-idea =
    Those patterns need only an either-or: the number is at this end or at that one. An end can be several squares,
    as long as they act together. A row with three places for a 4, two of them in one box, still says that the 4 is
    either in that box or in the third square.{"\u000A"}
    As before, two near ends share a row, column or box, so they cannot both hold the number, and one of the far
    ends does. A square loses the number only if it shares a row, column or box with every square of both far ends.
    The finned X-wing and the empty rectangle are two such shapes with names of their own.
grouped-turbot-fish-spotting =
    When a pattern is spoilt by one extra place, see whether that place is in the same box as one of the ends. Also
    look for a box whose places for a number all lie on one row and one column: those are its two groups.

xy-wing-summary = A square with two numbers forces the same third number into one of two other squares.
xy-wing-idea =
    Start with a square that can only be 1 or 2: the pivot. It shares a row, column or box with a square that can
    only be 1 or 3, and also with one that can only be 2 or 3. Those are the wings.{"\u000A"}
    If the pivot is 1, the first wing is 3. If it is 2, the second wing is 3. So one of the wings is 3, and any
    square that shares a row, column or box with both wings cannot be.
xy-wing-spotting =
    Look only at squares with exactly two notes. You want three that use three numbers in all three pairings. Find
    the one that is linked to both others, and cross off the number that it lacks.

xyz-wing-summary = An XY-wing whose pivot can also be the shared number still rules that number out close by.
xyz-wing-idea =
    The pivot can be 1, 2 or 3. One wing can only be 1 or 3, the other only 2 or 3, and each shares a row, column or
    box with the pivot.{"\u000A"}
    If the pivot is 1 or 2, a wing is 3. Otherwise the pivot itself is 3. So one of the three squares is 3, and a
    square that shares a row, column or box with all three cannot be.
xyz-wing-spotting =
    Start from a square with three notes. Look for one wing in its box and the other along its row or column,
    outside the box. The squares that lose a note are in the pivot's box, on the line to the outer wing.

## Fins

finned-x-wing-summary = An X-wing with extra places in one corner's box still rules the number out inside that box.
finned-x-wing-idea =
    Two rows would make an X-wing in 6, but one has a further place or two, in the same box as one of its corners.
    Those are the fins.{"\u000A"}
    If a fin is 6, the rest of its box is not. If no fin is, the X-wing is real, and the rest of its two columns are
    not. A square that is in both the fins' box and one of the columns loses its 6 either way. Rows and columns can
    swap roles.
finned-x-wing-spotting =
    Start from a row with two places for a number. Look for another row that has both those columns, and all its
    other places in the box of one of them.

sashimi-x-wing-summary = A finned X-wing works even when the corner beside the fins is missing.
sashimi-x-wing-idea =
    One row has a 6 in two columns. Another has it in the first of those columns, and otherwise only in the box that
    the second column passes through. Those places are the fins. The fourth corner cannot be 6 at all.{"\u000A"}
    If a fin is 6, the rest of its box is not. If no fin is, that row's 6 is in the first column, which pushes the
    other row's into the second. Either way, the squares of the second column in the fins' box lose their 6. With
    one fin, this is a skyscraper.
sashimi-x-wing-spotting =
    Picture the rectangle of an X-wing, and do not give up when one corner is filled. See whether its row has places
    just beside it, in the same box.

finned-swordfish-summary = A swordfish with extra places in one box still rules the number out inside that box.
finned-swordfish-idea =
    Three rows have their places for a 6 in three columns, apart from some fins that all lie in one box. Either a
    fin is that box's 6, or the swordfish is real and takes the 6 of each column.{"\u000A"}
    So a square that is in the fins' box and in one of the three columns, but in none of the three rows, cannot be
    6. Rows and columns can swap roles.
finned-swordfish-spotting =
    When three rows mention four or five columns, try covering up one box. If three columns are left, and one of
    them runs through that box, look there.

sashimi-swordfish-summary = A finned swordfish works even when a row has only one place besides its fins.
sashimi-swordfish-idea =
    Take away the fins, and one of the three rows is left with a single place. That would be a poor swordfish, but
    the count still holds: three rows need three 6s, and have only three columns for them.{"\u000A"}
    So either a fin is 6 or those rows supply all three columns. The squares that are in the fins' box and one of
    the columns, outside the three rows, lose their 6.
sashimi-swordfish-spotting =
    Look as for a finned swordfish, but let in rows whose places in one box miss the fish's column. The square where
    that row and column cross is often filled.

finned-jellyfish-summary = A jellyfish with extra places in one box still rules the number out inside that box.
finned-jellyfish-idea =
    Four rows have their places for a number in four columns, apart from fins in one box. Either a fin holds the
    number, or the four rows take it in all four columns.{"\u000A"}
    What both cases rule out is in the fins' box and one of the columns, outside the four rows. It does not matter
    if a row has only one place besides its fins: the sashimi jellyfish is the same argument.
finned-jellyfish-spotting =
    Try it only for a number that has been placed once or not at all. Cover up one box at a time, and look for four
    rows that then use only four columns.

empty-rectangle-summary = A box whose places for a number form a cross turns a corner for a line with two places.
empty-rectangle-idea =
    All of a box's places for a 4 lie on one row and one column. The four squares off that cross are the empty
    rectangle. The box's 4 is on one arm or the other.{"\u000A"}
    Now find a column outside the box with two places for a 4, one of them on the cross's row. If that one is 4, the
    box's 4 is on the cross's column. If not, the other place is 4. So the square that is on the cross's column and
    level with that other place cannot be 4. Rows and columns can swap roles.
empty-rectangle-spotting =
    For one number, look for boxes whose places make an L, a T or a plus. Follow each arm out of the box until it
    meets a line with just two places.

## Pairs at a distance, and colouring

remote-pair-summary = Squares with the same two numbers alternate, so two far apart can act as a pair.
remote-pair-idea =
    Four squares can each only be 3 or 8, and each shares a row, column or box with the next. They must go 3, 8, 3,
    8 or 8, 3, 8, 3. Either way the two ends are one of each.{"\u000A"}
    A square that shares a row, column or box with both ends can be neither 3 nor 8. Any even number of squares will
    do. With an odd number the ends match, and nothing follows.
remote-pair-spotting =
    Notice when the same two notes turn up all over the grid. Hop from one such square to the next, counting odd,
    even, odd, even, and look for a square in sight of one of each.

w-wing-summary = When two squares with the same two numbers cannot both be one of them, one is the other.
w-wing-idea =
    Two squares that are not in line with each other can each only be 2 or 7: the wings. Somewhere else a row,
    column or box has just two places for a 7, and each place is in sight of a different wing.{"\u000A"}
    Wherever that 7 goes, it stops one wing from being 7. So at least one wing is 2, and any note that clashes with
    a 2 in both wings can go.
w-wing-spotting =
    Find two matching two-note squares, and a note in sight of both that you would like to lose. Then imagine their
    other number in both wings. If that leaves some row, column or box with no place for it, you are right.

simple-colouring-summary = Colour one number's either-or places by turns: one colour is all true and the other all
    false.
simple-colouring-idea =
    Where a row, column or box has just two places for a 5, exactly one is right. Give them different colours, and
    carry on wherever a coloured place has another such partner. The coach marks the two kinds on and off, but
    either may be the true one.{"\u000A"}
    There are two ways to gain. If one colour appears twice in a row, column or box, it is false everywhere: a wrap.
    And an uncoloured square in sight of both colours cannot be 5: a trap.
simple-colouring-spotting =
    Light up one number's places, and start where two-place pairs join end to end. Never colour through a row,
    column or box that has three or more places.

## Only one solution

unique-rectangle-1-summary = When three corners of a rectangle have the same two numbers, the fourth has neither, or
    there would be two solutions.
unique-rectangle-1-idea =
    Take four empty squares in two rows, two columns and just two boxes. If they ended up holding only 1s and 2s,
    you could swap the 1s with the 2s and break no rule. A puzzle with one solution never ends that way.{"\u000A"}
    So if three corners can only be 1 or 2, the fourth is something else.{"\u000A"}
    This argues from the puzzle having one solution, and goes wrong on one that has more. The coach uses it only
    after proving that, and you can switch it off.
unique-rectangle-1-spotting =
    Find a naked pair that lies in one box and one line, and look along the two crossing lines for the same notes.
    Count the boxes: corners in four boxes prove nothing.

unique-rectangle-2-summary = When two corners of a rectangle have the same one extra number, one of them is that
    number.
unique-rectangle-2-idea =
    Four squares in two rows, two columns and two boxes cannot hold only 1s and 2s in a puzzle with one solution, as
    the two could swap.{"\u000A"}
    Two corners can only be 1 or 2. The two beside them can be 1, 2 or 6. One of those must be 6, so any square in
    sight of both cannot be.
unique-rectangle-2-spotting =
    From a naked pair, look across for two squares with the same notes and one more. Treat that extra note as you
    would a pointing pair.

unique-rectangle-3-summary = The extra numbers in two corners of a rectangle act as one square of a naked pair,
    triple or quad.
unique-rectangle-3-idea =
    Four squares in two rows, two columns and two boxes cannot hold only 1s and 2s in a puzzle with one solution, as
    the two could swap.{"\u000A"}
    Two corners can only be 1 or 2, and the two beside them have 5 and 6 as extras. One of those is 5 or 6. If
    another square in their row, column or box can only be 5 or 6, that makes a pair, and the rest of it loses both
    numbers. The corners keep their notes.
unique-rectangle-3-spotting =
    Write the extras of the two corners as though they were one square's notes. Then look for a naked subset with
    it, along their line and in their box if they share one.

unique-rectangle-4-summary = When one of a rectangle's numbers must be in its two open corners, the other cannot be.
unique-rectangle-4-idea =
    Four squares in two rows, two columns and two boxes cannot hold only 1s and 2s in a puzzle with one solution, as
    the two could swap.{"\u000A"}
    Two corners can only be 1 or 2. The other two have extras, but they are the only places for a 1 in a row, column
    or box. One of them is 1, so a 2 in the other would complete the pattern. Both lose their 2.
unique-rectangle-4-spotting =
    When the extras lead nowhere, ignore them. Check each of the rectangle's own numbers for other places in the
    line or box of the two open corners.

hidden-rectangle-summary = A unique rectangle can lose a note even when only one corner is down to two numbers.
hidden-rectangle-idea =
    Four squares in two rows, two columns and two boxes cannot hold only 1s and 2s in a puzzle with one solution, as
    the two could swap.{"\u000A"}
    One corner can only be 1 or 2. Go to the opposite corner, and suppose that its row and its column can have their
    1s only at corners. If it were 2, both its neighbours would be 1 and the first corner 2. That is the pattern, so
    it is not 2.
hidden-rectangle-spotting =
    Start at a two-note square, and find a rectangle whose other corners have both notes, among any others. At the
    far corner, count the places for each number in both lines.

bug-plus-one-summary = When every empty square has two notes but one has three, that one takes the number that
    appears three times.
bug-plus-one-idea =
    Imagine that every empty square has two notes, and every note appears twice in each of its row, column and box.
    From any solution you could make another, by taking the other note everywhere. Solvers call this a bivalue
    universal grave, or BUG.{"\u000A"}
    A puzzle with one solution never gets there. So if a single note is all that stands in the way, that note is
    true.
bug-plus-one-spotting =
    It comes near the end, and needs complete notes. In the one square with three, pick the note that appears three
    times in its row, its column and its box.

## Chains

x-chain-summary = Follow one number through a series of either-or choices to show that one of two squares holds it.
x-chain-idea =
    When a number has just two places in a row, column or box, ruling out one forces the other. That is a strong
    link. Placing the number then rules it out of every square in line with it, or in its box. That is a weak link.{"\u000A"}
    Suppose a square is not 7. A strong link makes another square 7, a weak link makes a third not 7, a strong link
    makes a fourth 7, and so on. Stop after a strong link. Now either the first square is 7 after all, or the last
    one is. Whatever clashes with both can go.
x-chain-spotting =
    Pick a number with many two-place pairs and draw them all. Walk along a pair, hop to another pair through a
    shared line or box, and walk along that. After each pair, check what your start and your end both rule out.

xy-chain-summary = Hop between squares with two numbers each to show that one end or the other holds a number.
xy-chain-idea =
    A square with two notes is a switch: rule out one and it must be the other. Suppose the first square is not 4,
    so it is 6. Then a square in line with it that can be 6 or 2 must be 2. Then one in line with that, which can be
    2 or 4, must be 4.{"\u000A"}
    So either the first square is 4 or the last one is, and any square that clashes with both cannot be 4. With
    three squares this is the XY-wing, but the chain can go on for longer. In Futoshiki a sign can make a hop too,
    by ruling out one of a neighbour's two numbers.
xy-chain-spotting =
    It is most useful late in a puzzle, when many squares have two notes. Choose a start and a number to suppose
    false. Follow the switches until you are forced to place that same number somewhere else.

alternating-chain-summary = Mix both kinds of either-or in one chain, to show that its first or its last note is
    true.
alternating-chain-idea =
    There are two kinds of strong link, where one note being false makes another true: a square with two numbers
    left, and a number with two places left in a row, column or box. A weak link joins any two notes that cannot
    both be true, whether they share a square, repeat a number or break a sign.{"\u000A"}
    Suppose one note is false, and follow strong and weak links in turn, ending on a strong one. Then the first note
    or the last is true, and any note that clashes with both can go. The ends need not be the same number. The full
    name is an alternating inference chain.
alternating-chain-spotting =
    You need complete notes. Start where strong links are thick, and say each step aloud: not this, so that; so not
    this, so that. Changing number inside a square is the move that people overlook.{"\u000A"}
    After each strong link, compare where you are with where you began. If the two are different numbers in the same
    line or box, each square loses the other's number.

forcing-chain-summary = Try a number, follow what it forces, and rule it out if that breaks the puzzle.
forcing-chain-idea =
    Suppose a square holds one of its notes. Place whatever that forces, using only singles and signs. If you reach
    a square with no number left, or a row, column or box with no place for a number, then what you supposed was
    false.{"\u000A"}
    Cross off that one note and forget everything else from the trial. Reaching no contradiction proves nothing.
    Unlike other chains, this one may branch, with one step resting on several earlier ones. In the very hardest
    Futoshiki, the trial may need pairs, other patterns or a second trial inside it.{"\u000A"}
    It is a last resort. No puzzle that Pencilmark deals needs it, but one that you bring from elsewhere may.
forcing-chain-spotting =
    Choose a square with two notes, so that ruling out one settles it, and choose the note that would force the
    most. Keep the trial in notes, or count your moves so that you can undo them all.

## Almost locked sets and trials

als-xz-summary = Two sets with one number to spare, which compete for one number, must supply another that they
    share.
als-xz-idea =
    An almost locked set, or ALS, is some squares of one row, column or box with one number more than they need:
    three squares with four numbers, say, or one with two. Take any number away and the set must use all the rest.{"\u000A"}
    Find two sets that both have a 4, with every 4 of one in sight of every 4 of the other. At most one set gets a
    4, so the other uses all its other numbers. If both also have a 9, one of them holds it, and a square in sight
    of all their 9s cannot. The 4 is the X of the name, and the 9 the Z.
als-xz-spotting =
    Let one set be a square with two notes. Look along its lines for a would-be pair or triple that is spoilt by one
    extra number, and has both of that square's numbers.

als-xy-wing-summary = An XY-wing still works when its three squares are sets with one number to spare.
als-xy-wing-idea =
    An almost locked set has one number more than it has squares, so it can do without only one. Take three. The
    middle set competes with the first for a 1, each set's 1s being in sight of all the other's, and with the last
    for a 2.{"\u000A"}
    Suppose the first has no 3. Then it uses its 1, the middle set uses its 2, and the last uses its 3. So the first
    or the last holds a 3, and a square in sight of all their 3s cannot.
als-xy-wing-spotting =
    Start from an XY-wing that fails because one square has a note too many. See whether a neighbour or two can join
    that square to make a set with one number to spare.

grouped-chain-summary = In a chain, a number's places in one box and line can act as a single place.
grouped-chain-idea =
    A row has three places for a 7, two of them in one box. If the third is false, one of those two is true. You do
    not know which, but either rules 7 out of the rest of the box, and the chain can go on from there.{"\u000A"}
    Such a group is on if one of its squares holds the number, and off if none does. The rest is as in an
    alternating chain: the first or the last stop is true, and whatever clashes with every square of both can go.
grouped-chain-spotting =
    When a chain stalls at a line with three or more places, see whether they lie in just two boxes. In a box, see
    whether they lie on one row and one column.

als-chain-summary = A chain can pass through any set of squares that has one number to spare.
als-chain-idea =
    A square with two notes passes a chain on: lose one number and it takes the other. So do three squares of a row,
    column or box with four numbers between them. If they lose one, they must use all the other three, and you may
    go on with any of those.{"\u000A"}
    Mix such almost locked sets freely with the links of other chains. As ever, either the note that you supposed
    false is true, or the last one is, and whatever clashes with both can go.
als-chain-spotting =
    Each time a chain rules a note out, ask whether that leaves a naked pair or triple. If so, see what the pair or
    triple rules out, and carry on.

## A killer's cages

cage-last-square-summary = When a cage has one empty square, that square takes whatever the sum still lacks.
cage-last-square-idea =
    The numbers in a cage add up to the small number in its corner. If a cage of 15 holds a 2 and a 7, it has 9 so
    far, and its last square must be 6.{"\u000A"}
    A cage of one square is the simplest case: its sum is its number.
cage-last-square-spotting =
    Each time you place a number, look at the rest of its cage. In a cage of two squares, either number gives you
    the other at once.

one-combination-summary = Some sums can be made in only one way, which tells you all the numbers in the cage.
one-combination-idea =
    No number comes twice in a cage. So two squares that make 4 are 1 and 3, never 2 and 2. You do not know yet
    which is which, but every other note in both squares can go.{"\u000A"}
    Placed numbers make new cases. A cage of 13 in three squares has many combinations. Put a 9 in it, and the other
    two squares can only be 1 and 3.
one-combination-spotting =
    Look for sums that are very low or very high for their size. In a 9×9 grid, two squares make 3 as 1+2, 4 as 1+3,
    16 as 7+9 and 17 as 8+9. Three squares make 6 as 1+2+3, 7 as 1+2+4, 23 as 6+8+9 and 24 as 7+8+9.{"\u000A"}
    For four squares the sums to know are 10, 11, 29 and 30. At any size, they are the two lowest sums and the two
    highest.

cage-bounds-summary = The least and the most that the rest of a cage can make put limits on each square.
cage-bounds-idea =
    Take a cage of 9 in three squares. Any two of them make at least 1+2, which is 3, so the third is at most 6. No
    square of that cage can be 7, 8 or 9.{"\u000A"}
    It works from the top as well. In a cage of 21 in three squares, any two make at most 8+9, which is 17, so the
    third is at least 4. The notes sharpen this: if the other two squares cannot be 9, they make at most 15, and the
    third is at least 6.
cage-bounds-spotting =
    In a cage with a low sum, cover one square and add up the lowest different notes of the others. What is left of
    the sum is the most that the covered square can be. With a high sum, add up the highest notes to find the least.

cage-combinations-summary = List the ways to make a cage’s sum, and keep only the notes that one of them uses.
cage-combinations-idea =
    Two squares make 10 as 1+9, 2+8, 3+7 or 4+6. None of those has a 5, so 5 goes from both squares.{"\u000A"}
    Now hold the list against the notes. If the first square can only be 1, 2 or 4, the second can only be 9, 8 or
    6. A note stays only if the other squares can supply the rest of some combination, each with a different number.
cage-combinations-spotting =
    Start with cages of two squares, where each note needs one partner in the other square. Then try cages of three
    in which some square has few notes.{"\u000A"}
    Come back to a cage whenever one of its squares loses a note. While you play, selecting a square shows the
    combinations of its cage.

cage-pointing-summary = If a cage must hold a number, a square that sees all its places there cannot be that number.
cage-pointing-idea =
    Three squares make 8 as 1+2+5 or 1+3+4. Either way the cage has a 1. If the cage lies along a row, that is the
    row’s 1, and the rest of the row loses it.{"\u000A"}
    The whole cage need not lie in the row. It is enough that the squares which could hold the 1 do. The same goes
    for a column or a box.
cage-pointing-spotting =
    When a cage is down to two or three combinations, look for a number that is in them all. Three squares that make
    22 always have a 9. Four that make 12 always have a 1 and a 2.{"\u000A"}
    Then see where in the cage that number can go, and which squares outside it share a row, column or box with
    every one of those places.

## The rule of 45

rule-of-45-summary = Every row, column and box adds up to 45, which gives away a square that its cages leave over.
rule-of-45-idea =
    The numbers 1 to 9 add up to 45. Suppose some cages fill a box except for one square, and their sums make 38.
    That square must be 7. It is called an innie, as it is left inside.{"\u000A"}
    Suppose instead that the cages fill the whole box and stick out of it by one square, and their sums make 49. The
    square outside must be 4. It is called an outie.{"\u000A"}
    In a 6×6 grid the total is 21, and the rule works in the same way.
rule-of-45-spotting =
    Run your eye along the edge of each box, and along the outermost rows and columns. You want one that only a
    single cage crosses, with just one square on one side.{"\u000A"}
    Placed numbers count too. A cage that crosses the edge is no obstacle once its squares on one side are filled,
    so look again as the grid fills up.

innies-and-outies-summary = The rule of 45 also gives the sum of several squares, and works over several rows,
    columns or boxes.
innies-and-outies-idea =
    If the cages that lie wholly in a box make 41 and leave two squares over, those two innies make 4. Treat them as
    a cage of their own: they are 1 and 3. Squares that stick out, the outies, have a sum that you can find in the
    same way.{"\u000A"}
    Two rows add up to 90 and three to 135, and so do as many columns or boxes. A cage that crosses from one of them
    to the next then lies wholly inside, and is no longer in the way.{"\u000A"}
    Take care over one thing. Unlike the squares of a cage, two of these may hold the same number, if they share no
    row, column, box or cage.
innies-and-outies-spotting =
    Follow a grid line right across the puzzle, and count the cages that it cuts. If they are few, add up one side.
    Then try two or three boxes that touch.{"\u000A"}
    Work with the innies or the outies, whichever are fewer. A very low or very high sum rules out the most.

split-cage-summary = When the rule of 45 gives the sum of part of a cage, you know the sum of the other part too.
split-cage-idea =
    A cage of 14 in four squares has two squares in a box and two outside it. The rule of 45 says that the two
    inside make 4. So the two outside make 10, and one large cage has become two small ones.{"\u000A"}
    The parts are still one cage, so they share no number. The inside is 1 and 3, which means that the outside
    cannot be 1+9 or 3+7. It is 2+8 or 4+6.
split-cage-spotting =
    Look for a cage of four or more squares that is the only one to cross the edge of a row, column or box, or of a
    few of them together. List the combinations of each part, and drop any that clashes with every combination of
    the other.

sum-difference-summary = Where some squares are left inside and others stick out, the rule of 45 says how far apart
    their sums are.
sum-difference-idea =
    Suppose some cages fill a box except for one square, and also stick out of it by one square. Their sums make 39.
    That is 45 without the innie and with the outie, so the innie is 6 more than the outie.{"\u000A"}
    Neither number is known, but each limits the other. The innie is 7, 8 or 9, and the outie is 1, 2 or 3. Whenever
    one loses a note, so does the other. With more squares, compare the sum of the innies with the sum of the
    outies.
sum-difference-spotting =
    Try this where there are too many innies, and too many outies, to be of use. For each cage that crosses the
    edge, take whichever side has fewer empty squares. If that comes to four squares or fewer, work out the
    difference.

## Jigsaw regions and diagonals

law-of-leftovers-summary = Where regions nearly fill some rows or columns, the squares left inside hold the same
    numbers as those that stick out.
law-of-leftovers-idea =
    The top three rows hold every number three times. So do any three regions. Suppose three regions fill those rows
    except for two squares, and stick out below by two squares. Take away all that the rows and the regions share,
    and what is left must match: the two squares inside hold the same numbers as the two outside.{"\u000A"}
    So a number that none of the squares on one side can be is impossible on the other side too. This holds for any
    number of rows, with as many regions, and for columns.
law-of-leftovers-spotting =
    Follow the line between two rows, or two columns, right across the grid. Each region that it cuts belongs to the
    side that has most of it, and its other squares are leftovers. The two sides of the line should have equally
    many.{"\u000A"}
    The fewer they are, the more you learn. With one on each side, those two squares hold the same number. Regions
    never move, so a good line is worth coming back to.

diagonal-pointing-summary = A diagonal needs every number once, so it can point, and be pointed along, as a row can.
diagonal-pointing-idea =
    If a box’s only places for a 4 lie on a diagonal, that box supplies the diagonal’s 4. The rest of the diagonal
    loses it.{"\u000A"}
    It also works from the diagonal. Its 4 is in one of its places, so a square that sees all of them cannot be 4.
    If those places are in one box, the rest of the box loses it. If there are two, far apart, look where the row of
    one meets the column of the other: that square sees both.
diagonal-pointing-spotting =
    Go along each diagonal, one number at a time, and stop at any number with only two or three places. Remember
    that a square on the other diagonal sees the centre, and may see another place by its row or column.{"\u000A"}
    Then look in the four corner boxes and the centre box for a number whose places all lie on a diagonal.

## Thermometers, dots, arrows, targets and a knight's move

thermometer-bounds-summary = Each square of a thermometer needs room for those before it and those after it.
thermometer-bounds-idea =
    Numbers rise from the bulb, by at least one a square. So the second square is at least 2, and the third at least
    3. From the other end, in a 9×9 grid, the tip is at most 9, the square before it at most 8, and so on.{"\u000A"}
    Placed numbers and notes move those limits. If the bulb is at least 4, the third square is at least 6. If the
    tip is 5, the square two before it is at most 3.
thermometer-bounds-spotting =
    Start with the longest thermometers: on one of six squares, each square has only four numbers left. Count up
    from the bulb, then down from the tip, and come back whenever an end loses a note.{"\u000A"}
    A 1 can only be in a bulb, and the highest number only at a tip. That often leaves them a single place in a box.

partners-summary = A number beside a dot needs a partner on the other side that the dot allows.
partners-idea =
    A black dot joins a number and its double: 1 and 2, 2 and 4, 3 and 6, or 4 and 8. So it never holds 5, 7 or 9. A
    white dot joins consecutive numbers, so if one side is 3 or 7, the other is 2, 4, 6 or 8.{"\u000A"}
    Where all the dots are shown, a missing dot speaks too. Next to a 4, with no dot between, a square cannot be 3
    or 5, and cannot be 2 or 8. The same reasoning serves an X, a V and a green whisper line.
partners-spotting =
    Begin with the black dots, and above all with two in a row: they must be 1, 2, 4 or 2, 4, 8, one way round or
    the other. Then follow the white dots that lead on from them.{"\u000A"}
    Each time you place a number, look at all four of its neighbours, dot or no dot.

what-fits-summary = When a clue has only one or two empty squares, try their numbers and keep those that work.
what-fits-idea =
    In a 6×6 Calcudoku, two squares that make 15× can only be 3 and 5. Two that make 4− are 1 and 5, or 2 and 6. If
    the row has its 6 already, only 1 and 5 are left.{"\u000A"}
    A longer clue becomes a short one as it fills up. If an arrow’s circle is 7 and one of its squares is 4, the
    other two make 3: they are 1 and 2.
what-fits-spotting =
    Look for cages of two squares with a large product or a large difference, which have few ways. On an arrow, look
    again each time one of its squares is filled.{"\u000A"}
    Hold each way against the notes. A note stays only if the other square can supply the rest.

least-and-most-summary = The least that an arrow’s squares can make props up its circle, and the circle caps each of
    them.
least-and-most-idea =
    Three squares of an arrow in one box all differ, so they make at least 1+2+3. Its circle is then at least 6. If
    the squares do not all see one another they may repeat a number, and can make less.{"\u000A"}
    It works the other way too. The circle is at most 9, and if the other two squares make at least 3, the third is
    at most 6. A little killer’s diagonal is bounded in the same way, by its sum.
least-and-most-spotting =
    Start with the longest arrows that stay inside one box, row or column. Add up the lowest notes along the arrow,
    with no repeat among squares that see each other, and compare that with the circle.{"\u000A"}
    The highest number is never on an arrow of two squares or more, and a 1 is never its circle.

every-way-summary = List the ways to fill a longer clue, and keep only the notes that one of them uses.
every-way-idea =
    Three squares of a Calcudoku in one row make 24× as 1×3×8, 1×4×6 or 2×3×4. None has a 5, 7 or 9, so those go at
    once. If the cage bends, its two ends may be equal, and 2×2×6 is a way as well.{"\u000A"}
    Now hold the list against the notes. A way counts only if its numbers can be shared out among the squares, and a
    note stays only if it has a place in such a way. An arrow and a purple renban line are tried out alike.
every-way-spotting =
    Split a product into its prime factors: a 5 or a 7 there must be a square by itself. For a sum, start from the
    square with the fewest notes, and ask what each leaves for the others.{"\u000A"}
    Very high and very low targets have the fewest ways. Leave the middling ones until their squares have lost some
    notes.

chess-pointing-summary = A square that sees all of a house’s places for a number, counting knight’s moves, cannot be
    that number.
chess-pointing-idea =
    Suppose a box can have its 5 in only two squares. One of them is the 5, so any square that sees both loses it.
    In plain Sudoku that takes a shared row or column. Here a square may see one of them along its row, and the
    other by a knight’s move.{"\u000A"}
    Two places side by side are the commonest case. The squares two rows above them, and two below, each see one by
    the column and the other by a knight’s move.
chess-pointing-spotting =
    Find a number with two or three places left in a box, row or column. From each place, picture the squares that a
    knight reaches. Look where those meet, and where they meet the other place’s row and column.{"\u000A"}
    In a puzzle with a king’s move, do the same with the squares that touch at a corner.

clue-pointing-summary = If a clue cannot do without a number, a square that sees all its places there cannot be that
    number.
clue-pointing-idea =
    Two squares that make 20× are 4 and 5. Three that make 30× are 1×5×6 or 2×3×5, so they have a 5 either way. If
    the places for that 5 lie in one row, it is the row’s 5, and the rest of the row loses it.{"\u000A"}
    Dots and arrows point as well. A black dot that is down to 2 and 4, or 4 and 8, has a 4 either way. An arrow of
    three different numbers that makes 8 or less has a 1.
clue-pointing-spotting =
    When a clue is down to two or three ways, look for a number that is in them all. In a Calcudoku, try products
    that 5 or 7 divides first.{"\u000A"}
    Then see where in the clue that number can go, and which squares outside it see every one of those places.

crowding-out-summary = A number is false if it would leave a house with no place for some other number.
crowding-out-idea =
    Suppose a row can have its 3 in only two squares, and both come after the same square on a thermometer. If that
    square were 3 or more, both would be higher still, and the row would have no 3. So that square is 1 or 2.{"\u000A"}
    Missing dots crowd in the same way. If a box’s 5 is in one of two neighbouring squares with no dot between them,
    neither can be 4 or 6: it would not be the 5 itself, and would forbid the 5 next door.
crowding-out-spotting =
    Find a number with only two or three places in a house, close together or on one line. Then look at a square
    that is tied to them all, or is one of them, and try its notes in turn.{"\u000A"}
    On thermometers, try the lowest and the highest numbers that a house still needs. They have the fewest places.
