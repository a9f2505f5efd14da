last-square-summary = Quando uma linha, coluna ou bloco tem uma só casa vazia, ela recebe o único número que falta.
last-square-idea =
    Cada linha e cada coluna tem cada número exatamente uma vez, e no Sudoku cada bloco também. Com todas as casas
    preenchidas menos uma, sobram um número e uma casa para ele.
last-square-spotting =
    Procure blocos e fileiras (linhas ou colunas) quase completos. Conte a partir do 1 até chegar ao número que não está
    ali.{"\u000A"}
    Confira de novo a cada número que puser. Preencher uma casa muitas vezes deixa um único buraco na fileira que a
    cruza.

scanning-summary = Use os lugares em que um número já aparece para achar a única casa dele em um bloco.
scanning-idea =
    Cada bloco precisa de cada número uma vez. Um 5 em qualquer ponto da grade impede outro 5 na linha inteira e na
    coluna inteira, inclusive nos trechos que passam por outros blocos.{"\u000A"}
    Pegue um bloco sem 5 e risque, de cabeça, toda casa preenchida ou alinhada com um 5. Se sobrar uma casa, o 5 vai
    nela. Não importa que outros números também pareçam caber ali: o 5 não tem mais para onde ir.
scanning-spotting =
    Comece pelo número que mais aparece. Olhe três blocos lado a lado: se dois deles têm o número, só uma linha do
    terceiro está livre. Depois, use as colunas para reduzir as opções nessa linha.{"\u000A"}
    Passe do 1 ao 9 e então dê outra volta. Para isso você não precisa de notas.

hidden-single-summary = Um número que só cabe em uma casa de uma linha ou coluna tem de ficar nela.
hidden-single-idea =
    Uma linha precisa de cada número uma vez. Escolha um que falte e teste-o em cada casa vazia. A casa é descartada se
    o número já está na coluna dela ou, no Sudoku, no bloco dela, ou se um sinal o proíbe, no Futoshiki. Quando só uma
    casa passa no teste, o número vai nela. Com as colunas é igual.{"\u000A"}
    Ele se chama oculto porque a casa, vista sozinha, pode parecer aceitar vários números. A resposta só aparece quando
    você pergunta onde o número cabe.
hidden-single-spotting =
    Escolha uma linha ou coluna com poucos buracos, liste o que falta e teste esses números um a um. Se você anota
    tudo, procure uma nota que apareça uma só vez na linha ou coluna.{"\u000A"}
    No Futoshiki, tente primeiro o 1 e o maior número. O 1 nunca fica do lado aberto de um sinal, e o maior número nunca
    fica na ponta.

naked-single-summary = Uma casa em que só cabe um número tem de receber esse número.
naked-single-idea =
    Escolha uma casa vazia e risque todo número que esteja na linha e na coluna dela e, no Sudoku, no bloco. No
    Futoshiki, risque também o que os sinais proíbem. Se sobrar um só número, ele é a resposta.{"\u000A"}
    É o único oculto ao contrário. Lá você pergunta onde um número cabe; aqui, o que uma casa pode ser.
naked-single-spotting =
    Tente as casas em que uma linha bem cheia cruza uma coluna bem cheia, sobretudo se as duas têm números diferentes.
    Com todas as notas, é simplesmente a casa em que resta uma só.

sign-bound-summary = Um sinal leva um limite da casa de um lado para a casa do outro.
sign-bound-idea =
    O sinal aponta para o número menor. Logo, a casa do lado aberto nunca pode ser 1, e a casa da ponta nunca pode ser
    o maior número.{"\u000A"}
    Quanto mais você sabe de um lado, mais descobre do outro. Se a casa menor é no mínimo 3, a maior é no mínimo 4. Se a
    casa maior é no máximo 3, a menor é no máximo 2. Nenhuma das duas precisa estar preenchida para isso funcionar.
sign-bound-spotting =
    A cada sinal, faça duas perguntas. Qual é o mínimo que a casa menor pode ser? Qual é o máximo que a maior pode ser?
    Risque do outro lado o que as respostas eliminam.{"\u000A"}
    Volte a um sinal sempre que uma das casas dele perder a nota mais baixa ou a mais alta.

sign-run-summary = Sinais que se encadeiam precisam de espaço para um número diferente a cada passo.
sign-run-idea =
    Se uma casa é menor que uma segunda, e a segunda é menor que uma terceira, os números sobem ao menos 1 de cada vez.
    Logo, a terceira é no mínimo 3, e a primeira fica ao menos 2 abaixo do maior número.{"\u000A"}
    Em geral, parta do mínimo que a ponta baixa pode ser e some 1 a cada sinal, ou parta do máximo que a ponta alta pode
    ser e vá descendo. Uma sequência com tantas casas quantos são os números da grade se resolve de uma vez.
sign-run-spotting =
    Ponha o dedo em uma casa e vá passando para uma vizinha maior enquanto os sinais deixarem. A sequência pode fazer
    curvas. As mais longas são as que mais revelam, então comece o desafio por elas.

several-signs-summary = Uma casa maior que as duas vizinhas na mesma linha ou coluna tem de superar dois números
    diferentes.
several-signs-idea =
    Vistos um a um, os dois sinais só dizem que a casa é no mínimo 2. Mas as duas vizinhas estão na mesma fileira, e não
    podem ser ambas 1. Na melhor hipótese são 1 e 2, o que faz a casa ser no mínimo 3.{"\u000A"}
    Use o que as vizinhas podem ser de fato: se os dois menores números possíveis para elas são 2 e 4, a casa é no
    mínimo 5. Se os sinais continuam descendo pela fileira, conte essas casas também. Tudo vale ao contrário para uma
    casa menor que as duas vizinhas.
several-signs-spotting =
    Procure um pico ou um vale: dois sinais em lados opostos de uma casa, ambos abertos para ela ou ambos apontando para
    ela. Vale a pena quando as duas vizinhas têm a mesma nota mais baixa, no pico, ou a mesma nota mais alta, no
    vale.{"\u000A"}
    As vizinhas têm de ser diferentes. No Futoshiki, a do lado e a de cima podem ter o mesmo número. No Sudoku
    Maior-Menor, elas ficam no mesmo bloco, e a ideia funciona também em ângulo.

sign-pointing-summary = Se um número de uma linha ou coluna tem de ficar de um lado ou do outro de um sinal, ele limita
    as duas casas.
sign-pointing-idea =
    Suponha que o 3 de uma linha só caiba em duas casas com um sinal entre elas. A casa maior ou é o 3 ou é maior que
    ele, logo não pode ser 1 nem 2. A casa menor ou é o 3 ou é menor que ele, logo não pode ser 4 ou mais.{"\u000A"}
    Você descobre isso sem saber qual casa fica com o 3. O mesmo vale para uma casa maior que as duas vizinhas na
    fileira, ou menor que as duas, quando o número não tem lugar fora dessas três casas.
sign-pointing-spotting =
    Quando restam dois lugares para um número em uma linha ou coluna, veja se eles são vizinhos e têm um sinal entre si.
    Os números intermediários rendem mais, pois cortam algo das duas casas.

pointing-summary = Quando os lugares de um número em um bloco ficam na mesma linha ou coluna, ele não cabe no resto
    dela.
pointing-idea =
    Suponha que os únicos lugares para o 4 em um bloco sejam duas ou três casas da mesma linha. Você não sabe qual delas
    é o 4, mas uma é, logo o 4 da linha fica dentro desse bloco.{"\u000A"}
    Uma linha tem um só 4. Risque-o de todas as casas dessa linha fora do bloco. Com as colunas é igual. A técnica
    também é conhecida como par apontador, trinca apontadora ou candidatos bloqueados (pointing).
