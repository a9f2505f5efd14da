home-title = Pencilmark: jogue e aprenda Sudoku e Futoshiki online
home-description = Jogue Sudoku e Futoshiki grátis, online ou offline. Tudo se resolve pela lógica, e um tutor explica
    cada passo. Sem cadastro e sem rastreamento.
home-heading = Sudoku e Futoshiki, sem nunca chutar
more-kinds = Mais tipos de desafio

family-arithmetic = Aritmética
family-neighbours = Vizinhos
family-other-grids = Outras grades

learn-by-playing = Aprenda { $game } em um minuto, jogando
play-todays = Jogue o { $game } de hoje
keys = Teclas
questions = Perguntas

guess-question = Vou precisar chutar?
sign-question = A diferença entre casas com sinal é sempre 1?
levels-question = Qual é a diferença entre os níveis?
cage-repeat-question = Pode repetir número na gaiola?
guess-answer = Não. Um desafio só é oferecido depois que um programa que raciocina como uma pessoa o termina, com as
    técnicas do nível. Aperte Ajuda, e a Dica explica o próximo passo sempre que você quiser.
mixed-rules-question = Posso jogar um desafio que misture esta regra com outras?
mixed-rules-answer = Sim. Cole o link do f-puzzles no resolvedor e jogue aqui, com dicas. Termômetros, setas, pontos,
    gaiolas, traços verdes (whispers), faixas roxas (renban) e mais podem dividir a mesma grade.

sudoku-title = Sudoku online grátis, do Fácil ao Mestre, sem chute · Pencilmark
sudoku-description = Jogue Sudoku online grátis em cinco níveis. Toda grade tem solução única e caminho lógico, com
    notas e um tutor que explica. Funciona offline.
sudoku-pitch = De 1 a 9, uma vez por linha, coluna e bloco.
sudoku-guess-answer = Não. Antes de uma grade ser oferecida, um programa que raciocina como uma pessoa precisa
    terminá-la, só com as técnicas do nível. Se você travou, ou há um passo que ainda não viu, ou há um número errado, e
    o tutor sabe dizer qual é o caso.
sudoku-mistakes-question = O que o contador de erros conta?
sudoku-mistakes-answer = Ele sobe um ponto cada vez que você põe um número que já está na mesma linha, coluna ou bloco.
    Não tem limite e nunca encerra a partida. Como ele não consulta a solução, um número errado que não entra em
    conflito com nada não é contado.
sudoku-notes-question = Como funcionam as notas?
sudoku-notes-answer = Ative Notas, segure Shift ou faça um toque longo em um número do painel, e os números entram
    pequenos. São lembretes seus: uma nota nunca é um erro. A opção Notas automáticas, no Menu, mantém todas em dia,
    menos as que você remover, e tem recordes próprios.
sudoku-levels-answer = O raciocínio que exigem. O Fácil tem cerca de 40 números fixos e sai só com varredura. O Médio
    tem cerca de 32 e exige candidatos únicos e únicos ocultos. O Difícil tem cerca de 26 e exige pares ou apontamento.
    O Expert vai além das cinco técnicas, e o Mestre exige uma cadeia.
sudoku-hint-question = Posso pedir uma dica?
sudoku-hint-answer = Sim. Ajuda ativa o tutor, com Dica e Conferir. A dica primeiro mostra onde olhar, depois diz a
    técnica e por fim dá o raciocínio inteiro, e você escolhe até onde ler. Com Notas automáticas, ela parte das suas
    notas. Dentro de uma dica, “Por quê?” explica qualquer casa que você escolher. Conferir marca seus números errados.
    Uma partida com ajuda conta como resolvida, mas não vale recorde.
sudoku-free-question = É grátis? Funciona no celular?
sudoku-free-answer = É grátis, sem anúncios e sem cadastro. Foi feito tanto para celular quanto para computador, pode
    ser instalado como app e funciona offline depois da primeira visita.

futoshiki-title = Futoshiki online grátis: maior e menor, 4×4 a 9×9 · Pencilmark
futoshiki-description = Jogue Futoshiki grátis: 48 originais para colecionar e desafios sem fim, por nível, de 4×4 a
    9×9. Solução única e dicas que explicam. Funciona offline.
futoshiki-pitch = Cada número uma vez por linha e coluna, obedecendo aos sinais.
futoshiki-guess-answer = Não. Cada desafio tem exatamente uma solução, e a Dica explica um caminho até ela, uma dedução
    de cada vez.
futoshiki-sign-answer = Não. O sinal só diz qual número é menor. Valem tanto 1 < 2 quanto 1 < 4.
futoshiki-start-question = Por onde começar em uma grade sem números?
futoshiki-start-answer = Pelos sinais. A casa maior de um sinal não pode ser 1, e a menor não pode ser o número mais
    alto. Procure em cada linha e coluna a única casa em que o 1, ou o número mais alto, ainda cabe.
