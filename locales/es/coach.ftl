short-squares = { $squares }
squares-in-line = { FORM($line, $form) }, { $places }
one-of-rows = { $form ->
    [el] la fila { $numbers }
   *[base] fila { $numbers }
  }
one-of-columns = { $form ->
    [el] la columna { $numbers }
   *[base] columna { $numbers }
  }
marked-squares = { $count ->
    [one] la casilla marcada
   *[other] las { $count } casillas marcadas
  }

each-of-them = cada uno de esos lugares
that-square = esa casilla
both-ends = ambos extremos
one-of-each-kind = una de cada tipo

rows = { $form ->
    [el] las filas { $numbers }
    [y] las filas { FORM($numbers, "y") }
    [del] de las filas { $numbers }
   *[base] filas { $numbers }
  }
columns = { $form ->
    [el] las columnas { $numbers }
    [y] las columnas { FORM($numbers, "y") }
    [del] de las columnas { $numbers }
   *[base] columnas { $numbers }
  }
top-left-box = { $form ->
    [del] del bloque superior izquierdo
   *[base] el bloque superior izquierdo
  }
top-middle-box = { $form ->
    [del] del bloque superior central
   *[base] el bloque superior central
  }
top-right-box = { $form ->
    [del] del bloque superior derecho
   *[base] el bloque superior derecho
  }
middle-left-box = { $form ->
    [del] del bloque medio izquierdo
   *[base] el bloque medio izquierdo
  }
centre-box = { $form ->
    [del] del bloque central
   *[base] el bloque central
  }
middle-right-box = { $form ->
    [del] del bloque medio derecho
   *[base] el bloque medio derecho
  }
bottom-left-box = { $form ->
    [del] del bloque inferior izquierdo
   *[base] el bloque inferior izquierdo
  }
bottom-middle-box = { $form ->
    [del] del bloque inferior central
   *[base] el bloque inferior central
  }
bottom-right-box = { $form ->
    [del] del bloque inferior derecho
   *[base] el bloque inferior derecho
  }
falling-diagonal = { $form ->
    [del] de la diagonal descendente
   *[base] la diagonal descendente
  }
rising-diagonal = { $form ->
    [del] de la diagonal ascendente
   *[base] la diagonal ascendente
  }
region-at = { $form ->
    [del] de la región ({ $square })
   *[base] la región ({ $square })
  }

cage-at = la jaula de { $sum } ({ $square })
its-cage = su jaula
total-of = el total { FORM($houses, "del") }
move-from-digit = { $rule } desde el { $digit } de { FORM($squares, "el") }
digit-already-in = el { $digit } que ya hay en { $rule }

a-digit = un { $digit }
digits-in-squares = { COUNT($digits) ->
    [one] el { $digits } en { FORM($squares, "el") }
   *[other] { $digits } en { FORM($squares, "el") }
  }
more-candidates = { $before }; también { $next }

so-must-be = Así que en { FORM($square, "el") } va el { $digit }.
so-cannot-be = Así que { FORM($square, "el") } no puede ser { FORM($digits, "ni") }.
so-rule-out = Así que descartamos { $candidates }.
same-step-rules-out = El mismo paso descarta { $candidates }.
shares-a-house = { $count ->
    [one] No puede haber { FORM($digits, "ni") } en { FORM($squares, "el") }, que comparte { $houses } con { $seen }.
   *[other] No puede haber { FORM($digits, "ni") } en { FORM($squares, "el") }, que comparten { $houses } con { $seen }.
  }
none-that-shares = Ninguna casilla que comparta { $houses } con { $seen } puede ser { FORM($digits, "ni") }.
none-that-sees = Ninguna casilla que vea { $seen }, por { $ways }, puede ser { FORM($digits, "ni") }.
confined = { FORM($house, "el") } necesita { $digit }, que solo cabe en { FORM($places, "el") }.

