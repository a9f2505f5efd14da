how-to-play = Como jogar
taking-notes = Como usar notas

chapter-first-steps = Primeiros passos
chapter-notes-pairs-and-triples = Notas, pares e trincas
chapter-patterns-in-one-number = Padrões de um só número
chapter-wings = Padrões com asas
chapter-only-one-solution = Uma só solução
chapter-fins-and-fours = Barbatanas e quadras
chapter-chains = Cadeias
chapter-almost-locked-sets-and-trials = Conjuntos quase fechados e testes
chapter-notes-and-signs = Notas e sinais
chapter-pairs-and-triples = Pares e trincas
chapter-fish-wings-and-fours = Peixes, asas e quadras
chapter-first-sums = Primeiras somas
chapter-inside-a-cage = Dentro da gaiola
chapter-more-from-45 = Mais usos do 45
chapter-lines-against-regions = Fileiras contra regiões
chapter-along-the-diagonals = Pelas diagonais
chapter-following-the-signs = Seguindo os sinais
chapter-signs-in-a-line = Sinais na mesma fileira
chapter-along-a-thermometer = Ao longo do termômetro
chapter-along-an-arrow = Ao longo da seta
chapter-trying-it-out = Testando as opções
chapter-dots-and-no-dots = Com ponto e sem ponto
chapter-a-knights-move-away = A um salto de cavalo
chapter-making-the-target = Chegando ao resultado

guide-row = Cada linha tem 1, 2, 3 e 4, uma vez cada. Falta um na linha de cima. Selecione a casa vazia e aperte o
    número que falta.
guide-column = Cada coluna também tem cada número uma vez. Qual falta na primeira coluna?
guide-box = O mesmo vale para cada bloco de borda grossa. Complete o bloco superior direito.
guide-sudoku-alone = As regras são só essas: nada se repete em linha, coluna ou bloco. O resto é com você.
guide-sudoku-ending = O Sudoku completo é igual, de 1 a 9. Há uma só solução, e você nunca precisa chutar.
guide-sign = O sinal se abre para o número maior e aponta para o menor. Logo, a última casa da linha 2 é maior que o 3
    acima dela.
guide-sign-in-row = Agora faltam 2 e 3 na linha 2. O sinal se abre para a segunda casa, logo ela fica com o maior.
guide-futoshiki-alone = As regras são só essas: nada se repete em linha ou coluna, e todo sinal vale. O resto é com
    você.
guide-futoshiki-ending = Um Futoshiki de verdade traz menos números e mais sinais. Há uma só solução, e você nunca
    precisa chutar.

square-filled = Essa casa já está preenchida. Escolha uma vazia.
breaks-rule-later = Isso ainda não quebra nenhuma regra, mas quebraria depois. Tente uma casa com uma só opção.
house-has-digit = { FORM($house, "o") } já tem um { $digit }.
box-has-digit = O bloco dessa casa já tem um { $digit }.
cage-has-digit = A gaiola dessa casa já tem um { $digit }.
must-be-larger = O sinal se abre para esta casa, logo ela tem de ser maior que o { $other }. Não pode ser { $digit }.
must-be-smaller = O sinal aponta para esta casa, logo ela tem de ser menor que o { $other }. Não pode ser { $digit }.
must-be-larger-than-neighbour = O sinal se abre para esta casa, logo ela tem de ser maior que a vizinha. Não pode ser
    { $digit }.
must-be-smaller-than-neighbour = O sinal aponta para esta casa, logo ela tem de ser menor que a vizinha. Não pode ser
    { $digit }.