futoshiki-star-question = Posso perder uma estrela?
futoshiki-star-answer = Não. Reiniciar, mudar de tamanho ou começar outro desafio não mexe nas suas estrelas nem na sua
    coleção.

killer-title = Sudoku Killer online grátis, por nível e explicado · Pencilmark
killer-description = Jogue Sudoku Killer grátis, 9×9 ou 6×6, do Fácil ao Expert. Veja as combinações de cada gaiola e
    dicas que explicam. Um novo por dia, até offline.
killer-pitch = Sem números fixos. Cada gaiola dá a sua soma.
killer-repeat-answer = Não, nem quando as duas casas estão em linhas, colunas e blocos diferentes. Uma gaiola de 6 em
    duas casas é 1 e 5, ou 2 e 4, e nunca 3 e 3.
killer-combinations-question = As combinações contam como ajuda?
killer-combinations-answer = Não. São contas que só dependem da gaiola e dos números que você pôs nela, como a tabela
    que muita gente deixa ao lado do jornal.
killer-levels-answer = O Fácil exige somas de combinação única e a regra do 45 para uma casa. O Médio confronta as
    combinações da gaiola com as suas notas. O Difícil estende a regra do 45 a várias linhas, colunas, blocos e casas. O
    Expert passa às diferenças entre elas, ou aos padrões mais difíceis do Sudoku.

jigsaw-title = Sudoku Irregular (Jigsaw) online grátis, sem chute · Pencilmark
jigsaw-description = Jogue Sudoku Irregular grátis, 9×9 ou 6×6, do Fácil ao Mestre. Cada desafio tem regiões novas e
    solução única, com dicas que explicam. Funciona offline.
jigsaw-pitch = Regiões sinuosas no lugar dos blocos.
jigsaw-names-question = É o mesmo que Sudoku Jigsaw ou Sudoku quebra-cabeça?
jigsaw-names-answer = Sim. Também aparece como Sudoku nonominó, pois cada região do 9×9 é uma forma de nove casas.
jigsaw-regions-question = As regiões são sempre as mesmas?
jigsaw-regions-answer = Não. Elas são desenhadas de novo a cada desafio, e o desenho é sempre igual de cabeça para
    baixo.

x-title = Sudoku X: Sudoku diagonal online grátis, sem chute · Pencilmark
x-description = Jogue Sudoku X grátis em cinco níveis. As duas diagonais também vão de 1 a 9. Solução única, dicas que
    explicam e um novo por dia. Funciona offline.
x-pitch = As duas diagonais também vão de 1 a 9.
x-diagonals-question = As diagonais mais curtas contam?
x-diagonals-answer = Não. Só contam as duas que vão de canto a canto, cada uma marcada por um traço.
x-harder-question = É mais difícil que o Sudoku clássico?
x-harder-answer = Ele tem menos números fixos e duas diagonais a mais para vigiar, mas cada nível exige o mesmo
    raciocínio que o nível de mesmo nome no clássico.

greater-than-title = Sudoku Maior-Menor (maior que) online grátis · Pencilmark
greater-than-description = Jogue Sudoku Maior-Menor grátis, 6×6 ou 9×9, do Fácil ao Expert. Sinais em cada bloco dizem
    qual número é menor. Dicas a cada passo. Funciona offline.
greater-than-pitch = Em cada bloco, sinais apontam para o menor.
greater-than-sign-answer = Não. O sinal só diz qual número é menor. Valem tanto 1 < 2 quanto 1 < 6.
greater-than-futoshiki-question = Qual é a diferença para o Futoshiki?
greater-than-futoshiki-answer = O Futoshiki não tem blocos e traz poucos sinais. Aqui, cada bloco tem cada número uma
    vez e um sinal entre cada duas de suas casas vizinhas.

mini-title = Mini Sudoku 4×4 e 6×6 grátis: infantil e iniciante · Pencilmark
mini-description = Jogue Sudoku 4×4 e 6×6 grátis, com dicas que explicam, ou imprima para a turma. Sem anúncios, sem
    cadastro e sem rastreamento. Funciona offline.
mini-pitch = 4×4 e 6×6, para estrear ou jogar rapidinho.
mini-hard-question = Por que não há nível Difícil?
mini-hard-answer = Aqui, o nível indica o raciocínio que o desafio exige. A varredura resolve um 4×4, e um 6×6 quase
    nunca pede mais que candidatos únicos e únicos ocultos. Para uma grade pequena e difícil, tente um Killer ou um
    Irregular 6×6.
mini-class-question = Dá para usar em sala de aula?
mini-class-answer = Sim. Não há cadastro, anúncios nem chat, e tudo fica no aparelho. Em Imprimir, você cria folhas de
    atividades com seu próprio título e as respostas.

