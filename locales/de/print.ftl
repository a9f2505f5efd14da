what-to-make = Was erstellt wird
worksheet = Arbeitsblatt
booklet = Heft
game = Spiel
size = Größe
level = Stufe
title-label = Titel ({ $most } Zeichen)
title-placeholder = Optional, etwa Klasse 4b
puzzles-per-page = Rätsel pro Seite
paper = Papier
paper-a4 = A4
paper-letter = US-Letter

large-print = Großdruck
with-name-line = Namenszeile
with-rules = Regeln
with-answers = Lösungen
with-cover = Deckblatt
with-codes = QR-Codes

make-worksheet = Blatt erstellen
make-booklet = Heft erstellen
print = Drucken
copy-link = Link kopieren
cancel = Abbrechen
making = Die Seiten werden erstellt
worksheet-made = { $puzzles } Rätsel auf { $pages ->
    [one] { $pages } Seite
   *[other] { $pages } Seiten
  }. Der Link liefert dasselbe Blatt wieder.
booklet-made = Ein Heft mit { $puzzles ->
    [one] { $puzzles } Rätsel
   *[other] { $puzzles } Rätseln
  } und { $pages ->
    [one] { $pages } Druckseite
   *[other] { $pages } Druckseiten
  }. Der Link liefert es wieder.
link-copied = Kopiert. Der Link liefert dieselben Seiten auf jedem Gerät.
link-not-copied = Dieser Browser kopiert das nicht. Kopiere stattdessen die Adresse dieser Seite.
outdated = Das Formular verlangt jetzt andere Rätsel als die unten. Erstelle sie vor dem Drucken.

set = Gruppe { $number }
remove-set = Gruppe { $number } entfernen
puzzle-count = Anzahl Rätsel
add-set = Weitere Art oder Stufe
sets-in-order = Sie werden in dieser Reihenfolge gedruckt.

choice = Auswahl { $number }
remove-choice = Auswahl { $number } entfernen
add-game = Weiteres Spiel
add-all-games = Alle Spiele
page-count = Rätselseiten
from-level = Von Stufe
to-level = Bis Stufe
what-to-print = Druckumfang
part-whole = Das ganze Heft
part-puzzles = Ohne Lösungen
part-answers = Nur die Lösungen

outline = Rätsel: { $shares }.
level-share = { $count }× { $level }
games-take-turns = Die Spiele wechseln sich in dieser Reihenfolge ab.
level-has-only = Stufe { $level } enthält nur { $games }.
level-leaves-out = Stufe { $level } lässt { $games } aus.

name-line = Name
puzzles-heading = Rätsel
answers-heading = Lösungen
answers-of-game = { $game }: Lösungen
answers-of-title = { $title }: Lösungen
puzzle-number = Nr. { $number }
on-page = Seite { $page }
rules-one-size = Fülle das Gitter so, dass jede Zeile und Spalte jede Zahl von 1 bis { $size } einmal enthält.
rules-several-sizes = Fülle das Gitter so, dass jede Zeile und Spalte jede Zahl einmal enthält: { $ranges }.
range-at-size = 1 bis { $size } bei { $size }×{ $size }
rules-of-game = { $game }: { $rules }

mixed-booklet-title = Mein Rätselheft
subtitle-levels = { $count } Rätsel, von { $first } bis { $last }
subtitle-one-level = { $count } Rätsel der Stufe { $level }
subtitle-one-puzzle = Ein Rätsel

guide-heading = So geht’s
example-at-start = Ein { $size }×{ $size } am Anfang
example-under-way = Ein { $size }×{ $size }, angefangen
example-answer = Die Lösung
example-question = Was gehört in das getönte Feld?

bad-count = die Anzahl der Rätsel muss 1 bis { $most } sein, nicht „{ $text }“
too-many-puzzles = ein Arbeitsblatt fasst bis zu { $most } Rätsel, das sind aber { $total }
bad-page-count = bei { $per-page } pro Seite muss die Seitenzahl 1 bis { $most } sein, nicht „{ $text }“
bad-per-page = eine Seite fasst 1, 2, 4 oder 6 Rätsel, nicht „{ $text }“
long-title = ein Titel hat höchstens { $most } Zeichen
no-level = ein Arbeitsblatt braucht eine Stufe
level-not-offered = keines dieser Spiele hat die Stufe { $level }
game-lacks-levels = { $game } hat keine dieser Stufen: Ändere die Größe oder die Stufen, oder entferne es
too-few-pages = { $count ->
    [one] { $count } Stufe braucht mindestens { $count } Rätsel: Füge Seiten hinzu
   *[other] { $count } Stufen brauchen mindestens { $count } Rätsel: Füge Seiten hinzu
  }
no-room-for-game = für { $game } ist kein Platz: Füge Seiten hinzu
too-few-different = für { $game } ließen sich zu wenige verschiedene Rätsel erzeugen
faulty-puzzle = bei Nummer { $number } – { $cause }
unprintable-size = diese Rätsel haben keine druckbare Größe
no-example = für { $game } ließ sich kein Beispiel erzeugen

bad-part = der Teil muss whole, puzzles oder answers sein, nicht „{ $text }“
bad-paper = das Papier muss a4 oder letter sein, nicht „{ $text }“
bad-switch = { $name } muss 0 oder 1 sein, nicht „{ $text }“
bad-version = { $name } muss { $version } sein, nicht „{ $text }“
bad-set = weitere Rätsel werden als Spiel:Größe:Stufe:Anzahl angegeben, nicht als „{ $text }“
