knight-name = { $form ->
    [em] no
    [de] do
    [por] pelo
   *[o] o
  } salto do cavalo
knight-demand = As casas { FORM($squares, "de") } estão a um salto de cavalo, logo têm de ser diferentes.
king-name = { $form ->
    [em] no
    [de] do
    [por] pelo
   *[o] o
  } passo do rei
king-demand = As casas { FORM($squares, "de") } estão a um passo de rei, logo têm de ser diferentes.

shared-knight = salto de cavalo
shared-king = passo de rei
shared-cage = gaiola
shared-renban = faixa roxa

sign-name = { $form ->
    [em] no
    [de] do
    [por] pelo
   *[o] o
  } sinal { FORM($squares, "entre") }
sign-demand = O sinal { FORM($squares, "entre") } aponta para o número menor.

cage-name = { $form ->
    [em] na
    [de] da
    [por] pela
   *[o] a
  } gaiola de { $sum } ({ $at })
cage-demand = Os números da gaiola { FORM($at, "de") } são todos diferentes e somam { $sum }.
cage-without-sum-name = { $form ->
    [em] na
    [de] da
    [por] pela
   *[o] a
  } gaiola { FORM($at, "de") }
cage-without-sum-demand = Nenhum número se repete na gaiola { FORM($at, "de") }.

calculation-name = { $form ->
    [em] na
    [de] da
    [por] pela
   *[o] a
  } gaiola de { $target }{ $operator } ({ $at })
single-cage-demand = A gaiola { FORM($at, "de") } tem uma só casa, e o resultado é { $target }.
adding-cage-demand = Os números da gaiola { FORM($at, "de") } somam { $target }.
multiplying-cage-demand = Multiplicados, os números da gaiola { FORM($at, "de") } dão { $target }.
subtracting-cage-demand = A diferença entre os dois números da gaiola { FORM($at, "de") } é { $target }.
dividing-cage-demand = Na gaiola { FORM($at, "de") }, um número dividido pelo outro dá { $target }.

thermometer-name = { $form ->
    [em] no
    [de] do
    [por] pelo
   *[o] o
  } termômetro { FORM($at, "de") }
thermometer-demand = Os números crescem ao longo do termômetro que parte { FORM($at, "de") }.
arrow-name = { $form ->
    [em] na
    [de] da
    [por] pela
   *[o] a
  } seta { FORM($at, "de") }
arrow-demand = A soma da seta que parte { FORM($at, "de") } é o número do círculo.
arrow-with-pill-demand = A soma da seta que parte { FORM($at, "de") } é o número da cápsula.
little-killer-name = { $form ->
    [em] na
    [de] da
    [por] pela
   *[o] a
  } diagonal de { $sum } ({ $at })
little-killer-demand = A diagonal que parte { FORM($at, "de") } soma { $sum }.
whisper-name = { $form ->
    [em] no
    [de] do
    [por] pelo
   *[o] o
  } traço verde { FORM($squares, "em") }
whisper-demand = O traço verde { FORM($squares, "em") } exige uma diferença de no mínimo { $least }.
renban-name = { $form ->
    [em] na
    [de] da
    [por] pela
   *[o] a
  } faixa roxa { FORM($at, "de") }
renban-demand = A faixa roxa { FORM($at, "de") } tem uma série de números consecutivos.

white-dot-name = { $form ->
    [em] no
    [de] do
    [por] pelo
   *[o] o
  } ponto branco { FORM($squares, "entre") }
white-dot-demand = O ponto branco { FORM($squares, "entre") } une números consecutivos.
numbered-white-dot-demand = O ponto branco { FORM($squares, "entre") } une números cuja diferença é { $difference }.
black-dot-name = { $form ->
    [em] no
    [de] do
    [por] pelo
   *[o] o
  } ponto preto { FORM($squares, "entre") }
black-dot-demand = O ponto preto { FORM($squares, "entre") } une um número e o seu dobro.
numbered-black-dot-demand = O ponto preto { FORM($squares, "entre") } faz um número ser { $ratio } vezes o outro.
no-dot-name = { $form ->
    [em] na
    [de] da
    [por] pela
   *[o] a
  } falta de ponto { FORM($squares, "entre") }
non-consecutive-demand = Não há ponto { FORM($squares, "entre") }, logo os números não são consecutivos.
all-black-dots-demand = Não há ponto { FORM($squares, "entre") }, logo os números não formam um par de ponto preto.
xv-name = { $form ->
    [em] no
    [de] do
    [por] pelo
   *[o] o
  } { $letter } { FORM($squares, "entre") }
xv-demand = O { $letter } { FORM($squares, "entre") } une números que somam { $sum }.
no-xv-name = { $form ->
    [em] na
    [de] da
    [por] pela
   *[o] a
  } falta de X ou V { FORM($squares, "entre") }
all-xv-demand = Não há X nem V { FORM($squares, "entre") }, logo os números não somam 10 nem 5.

even-name = { $form ->
    [em] no
    [de] do
    [por] pelo
   *[o] o
  } quadrado cinza { FORM($at, "de") }
even-demand = O quadrado cinza { FORM($at, "de") } leva um número par.
odd-name = { $form ->
    [em] no
    [de] do
    [por] pelo
   *[o] o
  } círculo cinza { FORM($at, "de") }
odd-demand = O círculo cinza { FORM($at, "de") } leva um número ímpar.
