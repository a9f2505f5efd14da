at-least = al menos { $number }
at-most = como máximo { $number }

pointing-nudge = Busca un número cuyos lugares en ese bloque estén todos en una fila o columna.
claiming-nudge = Busca un número cuyos lugares en esa línea estén todos en un bloque.
diagonal-pointing-nudge = Busca un número con pocos lugares ahí, todos en una diagonal.
diagonal-pointing-nudge-more = ¿Qué casillas los ven todos?
chess-pointing-nudge = Busca un número con pocos lugares ahí.
chess-pointing-nudge-more = ¿Qué casillas los ven todos, contando las jugadas de ajedrez?
also-digit-of-house = Vaya donde vaya, será también el { $digit } { FORM($house, "del") }.

naked-subset-nudge = Busca ahí unas pocas casillas que, entre todas, solo admitan otros tantos números.
naked-subset = En { FORM($house, "el") }, las casillas de { FORM($places, "el") } solo pueden ser { $digits }.
naked-subset-uses-up = { $count ->
    [2] Estas dos casillas se quedan con esos dos números y no dejan ninguno a las demás.
    [3] Estas tres casillas se quedan con esos tres números y no dejan ninguno a las demás.
   *[4] Estas cuatro casillas se quedan con esos cuatro números y no dejan ninguno a las demás.
  }

hidden-subset-nudge = Busca unos pocos números que, entre todos, solo tengan ahí otros tantos lugares.
hidden-subset = { FORM($house, "el") } necesita { $digits }, que solo caben en { FORM($places, "el") }.
hidden-subset-fills = { $count ->
    [2] Estos dos números llenan esas dos casillas y no dejan lugar para otros.
    [3] Estos tres números llenan esas tres casillas y no dejan lugar para otros.
   *[4] Estos cuatro números llenan esas cuatro casillas y no dejan lugar para otros.
  }

fish-nudge = Busca un número cuyos lugares en esas líneas se alineen entre sí.
fish = { FORM($lines, "el") } necesitan { $digit } cada una, y solo les cabe en { FORM($crossing, "el") }.
fish-takes = Vayan donde vayan, serán también los { $digit } { FORM($crossing, "del") }.

finned-fish-nudge = Busca un número cuyos lugares en esas líneas se alineen, salvo algunos en un bloque.
finned-fish = { FORM($lines, "el") } necesitan { $digit } cada una, y solo les cabe en { FORM($crossing, "el") }, o en
    una aleta: { $fins }.
fin-or-fish = O el { $digit } { FORM($box, "del") } va en una aleta, o esas líneas aportan los { $digit }
    { FORM($crossing, "del") }.
both-ways-cannot-be = En ambos casos, { FORM($square, "el") } no puede ser { FORM($digits, "ni") }.
both-ways-rule-out = En ambos casos, descartamos { $candidates }.

turbot-fish-nudge = Busca un número con solo dos lugares en cada zona.
turbot-fish-nudge-more = Dos de esos lugares chocan.
grouped-turbot-fish-nudge = Busca un número cuyos lugares formen dos grupos en cada zona.
grouped-turbot-fish-nudge-more = Dos de esos grupos chocan.
empty-rectangle-nudge = Busca un número con dos lugares en la línea, y solo una fila y una columna en el bloque.
places-on-two-lines = En { FORM($box, "el") }, { $digit } solo cabe a lo largo { FORM($one, "del") } o
    { FORM($other, "del") }.
not-both-in-house = No pueden ir los dos en { FORM($house, "el") }: al menos un { $digit } va en
    { FORM($squares, "el") }.

wing-nudge = Prueba cada número de la casilla.
wing-nudge-more = ¿A qué obliga en las casillas con solo dos números posibles?
can-only-be = { FORM($square, "el") } solo puede ser { $digits }.
pivot-forces-wing = Si es { $digit }, en { FORM($wing, "el") } va el { $forced }, el único número que le queda.
one-of-wing-is = { $count ->
    [2] Así que una de esas dos casillas es { $digit }.
   *[3] Así que una de esas tres casillas es { $digit }.
  }

w-wing-nudge = Busca otra casilla con los mismos dos números.
w-wing-nudge-more = ¿Podrían llevar las dos el mismo?
w-wing = Las alas ({ $squares }) solo pueden ser { $digits }.
places-stop-wings = Cada uno de esos lugares impide que una de las alas sea { $digit }.
one-wing-cannot-be = Así que al menos un ala es { $digit }, y { FORM($square, "el") } no puede ser
    { FORM($digits, "ni") }.
one-wing-rule-out = Así que al menos un ala es { $digit }, y descartamos { $candidates }.