pointing-spotting =
    Você topa com isso durante a varredura. Quando restam dois ou três lugares alinhados para um número em um bloco,
    anote-os. Depois continue a varredura como se o número já estivesse nessa linha ou coluna.

claiming-summary = Quando os lugares de um número em uma linha ou coluna ficam no mesmo bloco, ele não cabe no resto do
    bloco.
claiming-idea =
    Suponha que todos os lugares para o 7 em uma linha caiam dentro de um bloco. A linha precisa de um 7, logo uma
    dessas casas é o 7, que é também o 7 do bloco.{"\u000A"}
    Risque o 7 das casas do bloco nas outras duas linhas. É o apontamento ao contrário: lá um bloco decide uma fileira,
    e aqui uma fileira decide um bloco.
claiming-spotting =
    Siga um número ao longo de uma linha ou coluna. Se dois dos três blocos por onde ela passa não têm lugar para ele
    nessa fileira, o terceiro é reivindicado.

naked-pair-summary = Duas casas que só podem ser os mesmos dois números ficam com esses números só para si.
naked-pair-idea =
    Suponha que duas casas de uma linha só possam ser 2 ou 7. Se uma é o 2, a outra é o 7, e vice-versa. Nos dois casos,
    os dois números se esgotam.{"\u000A"}
    Logo, nenhuma outra casa dessa linha pode ser 2 nem 7. Isso vale em qualquer linha ou coluna e nos blocos do Sudoku.
    Duas casas que estão na mesma fileira e no mesmo bloco limpam os dois. A técnica também é chamada de par nu.
naked-pair-spotting =
    Anote as casas em que restam dois números e procure gêmeas na mesma linha, coluna ou bloco. As notas precisam estar
    completas: uma casa com um terceiro número possível não forma par.

hidden-pair-summary = Dois números que só cabem nas mesmas duas casas expulsam delas todos os outros.
hidden-pair-idea =
    Suponha que, em uma linha, o 3 e o 8 só caibam nas mesmas duas casas. A linha precisa dos dois números, logo cada um
    fica com uma casa.{"\u000A"}
    Nenhuma das duas tem espaço para mais nada, então risque as outras notas delas. O par exposto limpa as casas em
    volta; o par oculto limpa as próprias.
hidden-pair-spotting =
    Sempre que um número tiver só dois lugares em uma linha, coluna ou bloco, anote-os. Se um segundo número cair nas
    mesmas duas casas, você tem um par.{"\u000A"}
    No Futoshiki, observe o 1 e o 2, e os dois maiores números. Os sinais os barram em muitas casas.

naked-triple-summary = Três casas que, juntas, têm só três números esgotam esses números.
naked-triple-idea =
    Se três casas de uma linha, coluna ou bloco, juntas, só aceitam 1, 5 e 9, cada uma fica com um deles. Nenhuma outra
    casa dali pode ser 1, 5 nem 9.{"\u000A"}
    Nem toda casa precisa aceitar os três. Casas com as notas 1 e 5, 5 e 9, e 1 e 9 formam uma trinca do mesmo jeito.
naked-triple-spotting =
    Olhe só as casas com duas ou três notas. Escolha duas que, juntas, tenham três números e procure uma terceira que
    não traga nenhum novo.

hidden-triple-summary = Três números que só cabem nas mesmas três casas ocupam essas casas.
hidden-triple-idea =
    Se 2, 4 e 6, juntos, têm só três lugares em uma linha, coluna ou bloco, cada uma dessas três casas fica com um
    deles. Todas as outras notas delas podem sair.{"\u000A"}
    Nem todo número precisa caber nas três casas. O que conta é que nenhum dos três caiba em outro lugar.
hidden-triple-spotting =
    Tente uma linha, coluna ou bloco com muitas casas vazias. Liste os números que têm só dois ou três lugares ali e
    veja se três deles se limitam às mesmas três casas.

naked-quad-summary = Quatro casas que, juntas, têm só quatro números esgotam esses números.
naked-quad-idea =
    É o par e a trinca expostos, um tamanho acima. Quatro casas de uma linha, coluna ou bloco que só aceitam os mesmos
    quatro números ficam com um cada, logo as outras casas dali perdem os quatro.{"\u000A"}
    Cada casa pode aceitar dois, três ou todos os quatro números.
naked-quad-spotting =
    Só vale procurar onde há oito ou nove casas vazias. Com menos, as casas restantes formam uma trinca ou um par
    oculto, que remove as mesmas notas. Deixe de lado as casas com cinco notas ou mais e compare as outras.

hidden-quad-summary = Quatro números que só cabem nas mesmas quatro casas ocupam essas casas.
hidden-quad-idea =
    Se quatro números, juntos, têm só quatro lugares em uma linha, coluna ou bloco, eles precisam de todas essas casas.
    Qualquer outra nota das quatro pode sair.{"\u000A"}
    É o mais raro desses conjuntos, porque as outras casas costumam formar um padrão menor, que você acha antes.
hidden-quad-spotting =
    Olhe só uma linha, coluna ou bloco ainda sem nenhum número. Conte os lugares de cada número, deixe de lado os que
    têm cinco ou mais e compare os outros.{"\u000A"}
    No Futoshiki, desconfie quando os sinais barram os quatro menores ou os quatro maiores números em cinco casas de uma
    fileira.

x-wing-summary = Quando duas colunas só aceitam um número nas mesmas duas linhas, o resto dessas linhas o perde. Linhas
    e colunas podem trocar de papel.
x-wing-idea =
    Suponha que duas linhas tenham só dois lugares cada para o 6, e que os quatro lugares sejam os cantos de um
    retângulo. Os dois 6 não podem ficar na mesma coluna, logo ocupam cantos opostos: uma diagonal do X ou a
    outra.{"\u000A"}
    Nos dois casos, cada uma das duas colunas recebe o seu 6 dessas linhas. Risque o 6 de todas as outras casas das duas
    colunas. O mesmo vale trocando linhas por colunas.
x-wing-spotting =
    Pegue um número por vez. Ache as linhas em que ele tem exatamente dois lugares e veja se duas delas coincidem.
    Depois faça o mesmo com as colunas.

swordfish-summary = Quando três linhas só aceitam um número nas mesmas três colunas, o resto dessas colunas o perde.
swordfish-idea =
    É um X-Wing com três fileiras. Três linhas precisam de um 6 cada, e todos os lugares para ele ficam em três colunas.
    Os três 6 têm de ficar em colunas diferentes, logo abastecem as três.{"\u000A"}
    Nenhuma outra casa dessas colunas pode ser 6. Uma linha não precisa ter lugar em todas as colunas: bastam duas.
    Linhas e colunas podem trocar de papel.
swordfish-spotting =
    Para um número, liste as linhas com dois ou três lugares e escreva as colunas deles. Procure três linhas que,
    juntas, citem só três colunas.

jellyfish-summary = Quando quatro linhas só aceitam um número nas mesmas quatro colunas, o resto dessas colunas o perde.
jellyfish-idea =
    Quatro linhas precisam do número e só têm quatro colunas onde pô-lo. Cada uma fica com uma coluna, logo nenhuma
    outra linha pode ter o número nessas colunas. Linhas e colunas podem trocar de papel.{"\u000A"}
    É o mesmo raciocínio do X-Wing e do Swordfish. Na grade 9×9 você nunca precisa de um maior, pois cinco linhas sempre
    vêm com um padrão menor nas colunas.
