look-at = Regardez { FORM($place, "le") }.
easier-first = Il y a d’abord plus simple.
not-asked-for = Ce n’est pas ce que demande cet exercice.

find-last-square = Trouvez { FORM($houses, "un") } qui n’a qu’une case vide.
find-cage-last-square = Trouvez une cage qui n’a qu’une case vide.
find-rule-of-45 = Trouvez une ligne, une colonne ou un bloc dont les cages laissent une case dedans, ou dépassent d’une
    case.
find-scanning = Trouvez un chiffre qui n’a plus qu’une place dans un bloc.
find-hidden-single = Trouvez un chiffre qui n’a plus qu’une place dans une ligne ou une colonne.
find-naked-single = Trouvez une case où un seul chiffre peut aller.
select-and-enter = Sélectionnez la case et entrez son chiffre.

choose-empty-square = Choisissez une case vide.
signs-leave-no-room = Les signes n’y permettent pas de { $digit }.
right-but-not-shown = Ce chiffre est juste, mais cette technique ne le prouve pas : { $doubt }.

doubt-not-last-square = ce n’est pas la dernière case vide dans { FORM($houses, "son") }
doubt-other-digits = cette case pourrait aussi valoir { $digits }
doubt-other-places = le { $digit } { FORM($house, "de") } pourrait aussi aller en { $places }
doubt-other-places-in-lines = le { $digit } { FORM($row, "de") } pourrait aussi aller en { $columns }, et celui
    { FORM($column, "de") } en { $rows }
doubt-cage-has-gaps = { $cage } a plusieurs cases vides
doubt-wrong-sum = avec un { $digit } ici, { $cage } totaliserait { $total }
doubt-wrong-leftover = c’est la bonne case, mais pas le bon chiffre. Refaites la somme des cages { FORM($house, "de") },
    et comparez-la à 45
doubt-not-left-over = il n’y a ni ligne, ni colonne ni bloc dont les cages isolent cette seule case

write-notes = Notez dans la case { $square } tous les chiffres qui ne sont pas déjà dans { FORM($houses, "son") }. Puis
    vérifiez.
what-could-it-be = Que pourrait valoir la case { $square } ? Seules les cases teintées comptent.
house-rules-out = { FORM($house, "le") } exclut { $digits }.
notes-left = Il ne reste que { $digits } : ce sont ses notes. L’une d’elles est la réponse.
note-missing = Il manque quelque chose. Y a-t-il un { $digit } dans { FORM($houses, "son") } ?

mark-rectangle = Marquez les quatre coins : deux lignes, deux colonnes et deux blocs, avec les deux mêmes notes dans
    chacun.
mark-sign-bound = Marquez les deux cases d’un signe qui élimine une note.
mark-sign-run = Marquez une suite d’au moins trois cases dont les signes vont tous dans le même sens.
mark-several-signs = Marquez une case et, de part et d’autre dans sa rangée, les cases toutes inférieures ou toutes
    supérieures.
mark-sign-pointing = Marquez les seules places d’un chiffre dans une rangée : toutes sont dans une même case ou
    reliées à elle par un signe.
mark-pointing = Marquez les seules places d’un chiffre dans un bloc, toutes sur une même ligne ou colonne.
mark-claiming = Marquez les seules places d’un chiffre dans une ligne ou une colonne, toutes dans un même bloc.
mark-naked-pair = Marquez deux cases qui se voient et n’ont que les deux mêmes notes.
mark-naked-triple = Marquez trois cases qui se voient et n’ont que trois chiffres à elles trois.
mark-naked-quad = Marquez quatre cases qui se voient et n’ont que quatre chiffres à elles quatre.
mark-hidden-pair = Marquez deux cases qui se voient et sont, à cet endroit, les seules places de deux chiffres.
mark-hidden-triple = Marquez trois cases qui se voient et sont, à cet endroit, les seules places de trois chiffres.
mark-hidden-quad = Marquez quatre cases qui se voient et sont, à cet endroit, les seules places de quatre chiffres.
mark-x-wing = Marquez les quatre coins : les seules places d’un chiffre dans deux lignes, ou deux colonnes, alignées
    entre elles.
