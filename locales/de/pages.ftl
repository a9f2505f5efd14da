home-title = Pencilmark: Sudoku und Futoshiki online spielen und lernen
home-description = Sudoku und Futoshiki kostenlos spielen, online oder offline. Jedes Rätsel ist logisch lösbar, ein Coach erklärt jeden Schritt. Ohne Konto, ohne Tracking.
home-heading = Sudoku und Futoshiki, ganz ohne Raten
more-kinds = Weitere Rätselarten

family-arithmetic = Rechnen
family-neighbours = Nachbarn
family-other-grids = Andere Gitter

learn-by-playing = Lerne { $game } spielend in einer Minute
play-todays = Spiele das { $game } des Tages
keys = Tasten
questions = Fragen

guess-question = Muss ich jemals raten?
sign-question = Unterscheiden sich Felder mit einem Zeichen um genau eins?
levels-question = Wie unterscheiden sich die Schwierigkeitsstufen?
cage-repeat-question = Darf eine Zahl in einem Käfig doppelt vorkommen?
guess-answer = Nein. Du bekommst ein Rätsel erst, wenn ein Programm, das wie ein Mensch vorgeht, es mit den Techniken seiner Stufe gelöst hat. Drücke „Hilfe“, dann erklärt „Hinweis“ jeden nächsten Schritt.
mixed-rules-question = Kann ich ein Rätsel spielen, das diese Regel mit anderen mischt?
mixed-rules-answer = Ja. Füge seinen f-puzzles-Link in den Löser ein und spiele es hier mit Hinweisen. Thermometer, Pfeile, Punkte, Käfige, Flüsterlinien, Renban-Linien und mehr können sich ein Gitter teilen.

sudoku-title = Sudoku kostenlos online spielen: Leicht bis Meister · Pencilmark
sudoku-description = Sudoku kostenlos in fünf Stufen spielen. Jedes Rätsel ist eindeutig und ohne Raten lösbar, mit Notizen und einem Coach, der erklärt. Auch offline.
sudoku-pitch = 1 bis 9, je einmal pro Zeile, Spalte und Block.
sudoku-guess-answer = Nein. Bevor du ein Rätsel bekommst, muss ein Programm, das wie ein Mensch vorgeht, es allein mit den Techniken seiner Stufe lösen. Wenn du feststeckst, gibt es entweder einen Schritt, den du noch nicht siehst, oder einen falschen Eintrag. Der Coach sagt dir, was davon zutrifft.
sudoku-mistakes-question = Was zählt der Fehlerzähler?
sudoku-mistakes-answer = Er steigt jedes Mal um eins, wenn du eine Zahl setzt, die schon in derselben Zeile, derselben Spalte oder demselben Block steht. Er hat kein Limit und beendet nie ein Spiel. Er schaut nicht in die Lösung: Eine falsche Zahl, die keiner anderen widerspricht, zählt er nicht.
sudoku-notes-question = Wie funktionieren Notizen?
sudoku-notes-answer = Schalte „Notizen“ ein, halte die Umschalttaste oder drücke lange auf eine Zahl im Ziffernfeld, und die Zahlen werden klein eingetragen. Sie sind deine Merkhilfe: Eine Notiz ist nie ein Fehler. „Auto-Notizen“ im Menü hält alle aktuell, bis auf die, die du entfernst, und hat eigene Bestzeiten.
sudoku-levels-answer = Durch die Logik, die sie verlangen. Leicht hat etwa 40 Vorgaben und lässt sich durch Scannen lösen. Mittel hat etwa 32 und braucht Singles. Schwer hat etwa 26 und braucht Paare oder Pointing. Experte geht über die fünf Techniken hinaus, und Meister braucht eine Kette.
sudoku-hint-question = Kann ich einen Hinweis bekommen?
sudoku-hint-answer = Ja. „Hilfe“ schaltet den Coach ein, mit „Hinweis“ und „Prüfen“. Ein Hinweis zeigt erst, wo du suchen sollst, nennt dann die Technik und gibt zuletzt die ganze Begründung. Wie weit du liest, bestimmst du. Mit Auto-Notizen geht er von deinen Notizen aus. In einem Hinweis erklärt „Warum?“ jedes Feld, das du wählst. „Prüfen“ markiert deine falschen Zahlen. Ein Spiel mit Hilfe zählt als gelöst, bringt aber keine Bestzeit.
sudoku-free-question = Ist es kostenlos, und läuft es auf dem Handy?
sudoku-free-answer = Es ist kostenlos, ohne Werbung und ohne Anmeldung. Es ist fürs Handy ebenso gemacht wie für den Computer, lässt sich als App installieren und läuft nach einem Besuch auch offline.

