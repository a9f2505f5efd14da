size = Tamaño
kind = Tipo
classic-grid = Clásico { $size }
mixed-grid = Reglas mixtas { $size }
variant-grid = { $kind } { $size }

ink-typing = Escribir
ink-enter = Poner
ink-belongs-to = Va en
cages = Jaulas
regions = Regiones
givens = Fijos
my-entries = Mis números

undo = Deshacer
redo = Rehacer
erase = Borrar
empty = Vacía
empty-spoken = Casilla vacía
sign-right = Signo der.
sign-below = Signo inf.
join-right = Unir der.
join-below = Unir abajo
next = Siguiente
next-spoken = Siguiente por dibujar
clear = Limpiar
paste-or-open = Pegar o abrir

operation-key = { $sign } { $operation }
add = Sumar
subtract = Restar
multiply = Multiplicar
divide = Dividir

undone = Deshecho
redone = Rehecho
last-square-typed = Esa era la última casilla. Selecciona una para cambiarla.
unsure-square = Dudosa: { $square }
cage-is-finished = Esa jaula está terminada. Bórrala para dibujarla de nuevo.
region-is-finished = Esa región está terminada. Bórrala para dibujarla de nuevo.
lone-square-has-no-operation = Una jaula de una casilla solo lleva su número.
cage-erased = Jaula borrada
region-erased = Región borrada
cage-drawn = Jaula de { $squares ->
    [one] { $squares } casilla
   *[other] { $squares } casillas
  }
cage-drawn-with-sum = Jaula de { $squares ->
    [one] { $squares } casilla
   *[other] { $squares } casillas
  }, suma { $sum }
region-drawn = Región de { $squares ->
    [one] { $squares } casilla
   *[other] { $squares } casillas
  }

cage-without-target = jaula de { $squares ->
    [one] { $squares } casilla
   *[other] { $squares } casillas
  } sin resultado
cage-without-operation = jaula de { $squares ->
    [one] { $squares } casilla
   *[other] { $squares } casillas
  }, resultado { $target }, sin operación
cage-with-clue = jaula de { $squares ->
    [one] { $squares } casilla
   *[other] { $squares } casillas
  }, { $clue }

verdict = Veredicto
enter-a-puzzle = Escribe un puzle
enter-by-photo = Fotografíalo o escribe sus números fijos fila a fila.
enter-by-typing = Escribe sus números fijos fila a fila.
enter-by-link = Pega su enlace o escribe sus números fijos fila a fila.
enter-calcudoku = Arrastra por una jaula, o usa Mayús y las flechas. Luego escribe su resultado y +, −, × o ÷.
enter-killer = Arrastra por una jaula, o usa Mayús y las flechas. Luego escribe su suma.
enter-jigsaw = Arrastra por cada región, o usa Mayús y las flechas. Luego escribe los números fijos.
enter-signs = Toca entre dos casillas para poner un signo, y otra vez para girarlo. Escribe los fijos.
checking = Revisando…
no-verdict = Sin veredicto

still-to-do = Queda por hacer
cage-too-large = La jaula ({ $place }) tiene { $squares ->
    [one] { $squares } casilla
   *[other] { $squares } casillas
  }, y el máximo es { $most }.
cage-in-pieces = La jaula ({ $place }) está partida.
cage-must-be-pair = La jaula ({ $place }) tiene { $squares ->
    [one] { $squares } casilla
   *[other] { $squares } casillas
  }, pero − y ÷ llevan justo 2.
cage-out-of-reach = La jaula ({ $place }) no puede dar { $clue } con { $squares ->
    [one] { $squares } casilla
   *[other] { $squares } casillas
  }.
cage-needs-sum = La jaula ({ $place }) necesita su suma.
cage-needs-target = La jaula ({ $place }) necesita su resultado.
cage-needs-operation = La jaula ({ $place }) necesita +, −, × o ÷.
other-cages-too = { $count ->
    [one] Revisa { $count } jaula más.
   *[other] Revisa { $count } jaulas más.
  }
region-too-large = La región ({ $place }) tiene { $squares ->
    [one] { $squares } casilla
   *[other] { $squares } casillas
  } y solo necesita { $needed }.
region-too-small = La región ({ $place }) tiene { $squares ->
    [one] { $squares } casilla
   *[other] { $squares } casillas
  } y necesita { $needed }.
region-in-pieces = La región ({ $place }) está partida.
other-regions-too = { $count ->
    [one] Revisa { $count } región más.
   *[other] Revisa { $count } regiones más.
  }
