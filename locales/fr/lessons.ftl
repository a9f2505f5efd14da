last-square-summary = Quand une ligne, une colonne ou un bloc n’a qu’une case vide, celle-ci reçoit le seul chiffre qui
    manque.
last-square-idea = Chaque ligne et chaque colonne contient chaque chiffre exactement une fois, tout comme chaque bloc au
    Sudoku. Quand toutes ses cases sont remplies sauf une, il reste un seul chiffre, et une seule case où le mettre.
last-square-spotting = Cherchez les lignes, les colonnes et les blocs presque pleins. Comptez à partir de 1 jusqu’au
    chiffre qui n’y est pas.{"\u000A"}
    Regardez de nouveau après chaque chiffre placé. Remplir une case ne laisse souvent qu’un trou dans la ligne ou la
    colonne qui la croise.

scanning-summary = Servez-vous des exemplaires déjà placés d’un chiffre pour trouver sa seule case dans un bloc.
scanning-idea = Chaque bloc doit avoir une fois chaque chiffre. Un 5, où qu’il soit, interdit tout autre 5 sur toute sa
    ligne et toute sa colonne, y compris là où elles traversent d’autres blocs.{"\u000A"}
    Prenez un bloc sans 5 et barrez de tête chaque case remplie ou alignée avec un 5. S’il reste une seule case, le 5 y
    va. Peu importe que d’autres chiffres semblent y convenir aussi : le 5 n’a pas d’autre place.
scanning-spotting = Commencez par le chiffre le plus fréquent. Parcourez trois blocs côte à côte : si deux l’ont déjà,
    une seule ligne du troisième reste libre. Les colonnes réduisent ensuite le choix dans cette ligne.{"\u000A"}
    Passez en revue les chiffres de 1 à 9, puis refaites un tour. Les notes sont inutiles ici.

hidden-single-summary = Un chiffre qui ne convient qu’à une seule case d’une ligne ou d’une colonne doit y aller.
hidden-single-idea = Une ligne doit avoir une fois chaque chiffre. Choisissez-en un qui lui manque et essayez-le dans
    chaque case vide. Une case est exclue si sa colonne a déjà ce chiffre, ou son bloc au Sudoku, ou si un signe
    l’interdit au Futoshiki. S’il ne reste qu’une case, le chiffre y va. Il en va de même pour les colonnes.{"\u000A"}
    On le dit caché parce que la case, prise seule, peut sembler admettre plusieurs chiffres. La réponse n’apparaît
    qu’en se demandant où le chiffre peut aller.
hidden-single-spotting = Choisissez une rangée (ligne ou colonne) qui a peu de trous, listez ce qui lui manque et testez
    ces chiffres un par un. Si vos notes sont complètes, cherchez-en une qui n’apparaît qu’une fois dans une
    rangée.{"\u000A"}
    Au Futoshiki, essayez d’abord le 1 et le plus grand chiffre. Un 1 n’est jamais du côté ouvert d’un signe, et le plus
    grand chiffre jamais à sa pointe.

naked-single-summary = Une case où un seul chiffre peut aller doit recevoir ce chiffre.
naked-single-idea = Choisissez une case vide et écartez tous les chiffres de sa ligne et de sa colonne, ainsi que de son
    bloc au Sudoku. Au Futoshiki, écartez aussi ce que ses signes interdisent. S’il reste un seul chiffre, c’est la
    réponse.{"\u000A"}
    C’est le singleton caché à l’envers. Là, on se demande où un chiffre peut aller ; ici, ce qu’une case peut valoir.
naked-single-spotting = Essayez les cases où une ligne bien remplie croise une colonne bien remplie, surtout si elles
    ont des chiffres différents. Avec des notes complètes, c’est simplement une case qui n’a plus qu’une note.

sign-bound-summary = Un signe transmet une limite de la case située d’un côté à la case située de l’autre.
sign-bound-idea = Un signe pointe vers le plus petit chiffre. La case du côté ouvert ne vaut donc jamais 1, et celle de
    la pointe ne vaut jamais le plus grand chiffre.{"\u000A"}
    Plus vous en savez sur un côté, plus vous en apprenez sur l’autre. Si la petite case vaut au moins 3, la grande vaut
    au moins 4. Si la grande vaut au plus 3, la petite vaut au plus 2. Aucune des deux n’a besoin d’être remplie.
sign-bound-spotting = À chaque signe, posez-vous deux questions. Que vaut au minimum la petite case ? Que vaut au
    maximum la grande ? Barrez de l’autre côté ce que cela exclut.{"\u000A"}
    Revenez à un signe chaque fois qu’une de ses cases perd sa plus petite ou sa plus grande note.

sign-run-summary = Des signes qui s’enchaînent demandent la place d’un chiffre différent à chaque marche.
sign-run-idea = Si une case est inférieure à une deuxième, elle-même inférieure à une troisième, les chiffres montent
    d’au moins un à chaque fois. La troisième vaut donc au moins 3, et la première est au moins deux crans sous le plus
    grand chiffre.{"\u000A"}
    En général, partez du minimum de la case la plus basse et ajoutez un par signe, ou partez du maximum de la plus
    haute et descendez. Une suite qui a autant de cases que la grille a de chiffres se résout d’un coup.
sign-run-spotting = Posez le doigt sur une case, et passez à une voisine plus grande tant que les signes le permettent.
    Une suite peut tourner. Les plus longues en disent le plus : commencez la grille par elles.

several-signs-summary = Une case supérieure à ses deux voisines d’une même ligne ou colonne doit dépasser deux chiffres
    différents.
several-signs-idea = Pris un par un, les deux signes disent seulement que la case vaut au moins 2. Mais ses deux
    voisines sont dans la même rangée, et ne peuvent pas valoir 1 toutes les deux. Au mieux, elles valent 1 et 2 : la
    case vaut donc au moins 3.{"\u000A"}
    Tenez compte de ce que les voisines peuvent vraiment valoir : si leurs deux plus petits chiffres possibles sont 2 et
    4, la case vaut au moins 5. Si les signes continuent de descendre dans la rangée, comptez aussi ces cases. Tout
    s’inverse pour une case inférieure à ses deux voisines.
several-signs-spotting = Cherchez un sommet ou un creux : deux signes, de part et d’autre d’une case, qui s’ouvrent tous
    deux vers elle ou pointent tous deux vers elle. C’est payant quand les deux voisines ont la même plus petite note,
    pour un sommet, ou la même plus grande, pour un creux.{"\u000A"}
    Les voisines doivent être différentes. Au Futoshiki, celle d’à côté et celle du dessus peuvent avoir le même
    chiffre. Au Sudoku de comparaison, elles partagent un bloc : l’idée vaut donc aussi en équerre.

sign-pointing-summary = Si le chiffre d’une ligne ou d’une colonne doit être d’un côté ou de l’autre d’un signe, il
    limite les deux cases.
sign-pointing-idea = Supposons que le 3 d’une ligne ne puisse aller que dans deux cases séparées par un signe. La grande
    case est le 3 ou lui est supérieure : elle ne vaut ni 1 ni 2. La petite est le 3 ou lui est inférieure : elle ne
    vaut ni 4 ni davantage.{"\u000A"}
    Vous l’apprenez sans savoir quelle case reçoit le 3. Il en va de même pour une case supérieure à ses deux voisines
    de la rangée, ou inférieure aux deux, quand le chiffre n’a pas de place hors de ces trois cases.
sign-pointing-spotting = Quand un chiffre n’a plus que deux places dans une rangée, regardez si elles se touchent et
    partagent un signe. Les chiffres moyens rapportent le plus, car ils ôtent quelque chose aux deux cases.

pointing-summary = Quand les places d’un chiffre dans un bloc sont sur une même ligne ou colonne, le reste de celle-ci
    ne peut pas l’avoir.
pointing-idea = Supposons que les seules places du 4 dans un bloc soient deux ou trois cases d’une même ligne. Vous ne
    savez pas laquelle est le 4, mais c’est l’une d’elles : la ligne a donc son 4 dans ce bloc.{"\u000A"}
    Une ligne n’a qu’un 4. Barrez-le dans toutes les cases de cette ligne hors du bloc. Il en va de même pour les
    colonnes. On parle aussi de paire pointante, de triplet pointant ou de candidats verrouillés.
