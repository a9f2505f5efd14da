no-solution = dieses Rätsel hat keine Lösung
several-solutions = dieses Rätsel hat mehr als eine Lösung
undecided = dieses Rätsel ist unentschieden: Seine Lösungen ließen sich nicht rechtzeitig zählen
no-empty-square = dieses Rätsel hat kein leeres Feld
no-puzzle = es ließ sich kein Rätsel erzeugen; bitte versuche es noch einmal

unknown-game = es gibt kein Spiel namens „{ $name }“: Wähle sudoku, futoshiki oder calcudoku
unknown-genre = es gibt kein Spiel namens „{ $name }“: Wähle sudoku oder futoshiki, oder aber killer-sudoku, jigsaw-sudoku, sudoku-x, greater-than-sudoku, mini-sudoku, thermo-sudoku, arrow-sudoku, kropki-sudoku, anti-knight-sudoku oder calcudoku
unknown-level = es gibt keine Stufe namens „{ $name }“: Wähle easy, medium, hard, expert oder master
no-such-starter = die Stufe Einstieg gibt es nur beim 4×4- und 5×5-Futoshiki
no-such-size = es gibt kein { $title }: Die Größe muss { $sizes } sein
size-out-of-range = es gibt kein { $title }: Die Größe muss { $least } bis { $most } sein
no-such-level = es gibt kein { $title } der Stufe { $level }: Wähle { $levels }
not-a-date = „{ $text }“ ist kein Datum: Schreibe einen gültigen Tag als JJJJ-MM-TT

sudoku-length = ein Sudoku hat 81 Felder, dieses aber { $found }
sudoku-symbol = an Stelle { $position } steht „{ $symbol }“, aber ein Sudoku erlaubt nur 1 bis 9 und für leere Felder . oder 0
futoshiki-size = die Futoshiki-Größe vor dem Doppelpunkt muss 4 bis 9 sein, nicht „{ $text }“
futoshiki-length = ein { $size }×{ $size }-Futoshiki hat { $area } Felder, dieses aber { $found }
malformed-square = in { $square } steht „{ $text }“, aber ein Feld ist eine Zahl von 0 bis { $size }, nach Bedarf gefolgt von U, R, D und L
sign-off-grid = { $square } hat das Zeichen { $letter }, aber auf dieser Seite keinen Nachbarn
unknown-variant = „{ $name }“ ist eine Variante oder Größe, die Pencilmark nicht unterstützt
newer-rule = dieses Rätsel hat eine Regel, „{ $code }“, die nur eine neuere Pencilmark-Version kennt
newer-puzzle = dieses Rätsel ist für eine neuere Pencilmark-Version geschrieben: Lade neu und versuche es noch einmal
damaged-id = { $part } in dieser ID sind unvollständig oder passen nicht zu ihrer Art und Größe

id-clues = die Angaben
id-givens = die Vorgaben
id-parts = die Teile
id-rules = die Regeln
id-squares = die Felder
id-sums = die Summen
id-walls = die Umrisse

misfit-givens = die Zahlen passen nicht zum Gitter
misfit-size = ein Gitter muss 4×4 bis 9×9 groß sein
misfit-boxes = nur ein 4×4-, 6×6- oder 9×9-Gitter hat Blöcke
misfit-whole-grid = eine Regel für das ganze Gitter hat weder Felder noch einen Wert
misfit-sign = ein Zeichen muss zwischen zwei Nachbarfeldern eines Futoshikis oder Vergleichs-Sudokus stehen
misfit-region = jede Region muss zusammenhängen und so viele Felder haben wie eine Zeile
misfit-cage = jeder Käfig braucht eine Summe unter 100 und darf nicht mehr Felder haben als eine Zeile
killer-with-gaps = dieses Killer-Sudoku hat Lücken: Jedes Feld muss in einem Käfig mit Summe liegen
cages-overlap = zwei Käfige überlappen sich
calcudoku-with-gaps = jedes Feld eines Calcudokus muss in einem Käfig mit Zielzahl liegen
misfit-calculation = ein Calcudoku-Käfig muss zusammenhängen und eine Zielzahl von 1 bis 999.999.999 haben
misfit-calculation-of-two = ein Käfig mit − oder ÷ braucht eine Zielzahl und zwei Nachbarfelder
misfit-thermometer = ein Thermometer muss im Gitter bleiben und darf kein Feld zweimal durchlaufen
misfit-arrow = ein Pfeil muss im Gitter bleiben und an einem Kreis oder einem geraden Oval aus 2 oder 3 Feldern beginnen
misfit-little-killer = ein Little Killer braucht eine Summe unter 100 und eine Diagonale von Rand zu Rand
misfit-dot = ein Punkt muss zwischen zwei Nachbarfeldern stehen und einen Wert von 1 bis 99 haben
misfit-xv = ein X oder V muss zwischen zwei Nachbarfeldern stehen
misfit-whisper = eine Flüsterlinie muss im Gitter bleiben und eine Differenz von 1 bis 9 haben
misfit-renban = eine Renban-Linie muss im Gitter bleiben
misfit-parity = eine Markierung für gerade oder ungerade muss in einem Feld des Gitters stehen
too-many-rules = die Regeln nennen insgesamt über 2000 Felder, und mehr lassen sich nicht lesen

damaged-progress = der Spielstand in diesem Link ist unvollständig oder gehört zu einem anderen Rätsel
newer-progress = der Spielstand in diesem Link stammt aus einer neueren Pencilmark-Version
damaged-worksheet = dieser Arbeitsblatt-Link ist beschädigt oder unvollständig: Kopiere ihn ganz
newer-worksheet = dieser Arbeitsblatt-Link stammt aus einer neueren Pencilmark-Version: Lade neu und versuche es noch einmal
long-worksheet = dieser Arbeitsblatt-Link enthält mehr als { $most } Rätsel

not-a-backup = das ist keine Pencilmark-Sicherung, oder sie ist unvollständig
newer-backup = diese Sicherung stammt aus einer neueren Pencilmark-Version; lade die Seite neu, um zu aktualisieren
damaged-backup = der Eintrag „{ $key }“ in dieser Sicherung ist beschädigt
