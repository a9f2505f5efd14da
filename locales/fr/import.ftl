at-line = ligne { $line } du texte : { $cause }
left-out = Grille écartée, { $fault }.
left-out-more = { $count ->
    [one] { $count } autre grille écartée.
   *[other] { $count } autres grilles écartées.
  }

too-large = le contenu dépasse 2 Mo, le maximum lisible en une fois
line-too-long = la ligne dépasse 2 Mo
document-too-large = le document dépasse 16 Mo ou un million de balises, le maximum lisible
link-too-large = une fois décompressé, le lien dépasse 500 000 caractères, le maximum lisible
not-text = ce n’est pas un fichier texte en UTF-8 : enregistrez la grille en texte ou en CSV, ou saisissez-la
empty = il n’y a rien à lire
no-puzzle = aucune grille trouvée : il faut 81 cases sur une ligne, neuf lignes de neuf cases, un Futoshiki avec ses
    signes, un lien f-puzzles, ou un identifiant Solo, Unequal ou Keen

pdf = c’est un PDF : faites une capture d’écran de la grille, et ouvrez-la
old-office = c’est un fichier Office ancien ou verrouillé : enregistrez-le en simple .xlsx ou en CSV
gzip = c’est une archive gzip : décompressez-la d’abord
sqlite = c’est une base de données SQLite : exportez ses grilles en texte
word = c’est un document Word : copiez le tableau de la grille, et collez-le
open-document = c’est un fichier OpenDocument : enregistrez-le en .xlsx ou en CSV
zip = c’est une archive ZIP, et non un classeur .xlsx : décompressez-la d’abord
many-sheets = ce classeur dépasse 1 000 feuilles, le maximum lisible
pzpr = c’est un fichier pzprv3, que Pencilmark ne lit pas : exportez l’adresse puzz.link de la grille
packed-without-grid = ce contenu est compressé comme un lien f-puzzles, mais vient d’un autre programme et ne contient
    pas de grille
sudokupad-link = ce lien est au format propre à SudokuPad, qui contient un dessin sans ses règles : utilisez le lien
    f-puzzles de la grille
penpa-link = c’est un lien Penpa, qui contient un dessin sans ses règles : faites une capture d’écran
sudoku-maker-link = c’est un lien Sudoku Maker, que Pencilmark ne lit pas : utilisez le lien f-puzzles de la grille
lisudoku-link = c’est un lien lisudoku, que Pencilmark ne lit pas : utilisez le lien f-puzzles de la grille
short-link = ce lien { $site } ne fait que désigner une grille de ce site : ouvrez-la là-bas, et prenez un lien plus
    long, ou une capture d’écran si c’est un Sudoku classique
numbered-shape = ce Sudoku irrégulier a la forme { $shape } de SudokuWiki, dont les régions ne sont pas dans le lien :
    utilisez celui qui contient « J9B » ou « jigmap »

unplayed = « { $kind } » est une variante ou une taille que Pencilmark ne propose pas
sudoku-of-size = Sudoku { $size }×{ $size }
extra-regions = Sudoku à régions supplémentaires
latin-square = carré latin
colour-sudoku = Sudoku de couleurs
custom-regions = régions personnalisées
extra-constraints = contraintes supplémentaires
ksudoku-shape = forme KSudoku

unread = cela ressemble à { $kind }, dans un format que Pencilmark ne lit pas : saisissez la grille dans le solveur
region-map = un Sudoku irrégulier avec un plan de ses régions
drawn-regions = un Sudoku irrégulier dont les régions sont seulement dessinées
sign-table = un Futoshiki avec un tableau ou une chaîne de ses signes
sideways-signs = un Futoshiki avec < et > au lieu de ^ et v entre ses lignes
pair-list = un Futoshiki avec une liste de ses signes, ou une autre liste de paires de cases
cage-list = un Killer avec une liste de ses cages
packed-killer = un Killer dans un lien compressé de SudokuWiki
killer-jigsaw = un Killer irrégulier
calcudoku = un Calcudoku
calcudoku-cages = un Sudoku avec des cages de Calcudoku
square-list = une liste de cases, comme des cages ou des thermomètres
clue-map = une grille avec un plan de ses cages ou d’autres contraintes
letter-grid = une grille de lettres, comme un plan de régions ou de cages, ou un Sudoku de plus de 9×9

unread-rule = la grille comporte « { $rule } », une règle que Pencilmark ne lit pas dans ce format
unplayed-rules = la grille a des règles que Pencilmark ne propose pas : { $rules }
quoted = « { $words } »
clue-off-grid = une contrainte de « { $key } » se trouve hors de la grille, où Pencilmark n’a pas de telle règle
clue-value = une contrainte de « { $key } » a la valeur « { $value } », pour laquelle Pencilmark n’a pas de règle
malformed-clue = le contenu de « { $key } » n’est pas au format qu’écrit f-puzzles
kind-without-rules = le texte qui accompagne la grille dit « { $word } », et ce n’est pas un Sudoku classique valide,
    mais ses autres règles ne sont pas dans un format que lit Pencilmark

rounded = un tableur a arrondi la grille à « { $number } » : mettez cette colonne au format texte
random-seed = c’est une graine aléatoire, et non une grille : copiez l’identifiant de la partie, qui contient un
    deux-points
id-without-size = cet identifiant ne commence pas par sa taille et un deux-points, comme « { $example } »
solo-symbol = « { $symbol } » n’a pas de sens dans un identifiant Solo
xml = le XML est tronqué ou endommagé, selon l’analyseur : « { $report } »
xml-too-deep = le XML est tronqué ou endommagé : ses balises s’imbriquent sur plus de { $depth } niveaux
game-without-data = la partie n’a pas d’attribut data avec ses 81 cases
state-changes-given = l’état enregistré modifie le chiffre de départ en { $square }
state-without-puzzle = l’état enregistré ne suit aucune grille de sa taille

