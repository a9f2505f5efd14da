look-at = Observe { FORM($place, "o") }.
easier-first = Antes vem algo mais fácil.
not-asked-for = Não é isso que este exercício pede.

find-last-square = Ache uma { $houses } com uma só casa vazia.
find-cage-last-square = Ache uma gaiola com uma só casa vazia.
find-rule-of-45 = Ache uma linha, coluna ou bloco cujas gaiolas deixem uma casa sobrando dentro, ou uma para fora.
find-scanning = Ache um número que só tenha um lugar em um bloco.
find-hidden-single = Ache um número que só tenha um lugar em uma linha ou coluna.
find-naked-single = Ache uma casa em que só caiba um número.
select-and-enter = Selecione a casa e digite o número.

choose-empty-square = Escolha uma casa vazia.
signs-leave-no-room = Os sinais não deixam espaço para um { $digit } ali.
right-but-not-shown = O número está certo, mas esta técnica não prova isso: { $doubt }.

doubt-not-last-square = essa não é a única casa vazia de nenhuma { $houses }
doubt-other-digits = essa casa também poderia ser { $digits }
doubt-other-places = o { $digit } { FORM($house, "de") } também poderia ficar { FORM($places, "em") }
doubt-other-places-in-lines = o { $digit } { FORM($row, "de") } também poderia ficar { FORM($columns, "em") }, e o
    { FORM($column, "de") }, { FORM($rows, "em") }
doubt-cage-has-gaps = { $cage } tem mais de uma casa vazia
doubt-wrong-sum = com um { $digit } ali, { $cage } somaria { $total }
doubt-wrong-leftover = a casa é essa, mas o número não. Some de novo as gaiolas { FORM($house, "de") } e compare com 45
doubt-not-left-over = em nenhuma linha, coluna ou bloco as gaiolas deixam sobrar só essa casa

write-notes = Escreva as notas { FORM($square, "de") }: todo número que ainda não esteja na mesma { $houses }. Depois,
    confira.
what-could-it-be = Que números cabem { FORM($square, "em") }? Só as casas coloridas contam.
house-rules-out = { FORM($house, "o") } elimina { $digits }.
notes-left = Só sobram { $digits }, logo essas são as notas da casa. Uma delas é a resposta.
note-missing = Falta alguma coisa. Há um { $digit } na mesma { $houses }?

mark-rectangle = Marque os quatro cantos: duas linhas, duas colunas e dois blocos, com as mesmas duas notas em cada
    canto.
mark-sign-bound = Marque as duas casas de um sinal que elimine uma nota.
mark-sign-run = Marque uma sequência de três ou mais casas com todos os sinais no mesmo sentido.
mark-several-signs = Marque uma casa e, dos dois lados dela na mesma fileira, as casas que são todas menores ou todas
    maiores.
mark-sign-pointing = Marque os únicos lugares de um número em uma fileira, quando todos ficam em certa casa ou em
    vizinhas ligadas a ela por sinal.
mark-pointing = Marque os únicos lugares de um número em um bloco, todos na mesma linha ou coluna.
mark-claiming = Marque os únicos lugares de um número em uma linha ou coluna, todos no mesmo bloco.
mark-naked-pair = Marque duas casas que se veem e têm só as mesmas duas notas.
mark-naked-triple = Marque três casas que se veem e, juntas, têm só três números.
mark-naked-quad = Marque quatro casas que se veem e, juntas, têm só quatro números.
mark-hidden-pair = Marque duas casas que se veem e são, ali, os únicos lugares de dois números.
mark-hidden-triple = Marque três casas que se veem e são, ali, os únicos lugares de três números.
mark-hidden-quad = Marque quatro casas que se veem e são, ali, os únicos lugares de quatro números.
mark-x-wing = Marque os quatro cantos: os únicos lugares de um número em duas linhas, ou duas colunas, alinhados entre
    si.
mark-swordfish = Marque todos os lugares de um número em três fileiras. Eles têm de cair em só três fileiras transversais.
mark-jellyfish = Marque todos os lugares de um número em quatro fileiras. Eles têm de cair em só quatro fileiras
    transversais.
