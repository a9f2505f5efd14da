size = Tamanho
kind = Tipo
classic-grid = Clássico { $size }
mixed-grid = Misto { $size }
variant-grid = { $kind } { $size }

ink-typing = Digitar
ink-enter = Inserir
ink-belongs-to = Pertence a
cages = Gaiolas
regions = Regiões
givens = Fixos
my-entries = Jogadas

undo = Desfazer
redo = Refazer
erase = Apagar
empty = Vazia
empty-spoken = Vazia: pular a casa
sign-right = Sinal dir.
sign-below = Sinal inf.
join-right = Unir dir.
join-below = Unir inf.
next = Próxima
next-spoken = Próxima a desenhar
clear = Limpar
paste-or-open = Colar ou abrir

operation-key = { $sign } { $operation }
add = Somar
subtract = Subtrair
multiply = Multiplicar
divide = Dividir

undone = Desfeito
redone = Refeito
last-square-typed = Essa foi a última casa. Selecione uma para alterá-la.
unsure-square = Em dúvida: { $square }
cage-is-finished = Essa gaiola está pronta. Apague-a para desenhar de novo.
region-is-finished = Essa região está pronta. Apague-a para desenhar de novo.
lone-square-has-no-operation = Uma gaiola de uma casa tem só o número.
cage-erased = Gaiola apagada
region-erased = Região apagada
cage-drawn = Gaiola de { $squares ->
    [1] { $squares } casa
   *[other] { $squares } casas
  }
cage-drawn-with-sum = Gaiola de { $squares ->
    [1] { $squares } casa
   *[other] { $squares } casas
  }, soma { $sum }
region-drawn = Região de { $squares ->
    [1] { $squares } casa
   *[other] { $squares } casas
  }

cage-without-target = gaiola de { $squares ->
    [1] { $squares } casa
   *[other] { $squares } casas
  } sem resultado
cage-without-operation = gaiola de { $squares ->
    [1] { $squares } casa
   *[other] { $squares } casas
  }, resultado { $target }, sem operação
cage-with-clue = gaiola de { $squares ->
    [1] { $squares } casa
   *[other] { $squares } casas
  }, { $clue }

verdict = Veredito
enter-a-puzzle = Digite um desafio
enter-by-photo = Tire uma foto ou digite os fixos, linha a linha.
enter-by-typing = Digite os números fixos, linha a linha.
enter-by-link = Cole o link ou digite os fixos, linha a linha.
enter-calcudoku = Arraste pelas casas da gaiola ou use Shift com as setas. Digite o resultado e +, −, × ou ÷.
enter-killer = Arraste pelas casas da gaiola ou use Shift com as setas. Depois digite a soma.
enter-jigsaw = Arraste pelas casas de cada região ou use Shift com as setas. Depois digite os fixos.
enter-signs = Toque entre duas casas para pôr um sinal, e de novo para inverter. Digite os fixos, se houver.
checking = Conferindo…
no-verdict = Sem veredito

still-to-do = Ainda falta
cage-too-large = A gaiola { FORM($place, "de") } tem { $squares ->
    [1] { $squares } casa
   *[other] { $squares } casas
  }, e o máximo é { $most }.
cage-in-pieces = A gaiola { FORM($place, "de") } está em pedaços.
cage-must-be-pair = A gaiola { FORM($place, "de") } tem { $squares ->
    [1] { $squares } casa
   *[other] { $squares } casas
  }, mas − e ÷ pedem exatamente 2.
cage-out-of-reach = A gaiola { FORM($place, "de") } não pode dar { $clue } com { $squares ->
    [1] { $squares } casa
   *[other] { $squares } casas
  }.
cage-needs-sum = Falta a soma da gaiola { FORM($place, "de") }.
cage-needs-target = Falta o resultado da gaiola { FORM($place, "de") }.
cage-needs-operation = Falta +, −, × ou ÷ na gaiola { FORM($place, "de") }.
other-cages-too = { $count ->
    [1] Veja mais { $count } gaiola.
   *[other] Veja mais { $count } gaiolas.
  }
region-too-large = A região { FORM($place, "de") } tem { $squares ->
    [1] { $squares } casa
   *[other] { $squares } casas
  } e só precisa de { $needed }.
region-too-small = A região { FORM($place, "de") } tem { $squares ->
    [1] { $squares } casa
   *[other] { $squares } casas
  } e precisa de { $needed }.
region-in-pieces = A região { FORM($place, "de") } está em pedaços.
other-regions-too = { $count ->
    [1] Veja mais { $count } região.
   *[other] Veja mais { $count } regiões.
  }
