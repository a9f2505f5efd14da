look-at = Mira { FORM($place, "el") }.
easier-first = Antes hay algo más fácil.
not-asked-for = Eso no es lo que pide este ejercicio.

find-last-square = Busca una { $houses } con una sola casilla vacía.
find-cage-last-square = Busca una jaula con una sola casilla vacía.
find-rule-of-45 = Busca una fila, columna o bloque cuyas jaulas dejen una casilla sin cubrir, o sobresalgan en una.
find-scanning = Busca un número al que solo le quede un lugar en un bloque.
find-hidden-single = Busca un número al que solo le quede un lugar en una fila o columna.
find-naked-single = Busca una casilla en la que solo quepa un número.
select-and-enter = Selecciona la casilla y escribe su número.

choose-empty-square = Elige una casilla vacía.
signs-leave-no-room = Los signos no permiten un { $digit } ahí.
right-but-not-shown = El número es correcto, pero esta técnica no lo demuestra: { $doubt }.

doubt-not-last-square = esa no es la única casilla vacía de ninguna { $houses }
doubt-other-digits = esa casilla también podría ser { $digits }
doubt-other-places = el { $digit } { FORM($house, "del") } también podría ir en { FORM($places, "el") }
doubt-other-places-in-lines = el { $digit } { FORM($row, "del") } también podría ir en { FORM($columns, "el") }, y el
    { FORM($column, "del") }, en { FORM($rows, "el") }
doubt-cage-has-gaps = { $cage } tiene más de una casilla vacía
doubt-wrong-sum = con un { $digit } ahí, { $cage } sumaría { $total }
doubt-wrong-leftover = esa es la casilla, pero no el número. Vuelve a sumar las jaulas { FORM($house, "del") } y compara
    con 45
doubt-not-left-over = no hay una fila, columna o bloque cuyas jaulas dejen solo esa casilla de sobra

write-notes = Escribe las notas de { FORM($square, "el") }: todos los números que aún no estén en su
    { FORM($houses, "ni") }. Luego pulsa Revisar.
what-could-it-be = ¿Qué podría ir en { FORM($square, "el") }? Solo influyen las casillas sombreadas.
house-rules-out = { FORM($house, "el") } descarta el { FORM($digits, "cifra") }.
notes-left = Solo quedan el { FORM($digits, "cifra") }: esas son sus notas. Una de ellas es la respuesta.
note-missing = Falta algo. ¿Hay algún { $digit } en su { $houses }?

mark-rectangle = Marca las cuatro esquinas: dos filas, dos columnas y dos bloques, con las mismas dos notas en cada
    esquina.
mark-sign-bound = Marca las dos casillas de un signo que descarte una nota.
mark-sign-run = Marca una serie de tres o más casillas cuyos signos vayan todos en el mismo sentido.
mark-several-signs = Marca una casilla y las de ambos lados, en una misma línea, que sean todas menores o todas mayores.
mark-sign-pointing = Marca los únicos lugares de un número en una línea, si cada uno es cierta casilla o está unido a
    ella por un signo.
mark-pointing = Marca los únicos lugares de un número en un bloque, si están todos en una fila o columna.
mark-claiming = Marca los únicos lugares de un número en una línea, si están todos en un bloque.
mark-naked-pair = Marca dos casillas que se vean y tengan solo las mismas dos notas.
mark-naked-triple = Marca tres casillas que se vean y, entre todas, tengan solo tres números.
mark-naked-quad = Marca cuatro casillas que se vean y, entre todas, tengan solo cuatro números.
mark-hidden-pair = Marca dos casillas que se vean y sean ahí los únicos lugares de dos números.
mark-hidden-triple = Marca tres casillas que se vean y sean ahí los únicos lugares de tres números.
mark-hidden-quad = Marca cuatro casillas que se vean y sean ahí los únicos lugares de cuatro números.
mark-x-wing = Marca sus cuatro esquinas: los únicos lugares de un número en dos filas, o dos columnas, alineados.
mark-swordfish = Marca todos los lugares de un número en tres líneas, si caen en solo tres líneas transversales.
mark-jellyfish = Marca todos los lugares de un número en cuatro líneas, si caen en solo cuatro líneas transversales.
mark-finned-x-wing = Marca todos los lugares de un número en las dos líneas, con las aletas.
mark-finned-swordfish = Marca todos los lugares de un número en las tres líneas, con las aletas.
mark-finned-jellyfish = Marca todos los lugares de un número en las cuatro líneas, con las aletas.
mark-skyscraper = Marca cuatro casillas: los dos únicos lugares de un número en cada una de dos líneas paralelas,
    alineados en un extremo.