mark-finned-x-wing = Marque todos os lugares de um número nas duas fileiras, incluindo as barbatanas.
mark-finned-swordfish = Marque todos os lugares de um número nas três fileiras, incluindo as barbatanas.
mark-finned-jellyfish = Marque todos os lugares de um número nas quatro fileiras, incluindo as barbatanas.
mark-skyscraper = Marque quatro casas: os dois únicos lugares de um número em cada uma de duas fileiras paralelas,
    alinhados em uma ponta.
mark-two-string-kite = Marque quatro casas: os dois únicos lugares de um número em uma linha e em uma coluna, que se
    encontram em um bloco.
mark-turbot-fish = Marque quatro casas: dois pares de únicos lugares de um número, em que uma ponta de um vê uma ponta
    do outro.
mark-empty-rectangle = Marque todos os lugares de um número no bloco e os dois únicos lugares dele na fileira de fora.
mark-grouped-turbot-fish = Marque todos os lugares de um número nas duas linhas, colunas ou blocos que formam o padrão.
mark-xy-wing = Marque o pivô e as duas asas: três casas com duas notas cada.
mark-xyz-wing = Marque o pivô, que tem três notas, e as duas asas, que têm duas.
mark-w-wing = Marque as duas asas, que têm as mesmas duas notas, e as duas casas que as ligam.
mark-remote-pair = Marque uma sequência de quatro ou seis casas com as mesmas duas notas, cada uma vendo a seguinte.
mark-unique-rectangle-3 = Marque os quatro cantos e as casas que formam um conjunto exposto com as notas extras deles.
mark-bug-plus-one = Marque a única casa que tem três notas.
mark-simple-colouring = Marque as casas que você pintaria: os lugares de um número, unidos onde ele tem só dois.
mark-x-chain = Marque todas as casas de uma cadeia de um só número, de ponta a ponta.
mark-xy-chain = Marque todas as casas de uma cadeia de casas com duas notas cada.
mark-als-xz = Marque as casas dos dois conjuntos. Cada um tem um número a mais do que tem de casas.
mark-als-xy-wing = Marque as casas dos três conjuntos. Cada um tem um número a mais do que tem de casas.
mark-forcing-chain = Teste uma nota de cabeça. Se ela der em contradição, marque a casa dela e as que ela preenche pelo
    caminho.
mark-diagonal-pointing = Marque os únicos lugares de um número em uma diagonal, ou em um bloco, se ficarem todos em uma
    diagonal.
mark-law-of-leftovers = Ache linhas ou colunas quase preenchidas por regiões inteiras. Marque as casas que sobram dentro
    e as que ficam para fora.
mark-one-combination = Marque uma gaiola cuja soma só saia com um conjunto de números e que tenha outras notas.
mark-cage-bounds = Marque uma gaiola com uma nota alta ou baixa demais para que as outras casas completem a soma.
mark-cage-combinations = Marque uma gaiola com uma nota que não entre em nenhuma maneira de obter a soma.
mark-cage-pointing = Ache um número que esteja em todas as combinações de uma gaiola e marque os lugares dele ali.
mark-split-cage = Marque uma gaiola que a regra do 45 divida em duas partes de soma conhecida, cada uma com duas ou mais
    casas.
mark-innies-and-outies = Escolha algumas linhas, colunas ou blocos. Marque as casas vazias que as gaiolas deixam sobrar
    dentro, ou as que ficam para fora.
mark-sum-difference = Escolha algumas linhas, colunas ou blocos. Marque um lado de cada gaiola que cruza a borda: umas
    casas internas, outras externas, quatro no máximo.
mark-thermometer-bounds = Marque duas casas de um termômetro, em que uma não deixe espaço para uma nota da outra.
mark-partners = Marque duas casas vizinhas, com ou sem ponto, em que uma nota de uma não tenha parceiro na outra.
mark-least-and-most = Marque uma seta, com o círculo, em que alguma nota seja alta ou baixa demais para as outras casas.
mark-what-fits = Marque uma gaiola ou seta com uma ou duas casas vazias e uma nota que não sirva.
mark-every-way = Marque uma gaiola ou seta com três ou mais casas vazias e uma nota que não entre em nenhuma maneira de
    preenchê-las.
