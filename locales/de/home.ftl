play-game = { $game } spielen
new-puzzle-now = Ein neues Rätsel, sofort
continue-game = { $game } fortsetzen
todays-game = { $game } des Tages
daily-at-your-level = Auf deiner Stufe: { $level }

todays-puzzles = Rätsel des Tages
daily-tile = { $game } des Tages, { $level }
tile-solved-in = Gelöst in { $time }
tile-begun = Läuft
tile-play = Spielen
archive-first-line = Frühere
archive-second-line = Tage

next-lesson = Nächste Lektion
the-course = Der Kurs
every-lesson-passed = Alle Lektionen bestanden

play = Spielen
continue-playing = Weiter
daily = Heute
door = { $game }: { $label }
door-solved = { $game }: { $label }, gelöst
door-begun = { $game }: { $label }, begonnen

your-games = Deine Spiele
daily-game = { $game } des Tages
puzzle-and-time = { $puzzle } · { $time }
squares-filled = { $filled } von { $all } Feldern gefüllt
saved-game = { $title }, { $summary }
remove = Löschen
remove-game = Löschen: { $game }
removed = Gelöscht: { $game }.
removed-with-clock = Gelöscht: { $game }. Spielst du es wieder, läuft die Uhr weiter.
undo = Rückgängig
more = Mehr
