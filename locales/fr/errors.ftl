no-solution = cette grille n’a pas de solution
several-solutions = cette grille a plusieurs solutions
undecided = impossible de trancher : les solutions de cette grille n’ont pas pu être comptées à temps
no-empty-square = cette grille n’a aucune case vide
no-puzzle = aucune grille n’a pu être créée ; veuillez réessayer

unknown-game = aucun jeu ne s’appelle « { $name } » : choisissez sudoku, futoshiki ou calcudoku
unknown-genre = aucun jeu ne s’appelle « { $name } » : choisissez sudoku ou futoshiki, ou bien killer-sudoku,
    jigsaw-sudoku, sudoku-x, greater-than-sudoku, mini-sudoku, thermo-sudoku, arrow-sudoku, kropki-sudoku,
    anti-knight-sudoku ou calcudoku
unknown-level = aucun niveau ne s’appelle « { $name } » : choisissez easy, medium, hard, expert ou master
no-such-starter = seul un Futoshiki 4×4 ou 5×5 a un niveau Débutant
no-such-size = il n’y a pas de { $title } : la taille doit être { $sizes }
size-out-of-range = il n’y a pas de { $title } : la taille doit aller de { $least } à { $most }
no-such-level = il n’y a pas de { $title } de niveau { $level } : choisissez { $levels }
not-a-date = « { $text } » n’est pas une date : écrivez un jour qui existe, au format AAAA-MM-JJ

sudoku-length = un Sudoku a 81 cases, mais celui-ci en a { $found }
sudoku-symbol = le caractère { $position } est « { $symbol } », mais un Sudoku n’admet que 1 à 9, et . ou 0 pour une
    case vide
futoshiki-size = la taille du Futoshiki, avant les deux-points, doit aller de 4 à 9, et non être « { $text } »
futoshiki-length = un Futoshiki { $size }×{ $size } a { $area } cases, mais celui-ci en a { $found }
malformed-square = la case { $square } contient « { $text } », mais une case est un chiffre de 0 à { $size }, suivi au
    besoin de U, R, D ou L
sign-off-grid = la case { $square } porte le signe { $letter }, mais n’a pas de voisine de ce côté
unknown-variant = « { $name } » est une variante ou une taille que Pencilmark ne propose pas
newer-rule = cette grille a une règle, « { $code } », que seule une version plus récente de Pencilmark connaît
newer-puzzle = cette grille est écrite pour une version plus récente de Pencilmark : rechargez et réessayez
damaged-id = dans cet identifiant, il manque une partie { $part }, ou leur forme ne convient pas au type et à la taille
    de la grille

id-clues = des données
id-givens = des chiffres de départ
id-parts = des éléments
id-rules = des règles
id-squares = des cases
id-sums = des sommes
id-walls = des contours

misfit-givens = les chiffres ne correspondent pas à la grille
misfit-size = une grille doit aller de 4×4 à 9×9
misfit-boxes = seule une grille 4×4, 6×6 ou 9×9 a des blocs
misfit-whole-grid = une règle qui vaut pour toute la grille ne prend ni cases ni valeur
misfit-sign = un signe doit se trouver entre deux cases voisines d’un Futoshiki ou d’un Sudoku de comparaison
misfit-region = chaque région doit être d’un seul tenant, avec autant de cases qu’une ligne
misfit-cage = chaque cage doit avoir une somme inférieure à 100, et pas plus de cases qu’une ligne
killer-with-gaps = ce Killer a des trous : chaque case doit être dans une cage qui a une somme
cages-overlap = deux cages se chevauchent
calcudoku-with-gaps = chaque case d’un Calcudoku doit être dans une cage qui a un résultat
misfit-calculation = une cage de Calcudoku doit être d’un seul tenant, avec un résultat de 1 à 999 999 999
misfit-calculation-of-two = une cage de soustraction ou de division demande un résultat et deux cases voisines
misfit-thermometer = un thermomètre doit rester dans la grille, sans passer deux fois par la même case
misfit-arrow = une flèche doit rester dans la grille, et partir d’un cercle ou d’une capsule droite de 2 ou 3 cases
misfit-little-killer = un Little Killer demande une somme inférieure à 100, et une diagonale qui va d’un bord à l’autre
misfit-dot = un point doit se trouver entre deux cases voisines, avec une valeur de 1 à 99
misfit-xv = un X ou un V doit se trouver entre deux cases voisines
misfit-whisper = un trait whisper doit rester dans la grille, avec un écart de 1 à 9
misfit-renban = un trait renban doit rester dans la grille
misfit-parity = une marque pair ou impair doit se trouver dans une seule case de la grille
too-many-rules = les règles citent plus de 2 000 cases en tout, ce qui est le maximum lisible

damaged-progress = la progression contenue dans ce lien est tronquée ou vient d’une autre grille
newer-progress = la progression contenue dans ce lien vient d’une version plus récente de Pencilmark
damaged-worksheet = ce lien de fiche est endommagé ou tronqué : copiez-le en entier
newer-worksheet = ce lien de fiche vient d’une version plus récente de Pencilmark : rechargez et réessayez
long-worksheet = { $most ->
    [one] ce lien de fiche contient plus de { $most } grille
   *[other] ce lien de fiche contient plus de { $most } grilles
  }

not-a-backup = ce n’est pas une sauvegarde de Pencilmark, ou elle est tronquée
newer-backup = cette sauvegarde vient d’une version plus récente de Pencilmark ; rechargez la page pour mettre à jour
damaged-backup = l’enregistrement « { $key } » de cette sauvegarde est endommagé