jellyfish-spotting =
    Tente só com um número que foi posto uma vez ou nenhuma. Liste as linhas com até quatro lugares para ele e procure
    quatro que, juntas, usem só quatro colunas.

skyscraper-summary = Se um número tem dois lugares em cada uma de duas fileiras paralelas, alinhados em uma ponta, ele
    fica em uma das outras pontas.
skyscraper-idea =
    Imagine duas colunas com só dois lugares cada para o 5. Um lugar de cada fica na mesma linha: é o térreo. Os outros
    dois ficam em alturas diferentes: são os telhados.{"\u000A"}
    O térreo só comporta um 5, logo ao menos uma coluna tem o seu 5 no telhado. Uma casa que divida linha, coluna ou
    bloco com os dois telhados não pode ser 5. O padrão, também chamado de Skyscraper, pode aparecer de cabeça para
    baixo ou deitado.
skyscraper-spotting =
    Procure um X-Wing com um canto desalinhado. Depois olhe as casas que estão no bloco de um telhado e alinhadas com o
    outro.

two-string-kite-summary = Uma linha e uma coluna com dois lugares cada para um número, que se encontram em um bloco, o
    eliminam onde as pontas distantes se cruzam.
two-string-kite-idea =
    Uma linha tem só dois lugares para o 9, e uma coluna também. Um lugar de cada fica no mesmo bloco, em casas
    diferentes. Esse bloco é a pipa, e a linha e a coluna são os fios.{"\u000A"}
    O bloco só comporta um 9, logo ao menos um fio tem o seu 9 na ponta distante. A casa alinhada com as duas pontas
    distantes não pode ser 9.
two-string-kite-spotting =
    Para um número, marque as linhas e colunas em que ele tem exatamente dois lugares. Onde um lugar de uma linha e um
    de uma coluna ficam no mesmo bloco, siga as duas para fora e ache o canto que completa o retângulo.

turbot-fish-summary = Duas escolhas entre dois lugares para um número, em conflito em uma ponta, o põem em uma das
    outras pontas.
turbot-fish-idea =
    Ache duas linhas, colunas ou blocos com só dois lugares cada para o mesmo número. Suponha que um lugar de cada fique
    na mesma linha, coluna ou bloco. Esses dois não podem estar ambos certos, logo ao menos um dos dois restantes
    está.{"\u000A"}
    Toda casa que divida linha, coluna ou bloco com os dois lugares restantes perde o número. O arranha-céu e a pipa de
    dois fios são formas especiais deste padrão. O nome Turbot Fish cobre as demais, em que uma das escolhas costuma vir
    de um bloco.
turbot-fish-spotting =
    Una com um traço a lápis cada par de lugares de um número, sem esquecer os pares dos blocos, inclusive em diagonal.
    Procure dois traços com pontas em conflito e veja o que as outras pontas têm em comum.

grouped-turbot-fish-summary = Um arranha-céu, uma pipa ou um Turbot Fish funciona mesmo quando uma ponta é um pequeno
    grupo de casas.
grouped-turbot-fish-idea =
    Esses padrões só precisam de uma alternativa: o número está nesta ponta ou naquela. Uma ponta pode ter várias casas,
    desde que ajam juntas. Uma linha com três lugares para o 4, dois deles no mesmo bloco, ainda diz que o 4 está ou
    nesse bloco ou na terceira casa.{"\u000A"}
    Como antes, as duas pontas próximas ficam na mesma linha, coluna ou bloco, logo não podem ter ambas o número, e uma
    das pontas distantes o tem. Uma casa só perde o número se dividir linha, coluna ou bloco com todas as casas das duas
    pontas distantes. O X-Wing com barbatana e o retângulo vazio são duas dessas formas, com nome próprio.
grouped-turbot-fish-spotting =
    Quando um lugar a mais estraga um padrão, veja se ele está no mesmo bloco que uma das pontas. Procure também um
    bloco em que todos os lugares de um número fiquem em uma linha e uma coluna: esses são os dois grupos dele.

xy-wing-summary = Uma casa com dois números força um mesmo terceiro número em uma de duas outras casas.
xy-wing-idea =
    Comece por uma casa que só pode ser 1 ou 2: o pivô. Ela divide linha, coluna ou bloco com uma casa que só pode ser 1
    ou 3, e também com uma que só pode ser 2 ou 3. Essas são as asas.{"\u000A"}
    Se o pivô é 1, a primeira asa é 3. Se é 2, a segunda asa é 3. Logo, uma das asas é 3, e nenhuma casa que divida
    linha, coluna ou bloco com as duas asas pode ser 3.
xy-wing-spotting =
    Olhe só as casas com exatamente duas notas. Você quer três que usem três números, nos três pares possíveis. Ache a
    que está ligada às outras duas e risque o número que ela não tem.

xyz-wing-summary = Um XY-Wing cujo pivô também pode ser o número comum ainda elimina esse número por perto.
xyz-wing-idea =
    O pivô pode ser 1, 2 ou 3. Uma asa só pode ser 1 ou 3, a outra só 2 ou 3, e cada uma divide linha, coluna ou bloco
    com o pivô.{"\u000A"}
    Se o pivô é 1 ou 2, uma asa é 3. Senão, o próprio pivô é 3. Logo, uma das três casas é 3, e uma casa que divida
    linha, coluna ou bloco com as três não pode ser 3.
xyz-wing-spotting =
    Parta de uma casa com três notas. Procure uma asa no bloco dela e a outra na linha ou coluna dela, fora do bloco. As
    casas que perdem uma nota ficam no bloco do pivô, na fileira que leva à asa de fora.

finned-x-wing-summary = Um X-Wing com lugares a mais no bloco de um canto ainda elimina o número dentro desse bloco.
finned-x-wing-idea =
    Duas linhas formariam um X-Wing de 6, mas uma tem mais um ou dois lugares, no mesmo bloco que um dos seus cantos.
    Essas são as barbatanas.{"\u000A"}
    Se uma barbatana é 6, o resto do bloco dela não é. Se nenhuma é, o X-Wing vale, e o resto das duas colunas não é 6.
    Uma casa que esteja no bloco das barbatanas e também em uma das colunas perde o 6 nos dois casos. Linhas e colunas
    podem trocar de papel.
finned-x-wing-spotting =
    Parta de uma linha com dois lugares para um número. Procure outra linha que tenha essas duas colunas e todos os
    outros lugares no bloco de uma delas.

sashimi-x-wing-summary = Um X-Wing com barbatana funciona mesmo quando falta o canto ao lado das barbatanas.
sashimi-x-wing-idea =
    Uma linha aceita o 6 em duas colunas. Outra o aceita na primeira dessas colunas e, fora isso, só no bloco por onde
    passa a segunda. Esses lugares são as barbatanas. O quarto canto nem pode ser 6.{"\u000A"}
    Se uma barbatana é 6, o resto do bloco dela não é. Se nenhuma é, o 6 dessa linha fica na primeira coluna, o que
    empurra o da outra linha para a segunda. Nos dois casos, as casas da segunda coluna no bloco das barbatanas perdem o
    6. Com uma só barbatana, isto é um arranha-céu.
sashimi-x-wing-spotting =
    Imagine o retângulo de um X-Wing e não desista se um canto estiver preenchido. Veja se a linha dele tem lugares logo
    ao lado, no mesmo bloco.

