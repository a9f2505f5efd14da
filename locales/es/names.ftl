sudoku = Sudoku
futoshiki = Futoshiki
killer = Sudoku Killer
jigsaw = Sudoku Irregular
x = Sudoku X
greater-than = Sudoku Mayor-Menor
mini = Mini Sudoku
thermo = Sudoku Termómetro
arrow = Sudoku de Flechas
kropki = Sudoku Kropki
anti-knight = Sudoku Anticaballo
calcudoku = Calcudoku
mixed = Sudoku con variantes
sized = { $kind } { $size }×{ $size }

short-killer = Killer
short-jigsaw = Irregular
short-x = Sudoku X
short-greater-than = Mayor-Menor
short-mini = Mini
short-thermo = Termómetro
short-arrow = Flechas
short-kropki = Kropki
short-anti-knight = Anticaballo

a-sudoku = un Sudoku
a-futoshiki = un Futoshiki
a-killer = un Sudoku Killer
a-jigsaw = un Sudoku Irregular
a-x = un Sudoku X
a-greater-than = un Sudoku Mayor-Menor
a-mini = un Mini Sudoku
a-thermo = un Sudoku Termómetro
an-arrow = un Sudoku de Flechas
a-kropki = un Sudoku Kropki
an-anti-knight = un Sudoku Anticaballo
a-calcudoku = un Calcudoku
a-mixed = un Sudoku con variantes

starter = Inicial
easy = Fácil
medium = Medio
hard = Difícil
expert = Experto
master = Maestro

box-kind = bloque
row-kind = fila
column-kind = columna
diagonal-kind = diagonal
region-kind = región

numbered-box = { $form ->
    [el] el bloque { $number }
    [y] el bloque { $number }
    [del] del bloque { $number }
   *[base] bloque { $number }
  }
numbered-row = { $form ->
    [el] la fila { $number }
    [y] la fila { $number }
    [del] de la fila { $number }
   *[base] fila { $number }
  }
numbered-column = { $form ->
    [el] la columna { $number }
    [y] la columna { $number }
    [del] de la columna { $number }
   *[base] columna { $number }
  }
numbered-diagonal = { $form ->
    [el] la diagonal { $number }
    [y] la diagonal { $number }
    [del] de la diagonal { $number }
   *[base] diagonal { $number }
  }
numbered-region = { $form ->
    [el] la región { $number }
    [y] la región { $number }
    [del] de la región { $number }
   *[base] región { $number }
  }
square = { $form ->
    [el] la fila { $row }, columna { $column }
   *[base] fila { $row }, columna { $column }
  }

star-full-row = Llena una fila sin conflictos visibles
star-first-solve = Resuelve tu primer puzle
star-four-by-four = Resuelve un 4×4
star-five-by-five = Resuelve un 5×5
star-both-sizes = Resuelve un 4×4 y un 5×5
star-fresh-clear = Resuelve un original nuevo sin Pista, Revisar, Deshacer ni Reiniciar
star-fresh-clear-detail = «¿Por qué?», Anotar los candidatos y Mostrar errores cuentan como pistas, y volver a un punto
    de control, como Deshacer
star-three-collected = Colecciona tres originales
star-three-collected-detail = Cada original que resuelves, con o sin ayuda, entra en tu colección
star-ten-collected = Colecciona diez originales