pointing-spotting = Vous le rencontrez en plein balayage. Quand un chiffre n’a plus que deux ou trois places alignées
    dans un bloc, notez-les. Puis continuez le balayage comme si le chiffre était déjà placé dans cette rangée.

claiming-summary = Quand les places d’un chiffre dans une ligne ou une colonne sont dans un même bloc, le reste du bloc
    ne peut pas l’avoir.
claiming-idea = Supposons que toutes les places du 7 dans une ligne tombent dans un même bloc. La ligne doit avoir un
    7 : l’une de ces cases est donc le 7, et c’est aussi celui du bloc.{"\u000A"}
    Barrez le 7 dans les deux autres lignes du bloc. C’est le pointage à l’envers : là, un bloc agit sur une rangée ;
    ici, une rangée agit sur un bloc.
claiming-spotting = Suivez un chiffre le long d’une ligne ou d’une colonne. Si deux des trois blocs traversés ne lui
    offrent aucune place dans cette rangée, la réduction s’applique au troisième.

naked-pair-summary = Deux cases qui ne peuvent valoir que les deux mêmes chiffres les gardent pour elles.
naked-pair-idea = Supposons que deux cases d’une ligne ne puissent chacune valoir que 2 ou 7. Si l’une est le 2, l’autre
    est le 7, et inversement. Dans les deux cas, les deux chiffres sont pris.{"\u000A"}
    Aucune autre case de cette ligne ne peut donc valoir 2 ni 7. Cela vaut dans toute ligne ou colonne, et dans un bloc
    de Sudoku. Deux cases qui partagent à la fois une rangée et un bloc nettoient les deux.
naked-pair-spotting = Notez les cases qui n’ont plus que deux chiffres, et cherchez des jumelles dans la même rangée ou
    le même bloc. Les notes doivent être complètes : une case qui a un troisième chiffre possible ne fait pas partie
    d’une paire.

hidden-pair-summary = Deux chiffres qui ne vont que dans les deux mêmes cases en chassent tous les autres.
hidden-pair-idea = Supposons que, dans une ligne, le 3 et le 8 ne puissent chacun aller que dans les deux mêmes cases.
    La ligne a besoin des deux : ils prennent donc une case chacun.{"\u000A"}
    Ces cases n’ont de place pour rien d’autre : barrez leurs autres notes. Une paire nue nettoie les cases qui
    l’entourent ; une paire cachée nettoie les siennes.
hidden-pair-spotting = Dès qu’un chiffre n’a que deux places dans une rangée ou un bloc, notez-les. Si un second chiffre
    tombe sur les deux mêmes cases, vous tenez une paire.{"\u000A"}
    Au Futoshiki, regardez le 1 et le 2, puis les deux plus grands chiffres. Les signes les excluent de nombreuses
    cases.

naked-triple-summary = Trois cases qui n’ont que trois chiffres à elles trois prennent ces trois chiffres.
naked-triple-idea = Si trois cases d’une ligne, d’une colonne ou d’un bloc ne peuvent contenir que 1, 5 et 9, elles en
    prennent un chacune. Aucune autre case ne peut y valoir 1, 5 ou 9.{"\u000A"}
    Inutile que chaque case admette les trois. Des cases notées 1 et 5, 5 et 9, puis 1 et 9 forment tout aussi bien un
    triplet.
naked-triple-spotting = Ne regardez que les cases à deux ou trois notes. Prenez-en deux qui ont trois chiffres à elles
    deux, puis cherchez-en une troisième qui n’apporte rien de nouveau.

hidden-triple-summary = Trois chiffres qui ne vont que dans les trois mêmes cases occupent ces cases.
hidden-triple-idea = Si le 2, le 4 et le 6 n’ont que trois places à eux trois dans une ligne, une colonne ou un bloc,
    ces trois cases en prennent un chacune. Toutes leurs autres notes s’éliminent.{"\u000A"}
    Inutile que chaque chiffre convienne aux trois cases. L’important est qu’aucun des trois ne puisse aller ailleurs.
hidden-triple-spotting = Essayez une rangée ou un bloc qui a beaucoup de cases vides. Listez les chiffres qui n’y ont
    que deux ou trois places, et voyez si trois d’entre eux s’en tiennent aux trois mêmes cases.

naked-quad-summary = Quatre cases qui n’ont que quatre chiffres à elles quatre prennent ces quatre chiffres.
naked-quad-idea = C’est la paire nue ou le triplet nu, une taille au-dessus. Quatre cases d’une ligne, d’une colonne ou
    d’un bloc qui ne peuvent contenir que les quatre mêmes chiffres en prennent un chacune : les autres cases les
    perdent tous les quatre.{"\u000A"}
    Chacune des cases peut admettre deux, trois ou quatre de ces chiffres.
naked-quad-spotting = Cela ne vaut la peine de chercher que là où huit ou neuf cases sont vides. S’il y en a moins, les
    cases restantes forment une paire ou un triplet caché, qui élimine les mêmes notes. Écartez les cases à cinq notes
    ou plus, et comparez les autres.

hidden-quad-summary = Quatre chiffres qui ne vont que dans les quatre mêmes cases occupent ces cases.
hidden-quad-idea = Si quatre chiffres n’ont que quatre places à eux quatre dans une ligne, une colonne ou un bloc, il
    leur faut chacune de ces cases. Toute autre note s’y élimine.{"\u000A"}
    C’est le plus rare de ces ensembles, car les autres cases forment d’ordinaire un motif plus petit, que l’on trouve
    avant.
hidden-quad-spotting = Ne regardez qu’une rangée ou un bloc encore entièrement vide. Comptez les places de chaque
    chiffre, écartez ceux qui en ont cinq ou plus, et comparez les autres.{"\u000A"}
    Au Futoshiki, pensez-y quand les signes excluent les quatre plus petits ou les quatre plus grands chiffres de cinq
    cases d’une rangée.

x-wing-summary = Quand deux colonnes n’admettent un chiffre que sur les deux mêmes lignes, le reste de ces lignes le
    perd. Lignes et colonnes peuvent s’échanger.
x-wing-idea = Supposons que deux lignes n’aient chacune que deux places pour le 6, et que ces quatre places soient les
    coins d’un rectangle. Les deux 6 ne peuvent pas partager une colonne : ils occupent donc des coins opposés, sur
    l’une ou l’autre branche du X.{"\u000A"}
    Dans les deux cas, chacune des deux colonnes reçoit son 6 de ces lignes. Barrez le 6 dans toutes les autres cases
    des deux colonnes. Le raisonnement vaut aussi en échangeant lignes et colonnes.
x-wing-spotting = Prenez un chiffre à la fois. Repérez les lignes où il a exactement deux places, et voyez si deux
    d’entre elles se correspondent. Faites ensuite de même avec les colonnes.

swordfish-summary = Quand trois lignes n’admettent un chiffre que dans les trois mêmes colonnes, le reste de ces
    colonnes le perd.
swordfish-idea = Le Swordfish, ou espadon, est un X-Wing à trois rangées. Trois lignes doivent chacune avoir un 6, et
    toutes leurs places pour lui tiennent dans trois colonnes. Les trois 6 sont dans des colonnes différentes : ils les
    fournissent donc toutes les trois.{"\u000A"}
    Aucune autre case de ces colonnes ne peut valoir 6. Une ligne n’a pas besoin d’une place dans chacune des colonnes :
    deux suffisent. Lignes et colonnes peuvent échanger leurs rôles.
swordfish-spotting = Pour un chiffre, listez les lignes à deux ou trois places, et écrivez leurs colonnes. Cherchez
    trois lignes qui ne citent que trois colonnes à elles trois.

jellyfish-summary = Quand quatre lignes n’admettent un chiffre que dans les quatre mêmes colonnes, le reste de ces
    colonnes le perd.
jellyfish-idea = Quatre lignes doivent chacune avoir le chiffre, et n’ont que quatre colonnes où le mettre. Elles en
    prennent une chacune : aucune autre ligne ne peut donc avoir ce chiffre dans ces colonnes. Lignes et colonnes
    peuvent échanger leurs rôles.{"\u000A"}
    C’est le raisonnement du X-Wing et du Swordfish. Dans une grille 9×9, il n’en faut jamais de plus grand, car cinq
    lignes s’accompagnent toujours d’un motif plus petit dans les colonnes.