sums-too-large = As somas já dão { $stated }, e a grade, só { $total }.
squares-in-no-cage = { $count ->
    [1] { FORM($first, "casa") } está sem gaiola.
   *[other] Há { $count } casas sem gaiola, a partir { FORM($first, "de") }.
  }
squares-in-no-region = { $count ->
    [1] { FORM($first, "casa") } está sem região.
   *[other] Há { $count } casas sem região, a partir { FORM($first, "de") }.
  }

no-solution = Sem solução
cannot-be-finished = Não há conflito, mas não dá para terminar a grade.
sums-miss-total = As somas dão { $stated } e têm de dar { $total }.
no-given-to-blame = Nenhum fixo explica o erro sozinho. Compare também cada traço, marca e gaiola com o original.
probably-mistyped = Provável erro de digitação:
several-slips = Há mais de um erro de digitação.
several-slips-or-cage = Há mais de um erro de digitação, ou uma gaiola mal desenhada.
several-slips-or-region = Há mais de um erro de digitação, ou uma região mal desenhada.
fault-not-traced = Não foi possível localizar o erro.
compare-rows = Compare cada linha com o original.
compare-cages = Compare cada gaiola com o original.
compare-regions = Compare cada região com o original.

several-solutions = Várias soluções
undetermined = { $count ->
    [1] { $count } casa fica indeterminada.
   *[other] { $count } casas ficam indeterminadas.
  }
undetermined-at-least = { $count ->
    [1] Ao menos { $count } casa fica indeterminada.
   *[other] Ao menos { $count } casas ficam indeterminadas.
  }
clue-missing-or-suspect = Há uma pista faltando ou errada:
clue-missing-or-mistyped = Há uma pista faltando ou errada.
undetermined-named = { $count ->
    [1] { $count } casa fica indeterminada: { $squares }.
   *[other] { $count } casas ficam indeterminadas: { $squares }.
  }
undetermined-at-least-named = { $count ->
    [1] Ao menos { $count } casa fica indeterminada: { $squares }.
   *[other] Ao menos { $count } casas ficam indeterminadas: { $squares }.
  }
squares-and-more = { $squares }; e mais { $count }

undecided = Indefinido
not-counted = Não deu para contar as soluções no tempo previsto. Isso não indica defeito no desafio.
too-open = A grade está aberta demais para decidir a tempo. Ponha mais números fixos.
too-open-with-signs = A grade está aberta demais para decidir a tempo. Ponha mais fixos ou sinais.

suspect-given = O { $digit } { FORM($place, "de") }
suspect-cage = A gaiola de { $clue } ({ $place })
suspect-sum = A soma { $sum } { FORM($place, "de") }
suspect-sign-right = O sinal à direita { FORM($place, "de") }
suspect-sign-below = O sinal abaixo { FORM($place, "de") }
mend-change = Usar { $clue }
mend-turn = Inverter
mend-remove = Remover
mend-spoken = { $suspect }: { $mend }

one-solution = Solução única
already-solved = Todas as casas estão preenchidas, e todas as regras, cumpridas.
level-needs = Nível: { $level }. Exige:
beyond-level-needs = Nível: acima de { $level }. Exige:
entries-right = Todas as suas jogadas estão certas.
entries-wrong = Jogadas erradas: { $squares }.
not-setters-solution = Não é a solução do autor, logo o desafio tem outras regras.
play = Jogar
step-through = Passo a passo

step-of = Passo { $step } de { $steps }
the-solution = A solução
previous-step = Passo anterior
next-step = Avançar
skip-to-solution = Solução
back-to-editing = Voltar à edição

rules-heading = Regras deste desafio
setters-words = Nas palavras do autor

importer-heading = Cole ou abra um desafio
puzzle-text = Texto do desafio
puzzle-text-placeholder = Cole aqui, ou solte um arquivo ou uma imagem na página
read-the-text = Ler o texto
open-a-file = Abrir arquivo
reading = Lendo…
puzzles-read = { $count ->
    [1] { $count } desafio lido.
   *[other] { $count } desafios lidos.
  }
puzzle-in-file = Desafio do arquivo
puzzle-by-name = { $number }: { $name }
puzzle-by-line = { $number }: linha { $line }

file-unreadable = não foi possível ler esse arquivo
draft-is-newer = este rascunho é de uma versão mais nova do Pencilmark: recarregue e tente de novo
draft-is-damaged = este rascunho de Killer, Sudoku Irregular ou Calcudoku está danificado: copie o link inteiro
