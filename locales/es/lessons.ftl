last-square-summary = Cuando a una fila, columna o bloque le queda una casilla vacía, en ella va el único número que
    falta.
last-square-idea =
    Cada fila y cada columna lleva cada número exactamente una vez, y en el Sudoku también cada bloque. Con todas sus
    casillas llenas menos una, queda un solo número y una sola casilla donde ponerlo.
last-square-spotting =
    Busca líneas y bloques casi llenos. Cuenta desde el 1 hasta dar con el número que no está.{"\u000A"}
    Vuelve a mirar cada vez que pongas un número. Llenar una casilla suele dejar un solo hueco en la línea que la cruza.

scanning-summary = Mira dónde está ya puesto un número para encontrar su única casilla en un bloque.
scanning-idea =
    Cada bloque necesita cada número una vez. Un 5 en cualquier parte del tablero impide otros 5 en toda su fila y toda
    su columna, incluidos los tramos que pasan por otros bloques.{"\u000A"}
    Toma un bloque sin 5 y tacha mentalmente las casillas llenas y las alineadas con un 5. Si queda una, ahí va el 5. Da
    igual que en esa casilla parezcan caber también otros números: el 5 no tiene otro lugar.
scanning-spotting =
    Empieza por el número que más aparezca. Mira tres bloques contiguos: si dos lo tienen, al tercero solo le queda
    libre una fila. Luego deja que las columnas reduzcan esa fila.{"\u000A"}
    Recorre los números del 1 al 9 y vuelve a empezar. Para esto no necesitas notas.

hidden-single-summary = Un número que solo cabe en una casilla de una fila o columna tiene que ir ahí.
hidden-single-idea =
    Una fila necesita cada número una vez. Elige uno que le falte y pruébalo en cada casilla vacía. Una casilla se
    descarta si su columna ya tiene ese número, o su bloque en el Sudoku, o si un signo lo impide en el Futoshiki.
    Cuando solo una pasa la prueba, el número va ahí. Con las columnas es igual.{"\u000A"}
    Se llama oculto porque la casilla, vista por sí sola, parece admitir varios números. La respuesta solo aparece al
    preguntar dónde puede ir el número.
hidden-single-spotting =
    Elige una línea con pocos huecos, mira qué le falta y prueba esos números uno a uno. Si llevas todas las notas,
    busca una que aparezca una sola vez en una línea.{"\u000A"}
    En el Futoshiki, prueba primero el 1 y el número más alto. El 1 nunca va en el lado abierto de un signo, y el más
    alto nunca va en su punta.

naked-single-summary = Una casilla en la que solo cabe un número tiene que llevar ese número.
naked-single-idea =
    Elige una casilla vacía y descarta todos los números de su fila y su columna, y en el Sudoku los de su bloque. En el
    Futoshiki, descarta también lo que impidan sus signos. Si sobrevive un solo número, es la respuesta.{"\u000A"}
    Es el único oculto al revés. Allí preguntas dónde puede ir un número; aquí, qué puede ir en una casilla.
naked-single-spotting =
    Prueba las casillas donde se cruzan una fila y una columna bastante llenas, sobre todo si tienen números distintos.
    Con todas las notas, es simplemente una casilla a la que le queda una.

sign-bound-summary = Un signo traslada un límite de la casilla de un lado a la casilla del otro.
sign-bound-idea =
    Un signo apunta al número menor. Por eso la casilla de su lado abierto nunca puede ser 1, y la de su punta nunca
    puede ser el número más alto.{"\u000A"}
    Cuanto más sabes de un lado, más averiguas del otro. Si la casilla menor es al menos 3, la mayor es al menos 4. Si
    la mayor es como máximo 3, la menor es como máximo 2. No hace falta que ninguna de las dos esté llena.
sign-bound-spotting =
    Ante cada signo, hazte dos preguntas. ¿Cuál es el mínimo de la casilla menor? ¿Cuál es el máximo de la mayor? Tacha
    lo que eso descarte al otro lado.{"\u000A"}
    Vuelve a un signo siempre que una de sus casillas pierda su nota más baja o más alta.

sign-run-summary = Los signos que se encadenan necesitan margen para un número distinto en cada paso.
sign-run-idea =
    Si una casilla es menor que una segunda, y la segunda es menor que una tercera, los números suben al menos uno cada
    vez. Así que la tercera es al menos 3, y la primera queda al menos dos por debajo del número más alto.{"\u000A"}
    En general, parte del mínimo del extremo bajo y suma uno por cada signo, o parte del máximo del extremo alto y ve
    restando. Una serie con tantas casillas como números tiene el tablero queda resuelta de inmediato.
sign-run-spotting =
    Pon el dedo en una casilla y ve pasando a una vecina mayor mientras los signos te dejen. Una serie puede doblar
    esquinas. Las más largas son las que más dicen, así que empieza el puzle por ellas.

several-signs-summary = Una casilla mayor que sus dos vecinas en una línea debe superar dos números distintos.
several-signs-idea =
    Por separado, cada uno de los dos signos solo dice que la casilla es al menos 2. Pero sus dos vecinas están en la
    misma línea, así que no pueden ser ambas 1. Como mínimo son 1 y 2, con lo que la casilla es al menos 3.{"\u000A"}
    Usa lo que de verdad pueden ser las vecinas: si los dos números más bajos que admiten son 2 y 4, la casilla es al
    menos 5. Si los signos siguen bajando por la línea, cuenta también esas casillas. Todo funciona al revés con una
    casilla menor que sus dos vecinas.
several-signs-spotting =
    Busca un pico o un valle: dos signos en lados opuestos de una casilla, ambos abiertos hacia ella o ambos
    apuntando a ella. Sirve cuando las dos vecinas tienen la misma nota más baja, en un pico, o la misma nota más alta, en
    un valle.{"\u000A"}
    Las vecinas deben ser distintas. En un Futoshiki, la de al lado y la de arriba pueden llevar el mismo número. En un
    Sudoku Mayor-Menor comparten bloque, así que la idea también sirve en ángulo.

sign-pointing-summary = Si un número de una línea debe ir a un lado u otro de un signo, limita las dos casillas.
sign-pointing-idea =
    Supón que el 3 de una fila solo cabe en dos casillas con un signo entre ellas. La mayor es el 3 o es mayor que el 3,
    así que no puede ser 1 ni 2. La menor es el 3 o es menor que él, así que no puede ser 4 ni más.{"\u000A"}
    Lo averiguas sin saber en cuál va el 3. Lo mismo vale para una casilla mayor que sus dos vecinas en la línea, o
    menor que ambas, cuando el número no tiene lugar fuera de esas tres casillas.
sign-pointing-spotting =
    Cuando a un número le queden dos lugares en una línea, mira si se tocan y comparten un signo. Los números
    intermedios son los que más rinden, porque quitan algo a las dos casillas.

pointing-summary = Cuando los lugares de un número en un bloque están en una misma línea, el resto de esa línea no puede
    llevarlo.
pointing-idea =
    Supón que los únicos lugares del 4 en un bloque son dos o tres casillas de la misma fila. No sabes cuál es el 4,
    pero una lo es, así que la fila tiene su 4 dentro de ese bloque.{"\u000A"}
    Una fila solo lleva un 4. Táchalo en todas las casillas de esa fila fuera del bloque. Con las columnas es igual.
    También se conoce como par o trío apuntador, o candidatos bloqueados de tipo 1.