jellyfish-spotting = Ne l’essayez que pour un chiffre placé au plus une fois. Listez les lignes où il a jusqu’à quatre
    places, et cherchez-en quatre qui n’utilisent que quatre colonnes en tout.

skyscraper-summary = Deux rangées parallèles où un chiffre a deux places, alignées à un bout, le mettent à l’un des
    autres bouts.
skyscraper-idea = Imaginez deux colonnes qui n’ont chacune que deux places pour le 5. Une place de chacune est sur la
    même ligne : c’est le rez-de-chaussée. Les deux autres sont à des hauteurs différentes : ce sont les toits du
    gratte-ciel, ou Skyscraper.{"\u000A"}
    Le rez-de-chaussée ne peut contenir qu’un 5 : au moins une colonne a donc son 5 sur le toit. Une case qui partage
    une ligne, une colonne ou un bloc avec chacun des deux toits ne peut pas valoir 5. Le motif peut aussi être à
    l’envers ou couché.
skyscraper-spotting = Cherchez un X-Wing dont un coin est décalé. Regardez ensuite les cases situées dans le bloc d’un
    toit et alignées avec l’autre toit.

two-string-kite-summary = Une ligne et une colonne où un chiffre a deux places, et qui se rejoignent dans un bloc,
    l’excluent au croisement de leurs bouts libres.
two-string-kite-idea = Une ligne n’a que deux places pour le 9, et une colonne aussi. Une place de chacune se trouve
    dans le même bloc, dans des cases différentes. Ce bloc est le cerf-volant, et les deux rangées sont ses
    ficelles.{"\u000A"}
    Le bloc ne peut contenir qu’un 9 : au moins une ficelle a donc son 9 à son bout libre. La case alignée avec les deux
    bouts libres ne peut pas valoir 9.
two-string-kite-spotting = Pour un chiffre, repérez les lignes et les colonnes où il a exactement deux places. Quand une
    place d’une ligne et une place d’une colonne partagent un bloc, suivez les deux rangées et trouvez le coin qui
    complète le rectangle.

turbot-fish-summary = Deux alternatives pour un même chiffre, incompatibles à un bout, le mettent à l’un des autres
    bouts.
turbot-fish-idea = Trouvez deux lignes, colonnes ou blocs qui n’ont chacun que deux places pour le même chiffre.
    Supposons qu’une place de l’un et une place de l’autre partagent une ligne, une colonne ou un bloc. Elles ne peuvent
    pas être justes toutes les deux : au moins une des deux places restantes l’est donc.{"\u000A"}
    Toute case qui partage une ligne, une colonne ou un bloc avec chacune des deux places restantes perd ce chiffre. Le
    gratte-ciel et le cerf-volant sont des formes particulières de ce motif. Le nom de Turbot Fish désigne les autres,
    où un bloc fournit en général l’une des alternatives.
turbot-fish-spotting = Reliez au crayon les paires de places de chaque chiffre, sans oublier celles des blocs, même en
    diagonale. Cherchez deux traits dont les bouts s’excluent, puis voyez ce que leurs autres bouts ont en commun.

grouped-turbot-fish-summary = Un gratte-ciel, un cerf-volant ou un Turbot Fish fonctionne encore quand un bout est un
    petit groupe de cases.
grouped-turbot-fish-idea = Ces motifs ne demandent qu’une alternative : le chiffre est à un bout ou à l’autre. Un bout
    peut compter plusieurs cases, pourvu qu’elles agissent ensemble. Une ligne qui a trois places pour le 4, dont deux
    dans un même bloc, dit encore que le 4 est soit dans ce bloc, soit dans la troisième case.{"\u000A"}
    Comme avant, deux bouts proches partagent une ligne, une colonne ou un bloc : ils ne peuvent pas contenir tous deux
    le chiffre, et l’un des bouts libres le contient. Une case ne perd ce chiffre que si elle partage une ligne, une
    colonne ou un bloc avec chaque case des deux bouts libres. Le X-Wing à nageoire et le rectangle vide sont deux de
    ces formes, qui ont leur propre nom.
grouped-turbot-fish-spotting = Quand une place en trop gâche un motif, voyez si elle est dans le même bloc que l’un des
    bouts. Cherchez aussi un bloc dont les places pour un chiffre tiennent toutes sur une ligne et une colonne : ce sont
    ses deux groupes.

xy-wing-summary = Une case à deux candidats impose un même troisième chiffre à l’une de deux autres cases.
xy-wing-idea = Partez d’une case qui ne peut valoir que 1 ou 2 : le pivot. Elle partage une ligne, une colonne ou un
    bloc avec une case qui ne peut valoir que 1 ou 3, et aussi avec une case qui ne peut valoir que 2 ou 3. Ce sont les
    ailes.{"\u000A"}
    Si le pivot vaut 1, la première aile vaut 3. S’il vaut 2, la seconde vaut 3. L’une des ailes vaut donc 3, ce qui
    l’exclut de toute case qui partage une ligne, une colonne ou un bloc avec chacune des deux.
xy-wing-spotting = Ne regardez que les cases qui ont exactement deux notes. Il vous en faut trois, qui combinent trois
    chiffres des trois façons possibles. Trouvez celle qui est liée aux deux autres : le chiffre à barrer est celui
    qu’elle n’a pas.

xyz-wing-summary = Un XY-Wing dont le pivot peut aussi valoir le chiffre commun exclut encore ce chiffre, tout près de
    lui.
xyz-wing-idea = Le pivot peut valoir 1, 2 ou 3. Une aile ne peut valoir que 1 ou 3, l’autre que 2 ou 3, et chacune
    partage une ligne, une colonne ou un bloc avec le pivot.{"\u000A"}
    Si le pivot vaut 1 ou 2, une aile vaut 3. Sinon, c’est le pivot qui vaut 3. L’une des trois cases vaut donc 3, ce
    qui l’exclut d’une case qui partage une ligne, une colonne ou un bloc avec chacune des trois.
xyz-wing-spotting = Partez d’une case à trois notes. Cherchez une aile dans son bloc, et l’autre sur sa ligne ou sa
    colonne, hors du bloc. Les cases qui perdent une note sont dans le bloc du pivot, sur la rangée qui mène à l’aile
    extérieure.

finned-x-wing-summary = Un X-Wing qui a des places en trop dans le bloc d’un coin exclut encore le chiffre à l’intérieur
    de ce bloc.
finned-x-wing-idea = Deux lignes formeraient un X-Wing sur le 6, mais l’une a une ou deux places de plus, dans le même
    bloc que l’un de ses coins. Ce sont les nageoires.{"\u000A"}
    Si une nageoire vaut 6, le reste de son bloc perd le 6. Sinon, le X-Wing est réel, et le reste de ses deux colonnes
    perd le 6. Une case située à la fois dans le bloc des nageoires et dans l’une des colonnes le perd donc dans les
    deux cas. Lignes et colonnes peuvent échanger leurs rôles.
finned-x-wing-spotting = Partez d’une ligne où un chiffre a deux places. Cherchez une autre ligne qui l’admet dans ces
    deux colonnes, et dont toutes les autres places sont dans le bloc de l’une de ces deux cases.

sashimi-x-wing-summary = Un X-Wing à nageoire fonctionne même quand le coin voisin des nageoires manque.
sashimi-x-wing-idea = Une ligne admet le 6 dans deux colonnes. Une autre l’admet dans la première de ces colonnes, et
    sinon seulement dans le bloc que traverse la seconde. Ces places sont les nageoires. Le quatrième coin, lui, ne peut
    pas valoir 6.{"\u000A"}
    Si une nageoire vaut 6, le reste de son bloc perd le 6. Sinon, le 6 de cette ligne est dans la première colonne, ce
    qui pousse celui de l’autre ligne dans la seconde. Dans les deux cas, les cases de la seconde colonne situées dans
    le bloc des nageoires perdent leur 6. Avec une seule nageoire, c’est un gratte-ciel.
sashimi-x-wing-spotting = Imaginez le rectangle d’un X-Wing, et n’abandonnez pas si un coin est rempli. Voyez si sa
    ligne a des places juste à côté, dans le même bloc.

