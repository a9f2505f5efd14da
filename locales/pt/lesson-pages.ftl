learn = Aprender
index-lead = Das regras às cadeias. Veja cada ideia na grade e depois encontre-a por conta própria.
index-title = Aprenda Sudoku e Futoshiki: regras e técnicas · Pencilmark
index-description = Cursos grátis de Sudoku, Futoshiki, Killer, Termômetro, Calcudoku e mais. Cada técnica tem um
    exemplo resolvido e exercícios que nunca acabam.
course-heading = Curso de { $game }
adds-to-sudoku = Ele complementa { $link }.
sudoku-course-link = o curso de Sudoku
read-rules-first = Se este jogo é novo para você, leia antes { $link }.
rules-link = as regras

rules-title = Como jogar { $game }: as regras em um minuto · Pencilmark
rules-summary = Aprenda as regras do { $game } resolvendo um bem pequeno. Leva um minuto.
notes-title = Como usar notas em { $games } · Pencilmark
notes-summary = Notas são os números pequenos que dizem o que uma casa ainda pode ser.
technique-title = { $technique }: técnica de { $games } · Pencilmark

idea = A ideia
how-to-spot = Como encontrar
in-puzzle = Em { $puzzle }
opens-up = O que isso destrava.{" "}
more-lessons = Mais lições
lesson-before = Lição anterior
lesson-after = Lição seguinte

legend-region = As casas coloridas mostram onde olhar.
legend-evidence = As casas contornadas são a prova.
legend-keys = As notas circuladas formam o padrão.
legend-chain = Ao longo das setas, a nota em um quadrado é suposta falsa, e a nota em um círculo, verdadeira.
legend-sets = As casas pontilhadas agem como uma só.
legend-removals = As notas riscadas podem sair.
legend-strong-link = Um traço contínuo une duas notas das quais ao menos uma é verdadeira.
legend-weak-link = Um traço interrompido une duas notas que não podem ser ambas verdadeiras.
