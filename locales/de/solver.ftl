size = Größe
kind = Art
classic-grid = Klassisch { $size }
mixed-grid = Regelmix { $size }
variant-grid = { $kind } { $size }

ink-typing = Eingabe
ink-enter = Eingabe
ink-belongs-to = Gehört zu
cages = Käfige
regions = Regionen
givens = Vorgaben
my-entries = Einträge

undo = Zurück
redo = Vor
erase = Löschen
empty = Leer
empty-spoken = Leer lassen
sign-right = Zeichen →
sign-below = Zeichen ↓
join-right = Anfügen →
join-below = Anfügen ↓
next = Weiter
next-spoken = Weiter zum Zeichnen
clear = Alles weg
paste-or-open = Einfügen/Öffnen

operation-key = { $sign } { $operation }
add = Addieren
subtract = Subtrahieren
multiply = Multiplizieren
divide = Dividieren

undone = Zurückgenommen
redone = Wiederholt
last-square-typed = Das war das letzte Feld. Wähle eines, um es zu ändern.
unsure-square = Unsicher: { $square }
cage-is-finished = Dieser Käfig ist fertig. Lösche ihn, um ihn neu zu zeichnen.
region-is-finished = Diese Region ist fertig. Lösche sie, um sie neu zu zeichnen.
lone-square-has-no-operation = Ein Käfig aus einem Feld hat nur seine Zahl.
cage-erased = Käfig gelöscht
region-erased = Region gelöscht
cage-drawn = Käfig aus { $squares ->
    [one] einem Feld
   *[other] { $squares } Feldern
  }
cage-drawn-with-sum = Käfig aus { $squares ->
    [one] einem Feld
   *[other] { $squares } Feldern
  }, Summe { $sum }
region-drawn = Region aus { $squares ->
    [one] einem Feld
   *[other] { $squares } Feldern
  }

cage-without-target = Käfig aus { $squares ->
    [one] einem Feld
   *[other] { $squares } Feldern
  } ohne Zielzahl
cage-without-operation = Käfig aus { $squares ->
    [one] einem Feld
   *[other] { $squares } Feldern
  }, Zielzahl { $target }, ohne Rechenzeichen
cage-with-clue = Käfig aus { $squares ->
    [one] einem Feld
   *[other] { $squares } Feldern
  }, { $clue }

verdict = Ergebnis
enter-a-puzzle = Gib ein Rätsel ein
enter-by-photo = Fotografiere es oder tippe die Vorgaben zeilenweise ein.
enter-by-typing = Tippe die Vorgaben zeilenweise ein.
enter-by-link = Füge den Link ein oder tippe die Vorgaben zeilenweise ein.
enter-calcudoku = Zieh über die Felder eines Käfigs (oder Umschalt + Pfeile). Tippe dann die Zielzahl und +, −, × oder ÷.
enter-killer = Zieh über die Felder eines Käfigs (oder Umschalt + Pfeile). Tippe dann die Summe.
enter-jigsaw = Zieh über die Felder jeder Region (oder Umschalt + Pfeile). Tippe dann die Vorgaben.
enter-signs = Tippe für ein Zeichen zwischen zwei Felder, zum Umdrehen erneut. Gib etwaige Vorgaben ein.
checking = Wird geprüft …
no-verdict = Kein Ergebnis

still-to-do = Noch zu tun
cage-too-large = Der Käfig bei { $place } hat { $squares ->
    [one] { $squares } Feld
   *[other] { $squares } Felder
  }, erlaubt sind höchstens { $most }.
cage-in-pieces = Der Käfig bei { $place } hängt nicht zusammen.
cage-must-be-pair = Der Käfig bei { $place } hat { $squares ->
    [one] { $squares } Feld
   *[other] { $squares } Felder
  }, aber − und ÷ brauchen genau 2.
cage-out-of-reach = Der Käfig bei { $place } kann mit { $squares ->
    [one] einem Feld
   *[other] { $squares } Feldern
  } nicht { $clue } ergeben.
cage-needs-sum = Dem Käfig bei { $place } fehlt die Summe.
cage-needs-target = Dem Käfig bei { $place } fehlt die Zielzahl.
cage-needs-operation = Dem Käfig bei { $place } fehlt +, −, × oder ÷.
other-cages-too = { $count ->
    [one] Prüfe auch { $count } weiteren Käfig.
   *[other] Prüfe auch { $count } weitere Käfige.
  }
region-too-large = Die Region bei { $place } hat { $squares ->
    [one] { $squares } Feld
   *[other] { $squares } Felder
  } und braucht nur { $needed }.
region-too-small = Die Region bei { $place } hat { $squares ->
    [one] { $squares } Feld
   *[other] { $squares } Felder
  } und braucht { $needed }.
region-in-pieces = Die Region bei { $place } hängt nicht zusammen.
other-regions-too = { $count ->
    [one] Prüfe auch { $count } weitere Region.
   *[other] Prüfe auch { $count } weitere Regionen.
  }
