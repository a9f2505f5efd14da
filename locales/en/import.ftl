### Reading puzzles from a pasted text or a file, on the solver page. Leave the names of programs, sites and file
### types as they are: f-puzzles, SudokuPad, SudokuWiki, Solo, Unequal, Keen, ipuz, CSV, .xlsx and so on.
###
### A message that starts with a small letter and has no full stop is a cause. It stands after a colon, or alone as a
### sentence, and then gets its capital and its stop by itself. A "line" is a line of the text, and a "row" is the grid's.

# $line (Number); $cause (Phrase) "row 4 has 10 squares, not 9"
at-line = line { $line }: { $cause }
# The file's other puzzles were read. $fault (Phrase) "line 5: row 4 has 10 squares, not 9"
left-out = Left out { $fault }.
# After five of those. $count (Number) of further faulty puzzles
left-out-more = { $count ->
    [one] Left out { $count } more.
   *[other] Left out { $count } more.
  }

## Causes: the file as a whole.

too-large = this is more than 2 MB, which is the most that can be read at once
line-too-long = the line is more than 2 MB long
document-too-large = the document comes to more than 16 MB or a million tags, which is the most that can be read
link-too-large = the link unpacks to more than 500,000 characters, which is the most that can be read
not-text = this is not a text file in UTF-8: save the puzzle as text or CSV, or type it in
empty = there is nothing to read
# An id is the text by which one of Simon Tatham's puzzle programs states a puzzle.
no-puzzle = no puzzle was found: expected 81 squares on a line, nine rows of nine squares, a Futoshiki with its signs,
    an f-puzzles link, or a Solo, Unequal or Keen id

## Causes: files and links that have no reader.

pdf = this is a PDF: take a screenshot of the puzzle, and open that
old-office = this is an old or locked Office file: save it as a plain .xlsx or as CSV
gzip = this is a gzip archive: unpack it first
sqlite = this is an SQLite database: export its puzzles as text
word = this is a Word document: copy the puzzle's table, and paste that
open-document = this is an OpenDocument file: save it as .xlsx or CSV
zip = this is a ZIP archive that is no .xlsx workbook: unpack it first
many-sheets = this is a workbook of more than 1,000 sheets, which is the most that can be read
pzpr = this is a pzprv3 file, which Pencilmark does not read: export the puzzle's puzz.link address
packed-without-grid = this is packed as an f-puzzles link is, but holds another program's data, with no grid in it
sudokupad-link = this is a link in SudokuPad's own form, which holds a drawing and not its rules: use the puzzle's
    f-puzzles link
penpa-link = this is a Penpa link, which holds a drawing and not its rules: take a screenshot
sudoku-maker-link = this is a Sudoku Maker link, which Pencilmark does not read: use the puzzle's f-puzzles link
lisudoku-link = this is a lisudoku link, which Pencilmark does not read: use the puzzle's f-puzzles link
# $site (String) "SudokuPad", "TinyURL"
short-link = this { $site } link only names a puzzle on that site: open it there, and take a longer link, or a
    screenshot if it is a classic Sudoku
# $shape (String) "12"
numbered-shape = this jigsaw has SudokuWiki's shape { $shape }, whose regions are not in the link: use its link that has
    “J9B” or “jigmap”

## Causes: kinds of puzzle that are not played here.

# $kind (Phrase) one of the names below, or else the file's own word, such as "Windoku" or "3x3xk"
unplayed = “{ $kind }” is a variant or size that Pencilmark does not play
# $size (Number) 16
sudoku-of-size = { $size }×{ $size } Sudoku
extra-regions = Sudoku with extra regions
latin-square = Latin square
colour-sudoku = Colour Sudoku
custom-regions = custom regions
extra-constraints = extra constraints
# A board of the program KSudoku that has no name.
ksudoku-shape = KSudoku shape

## Causes: clues in a form that has no reader.

