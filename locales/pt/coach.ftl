short-squares = { $form ->
    [em] em { $squares }
    [de] de { $squares }
    [entre] entre { $squares }
   *[o] { $squares }
  }
squares-in-line = { $form ->
    [entre] entre { FORM($places, "o") } { FORM($line, "de") }
   *[outra] { FORM($line, $form) }, { $places }
  }
one-of-rows = { $form ->
    [o] a linha
    [em] na linha
    [de] da linha
   *[nome] linha
  } { $numbers }
one-of-columns = { $form ->
    [o] a coluna
    [em] na coluna
    [de] da coluna
   *[nome] coluna
  } { $numbers }
marked-squares = { $form ->
    [em] nas
    [de] das
   *[o] as
  } { $count } casas marcadas

each-of-them = cada uma dessas casas
that-square = essa casa
both-ends = as duas pontas
one-of-each-kind = uma casa de cada tipo

rows = { $form ->
    [o] as linhas
    [em] nas linhas
    [nem-em] nas linhas
    [de] das linhas
   *[nome] linhas
  } { $numbers }
columns = { $form ->
    [o] as colunas
    [em] nas colunas
    [nem-em] nas colunas
    [de] das colunas
   *[nome] colunas
  } { $numbers }
top-left-box = { $form ->
    [em] no
    [de] do
   *[o] o
  } bloco superior esquerdo
top-middle-box = { $form ->
    [em] no
    [de] do
   *[o] o
  } bloco superior central
top-right-box = { $form ->
    [em] no
    [de] do
   *[o] o
  } bloco superior direito
middle-left-box = { $form ->
    [em] no
    [de] do
   *[o] o
  } bloco central esquerdo
centre-box = { $form ->
    [em] no
    [de] do
   *[o] o
  } bloco central
middle-right-box = { $form ->
    [em] no
    [de] do
   *[o] o
  } bloco central direito
bottom-left-box = { $form ->
    [em] no
    [de] do
   *[o] o
  } bloco inferior esquerdo
bottom-middle-box = { $form ->
    [em] no
    [de] do
   *[o] o
  } bloco inferior central
bottom-right-box = { $form ->
    [em] no
    [de] do
   *[o] o
  } bloco inferior direito
falling-diagonal = { $form ->
    [em] na
    [de] da
   *[o] a
  } diagonal descendente
rising-diagonal = { $form ->
    [em] na
    [de] da
   *[o] a
  } diagonal ascendente
region-at = { $form ->
    [em] na
    [de] da
   *[o] a
  } região { FORM($square, "de") }

cage-at = { $form ->
    [em] na
    [de] da
    [por] pela
   *[o] a
  } gaiola de { $sum } ({ $square })
its-cage = a gaiola da casa
total-of = { $form ->
    [por] pelo
   *[o] o
  } total { FORM($houses, "de") }
move-from-digit = { $rule } a partir do { $digit } { FORM($squares, "em") }
digit-already-in = o { $digit } que já está { FORM($rule, "em") }

a-digit = um { $digit }
digits-in-squares = { COUNT($digits) ->
    [1] o { $digits }
   *[other] { $digits }
  } { FORM($squares, "em") }
more-candidates = { $before }; e também { $next }

so-must-be = Logo, { FORM($square, "casa") } tem de ser { $digit }.
so-cannot-be = Logo, { FORM($square, "casa") } não pode ser { FORM($digits, "nem") }.
so-rule-out = Logo, eliminamos { $candidates }.
same-step-rules-out = O mesmo passo elimina { $candidates }.
shares-a-house = { $count ->
    [1] { FORM($squares, "casa") } divide { $houses } com { $seen }, logo não pode ser { FORM($digits, "nem") }.
   *[other] As casas { FORM($squares, "de") } dividem { $houses } com { $seen }, logo não são { FORM($digits, "nem") }.
  }
none-that-shares = Nenhuma casa que divida { $houses } com { $seen } pode ser { FORM($digits, "nem") }.
none-that-sees = Nenhuma casa que veja { $seen }, por { $ways }, pode ser { FORM($digits, "nem") }.
confined = { FORM($house, "o") } precisa de { $digit }, que só cabe { FORM($places, "em") }.