heading = { $technique }:{" "}
grid-is-finished = El tablero está lleno y todos los números son correctos.
all-right-so-far = Hasta ahora todo está bien.
numbers-right-so-far = Hasta ahora todos los números están bien.
look-at = Mira { FORM($place, "el") }.
technique-to-try = Técnica: { $technique }.
key-technique = { $count ->
    [one] Técnica: { $technique }, en { FORM($place, "el") }; es el único paso.
   *[other] Técnica: { $technique }, en { FORM($place, "el") }; el paso clave de { $count }.
  }
builds-on = Partimos de lo ya descartado: { $candidates }.
builds-on-struck-notes = { $count ->
    [one] Partimos de lo ya descartado: la nota tachada.
   *[other] Partimos de lo ya descartado: las { $count } notas tachadas.
  }

pointing-region-nudge = Busca un número cuyos lugares en esa región estén todos en una fila o columna.
claiming-region-nudge = Busca un número cuyos lugares en esa línea estén todos en una región.
finned-fish-region-nudge = Busca un número cuyos lugares en esas líneas se alineen, salvo algunos en una región.
empty-rectangle-region-nudge = Busca un número con dos lugares en la línea, y solo una fila y una columna en la región.
grouped-chain-region-nudge = Supón que un número no va ahí. Trata como uno solo los lugares que compartan región y línea.

last-square-nudge = Ahí solo queda una casilla vacía. Averigua qué número falta.
last-square = En { FORM($house, "el") } solo queda una casilla y falta un número, así que en { FORM($square, "el") } va
    el { $digit }.

hidden-single-nudge = Prueba cada número que falta ahí. Uno de ellos solo cabe en una casilla.
house-needs = { FORM($house, "el") } necesita { $digit }.
cannot-go-in = { $count ->
    [one] { FORM($houses, "y") } ya tiene un { $digit }: ahí no puede ir.
   *[other] { FORM($houses, "y") } ya tienen un { $digit }: ahí no puede ir.
  }
cage-has-one = { $cage } ya tiene un { $digit }.
one-place-left = Solo queda un lugar: en { FORM($square, "el") } va el { $digit }.

naked-single-nudge = Repasa los números que podrían ir en la casilla. Solo cabe uno.
what-can-it-be = ¿Qué puede ir en { FORM($square, "el") }?
already-has = { FORM($house, "el") } ya tiene el { FORM($digits, "cifra") }.
one-number-left = Solo queda un número: en { FORM($square, "el") } va el { $digit }.

reveal-nudge = Ninguna técnica del tutor coloca un número aquí. Puede revelarte uno de la solución.
reveal = Esto no se deduce, se toma de la solución: en { FORM($square, "el") } va el { $digit }.

rule-bars-numbers = { $cause } descarta el { FORM($digits, "cifra") }.
sign-bars-numbers = El signo ({ $ends }) descarta el { FORM($digits, "cifra") }.
signs-bar-numbers = Los signos marcados descartan el { FORM($digits, "cifra") }.
sum-bars-numbers = La suma de { $cage } descarta el { FORM($digits, "cifra") }.
notes-bar-numbers = Tus notas descartan el { FORM($digits, "cifra") }.
step-barred-numbers = Un paso anterior descartó el { FORM($digits, "cifra") }.

rule-bars-places = { $cause } descarta el { $digit } en { FORM($squares, "el") }.
sign-bars-places = El signo ({ $ends }) descarta el { $digit } en { FORM($squares, "el") }.
signs-bar-places = Los signos marcados descartan el { $digit } en { FORM($squares, "el") }.
sum-bars-places = La suma de { $cage } descarta el { $digit } en { FORM($squares, "el") }.
sums-bar-places = Las sumas de esas jaulas descartan el { $digit } en { FORM($squares, "el") }.
notes-bar-places = Tus notas descartan el { $digit } en { FORM($squares, "el") }.
step-barred-places = Un paso anterior descartó el { $digit } en { FORM($squares, "el") }.

