learn = Cours
index-lead = Des règles jusqu’aux chaînes. Observez chaque idée sur la grille, puis retrouvez-la vous-même.
index-title = Apprendre le Sudoku et le Futoshiki : les techniques · Pencilmark
index-description = Cours gratuits de Sudoku, Futoshiki, Killer, Thermo, Calcudoku et d’autres. Chaque technique a son
    exemple commenté et des exercices à volonté.
course-heading = Le cours de { $game }
adds-to-sudoku = Il complète { $link }.
sudoku-course-link = le cours de Sudoku
read-rules-first = Si vous découvrez cette variante, lisez d’abord { $link }.
rules-link = ses règles

rules-title = Règles du { $game } : comment jouer, en une minute · Pencilmark
rules-summary = Apprenez les règles du { $game } en résolvant une toute petite grille. Une minute suffit.
notes-title = Prendre des notes : { $games } · Pencilmark
notes-summary = Les notes sont les petits chiffres qui disent ce qu’une case peut encore valoir.
technique-title = { $technique } : technique de { $games } · Pencilmark

idea = Le principe
how-to-spot = Comment s’y prendre
in-puzzle = Dans { $puzzle }
opens-up = Ce que cela débloque.{" "}
more-lessons = Autres leçons
lesson-before = Leçon précédente
lesson-after = Leçon suivante

legend-region = Les cases teintées montrent où regarder.
legend-evidence = Les cases encadrées servent de preuve.
legend-keys = Les notes entourées forment le motif.
legend-chain = Le long des flèches, une note encadrée est supposée fausse, et une note entourée vraie.
legend-sets = Les cases en pointillé ne font qu’une.
legend-removals = Les notes barrées s’éliminent.
legend-strong-link = Un trait plein relie deux notes dont l’une au moins est vraie.
legend-weak-link = Des tirets relient deux notes qui ne peuvent pas être vraies toutes les deux.