heading = { $technique }:{" "}
grid-is-finished = A grade está completa, e todos os números estão certos.
all-right-so-far = Até aqui, tudo certo.
numbers-right-so-far = Até aqui, todos os números estão certos.
look-at = Observe { FORM($place, "o") }.
technique-to-try = Técnica: { $technique }.
key-technique = { $count ->
    [1] Técnica: { $technique }, { FORM($place, "em") }, o único passo.
   *[other] Técnica: { $technique }, { FORM($place, "em") }, o principal de { $count } passos.
  }
builds-on = Partimos do que já foi eliminado: { $candidates }.
builds-on-struck-notes = { $count ->
    [1] Partimos do que já foi eliminado: a nota riscada.
   *[other] Partimos do que já foi eliminado: as { $count } notas riscadas.
  }

pointing-region-nudge = Ache um número cujos lugares nessa região fiquem todos em uma só linha ou coluna.
claiming-region-nudge = Ache um número cujos lugares nessa fileira fiquem todos em uma só região.
finned-fish-region-nudge = Ache um número cujos lugares nessas fileiras se alinhem, fora alguns em uma só região.
empty-rectangle-region-nudge = Ache um número com dois lugares na fileira e que, na região, só caiba em uma linha e
    uma coluna.
grouped-chain-region-nudge = Suponha que um número não esteja ali. Trate como um só os lugares na mesma região e fileira.

last-square-nudge = Só há uma casa vazia ali. Descubra qual número falta.
last-square = { FORM($house, "em") } só há uma casa vazia e só falta um número, logo { FORM($square, "casa") } tem de
    ser { $digit }.

hidden-single-nudge = Teste cada número que falta ali. Um deles só cabe em uma casa.
house-needs = { FORM($house, "o") } precisa de { $digit }.
cannot-go-in = { $count ->
    [1] Ele não cabe { FORM($houses, "em") }, que já tem um { $digit }.
   *[other] Ele não cabe { FORM($houses, "nem-em") }, que já têm um { $digit }.
  }
cage-has-one = { $cage } já tem um { $digit }.
one-place-left = Sobra um lugar: { FORM($square, "casa") } tem de ser { $digit }.

naked-single-nudge = Repasse os números que a casa poderia ter. Só um deles cabe.
what-can-it-be = Que número cabe { FORM($square, "em") }?
already-has = { FORM($house, "o") } já tem { $digits }.
one-number-left = Sobra um número: { FORM($square, "casa") } tem de ser { $digit }.

reveal-nudge = Nenhuma técnica que o tutor conhece põe um número aqui. Ele pode revelar um da solução.
reveal = Este número foi tirado da solução, e não deduzido: { FORM($square, "casa") } é { $digit }.

rule-bars-numbers = { $cause } elimina { COUNT($digits) ->
    [1] o { $digits }
   *[other] { $digits }
  }.
sign-bars-numbers = O sinal { FORM($ends, "entre") } elimina { COUNT($digits) ->
    [1] o { $digits }
   *[other] { $digits }
  }.
signs-bar-numbers = Os sinais marcados eliminam { COUNT($digits) ->
    [1] o { $digits }
   *[other] { $digits }
  }.
sum-bars-numbers = A soma { FORM($cage, "de") } elimina { COUNT($digits) ->
    [1] o { $digits }
   *[other] { $digits }
  }.
notes-bar-numbers = Suas notas eliminam { COUNT($digits) ->
    [1] o { $digits }
   *[other] { $digits }
  }.
step-barred-numbers = Um passo anterior eliminou { COUNT($digits) ->
    [1] o { $digits }
   *[other] { $digits }
  }.

