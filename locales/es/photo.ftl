take = Tomar foto
choose = Elegir imagen
mark-corners = Marcar esquinas
try-again = Reintentar
close = Cerrar
next-unsure = Siguiente dudosa
draw-cages = Dibujar las jaulas
confirm = Confirmar

next-grid = Otra cuadrícula
discard = Quitar imagen
move-corners = Mover esquinas

reading = Leyendo la imagen…
stays-on-device = No sale de tu dispositivo.
not-read = No se leyó la imagen
looks-like-killer = Parece un Killer
is-this-your-grid = ¿Es esta tu cuadrícula?
cages-not-read = No se leyeron sus jaulas ni sus sumas.
draw-them-next = Dibújalas ahora.
check-then-draw = { $count ->
    [one] Revisa { $count } casilla con «?» y luego dibuja las jaulas.
   *[other] Revisa { $count } casillas con «?» y luego dibuja las jaulas.
  }
no-doubt = No hay casillas dudosas. Elige una para corregirla.
not-one-solution = No tiene solución única.
compare = Compárala con la imagen.
check = { $count ->
    [one] Revisa { $count } casilla con «?».
   *[other] Revisa { $count } casillas con «?».
  }
grid-of = Cuadrícula { $place } de { $count }.
grid-not-read = No se leyó la cuadrícula { $place }: { $cause }.
straightened = Tu imagen, enderezada

corners-help = Pon un aro en cada esquina de la cuadrícula. Arrástralo, usa las flechas o tócalo y luego toca su lugar.
your-picture = Tu imagen
cancel = Cancelar
read-grid = Leer cuadrícula
first-corner = Primera esquina
second-corner = Segunda esquina
third-corner = Tercera esquina
fourth-corner = Cuarta esquina
corner-place = { $corner }: { $across }{"\u00A0"}% desde la izquierda, { $down }{"\u00A0"}% desde arriba

damaged = la imagen está dañada o incompleta
other-format = este tipo de imagen no se puede abrir: guárdala como JPEG o PNG
too-many-pixels = la imagen tiene { $width } × { $height } píxeles y supera el límite de { $limit } megapíxeles
too-many-bytes = el archivo de la imagen supera el límite de { $limit } MB
no-grid = no se encontró ninguna cuadrícula en la imagen
stray-corners = las cuatro esquinas no rodean una cuadrícula
cut-off = parte de la cuadrícula está cortada o tapada
too-few-givens = se distinguen muy pocos números impresos en la cuadrícula
cages = parece un Sudoku Killer, y sus jaulas no se pueden leer: dibújalas en el solucionador
old-browser = este navegador es demasiado antiguo para leer imágenes
undecodable = la imagen está dañada o es de un tipo que este navegador no abre
unreadable = no se pudo leer ese archivo
crashed = un error de Pencilmark lo interrumpió. No se perdió nada
unavailable = no se pudo cargar el lector de imágenes. La primera vez necesita conexión
outdated = Pencilmark se actualizó después de abrir esta página. Recárgala e inténtalo de nuevo

other-kind = parece { $kind }, que no se puede leer de una imagen
killer = un Sudoku Killer
caged = un puzle con jaulas y sin bloques
jigsaw = un Sudoku Irregular
diagonal = un Sudoku X
greater-than = un Sudoku Mayor-Menor
upright-boxes = un Sudoku 6×6 con bloques de tres casillas de alto
other-size = una cuadrícula de { $size }×{ $size } de otro tipo
