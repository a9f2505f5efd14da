size = Taille
kind = Type
classic-grid = Classique { $size }
mixed-grid = Règles mixtes { $size }
variant-grid = { $kind } { $size }

ink-typing = Saisie
ink-enter = Saisie
ink-belongs-to = Classé dans
cages = Cages
regions = Régions
givens = Départ
my-entries = Mes chiffres

undo = Annuler
redo = Rétablir
erase = Effacer
empty = Vide
empty-spoken = Vide : passer la case
sign-right = Signe →
sign-below = Signe ↓
join-right = Relier →
join-below = Relier ↓
next = Suivante
next-spoken = Suivante à tracer
clear = Tout vider
paste-or-open = Coller ou ouvrir

operation-key = { $sign } { $operation }
add = Additionner
subtract = Soustraire
multiply = Multiplier
divide = Diviser

undone = Annulé
redone = Rétabli
last-square-typed = C’était la dernière case. Sélectionnez-en une pour la modifier.
unsure-square = Doute : { $square }
cage-is-finished = Cette cage est terminée. Effacez-la pour la retracer.
region-is-finished = Cette région est terminée. Effacez-la pour la retracer.
lone-square-has-no-operation = Une cage d’une seule case n’a que son chiffre.
cage-erased = Cage effacée
region-erased = Région effacée
cage-drawn = Cage de { $squares ->
    [one] { $squares } case
   *[other] { $squares } cases
  }
cage-drawn-with-sum = Cage de { $squares ->
    [one] { $squares } case
   *[other] { $squares } cases
  }, somme { $sum }
region-drawn = Région de { $squares ->
    [one] { $squares } case
   *[other] { $squares } cases
  }

cage-without-target = cage de { $squares ->
    [one] { $squares } case
   *[other] { $squares } cases
  } sans résultat
cage-without-operation = cage de { $squares ->
    [one] { $squares } case
   *[other] { $squares } cases
  }, résultat { $target }, sans opération
cage-with-clue = cage de { $squares ->
    [one] { $squares } case
   *[other] { $squares } cases
  }, { $clue }

verdict = Verdict
enter-a-puzzle = Saisissez une grille
enter-by-photo = Photographiez-la, ou tapez ses chiffres ligne par ligne.
enter-by-typing = Tapez ses chiffres de départ ligne par ligne.
enter-by-link = Collez son lien, ou tapez ses chiffres ligne par ligne.
enter-calcudoku = Glissez sur les cases d’une cage, ou faites Maj + flèches. Tapez son résultat, puis +, −, × ou ÷.
enter-killer = Glissez sur les cases d’une cage, ou faites Maj + flèches. Puis tapez sa somme.
enter-jigsaw = Glissez sur les cases de chaque région, ou faites Maj + flèches. Puis tapez les chiffres.
enter-signs = Touchez entre deux cases pour un signe, et encore pour l’inverser. Tapez les chiffres.
checking = Vérification…
no-verdict = Pas de verdict

still-to-do = Reste à faire
cage-too-large = La cage en { $place } a { $squares ->
    [one] { $squares } case
   *[other] { $squares } cases
  }, pour un maximum de { $most }.
cage-in-pieces = La cage en { $place } est en morceaux.
cage-must-be-pair = La cage en { $place } a { $squares ->
    [one] { $squares } case
   *[other] { $squares } cases
  }, or − et ÷ en demandent 2.
cage-out-of-reach = La cage en { $place } ne peut pas faire { $clue } avec { $squares ->
    [one] { $squares } case
   *[other] { $squares } cases
  }.
cage-needs-sum = La cage en { $place } attend sa somme.
cage-needs-target = La cage en { $place } attend son résultat.
cage-needs-operation = La cage en { $place } attend +, −, × ou ÷.
other-cages-too = { $count ->
    [one] Voyez aussi { $count } autre cage.
   *[other] Voyez aussi { $count } autres cages.
  }
region-too-large = La région en { $place } a { $squares ->
    [one] { $squares } case
   *[other] { $squares } cases
  }, et il n’en faut que { $needed }.
region-too-small = La région en { $place } a { $squares ->
    [one] { $squares } case
   *[other] { $squares } cases
  }, et il en faut { $needed }.
region-in-pieces = La région en { $place } est en morceaux.
other-regions-too = { $count ->
    [one] Voyez aussi { $count } autre région.
   *[other] Voyez aussi { $count } autres régions.
  }
