what-to-make = Qué crear
worksheet = Ficha
booklet = Cuadernillo
game = Juego
size = Tamaño
level = Nivel
title-label = Título, hasta { $most ->
    [one] { $most } carácter
   *[other] { $most } caracteres
  }
title-placeholder = Opcional, como 4.º B
puzzles-per-page = Puzles por página
paper = Papel
paper-a4 = A4
paper-letter = Carta

large-print = Letra grande
with-name-line = Nombre
with-rules = Reglas
with-answers = Soluciones
with-cover = Portada
with-codes = Códigos QR

make-worksheet = Crear ficha
make-booklet = Crear cuadernillo
print = Imprimir
copy-link = Copiar enlace
cancel = Cancelar
making = Creando las páginas
worksheet-made = { $puzzles ->
    [one] { $puzzles } puzle
   *[other] { $puzzles } puzles
  } en { $pages ->
    [one] { $pages } página
   *[other] { $pages } páginas
  }. Su enlace vuelve a dar la misma ficha.
booklet-made = Un cuadernillo de { $puzzles ->
    [one] { $puzzles } puzle
   *[other] { $puzzles } puzles
  }, con { $pages ->
    [one] { $pages } página
   *[other] { $pages } páginas
  } para imprimir. Su enlace vuelve a darlo.
link-copied = Copiado. El enlace da estas mismas páginas en cualquier dispositivo.
link-not-copied = Este navegador no permite copiarlo. Copia la dirección de esta página.
outdated = El formulario pide ahora puzles distintos de los de abajo. Créalos antes de imprimir.

set = Grupo { $number }
remove-set = Quitar el grupo { $number }
puzzle-count = Número de puzles
add-set = Añadir otro tipo o nivel
sets-in-order = Se imprimen en este orden.

choice = Opción { $number }
remove-choice = Quitar la opción { $number }
add-game = Añadir juego
add-all-games = Añadir todos
page-count = Páginas de puzles
from-level = Desde el nivel
to-level = Hasta el nivel
what-to-print = Qué imprimir
part-whole = Todo el cuadernillo
part-puzzles = Sin las soluciones
part-answers = Solo las soluciones

outline = Puzles: { $shares }.
level-share = { $count } de nivel { $level }
games-take-turns = Los juegos se turnan en este orden.
level-has-only = El nivel { $level } solo tiene { $games }.
level-leaves-out = El nivel { $level } deja fuera { $games }.

name-line = Nombre
puzzles-heading = Pasatiempos
answers-heading = Soluciones
answers-of-game = Soluciones de { $game }
answers-of-title = { $title }: soluciones
puzzle-number = N.º { $number }
on-page = pág. { $page }
rules-one-size = Completa el tablero de modo que cada fila y columna lleve una vez cada número del 1 al { $size }.
rules-several-sizes = Completa el tablero de modo que cada fila y columna lleve cada número una vez: { $ranges }.
range-at-size = del 1 al { $size } en { $size }×{ $size }
rules-of-game = { $game }: { $rules }

mixed-booklet-title = Cuaderno de pasatiempos
subtitle-levels = { $count ->
    [one] { $count } puzle, de { $first } a { $last }
   *[other] { $count } puzles, de { $first } a { $last }
  }
subtitle-one-level = { $count ->
    [one] { $count } puzle de nivel { $level }
   *[other] { $count } puzles de nivel { $level }
  }
subtitle-one-puzzle = Un puzle

guide-heading = Cómo jugar
example-at-start = Un { $size }×{ $size } sin empezar
example-under-way = Un { $size }×{ $size } a medias
example-answer = Su solución
example-question = ¿Qué va en la casilla sombreada?

bad-count = el número de puzles debe ser de 1 a { $most }, no «{ $text }»
too-many-puzzles = una ficha admite hasta { $most ->
    [one] { $most } puzle
   *[other] { $most } puzles
  }, y estos suman { $total }
bad-page-count = con { $per-page } por página, las páginas deben ser de 1 a { $most }, no «{ $text }»
bad-per-page = una página lleva 1, 2, 4 o 6 puzles, no «{ $text }»
long-title = un título tiene como máximo { $most ->
    [one] { $most } carácter
   *[other] { $most } caracteres
  }
no-level = una ficha necesita un nivel
level-not-offered = ninguno de estos juegos tiene el nivel { $level }
game-lacks-levels = el { $game } no tiene ninguno de estos niveles: cambia su tamaño o los niveles, o quítalo
too-few-pages = { $count ->
    [one] { $count } nivel necesita al menos { $count } puzle: añade páginas
   *[other] { $count } niveles necesitan al menos { $count } puzles: añade páginas
  }
no-room-for-game = no queda espacio para el { $game }: añade páginas
too-few-different = no se pudieron crear suficientes puzles distintos de { $game }
faulty-puzzle = en el número { $number }, { $cause }
unprintable-size = estos puzles no tienen un tamaño que se pueda imprimir
no-example = no se pudo crear un ejemplo de { $game }

bad-part = la parte debe ser whole, puzzles o answers, no «{ $text }»
bad-paper = el papel debe ser a4 o letter, no «{ $text }»
bad-switch = { $name } debe ser 0 o 1, no «{ $text }»
bad-version = { $name } debe ser { $version }, no «{ $text }»
bad-set = los puzles adicionales se piden como juego:tamaño:nivel:cantidad, no «{ $text }»
