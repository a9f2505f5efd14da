### Reading a puzzle from a photo or a screenshot, on the solver page.

## Buttons, two abreast on a phone: at most 18 letters.

take = Take a photo
choose = Choose a picture
# It is the title of the dialog too.
mark-corners = Mark the corners
try-again = Try again
close = Close
# Goes to the next square that may have been misread.
next-unsure = Next unsure
draw-cages = Draw the cages
confirm = Confirm

## Buttons under an icon, three abreast on a phone: two short words at best.

# Where the picture has several.
next-grid = Next grid
discard = Discard picture
move-corners = Move the corners

## The strip beside the board: a title of one line, and two or three lines under it.

reading = Reading the picture…
stays-on-device = It stays on your device.
not-read = The picture was not read
looks-like-killer = This looks like a killer
is-this-your-grid = Is this your grid?
cages-not-read = Its cages and sums were not read.
# The cages and sums.
draw-them-next = Draw them next.
# "Them" is the cages and sums. $count (Number)
check-then-draw = { $count ->
    [one] Check { $count } square marked “?”, then draw them.
   *[other] Check { $count } squares marked “?”, then draw them.
  }
no-doubt = No square is in doubt. Select any to mend it.
# The grid, as it was read, has several solutions or none.
not-one-solution = It does not have one solution.
compare = Compare it with the picture.
# $count (Number)
check = { $count ->
    [one] Check { $count } square marked “?”.
   *[other] Check { $count } squares marked “?”.
  }
# $place (Number); $count (Number) of grids in the picture
grid-of = Grid { $place } of { $count }.
# $place (Number); $cause (Phrase) "part of the grid is cut off or hidden"
grid-not-read = Grid { $place } was not read: { $cause }.
# For screen readers.
straightened = Your picture, straightened

## The dialog in which the player puts four rings onto the grid's corners.

corners-help = Put a ring on each corner of the grid. Drag it, use the arrow keys, or tap it and then tap its place.
# For screen readers.
your-picture = Your picture
cancel = Cancel
read-grid = Read the grid
first-corner = First corner
second-corner = Second corner
third-corner = Third corner
fourth-corner = Fourth corner
# Where a ring is now, from the picture's left and top edges.
# $corner (Phrase) "First corner"; $across (String) "15"; $down (String) "85"
corner-place = { $corner }: { $across }% across, { $down }% down

## Causes. Each stands after a colon, or alone as a sentence, and then gets its capital and its last stop by itself.

damaged = the picture is damaged or cut short
other-format = this kind of picture cannot be opened: save it as JPEG or PNG
# $width (Number); $height (Number); $limit (Number) 250
too-many-pixels = the picture has { $width } × { $height } pixels, which is over the limit of { $limit } megapixels
# $limit (Number) 150
too-many-bytes = the picture's file is over the limit of { $limit } MB
no-grid = no grid was found in the picture
stray-corners = the four corners do not go round a grid
cut-off = part of the grid is cut off or hidden
too-few-givens = too few printed numbers could be made out in the grid
cages = this looks like a killer Sudoku, and its cages cannot be read: draw them on the solver page
old-browser = this browser is too old to read pictures
undecodable = the picture is damaged, or of a kind that this browser cannot open
unreadable = that file could not be read
crashed = a fault in Pencilmark stopped that. Nothing is lost
unavailable = the picture reader could not be loaded. It needs a connection the first time
outdated = Pencilmark has been updated since this page opened. Reload it, and try again

# $kind (Phrase) one of those below, such as "a jigsaw Sudoku"
other-kind = this looks like { $kind }, which cannot be read from a picture
killer = a killer Sudoku
caged = a puzzle with cages and no boxes
jigsaw = a jigsaw Sudoku
diagonal = a Sudoku X
greater-than = a greater-than Sudoku
upright-boxes = a 6×6 Sudoku whose boxes are three squares tall
# $size (Number)
other-size = a { $size }×{ $size } grid of some other kind
