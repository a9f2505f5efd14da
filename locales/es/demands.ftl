knight-name = un salto de caballo
knight-demand = Las casillas de { FORM($squares, "el") } están a un salto de caballo, así que deben ser distintas.
king-name = un paso de rey
king-demand = Las casillas de { FORM($squares, "el") } están a un paso de rey, así que deben ser distintas.

shared-knight = salto de caballo
shared-king = paso de rey
shared-cage = jaula
shared-renban = línea morada

sign-name = el signo ({ $squares })
sign-demand = El signo ({ $squares }) apunta al número menor.

cage-name = la jaula de { $sum } ({ $at })
cage-demand = Los números de la jaula ({ $at }) son todos distintos y suman { $sum }.
cage-without-sum-name = la jaula ({ $at })
cage-without-sum-demand = Ningún número se repite en la jaula ({ $at }).

calculation-name = la jaula de { $target }{ $operator } ({ $at })
single-cage-demand = La jaula ({ $at }) tiene una casilla, y su resultado es { $target }.
adding-cage-demand = Los números de la jaula ({ $at }) suman { $target }.
multiplying-cage-demand = Los números de la jaula ({ $at }), multiplicados, dan { $target }.
subtracting-cage-demand = Los dos números de la jaula ({ $at }) difieren en { $target }.
dividing-cage-demand = Un número de la jaula ({ $at }) es el otro multiplicado por { $target }.

thermometer-name = el termómetro ({ $at })
thermometer-demand = Los números crecen por el termómetro desde { FORM($at, "el") }.
arrow-name = la flecha ({ $at })
arrow-demand = La flecha que sale de { FORM($at, "el") } suma lo que indica su círculo.
arrow-with-pill-demand = La flecha que sale de { FORM($at, "el") } suma lo que indica su óvalo.
little-killer-name = la diagonal de { $sum } (desde { FORM($at, "el") })
little-killer-demand = La diagonal que sale de { FORM($at, "el") } suma { $sum }.
whisper-name = la línea verde ({ $squares })
whisper-demand = La línea verde obliga a las casillas de { FORM($squares, "el") } a diferir al menos en { $least }.
renban-name = la línea morada ({ $at })
renban-demand = La línea morada ({ $at }) lleva una serie de números consecutivos.

white-dot-name = el punto blanco ({ $squares })
white-dot-demand = El punto blanco ({ $squares }) une números consecutivos.
numbered-white-dot-demand = El punto blanco ({ $squares }) une números que difieren en { $difference }.
black-dot-name = el punto negro ({ $squares })
black-dot-demand = El punto negro ({ $squares }) une un número y su doble.
numbered-black-dot-demand = El punto negro ({ $squares }) une un número y ese mismo multiplicado por { $ratio }.
no-dot-name = la falta de punto ({ $squares })
non-consecutive-demand = No hay punto entre las casillas de { FORM($squares, "el") }, así que no llevan números
    consecutivos.
all-black-dots-demand = No hay punto entre las casillas de { FORM($squares, "el") }, así que no forman un par de punto
    negro.
xv-name = la { $letter } ({ $squares })
xv-demand = La { $letter } ({ $squares }) une números que suman { $sum }.
no-xv-name = la falta de X o V ({ $squares })
all-xv-demand = No hay X ni V entre las casillas de { FORM($squares, "el") }, así que no suman 10 ni 5.

even-name = el cuadrado gris ({ $at })
even-demand = El cuadrado gris de { FORM($at, "el") } lleva un número par.
odd-name = el círculo gris ({ $at })
odd-demand = El círculo gris de { FORM($at, "el") } lleva un número impar.
