grid = Grade de { $kind }, { $size } por { $size }

covered = coberta
empty = vazia
notes = { $count ->
    [1] nota { $notes }
   *[other] notas { $notes }
  }
centre-notes = { $count ->
    [1] nota central { $notes }
   *[other] notas centrais { $notes }
  }
coloured-note = { $digit } { $colour }
given = fixo
conflict = conflito
wrong = errado
coloured = pintada de { $colours }
filtered = destacada pelo filtro
region = região { $number }
on-falling-diagonal = na diagonal descendente
on-rising-diagonal = na diagonal ascendente

cage = gaiola de { $sum } em { $count ->
    [1] { $count } casa
   *[other] { $count } casas
  }
cage-with-no-sum = gaiola sem soma de { $count ->
    [1] { $count } casa
   *[other] { $count } casas
  }
going-on = continua { $sides }
cage-goes-on = a gaiola continua { $sides }
side-above = acima
side-right = à direita
side-below = abaixo
side-left = à esquerda

greater-than-above = maior que a casa de cima
greater-than-right = maior que a casa da direita
greater-than-below = maior que a casa de baixo
greater-than-left = maior que a casa da esquerda
less-than-above = menor que a casa de cima
less-than-right = menor que a casa da direita
less-than-below = menor que a casa de baixo
less-than-left = menor que a casa da esquerda
