rows-and-columns = Cada fila y columna lleva los números del 1 al { $size } una vez.
boxes = Cada bloque lleva cada número una vez.
regions = Cada región de borde grueso lleva cada número una vez.
diagonals = Una diagonal marcada lleva cada número una vez.
anti-knight = Dos casillas a un salto de caballo de ajedrez no pueden llevar el mismo número.
anti-king = Dos casillas que se tocan, aunque sea por una esquina, no pueden llevar el mismo número.
sign = Un signo apunta al número menor.
cage = Los números de una jaula son todos distintos y suman lo que indica su esquina.
cage-without-sum = Ningún número se repite en una jaula de borde discontinuo.
calculation = Los números de una jaula dan su resultado con su operación. En − y ÷, empieza por el mayor. Un número
    puede repetirse en una jaula, pero no en una fila o columna.
thermometer = Los números crecen a lo largo de un termómetro, desde su bulbo redondo.
arrow = Los números de una flecha suman el número de su círculo.
arrow-with-pill = Los números de una flecha suman lo que indica su óvalo, leído como un solo número.
little-killer = Un número fuera del tablero es la suma de la diagonal a la que apunta. Ahí los números pueden repetirse,
    si otra regla no lo impide.
white-dot = Un punto blanco une números consecutivos.
numbered-white-dot = El número junto a un punto blanco es la diferencia entre los números que une.
black-dot = Un punto negro une un número y su doble.
numbered-black-dot = El número junto a un punto negro es el cociente de los números que une.
non-consecutive = Dos vecinas sin punto entre ellas no llevan números consecutivos.
all-black-dots = Se muestran todos los puntos negros posibles.
xv = Una X une números que suman 10, y una V, números que suman 5.
all-xv = Dos vecinas sin X ni V entre ellas no suman 10 ni 5.
whisper = Las vecinas en una línea verde fina difieren al menos en { $least }.
renban = Una línea morada ancha lleva una serie de números consecutivos, en cualquier orden.
even = Un cuadrado gris lleva un número par.
odd = Un círculo gris del que no sale ninguna línea lleva un número impar.

anti-knight-reminder = anticaballo
anti-king-reminder = antirrey
non-consecutive-reminder = consecutivos, con punto
all-black-dots-reminder = todos los puntos negros
all-xv-reminder = están todas las X y V

spoken-cage-without-sum = { $count ->
    [one] jaula de { $count } casilla sin suma
   *[other] jaula de { $count } casillas sin suma
  }
spoken-single-cage = jaula de una casilla, que es { $target }
spoken-adding-cage = { $count ->
    [one] jaula de { $count } casilla que suma { $target }
   *[other] jaula de { $count } casillas que suman { $target }
  }
spoken-multiplying-cage = { $count ->
    [one] jaula de { $count } casilla con producto { $target }
   *[other] jaula de { $count } casillas con producto { $target }
  }
spoken-subtracting-cage = jaula de 2 casillas con diferencia { $target }
spoken-dividing-cage = jaula de 2 casillas con cociente { $target }
spoken-little-killer = casilla { $place } de { $count } en una diagonal que suma { $sum }
spoken-even = par
spoken-odd = impar

spoken-white-dot = punto blanco { $side }
spoken-numbered-white-dot = punto blanco { $side }, diferencia { $difference }
spoken-black-dot = punto negro { $side }
spoken-numbered-black-dot = punto negro { $side }, cociente { $ratio }
spoken-xv = { $letter } { $side }, suma { $sum }

side-above = arriba
side-below = abajo
side-left = a la izquierda
side-right = a la derecha

spoken-bulb = { $count ->
    [one] bulbo de un termómetro de { $count } casilla, { $way }
   *[other] bulbo de un termómetro de { $count } casillas, { $way }
  }
spoken-thermometer = casilla { $place } de { $count } en un termómetro, { $way }
spoken-circle = { $count ->
    [one] círculo de una flecha de { $count } casilla, { $way }
   *[other] círculo de una flecha de { $count } casillas, { $way }
  }
spoken-pill = cifra { $place } de { $count } en el óvalo de una flecha, { $way }
spoken-arrow = casilla { $place } de { $count } en una flecha, { $way }
spoken-whisper = en una línea de susurros de { $least } o más, { $way }
spoken-renban = { $count ->
    [one] en una línea renban de { $count } casilla, { $way }
   *[other] en una línea renban de { $count } casillas, { $way }
  }

way-up-left = sigue arriba a la izquierda
way-up = sigue arriba
way-up-right = sigue arriba a la derecha
way-left = sigue a la izquierda
way-ends = termina aquí
way-right = sigue a la derecha
way-down-left = sigue abajo a la izquierda
way-down = sigue abajo
way-down-right = sigue abajo a la derecha