damaged = { $thing } a un contenu tronqué ou endommagé, ou un format que Pencilmark ne connaît pas
this-archive = cette archive ZIP ou ce classeur
this-workbook = ce classeur
this-ipuz-file = ce fichier ipuz
this-gnome-game = cette partie de GNOME Sudoku
this-ksudoku-game = cette partie de KSudoku
this-opensudoku-game = cette partie d’OpenSudoku
this-f-puzzles-puzzle = cette grille f-puzzles
this-f-puzzles-link = ce lien f-puzzles
this-sudokuwiki-board = cette grille SudokuWiki
this-sudokuwiki-killer = ce Killer de SudokuWiki
this-sudokuwiki-jigsaw = ce Sudoku irrégulier de SudokuWiki
this-sudoku-coach-state = cette partie de sudoku.coach
this-puzz-link-address = cette adresse puzz.link
this-sudoku-exchange-link = ce lien Sudoku Exchange
this-sumocue-puzzle = cette grille SumoCue
this-keen-id = cet identifiant Keen
this-hodoku-line = cette ligne HoDoKu
this-jsudoku-killer = ce Killer de JSudoku
this-short-killer = ce Killer au format court
this-candidate-line = cette ligne de 729 candidats

row-length = { $found ->
    [one] la ligne { $row } de la grille a { $found } case au lieu de { $expected }
   *[other] la ligne { $row } de la grille a { $found } cases au lieu de { $expected }
  }
row-count = { $found ->
    [one] la grille a { $found } ligne au lieu de { $expected }
   *[other] la grille a { $found } lignes au lieu de { $expected }
  }
grid-size = c’est une grille { $size }×{ $size }, mais un Sudoku fait ici 4×4, 6×6 ou 9×9, et un Futoshiki doit avoir
    ses signes entre ses cases
no-regions = un Sudoku { $size }×{ $size } n’a pas de blocs, et celui-ci n’indique pas de régions
ragged = ces lignes de chiffres ont des longueurs trop diverses pour former une grille que lit Pencilmark
bad-square = la case { $square } contient « { $text } », mais une case est vide ou va de 1 à { $size }
stray-candidates = la ligne { $row } de la grille a plusieurs chiffres dans une case, alors que d’autres cases sont
    marquées vides
unclear-rows = on ne sait pas quelles lignes vides font partie de la grille : mettez un point dans chaque case vide
unclear-columns = on ne sait pas quelles colonnes vides font partie de la grille : mettez un point dans chaque case vide
unclear-edges = on ne sait pas quelles lignes et colonnes vides font partie de la grille : mettez un point dans chaque
    case vide
unclear-first-row = la première ligne peut être un en-tête ou faire partie de la grille : retirez les lignes vides qui
    l’entourent
unclear-first-column = la première colonne peut être un en-tête ou faire partie de la grille : retirez les colonnes
    vides qui l’entourent
futoshiki-size = un Futoshiki a de 4 à 9 cases de large, mais celui-ci en a { $width }
out-of-line = le « { $symbol } » en position { $position } n’est pas aligné sur les cases qui l’entourent
stray-mark = le « { $symbol } » en position { $position } n’est ni une case ni un signe
lost-spaces = le Futoshiki semble avoir perdu les espaces en début de ligne, qui situent chaque signe : copiez-le de
    nouveau, ou saisissez-le

line-passed-over = La ligne { $line } du texte ne contient pas de grille et a été ignorée.
read-as-x = La grille a été lue comme un Sudoku X, d’après le texte qui l’accompagne.
lone-candidates = Dans une grille de candidats, un candidat seul dans sa case ressemble à un chiffre de départ. Chacun a
    été lu comme tel.
notes-left-out = Les notes ne forment pas neuf lignes de neuf, et ont été ignorées.
players-grid = La grille voisine a les mêmes chiffres et quelques autres, qui ont été lus comme les vôtres.
top-row-counts = Les chiffres de la première ligne sont dans l’ordre. Si c’est un en-tête, il manque une ligne à la
    grille.
blank-edge = Une ligne blanche au bord a été lue comme une ligne de cases vides.
flush-lines = Aucune ligne ne commence par une espace. Si ces espaces ont disparu à la copie, des signes ont glissé vers
    la gauche : vérifiez-les.
unseen-edges = Les cases vides sont ici des espaces, et les bords ne se voient pas. La grille a été lue en
    { $size }×{ $size }.
link-cut-short = Le lien était tronqué. Ses dernières cases ont été lues comme vides.
entries-unread = Les chiffres joués de ce lien sont illisibles : seule sa grille a été lue.

set-by = Auteur : { $author }
title-by = « { $title } », par { $author }
words-not-applied = Le texte de l’auteur n’est pas appliqué, et peut ajouter ou modifier une règle.
drawings-left-out = L’original a des dessins ou des couleurs, omis ici, qui peuvent porter une règle.
other-solution = La solution de l’auteur enfreint les règles telles qu’elles ont été lues : la grille en a donc
    d’autres.
may-be-unfinished = Les données de l’auteur ne sont pas en cause. La grille est peut-être inachevée, ou repose sur une
    règle qu’elle n’énonce pas.
rests-on-words = Les données de l’auteur ne sont pas en cause. La grille repose sans doute sur une règle qui n’est que
    dans son texte ou ses dessins.
