home-title = Pencilmark : Sudoku et Futoshiki gratuits, jouer et apprendre
home-description = Sudoku et Futoshiki gratuits, en ligne ou hors ligne. Chaque grille se résout par la logique, et un
    coach explique chaque étape. Sans compte ni pistage.
home-heading = Sudoku et Futoshiki, sans jamais deviner
more-kinds = D’autres jeux de grille

family-arithmetic = Calcul
family-neighbours = Voisins
family-other-grids = Autres grilles

learn-by-playing = Apprendre le { $game } en une minute, en jouant
play-todays = Jouer au { $game } du jour
keys = Touches
questions = Questions

guess-question = Faut-il parfois deviner ?
sign-question = Deux cases reliées par un signe diffèrent-elles toujours de 1 ?
levels-question = Quelle est la différence entre les niveaux ?
cage-repeat-question = Un chiffre peut-il se répéter dans une cage ?
guess-answer = Non. Une grille n’est proposée qu’une fois terminée par un solveur qui raisonne comme une personne, avec
    les techniques de son niveau. Appuyez sur Aide, et Indice vous explique l’étape suivante.
mixed-rules-question = Puis-je jouer une grille qui mêle cette règle à d’autres ?
mixed-rules-answer = Oui. Collez son lien f-puzzles dans le solveur, et jouez-la ici avec des indices. Thermomètres,
    flèches, points, cages, traits whisper ou renban et d’autres encore peuvent se partager une même grille.

sudoku-title = Sudoku gratuit en ligne, du niveau Facile à Maître · Pencilmark
sudoku-description = Jouez au Sudoku gratuit sur cinq niveaux. Une seule solution par grille, par pure logique, avec des
    notes et un coach qui explique. Marche hors ligne.
sudoku-pitch = 1 à 9, une fois par ligne, colonne et bloc.
sudoku-guess-answer = Non. Avant qu’une grille soit proposée, un solveur qui raisonne comme une personne doit la
    terminer avec les seules techniques de son niveau. Si vous bloquez, c’est qu’une étape vous échappe encore ou qu’un
    de vos chiffres est faux, et le coach peut vous dire ce qu’il en est.
sudoku-mistakes-question = Que compte le compteur d’erreurs ?
sudoku-mistakes-answer = Il augmente de un chaque fois que vous placez un chiffre déjà présent dans la même ligne, la
    même colonne ou le même bloc. Il n’a pas de limite et ne met jamais fin à la partie. Il ne consulte pas la
    solution : un chiffre faux qui ne crée aucun conflit n’est pas compté.
sudoku-notes-question = Comment fonctionnent les notes ?
sudoku-notes-answer = Activez Notes, maintenez Maj ou appuyez longuement sur une touche du pavé : les chiffres
    s’inscrivent en petit. Ce sont vos aide-mémoire, et une note n’est jamais une erreur. Notes auto, dans le Menu, les
    tient toutes à jour, sauf celles que vous retirez, et a ses propres records.
sudoku-levels-answer = Le raisonnement qu’ils demandent. Facile a environ 40 chiffres de départ et se résout par
    balayage. Moyen en a environ 32 et demande des singletons. Difficile en a environ 26 et demande des paires ou du
    pointage. Expert va au-delà des cinq techniques, et Maître exige une chaîne.
sudoku-hint-question = Puis-je avoir un indice ?
sudoku-hint-answer = Oui. Aide active le coach, avec Indice et Vérifier. Un indice montre d’abord où regarder, puis
    nomme la technique, puis donne tout le raisonnement : à vous de voir jusqu’où lire. Avec Notes auto, il part de vos
    notes. Dans un indice, « Pourquoi ? » explique la case de votre choix. Vérifier signale vos chiffres faux. Une
    partie avec aide compte comme résolue, mais n’établit pas de record.
sudoku-free-question = Est-ce gratuit, et peut-on jouer sur téléphone ?
sudoku-free-answer = C’est gratuit, sans publicité et sans compte. Le site est fait pour le téléphone autant que pour
    l’ordinateur, s’installe comme une appli et fonctionne hors ligne après une première visite.

