back = Spiele
back-to-games = Alle Spiele
text-size = Schrift
pause = Pause
menu = Menü
level-label = Stufe:{" "}
level-original = Original
level-in-embed = Rätsel
no-level = Unbekannt
time = Zeit
mistakes = Fehler
best = Bestzeit
stars = Sterne
clock-hidden = aus
list-stars = Sterne auflisten

erase = Löschen
undo = Zurück
redo = Vor
notes = Notizen
help = Hilfe
check = Prüfen
hint = Hinweis
pens = Stifte
number-pen = Zahl
corner-pen = Ecke
centre-pen = Mitte
colour-pen = Farbe

next-empty = Zum nächsten leeren Feld
read-row = Zeile vorlesen
read-column = Spalte vorlesen
read-box = Block vorlesen
read-region = Region vorlesen
read-cage = Käfig vorlesen

originals = Originale
size = Größe: { $size }
new-puzzle = Neues Rätsel
choose-title = Rätsel wählen
made-fresh = Jedes Mal neu erzeugt und nach der nötigen Logik eingestuft:
past-days = Frühere Tage
today = Heute
todays-puzzle = Rätsel von heute
level-solved = { $level }, gelöst

start = Start
paused = Pausiert
resume = Weiter
take-back = Letztes Spiel zurückholen

welcome-sudoku = 1 bis 9 je einmal in jede Zeile, jede Spalte und jeden Block.
welcome-futoshiki = Nichts doppelt je Zeile und Spalte. Zeichen zeigen aufs Kleinere.
welcome-killer = Sudoku. Jeder Käfig ergibt seine Summe, ohne doppelte Zahl.
welcome-jigsaw = Jede Zahl einmal in jede Zeile, Spalte und Region.
welcome-x = Sudoku, mit 1 bis 9 auch auf beiden Diagonalen.
welcome-greater-than = Sudoku, bei dem Zeichen auf die kleinere Zahl zeigen.
welcome-mini = Jede Zahl einmal in jede Zeile, jede Spalte und jeden Block.
welcome-thermo = Sudoku. Auf Thermometern steigen die Zahlen ab der Kugel.
welcome-arrow = Sudoku. Die Summe jedes Pfeils steht in seinem Kreis.
welcome-kropki = Sudoku. Weißer Punkt: Differenz 1. Schwarzer: das Doppelte.
welcome-anti-knight = Sudoku, ohne gleiche Zahlen im Abstand eines Springerzugs.
welcome-calcudoku = Nichts doppelt je Zeile und Spalte. Käfige ergeben die Zielzahl.
how-to-play = So geht’s

this-puzzles-rules = Regeln des Rätsels
every-dot-shown = Regeln: Punkte komplett
unseen-rules = Regeln: { $rules }
original = Rätsel { $number }
collected-original = Rätsel { $number } (gesammelt)
lesson-practice = Übung zur Lektion
fresh = Erster Versuch
fresh-with-undo = Erster Versuch, mit Zurück
practice = Übung
assisted = Mit Hilfe
practice-assisted = Übung, mit Hilfe
show-wrong-costs-best = „Falsche Zahlen zeigen“ kostet die Bestzeit.
show-wrong-costs-star = „Falsche Zahlen zeigen“ kostet einen Stern.
help-costs-best = Hinweis, Prüfen: keine Bestzeit.
help-costs-star = Hinweis, Prüfen, Zurück: kein Anhieb-Stern.