finned-swordfish-summary = Un Swordfish qui a des places en trop dans un seul bloc exclut encore le chiffre à
    l’intérieur de ce bloc.
finned-swordfish-idea = Trois lignes ont leurs places pour le 6 dans trois colonnes, à part des nageoires toutes situées
    dans un même bloc. Soit une nageoire est le 6 de ce bloc, soit le Swordfish est réel et prend le 6 de chaque
    colonne.{"\u000A"}
    Une case située dans le bloc des nageoires et dans l’une des trois colonnes, mais sur aucune des trois lignes, ne
    peut donc pas valoir 6. Lignes et colonnes peuvent échanger leurs rôles.
finned-swordfish-spotting = Quand trois lignes citent quatre ou cinq colonnes, essayez de cacher un bloc. S’il reste
    trois colonnes et que l’une traverse ce bloc, regardez là.

sashimi-swordfish-summary = Un Swordfish à nageoire fonctionne même quand une ligne n’a qu’une place en dehors de ses
    nageoires.
sashimi-swordfish-idea = Ôtez les nageoires, et l’une des trois lignes n’a plus qu’une place. Ce serait un maigre
    Swordfish, mais le compte tient toujours : il faut trois 6 à trois lignes, qui n’ont pour eux que trois
    colonnes.{"\u000A"}
    Donc soit une nageoire vaut 6, soit ces lignes fournissent les trois colonnes. Les cases situées dans le bloc des
    nageoires et dans l’une des colonnes, hors des trois lignes, perdent leur 6.
sashimi-swordfish-spotting = Cherchez comme pour un Swordfish à nageoire, mais admettez les lignes dont les places dans
    un bloc évitent la colonne du motif. La case où cette ligne et cette colonne se croisent est souvent remplie.

finned-jellyfish-summary = Un Jellyfish qui a des places en trop dans un seul bloc exclut encore le chiffre à
    l’intérieur de ce bloc.
finned-jellyfish-idea = Quatre lignes ont leurs places pour un chiffre dans quatre colonnes, à part des nageoires dans
    un même bloc. Soit une nageoire contient le chiffre, soit les quatre lignes le prennent dans les quatre
    colonnes.{"\u000A"}
    Ce que les deux cas excluent se trouve dans le bloc des nageoires et dans l’une des colonnes, hors des quatre
    lignes. Peu importe qu’une ligne n’ait qu’une place en dehors de ses nageoires : le Jellyfish sashimi suit le même
    raisonnement.
finned-jellyfish-spotting = Ne l’essayez que pour un chiffre placé au plus une fois. Cachez un bloc à la fois, et
    cherchez quatre lignes qui n’utilisent alors que quatre colonnes.

empty-rectangle-summary = Un bloc où les places d’un chiffre forment une croix sert de coude à une rangée où il n’a que
    deux places.
empty-rectangle-idea = Toutes les places du 4 dans un bloc tiennent sur une ligne et une colonne. Les quatre cases hors
    de cette croix sont le rectangle vide. Le 4 du bloc est sur l’une ou l’autre branche.{"\u000A"}
    Trouvez maintenant, hors du bloc, une colonne qui a deux places pour le 4, dont une sur la ligne de la croix. Si
    celle-ci vaut 4, le 4 du bloc est sur la colonne de la croix. Sinon, l’autre place vaut 4. La case située sur la
    colonne de la croix, à hauteur de cette autre place, ne peut donc pas valoir 4. Lignes et colonnes peuvent échanger
    leurs rôles.
empty-rectangle-spotting = Pour un chiffre, cherchez les blocs où ses places dessinent un L, un T ou un signe plus.
    Suivez chaque branche hors du bloc, jusqu’à une rangée qui n’a que deux places.

remote-pair-summary = Des cases qui ont les deux mêmes candidats alternent : deux cases éloignées peuvent donc agir
    comme une paire.
remote-pair-idea = Quatre cases ne peuvent chacune valoir que 3 ou 8, et chacune partage une ligne, une colonne ou un
    bloc avec la suivante. Elles font 3, 8, 3, 8 ou 8, 3, 8, 3. Dans les deux cas, un bout vaut 3 et l’autre
    8.{"\u000A"}
    Une case qui partage une ligne, une colonne ou un bloc avec chacun des deux bouts ne peut valoir ni 3 ni 8. Tout
    nombre pair de cases convient. Avec un nombre impair, les bouts sont égaux et l’on ne peut rien conclure.
remote-pair-spotting = Soyez à l’affût quand les deux mêmes notes reviennent partout dans la grille. Passez d’une de ces
    cases à la suivante en comptant impair, pair, impair, pair, et cherchez une case qui en voit une de chaque sorte.

w-wing-summary = Quand deux cases aux deux mêmes candidats ne peuvent pas prendre toutes deux le premier, l’une prend le
    second.
w-wing-idea = Deux cases non alignées ne peuvent chacune valoir que 2 ou 7 : ce sont les ailes. Ailleurs, une ligne, une
    colonne ou un bloc n’a que deux places pour le 7, et chacune voit une aile différente.{"\u000A"}
    Où qu’il aille, ce 7 empêche une aile de valoir 7. Au moins une aile vaut donc 2, et toute note incompatible avec un
    2 dans chacune des deux ailes s’élimine.
w-wing-spotting = Trouvez deux cases aux deux mêmes notes, et une note qui les voit toutes les deux et dont vous
    aimeriez vous débarrasser. Imaginez alors leur autre chiffre dans les deux ailes. S’il n’a plus de place dans une
    ligne, une colonne ou un bloc, vous avez vu juste.

simple-colouring-summary = Coloriez en alternance les places d’un chiffre qui vont par deux : une couleur est toute
    vraie, et l’autre toute fausse.
simple-colouring-idea = Là où une ligne, une colonne ou un bloc n’a que deux places pour le 5, une et une seule est
    juste. Donnez-leur des couleurs différentes, et continuez partout où une place coloriée a une autre partenaire de ce
    genre. Le coach parle d’allumés et d’éteints, mais les uns comme les autres peuvent être les vrais.{"\u000A"}
    Il y a deux façons d’y gagner. Si une couleur figure deux fois dans une ligne, une colonne ou un bloc, elle est
    fausse partout : c’est la contradiction. Et une case non coloriée qui voit les deux couleurs ne peut pas valoir 5 :
    c’est le piège.
simple-colouring-spotting = Éclairez les places d’un chiffre, et commencez là où des paires de places se suivent bout à
    bout. Ne coloriez jamais à travers une ligne, une colonne ou un bloc qui a trois places ou plus.

unique-rectangle-1-summary = Quand trois coins d’un rectangle ont les deux mêmes candidats, le quatrième ne prend aucun
    des deux, sinon il y aurait deux solutions.
unique-rectangle-1-idea = Prenez quatre cases vides sur deux lignes, deux colonnes et deux blocs seulement. Si elles
    finissaient par ne contenir que des 1 et des 2, vous pourriez échanger les 1 et les 2 sans enfreindre de règle. Une
    grille à solution unique ne finit jamais ainsi.{"\u000A"}
    Si trois coins ne peuvent valoir que 1 ou 2, le quatrième vaut donc autre chose.{"\u000A"}
    Ce raisonnement suppose que la grille a une seule solution, et se trompe si elle en a plusieurs. Le coach ne
    l’emploie qu’après l’avoir prouvé, et vous pouvez le désactiver.
unique-rectangle-1-spotting = Trouvez une paire nue située dans un même bloc et une même rangée, et cherchez les mêmes
    notes le long des deux rangées qui la croisent. Comptez les blocs : des coins dans quatre blocs ne prouvent rien.

unique-rectangle-2-summary = Quand deux coins d’un rectangle ont le même unique chiffre en plus, l’un des deux vaut ce
    chiffre.
unique-rectangle-2-idea = Dans une grille à solution unique, quatre cases sur deux lignes, deux colonnes et deux blocs
    ne peuvent pas contenir uniquement des 1 et des 2, car on pourrait les échanger.{"\u000A"}
    Deux coins ne peuvent valoir que 1 ou 2. Les deux autres peuvent valoir 1, 2 ou 6. L’un de ceux-ci vaut forcément 6,
    ce qui l’exclut de toute case qui voit les deux.