finned-swordfish-summary = Um Swordfish com lugares a mais em um bloco ainda elimina o número dentro desse bloco.
finned-swordfish-idea =
    Três linhas têm seus lugares para o 6 em três colunas, fora algumas barbatanas, todas no mesmo bloco. Ou uma
    barbatana é o 6 desse bloco, ou o Swordfish vale e fica com o 6 de cada coluna.{"\u000A"}
    Logo, uma casa que esteja no bloco das barbatanas e em uma das três colunas, mas em nenhuma das três linhas, não
    pode ser 6. Linhas e colunas podem trocar de papel.
finned-swordfish-spotting =
    Quando três linhas citam quatro ou cinco colunas, experimente cobrir um bloco. Se sobrarem três colunas e uma delas
    passar por esse bloco, olhe ali.

sashimi-swordfish-summary = Um Swordfish com barbatana funciona mesmo quando uma linha tem um só lugar além das
    barbatanas.
sashimi-swordfish-idea =
    Sem as barbatanas, uma das três linhas fica com um único lugar. Seria um Swordfish bem magro, mas a conta continua
    valendo: três linhas precisam de três 6 e só têm três colunas para eles.{"\u000A"}
    Logo, ou uma barbatana é 6, ou essas linhas abastecem as três colunas. As casas que estão no bloco das barbatanas e
    em uma das colunas, fora das três linhas, perdem o 6.
sashimi-swordfish-spotting =
    Procure como no Swordfish com barbatana, mas aceite linhas cujos lugares em um bloco não caiam na coluna do padrão.
    A casa em que essa linha e essa coluna se cruzam muitas vezes está preenchida.

finned-jellyfish-summary = Um Jellyfish com lugares a mais em um bloco ainda elimina o número dentro desse bloco.
finned-jellyfish-idea =
    Quatro linhas têm seus lugares para um número em quatro colunas, fora as barbatanas de um bloco. Ou uma barbatana
    tem o número, ou as quatro linhas ficam com ele nas quatro colunas.{"\u000A"}
    O que os dois casos eliminam está no bloco das barbatanas e em uma das colunas, fora das quatro linhas. Não importa
    se uma linha tem um só lugar além das barbatanas: o Jellyfish Sashimi segue o mesmo raciocínio.
finned-jellyfish-spotting =
    Tente só com um número que foi posto uma vez ou nenhuma. Cubra um bloco de cada vez e procure quatro linhas que,
    assim, usem só quatro colunas.

empty-rectangle-summary = Um bloco em que os lugares de um número formam uma cruz serve de esquina para uma fileira com
    dois lugares.
empty-rectangle-idea =
    Todos os lugares para o 4 em um bloco ficam em uma linha e uma coluna. As quatro casas fora dessa cruz são o
    retângulo vazio. O 4 do bloco está em um braço ou no outro.{"\u000A"}
    Agora ache uma coluna fora do bloco com dois lugares para o 4, um deles na linha da cruz. Se esse for 4, o 4 do
    bloco fica na coluna da cruz. Se não for, o outro lugar é 4. Logo, a casa que está na coluna da cruz, na altura
    desse outro lugar, não pode ser 4. Linhas e colunas podem trocar de papel.
empty-rectangle-spotting =
    Para um número, procure blocos em que os lugares formem um L, um T ou um sinal de mais. Siga cada braço para fora do
    bloco até encontrar uma fileira com só dois lugares.

remote-pair-summary = Casas com os mesmos dois números se alternam, e assim duas bem distantes podem agir como um par.
remote-pair-idea =
    Quatro casas só podem ser 3 ou 8, e cada uma divide linha, coluna ou bloco com a seguinte. Elas têm de ser 3, 8, 3,
    8 ou 8, 3, 8, 3. Nos dois casos, cada ponta fica com um dos números.{"\u000A"}
    Uma casa que divida linha, coluna ou bloco com as duas pontas não pode ser 3 nem 8. Serve qualquer quantidade par de
    casas. Com uma quantidade ímpar, as pontas são iguais, e nada se conclui.
remote-pair-spotting =
    Repare quando as mesmas duas notas aparecem por toda a grade. Salte de uma dessas casas para a seguinte, contando
    ímpar, par, ímpar, par, e procure uma casa que veja uma de cada.

w-wing-summary = Quando duas casas com os mesmos dois números não podem ser ambas um deles, uma delas é o outro.
w-wing-idea =
    Duas casas não alinhadas entre si só podem ser 2 ou 7: são as asas. Em outra parte, uma linha, coluna ou bloco tem
    só dois lugares para o 7, e cada lugar vê uma asa diferente.{"\u000A"}
    Onde quer que esse 7 fique, ele impede uma asa de ser 7. Logo, ao menos uma asa é 2, e pode sair toda nota que entre
    em conflito com um 2 nas duas asas.
w-wing-spotting =
    Ache duas casas com as mesmas duas notas e uma nota, à vista das duas, de que você queira se livrar. Depois imagine
    o outro número nas duas asas. Se isso deixar alguma linha, coluna ou bloco sem lugar para ele, você acertou.

simple-colouring-summary = Pinte com cores alternadas os pares de lugares de um número: uma cor é toda verdadeira, e a
    outra, toda falsa.
simple-colouring-idea =
    Onde uma linha, coluna ou bloco tem só dois lugares para o 5, exatamente um está certo. Dê cores diferentes a eles e
    continue sempre que um lugar pintado tiver outro parceiro assim. O tutor marca os dois tipos como ligado e
    desligado, mas qualquer um pode ser o verdadeiro.{"\u000A"}
    Há dois jeitos de avançar. Se uma cor aparece duas vezes em uma linha, coluna ou bloco, ela é falsa em toda parte: é
    o choque. E uma casa sem cor que vê as duas cores não pode ser 5: é a armadilha.
simple-colouring-spotting =
    Destaque os lugares de um número e comece onde os pares de lugares se emendam. Nunca pinte através de uma linha,
    coluna ou bloco com três ou mais lugares.

unique-rectangle-1-summary = Quando três cantos de um retângulo têm os mesmos dois números, o quarto não tem nenhum
    deles, ou haveria duas soluções.
unique-rectangle-1-idea =
    Pegue quatro casas vazias em duas linhas, duas colunas e só dois blocos. Se elas acabassem tendo apenas 1 e 2, daria
    para trocar os 1 pelos 2 sem quebrar nenhuma regra. Um desafio de solução única nunca termina assim.{"\u000A"}
    Logo, se três cantos só podem ser 1 ou 2, o quarto é outro número.{"\u000A"}
    O raciocínio supõe que a solução é única e falha em um desafio que tenha mais de uma. O tutor só o usa depois de
    provar isso, e você pode desativá-lo.
unique-rectangle-1-spotting =
    Ache um par exposto que fique no mesmo bloco e na mesma fileira, e procure as mesmas notas nas duas fileiras
    transversais. Conte os blocos: cantos em quatro blocos não provam nada.

unique-rectangle-2-summary = Quando dois cantos de um retângulo têm o mesmo e único número extra, um deles é esse
    número.
unique-rectangle-2-idea =
    Em um desafio de solução única, quatro casas em duas linhas, duas colunas e dois blocos não podem ter apenas 1 e 2,
    pois daria para trocá-los.{"\u000A"}
    Dois cantos só podem ser 1 ou 2. Os dois ao lado podem ser 1, 2 ou 6. Um destes tem de ser 6, logo nenhuma casa que
    veja os dois pode ser 6.
unique-rectangle-2-spotting =
    A partir de um par exposto, procure do outro lado duas casas com as mesmas notas e mais uma. Trate essa nota extra
    como um par apontador.

unique-rectangle-3-summary = Os números extras de dois cantos de um retângulo agem como uma só casa de um par, trinca ou
    quadra exposta.
