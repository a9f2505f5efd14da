at-line = Textzeile { $line } – { $cause }
left-out = Ausgelassen: { $fault }.
left-out-more = { $count ->
    [one] { $count } weiteres ausgelassen.
   *[other] { $count } weitere ausgelassen.
  }

too-large = das sind über 2 MB, und mehr lässt sich nicht auf einmal lesen
line-too-long = die Textzeile ist über 2 MB lang
document-too-large = das Dokument hat über 16 MB oder eine Million Tags, und mehr lässt sich nicht lesen
link-too-large = der Link ergibt entpackt über 500.000 Zeichen, und mehr lässt sich nicht lesen
not-text = das ist keine Textdatei in UTF-8: Speichere das Rätsel als Text oder CSV, oder tippe es ein
empty = es gibt nichts zu lesen
no-puzzle = es wurde kein Rätsel gefunden: Erwartet werden 81 Felder in einer Textzeile, neun Zeilen zu neun Feldern, ein Futoshiki mit seinen Zeichen, ein f-puzzles-Link oder eine ID aus Solo, Unequal oder Keen

pdf = das ist ein PDF: Mach einen Screenshot des Rätsels und öffne den
old-office = das ist eine alte oder gesperrte Office-Datei: Speichere sie als einfache .xlsx-Datei oder als CSV
gzip = das ist ein gzip-Archiv: Entpacke es zuerst
sqlite = das ist eine SQLite-Datenbank: Exportiere ihre Rätsel als Text
word = das ist ein Word-Dokument: Kopiere die Tabelle des Rätsels und füge sie ein
open-document = das ist eine OpenDocument-Datei: Speichere sie als .xlsx oder CSV
zip = das ist ein ZIP-Archiv und keine .xlsx-Arbeitsmappe: Entpacke es zuerst
many-sheets = diese Arbeitsmappe hat über 1000 Blätter, und mehr lassen sich nicht lesen
pzpr = das ist eine pzprv3-Datei, die Pencilmark nicht liest: Exportiere die puzz.link-Adresse des Rätsels
packed-without-grid = das ist wie ein f-puzzles-Link gepackt, enthält aber Daten eines anderen Programms und kein Gitter
sudokupad-link = das ist ein Link im eigenen Format von SudokuPad, der eine Zeichnung enthält und keine Regeln: Nimm den f-puzzles-Link des Rätsels
penpa-link = das ist ein Penpa-Link, der eine Zeichnung enthält und keine Regeln: Mach einen Screenshot
sudoku-maker-link = das ist ein Link von Sudoku Maker, den Pencilmark nicht liest: Nimm den f-puzzles-Link des Rätsels
lisudoku-link = das ist ein lisudoku-Link, den Pencilmark nicht liest: Nimm den f-puzzles-Link des Rätsels
short-link = dieser { $site }-Link verweist nur auf ein Rätsel auf jener Website: Öffne es dort und nimm einen längeren Link oder, bei einem klassischen Sudoku, einen Screenshot
numbered-shape = dieses Chaos-Sudoku hat die SudokuWiki-Form { $shape }, deren Regionen nicht im Link stehen: Nimm den Link mit „J9B“ oder „jigmap“

unplayed = „{ $kind }“ ist eine Variante oder Größe, die Pencilmark nicht unterstützt
sudoku-of-size = { $size }×{ $size }-Sudoku
extra-regions = Sudoku mit Zusatzregionen
latin-square = Lateinisches Quadrat
colour-sudoku = Farb-Sudoku
custom-regions = eigene Regionen
extra-constraints = Zusatzbedingungen
ksudoku-shape = KSudoku-Form

