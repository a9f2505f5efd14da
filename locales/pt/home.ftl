play-game = Jogar { $game }
new-puzzle-now = Um desafio novo, agora
continue-game = Continuar { $game }
todays-game = { $game } de hoje
daily-at-your-level = No seu nível: { $level }

todays-puzzles = Desafios de hoje
daily-tile = { $game } diário { $level }
tile-solved-in = Resolvido em { $time }
tile-begun = Retomar
tile-play = Jogar
archive-first-line = Outros
archive-second-line = dias

next-lesson = Próxima lição
the-course = O curso
every-lesson-passed = Todas as lições concluídas

play = Jogar
continue-playing = Continuar
daily = Diário
door = { $game }: { $label }
door-solved = { $game }: { $label }, resolvido
door-begun = { $game }: { $label }, iniciado

your-games = Suas partidas
daily-game = { $game } diário
puzzle-and-time = { $puzzle } · { $time }
squares-filled = { $filled } de { $all } casas preenchidas
saved-game = { $title }, { $summary }
remove = Remover
remove-game = Remover { $game }
removed = Partida removida: { $game }.
removed-with-clock = Partida removida: { $game }. Se você jogar de novo, o relógio continua de onde parou.
undo = Desfazer
more = Mais