unique-rectangle-3-idea =
    Em um desafio de solução única, quatro casas em duas linhas, duas colunas e dois blocos não podem ter apenas 1 e 2,
    pois daria para trocá-los.{"\u000A"}
    Dois cantos só podem ser 1 ou 2, e os dois ao lado têm 5 e 6 como extras. Um destes é 5 ou 6. Se outra casa da
    linha, coluna ou bloco deles só pode ser 5 ou 6, forma-se um par, e as demais casas dali perdem os dois números. Os
    cantos mantêm suas notas.
unique-rectangle-3-spotting =
    Escreva os extras dos dois cantos como se fossem as notas de uma só casa. Depois procure um conjunto exposto com
    ela, na fileira dos cantos e no bloco deles, se for o mesmo.

unique-rectangle-4-summary = Quando um dos números de um retângulo tem de ficar nos dois cantos abertos, o outro não
    pode ficar.
unique-rectangle-4-idea =
    Em um desafio de solução única, quatro casas em duas linhas, duas colunas e dois blocos não podem ter apenas 1 e 2,
    pois daria para trocá-los.{"\u000A"}
    Dois cantos só podem ser 1 ou 2. Os outros dois têm extras, mas são os únicos lugares para o 1 em uma linha, coluna
    ou bloco. Um deles é 1, logo um 2 no outro completaria o padrão. Os dois perdem o 2.
unique-rectangle-4-spotting =
    Quando os extras não levam a nada, ignore-os. Veja se cada número do próprio retângulo tem outros lugares na fileira
    ou no bloco dos dois cantos abertos.

hidden-rectangle-summary = Um retângulo único pode perder uma nota mesmo quando só um canto está reduzido a dois
    números.
hidden-rectangle-idea =
    Em um desafio de solução única, quatro casas em duas linhas, duas colunas e dois blocos não podem ter apenas 1 e 2,
    pois daria para trocá-los.{"\u000A"}
    Um canto só pode ser 1 ou 2. Vá ao canto oposto e suponha que, na linha e na coluna dele, o 1 só caiba nos cantos.
    Se ele fosse 2, os dois cantos vizinhos seriam 1, e o primeiro, 2. É justamente o padrão, logo ele não é 2.
hidden-rectangle-spotting =
    Comece por uma casa de duas notas e ache um retângulo cujos outros cantos tenham essas duas, entre outras. No canto
    oposto, conte os lugares de cada número na linha e na coluna.

bug-plus-one-summary = Quando todas as casas vazias têm duas notas, menos uma que tem três, esta recebe o número que
    aparece três vezes.
bug-plus-one-idea =
    Imagine que toda casa vazia tenha duas notas, e que toda nota apareça duas vezes na sua linha, na sua coluna e no
    seu bloco. De qualquer solução daria para fazer outra, escolhendo a outra nota em toda parte. Isso é chamado de BUG,
    sigla em inglês de “túmulo universal bivalente”.{"\u000A"}
    Um desafio de solução única nunca chega a esse ponto. Logo, se uma única nota é tudo o que o impede, essa nota é
    verdadeira.
bug-plus-one-spotting =
    Ele surge perto do fim e exige notas completas. Na única casa com três, escolha a nota que aparece três vezes na
    linha, na coluna e no bloco dela.

x-chain-summary = Siga um número por uma série de escolhas entre dois lugares para mostrar que ele está em uma de duas
    casas.
x-chain-idea =
    Quando um número tem só dois lugares em uma linha, coluna ou bloco, eliminar um força o outro. Isso é um elo forte.
    Pôr o número o elimina de toda casa alinhada com ele ou do mesmo bloco. Isso é um elo fraco.{"\u000A"}
    Suponha que uma casa não seja 7. Um elo forte faz outra casa ser 7, um elo fraco faz uma terceira não ser 7, um elo
    forte faz uma quarta ser 7, e assim por diante. Pare depois de um elo forte. Agora, ou a primeira casa é 7, afinal,
    ou a última é. Pode sair o que entrar em conflito com as duas.
x-chain-spotting =
    Escolha um número com muitos pares de lugares e desenhe todos. Percorra um par, salte para outro por uma fileira ou
    bloco em comum e percorra esse também. Depois de cada par, veja o que é eliminado tanto pelo início quanto pelo fim.

xy-chain-summary = Salte entre casas de dois números para mostrar que uma ponta ou a outra tem certo número.
xy-chain-idea =
    Uma casa com duas notas é um interruptor: elimine uma, e ela tem de ser a outra. Suponha que a primeira casa não
    seja 4, logo é 6. Então uma casa alinhada com ela, que pode ser 6 ou 2, tem de ser 2. E outra alinhada com essa, que
    pode ser 2 ou 4, tem de ser 4.{"\u000A"}
    Logo, ou a primeira casa é 4 ou a última é, e uma casa em conflito com as duas não pode ser 4. Com três casas, é o
    XY-Wing, mas a cadeia pode ser mais longa. No Futoshiki, um sinal também serve de salto, ao eliminar um dos dois
    números de uma vizinha.
xy-chain-spotting =
    Ela rende mais no fim do desafio, quando muitas casas têm duas notas. Escolha um início e um número para supor
    falso. Siga os interruptores até ter de pôr esse mesmo número em outro lugar.

alternating-chain-summary = Misture os dois tipos de alternativa em uma cadeia para mostrar que a primeira ou a última
    nota é verdadeira.
alternating-chain-idea =
    Há dois tipos de elo forte, em que uma nota falsa torna outra verdadeira: a casa em que restam dois números e o
    número com dois lugares em uma linha, coluna ou bloco. Um elo fraco une duas notas quaisquer que não podem ser ambas
    verdadeiras, seja por estarem na mesma casa, repetirem um número ou violarem um sinal.{"\u000A"}
    Suponha que uma nota seja falsa e siga elos fortes e fracos alternados, terminando em um forte. Então a primeira
    nota ou a última é verdadeira, e pode sair toda nota em conflito com as duas. As pontas não precisam ser o mesmo
    número. O nome completo é cadeia de inferência alternada (AIC).
alternating-chain-spotting =
    Você precisa de notas completas. Comece onde há muitos elos fortes e diga cada passo em voz alta: não é este, logo é
    aquele; então não é este, logo é aquele. Trocar de número dentro de uma casa é o passo que costuma passar
    batido.{"\u000A"}
    Depois de cada elo forte, compare onde você está com onde começou. Se forem números diferentes na mesma fileira ou
    bloco, cada casa perde o número da outra.

forcing-chain-summary = Teste um número, siga as consequências e elimine-o se ele levar a uma contradição.
forcing-chain-idea =
    Suponha que uma casa seja uma das suas notas. Preencha tudo o que isso força, usando só os únicos e os sinais. Se
    você chegar a uma casa sem número possível, ou a uma linha, coluna ou bloco sem lugar para um número, a suposição
    era falsa.{"\u000A"}
    Risque essa única nota e esqueça todo o resto do teste. Não chegar a uma contradição não prova nada. Ao contrário
    das outras cadeias, esta pode se ramificar, com um passo apoiado em vários anteriores. Nos Futoshikis mais difíceis,
    o teste pode exigir pares, outros padrões ou um segundo teste dentro dele.{"\u000A"}
    É o último recurso. Nenhum desafio criado pelo Pencilmark precisa dele, mas um que você traga de fora pode precisar.
forcing-chain-spotting =
    Escolha uma casa com duas notas, para que eliminar uma a resolva, e fique com a nota que força mais coisas. Faça o
    teste com notas, ou conte as jogadas para poder desfazer todas.

