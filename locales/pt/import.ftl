at-line = linha { $line } do texto: { $cause }
left-out = Um desafio ficou de fora ({ $fault }).
left-out-more = { $count ->
    [1] Mais { $count } ficou de fora.
   *[other] Mais { $count } ficaram de fora.
  }

too-large = isto tem mais de 2 MB, que é o limite por leitura
line-too-long = a linha tem mais de 2 MB
document-too-large = o documento passa de 16 MB ou de um milhão de tags, que é o limite de leitura
link-too-large = descompactado, o link passa de 500.000 caracteres, que é o limite de leitura
not-text = isto não é um arquivo de texto em UTF-8: salve o desafio como texto ou CSV, ou digite-o
empty = não há nada para ler
no-puzzle = nenhum desafio foi encontrado: são aceitos 81 casas em uma linha, nove linhas de nove casas, um Futoshiki
    com seus sinais, um link do f-puzzles ou um ID do Solo, do Unequal ou do Keen

pdf = isto é um PDF: faça uma captura de tela do desafio e abra a imagem
old-office = isto é um arquivo do Office antigo ou protegido: salve-o como .xlsx comum ou CSV
gzip = isto é um arquivo gzip: descompacte-o primeiro
sqlite = isto é um banco de dados SQLite: exporte os desafios como texto
word = isto é um documento do Word: copie a tabela do desafio e cole aqui
open-document = isto é um arquivo OpenDocument: salve-o como .xlsx ou CSV
zip = isto é um arquivo ZIP que não é uma pasta de trabalho .xlsx: descompacte-o primeiro
many-sheets = esta pasta de trabalho tem mais de 1.000 planilhas, que é o limite de leitura
pzpr = isto é um arquivo pzprv3, que o Pencilmark não lê: exporte o endereço puzz.link do desafio
packed-without-grid = isto está compactado como um link do f-puzzles, mas traz dados de outro programa, sem grade
sudokupad-link = este link está no formato próprio do SudokuPad, que guarda um desenho, e não as regras: use o link
    f-puzzles do desafio
penpa-link = este é um link do Penpa, que guarda um desenho, e não as regras: faça uma captura de tela
sudoku-maker-link = este é um link do Sudoku Maker, que o Pencilmark não lê: use o link f-puzzles do desafio
lisudoku-link = este é um link do lisudoku, que o Pencilmark não lê: use o link f-puzzles do desafio
short-link = este link do { $site } só indica um desafio naquele site: abra-o lá e pegue um link mais longo, ou faça uma
    captura de tela, se for um Sudoku clássico
numbered-shape = este Sudoku Irregular usa a forma { $shape } do SudokuWiki, cujas regiões não estão no link: use o link
    que tem “J9B” ou “jigmap”

unplayed = “{ $kind }” é uma variante ou um tamanho que o Pencilmark não oferece
sudoku-of-size = Sudoku { $size }×{ $size }
extra-regions = Sudoku com regiões extras
latin-square = quadrado latino
colour-sudoku = Sudoku de cores
custom-regions = regiões personalizadas
extra-constraints = restrições extras
ksudoku-shape = forma do KSudoku

unread = isto parece { $kind }, em um formato que o Pencilmark não lê: digite o desafio na página do resolvedor
region-map = um Sudoku Irregular com um mapa das regiões
drawn-regions = um Sudoku Irregular com as regiões apenas desenhadas
sign-table = um Futoshiki com uma tabela ou uma série de sinais
sideways-signs = um Futoshiki com < e > no lugar de ^ e v entre as linhas
pair-list = um Futoshiki com uma lista de sinais, ou outra lista de pares de casas
cage-list = um Killer com uma lista de gaiolas
packed-killer = um Killer no link compactado do SudokuWiki
killer-jigsaw = um Killer Irregular
calcudoku = um Calcudoku
calcudoku-cages = um Sudoku com gaiolas de Calcudoku
square-list = uma lista de casas, como gaiolas ou termômetros
clue-map = um desafio com um mapa de gaiolas ou de outras pistas
letter-grid = uma grade de letras, como um mapa de regiões ou gaiolas, ou um Sudoku maior que 9×9

unread-rule = o desafio vem com “{ $rule }”, uma regra que o Pencilmark não lê neste formato
unplayed-rules = o desafio tem regras que o Pencilmark não oferece: { $rules }
quoted = “{ $words }”
clue-off-grid = uma pista em “{ $key }” fica fora da grade, onde o Pencilmark não tem essa regra
clue-value = uma pista em “{ $key }” tem o valor “{ $value }”, para o qual o Pencilmark não tem regra
malformed-clue = o conteúdo de “{ $key }” não está no formato que o f-puzzles grava
kind-without-rules = o texto ao lado da grade diz “{ $word }”, e ela não é um Sudoku clássico válido, mas as outras
    regras não vêm em um formato que o Pencilmark leia

rounded = uma planilha arredondou o desafio para “{ $number }”: formate essa coluna como texto
random-seed = isto é uma semente aleatória, e não um desafio: copie o ID do jogo, que tem dois-pontos
id-without-size = este ID de jogo não começa com o tamanho e dois-pontos, como “{ $example }”
solo-symbol = “{ $symbol }” não significa nada em um ID do Solo
xml = o XML está incompleto ou danificado, e o leitor informa, em inglês: “{ $report }”
xml-too-deep = o XML está incompleto ou danificado: as tags têm mais de { $depth } níveis
game-without-data = o jogo não tem o atributo “data” com as 81 casas
state-changes-given = o jogo salvo altera o número fixo { FORM($square, "de") }
state-without-puzzle = o jogo salvo não vem depois de um desafio do mesmo tamanho

