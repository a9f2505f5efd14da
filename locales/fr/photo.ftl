take = Photographier
choose = Une image
mark-corners = Placer les coins
try-again = Réessayer
close = Fermer
next-unsure = Doute suivant
draw-cages = Tracer les cages
confirm = Confirmer

next-grid = Grille suivante
discard = Retirer l’image
move-corners = Ajuster les coins

reading = Lecture de l’image…
stays-on-device = Elle reste sur votre appareil.
not-read = L’image n’a pas été lue
looks-like-killer = On dirait un Killer
is-this-your-grid = Est-ce votre grille ?
cages-not-read = Ses cages et ses sommes n’ont pas été lues.
draw-them-next = À vous de les tracer.
check-then-draw = { $count ->
    [one] Vérifiez { $count } case marquée « ? », puis tracez les cages.
   *[other] Vérifiez { $count } cases marquées « ? », puis tracez les cages.
  }
no-doubt = Aucun doute. Sélectionnez une case pour la corriger.
not-one-solution = Elle n’a pas de solution unique.
compare = Comparez-la à l’image.
check = { $count ->
    [one] Vérifiez { $count } case marquée « ? ».
   *[other] Vérifiez { $count } cases marquées « ? ».
  }
grid-of = Grille { $place } sur { $count }.
grid-not-read = La grille { $place } n’a pas été lue : { $cause }.
straightened = Votre image, redressée

corners-help = Placez un anneau sur chaque coin de la grille. Faites-le glisser, utilisez les flèches, ou touchez-le
    puis touchez sa place.
your-picture = Votre image
cancel = Annuler
read-grid = Lire la grille
first-corner = Premier coin
second-corner = Deuxième coin
third-corner = Troisième coin
fourth-corner = Quatrième coin
corner-place = { $corner } : à { $across } % de la gauche, { $down } % du haut

damaged = l’image est endommagée ou tronquée
other-format = ce type d’image ne peut pas être ouvert : enregistrez-la en JPEG ou en PNG
too-many-pixels = l’image fait { $width } × { $height } pixels, ce qui dépasse la limite de { $limit } mégapixels
too-many-bytes = le fichier de l’image dépasse la limite de { $limit } Mo
no-grid = aucune grille n’a été trouvée dans l’image
stray-corners = les quatre coins n’entourent pas une grille
cut-off = une partie de la grille est coupée ou cachée
too-few-givens = trop peu de chiffres imprimés sont lisibles dans la grille
cages = cela ressemble à un Sudoku Killer, dont les cages ne peuvent pas être lues : tracez-les dans le solveur
old-browser = ce navigateur est trop ancien pour lire des images
undecodable = l’image est endommagée, ou d’un type que ce navigateur ne sait pas ouvrir
unreadable = ce fichier n’a pas pu être lu
crashed = une erreur de Pencilmark a interrompu l’opération. Rien n’est perdu
unavailable = le lecteur d’images n’a pas pu être chargé. Il lui faut une connexion la première fois
outdated = Pencilmark a été mis à jour depuis l’ouverture de cette page. Rechargez-la et réessayez

other-kind = cela ressemble à { $kind }, qu’on ne peut pas lire sur une image
killer = un Sudoku Killer
caged = une grille avec des cages et sans blocs
jigsaw = un Sudoku irrégulier
diagonal = un Sudoku X
greater-than = un Sudoku de comparaison
upright-boxes = un Sudoku 6×6 aux blocs hauts de trois cases
other-size = une grille { $size }×{ $size } d’un autre type