als-xz-summary = Dois conjuntos com um número de sobra, que disputam um número, têm de fornecer outro que seja comum aos
    dois.
als-xz-idea =
    Um conjunto quase fechado, ou ALS, é um grupo de casas de uma linha, coluna ou bloco com um número a mais do que
    precisa: três casas com quatro números, por exemplo, ou uma com dois. Tire qualquer número, e o conjunto tem de
    usar todos os outros.{"\u000A"}
    Ache dois conjuntos que tenham o 4, com cada 4 de um vendo cada 4 do outro. No máximo um conjunto fica com o 4, logo
    o outro usa todos os seus demais números. Se os dois também têm o 9, ele está em um deles, e uma casa que veja todos
    os 9 dos dois não pode ser 9. O 4 é o X do nome, e o 9, o Z.
als-xz-spotting =
    Use como um dos conjuntos uma casa de duas notas. Procure na linha e na coluna dela um quase par ou uma quase
    trinca, que um número a mais estraga, e que tenha os dois números dessa casa.

als-xy-wing-summary = Um XY-Wing funciona mesmo quando as três casas são conjuntos com um número de sobra.
als-xy-wing-idea =
    Um conjunto quase fechado tem um número a mais do que tem de casas, logo só pode dispensar um. Pegue três. O do meio
    disputa o 1 com o primeiro, pois os 1 de cada um veem todos os do outro, e disputa o 2 com o último.{"\u000A"}
    Suponha que o primeiro não tenha 3. Então ele usa o 1, o do meio usa o 2, e o último usa o 3. Logo, o primeiro ou o
    último tem um 3, e uma casa que veja todos os 3 dos dois não pode ser 3.
als-xy-wing-spotting =
    Parta de um XY-Wing que falha porque uma casa tem uma nota a mais. Veja se uma ou duas vizinhas podem se juntar a
    ela e formar um conjunto com um número de sobra.

grouped-chain-summary = Em uma cadeia, os lugares de um número no mesmo bloco e na mesma fileira podem agir como um só.
grouped-chain-idea =
    Uma linha tem três lugares para o 7, dois deles no mesmo bloco. Se o terceiro é falso, um desses dois é verdadeiro.
    Você não sabe qual, mas qualquer um elimina o 7 do resto do bloco, e a cadeia pode seguir dali.{"\u000A"}
    Um grupo assim está ligado se uma das casas tem o número, e desligado se nenhuma tem. O resto é como na cadeia
    alternada: a primeira ou a última parada é verdadeira, e pode sair o que entrar em conflito com todas as casas das
    duas.
grouped-chain-spotting =
    Quando uma cadeia empaca em uma fileira com três ou mais lugares, veja se eles ficam em só dois blocos. Em um bloco,
    veja se ficam em uma linha e uma coluna.

als-chain-summary = Uma cadeia pode passar por qualquer conjunto de casas que tenha um número de sobra.
als-chain-idea =
    Uma casa com duas notas passa a cadeia adiante: se perde um número, fica com o outro. O mesmo fazem três casas de
    uma linha, coluna ou bloco que, juntas, tenham quatro números. Se perdem um, têm de usar os outros três, e você pode
    seguir com qualquer um deles.{"\u000A"}
    Misture à vontade esses conjuntos quase fechados com os elos das outras cadeias. Como sempre, ou a nota que você
    supôs falsa é verdadeira, ou a última é, e pode sair o que entrar em conflito com as duas.
als-chain-spotting =
    Cada vez que a cadeia elimina uma nota, veja se isso deixa um par ou uma trinca exposta. Se deixar, veja o que o par
    ou a trinca elimina e continue.

cage-last-square-summary = Quando uma gaiola tem uma só casa vazia, essa casa recebe o que falta para a soma.
cage-last-square-idea =
    Os números de uma gaiola somam o número pequeno do canto. Se uma gaiola de 15 tem um 2 e um 7, ela já soma 9, e a
    última casa tem de ser 6.{"\u000A"}
    A gaiola de uma só casa é o caso mais simples: a soma é o próprio número.
cage-last-square-spotting =
    Sempre que puser um número, olhe o resto da gaiola. Em uma gaiola de duas casas, qualquer um dos números entrega o
    outro na hora.

one-combination-summary = Algumas somas só podem ser feitas de uma maneira, o que revela todos os números da gaiola.
one-combination-idea =
    Nenhum número aparece duas vezes em uma gaiola. Logo, duas casas que somam 4 são 1 e 3, nunca 2 e 2. Você ainda não
    sabe qual é qual, mas todas as outras notas das duas casas podem sair.{"\u000A"}
    Os números já postos criam novos casos. Uma gaiola de 13 em três casas tem muitas combinações. Ponha um 9 nela, e as
    outras duas casas só podem ser 1 e 3.
one-combination-spotting =
    Procure somas muito baixas ou muito altas para o tamanho da gaiola. Na grade 9×9, duas casas somam 3 com 1+2, 4 com
    1+3, 16 com 7+9 e 17 com 8+9. Três casas somam 6 com 1+2+3, 7 com 1+2+4, 23 com 6+8+9 e 24 com 7+8+9.{"\u000A"}
    Para quatro casas, as somas a decorar são 10, 11, 29 e 30. Em qualquer tamanho, são as duas somas mais baixas e as
    duas mais altas.

cage-bounds-summary = O mínimo e o máximo que o resto de uma gaiola pode somar impõem limites a cada casa.
cage-bounds-idea =
    Pegue uma gaiola de 9 em três casas. Duas delas, quaisquer, somam no mínimo 1+2, ou seja, 3, logo a terceira é no
    máximo 6. Nenhuma casa dessa gaiola pode ser 7, 8 nem 9.{"\u000A"}
    Também funciona pelo alto. Em uma gaiola de 21 em três casas, duas quaisquer somam no máximo 8+9, ou seja, 17, logo
    a terceira é no mínimo 4. As notas apertam o limite: se as outras duas casas não podem ser 9, somam no máximo 15, e
    a terceira é no mínimo 6.
cage-bounds-spotting =
    Em uma gaiola de soma baixa, cubra uma casa e some as menores notas diferentes das outras. O que resta da soma é o
    máximo que a casa coberta pode ser. Com uma soma alta, some as maiores notas para achar o mínimo.

cage-combinations-summary = Liste as maneiras de obter a soma de uma gaiola e mantenha só as notas que alguma delas usa.
cage-combinations-idea =
    Duas casas somam 10 com 1+9, 2+8, 3+7 ou 4+6. Nenhuma dessas combinações tem 5, logo o 5 sai das duas
    casas.{"\u000A"}
    Agora confronte a lista com as notas. Se a primeira casa só pode ser 1, 2 ou 4, a segunda só pode ser 9, 8 ou 6. Uma
    nota só fica se as outras casas puderem fornecer o resto de alguma combinação, cada uma com um número diferente.
cage-combinations-spotting =
    Comece pelas gaiolas de duas casas, em que cada nota precisa de um parceiro na outra casa. Depois tente as de três
    em que alguma casa tenha poucas notas.{"\u000A"}
    Volte a uma gaiola sempre que uma das casas dela perder uma nota. Durante a partida, selecionar uma casa mostra as
    combinações da gaiola.

cage-pointing-summary = Se uma gaiola precisa ter um número, a casa que vê todos os lugares dele ali não pode ser esse
    número.
cage-pointing-idea =
    Três casas somam 8 com 1+2+5 ou 1+3+4. Nos dois casos, a gaiola tem um 1. Se ela fica ao longo de uma linha, esse é
    o 1 da linha, e o resto da linha o perde.{"\u000A"}
    A gaiola não precisa estar inteira na linha. Basta que estejam as casas em que o 1 cabe. O mesmo vale para uma
    coluna ou um bloco.
