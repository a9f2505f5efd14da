puzzle-on-line = { $kind } na linha { $line }
labelled-puzzle-on-line = { $kind } na linha { $line } ({ $label })
setters-rules = Regras do autor:
rules = Regras:
regions = Regiões:
cages = Gaiolas:
marks = Marcas, sendo r1c2 a linha 1, coluna 2:
diagonal = Uma diagonal marcada vai de { $from } a { $to }.
mark = { $statement } ({ $squares })

one-solution = Solução única. Nível: { $level }. Pontuação: { $rating }.
easy = fácil
medium = médio
hard = difícil
expert = expert
master = mestre
techniques = Técnicas: { $techniques }.
step = { $technique }: { $sentences }
wrong-entries = Jogadas erradas:
squares-of-row = { $count ->
    [1] linha { $row }, coluna { $columns }
   *[other] linha { $row }, colunas { $columns }
  }

no-solution = Sem solução.
several-solutions = Várias soluções.
undecided = Indefinido: a busca atingiu o limite de trabalho antes de contar as soluções deste desafio.
clashing = Em conflito:
mistyped = Provável erro de digitação:
undetermined = Casas indeterminadas:
sign = o sinal que faz { FORM($greater, "casa") } ser maior que a { FORM($lesser, "de") }
impossible-cage = { $count ->
    [1] A gaiola { FORM($square, "de") } não pode somar { $sum } com { $count } casa.
   *[other] A gaiola { FORM($square, "de") } não pode somar { $sum } com { $count } casas.
  }
misdrawn-cage = Uma gaiola foi mal desenhada, ou há mais de uma com erro de digitação.
no-given-to-blame = Nenhum número fixo explica o erro sozinho: um traço, uma marca ou uma gaiola pode estar errada.
no-clue-to-blame = Nenhuma pista explica o erro sozinha: há pelo menos duas erradas.
wrong-total = As somas não dão o total da grade.
clue-missing = Mudar uma só pista nunca leva a uma solução única, então é provável que falte uma.
missing-or-mistyped = Pode haver uma pista faltando ou mal digitada.
search-cut-short = A busca pela causa atingiu o limite de trabalho, então pode haver mais.

changes = Pode haver uma pista faltando ou mal digitada. Cada uma destas mudanças leva a uma solução única:
change-given = mudar { FORM($square, "casa") } para { $digit }
change-sum = mudar a soma { FORM($square, "de") } para { $sum }
change-cage = mudar a gaiola { FORM($square, "de") } para { $clue }
turn-sign = inverter o sinal que faz { FORM($greater, "casa") } ser maior que a { FORM($lesser, "de") }