futoshiki-title = Futoshiki gratuit en ligne, de 4×4 à 9×9 · Pencilmark
futoshiki-description = Jouez gratuitement au Futoshiki, le jeu des inégalités : 48 originales à collectionner et des
    grilles à volonté de 4×4 à 9×9, avec des indices expliqués.
futoshiki-pitch = Chaque chiffre une fois par ligne et colonne, selon les signes.
futoshiki-guess-answer = Non. Chaque grille a exactement une solution, et Indice peut vous y mener, une déduction après
    l’autre.
futoshiki-sign-answer = Non. Un signe dit seulement quel chiffre est le plus petit. 1 < 2 et 1 < 4 sont vrais tous les
    deux.
futoshiki-start-question = Par où commencer dans une grille sans chiffres ?
futoshiki-start-answer = Par les signes. La plus grande des deux cases d’un signe ne peut pas valoir 1, et la plus
    petite ne peut pas valoir le chiffre maximal. Dans chaque ligne et chaque colonne, cherchez la seule case où le 1,
    ou le plus grand chiffre, peut encore aller.
futoshiki-star-question = Peut-on perdre une étoile ?
futoshiki-star-answer = Non. Recommencer, changer de taille ou lancer une autre grille ne touche ni à vos étoiles ni à
    votre collection.

killer-title = Sudoku Killer gratuit en ligne, avec explications · Pencilmark
killer-description = Sudoku Killer gratuit, 9×9 ou 6×6, de Facile à Expert. Les combinaisons de chaque cage, des indices
    expliqués et une grille par jour. Marche hors ligne.
killer-pitch = Aucun chiffre de départ. Chaque cage fait sa somme.
killer-repeat-answer = Non, même si ses deux cases ne partagent ni ligne, ni colonne ni bloc. Une cage de 6 en deux
    cases contient 1 et 5, ou 2 et 4, mais jamais 3 et 3.
killer-combinations-question = Les combinaisons comptent-elles comme une aide ?
killer-combinations-answer = Non. Ce n’est que du calcul, qui dépend seulement de la cage et des chiffres que vous y
    avez mis, comme la table que bien des joueurs gardent à côté du journal.
killer-levels-answer = Facile demande les sommes à combinaison unique, et la règle des 45 pour une case. Moyen confronte
    les combinaisons d’une cage à vos notes. Difficile étend la règle des 45 à plusieurs unités et plusieurs cases.
    Expert passe à leurs différences, ou aux motifs plus ardus du Sudoku.

jigsaw-title = Sudoku irrégulier (Jigsaw) gratuit en ligne · Pencilmark
jigsaw-description = Sudoku irrégulier gratuit, 9×9 ou 6×6, de Facile à Maître. De nouvelles régions à chaque grille,
    une seule solution, des indices expliqués. Marche hors ligne.
jigsaw-pitch = Des régions sinueuses remplacent les blocs.
jigsaw-names-question = Est-ce le même jeu que le Jigsaw Sudoku ou le Sudoku puzzle ?
jigsaw-names-answer = Oui. On le trouve aussi sous le nom de Sudoku nonomino, car chaque région de la grille 9×9 est une
    forme de neuf cases.
jigsaw-regions-question = Les régions sont-elles toujours les mêmes ?
jigsaw-regions-answer = Non. Elles sont redessinées pour chaque grille, et leur tracé reste toujours le même la tête en
    bas.

x-title = Sudoku X : Sudoku diagonal gratuit en ligne · Pencilmark
x-description = Sudoku X gratuit sur cinq niveaux : 1 à 9 aussi sur les deux diagonales. Une seule solution, des indices
    expliqués et une grille par jour. Marche hors ligne.
x-pitch = 1 à 9 aussi sur les deux grandes diagonales.
x-diagonals-question = Les petites diagonales comptent-elles ?
x-diagonals-answer = Non. Seules comptent les deux qui vont d’un coin à l’autre, chacune marquée d’un trait.
x-harder-question = Est-ce plus difficile que le Sudoku classique ?
x-harder-answer = Il y a moins de chiffres de départ et deux unités de plus à surveiller, mais chaque niveau demande le
    même raisonnement que le niveau classique du même nom.

