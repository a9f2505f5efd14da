other-game = c’est { $own }, et non { $asked }
size-is-no-number = la taille doit être un nombre, et non « { $text } »
before-first-daily = la première grille du jour date du { $date }
daily-not-out = la grille du { $date } n’est pas encore parue
no-such-daily = il n’y a pas de grille de niveau { $level } le { $date } : choisissez { $choices }
no-such-theme = aucun thème ne s’appelle « { $theme } » : choisissez { $choices }
embed-needs-one-game = un cadre intégré montre un seul jeu : ajoutez soit ?p=GRILLE, soit ?daily=sudoku

worker-crashed = une erreur de Pencilmark a interrompu l’opération. Rien n’est perdu ; essayez de recharger la page
worker-outdated = Pencilmark a été mis à jour depuis l’ouverture de cette page. Rechargez-la et réessayez
worker-unavailable = une partie de Pencilmark ne s’est pas chargée. Vérifiez votre connexion et réessayez