messages = Meldungen
checking = Wird geprüft …
looking-for-step = Nächster Schritt wird gesucht …
making-puzzle = Dein Rätsel entsteht …
cancel = Abbrechen
moved-on = Dieses Spiel ging in einem anderen Tab weiter. Du hast jetzt den neueren Stand.
removed-elsewhere = Dieses Spiel wurde in einem anderen Tab entfernt. Mit „Weiter“ behältst du es.
kept-both = Dieses Rätsel hat zwei verschiedene Spielstände. Beide bleiben erhalten.
open-other = Den anderen öffnen
yours-was-further = Dein Spiel hier ist weiter als der Link und bleibt, wie es ist.
caught-up = Dein Spiel ist jetzt auf dem Stand des Links.
finished-elsewhere = Dieses Spiel wurde anderswo beendet und zählt hier nicht zur Statistik.
already-counted = Dieses Rätsel hast du schon gelöst, es gilt als Übung.
earlier-kept = Dein früheres Spiel wartet auf der Startseite.
full-with-clash = Alle Felder sind voll, aber die markierten verletzen eine Regel. Korrigiere sie noch.
coach-is-on = Coach an: „Hinweis“ erklärt einen Schritt, „Prüfen“ findet Fehler. Beides kostet die Bestzeit.
star-earned = Stern verdient: { $task }.
next-step = Dein nächster Schritt: { $technique }. „Hinweis“ zeigt ihn.
will-need = Irgendwo in diesem Rätsel brauchst du: { $technique }.
bad-link = Der Link lässt sich nicht öffnen – { $cause }.
no-original-of-size = die Sammlung hat kein Rätsel dieser Größe
select-to-ask = Wähle ein Feld, nach dem du fragen willst.

nothing-to-check = Noch gibt es nichts zu prüfen: Trage erst eine Zahl ein.
all-right = { $count ->
    [one] Deine Zahl stimmt.
   *[other] Deine { $count } Zahlen stimmen alle.
  }
some-wrong = { $count ->
    [one] Eine Zahl ist falsch. Sie ist durchgestrichen.
   *[other] { $count } Zahlen sind falsch. Sie sind durchgestrichen.
  }

squares = { $count ->
    [one] { $count } Feld
   *[other] { $count } Felder
  }
placed = { $digit } in { $square }.
placed-in-conflict = { $digit } in { $square }. Konflikt.
erased = { $place } gelöscht.
note-added = Notiz { $digit } gesetzt: { $place }.
note-removed = Notiz { $digit } entfernt: { $place }.
centre-note-added = Mittelnotiz { $digit } gesetzt: { $place }.
centre-note-removed = Mittelnotiz { $digit } entfernt: { $place }.
colour-added = { $colour } gesetzt: { $place }.
colour-removed = { $colour } entfernt: { $place }.
note-colour-added = { $colour } für Notiz { $digit } gesetzt: { $place }.
note-colour-removed = { $colour } von Notiz { $digit } entfernt: { $place }.
struck-out = { $numbers } gestrichen.
brought-back = { $numbers } zurückgeholt.
notes-removed = { $count ->
    [one] Eine Notiz entfernt.
   *[other] { $count } Notizen entfernt.
  }
notes-filled = Alle Notizen eingetragen.
undone-square = Zurückgenommen: { $square } ist jetzt { $content }.
undone-squares = Zurückgenommen: { $squares } geändert.
redone-square = Wiederholt: { $square } ist jetzt { $content }.
redone-squares = Wiederholt: { $squares } geändert.
checkpoint-set = Merkpunkt gesetzt.
checkpoint-cleared = Merkpunkt gelöscht.
back-at-checkpoint = Wieder am Merkpunkt. „Zurück“ macht den Sprung rückgängig.
took-back-moves = { $count ->
    [one] Ein Zug zurückgenommen. „Vor“ holt ihn wieder.
   *[other] { $count } Züge zurückgenommen. „Vor“ holt sie wieder.
  }
took-back-wrong-numbers = { $count ->
    [one] Eine falsche Zahl zurückgenommen. „Vor“ holt sie wieder.
   *[other] { $count } falsche Zahlen zurückgenommen. „Vor“ holt sie wieder.
  }
restarted = Neu gestartet, als Übung.
given-is-fixed = Eine Vorgabe lässt sich nicht ändern.
now-solved = Gelöst in { $time }.
now-playing = Das Spiel läuft.
now-paused = Pausiert.
notes-off = Notizen aus.
notes-on = Notizen an.
centre-notes-on = Mittelnotizen an.
colours-on = Farben an.
now-new-puzzle = Neues Rätsel: { $title }