# The solver page has an editor. $kind (Phrase) one of those below, such as "a killer with a list of its cages"
unread = this looks like { $kind }, in a form that Pencilmark does not read: enter it on the solver page
region-map = a jigsaw with a map of its regions
drawn-regions = a jigsaw whose regions are only drawn
sign-table = a Futoshiki with a table or a string of its signs
sideways-signs = a Futoshiki with < and > in place of ^ and v between its rows
pair-list = a Futoshiki with a list of its signs, or another list of pairs of squares
cage-list = a killer with a list of its cages
packed-killer = a killer in SudokuWiki's packed link
killer-jigsaw = a killer jigsaw
calcudoku = a Calcudoku
calcudoku-cages = a Sudoku with a Calcudoku's cages
square-list = a list of squares, such as cages or thermometers
clue-map = a puzzle with a map of its cages or other clues
letter-grid = a grid of letters, such as a map of regions or cages, or a Sudoku above 9×9

## Causes: rules. What is in quotes comes from the file.

# $rule (String) "antiknight"
unread-rule = the puzzle comes with “{ $rule }”, a rule that Pencilmark does not read in this form
# $rules (Phrase) one or more in quotes: "“sandwichsum”, “palindrome”"
unplayed-rules = the puzzle has rules that Pencilmark does not play: { $rules }
# $words (String) "palindrome", or a puzzle's title
quoted = “{ $words }”
# $key (String) "killercage"
clue-off-grid = a clue under “{ $key }” lies outside the grid, where Pencilmark has no such rule
# $key (String) "xv"; $value (String) "XV"
clue-value = a clue under “{ $key }” has the value “{ $value }”, for which Pencilmark has no rule
# $key (String) "killercage"
malformed-clue = what stands under “{ $key }” is not in the form that f-puzzles writes
# A sound Sudoku has exactly one solution. $word (String) "killer"
kind-without-rules = the words beside the grid say “{ $word }”, and it is no sound classic Sudoku, but its other rules
    are not given in a form that Pencilmark reads

## Causes: other programs' forms.

# $number (String) "5.3007E+80"
rounded = a spreadsheet has rounded the puzzle to “{ $number }”: store that column as text
random-seed = this is a random seed, not a puzzle: copy the game id, which has a colon
# $example (String) "3x3:"
id-without-size = this game id does not start with its size and a colon, such as “{ $example }”
# $symbol (String) "!"
solo-symbol = “{ $symbol }” has no meaning in a Solo id
# $report (String) the XML parser's own, which is always in English, so introduce it as a quotation: "unexpected end of stream"
xml = the XML is cut short or damaged: { $report }
# $depth (Number) 64
xml-too-deep = the XML is cut short or damaged: its tags are more than { $depth } deep
# "data" is the name of an XML attribute.
game-without-data = the game has no data attribute with its 81 squares
# $square (Phrase) "row 1, column 3"
state-changes-given = the saved state changes the given in { $square }
state-without-puzzle = the saved state follows no puzzle of its size

# $thing (Phrase) one of those below, such as "this ipuz file"
damaged = { $thing } is cut short or damaged, or is in a form that Pencilmark does not know
this-archive = this ZIP archive or workbook
this-workbook = this workbook
this-ipuz-file = this ipuz file
this-gnome-game = this GNOME Sudoku game
this-ksudoku-game = this KSudoku game
this-opensudoku-game = this OpenSudoku game
this-f-puzzles-puzzle = this f-puzzles puzzle
this-f-puzzles-link = this f-puzzles link
this-sudokuwiki-board = this SudokuWiki board
this-sudokuwiki-killer = this SudokuWiki killer
this-sudokuwiki-jigsaw = this SudokuWiki jigsaw
# A saved game.
this-sudoku-coach-state = this sudoku.coach state
this-puzz-link-address = this puzz.link address
this-sudoku-exchange-link = this Sudoku Exchange link
this-sumocue-puzzle = this SumoCue puzzle
this-keen-id = this Keen id
this-hodoku-line = this HoDoKu line
this-jsudoku-killer = this JSudoku killer
# A Killer Sudoku written in 81 characters.
this-short-killer = this short killer
this-candidate-line = this line of 729 candidates

