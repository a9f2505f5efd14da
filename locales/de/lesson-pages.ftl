learn = Lernen
index-lead = Von den Regeln bis zu Ketten. Sieh dir jede Idee im Gitter an und finde sie dann selbst.
index-title = Sudoku und Futoshiki lernen: Regeln und Strategien · Pencilmark
index-description = Kostenlose Kurse für Sudoku, Futoshiki, Killer, Thermo, Calcudoku und mehr. Jede Lösungstechnik mit Beispiel und Übungen, die nie ausgehen.
course-heading = Der { $game }-Kurs
adds-to-sudoku = Er ergänzt { $link }.
sudoku-course-link = den Sudoku-Kurs
read-rules-first = Ist diese Art neu für dich, lies zuerst { $link }.
rules-link = ihre Regeln

rules-title = { $game }-Regeln: Anleitung in einer Minute · Pencilmark
rules-summary = Lerne die { $game }-Regeln, indem du ein ganz kleines Rätsel löst. Das dauert eine Minute.
notes-title = Notizen machen in { $games } · Pencilmark
notes-summary = Notizen sind die kleinen Zahlen, die zeigen, was in einem Feld noch stehen kann.
technique-title = { $technique }: Technik für { $games } · Pencilmark

idea = Die Idee
how-to-spot = So erkennst du es
in-puzzle = Beispiel: { $puzzle }
opens-up = Was daraus folgt.{" "}
more-lessons = Weitere Lektionen
lesson-before = Davor
lesson-after = Danach

legend-region = Getönte Felder zeigen, wo du suchst.
legend-evidence = Umrandete Felder sind der Beleg.
legend-keys = Eingekreiste Notizen bilden das Muster.
legend-chain = Entlang der Pfeile gilt eine Notiz im Kästchen als falsch und eine im Kreis als richtig.
legend-sets = Gepunktete Felder zählen als eines.
legend-removals = Durchgestrichene Notizen entfallen.
legend-strong-link = Eine durchgezogene Linie verbindet zwei Notizen, von denen mindestens eine stimmt.
legend-weak-link = Eine gestrichelte Linie verbindet zwei Notizen, die nicht beide stimmen können.
