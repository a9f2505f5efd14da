play-game = Jouer au { $game }
new-puzzle-now = Une grille, tout de suite
continue-game = Continuer le { $game }
todays-game = { $game } du jour
daily-at-your-level = À votre niveau : { $level }

todays-puzzles = Les grilles du jour
daily-tile = { $game } du jour { $level }
tile-solved-in = Résolue en { $time }
tile-begun = Entamée
tile-play = Jouer
archive-first-line = Jours
archive-second-line = passés

next-lesson = Leçon suivante
the-course = Le cours
every-lesson-passed = Toutes les leçons réussies

play = Jouer
continue-playing = Continuer
daily = Du jour
door = { $game } : { $label }
door-solved = { $game } : { $label }, grille résolue
door-begun = { $game } : { $label }, grille entamée

your-games = Vos parties
daily-game = { $game } du jour
puzzle-and-time = { $puzzle } · { $time }
squares-filled = { $filled ->
    [one] { $filled } case remplie sur { $all }
   *[other] { $filled } cases remplies sur { $all }
  }
saved-game = { $title }, { $summary }
remove = Retirer
remove-game = Retirer { $game }
removed = Partie retirée : { $game }.
removed-with-clock = Partie retirée : { $game }. Son chrono reprendra si vous la rejouez.
undo = Annuler
more = Plus