unique-rectangle-2-spotting = À partir d’une paire nue, cherchez en face deux cases qui ont les mêmes notes et une de
    plus. Traitez cette note en plus comme une paire pointante.

unique-rectangle-3-summary = Les chiffres en plus de deux coins d’un rectangle jouent le rôle d’une case dans une paire,
    un triplet ou un quadruplet nu.
unique-rectangle-3-idea = Dans une grille à solution unique, quatre cases sur deux lignes, deux colonnes et deux blocs
    ne peuvent pas contenir uniquement des 1 et des 2, car on pourrait les échanger.{"\u000A"}
    Deux coins ne peuvent valoir que 1 ou 2, et les deux autres ont en plus 5 et 6. L’un de ceux-ci vaut 5 ou 6. Si une
    autre case de leur ligne, de leur colonne ou de leur bloc ne peut valoir que 5 ou 6, cela fait une paire, et le
    reste de cette unité perd les deux chiffres. Les coins gardent leurs notes.
unique-rectangle-3-spotting = Écrivez les chiffres en plus des deux coins comme s’ils étaient les notes d’une seule
    case. Cherchez ensuite un ensemble nu avec elle, dans leur rangée, et dans leur bloc s’ils en partagent un.

unique-rectangle-4-summary = Quand l’un des chiffres d’un rectangle doit aller dans un de ses deux coins ouverts,
    l’autre chiffre ne peut pas y aller.
unique-rectangle-4-idea = Dans une grille à solution unique, quatre cases sur deux lignes, deux colonnes et deux blocs
    ne peuvent pas contenir uniquement des 1 et des 2, car on pourrait les échanger.{"\u000A"}
    Deux coins ne peuvent valoir que 1 ou 2. Les deux autres ont des chiffres en plus, mais sont les seules places du 1
    dans une ligne, une colonne ou un bloc. L’un d’eux vaut 1 : un 2 dans l’autre compléterait le motif. Tous deux
    perdent leur 2.
unique-rectangle-4-spotting = Quand les chiffres en plus ne mènent à rien, ignorez-les. Pour chacun des deux chiffres du
    rectangle, voyez s’il a d’autres places dans la rangée ou le bloc des deux coins ouverts.

hidden-rectangle-summary = Un rectangle unique peut perdre une note même quand un seul de ses coins est réduit à deux
    candidats.
hidden-rectangle-idea = Dans une grille à solution unique, quatre cases sur deux lignes, deux colonnes et deux blocs ne
    peuvent pas contenir uniquement des 1 et des 2, car on pourrait les échanger.{"\u000A"}
    Un coin ne peut valoir que 1 ou 2. Passez au coin opposé, et supposons que sa ligne et sa colonne n’admettent le 1
    qu’aux coins. S’il valait 2, ses deux voisins vaudraient 1, et le premier coin 2. C’est le motif interdit : il ne
    vaut donc pas 2.
hidden-rectangle-spotting = Partez d’une case à deux notes, et trouvez un rectangle dont les autres coins ont ces deux
    notes, parmi d’autres. Au coin opposé, comptez les places de chaque chiffre dans la ligne et dans la colonne.

bug-plus-one-summary = Quand toutes les cases vides ont deux notes, sauf une qui en a trois, celle-ci prend le chiffre
    qui apparaît trois fois.
bug-plus-one-idea = Imaginez que chaque case vide ait deux notes, et que chaque note figure deux fois dans sa ligne,
    dans sa colonne et dans son bloc. De toute solution, vous pourriez en tirer une autre, en prenant partout l’autre
    note. Les joueurs appellent cette impasse un BUG, de l’anglais « bivalue universal grave ».{"\u000A"}
    Une grille à solution unique n’en arrive jamais là. Si une seule note l’en sépare, cette note est donc vraie.
bug-plus-one-spotting = Il survient vers la fin, et demande des notes complètes. Dans la seule case qui en a trois,
    choisissez la note qui figure trois fois dans sa ligne, sa colonne et son bloc.

x-chain-summary = Suivez un chiffre d’alternative en alternative, pour montrer que l’une de deux cases le contient.
x-chain-idea = Quand un chiffre n’a que deux places dans une ligne, une colonne ou un bloc, exclure l’une impose
    l’autre. C’est un lien fort. Placer le chiffre l’exclut ensuite de toute case alignée avec lui ou située dans son
    bloc. C’est un lien faible.{"\u000A"}
    Supposons qu’une case ne vaille pas 7. Un lien fort met un 7 dans une autre, un lien faible l’exclut d’une
    troisième, un lien fort le met dans une quatrième, et ainsi de suite. Arrêtez-vous après un lien fort. Alors la
    première case vaut bien 7, ou sinon c’est la dernière. Tout ce qui est incompatible avec les deux s’élimine.
x-chain-spotting = Choisissez un chiffre qui a beaucoup de paires de places, et tracez-les toutes. Parcourez une paire,
    sautez à une autre par une rangée ou un bloc commun, et parcourez-la à son tour. Après chaque paire, voyez ce
    qu’excluent à la fois votre départ et votre arrivée.

xy-chain-summary = Sautez entre des cases à deux candidats, pour montrer que l’un des deux bouts contient un chiffre.
xy-chain-idea = Une case à deux notes est un interrupteur : excluez l’une, et c’est forcément l’autre. Supposons que la
    première case ne vaille pas 4 : elle vaut donc 6. Une case alignée avec elle, qui peut valoir 6 ou 2, vaut alors 2.
    Une autre alignée avec celle-ci, qui peut valoir 2 ou 4, vaut alors 4.{"\u000A"}
    La première case ou la dernière vaut donc 4, et une case en conflit avec les deux ne peut pas valoir 4. Avec trois
    cases, c’est le XY-Wing, mais la chaîne peut être plus longue. Au Futoshiki, un signe peut aussi servir de maillon,
    en excluant l’un des deux chiffres d’une voisine.
xy-chain-spotting = Elle sert surtout en fin de grille, quand beaucoup de cases ont deux notes. Choisissez un départ, et
    un chiffre à supposer faux. Suivez les interrupteurs jusqu’à devoir placer ce même chiffre ailleurs.

alternating-chain-summary = Mêlez les deux sortes d’alternative dans une même chaîne, pour montrer que sa première ou sa
    dernière note est vraie.
alternating-chain-idea = Il y a deux sortes de lien fort, où une note fausse en rend une autre vraie : une case qui n’a
    plus que deux chiffres, et un chiffre qui n’a plus que deux places dans une ligne, une colonne ou un bloc. Un lien
    faible relie deux notes qui ne peuvent pas être vraies ensemble, qu’elles partagent une case, répètent un chiffre ou
    contredisent un signe.{"\u000A"}
    Supposez une note fausse, et suivez tour à tour liens forts et liens faibles, en finissant par un lien fort. La
    première note ou la dernière est alors vraie, et toute note incompatible avec les deux s’élimine. Les bouts ne
    portent pas forcément le même chiffre. Le nom complet est chaîne d’inférences alternées, ou AIC.
alternating-chain-spotting = Il vous faut des notes complètes. Partez de là où les liens forts abondent, et dites chaque
    étape à voix haute : pas ceci, donc cela ; donc pas ceci, donc cela. Changer de chiffre à l’intérieur d’une case est
    le coup que l’on oublie.{"\u000A"}
    Après chaque lien fort, comparez votre position à votre point de départ. Si ce sont deux chiffres différents dans
    une même rangée ou un même bloc, chaque case perd le chiffre de l’autre.

forcing-chain-summary = Essayez un chiffre, suivez ce qu’il impose, et éliminez-le si la grille aboutit à une impasse.
forcing-chain-idea = Supposez qu’une case vaille l’une de ses notes. Placez tout ce que cela impose, en n’utilisant que
    les singletons et les signes. Si vous arrivez à une case sans chiffre possible, ou à une ligne, une colonne ou un
    bloc sans place pour un chiffre, votre hypothèse était fausse.{"\u000A"}
    Barrez cette seule note, et oubliez tout le reste de l’essai. Ne pas trouver de contradiction ne prouve rien. À la
    différence des autres chaînes, celle-ci peut se ramifier, une étape reposant sur plusieurs précédentes. Dans les
    Futoshiki les plus durs, l’essai peut demander des paires, d’autres motifs ou un second essai imbriqué.{"\u000A"}
    C’est un dernier recours. Aucune grille créée par Pencilmark n’en a besoin, mais une grille venue d’ailleurs peut
    l’exiger.
