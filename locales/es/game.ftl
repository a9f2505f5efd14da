back = Volver
back-to-games = Volver a todos los juegos
text-size = Letra
pause = Pausa
menu = Menú
level-label = Nivel:{" "}
level-original = Original
level-in-embed = Puzle
no-level = Sin nivel
time = Tiempo
mistakes = Errores
best = Récord
stars = Logros
clock-hidden = oculto
list-stars = Ver los logros

erase = Borrar
undo = Deshacer
redo = Rehacer
notes = Notas
help = Ayuda
check = Revisar
hint = Pista
pens = Lápices
number-pen = Número
corner-pen = Esquina
centre-pen = Centro
colour-pen = Color

next-empty = Ir a la siguiente casilla vacía
read-row = Leer la fila
read-column = Leer la columna
read-box = Leer el bloque
read-region = Leer la región
read-cage = Leer la jaula

originals = Originales
size = Tamaño: { $size }
new-puzzle = Nuevo puzle
choose-title = Elige un puzle
made-fresh = Creados al momento y clasificados por el razonamiento que exigen:
past-days = Días pasados
today = Hoy
todays-puzzle = Puzle de hoy
level-solved = { $level }, resuelto

start = Empezar
paused = En pausa
resume = Reanudar
take-back = Recuperar mi partida

welcome-sudoku = Pon del 1 al 9 una vez en cada fila, columna y bloque.
welcome-futoshiki = Sin repetir en fila ni columna. Los signos apuntan al menor.
welcome-killer = Sudoku donde cada jaula da su suma, sin repetir números.
welcome-jigsaw = Pon cada número una vez en cada fila, columna y región.
welcome-x = Sudoku con los números del 1 al 9 también en las diagonales.
welcome-greater-than = Sudoku donde los signos apuntan al número menor.
welcome-mini = Pon cada número una vez en cada fila, columna y bloque.
welcome-thermo = Sudoku donde los números crecen desde cada bulbo.
welcome-arrow = Sudoku donde cada flecha suma el número de su círculo.
welcome-kropki = Sudoku. Punto blanco: consecutivos. Punto negro: el doble.
welcome-anti-knight = Sudoku sin números iguales a un salto de caballo.
welcome-calcudoku = Sin repetir en fila ni columna. Cada jaula da su resultado.
how-to-play = Cómo jugar

this-puzzles-rules = Reglas de este puzle
every-dot-shown = Reglas: están todos los puntos
unseen-rules = Reglas: { $rules }
original = Puzle { $number }
collected-original = Puzle { $number } (ya es tuyo)
lesson-practice = Práctica guiada
fresh = Puzle limpio
fresh-with-undo = Puzle limpio, con Deshacer
practice = Práctica
assisted = Con ayuda
practice-assisted = Práctica, con ayuda
show-wrong-costs-best = Con Mostrar errores no hay récord.
show-wrong-costs-star = Mostrar errores te cuesta una estrella.
help-costs-best = Con Pista o Revisar no hay récord.
help-costs-star = Pista, Revisar o Deshacer cuesta una estrella.

messages = Mensajes
checking = Revisando…
looking-for-step = Buscando el siguiente paso…
making-puzzle = Creando tu puzle…
cancel = Cancelar
moved-on = Esta partida avanzó en otra pestaña. Ahora tienes la más reciente.
removed-elsewhere = Esta partida se eliminó en otra pestaña. Reanudar la conserva.
kept-both = Dos copias de este puzle siguieron caminos distintos: se guardan ambas.
open-other = Abrir la otra
yours-was-further = Tu partida va más avanzada que ese enlace, así que se queda como está.
caught-up = Tu partida se ha puesto al día con el enlace.
finished-elsewhere = Esta partida se terminó en otro lugar, así que no cuenta en tus registros de aquí.
already-counted = Este ya lo habías terminado, así que cuenta como práctica.
earlier-kept = Tu partida anterior queda en la página de inicio.
full-with-clash = Todo está lleno, pero las casillas marcadas incumplen una regla. Corrígelas.
coach-is-on = Tutor activado: Pista explica un paso y Revisar busca errores. Si los usas, no hay récord.
star-earned = Estrella ganada: { $task }.
next-step = Tu siguiente paso: { $technique }. Pista te lo muestra.
will-need = En algún momento de este puzle necesitarás: { $technique }.
bad-link = No se puede abrir ese enlace: { $cause }.
no-original-of-size = la colección no tiene puzles de ese tamaño
select-to-ask = Selecciona una casilla para preguntar por ella.

nothing-to-check = Aún no hay nada que revisar: escribe primero un número.
all-right = { $count ->
    [one] Tu único número está bien.
   *[other] Tus { $count } números están bien.
  }
some-wrong = { $count ->
    [one] Hay { $count } número incorrecto. Está tachado.
   *[other] Hay { $count } números incorrectos. Están tachados.
  }