chain-nudge = Supón que uno de sus números no va ahí y sigue las consecuencias.
eureka-chain = { $chain }
suppose-not = { $count ->
    [one] Supón que { FORM($squares, "el") } no es { $digit }.
   *[other] Supón que no hay ningún { $digit } en { FORM($squares, "el") }.
  }
then-other-place = Entonces el { $digit } { FORM($house, "del") } va en { FORM($places, "el") }: { $left ->
    [one] no le queda otro lugar
   *[other] no le quedan otros lugares
  }.
then-other-number = Entonces es { $digit }, el único número que le queda.
then-not-so-other-place = { $count ->
    [one] Entonces { FORM($squares, "el") } no es { $digit }
   *[other] Entonces no hay { $digit } en { FORM($squares, "el") }
  }, así que el { $digit } { FORM($house, "del") } ya solo cabe en { FORM($places, "el") }.
by-sign-not-so-other-place = { $count ->
    [one] Por el signo, { FORM($squares, "el") } no es { $digit }
   *[other] Por el signo, no hay { $digit } en { FORM($squares, "el") }
  }, así que el { $digit } { FORM($house, "del") } ya solo cabe en { FORM($places, "el") }.
then-not-so-other-number = Entonces { FORM($square, "el") } no es { $digit }, así que es { $other }, el único número que
    le queda.
by-sign-not-so-other-number = Por el signo, { FORM($square, "el") } no es { $digit }, así que es { $other }, el único
    número que le queda.
then-not = { $count ->
    [one] Entonces { FORM($squares, "el") } no es { $digit }.
   *[other] Entonces no hay ningún { $digit } en { FORM($squares, "el") }.
  }
by-sign-not = { $count ->
    [one] Entonces, por el signo, { FORM($squares, "el") } no es { $digit }.
   *[other] Entonces, por el signo, no hay ningún { $digit } en { FORM($squares, "el") }.
  }
then-set-uses-up = Entonces el { FORM($digits, "cifra") } ocupan { $count ->
    [2] dos
    [3] tres
    [4] cuatro
   *[5] cinco
  } casillas: { $squares }.
now-set-uses-up = Ahora el { FORM($digits, "cifra") } ocupan { $count ->
    [2] dos
    [3] tres
    [4] cuatro
   *[5] cinco
  } casillas: { $squares }.
so-it-is = Así que el { $digit } va en { FORM($place, "el") }.

contradicts-supposition = Eso contradice lo supuesto, así que el { $digit } va en { FORM($place, "el") }.
that-rules-out = Eso descarta { $candidates }.
that-and-signs-rule-out = Eso, con los signos, descarta { $candidates }.
either-end = En resumen: o el { $first } va en { FORM($start, "el") }, o bien el { $last } va en { FORM($end, "el") }.
either-rules-out = Ambos casos descartan { $candidates }.
either-and-signs-rule-out = Ambos casos, con los signos, descartan { $candidates }.

forcing-chain-nudge = Prueba un número en la casilla y sigue las consecuencias hasta que algo falle.
suppose = Supón que en { FORM($square, "el") } va el { $digit }.
then-can-only-be = Entonces en { FORM($square, "el") } solo cabe el { $digit }.
then-only-place = Entonces el { $digit } { FORM($house, "del") } solo cabe en { FORM($place, "el") }.
by-source-is = Entonces, por { $source }, en { FORM($square, "el") } va el { $digit }.
by-source-cannot-be = Entonces, por { $source }, { FORM($square, "el") } no puede ser { FORM($digits, "ni") }.
by-source-rule-out = Entonces { $source } descarta { $candidates }.
now-at-least = Ahora { FORM($square, "el") } es al menos { $digit }.
now-at-most = Ahora { FORM($square, "el") } es como máximo { $digit }.
inner-trial = Si además { FORM($square, "el") } fuera { $digit }, los únicos y los signos llevarían a una contradicción.
inner-trial-fails = Así que no lo es.
then-a-pattern = Entonces surge un patrón en { FORM($squares, "el") }: { $technique }.
move-away-cannot-be = A una jugada de ahí, { FORM($square, "el") } no puede ser { FORM($digits, "ni") }.
move-away-rule-out = A una jugada de ahí, descartamos { $candidates }.
by-signs-cannot-be = Siguiendo los signos desde ahí, { FORM($square, "el") } no puede ser { FORM($digits, "ni") }.
by-signs-rule-out = Siguiendo los signos desde ahí, descartamos { $candidates }.
leaves-wrong-sum = Eso da una suma incorrecta en { $cage }.
leaves-broken-rule = Eso deja números que no respetan { $rule }.
leaves-no-number = Eso no deja ningún número para { FORM($square, "el") }.
leaves-no-place = Eso no deja lugar para { $digit } en { FORM($house, "el") }.

