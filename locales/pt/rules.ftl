rows-and-columns = Cada linha e cada coluna tem os números de 1 a { $size }, uma vez cada.
boxes = Cada bloco tem cada número uma vez.
regions = Cada região contornada tem cada número uma vez.
diagonals = Uma diagonal marcada tem cada número uma vez.
anti-knight = Casas a um salto de cavalo do xadrez não podem ter o mesmo número.
anti-king = Casas que se tocam, mesmo pelo canto, não podem ter o mesmo número.
sign = O sinal aponta para o número menor.
cage = Os números de uma gaiola são todos diferentes e dão a soma escrita no canto.
cage-without-sum = Nenhum número se repete em uma gaiola tracejada.
calculation = Os números de cada gaiola dão o resultado dela pela operação indicada. Em − e ÷, comece pelo maior. Um
    número pode se repetir na gaiola, mas não na linha nem na coluna.
thermometer = Os números crescem ao longo do termômetro, a partir do bulbo redondo.
arrow = A soma dos números ao longo de uma seta é o número do círculo.
arrow-with-pill = A soma dos números ao longo de uma seta é a cápsula, lida como um só número.
little-killer = Um número fora da grade é a soma da diagonal para a qual aponta. Nela os números podem se repetir, se
    nenhuma outra regra proibir.
white-dot = Um ponto branco une números consecutivos.
numbered-white-dot = O número junto a um ponto branco é a diferença entre os números que ele une.
black-dot = Um ponto preto une um número e o seu dobro.
numbered-black-dot = O número junto a um ponto preto é a razão entre os números que ele une.
non-consecutive = Vizinhos sem ponto entre si não são consecutivos.
all-black-dots = Todos os pontos pretos possíveis aparecem.
xv = Um X une números que somam 10, e um V, números que somam 5.
all-xv = Vizinhos sem X nem V entre si não somam 10 nem 5.
whisper = Em um traço verde fino, a diferença entre vizinhos é no mínimo { $least }.
renban = Uma faixa roxa larga tem uma série de números consecutivos, em qualquer ordem.
even = Um quadrado cinza leva um número par.
odd = Um círculo cinza do qual não sai nenhum traço leva um número ímpar.

anti-knight-reminder = anticavalo
anti-king-reminder = antirrei
non-consecutive-reminder = consecutivos só com ponto
all-black-dots-reminder = todo ponto preto à vista
all-xv-reminder = todo X e V à vista

spoken-cage-without-sum = { $count ->
    [1] gaiola de { $count } casa sem soma
   *[other] gaiola de { $count } casas sem soma
  }
spoken-single-cage = gaiola de uma casa, que é { $target }
spoken-adding-cage = { $count ->
    [1] gaiola de { $count } casa com soma { $target }
   *[other] gaiola de { $count } casas com soma { $target }
  }
spoken-multiplying-cage = { $count ->
    [1] gaiola de { $count } casa com produto { $target }
   *[other] gaiola de { $count } casas com produto { $target }
  }
spoken-subtracting-cage = gaiola de 2 casas com diferença { $target }
spoken-dividing-cage = gaiola de 2 casas com quociente { $target }
spoken-little-killer = casa { $place } de { $count } em uma diagonal de soma { $sum }
spoken-even = par
spoken-odd = ímpar

spoken-white-dot = ponto branco { $side }
spoken-numbered-white-dot = ponto branco { $side }, diferença { $difference }
spoken-black-dot = ponto preto { $side }
spoken-numbered-black-dot = ponto preto { $side }, razão { $ratio }
spoken-xv = { $letter } { $side }, soma { $sum }

side-above = acima
side-below = abaixo
side-left = à esquerda
side-right = à direita

spoken-bulb = { $count ->
    [1] bulbo de um termômetro de { $count } casa, { $way }
   *[other] bulbo de um termômetro de { $count } casas, { $way }
  }
spoken-thermometer = casa { $place } de { $count } em um termômetro, { $way }
spoken-circle = { $count ->
    [1] círculo de uma seta de { $count } casa, { $way }
   *[other] círculo de uma seta de { $count } casas, { $way }
  }
spoken-pill = algarismo { $place } de { $count } na cápsula de uma seta, { $way }
spoken-arrow = casa { $place } de { $count } em uma seta, { $way }
spoken-whisper = em um traço verde de diferença { $least } ou mais, { $way }
spoken-renban = { $count ->
    [1] em uma faixa roxa de { $count } casa, { $way }
   *[other] em uma faixa roxa de { $count } casas, { $way }
  }

way-up-left = segue para cima à esquerda
way-up = segue para cima
way-up-right = segue para cima à direita
way-left = segue para a esquerda
way-ends = termina aqui
way-right = segue para a direita
way-down-left = segue para baixo à esquerda
way-down = segue para baixo
way-down-right = segue para baixo à direita