greater-than-title = Sudoku de comparaison (inégalités) gratuit · Pencilmark
greater-than-description = Sudoku de comparaison gratuit, 6×6 ou 9×9, de Facile à Expert. Dans chaque bloc, des signes
    désignent le plus petit chiffre. Indices expliqués, même hors ligne.
greater-than-pitch = Dans chaque bloc, les signes visent le plus petit.
greater-than-sign-answer = Non. Un signe dit seulement quel chiffre est le plus petit. 1 < 2 et 1 < 6 sont vrais tous
    les deux.
greater-than-futoshiki-question = Quelle est la différence avec le Futoshiki ?
greater-than-futoshiki-answer = Le Futoshiki n’a pas de blocs, et n’a que quelques signes. Ici, chaque bloc contient une
    fois chaque chiffre, avec un signe entre toutes ses cases voisines.

mini-title = Mini Sudoku 4×4 et 6×6 gratuit, enfants et débutants · Pencilmark
mini-description = Sudoku 4×4 et 6×6 gratuits pour enfants, avec des indices expliqués, à jouer ou à imprimer pour la
    classe. Sans pub, compte ni pistage. Marche hors ligne.
mini-pitch = 4×4 et 6×6, pour débuter ou jouer vite.
mini-hard-question = Pourquoi n’y a-t-il pas de niveau Difficile ?
mini-hard-answer = Ici, un niveau désigne le raisonnement que demande une grille. Le balayage suffit à une 4×4, et une
    6×6 demande très rarement plus que des singletons. Pour une petite grille difficile, essayez un Killer ou un Sudoku
    irrégulier 6×6.
mini-class-question = Peut-on l’utiliser en classe ?
mini-class-answer = Oui. Il n’y a ni compte, ni publicité ni messagerie, et tout reste sur l’appareil. La page Imprimer
    crée des fiches avec votre titre, et leurs solutions.

thermo-title = Sudoku Thermo : Sudoku thermomètre gratuit en ligne · Pencilmark
thermo-description = Sudoku Thermo gratuit, 9×9 ou 6×6, de Facile à Difficile. Les chiffres croissent le long des
    thermomètres. Indices expliqués et grille du jour, même hors ligne.
thermo-pitch = Les chiffres croissent depuis chaque réservoir.
thermo-consecutive-question = Les chiffres d’un thermomètre doivent-ils se suivre ?
thermo-consecutive-answer = Non. Il suffit qu’ils croissent. 2, 5, 9 convient aussi bien que 2, 3, 4.
thermo-repeat-question = Un chiffre peut-il se répéter sur un thermomètre ?
thermo-repeat-answer = Non. Chacun est plus grand que le précédent : ils sont donc tous différents, même d’un bloc à
    l’autre.
thermo-levels-answer = Facile demande des singletons, ainsi que le minimum et le maximum de chaque case d’un
    thermomètre. Moyen ajoute le pointage et les paires nues. Difficile demande une réduction de bloc, une paire cachée,
    un triplet, ou un chiffre qui en évincerait un autre de sa ligne, de sa colonne ou de son bloc.

arrow-title = Sudoku à flèches (Arrow Sudoku) gratuit en ligne · Pencilmark
arrow-description = Sudoku à flèches gratuit, 9×9 ou 6×6, de Facile à Difficile. Chaque flèche a pour somme son cercle.
    Indices expliqués et grille du jour, même hors ligne.
arrow-pitch = Chaque flèche a pour somme son cercle.
arrow-repeat-question = Un chiffre peut-il se répéter le long d’une flèche ?
arrow-repeat-answer = Oui, si ses cases ne partagent ni ligne, ni colonne ni bloc. C’est ce qui distingue une flèche
    d’une cage de Killer : 2, 2 et 3 peuvent donner un cercle de 7.