squares = { $count ->
    [one] { $count } casilla
   *[other] { $count } casillas
  }
placed = { $digit } en { $square }.
placed-in-conflict = { $digit } en { $square }. Conflicto.
erased = Borrado: { $place }.
note-added = Nota { $digit } añadida en { $place }.
note-removed = Nota { $digit } quitada de { $place }.
centre-note-added = Nota central { $digit } añadida en { $place }.
centre-note-removed = Nota central { $digit } quitada de { $place }.
colour-added = { $colour } añadido en { $place }.
colour-removed = { $colour } quitado de { $place }.
note-colour-added = { $colour } añadido a la nota { $digit } en { $place }.
note-colour-removed = { $colour } quitado de la nota { $digit } en { $place }.
struck-out = Combinación tachada: { $numbers }.
brought-back = Combinación recuperada: { $numbers }.
notes-removed = { $count ->
    [one] { $count } nota quitada.
   *[other] { $count } notas quitadas.
  }
notes-filled = Todos los candidatos anotados.
undone-square = Deshecho. Ahora { $square }: { $content }.
undone-squares = Deshecho: cambios en { $squares }.
redone-square = Rehecho. Ahora { $square }: { $content }.
redone-squares = Rehecho: cambios en { $squares }.
checkpoint-set = Punto de control fijado.
checkpoint-cleared = Punto de control quitado.
back-at-checkpoint = De vuelta en el punto de control. Deshacer te lleva adonde estabas.
took-back-moves = { $count ->
    [one] { $count } jugada deshecha. Rehacer la recupera.
   *[other] { $count } jugadas deshechas. Rehacer las recupera.
  }
took-back-wrong-numbers = { $count ->
    [one] { $count } número incorrecto retirado. Rehacer lo recupera.
   *[other] { $count } números incorrectos retirados. Rehacer los recupera.
  }
restarted = Reiniciado, como práctica.
given-is-fixed = Un número fijo no se puede cambiar.
now-solved = Resuelto en { $time }.
now-playing = En juego.
now-paused = En pausa.
notes-off = Notas desactivadas.
notes-on = Notas activadas.
centre-notes-on = Notas centrales activadas.
colours-on = Colores activados.
now-new-puzzle = Nuevo puzle: { $title }

select-first = Selecciona primero una casilla.
no-boxes = Este puzle no tiene bloques.
in-no-cage = Esta casilla no está en ninguna jaula.
house-holds = { $house }: { $numbers }.
sumless-cage-holds = Jaula sin suma: { $numbers }.
cage-holds = Jaula de { $sum }: { $numbers }.
adding-cage-holds = Jaula de suma { $sum }: { $numbers }.
subtracting-cage-holds = Jaula de diferencia { $difference }: { $numbers }.
multiplying-cage-holds = Jaula de producto { $product }: { $numbers }.
dividing-cage-holds = Jaula de cociente { $quotient }: { $numbers }.

cage-of = Jaula de { $target }:{" "}
nothing-fits = nada encaja
too-many-ways = hay demasiadas formas
strike-out = Tachar { $combination }
sum-unknown = Aún no se sabe cuánto suman estas { $count } casillas
sum-of-all = Estas { $count } casillas suman { $sum }
sum-of-some = { $known ->
    [one] Se conoce { $known } de estas { $count } casillas: { $sum }
   *[other] { $known } de estas { $count } casillas suman { $sum }
  }

tell-me-more = Dime más
previous-step = Paso anterior
skip-to-end = Saltar al final
why = ¿Por qué?
show-why = Explicar
compare = Comparar con la solución
fill-suggested = Poner ese número
remove-notes = Quitar estas notas
put-it-back = Reponerla
rewind = Volver a antes del primer error
lesson = Lección: { $technique }

can-square-be = En { FORM($square, "el") }, ¿puede ir el…?
can-it-be = ¿Puede ir el { $digit }?
what-must-it-be = ¿Qué número va?
why-cost = Verás el razonamiento más corto. Cuenta como ayuda.

rules = Reglas
restart = Reiniciar
share = Compartir
settings = Ajustes
full-screen = Pantalla completa
exit-full-screen = Pantalla normal
theme = Tema
fill-candidates = Anotar los candidatos
filter = Filtro
set-checkpoint = Fijar punto de control
return-to-checkpoint = Ir al punto de control
coach = Tutor
coach-detail = Ofrece Pista y Revisar. Si los usas, la partida no marca récord
auto-notes = Notas automáticas
auto-notes-detail = Mantiene las notas al día. Esas partidas tienen su propio récord