select-first = Wähle zuerst ein Feld.
no-boxes = Dieses Rätsel hat keine Blöcke.
in-no-cage = Dieses Feld liegt in keinem Käfig.
house-holds = { $house }: { $numbers }.
sumless-cage-holds = Käfig ohne Summe: { $numbers }.
cage-holds = { $sum }er-Käfig: { $numbers }.
adding-cage-holds = Käfig mit der Summe { $sum }: { $numbers }.
subtracting-cage-holds = Käfig mit der Differenz { $difference }: { $numbers }.
multiplying-cage-holds = Käfig mit dem Produkt { $product }: { $numbers }.
dividing-cage-holds = Käfig mit dem Quotienten { $quotient }: { $numbers }.

cage-of = Käfig { $target }:{" "}
nothing-fits = nichts passt
too-many-ways = zu viele Möglichkeiten
strike-out = { $combination } streichen
sum-unknown = Die Summe dieser { $count } Felder ist noch offen
sum-of-all = Diese { $count } Felder ergeben { $sum }
sum-of-some = { $known ->
    [one] { $known } dieser { $count } Felder ist bekannt: { $sum }
   *[other] { $known } dieser { $count } Felder ergeben { $sum }
  }

tell-me-more = Mehr dazu
previous-step = Voriger Schritt
skip-to-end = Zum Ende springen
why = Warum?
show-why = Erklären
compare = Mit Lösung vergleichen
fill-suggested = Zahl eintragen
remove-notes = Notizen streichen
put-it-back = Zurückholen
rewind = Zurück vor den ersten Fehler
lesson = Lektion: { $technique }

can-square-be = Passt in { $square } die …
can-it-be = Passt die { $digit }?
what-must-it-be = Was muss hierhin?
why-cost = Du bekommst die kürzeste Begründung. Das zählt als Hilfe.

rules = Regeln
restart = Neustart
share = Teilen
settings = Einstellungen
full-screen = Vollbild
exit-full-screen = Vollbild aus
theme = Design
fill-candidates = Alle Kandidaten eintragen
filter = Filter
set-checkpoint = Merkpunkt setzen
return-to-checkpoint = Zurück zum Merkpunkt
coach = Coach
coach-detail = Bietet „Hinweis“ und „Prüfen“. Wer sie nutzt, holt keine Bestzeit
auto-notes = Auto-Notizen
auto-notes-detail = Hält alle Notizen aktuell. Solche Spiele haben eine eigene Bestzeit

fill-title = Alle Kandidaten eintragen?
fill-cost = Jedes leere Feld bekommt die Zahlen, die die sichtbaren Regeln erlauben. Das zählt als Hilfe.
restart-title = Rätsel neu starten?
restart-cost = Deine Zahlen und Notizen werden gelöscht, die Uhr geht auf null. Der Versuch gilt dann als Übung.
leave-title = Rätsel verlassen?
leave-cost = Das Spiel wartet auf der Startseite auf dich. Deine Sterne bleiben.
loses-best-time = Dieses Spiel bringt dann keine Bestzeit.
loses-fresh-clear = Dieses Original kann dann nie mehr den Stern fürs Lösen auf Anhieb bringen.

keyboard-shortcuts = Tastenkürzel
list-of-keys = Liste der Tasten
about-stars = Jeder Stern steht für einen Meilenstein, wird einmal verdient und bleibt dir. Die Originale sind unsere 48 nummerierten Rätsel.
stars-summary = { $earned } / { $all } Sterne. Gesammelte Originale: { $collected }.
see-collection = Zur Sammlung
filter-lead = Felder mit dieser Notiz hervorheben:
two-notes = Nur zwei Zahlen
no-filter = Kein Filter
filter-and-colour = Ist eine Zahl hervorgehoben, färbt der Stift „Farbe“ diese Notiz.