mark-two-string-kite = Marca cuatro casillas: los dos únicos lugares de un número en una fila y en una columna que se
    juntan en un bloque.
mark-turbot-fish = Marca cuatro casillas: dos pares de lugares únicos de un número, donde un extremo de uno vea un
    extremo del otro.
mark-empty-rectangle = Marca todos los lugares de un número en el bloque, y sus dos únicos lugares en la línea de fuera.
mark-grouped-turbot-fish = Marca todos los lugares de un número en las dos filas, columnas o bloques que forman el
    patrón.
mark-xy-wing = Marca el pivote y sus dos alas: tres casillas con dos notas cada una.
mark-xyz-wing = Marca el pivote, que tiene tres notas, y sus dos alas, que tienen dos.
mark-w-wing = Marca las dos alas, que tienen las mismas dos notas, y las dos casillas que las enlazan.
mark-remote-pair = Marca una serie de cuatro o seis casillas con las mismas dos notas, donde cada una vea la siguiente.
mark-unique-rectangle-3 = Marca las cuatro esquinas y las casillas que forman un conjunto desnudo con sus notas extra.
mark-bug-plus-one = Marca la única casilla que tiene tres notas.
mark-simple-colouring = Marca las casillas que colorearías: los lugares de un número, unidos allí donde solo tiene dos.
mark-x-chain = Marca todas las casillas de una cadena de un solo número, de un extremo al otro.
mark-xy-chain = Marca toda una cadena de casillas con dos notas cada una.
mark-als-xz = Marca las casillas de ambos conjuntos. Cada uno tiene un número más que casillas.
mark-als-xy-wing = Marca las casillas de los tres conjuntos. Cada uno tiene un número más que casillas.
mark-forcing-chain = Prueba una nota mentalmente. Si lleva a una contradicción, marca su casilla y las que llena por el
    camino.
mark-diagonal-pointing = Marca los únicos lugares de un número en una diagonal, o los de un bloque si están todos en una
    diagonal.
mark-law-of-leftovers = Busca filas o columnas casi cubiertas por regiones enteras. Marca las casillas que sobran dentro
    y las que sobresalen.
mark-one-combination = Marca una jaula cuya suma solo salga con una combinación, y que tenga otras notas.
mark-cage-bounds = Marca una jaula con alguna nota demasiado alta, o baja, para que las demás casillas completen la
    suma.
mark-cage-combinations = Marca una jaula con una nota que no encaje en ninguna forma de lograr su suma.
mark-cage-pointing = Busca un número que esté en todas las combinaciones de una jaula y marca sus lugares en ella.
mark-split-cage = Marca una jaula que la regla del 45 divida en dos partes de suma conocida, cada una de dos o más
    casillas.
mark-innies-and-outies = Elige unas filas, columnas o bloques. Marca las casillas vacías que sus jaulas dejan dentro, o
    las que sobresalen.
mark-sum-difference = Elige unas filas, columnas o bloques. Marca un lado de cada jaula que cruce su borde: interiores y
    exteriores, cuatro como máximo.
mark-thermometer-bounds = Marca dos casillas de un termómetro, donde una no deje margen a una nota de la otra.
mark-partners = Marca dos vecinas, con o sin punto entre ellas, donde una nota de una no tenga compañero en la otra.
mark-least-and-most = Marca una flecha, con su círculo, que tenga alguna nota demasiado alta o baja para las demás
    casillas.
mark-what-fits = Marca una jaula o una flecha con una o dos casillas vacías y una nota que no sirva.
mark-every-way = Marca una jaula o una flecha con tres o más casillas vacías y una nota que no encaje en ninguna forma
    de llenarlas.