forcing-chain-spotting = Choisissez une case à deux notes, pour qu’en éliminer une la résolve, et prenez la note qui
    imposerait le plus de choses. Faites l’essai en notes, ou comptez vos coups pour pouvoir tous les annuler.

als-xz-summary = Deux ensembles qui ont un chiffre en trop, et s’en disputent un, doivent fournir un autre chiffre
    qu’ils ont en commun.
als-xz-idea = Un ensemble presque verrouillé, ou ALS, réunit des cases d’une même ligne, d’une même colonne ou d’un même
    bloc qui ont un chiffre de plus qu’il ne leur en faut : trois cases pour quatre chiffres, par exemple, ou une pour
    deux. Ôtez n’importe quel chiffre, et l’ensemble doit prendre tous les autres.{"\u000A"}
    Trouvez deux ensembles qui ont chacun un 4, et où chaque 4 de l’un voit chaque 4 de l’autre. Un ensemble au plus
    reçoit un 4 : l’autre prend donc tous ses autres chiffres. S’ils ont aussi tous deux un 9, l’un d’eux le contient,
    ce qui l’exclut d’une case qui voit tous leurs 9. Le 4 est le X du nom, et le 9 le Z.
als-xz-spotting = Prenez pour premier ensemble une case à deux notes. Sur sa ligne et sa colonne, cherchez une paire ou
    un triplet gâché par un chiffre en trop, et qui contient les deux chiffres de cette case.

als-xy-wing-summary = Un XY-Wing fonctionne encore quand ses trois cases sont des ensembles qui ont un chiffre en trop.
als-xy-wing-idea = Un ensemble presque verrouillé a un chiffre de plus qu’il n’a de cases : il ne peut donc se passer
    que d’un seul. Prenez-en trois. Celui du milieu dispute un 1 au premier, les 1 de chacun voyant tous ceux de
    l’autre, et un 2 au dernier.{"\u000A"}
    Supposons que le premier n’ait pas de 3. Il prend alors son 1, celui du milieu prend son 2, et le dernier prend son
    3. Le premier ou le dernier contient donc un 3, ce qui l’exclut d’une case qui voit tous leurs 3.
als-xy-wing-spotting = Partez d’un XY-Wing qui échoue parce qu’une case a une note de trop. Voyez si une ou deux
    voisines peuvent se joindre à elle pour former un ensemble qui a un chiffre en trop.

grouped-chain-summary = Dans une chaîne, les places d’un chiffre dans un même bloc et une même rangée peuvent compter
    pour une seule.
grouped-chain-idea = Une ligne a trois places pour le 7, dont deux dans un même bloc. Si la troisième est fausse, l’une
    de ces deux-là est vraie. Vous ne savez pas laquelle, mais l’une comme l’autre exclut le 7 du reste du bloc, et la
    chaîne peut repartir de là.{"\u000A"}
    Un tel groupe est vrai si l’une de ses cases contient le chiffre, et faux si aucune ne le contient. Le reste se
    passe comme dans une chaîne alternée : le premier ou le dernier maillon est vrai, et tout ce qui est incompatible
    avec chaque case des deux s’élimine.
grouped-chain-spotting = Quand une chaîne bute sur une rangée à trois places ou plus, voyez si elles tiennent dans deux
    blocs. Dans un bloc, voyez si elles tiennent sur une ligne et une colonne.

als-chain-summary = Une chaîne peut passer par tout ensemble de cases qui a un chiffre en trop.
als-chain-idea = Une case à deux notes relaie une chaîne : si elle perd un chiffre, elle prend l’autre. Il en va de même
    de trois cases d’une ligne, d’une colonne ou d’un bloc qui ont quatre chiffres à elles trois. Si elles en perdent
    un, elles prennent les trois autres, et vous pouvez poursuivre avec n’importe lequel.{"\u000A"}
    Mêlez librement ces ensembles presque verrouillés aux liens des autres chaînes. Comme toujours, la note supposée
    fausse est vraie, ou sinon c’est la dernière, et tout ce qui est incompatible avec les deux s’élimine.
als-chain-spotting = Chaque fois qu’une chaîne exclut une note, demandez-vous si cela laisse une paire nue ou un triplet
    nu. Si oui, voyez ce qui en est exclu à son tour, et continuez.

cage-last-square-summary = Quand une cage n’a qu’une case vide, cette case reçoit ce qui manque encore à la somme.
cage-last-square-idea = Les chiffres d’une cage ont pour somme le petit nombre inscrit dans son coin. Si une cage de 15
    contient un 2 et un 7, elle en est à 9, et sa dernière case vaut 6.{"\u000A"}
    Une cage d’une seule case est le cas le plus simple : sa somme est son chiffre.
cage-last-square-spotting = Chaque fois que vous placez un chiffre, regardez le reste de sa cage. Dans une cage de deux
    cases, chaque chiffre donne aussitôt l’autre.

one-combination-summary = Certaines sommes ne s’obtiennent que d’une façon, ce qui vous donne tous les chiffres de la
    cage.
one-combination-idea = Aucun chiffre ne figure deux fois dans une cage. Deux cases qui font 4 valent donc 1 et 3, jamais
    2 et 2. Vous ne savez pas encore dans quel ordre, mais toutes leurs autres notes s’éliminent.{"\u000A"}
    Les chiffres placés créent de nouveaux cas. Une cage de 13 en trois cases a beaucoup de combinaisons. Mettez-y un 9,
    et les deux autres cases ne peuvent valoir que 1 et 3.
one-combination-spotting = Cherchez les sommes très basses ou très hautes pour leur taille. Dans une grille 9×9, deux
    cases font 3 avec 1+2, 4 avec 1+3, 16 avec 7+9 et 17 avec 8+9. Trois cases font 6 avec 1+2+3, 7 avec 1+2+4, 23 avec
    6+8+9 et 24 avec 7+8+9.{"\u000A"}
    Pour quatre cases, les sommes à connaître sont 10, 11, 29 et 30. Quelle que soit la taille, ce sont les deux plus
    basses et les deux plus hautes.

cage-bounds-summary = Le minimum et le maximum que peut faire le reste d’une cage imposent des limites à chaque case.
cage-bounds-idea = Prenez une cage de 9 en trois cases. Deux d’entre elles font au moins 1+2, soit 3 : la troisième vaut
    donc au plus 6. Aucune case de cette cage ne peut valoir 7, 8 ou 9.{"\u000A"}
    Cela fonctionne aussi par le haut. Dans une cage de 21 en trois cases, deux d’entre elles font au plus 8+9, soit
    17 : la troisième vaut donc au moins 4. Les notes affinent le calcul : si les deux autres cases ne peuvent pas
    valoir 9, elles font au plus 15, et la troisième vaut au moins 6.
cage-bounds-spotting = Dans une cage à petite somme, cachez une case et additionnez les plus petites notes différentes
    des autres. Ce qui reste de la somme est le maximum de la case cachée. Avec une grande somme, additionnez les plus
    grandes notes pour trouver le minimum.

cage-combinations-summary = Listez les façons de faire la somme d’une cage, et ne gardez que les notes qui servent dans
    l’une d’elles.
cage-combinations-idea = Deux cases font 10 avec 1+9, 2+8, 3+7 ou 4+6. Aucune de ces combinaisons n’a de 5 : il
    s’élimine donc des deux cases.{"\u000A"}
    Confrontez maintenant la liste aux notes. Si la première case ne peut valoir que 1, 2 ou 4, la seconde ne peut
    valoir que 9, 8 ou 6. Une note ne reste que si les autres cases peuvent fournir le reste d’une combinaison, chacune
    avec un chiffre différent.
cage-combinations-spotting = Commencez par les cages de deux cases, où chaque note a besoin d’un partenaire dans l’autre
    case. Essayez ensuite les cages de trois dont une case a peu de notes.{"\u000A"}
    Revenez à une cage chaque fois qu’une de ses cases perd une note. En cours de partie, sélectionner une case affiche
    les combinaisons de sa cage.

