sudoku = Sudoku
futoshiki = Futoshiki
killer = Killer-Sudoku
jigsaw = Chaos-Sudoku
x = X-Sudoku
greater-than = Vergleichs-Sudoku
mini = Mini-Sudoku
thermo = Thermo-Sudoku
arrow = Pfeil-Sudoku
kropki = Kropki-Sudoku
anti-knight = Antispringer-Sudoku
calcudoku = Calcudoku
mixed = Varianten-Sudoku
sized = { $size }×{ $size }-{ $kind }

short-killer = Killer
short-jigsaw = Chaos
short-x = X-Sudoku
short-greater-than = Vergleich
short-mini = Mini
short-thermo = Thermo
short-arrow = Pfeil
short-kropki = Kropki
short-anti-knight = Antispringer

a-sudoku = ein Sudoku
a-futoshiki = ein Futoshiki
a-killer = ein Killer-Sudoku
a-jigsaw = ein Chaos-Sudoku
a-x = ein X-Sudoku
a-greater-than = ein Vergleichs-Sudoku
a-mini = ein Mini-Sudoku
a-thermo = ein Thermo-Sudoku
an-arrow = ein Pfeil-Sudoku
a-kropki = ein Kropki-Sudoku
an-anti-knight = ein Antispringer-Sudoku
a-calcudoku = ein Calcudoku
a-mixed = ein Varianten-Sudoku

starter = Einstieg
easy = Leicht
medium = Mittel
hard = Schwer
expert = Experte
master = Meister

box-kind = { $form ->
    [ein] einen Block
    [einem] einem Block
   *[plain] Block
  }
row-kind = { $form ->
    [ein] eine Zeile
    [einem] einer Zeile
   *[plain] Zeile
  }
column-kind = { $form ->
    [ein] eine Spalte
    [einem] einer Spalte
   *[plain] Spalte
  }
diagonal-kind = { $form ->
    [ein] eine Diagonale
    [einem] einer Diagonale
   *[plain] Diagonale
  }
region-kind = { $form ->
    [ein] eine Region
    [einem] einer Region
   *[plain] Region
  }

numbered-box = { $form ->
    [in] in Block
   *[plain] Block
  } { $number }
numbered-row = { $form ->
    [in] in Zeile
   *[plain] Zeile
  } { $number }
numbered-column = { $form ->
    [in] in Spalte
   *[plain] Spalte
  } { $number }
numbered-diagonal = { $form ->
    [in] auf Diagonale
   *[plain] Diagonale
  } { $number }
numbered-region = { $form ->
    [in] in Region
   *[plain] Region
  } { $number }
square = { $form ->
    [between] bei Zeile
   *[plain] Zeile
  } { $row }, Spalte { $column }

star-full-row = Fülle eine Zeile ohne sichtbaren Konflikt
star-first-solve = Löse dein erstes Rätsel
star-four-by-four = Löse ein 4×4
star-five-by-five = Löse ein 5×5
star-both-sizes = Löse ein 4×4 und ein 5×5
star-fresh-clear = Löse ein neues Original auf Anhieb: ohne Hinweis, Prüfen, Zurück und Neustart
star-fresh-clear-detail = „Warum?“, „Alle Kandidaten eintragen“ und „Falsche Zahlen zeigen“ gelten als Hinweis, die Rückkehr zum Merkpunkt als „Zurück“
star-three-collected = Sammle drei Originale
star-three-collected-detail = Ein gelöstes Original ist gesammelt, ob mit oder ohne Hilfe
star-ten-collected = Sammle zehn Originale