cage-pointing-spotting =
    Quando restam duas ou três combinações para uma gaiola, procure um número que esteja em todas. Três casas que somam
    22 sempre têm um 9. Quatro que somam 12 sempre têm um 1 e um 2.{"\u000A"}
    Depois veja onde esse número cabe na gaiola, e que casas de fora dividem linha, coluna ou bloco com cada um desses
    lugares.

rule-of-45-summary = Toda linha, coluna e bloco soma 45, o que entrega a casa que as gaiolas deixam sobrar.
rule-of-45-idea =
    Os números de 1 a 9 somam 45. Suponha que algumas gaiolas preencham um bloco, exceto por uma casa, e que as somas
    delas deem 38. Essa casa tem de ser 7. Ela é chamada de interna (innie), pois sobra dentro.{"\u000A"}
    Suponha agora que as gaiolas preencham o bloco inteiro, com uma casa para fora, e que as somas deem 49. A casa de
    fora tem de ser 4. Ela é chamada de externa (outie).{"\u000A"}
    Na grade 6×6, o total é 21, e a regra funciona do mesmo jeito.
rule-of-45-spotting =
    Corra os olhos pela borda de cada bloco e pelas linhas e colunas das extremidades. Você quer uma borda cruzada por
    uma única gaiola, com só uma casa de um dos lados.{"\u000A"}
    Os números já postos também contam. Uma gaiola que cruza a borda deixa de atrapalhar quando as casas dela de um dos
    lados estão preenchidas, então olhe de novo conforme a grade se enche.

innies-and-outies-summary = A regra do 45 também dá a soma de várias casas e funciona com várias linhas, colunas ou
    blocos.
innies-and-outies-idea =
    Se as gaiolas que ficam inteiras em um bloco somam 41 e deixam sobrar duas casas, essas duas internas somam 4.
    Trate-as como uma gaiola à parte: são 1 e 3. As casas que ficam para fora, as externas, têm uma soma que você acha
    do mesmo jeito.{"\u000A"}
    Duas linhas somam 90, e três, 135, assim como duas ou três colunas ou blocos. Uma gaiola que passa de uma para a
    outra fica então inteira do lado de dentro e deixa de atrapalhar.{"\u000A"}
    Só um cuidado. Ao contrário das casas de uma gaiola, duas destas podem ter o mesmo número, se não estiverem na mesma
    linha, coluna, bloco ou gaiola.
innies-and-outies-spotting =
    Siga um traço da grade de lado a lado e conte as gaiolas que ele corta. Se forem poucas, some um dos lados. Depois
    tente dois ou três blocos vizinhos.{"\u000A"}
    Trabalhe com as internas ou com as externas, as que forem menos numerosas. Uma soma muito baixa ou muito alta é a
    que mais elimina.

split-cage-summary = Quando a regra do 45 dá a soma de parte de uma gaiola, você também sabe a soma da outra parte.
split-cage-idea =
    Uma gaiola de 14 em quatro casas tem duas casas em um bloco e duas fora. A regra do 45 diz que as duas de dentro
    somam 4. Logo, as duas de fora somam 10, e uma gaiola grande virou duas pequenas.{"\u000A"}
    As partes continuam sendo uma só gaiola, logo não têm número em comum. A de dentro é 1 e 3, e por isso a de fora não
    pode ser 1+9 nem 3+7. Ela é 2+8 ou 4+6.
split-cage-spotting =
    Procure uma gaiola de quatro ou mais casas que seja a única a cruzar a borda de uma linha, coluna ou bloco, ou de
    alguns deles juntos. Liste as combinações de cada parte e descarte as que entram em conflito com todas as da outra.

sum-difference-summary = Quando umas casas sobram dentro e outras ficam para fora, a regra do 45 dá a diferença entre as
    somas delas.
sum-difference-idea =
    Suponha que algumas gaiolas preencham um bloco, exceto por uma casa, e também tenham uma casa para fora. As somas
    delas dão 39. Isso é 45 sem a interna e com a externa, logo a interna vale 6 a mais que a externa.{"\u000A"}
    Nenhum dos números é conhecido, mas um limita o outro. A interna é 7, 8 ou 9, e a externa é 1, 2 ou 3. Sempre que
    uma perde uma nota, a outra também perde. Com mais casas, compare a soma das internas com a das externas.
sum-difference-spotting =
    Tente isto onde há internas demais e externas demais para servirem de algo. De cada gaiola que cruza a borda, pegue
    o lado com menos casas vazias. Se der quatro casas ou menos, calcule a diferença.

law-of-leftovers-summary = Quando regiões quase preenchem algumas linhas ou colunas, as casas que sobram dentro têm os
    mesmos números que as que ficam para fora.
law-of-leftovers-idea =
    As três linhas de cima têm cada número três vezes. Três regiões quaisquer também. Suponha que três regiões preencham
    essas linhas, exceto por duas casas, e tenham duas casas para fora, embaixo. Tire tudo o que é comum às linhas e às
    regiões, e o que resta tem de coincidir: as duas casas de dentro têm os mesmos números que as duas de
    fora.{"\u000A"}
    Logo, um número que não cabe em nenhuma casa de um lado também é impossível do outro. Isso vale para qualquer
    quantidade de linhas, com outras tantas regiões, e para colunas.
law-of-leftovers-spotting =
    Siga o traço entre duas linhas, ou duas colunas, de lado a lado da grade. Cada região que ele corta pertence ao lado
    em que fica a maior parte dela, e as outras casas são sobras. Os dois lados do traço precisam ter a mesma
    quantidade.{"\u000A"}
    Quanto menos sobras, mais você descobre. Com uma de cada lado, essas duas casas têm o mesmo número. As regiões nunca
    mudam, então vale a pena voltar a um bom traço.

diagonal-pointing-summary = Uma diagonal precisa de cada número uma vez, logo serve para o apontamento, nos dois
    sentidos, como uma linha.
diagonal-pointing-idea =
    Se os únicos lugares para o 4 em um bloco ficam em uma diagonal, esse bloco fornece o 4 da diagonal. O resto da
    diagonal o perde.{"\u000A"}
    Também funciona a partir da diagonal. O 4 dela está em um dos seus lugares, logo uma casa que veja todos não pode
    ser 4. Se esses lugares ficam no mesmo bloco, o resto do bloco o perde. Se são dois, bem distantes, olhe onde a
    linha de um cruza a coluna do outro: essa casa vê os dois.
diagonal-pointing-spotting =
    Percorra cada diagonal, um número por vez, e pare em qualquer um com só dois ou três lugares. Lembre que uma casa da
    outra diagonal vê o centro e pode ver outro lugar pela linha ou pela coluna.{"\u000A"}
    Depois procure, nos quatro blocos dos cantos e no central, um número cujos lugares fiquem todos em uma diagonal.

thermometer-bounds-summary = Cada casa de um termômetro precisa deixar espaço para as que vêm antes e as que vêm depois.
thermometer-bounds-idea =
    Os números crescem a partir do bulbo, ao menos 1 por casa. Logo, a segunda casa é no mínimo 2, e a terceira, no
    mínimo 3. Pelo outro lado, na grade 9×9, a ponta é no máximo 9, a casa anterior é no máximo 8, e assim por
    diante.{"\u000A"}
    Os números já postos e as notas deslocam esses limites. Se o bulbo é no mínimo 4, a terceira casa é no mínimo 6. Se
    a ponta é 5, a casa duas posições antes é no máximo 3.
