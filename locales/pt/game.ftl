back = Voltar
back-to-games = Voltar a todos os jogos
text-size = Letra
pause = Pausar
menu = Menu
level-label = Nível:{" "}
level-original = Original
level-in-embed = Desafio
no-level = Sem nível
time = Tempo
mistakes = Erros
best = Recorde
stars = Estrelas
clock-hidden = oculto
list-stars = Listar as estrelas

erase = Apagar
undo = Desfazer
redo = Refazer
notes = Notas
help = Ajuda
check = Conferir
hint = Dica
pens = Canetas
number-pen = Número
corner-pen = Canto
centre-pen = Centro
colour-pen = Cor

next-empty = Ir para a próxima casa vazia
read-row = Ler a linha
read-column = Ler a coluna
read-box = Ler o bloco
read-region = Ler a região
read-cage = Ler a gaiola

originals = Originais
size = Grade: { $size }
new-puzzle = Novo desafio
choose-title = Escolha um desafio
made-fresh = Criados na hora e classificados pelo raciocínio que exigem:
past-days = Outros dias
today = Hoje
todays-puzzle = Hoje: desafio do dia
level-solved = { $level }, resolvido

start = Começar
paused = Em pausa
resume = Continuar
take-back = Voltar à última partida

welcome-sudoku = Ponha de 1 a 9 uma vez em cada linha, coluna e bloco.
welcome-futoshiki = Sem repetir em linha ou coluna. O sinal aponta para o menor.
welcome-killer = Sudoku em que cada gaiola dá a sua soma, sem repetir número.
welcome-jigsaw = Ponha cada número uma vez em cada linha, coluna e região.
welcome-x = Sudoku com 1 a 9 também nas duas diagonais.
welcome-greater-than = Sudoku em que os sinais apontam para o número menor.
welcome-mini = Ponha cada número uma vez em cada linha, coluna e bloco.
welcome-thermo = Sudoku em que os números crescem a partir de cada bulbo.
welcome-arrow = Sudoku em que a soma de cada seta é o número do círculo.
welcome-kropki = Sudoku. Ponto branco: diferença de 1. Ponto preto: o dobro.
welcome-anti-knight = Sudoku sem números iguais a um salto de cavalo.
welcome-calcudoku = Sem repetir em linha ou coluna. Cada gaiola dá seu resultado.
how-to-play = Como jogar

this-puzzles-rules = Regras do desafio
every-dot-shown = Regras: todo ponto à vista
unseen-rules = Regras: { $rules }
original = Desafio { $number }
collected-original = Desafio { $number } (na coleção)
lesson-practice = Treino da lição
fresh = De primeira
fresh-with-undo = De primeira, com Desfazer
practice = Treino
assisted = Com ajuda
practice-assisted = Treino, com ajuda
show-wrong-costs-best = Mostrar erros está ativo: custa o recorde.
show-wrong-costs-star = Mostrar erros está ativo: custa uma estrela.
help-costs-best = Dica ou Conferir custa o recorde.
help-costs-star = Dica, Conferir ou Desfazer custa uma estrela.

messages = Mensagens
checking = Conferindo…
looking-for-step = Procurando o próximo passo…
making-puzzle = Criando seu desafio…
cancel = Cancelar
moved-on = Esta partida avançou em outra aba. Agora você tem a mais recente.
removed-elsewhere = Esta partida foi removida em outra aba. Continuar a mantém.
kept-both = Duas cópias deste desafio tomaram rumos diferentes, e ambas foram mantidas.
open-other = Abrir a outra
yours-was-further = Sua partida aqui está mais adiantada que a do link e fica como está.
caught-up = Sua partida foi atualizada pelo link.
finished-elsewhere = Esta partida terminou em outro lugar e não entra nos seus registros daqui.
already-counted = Você já terminou este antes, então ele vale como treino.
earlier-kept = Sua partida anterior está guardada na página inicial.
full-with-clash = A grade está cheia, mas as casas marcadas quebram uma regra. Corrija para terminar.
coach-is-on = Tutor ativo: Dica explica um passo e Conferir acha erros. Usar qualquer um custa o recorde.
star-earned = Nova estrela: { $task }.
next-step = Seu próximo passo: { $technique }. Veja em Dica.
will-need = Em algum ponto deste desafio você vai usar: { $technique }.
bad-link = Não é possível abrir esse link: { $cause }.
no-original-of-size = a coleção não tem desafio desse tamanho
select-to-ask = Selecione uma casa para perguntar sobre ela.

nothing-to-check = Ainda não há o que conferir: ponha um número primeiro.
all-right = { $count ->
    [1] Seu único número está certo.
   *[other] Seus { $count } números estão certos.
  }
some-wrong = { $count ->
    [1] { $count } número está errado. Ele aparece riscado.
   *[other] { $count } números estão errados. Eles aparecem riscados.
  }

