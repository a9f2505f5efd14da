sudoku = Sudoku
futoshiki = Futoshiki
killer = Sudoku Killer
jigsaw = Sudoku irrégulier
x = Sudoku X
greater-than = Sudoku de comparaison
mini = Mini Sudoku
thermo = Sudoku Thermo
arrow = Sudoku à flèches
kropki = Sudoku Kropki
anti-knight = Sudoku anticavalier
calcudoku = Calcudoku
mixed = Sudoku à variantes
sized = { $kind } { $size }×{ $size }

short-killer = Killer
short-jigsaw = Irrégulier
short-x = Sudoku X
short-greater-than = Comparaison
short-mini = Mini
short-thermo = Thermo
short-arrow = Flèches
short-kropki = Kropki
short-anti-knight = Anticavalier

a-sudoku = un Sudoku
a-futoshiki = un Futoshiki
a-killer = un Sudoku Killer
a-jigsaw = un Sudoku irrégulier
a-x = un Sudoku X
a-greater-than = un Sudoku de comparaison
a-mini = un Mini Sudoku
a-thermo = un Sudoku Thermo
an-arrow = un Sudoku à flèches
a-kropki = un Sudoku Kropki
an-anti-knight = un Sudoku anticavalier
a-calcudoku = un Calcudoku
a-mixed = un Sudoku à variantes

starter = Débutant
easy = Facile
medium = Moyen
hard = { $form ->
    [court] Diff.
   *[plain] Difficile
  }
expert = Expert
master = Maître

box-kind = { $form ->
    [un] un bloc
    [son] son bloc
   *[plain] bloc
  }
row-kind = { $form ->
    [un] une ligne
    [son] sa ligne
   *[plain] ligne
  }
column-kind = { $form ->
    [un] une colonne
    [son] sa colonne
   *[plain] colonne
  }
diagonal-kind = { $form ->
    [un] une diagonale
    [son] sa diagonale
   *[plain] diagonale
  }
region-kind = { $form ->
    [un] une région
    [son] sa région
   *[plain] région
  }

numbered-box = { $form ->
    [le] le bloc { $number }
    [de] du bloc { $number }
   *[plain] bloc { $number }
  }
numbered-row = { $form ->
    [le] la ligne { $number }
    [de] de la ligne { $number }
   *[plain] ligne { $number }
  }
numbered-column = { $form ->
    [le] la colonne { $number }
    [de] de la colonne { $number }
   *[plain] colonne { $number }
  }
numbered-diagonal = { $form ->
    [le] la diagonale { $number }
    [de] de la diagonale { $number }
   *[plain] diagonale { $number }
  }
numbered-region = { $form ->
    [le] la région { $number }
    [de] de la région { $number }
   *[plain] région { $number }
  }
square = { $form ->
    [le] la case ligne { $row }, colonne { $column }
   *[plain] ligne { $row }, colonne { $column }
  }

star-full-row = Remplir une ligne sans conflit visible
star-first-solve = Résoudre une première grille
star-four-by-four = Réussir une 4×4
star-five-by-five = Réussir une 5×5
star-both-sizes = Réussir une 4×4 et une 5×5
star-fresh-clear = Réussir une originale du premier coup, sans Indice, Vérifier, Annuler ni Recommencer
star-fresh-clear-detail = Pourquoi ?, Noter tous les candidats et Signaler les chiffres faux comptent comme des indices,
    et un retour au point de reprise comme Annuler
star-three-collected = Collectionner trois originales
star-three-collected-detail = Toute originale résolue rejoint la collection, avec ou sans aide
star-ten-collected = Collectionner dix originales
