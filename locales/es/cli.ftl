puzzle-on-line = { $kind } en la línea { $line }
labelled-puzzle-on-line = { $kind } en la línea { $line } ({ $label })
setters-rules = Reglas del autor:
rules = Reglas:
regions = Regiones:
cages = Jaulas:
marks = Marcas, donde r1c2 es la fila 1, columna 2:
diagonal = Una diagonal marcada va de { $from } a { $to }.
mark = { $statement } ({ $squares })

one-solution = Una solución. Nivel: { $level }. Puntuación: { $rating }.
easy = fácil
medium = medio
hard = difícil
expert = experto
master = maestro
techniques = Técnicas: { $techniques }.
step = { $technique }: { $sentences }
wrong-entries = Números incorrectos:
squares-of-row = { $count ->
    [one] fila { $row }, columna { $columns }
   *[other] fila { $row }, columnas { $columns }
  }

no-solution = Sin solución.
several-solutions = Varias soluciones.
undecided = Sin determinar: la búsqueda llegó a su límite de trabajo antes de contar las soluciones de este puzle.
clashing = Chocan entre sí:
mistyped = Probables erratas:
undetermined = Sin determinar:
sign = el signo que hace { FORM($greater, "el") } mayor que { FORM($lesser, "el") }
impossible-cage = { $count ->
    [one] La jaula de { FORM($square, "el") } no puede sumar { $sum } con { $count } casilla.
   *[other] La jaula de { FORM($square, "el") } no puede sumar { $sum } con { $count } casillas.
  }
misdrawn-cage = Hay una jaula mal dibujada, o más de una con erratas.
no-given-to-blame = La causa no es un solo número fijo: puede estar mal una línea, una marca o una jaula.
no-clue-to-blame = La causa no es un solo dato: al menos dos están mal.
wrong-total = Las sumas no dan el total del tablero.
clue-missing = Cambiar un solo dato no deja una solución única, así que probablemente falta alguno.
missing-or-mistyped = Puede que falte un dato o que haya una errata.
search-cut-short = La búsqueda de la causa llegó a su límite de trabajo, así que puede haber más.

changes = Puede que falte un dato o que haya una errata. Cada uno de estos cambios deja una solución única:
change-given = cambiar { FORM($square, "el") } a { $digit }
change-sum = cambiar la suma de { FORM($square, "el") } a { $sum }
change-cage = cambiar la jaula de { FORM($square, "el") } a { $clue }
turn-sign = invertir el signo que hace { FORM($greater, "el") } mayor que { FORM($lesser, "el") }
