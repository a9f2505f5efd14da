how-to-play = Como jogar { $game }
breadcrumb = Trilha de navegação
course-link = Curso de { $game }
skip-and-play = Pular e jogar
back-to-game = Voltar à partida

game-tabs = Jogo
part-tabs = Parte da lição
example-tab = Exemplo
practise-tab = Treinar

messages = Mensagens
spoken-box = { $heading }. { $words }
example-step = Exemplo, passo { $step } de { $steps }
answer-step = Resposta, passo { $step } de { $steps }
guided-step = Passo { $step } de { $steps }
solved = Resolvido
find-it = Ache: { $technique }
your-turn = Sua vez
hint-heading = Dica
right = Certo
lesson-passed = Certo. Lição concluída
pattern-found = É esse o padrão
not-quite = Não é bem isso
not-yet = Ainda não
one-moment = Um momento

setting-up = Preparando uma nova posição…
select-first = Selecione primeiro a casa, e depois o número.
have-another-go = Tente de novo.

exercises = Exercícios
exercises-done = { $count ->
    [1] { $done } de { $count } exercício feito
   *[other] { $done } de { $count } exercícios feitos
  }
steps-done = { $count ->
    [1] { $done } de { $count } passo feito
   *[other] { $done } de { $count } passos feitos
  }

keys-toggle-note = Pôr ou tirar uma nota
keys-light-number = Destacar um número
keys-strike-note = Riscar uma nota

digit-entered = { $digit } inserido
digit-on = { $digit } ativado
digit-off = { $digit } desativado
squares-marked = { $count ->
    [1] { $count } casa marcada
   *[other] { $count } casas marcadas
  }

next-page = Avançar
previous-page = Voltar
check = Conferir
clear = Limpar
hint = Dica
show-me = Mostrar

try-it-yourself = Agora é sua vez
try-another = Tentar outro
try-again = Tentar de novo
next-exercise = Próximo exercício
deal-puzzle = Jogar um desafio que exija isto
next-lesson = A seguir: { $lesson }
first-lesson = Começar: { $lesson }
back-to-course = Voltar ao curso
play-game = Jogar { $game }

course-standing = { $count ->
    [1] { $passed } de { $count } lição concluída
   *[other] { $passed } de { $count } lições concluídas
  }
lessons-passed = Lições concluídas
tile-passed = Concluída
tile-next = A seguir
tile-begun = { $solved } de { $goal }