thermo-title = Sudoku Termômetro (Thermo) online grátis, explicado · Pencilmark
thermo-description = Jogue Sudoku Termômetro grátis, 9×9 ou 6×6, do Fácil ao Difícil. Os números crescem em cada
    termômetro. Solução única, dicas e um novo por dia, até offline.
thermo-pitch = Os números crescem a partir do bulbo.
thermo-consecutive-question = Os números do termômetro precisam ser consecutivos?
thermo-consecutive-answer = Não. Só precisam crescer. 2, 5, 9 vale tanto quanto 2, 3, 4.
thermo-repeat-question = Pode repetir número no termômetro?
thermo-repeat-answer = Não. Cada um é maior que o anterior, logo todos são diferentes, mesmo em blocos diferentes.
thermo-levels-answer = O Fácil exige os únicos e o mínimo e o máximo de cada casa do termômetro. O Médio acrescenta
    apontamento e pares expostos. O Difícil exige reivindicação, um par oculto, uma trinca ou um número que deixaria
    outro sem espaço na linha, coluna ou bloco.

arrow-title = Sudoku de Setas (Arrow) online grátis, explicado · Pencilmark
arrow-description = Jogue Sudoku de Setas grátis, 9×9 ou 6×6, do Fácil ao Difícil. A soma de cada seta vai no círculo.
    Solução única, dicas e um novo por dia, até offline.
arrow-pitch = A soma de cada seta vai no círculo.
arrow-repeat-question = Pode repetir número na seta?
arrow-repeat-answer = Sim, se as casas não estiverem na mesma linha, coluna ou bloco. É nisso que a seta difere da
    gaiola do Killer: 2, 2 e 3 podem dar um círculo de 7.
arrow-circle-question = O círculo entra na soma?
arrow-circle-answer = Não. O círculo é a soma. Some todas as outras casas por onde a seta passa, incluindo a da ponta.
arrow-levels-answer = O Fácil exige os únicos, o mínimo e o máximo que uma seta pode somar e o teste de setas com duas
    casas vazias. O Médio avalia todas as maneiras de preencher uma seta mais longa e acrescenta apontamento e pares
    expostos. O Difícil exige apontamento por seta, reivindicação, um par oculto ou uma trinca.

kropki-title = Sudoku Kropki: Sudoku de pontos online grátis · Pencilmark
kropki-description = Jogue Sudoku Kropki grátis, 9×9 ou 6×6, do Fácil ao Difícil. Pontos brancos unem consecutivos, e
    pretos, dobros. Dicas a cada passo. Funciona offline.
kropki-pitch = Ponto branco: diferença de 1. Preto: o dobro.
kropki-all-dots-question = Todos os pontos aparecem?
kropki-all-dots-answer = Nos desafios criados aqui, sim. Dois vizinhos sem ponto não são consecutivos, nem um é o dobro
    do outro. Os autores chamam isso de restrição negativa. Um desafio vindo de um link pode não tê-la: veja em Regras,
    no Menu.
kropki-one-and-two-question = Que ponto fica entre 1 e 2?
kropki-one-and-two-answer = Qualquer um. Eles são consecutivos, e 2 também é o dobro de 1.
kropki-levels-answer = O Fácil exige os únicos e os parceiros que um ponto, ou a falta dele, permite. O Médio acrescenta
    apontamento e pares expostos. O Difícil exige apontamento por ponto, reivindicação, um par oculto, uma trinca ou um
    número que deixaria outro sem espaço na linha, coluna ou bloco.

anti-knight-title = Sudoku Anticavalo (Anti-knight) online grátis · Pencilmark
anti-knight-description = Jogue Sudoku Anticavalo grátis, 9×9 ou 6×6. Nenhum número se repete a um salto de cavalo do
    xadrez. Solução única, dicas e um novo por dia, até offline.
anti-knight-pitch = Sem repetir a um salto de cavalo.
anti-knight-chess-question = Preciso saber xadrez?
anti-knight-chess-answer = Não. O salto do cavalo é de duas casas pela linha ou pela coluna e depois uma para o lado.
    Selecione uma casa, e as que ela alcança ficam sombreadas, junto com a linha, a coluna e o bloco.
anti-knight-edge-question = O salto continua do outro lado da grade?
anti-knight-edge-answer = Não. Uma casa de canto tem dois saltos de cavalo, e uma perto do centro tem oito.
anti-knight-levels-answer = O Fácil exige só os únicos, levando em conta o salto do cavalo. O Médio acrescenta pares
    expostos e apontamento, por linha, coluna ou salto de cavalo. O Difícil, no 9×9, exige reivindicação, um par oculto
    ou uma trinca.