sums-too-large = Les sommes font déjà { $stated }, et la grille seulement { $total }.
squares-in-no-cage = { $count ->
    [1] La case { $first } n’est dans aucune cage.
   *[other] { $count } cases sont hors cage, à partir de la case { $first }.
  }
squares-in-no-region = { $count ->
    [1] La case { $first } n’est dans aucune région.
   *[other] { $count } cases sont hors région, à partir de la case { $first }.
  }

no-solution = Aucune solution
cannot-be-finished = Aucun conflit, mais la grille est impossible à finir.
sums-miss-total = Les sommes font { $stated } au lieu de { $total }.
no-given-to-blame = Aucun chiffre de départ ne semble seul en cause : comparez aussi traits, marques et cages à
    l’original.
probably-mistyped = Erreur de saisie probable :
several-slips = Il y a plusieurs erreurs de saisie.
several-slips-or-cage = Il y a plusieurs erreurs de saisie, ou une cage mal tracée.
several-slips-or-region = Il y a plusieurs erreurs de saisie, ou une région mal tracée.
fault-not-traced = L’erreur n’a pas pu être localisée.
compare-rows = Comparez chaque ligne à l’original.
compare-cages = Comparez chaque cage à l’original.
compare-regions = Comparez chaque région à l’original.

several-solutions = Plusieurs solutions
undetermined = { $count ->
    [one] { $count } case est indéterminée.
   *[other] { $count } cases sont indéterminées.
  }
undetermined-at-least = { $count ->
    [one] Au moins { $count } case est indéterminée.
   *[other] Au moins { $count } cases sont indéterminées.
  }
clue-missing-or-suspect = Une donnée manque ou est mal saisie :
clue-missing-or-mistyped = Une donnée manque ou est mal saisie.
undetermined-named = { $count ->
    [one] { $count } case est indéterminée : { $squares }.
   *[other] { $count } cases sont indéterminées : { $squares }.
  }
undetermined-at-least-named = { $count ->
    [one] Au moins { $count } case est indéterminée : { $squares }.
   *[other] Au moins { $count } cases sont indéterminées : { $squares }.
  }
squares-and-more = { $squares } ; et { $count } de plus

undecided = Impossible de trancher
not-counted = Ses solutions n’ont pas pu être comptées à temps. Cela ne veut pas dire que la grille est fautive.
too-open = Cette grille est trop ouverte pour conclure à temps. Ajoutez des chiffres de départ.
too-open-with-signs = Cette grille est trop ouverte pour conclure à temps. Ajoutez des chiffres de départ ou des signes.

suspect-given = Le { $digit } en { $place }
suspect-cage = La cage { $clue } en { $place }
suspect-sum = La somme { $sum } en { $place }
suspect-sign-right = Le signe à droite de la case { $place }
suspect-sign-below = Le signe sous la case { $place }
mend-change = Mettre { $clue }
mend-turn = Inverser
mend-remove = Retirer
mend-spoken = { $suspect } : { $mend }

one-solution = Une seule solution
already-solved = Toutes les cases sont remplies, et toutes les règles respectées.
level-needs = Niveau : { $level }. Techniques :
beyond-level-needs = Au-delà du niveau { $level }. Techniques :
entries-right = Tous vos chiffres sont justes.
entries-wrong = À corriger parmi vos chiffres : { $squares }.
not-setters-solution = Ce n’est pas la solution de l’auteur : la grille a donc d’autres règles.
play = Jouer
step-through = Pas à pas

step-of = Étape { $step } sur { $steps }
the-solution = La solution
previous-step = Étape précédente
next-step = Suivante
skip-to-solution = Solution
back-to-editing = Retour à la saisie

rules-heading = Règles de la grille
setters-words = Le texte de l’auteur

importer-heading = Coller ou ouvrir une grille
puzzle-text = Texte de la grille
puzzle-text-placeholder = Collez ici, ou déposez un fichier ou une image sur la page
read-the-text = Lire le texte
open-a-file = Ouvrir un fichier
reading = Lecture…
puzzles-read = { $count ->
    [one] { $count } grille lue.
   *[other] { $count } grilles lues.
  }
puzzle-in-file = Grille du fichier
puzzle-by-name = { $number } : { $name }
puzzle-by-line = { $number } : ligne { $line }

file-unreadable = ce fichier n’a pas pu être lu
draft-is-newer = ce brouillon vient d’une version plus récente de Pencilmark : rechargez et réessayez
draft-is-damaged = ce brouillon de Killer, de Sudoku irrégulier ou de Calcudoku est endommagé : copiez son lien en
    entier
