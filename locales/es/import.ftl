at-line = línea { $line }: { $cause }
left-out = Puzle omitido ({ $fault }).
left-out-more = { $count ->
    [one] Se omitió { $count } más.
   *[other] Se omitieron { $count } más.
  }

too-large = esto ocupa más de 2 MB, que es el máximo que se puede leer de una vez
line-too-long = la línea ocupa más de 2 MB
document-too-large = el documento supera los 16 MB o el millón de etiquetas, que es el máximo que se puede leer
link-too-large = el enlace, descomprimido, supera los 500{"\u00A0"}000 caracteres, que es el máximo que se puede leer
not-text = esto no es un archivo de texto en UTF-8: guarda el puzle como texto o CSV, o escríbelo a mano
empty = no hay nada que leer
no-puzzle = no se encontró ningún puzle: se esperaban 81 casillas en una línea, nueve filas de nueve casillas, un
    Futoshiki con sus signos, un enlace de f-puzzles o un identificador de Solo, Unequal o Keen

pdf = esto es un PDF: haz una captura de pantalla del puzle y ábrela
old-office = esto es un archivo de Office antiguo o protegido: guárdalo como .xlsx normal o como CSV
gzip = esto es un archivo gzip: descomprímelo primero
sqlite = esto es una base de datos SQLite: exporta sus puzles como texto
word = esto es un documento de Word: copia la tabla del puzle y pégala
open-document = esto es un archivo OpenDocument: guárdalo como .xlsx o CSV
zip = esto es un archivo ZIP que no es un libro .xlsx: descomprímelo primero
many-sheets = este libro tiene más de 1000 hojas, que es el máximo que se puede leer
pzpr = esto es un archivo pzprv3, que Pencilmark no lee: exporta la dirección de puzz.link del puzle
packed-without-grid = esto está comprimido como un enlace de f-puzzles, pero contiene datos de otro programa, sin
    ninguna cuadrícula
sudokupad-link = este enlace tiene el formato propio de SudokuPad, que guarda un dibujo y no sus reglas: usa el enlace
    de f-puzzles del puzle
penpa-link = este es un enlace de Penpa, que guarda un dibujo y no sus reglas: haz una captura de pantalla
sudoku-maker-link = este es un enlace de Sudoku Maker, que Pencilmark no lee: usa el enlace de f-puzzles del puzle
lisudoku-link = este es un enlace de lisudoku, que Pencilmark no lee: usa el enlace de f-puzzles del puzle
short-link = este enlace de { $site } solo nombra un puzle de ese sitio: ábrelo allí y copia un enlace más largo, o haz
    una captura de pantalla si es un Sudoku clásico
numbered-shape = este Sudoku Irregular tiene la forma { $shape } de SudokuWiki, cuyas regiones no vienen en el enlace:
    usa el enlace que lleva «J9B» o «jigmap»

unplayed = «{ $kind }» es una variante o un tamaño que Pencilmark no admite
sudoku-of-size = Sudoku { $size }×{ $size }
extra-regions = Sudoku con regiones extra
latin-square = cuadrado latino
colour-sudoku = Sudoku de colores
custom-regions = regiones personalizadas
extra-constraints = restricciones extra
ksudoku-shape = forma de KSudoku

unread = esto parece { $kind }, en un formato que Pencilmark no lee: escríbelo en el solucionador
region-map = un Sudoku Irregular con un mapa de sus regiones
drawn-regions = un Sudoku Irregular con las regiones solo dibujadas
sign-table = un Futoshiki con una tabla o una cadena de sus signos
sideways-signs = un Futoshiki con < y > en vez de ^ y v entre sus filas
pair-list = un Futoshiki con una lista de sus signos, u otra lista de pares de casillas
cage-list = un Killer con una lista de sus jaulas
packed-killer = un Killer en un enlace comprimido de SudokuWiki
killer-jigsaw = un Killer irregular
calcudoku = un Calcudoku
calcudoku-cages = un Sudoku con jaulas de Calcudoku
square-list = una lista de casillas, como jaulas o termómetros
clue-map = un puzle con un mapa de sus jaulas u otros datos
letter-grid = una cuadrícula de letras, como un mapa de regiones o jaulas, o un Sudoku de más de 9×9

unread-rule = el puzle trae «{ $rule }», una regla que Pencilmark no lee en este formato
unplayed-rules = el puzle tiene reglas que Pencilmark no admite: { $rules }
quoted = «{ $words }»
clue-off-grid = un dato de «{ $key }» queda fuera de la cuadrícula, donde Pencilmark no tiene esa regla
clue-value = un dato de «{ $key }» tiene el valor «{ $value }», para el que Pencilmark no tiene regla
malformed-clue = el contenido de «{ $key }» no tiene el formato que escribe f-puzzles
kind-without-rules = el texto junto a la cuadrícula dice «{ $word }», y no es un Sudoku clásico válido, pero sus demás
    reglas no vienen en un formato que Pencilmark lea

rounded = una hoja de cálculo redondeó el puzle a «{ $number }»: guarda esa columna como texto
random-seed = esto es una semilla aleatoria, no un puzle: copia el identificador de la partida, que lleva dos puntos
id-without-size = este identificador no empieza por su tamaño y dos puntos, como «{ $example }»
solo-symbol = «{ $symbol }» no significa nada en un identificador de Solo
xml = el XML está incompleto o dañado; el analizador dice, en inglés: «{ $report }»
xml-too-deep = el XML está incompleto o dañado: sus etiquetas se anidan en más de { $depth } niveles
game-without-data = la partida no tiene un atributo data con sus 81 casillas
state-changes-given = el estado guardado cambia el número fijo de { FORM($square, "el") }
state-without-puzzle = el estado guardado no sigue a ningún puzle de su tamaño

