sudoku = Sudoku
futoshiki = Futoshiki
killer = Sudoku Killer
jigsaw = Sudoku Irregular
x = Sudoku X
greater-than = Sudoku Maior-Menor
mini = Mini Sudoku
thermo = Sudoku Termômetro
arrow = Sudoku de Setas
kropki = Sudoku Kropki
anti-knight = Sudoku Anticavalo
calcudoku = Calcudoku
mixed = Sudoku Misto
sized = { $kind } { $size }×{ $size }

short-killer = Killer
short-jigsaw = Irregular
short-x = Sudoku X
short-greater-than = Maior-Menor
short-mini = Mini
short-thermo = Termômetro
short-arrow = Setas
short-kropki = Kropki
short-anti-knight = Anticavalo

a-sudoku = um Sudoku
a-futoshiki = um Futoshiki
a-killer = um Sudoku Killer
a-jigsaw = um Sudoku Irregular
a-x = um Sudoku X
a-greater-than = um Sudoku Maior-Menor
a-mini = um Mini Sudoku
a-thermo = um Sudoku Termômetro
an-arrow = um Sudoku de Setas
a-kropki = um Sudoku Kropki
an-anti-knight = um Sudoku Anticavalo
a-calcudoku = um Calcudoku
a-mixed = um Sudoku Misto

starter = Iniciante
easy = Fácil
medium = Médio
hard = Difícil
expert = Expert
master = Mestre

box-kind = bloco
row-kind = linha
column-kind = coluna
diagonal-kind = diagonal
region-kind = região

numbered-box = { $form ->
    [o] o bloco
    [em] no bloco
    [de] do bloco
   *[nome] bloco
  } { $number }
numbered-row = { $form ->
    [o] a linha
    [em] na linha
    [de] da linha
    [casa] a casa da linha
   *[nome] linha
  } { $number }
numbered-column = { $form ->
    [o] a coluna
    [em] na coluna
    [de] da coluna
    [casa] a casa da coluna
   *[nome] coluna
  } { $number }
numbered-diagonal = { $form ->
    [o] a diagonal
    [em] na diagonal
    [de] da diagonal
   *[nome] diagonal
  } { $number }
numbered-region = { $form ->
    [o] a região
    [em] na região
    [de] da região
   *[nome] região
  } { $number }
square = { $form ->
    [o] a linha
    [em] na linha
    [de] da linha
    [casa] a casa da linha
   *[nome] linha
  } { $row }, coluna { $column }

star-full-row = Complete uma linha sem conflito visível
star-first-solve = Resolva seu primeiro desafio
star-four-by-four = Vença um 4×4
star-five-by-five = Vença um 5×5
star-both-sizes = Vença um 4×4 e um 5×5
star-fresh-clear = Vença um original novo sem Dica, Conferir, Desfazer nem Reiniciar
star-fresh-clear-detail = “Por quê?”, “Anotar todos os candidatos” e “Mostrar erros” contam como dicas, e voltar a um
    ponto de retorno conta como Desfazer
star-three-collected = Colecione três originais
star-three-collected-detail = Todo original resolvido entra na coleção, com ou sem ajuda
star-ten-collected = Colecione dez originais