rule-bars-places = { $cause } elimina o { $digit } { FORM($squares, "de") }.
sign-bars-places = O sinal { FORM($ends, "entre") } elimina o { $digit } { FORM($squares, "de") }.
signs-bar-places = Os sinais marcados eliminam o { $digit } { FORM($squares, "de") }.
sum-bars-places = A soma { FORM($cage, "de") } elimina o { $digit } { FORM($squares, "de") }.
sums-bar-places = As somas das gaiolas dali eliminam o { $digit } { FORM($squares, "de") }.
notes-bar-places = Suas notas eliminam o { $digit } { FORM($squares, "de") }.
step-barred-places = Um passo anterior eliminou o { $digit } { FORM($squares, "de") }.

chain-nudge = Suponha que certo número não vá nessa casa e siga as consequências.
eureka-chain = { $chain }
suppose-not = { $count ->
    [1] Suponha que { FORM($squares, "casa") } não seja { $digit }.
   *[other] Suponha que não haja { $digit } { FORM($squares, "em") }.
  }
then-other-place = Então o { $digit } { FORM($house, "de") } tem de ficar { FORM($places, "em") }, { $left ->
    [1] o único lugar que resta
   *[other] os únicos lugares que restam
  }.
then-other-number = Então ela tem de ser { $digit }, o único número que lhe resta.
then-not-so-other-place = Então não há { $digit } { FORM($squares, "em") }, e por isso o { $digit }
    { FORM($house, "de") } só pode ficar { FORM($places, "em") }.
by-sign-not-so-other-place = Então, pelo sinal, não há { $digit } { FORM($squares, "em") }, e por isso o { $digit }
    { FORM($house, "de") } só pode ficar { FORM($places, "em") }.
then-not-so-other-number = Então { FORM($square, "casa") } não é { $digit } e tem de ser { $other }, o único número que
    lhe resta.
by-sign-not-so-other-number = Então, pelo sinal, { FORM($square, "casa") } não é { $digit } e tem de ser { $other }, o
    único número que lhe resta.
then-not = { $count ->
    [1] Então { FORM($squares, "casa") } não é { $digit }.
   *[other] Então não há { $digit } { FORM($squares, "em") }.
  }
by-sign-not = { $count ->
    [1] Então, pelo sinal, { FORM($squares, "casa") } não é { $digit }.
   *[other] Então, pelo sinal, não há { $digit } { FORM($squares, "em") }.
  }
then-set-uses-up = Então as { $count ->
    [2] duas
    [3] três
    [4] quatro
   *[5] cinco
  } casas { FORM($squares, "de") } ficam com { $digits }.
now-set-uses-up = Agora as { $count ->
    [2] duas
    [3] três
    [4] quatro
   *[5] cinco
  } casas { FORM($squares, "de") } ficam com { $digits }.
so-it-is = Assim, há um { $digit } { FORM($place, "em") }.

contradicts-supposition = Isso contradiz a suposição, logo há um { $digit } { FORM($place, "em") }.
that-rules-out = Isso elimina { $candidates }.
that-and-signs-rule-out = Isso, com os sinais, elimina { $candidates }.
either-end = Logo, ou há mesmo um { $first } { FORM($start, "em") }, ou há um { $last } { FORM($end, "em") }.
either-rules-out = Os dois casos eliminam { $candidates }.
either-and-signs-rule-out = Com os sinais, os dois casos eliminam { $candidates }.