mark-swordfish = Marquez toutes les places d’un chiffre dans trois lignes, limitées à trois colonnes, ou l’inverse.
mark-jellyfish = Marquez toutes les places d’un chiffre dans quatre lignes, limitées à quatre colonnes, ou l’inverse.
mark-finned-x-wing = Marquez toutes les places d’un chiffre dans les deux rangées, nageoires comprises.
mark-finned-swordfish = Marquez toutes les places d’un chiffre dans les trois rangées, nageoires comprises.
mark-finned-jellyfish = Marquez toutes les places d’un chiffre dans les quatre rangées, nageoires comprises.
mark-skyscraper = Marquez quatre cases : les deux seules places d’un chiffre dans chacune de deux rangées parallèles,
    alignées à un bout.
mark-two-string-kite = Marquez quatre cases : les deux seules places d’un chiffre dans une ligne et dans une colonne qui
    se rejoignent dans un bloc.
mark-turbot-fish = Marquez quatre cases : les deux seules places d’un chiffre dans deux unités. Un bout d’une paire voit
    un bout de l’autre.
mark-empty-rectangle = Marquez toutes les places d’un chiffre dans le bloc, et ses deux seules places dans la rangée
    extérieure.
mark-grouped-turbot-fish = Marquez toutes les places d’un chiffre dans les deux lignes, colonnes ou blocs qui forment le
    motif.
mark-xy-wing = Marquez le pivot et ses deux ailes : trois cases à deux notes.
mark-xyz-wing = Marquez le pivot, qui a trois notes, et ses deux ailes, qui en ont deux.
mark-w-wing = Marquez les deux ailes, qui ont les deux mêmes notes, et les deux cases qui les relient.
mark-remote-pair = Marquez une suite de quatre ou six cases aux deux mêmes notes, dont chacune voit la suivante.
mark-unique-rectangle-3 = Marquez les quatre coins, et les cases qui forment un ensemble nu avec leurs notes en plus.
mark-bug-plus-one = Marquez la seule case qui a trois notes.
mark-simple-colouring = Marquez les cases à colorier : les places d’un chiffre, reliées partout où il n’en a que deux.
mark-x-chain = Marquez toutes les cases d’une chaîne sur un seul chiffre, d’un bout à l’autre.
mark-xy-chain = Marquez toutes les cases d’une chaîne de cases à deux notes.
mark-als-xz = Marquez les cases des deux ensembles. Chacun a un chiffre de plus qu’il n’a de cases.
mark-als-xy-wing = Marquez les cases des trois ensembles. Chacun a un chiffre de plus qu’il n’a de cases.
mark-forcing-chain = Essayez mentalement une note. Si elle mène à une impasse, marquez sa case et celles qu’elle remplit
    en chemin.
mark-diagonal-pointing = Marquez les seules places d’un chiffre sur une diagonale, ou dans un bloc si elles sont toutes
    sur une diagonale.
mark-law-of-leftovers = Trouvez des lignes ou des colonnes presque remplies par des régions entières. Marquez les cases
    restées dedans et celles qui dépassent.
mark-one-combination = Marquez une cage dont la somme n’a qu’une combinaison, mais qui a des notes en trop.
mark-cage-bounds = Marquez une cage où une note est trop grande, ou trop petite, pour que les autres cases complètent la
    somme.
mark-cage-combinations = Marquez une cage dont une note n’entre dans aucune façon de faire sa somme.
mark-cage-pointing = Trouvez un chiffre présent dans toutes les combinaisons d’une cage, et marquez-y ses places.
mark-split-cage = Marquez une cage que la règle des 45 scinde en deux parties de sommes connues, d’au moins deux cases
    chacune.
mark-innies-and-outies = Choisissez des lignes, des colonnes ou des blocs. Marquez les cases vides que leurs cages
    laissent dedans, ou celles qui dépassent.
mark-sum-difference = Choisissez des lignes, des colonnes ou des blocs. Marquez un côté de chaque cage qui en franchit
    le bord : des cases internes et des externes, quatre au plus.
mark-thermometer-bounds = Marquez deux cases d’un thermomètre, dont l’une rend impossible une note de l’autre.
mark-partners = Marquez deux voisines, avec ou sans point entre elles, où une note de l’une n’a pas de partenaire dans
    l’autre.
mark-least-and-most = Marquez une flèche, avec son cercle, où une note est trop grande ou trop petite pour les autres
    cases.
mark-what-fits = Marquez une cage ou une flèche qui a une ou deux cases vides, et dont une note ne peut pas convenir.
mark-every-way = Marquez une cage ou une flèche qui a au moins trois cases vides, et dont une note n’entre dans aucune
    façon de les remplir.
