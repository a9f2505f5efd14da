no-solution = este puzle no tiene solución
several-solutions = este puzle tiene más de una solución
undecided = este puzle queda sin determinar: no dio tiempo a contar sus soluciones
no-empty-square = este puzle no tiene casillas vacías
no-puzzle = no se pudo crear ningún puzle; inténtalo de nuevo

unknown-game = no hay ningún juego llamado «{ $name }»: elige sudoku, futoshiki o calcudoku
unknown-genre = no hay ningún juego llamado «{ $name }»: elige sudoku o futoshiki, o bien killer-sudoku, jigsaw-sudoku,
    sudoku-x, greater-than-sudoku, mini-sudoku, thermo-sudoku, arrow-sudoku, kropki-sudoku, anti-knight-sudoku o
    calcudoku
unknown-level = no hay ningún nivel llamado «{ $name }»: elige easy, medium, hard, expert o master
no-such-starter = solo el Futoshiki 4×4 y el 5×5 tienen nivel inicial
no-such-size = no existe el { $title }: el tamaño debe ser { $sizes }
size-out-of-range = no existe el { $title }: el tamaño debe ser de { $least } a { $most }
no-such-level = el { $title } no tiene el nivel { $level }: elige { $levels }
not-a-date = «{ $text }» no es una fecha: escribe un día real como AAAA-MM-DD

sudoku-length = un Sudoku tiene 81 casillas, pero este tiene { $found }
sudoku-symbol = el carácter { $position } es «{ $symbol }», pero un Sudoku solo admite del 1 al 9, y . o 0 para una
    casilla vacía
futoshiki-size = el tamaño del Futoshiki, antes de los dos puntos, debe ser de 4 a 9, no «{ $text }»
futoshiki-length = un Futoshiki { $size }×{ $size } tiene { $area } casillas, pero este tiene { $found }
malformed-square = en { FORM($square, "el") } dice «{ $text }», pero una casilla es un número del 0 al { $size } seguido
    de cualquiera de las letras U, R, D y L
sign-off-grid = la casilla de { FORM($square, "el") } tiene el signo { $letter }, pero no tiene vecina por ese lado
unknown-variant = «{ $name }» es una variante o un tamaño que Pencilmark no admite
newer-rule = este puzle tiene una regla, «{ $code }», que solo conoce una versión más nueva de Pencilmark
newer-puzzle = este puzle está escrito para una versión más nueva de Pencilmark: recarga e inténtalo de nuevo
damaged-id = { $part } de este identificador se cortan antes de tiempo, o no corresponden a su tipo y tamaño

id-clues = los datos
id-givens = los números fijos
id-parts = las partes
id-rules = las reglas
id-squares = las casillas
id-sums = las sumas
id-walls = los bordes

misfit-givens = los números no corresponden al tablero
misfit-size = un tablero debe medir de 4×4 a 9×9
misfit-boxes = solo los tableros de 4×4, 6×6 y 9×9 tienen bloques
misfit-whole-grid = una regla para todo el tablero no lleva casillas ni valor
misfit-sign = un signo debe ir entre dos casillas vecinas de un Futoshiki o de un Sudoku Mayor-Menor
misfit-region = cada región debe ser de una pieza y tener tantas casillas como una fila
misfit-cage = cada jaula necesita una suma menor que 100 y no más casillas que una fila
killer-with-gaps = este Killer tiene huecos: cada casilla debe estar en una jaula con suma
cages-overlap = dos jaulas se superponen
calcudoku-with-gaps = cada casilla de un Calcudoku debe estar en una jaula con resultado
misfit-calculation = una jaula de Calcudoku debe ser de una pieza, con un resultado de 1 a 999{"\u00A0"}999{"\u00A0"}999
misfit-calculation-of-two = una jaula de resta o división necesita un resultado y dos casillas vecinas
misfit-thermometer = un termómetro no puede salirse del tablero ni pasar dos veces por una casilla
misfit-arrow = una flecha no puede salirse del tablero, y debe empezar en un círculo o en un óvalo recto de 2 o 3
    casillas
misfit-little-killer = un Little Killer necesita una suma menor que 100 y una diagonal que vaya de borde a borde
misfit-dot = un punto debe ir entre dos casillas vecinas, con un valor de 1 a 99
misfit-xv = una X o una V debe ir entre dos casillas vecinas
misfit-whisper = una línea de susurros no puede salirse del tablero, y su diferencia debe ser de 1 a 9
misfit-renban = una línea renban no puede salirse del tablero
misfit-parity = una marca de par o impar debe ir en una casilla del tablero
too-many-rules = las reglas nombran más de 2000 casillas en total, que es el máximo que se puede leer

damaged-progress = el avance de este enlace está incompleto o es de otro puzle
newer-progress = el avance de este enlace viene de una versión más nueva de Pencilmark
damaged-worksheet = el enlace de esta ficha está dañado o incompleto: cópialo entero
newer-worksheet = el enlace de esta ficha es de una versión más nueva de Pencilmark: recarga e inténtalo de nuevo
long-worksheet = { $most ->
    [one] el enlace de esta ficha tiene más de { $most } puzle
   *[other] el enlace de esta ficha tiene más de { $most } puzles
  }

not-a-backup = esto no es una copia de seguridad de Pencilmark, o está incompleta
newer-backup = esta copia de seguridad viene de una versión más nueva de Pencilmark; recarga la página para actualizar
damaged-backup = el registro «{ $key }» de esta copia de seguridad está dañado