futoshiki-title = Futoshiki kostenlos online spielen: 4×4 bis 9×9 · Pencilmark
futoshiki-description = Futoshiki kostenlos spielen: 48 Originale zum Sammeln und endlos viele Größer-kleiner-Rätsel von 4×4 bis 9×9. Mit erklärenden Hinweisen, auch offline.
futoshiki-pitch = Jede Zahl einmal pro Zeile und Spalte, jedes Zeichen stimmt.
futoshiki-guess-answer = Nein. Jedes Rätsel hat genau eine Lösung, und „Hinweis“ kann den Weg dorthin erklären, einen zwingenden Schritt nach dem anderen.
futoshiki-sign-answer = Nein. Ein Zeichen sagt nur, welche Zahl kleiner ist. 1 < 2 stimmt ebenso wie 1 < 4.
futoshiki-start-question = Wo fange ich in einem Gitter ohne Zahlen an?
futoshiki-start-answer = Bei den Zeichen. Das größere Feld an einem Zeichen kann keine 1 sein, das kleinere nicht die höchste Zahl. Suche in jeder Zeile und Spalte das eine Feld, in das die 1 oder die höchste Zahl noch passt.
futoshiki-star-question = Kann ich einen Stern verlieren?
futoshiki-star-answer = Nein. Ein Neustart, eine andere Größe oder ein neues Rätsel ändern nichts an deinen Sternen und deiner Sammlung.

killer-title = Killer-Sudoku kostenlos online spielen · Pencilmark
killer-description = Killer-Sudoku (Summensudoku) kostenlos spielen, 9×9 oder 6×6, Leicht bis Experte. Mit Käfig-Kombinationen, Hinweisen und Tagesrätsel. Auch offline.
killer-pitch = Keine Vorgaben. Jeder Käfig ergibt seine Summe.
killer-repeat-answer = Nein, auch nicht, wenn die beiden Felder weder Zeile noch Spalte noch Block teilen. Ein 6er-Käfig aus zwei Feldern ist 1 und 5 oder 2 und 4, nie 3 und 3.
killer-combinations-question = Zählen die Kombinationen als Hilfe?
killer-combinations-answer = Nein. Sie sind reine Rechnerei und hängen nur vom Käfig und deinen Zahlen darin ab, wie die Tabelle, die viele neben der Zeitung liegen haben.
killer-levels-answer = Leicht braucht Summen mit nur einer Kombination und die 45er-Regel für ein Feld. Mittel gleicht die Kombinationen eines Käfigs mit deinen Notizen ab. Schwer wendet die 45er-Regel auf mehrere Einheiten und Felder an. Experte geht weiter zu deren Differenzen oder zu den schwereren Sudoku-Mustern.

jigsaw-title = Chaos-Sudoku (Jigsaw) kostenlos online spielen · Pencilmark
jigsaw-description = Chaos-Sudoku kostenlos spielen, 9×9 oder 6×6, Leicht bis Meister. Jedes Rätsel hat neue Regionen und genau eine Lösung. Mit Hinweisen, auch offline.
jigsaw-pitch = Gewundene Regionen ersetzen die Blöcke.
jigsaw-names-question = Ist das dasselbe wie Jigsaw-, Freiform- oder Squiggly-Sudoku?
jigsaw-names-answer = Ja. Es heißt auch Nonomino-Sudoku, denn im 9×9 ist jede Region eine Form aus neun Feldern.
jigsaw-regions-question = Sind die Regionen immer gleich?
jigsaw-regions-answer = Nein. Sie werden für jedes Rätsel neu gezeichnet und sehen immer genauso aus, wenn du das Gitter auf den Kopf stellst.

x-title = X-Sudoku: Diagonal-Sudoku kostenlos online spielen · Pencilmark
x-description = X-Sudoku kostenlos in fünf Stufen spielen. Auch beide Diagonalen enthalten 1 bis 9. Eindeutig lösbar, mit Hinweisen und Tagesrätsel. Auch offline.
x-pitch = Auch beide langen Diagonalen enthalten 1 bis 9.
x-diagonals-question = Zählen die kürzeren Diagonalen auch?
x-diagonals-answer = Nein. Nur die beiden von Ecke zu Ecke zählen, und jede ist mit einer Linie markiert.
x-harder-question = Ist es schwerer als klassisches Sudoku?
x-harder-answer = Es hat weniger Vorgaben und zwei Einheiten mehr, auf die du achten musst. Aber jede Stufe verlangt dieselbe Logik wie die gleichnamige im klassischen Sudoku.