pointing-spotting =
    Aparece al hacer el barrido. Cuando a un número le queden dos o tres lugares alineados en un bloque, anótalos. Luego
    sigue barriendo como si el número ya estuviera puesto en esa línea.

claiming-summary = Cuando los lugares de un número en una línea están en un mismo bloque, el resto de ese bloque no
    puede llevarlo.
claiming-idea =
    Supón que todos los lugares del 7 en una fila caen dentro de un bloque. La fila necesita un 7, así que una de esas
    casillas es el 7, y es también el del bloque.{"\u000A"}
    Tacha el 7 en las otras dos filas del bloque. Son los apuntadores al revés: allí un bloque decide sobre una línea, y
    aquí una línea decide sobre un bloque.
claiming-spotting =
    Sigue un número a lo largo de una fila o columna. Si dos de los tres bloques que atraviesa no tienen lugar para él
    en esa línea, puedes reducir el tercero.

naked-pair-summary = Dos casillas que solo admiten los mismos dos números se quedan con esos números.
naked-pair-idea =
    Supón que dos casillas de una fila solo pueden ser 2 o 7. Si una es el 2, la otra es el 7, y viceversa. En ambos
    casos, los dos números quedan ocupados.{"\u000A"}
    Así que ninguna otra casilla de esa fila puede ser 2 ni 7. Sirve en cualquier fila o columna, y en un bloque de
    Sudoku. Dos casillas que comparten línea y bloque despejan ambos.
naked-pair-spotting =
    Anota las casillas a las que les quedan dos números y busca gemelas en la misma línea o bloque. Las notas deben
    estar completas: una casilla con un tercer número posible no forma parte de un par.

hidden-pair-summary = Dos números que solo caben en las mismas dos casillas expulsan de ellas a todos los demás.
hidden-pair-idea =
    Supón que, en una fila, el 3 y el 8 solo caben en las mismas dos casillas. La fila necesita ambos, así que cada uno
    ocupa una.{"\u000A"}
    En ninguna de las dos cabe nada más, así que tacha sus otras notas. Un par desnudo despeja las casillas de
    alrededor; un par oculto despeja las suyas.
hidden-pair-spotting =
    Siempre que un número tenga solo dos lugares en una línea o bloque, anótalos. Si un segundo número cae en las mismas
    dos casillas, tienes un par.{"\u000A"}
    En el Futoshiki, fíjate en el 1 y el 2, y en los dos números más altos. Los signos los excluyen de muchas casillas.

naked-triple-summary = Tres casillas que, entre todas, solo admiten tres números se quedan con esos números.
naked-triple-idea =
    Si tres casillas de una fila, columna o bloque solo admiten, entre todas, el 1, el 5 y el 9, cada una se lleva uno.
    Ahí ninguna otra casilla puede ser 1, 5 ni 9.{"\u000A"}
    No hace falta que cada casilla admita los tres. Unas casillas con las notas 1 y 5, 5 y 9, y 1 y 9 también forman un
    trío.
naked-triple-spotting =
    Mira solo las casillas con dos o tres notas. Elige dos que reúnan tres números y busca una tercera que no aporte
    ninguno nuevo.

hidden-triple-summary = Tres números que solo caben en las mismas tres casillas llenan esas casillas.
hidden-triple-idea =
    Si el 2, el 4 y el 6 solo tienen, entre todos, tres lugares en una fila, columna o bloque, cada una de esas casillas
    lleva uno. Sus demás notas se descartan.{"\u000A"}
    No hace falta que cada número quepa en las tres casillas. Lo que cuenta es que ninguno de los tres quepa en otra.
hidden-triple-spotting =
    Prueba una línea o un bloque con muchas casillas vacías. Enumera los números que solo tienen ahí dos o tres lugares
    y mira si tres de ellos se limitan a las mismas tres casillas.

naked-quad-summary = Cuatro casillas que, entre todas, solo admiten cuatro números se quedan con esos números.
naked-quad-idea =
    Es como el par y el trío desnudos, con una casilla más. Cuatro casillas de una fila, columna o bloque que solo
    admiten los mismos cuatro números se llevan uno cada una, así que las demás pierden los cuatro.{"\u000A"}
    Cada casilla puede admitir dos, tres o los cuatro números.
naked-quad-spotting =
    Solo vale la pena buscarlo donde haya ocho o nueve casillas vacías. Con menos, las restantes forman un trío o un par
    oculto, que quita las mismas notas. Aparta las casillas con cinco notas o más y compara el resto.

hidden-quad-summary = Cuatro números que solo caben en las mismas cuatro casillas llenan esas casillas.
hidden-quad-idea =
    Si cuatro números solo tienen, entre todos, cuatro lugares en una fila, columna o bloque, necesitan todas esas
    casillas. Cualquier otra nota en ellas se descarta.{"\u000A"}
    Es el más raro de los subconjuntos, porque las demás casillas suelen formar un patrón menor que encuentras antes.
hidden-quad-spotting =
    Mira solo líneas o bloques que sigan completamente vacíos. Cuenta los lugares de cada número, aparta los que tengan
    cinco o más y compara el resto.{"\u000A"}
    En el Futoshiki, sospéchalo cuando los signos excluyan los cuatro números más bajos, o los cuatro más altos, de
    cinco casillas de una línea.

x-wing-summary = Cuando dos columnas solo admiten un número en las mismas dos filas, el resto de esas filas lo pierde.
    Filas y columnas pueden intercambiarse.
x-wing-idea =
    Supón que dos filas tienen solo dos lugares para el 6 cada una, y que los cuatro son las esquinas de un rectángulo.
    Los dos 6 no pueden compartir columna, así que van en esquinas opuestas: en una diagonal de la X o en la
    otra.{"\u000A"}
    En ambos casos, cada una de las dos columnas recibe su 6 de esas filas. Tacha el 6 en las demás casillas de ambas
    columnas. También funciona intercambiando filas y columnas.
x-wing-spotting =
    Ve número por número. Busca las filas donde tiene exactamente dos lugares y mira si dos de ellas coinciden. Luego
    haz lo mismo con las columnas.

swordfish-summary = Cuando tres filas solo admiten un número en las mismas tres columnas, el resto de esas columnas lo
    pierde.
swordfish-idea =
    El Swordfish, o pez espada, es un X-Wing de tres líneas. Tres filas necesitan un 6 cada una, y todos sus lugares
    para él están en tres columnas. Los tres 6 deben ir en columnas distintas, así que cubren las tres.{"\u000A"}
    Ninguna otra casilla de esas columnas puede ser 6. No hace falta que cada fila tenga un lugar en todas las columnas:
    basta con dos. Filas y columnas pueden intercambiarse.
swordfish-spotting =
    Para un número, enumera las filas con dos o tres lugares y apunta sus columnas. Busca tres filas que, entre todas,
    solo usen tres columnas.

jellyfish-summary = Cuando cuatro filas solo admiten un número en las mismas cuatro columnas, el resto de esas columnas
    lo pierde.
jellyfish-idea =
    Cuatro filas necesitan el número y solo tienen cuatro columnas donde ponerlo. Cada una ocupa una columna, así que
    ninguna otra fila puede llevarlo en ellas. Filas y columnas pueden intercambiarse.{"\u000A"}
    El Jellyfish, o medusa, sigue el mismo razonamiento que el X-Wing y el Swordfish. En un tablero de 9×9 nunca hace
    falta uno mayor, porque cinco filas siempre van acompañadas de un patrón menor en las columnas.