mark-clue-pointing = Trouvez un chiffre indispensable à une cage, une flèche ou un point, et marquez-y ses places.
mark-chess-pointing = Marquez les seules places d’un chiffre dans une ligne, une colonne ou un bloc, qu’une même case
    voit toutes grâce à un saut de cavalier.
mark-crowding-out = Marquez les seules places d’un chiffre dans une ligne, une colonne ou un bloc, qu’une note proche
    lui ôterait toutes.
mark-chain = Marquez toutes les cases de la chaîne, d’un bout à l’autre, avec chaque groupe ou ensemble en entier.

reach-far-ends = L’un des deux bouts libres est vrai : toute case qui voit les deux perd ce chiffre.
reach-chain-ends = Un bout de la chaîne est vrai : toute note incompatible avec les deux bouts s’élimine.
reach-naked-set = Ces cases prennent leurs chiffres : les autres cases qui les voient toutes perdent ces notes.
reach-hidden-set = Ces chiffres occupent ces cases : toute autre note s’y élimine.
reach-fish = Le chiffre s’élimine du reste des rangées qui croisent le motif.
reach-finned-fish = Le chiffre s’élimine du reste d’une rangée qui croise le motif, mais seulement dans le bloc de la
    nageoire.
reach-sign-bound = La plus grande case doit dépasser le minimum de l’autre, et la plus petite rester sous le maximum de
    l’autre.
reach-sign-run = Chaque bout de la suite doit laisser de la marge à ses autres cases.
reach-several-signs = Ces cases sont toutes différentes : celle du milieu doit laisser de la marge à chacune.
reach-sign-pointing = Où qu’il aille, le chiffre borne la case où ces signes se rejoignent.
reach-pointing = Le chiffre s’élimine du reste de cette rangée, hors du bloc.
reach-claiming = Le chiffre s’élimine du reste de ce bloc.
reach-xy-wing = Une aile contient leur chiffre commun : toute case qui voit les deux le perd.
reach-xyz-wing = L’une des trois contient leur chiffre commun : toute case qui les voit toutes le perd.
reach-w-wing = Une aile vaut le chiffre qui ne les relie pas : ce qu’il exclut depuis chacune des deux s’élimine.
reach-remote-pair = Les bouts prennent un chiffre chacun : toute case qui voit les deux bouts perd les deux chiffres.
reach-unique-rectangle-1 = Le coin qui a d’autres notes doit prendre l’une d’elles : il perd la paire.
reach-unique-rectangle-2 = L’un de deux coins contient le chiffre en plus : toute case qui voit les deux le perd.
reach-unique-rectangle-4 = Un chiffre de la paire doit aller dans l’un des deux coins qui ont des notes en plus : ils
    perdent l’autre.
reach-hidden-rectangle = Dans la ligne et la colonne d’un coin, un chiffre de la paire n’est qu’aux coins. Ce coin perd
    l’autre.
reach-unique-rectangle-3 = Cet ensemble prend ses chiffres : les autres cases qui le voient en entier les perdent.
reach-bug-plus-one = Cette case vaut le chiffre noté trois fois dans sa ligne : ses autres notes s’éliminent.
reach-simple-colouring = Une couleur qui se voit elle-même est fausse, tout comme une note qui voit les deux couleurs.
reach-als-xz = L’un des ensembles contient leur autre chiffre commun : toute case qui le voit dans les deux le perd.
reach-als-xy-wing = L’un des ensembles extrêmes contient leur chiffre commun : toute case qui le voit dans les deux le
    perd.
reach-forcing-chain = Une note dont l’essai mène à une impasse est fausse.
reach-diagonal-pointing = Le chiffre est dans l’une de ces cases : toute case qui les voit toutes le perd.
reach-law-of-leftovers = Les deux côtés ont les mêmes chiffres : une note s’élimine si aucune case de l’autre côté ne
    peut la prendre.
reach-one-combination = La cage contient exactement cette combinaison : toute autre note s’y élimine.
reach-cage-bounds = Une note s’élimine si ce qu’elle laisse aux autres cases est trop petit, ou trop grand, pour elles.
reach-cage-combinations = Une note s’élimine si les notes des autres cases ne peuvent pas compléter la somme.
reach-cage-pointing = Le chiffre est dans cette cage : toute case extérieure qui y voit toutes ses places le perd.
reach-split-cage = Chaque partie fait sa somme, sans chiffre commun. Une note qui n’entre dans aucun couple de
    combinaisons s’élimine.