greater-than-title = Vergleichs-Sudoku (Größer-als) kostenlos spielen · Pencilmark
greater-than-description = Vergleichs-Sudoku kostenlos spielen, 6×6 oder 9×9, Leicht bis Experte. Zeichen in jedem Block zeigen auf die kleinere Zahl. Mit Hinweisen, auch offline.
greater-than-pitch = Zeichen in jedem Block zeigen auf die kleinere Zahl.
greater-than-sign-answer = Nein. Ein Zeichen sagt nur, welche Zahl kleiner ist. 1 < 2 stimmt ebenso wie 1 < 6.
greater-than-futoshiki-question = Was ist der Unterschied zu Futoshiki?
greater-than-futoshiki-answer = Futoshiki hat keine Blöcke und nur wenige Zeichen. Hier enthält jeder Block jede Zahl einmal und hat zwischen je zwei seiner Nachbarfelder ein Zeichen.

mini-title = Mini-Sudoku 4×4 und 6×6 für Kinder und Anfänger · Pencilmark
mini-description = Sudoku 4×4 und 6×6 kostenlos spielen, mit erklärenden Hinweisen, oder für die Klasse ausdrucken. Ohne Werbung, Konto und Tracking. Auch offline.
mini-pitch = 4×4 und 6×6, für den Anfang oder zwischendurch.
mini-hard-question = Warum gibt es die Stufe Schwer nicht?
mini-hard-answer = Eine Stufe steht hier für die Logik, die ein Rätsel verlangt. Ein 4×4 lässt sich durch Scannen lösen, und ein 6×6 braucht sehr selten mehr als Singles. Soll es klein und schwer sein, probiere ein Killer- oder Chaos-Sudoku in 6×6.
mini-class-question = Eignet es sich für den Unterricht?
mini-class-answer = Ja. Es gibt keine Konten, keine Werbung und keinen Chat, und alles bleibt auf dem Gerät. Unter „Drucken“ erstellst du Arbeitsblätter mit eigenem Titel und Lösungen.

thermo-title = Thermo-Sudoku kostenlos online spielen · Pencilmark
thermo-description = Thermo-Sudoku kostenlos spielen, 9×9 oder 6×6, Leicht bis Schwer. Auf jedem Thermometer steigen die Zahlen. Mit Hinweisen und Tagesrätsel, auch offline.
thermo-pitch = Die Zahlen steigen ab jeder Kugel.
thermo-consecutive-question = Müssen die Zahlen auf einem Thermometer direkt aufeinanderfolgen?
thermo-consecutive-answer = Nein. Sie müssen nur steigen. 2, 5, 9 ist so gut wie 2, 3, 4.
thermo-repeat-question = Darf eine Zahl auf einem Thermometer doppelt vorkommen?
thermo-repeat-answer = Nein. Jede ist größer als die davor, also sind alle verschieden, auch in verschiedenen Blöcken.
thermo-levels-answer = Leicht braucht Singles sowie Minimum und Maximum für jedes Feld eines Thermometers. Bei Mittel kommen Pointing und Naked Pairs dazu. Schwer braucht Claiming, ein Hidden Pair, ein Tripel oder eine Zahl, die eine andere aus Zeile, Spalte oder Block verdrängen würde.

arrow-title = Pfeil-Sudoku (Arrow Sudoku) kostenlos spielen · Pencilmark
arrow-description = Pfeil-Sudoku kostenlos spielen, 9×9 oder 6×6, Leicht bis Schwer. Die Summe jedes Pfeils steht in seinem Kreis. Mit Hinweisen und Tagesrätsel, auch offline.
arrow-pitch = Die Summe jedes Pfeils steht im Kreis.
arrow-repeat-question = Darf eine Zahl auf einem Pfeil doppelt vorkommen?
arrow-repeat-answer = Ja, wenn ihre Felder weder Zeile noch Spalte noch Block teilen. Darin unterscheidet sich ein Pfeil von einem Killer-Käfig: 2, 2 und 3 können die 7 im Kreis ergeben.
arrow-circle-question = Zählt der Kreis zur Summe?
arrow-circle-answer = Nein. Der Kreis ist die Summe. Addiere alle anderen Felder, durch die der Pfeil läuft, samt dem mit seiner Spitze.
arrow-levels-answer = Leicht braucht Singles, Minimum und Maximum eines Pfeils und das Durchprobieren eines Pfeils mit zwei leeren Feldern. Mittel prüft alle Möglichkeiten eines längeren, dazu kommen Pointing und Naked Pairs. Schwer braucht Pointing von einem Pfeil aus, Claiming, ein Hidden Pair oder ein Tripel.

