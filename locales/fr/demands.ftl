knight-name = un saut de cavalier
knight-demand = Les cases { $squares } sont à un saut de cavalier : elles doivent différer.
king-name = un pas de roi
king-demand = Les cases { $squares } sont à un pas de roi : elles doivent différer.

shared-knight = { $form ->
    [un] un saut de cavalier
    [son] ses sauts de cavalier
   *[plain] saut de cavalier
  }
shared-king = { $form ->
    [un] un pas de roi
    [son] ses pas de roi
   *[plain] pas de roi
  }
shared-cage = { $form ->
    [un] une cage
    [son] sa cage
   *[plain] cage
  }
shared-renban = { $form ->
    [un] un trait violet
    [son] son trait violet
   *[plain] trait violet
  }

sign-name = le signe entre les cases { $squares }
sign-demand = Le signe entre les cases { $squares } pointe vers le plus petit chiffre.

cage-name = la cage de { $sum } en { $at }
cage-demand = Les chiffres de la cage en { $at } sont tous différents et totalisent { $sum }.
cage-without-sum-name = la cage en { $at }
cage-without-sum-demand = Aucun chiffre ne se répète dans la cage en { $at }.

calculation-name = la cage { $target }{ $operator } en { $at }
single-cage-demand = La cage en { $at } n’a qu’une case, et son résultat est { $target }.
adding-cage-demand = Les chiffres de la cage en { $at } ont pour somme { $target }.
multiplying-cage-demand = Les chiffres de la cage en { $at } ont pour produit { $target }.
subtracting-cage-demand = Les deux chiffres de la cage en { $at } diffèrent de { $target }.
dividing-cage-demand = Dans la cage en { $at }, un chiffre vaut { $target } fois l’autre.

thermometer-name = le thermomètre en { $at }
thermometer-demand = Les chiffres croissent le long du thermomètre depuis la case { $at }.
arrow-name = la flèche en { $at }
arrow-demand = La flèche qui part de la case { $at } a pour somme le chiffre de son cercle.
arrow-with-pill-demand = La flèche qui part de la case { $at } a pour somme le nombre de sa capsule.
little-killer-name = la diagonale de { $sum } en { $at }
little-killer-demand = La diagonale qui part de la case { $at } totalise { $sum }.
whisper-name = le trait vert en { $squares }
whisper-demand = Sur le trait vert, les cases { $squares } diffèrent d’au moins { $least }.
renban-name = le trait violet en { $at }
renban-demand = Le trait violet en { $at } porte des chiffres consécutifs.

white-dot-name = le point blanc entre les cases { $squares }
white-dot-demand = Le point blanc entre les cases { $squares } relie des chiffres consécutifs.
numbered-white-dot-demand = Le point blanc entre les cases { $squares } impose un écart de { $difference }.
black-dot-name = le point noir entre les cases { $squares }
black-dot-demand = Le point noir entre les cases { $squares } relie un chiffre et son double.
numbered-black-dot-demand = Avec le point noir entre les cases { $squares }, l’une vaut { $ratio } fois l’autre.
no-dot-name = l’absence de point entre les cases { $squares }
non-consecutive-demand = Pas de point entre les cases { $squares } : leurs chiffres ne se suivent pas.
all-black-dots-demand = Pas de point entre les cases { $squares } : elles n’ont aucune paire qu’un point noir relierait.
xv-name = le { $letter } entre les cases { $squares }
xv-demand = Le { $letter } entre les cases { $squares } relie des chiffres dont la somme est { $sum }.
no-xv-name = l’absence de X et de V entre les cases { $squares }
all-xv-demand = Ni X ni V entre les cases { $squares } : leur somme n’est ni 10 ni 5.

even-name = le carré gris en { $at }
even-demand = Le carré gris en { $at } contient un chiffre pair.
odd-name = le rond gris en { $at }
odd-demand = Le rond gris en { $at } contient un chiffre impair.