arrow-circle-question = Le cercle compte-t-il dans la somme ?
arrow-circle-answer = Non. Le cercle est la somme. Additionnez toutes les autres cases que traverse le trait, y compris
    celle de la pointe.
arrow-levels-answer = Facile demande des singletons, le minimum et le maximum d’une flèche, et des essais sur une flèche
    à deux cases vides. Moyen examine toutes les façons d’en remplir une plus longue, et ajoute le pointage et les
    paires nues. Difficile demande un pointage par une flèche, une réduction de bloc, une paire cachée ou un triplet.

kropki-title = Sudoku Kropki : Sudoku à points gratuit en ligne · Pencilmark
kropki-description = Sudoku Kropki gratuit, 9×9 ou 6×6, de Facile à Difficile. Point blanc : chiffres consécutifs. Point
    noir : le double. Indices expliqués, même hors ligne.
kropki-pitch = Point blanc : écart de 1. Point noir : le double.
kropki-all-dots-question = Tous les points sont-ils indiqués ?
kropki-all-dots-answer = Dans les grilles créées ici, oui. Deux voisins sans point ne sont ni consécutifs, ni le double
    l’un de l’autre. Les auteurs parlent de contrainte négative. Une grille venue d’un lien peut s’en passer : voyez
    Règles, dans le Menu.
kropki-one-and-two-question = Quel point y a-t-il entre 1 et 2 ?
kropki-one-and-two-answer = L’un ou l’autre. Ils sont consécutifs, et 2 est aussi le double de 1.
kropki-levels-answer = Facile demande des singletons, et les partenaires que permet un point, ou son absence. Moyen
    ajoute le pointage et les paires nues. Difficile demande un pointage à partir d’un point, une réduction de bloc, une
    paire cachée, un triplet, ou un chiffre qui en évincerait un autre de sa ligne, de sa colonne ou de son bloc.

anti-knight-title = Sudoku anticavalier (Anti-Knight) gratuit en ligne · Pencilmark
anti-knight-description = Sudoku anticavalier gratuit, 9×9 ou 6×6. Aucun doublon à un saut de cavalier. Une seule
    solution, des indices expliqués et une grille par jour, même hors ligne.
anti-knight-pitch = Pas de doublon à un saut de cavalier.
anti-knight-chess-question = Faut-il savoir jouer aux échecs ?
anti-knight-chess-answer = Non. Un saut de cavalier, c’est deux cases le long d’une ligne ou d’une colonne, puis une de
    côté. Sélectionnez une case : celles qu’elle atteint sont grisées, avec sa ligne, sa colonne et son bloc.
anti-knight-edge-question = Le saut peut-il sortir par un bord et rentrer par l’autre ?
anti-knight-edge-answer = Non. Une case d’angle a deux sauts de cavalier, et une case proche du centre en a huit.
anti-knight-levels-answer = Facile ne demande que des singletons, en pensant au saut de cavalier. Moyen ajoute les
    paires nues et le pointage, le long d’une rangée ou par un saut de cavalier. Difficile, en 9×9, demande une
    réduction de bloc, une paire cachée ou un triplet.

calcudoku-title = Calcudoku (Mathdoku) gratuit en ligne, de 4×4 à 9×9 · Pencilmark
calcudoku-description = Calcudoku gratuit de 4×4 à 9×9, de Facile à Difficile. Les combinaisons de chaque cage, des
    indices expliqués et une grille par jour. Marche hors ligne.
calcudoku-pitch = Des cages à additionner, soustraire, multiplier, diviser.
calcudoku-repeat-answer = Oui, si ce n’est ni dans la même ligne ni dans la même colonne. Une cage 12× en équerre peut
    contenir 2, 3 et 2, avec le 3 dans l’angle.
calcudoku-order-question = L’ordre compte-t-il dans une cage de soustraction ou de division ?
calcudoku-order-answer = Non. Une telle cage a toujours deux cases, et le plus grand chiffre peut aller dans l’une ou
    l’autre.
calcudoku-kenken-question = Est-ce le même jeu que le Mathdoku ?
calcudoku-kenken-answer = Les règles sont les mêmes. Le jeu s’appelle aussi Keen, et paraît également sous une marque
    déposée, dont le titulaire n’a aucun lien avec Pencilmark.
