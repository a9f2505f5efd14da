at-least = no mínimo { $number }
at-most = no máximo { $number }

pointing-nudge = Ache um número cujos lugares nesse bloco fiquem todos em uma só linha ou coluna.
claiming-nudge = Ache um número cujos lugares nessa fileira fiquem todos em um só bloco.
diagonal-pointing-nudge = Ache um número com poucos lugares ali, todos em uma diagonal.
diagonal-pointing-nudge-more = Que casas veem todos eles?
chess-pointing-nudge = Ache um número com poucos lugares ali.
chess-pointing-nudge-more = Que casas veem todos eles, contando os lances de xadrez?
also-digit-of-house = Onde quer que fique, ele é também o { $digit } { FORM($house, "de") }.

naked-subset-nudge = Procure ali algumas casas que, juntas, tenham só tantos números quantas são as casas.
naked-subset = { FORM($house, "em") }, as casas { FORM($places, "de") } só podem ser { $digits }.
naked-subset-uses-up = { $count ->
    [2] Essas duas casas ficam com os dois números, e nenhum sobra para as outras.
    [3] Essas três casas ficam com os três números, e nenhum sobra para as outras.
   *[4] Essas quatro casas ficam com os quatro números, e nenhum sobra para as outras.
  }

hidden-subset-nudge = Procure alguns números que, juntos, tenham ali só tantos lugares quantos são os números.
hidden-subset = { FORM($house, "o") } precisa de { $digits }, que só cabem { FORM($places, "em") }.
hidden-subset-fills = { $count ->
    [2] Esses dois números ocupam as duas casas, sem deixar espaço para outros.
    [3] Esses três números ocupam as três casas, sem deixar espaço para outros.
   *[4] Esses quatro números ocupam as quatro casas, sem deixar espaço para outros.
  }

fish-nudge = Ache um número cujos lugares nessas fileiras se alinhem entre si.
fish = { FORM($lines, "o") } precisam de { $digit } cada, e nelas ele só cabe { FORM($crossing, "em") }.
fish-takes = Juntas, elas ficam com os números { $digit } { FORM($crossing, "de") }.

finned-fish-nudge = Ache um número cujos lugares nessas fileiras se alinhem, fora alguns em um só bloco.
finned-fish = { FORM($lines, "o") } pedem { $digit } cada, que só cabe { FORM($crossing, "em") } ou numa barbatana:
    { $fins }.
fin-or-fish = Ou uma barbatana é o { $digit } { FORM($box, "de") }, ou essas fileiras ficam com os números { $digit }
    { FORM($crossing, "de") }.
both-ways-cannot-be = Nos dois casos, { FORM($square, "casa") } não pode ser { FORM($digits, "nem") }.
both-ways-rule-out = Nos dois casos, eliminamos { $candidates }.

turbot-fish-nudge = Ache um número com só dois lugares em cada.
turbot-fish-nudge-more = Dois desses lugares entram em conflito.
grouped-turbot-fish-nudge = Ache um número cujos lugares formem dois grupos em cada.
grouped-turbot-fish-nudge-more = Dois desses grupos entram em conflito.
empty-rectangle-nudge = Ache um número com dois lugares na fileira e que, no bloco, só caiba em uma linha e uma coluna.
places-on-two-lines = { FORM($box, "em") }, todos os lugares para { $digit } ficam { FORM($one, "em") } ou
    { FORM($other, "em") }.
not-both-in-house = Os dois não podem ficar juntos { FORM($house, "em") }, logo há ao menos um { $digit }
    { FORM($squares, "em") }.

wing-nudge = Teste cada número da casa.
wing-nudge-more = O que ele força nas casas em que restam dois números?
can-only-be = { FORM($square, "casa") } só pode ser { $digits }.
pivot-forces-wing = Se a casa inicial for { $digit }, a { FORM($wing, "de") } tem de ser { $forced }, o único
    número que lhe resta.
one-of-wing-is = { $count ->
    [2] Logo, uma dessas duas casas é { $digit }.
   *[3] Logo, uma dessas três casas é { $digit }.
  }

w-wing-nudge = Ache outra casa com os mesmos dois números.
w-wing-nudge-more = As duas poderiam ficar com o mesmo número?
w-wing = As asas, { FORM($squares, "em") }, só podem ser { $digits }.
places-stop-wings = Cada um desses lugares impede uma asa de ser { $digit }.
one-wing-cannot-be = Logo, ao menos uma asa é { $digit }, e { FORM($square, "casa") } não pode ser
    { FORM($digits, "nem") }.
one-wing-rule-out = Logo, ao menos uma asa é { $digit }, e eliminamos { $candidates }.

