home-title = Sudoku y Futoshiki gratis online: juega y aprende · Pencilmark
home-description = Juega al Sudoku y al Futoshiki gratis, online o sin conexión. Todo sale por lógica y un tutor te
    explica cada paso. Sin cuenta y sin rastreo.
home-heading = Sudoku y Futoshiki, sin adivinar nunca
more-kinds = Más pasatiempos

family-arithmetic = Cálculo
family-neighbours = Vecinos
family-other-grids = Otros tableros

learn-by-playing = Aprende { $game } en un minuto, jugando
play-todays = Jugar el { $game } de hoy
keys = Teclas
questions = Preguntas

guess-question = ¿Tendré que adivinar alguna vez?
sign-question = ¿Las casillas con signo difieren exactamente en uno?
levels-question = ¿En qué se diferencian los niveles?
cage-repeat-question = ¿Se puede repetir un número en una jaula?
guess-answer = No. Un puzle solo se ofrece cuando un programa que razona como una persona lo ha terminado con las
    técnicas de su nivel. Pulsa Ayuda, y Pista te explicará el siguiente paso.
mixed-rules-question = ¿Puedo jugar un puzle que combine esta regla con otras?
mixed-rules-answer = Sí. Pega su enlace de f-puzzles en el solucionador y juégalo aquí con pistas. Termómetros, flechas,
    puntos, jaulas, susurros, líneas renban y más pueden compartir tablero.

sudoku-title = Sudoku gratis online, de Fácil a Maestro · Pencilmark
sudoku-description = Juega al Sudoku gratis en cinco niveles. Cada tablero tiene solución única y sale por lógica, con
    notas y un tutor que explica. Funciona sin conexión.
sudoku-pitch = Del 1 al 9, una vez por fila, columna y bloque.
sudoku-guess-answer = No. Antes de ofrecerte un tablero, un programa que razona como una persona tiene que terminarlo
    solo con las técnicas de su nivel. Si no avanzas, hay un paso que aún no has visto o un número equivocado, y el
    tutor puede decirte cuál de las dos cosas pasa.
sudoku-mistakes-question = ¿Qué cuenta el contador de errores?
sudoku-mistakes-answer = Sube uno cada vez que pones un número que ya está en la misma fila, columna o bloque. No tiene
    límite y nunca acaba la partida. No mira la solución, así que no cuenta un número incorrecto que no choque con nada.
sudoku-notes-question = ¿Cómo funcionan las notas?
sudoku-notes-answer = Activa Notas, mantén Mayús o deja pulsado un número del panel, y los números se escriben en
    pequeño. Son tus recordatorios: una nota nunca es un error. Notas automáticas, en Menú, las mantiene todas al día,
    menos las que tú quites, y tiene sus propios récords.
sudoku-levels-answer = En el razonamiento que exigen. Fácil trae unos 40 números fijos y sale con barrido. Medio trae
    unos 32 y requiere únicos. Difícil trae unos 26 y requiere pares o apuntadores. Experto va más allá de las cinco
    técnicas, y Maestro requiere una cadena.
sudoku-hint-question = ¿Puedo pedir una pista?
sudoku-hint-answer = Sí. Ayuda activa el tutor, con Pista y Revisar. Una pista muestra primero dónde mirar, luego nombra
    la técnica y después da el razonamiento entero; tú decides hasta dónde leer. Con Notas automáticas, parte de tus
    notas. Dentro de una pista, «¿Por qué?» explica la casilla que elijas. Revisar marca tus números incorrectos. Una
    partida con ayuda cuenta como resuelta, pero no marca récord.
sudoku-free-question = ¿Es gratis? ¿Funciona en el teléfono?
sudoku-free-answer = Es gratis, sin anuncios y sin cuenta. Está pensado tanto para teléfonos como para equipos de
    escritorio, se puede instalar como app y funciona sin conexión tras la primera visita.

futoshiki-title = Futoshiki gratis online, de 4×4 a 9×9 · Pencilmark
futoshiki-description = Juega al Futoshiki gratis: 48 originales para coleccionar y puzles sin fin de 4×4 a 9×9.
    Solución única y pistas que explican. Funciona sin conexión.
futoshiki-pitch = Sin repetir en fila ni columna, y cumpliendo cada signo.
futoshiki-guess-answer = No. Cada puzle tiene una sola solución, y Pista puede explicarte cómo llegar a ella, deducción
    a deducción.
futoshiki-sign-answer = No. Un signo solo dice qué número es menor. Tanto 1 < 2 como 1 < 4 son ciertos.
futoshiki-start-question = ¿Por dónde empiezo en un tablero sin números?
futoshiki-start-answer = Por los signos. La casilla mayor de un signo no puede ser 1, y la menor no puede ser el número
    más alto. Busca en cada fila y columna la única casilla donde aún cabe el 1, o el número más alto.