input-settings = Eingabe
tidy-notes = Notizen beim Setzen einer Zahl aufräumen
number-first = Erst die Zahl wählen, dann Felder antippen
letter-keys = Buchstaben als Kürzel
show-wrong = Falsche Zahlen zeigen
show-wrong-detail = Zählt als Hilfe: keine Bestzeit, kein Stern fürs Lösen auf Anhieb
display-settings = Anzeige
large-text = Große Schrift
count-remaining = Fehlende Zahlen zählen
light-notes = Gleiche Notizen hervorheben
hide-clock = Uhr bis zum Ende ausblenden
left-handed = Layout für Linkshänder
keen-settings = Für Profis
extra-marks = Extra-Markierungen
extra-marks-detail = Vier Stifte, neun Farben, ein Filter und ein Merkpunkt
short-notation = Kurznotation in Hinweisen, etwa r5c5
uniqueness = Hinweise dürfen die Eindeutigkeit der Lösung nutzen
device-settings = Gerät
sound = Ton
keep-awake = Bildschirm anlassen
system-theme = System
light-theme = Hell
dark-theme = Dunkel

this-puzzle = Dieses Rätsel
continue-elsewhere = Auf anderem Gerät fortsetzen
link-without-progress = Öffnet dieses Rätsel ohne deinen Spielstand.
link-with-progress = Enthält deine Zahlen, Notizen und Zeit, in dem Teil des Links, den kein Server sieht.
link = Link
copy-link = Link kopieren
copy-position = Stand als Text kopieren
copy-embed = Einbettcode kopieren
copy-daily-embed = Code fürs Tagesrätsel kopieren
embed-title = { $game }-Rätsel
daily-embed-title = { $game } des Tages
print = Drucken
save-png = PNG speichern
save-svg = SVG speichern

solved-in = Gelöst in { $time }
mistake-count = { $count } Fehler
with-no-help = ohne Hilfe
with-auto-notes = mit Auto-Notizen
with-help = mit Hilfe
as-practice = als Übung
with-help-or-practice = mit Hilfe oder als Übung
played-late = nachgeholt
played-late-on = nachgeholt am { $date }
result-stays = Dein Ergebnis bleibt { $time }
new-best = Neue Bestzeit
new-best-with-auto-notes = Neue Bestzeit mit Auto-Notizen
new-stars = { $count } neue Sterne
no-best-for-original = Keine Bestzeit: Originale bringen Sterne.
no-best-for-shared = Keine Bestzeit: nur für hier erzeugte Rätsel.
no-best-for-practice = Keine Bestzeit: Das war eine Übung.
no-best-for-help = Keine Bestzeit: mit Hilfe gelöst.
no-best-for-help-or-practice = Keine Bestzeit: mit Hilfe oder als Übung.
separate-best = Mit Auto-Notizen gilt eine eigene Bestzeit.
this-game = Dieses Spiel
your-median = Dein Median
your-best = Bestzeit
practise-hinted = Übe, wofür du Hinweise hattest
puzzle-needed = Dieses Rätsel brauchte
play-another = Noch eins
play-more = Mehr spielen
share-result = Teilen
your-stats = Statistik
todays-level = Heute: { $level }

share-result-title = Ergebnis teilen
copy-result = Ergebnis kopieren
shared-heading = Pencilmark { $game } · { $title }
shared-daily-heading = Pencilmark: { $game } des Tages, { $date } · { $level }
shared-with-no-help = Gelöst in { $time }, ohne Hilfe
shared-with-auto-notes = Gelöst in { $time }, mit Auto-Notizen
shared-with-help = Gelöst in { $time }, mit Hilfe
shared-as-practice = Gelöst in { $time }, als Übung
shared-with-help-or-practice = Gelöst in { $time }, mit Hilfe oder als Übung

earlier-month = Voriger Monat
later-month = Nächster Monat
day-solved = { $date }, gelöst
day-solved-late = { $date }, nachträglich gelöst
day-under-way = { $date }, begonnen
current-streak = Serie: { $days ->
    [one] { $days } Tag
   *[other] { $days } Tage
  }
longest-streak = Längste: { $days ->
    [one] { $days } Tag
   *[other] { $days } Tage
  }
calendar-key = Jedes Rätsel eines Tages hält die Serie. Gold heißt am Tag selbst gelöst, nur ein Haken heißt später.