remote-pair-nudge = A partir dali, salte por casas que tenham os mesmos dois números.
remote-pair-nudge-more = Eles têm de se alternar.
remote-pair = Há uma sequência de casas que só podem ser { $digits }, cada uma diferente da seguinte.
run-goes-through = São elas: { $squares }.
ends-differ = Assim, as duas pontas também são diferentes.

colouring-nudge = A partir dali, pinte um número com cores alternadas onde ele tiver só dois lugares.
colouring = Cada traço une os dois únicos lugares para { $digit } em uma { $houses }.
mark-by-turns = Marque-os como ligados e desligados, alternando: um tipo é todo verdadeiro, e o outro, todo falso.
marked-on = Com o { $digit } ligado: { $squares }.
marked-off = Com ele desligado: { $squares }.
off-meets-itself = { FORM($house, "o") } tem mais de um lugar desligado, por isso esse tipo é falso.

rectangle-nudge = O desafio tem solução única, logo esses quatro cantos não podem ter só dois números.
has-one-solution = Este desafio tem uma só solução.
corners-could-swap = Se os cantos { FORM($lines, "de") } tivessem só { $digits }, daria para trocá-los, e haveria duas.
fourth-corner-differs = Três cantos só podem ser { $digits }, por isso o quarto tem de ser outro número.
corner-has-extra = Dois cantos só podem ser { $digits }, logo um dos outros dois, { FORM($squares, "em") }, tem de ser
    { $extra }, o único número extra.
corner-has-extras = Dois cantos só podem ser { $digits }, logo um dos outros dois, { FORM($squares, "em") }, tem de ser
    { $extras }.
corner-uses-up = Junto com { COUNT($squares) ->
    [1] { FORM($squares, "casa") }
    [2] as casas { FORM($squares, "de") }
   *[other] { FORM($squares, "o") }
  }, esse canto esgota { $digits } { FORM($house, "em") }.
corner-is-locked = Dois cantos só podem ser { $digits }, e o { $locked } { FORM($house, "de") } tem de ficar em um dos
    outros dois.
would-complete-pattern = { $digit } no canto restante completaria o padrão.
only-at-corners = { FORM($lines, "em") }, o { $digit } só cabe nos cantos.
would-be-the-pattern = Se { FORM($square, "casa") } fosse { $digit }, os cantos vizinhos seriam { $other } e o oposto,
    { $digit }: justamente o padrão.
so-it-cannot-be = Logo, essa casa não pode ser { FORM($digits, "nem") }.

bug-nudge = O desafio tem solução única, e em todas as outras casas vazias restam só dois números.
bug = Sem o { $digit } { FORM($square, "em") }, toda casa vazia teria dois números, e todo número teria dois lugares
    onde quer que falte.
two-solutions-or-none = Uma grade assim tem duas soluções ou nenhuma, mas este desafio tem uma só.
extra-is-true = Logo, o { $digit } é verdadeiro, e { FORM($square, "casa") } não pode ser { FORM($digits, "nem") }.

grouped-chain-nudge = Suponha que um número não esteja ali. Trate como um só os lugares no mesmo bloco e fileira.
als-xz-nudge = Esse conjunto tem um número de sobra.
als-xz-nudge-more = Ache outro conjunto assim que dispute um número com ele.
als-xy-wing-nudge = Esse conjunto tem um número de sobra.
als-xy-wing-nudge-more = Tire um número e siga o efeito por mais dois conjuntos assim.
als-chain-nudge = Suponha que um número não esteja ali.
als-chain-nudge-more = Siga por conjuntos com um número de sobra.

leftovers-nudge = Compare essas fileiras com as regiões que quase as preenchem.
leftovers-nudge-more = O que sobra?
lines-match-regions = { $count ->
    [1] { FORM($lines, "o") } tem os mesmos números que a região cuja maior parte fica ali.
   *[other] { FORM($lines, "o") } têm os mesmos números que as regiões cuja maior parte fica ali.
  }
left-over-inside = Sobra dentro: { $squares }.
sticking-out = Fica para fora: { $squares }.
groups-match = Logo, esses dois grupos têm os mesmos números.
none-left-over-cannot-be = Nenhuma casa que sobra dentro pode ser { FORM($digits, "nem") }, logo
    { FORM($square, "casa") } também não.
none-left-over-rule-out = Nenhuma casa de dentro pode ser { FORM($digits, "nem") }, logo eliminamos { $candidates }.
none-sticking-out-cannot-be = Nenhuma casa que fica para fora pode ser { FORM($digits, "nem") }, logo
    { FORM($square, "casa") } também não.
none-sticking-out-rule-out = Nenhuma casa de fora pode ser { FORM($digits, "nem") }, logo eliminamos { $candidates }.