thermometer-bounds-spotting =
    Comece pelos termômetros mais longos: em um de seis casas, restam só quatro números para cada uma. Conte subindo a
    partir do bulbo, depois descendo a partir da ponta, e volte sempre que um extremo perder uma nota.{"\u000A"}
    O 1 só cabe no bulbo, e o número mais alto, só na ponta. Muitas vezes, isso deixa para eles um único lugar no bloco.

partners-summary = Um número ao lado de um ponto precisa, do outro lado, de um parceiro que o ponto permita.
partners-idea =
    Um ponto preto une um número e o seu dobro: 1 e 2, 2 e 4, 3 e 6, ou 4 e 8. Logo, ele nunca tem 5, 7 nem 9. Um ponto
    branco une números consecutivos: se um lado é 3 ou 7, o outro é 2, 4, 6 ou 8.{"\u000A"}
    Quando todos os pontos aparecem, a falta de um também diz algo. Ao lado de um 4, sem ponto no meio, uma casa não
    pode ser 3 nem 5, e também não pode ser 2 nem 8. O mesmo raciocínio serve para um X, um V e um traço verde.
partners-spotting =
    Comece pelos pontos pretos, sobretudo dois seguidos: eles têm de ser 1, 2, 4 ou 2, 4, 8, em um sentido ou no outro.
    Depois siga os pontos brancos que partem deles.{"\u000A"}
    Sempre que puser um número, olhe as quatro casas vizinhas, com ou sem ponto.

what-fits-summary = Quando uma pista tem só uma ou duas casas vazias, teste os números delas e mantenha os que servem.
what-fits-idea =
    Em um Calcudoku 6×6, duas casas que dão 15× só podem ser 3 e 5. Duas que dão 4− são 1 e 5, ou 2 e 6. Se a linha já
    tem o 6, sobram só 1 e 5.{"\u000A"}
    Uma pista longa fica curta conforme é preenchida. Se o círculo de uma seta é 7 e uma das casas dela é 4, as outras
    duas somam 3: são 1 e 2.
what-fits-spotting =
    Procure gaiolas de duas casas com produto grande ou diferença grande, que têm poucas combinações. Em uma seta, olhe
    de novo cada vez que uma casa for preenchida.{"\u000A"}
    Confronte cada combinação com as notas. Uma nota só fica se a outra casa puder fornecer o resto.

least-and-most-summary = O mínimo que as casas de uma seta podem somar é o piso do círculo, e o círculo impõe um teto a
    cada uma delas.
least-and-most-idea =
    Três casas de uma seta no mesmo bloco são todas diferentes, logo somam no mínimo 1+2+3. O círculo é, então, no
    mínimo 6. Se nem todas as casas se veem, elas podem repetir um número e somar menos.{"\u000A"}
    Também funciona ao contrário. O círculo é no máximo 9, e se as outras duas casas somam no mínimo 3, a terceira é no
    máximo 6. A diagonal de um Little Killer é limitada do mesmo jeito, pela sua soma.
least-and-most-spotting =
    Comece pelas setas mais longas que fiquem em um só bloco, linha ou coluna. Some as menores notas ao longo da seta,
    sem repetir entre casas que se veem, e compare com o círculo.{"\u000A"}
    O número mais alto nunca fica em uma seta de duas ou mais casas, e o 1 nunca é o círculo dela.

every-way-summary = Liste as maneiras de preencher uma pista mais longa e mantenha só as notas que alguma delas usa.
every-way-idea =
    Três casas de um Calcudoku na mesma linha dão 24× com 1×3×8, 1×4×6 ou 2×3×4. Nenhuma combinação tem 5, 7 nem 9, logo
    esses saem na hora. Se a gaiola faz uma curva, as duas pontas podem ser iguais, e 2×2×6 também serve.{"\u000A"}
    Agora confronte a lista com as notas. Uma combinação só conta se der para distribuir os números dela pelas casas, e
    uma nota só fica se tiver lugar em uma combinação assim. Uma seta e uma faixa roxa (renban) são testadas do mesmo
    jeito.
every-way-spotting =
    Decomponha o produto em fatores primos: um 5 ou um 7 ali tem de ocupar uma casa sozinho. Em uma soma, parta da casa
    com menos notas e veja quanto cada nota deixa para as outras casas.{"\u000A"}
    Resultados muito altos e muito baixos têm menos combinações. Deixe os intermediários para quando as casas tiverem
    perdido algumas notas.

chess-pointing-summary = A casa que vê todos os lugares de um número em uma linha, coluna ou bloco, contando saltos de
    cavalo, não pode ser esse número.
chess-pointing-idea =
    Suponha que o 5 de um bloco só caiba em duas casas. Uma delas é o 5, logo toda casa que vê as duas o perde. No
    Sudoku comum, isso exige uma linha ou coluna em comum. Aqui, uma casa pode ver uma delas pela linha, e a outra, por
    um salto de cavalo.{"\u000A"}
    O caso mais comum são dois lugares lado a lado. As casas duas linhas acima deles, e duas abaixo, veem um pela coluna
    e o outro por um salto de cavalo.
chess-pointing-spotting =
    Ache um número com dois ou três lugares em um bloco, linha ou coluna. De cada lugar, imagine as casas que um cavalo
    alcança. Veja onde elas coincidem, e onde cruzam a linha e a coluna do outro lugar.{"\u000A"}
    Em um desafio com o passo do rei, faça o mesmo com as casas que se tocam pelo canto.

clue-pointing-summary = Se um número não pode faltar em uma pista, a casa que vê todos os lugares dele ali não pode ser
    esse número.
clue-pointing-idea =
    Duas casas que dão 20× são 4 e 5. Três que dão 30× são 1×5×6 ou 2×3×5, logo têm um 5 nos dois casos. Se os lugares
    desse 5 ficam na mesma linha, ele é o 5 da linha, e o resto dela o perde.{"\u000A"}
    Pontos e setas também apontam. Um ponto preto reduzido a 2 e 4, ou 4 e 8, tem um 4 nos dois casos. Uma seta de três
    números diferentes que soma 8 ou menos tem um 1.
clue-pointing-spotting =
    Quando restam duas ou três combinações para uma pista, procure um número que esteja em todas. No Calcudoku, tente
    primeiro os produtos divisíveis por 5 ou 7.{"\u000A"}
    Depois veja onde esse número cabe na pista, e que casas de fora veem cada um desses lugares.

crowding-out-summary = Um número é falso se deixar uma linha, coluna ou bloco sem lugar para algum outro número.
crowding-out-idea =
    Suponha que o 3 de uma linha só caiba em duas casas, e que as duas venham depois de uma mesma casa em um termômetro.
    Se essa casa fosse 3 ou mais, as duas seriam ainda maiores, e a linha ficaria sem 3. Logo, essa casa é 1 ou
    2.{"\u000A"}
    A falta de pontos tira espaço do mesmo jeito. Se o 5 de um bloco está em uma de duas casas vizinhas sem ponto entre
    elas, nenhuma pode ser 4 nem 6: ela não seria o 5, e ainda proibiria o 5 na vizinha.
crowding-out-spotting =
    Ache um número com só dois ou três lugares em uma linha, coluna ou bloco, próximos ou no mesmo traço. Depois olhe
    uma casa ligada a todos eles, ou que seja um deles, e teste as notas dela uma a uma.{"\u000A"}
    Nos termômetros, tente os números mais baixos e mais altos que ainda faltam na linha, coluna ou bloco. São os que
    têm menos lugares.
