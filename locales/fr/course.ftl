how-to-play = Comment jouer
taking-notes = Prendre des notes

chapter-first-steps = Premiers pas
chapter-notes-pairs-and-triples = Notes, paires et triplets
chapter-patterns-in-one-number = Motifs à un seul chiffre
chapter-wings = Les ailes
chapter-only-one-solution = Une seule solution
chapter-fins-and-fours = Nageoires et motifs à quatre
chapter-chains = Les chaînes
chapter-almost-locked-sets-and-trials = Ensembles presque verrouillés et essais
chapter-notes-and-signs = Notes et signes
chapter-pairs-and-triples = Paires et triplets
chapter-fish-wings-and-fours = Poissons, ailes et motifs à quatre
chapter-first-sums = Premières sommes
chapter-inside-a-cage = Dans une cage
chapter-more-from-45 = Plus loin avec 45
chapter-lines-against-regions = Rangées contre régions
chapter-along-the-diagonals = Le long des diagonales
chapter-following-the-signs = Suivre les signes
chapter-signs-in-a-line = Les signes d’une rangée
chapter-along-a-thermometer = Le long d’un thermomètre
chapter-along-an-arrow = Le long d’une flèche
chapter-trying-it-out = Faire des essais
chapter-dots-and-no-dots = Avec ou sans point
chapter-a-knights-move-away = À un saut de cavalier
chapter-making-the-target = Obtenir le résultat

guide-row = Chaque ligne contient une fois 1, 2, 3 et 4. Il en manque un à celle du haut. Sélectionnez sa case vide,
    puis le chiffre manquant.
guide-column = Chaque colonne aussi contient une fois chaque chiffre. Lequel manque à la première ?
guide-box = Chaque bloc à bord épais aussi. Remplissez la dernière case du bloc en haut à droite.
guide-sudoku-alone = Voilà toutes les règles : pas de doublon dans une ligne, une colonne ou un bloc. À vous de finir.
guide-sudoku-ending = Un vrai Sudoku, c’est pareil avec 1 à 9. La solution est unique, et il n’y a jamais à deviner.
guide-sign = Un signe s’ouvre vers le grand chiffre et pointe vers le petit. La dernière case de la ligne 2 dépasse donc
    le 3 du dessus.
guide-sign-in-row = Il manque 2 et 3 à la ligne 2. Son signe s’ouvre vers la deuxième case, qui prend donc le plus
    grand.
guide-futoshiki-alone = Voilà toutes les règles : pas de doublon dans une ligne ou une colonne, et des signes respectés.
    À vous de finir.
guide-futoshiki-ending = Un vrai Futoshiki a moins de chiffres et plus de signes. La solution est unique, et il n’y a
    jamais à deviner.

square-filled = Cette case est déjà remplie. Choisissez-en une vide.
breaks-rule-later = Aucune règle n’est enfreinte, mais cela arriverait. Essayez une case qui n’a qu’un choix.
house-has-digit = { FORM($house, "le") } a déjà un { $digit }.
box-has-digit = Son bloc a déjà un { $digit }.
cage-has-digit = Sa cage a déjà un { $digit }.
must-be-larger = Le signe s’ouvre vers cette case : elle doit dépasser le { $other }, et ne peut pas valoir { $digit }.
must-be-smaller = Le signe pointe vers cette case : elle doit être inférieure au { $other }, et ne peut pas valoir
    { $digit }.
must-be-larger-than-neighbour = Le signe s’ouvre vers cette case : elle doit dépasser sa voisine, et ne peut pas valoir
    { $digit }.
must-be-smaller-than-neighbour = Le signe pointe vers cette case : elle doit être inférieure à sa voisine, et ne peut
    pas valoir { $digit }.