reach-innies-and-outies = La règle des 45 donne leur somme : une note qui ne permet pas de l’obtenir s’élimine.
reach-sum-difference = La règle des 45 donne les internes moins les externes : une note qui ne permet pas cet écart
    s’élimine.
reach-thermometer-bounds = Les chiffres croissent d’au moins un par case : une note s’élimine si elle laisse trop peu de
    marge entre les deux.
reach-partners = Une note s’élimine si aucun candidat de l’autre case n’est permis à côté d’elle.
reach-least-and-most = Une note s’élimine si ce qu’elle exige des autres cases est trop petit, ou trop grand, pour
    elles.
reach-what-fits = Une note s’élimine si aucun chiffre de l’autre case vide ne satisfait la contrainte avec elle.
reach-every-way = Une note s’élimine si les notes des autres cases ne peuvent pas satisfaire la contrainte avec elle.
reach-clue-pointing = Le chiffre est dans l’une de ces cases : toute case extérieure qui les voit toutes le perd.
reach-chess-pointing = Le chiffre est dans l’une de ces cases : toute case qui les voit toutes le perd.
reach-crowding-out = Le chiffre va dans l’une de ces cases : une note s’élimine si ses traits ou ses points
    l’interdisent dans chacune.

strike-one-out = Barrez une de ces notes : sélectionnez sa case, puis son chiffre.
no-such-note = La case { $square } n’a pas de note { $digit }.
rules-out-other-digits = Ce motif n’élimine aucun { $digit }. Cherchez { $digits }.
out-of-reach = Le { $digit } en { $square } est hors de sa portée.

nothing-marked = Rien n’est encore marqué.
too-many-marked = C’est trop de cases : il en faut ici { $most } au plus.
part-of-pattern = { $lacking ->
    [one] Ces cases font partie du motif, mais il en manque une.
   *[other] Ces cases font partie du motif, mais il en manque { $lacking }.
  }
another-pattern = Cela fonctionne, mais c’est un autre motif : { $technique }.
wrong-count = Il faut { $wanted ->
    [2] deux
    [3] trois
   *[other] quatre
  } cases, et vous en avez marqué { $marked }.
chain-does-nothing = Suivies de bout en bout, ces cases n’éliminent aucune note, ou certaines ne servent pas.
pattern-is-spent = Le motif est bien là, mais il n’a plus de note à éliminer. Trouvez-en un autre.
signs-do-nothing = Ces cases n’éliminent aucune note de cette façon. Vérifiez le sens de chaque signe.
close-to-shape = Ces cases sont proches de la forme voulue, mais n’éliminent aucune note de cette façon.
count-the-notes = Comptez les notes : une seule case en a trois, et c’est la seule à marquer.
not-in-one-house = Ces cases ne tiennent pas toutes dans { FORM($houses, "un") }.
no-shared-note = Le motif porte sur un seul chiffre, mais aucune note n’est commune à toutes ces cases.
has-other-places = Le { $digit } { FORM($house, "de") } pourrait aussi aller en { $places }.
not-in-box-and-line = Les cases doivent être dans un même bloc, et aussi sur une même ligne ou colonne.
not-on-diagonal = Les cases doivent toutes être sur une même diagonale.
not-in-line-or-box = Ces cases ne tiennent pas toutes dans une ligne, une colonne ou un bloc.
places-do-nothing = Ce sont bien les seules places d’un chiffre, mais elles n’éliminent aucune note de cette façon.
    Trouvez-en d’autres.
not-only-places = Aucun chiffre n’a exactement ces cases pour places dans leur ligne, leur colonne ou leur bloc.

square-is-filled = La case { $square } est déjà remplie. Le motif est dans les notes.
square-is-apart = La case { $square } ne partage { FORM($houses, "ni") } avec une autre case marquée.
square-has-no-sign = La case { $square } n’a pas de signe.
square-has-more-notes = La case { $square } a plus de deux notes.
square-has-no-link = La case { $square } n’a pas de lien fort : il n’y a { FORM($houses, "ni") } où elle et une autre
    case marquée soient les seules places du { $digit }.

too-many-digits = Ensemble, elles peuvent valoir { $digits }. Cela fait plus de { $size ->
    [2] deux
    [3] trois
   *[other] quatre
  } chiffres : aucun ne leur est donc réservé.
none-hidden = Chacun de leurs chiffres a une autre place dans { FORM($house, "le") }. Il en faut { $size ->
    [2] deux
    [3] trois
   *[other] quatre
  } qui n’en aient pas.