sums-too-large = Die Summen ergeben schon { $stated }, das Gitter nur { $total }.
squares-in-no-cage = { $count ->
    [1] Das Feld in { $first } liegt in keinem Käfig.
   *[other] { $count } Felder liegen in keinem Käfig, ab { $first }.
  }
squares-in-no-region = { $count ->
    [1] Das Feld in { $first } liegt in keiner Region.
   *[other] { $count } Felder liegen in keiner Region, ab { $first }.
  }

no-solution = Keine Lösung
cannot-be-finished = Es gibt keinen Konflikt, aber das Gitter geht nicht auf.
sums-miss-total = Die Summen ergeben { $stated }, nötig sind { $total }.
no-given-to-blame = An einer einzelnen Vorgabe liegt es wohl nicht. Prüfe auch Linien, Markierungen und Käfige am Original.
probably-mistyped = Vermutlich vertippt:
several-slips = Es muss mehr als ein Tippfehler sein.
several-slips-or-cage = Mehreres ist vertippt oder ein Käfig falsch gezeichnet.
several-slips-or-region = Mehreres ist vertippt oder eine Region falsch gezeichnet.
fault-not-traced = Der Fehler ließ sich nicht finden.
compare-rows = Vergleiche jede Zeile mit dem Original.
compare-cages = Vergleiche jeden Käfig mit dem Original.
compare-regions = Vergleiche jede Region mit dem Original.

several-solutions = Mehrere Lösungen
undetermined = { $count ->
    [one] { $count } Feld ist nicht festgelegt.
   *[other] { $count } Felder sind nicht festgelegt.
  }
undetermined-at-least = { $count ->
    [one] Mindestens { $count } Feld ist nicht festgelegt.
   *[other] Mindestens { $count } Felder sind nicht festgelegt.
  }
clue-missing-or-suspect = Eine Angabe fehlt oder ist vertippt:
clue-missing-or-mistyped = Eine Angabe fehlt oder ist vertippt.
undetermined-named = { $count ->
    [one] { $count } Feld ist nicht festgelegt: { $squares }.
   *[other] { $count } Felder sind nicht festgelegt: { $squares }.
  }
undetermined-at-least-named = { $count ->
    [one] Mindestens { $count } Feld ist nicht festgelegt: { $squares }.
   *[other] Mindestens { $count } Felder sind nicht festgelegt: { $squares }.
  }
squares-and-more = { $squares }; dazu noch { $count }

undecided = Unentschieden
not-counted = Die Zeit reichte nicht, um die Lösungen zu zählen. Das deutet auf keinen Fehler im Rätsel hin.
too-open = Das Gitter ist zu offen für die verfügbare Zeit. Ergänze Vorgaben.
too-open-with-signs = Das Gitter ist zu offen für die verfügbare Zeit. Ergänze Vorgaben oder Zeichen.

suspect-given = Die { $digit } in { $place }
suspect-cage = Der Käfig { $clue } in { $place }
suspect-sum = Die Summe { $sum } in { $place }
suspect-sign-right = Das Zeichen rechts von { $place }
suspect-sign-below = Das Zeichen unter { $place }
mend-change = { $clue } setzen
mend-turn = Umdrehen
mend-remove = Entfernen
mend-spoken = { $suspect }: { $mend }

one-solution = Genau eine Lösung
already-solved = Jedes Feld ist gefüllt und jede Regel eingehalten.
level-needs = Stufe: { $level }. Nötig:
beyond-level-needs = Stufe: über { $level }. Nötig:
entries-right = Alle deine Einträge stimmen.
entries-wrong = Falsch eingetragen: { $squares }.
not-setters-solution = Das ist nicht die Lösung des Autors, also hat das Rätsel andere Regeln.
play = Spielen
step-through = Lösungsweg

step-of = Schritt { $step } von { $steps }
the-solution = Die Lösung
previous-step = Voriger Schritt
next-step = Weiter
skip-to-solution = Lösung
back-to-editing = Zurück zur Eingabe

rules-heading = Regeln des Rätsels
setters-words = In den Worten des Autors

importer-heading = Rätsel einfügen oder öffnen
puzzle-text = Rätsel als Text
puzzle-text-placeholder = Hier einfügen oder eine Datei oder ein Bild auf die Seite ziehen
read-the-text = Text lesen
open-a-file = Datei öffnen
reading = Wird gelesen …
puzzles-read = { $count } Rätsel gelesen.
puzzle-in-file = Rätsel in der Datei
puzzle-by-name = { $number }: { $name }
puzzle-by-line = { $number }: Textzeile { $line }

file-unreadable = diese Datei ließ sich nicht lesen
draft-is-newer = dieser Entwurf stammt aus einer neueren Pencilmark-Version: Lade neu und versuche es noch einmal
draft-is-damaged = dieser Entwurf eines Killer-Sudokus, Chaos-Sudokus oder Calcudokus ist beschädigt: Kopiere den ganzen Link