fill-title = ¿Anotar los candidatos?
fill-cost = Cada casilla vacía recibe los números que permiten las reglas visibles. Cuenta como ayuda.
restart-title = ¿Reiniciar este puzle?
restart-cost = Se borran tus números y notas, y el reloj vuelve a cero. El intento contará como práctica.
leave-title = ¿Dejar este puzle?
leave-cost = Esta partida te esperará en la página de inicio. Conservas tus estrellas.
loses-best-time = Esta partida no marcará récord.
loses-fresh-clear = Este original ya nunca podrá darte la estrella de victoria limpia.

keyboard-shortcuts = Atajos de teclado
list-of-keys = Lista de teclas
about-stars = Cada estrella marca un logro, se gana una vez y es tuya para siempre. Los originales son nuestros 48
    puzles numerados.
stars-summary = { $earned } / { $all } estrellas. Originales coleccionados: { $collected }.
see-collection = Ver la colección
filter-lead = Resaltar las casillas cuyas notas tengan…
two-notes = Solo dos números
no-filter = Sin filtro
filter-and-colour = Con un número resaltado, el lápiz Color pinta esa nota.

input-settings = Escritura
tidy-notes = Quitar notas al poner un número
number-first = Primero el número, luego las casillas
letter-keys = Atajos con letras
show-wrong = Mostrar errores
show-wrong-detail = Cuenta como ayuda: sin récord ni estrella de victoria limpia
display-settings = Pantalla
large-text = Letra grande
count-remaining = Contar los números que faltan
light-notes = Resaltar las notas iguales
hide-clock = Ocultar el reloj hasta el final
left-handed = Diseño para zurdos
keen-settings = Para entusiastas
extra-marks = Marcas extra
extra-marks-detail = Cuatro lápices, nueve colores, un filtro y un punto de control
short-notation = Notación corta en las pistas, como r5c5
uniqueness = Las pistas pueden basarse en la solución única
device-settings = Dispositivo
sound = Sonido
keep-awake = Mantener la pantalla encendida
system-theme = Sistema
light-theme = Claro
dark-theme = Oscuro

this-puzzle = Este puzle
continue-elsewhere = Seguir en otro dispositivo
link-without-progress = Abre este puzle sin nada de tu avance.
link-with-progress = Lleva tus números, notas y tiempo en la parte del enlace que ningún servidor ve.
link = Enlace
copy-link = Copiar enlace
copy-position = Copiar posición como texto
copy-embed = Copiar código para web
copy-daily-embed = Copiar código del puzle diario
embed-title = Puzle de { $game }
daily-embed-title = { $game } diario
print = Imprimir
save-png = Guardar PNG
save-svg = Guardar SVG

solved-in = Resuelto en { $time }
mistake-count = { $count ->
    [one] { $count } error
   *[other] { $count } errores
  }
with-no-help = sin ayuda
with-auto-notes = con Notas automáticas
with-help = con ayuda
as-practice = como práctica
with-help-or-practice = con ayuda o como práctica
played-late = jugado otro día
played-late-on = jugado después, el { $date }
result-stays = Tu resultado sigue siendo { $time }
new-best = Nuevo récord
new-best-with-auto-notes = Nuevo récord con Notas automáticas
new-stars = { $count } estrellas nuevas
no-best-for-original = Sin récord: los originales dan estrellas.
no-best-for-shared = Sin récord: solo lo tienen los puzles creados aquí.
no-best-for-practice = Sin récord: era una práctica.
no-best-for-help = Sin récord: usaste ayuda.
no-best-for-help-or-practice = Sin récord: hubo ayuda o era una práctica.
separate-best = Con Notas automáticas hay un récord aparte.
this-game = Esta partida
your-median = Tu mediana
your-best = Tu récord
practise-hinted = Practica lo que necesitó pistas
puzzle-needed = Este puzle requería
play-another = Jugar otro
play-more = Jugar más
share-result = Compartir
your-stats = Tu progreso
todays-level = { $level } de hoy

share-result-title = Comparte tu resultado
copy-result = Copiar resultado
shared-heading = { $game } de Pencilmark · { $title }
shared-daily-heading = { $game } diario de Pencilmark, { $date } · { $level }
shared-with-no-help = Resuelto en { $time }, sin ayuda
shared-with-auto-notes = Resuelto en { $time }, con Notas automáticas
shared-with-help = Resuelto en { $time }, con ayuda
shared-as-practice = Resuelto en { $time }, como práctica
shared-with-help-or-practice = Resuelto en { $time }, con ayuda o como práctica

earlier-month = Mes anterior
later-month = Mes siguiente
day-solved = { $date }, resuelto
day-solved-late = { $date }, resuelto otro día
day-under-way = { $date }, en curso
current-streak = Racha: { $days ->
    [one] { $days } día
   *[other] { $days } días
  }
longest-streak = Máxima: { $days ->
    [one] { $days } día
   *[other] { $days } días
  }
calendar-key = Cualquier puzle del día mantiene la racha. En dorado, resuelto en su día; solo con la marca, después.