cage-pointing-summary = Si une cage doit contenir un chiffre, une case qui y voit toutes ses places ne peut pas valoir
    ce chiffre.
cage-pointing-idea = Trois cases font 8 avec 1+2+5 ou 1+3+4. Dans les deux cas, la cage a un 1. Si elle s’étend sur une
    ligne, c’est le 1 de cette ligne, et le reste de la ligne le perd.{"\u000A"}
    La cage n’a pas besoin d’être tout entière sur la ligne. Il suffit que les cases qui admettent le 1 y soient. Il en
    va de même pour une colonne ou un bloc.
cage-pointing-spotting = Quand une cage n’a plus que deux ou trois combinaisons, cherchez un chiffre commun à toutes.
    Trois cases qui font 22 ont toujours un 9. Quatre cases qui font 12 ont toujours un 1 et un 2.{"\u000A"}
    Voyez ensuite où ce chiffre peut aller dans la cage, et quelles cases extérieures partagent une ligne, une colonne
    ou un bloc avec chacune de ces places.

rule-of-45-summary = Chaque ligne, chaque colonne et chaque bloc totalise 45, ce qui trahit une case que ses cages
    laissent de côté.
rule-of-45-idea = Les chiffres de 1 à 9 totalisent 45. Supposons que des cages remplissent un bloc à une case près, et
    que leurs sommes fassent 38. Cette case vaut 7. Restée dedans, c’est une case interne, ou « innie ».{"\u000A"}
    Supposons au contraire que les cages remplissent tout le bloc et en dépassent d’une case, et que leurs sommes
    fassent 49. La case du dehors vaut 4. C’est une case externe, ou « outie ».{"\u000A"}
    Dans une grille 6×6, le total est 21, et la règle fonctionne de la même façon.
rule-of-45-spotting = Parcourez du regard le bord de chaque bloc, ainsi que les lignes et les colonnes du pourtour. Il
    vous faut un bord qu’une seule cage franchit, avec une seule case d’un côté.{"\u000A"}
    Les chiffres placés comptent aussi. Une cage qui franchit le bord ne gêne plus dès que ses cases d’un côté sont
    remplies : regardez donc de nouveau à mesure que la grille se remplit.

innies-and-outies-summary = La règle des 45 donne aussi la somme de plusieurs cases, et s’étend à plusieurs lignes,
    colonnes ou blocs.
innies-and-outies-idea = Si les cages entièrement contenues dans un bloc font 41 et laissent deux cases, ces deux cases
    internes (les « innies ») font 4. Traitez-les comme une cage à part : elles valent 1 et 3. La somme des cases qui
    dépassent, les externes (ou « outies »), se trouve de la même façon.{"\u000A"}
    Deux lignes totalisent 90 et trois 135, tout comme autant de colonnes ou de blocs. Une cage à cheval sur deux
    d’entre elles se retrouve alors tout entière dedans, et ne gêne plus.{"\u000A"}
    Attention à un point. Contrairement aux cases d’une cage, deux de ces cases peuvent avoir le même chiffre, si elles
    ne partagent ni ligne, ni colonne, ni bloc ni cage.
innies-and-outies-spotting = Suivez un trait de la grille d’un bord à l’autre, et comptez les cages qu’il coupe. S’il y
    en a peu, additionnez un côté. Essayez ensuite deux ou trois blocs qui se touchent.{"\u000A"}
    Travaillez sur les cases internes ou sur les externes, en prenant les moins nombreuses. Une somme très basse ou très
    haute élimine le plus.

split-cage-summary = Quand la règle des 45 donne la somme d’une partie d’une cage, vous connaissez aussi celle de
    l’autre partie.
split-cage-idea = Une cage de 14 en quatre cases a deux cases dans un bloc et deux en dehors. La règle des 45 dit que
    les deux du dedans font 4. Les deux du dehors font donc 10, et la grande cage en forme désormais deux
    petites.{"\u000A"}
    Les deux parties restent une même cage, et n’ont donc aucun chiffre commun. Le dedans vaut 1 et 3 : le dehors ne
    peut être ni 1+9 ni 3+7. C’est 2+8 ou 4+6.
split-cage-spotting = Cherchez une cage d’au moins quatre cases qui soit la seule à franchir le bord d’une ligne, d’une
    colonne ou d’un bloc, ou de plusieurs réunis. Listez les combinaisons de chaque partie, et écartez celles qui sont
    incompatibles avec toutes celles de l’autre.

sum-difference-summary = Quand des cases restent dedans et que d’autres dépassent, la règle des 45 donne l’écart entre
    leurs sommes.
sum-difference-idea = Supposons que des cages remplissent un bloc à une case près, et en dépassent aussi d’une case.
    Leurs sommes font 39. C’est 45, moins la case interne, plus la case externe : l’interne vaut donc 6 de plus que
    l’externe.{"\u000A"}
    Aucun des deux chiffres n’est connu, mais chacun limite l’autre. L’interne vaut 7, 8 ou 9, et l’externe 1, 2 ou 3.
    Quand l’une perd une note, l’autre aussi. Avec plus de cases, comparez la somme des internes à celle des externes.
sum-difference-spotting = Essayez cela quand les cases internes, comme les externes, sont trop nombreuses pour servir.
    Pour chaque cage qui franchit le bord, prenez le côté qui a le moins de cases vides. Si cela fait quatre cases au
    plus, calculez la différence.

law-of-leftovers-summary = Quand des régions remplissent presque des lignes ou des colonnes, les cases restées dedans
    ont les mêmes chiffres que celles qui dépassent.
law-of-leftovers-idea = Les trois lignes du haut contiennent trois fois chaque chiffre. Trois régions quelconques aussi.
    Supposons que trois régions remplissent ces lignes à deux cases près, et dépassent de deux cases en dessous. Ôtez
    tout ce que les lignes et les régions ont en commun, et les restes doivent se correspondre : les deux cases du
    dedans ont les mêmes chiffres que les deux du dehors.{"\u000A"}
    Un chiffre qu’aucune case d’un côté ne peut prendre est donc impossible de l’autre côté aussi. Cela vaut pour
    n’importe quel nombre de lignes, avec autant de régions, et pour les colonnes.
law-of-leftovers-spotting = Suivez d’un bord à l’autre le trait qui sépare deux lignes, ou deux colonnes. Chaque région
    qu’il coupe appartient au côté qui en a la plus grande partie, et ses autres cases sont des restes. Il doit y en
    avoir autant de chaque côté du trait.{"\u000A"}
    Moins il y en a, plus vous en apprenez. Avec une seule case de chaque côté, les deux ont le même chiffre. Les
    régions ne bougent jamais : un bon trait mérite qu’on y revienne.

diagonal-pointing-summary = Une diagonale doit avoir une fois chaque chiffre : le pointage s’y applique dans les deux
    sens, comme sur une ligne.
diagonal-pointing-idea = Si les seules places du 4 dans un bloc sont sur une diagonale, ce bloc fournit le 4 de la
    diagonale. Le reste de la diagonale le perd.{"\u000A"}
    Cela fonctionne aussi depuis la diagonale. Son 4 est à l’une de ses places : une case qui les voit toutes ne peut
    donc pas valoir 4. Si ces places sont dans un même bloc, le reste du bloc le perd. S’il y en a deux, éloignées,
    regardez où la ligne de l’une croise la colonne de l’autre : cette case voit les deux.
diagonal-pointing-spotting = Parcourez chaque diagonale, un chiffre à la fois, et arrêtez-vous à ceux qui n’ont que deux
    ou trois places. N’oubliez pas qu’une case de l’autre diagonale voit le centre, et peut voir une autre place par sa
    ligne ou sa colonne.{"\u000A"}
    Cherchez ensuite, dans les quatre blocs d’angle et le bloc central, un chiffre dont toutes les places sont sur une
    diagonale.

thermometer-bounds-summary = Chaque case d’un thermomètre doit laisser de la marge à celles qui la précèdent et à celles
    qui la suivent.
thermometer-bounds-idea = Les chiffres croissent depuis le réservoir, d’au moins un par case. La deuxième case vaut donc
    au moins 2, et la troisième au moins 3. Dans l’autre sens, en 9×9, le bout vaut au plus 9, la case d’avant au plus
    8, et ainsi de suite.{"\u000A"}
    Les chiffres placés et les notes déplacent ces limites. Si le réservoir vaut au moins 4, la troisième case vaut au
    moins 6. Si le bout vaut 5, la case située deux rangs avant vaut au plus 3.
