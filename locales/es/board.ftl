grid = Tablero de { $kind }, { $size } por { $size }

covered = tapada
empty = vacía
notes = { $count ->
    [one] nota { $notes }
   *[other] notas { $notes }
  }
centre-notes = { $count ->
    [one] nota central { $notes }
   *[other] notas centrales { $notes }
  }
coloured-note = { $digit } { $colour }
given = fijo
conflict = conflicto
wrong = incorrecto
coloured = de color { $colours }
filtered = resaltada por el filtro
region = región { $number }
on-falling-diagonal = en la diagonal descendente
on-rising-diagonal = en la diagonal ascendente

cage = jaula de { $sum } en { $count ->
    [one] { $count } casilla
   *[other] { $count } casillas
  }
cage-with-no-sum = jaula sin suma de { $count ->
    [one] { $count } casilla
   *[other] { $count } casillas
  }
going-on = sigue { $sides }
cage-goes-on = la jaula sigue { $sides }
side-above = arriba
side-right = a la derecha
side-below = abajo
side-left = a la izquierda

greater-than-above = mayor que la de arriba
greater-than-right = mayor que la de la derecha
greater-than-below = mayor que la de abajo
greater-than-left = mayor que la de la izquierda
less-than-above = menor que la de arriba
less-than-right = menor que la de la derecha
less-than-below = menor que la de abajo
less-than-left = menor que la de la izquierda
