what-to-make = O que criar
worksheet = Folha
booklet = Livreto
game = Jogo
size = Tamanho
level = Nível
title-label = Título, até { $most ->
    [1] { $most } caractere
   *[other] { $most } caracteres
  }
title-placeholder = Opcional, como 4º ano B
puzzles-per-page = Desafios por página
paper = Papel
paper-a4 = A4
paper-letter = Carta

large-print = Letra grande
with-name-line = Campo de nome
with-rules = Regras
with-answers = Respostas
with-cover = Capa
with-codes = Códigos QR

make-worksheet = Criar folha
make-booklet = Criar livreto
print = Imprimir
copy-link = Copiar link
cancel = Cancelar
making = Criando as páginas
worksheet-made = { $puzzles ->
    [1] { $puzzles } desafio
   *[other] { $puzzles } desafios
  } em { $pages ->
    [1] { $pages } página
   *[other] { $pages } páginas
  }. O link reabre esta mesma folha.
booklet-made = Um livreto de { $puzzles ->
    [1] { $puzzles } desafio
   *[other] { $puzzles } desafios
  }, com { $pages ->
    [1] { $pages } página
   *[other] { $pages } páginas
  } para imprimir. O link reabre este mesmo livreto.
link-copied = Copiado. O link abre estas mesmas páginas em qualquer aparelho.
link-not-copied = Este navegador não permitiu copiar. Copie o endereço desta página.
outdated = O formulário agora pede desafios diferentes dos que estão abaixo. Crie-os antes de imprimir.

set = Série { $number }
remove-set = Remover a série { $number }
puzzle-count = Número de desafios
add-set = Incluir outro jogo ou nível
sets-in-order = As séries são impressas nesta ordem.

choice = Opção { $number }
remove-choice = Remover a opção { $number }
add-game = Incluir jogo
add-all-games = Incluir todos
page-count = Páginas de desafios
from-level = Do nível
to-level = Até o nível
what-to-print = O que imprimir
part-whole = O livreto inteiro
part-puzzles = Sem as respostas
part-answers = Só as respostas

outline = Desafios: { $shares }.
level-share = { $count } de nível { $level }
games-take-turns = Os jogos se revezam nesta ordem.
level-has-only = O nível { $level } tem só { $games }.
level-leaves-out = O nível { $level } deixa de fora { $games }.

name-line = Nome
puzzles-heading = Desafios
answers-heading = Respostas
answers-of-game = Respostas de { $game }
answers-of-title = { $title }: respostas
puzzle-number = Nº { $number }
on-page = página { $page }
rules-one-size = Preencha a grade para que cada linha e cada coluna tenha os números de 1 a { $size }, uma vez cada.
rules-several-sizes = Preencha a grade para que cada linha e cada coluna tenha cada número uma vez: { $ranges }.
range-at-size = de 1 a { $size } no { $size }×{ $size }
rules-of-game = { $game }: { $rules }

mixed-booklet-title = Livro de passatempos
subtitle-levels = { $count ->
    [1] { $count } desafio, do { $first } ao { $last }
   *[other] { $count } desafios, do { $first } ao { $last }
  }
subtitle-one-level = { $count ->
    [1] { $count } desafio de nível { $level }
   *[other] { $count } desafios de nível { $level }
  }
subtitle-one-puzzle = Um desafio

guide-heading = Como jogar
example-at-start = Um { $size }×{ $size } no início
example-under-way = Um { $size }×{ $size } em andamento
example-answer = A resposta
example-question = O que vai na casa cinza?

bad-count = o número de desafios tem de ser de 1 a { $most }, e não “{ $text }”
too-many-puzzles = uma folha comporta até { $most ->
    [1] { $most } desafio
   *[other] { $most } desafios
  }, e estes somam { $total }
bad-page-count = com { $per-page } por página, o número de páginas tem de ser de 1 a { $most }, e não “{ $text }”
bad-per-page = uma página comporta 1, 2, 4 ou 6 desafios, e não “{ $text }”
long-title = o título pode ter até { $most ->
    [1] { $most } caractere
   *[other] { $most } caracteres
  }
no-level = a folha precisa de um nível
level-not-offered = nenhum destes jogos tem o nível { $level }
game-lacks-levels = o { $game } não tem nenhum destes níveis: mude o tamanho ou os níveis, ou remova o jogo
too-few-pages = { $count ->
    [1] { $count } nível exige ao menos { $count } desafio: acrescente páginas
   *[other] { $count } níveis exigem ao menos { $count } desafios: acrescente páginas
  }
no-room-for-game = não há espaço para o { $game }: acrescente páginas
too-few-different = não foi possível criar desafios diferentes de { $game } em número suficiente
faulty-puzzle = no número { $number }, { $cause }
unprintable-size = não é possível imprimir desafios deste tamanho
no-example = não foi possível criar um exemplo de { $game }

bad-part = a parte tem de ser whole, puzzles ou answers, e não “{ $text }”
bad-paper = o papel tem de ser a4 ou letter, e não “{ $text }”
bad-switch = { $name } tem de ser 0 ou 1, e não “{ $text }”
bad-version = { $name } tem de ser { $version }, e não “{ $text }”
bad-set = para pedir mais desafios, use jogo:tamanho:nível:quantidade, e não “{ $text }”
