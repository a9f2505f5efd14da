at-least = au moins { $number }
at-most = au plus { $number }

pointing-nudge = Cherchez un chiffre limité, dans ce bloc, à une ligne ou une colonne.
claiming-nudge = Cherchez un chiffre limité, dans cette rangée, à un seul bloc.
diagonal-pointing-nudge = Cherchez un chiffre qui y a peu de places, toutes sur une diagonale.
diagonal-pointing-nudge-more = Quelles cases les voient toutes ?
chess-pointing-nudge = Cherchez un chiffre qui y a peu de places.
chess-pointing-nudge-more = Quelles cases les voient toutes, coups d’échecs compris ?
also-digit-of-house = Où qu’il aille, c’est aussi le { $digit } { FORM($house, "de") }.

naked-subset-nudge = Cherchez-y un groupe de cases qui n’a pas plus de chiffres possibles que de cases.
naked-subset = Dans { FORM($house, "le") }, les cases en { $places } ne peuvent valoir que { $digits }.
naked-subset-uses-up = { $count ->
    [2] Ces deux cases prennent ces deux chiffres, et en privent les autres.
    [3] Ces trois cases prennent ces trois chiffres, et en privent les autres.
   *[4] Ces quatre cases prennent ces quatre chiffres, et en privent les autres.
  }

hidden-subset-nudge = Cherchez-y un groupe de chiffres qui n’a pas plus de places que de chiffres.
hidden-subset = { FORM($house, "le") } doit avoir { $digits }, qui ne peuvent aller qu’en { $places }.
hidden-subset-fills = { $count ->
    [2] Ces deux chiffres occupent ces deux cases : aucun autre n’y entre.
    [3] Ces trois chiffres occupent ces trois cases : aucun autre n’y entre.
   *[4] Ces quatre chiffres occupent ces quatre cases : aucun autre n’y entre.
  }

fish-nudge = Cherchez un chiffre dont les places s’alignent d’une rangée à l’autre.
fish = { FORM($lines, "le") } ont chacune { $digit } à placer, forcément en { $crossing }.
fish-takes = Ensemble, elles prennent les { $digit } { FORM($crossing, "de") }.

finned-fish-nudge = Cherchez un chiffre dont les places s’y alignent, sauf quelques-unes dans un bloc.
finned-fish = { FORM($lines, "le") } ont chacune { $digit } en { $crossing }, ou sur une nageoire : { $fins }.
fin-or-fish = Soit une nageoire est le { $digit } { FORM($box, "de") }, soit ces rangées prennent les { $digit }
    { FORM($crossing, "de") }.
both-ways-cannot-be = Dans les deux cas, la case { $square } ne peut { COUNT($digits) ->
    [one] pas valoir
   *[other] valoir
  } { FORM($digits, "ni") }.
both-ways-rule-out = Dans les deux cas, on élimine { $candidates }.

turbot-fish-nudge = Cherchez un chiffre qui n’a que deux places dans chacune de ces unités.
turbot-fish-nudge-more = Deux de ces places s’excluent.
grouped-turbot-fish-nudge = Cherchez un chiffre dont les places forment deux groupes dans chacune de ces unités.
grouped-turbot-fish-nudge-more = Deux de ces groupes s’excluent.
empty-rectangle-nudge = Cherchez un chiffre à deux places dans la rangée, et limité à une croix dans le bloc.
places-on-two-lines = Dans { FORM($box, "le") }, { $digit } ne peut aller que sur { FORM($one, "le") } ou
    { FORM($other, "le") }.
not-both-in-house = { FORM($house, "le") } ne peut pas avoir deux { $digit } : il y en a donc au moins un en
    { $squares }.

wing-nudge = Essayez chaque chiffre de la case.
wing-nudge-more = Qu’impose-t-il aux cases à deux candidats ?
can-only-be = La case { $square } ne peut valoir que { $digits }.
pivot-forces-wing = Si cette première case vaut { $digit }, la case { $wing } vaut { $forced }, son seul autre chiffre.
one-of-wing-is = { $count ->
    [2] L’une de ces deux autres cases vaut donc { $digit }.
   *[3] L’une de ces trois cases vaut donc { $digit }.
  }

w-wing-nudge = Cherchez une autre case avec les deux mêmes chiffres.
w-wing-nudge-more = Peuvent-elles prendre le même ?
w-wing = Les ailes, en { $squares }, ne peuvent valoir que { $digits }.
places-stop-wings = Chacune de ces places empêche une aile de valoir { $digit }.
one-wing-cannot-be = Donc au moins une aile vaut { $digit }, et la case { $square } ne peut { COUNT($digits) ->
    [one] pas valoir
   *[other] valoir
  } { FORM($digits, "ni") }.
