other-game = das ist { $own }, erwartet war { $asked }
size-is-no-number = die Größe muss eine Zahl sein, nicht „{ $text }“
before-first-daily = das erste Tagesrätsel erschien am { $date }
daily-not-out = das Rätsel für den { $date } ist noch nicht erschienen
no-such-daily = für den { $date } gibt es kein Tagesrätsel der Stufe { $level }: Wähle { $choices }
no-such-theme = es gibt kein Design namens „{ $theme }“: Wähle { $choices }
embed-needs-one-game = eine Einbettung zeigt ein Spiel: Ergänze entweder ?p=RÄTSEL oder ?daily=sudoku

worker-crashed = ein Fehler in Pencilmark hat das abgebrochen. Nichts ist verloren; vielleicht hilft es, die Seite neu zu laden
worker-outdated = Pencilmark wurde inzwischen aktualisiert. Lade die Seite neu und versuche es noch einmal
worker-unavailable = ein Teil von Pencilmark wurde nicht geladen. Prüfe deine Verbindung und versuche es noch einmal