forcing-chain-nudge = Teste um número na casa e siga as consequências até algo dar errado.
suppose = Suponha que { FORM($square, "casa") } seja { $digit }.
then-can-only-be = Então { FORM($square, "casa") } só pode ser { $digit }.
then-only-place = Então o { $digit } { FORM($house, "de") } tem de ficar { FORM($place, "em") }.
by-source-is = Então, { FORM($source, "por") }, { FORM($square, "casa") } é { $digit }.
by-source-cannot-be = Então, { FORM($source, "por") }, { FORM($square, "casa") } não pode ser { FORM($digits, "nem") }.
by-source-rule-out = Então, { FORM($source, "por") }, eliminamos { $candidates }.
now-at-least = Agora { FORM($square, "casa") } é no mínimo { $digit }.
now-at-most = Agora { FORM($square, "casa") } é no máximo { $digit }.
inner-trial = Se, além disso, { FORM($square, "casa") } fosse { $digit }, os únicos e os sinais dariam em contradição.
inner-trial-fails = Logo, não é.
then-a-pattern = Então surge um padrão { FORM($squares, "em") }: { $technique }.
move-away-cannot-be = A um lance dali, { FORM($square, "casa") } não pode ser { FORM($digits, "nem") }.
move-away-rule-out = A um lance dali, eliminamos { $candidates }.
by-signs-cannot-be = Pelos sinais que partem dali, { FORM($square, "casa") } não pode ser { FORM($digits, "nem") }.
by-signs-rule-out = Pelos sinais que partem dali, eliminamos { $candidates }.
leaves-wrong-sum = Isso deixa a soma errada { FORM($cage, "em") }.
leaves-broken-rule = Isso deixa números que quebram a regra { FORM($rule, "de") }.
leaves-no-number = Assim não sobra número para { FORM($square, "casa") }.
leaves-no-place = Assim não sobra lugar para { $digit } { FORM($house, "em") }.

no-conflict = Nenhum número quebra uma regra visível.
no-conflict-is-no-promise = Isso não garante que dê para terminar a grade.
repeat-in-house = { FORM($house, "o") } tem mais de um { $digit }: { FORM($places, "em") }.
rule-is-broken = Com os números marcados, não há como cumprir isso.
repeat-in-cage = { $cage } tem mais de um { $digit }.
cage-has-wrong-sum = Os números { FORM($cage, "de") } somam { $sum }.
cage-is-over = Os números { FORM($cage, "de") } já somam { $sum }, e ela não está completa.
cage-cannot-make = { $cage } precisa de mais { $rest }, e os números que ela ainda não tem não dão essa soma.
sign-is-reversed = Sinal violado: { FORM($greater, "casa") } tem de ser maior que { FORM($lesser, "casa") }, mas
    { $first } é menor que { $second }.
sign-has-nothing-less = Sinal violado: { FORM($greater, "casa") } tem de ser maior que { FORM($lesser, "casa") }, mas
    não há número menor que { $digit }.
sign-has-nothing-greater = Sinal violado: { FORM($greater, "casa") } tem de ser maior que { FORM($lesser, "casa") }, mas
    não há número maior que { $digit }.
another-conflict = Há outro conflito { FORM($square, "em") }.
entry-is-wrong = O { $digit } { FORM($square, "de") } está errado.
entry-breaks-no-rule = Ele não quebra nenhuma regra visível, mas com ele não dá para terminar a grade.
also-wrong = Também há erro { FORM($squares, "em") }.
more-are-wrong = { $count ->
    [1] Há mais { $count } número errado.
   *[other] Há mais { $count } números errados.
  }
numbers-do-not-fit = Estes números não correspondem à grade do desafio.
notes-warning = Cuidado: falta o número certo nas suas notas { FORM($square, "de") }.
notes-lack-true-number = Números certos até aqui, mas falta o correto nas suas notas { FORM($squares, "de") }.

no-such-square = Esta grade não tem essa casa ou esse número.
is-given = O { $digit } { FORM($square, "de") } é um número fixo do desafio.
already-has-its = { FORM($house, "o") } já tem o seu { $digit }, { FORM($place, "em") }.
rival-is-placed = { FORM($holder, "casa") } é { $digit }, logo { FORM($square, "casa") } não pode ser { $digit }.
must-be = { FORM($square, "casa") } tem de ser { $digit }.
cannot-be = { FORM($square, "casa") } não pode ser { $digit }.
pages-show-why = { $count ->
    [1] A próxima página mostra por quê.
   *[other] As próximas { $count } páginas mostram por quê.
  }
since-rival = Como { FORM($rival, "casa") } é { $placed }, não pode haver { $digit } { FORM($square, "em") }.
no-reason-for-number = Ainda não há um motivo simples que diga se { FORM($square, "casa") } é { $digit }.
no-reason-for-square = Ainda não há um motivo simples que decida { FORM($square, "casa") }.
can-be-for-now = Por enquanto, ela pode ser { $digits }.
ask-later = Pergunte de novo mais tarde.