damaged = { $thing } tiene partes cortadas o dañadas, o un formato que Pencilmark no conoce
this-archive = este archivo ZIP o libro de cálculo
this-workbook = este libro de cálculo
this-ipuz-file = este archivo ipuz
this-gnome-game = esta partida de GNOME Sudoku
this-ksudoku-game = esta partida de KSudoku
this-opensudoku-game = esta partida de OpenSudoku
this-f-puzzles-puzzle = este puzle de f-puzzles
this-f-puzzles-link = este enlace de f-puzzles
this-sudokuwiki-board = este tablero de SudokuWiki
this-sudokuwiki-killer = este Killer de SudokuWiki
this-sudokuwiki-jigsaw = este Sudoku Irregular de SudokuWiki
this-sudoku-coach-state = esta partida de sudoku.coach
this-puzz-link-address = esta dirección de puzz.link
this-sudoku-exchange-link = este enlace de Sudoku Exchange
this-sumocue-puzzle = este puzle de SumoCue
this-keen-id = este identificador de Keen
this-hodoku-line = esta línea de HoDoKu
this-jsudoku-killer = este Killer de JSudoku
this-short-killer = este Killer abreviado
this-candidate-line = esta línea de 729 candidatos

row-length = { $found ->
    [one] la fila { $row } tiene { $found } casilla, no { $expected }
   *[other] la fila { $row } tiene { $found } casillas, no { $expected }
  }
row-count = { $found ->
    [one] la cuadrícula tiene { $found } fila, no { $expected }
   *[other] la cuadrícula tiene { $found } filas, no { $expected }
  }
grid-size = esta cuadrícula es de { $size }×{ $size }, pero aquí un Sudoku es de 4×4, 6×6 o 9×9, y un Futoshiki necesita
    sus signos entre las casillas
no-regions = un Sudoku { $size }×{ $size } no tiene bloques, y este no indica regiones
ragged = estas líneas de números tienen longitudes distintas, así que no forman una cuadrícula que Pencilmark lea
bad-square = en { FORM($square, "el") } dice «{ $text }», pero una casilla lleva del 1 al { $size } o está vacía
stray-candidates = la fila { $row } tiene varios números en una casilla, pero hay otras marcadas como vacías
unclear-rows = no está claro qué filas vacías son de la cuadrícula: pon un punto en cada casilla vacía
unclear-columns = no está claro qué columnas vacías son de la cuadrícula: pon un punto en cada casilla vacía
unclear-edges = no está claro qué filas y columnas vacías son de la cuadrícula: pon un punto en cada casilla vacía
unclear-first-row = la primera fila puede ser un encabezado o parte de la cuadrícula: quita las filas vacías de
    alrededor
unclear-first-column = la primera columna puede ser un encabezado o parte de la cuadrícula: quita las columnas vacías de
    alrededor
futoshiki-size = un Futoshiki tiene de 4 a 9 casillas de ancho, pero este tiene { $width }
out-of-line = el carácter { $position }, «{ $symbol }», no está alineado con las casillas de alrededor
stray-mark = el carácter { $position }, «{ $symbol }», no es una casilla ni un signo
lost-spaces = parece que el Futoshiki perdió los espacios del principio de sus líneas, que indican dónde va cada signo:
    cópialo de nuevo o escríbelo a mano

line-passed-over = La línea { $line } no contiene ningún puzle y se omitió.
read-as-x = Se leyó como Sudoku X, tal como dice el texto que lo acompaña.
lone-candidates = En una cuadrícula de candidatos, una casilla con uno solo parece un número fijo. Todas esas se leyeron
    así.
notes-left-out = Las notas no forman nueve filas de nueve y se omitieron.
players-grid = La cuadrícula de al lado tiene los mismos números y algunos más, que se leyeron como tuyos.
top-row-counts = La fila de arriba cuenta en orden. Si es un encabezado, a la cuadrícula le falta una fila.
blank-edge = Una fila en blanco del borde se leyó como una fila de casillas vacías.
flush-lines = Ninguna línea empieza por un espacio. Si se perdieron al copiar, algunos signos se habrán movido a la
    izquierda: revísalos.
unseen-edges = Aquí las casillas vacías son espacios, así que no se ven los bordes. Se leyó como { $size }×{ $size }.
link-cut-short = El enlace estaba incompleto. Sus últimas casillas se leyeron como vacías.
entries-unread = No se pudieron leer las jugadas de este enlace, solo su puzle.

set-by = Creado por { $author }
title-by = «{ $title }», de { $author }
words-not-applied = El texto del autor no se aplica, y puede añadir o cambiar alguna regla.
drawings-left-out = El original tiene dibujos o sombreados que aquí se omiten y pueden indicar alguna regla.
other-solution = La solución del propio autor incumple las reglas tal como se leyeron, así que el puzle tiene otras.
may-be-unfinished = No se buscan erratas en los datos del autor. El puzle puede estar inacabado o depender de una regla
    que no indica.
rests-on-words = No se buscan erratas en los datos del autor. Es probable que el puzle dependa de una regla que solo
    está en su texto o sus dibujos.