sign-nudge = Olhe do outro lado do sinal.
sign-nudge-more = Qual é o mínimo, ou o máximo, que a outra casa pode ser?
sign-run-nudge = Siga os sinais que se encadeiam.
sign-run-nudge-more = Cada casa precisa deixar espaço para a seguinte.
greater-by-one-sign = { FORM($square, "casa") } é maior que a { FORM($end, "de") }, que é { $value }.
less-by-one-sign = { FORM($square, "casa") } é menor que a { FORM($end, "de") }, que é { $value }.
greater-by-two-signs = { FORM($square, "casa") } é maior que a { FORM($middle, "de") }, que é maior que a
    { FORM($end, "de") }, que é { $value }.
less-by-two-signs = { FORM($square, "casa") } é menor que a { FORM($middle, "de") }, que é menor que a
    { FORM($end, "de") }, que é { $value }.
greater-by-run = Por { $count } sinais seguidos, { FORM($square, "casa") } é maior que a { FORM($end, "de") }, que é
    { $value }.
less-by-run = Por { $count } sinais seguidos, { FORM($square, "casa") } é menor que a { FORM($end, "de") }, que é
    { $value }.
counting-up = Na contagem crescente, { FORM($square, "casa") } é no mínimo { $limit }, logo não pode ser
    { FORM($digits, "nem") }.
counting-down = Na contagem decrescente, { FORM($square, "casa") } é no máximo { $limit }, logo não pode ser
    { FORM($digits, "nem") }.

several-signs-nudge = Ache uma casa maior, ou menor, que as duas vizinhas nessa fileira.
its-row = { $form ->
    [em] na
    [de] da
   *[o] a
  } mesma linha
its-column = { $form ->
    [em] na
    [de] da
   *[o] a
  } mesma coluna
greater-than-several = Pelos sinais, { FORM($square, "casa") } é maior que as casas { FORM($places, "de") }
    { FORM($line, "em") }.
less-than-several = Pelos sinais, { FORM($square, "casa") } é menor que as casas { FORM($places, "de") }
    { FORM($line, "em") }.
smallest-that-differ = Estas têm de ser diferentes: no mínimo, são { $digits }.
largest-that-differ = Estas têm de ser diferentes: no máximo, são { $digits }.

sign-pointing-nudge = Ache um número cujos únicos lugares nessa fileira fiquem junto aos mesmos sinais.
is-it-or-greater = { FORM($square, "casa") } é esse { $digit } ou, por um sinal, é maior que ele.
is-it-or-less = { FORM($square, "casa") } é esse { $digit } ou, por um sinal, é menor que ele.
greater-than-both = Pelos sinais, { FORM($square, "casa") } é maior que essas duas casas.
less-than-both = Pelos sinais, { FORM($square, "casa") } é menor que essas duas casas.

cage-last-square-nudge = Essa gaiola só tem uma casa vazia.
cage-last-square-nudge-more = Calcule quanto falta para a soma.
one-combination-nudge = Só um conjunto de números diferentes dá a soma de que essa gaiola precisa.
cage-combinations-nudge = Liste os conjuntos de números que dão a soma da gaiola.
cage-combinations-nudge-more = Quais ainda cabem nas casas dela?
cage-pointing-nudge = Ache um número que não pode faltar na gaiola.
cage-pointing-nudge-more = Que casas veem todos os lugares dele?
cage-bounds-nudge = Qual é o mínimo, ou o máximo, que as outras casas dessa gaiola podem somar?
cage-has = { $count ->
    [1] { $cage } tem uma casa.
   *[other] { $cage } tem { $count } casas.
  }
cage-has-left = { $count ->
    [1] { $cage } já soma { $placed }, o que deixa { $rest } para uma casa.
   *[other] { $cage } já soma { $placed }, o que deixa { $rest } para { $count } casas.
  }
one-combination = Sem repetir número na gaiola, só { $set } dá { $sum }.
only-sets-fit = Com os números ainda possíveis ali, só se chega a { $sum } com { $sets }.
many-sets-fit = Com os números ainda possíveis ali, { $count } conjuntos dão { $sum }.
however-arranged-cannot-be = Nos arranjos que cabem ali, { FORM($square, "casa") } não pode ser { FORM($digits, "nem") }.
however-arranged-rule-out = Pelos arranjos que cabem ali, eliminamos { $candidates }.
cage-must-have = Logo, a gaiola precisa ter { $digit }, { FORM($squares, "em") }.
cage-others-make = { $count ->
    [1] { FORM($squares, "casa") } é { $amount }.
   *[other] Juntas, as casas { FORM($squares, "de") } somam { $amount }.
  }
so-square-is-bounded = Logo, { FORM($square, "casa") } é { $value } e não pode ser { FORM($digits, "nem") }.