jellyfish-spotting =
    Pruébalo solo con un número que esté puesto una vez o ninguna. Enumera las filas con hasta cuatro lugares para él y
    busca cuatro que, entre todas, solo usen cuatro columnas.

skyscraper-summary = Dos líneas paralelas con dos lugares cada una para un número, alineados en un extremo, lo sitúan en
    uno de los otros extremos.
skyscraper-idea =
    Imagina dos columnas con solo dos lugares para el 5 cada una. Un lugar de cada una está en la misma fila: es la
    planta baja. Los otros dos están a distinta altura: son las azoteas.{"\u000A"}
    En la planta baja solo cabe un 5, así que al menos una columna tiene el suyo en la azotea. Ninguna casilla que
    comparta fila, columna o bloque con ambas azoteas puede ser 5. El patrón también puede estar invertido o de lado.
skyscraper-spotting =
    Busca un X-Wing con una esquina desalineada. Luego mira las casillas que están en el bloque de una azotea y
    alineadas con la otra.

two-string-kite-summary = Una fila y una columna con dos lugares cada una para un número, unidas en un bloque, lo
    descartan donde se cruzan sus extremos lejanos.
two-string-kite-idea =
    Una fila tiene solo dos lugares para el 9, y una columna también. Un lugar de cada una está en el mismo bloque, en
    casillas distintas. Ese bloque es la cometa, y las dos líneas son sus hilos.{"\u000A"}
    En el bloque solo cabe un 9, así que al menos un hilo tiene el suyo en el extremo lejano. La casilla alineada con
    ambos extremos lejanos no puede ser 9.
two-string-kite-spotting =
    Para un número, marca las filas y columnas donde tiene exactamente dos lugares. Donde un lugar de una fila y uno de
    una columna compartan bloque, sigue ambas líneas hacia fuera y busca la esquina que completa el rectángulo.

turbot-fish-summary = Dos disyuntivas de un mismo número que chocan en un extremo lo sitúan en uno de los otros
    extremos.
turbot-fish-idea =
    Busca dos filas, columnas o bloques con solo dos lugares cada uno para el mismo número. Supón que un lugar de un
    par comparte fila, columna o bloque con uno del otro. Esos dos no pueden ser correctos a la vez, así que lo es al
    menos uno de los dos restantes.{"\u000A"}
    Toda casilla que comparta fila, columna o bloque con los dos lugares restantes pierde el número. El rascacielos y la
    cometa de dos hilos son formas particulares de este patrón. El nombre Turbot Fish abarca las demás, en las que una
    de las disyuntivas suele estar en un bloque.
turbot-fish-spotting =
    Une con un trazo cada par de lugares únicos de un número, sin olvidar los de los bloques, también en diagonal. Busca
    dos trazos cuyos extremos choquen y mira qué tienen en común sus otros extremos.

grouped-turbot-fish-summary = Un rascacielos, una cometa o un Turbot Fish sigue funcionando cuando un extremo es un
    pequeño grupo de casillas.
grouped-turbot-fish-idea =
    Esos patrones solo necesitan una disyuntiva: el número está en este extremo o en aquel. Un extremo puede tener
    varias casillas, siempre que actúen juntas. Una fila con tres lugares para el 4, dos de ellos en un bloque, sigue
    diciendo que el 4 está en ese bloque o en la tercera casilla.{"\u000A"}
    Como antes, los dos extremos cercanos comparten fila, columna o bloque, así que no pueden llevar ambos el número, y
    lo lleva uno de los lejanos. Una casilla solo lo pierde si comparte fila, columna o bloque con todas las casillas de
    ambos extremos lejanos. El X-Wing con aleta y el rectángulo vacío son dos formas así con nombre propio.
grouped-turbot-fish-spotting =
    Cuando un lugar de más estropee un patrón, mira si está en el mismo bloque que uno de los extremos. Busca también un
    bloque cuyos lugares para un número estén todos en una fila y una columna: esos son sus dos grupos.

xy-wing-summary = Una casilla con dos números fuerza un mismo tercer número en una de otras dos casillas.
xy-wing-idea =
    Empieza por una casilla que solo puede ser 1 o 2: el pivote. Comparte fila, columna o bloque con una que solo puede
    ser 1 o 3, y también con otra que solo puede ser 2 o 3. Son las alas.{"\u000A"}
    Si el pivote es 1, la primera ala es 3. Si es 2, la segunda es 3. Así que una de las alas es 3, y ninguna casilla
    que comparta fila, columna o bloque con ambas puede serlo.
xy-wing-spotting =
    Mira solo las casillas con exactamente dos notas. Necesitas tres que usen tres números en sus tres parejas posibles.
    Busca la que está ligada a las otras dos: el número que le falta es el que se descarta.

xyz-wing-summary = Un XY-Wing cuyo pivote también puede ser el número compartido sigue descartándolo en las casillas
    cercanas.
xyz-wing-idea =
    El pivote puede ser 1, 2 o 3. Un ala solo puede ser 1 o 3, la otra solo 2 o 3, y cada una comparte fila, columna o
    bloque con el pivote.{"\u000A"}
    Si el pivote es 1 o 2, un ala es 3. Si no, el propio pivote es 3. Así que una de las tres casillas es 3, y ninguna
    que comparta fila, columna o bloque con las tres puede serlo.
xyz-wing-spotting =
    Parte de una casilla con tres notas. Busca un ala en su bloque y la otra en su fila o columna, fuera del bloque. Las
    casillas que pierden una nota están en el bloque del pivote, en la línea que va al ala de fuera.

finned-x-wing-summary = Un X-Wing con lugares de más en el bloque de una esquina sigue descartando el número dentro de
    ese bloque.
finned-x-wing-idea =
    Dos filas formarían un X-Wing del 6, pero una tiene uno o dos lugares más, en el mismo bloque que una de sus
    esquinas. Son las aletas.{"\u000A"}
    Si una aleta es 6, el resto de su bloque no lo es. Si ninguna lo es, el X-Wing es real, y el resto de sus dos
    columnas no es 6. Una casilla que esté a la vez en el bloque de las aletas y en una de las columnas pierde el 6 en
    ambos casos. Filas y columnas pueden intercambiarse.
finned-x-wing-spotting =
    Parte de una fila con dos lugares para un número. Busca otra que lo admita en esas dos columnas y tenga todos sus
    demás lugares en el bloque de una de ellas.

sashimi-x-wing-summary = Un X-Wing con aleta funciona incluso cuando falta la esquina que está junto a las aletas.
sashimi-x-wing-idea =
    Una fila admite el 6 en dos columnas. Otra lo admite en la primera de ellas y, aparte, solo en el bloque por el que
    pasa la segunda. Esos lugares son las aletas. La cuarta esquina no puede ser 6.{"\u000A"}
    Si una aleta es 6, el resto de su bloque no lo es. Si ninguna lo es, el 6 de esa fila va en la primera columna, lo
    que empuja el de la otra fila a la segunda. En ambos casos, las casillas de la segunda columna en el bloque de las
    aletas pierden el 6. Con una sola aleta, es un rascacielos.
sashimi-x-wing-spotting =
    Imagina el rectángulo de un X-Wing y no te rindas si una esquina está llena. Mira si su fila tiene lugares justo al
    lado, en el mismo bloque.

finned-swordfish-summary = Un Swordfish con lugares de más en un bloque sigue descartando el número dentro de ese
    bloque.