mark-clue-pointing = Ache um número que não pode faltar em uma gaiola, seta ou ponto e marque os lugares dele ali.
mark-chess-pointing = Marque os únicos lugares de um número em uma linha, coluna ou bloco, todos vistos por alguma casa
    com a ajuda de um salto de cavalo.
mark-crowding-out = Marque os únicos lugares de um número em uma linha, coluna ou bloco, quando uma nota próxima tiraria
    todos eles.
mark-chain = Marque todas as casas da cadeia, de ponta a ponta, com os grupos e conjuntos inteiros.

reach-far-ends = Uma das duas pontas distantes é verdadeira, logo o número sai de toda casa que vê as duas.
reach-chain-ends = Uma ponta da cadeia é verdadeira, logo sai toda nota em conflito com as duas pontas.
reach-naked-set = Essas casas esgotam seus números, logo as outras casas que veem todas elas perdem essas notas.
reach-hidden-set = Esses números ocupam essas casas, logo todas as outras notas delas saem.
reach-fish = O número sai do resto das fileiras que cruzam o padrão.
reach-finned-fish = O número sai do resto de uma fileira transversal, mas só dentro do bloco da barbatana.
reach-sign-bound = A casa maior tem de superar o mínimo da outra, e a menor tem de ficar abaixo do máximo da maior.
reach-sign-run = Cada ponta da sequência tem de deixar espaço para as casas do caminho.
reach-several-signs = Essas casas são todas diferentes, logo a do meio tem de deixar espaço para cada uma.
reach-sign-pointing = Onde quer que o número fique, ele limita a casa em que esses sinais se encontram.
reach-pointing = O número sai do resto dessa fileira, fora do bloco.
reach-claiming = O número sai do resto desse bloco.
reach-xy-wing = Uma das asas tem o número comum a elas, logo ele sai de toda casa que vê as duas.
reach-xyz-wing = Uma das três tem o número comum a elas, logo ele sai de toda casa que vê as três.
reach-w-wing = Uma das asas é o número que não as liga, logo sai o que entra em conflito com ele nas duas.
reach-remote-pair = Cada ponta fica com um dos números, logo ambos saem de toda casa que vê as duas pontas.
reach-unique-rectangle-1 = O canto com outras notas tem de ser uma delas, logo perde o par.
reach-unique-rectangle-2 = Um de dois cantos tem o número extra, logo ele sai de toda casa que vê os dois.
reach-unique-rectangle-4 = Um número do par tem de ficar nos dois cantos com notas extras, logo eles perdem o outro.
reach-hidden-rectangle = Na linha e na coluna de um canto, um número do par só cabe nos cantos. Esse canto perde o
    outro.
reach-unique-rectangle-3 = Esse conjunto esgota seus números, logo as outras casas que o veem inteiro os perdem.
reach-bug-plus-one = Essa casa é o número anotado três vezes na linha dela, logo as outras notas saem.
reach-simple-colouring = É falsa a cor que vê a si mesma, e também a nota que vê as duas cores.
reach-als-xz = Um dos conjuntos tem o outro número comum, logo ele sai de toda casa que o vê nos dois.
reach-als-xy-wing = Um dos conjuntos das pontas tem o número comum a eles, logo ele sai de toda casa que o vê nos dois.
reach-forcing-chain = Uma nota que dá em contradição ao ser testada é falsa.
reach-diagonal-pointing = O número está em uma dessas casas, logo sai de toda casa que vê todas elas.
reach-law-of-leftovers = Os dois lados têm os mesmos números, logo uma nota sai se nenhuma casa do outro lado pode ser
    esse número.
reach-one-combination = A gaiola tem só esse conjunto, logo todas as outras notas dela saem.
reach-cage-bounds = Uma nota sai se, com ela, o resto da soma fica baixo ou alto demais para as outras casas.
reach-cage-combinations = Uma nota sai se as notas das outras casas não conseguem completar a soma.
reach-cage-pointing = O número está nessa gaiola, logo sai de toda casa de fora que vê todos os lugares dele.
reach-split-cage = Cada parte tem sua soma, sem número em comum. Sai a nota que não entra em nenhum par de conjuntos
    assim.