calcudoku-title = Calcudoku online grátis: lógica e contas, 4×4 a 9×9 · Pencilmark
calcudoku-description = Jogue Calcudoku grátis, de 4×4 a 9×9, do Fácil ao Difícil. Veja as contas possíveis de cada
    gaiola e dicas que explicam. Um novo por dia, até offline.
calcudoku-pitch = Gaiolas de somar, subtrair, multiplicar e dividir.
calcudoku-repeat-answer = Sim, se não for na mesma linha ou coluna. Uma gaiola de 12× em forma de L pode ser 2, 3 e 2,
    com o 3 na dobra.
calcudoku-order-question = A ordem importa nas gaiolas de subtração e divisão?
calcudoku-order-answer = Não. Essas gaiolas sempre têm duas casas, e o número maior pode ficar em qualquer uma.
calcudoku-kenken-question = É o mesmo que KenKen?
calcudoku-kenken-answer = As regras são as mesmas. KenKen é uma marca registrada, e o Pencilmark não tem ligação com o
    dono dela. O jogo também é conhecido como Mathdoku e como Keen.
calcudoku-levels-answer = O Fácil exige os únicos e o teste de gaiolas com duas casas vazias. O Médio avalia todas as
    maneiras de preencher uma gaiola maior e acrescenta pares expostos. O Difícil exige apontamento por gaiola, um par
    oculto ou uma trinca. Todos os tamanhos têm os três níveis.

daily-name = { $game } diário
daily-title = { $game } diário: o de hoje e os anteriores · Pencilmark
three-dailies-description = Todo dia, um { $game } Fácil, um Médio e um Difícil, iguais para todos. Mantenha sua
    sequência ou jogue qualquer dia anterior.
one-daily-description = Todo dia, um { $game } novo, igual para todos. Mantenha sua sequência ou jogue qualquer dia
    anterior.
how-to-play = Como jogar { $game }

embed-title = { $game } · Pencilmark
embed-refused-title = Não é possível mostrar este desafio · Pencilmark
embed-refused-heading = Não é possível mostrar este desafio

solver-name = Resolvedor
solver-title = Resolvedor de Sudoku e Futoshiki passo a passo · Pencilmark
solver-description = Digite qualquer Sudoku, Killer, Calcudoku, Futoshiki ou link do f-puzzles. Veja se a solução é
    única, ache o número errado e siga cada passo explicado.

print-name = Imprimir
print-title = Sudoku e Futoshiki para imprimir, com respostas · Pencilmark
print-description = Imprima grátis folhas de Sudoku, do 4×4 ao Killer, e de Futoshiki: até 200 desafios de vários
    níveis, com seu título, letra grande e respostas.
print-heading = Folhas para imprimir
print-lead = Atividades para a turma ou um livreto de dificuldade crescente: até 200 desafios diferentes, de um tipo só
    ou variados, com respostas e seu próprio título.

stats-name = Progresso
stats-title = Seu progresso · Pencilmark
stats-description = Seus tempos, sequências, estrelas e coleção de Sudoku e Futoshiki, guardados no seu aparelho, com
    backup para exportar.
stats-heading = Seu progresso
stats-lead = Fica só neste aparelho. Partidas com ajuda ou de treino são contadas à parte.

privacy-name = Privacidade
privacy-title = Privacidade · Pencilmark
privacy-description = O Pencilmark não tem cadastro, cookies nem rastreadores. Suas jogadas, tempos e registros ficam no
    seu aparelho.
privacy-heading = Privacidade
privacy-lead = Sem cadastro, sem cookies, sem rastreadores e sem requisições a terceiros.

credits-name = Créditos
credits-title = Créditos · Pencilmark
credits-description = As bibliotecas, fontes e dados de treinamento em que o Pencilmark se baseia, com a licença de cada
    um.
credits-heading = Créditos
credits-lead = O Pencilmark é software livre, sob a licença MIT ou a Apache 2.0. Ele se apoia no trabalho de outras
    pessoas.
credits-notices = Os desafios são próprios, e as páginas usam as fontes do seu aparelho. O resto está listado aqui, em
    inglês, e { $link } traz cada licença na íntegra.
credits-notices-link = o arquivo de avisos

not-found-name = Inexistente
not-found-title = Página não encontrada · Pencilmark
not-found-description = Não existe nenhuma página do Pencilmark neste endereço.
not-found-heading = Página não encontrada
not-found-lead = Esta casa está vazia, e não há lógica que a preencha.
all-games = Todos os jogos
lessons = Lições

bad-link-name = Erro no link
bad-link-title = Não é possível abrir esse link · Pencilmark
bad-link-description = Este link está danificado, e o Pencilmark não consegue abri-lo.
bad-link-heading = Não é possível abrir esse link
saves-untouched = Suas partidas salvas continuam intactas.
go-on-without-link = Seguir sem o link
examine-in-solver = Examinar no resolvedor