unread = das ist wohl { $kind }, in einem Format, das Pencilmark nicht liest: Gib es im Löser ein
region-map = ein Chaos-Sudoku mit einem Plan seiner Regionen
drawn-regions = ein Chaos-Sudoku mit nur gezeichneten Regionen
sign-table = ein Futoshiki mit seinen Zeichen als Tabelle oder Text
sideways-signs = ein Futoshiki mit < und > statt ^ und v zwischen den Zeilen
pair-list = ein Futoshiki mit einer Liste seiner Zeichen oder eine andere Liste von Felderpaaren
cage-list = ein Killer-Sudoku mit einer Liste seiner Käfige
packed-killer = ein Killer-Sudoku als gepackter SudokuWiki-Link
killer-jigsaw = ein Killer-Chaos-Sudoku
calcudoku = ein Calcudoku
calcudoku-cages = ein Sudoku mit Calcudoku-Käfigen
square-list = eine Liste von Feldern, etwa Käfige oder Thermometer
clue-map = ein Rätsel mit einem Plan seiner Käfige oder anderer Angaben
letter-grid = ein Buchstabengitter, etwa ein Plan von Regionen oder Käfigen oder ein Sudoku über 9×9

unread-rule = das Rätsel enthält „{ $rule }“, eine Regel, die Pencilmark in diesem Format nicht liest
unplayed-rules = das Rätsel hat Regeln, die Pencilmark nicht unterstützt: { $rules }
quoted = „{ $words }“
clue-off-grid = eine Angabe unter „{ $key }“ liegt außerhalb des Gitters, wo Pencilmark keine solche Regel kennt
clue-value = eine Angabe unter „{ $key }“ hat den Wert „{ $value }“, für den Pencilmark keine Regel kennt
malformed-clue = was unter „{ $key }“ steht, hat nicht das Format, das f-puzzles schreibt
kind-without-rules = neben dem Gitter steht „{ $word }“, und es ist kein eindeutig lösbares klassisches Sudoku, aber die weiteren Regeln stehen in keinem Format da, das Pencilmark liest

rounded = eine Tabellenkalkulation hat das Rätsel auf „{ $number }“ gerundet: Speichere diese Spalte als Text
random-seed = das ist ein Zufallsstartwert und kein Rätsel: Kopiere die Spiel-ID, die einen Doppelpunkt enthält
id-without-size = diese Spiel-ID beginnt nicht mit Größe und Doppelpunkt, etwa „{ $example }“
solo-symbol = „{ $symbol }“ hat in einer Solo-ID keine Bedeutung
xml = das XML ist unvollständig oder beschädigt, der Parser meldet „{ $report }“
xml-too-deep = das XML ist unvollständig oder beschädigt: Seine Tags sind über { $depth } Ebenen tief verschachtelt
game-without-data = dem Spiel fehlt das Attribut „data“ mit seinen 81 Feldern
state-changes-given = der Spielstand ändert die Vorgabe in { $square }
state-without-puzzle = der Spielstand folgt auf kein Rätsel seiner Größe

damaged = { $thing } ist unvollständig, beschädigt oder in einem Format, das Pencilmark nicht kennt
this-archive = dieses ZIP-Archiv oder diese Arbeitsmappe
this-workbook = diese Arbeitsmappe
this-ipuz-file = diese ipuz-Datei
this-gnome-game = dieses Spiel aus GNOME Sudoku
this-ksudoku-game = dieses KSudoku-Spiel
this-opensudoku-game = dieses OpenSudoku-Spiel
this-f-puzzles-puzzle = dieses f-puzzles-Rätsel
this-f-puzzles-link = dieser f-puzzles-Link
this-sudokuwiki-board = dieses SudokuWiki-Gitter
this-sudokuwiki-killer = dieses Killer-Sudoku von SudokuWiki
this-sudokuwiki-jigsaw = dieses Chaos-Sudoku von SudokuWiki
this-sudoku-coach-state = dieser Spielstand von sudoku.coach
this-puzz-link-address = diese puzz.link-Adresse
this-sudoku-exchange-link = dieser Link von Sudoku Exchange
this-sumocue-puzzle = dieses SumoCue-Rätsel
this-keen-id = diese Keen-ID
this-hodoku-line = diese HoDoKu-Zeile
this-jsudoku-killer = dieses Killer-Sudoku aus JSudoku
this-short-killer = dieses Killer-Sudoku in Kurzform
this-candidate-line = diese Textzeile mit 729 Kandidaten

row-length = { $found ->
    [one] Zeile { $row } hat { $found } Feld statt { $expected }
   *[other] Zeile { $row } hat { $found } Felder statt { $expected }
  }
row-count = { $found ->
    [one] das Gitter hat { $found } Zeile statt { $expected }
   *[other] das Gitter hat { $found } Zeilen statt { $expected }
  }
