grid = Grille de { $kind }, { $size } sur { $size }

covered = masquée
empty = vide
notes = { $count ->
    [one] note { $notes }
   *[other] notes { $notes }
  }
centre-notes = { $count ->
    [one] note centrale { $notes }
   *[other] notes centrales { $notes }
  }
coloured-note = { $digit } { $colour }
given = chiffre de départ
conflict = conflit
wrong = faux
coloured = colorée en { $colours }
filtered = éclairée par le filtre
region = région { $number }
on-falling-diagonal = sur la diagonale descendante
on-rising-diagonal = sur la diagonale montante

cage = cage de { $sum } en { $count ->
    [one] { $count } case
   *[other] { $count } cases
  }
cage-with-no-sum = cage sans somme de { $count ->
    [one] { $count } case
   *[other] { $count } cases
  }
going-on = qui continue { $sides }
cage-goes-on = la cage continue { $sides }
side-above = en haut
side-right = à droite
side-below = en bas
side-left = à gauche

greater-than-above = supérieure à la case du dessus
greater-than-right = supérieure à la case de droite
greater-than-below = supérieure à la case du dessous
greater-than-left = supérieure à la case de gauche
less-than-above = inférieure à la case du dessus
less-than-right = inférieure à la case de droite
less-than-below = inférieure à la case du dessous
less-than-left = inférieure à la case de gauche
