how-to-play = So geht { $game }
breadcrumb = Navigationspfad
course-link = { $game }-Kurs
skip-and-play = Gleich spielen
back-to-game = Zurück zum Spiel

game-tabs = Spiel
part-tabs = Teil der Lektion
example-tab = Beispiel
practise-tab = Üben

messages = Meldungen
spoken-box = { $heading }. { $words }
example-step = Beispiel, Schritt { $step } von { $steps }
answer-step = Lösung, Schritt { $step } von { $steps }
guided-step = Schritt { $step } von { $steps }
solved = Gelöst
find-it = Finde: { $technique }
your-turn = Du bist dran
hint-heading = Hinweis
right = Richtig
lesson-passed = Richtig. Lektion bestanden
pattern-found = Das ist das Muster
not-quite = Nicht ganz
not-yet = Noch nicht
one-moment = Einen Moment

setting-up = Eine neue Stellung entsteht …
select-first = Wähle erst ein Feld, dann die Zahl.
have-another-go = Versuche es noch einmal.

exercises = Übungen
exercises-done = { $count ->
    [one] { $done } von { $count } Übung geschafft
   *[other] { $done } von { $count } Übungen geschafft
  }
steps-done = { $count ->
    [one] { $done } von { $count } Schritt geschafft
   *[other] { $done } von { $count } Schritten geschafft
  }

keys-toggle-note = Notiz setzen oder entfernen
keys-light-number = Zahl hervorheben
keys-strike-note = Notiz streichen

digit-entered = { $digit } eingetragen
digit-on = { $digit } an
digit-off = { $digit } aus
squares-marked = { $count ->
    [one] Ein Feld markiert
   *[other] { $count } Felder markiert
  }

next-page = Weiter
previous-page = Zurück
check = Prüfen
clear = Leeren
hint = Hinweis
show-me = Auflösen

try-it-yourself = Selbst probieren
try-another = Noch eine
try-again = Erneut versuchen
next-exercise = Nächste Übung
deal-puzzle = Ein Rätsel mit dieser Technik
next-lesson = Weiter: { $lesson }
first-lesson = Start: { $lesson }
back-to-course = Zurück zum Kurs
play-game = { $game } spielen

course-standing = { $count ->
    [one] { $passed } von { $count } Lektion bestanden
   *[other] { $passed } von { $count } Lektionen bestanden
  }
lessons-passed = Bestandene Lektionen
tile-passed = Bestanden
tile-next = Jetzt dran
tile-begun = { $solved } von { $goal }