rule-of-45-nudge = Some as gaiolas dali e compare com o total de uma linha, coluna ou bloco.
innies-and-outies-nudge = Some as gaiolas dali.
innies-and-outies-nudge-more = Quanto têm de somar as casas que sobram dentro, ou as que ficam para fora?
split-cage-nudge = Uma gaiola cruza a borda ali.
split-cage-nudge-more = Calcule a soma de cada parte dela.
difference-nudge = Some as gaiolas dali.
difference-nudge-more = Qual é a diferença entre as casas que sobram dentro e as de fora?
houses-add-up = Os números { FORM($houses, "de") } somam { $total }.
cages-leave = Ali, gaiolas e números já postos somam { $known }, o que deixa { $rest } para { COUNT($squares) ->
    [1] { FORM($squares, "casa") }
    [2] as casas { FORM($squares, "de") }
   *[other] { FORM($squares, "o") }
  }.
cages-cover = As gaiolas e os números já postos que cobrem essa área somam { $known }.
extra-sticks-out = O excesso de { $extra } fica para fora, { FORM($squares, "em") }.
cages-stick-out = Gaiolas e números já postos somam { $known }, incluindo uma parte de fora: { $squares }.
cages-miss = Dentro, há uma parte não coberta: { $squares }.
missed-equals = Logo, a parte não coberta vale o mesmo que a parte de fora.
missed-is-more = Logo, a parte não coberta vale { $difference } a mais que a parte de fora.
missed-is-less = Logo, a parte não coberta vale { $difference } a menos que a parte de fora.
whichever-numbers-cannot-be = Para essa conta fechar, { FORM($square, "casa") } não pode ser
    { FORM($digits, "nem") }.
whichever-numbers-rule-out = Para essa conta fechar, eliminamos { $candidates }.
other-part-makes = Logo, as outras casas vazias { FORM($cage, "de") } somam { $sum }.
parts-share-nothing = As duas partes não têm número em comum, o que deixa { $inside } dentro e { $outside } fora.

thermometer-nudge = Conte ao longo do termômetro.
thermometer-nudge-more = Cada casa precisa deixar espaço para as de antes e as de depois.
thermometer-place = { $place ->
    [1] o bulbo
    [2] a segunda casa
    [3] a terceira casa
    [4] a quarta casa
    [5] a quinta casa
    [6] a sexta casa
    [7] a sétima casa
    [8] a oitava casa
    [9] a nona casa
   *[other] a { $place }ª casa
  }
thermometer-square-is = { $place }, { FORM($square, "em") }, é { $value }.
so-thermometer-square-is = Logo, { $place }, { FORM($square, "em") }, é { $value } e não pode ser
    { FORM($digits, "nem") }.

partners-nudge = Repasse os números de uma das casas.
partners-nudge-more = Cada um tem um parceiro na outra?
pair-never-holds = Um par assim nunca tem { FORM($digits, "nem") }, logo { FORM($square, "casa") } não pode ser
    { FORM($digits, "nem") }.
other-square-is = { FORM($square, "casa") } é { $digit }.
is-no-partner = Nela não há parceiro para { FORM($digits, "nem") }, logo { FORM($square, "casa") } não pode ser
    { FORM($digits, "nem") }.

least-and-most-nudge = Qual é o mínimo, ou o máximo, que as casas ao longo dela podem somar?
shaft-makes = As casas ao longo dela somam { $amount }.
circle-is = O círculo é { $value }.
circle-and-others = O círculo é { $value }, e as outras casas da seta somam { $amount }.
other-squares-make = As outras casas dela somam { $amount }.

what-fits-nudge = Só há uma ou duas casas vazias ali.
what-fits-nudge-more = Quais dos números delas ainda servem?
ways-nudge = Liste as maneiras de preencher essas casas.
ways-nudge-more = Que números não aparecem em nenhuma?
clue-pointing-nudge = Ache um número que não pode faltar nessas casas.
clue-pointing-nudge-more = Que casas veem todos os lugares dele?
only-ways = Com os números ainda possíveis, a combinação só pode ser { $ways }.
try-every-way = Teste todas as maneiras de fazer isso com os números ainda possíveis ali.
no-way-has = Nenhuma delas usa { $candidates }.
every-way-has = Toda maneira de preencher essas casas tem { $digit } { FORM($squares, "em") }.

crowding-nudge = Ache um número com poucos lugares ali.
crowding-nudge-more = Que número, em uma casa ligada a eles, tiraria todos?
rules-between-squares = { $form ->
    [por] pelas
   *[o] as
  } regras entre essas casas
would-leave-none = Com um { $tried } { FORM($square, "em") }, o { $digit } perderia todos esses lugares,
    { FORM($rule, "por") }.