calcudoku-levels-answer = Facile demande des singletons, et des essais sur une cage à deux cases vides. Moyen examine
    toutes les façons de remplir une cage plus grande, et ajoute les paires nues. Difficile demande un pointage par
    cage, une paire cachée ou un triplet. Chaque taille a les trois niveaux.

daily-name = { $game } du jour
daily-title = { $game } du jour : la grille et les archives · Pencilmark
three-dailies-description = Chaque jour, un { $game } facile, un moyen et un difficile, les mêmes pour tous. Prolongez
    votre série, ou jouez les grilles des jours passés.
one-daily-description = Chaque jour, un nouveau { $game }, le même pour tous. Prolongez votre série, ou jouez les
    grilles des jours passés.
how-to-play = Comment jouer au { $game }

embed-title = { $game } · Pencilmark
embed-refused-title = Impossible d’afficher cette grille · Pencilmark
embed-refused-heading = Impossible d’afficher cette grille

solver-name = Solveur
solver-title = Solveur de Sudoku et de Futoshiki, étape par étape · Pencilmark
solver-description = Saisissez un Sudoku, un Killer, un Calcudoku, un Futoshiki ou un lien f-puzzles. Vérifiez la
    solution, trouvez votre erreur et suivez chaque étape expliquée.

print-name = Imprimer
print-title = Sudoku et Futoshiki à imprimer, avec solutions · Pencilmark
print-description = Grilles gratuites à imprimer : Sudoku du 4×4 au Killer, et Futoshiki. Jusqu’à 200 grilles de tous
    niveaux, avec votre titre, gros caractères et solutions.
print-heading = Grilles à imprimer
print-lead = Des fiches pour la classe, ou un livret à difficulté croissante : jusqu’à 200 grilles différentes, d’un
    seul jeu ou de plusieurs, avec les solutions et votre titre.

stats-name = Stats
stats-title = Vos statistiques · Pencilmark
stats-description = Vos temps, séries, étoiles et collection de Sudoku et de Futoshiki, gardés sur votre appareil, avec
    une sauvegarde à exporter.
stats-heading = Vos stats
stats-lead = Gardées sur cet appareil seulement. Les parties avec aide et les entraînements sont comptés à part.

privacy-name = Vie privée
privacy-title = Vie privée · Pencilmark
privacy-description = Pencilmark n’a ni comptes, ni cookies ni traceurs. Vos coups, vos temps et vos résultats restent
    sur votre appareil.
privacy-heading = Vie privée
privacy-lead = Pas de compte, pas de cookie, pas de traceur, et aucune requête à un tiers.

credits-name = Crédits
credits-title = Crédits · Pencilmark
credits-description = Les bibliothèques, polices et données d’entraînement sur lesquelles repose Pencilmark, avec la
    licence de chacune.
credits-heading = Crédits
credits-lead = Pencilmark est un logiciel libre, sous licence MIT ou Apache 2.0. Il repose sur le travail d’autres
    personnes.
credits-notices = Ses grilles sont les siennes, et ses pages utilisent les polices de votre appareil. Le reste est cité
    ici, et { $link } reproduit chaque licence en entier.
credits-notices-link = le fichier des mentions

not-found-name = Introuvable
not-found-title = Page introuvable · Pencilmark
not-found-description = Il n’y a aucune page de Pencilmark à cette adresse.
not-found-heading = Page introuvable
not-found-lead = Cette case est vide, et aucune logique ne la remplira.
all-games = Tous les jeux
lessons = Leçons

bad-link-name = Lien erroné
bad-link-title = Impossible d’ouvrir ce lien · Pencilmark
bad-link-description = Ce lien est endommagé, et Pencilmark ne peut pas l’ouvrir.
bad-link-heading = Impossible d’ouvrir ce lien
saves-untouched = Vos parties enregistrées sont intactes.
go-on-without-link = Continuer sans le lien
examine-in-solver = Examiner dans le solveur