## Causes: grids drawn in text or in a spreadsheet.

# $row (Number); $found (Number); $expected (Number)
row-length = { $found ->
    [one] row { $row } has { $found } square, not { $expected }
   *[other] row { $row } has { $found } squares, not { $expected }
  }
# $found (Number); $expected (Number)
row-count = { $found ->
    [one] the grid has { $found } row, not { $expected }
   *[other] the grid has { $found } rows, not { $expected }
  }
# $size (Number)
grid-size = this is a { $size }×{ $size } grid, but a Sudoku here is 4×4, 6×6 or 9×9, and a Futoshiki needs its signs
    between its squares
# $size (Number)
no-regions = a { $size }×{ $size } Sudoku has no boxes, and this one gives no regions
ragged = these lines of numbers are of many lengths, so they are no grid that Pencilmark reads
# $square (Phrase) "row 2, column 5"; $text (String) "12"; $size (Number)
bad-square = { $square } is “{ $text }”, but a square is 1 to { $size } or empty
# $row (Number)
stray-candidates = row { $row } has several numbers in one square, but other squares are marked empty
unclear-rows = it is not clear which empty rows belong to the grid: put a dot in each empty square
unclear-columns = it is not clear which empty columns belong to the grid: put a dot in each empty square
unclear-edges = it is not clear which empty rows and columns belong to the grid: put a dot in each empty square
unclear-first-row = the first row may be a heading or a part of the grid: remove the empty rows around it
unclear-first-column = the first column may be a heading or a part of the grid: remove the empty columns around it
# $width (Number)
futoshiki-size = a Futoshiki is 4 to 9 squares wide, but this one is { $width }
# $symbol (String) "^"; $position (Number) its place in the line
out-of-line = the “{ $symbol }” at character { $position } does not line up with the squares around it
# $symbol (String) "?"; $position (Number) its place in the line
stray-mark = the “{ $symbol }” at character { $position } is neither a square nor a sign
lost-spaces = the Futoshiki seems to have lost the spaces at the start of its lines, which say where each sign goes:
    copy it again, or type it in

## What had to be assumed about a puzzle that was read. Entries are the player's own numbers.

# $line (Number)
line-passed-over = Line { $line } holds no puzzle and was passed over.
read-as-x = It was read as a Sudoku X, as the words beside it say.
lone-candidates = In a grid of candidates, a square with one candidate left looks like a given. Each was read as one.
notes-left-out = The pencil marks are not nine rows of nine, and were left out.
players-grid = The grid beside it has the same numbers and some more, which were read as entries.
# It reads 1 2 3 and so on.
top-row-counts = The top row counts in order. If it is a heading, the grid is a row short.
blank-edge = A blank row at the edge was read as a row of empty squares.
flush-lines = No line starts with a space. If those spaces were lost in copying, some signs have moved to the left, so
    check them.
# $size (Number)
unseen-edges = Empty squares are spaces here, so the edges cannot be seen. It was read as { $size }×{ $size }.
link-cut-short = The link was cut short. Its last squares were read as empty.
entries-unread = The entries in this link could not be read, so only its puzzle was.

## A puzzle from its setter, the person who made it.

# $author (String)
set-by = Set by { $author }
# $title (String); $author (String)
title-by = “{ $title }” by { $author }
words-not-applied = The setter’s words are not applied, and may add a rule or change one.
drawings-left-out = The original has drawings or shading that are left out here, and may carry a rule.
other-solution = The setter’s own solution breaks the rules as they were read, so the puzzle has other rules.
# This and the next are said where the puzzle has several solutions or none. Nobody typed it in, so no slip is sought.
may-be-unfinished = The setter’s clues are not suspected. The puzzle may be unfinished, or rest on a rule that it does
    not state.
rests-on-words = The setter’s clues are not suspected. The puzzle probably rests on a rule that is only in its words or
    drawings.
