what-to-make = Que créer
worksheet = Fiche
booklet = Livret
game = Jeu
size = Taille
level = Niveau
title-label = Titre, { $most ->
    [one] { $most } caractère
   *[other] { $most } caractères
  } au plus
title-placeholder = Facultatif, par exemple CM1 B
puzzles-per-page = Grilles par page
paper = Papier
paper-a4 = A4
paper-letter = Lettre US

large-print = Gros caractères
with-name-line = Ligne du nom
with-rules = Règles
with-answers = Solutions
with-cover = Couverture
with-codes = QR codes

make-worksheet = Créer la fiche
make-booklet = Créer le livret
print = Imprimer
copy-link = Copier le lien
cancel = Annuler
making = Création des pages
worksheet-made = { $puzzles ->
    [one] { $puzzles } grille
   *[other] { $puzzles } grilles
  } sur { $pages ->
    [one] { $pages } page
   *[other] { $pages } pages
  }. Le lien redonne la même fiche.
booklet-made = Un livret de { $puzzles ->
    [one] { $puzzles } grille
   *[other] { $puzzles } grilles
  }, soit { $pages ->
    [one] { $pages } page
   *[other] { $pages } pages
  } à imprimer. Le lien redonne le même.
link-copied = Copié. Le lien donne ces mêmes pages sur tout appareil.
link-not-copied = Ce navigateur a refusé la copie. Copiez plutôt l’adresse de cette page.
outdated = Le formulaire demande à présent d’autres grilles que celles ci-dessous. Créez-les avant d’imprimer.

set = Lot { $number }
remove-set = Retirer le lot { $number }
puzzle-count = Nombre de grilles
add-set = Ajouter un jeu ou un niveau
sets-in-order = Les lots sont imprimés dans cet ordre.

choice = Choix { $number }
remove-choice = Retirer le choix { $number }
add-game = Ajouter un jeu
add-all-games = Tout ajouter
page-count = Pages de grilles
from-level = Du niveau
to-level = Au niveau
what-to-print = À imprimer
part-whole = Tout le livret
part-puzzles = Sans les solutions
part-answers = Les solutions seules

outline = Grilles : { $shares }.
level-share = { $count } de niveau { $level }
games-take-turns = Les jeux alternent dans cet ordre.
level-has-only = Le niveau { $level } ne comprend que : { $games }.
level-leaves-out = Le niveau { $level } ne comprend pas : { $games }.

name-line = Nom
puzzles-heading = Grilles
answers-heading = Solutions
answers-of-game = { $game } : solutions
answers-of-title = { $title } : solutions
puzzle-number = N° { $number }
on-page = page { $page }
rules-one-size = Remplissez la grille pour que chaque ligne et chaque colonne contienne une fois chaque chiffre de 1 à
    { $size }.
rules-several-sizes = Remplissez la grille pour que chaque ligne et chaque colonne contienne une fois chaque chiffre :
    { $ranges }.
range-at-size = de 1 à { $size } en { $size }×{ $size }
rules-of-game = { $game } : { $rules }

mixed-booklet-title = Cahier de jeux de logique
subtitle-levels = { $count ->
    [one] { $count } grille, du niveau { $first } au niveau { $last }
   *[other] { $count } grilles, du niveau { $first } au niveau { $last }
  }
subtitle-one-level = { $count ->
    [one] { $count } grille de niveau { $level }
   *[other] { $count } grilles de niveau { $level }
  }
subtitle-one-puzzle = Une grille

guide-heading = Comment jouer
example-at-start = Une { $size }×{ $size } au départ
example-under-way = Une { $size }×{ $size } en cours
example-answer = Sa solution
example-question = Que vaut la case grisée ?

bad-count = le nombre de grilles doit aller de 1 à { $most }, et non être « { $text } »
too-many-puzzles = une fiche contient au plus { $most ->
    [one] { $most } grille
   *[other] { $most } grilles
  }, et il y en a ici { $total }
bad-page-count = à { $per-page } par page, le nombre de pages doit aller de 1 à { $most }, et non être « { $text } »
bad-per-page = une page contient 1, 2, 4 ou 6 grilles, et non « { $text } »
long-title = un titre compte au plus { $most ->
    [one] { $most } caractère
   *[other] { $most } caractères
  }
no-level = il faut un niveau pour créer une fiche
level-not-offered = aucun de ces jeux n’a le niveau { $level }
game-lacks-levels = le { $game } n’a aucun de ces niveaux : changez sa taille ou les niveaux, ou retirez-le
too-few-pages = { $count ->
    [one] { $count } niveau demande au moins { $count } grille : ajoutez des pages
   *[other] { $count } niveaux demandent au moins { $count } grilles : ajoutez des pages
  }
no-room-for-game = il n’y a pas de place pour le { $game } : ajoutez des pages
too-few-different = trop peu de grilles différentes de { $game } ont pu être créées
faulty-puzzle = au numéro { $number }, { $cause }
unprintable-size = ces grilles ne sont pas d’une taille imprimable
no-example = aucun exemple de { $game } n’a pu être créé

bad-part = la partie doit être whole, puzzles ou answers, et non « { $text } »
bad-paper = le papier doit être a4 ou letter, et non « { $text } »
bad-switch = { $name } doit valoir 0 ou 1, et non « { $text } »
bad-version = { $name } doit valoir { $version }, et non « { $text } »
bad-set = les grilles supplémentaires se demandent sous la forme jeu:taille:niveau:nombre, et non « { $text } »