reach-innies-and-outies = A regra do 45 dá a soma delas, logo sai a nota que não entra em nenhuma maneira de obtê-la.
reach-sum-difference = A regra do 45 dá as internas menos as externas, logo sai a nota que nunca permite essa diferença.
reach-thermometer-bounds = Os números sobem ao menos 1 por casa, logo sai a nota que não deixa espaço suficiente entre
    as duas.
reach-partners = Uma nota sai se nenhum número possível na outra casa é permitido ao lado dela.
reach-least-and-most = Uma nota sai se o que ela exige é baixo ou alto demais para as outras casas.
reach-what-fits = Uma nota sai se nenhum número da outra casa vazia completa a pista com ela.
reach-every-way = Uma nota sai se as notas das outras casas não conseguem completar a pista com ela.
reach-clue-pointing = O número está em uma dessas casas, logo sai de toda casa de fora que vê todas elas.
reach-chess-pointing = O número está em uma dessas casas, logo sai de toda casa que vê todas elas.
reach-crowding-out = O número precisa de uma dessas casas, logo sai a nota cujos traços ou pontos o proibiriam em todas.

strike-one-out = Agora risque uma nota assim: selecione a casa e depois o número.
no-such-note = { FORM($square, "casa") } não tem a nota { $digit }.
rules-out-other-digits = Este padrão não elimina nenhum { $digit }. Procure { $digits }.
out-of-reach = O { $digit } { FORM($square, "de") } está fora do alcance do padrão.

nothing-marked = Ainda não há nada marcado.
too-many-marked = São casas demais: aqui bastam { $most } ou menos.
part-of-pattern = { $lacking ->
    [1] Essas casas fazem parte do padrão, mas falta uma.
   *[other] Essas casas fazem parte do padrão, mas faltam { $lacking }.
  }
another-pattern = Isso funciona, mas é outro padrão: { $technique }.
wrong-count = São necessárias { $wanted ->
    [2] duas
    [3] três
   *[other] quatro
  } casas, e você marcou { $marked }.
chain-does-nothing = Seguidas de ponta a ponta, essas casas não eliminam nenhuma nota, ou algumas não participam.
pattern-is-spent = O padrão existe, mas já não tem nota para eliminar. Ache um que tenha.
signs-do-nothing = Desse jeito, essas casas não eliminam nenhuma nota. Veja para onde cada sinal aponta.
close-to-shape = Essas casas chegam perto da forma, mas desse jeito não eliminam nenhuma nota.
count-the-notes = Conte as notas: só uma casa tem três, e é a única a marcar.
not-in-one-house = Essas casas não estão todas na mesma { $houses }.
no-shared-note = O padrão trata de um só número, mas nenhuma nota aparece em todas essas casas.
has-other-places = O { $digit } { FORM($house, "de") } também poderia ficar { FORM($places, "em") }.
not-in-box-and-line = As casas têm de estar todas no mesmo bloco e também na mesma linha ou coluna.
not-on-diagonal = As casas têm de estar todas na mesma diagonal.
not-in-line-or-box = Essas casas não estão todas na mesma linha, coluna ou bloco.
places-do-nothing = São os únicos lugares de um número ali, mas desse jeito não eliminam nenhuma nota. Ache outros que
    eliminem.
not-only-places = Nenhum número tem exatamente essas casas como lugares na linha, coluna ou bloco delas.

square-is-filled = { FORM($square, "casa") } já está preenchida. O padrão está nas notas.
square-is-apart = { FORM($square, "casa") } não divide { $houses } com nenhuma outra casa marcada.
square-has-no-sign = { FORM($square, "casa") } não tem sinal.
square-has-more-notes = { FORM($square, "casa") } tem mais de duas notas.
square-has-no-link = { FORM($square, "casa") } não tem elo forte: em nenhuma { $houses } ela e outra casa marcada são os
    únicos lugares do { $digit }.

too-many-digits = Juntas, elas podem ser { $digits }. São mais de { $size ->
    [2] dois
    [3] três
   *[other] quatro
  } números, logo nenhum se esgota.
none-hidden = Todo número dessas casas tem outro lugar { FORM($house, "em") }. São necessários { $size ->
    [2] dois
    [3] três
   *[other] quatro
  } que não tenham.