finned-swordfish-idea =
    Tres filas tienen sus lugares para el 6 en tres columnas, salvo unas aletas que están todas en un bloque. O una
    aleta es el 6 de ese bloque, o el Swordfish es real y se queda con el 6 de cada columna.{"\u000A"}
    Así que una casilla que esté en el bloque de las aletas y en una de las tres columnas, pero en ninguna de las tres
    filas, no puede ser 6. Filas y columnas pueden intercambiarse.
finned-swordfish-spotting =
    Cuando tres filas usen cuatro o cinco columnas, prueba a tapar un bloque. Si quedan tres columnas y una de
    ellas pasa por ese bloque, mira ahí.

sashimi-swordfish-summary = Un Swordfish con aleta funciona incluso cuando una fila solo tiene un lugar además de sus
    aletas.
sashimi-swordfish-idea =
    Si quitas las aletas, a una de las tres filas le queda un solo lugar. Sería un Swordfish pobre, pero la cuenta sigue
    saliendo: tres filas necesitan tres 6 y solo tienen tres columnas para ellos.{"\u000A"}
    Así que una aleta es 6, o esas filas cubren las tres columnas. Las casillas que están en el bloque de las aletas y
    en una de las columnas, fuera de las tres filas, pierden el 6.
sashimi-swordfish-spotting =
    Búscalo como un Swordfish con aleta, pero acepta filas cuyos lugares en un bloque no caigan en la columna del
    patrón. La casilla donde se cruzan esa fila y esa columna suele estar llena.

finned-jellyfish-summary = Un Jellyfish con lugares de más en un bloque sigue descartando el número dentro de ese
    bloque.
finned-jellyfish-idea =
    Cuatro filas tienen sus lugares para un número en cuatro columnas, salvo unas aletas en un bloque. O una aleta lleva
    el número, o las cuatro filas se quedan con él en las cuatro columnas.{"\u000A"}
    Lo que ambos casos descartan está en el bloque de las aletas y en una de las columnas, fuera de las cuatro filas. No
    importa que una fila tenga un solo lugar además de sus aletas: el Jellyfish sashimi se razona igual.
finned-jellyfish-spotting =
    Pruébalo solo con un número que esté puesto una vez o ninguna. Tapa los bloques de uno en uno y busca cuatro filas
    que entonces solo usen cuatro columnas.

empty-rectangle-summary = Si los lugares de un número en un bloque forman una cruz, el efecto de una línea con dos
    lugares dobla ahí la esquina.
empty-rectangle-idea =
    Todos los lugares del 4 en un bloque están en una fila y una columna. Las cuatro casillas fuera de esa cruz son el
    rectángulo vacío. El 4 del bloque está en un brazo o en el otro.{"\u000A"}
    Busca ahora, fuera del bloque, una columna con dos lugares para el 4, uno de ellos en la fila de la cruz. Si ese es
    4, el del bloque está en la columna de la cruz. Si no, el otro lugar es 4. Así que la casilla que está en la columna
    de la cruz y a la altura de ese otro lugar no puede ser 4. Filas y columnas pueden intercambiarse.
empty-rectangle-spotting =
    Para un número, busca bloques cuyos lugares formen una L, una T o una cruz. Sigue cada brazo fuera del bloque hasta
    dar con una línea que tenga solo dos lugares.

remote-pair-summary = Las casillas con los mismos dos números se alternan, así que dos muy alejadas pueden actuar como
    un par.
remote-pair-idea =
    Cuatro casillas solo pueden ser 3 u 8, y cada una comparte fila, columna o bloque con la siguiente. Tienen que ser
    3, 8, 3, 8, o bien 8, 3, 8, 3. En ambos casos, un extremo es 3 y el otro es 8.{"\u000A"}
    Una casilla que comparta fila, columna o bloque con ambos extremos no puede ser 3 ni 8. Sirve cualquier número par
    de casillas. Con un número impar, los extremos son iguales y no se deduce nada.
remote-pair-spotting =
    Fíjate cuando las mismas dos notas aparezcan por todo el tablero. Salta de una de esas casillas a la siguiente
    contando impar, par, impar, par, y busca una casilla que vea una de cada tipo.

w-wing-summary = Cuando dos casillas con los mismos dos números no pueden llevar ambas uno de ellos, alguna lleva el
    otro.
w-wing-idea =
    Dos casillas no alineadas entre sí solo pueden ser 2 o 7: son las alas. En otra parte, una fila, columna o bloque
    tiene solo dos lugares para el 7, y cada uno ve un ala distinta.{"\u000A"}
    Vaya donde vaya, ese 7 impide que una de las alas sea 7. Así que al menos un ala es 2, y se descarta toda nota que
    choque con un 2 en ambas alas.
w-wing-spotting =
    Busca dos casillas con las mismas dos notas, y una nota que vea ambas y que quieras descartar. Imagina entonces su
    otro número en las dos alas. Si eso lo deja sin lugar en alguna fila, columna o bloque, has acertado.

simple-colouring-summary = Colorea de forma alterna los pares de lugares de un número: un color es todo verdadero, y el
    otro, todo falso.
simple-colouring-idea =
    Donde una fila, columna o bloque tiene solo dos lugares para el 5, exactamente uno es el correcto. Dales colores
    distintos y continúa allí donde un lugar coloreado tenga otra pareja así. El tutor marca los dos tipos como
    encendido y apagado, pero cualquiera puede ser el verdadero.{"\u000A"}
    Hay dos formas de avanzar. Si un color aparece dos veces en una fila, columna o bloque, es falso en todas partes: es
    un choque. Y una casilla sin colorear que vea ambos colores no puede ser 5: es una trampa.
simple-colouring-spotting =
    Resalta los lugares de un número y empieza donde varios pares se unan por los extremos. Nunca colorees a través de
    una fila, columna o bloque con tres lugares o más.

unique-rectangle-1-summary = Cuando tres esquinas de un rectángulo tienen los mismos dos números, la cuarta no lleva
    ninguno, o habría dos soluciones.
unique-rectangle-1-idea =
    Toma cuatro casillas vacías en dos filas, dos columnas y solo dos bloques. Si acabaran llevando solo unos y doses,
    podrías intercambiarlos sin incumplir ninguna regla. Un puzle de solución única nunca termina así.{"\u000A"}
    Por tanto, si tres esquinas solo pueden ser 1 o 2, la cuarta es otro número.{"\u000A"}
    Este razonamiento parte de que la solución es única, y falla en un puzle que tenga más. El tutor solo lo usa tras
    comprobarlo, y puedes desactivarlo.
unique-rectangle-1-spotting =
    Busca un par desnudo que esté en un mismo bloque y línea, y busca las mismas notas por las dos líneas que lo cruzan.
    Cuenta los bloques: unas esquinas en cuatro bloques no demuestran nada.

unique-rectangle-2-summary = Cuando dos esquinas de un rectángulo tienen un mismo y único número extra, una de ellas
    lleva ese número.
unique-rectangle-2-idea =
    En un puzle de solución única, cuatro casillas en dos filas, dos columnas y dos bloques no pueden llevar solo unos y
    doses, porque podrían intercambiarse.{"\u000A"}
    Dos esquinas solo pueden ser 1 o 2. Las dos de al lado pueden ser 1, 2 o 6. Una de estas debe ser 6, así que ninguna
    casilla que vea ambas puede serlo.
unique-rectangle-2-spotting =
    Frente a un par desnudo, busca dos casillas con las mismas notas y una más. Trata esa nota extra como un par
    apuntador.

unique-rectangle-3-summary = Los números extra de dos esquinas de un rectángulo actúan como una casilla de un par, trío
    o cuarteto desnudo.