grid-size = das ist ein { $size }×{ $size }-Gitter, aber ein Sudoku ist hier 4×4, 6×6 oder 9×9 groß, und ein Futoshiki braucht Zeichen zwischen seinen Feldern
no-regions = ein { $size }×{ $size }-Sudoku hat keine Blöcke, und dieses gibt keine Regionen an
ragged = diese Zahlenzeilen sind verschieden lang und daher kein Gitter, das Pencilmark liest
bad-square = in { $square } steht „{ $text }“, aber ein Feld ist 1 bis { $size } oder leer
stray-candidates = Zeile { $row } hat mehrere Zahlen in einem Feld, aber andere Felder sind als leer markiert
unclear-rows = es ist unklar, welche leeren Zeilen zum Gitter gehören: Setze in jedes leere Feld einen Punkt
unclear-columns = es ist unklar, welche leeren Spalten zum Gitter gehören: Setze in jedes leere Feld einen Punkt
unclear-edges = es ist unklar, welche leeren Zeilen und Spalten zum Gitter gehören: Setze in jedes leere Feld einen Punkt
unclear-first-row = die erste Zeile kann eine Überschrift oder Teil des Gitters sein: Entferne die leeren Zeilen ringsum
unclear-first-column = die erste Spalte kann eine Überschrift oder Teil des Gitters sein: Entferne die leeren Spalten ringsum
futoshiki-size = ein Futoshiki ist 4 bis 9 Felder breit, dieses aber { $width }
out-of-line = das „{ $symbol }“ an Stelle { $position } ist nicht an den Feldern ringsum ausgerichtet
stray-mark = das „{ $symbol }“ an Stelle { $position } ist weder ein Feld noch ein Vergleichszeichen
lost-spaces = dem Futoshiki fehlen wohl die Leerzeichen am Zeilenanfang, die zeigen, wohin jedes Zeichen gehört: Kopiere es erneut oder tippe es ein

line-passed-over = Textzeile { $line } enthält kein Rätsel und wurde übersprungen.
read-as-x = Es wurde als X-Sudoku gelesen, wie der Text daneben sagt.
lone-candidates = In einem Kandidatengitter sieht ein Feld mit nur einem Kandidaten aus wie eine Vorgabe. Jedes wurde als solche gelesen.
notes-left-out = Die Notizen sind keine neun Zeilen zu neun Feldern und wurden ausgelassen.
players-grid = Das Gitter daneben hat dieselben Zahlen und einige mehr, die als Einträge gelesen wurden.
top-row-counts = Die oberste Zeile zählt der Reihe nach. Ist sie eine Überschrift, fehlt dem Gitter eine Zeile.
blank-edge = Eine Leerzeile am Rand wurde als Zeile leerer Felder gelesen.
flush-lines = Keine Textzeile beginnt mit einem Leerzeichen. Gingen diese beim Kopieren verloren, sind einige Zeichen nach links gerutscht. Prüfe sie also.
unseen-edges = Leere Felder sind hier Leerzeichen, die Ränder also unsichtbar. Es wurde als { $size }×{ $size } gelesen.
link-cut-short = Der Link war abgeschnitten. Seine letzten Felder wurden als leer gelesen.
entries-unread = Die Einträge in diesem Link waren nicht lesbar, daher wurde nur das Rätsel gelesen.

set-by = Von { $author }
title-by = „{ $title }“ von { $author }
words-not-applied = Der Text des Autors wird nicht angewendet und kann eine Regel ergänzen oder ändern.
drawings-left-out = Das Original hat Zeichnungen oder Schattierungen, die hier fehlen und eine Regel enthalten können.
other-solution = Die Lösung des Autors verletzt die gelesenen Regeln, also hat das Rätsel andere Regeln.
may-be-unfinished = Die Angaben des Autors stehen nicht in Verdacht. Das Rätsel ist vielleicht unfertig oder beruht auf einer ungenannten Regel.
rests-on-words = Die Angaben des Autors stehen nicht in Verdacht. Das Rätsel beruht wohl auf einer Regel, die nur in seinem Text oder seinen Zeichnungen steht.