futoshiki-star-question = ¿Puedo perder una estrella?
futoshiki-star-answer = No. Reiniciar, cambiar de tamaño o empezar otro puzle deja tus estrellas y tu colección como
    están.

killer-title = Sudoku Killer gratis online, por niveles y explicado · Pencilmark
killer-description = Juega al Sudoku Killer gratis, 9×9 o 6×6, de Fácil a Experto. Con las combinaciones de cada jaula,
    pistas que explican y un puzle diario. También sin conexión.
killer-pitch = Sin números fijos. Cada jaula da su suma.
killer-repeat-answer = No, ni siquiera si las dos casillas no comparten fila, columna ni bloque. Una jaula de 6 con dos
    casillas es 1 y 5, o 2 y 4, pero nunca 3 y 3.
killer-combinations-question = ¿Las combinaciones cuentan como ayuda?
killer-combinations-answer = No. Son cuentas que solo dependen de la jaula y de los números que has puesto en ella, como
    la tabla que muchos jugadores tienen junto al periódico.
killer-levels-answer = Fácil requiere sumas de combinación única y la regla del 45 para una casilla. Medio contrasta las
    combinaciones de una jaula con tus notas. Difícil aplica la regla del 45 a varias filas, columnas o bloques y a
    varias casillas. Experto pasa a sus diferencias, o a los patrones más difíciles del Sudoku.

jigsaw-title = Sudoku Irregular (Jigsaw) gratis online · Pencilmark
jigsaw-description = Juega al Sudoku Irregular gratis, 9×9 o 6×6, de Fácil a Maestro. Cada puzle tiene regiones nuevas y
    solución única, con pistas que explican. Sin conexión.
jigsaw-pitch = Regiones sinuosas en lugar de bloques.
jigsaw-names-question = ¿Es lo mismo que el Sudoku Jigsaw o geométrico?
jigsaw-names-answer = Sí. También se publica como Sudoku nonominó, porque cada región del 9×9 es una figura de nueve
    casillas.
jigsaw-regions-question = ¿Las regiones son siempre las mismas?
jigsaw-regions-answer = No. Se dibujan de nuevo para cada puzle, y siempre se ven igual al dar media vuelta al tablero.

x-title = Sudoku X: Sudoku diagonal gratis online · Pencilmark
x-description = Juega al Sudoku X gratis en cinco niveles. Las dos diagonales también llevan del 1 al 9. Solución única,
    pistas que explican y un puzle diario. Sin conexión.
x-pitch = Las dos diagonales también llevan del 1 al 9.
x-diagonals-question = ¿Cuentan las diagonales más cortas?
x-diagonals-answer = No. Solo las dos que van de esquina a esquina, cada una marcada con una línea.
x-harder-question = ¿Es más difícil que el Sudoku clásico?
x-harder-answer = Trae menos números fijos y hay que vigilar dos diagonales, pero cada nivel exige el mismo razonamiento
    que su equivalente clásico.

greater-than-title = Sudoku Mayor-Menor (mayor que) gratis online · Pencilmark
greater-than-description = Juega al Sudoku Mayor-Menor gratis, 6×6 o 9×9, de Fácil a Experto. Los signos de cada bloque
    dicen qué número es menor. Con pistas paso a paso y sin conexión.
greater-than-pitch = Los signos de cada bloque apuntan al menor.
greater-than-sign-answer = No. Un signo solo dice qué número es menor. Tanto 1 < 2 como 1 < 6 son ciertos.
greater-than-futoshiki-question = ¿En qué se diferencia del Futoshiki?
greater-than-futoshiki-answer = El Futoshiki no tiene bloques y trae pocos signos. Aquí cada bloque lleva cada número
    una vez y tiene un signo entre cada dos de sus casillas vecinas.

mini-title = Mini Sudoku 4×4 y 6×6 gratis, para niños y novatos · Pencilmark
mini-description = Juega gratis al Sudoku 4×4 y 6×6, con pistas que explican, o imprime fichas para una clase. Sin
    anuncios, sin cuenta y sin rastreo. Funciona sin conexión.
mini-pitch = 4×4 y 6×6, para empezar o para un rato.
mini-hard-question = ¿Por qué no hay nivel Difícil?
mini-hard-answer = Aquí el nivel indica el razonamiento que exige un puzle. Un 4×4 sale con barrido, y un 6×6 rara vez
    requiere más que únicos. Si quieres un tablero pequeño y difícil, prueba un Killer o un Irregular de 6×6.
mini-class-question = ¿Se puede usar en clase?
mini-class-answer = Sí. No tiene cuentas, anuncios ni chat, y lo guarda todo en el dispositivo. Imprimir crea fichas con
    tu propio título y sus soluciones.

