take = Foto aufnehmen
choose = Bild wählen
mark-corners = Ecken markieren
try-again = Erneut versuchen
close = Schließen
next-unsure = Nächster Zweifel
draw-cages = Käfige zeichnen
confirm = Bestätigen

next-grid = Nächstes Gitter
discard = Bild verwerfen
move-corners = Ecken ändern

reading = Bild wird gelesen …
stays-on-device = Es bleibt auf deinem Gerät.
not-read = Bild nicht erkannt
looks-like-killer = Wohl ein Killer-Sudoku
is-this-your-grid = Ist das dein Gitter?
cages-not-read = Käfige und Summen wurden nicht gelesen.
draw-them-next = Zeichne sie jetzt ein.
check-then-draw = { $count ->
    [one] Prüfe { $count } Feld mit „?“ und zeichne dann die Käfige.
   *[other] Prüfe { $count } Felder mit „?“ und zeichne dann die Käfige.
  }
no-doubt = Kein Feld ist unsicher. Wähle eines, um es zu ändern.
not-one-solution = Es hat keine eindeutige Lösung.
compare = Vergleiche es mit dem Bild.
check = { $count ->
    [one] Prüfe { $count } Feld mit „?“.
   *[other] Prüfe { $count } Felder mit „?“.
  }
grid-of = Gitter { $place } von { $count }.
grid-not-read = Gitter { $place } wurde nicht gelesen – { $cause }.
straightened = Dein Bild, begradigt

corners-help = Setze auf jede Ecke des Gitters einen Ring. Zieh ihn, nimm die Pfeiltasten oder tippe erst auf ihn, dann aufs Ziel.
your-picture = Dein Bild
cancel = Abbrechen
read-grid = Gitter lesen
first-corner = Erste Ecke
second-corner = Zweite Ecke
third-corner = Dritte Ecke
fourth-corner = Vierte Ecke
corner-place = { $corner }: { $across } % von links, { $down } % von oben

damaged = das Bild ist beschädigt oder unvollständig
other-format = dieses Bildformat lässt sich nicht öffnen: Speichere es als JPEG oder PNG
too-many-pixels = das Bild hat { $width } × { $height } Pixel, erlaubt sind höchstens { $limit } Megapixel
too-many-bytes = die Bilddatei ist größer als die erlaubten { $limit } MB
no-grid = im Bild wurde kein Gitter gefunden
stray-corners = die vier Ecken umschließen kein Gitter
cut-off = ein Teil des Gitters ist abgeschnitten oder verdeckt
too-few-givens = im Gitter waren zu wenige gedruckte Zahlen zu erkennen
cages = das ist wohl ein Killer-Sudoku, und seine Käfige sind nicht lesbar: Zeichne sie im Löser ein
old-browser = dieser Browser ist zu alt, um Bilder zu lesen
undecodable = das Bild ist beschädigt oder hat ein Format, das dieser Browser nicht öffnen kann
unreadable = diese Datei ließ sich nicht lesen
crashed = ein Fehler in Pencilmark hat das abgebrochen. Nichts ist verloren
unavailable = die Bilderkennung ließ sich nicht laden. Beim ersten Mal braucht sie eine Verbindung
outdated = Pencilmark wurde inzwischen aktualisiert. Lade die Seite neu und versuche es noch einmal

other-kind = das ist wohl { $kind }, und das lässt sich nicht aus einem Bild lesen
killer = ein Killer-Sudoku
caged = ein Rätsel mit Käfigen und ohne Blöcke
jigsaw = ein Chaos-Sudoku
diagonal = ein X-Sudoku
greater-than = ein Vergleichs-Sudoku
upright-boxes = ein 6×6-Sudoku mit drei Felder hohen Blöcken
other-size = ein { $size }×{ $size }-Gitter anderer Art
