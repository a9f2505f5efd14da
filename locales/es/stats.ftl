invitation = Resuelve un { $game } y aquí verás tus tiempos, tu racha y tu evolución.
todays-easy = Fácil de hoy
how-to-play = Cómo jugar

finished-in-all = { $count ->
    [one] terminado en total
   *[other] terminados en total
  }
streaks = Racha diaria: { $current ->
    [one] { $current } día
   *[other] { $current } días
  }. Máxima: { $longest ->
    [one] { $longest } día
   *[other] { $longest } días
  }.
finishes-by-week = Terminados en cada una de las últimas { $weeks } semanas

originals-of-size = Originales { $size }
shared-and-imported = Compartidos e importados
solved = Resueltos
best = Récord
median = Mediana
assisted = Con ayuda
all-with-auto-notes = Estos tiempos son con Notas automáticas.
best-with-auto-notes = Récord con Notas automáticas: { $best } · Mediana: { $median }
median-with-auto-notes = Mediana con Notas automáticas: { $median }
plot = Gráfico de los últimos { $count } tiempos: el mejor, { $fastest }; el peor, { $slowest }; el último, { $latest }
pace-steady = Tus últimos { $count } fueron más o menos tan rápidos como los { $count } anteriores.
pace-quicker = Tus últimos { $count } fueron un { $percent }{"\u00A0"}% más rápidos que los { $count } anteriores.
pace-slower = Tus últimos { $count } fueron un { $percent }{"\u00A0"}% más lentos que los { $count } anteriores.

stars = Estrellas
stars-earned = { $stars } ganadas en Futoshiki
collection = La colección
originals-collected = Tienes { $collected } de { $all } originales. Elige cualquiera para jugarlo.
original = Puzle { $number }
original-collected = Puzle { $number }, coleccionado

backup = Copia de seguridad
backup-explained = Un solo archivo guarda tus partidas, tiempos, estrellas y ajustes. Importarlo añade a lo que hay aquí
    y nunca quita nada.
export-backup = Exportar datos
import-backup = Importar datos
copy-backup = Copiar datos
paste-backup = Pegar datos
ask-to-keep-data = Pedir al navegador que los conserve
nothing-to-back-up = El almacenamiento está bloqueado en este navegador, así que no hay nada que guardar.
backup-downloaded = La copia de seguridad está en tus descargas.
backup-copied = Copiado. Ahora pulsa Pegar datos en el otro lugar.
copy-refused = Este navegador no permite copiarlos. Usa Exportar datos.
keeping-agreed = El navegador acepta no borrar tus datos por su cuenta.
keeping-refused = El navegador no lo acepta. Instala la app o guarda una copia de seguridad.

backup-refused = { $cause }. No se cambió nada.
backup-unreadable = este archivo es demasiado grande para ser una copia de seguridad, o no se pudo leer
paste-refused = este navegador no permite pegar
backup-not-kept = El almacenamiento está bloqueado o lleno, y no se pudo guardar toda la copia. Conserva el archivo.

imported = Se importaron { $solves ->
    [one] { $solves } puzle resuelto
   *[other] { $solves } puzles resueltos
  }, { $stars ->
    [one] { $stars } estrella
   *[other] { $stars } estrellas
  } y { $games ->
    [one] { $games } partida sin terminar
   *[other] { $games } partidas sin terminar
  }.
games-advanced = { $count ->
    [one] { $count } partida se puso al día con la copia.
   *[other] { $count } partidas se pusieron al día con la copia.
  }
kept-both = { $count ->
    [one] Se guardan ambas partidas de { $count } puzle jugado de dos formas: mira la página de inicio.
   *[other] Se guardan ambas partidas de { $count } puzles jugados de dos formas: mira la página de inicio.
  }
games-stayed = { $count ->
    [one] { $count } partida iba más avanzada aquí y se queda igual.
   *[other] { $count } partidas iban más avanzadas aquí y se quedan igual.
  }
settings-taken = { $count ->
    [one] Se importó { $count } ajuste.
   *[other] Se importaron { $count } ajustes.
  }
settings-stayed = { $count ->
    [one] { $count } ajuste era distinto y se queda como estaba aquí.
   *[other] { $count } ajustes eran distintos y se quedan como estaban aquí.
  }
nothing-new = Sus partidas y registros ya estaban aquí.