one-wing-rule-out = Donc au moins une aile vaut { $digit }, et on élimine { $candidates }.

remote-pair-nudge = De là, passez de case en case par celles qui ont les deux mêmes chiffres.
remote-pair-nudge-more = Ils doivent alterner.
remote-pair = Voici une suite de cases qui ne peuvent valoir que { $digits }, chacune différente de la suivante.
run-goes-through = Dans l’ordre : { $squares }.
ends-differ = Leur nombre est pair : les deux bouts diffèrent.

colouring-nudge = De là, coloriez un chiffre en alternant, partout où il n’a que deux places.
colouring = Chaque trait relie les deux seules places d’{ $digit } dans { FORM($houses, "un") }.
mark-by-turns = Allumez-en un sur deux, éteignez les autres : soit les allumés sont vrais et les éteints faux, soit
    l’inverse.
marked-on = Les { $digit } allumés sont en { $squares }.
marked-off = Les éteints sont en { $squares }.
off-meets-itself = { FORM($house, "le") } contient plusieurs éteints : tous les éteints sont faux.

rectangle-nudge = La solution est unique : ces quatre coins ne peuvent pas se limiter à deux chiffres.
has-one-solution = Cette grille a une seule solution.
corners-could-swap = Avec seulement { $digits } aux croisements { FORM($lines, "de") }, les échanger donnerait une
    seconde solution.
fourth-corner-differs = Trois coins ne peuvent valoir que { $digits } : le quatrième doit valoir autre chose.
corner-has-extra = Deux coins ne peuvent valoir que { $digits } : il faut donc un { $extra }, seul autre chiffre
    possible, en { $squares }.
corner-has-extras = Deux coins ne peuvent valoir que { $digits } : l’un des deux autres, en { $squares }, vaut donc
    { $extras }.
corner-uses-up = Ce coin et { FORM($squares, "le") } prennent { $digits } dans { FORM($house, "le") }.
corner-is-locked = Deux coins ne peuvent valoir que { $digits }, et le { $locked } { FORM($house, "de") } va dans l’un
    des deux autres.
would-complete-pattern = { $digit } dans le coin restant permettrait l’échange.
only-at-corners = Les { $digit } { FORM($lines, "de") } ne peuvent aller qu’aux coins.
would-be-the-pattern = Si la case { $square } valait { $digit }, les coins voisins vaudraient { $other } et le coin
    opposé { $digit } : c’est le motif interdit.
so-it-cannot-be = Cette case ne peut donc { COUNT($digits) ->
    [one] pas valoir
   *[other] valoir
  } { FORM($digits, "ni") }.

bug-nudge = La solution est unique, et toutes les autres cases vides n’ont que deux candidats.
bug = Sans le { $digit } en { $square }, chaque case vide aurait deux candidats, et chaque chiffre deux places partout
    où il manque.
two-solutions-or-none = Une telle grille a deux solutions ou aucune, or celle-ci en a une seule.
extra-is-true = Le { $digit } est donc juste, et la case { $square } ne peut { COUNT($digits) ->
    [one] pas valoir
   *[other] valoir
  } { FORM($digits, "ni") }.

grouped-chain-nudge = Supposez un chiffre absent. Groupez ses places d’un même bloc et d’une même rangée.
als-xz-nudge = Cet ensemble a un chiffre en trop.
als-xz-nudge-more = Cherchez un autre ensemble du même genre, qui lui dispute un chiffre.
als-xy-wing-nudge = Cet ensemble a un chiffre en trop.
als-xy-wing-nudge-more = Ôtez-lui un chiffre, et suivez l’effet sur deux autres ensembles du même genre.
als-chain-nudge = Supposez qu’un chiffre n’y soit pas.
als-chain-nudge-more = Poursuivez par des ensembles qui ont un chiffre en trop.

leftovers-nudge = Comparez ces rangées aux régions qui les remplissent presque.
leftovers-nudge-more = Que reste-t-il ?
lines-match-regions = { $count ->
    [one] { FORM($lines, "le") } a les mêmes chiffres que la région qui s’y trouve pour l’essentiel.
   *[other] { FORM($lines, "le") } ont les mêmes chiffres que les régions qui s’y trouvent pour l’essentiel.
  }
left-over-inside = Ce qui reste dedans : { $squares }.
sticking-out = Ce qui dépasse : { $squares }.
groups-match = Ces deux groupes ont donc les mêmes chiffres.
none-left-over-cannot-be = Aucune case restée dedans ne peut valoir { $digits }, donc la case { $square } non plus.
none-left-over-rule-out = Aucune case restée dedans ne peut valoir { $digits } : on élimine { $candidates }.
none-sticking-out-cannot-be = Aucune des cases qui dépassent ne peut valoir { $digits }, donc la case { $square } non plus.
none-sticking-out-rule-out = Aucune des cases qui dépassent ne peut valoir { $digits } : on élimine { $candidates }.