too-few-hidden = Sauf { $digits }, chacun de leurs chiffres a une autre place dans { FORM($house, "le") }. Il en faut
    { $size ->
    [2] deux
    [3] trois
   *[other] quatre
  } qui n’en aient pas.
not-fish-lines = { $size ->
    [2] Les cases doivent occuper exactement deux lignes et deux colonnes.
    [3] Les cases doivent occuper exactement trois lignes et trois colonnes.
   *[other] Les cases doivent occuper exactement quatre lignes et quatre colonnes.
  }
not-finned-fish-lines = { $size ->
    [2] Les cases doivent occuper exactement deux lignes ou deux colonnes.
    [3] Les cases doivent occuper exactement trois lignes ou trois colonnes.
   *[other] Les cases doivent occuper exactement quatre lignes ou quatre colonnes.
  }
no-pivot = Aucune de ces cases ne voit les deux autres, comme doit le faire un pivot.
pivot-notes = { $count ->
    [2] Le pivot doit avoir exactement deux notes.
   *[other] Le pivot doit avoir exactement trois notes.
  }
wing-digits = Ce motif a trois chiffres en tout, or ces cases ont { $digits }.
wings-not-twins = Les ailes doivent n’avoir que les deux mêmes notes, et ne pas se voir.
wings-not-linked = Le lien doit réunir les deux seules places d’un chiffre des ailes dans { FORM($houses, "un") }.
not-rectangle = Les coins doivent occuper exactement deux lignes, deux colonnes et deux blocs.
corners-lack-pair = Les quatre coins n’ont pas tous les deux mêmes chiffres parmi leurs notes.

leftovers-in-one-region = Ces cases sont toutes dans une même région. Ce qui reste dedans et ce qui dépasse sont dans
    des régions différentes.
not-leftovers = Ce ne sont les restes d’aucune rangée, ou ils n’éliminent aucune note. Suivez un trait de la grille d’un
    bord à l’autre, et marquez la plus petite partie de chaque région qu’il coupe.

not-in-one-cage = Ces cases ne sont pas toutes dans une même cage.
cage-is-full = { $cage } est déjà pleine.
cage-has-several-ways = { $cage } a plusieurs combinaisons, comme { $one } et { $other }.
cage-has-no-spare-note = { $cage } n’a qu’une combinaison, mais aucune autre note à perdre.
cage-is-within-bounds = { $cage } n’a aucune note trop grande ou trop petite pour sa somme.
cage-uses-every-note = Dans { $cage }, chaque note sert dans une combinaison.
cage-is-not-split = La règle des 45 ne scinde pas { $cage } en deux parties qui éliminent une note.
not-left-over = Il n’y a ni lignes, ni colonnes ni blocs qui isolent ces seules cases. Choisissez-en, et marquez un côté
    de chaque cage qui en franchit le bord.
left-over-on-one-side = Ce sont bien les restes { FORM($houses, "de") }, mais tous du même côté. Il faut des cases
    internes et des externes.
left-over-on-both-sides = Ce sont bien les restes { FORM($houses, "de") }, mais les uns dedans, les autres dehors.
    Marquez soit les cases internes, soit les externes.
too-many-left-over = Ce sont bien les restes { FORM($houses, "de") }, mais ils sont trop nombreux pour tout essayer.
left-over-in-vain = Ce sont bien les restes { FORM($houses, "de") }, mais leur somme n’élimine aucune de leurs notes.
    Trouvez-en d’autres.

not-on-one-thermometer = Ne marquez que deux cases, sur un même thermomètre.
not-neighbours = Ne marquez que deux cases, qui ont un côté commun.
not-in-one-clue = Ces cases n’appartiennent pas toutes à une même cage, une même flèche ou un même point.
second-square-needed = Marquez une seconde case, qui limite celle-ci ou que celle-ci limite.
room-for-all-notes = Ces deux cases se laissent assez de marge pour toutes leurs notes.
clue-is-full = { $clue } ne concerne ici aucune case vide.
all-have-partners = Chaque note a un partenaire que permet { $clue }.
clue-is-within-bounds = { $clue } n’a aucune note trop grande ou trop petite.
clue-has-many-gaps = { $clue } a plus de deux cases vides.
clue-has-few-gaps = { $clue } a moins de trois cases vides.
clue-uses-every-note = Pour { $clue }, chaque note sert dans au moins un cas.
clue-does-not-point = { $clue } n’impose à ces seules cases aucun chiffre qui élimine une note ailleurs.