unique-rectangle-3-idea =
    En un puzle de solución única, cuatro casillas en dos filas, dos columnas y dos bloques no pueden llevar solo unos y
    doses, porque podrían intercambiarse.{"\u000A"}
    Dos esquinas solo pueden ser 1 o 2, y las dos de al lado tienen además el 5 y el 6. Una de estas es 5 o 6. Si otra
    casilla de su fila, columna o bloque solo puede ser 5 o 6, se forma un par, y el resto pierde ambos números. Las
    esquinas conservan sus notas.
unique-rectangle-3-spotting =
    Escribe los números extra de las dos esquinas como si fueran las notas de una sola casilla. Luego busca con ella un
    subconjunto desnudo, en su línea y, si lo comparten, en su bloque.

unique-rectangle-4-summary = Cuando un número de un rectángulo debe ir en una de sus dos esquinas abiertas, el otro no
    puede ir en ellas.
unique-rectangle-4-idea =
    En un puzle de solución única, cuatro casillas en dos filas, dos columnas y dos bloques no pueden llevar solo unos y
    doses, porque podrían intercambiarse.{"\u000A"}
    Dos esquinas solo pueden ser 1 o 2. Las otras dos tienen números extra, pero son los únicos lugares del 1 en una
    fila, columna o bloque. Una de ellas es 1, así que un 2 en la otra completaría el patrón. Ambas pierden el 2.
unique-rectangle-4-spotting =
    Si los números extra no llevan a nada, ignóralos. Mira si cada número del rectángulo tiene otros lugares en la línea
    o el bloque de las dos esquinas abiertas.

hidden-rectangle-summary = Un rectángulo único puede perder una nota aunque solo a una esquina le queden dos números.
hidden-rectangle-idea =
    En un puzle de solución única, cuatro casillas en dos filas, dos columnas y dos bloques no pueden llevar solo unos y
    doses, porque podrían intercambiarse.{"\u000A"}
    Una esquina solo puede ser 1 o 2. Ve a la opuesta y supón que, en su fila y en su columna, el 1 solo cabe en las
    esquinas. Si fuera 2, sus dos vecinas serían 1, y la primera esquina, 2. Ese es el patrón, así que no es 2.
hidden-rectangle-spotting =
    Parte de una casilla con dos notas y busca un rectángulo cuyas otras esquinas tengan ambas, aunque tengan más. En la
    esquina opuesta, cuenta los lugares de cada número en sus dos líneas.

bug-plus-one-summary = Cuando todas las casillas vacías tienen dos notas salvo una que tiene tres, en esa va el número
    que aparece tres veces.
bug-plus-one-idea =
    Imagina que cada casilla vacía tiene dos notas, y que cada nota aparece dos veces en su fila, en su columna y en su
    bloque. De cualquier solución saldría otra, tomando la otra nota en todas partes. Esto se llama tumba universal
    bivalor, o BUG por sus siglas en inglés.{"\u000A"}
    Un puzle de solución única nunca llega ahí. Así que, si una sola nota es lo único que lo impide, esa nota es
    verdadera.
bug-plus-one-spotting =
    Aparece hacia el final y requiere notas completas. En la única casilla con tres, elige la nota que aparece tres
    veces en su fila, su columna y su bloque.

x-chain-summary = Sigue un número por una serie de disyuntivas para demostrar que va en una de dos casillas.
x-chain-idea =
    Cuando un número tiene solo dos lugares en una fila, columna o bloque, descartar uno fuerza el otro. Eso es un
    enlace fuerte. Poner el número lo descarta en todas las casillas de su fila, su columna y su bloque. Eso es un
    enlace débil.{"\u000A"}
    Supón que una casilla no es 7. Un enlace fuerte hace que otra sea 7, uno débil hace que una tercera no lo sea, uno
    fuerte hace que una cuarta sea 7, y así sucesivamente. Detente tras un enlace fuerte. Ahora, o la primera casilla sí
    es 7, o lo es la última. Se descarta todo lo que choque con ambas.
x-chain-spotting =
    Elige un número con muchos pares de lugares únicos y dibújalos todos. Recorre un par, salta a otro por una línea o
    un bloque en común, y recórrelo. Tras cada par, mira qué descartan a la vez tu inicio y tu final.

xy-chain-summary = Salta entre casillas de dos números para demostrar que un extremo o el otro lleva cierto número.
xy-chain-idea =
    Una casilla con dos notas es un interruptor: si descartas una, tiene que ser la otra. Supón que la primera casilla
    no es 4, y por tanto es 6. Entonces una alineada con ella que pueda ser 6 o 2 debe ser 2. Y otra alineada con esa,
    que pueda ser 2 o 4, debe ser 4.{"\u000A"}
    Así que la primera casilla es 4 o lo es la última, y ninguna que choque con ambas puede ser 4. Con tres casillas es
    el XY-Wing, pero la cadena puede seguir. En el Futoshiki, un signo también puede dar un salto, al descartar uno de
    los dos números de una vecina.
xy-chain-spotting =
    Es más útil al final del puzle, cuando muchas casillas tienen dos notas. Elige un inicio y un número que suponer
    falso. Sigue los interruptores hasta que tengas que poner ese mismo número en otra parte.

alternating-chain-summary = Mezcla los dos tipos de disyuntiva en una cadena para demostrar que su primera o su última
    nota es verdadera.
alternating-chain-idea =
    Hay dos tipos de enlace fuerte, en el que una nota falsa hace verdadera otra: una casilla a la que le quedan dos
    números, y un número al que le quedan dos lugares en una fila, columna o bloque. Un enlace débil une dos notas que
    no pueden ser verdaderas a la vez, ya sea porque comparten casilla, repiten un número o incumplen un
    signo.{"\u000A"}
    Supón que una nota es falsa y alterna enlaces fuertes y débiles, terminando en uno fuerte. Entonces la primera nota
    o la última es verdadera, y se descarta toda nota que choque con ambas. Los extremos no tienen por qué ser el mismo
    número. Su nombre completo es cadena de inferencias alternas.
alternating-chain-spotting =
    Necesitas notas completas. Empieza donde abunden los enlaces fuertes y di cada paso en voz alta: esto no, luego
    aquello sí; entonces esto no, luego aquello sí. Cambiar de número dentro de una casilla es el paso que suele pasarse
    por alto.{"\u000A"}
    Tras cada enlace fuerte, compara dónde estás con dónde empezaste. Si son números distintos en la misma línea o
    bloque, cada casilla pierde el número de la otra.

forcing-chain-summary = Prueba un número, sigue sus consecuencias y descártalo si lleva a una contradicción.
forcing-chain-idea =
    Supón que una casilla lleva una de sus notas. Coloca todo lo que eso fuerce, usando solo únicos y signos. Si llegas
    a una casilla sin números posibles, o a una fila, columna o bloque sin lugar para un número, lo que supusiste era
    falso.{"\u000A"}
    Tacha solo esa nota y olvida todo lo demás de la prueba. No llegar a una contradicción no demuestra nada. A
    diferencia de otras cadenas, esta puede ramificarse, con pasos que dependen de varios anteriores. En los Futoshikis
    más difíciles, la prueba puede requerir pares, otros patrones o una segunda prueba dentro de ella.{"\u000A"}
    Es el último recurso. Ningún puzle creado por Pencilmark la necesita, pero uno que traigas de fuera quizá sí.