mark-clue-pointing = Busca un número que no pueda faltar en una jaula, una flecha o un punto, y marca sus lugares ahí.
mark-chess-pointing = Marca los únicos lugares de un número en una fila, columna o bloque, si alguna casilla los ve
    todos gracias a un salto de caballo.
mark-crowding-out = Marca los únicos lugares de un número en una fila, columna o bloque, si una nota cercana puede
    quitárselos todos.
mark-chain = Marca todas las casillas de la cadena, de un extremo al otro, con cada grupo o conjunto entero.

reach-far-ends = Uno de los dos extremos lejanos es verdadero: el número se descarta en toda casilla que vea ambos.
reach-chain-ends = Un extremo de la cadena es verdadero: se descarta toda nota que choque con ambos extremos.
reach-naked-set = Esas casillas se quedan con sus números: las demás que las vean todas pierden esas notas.
reach-hidden-set = Esos números llenan esas casillas, así que sus demás notas se descartan.
reach-fish = El número se descarta en el resto de las líneas que cruzan el patrón.
reach-finned-fish = El número se descarta en el resto de una línea transversal, pero solo dentro del bloque de la aleta.
reach-sign-bound = La casilla mayor debe superar el mínimo de la otra, y la menor, quedar por debajo del máximo de la
    mayor.
reach-sign-run = Cada extremo de la serie debe dejar margen a las demás casillas.
reach-several-signs = Esas casillas son todas distintas, así que la del medio debe dejar margen a cada una.
reach-sign-pointing = Vaya donde vaya, el número limita la casilla en la que se juntan esos signos.
reach-pointing = El número se descarta en el resto de esa línea, fuera del bloque.
reach-claiming = El número se descarta en el resto de ese bloque.
reach-xy-wing = Un ala lleva el número que comparten: se descarta en toda casilla que vea ambas.
reach-xyz-wing = Una de las tres lleva el número que comparten: se descarta en toda casilla que vea las tres.
reach-w-wing = Un ala lleva el número que no las enlaza: se descarta lo que choque con él en ambas.
reach-remote-pair = Cada extremo lleva uno de los números: los dos se descartan en toda casilla que vea ambos extremos.
reach-unique-rectangle-1 = La esquina con otras notas debe ser una de ellas, así que pierde el par.
reach-unique-rectangle-2 = Una de dos esquinas lleva el número extra: se descarta en toda casilla que vea ambas.
reach-unique-rectangle-4 = Un número del par debe ir en las dos esquinas con notas extra, así que pierden el otro.
reach-hidden-rectangle = En la fila y la columna de una esquina, un número del par solo cabe en esquinas. Esa esquina
    pierde el otro.
reach-unique-rectangle-3 = Ese conjunto se queda con sus números: las demás casillas que lo vean entero los pierden.
reach-bug-plus-one = Esa casilla lleva el número anotado tres veces en su fila, así que sus demás notas se descartan.
reach-simple-colouring = Un color que se ve a sí mismo es falso, y también una nota que ve ambos colores.
reach-als-xz = Un conjunto lleva el otro número que comparten: se descarta en toda casilla que lo vea en ambos.
reach-als-xy-wing = Un conjunto de los extremos lleva el número que comparten: se descarta en toda casilla que lo vea en
    ambos.
reach-forcing-chain = Una nota que, al probarla, lleva a una contradicción es falsa.
reach-diagonal-pointing = El número va en una de esas casillas: se descarta en cualquiera que las vea todas.
reach-law-of-leftovers = Ambos lados llevan los mismos números: una nota se descarta si no cabe en ninguna casilla del
    otro lado.
reach-one-combination = La jaula lleva justo esa combinación, así que sus demás notas se descartan.
reach-cage-bounds = Una nota se descarta si las demás casillas no pueden sumar tan poco, o tanto, como ella exige.
reach-cage-combinations = Una nota se descarta si las de las demás casillas no pueden completar la suma.
reach-cage-pointing = El número va en esa jaula: se descarta en toda casilla de fuera que vea todos sus lugares.
reach-split-cage = Cada parte tiene su suma, y no comparten números. Se descarta la nota que no encaje en ningún reparto
    así.
reach-innies-and-outies = La regla del 45 da su suma: se descarta la nota que no encaje en ninguna forma de lograrla.
reach-sum-difference = La regla del 45 da las interiores menos las exteriores: se descarta la nota que no permita esa
    diferencia.