sign-nudge = Passez de l’autre côté du signe.
sign-nudge-more = Que vaut l’autre case, au minimum ou au maximum ?
sign-run-nudge = Suivez les signes qui s’enchaînent.
sign-run-nudge-more = Chaque case doit laisser de la marge à la suivante.
greater-by-one-sign = La case { $square } est supérieure à la case { $end }, qui vaut { $value }.
less-by-one-sign = La case { $square } est inférieure à la case { $end }, qui vaut { $value }.
greater-by-two-signs = La case { $square } est supérieure à la case { $middle }, elle-même supérieure à la case
    { $end }, qui vaut { $value }.
less-by-two-signs = La case { $square } est inférieure à la case { $middle }, elle-même inférieure à la case { $end },
    qui vaut { $value }.
greater-by-run = Une suite de { $count } signes rend la case { $square } supérieure à la case { $end }, qui vaut
    { $value }.
less-by-run = Une suite de { $count } signes rend la case { $square } inférieure à la case { $end }, qui vaut
    { $value }.
counting-up = On monte à chaque signe : la case { $square } vaut au moins { $limit }, donc { COUNT($digits) ->
    [one] pas { $digits }.
   *[other] { FORM($digits, "ni") }.
  }
counting-down = On descend à chaque signe : la case { $square } vaut au plus { $limit }, donc { COUNT($digits) ->
    [one] pas { $digits }.
   *[other] { FORM($digits, "ni") }.
  }

several-signs-nudge = Cherchez-y une case supérieure, ou inférieure, à ses deux voisines.
its-row = sa ligne
its-column = sa colonne
greater-than-several = Les signes rendent la case { $square } supérieure aux cases de { $line } en { $places }.
less-than-several = Les signes rendent la case { $square } inférieure aux cases de { $line } en { $places }.
smallest-that-differ = Celles-ci doivent différer : elles valent au minimum { $digits }.
largest-that-differ = Celles-ci doivent différer : elles valent au maximum { $digits }.

sign-pointing-nudge = Cherchez un chiffre dont les seules places y touchent les mêmes signes.
is-it-or-greater = La case { $square } contient ce { $digit } ou, vu le signe, un chiffre plus grand.
is-it-or-less = La case { $square } contient ce { $digit } ou, vu le signe, un chiffre plus petit.
greater-than-both = Vu ses signes, la case { $square } est supérieure à ces deux cases.
less-than-both = Vu ses signes, la case { $square } est inférieure à ces deux cases.

cage-last-square-nudge = Une seule case de cette cage est vide.
cage-last-square-nudge-more = Calculez ce qui manque à la somme.
one-combination-nudge = Une seule combinaison de chiffres différents complète cette cage.
cage-combinations-nudge = Listez les combinaisons qui font la somme de la cage.
cage-combinations-nudge-more = Lesquelles vont encore dans ses cases ?
cage-pointing-nudge = Cherchez un chiffre indispensable à la cage.
cage-pointing-nudge-more = Quelles cases voient toutes ses places ?
cage-bounds-nudge = Que totalisent les autres cases de cette cage, au minimum ou au maximum ?
cage-has = { $count ->
    [one] { $cage } a une seule case.
   *[other] { $cage } compte { $count } cases.
  }
cage-has-left = { $count ->
    [one] { $cage } totalise déjà { $placed } : il reste { $rest } pour une case.
   *[other] { $cage } totalise déjà { $placed } : il reste { $rest } pour { $count } cases.
  }
one-combination = Sans répéter de chiffre dans la cage, seul { $set } fait { $sum }.
only-sets-fit = Avec les candidats restants, { $sum } ne s’obtient que par { $sets }.
many-sets-fit = Avec les candidats restants, { $count } combinaisons font { $sum }.
however-arranged-cannot-be = Aucun placement possible ne permet à la case { $square } de valoir { $digits }.
however-arranged-rule-out = On élimine ce qu’aucun placement ne permet : { $candidates }.
cage-must-have = La cage contient donc { $digit }, en { $squares }.
cage-others-make = { $count ->
    [one] La case { $squares } vaut { $amount }.
   *[other] Les cases { $squares } totalisent { $amount }.
  }
so-square-is-bounded = La case { $square } vaut donc { $value }, et ne peut { COUNT($digits) ->
    [one] pas valoir
   *[other] valoir
  } { FORM($digits, "ni") }.