forcing-chain-spotting =
    Elige una casilla con dos notas, para que descartar una la resuelva, y prueba la nota que más cosas fuerce. Lleva la
    prueba en notas, o cuenta tus jugadas para poder deshacerlas todas.

als-xz-summary = Dos conjuntos a los que les sobra un número, y que se disputan uno, deben aportar otro que comparten.
als-xz-idea =
    Un conjunto casi bloqueado, o ALS, es un grupo de casillas de una fila, columna o bloque con un número más de los
    que necesita: tres casillas con cuatro números, por ejemplo, o una con dos. Si le quitas cualquiera, tiene que usar
    todos los demás.{"\u000A"}
    Busca dos conjuntos que tengan el 4, de modo que cada 4 de uno vea cada 4 del otro. Como máximo uno se queda con el
    4, así que el otro usa todos sus demás números. Si ambos tienen también el 9, uno de ellos lo lleva, y una casilla
    que vea todos sus 9 no puede llevarlo. El 4 es la X del nombre, y el 9, la Z.
als-xz-spotting =
    Toma como conjunto una casilla con dos notas. Busca en sus líneas un par o trío frustrado por un número de más, y
    que tenga los dos números de esa casilla.

als-xy-wing-summary = Un XY-Wing sigue funcionando cuando sus tres casillas son conjuntos a los que les sobra un número.
als-xy-wing-idea =
    Un conjunto casi bloqueado tiene un número más que casillas, así que solo puede prescindir de uno. Toma tres. El del
    medio se disputa el 1 con el primero, pues los 1 de cada uno ven todos los del otro, y el 2 con el último.{"\u000A"}
    Supón que el primero no lleva el 3. Entonces usa su 1, el del medio usa su 2 y el último usa su 3. Así que el
    primero o el último lleva un 3, y una casilla que vea todos sus 3 no puede llevarlo.
als-xy-wing-spotting =
    Parte de un XY-Wing que falla porque una casilla tiene una nota de más. Mira si una o dos vecinas pueden unirse a
    ella para formar un conjunto al que le sobre un número.

grouped-chain-summary = En una cadena, los lugares de un número en un mismo bloque y línea pueden actuar como uno solo.
grouped-chain-idea =
    Una fila tiene tres lugares para el 7, dos de ellos en un bloque. Si el tercero es falso, uno de esos dos es
    verdadero. No sabes cuál, pero cualquiera descarta el 7 en el resto del bloque, y la cadena puede seguir desde
    ahí.{"\u000A"}
    Un grupo así está encendido si una de sus casillas lleva el número, y apagado si no lo lleva ninguna. Lo demás es
    como en una cadena alterna: el primer eslabón o el último es verdadero, y se descarta lo que choque con todas las
    casillas de ambos.
grouped-chain-spotting =
    Cuando una cadena se detenga en una línea con tres lugares o más, mira si están en solo dos bloques. En un bloque,
    mira si están en una fila y una columna.

als-chain-summary = Una cadena puede pasar por cualquier conjunto de casillas al que le sobre un número.
als-chain-idea =
    Una casilla con dos notas transmite una cadena: si pierde un número, toma el otro. Lo mismo hacen tres casillas de
    una fila, columna o bloque que reúnen cuatro números. Si pierden uno, deben usar los otros tres, y puedes seguir con
    cualquiera de ellos.{"\u000A"}
    Mezcla libremente estos conjuntos casi bloqueados con los enlaces de otras cadenas. Como siempre, la nota que
    supusiste falsa es verdadera o lo es la última, y se descarta lo que choque con ambas.
als-chain-spotting =
    Cada vez que una cadena descarte una nota, pregúntate si eso deja un par o un trío desnudo. Si es así, mira qué
    descarta y continúa.

cage-last-square-summary = Cuando a una jaula le queda una casilla vacía, en ella va lo que le falta a la suma.
cage-last-square-idea =
    Los números de una jaula suman el número pequeño de su esquina. Si una jaula de 15 tiene un 2 y un 7, ya suma 9, y
    su última casilla debe ser 6.{"\u000A"}
    Una jaula de una casilla es el caso más simple: su suma es su número.
cage-last-square-spotting =
    Cada vez que pongas un número, mira el resto de su jaula. En una de dos casillas, cualquiera de los dos números te
    da el otro al instante.

one-combination-summary = Algunas sumas solo se logran de una forma, y eso te dice todos los números de la jaula.
one-combination-idea =
    Ningún número se repite en una jaula. Por eso dos casillas que suman 4 son 1 y 3, nunca 2 y 2. Aún no sabes cuál es
    cuál, pero las demás notas de ambas se descartan.{"\u000A"}
    Los números puestos crean casos nuevos. Una jaula de 13 con tres casillas tiene muchas combinaciones. Pon en ella un
    9, y las otras dos solo pueden ser 1 y 3.
one-combination-spotting =
    Busca sumas muy bajas o muy altas para su tamaño. En un tablero de 9×9, dos casillas dan 3 con 1+2, 4 con 1+3, 16
    con 7+9 y 17 con 8+9. Tres casillas dan 6 con 1+2+3, 7 con 1+2+4, 23 con 6+8+9 y 24 con 7+8+9.{"\u000A"}
    Con cuatro casillas, las sumas que conviene saber son 10, 11, 29 y 30. En cualquier tamaño, son las dos más bajas y
    las dos más altas.

cage-bounds-summary = El mínimo y el máximo que puede sumar el resto de una jaula ponen límites a cada casilla.
cage-bounds-idea =
    Toma una jaula de 9 con tres casillas. Dos cualesquiera suman al menos 1+2, es decir, 3, así que la tercera es como
    máximo 6. Ninguna casilla de esa jaula puede ser 7, 8 ni 9.{"\u000A"}
    También funciona por arriba. En una jaula de 21 con tres casillas, dos cualesquiera suman como máximo 8+9, es decir,
    17, así que la tercera es al menos 4. Las notas lo afinan: si las otras dos no pueden ser 9, suman como máximo 15, y
    la tercera es al menos 6.
cage-bounds-spotting =
    En una jaula de suma baja, tapa una casilla y suma las notas distintas más bajas de las demás. Lo que quede de la
    suma es el máximo de la casilla tapada. Con una suma alta, suma las notas más altas para hallar el mínimo.

cage-combinations-summary = Enumera las formas de lograr la suma de una jaula y conserva solo las notas que use alguna
    de ellas.
cage-combinations-idea =
    Dos casillas dan 10 con 1+9, 2+8, 3+7 o 4+6. Ninguna combinación tiene el 5, así que se descarta en ambas
    casillas.{"\u000A"}
    Ahora contrasta la lista con las notas. Si la primera casilla solo puede ser 1, 2 o 4, la segunda solo puede ser 9,
    8 o 6. Una nota solo se queda si las demás casillas pueden aportar el resto de alguna combinación, cada una con un
    número distinto.
cage-combinations-spotting =
    Empieza por las jaulas de dos casillas, donde cada nota necesita un compañero en la otra. Luego prueba las de tres
    en las que alguna casilla tenga pocas notas.{"\u000A"}
    Vuelve a una jaula siempre que una de sus casillas pierda una nota. Mientras juegas, al seleccionar una casilla ves
    las combinaciones de su jaula.

cage-pointing-summary = Si una jaula debe llevar un número, una casilla que vea todos sus lugares en ella no puede ser
    ese número.