reach-thermometer-bounds = Los números suben al menos uno por casilla: se descarta la nota que no deje margen suficiente
    entre las dos.
reach-partners = Una nota se descarta si ningún número posible de la otra casilla puede ir a su lado.
reach-least-and-most = Una nota se descarta si las demás casillas no pueden sumar tan poco, o tanto, como ella exige.
reach-what-fits = Una nota se descarta si ningún número de la otra casilla vacía cumple con ella la restricción.
reach-every-way = Una nota se descarta si las de las demás casillas no pueden cumplir con ella la restricción.
reach-clue-pointing = El número va en una de esas casillas: se descarta en cualquiera de fuera que las vea todas.
reach-chess-pointing = El número va en una de esas casillas: se descarta en cualquiera que las vea todas.
reach-crowding-out = El número necesita una de esas casillas: se descarta la nota cuyas líneas o puntos se las
    prohibirían todas.

strike-one-out = Ahora tacha una nota así: selecciona su casilla y luego su número.
no-such-note = En { FORM($square, "el") } no está anotado el { $digit }.
rules-out-other-digits = Este patrón no descarta ningún { $digit }. Busca el { FORM($digits, "cifra") }.
out-of-reach = El { $digit } de { FORM($square, "el") } queda fuera de su alcance.

nothing-marked = Aún no hay nada marcado.
too-many-marked = Son demasiadas casillas: aquí basta con { $most } o menos.
part-of-pattern = { $lacking ->
    [one] Esas casillas son parte del patrón, pero falta una.
   *[other] Esas casillas son parte del patrón, pero faltan { $lacking }.
  }
another-pattern = Funciona, pero es otro patrón: { $technique }.
wrong-count = Hacen falta { $wanted ->
    [2] dos
    [3] tres
   *[other] cuatro
  } casillas, y has marcado { $marked }.
chain-does-nothing = De un extremo al otro, estas casillas no descartan ninguna nota, o algunas no intervienen.
pattern-is-spent = El patrón está, pero ya no le quedan notas que descartar. Busca otro que descarte alguna.
signs-do-nothing = Estas casillas no descartan así ninguna nota. Fíjate hacia dónde apunta cada signo.
close-to-shape = Estas casillas se acercan a la figura, pero así no descartan ninguna nota.
count-the-notes = Cuenta las notas: solo una casilla tiene tres, y es la única que hay que marcar.
not-in-one-house = Estas casillas no están todas en una misma { $houses }.
no-shared-note = El patrón trata de un solo número, pero ninguna nota está en todas estas casillas.
has-other-places = El { $digit } { FORM($house, "del") } también podría ir en { FORM($places, "el") }.
not-in-box-and-line = Las casillas deben estar todas en un mismo bloque, y también en una misma fila o columna.
not-on-diagonal = Las casillas deben estar todas en una misma diagonal.
not-in-line-or-box = Estas casillas no están todas en una misma fila, columna o bloque.
places-do-nothing = Son los únicos lugares de un número ahí, pero así no descartan ninguna nota. Busca otros que sí.
not-only-places = Ningún número tiene justo estas casillas como lugares en su fila, columna o bloque.

square-is-filled = En { FORM($square, "el") } ya hay un número. El patrón está entre las notas.
square-is-apart = La casilla de { FORM($square, "el") } no comparte { FORM($houses, "ni") } con otra casilla marcada.
square-has-no-sign = La casilla de { FORM($square, "el") } no tiene signos.
square-has-more-notes = En { FORM($square, "el") } hay más de dos notas.
square-has-no-link = En { FORM($square, "el") } falta un enlace fuerte: no hay { FORM($houses, "ni") } donde el
    { $digit } solo quepa ahí y en otra casilla marcada.

too-many-digits = Entre todas podrían ser { $digits }. Son más de { $size ->
    [2] dos
    [3] tres
   *[other] cuatro
  } números, así que no se quedan con ninguno.
none-hidden = Todos sus números tienen otro lugar en { FORM($house, "el") }. Hacen falta { $size ->
    [2] dos
    [3] tres
   *[other] cuatro
  } que no lo tengan.