thermo-title = Sudoku Termómetro (Thermo Sudoku) gratis online · Pencilmark
thermo-description = Juega al Sudoku Termómetro gratis, 9×9 o 6×6, de Fácil a Difícil. Los números crecen por cada
    termómetro. Solución única, pistas y puzle diario. Sin conexión.
thermo-pitch = Los números crecen desde cada bulbo.
thermo-consecutive-question = ¿Los números de un termómetro tienen que ser consecutivos?
thermo-consecutive-answer = No. Solo tienen que crecer. 2, 5, 9 vale igual que 2, 3, 4.
thermo-repeat-question = ¿Se puede repetir un número en un termómetro?
thermo-repeat-answer = No. Cada uno es mayor que el anterior, así que todos son distintos, aunque estén en bloques
    diferentes.
thermo-levels-answer = Fácil requiere únicos, y el mínimo y el máximo de cada casilla de un termómetro. Medio añade
    apuntadores y pares desnudos. Difícil requiere reducción bloque-línea, un par oculto, un trío o un número que
    desalojaría a otro de su fila, columna o bloque.

arrow-title = Sudoku de Flechas (Arrow Sudoku) gratis online · Pencilmark
arrow-description = Juega al Sudoku de Flechas gratis, 9×9 o 6×6, de Fácil a Difícil. Cada flecha suma el número de su
    círculo. Solución única, pistas y puzle diario. Sin conexión.
arrow-pitch = Cada flecha suma el número de su círculo.
arrow-repeat-question = ¿Se puede repetir un número en una flecha?
arrow-repeat-answer = Sí, si sus casillas no comparten fila, columna ni bloque. En eso se distingue de una jaula de
    Killer: 2, 2 y 3 pueden dar un círculo de 7.
arrow-circle-question = ¿El círculo cuenta en la suma?
arrow-circle-answer = No. El círculo es la suma. Suma todas las demás casillas por las que pasa la línea, incluida la de
    la punta.
arrow-levels-answer = Fácil requiere únicos, el mínimo y el máximo que puede sumar una flecha, y probar flechas con dos
    casillas vacías. Medio examina todas las formas de llenar una más larga, y añade apuntadores y pares desnudos.
    Difícil requiere apuntadores de restricción, reducción bloque-línea, un par oculto o un trío.

kropki-title = Sudoku Kropki: Sudoku de puntos gratis online · Pencilmark
kropki-description = Juega al Sudoku Kropki gratis, 9×9 o 6×6, de Fácil a Difícil. Los puntos blancos unen consecutivos,
    y los negros, dobles. Con pistas paso a paso y sin conexión.
kropki-pitch = Punto blanco: consecutivos. Negro: el doble.
kropki-all-dots-question = ¿Se muestran todos los puntos?
kropki-all-dots-answer = En los puzles creados aquí, sí. Dos vecinas sin punto no llevan números consecutivos ni un
    número y su doble. Los autores lo llaman restricción negativa. Un puzle de un enlace puede no tenerla: lo indica
    Reglas, en Menú.
kropki-one-and-two-question = ¿Qué punto va entre el 1 y el 2?
kropki-one-and-two-answer = Cualquiera de los dos. Son consecutivos, y 2 es también el doble de 1.
kropki-levels-answer = Fácil requiere únicos y los compañeros que permite un punto, o su ausencia. Medio añade
    apuntadores y pares desnudos. Difícil requiere apuntadores de restricción, reducción bloque-línea, un par oculto, un trío
    o un número que desalojaría a otro de su fila, columna o bloque.

anti-knight-title = Sudoku Anticaballo gratis online, por niveles · Pencilmark
anti-knight-description = Juega al Sudoku Anticaballo gratis, 9×9 o 6×6. Ningún número se repite a un salto de caballo.
    Solución única, pistas y puzle diario. Funciona sin conexión.
anti-knight-pitch = Sin repetir a un salto de caballo.
anti-knight-chess-question = ¿Hace falta saber ajedrez?
anti-knight-chess-answer = No. El caballo salta dos casillas por una fila o columna y luego una hacia un lado.
    Selecciona cualquier casilla, y las que alcanza se sombrean junto con su fila, su columna y su bloque.
anti-knight-edge-question = ¿El salto continúa por el borde opuesto del tablero?
anti-knight-edge-answer = No. Una casilla de esquina tiene dos saltos de caballo, y una cercana al centro, ocho.
anti-knight-levels-answer = Fácil solo requiere únicos, sin olvidar el salto de caballo. Medio añade pares desnudos y
    apuntadores, en línea o a salto de caballo. Difícil, en el 9×9, requiere reducción bloque-línea, un par oculto o un
    trío.

