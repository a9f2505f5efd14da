no-solution = este desafio não tem solução
several-solutions = este desafio tem mais de uma solução
undecided = este desafio ficou indefinido: não deu para contar as soluções a tempo
no-empty-square = este desafio não tem nenhuma casa vazia
no-puzzle = não foi possível criar um desafio; tente de novo

unknown-game = não existe um jogo chamado “{ $name }”: escolha sudoku, futoshiki ou calcudoku
unknown-genre = não existe um jogo chamado “{ $name }”: escolha sudoku ou futoshiki, ou então killer-sudoku,
    jigsaw-sudoku, sudoku-x, greater-than-sudoku, mini-sudoku, thermo-sudoku, arrow-sudoku, kropki-sudoku,
    anti-knight-sudoku ou calcudoku
unknown-level = não existe um nível chamado “{ $name }”: escolha easy, medium, hard, expert ou master
no-such-starter = só o Futoshiki 4×4 e o 5×5 têm o nível Iniciante (starter)
no-such-size = não existe { $title }: o tamanho tem de ser { $sizes }
size-out-of-range = não existe { $title }: o tamanho tem de ser de { $least } a { $most }
no-such-level = não existe { $title } de nível { $level }: escolha { $levels }
not-a-date = “{ $text }” não é uma data: escreva um dia real no formato AAAA-MM-DD

sudoku-length = um Sudoku tem 81 casas, mas este tem { $found }
sudoku-symbol = o caractere { $position } é “{ $symbol }”, mas um Sudoku só aceita de 1 a 9, e “.” ou 0 para casa vazia
futoshiki-size = o tamanho do Futoshiki, antes dos dois-pontos, tem de ser de 4 a 9, e não “{ $text }”
futoshiki-length = um Futoshiki { $size }×{ $size } tem { $area } casas, mas este tem { $found }
malformed-square = { FORM($square, "casa") } é “{ $text }”, mas uma casa é um número de 0 a { $size }, seguido ou não
    das letras U, R, D e L
sign-off-grid = { FORM($square, "casa") } tem o sinal { $letter }, mas não tem vizinha desse lado
unknown-variant = “{ $name }” é uma variante ou um tamanho que o Pencilmark não oferece
newer-rule = este desafio tem uma regra, “{ $code }”, que só uma versão mais nova do Pencilmark conhece
newer-puzzle = este desafio foi escrito para uma versão mais nova do Pencilmark: recarregue e tente de novo
damaged-id = { $part } deste ID estão pela metade ou não correspondem ao tipo e ao tamanho dele

id-clues = as pistas
id-givens = os números fixos
id-parts = as partes
id-rules = as regras
id-squares = as casas
id-sums = as somas
id-walls = os contornos

misfit-givens = os números não correspondem à grade
misfit-size = a grade tem de ser de 4×4 a 9×9
misfit-boxes = só as grades 4×4, 6×6 e 9×9 têm blocos
misfit-whole-grid = uma regra para a grade inteira não leva casas nem valor
misfit-sign = um sinal tem de ficar entre duas casas vizinhas de um Futoshiki ou de um Sudoku Maior-Menor
misfit-region = cada região tem de ser uma peça só, com tantas casas quanto uma linha
misfit-cage = cada gaiola precisa de uma soma menor que 100 e não pode ter mais casas que uma linha
killer-with-gaps = este Killer tem buracos: cada casa tem de estar em uma gaiola com soma
cages-overlap = duas gaiolas se sobrepõem
calcudoku-with-gaps = cada casa de um Calcudoku tem de estar em uma gaiola com resultado
misfit-calculation = uma gaiola de Calcudoku tem de ser uma peça só, com um resultado de 1 a 999.999.999
misfit-calculation-of-two = uma gaiola de subtração ou divisão precisa de um resultado e de duas casas vizinhas
misfit-thermometer = um termômetro tem de ficar dentro da grade, sem passar duas vezes pela mesma casa
misfit-arrow = uma seta tem de ficar dentro da grade e partir de um círculo ou de uma cápsula reta de 2 ou 3 casas
misfit-little-killer = um Little Killer precisa de uma soma menor que 100 e de uma diagonal que vá de borda a borda
misfit-dot = um ponto tem de ficar entre duas casas vizinhas, com um valor de 1 a 99
misfit-xv = um X ou um V tem de ficar entre duas casas vizinhas
misfit-whisper = um traço verde (whisper) tem de ficar dentro da grade, com uma diferença de 1 a 9
misfit-renban = uma faixa roxa (renban) tem de ficar dentro da grade
misfit-parity = uma marca de par ou ímpar tem de ficar em uma casa da grade
too-many-rules = as regras citam mais de 2.000 casas ao todo, que é o limite de leitura

damaged-progress = o progresso neste link está incompleto ou pertence a outro desafio
newer-progress = o progresso neste link vem de uma versão mais nova do Pencilmark
damaged-worksheet = o link desta folha está danificado ou incompleto: copie o link inteiro
newer-worksheet = o link desta folha é de uma versão mais nova do Pencilmark: recarregue e tente de novo
long-worksheet = { $most ->
    [1] o link desta folha tem mais de { $most } desafio
   *[other] o link desta folha tem mais de { $most } desafios
  }

not-a-backup = isto não é um backup do Pencilmark, ou está incompleto
newer-backup = este backup vem de uma versão mais nova do Pencilmark; recarregue a página para atualizar
damaged-backup = o registro “{ $key }” deste backup está danificado