no-conflict = Ningún número incumple una regla visible.
no-conflict-is-no-promise = Eso no garantiza que el tablero se pueda terminar.
repeat-in-house = { FORM($house, "el") } tiene más de un { $digit }: en { FORM($places, "el") }.
rule-is-broken = Con los números marcados no hay forma de cumplirlo.
repeat-in-cage = { $cage } tiene más de un { $digit }.
cage-has-wrong-sum = Los números de { $cage } suman { $sum }.
cage-is-over = Los números de { $cage } ya suman { $sum }, y aún no está llena.
cage-cannot-make = { $cage } necesita { $rest } más, y los números que no tiene no pueden sumar eso.
sign-is-reversed = Falla un signo: { FORM($greater, "el") } debe ser mayor que { FORM($lesser, "el") }, pero { $first }
    es menor que { $second }.
sign-has-nothing-less = Falla un signo: { FORM($greater, "el") } debe ser mayor que { FORM($lesser, "el") }, pero no hay
    número menor que { $digit }.
sign-has-nothing-greater = Falla un signo: { FORM($greater, "el") } debe ser mayor que { FORM($lesser, "el") }, pero no
    hay número mayor que { $digit }.
another-conflict = Hay otro conflicto en { FORM($square, "el") }.
entry-is-wrong = El { $digit } de { FORM($square, "el") } está mal.
entry-breaks-no-rule = No incumple ninguna regla visible, pero con él no se puede terminar el tablero.
also-wrong = También hay error en { FORM($squares, "el") }.
more-are-wrong = { $count ->
    [one] Hay { $count } número incorrecto más.
   *[other] Hay { $count } números incorrectos más.
  }
numbers-do-not-fit = Estos números no corresponden al tablero del puzle.
notes-warning = Cuidado: en tus notas de { FORM($square, "el") } falta el número correcto.
notes-lack-true-number = Tus números están bien, pero en tus notas de { FORM($squares, "el") } falta el número correcto.

no-such-square = Este tablero no tiene esa casilla o ese número.
is-given = El { $digit } de { FORM($square, "el") } es un número fijo del puzle.
already-has-its = { FORM($house, "el") } ya tiene su { $digit }, en { FORM($place, "el") }.
rival-is-placed = { FORM($holder, "el") } es { $digit }, así que { FORM($square, "el") } no puede serlo.
must-be = En { FORM($square, "el") } va el { $digit }.
cannot-be = En { FORM($square, "el") } no puede ir el { $digit }.
pages-show-why = { $count ->
    [one] La página siguiente explica por qué.
   *[other] Las { $count } páginas siguientes explican por qué.
  }
since-rival = Como en { FORM($rival, "el") } va el { $placed }, en { FORM($square, "el") } no puede ir el { $digit }.
no-reason-for-number = Aún no hay un razonamiento corto que diga si en { FORM($square, "el") } va el { $digit }.
no-reason-for-square = Aún no hay un razonamiento corto que resuelva { FORM($square, "el") }.
can-be-for-now = Por ahora puede ser { $digits }.
ask-later = Vuelve a preguntar más adelante.