remote-pair-nudge = Salta desde ahí por casillas que tengan los mismos dos números.
remote-pair-nudge-more = Tienen que alternarse.
remote-pair = Hay una serie de casillas que solo pueden ser { $digits }, cada una distinta de la siguiente.
run-goes-through = Su recorrido: { $squares }.
ends-differ = Como su cantidad es par, los dos extremos son distintos.

colouring-nudge = Desde ahí, colorea un número de forma alterna allí donde solo tenga dos lugares.
colouring = Cada trazo une los dos únicos lugares para { $digit } en una { $houses }.
mark-by-turns = Enciende y apaga esos lugares de forma alterna: los de un tipo son todos verdaderos, y los del otro, falsos.
marked-on = Lugares encendidos del { $digit }: { $squares }.
marked-off = Lugares apagados: { $squares }.
off-meets-itself = En { FORM($house, "el") } hay más de uno apagado: todos los apagados son falsos.

rectangle-nudge = El puzle tiene solución única, así que esas cuatro esquinas no pueden llevar solo dos números.
has-one-solution = Este puzle tiene una sola solución.
corners-could-swap = Si las esquinas { FORM($lines, "del") } solo llevaran { $digits }, al intercambiarlos habría dos
    soluciones.
fourth-corner-differs = Tres esquinas solo pueden ser { $digits }: la cuarta debe ser otro número.
corner-has-extra = Dos esquinas solo pueden ser { $digits }, así que en { FORM($squares, "el") } va el { $extra }, el
    único número extra posible ahí.
corner-has-extras = Dos esquinas solo pueden ser { $digits }, así que una de las otras dos ({ $squares }) debe ser
    { $extras }.
corner-uses-up = Junto con { FORM($squares, "el") }, esa esquina se queda con { $digits } en { FORM($house, "el") }.
corner-is-locked = Dos esquinas solo pueden ser { $digits }, y el { $locked } { FORM($house, "del") } debe ir en una de
    las otras dos.
would-complete-pattern = { $digit } en la restante completaría el patrón.
only-at-corners = A lo largo { FORM($lines, "del") }, el { $digit } solo cabe en las esquinas.
would-be-the-pattern = Si { FORM($square, "el") } fuera { $digit }, las esquinas vecinas serían { $other }, y la
    opuesta, { $digit }: justo el patrón.
so-it-cannot-be = Así que no puede ser { FORM($digits, "ni") }.

bug-nudge = El puzle tiene solución única, y a todas las demás casillas vacías les quedan solo dos números.
bug = Sin el { $digit } de { FORM($square, "el") }, cada casilla vacía tendría dos números, y cada número, dos lugares
    en cada zona donde falta.
two-solutions-or-none = Un tablero así tiene dos soluciones o ninguna, pero este puzle tiene una.
extra-is-true = Así que el { $digit } es el correcto, y { FORM($square, "el") } no puede ser { FORM($digits, "ni") }.

grouped-chain-nudge = Supón que un número no va ahí. Trata como uno solo los lugares que compartan bloque y línea.
als-xz-nudge = Ese conjunto tiene un número más que casillas.
als-xz-nudge-more = Busca otro similar que le dispute un número.
als-xy-wing-nudge = Ese conjunto tiene un número más que casillas.
als-xy-wing-nudge-more = Quítale uno y sigue el efecto por otros dos similares.
als-chain-nudge = Supón que un número no va ahí.
als-chain-nudge-more = Sigue por conjuntos a los que les sobre un número.

leftovers-nudge = Compara esas líneas con las regiones que casi las llenan.
leftovers-nudge-more = ¿Qué sobra?
lines-match-regions = { $count ->
    [one] { FORM($lines, "el") } tiene los mismos números que la región que cae casi toda ahí.
   *[other] { FORM($lines, "el") } tienen los mismos números que las regiones que caen ahí en su mayor parte.
  }
left-over-inside = Lo que sobra dentro está en { FORM($squares, "el") }.
sticking-out = Lo que sobresale está en { FORM($squares, "el") }.
groups-match = Así que esos dos grupos tienen los mismos números.
none-left-over-cannot-be = Nada de lo que sobra dentro puede ser { FORM($digits, "ni") }, así que
    { FORM($square, "el") } tampoco.
none-left-over-rule-out = Nada de lo que sobra dentro puede ser { FORM($digits, "ni") }: descartamos { $candidates }.
none-sticking-out-cannot-be = Nada de lo que sobresale puede ser { FORM($digits, "ni") }, así que
    { FORM($square, "el") } tampoco.
none-sticking-out-rule-out = Nada de lo que sobresale puede ser { FORM($digits, "ni") }: descartamos { $candidates }.

