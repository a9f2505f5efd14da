month-name = { $month ->
    [1] enero
    [2] febrero
    [3] marzo
    [4] abril
    [5] mayo
    [6] junio
    [7] julio
    [8] agosto
    [9] septiembre
    [10] octubre
    [11] noviembre
   *[12] diciembre
  }
short-month-name = { $month ->
    [1] ene
    [2] feb
    [3] mar
    [4] abr
    [5] may
    [6] jun
    [7] jul
    [8] ago
    [9] sep
    [10] oct
    [11] nov
   *[12] dic
  }
weekday = { $weekday ->
    [1] el lunes
    [2] el martes
    [3] el miércoles
    [4] el jueves
    [5] el viernes
    [6] el sábado
   *[7] el domingo
  }
short-weekday = { $weekday ->
    [1] lun
    [2] mar
    [3] mié
    [4] jue
    [5] vie
    [6] sáb
   *[7] dom
  }
weekday-initial = { $weekday ->
    [1] L
    [2] M
    [3] M
    [4] J
    [5] V
    [6] S
   *[7] D
  }
date = { $day } de { $month } de { $year }
short-date = { $day } { $month }
month-of-year = { $month } de { $year }

no-streak = Un diario inicia tu racha
streak = { $days ->
    [one] Racha de { $days } día
   *[other] Racha de { $days } días
  }
week-unsolved = Ningún puzle diario resuelto en los últimos siete días
week-solved = En los últimos siete días, resolviste un puzle diario { $weekdays }

size-and-level = { $size } { $level }
originals-of-size = Originales { $size }
from-photo = De una foto
from-solver = Del solucionador
shared-puzzle = Puzle compartido
original-title = Puzle { $number } · { $kind }
daily-title = { $date } · { $kind }

blue = azul
green = verde
orange = naranja
purple = morado
red = rojo
yellow = amarillo
teal = turquesa
pink = rosa
grey = gris

close = Cerrar
dismiss = Ocultar
rule-list = Reglas
left-to-place = { $count ->
    [one] falta { $count }
   *[other] faltan { $count }
  }
star-earned = Ganada:{" "}
star-not-earned = Aún por ganar:{" "}

qr-code = Código QR del enlace
send = Enviar…
copied = Copiado.
copy-refused = Este navegador no permite copiarlo. Selecciona el texto de arriba y cópialo tú.
copy-refused-with-text = Este navegador no permite copiarlo. Selecciónalo aquí: { $text }
open-in-sudokupad = Abrir en SudokuPad

not-saving = El almacenamiento está bloqueado o lleno: esta partida puede perderse al salir de la página.
newer-save = Hay datos de una versión más nueva de Pencilmark que no se han tocado: esta partida puede perderse al
    salir. Recarga con conexión para actualizar.
history-lost = Tu partida está completa, pero su historial para deshacer se dañó.
set-aside = { $record } tenía daños y se ha apartado. Todo lo demás está a salvo.
unknown-game = juego
damaged-game = un { $game } guardado
damaged-dealt-game = un { $game } guardado de nivel { $level }
damaged-original = tu { $game } guardado, el puzle { $number },
damaged-daily = tu { $game } diario del { $date }
damaged-shared-game = un { $game } guardado de un enlace o del solucionador
damaged-page = el registro de qué { $game } tenías abierto
damaged-times = un registro de tus tiempos de { $game }
damaged-stars = el registro de tus estrellas de Futoshiki
damaged-lessons = el registro de tus lecciones
damaged-settings = un registro de tus ajustes
