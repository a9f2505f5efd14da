rows-and-columns = Chaque ligne et chaque colonne contient une fois les chiffres de 1 à { $size }.
boxes = Chaque bloc contient une fois chaque chiffre.
regions = Chaque région délimitée contient une fois chaque chiffre.
diagonals = Une diagonale marquée contient une fois chaque chiffre.
anti-knight = Deux cases à un saut de cavalier l’une de l’autre ne peuvent pas avoir le même chiffre.
anti-king = Deux cases qui se touchent, même par un coin, ne peuvent pas avoir le même chiffre.
sign = Un signe pointe vers le plus petit chiffre.
cage = Les chiffres d’une cage sont tous différents, et font la somme inscrite dans son coin.
cage-without-sum = Aucun chiffre ne se répète dans une cage en pointillé.
calculation = Les chiffres d’une cage donnent son résultat par son opération. Pour − et ÷, partez du plus grand. Un
    chiffre peut se répéter dans une cage, mais pas dans une ligne ni une colonne.
thermometer = Les chiffres croissent le long d’un thermomètre, depuis son réservoir rond.
arrow = Les chiffres d’une flèche ont pour somme le chiffre de son cercle.
arrow-with-pill = Les chiffres d’une flèche ont pour somme sa capsule, lue comme un seul nombre.
little-killer = Un nombre hors de la grille est la somme de la diagonale qu’il indique. Les chiffres peuvent s’y
    répéter, si aucune autre règle ne l’interdit.
white-dot = Un point blanc relie des chiffres consécutifs.
numbered-white-dot = Un nombre près d’un point blanc est la différence des chiffres qu’il relie.
black-dot = Un point noir relie un chiffre et son double.
numbered-black-dot = Un nombre près d’un point noir est le rapport des chiffres qu’il relie.
non-consecutive = Deux voisins sans point entre eux ne sont pas consécutifs.
all-black-dots = Tous les points noirs possibles sont indiqués.
xv = Un X relie des chiffres de somme 10, et un V des chiffres de somme 5.
all-xv = Deux voisins sans X ni V entre eux n’ont pour somme ni 10 ni 5.
whisper = Sur un fin trait vert, deux voisins diffèrent d’au moins { $least }.
renban = Un large trait violet porte des chiffres consécutifs, dans n’importe quel ordre.
even = Un carré gris contient un chiffre pair.
odd = Un rond gris d’où ne part aucun trait contient un chiffre impair.

anti-knight-reminder = anticavalier
anti-king-reminder = antiroi
non-consecutive-reminder = consécutifs tous marqués
all-black-dots-reminder = aucun point noir omis
all-xv-reminder = aucun X ni V omis

spoken-cage-without-sum = { $count ->
    [one] cage de { $count } case sans somme
   *[other] cage de { $count } cases sans somme
  }
spoken-single-cage = cage d’une case, qui vaut { $target }
spoken-adding-cage = { $count ->
    [one] cage de { $count } case, somme { $target }
   *[other] cage de { $count } cases, somme { $target }
  }
spoken-multiplying-cage = { $count ->
    [one] cage de { $count } case, produit { $target }
   *[other] cage de { $count } cases, produit { $target }
  }
spoken-subtracting-cage = cage de 2 cases, différence { $target }
spoken-dividing-cage = cage de 2 cases, l’une valant { $target } fois l’autre
spoken-little-killer = case { $place } sur { $count } d’une diagonale de somme { $sum }
spoken-even = pair
spoken-odd = impair

spoken-white-dot = point blanc { $side }
spoken-numbered-white-dot = point blanc { $side }, différence { $difference }
spoken-black-dot = point noir { $side }
spoken-numbered-black-dot = point noir { $side }, rapport { $ratio }
spoken-xv = { $letter } { $side }, somme { $sum }

side-above = en haut
side-below = en bas
side-left = à gauche
side-right = à droite

spoken-bulb = { $count ->
    [one] réservoir d’un thermomètre de { $count } case, { $way }
   *[other] réservoir d’un thermomètre de { $count } cases, { $way }
  }
spoken-thermometer = case { $place } sur { $count } d’un thermomètre, { $way }
spoken-circle = { $count ->
    [one] cercle d’une flèche de { $count } case, { $way }
   *[other] cercle d’une flèche de { $count } cases, { $way }
  }
spoken-pill = chiffre { $place } sur { $count } de la capsule d’une flèche, { $way }
spoken-arrow = case { $place } sur { $count } d’une flèche, { $way }
spoken-whisper = sur un trait whisper d’écart { $least } ou plus, { $way }
spoken-renban = { $count ->
    [one] sur un trait renban de { $count } case, { $way }
   *[other] sur un trait renban de { $count } cases, { $way }
  }

way-up-left = qui continue en haut à gauche
way-up = qui continue en haut
way-up-right = qui continue en haut à droite
way-left = qui continue à gauche
way-ends = qui finit ici
way-right = qui continue à droite
way-down-left = qui continue en bas à gauche
way-down = qui continue en bas
way-down-right = qui continue en bas à droite