sign-nudge = Fíjate en el otro lado de su signo.
sign-nudge-more = ¿Cuál es el mínimo, o el máximo, de la otra casilla?
sign-run-nudge = Sigue los signos que se encadenan.
sign-run-nudge-more = Cada casilla debe dejar margen a la siguiente.
greater-by-one-sign = { FORM($square, "el") } es mayor que { FORM($end, "el") }, que es { $value }.
less-by-one-sign = { FORM($square, "el") } es menor que { FORM($end, "el") }, que es { $value }.
greater-by-two-signs = { FORM($square, "el") } es mayor que { FORM($middle, "el") }, y esta, mayor que
    { FORM($end, "el") }, que es { $value }.
less-by-two-signs = { FORM($square, "el") } es menor que { FORM($middle, "el") }, y esta, menor que
    { FORM($end, "el") }, que es { $value }.
greater-by-run = Por una serie de { $count } signos, { FORM($square, "el") } es mayor que { FORM($end, "el") }, que es
    { $value }.
less-by-run = Por una serie de { $count } signos, { FORM($square, "el") } es menor que { FORM($end, "el") }, que es
    { $value }.
counting-up = Contando hacia arriba, { FORM($square, "el") } es al menos { $limit }: no puede ser
    { FORM($digits, "ni") }.
counting-down = Contando hacia abajo, { FORM($square, "el") } es como máximo { $limit }: no puede ser
    { FORM($digits, "ni") }.

several-signs-nudge = Busca una casilla que sea mayor, o menor, que sus dos vecinas en esa línea.
its-row = su fila
its-column = su columna
greater-than-several = Por los signos, { FORM($square, "el") } es mayor que las casillas de { $line } en
    { FORM($places, "el") }.
less-than-several = Por los signos, { FORM($square, "el") } es menor que las casillas de { $line } en
    { FORM($places, "el") }.
smallest-that-differ = Estas son distintas entre sí: como mínimo son { $digits }.
largest-that-differ = Estas son distintas entre sí: como máximo son { $digits }.

sign-pointing-nudge = Busca un número cuyos únicos lugares en esa línea estén junto a los mismos signos.
is-it-or-greater = { FORM($square, "el") } es ese { $digit } o, por un signo, es mayor que él.
is-it-or-less = { FORM($square, "el") } es ese { $digit } o, por un signo, es menor que él.
greater-than-both = Por sus signos, { FORM($square, "el") } es mayor que esas dos casillas, y una lleva ese número.
less-than-both = Por sus signos, { FORM($square, "el") } es menor que esas dos casillas, y una lleva ese número.

cage-last-square-nudge = A esa jaula solo le queda una casilla vacía.
cage-last-square-nudge-more = Calcula cuánto le falta a la suma.
one-combination-nudge = Solo una combinación de números distintos suma lo que necesita esa jaula.
cage-combinations-nudge = Enumera las combinaciones que dan la suma de la jaula.
cage-combinations-nudge-more = ¿Cuáles caben aún en sus casillas?
cage-pointing-nudge = Busca un número que no pueda faltar en la jaula.
cage-pointing-nudge-more = ¿Qué casillas ven todos sus lugares?
cage-bounds-nudge = ¿Cuánto suman, como mínimo o como máximo, las demás casillas de esa jaula?
cage-has = { $count ->
    [one] { $cage } tiene una casilla.
   *[other] { $cage } tiene { $count } casillas.
  }
cage-has-left = { $count ->
    [one] { $cage } ya suma { $placed }, lo que deja { $rest } para una casilla.
   *[other] { $cage } ya suma { $placed }, lo que deja { $rest } para { $count } casillas.
  }
one-combination = Sin repetir números en la jaula, la suma { $sum } solo sale con { $set }.
only-sets-fit = Con los números aún posibles ahí, la suma { $sum } solo sale con { $sets }.
many-sets-fit = Con los números aún posibles ahí, hay { $count } combinaciones que dan { $sum }.
however-arranged-cannot-be = Según dónde cabe cada número, { FORM($square, "el") } no puede ser
    { FORM($digits, "ni") }.
however-arranged-rule-out = Según dónde cabe cada número, descartamos { $candidates }.
cage-must-have = Así que debe llevar { $digit }, en { FORM($squares, "el") }.
cage-others-make = { $count ->
    [one] { FORM($squares, "el") } es { $amount }.
   *[other] Las casillas de { FORM($squares, "el") } suman { $amount }.
  }
so-square-is-bounded = Así que { FORM($square, "el") } es { $value } y no puede ser { FORM($digits, "ni") }.