kropki-title = Kropki-Sudoku: Punkte-Sudoku kostenlos spielen · Pencilmark
kropki-description = Kropki-Sudoku kostenlos spielen, 9×9 oder 6×6, Leicht bis Schwer. Weiße Punkte heißen Differenz 1, schwarze das Doppelte. Mit Hinweisen, auch offline.
kropki-pitch = Weiß: Differenz 1. Schwarz: das Doppelte.
kropki-all-dots-question = Sind alle Punkte eingezeichnet?
kropki-all-dots-answer = In den hier erzeugten Rätseln ja. Zwei Nachbarn ohne Punkt folgen nicht aufeinander, und keiner ist das Doppelte des anderen. Rätselautoren nennen das die negative Bedingung. Ein Rätsel aus einem Link kann ohne sie auskommen: Das steht unter „Regeln“ im Menü.
kropki-one-and-two-question = Welcher Punkt steht zwischen 1 und 2?
kropki-one-and-two-answer = Beide sind möglich. Die Zahlen folgen aufeinander, und 2 ist auch das Doppelte von 1.
kropki-levels-answer = Leicht braucht Singles und die Partner, die ein Punkt oder sein Fehlen erlaubt. Bei Mittel kommen Pointing und Naked Pairs dazu. Schwer braucht Pointing von einem Punkt aus, Claiming, ein Hidden Pair, ein Tripel oder eine Zahl, die eine andere aus Zeile, Spalte oder Block verdrängen würde.

anti-knight-title = Antispringer-Sudoku (Anti-Knight) kostenlos spielen · Pencilmark
anti-knight-description = Antispringer-Sudoku kostenlos spielen, 9×9 oder 6×6. Keine gleichen Zahlen im Abstand eines Springerzugs. Mit Hinweisen und Tagesrätsel, auch offline.
anti-knight-pitch = Nichts doppelt im Springerzug.
anti-knight-chess-question = Muss ich Schach können?
anti-knight-chess-answer = Nein. Ein Springerzug geht zwei Felder entlang einer Zeile oder Spalte und dann eines zur Seite. Wähle ein Feld, und alle, die es erreicht, werden getönt, ebenso wie seine Zeile, seine Spalte und sein Block.
anti-knight-edge-question = Geht der Zug über den Rand des Gitters hinweg weiter?
anti-knight-edge-answer = Nein. Ein Eckfeld hat zwei Springerzüge, ein Feld nahe der Mitte acht.
anti-knight-levels-answer = Leicht braucht nur Singles, mit dem Springerzug im Blick. Bei Mittel kommen Naked Pairs und Pointing dazu, entlang einer Linie oder per Springerzug. Schwer, im 9×9, braucht Claiming, ein Hidden Pair oder ein Tripel.

calcudoku-title = Calcudoku: kostenlose Rechenrätsel, 4×4 bis 9×9 · Pencilmark
calcudoku-description = Calcudoku (Mathdoku) kostenlos spielen, 4×4 bis 9×9, Leicht bis Schwer. Mit den Möglichkeiten jedes Käfigs, Hinweisen und Tagesrätsel. Auch offline.
calcudoku-pitch = Käfige mit Plus, Minus, Mal und Geteilt.
calcudoku-repeat-answer = Ja, wenn sie nicht in derselben Zeile oder Spalte steht. Ein Käfig 12×, der um die Ecke geht, kann 2, 3 und 2 sein, mit der 3 in der Ecke.
calcudoku-order-question = Spielt bei Minus und Geteilt die Reihenfolge eine Rolle?
calcudoku-order-answer = Nein. So ein Käfig hat immer zwei Felder, und die größere Zahl kann in jedem von beiden stehen.
calcudoku-kenken-question = Ist das dasselbe wie KenKen?
calcudoku-kenken-answer = Die Regeln sind dieselben. KenKen ist eine Marke, und Pencilmark hat keine Verbindung zu ihrem Inhaber. Das Rätsel ist auch als Mathdoku und als Keen bekannt.
calcudoku-levels-answer = Leicht braucht Singles und das Durchprobieren eines Käfigs mit zwei leeren Feldern. Mittel prüft alle Möglichkeiten eines größeren Käfigs, dazu kommen Naked Pairs. Schwer braucht Pointing aus einem Käfig, ein Hidden Pair oder ein Tripel. Jede Größe hat alle drei Stufen.