thermometer-bounds-spotting = Commencez par les plus longs thermomètres : avec six cases, chacune n’a plus que quatre
    chiffres possibles. Comptez en montant depuis le réservoir, puis en descendant depuis le bout, et revenez-y dès
    qu’une extrémité perd une note.{"\u000A"}
    Un 1 ne peut être que dans un réservoir, et le plus grand chiffre qu’au bout. Cela ne leur laisse souvent qu’une
    place dans un bloc.

partners-summary = Un chiffre voisin d’un point a besoin, de l’autre côté, d’un partenaire que ce point permet.
partners-idea = Un point noir relie un chiffre et son double : 1 et 2, 2 et 4, 3 et 6, ou 4 et 8. Il ne touche donc
    jamais un 5, un 7 ou un 9. Un point blanc relie des chiffres consécutifs : si un côté vaut 3 ou 7, l’autre vaut 2,
    4, 6 ou 8.{"\u000A"}
    Quand tous les points sont indiqués, un point absent parle aussi. À côté d’un 4, sans point entre eux, une case ne
    peut valoir ni 3 ni 5, et pas davantage 2 ou 8. Le même raisonnement sert pour un X, un V et un trait vert, dit
    whisper.
partners-spotting = Commencez par les points noirs, surtout quand deux se suivent sur une rangée : c’est alors 1, 2, 4
    ou 2, 4, 8, dans un sens ou dans l’autre. Suivez ensuite les points blancs qui en partent.{"\u000A"}
    Chaque fois que vous placez un chiffre, regardez ses quatre voisins, avec ou sans point.

what-fits-summary = Quand une contrainte n’a qu’une ou deux cases vides, essayez leurs chiffres et gardez ceux qui
    conviennent.
what-fits-idea = Dans un Calcudoku 6×6, deux cases qui font 15× ne peuvent valoir que 3 et 5. Deux cases qui font 4−
    valent 1 et 5, ou 2 et 6. Si la ligne a déjà son 6, il ne reste que 1 et 5.{"\u000A"}
    Une longue contrainte raccourcit à mesure qu’elle se remplit. Si le cercle d’une flèche vaut 7 et l’une de ses cases
    4, les deux autres font 3 : elles valent 1 et 2.
what-fits-spotting = Cherchez les cages de deux cases à grand produit ou à grande différence, qui ont peu de
    combinaisons. Sur une flèche, regardez de nouveau chaque fois qu’une case se remplit.{"\u000A"}
    Confrontez chaque combinaison aux notes. Une note ne reste que si l’autre case peut fournir le complément.

least-and-most-summary = Le minimum des cases d’une flèche fixe un plancher à son cercle, et le cercle fixe un plafond à
    chacune d’elles.
least-and-most-idea = Trois cases d’une flèche situées dans un même bloc sont toutes différentes, et font donc au moins
    1+2+3. Son cercle vaut alors au moins 6. Si les cases ne se voient pas toutes, elles peuvent répéter un chiffre, et
    faire moins.{"\u000A"}
    Cela fonctionne aussi dans l’autre sens. Le cercle vaut au plus 9 : si les deux autres cases font au moins 3, la
    troisième vaut au plus 6. La diagonale d’un Little Killer est bornée de la même façon, par sa somme.
least-and-most-spotting = Commencez par les plus longues flèches qui restent dans un bloc, une ligne ou une colonne.
    Additionnez les plus petites notes de la flèche, sans doublon entre cases qui se voient, et comparez au
    cercle.{"\u000A"}
    Le plus grand chiffre n’est jamais sur une flèche de deux cases ou plus, et son cercle ne vaut jamais 1.

every-way-summary = Listez les façons de remplir une longue contrainte, et ne gardez que les notes qui servent dans
    l’une d’elles.
every-way-idea = Dans un Calcudoku, trois cases d’une même ligne font 24× avec 1×3×8, 1×4×6 ou 2×3×4. Aucun de ces cas
    n’a de 5, de 7 ni de 9, qui s’éliminent aussitôt. Si la cage est en équerre, ses deux bouts peuvent être égaux, et
    2×2×6 convient aussi.{"\u000A"}
    Confrontez maintenant la liste aux notes. Un cas ne compte que si ses chiffres peuvent se répartir entre les cases,
    et une note ne reste que si elle a sa place dans un tel cas. Une flèche et un trait violet, dit renban, s’étudient
    de la même façon.
every-way-spotting = Décomposez un produit en facteurs premiers : un 5 ou un 7 y occupe forcément une case à lui seul.
    Pour une somme, partez de la case qui a le moins de notes, et voyez ce que chacune laisse aux autres.{"\u000A"}
    Les résultats très grands ou très petits ont le moins de cas. Gardez les moyens pour plus tard, quand leurs cases
    auront perdu des notes.

chess-pointing-summary = Une case qui voit toutes les places d’un chiffre dans une unité, sauts de cavalier compris, ne
    peut pas valoir ce chiffre.
chess-pointing-idea = Supposons qu’un bloc n’admette son 5 que dans deux cases. L’une d’elles est le 5 : toute case qui
    voit les deux le perd. Au Sudoku classique, il faut pour cela une ligne ou une colonne commune. Ici, une case peut
    voir l’une par sa ligne, et l’autre par un saut de cavalier.{"\u000A"}
    Deux places côte à côte sont le cas le plus courant. Les cases situées deux lignes plus haut, et deux lignes plus
    bas, en voient chacune une par la colonne, et l’autre par un saut de cavalier.
chess-pointing-spotting = Trouvez un chiffre qui n’a plus que deux ou trois places dans un bloc, une ligne ou une
    colonne. Depuis chaque place, imaginez les cases qu’atteint un cavalier. Regardez où elles coïncident, et où elles
    rencontrent la ligne et la colonne de l’autre place.{"\u000A"}
    Dans une grille à pas de roi, faites de même avec les cases qui se touchent par un coin.

clue-pointing-summary = Si un chiffre est indispensable à une contrainte, une case qui y voit toutes ses places ne peut
    pas valoir ce chiffre.
clue-pointing-idea = Deux cases qui font 20× valent 4 et 5. Trois cases qui font 30× valent 1×5×6 ou 2×3×5, et ont donc
    un 5 dans les deux cas. Si les places de ce 5 sont sur une même ligne, c’est le 5 de la ligne, et le reste de la
    ligne le perd.{"\u000A"}
    Les points et les flèches pointent aussi. Un point noir réduit à 2 et 4, ou 4 et 8, a un 4 dans les deux cas. Une
    flèche de trois chiffres différents qui fait 8 ou moins a un 1.
clue-pointing-spotting = Quand une contrainte n’a plus que deux ou trois cas, cherchez un chiffre commun à tous. Au
    Calcudoku, essayez d’abord les produits divisibles par 5 ou par 7.{"\u000A"}
    Voyez ensuite où ce chiffre peut aller dans la contrainte, et quelles cases extérieures voient chacune de ces
    places.

crowding-out-summary = Un chiffre est faux s’il prive un autre chiffre de toutes ses places dans une ligne, une colonne
    ou un bloc.
crowding-out-idea = Supposons qu’une ligne n’admette son 3 que dans deux cases, situées toutes deux après une même case
    d’un thermomètre. Si cette case valait 3 ou plus, les deux seraient plus grandes encore, et la ligne n’aurait pas de
    3. Cette case vaut donc 1 ou 2.{"\u000A"}
    Les points absents évincent de la même façon. Si le 5 d’un bloc est dans l’une de deux cases voisines sans point
    entre elles, aucune ne peut valoir 4 ni 6 : elle ne serait pas le 5, et l’interdirait à sa voisine.
crowding-out-spotting = Trouvez un chiffre qui n’a que deux ou trois places dans une unité, proches ou sur un même
    trait. Prenez ensuite une case qui est liée à toutes, ou qui est l’une d’elles, et essayez ses notes une à
    une.{"\u000A"}
    Sur les thermomètres, essayez les plus petits et les plus grands chiffres qui manquent encore à une unité. Ce sont
    eux qui ont le moins de places.