rule-of-45-nudge = Suma las jaulas de ahí y compara con el total de una fila, columna o bloque.
innies-and-outies-nudge = Suma las jaulas de ahí.
innies-and-outies-nudge-more = ¿Cuánto deben sumar las casillas que sobran dentro, o las que sobresalen?
split-cage-nudge = Ahí hay una jaula que cruza el borde.
split-cage-nudge-more = Calcula la suma de cada una de sus partes.
difference-nudge = Suma las jaulas de ahí.
difference-nudge-more = ¿Qué diferencia hay entre las casillas que sobran dentro y las de fuera?
houses-add-up = Los números { FORM($houses, "del") } suman { $total }.
cages-leave = Ahí, las jaulas y los números puestos suman { $known }, lo que deja { $rest } para
    { FORM($squares, "el") }.
cages-cover = Las jaulas y los números puestos que los cubren suman { $known }.
extra-sticks-out = El exceso, { $extra }, sobresale en { FORM($squares, "el") }.
cages-stick-out = Las jaulas y los números puestos suman { $known }, pero sobresalen en { FORM($squares, "el") }.
cages-miss = Además, dejan sin cubrir { FORM($squares, "el") }.
missed-equals = Así que lo que no cubren suma lo mismo que lo que sobresale.
missed-is-more = Así que lo que no cubren suma { $difference } más que lo que sobresale.
missed-is-less = Así que lo que no cubren suma { $difference } menos que lo que sobresale.
whichever-numbers-cannot-be = Se logre como se logre, { FORM($square, "el") } no puede ser
    { FORM($digits, "ni") }.
whichever-numbers-rule-out = Se logre como se logre, descartamos { $candidates }.
other-part-makes = Así que las demás casillas vacías de { $cage } suman { $sum }.
parts-share-nothing = Las dos partes no comparten números, lo que deja { $inside } dentro, y { $outside } fuera.

thermometer-nudge = Cuenta a lo largo del termómetro.
thermometer-nudge-more = Cada casilla debe dejar margen a las anteriores y a las siguientes.
thermometer-place = { $place ->
    [1] su bulbo
    [2] su segunda casilla
    [3] su tercera casilla
    [4] su cuarta casilla
    [5] su quinta casilla
    [6] su sexta casilla
    [7] su séptima casilla
    [8] su octava casilla
    [9] su novena casilla
   *[other] su casilla { $place }
  }
thermometer-square-is = { $place } ({ $square }) es { $value }.
so-thermometer-square-is = Así que { $place } ({ $square }) es { $value } y no puede ser { FORM($digits, "ni") }.

partners-nudge = Repasa los números de una casilla.
partners-nudge-more = ¿Tiene cada uno un compañero en la otra?
pair-never-holds = Un par así nunca lleva { FORM($digits, "ni") }, así que { FORM($square, "el") } no puede ser
    { FORM($digits, "ni") }.
other-square-is = En { FORM($square, "el") } hay un { $digit }.
is-no-partner = Ahí no hay compañero para el { FORM($digits, "nicifra") }, así que { FORM($square, "el") } no puede ser
    { FORM($digits, "ni") }.

least-and-most-nudge = ¿Cuánto suman, como mínimo o como máximo, las casillas que recorre?
shaft-makes = Las casillas que recorre suman { $amount }.
circle-is = El círculo es { $value }.
circle-and-others = El círculo es { $value }, y las demás casillas de la flecha suman { $amount }.
other-squares-make = Sus demás casillas suman { $amount }.

what-fits-nudge = Ahí solo quedan una o dos casillas vacías.
what-fits-nudge-more = ¿Cuáles de sus números sirven todavía?
ways-nudge = Enumera las formas de llenar esas casillas.
ways-nudge-more = ¿Qué números no aparecen en ninguna?
clue-pointing-nudge = Busca un número que no pueda faltar en esas casillas.
clue-pointing-nudge-more = ¿Qué casillas ven todos sus lugares?
only-ways = Con los números aún posibles ahí, solo sirve { $ways }.
try-every-way = Prueba todas las formas de lograrlo con los números aún posibles ahí.
no-way-has = Candidatos que ninguna usa: { $candidates }.
every-way-has = Todas las formas posibles llevan { $digit } en { FORM($squares, "el") }.

crowding-nudge = Busca un número con pocos lugares ahí.
crowding-nudge-more = ¿Qué número, en una casilla ligada a ellos, se los quitaría todos?
rules-between-squares = las reglas entre esas casillas
would-leave-none = Si { FORM($square, "el") } fuera { $tried }, el { $digit } perdería todos esos lugares por { $rule }.