sums-too-large = Las sumas ya dan { $stated }, y el tablero solo { $total }.
squares-in-no-cage = { $count ->
    [1] La casilla de { FORM($first, "el") } no tiene jaula.
   *[other] Hay { $count } casillas sin jaula, desde { FORM($first, "el") }.
  }
squares-in-no-region = { $count ->
    [1] La casilla de { FORM($first, "el") } no tiene región.
   *[other] Hay { $count } casillas sin región, desde { FORM($first, "el") }.
  }

no-solution = Sin solución
cannot-be-finished = Nada choca, pero el tablero no se puede terminar.
sums-miss-total = Las sumas dan { $stated } y deben dar { $total }.
no-given-to-blame = La causa no parece un solo número fijo: compara también cada línea, marca y jaula con el original.
probably-mistyped = Probables erratas:
several-slips = Tiene que haber más de una errata.
several-slips-or-cage = Hay más de una errata, o una jaula mal dibujada.
several-slips-or-region = Hay más de una errata, o una región mal dibujada.
fault-not-traced = No se pudo localizar el error.
compare-rows = Compara cada fila con el original.
compare-cages = Compara cada jaula con el original.
compare-regions = Compara cada región con el original.

several-solutions = Varias soluciones
undetermined = { $count ->
    [one] Hay { $count } casilla sin determinar.
   *[other] Hay { $count } casillas sin determinar.
  }
undetermined-at-least = { $count ->
    [one] Hay al menos { $count } casilla sin determinar.
   *[other] Hay al menos { $count } casillas sin determinar.
  }
clue-missing-or-suspect = Falta un dato o hay una errata:
clue-missing-or-mistyped = Falta un dato o hay una errata.
undetermined-named = { $count ->
    [one] Hay { $count } casilla sin determinar: { $squares }.
   *[other] Hay { $count } casillas sin determinar: { $squares }.
  }
undetermined-at-least-named = { $count ->
    [one] Hay al menos { $count } casilla sin determinar: { $squares }.
   *[other] Hay al menos { $count } casillas sin determinar: { $squares }.
  }
squares-and-more = { $squares }; y { $count } más

undecided = Sin determinar
not-counted = No dio tiempo a contar sus soluciones. Eso no indica ningún error en el puzle.
too-open = El tablero está demasiado abierto para resolverlo a tiempo. Añade números fijos.
too-open-with-signs = El tablero está demasiado abierto para resolverlo a tiempo. Añade números fijos o signos.

suspect-given = El { $digit } en { $place }
suspect-cage = La jaula { $clue } en { $place }
suspect-sum = La suma { $sum } en { $place }
suspect-sign-right = El signo derecho en { $place }
suspect-sign-below = El signo inferior en { $place }
mend-change = Poner { $clue }
mend-turn = Girar
mend-remove = Quitar
mend-spoken = { $suspect }: { $mend }

one-solution = Una solución
already-solved = Todas las casillas están llenas y se cumplen todas las reglas.
level-needs = Nivel: { $level }. Requiere:
beyond-level-needs = Nivel: más que { $level }. Requiere:
entries-right = Todos tus números están bien.
entries-wrong = Errores entre tus números: { $squares }.
not-setters-solution = No es la solución del autor, así que el puzle tiene otras reglas.
play = Jugar
step-through = Paso a paso

step-of = Paso { $step } de { $steps }
the-solution = La solución
previous-step = Paso anterior
next-step = Siguiente
skip-to-solution = Solución
back-to-editing = Volver a editar

rules-heading = Reglas de este puzle
setters-words = En palabras del autor

importer-heading = Pega o abre un puzle
puzzle-text = Texto del puzle
puzzle-text-placeholder = Pega aquí, o suelta un archivo o una imagen en la página
read-the-text = Leer el texto
open-a-file = Abrir archivo
reading = Leyendo…
puzzles-read = { $count ->
    [one] { $count } puzle leído.
   *[other] { $count } puzles leídos.
  }
puzzle-in-file = Puzle del archivo
puzzle-by-name = { $number }: { $name }
puzzle-by-line = { $number }: línea { $line }

file-unreadable = no se pudo leer ese archivo
draft-is-newer = este borrador es de una versión más nueva de Pencilmark: recarga e inténtalo de nuevo
draft-is-damaged = este borrador de Killer, Irregular o Calcudoku está dañado: copia su enlace entero