cage-pointing-idea =
    Tres casillas dan 8 con 1+2+5 o 1+3+4. En ambos casos, la jaula lleva un 1. Si está a lo largo de una fila, ese es
    el 1 de la fila, y el resto de la fila lo pierde.{"\u000A"}
    No hace falta que toda la jaula esté en la fila. Basta con que lo estén las casillas donde cabe el 1. Lo mismo vale
    para una columna o un bloque.
cage-pointing-spotting =
    Cuando a una jaula le queden dos o tres combinaciones, busca un número que esté en todas. Tres casillas que suman 22
    siempre llevan un 9. Cuatro que suman 12 siempre llevan un 1 y un 2.{"\u000A"}
    Luego mira en qué lugares de la jaula cabe ese número, y qué casillas de fuera comparten fila, columna o bloque con
    todos ellos.

rule-of-45-summary = Cada fila, columna y bloque suma 45, lo que delata la casilla que sus jaulas dejan de sobra.
rule-of-45-idea =
    Los números del 1 al 9 suman 45. Supón que unas jaulas llenan un bloque salvo una casilla, y que sus sumas dan 38.
    Esa casilla debe ser 7. Se llama interior (innie, en inglés), porque queda dentro.{"\u000A"}
    Supón, en cambio, que las jaulas llenan todo el bloque y sobresalen en una casilla, y que sus sumas dan 49. La
    casilla de fuera debe ser 4. Se llama exterior (outie).{"\u000A"}
    En un tablero de 6×6 el total es 21, y la regla funciona igual.
rule-of-45-spotting =
    Recorre con la vista el borde de cada bloque, y las filas y columnas de los extremos. Necesitas un borde cruzado por
    una única jaula, con una sola casilla a uno de los lados.{"\u000A"}
    Los números puestos también cuentan. Una jaula que cruza el borde deja de estorbar cuando sus casillas de un lado
    están llenas, así que vuelve a mirar a medida que avances.

innies-and-outies-summary = La regla del 45 también da la suma de varias casillas, y sirve para varias filas, columnas o
    bloques.
innies-and-outies-idea =
    Si las jaulas que caen enteras en un bloque suman 41 y dejan dos casillas de sobra, esas dos interiores suman 4.
    Trátalas como una jaula aparte: son 1 y 3. La suma de las casillas que sobresalen, las exteriores, se halla del
    mismo modo.{"\u000A"}
    Dos filas suman 90, y tres, 135, igual que otras tantas columnas o bloques. Una jaula que pasa de una a otra queda
    entonces entera dentro y ya no estorba.{"\u000A"}
    Cuidado con una cosa. A diferencia de las casillas de una jaula, dos de estas pueden llevar el mismo número si no
    comparten fila, columna, bloque ni jaula.
innies-and-outies-spotting =
    Sigue una raya del tablero de lado a lado y cuenta las jaulas que corta. Si son pocas, suma uno de los lados. Luego
    prueba con dos o tres bloques contiguos.{"\u000A"}
    Trabaja con las interiores o con las exteriores, las que sean menos. Una suma muy baja o muy alta es la que más
    descarta.

split-cage-summary = Cuando la regla del 45 da la suma de una parte de una jaula, también conoces la suma de la otra.
split-cage-idea =
    Una jaula de 14 con cuatro casillas tiene dos dentro de un bloque y dos fuera. La regla del 45 dice que las de
    dentro suman 4. Así que las de fuera suman 10, y una jaula grande se ha convertido en dos pequeñas.{"\u000A"}
    Las partes siguen siendo una sola jaula, así que no comparten números. La de dentro es 1 y 3, por lo que la de fuera
    no puede ser 1+9 ni 3+7. Es 2+8 o 4+6.
split-cage-spotting =
    Busca una jaula de cuatro casillas o más que sea la única que cruza el borde de una fila, columna o bloque, o de
    varios juntos. Enumera las combinaciones de cada parte y elimina las que choquen con todas las de la otra.

sum-difference-summary = Cuando unas casillas sobran dentro y otras sobresalen, la regla del 45 da la diferencia entre
    sus sumas.
sum-difference-idea =
    Supón que unas jaulas llenan un bloque salvo una casilla, y además sobresalen en otra. Sus sumas dan 39. Eso es 45
    sin la interior y con la exterior, así que la interior vale 6 más que la exterior.{"\u000A"}
    No conoces ninguno de los dos números, pero cada uno limita el otro. La interior es 7, 8 o 9, y la exterior, 1, 2 o
    3. Cada vez que una pierde una nota, la otra también. Con más casillas, compara la suma de las interiores con la de
    las exteriores.
sum-difference-spotting =
    Pruébalo donde haya demasiadas interiores, y demasiadas exteriores, para que sirvan por separado. De cada jaula que
    cruce el borde, toma el lado con menos casillas vacías. Si en total son cuatro o menos, calcula la diferencia.

law-of-leftovers-summary = Cuando unas regiones casi llenan unas filas o columnas, las casillas que sobran dentro llevan
    los mismos números que las que sobresalen.
law-of-leftovers-idea =
    Las tres filas de arriba llevan cada número tres veces. Tres regiones cualesquiera, también. Supón que tres regiones
    llenan esas filas salvo dos casillas, y sobresalen por abajo en otras dos. Si quitas todo lo que filas y regiones
    tienen en común, lo que queda debe coincidir: las dos casillas de dentro llevan los mismos números que las dos de
    fuera.{"\u000A"}
    Así que un número que no cabe en ninguna casilla de un lado es imposible también en el otro. Vale para cualquier
    número de filas, con otras tantas regiones, y para las columnas.
law-of-leftovers-spotting =
    Sigue de lado a lado la raya entre dos filas o dos columnas. Cada región que corta pertenece al lado que tiene su
    mayor parte, y sus demás casillas son sobrantes. Debe haber las mismas a cada lado de la raya.{"\u000A"}
    Cuantas menos sean, más averiguas. Con una a cada lado, esas dos casillas llevan el mismo número. Las regiones no se
    mueven, así que vale la pena volver a una buena raya.

diagonal-pointing-summary = Una diagonal necesita cada número una vez, así que admite apuntadores en ambos sentidos,
    igual que una fila.
diagonal-pointing-idea =
    Si los únicos lugares del 4 en un bloque están en una diagonal, ese bloque aporta el 4 de la diagonal. El resto de
    la diagonal lo pierde.{"\u000A"}
    También funciona desde la diagonal. Su 4 está en uno de sus lugares, así que una casilla que los vea todos no puede
    ser 4. Si esos lugares están en un bloque, el resto del bloque lo pierde. Si son dos muy separados, mira dónde se
    cruza la fila de uno con la columna del otro: esa casilla ve ambos.
diagonal-pointing-spotting =
    Recorre cada diagonal, número por número, y detente en los que solo tengan dos o tres lugares. Recuerda que una
    casilla de la otra diagonal ve el centro, y puede ver otro lugar por su fila o su columna.{"\u000A"}
    Luego busca, en los cuatro bloques de las esquinas y en el central, un número cuyos lugares estén todos en una
    diagonal.

thermometer-bounds-summary = Cada casilla de un termómetro debe dejar margen a las anteriores y a las siguientes.
thermometer-bounds-idea =
    Los números crecen desde el bulbo, al menos uno por casilla. Así que la segunda es al menos 2, y la tercera, al
    menos 3. Desde el otro extremo, en un tablero de 9×9, la punta es como máximo 9, la anterior como máximo 8, y así
    sucesivamente.{"\u000A"}
    Los números puestos y las notas mueven esos límites. Si el bulbo es al menos 4, la tercera casilla es al menos 6. Si
    la punta es 5, la que está dos antes es como máximo 3.
