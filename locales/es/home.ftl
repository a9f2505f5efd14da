play-game = Jugar al { $game }
new-puzzle-now = Un puzle nuevo, ahora mismo
continue-game = Continuar { $game }
todays-game = { $game } de hoy
daily-at-your-level = El diario, a tu nivel: { $level }

todays-puzzles = Puzles de hoy
daily-tile = { $game } diario { $level }
tile-solved-in = Resuelto en { $time }
tile-begun = Seguir
tile-play = Jugar
archive-first-line = Días
archive-second-line = pasados

next-lesson = Siguiente lección
the-course = El curso
every-lesson-passed = Todas las lecciones superadas

play = Jugar
continue-playing = Continuar
daily = Diario
door = { $game }: { $label }
door-solved = { $game }: { $label }, resuelto
door-begun = { $game }: { $label }, empezado

your-games = Tus partidas
daily-game = { $game } diario
puzzle-and-time = { $puzzle } · { $time }
squares-filled = { $filled } de { $all } casillas llenas
saved-game = { $title }, { $summary }
remove = Eliminar
remove-game = Eliminar { $game }
removed = Eliminado: { $game }.
removed-with-clock = Eliminado: { $game }. Su reloj continúa si vuelves a jugarlo.
undo = Deshacer
more = Más