squares = { $form ->
    [em] em { $count }
    [de] de { $count }
   *[nome] { $count }
  } { $count ->
    [1] casa
   *[other] casas
  }
placed = { $digit } { FORM($square, "em") }.
placed-in-conflict = { $digit } { FORM($square, "em") }. Conflito.
erased = Apagado: { $place }.
note-added = Nota { $digit } adicionada { FORM($place, "em") }.
note-removed = Nota { $digit } removida { FORM($place, "de") }.
centre-note-added = Nota central { $digit } adicionada { FORM($place, "em") }.
centre-note-removed = Nota central { $digit } removida { FORM($place, "de") }.
colour-added = { $colour } aplicado { FORM($place, "em") }.
colour-removed = { $colour } removido { FORM($place, "de") }.
note-colour-added = { $colour } aplicado à nota { $digit } { FORM($place, "de") }.
note-colour-removed = { $colour } removido da nota { $digit } { FORM($place, "de") }.
struck-out = Combinação riscada: { $numbers }.
brought-back = Combinação restaurada: { $numbers }.
notes-removed = { $count ->
    [1] { $count } nota removida.
   *[other] { $count } notas removidas.
  }
notes-filled = Todas as notas foram preenchidas.
undone-square = Desfeito. { $square }, agora: { $content }.
undone-squares = Desfeito: mudança { FORM($squares, "em") }.
redone-square = Refeito. { $square }, agora: { $content }.
redone-squares = Refeito: mudança { FORM($squares, "em") }.
checkpoint-set = Ponto de retorno marcado.
checkpoint-cleared = Ponto de retorno removido.
back-at-checkpoint = De volta ao ponto de retorno. Desfazer leva você adiante de novo.
took-back-moves = { $count ->
    [1] { $count } jogada desfeita. Use Refazer para restaurá-la.
   *[other] { $count } jogadas desfeitas. Use Refazer para restaurá-las.
  }
took-back-wrong-numbers = { $count ->
    [1] { $count } número errado retirado. Use Refazer para restaurá-lo.
   *[other] { $count } números errados retirados. Use Refazer para restaurá-los.
  }
restarted = Reiniciado, como treino.
given-is-fixed = Um número fixo não pode ser alterado.
now-solved = Resolvido em { $time }.
now-playing = Em jogo.
now-paused = Em pausa.
notes-off = Notas desativadas.
notes-on = Notas ativadas.
centre-notes-on = Notas centrais ativadas.
colours-on = Cores ativadas.
now-new-puzzle = Novo desafio: { $title }

select-first = Selecione uma casa primeiro.
no-boxes = Este desafio não tem blocos.
in-no-cage = Esta casa não está em nenhuma gaiola.
house-holds = { $house }: { $numbers }.
sumless-cage-holds = Gaiola sem soma: { $numbers }.
cage-holds = Gaiola de { $sum }: { $numbers }.
adding-cage-holds = Gaiola de soma { $sum }: { $numbers }.
subtracting-cage-holds = Gaiola de diferença { $difference }: { $numbers }.
multiplying-cage-holds = Gaiola de produto { $product }: { $numbers }.
dividing-cage-holds = Gaiola de quociente { $quotient }: { $numbers }.

cage-of = Gaiola de { $target }:{" "}
nothing-fits = nada cabe
too-many-ways = combinações demais
strike-out = Riscar { $combination }
sum-unknown = Ainda não se sabe a soma destas { $count } casas
sum-of-all = Estas { $count } casas somam { $sum }
sum-of-some = { $known ->
    [1] { $known } destas { $count } casas é conhecida: { $sum }
   *[other] { $known } destas { $count } casas somam { $sum }
  }

tell-me-more = Ver mais
previous-step = Passo anterior
skip-to-end = Pular para o fim
why = Por quê?
show-why = Explicar
compare = Comparar com a solução
fill-suggested = Pôr o número sugerido
remove-notes = Tirar estas notas
put-it-back = Repor a nota
rewind = Voltar para antes do 1º erro
lesson = Lição: { $technique }

can-square-be = A casa { FORM($square, "de") } pode ser…
can-it-be = Pode ser { $digit }?
what-must-it-be = Qual tem de ser?
why-cost = Você recebe o motivo mais curto. Conta como ajuda.

rules = Regras
restart = Reiniciar
share = Compartilhar
settings = Ajustes
full-screen = Tela cheia
exit-full-screen = Sair da tela cheia
theme = Tema
fill-candidates = Anotar todos os candidatos
filter = Filtro
set-checkpoint = Marcar ponto de retorno
return-to-checkpoint = Ir ao ponto de retorno
coach = Tutor
coach-detail = Oferece Dica e Conferir. A partida que os usa não vale recorde
auto-notes = Notas automáticas
auto-notes-detail = Mantém todas as notas em dia. Essas partidas têm um recorde à parte

