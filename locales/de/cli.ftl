puzzle-on-line = { $kind } in Textzeile { $line }
labelled-puzzle-on-line = { $kind } in Textzeile { $line } ({ $label })
setters-rules = Die Regeln des Autors:
rules = Regeln:
regions = Regionen:
cages = Käfige:
marks = Markierungen, wobei r1c2 für Zeile 1, Spalte 2 steht:
diagonal = Eine markierte Diagonale verläuft von { $from } nach { $to }.
mark = { $statement } ({ $squares })

one-solution = Eine Lösung. Stufe: { $level }. Wertung: { $rating }.
easy = Leicht
medium = Mittel
hard = Schwer
expert = Experte
master = Meister
techniques = Techniken: { $techniques }.
step = { $technique }: { $sentences }
wrong-entries = Falsche Einträge:
squares-of-row = Zeile { $row }, Spalte { $columns }

no-solution = Keine Lösung.
several-solutions = Mehrere Lösungen.
undecided = Unentschieden: Die Suche erreichte ihr Limit, bevor sie die Lösungen dieses Rätsels zählen konnte.
clashing = Im Widerspruch:
mistyped = Vermutlich vertippt:
undetermined = Nicht festgelegt:
sign = das Zeichen, das { $greater } größer macht als { $lesser }
impossible-cage = { $count ->
    [one] Der Käfig bei { $square } kann mit einem Feld nicht { $sum } ergeben.
   *[other] Der Käfig bei { $square } kann mit { $count } Feldern nicht { $sum } ergeben.
  }
misdrawn-cage = Ein Käfig ist falsch gezeichnet, oder mehr als einer ist vertippt.
no-given-to-blame = Keine einzelne Vorgabe ist schuld: Eine Linie, eine Markierung oder ein Käfig kann falsch sein.
no-clue-to-blame = Keine einzelne Angabe ist schuld: Mindestens zwei sind falsch.
wrong-total = Die Summen ergeben nicht die Gesamtsumme des Gitters.
clue-missing = Keine Änderung einer einzelnen Angabe führt zu genau einer Lösung, also fehlt vermutlich eine.
missing-or-mistyped = Vielleicht fehlt eine Angabe oder ist vertippt.
search-cut-short = Die Suche nach der Ursache erreichte ihr Limit, es kann also weitere geben.

changes = Vielleicht fehlt eine Angabe oder ist vertippt. Jede dieser Änderungen führt zu genau einer Lösung:
change-given = ändere { $square } zu { $digit }
change-sum = ändere die Summe in { $square } zu { $sum }
change-cage = ändere den Käfig in { $square } zu { $clue }
turn-sign = drehe das Zeichen um, das { $greater } größer macht als { $lesser }