damaged = { $thing } está pela metade, tem defeito ou usa um formato que o Pencilmark não conhece
this-archive = este arquivo ZIP ou pasta de trabalho
this-workbook = esta pasta de trabalho
this-ipuz-file = este arquivo ipuz
this-gnome-game = este jogo do GNOME Sudoku
this-ksudoku-game = este jogo do KSudoku
this-opensudoku-game = este jogo do OpenSudoku
this-f-puzzles-puzzle = este desafio do f-puzzles
this-f-puzzles-link = este link do f-puzzles
this-sudokuwiki-board = esta grade do SudokuWiki
this-sudokuwiki-killer = este Killer do SudokuWiki
this-sudokuwiki-jigsaw = este Sudoku Irregular do SudokuWiki
this-sudoku-coach-state = este jogo salvo do sudoku.coach
this-puzz-link-address = este endereço do puzz.link
this-sudoku-exchange-link = este link do Sudoku Exchange
this-sumocue-puzzle = este desafio do SumoCue
this-keen-id = este ID do Keen
this-hodoku-line = esta linha do HoDoKu
this-jsudoku-killer = este Killer do JSudoku
this-short-killer = este Killer em formato curto
this-candidate-line = esta linha de 729 candidatos

row-length = { $found ->
    [1] a linha { $row } da grade tem { $found } casa, e não { $expected }
   *[other] a linha { $row } da grade tem { $found } casas, e não { $expected }
  }
row-count = { $found ->
    [1] a grade tem { $found } linha, e não { $expected }
   *[other] a grade tem { $found } linhas, e não { $expected }
  }
grid-size = esta grade é { $size }×{ $size }, mas aqui um Sudoku é 4×4, 6×6 ou 9×9, e um Futoshiki precisa dos sinais
    entre as casas
no-regions = um Sudoku { $size }×{ $size } não tem blocos, e este não indica regiões
ragged = estas linhas de números têm tamanhos variados e não formam uma grade que o Pencilmark leia
bad-square = { FORM($square, "casa") } é “{ $text }”, mas uma casa vai de 1 a { $size } ou fica vazia
stray-candidates = a linha { $row } da grade tem vários números em uma casa, mas outras casas estão marcadas como vazias
unclear-rows = não está claro quais linhas vazias fazem parte da grade: ponha um ponto em cada casa vazia
unclear-columns = não está claro quais colunas vazias fazem parte da grade: ponha um ponto em cada casa vazia
unclear-edges = não está claro quais linhas e colunas vazias fazem parte da grade: ponha um ponto em cada casa vazia
unclear-first-row = a primeira linha pode ser um cabeçalho ou parte da grade: remova as linhas vazias em volta dela
unclear-first-column = a primeira coluna pode ser um cabeçalho ou parte da grade: remova as colunas vazias em volta dela
futoshiki-size = um Futoshiki tem de 4 a 9 casas de largura, mas este tem { $width }
out-of-line = o “{ $symbol }” na posição { $position } não se alinha com as casas em volta
stray-mark = o “{ $symbol }” na posição { $position } não é casa nem sinal
lost-spaces = o Futoshiki parece ter perdido os espaços no início das linhas, que dizem onde vai cada sinal: copie de
    novo ou digite-o

line-passed-over = A linha { $line } do texto não tem desafio e foi ignorada.
read-as-x = Foi lido como Sudoku X, como diz o texto ao lado.
lone-candidates = Em uma grade de candidatos, a casa com um só candidato parece um número fixo. Todas foram lidas assim.
notes-left-out = As notas não formam nove linhas de nove e ficaram de fora.
players-grid = A grade ao lado tem os mesmos números e mais alguns, que foram lidos como jogadas.
top-row-counts = A linha de cima traz os números em ordem. Se for um cabeçalho, falta uma linha na grade.
blank-edge = Uma linha em branco na borda foi lida como uma linha de casas vazias.
flush-lines = Nenhuma linha começa com espaço. Se esses espaços se perderam na cópia, alguns sinais foram para a
    esquerda: confira.
unseen-edges = Aqui as casas vazias são espaços, e não dá para ver as bordas. A grade foi lida como { $size }×{ $size }.
link-cut-short = O link estava incompleto. As últimas casas foram lidas como vazias.
entries-unread = Não foi possível ler as jogadas deste link, só o desafio.

set-by = Criado por { $author }
title-by = “{ $title }”, de { $author }
words-not-applied = O texto do autor não é aplicado e pode acrescentar ou mudar uma regra.
drawings-left-out = O original tem desenhos ou sombreados que ficaram de fora e podem indicar uma regra.
other-solution = A solução do próprio autor quebra as regras tal como foram lidas, logo o desafio tem outras regras.
may-be-unfinished = As pistas do autor não estão sob suspeita. O desafio pode estar inacabado ou depender de uma regra
    que não informa.
rests-on-words = As pistas do autor não estão sob suspeita. É provável que o desafio dependa de uma regra que só está no
    texto ou nos desenhos.