fill-title = Anotar todos os candidatos?
fill-cost = Cada casa vazia recebe os números que as regras visíveis permitem. Isso conta como ajuda.
restart-title = Reiniciar este desafio?
restart-cost = Seus números e notas são apagados, e o relógio volta a zero. A tentativa passa a valer como treino.
leave-title = Sair deste desafio?
leave-cost = Esta partida fica à sua espera na página inicial. Suas estrelas continuam.
loses-best-time = Esta partida não valerá recorde.
loses-fresh-clear = Este original nunca mais poderá dar a estrela da vitória de primeira.

keyboard-shortcuts = Atalhos de teclado
list-of-keys = Lista de teclas
about-stars = Cada estrela é uma conquista: você ganha uma vez, e ela é sua para sempre. Os originais são nossos 48
    desafios numerados.
stars-summary = { $earned } / { $all } estrelas. Originais na coleção: { $collected }.
see-collection = Ver a coleção
filter-lead = Destacar as casas cujas notas têm…
two-notes = Só dois números
no-filter = Sem filtro
filter-and-colour = Com um número em destaque, a caneta Cor pinta essa nota.

input-settings = Controles
tidy-notes = Limpar notas ao pôr um número
number-first = Número primeiro: escolha e toque nas casas
letter-keys = Atalhos com letras
show-wrong = Mostrar erros
show-wrong-detail = Conta como ajuda: sem recorde e sem a estrela da vitória de primeira
display-settings = Exibição
large-text = Letra grande
count-remaining = Contar os números que faltam
light-notes = Destacar notas iguais
hide-clock = Ocultar o relógio até o fim
left-handed = Modo para canhotos
keen-settings = Para experientes
extra-marks = Marcas extras
extra-marks-detail = Quatro canetas, nove cores, filtro e ponto de retorno
short-notation = Notação curta nas dicas, como r5c5
uniqueness = As dicas podem supor que a solução é única
device-settings = Aparelho
sound = Som
keep-awake = Manter a tela acesa
system-theme = Sistema
light-theme = Claro
dark-theme = Escuro

this-puzzle = Este desafio
continue-elsewhere = Continuar em outro aparelho
link-without-progress = Abre este desafio sem nada do seu progresso.
link-with-progress = Leva seus números, notas e tempo, na parte do link que nenhum servidor vê.
link = Link
copy-link = Copiar link
copy-position = Copiar posição em texto
copy-embed = Copiar código para sites
copy-daily-embed = Copiar código do desafio diário
embed-title = Desafio de { $game }
daily-embed-title = { $game } diário
print = Imprimir
save-png = Salvar em PNG
save-svg = Salvar em SVG

solved-in = Resolvido em { $time }
mistake-count = { $count ->
    [1] { $count } erro
   *[other] { $count } erros
  }
with-no-help = sem ajuda
with-auto-notes = com Notas automáticas
with-help = com ajuda
as-practice = como treino
with-help-or-practice = com ajuda ou como treino
played-late = jogado com atraso
played-late-on = jogado com atraso, em { $date }
result-stays = Seu resultado ainda é { $time }
new-best = Novo recorde
new-best-with-auto-notes = Novo recorde com Notas automáticas
new-stars = { $count } novas estrelas
no-best-for-original = Sem recorde: os originais valem estrelas.
no-best-for-shared = Sem recorde: só vale para desafios criados aqui.
no-best-for-practice = Sem recorde: foi um treino.
no-best-for-help = Sem recorde: houve ajuda.
no-best-for-help-or-practice = Sem recorde: houve ajuda, ou foi um treino.
separate-best = Com Notas automáticas, o recorde é à parte.
this-game = Esta partida
your-median = Sua mediana
your-best = Seu recorde
practise-hinted = Treine onde você precisou de dicas
puzzle-needed = Este desafio exigiu
play-another = Jogar outro
play-more = Jogar mais
share-result = Compartilhar
your-stats = Progresso
todays-level = { $level } hoje

share-result-title = Compartilhe seu resultado
copy-result = Copiar resultado
shared-heading = { $game } do Pencilmark · { $title }
shared-daily-heading = { $game } diário do Pencilmark, { $date } · { $level }
shared-with-no-help = Resolvido em { $time }, sem ajuda
shared-with-auto-notes = Resolvido em { $time }, com Notas automáticas
shared-with-help = Resolvido em { $time }, com ajuda
shared-as-practice = Resolvido em { $time }, como treino
shared-with-help-or-practice = Resolvido em { $time }, com ajuda ou como treino

earlier-month = Mês anterior
later-month = Mês seguinte
day-solved = { $date }, resolvido
day-solved-late = { $date }, resolvido com atraso
day-under-way = { $date }, em andamento
current-streak = Sequência: { $days ->
    [1] { $days } dia
   *[other] { $days } dias
  }
longest-streak = Maior: { $days ->
    [1] { $days } dia
   *[other] { $days } dias
  }
calendar-key = Qualquer desafio do dia mantém a sequência. Dourado: resolvido no dia. Só o visto: resolvido depois.