daily-name = Tages-{ $game }
daily-title = { $game } des Tages: täglich neu, mit Archiv · Pencilmark
three-dailies-description = Jeden Tag ein leichtes, ein mittleres und ein schweres { $game }, für alle gleich. Halte deine Serie oder spiele frühere Tage.
one-daily-description = Jeden Tag ein neues { $game }, für alle gleich. Halte deine Serie oder spiele frühere Tage.
how-to-play = So geht { $game }

embed-title = { $game } · Pencilmark
embed-refused-title = Dieses Rätsel lässt sich nicht anzeigen · Pencilmark
embed-refused-heading = Dieses Rätsel lässt sich nicht anzeigen

solver-name = Löser
solver-title = Sudoku-Löser mit Lösungsweg, auch für Futoshiki · Pencilmark
solver-description = Gib ein Sudoku, Killer-Sudoku, Calcudoku, Futoshiki oder einen f-puzzles-Link ein. Prüfe die Eindeutigkeit, finde Fehler und lass dir jeden Schritt erklären.

print-name = Drucken
print-title = Sudoku und Futoshiki zum Ausdrucken, mit Lösungen · Pencilmark
print-description = Kostenlose Arbeitsblätter zum Ausdrucken: Sudoku von 4×4 bis Killer und Futoshiki. Bis zu 200 Rätsel, Stufen gemischt, mit Titel, Großdruck und Lösungen.
print-heading = Arbeitsblätter drucken
print-lead = Ein Klassensatz oder ein Heft, das immer schwerer wird: bis zu 200 verschiedene Rätsel, eine Art oder gemischt, mit Lösungen und eigenem Titel.

stats-name = Statistik
stats-title = Deine Statistik · Pencilmark
stats-description = Deine Zeiten, Serien, Sterne und Sammlung in Sudoku und Futoshiki, auf deinem eigenen Gerät gespeichert, mit Sicherung zum Exportieren.
stats-heading = Deine Statistik
stats-lead = Nur auf diesem Gerät gespeichert. Was du mit Hilfe oder als Übung löst, zählt getrennt.

privacy-name = Datenschutz
privacy-title = Datenschutz · Pencilmark
privacy-description = Pencilmark hat keine Konten, Cookies oder Tracker. Deine Züge, Zeiten und Ergebnisse bleiben auf deinem Gerät.
privacy-heading = Datenschutz
privacy-lead = Kein Konto, kein Cookie, kein Tracker und keine Anfrage an Dritte.

credits-name = Danksagung
credits-title = Danksagung · Pencilmark
credits-description = Die Bibliotheken, Schriften und Trainingsdaten, auf denen Pencilmark aufbaut, jeweils mit ihrer Lizenz.
credits-heading = Danksagung
credits-lead = Pencilmark ist freie Software, unter der MIT- oder der Apache-2.0-Lizenz. Es baut auf der Arbeit anderer auf.
credits-notices = Die Rätsel sind selbst erstellt, und die Seiten nutzen die Schriften deines Geräts. Alles Übrige ist hier genannt, und { $link } enthält jede Lizenz im Wortlaut.
credits-notices-link = die Datei mit den Lizenzhinweisen

not-found-name = Unbekannt
not-found-title = Seite nicht gefunden · Pencilmark
not-found-description = Unter dieser Adresse gibt es bei Pencilmark keine Seite.
not-found-heading = Seite nicht gefunden
not-found-lead = Dieses Feld ist leer, und keine Logik der Welt wird es füllen.
all-games = Alle Spiele
lessons = Lektionen

bad-link-name = Linkfehler
bad-link-title = Der Link lässt sich nicht öffnen · Pencilmark
bad-link-description = Dieser Link ist beschädigt und lässt sich deshalb nicht öffnen.
bad-link-heading = Der Link lässt sich nicht öffnen
saves-untouched = Deine gespeicherten Spiele sind unberührt.
go-on-without-link = Ohne Link weiter
examine-in-solver = Im Löser untersuchen
