learn = Aprender
index-lead = De las reglas a las cadenas. Mira cada idea en el tablero y luego búscala tú.
index-title = Técnicas de Sudoku y Futoshiki: aprende paso a paso · Pencilmark
index-description = Cursos gratis de Sudoku, Futoshiki, Killer, Termómetro, Calcudoku y más. Cada técnica tiene un
    ejemplo resuelto y ejercicios que nunca se acaban.
course-heading = Curso de { $game }
adds-to-sudoku = Complementa { $link }.
sudoku-course-link = el curso de Sudoku
read-rules-first = Si no conoces esta variante, lee antes { $link }.
rules-link = sus reglas

rules-title = Cómo jugar al { $game }: las reglas en un minuto · Pencilmark
rules-summary = Aprende las reglas del { $game } resolviendo uno muy pequeño. Solo lleva un minuto.
notes-title = Cómo tomar notas en { $games } · Pencilmark
notes-summary = Las notas son los números pequeños que indican qué podría ir aún en una casilla.
technique-title = { $technique }: técnica de { $games } · Pencilmark

idea = La idea
how-to-spot = Cómo detectarlo
in-puzzle = En { $puzzle }
opens-up = Lo que permite.{" "}
more-lessons = Más lecciones
lesson-before = Anterior
lesson-after = Siguiente

legend-region = Las casillas sombreadas indican dónde mirar.
legend-evidence = Las casillas con borde son la prueba.
legend-keys = Las notas en un círculo forman el patrón.
legend-chain = Siguiendo las flechas, una nota en un recuadro se supone falsa, y una en un círculo, verdadera.
legend-sets = Las casillas punteadas actúan como una sola.
legend-removals = Las notas tachadas se descartan.
legend-strong-link = Un trazo continuo une dos notas de las que al menos una es verdadera.
legend-weak-link = Un trazo discontinuo une dos notas que no pueden ser verdaderas a la vez.
