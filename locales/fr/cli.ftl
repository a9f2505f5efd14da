puzzle-on-line = { $kind } à la ligne { $line }
labelled-puzzle-on-line = { $kind } à la ligne { $line } ({ $label })
setters-rules = Règles de l’auteur :
rules = Règles :
regions = Régions :
cages = Cages :
marks = Marques, où r1c2 désigne la case ligne 1, colonne 2 :
diagonal = Une diagonale marquée va de { $from } à { $to }.
mark = { $statement } ({ $squares })

one-solution = Une seule solution. Niveau : { $level }. Cote : { $rating }.
easy = facile
medium = moyen
hard = difficile
expert = expert
master = maître
techniques = Techniques : { $techniques }.
step = { $technique } : { $sentences }
wrong-entries = Chiffres faux :
squares-of-row = { $count ->
    [one] ligne { $row }, colonne { $columns }
   *[other] ligne { $row }, colonnes { $columns }
  }

no-solution = Aucune solution.
several-solutions = Plusieurs solutions.
undecided = Indécidé : la recherche a atteint sa limite avant d’avoir compté les solutions de cette grille.
clashing = En conflit :
mistyped = Erreur de saisie probable :
undetermined = Cases indéterminées :
sign = le signe qui rend la case { $greater } supérieure à la case { $lesser }
impossible-cage = { $count ->
    [one] La cage en { $square } ne peut pas faire { $sum } avec { $count } case.
   *[other] La cage en { $square } ne peut pas faire { $sum } avec { $count } cases.
  }
misdrawn-cage = Une cage est mal tracée, ou plusieurs sont mal saisies.
no-given-to-blame = Aucun chiffre de départ n’est seul en cause : un trait, une marque ou une cage est peut-être à
    revoir.
no-clue-to-blame = Aucune donnée n’est seule en cause : au moins deux sont fausses.
wrong-total = Les sommes ne font pas le total de la grille.
clue-missing = Changer une seule donnée ne rend jamais la solution unique : il en manque sans doute une.
missing-or-mistyped = Une donnée est peut-être absente ou mal saisie.
search-cut-short = La recherche de la cause a atteint sa limite : il y en a peut-être d’autres.

changes = Une donnée est peut-être absente ou mal saisie. Chacun de ces changements laisse une seule solution :
change-given = mettre { $digit } en { $square }
change-sum = remplacer la somme en { $square } par { $sum }
change-cage = remplacer la cage en { $square } par { $clue }
turn-sign = inverser le signe qui rend la case { $greater } supérieure à la case { $lesser }