thermometer-bounds-spotting =
    Empieza por los termómetros más largos: en uno de seis casillas, a cada una solo le quedan cuatro números. Cuenta
    hacia arriba desde el bulbo, luego hacia abajo desde la punta, y vuelve cada vez que un extremo pierda una
    nota.{"\u000A"}
    El 1 solo puede ir en un bulbo, y el número más alto, solo en una punta. Eso suele dejarles un único lugar en un
    bloque.

partners-summary = Un número junto a un punto necesita al otro lado un compañero que el punto permita.
partners-idea =
    Un punto negro une un número y su doble: 1 y 2, 2 y 4, 3 y 6, o 4 y 8. Por eso nunca lleva 5, 7 ni 9. Un punto
    blanco une números consecutivos, así que, si un lado es 3 o 7, el otro es 2, 4, 6 u 8.{"\u000A"}
    Cuando se muestran todos los puntos, su ausencia también habla. Junto a un 4, sin punto en medio, una casilla no
    puede ser 3 ni 5, ni tampoco 2 ni 8. El mismo razonamiento sirve para una X, una V y una línea verde de susurros.
partners-spotting =
    Empieza por los puntos negros, sobre todo si hay dos seguidos en línea: tienen que ser 1, 2, 4 o 2, 4, 8, en un
    sentido o en el otro. Luego sigue los puntos blancos que salen de ellos.{"\u000A"}
    Cada vez que pongas un número, mira sus cuatro vecinas, haya punto o no.

what-fits-summary = Cuando a una restricción solo le quedan una o dos casillas vacías, prueba sus números y conserva los
    que sirvan.
what-fits-idea =
    En un Calcudoku 6×6, dos casillas que dan 15× solo pueden ser 3 y 5. Dos que dan 4− son 1 y 5, o 2 y 6. Si la fila
    ya tiene su 6, solo quedan 1 y 5.{"\u000A"}
    Una restricción larga se acorta a medida que se llena. Si el círculo de una flecha es 7 y una de sus casillas es 4,
    las otras dos suman 3: son 1 y 2.
what-fits-spotting =
    Busca jaulas de dos casillas con un producto o una diferencia grandes, que admiten pocas formas. En una flecha,
    vuelve a mirar cada vez que se llene una de sus casillas.{"\u000A"}
    Contrasta cada forma con las notas. Una nota solo se queda si la otra casilla puede aportar el resto.

least-and-most-summary = Las casillas de una flecha fijan el mínimo de su círculo, y el círculo pone tope a cada una de
    ellas.
least-and-most-idea =
    Tres casillas de una flecha en un mismo bloque son distintas, así que suman al menos 1+2+3. Su círculo es entonces
    al menos 6. Si no se ven todas entre sí, pueden repetir un número y sumar menos.{"\u000A"}
    También funciona al revés. El círculo es como máximo 9 y, si las otras dos casillas suman al menos 3, la tercera es
    como máximo 6. La diagonal de un Little Killer queda limitada igual, por su suma.
least-and-most-spotting =
    Empieza por las flechas más largas que no salgan de un bloque, una fila o una columna. Suma las notas más bajas de
    la flecha, sin repetir entre casillas que se ven, y compara con el círculo.{"\u000A"}
    El número más alto nunca va en una flecha de dos casillas o más, y el 1 nunca va en su círculo.

every-way-summary = Enumera las formas de llenar una restricción larga y conserva solo las notas que use alguna de
    ellas.
every-way-idea =
    Tres casillas de un Calcudoku en una misma fila dan 24× con 1×3×8, 1×4×6 o 2×3×4. Ninguna forma lleva 5, 7 ni 9, así
    que esos se descartan enseguida. Si la jaula dobla, sus dos extremos pueden ser iguales, y 2×2×6 también
    sirve.{"\u000A"}
    Ahora contrasta la lista con las notas. Una forma solo cuenta si sus números se pueden repartir entre las casillas,
    y una nota solo se queda si tiene lugar en alguna forma así. Las flechas y las líneas moradas renban se prueban
    igual.
every-way-spotting =
    Descompón el producto en factores primos: un 5 o un 7 tiene que ocupar una casilla él solo. En una suma, empieza por
    la casilla con menos notas y mira cuánto deja cada una a las demás.{"\u000A"}
    Los resultados muy altos y muy bajos son los que admiten menos formas. Deja los intermedios hasta que sus casillas
    hayan perdido algunas notas.

chess-pointing-summary = Una casilla que ve todos los lugares de un número en una fila, columna o bloque, contando los
    saltos de caballo, no puede ser ese número.
chess-pointing-idea =
    Supón que el 5 de un bloque solo cabe en dos casillas. Una de ellas es el 5, así que toda casilla que vea ambas lo
    pierde. En el Sudoku clásico, eso exige una fila o columna en común. Aquí una casilla puede ver una por su fila y la
    otra a salto de caballo.{"\u000A"}
    El caso más común es el de dos lugares uno junto al otro. Las casillas que están dos filas más arriba, y dos más
    abajo, ven uno por la columna y el otro a salto de caballo.
chess-pointing-spotting =
    Busca un número al que le queden dos o tres lugares en un bloque, fila o columna. Desde cada lugar, imagina las
    casillas que alcanza un caballo. Mira dónde coinciden, y dónde se cruzan con la fila y la columna del otro
    lugar.{"\u000A"}
    En un puzle con paso de rey, haz lo mismo con las casillas que se tocan por una esquina.

clue-pointing-summary = Si un número no puede faltar en una restricción, una casilla que vea todos sus lugares en ella
    no puede ser ese número.
clue-pointing-idea =
    Dos casillas que dan 20× son 4 y 5. Tres que dan 30× son 1×5×6 o 2×3×5, así que siempre llevan un 5. Si los lugares
    de ese 5 están en una fila, es el 5 de la fila, y el resto de la fila lo pierde.{"\u000A"}
    Los puntos y las flechas también apuntan. Un punto negro al que solo le quedan 2 y 4, o 4 y 8, lleva un 4 en ambos
    casos. Una flecha de tres números distintos que suma 8 o menos lleva un 1.
clue-pointing-spotting =
    Cuando a una restricción le queden dos o tres formas, busca un número que esté en todas. En un Calcudoku, prueba
    primero los productos divisibles por 5 o por 7.{"\u000A"}
    Luego mira en qué lugares de la restricción cabe ese número, y qué casillas de fuera los ven todos.

crowding-out-summary = Un número es falso si deja a otro sin lugar en una fila, columna o bloque.
crowding-out-idea =
    Supón que el 3 de una fila solo cabe en dos casillas, y que ambas van después de una misma casilla en un termómetro.
    Si esa casilla fuera 3 o más, las dos serían aún mayores, y la fila se quedaría sin 3. Así que esa casilla es 1 o
    2.{"\u000A"}
    La falta de puntos desaloja igual. Si el 5 de un bloque va en una de dos casillas vecinas sin punto entre ellas,
    ninguna puede ser 4 ni 6: no sería el 5, y además impediría el 5 de al lado.
crowding-out-spotting =
    Busca un número con solo dos o tres lugares en una fila, columna o bloque, próximos o en una misma línea. Luego mira
    una casilla ligada a todos ellos, o que sea uno de ellos, y prueba sus notas una a una.{"\u000A"}
    En los termómetros, prueba los números más bajos y más altos que aún le falten a una fila, columna o bloque. Son los
    que tienen menos lugares.