calcudoku-title = Calcudoku gratis online: Sudoku matemático · Pencilmark
calcudoku-description = Juega al Calcudoku gratis, de 4×4 a 9×9 y de Fácil a Difícil. Con las combinaciones de cada
    jaula, pistas que explican y un puzle diario. También sin conexión.
calcudoku-pitch = Jaulas que suman, restan, multiplican y dividen.
calcudoku-repeat-answer = Sí, si no es en la misma fila o columna. Una jaula de 12× en forma de ele puede ser 2, 3 y 2,
    con el 3 en la esquina.
calcudoku-order-question = ¿Importa el orden en una jaula de resta o división?
calcudoku-order-answer = No. Esas jaulas siempre tienen dos casillas, y el número mayor puede ir en cualquiera de ellas.
calcudoku-kenken-question = ¿Es lo mismo que el KenKen?
calcudoku-kenken-answer = Las reglas son las mismas. KenKen es una marca registrada, y Pencilmark no tiene relación con
    su titular. El pasatiempo también se conoce como Mathdoku y como Keen.
calcudoku-levels-answer = Fácil requiere únicos y probar jaulas con dos casillas vacías. Medio examina todas las formas
    de llenar una jaula mayor, y añade pares desnudos. Difícil requiere apuntadores de restricción, un par oculto o un trío.
    Todos los tamaños tienen los tres niveles.

daily-name = { $game } diario
daily-title = { $game } diario: el de hoy y los anteriores · Pencilmark
three-dailies-description = Cada día, un { $game } Fácil, uno Medio y uno Difícil, iguales para todos. Mantén tu racha o
    juega los de cualquier día pasado.
one-daily-description = Un { $game } nuevo cada día, igual para todos. Mantén tu racha o juega el de cualquier día
    pasado.
how-to-play = Cómo jugar al { $game }

embed-title = { $game } · Pencilmark
embed-refused-title = No se puede mostrar este puzle · Pencilmark
embed-refused-heading = No se puede mostrar este puzle

solver-name = Solucionador
solver-title = Solucionador de Sudoku y Futoshiki paso a paso · Pencilmark
solver-description = Resuelve cualquier Sudoku, Killer, Calcudoku, Futoshiki o enlace de f-puzzles. Mira si tiene
    solución única, encuentra tu error y sigue cada paso explicado.

print-name = Imprimir
print-title = Sudokus y Futoshikis para imprimir gratis · Pencilmark
print-description = Fichas gratis para imprimir de Sudoku, del 4×4 al Killer, y de Futoshiki: hasta 200 puzles de varios
    niveles, con tu título, letra grande y soluciones.
print-heading = Fichas para imprimir
print-lead = Fichas para una clase o un cuadernillo de dificultad creciente: hasta 200 puzles distintos, de uno o varios
    tipos, con soluciones y tu propio título.

stats-name = Progreso
stats-title = Tu progreso y tus estadísticas · Pencilmark
stats-description = Tus tiempos, rachas, estrellas y colección de Sudoku y Futoshiki, guardados en tu dispositivo, con
    una copia de seguridad para exportar.
stats-heading = Tu progreso
stats-lead = Se guarda solo en este dispositivo. Lo resuelto con ayuda o como práctica se cuenta aparte.

privacy-name = Privacidad
privacy-title = Privacidad · Pencilmark
privacy-description = Pencilmark no tiene cuentas, cookies ni rastreadores. Tus jugadas, tiempos y registros se quedan
    en tu dispositivo.
privacy-heading = Privacidad
privacy-lead = Sin cuenta, sin cookies, sin rastreadores y sin solicitudes a terceros.

credits-name = Créditos
credits-title = Créditos · Pencilmark
credits-description = Las bibliotecas, las fuentes y los datos de entrenamiento en los que se basa Pencilmark, con sus
    licencias.
credits-heading = Créditos
credits-lead = Pencilmark es software libre, con licencia MIT o Apache 2.0. Se apoya en el trabajo de otras personas.
credits-notices = Sus puzles son propios, y sus páginas usan las fuentes de tu dispositivo. Lo demás se nombra aquí, y
    { $link } recoge cada licencia completa, en inglés.
credits-notices-link = el archivo de avisos

not-found-name = No existe
not-found-title = Página no encontrada · Pencilmark
not-found-description = No hay ninguna página de Pencilmark en esta dirección.
not-found-heading = Página no encontrada
not-found-lead = Esta casilla está vacía, y no hay lógica que la llene.
all-games = Todos los juegos
lessons = Lecciones

bad-link-name = Enlace roto
bad-link-title = No se puede abrir ese enlace · Pencilmark
bad-link-description = Este enlace está dañado y Pencilmark no puede abrirlo.
bad-link-heading = No se puede abrir ese enlace
saves-untouched = Tus partidas guardadas siguen intactas.
go-on-without-link = Seguir sin él
examine-in-solver = Verlo en el solucionador