rule-of-45-nudge = Additionnez-y les cages, et comparez au total de tous les chiffres.
innies-and-outies-nudge = Additionnez-y les cages.
innies-and-outies-nudge-more = Que totalisent les cases restées dedans, ou celles qui dépassent ?
split-cage-nudge = Une cage en franchit le bord.
split-cage-nudge-more = Calculez la somme de chacune de ses parties.
difference-nudge = Additionnez-y les cages.
difference-nudge-more = Quel est l’écart entre les cases restées dedans et celles qui dépassent ?
houses-add-up = Les chiffres { FORM($houses, "de") } totalisent { $total }.
cages-leave = Les cages et chiffres placés y font { $known } : il reste { $rest } en { $squares }.
cages-cover = Les cages et chiffres placés qui les couvrent font { $known }.
extra-sticks-out = L’excédent, { $extra }, est dans ce qui dépasse : { $squares }.
cages-stick-out = Les cages et chiffres placés font { $known }, mais dépassent en { $squares }.
cages-miss = Ils laissent aussi un trou en { $squares }.
missed-equals = Le trou vaut donc autant que ce qui dépasse.
missed-is-more = Le trou vaut donc { $difference } de plus que ce qui dépasse.
missed-is-less = Le trou vaut donc { $difference } de moins que ce qui dépasse.
whichever-numbers-cannot-be = Pour que le compte y soit, la case { $square } ne peut { COUNT($digits) ->
    [one] pas valoir
   *[other] valoir
  } { FORM($digits, "ni") }.
whichever-numbers-rule-out = Pour que le compte y soit, il faut éliminer { $candidates }.
other-part-makes = Les autres cases vides de { $cage } font donc { $sum }.
parts-share-nothing = Sans chiffre commun aux deux parties, il reste { $inside } dedans, et { $outside } dehors.

thermometer-nudge = Comptez le long du thermomètre.
thermometer-nudge-more = Chaque case doit laisser de la marge à celles d’avant et d’après.
thermometer-place = { $place ->
    [1] son réservoir
    [2] sa deuxième case
    [3] sa troisième case
    [4] sa quatrième case
    [5] sa cinquième case
    [6] sa sixième case
    [7] sa septième case
    [8] sa huitième case
    [9] sa neuvième case
   *[other] sa { $place }e case
  }
thermometer-square-is = { $place }, en { $square }, vaut { $value }.
so-thermometer-square-is = Donc { $place }, en { $square }, vaut { $value }, et ne peut { COUNT($digits) ->
    [one] pas valoir
   *[other] valoir
  } { FORM($digits, "ni") }.

partners-nudge = Passez en revue les chiffres d’une case.
partners-nudge-more = Chacun a-t-il un partenaire dans l’autre ?
pair-never-holds = Une telle paire ne contient jamais { FORM($digits, "ni") }, donc la case { $square } non plus.
other-square-is = La case { $square } vaut { $digit }.
is-no-partner = { COUNT($digits) ->
    [one] Le { $digits } n’y trouve pas de partenaire : il est donc exclu en { $square }.
   *[other] { FORM($digits, "ni") } n’y trouvent de partenaire : ils sont donc exclus en { $square }.
  }

least-and-most-nudge = Que totalisent les cases qu’elle traverse, au minimum ou au maximum ?
shaft-makes = Les cases de la flèche totalisent { $amount }.
circle-is = Le cercle vaut { $value }.
circle-and-others = Le cercle vaut { $value }, et les autres cases de la flèche totalisent { $amount }.
other-squares-make = Ses autres cases totalisent { $amount }.

what-fits-nudge = Il n’y reste qu’une ou deux cases vides.
what-fits-nudge-more = Lesquels de leurs chiffres conviennent encore ?
ways-nudge = Listez les façons de remplir ces cases.
ways-nudge-more = Quels chiffres ne servent dans aucune ?
clue-pointing-nudge = Cherchez un chiffre indispensable à ces cases.
clue-pointing-nudge-more = Quelles cases voient toutes ses places ?
only-ways = Avec les candidats restants, ce ne peut être que { $ways }.
try-every-way = Essayez toutes les façons d’y arriver avec les candidats restants.
no-way-has = Aucune ne met { $candidates }.
every-way-has = Dans tous les cas, il y a { $digit } en { $squares }.

crowding-nudge = Cherchez un chiffre qui y a peu de places.
crowding-nudge-more = Quel chiffre, dans une case liée à elles, les lui ôterait toutes ?
rules-between-squares = ce qui lie ces cases
would-leave-none = Vu { $rule }, un { $tried } en { $square } ôterait toutes ces places au { $digit }.