too-few-hidden = Salvo el { FORM($digits, "cifra") }, todos sus números tienen otro lugar en { FORM($house, "el") }. Hacen falta { $size ->
    [2] dos
    [3] tres
   *[other] cuatro
  } que no lo tengan.
not-fish-lines = { $size ->
    [2] Las casillas deben ocupar exactamente dos filas y dos columnas.
    [3] Las casillas deben ocupar exactamente tres filas y tres columnas.
   *[other] Las casillas deben ocupar exactamente cuatro filas y cuatro columnas.
  }
not-finned-fish-lines = { $size ->
    [2] Las casillas deben ocupar exactamente dos filas o dos columnas.
    [3] Las casillas deben ocupar exactamente tres filas o tres columnas.
   *[other] Las casillas deben ocupar exactamente cuatro filas o cuatro columnas.
  }
no-pivot = Ninguna de estas casillas ve las otras dos, como debe hacer un pivote.
pivot-notes = { $count ->
    [2] El pivote debe tener exactamente dos notas.
   *[other] El pivote debe tener exactamente tres notas.
  }
wing-digits = Este patrón tiene tres números en total, y estas casillas tienen { $digits }.
wings-not-twins = Las alas deben tener solo las mismas dos notas y no verse entre sí.
wings-not-linked = El enlace deben formarlo los dos únicos lugares de un número de las alas en una { $houses }.
not-rectangle = Las esquinas deben ocupar exactamente dos filas, dos columnas y dos bloques.
corners-lack-pair = No todas las esquinas tienen los mismos dos números entre sus notas.

leftovers-in-one-region = Estas casillas están todas en una región. Lo que sobra dentro y lo que sobresale son de
    regiones distintas.
not-leftovers = No son los sobrantes de ninguna línea, o no descartan notas. Sigue una raya del tablero de lado a lado y
    marca la parte menor de cada región que corte.

not-in-one-cage = Estas casillas no están todas en una misma jaula.
cage-is-full = { $cage } ya está llena.
cage-has-several-ways = { $cage } se puede formar de varias maneras, como { $one } y { $other }.
cage-has-no-spare-note = { $cage } tiene una sola combinación, pero ninguna otra nota que perder.
cage-is-within-bounds = { $cage } no tiene notas demasiado altas ni bajas para su suma.
cage-uses-every-note = { $cage } usa cada nota en alguna combinación.
cage-is-not-split = La regla del 45 no divide { $cage } en dos partes que descarten una nota.
not-left-over = No hay filas, columnas ni bloques de los que sobren justo estas casillas. Elige algunos y marca un lado
    de cada jaula que cruce su borde.
left-over-on-one-side = Esas sobran { FORM($houses, "del") }, pero están todas del mismo lado. Hacen falta interiores y
    exteriores.
left-over-on-both-sides = Esas sobran { FORM($houses, "del") }, pero unas están dentro y otras fuera. Marca solo
    interiores o solo exteriores.
too-many-left-over = Esas sobran { FORM($houses, "del") }, pero son demasiadas para probarlas.
left-over-in-vain = Esas sobran { FORM($houses, "del") }, pero la suma no descarta ninguna de sus notas. Busca otra que
    sí.

not-on-one-thermometer = Marca solo dos casillas, ambas de un mismo termómetro.
not-neighbours = Marca solo dos casillas que compartan un lado.
not-in-one-clue = Estas casillas no pertenecen todas a una misma jaula, flecha o punto.
second-square-needed = Marca una segunda casilla, que limite esta o esté limitada por ella.
room-for-all-notes = Esas dos casillas se dejan margen para todas sus notas.
clue-is-full = { $clue } no tiene casillas vacías ahí.
all-have-partners = Cada nota tiene un compañero que respeta { $clue }.
clue-is-within-bounds = { $clue } no tiene notas demasiado altas ni bajas.
clue-has-many-gaps = { $clue } tiene más de dos casillas vacías.
clue-has-few-gaps = { $clue } tiene menos de tres casillas vacías.
clue-uses-every-note = { $clue } usa cada nota en alguna de sus formas posibles.
clue-does-not-point = { $clue } no descarta notas en otra parte por un número que deba ir justo en estas casillas.
