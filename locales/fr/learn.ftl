how-to-play = Comment jouer au { $game }
breadcrumb = Fil d’Ariane
course-link = Cours de { $game }
skip-and-play = Passer et jouer
back-to-game = Retour à la partie

game-tabs = Jeu
part-tabs = Partie de la leçon
example-tab = Exemple
practise-tab = S’exercer

messages = Messages
spoken-box = { $heading }. { $words }
example-step = Exemple, étape { $step } sur { $steps }
answer-step = Réponse, étape { $step } sur { $steps }
guided-step = Étape { $step } sur { $steps }
solved = Grille résolue
find-it = À vous : { $technique }
your-turn = À vous
hint-heading = Indice
right = Exact
lesson-passed = Exact. Leçon réussie
pattern-found = C’est bien le motif
not-quite = Pas tout à fait
not-yet = Pas encore
one-moment = Un instant

setting-up = Préparation d’une nouvelle position…
select-first = Sélectionnez d’abord une case, puis le chiffre.
have-another-go = Réessayez.

exercises = Exercices
exercises-done = { $done ->
    [one] { $done } exercice fait sur { $count }
   *[other] { $done } exercices faits sur { $count }
  }
steps-done = { $done ->
    [one] { $done } étape faite sur { $count }
   *[other] { $done } étapes faites sur { $count }
  }

keys-toggle-note = Ajouter ou retirer une note
keys-light-number = Éclairer un chiffre
keys-strike-note = Barrer une note

digit-entered = { $digit } entré
digit-on = { $digit } activé
digit-off = { $digit } désactivé
squares-marked = { $count ->
    [one] { $count } case marquée
   *[other] { $count } cases marquées
  }

next-page = Suivant
previous-page = Retour
check = Vérifier
clear = Effacer
hint = Indice
show-me = Réponse

try-it-yourself = À vous d’essayer
try-another = Autre exercice
try-again = Réessayer
next-exercise = Exercice suivant
deal-puzzle = Jouer une grille qui l’utilise
next-lesson = Ensuite : { $lesson }
first-lesson = Début : { $lesson }
back-to-course = Retour au cours
play-game = Jouer au { $game }

course-standing = { $passed ->
    [one] { $passed } leçon réussie sur { $count }
   *[other] { $passed } leçons réussies sur { $count }
  }
lessons-passed = Leçons réussies
tile-passed = Réussie
tile-next = À suivre
tile-begun = { $solved } sur { $goal }
