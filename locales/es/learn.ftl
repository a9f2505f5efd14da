how-to-play = Cómo jugar al { $game }
breadcrumb = Ruta de navegación
course-link = Curso de { $game }
skip-and-play = Saltar y jugar
back-to-game = Volver a tu partida

game-tabs = Juego
part-tabs = Parte de la lección
example-tab = Ejemplo
practise-tab = Practicar

messages = Mensajes
spoken-box = { $heading }. { $words }
example-step = Ejemplo, paso { $step } de { $steps }
answer-step = Respuesta, paso { $step } de { $steps }
guided-step = Paso { $step } de { $steps }
solved = Resuelto
find-it = Busca: { $technique }
your-turn = Te toca
hint-heading = Pista
right = Correcto
lesson-passed = Correcto. Lección superada
pattern-found = Ese es el patrón
not-quite = No del todo
not-yet = Todavía no
one-moment = Un momento

setting-up = Preparando una posición nueva…
select-first = Selecciona primero una casilla y luego el número.
have-another-go = Inténtalo de nuevo.

exercises = Ejercicios
exercises-done = { $count ->
    [one] { $done } de { $count } ejercicio hecho
   *[other] { $done } de { $count } ejercicios hechos
  }
steps-done = { $count ->
    [one] { $done } de { $count } paso hecho
   *[other] { $done } de { $count } pasos hechos
  }

keys-toggle-note = Poner o quitar una nota
keys-light-number = Resaltar un número
keys-strike-note = Tachar una nota

digit-entered = { $digit } escrito
digit-on = { $digit } activado
digit-off = { $digit } desactivado
squares-marked = { $count ->
    [one] { $count } casilla marcada
   *[other] { $count } casillas marcadas
  }

next-page = Siguiente
previous-page = Atrás
check = Revisar
clear = Limpiar
hint = Pista
show-me = Mostrar

try-it-yourself = Inténtalo tú
try-another = Probar otro
try-again = Reintentar
next-exercise = Otro ejercicio
deal-puzzle = Jugar un puzle con esta técnica
next-lesson = Sigue: { $lesson }
first-lesson = Empieza: { $lesson }
back-to-course = Volver al curso
play-game = Jugar al { $game }

course-standing = { $count ->
    [one] { $passed } de { $count } lección superada
   *[other] { $passed } de { $count } lecciones superadas
  }
lessons-passed = Lecciones superadas
tile-passed = Superada
tile-next = Siguiente
tile-begun = { $solved } de { $goal }