too-few-hidden = Fora { $digits }, todo número dessas casas tem outro lugar { FORM($house, "em") }. São necessários
    { $size ->
    [2] dois
    [3] três
   *[other] quatro
  } que não tenham.
not-fish-lines = { $size ->
    [2] As casas têm de ficar em exatamente duas linhas e duas colunas.
    [3] As casas têm de ficar em exatamente três linhas e três colunas.
   *[other] As casas têm de ficar em exatamente quatro linhas e quatro colunas.
  }
not-finned-fish-lines = { $size ->
    [2] As casas têm de ficar em exatamente duas linhas ou duas colunas.
    [3] As casas têm de ficar em exatamente três linhas ou três colunas.
   *[other] As casas têm de ficar em exatamente quatro linhas ou quatro colunas.
  }
no-pivot = Nenhuma dessas casas vê as outras duas, como um pivô precisa ver.
pivot-notes = { $count ->
    [2] O pivô precisa ter exatamente duas notas.
   *[other] O pivô precisa ter exatamente três notas.
  }
wing-digits = O padrão tem três números ao todo, e essas casas têm { $digits }.
wings-not-twins = As asas precisam ter só as mesmas duas notas e não podem se ver.
wings-not-linked = O elo tem de ser os dois únicos lugares de um dos números das asas em uma { $houses }.
not-rectangle = Os cantos têm de ficar em exatamente duas linhas, duas colunas e dois blocos.
corners-lack-pair = Nem todos os quatro cantos têm os mesmos dois números entre as notas.

leftovers-in-one-region = Essas casas estão todas na mesma região. O que sobra dentro e o que fica para fora são de
    regiões diferentes.
not-leftovers = Essas não são as sobras de fileira alguma, ou não eliminam nenhuma nota. Siga um traço da grade de lado
    a lado e marque a parte menor de cada região que ele corta.

not-in-one-cage = Essas casas não estão todas na mesma gaiola.
cage-is-full = { $cage } já está completa.
cage-has-several-ways = { $cage } tem mais de uma combinação, como { $one } e { $other }.
cage-has-no-spare-note = { $cage } tem uma só combinação, mas nenhuma outra nota a perder.
cage-is-within-bounds = { $cage } não tem nota alta nem baixa demais para a soma.
cage-uses-every-note = { FORM($cage, "em") }, toda nota entra em alguma combinação.
cage-is-not-split = A regra do 45 não divide { $cage } em duas partes que eliminem uma nota.
not-left-over = Não há linhas, colunas ou blocos em que sobrem só essas casas. Escolha alguns e marque um lado de cada
    gaiola que cruza a borda deles.
left-over-on-one-side = Essas são sobras { FORM($houses, "de") }, mas estão todas do mesmo lado. É preciso ter internas
    e externas.
left-over-on-both-sides = Essas são sobras { FORM($houses, "de") }, mas umas ficam dentro e outras fora. Marque só as
    internas ou só as externas.
too-many-left-over = Essas são sobras { FORM($houses, "de") }, mas são casas demais para testar.
left-over-in-vain = Essas são sobras { FORM($houses, "de") }, mas a soma não elimina nenhuma nota delas. Ache uma que
    elimine.

not-on-one-thermometer = Marque só duas casas, ambas do mesmo termômetro.
not-neighbours = Marque só duas casas, com um lado em comum.
not-in-one-clue = Essas casas não pertencem todas à mesma gaiola, seta ou ponto.
second-square-needed = Marque uma segunda casa, que limite esta ou seja limitada por ela.
room-for-all-notes = Essas duas casas deixam espaço para todas as notas uma da outra.
clue-is-full = { $clue } não tem casa vazia ali.
all-have-partners = Considerando { $clue }, toda nota tem um parceiro do outro lado.
clue-is-within-bounds = { $clue } não tem nota alta nem baixa demais.
clue-has-many-gaps = { $clue } tem mais de duas casas vazias.
clue-has-few-gaps = { $clue } tem menos de três casas vazias.
clue-uses-every-note = Toda nota entra em alguma maneira de preencher { $clue }.
clue-does-not-point = { $clue } não prende nessas casas nenhum número que elimine uma nota de fora.
