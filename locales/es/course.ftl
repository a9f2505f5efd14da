how-to-play = Cómo jugar
taking-notes = Tomar notas

chapter-first-steps = Primeros pasos
chapter-notes-pairs-and-triples = Notas, pares y tríos
chapter-patterns-in-one-number = Patrones de un solo número
chapter-wings = Alas
chapter-only-one-solution = Solución única
chapter-fins-and-fours = Aletas y cuartetos
chapter-chains = Cadenas
chapter-almost-locked-sets-and-trials = Conjuntos casi bloqueados y pruebas
chapter-notes-and-signs = Notas y signos
chapter-pairs-and-triples = Pares y tríos
chapter-fish-wings-and-fours = Peces, alas y cuartetos
chapter-first-sums = Primeras sumas
chapter-inside-a-cage = Dentro de una jaula
chapter-more-from-45 = Más partido al 45
chapter-lines-against-regions = Líneas frente a regiones
chapter-along-the-diagonals = Por las diagonales
chapter-following-the-signs = Seguir los signos
chapter-signs-in-a-line = Signos en línea
chapter-along-a-thermometer = A lo largo de un termómetro
chapter-along-an-arrow = A lo largo de una flecha
chapter-trying-it-out = Hacer la prueba
chapter-dots-and-no-dots = Con puntos y sin ellos
chapter-a-knights-move-away = A un salto de caballo
chapter-making-the-target = Llegar al resultado

guide-row = Cada fila lleva 1, 2, 3 y 4, sin repetir. A la de arriba le falta uno. Selecciona su casilla vacía y pulsa
    el número que falta.
guide-column = Cada columna también lleva cada número una vez. ¿Cuál le falta a la primera?
guide-box = Y lo mismo cada bloque de borde grueso. Llena la última casilla del bloque superior derecho.
guide-sudoku-alone = No hay más reglas: no repetir en ninguna fila, columna ni bloque. Completa tú el resto.
guide-sudoku-ending = Un Sudoku completo es igual, pero del 1 al 9. Tiene una sola solución y nunca hay que adivinar.
guide-sign = Un signo se abre hacia el número mayor y apunta al menor. Así que la última casilla de la fila 2 es mayor
    que el 3 de arriba.
guide-sign-in-row = A la fila 2 le faltan el 2 y el 3. Su signo se abre hacia la segunda casilla, así que ahí va el
    mayor.
guide-futoshiki-alone = No hay más reglas: no repetir en ninguna fila ni columna, y cumplir cada signo. Completa tú el
    resto.
guide-futoshiki-ending = Un Futoshiki de verdad trae menos números y más signos. Tiene una sola solución y nunca hay que
    adivinar.

square-filled = Esa casilla ya está llena. Elige una vacía.
breaks-rule-later = Aún no incumple ninguna regla, pero lo haría después. Prueba una casilla con una sola opción.
house-has-digit = { FORM($house, "el") } ya tiene un { $digit }.
box-has-digit = Su bloque ya tiene un { $digit }.
cage-has-digit = Su jaula ya tiene un { $digit }.
must-be-larger = El signo se abre hacia esta casilla, así que debe ser mayor que el { $other }. No puede ser { $digit }.
must-be-smaller = El signo apunta a esta casilla, así que debe ser menor que el { $other }. No puede ser { $digit }.
must-be-larger-than-neighbour = El signo se abre hacia esta casilla, así que debe ser mayor que su vecina. No puede ser
    { $digit }.
must-be-smaller-than-neighbour = El signo apunta a esta casilla, así que debe ser menor que su vecina. No puede ser
    { $digit }.
