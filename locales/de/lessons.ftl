last-square-summary = Ist in einer Zeile, einer Spalte oder einem Block nur ein Feld leer, bekommt es die eine Zahl, die noch fehlt.
last-square-idea =
    Jede Zeile und Spalte enthält jede Zahl genau einmal, im Sudoku auch jeder Block. Sind dort alle Felder bis auf eines gefüllt, bleiben eine Zahl und ein Feld für sie übrig.
last-square-spotting =
    Suche Linien, also Zeilen und Spalten, und Blöcke, die fast voll sind. Zähle von 1 aufwärts, bis du zu der Zahl kommst, die fehlt.{"\u000A"}
    Schau nach jeder gesetzten Zahl noch einmal. Ein gefülltes Feld lässt oft in der Linie, die es kreuzt, nur noch eine Lücke.

scanning-summary = Nutze die Stellen, an denen eine Zahl schon steht, um ihr einziges Feld in einem Block zu finden.
scanning-idea =
    Jeder Block braucht jede Zahl einmal. Eine 5 irgendwo im Gitter sperrt ihre ganze Zeile und ihre ganze Spalte für weitere Fünfen, auch dort, wo sie durch andere Blöcke laufen.{"\u000A"}
    Nimm einen Block ohne 5 und streiche im Kopf jedes Feld, das gefüllt ist oder mit einer 5 auf einer Linie liegt. Bleibt ein Feld übrig, gehört die 5 dorthin. Dass dort scheinbar auch andere Zahlen passen, spielt keine Rolle: Die 5 kann nirgends sonst hin.
scanning-spotting =
    Beginne mit der Zahl, die am häufigsten vorkommt. Schau drei Blöcke nebeneinander an: Steht sie in zweien, ist im dritten nur eine Zeile offen. Grenze diese Zeile dann mit den Spalten ein.{"\u000A"}
    Geh 1 bis 9 der Reihe nach durch und fang dann wieder von vorn an. Notizen brauchst du dafür nicht.

hidden-single-summary = Eine Zahl, die in einer Zeile oder Spalte nur in ein Feld passt, muss dort stehen.
hidden-single-idea =
    Eine Zeile braucht jede Zahl einmal. Nimm eine, die ihr fehlt, und probiere sie in jedem leeren Feld. Ein Feld scheidet aus, wenn seine Spalte die Zahl schon hat, im Sudoku sein Block, oder wenn im Futoshiki ein Zeichen sie verbietet. Bleibt nur ein Feld, gehört die Zahl dorthin. Für Spalten gilt dasselbe.{"\u000A"}
    „Hidden“ heißt versteckt: Für sich betrachtet scheint das Feld oft mehrere Zahlen zu erlauben. Die Antwort siehst du erst, wenn du fragst, wohin die Zahl kann.
hidden-single-spotting =
    Wähle eine Linie mit wenigen Lücken, liste auf, was ihr fehlt, und prüfe diese Zahlen einzeln. Hast du vollständige Notizen, suche eine, die in einer Linie nur einmal vorkommt.{"\u000A"}
    Probiere im Futoshiki zuerst die 1 und die größte Zahl. Eine 1 steht nie an der offenen Seite eines Zeichens, die größte Zahl nie an seiner Spitze.

naked-single-summary = Ein Feld, in das nur noch eine Zahl passt, muss diese Zahl bekommen.
naked-single-idea =
    Nimm ein leeres Feld und streiche jede Zahl, die in seiner Zeile und seiner Spalte steht, im Sudoku auch die in seinem Block. Streiche im Futoshiki außerdem, was seine Zeichen verbieten. Bleibt eine Zahl übrig, ist sie die Antwort.{"\u000A"}
    Das ist die Umkehrung des Hidden Single. Dort fragst du, wohin eine Zahl kann, hier, was in ein Feld passt.
naked-single-spotting =
    Probiere Felder, in denen eine gut gefüllte Zeile eine gut gefüllte Spalte kreuzt, vor allem, wenn beide verschiedene Zahlen enthalten. Bei vollständigen Notizen ist es einfach ein Feld mit nur noch einer Notiz.

sign-bound-summary = Ein Zeichen überträgt eine Grenze vom Feld auf der einen Seite auf das Feld auf der anderen.
sign-bound-idea =
    Ein Zeichen zeigt auf die kleinere Zahl. Das Feld an seiner offenen Seite ist also nie die 1, das an seiner Spitze nie die größte Zahl.{"\u000A"}
    Je mehr du über die eine Seite weißt, desto mehr erfährst du über die andere. Ist das kleinere Feld mindestens 3, ist das größere mindestens 4. Ist das größere höchstens 3, ist das kleinere höchstens 2. Dafür muss keines der Felder gefüllt sein.
sign-bound-spotting =
    Stelle dir bei jedem Zeichen zwei Fragen. Wie groß ist das kleinere Feld mindestens? Wie groß ist das größere höchstens? Streiche auf der anderen Seite, was das ausschließt.{"\u000A"}
    Kehre zu einem Zeichen zurück, sobald eines seiner Felder die niedrigste oder höchste Notiz verliert.

sign-run-summary = Zeichen, die aneinander anschließen, brauchen bei jedem Schritt Raum für eine andere Zahl.
sign-run-idea =
    Ist ein Feld kleiner als ein zweites und das zweite kleiner als ein drittes, steigen die Zahlen jedes Mal um mindestens eins. Das dritte ist also mindestens 3, und das erste liegt mindestens zwei unter der größten Zahl.{"\u000A"}
    Allgemein beginnst du beim Minimum des unteren Endes und zählst für jedes Zeichen eins hinauf, oder beim Maximum des oberen Endes und zählst hinunter. Eine Folge mit so vielen Feldern, wie das Gitter Zahlen hat, steht sofort fest.
sign-run-spotting =
    Lege den Finger auf ein Feld und geh immer zu einem größeren Nachbarn weiter, solange die Zeichen es erlauben. Eine Folge darf um Ecken gehen. Die längsten verraten am meisten, beginne ein Rätsel also mit ihnen.

several-signs-summary = Ein Feld, das größer ist als beide Nachbarn in einer Linie, muss zwei verschiedene Zahlen übertreffen.
several-signs-idea =
    Einzeln betrachtet sagen zwei Zeichen jeweils nur, dass das Feld mindestens 2 ist. Aber seine beiden Nachbarn liegen in derselben Linie und können nicht beide 1 sein. Im kleinsten Fall sind sie 1 und 2, also ist das Feld mindestens 3.{"\u000A"}
    Nutze, was die Nachbarn wirklich sein können: Sind ihre zwei kleinsten möglichen Zahlen 2 und 4, ist das Feld mindestens 5. Fallen die Zeichen entlang der Linie weiter, zähle auch diese Felder mit. Umgekehrt gilt all das für ein Feld, das kleiner ist als beide Nachbarn.
several-signs-spotting =
    Suche einen Gipfel oder ein Tal: zwei Zeichen an gegenüberliegenden Seiten eines Feldes, die beide zu ihm offen sind oder beide darauf zeigen. Es lohnt sich, wenn die Nachbarn beim Gipfel dieselbe niedrigste Notiz haben oder beim Tal dieselbe höchste.{"\u000A"}
    Die Nachbarn müssen verschieden sein. Im Futoshiki dürfen einer neben dem Feld und einer darüber dieselbe Zahl enthalten. Im Vergleichs-Sudoku teilen sie einen Block, dort gilt die Idee also auch über Eck.

sign-pointing-summary = Muss eine Zahl in einer Linie auf der einen oder der anderen Seite eines Zeichens stehen, begrenzt sie beide Felder.
sign-pointing-idea =
    Angenommen, die 3 einer Zeile passt nur in zwei Felder, zwischen denen ein Zeichen steht. Das größere Feld ist entweder die 3 oder größer als sie, also keine 1 oder 2. Das kleinere ist entweder die 3 oder kleiner als sie, also nicht 4 oder mehr.{"\u000A"}
    Das erfährst du, ohne zu wissen, welches Feld die 3 bekommt. Dasselbe gilt für ein Feld, das größer oder kleiner ist als beide Nachbarn in der Linie, wenn die Zahl außer diesen drei Feldern keinen Platz hat.
sign-pointing-spotting =
    Hat eine Zahl in einer Linie nur noch zwei Plätze, schau, ob sie aneinandergrenzen und ein Zeichen teilen. Mittlere Zahlen bringen am meisten, denn sie nehmen beiden Feldern etwas weg.

pointing-summary = Liegen die Plätze einer Zahl in einem Block auf einer Linie, kann sie im Rest dieser Linie nicht stehen.
pointing-idea =
    Angenommen, die einzigen Plätze für eine 4 in einem Block sind zwei oder drei Felder derselben Zeile. Du weißt nicht, welches die 4 ist, aber eines ist es. Die Zeile bekommt ihre 4 also in diesem Block.{"\u000A"}
    Eine Zeile hat nur eine 4. Streiche sie in jedem Feld dieser Zeile außerhalb des Blocks. Für Spalten gilt dasselbe. Das Muster heißt auch Pointing Pair oder Pointing Triple.
pointing-spotting =
    Es begegnet dir beim Scannen. Hat eine Zahl in einem Block noch zwei oder drei Plätze und liegen sie auf einer Linie, notiere sie. Scanne dann weiter, als stünde die Zahl schon in dieser Linie.

claiming-summary = Liegen die Plätze einer Zahl in einer Linie alle in einem Block, kann sie im Rest dieses Blocks nicht stehen.
claiming-idea =
    Angenommen, jeder Platz für eine 7 in einer Zeile liegt im selben Block. Die Zeile braucht eine 7, also ist eines dieser Felder die 7, und damit auch die 7 des Blocks.{"\u000A"}
    Streiche die 7 in den beiden anderen Zeilen des Blocks. Das ist die Umkehrung von Pointing: Dort entscheidet ein Block über eine Linie, hier eine Linie über einen Block.
claiming-spotting =
    Verfolge eine Zahl entlang einer Zeile oder Spalte. Haben zwei der drei Blöcke, durch die die Linie läuft, dort keinen Platz für sie, beansprucht die Linie die Zahl des dritten.

naked-pair-summary = Zwei Felder, in die nur dieselben zwei Zahlen passen, behalten diese Zahlen für sich.
naked-pair-idea =
    Angenommen, zwei Felder einer Zeile können jeweils nur 2 oder 7 sein. Ist das eine die 2, ist das andere die 7, und umgekehrt. In beiden Fällen sind beide Zahlen verbraucht.{"\u000A"}
    Also kann kein anderes Feld dieser Zeile eine 2 oder 7 sein. Das gilt in jeder Zeile oder Spalte und in einem Sudoku-Block. Zwei Felder, die eine Linie und einen Block teilen, räumen beide auf.
naked-pair-spotting =
    Notiere die Felder, die nur noch zwei Zahlen haben, und suche Zwillinge in derselben Linie oder demselben Block. Die Notizen müssen vollständig sein: Ein Feld mit einer dritten möglichen Zahl gehört zu keinem Paar.

hidden-pair-summary = Zwei Zahlen, die nur in dieselben zwei Felder passen, verdrängen dort alles andere.
hidden-pair-idea =
    Angenommen, in einer Zeile passen 3 und 8 jeweils nur in dieselben zwei Felder. Die Zeile braucht beide Zahlen, also nimmt jede eines der Felder.{"\u000A"}
    In keinem der beiden ist Raum für etwas anderes, streiche also ihre übrigen Notizen. Ein Naked Pair räumt die Felder ringsum auf, ein Hidden Pair seine eigenen.
hidden-pair-spotting =
    Hat eine Zahl in einer Linie oder einem Block nur zwei Plätze, notiere sie. Landet eine zweite Zahl auf denselben zwei Feldern, hast du ein Paar.{"\u000A"}
    Achte im Futoshiki auf 1 und 2 und auf die zwei größten Zahlen. Die Zeichen sperren sie aus vielen Feldern aus.

naked-triple-summary = Drei Felder, die zusammen nur drei Zahlen zulassen, verbrauchen diese Zahlen.
naked-triple-idea =
    Passen in drei Felder einer Zeile, einer Spalte oder eines Blocks zusammen nur 1, 5 und 9, nimmt jedes eine davon. Kein anderes Feld dort kann eine 1, 5 oder 9 sein.{"\u000A"}
    Ein Feld muss nicht alle drei erlauben. Felder mit den Notizen 1 und 5, 5 und 9 sowie 1 und 9 bilden ebenso ein Tripel.
naked-triple-spotting =
    Schau nur auf Felder mit zwei oder drei Notizen. Nimm zwei, die zusammen drei Zahlen haben, und suche ein drittes, das nichts Neues mitbringt.

hidden-triple-summary = Drei Zahlen, die nur in dieselben drei Felder passen, füllen diese Felder.
hidden-triple-idea =
    Haben 2, 4 und 6 in einer Zeile, einer Spalte oder einem Block zusammen nur drei Plätze, muss jedes dieser Felder eine davon nehmen. Jede andere Notiz darin entfällt.{"\u000A"}
    Eine Zahl muss nicht in alle drei Felder passen. Entscheidend ist, dass keine der drei anderswo passt.
hidden-triple-spotting =
    Nimm eine Linie oder einen Block mit vielen leeren Feldern. Liste die Zahlen auf, die dort nur zwei oder drei Plätze haben, und schau, ob drei davon bei denselben drei Feldern bleiben.

naked-quad-summary = Vier Felder, die zusammen nur vier Zahlen zulassen, verbrauchen diese Zahlen.
naked-quad-idea =
    Das ist wie Naked Pair und Naked Triple, eine Nummer größer. Passen in vier Felder einer Zeile, einer Spalte oder eines Blocks nur dieselben vier Zahlen, nimmt jedes eine davon, und die anderen Felder dort verlieren alle vier.{"\u000A"}
    Jedes der Felder darf zwei, drei oder alle vier Zahlen erlauben.
naked-quad-spotting =
    Die Suche lohnt nur, wo acht oder neun Felder leer sind. Bei weniger bilden die übrigen Felder ein Hidden Triple oder Hidden Pair, das dieselben Notizen streicht. Lass Felder mit fünf oder mehr Notizen beiseite und vergleiche den Rest.

hidden-quad-summary = Vier Zahlen, die nur in dieselben vier Felder passen, füllen diese Felder.
hidden-quad-idea =
    Haben vier Zahlen in einer Zeile, einer Spalte oder einem Block zusammen nur vier Plätze, brauchen sie jedes dieser Felder. Jede andere Notiz in den vieren entfällt.{"\u000A"}
    Es ist das seltenste dieser Muster, denn meist bilden die anderen Felder ein kleineres, das du zuerst findest.
hidden-quad-spotting =
    Suche nur in einer Linie oder einem Block, wo noch alles leer ist. Zähle die Plätze jeder Zahl, lass die mit fünf oder mehr beiseite und vergleiche den Rest.{"\u000A"}
    Rechne im Futoshiki damit, wenn Zeichen die vier kleinsten oder die vier größten Zahlen aus fünf Feldern einer Linie fernhalten.

x-wing-summary = Passt eine Zahl in zwei Spalten nur in dieselben zwei Zeilen, entfällt sie im Rest dieser Zeilen. Zeilen und Spalten können die Rollen tauschen.
x-wing-idea =
    Angenommen, zwei Zeilen haben je nur zwei Plätze für eine 6, und die vier Plätze sind die Ecken eines Rechtecks. Die beiden Sechsen können keine Spalte teilen, also stehen sie in gegenüberliegenden Ecken: auf der einen oder der anderen Diagonale des X.{"\u000A"}
    In beiden Fällen bekommt jede der zwei Spalten ihre 6 aus diesen Zeilen. Streiche die 6 in allen anderen Feldern beider Spalten. Dasselbe geht mit vertauschten Zeilen und Spalten.
x-wing-spotting =
    Nimm dir eine Zahl nach der anderen vor. Finde die Zeilen, in denen sie genau zwei Plätze hat, und schau, ob zwei davon übereinstimmen. Mach dann dasselbe mit den Spalten.

swordfish-summary = Passt eine Zahl in drei Zeilen nur in dieselben drei Spalten, entfällt sie im Rest dieser Spalten.
swordfish-idea =
    Das ist ein X-Wing mit drei Linien. Drei Zeilen brauchen je eine 6, und all ihre Plätze dafür liegen in drei Spalten. Die drei Sechsen müssen in verschiedenen Spalten stehen, also versorgen sie alle drei.{"\u000A"}
    Kein anderes Feld dieser Spalten kann eine 6 sein. Eine Zeile braucht nicht in jeder der Spalten einen Platz: Zwei genügen. Zeilen und Spalten können die Rollen tauschen.
swordfish-spotting =
    Liste für eine Zahl die Zeilen mit zwei oder drei Plätzen auf und schreibe deren Spalten dazu. Suche drei Zeilen, die zusammen nur drei Spalten nennen.

jellyfish-summary = Passt eine Zahl in vier Zeilen nur in dieselben vier Spalten, entfällt sie im Rest dieser Spalten.
jellyfish-idea =
    Vier Zeilen brauchen je die Zahl und haben dafür nur vier Spalten. Jede nimmt eine Spalte, also kann keine andere Zeile die Zahl in diesen Spalten haben. Zeilen und Spalten können die Rollen tauschen.{"\u000A"}
    Es ist derselbe Schluss wie bei X-Wing und Swordfish. Im 9×9-Gitter brauchst du nie ein größeres Muster, denn zu fünf Zeilen gehört immer ein kleineres in den Spalten.
jellyfish-spotting =
    Versuche es nur bei einer Zahl, die erst einmal oder noch gar nicht gesetzt ist. Liste die Zeilen mit bis zu vier Plätzen für sie auf und suche vier, die zusammen nur vier Spalten nutzen.

skyscraper-summary = Hat eine Zahl in zwei parallelen Linien je zwei Plätze, an einem Ende gleichauf, steht sie an einem der anderen Enden.
skyscraper-idea =
    Stell dir zwei Spalten mit je nur zwei Plätzen für eine 5 vor, wie zwei Wolkenkratzer. Je ein Platz liegt in derselben Zeile: Das ist das Erdgeschoss. Die beiden anderen liegen verschieden hoch: Das sind die Dächer.{"\u000A"}
    Ins Erdgeschoss passt nur eine 5, also hat mindestens eine Spalte ihre 5 auf dem Dach. Ein Feld, das mit beiden Dächern Zeile, Spalte oder Block teilt, kann keine 5 sein. Das Muster kann auch auf dem Kopf stehen oder auf der Seite liegen.
skyscraper-spotting =
    Suche einen X-Wing, bei dem eine Ecke aus der Reihe tanzt. Schau dann auf die Felder, die im Block des einen Dachs und mit dem anderen auf einer Linie liegen.

two-string-kite-summary = Treffen sich eine Zeile und eine Spalte mit je zwei Plätzen für eine Zahl in einem Block, entfällt sie, wo sich die fernen Enden kreuzen.
two-string-kite-idea =
    Eine Zeile hat nur zwei Plätze für eine 9, eine Spalte ebenso. Je ein Platz liegt im selben Block, in verschiedenen Feldern. Dieser Block ist der Drachen, und die beiden Linien sind seine Schnüre.{"\u000A"}
    In den Block passt nur eine 9, also hat mindestens eine Schnur ihre 9 am fernen Ende. Das Feld, das mit beiden fernen Enden auf einer Linie liegt, kann keine 9 sein.
two-string-kite-spotting =
    Markiere für eine Zahl die Zeilen und Spalten, in denen sie genau zwei Plätze hat. Wo je ein Platz einer Zeile und einer Spalte im selben Block liegt, folge beiden Linien nach außen und finde die Ecke, die das Rechteck schließt.

turbot-fish-summary = Hat eine Zahl zweimal die Wahl zwischen zwei Plätzen und schließen sich zwei Enden aus, steht sie an einem der anderen Enden.
turbot-fish-idea =
    Finde zwei Zeilen, Spalten oder Blöcke mit je nur zwei Plätzen für dieselbe Zahl. Angenommen, ein Platz von hier und einer von dort teilen Zeile, Spalte oder Block. Diese zwei können nicht beide stimmen, also stimmt mindestens einer der zwei übrigen.{"\u000A"}
    Jedes Feld, das mit beiden übrigen Plätzen Zeile, Spalte oder Block teilt, verliert die Zahl. Skyscraper und 2-String Kite sind besondere Formen dieses Musters. Turbot Fish heißen die anderen, bei denen meist ein Block eines der Paare liefert.
turbot-fish-spotting =
    Verbinde für jede Zahl die Paare einziger Plätze mit einem Bleistiftstrich und denk auch an die Paare in Blöcken, selbst die schrägen. Suche zwei Striche, deren Enden sich ausschließen, und schau, was ihre anderen Enden gemeinsam haben.

grouped-turbot-fish-summary = Skyscraper, 2-String Kite und Turbot Fish funktionieren auch, wenn ein Ende eine kleine Gruppe von Feldern ist.
grouped-turbot-fish-idea =
    Diese Muster brauchen nur ein Entweder-oder: Die Zahl steht an diesem Ende oder an jenem. Ein Ende darf aus mehreren Feldern bestehen, solange sie gemeinsam wirken. Eine Zeile mit drei Plätzen für eine 4, zwei davon in einem Block, sagt immer noch, dass die 4 entweder in diesem Block oder im dritten Feld steht.{"\u000A"}
    Wie zuvor teilen zwei nahe Enden Zeile, Spalte oder Block, können also nicht beide die Zahl enthalten, und eines der fernen Enden enthält sie. Ein Feld verliert die Zahl nur, wenn es mit jedem Feld beider fernen Enden Zeile, Spalte oder Block teilt. Finned X-Wing und Empty Rectangle sind zwei solche Formen mit eigenem Namen.
grouped-turbot-fish-spotting =
    Stört ein zusätzlicher Platz das Muster, schau, ob er im selben Block liegt wie eines der Enden. Suche auch einen Block, in dem alle Plätze einer Zahl auf einer Zeile und einer Spalte liegen: Das sind seine zwei Gruppen.

xy-wing-summary = Ein Feld mit zwei Zahlen zwingt dieselbe dritte Zahl in eines von zwei anderen Feldern.
xy-wing-idea =
    Beginne mit einem Feld, das nur 1 oder 2 sein kann: dem Pivotfeld. Es teilt Zeile, Spalte oder Block mit einem Feld, das nur 1 oder 3 sein kann, und ebenso mit einem, das nur 2 oder 3 sein kann. Das sind die Flügel.{"\u000A"}
    Ist das Pivotfeld 1, ist der erste Flügel 3. Ist es 2, ist der zweite Flügel 3. Einer der Flügel ist also 3, und ein Feld, das mit beiden Flügeln Zeile, Spalte oder Block teilt, kann es nicht sein.
xy-wing-spotting =
    Schau nur auf Felder mit genau zwei Notizen. Du suchst drei, die drei Zahlen in allen drei Paarungen enthalten. Finde das, das beide anderen sieht, und streiche die Zahl, die ihm fehlt.

xyz-wing-summary = Kann das Pivotfeld eines XY-Wings auch die gemeinsame Zahl sein, entfällt diese immer noch in seiner Nähe.
xyz-wing-idea =
    Das Pivotfeld kann 1, 2 oder 3 sein. Ein Flügel kann nur 1 oder 3 sein, der andere nur 2 oder 3, und jeder teilt Zeile, Spalte oder Block mit dem Pivotfeld.{"\u000A"}
    Ist das Pivotfeld 1 oder 2, ist ein Flügel 3. Sonst ist es selbst 3. Eines der drei Felder ist also 3, und ein Feld, das mit allen dreien Zeile, Spalte oder Block teilt, kann es nicht sein.
xyz-wing-spotting =
    Geh von einem Feld mit drei Notizen aus. Suche einen Flügel in seinem Block und den anderen in seiner Zeile oder Spalte, außerhalb des Blocks. Die Felder, die eine Notiz verlieren, liegen im Block des Pivotfelds, auf der Linie zum äußeren Flügel.

finned-x-wing-summary = Ein X-Wing mit zusätzlichen Plätzen im Block einer Ecke schließt die Zahl in diesem Block immer noch aus.
finned-x-wing-idea =
    Zwei Zeilen ergäben einen X-Wing für die 6, aber eine hat ein oder zwei weitere Plätze, im selben Block wie eine ihrer Ecken. Das sind die Flossen.{"\u000A"}
    Ist eine Flosse 6, ist es der Rest ihres Blocks nicht. Ist es keine, gilt der X-Wing, und der Rest seiner zwei Spalten ist keine 6. Ein Feld, das im Block der Flossen und zugleich in einer der Spalten liegt, verliert die 6 in beiden Fällen. Zeilen und Spalten können die Rollen tauschen.
finned-x-wing-spotting =
    Geh von einer Zeile mit zwei Plätzen für eine Zahl aus. Suche eine andere Zeile mit Plätzen in denselben zwei Spalten, deren übrige Plätze alle im Block eines der beiden liegen.

sashimi-x-wing-summary = Ein Finned X-Wing funktioniert auch dann, wenn die Ecke neben den Flossen fehlt.
sashimi-x-wing-idea =
    In einer Zeile passt die 6 in zwei Spalten. In einer anderen passt sie in die erste dieser Spalten und sonst nur in den Block, durch den die zweite läuft. Diese Plätze sind die Flossen. Die vierte Ecke kann gar keine 6 sein.{"\u000A"}
    Ist eine Flosse 6, ist es der Rest ihres Blocks nicht. Ist es keine, steht die 6 dieser Zeile in der ersten Spalte und drängt die der anderen Zeile in die zweite. In beiden Fällen verlieren die Felder der zweiten Spalte im Block der Flossen ihre 6. Mit nur einer Flosse ist das ein Skyscraper.
sashimi-x-wing-spotting =
    Stell dir das Rechteck eines X-Wings vor und gib nicht auf, wenn eine Ecke gefüllt ist. Schau, ob ihre Zeile gleich daneben Plätze hat, im selben Block.

finned-swordfish-summary = Ein Swordfish mit zusätzlichen Plätzen in einem Block schließt die Zahl in diesem Block immer noch aus.
finned-swordfish-idea =
    Drei Zeilen haben ihre Plätze für eine 6 in drei Spalten, bis auf einige Flossen, die alle in einem Block liegen. Entweder ist eine Flosse die 6 dieses Blocks, oder der Swordfish gilt und liefert die 6 jeder Spalte.{"\u000A"}
    Ein Feld, das im Block der Flossen und in einer der drei Spalten liegt, aber in keiner der drei Zeilen, kann also keine 6 sein. Zeilen und Spalten können die Rollen tauschen.
finned-swordfish-spotting =
    Nennen drei Zeilen vier oder fünf Spalten, decke probeweise einen Block ab. Bleiben drei Spalten übrig und läuft eine davon durch diesen Block, schau dort nach.

sashimi-swordfish-summary = Ein Finned Swordfish funktioniert auch dann, wenn eine Zeile außer ihren Flossen nur einen Platz hat.
sashimi-swordfish-idea =
    Nimm die Flossen weg, und einer der drei Zeilen bleibt ein einziger Platz. Das wäre ein magerer Swordfish, aber die Rechnung stimmt weiter: Drei Zeilen brauchen drei Sechsen und haben dafür nur drei Spalten.{"\u000A"}
    Also ist entweder eine Flosse 6, oder diese Zeilen versorgen alle drei Spalten. Die Felder im Block der Flossen, die in einer der Spalten und außerhalb der drei Zeilen liegen, verlieren ihre 6.
sashimi-swordfish-spotting =
    Suche wie beim Finned Swordfish, aber lass auch Zeilen zu, deren Plätze in einem Block die Spalte des Fischs verfehlen. Das Feld, in dem sich diese Zeile und Spalte kreuzen, ist oft gefüllt.

finned-jellyfish-summary = Ein Jellyfish mit zusätzlichen Plätzen in einem Block schließt die Zahl in diesem Block immer noch aus.
finned-jellyfish-idea =
    Vier Zeilen haben ihre Plätze für eine Zahl in vier Spalten, bis auf Flossen in einem Block. Entweder enthält eine Flosse die Zahl, oder die vier Zeilen liefern sie für alle vier Spalten.{"\u000A"}
    Was beide Fälle ausschließen, liegt im Block der Flossen und in einer der Spalten, außerhalb der vier Zeilen. Es macht nichts, wenn eine Zeile außer ihren Flossen nur einen Platz hat: Der Sashimi Jellyfish ist derselbe Schluss.
finned-jellyfish-spotting =
    Versuche es nur bei einer Zahl, die erst einmal oder noch gar nicht gesetzt ist. Decke einen Block nach dem anderen ab und suche vier Zeilen, die dann nur vier Spalten nutzen.

empty-rectangle-summary = Bilden die Plätze einer Zahl in einem Block ein Kreuz, lenkt es die Wirkung einer Linie mit zwei Plätzen um die Ecke.
empty-rectangle-idea =
    Alle Plätze für eine 4 in einem Block liegen auf einer Zeile und einer Spalte. Die vier Felder abseits dieses Kreuzes sind das leere Rechteck. Die 4 des Blocks steht auf dem einen oder dem anderen Arm.{"\u000A"}
    Finde nun außerhalb des Blocks eine Spalte mit zwei Plätzen für eine 4, einer davon in der Zeile des Kreuzes. Ist dieser die 4, steht die 4 des Blocks in der Spalte des Kreuzes. Wenn nicht, ist der andere Platz die 4. Das Feld in der Spalte des Kreuzes, das auf der Höhe dieses anderen Platzes liegt, kann also keine 4 sein. Zeilen und Spalten können die Rollen tauschen.
empty-rectangle-spotting =
    Suche für eine Zahl Blöcke, deren Plätze ein L, ein T oder ein Plus bilden. Folge jedem Arm aus dem Block hinaus, bis er eine Linie mit nur zwei Plätzen trifft.

remote-pair-summary = Felder mit denselben zwei Zahlen wechseln sich ab, daher können zwei weit entfernte als Paar wirken.
remote-pair-idea =
    Vier Felder können jeweils nur 3 oder 8 sein, und jedes teilt Zeile, Spalte oder Block mit dem nächsten. Sie müssen 3, 8, 3, 8 oder 8, 3, 8, 3 lauten. In beiden Fällen ist ein Ende die 3 und das andere die 8.{"\u000A"}
    Ein Feld, das mit beiden Enden Zeile, Spalte oder Block teilt, kann weder 3 noch 8 sein. Das geht mit jeder geraden Anzahl von Feldern. Bei einer ungeraden sind die Enden gleich, und es folgt nichts.
remote-pair-spotting =
    Achte darauf, ob dieselben zwei Notizen überall im Gitter auftauchen. Spring von einem solchen Feld zum nächsten, zähle ungerade, gerade, ungerade, gerade und suche ein Feld, das von jeder Sorte eines sieht.

w-wing-summary = Können zwei Felder mit denselben zwei Zahlen nicht beide die eine sein, ist eines von ihnen die andere.
w-wing-idea =
    Zwei Felder, die nicht auf einer Linie liegen, können jeweils nur 2 oder 7 sein: die Flügel. Anderswo hat eine Zeile, eine Spalte oder ein Block nur zwei Plätze für eine 7, und jeder Platz sieht einen anderen Flügel.{"\u000A"}
    Wo diese 7 auch steht, sie nimmt einem Flügel die 7. Mindestens ein Flügel ist also 2, und jede Notiz, die einer 2 in beiden Flügeln widerspricht, entfällt.
w-wing-spotting =
    Finde zwei Felder mit denselben zwei Notizen und eine Notiz, die beide sieht und die du loswerden möchtest. Stell dir dann die andere Zahl in beiden Flügeln vor. Bleibt ihr damit in einer Zeile, einer Spalte oder einem Block kein Platz, hast du recht.

simple-colouring-summary = Färbe die Entweder-oder-Plätze einer Zahl abwechselnd: Eine Farbe ist überall richtig, die andere überall falsch.
simple-colouring-idea =
    Hat eine Zeile, eine Spalte oder ein Block nur zwei Plätze für eine 5, stimmt genau einer. Gib ihnen verschiedene Farben und mach überall weiter, wo ein gefärbter Platz noch so einen Partner hat. Der Coach markiert die zwei Sorten „an“ und „aus“, aber jede kann die richtige sein.{"\u000A"}
    Du gewinnst auf zwei Arten. Kommt eine Farbe in einer Zeile, einer Spalte oder einem Block zweimal vor, ist sie überall falsch: ein Color Wrap. Und ein ungefärbtes Feld, das beide Farben sieht, kann keine 5 sein: eine Color Trap.
simple-colouring-spotting =
    Hebe die Plätze einer Zahl hervor und beginne, wo Paare einziger Plätze aneinander anschließen. Färbe nie durch eine Zeile, eine Spalte oder einen Block mit drei oder mehr Plätzen.

unique-rectangle-1-summary = Haben drei Ecken eines Rechtecks dieselben zwei Zahlen, hat die vierte keine davon, sonst gäbe es zwei Lösungen.
unique-rectangle-1-idea =
    Nimm vier leere Felder in zwei Zeilen, zwei Spalten und nur zwei Blöcken. Enthielten sie am Ende nur Einsen und Zweien, könntest du diese vertauschen, ohne eine Regel zu verletzen. So endet ein Rätsel mit genau einer Lösung nie.{"\u000A"}
    Können drei Ecken nur 1 oder 2 sein, ist die vierte also etwas anderes.{"\u000A"}
    Dieser Schluss setzt voraus, dass das Rätsel genau eine Lösung hat, und geht bei mehreren schief. Der Coach nutzt ihn erst, wenn er das bewiesen hat, und du kannst ihn abschalten.
unique-rectangle-1-spotting =
    Finde ein Naked Pair, das in einem Block und einer Linie liegt, und suche in den zwei Querlinien nach denselben Notizen. Zähle die Blöcke: Ecken in vier Blöcken beweisen nichts.

unique-rectangle-2-summary = Haben zwei Ecken eines Rechtecks dieselbe eine Zusatzzahl, ist eine von ihnen diese Zahl.
unique-rectangle-2-idea =
    Vier Felder in zwei Zeilen, zwei Spalten und zwei Blöcken können in einem Rätsel mit genau einer Lösung nicht nur Einsen und Zweien enthalten, denn die ließen sich vertauschen.{"\u000A"}
    Zwei Ecken können nur 1 oder 2 sein. Die zwei daneben können 1, 2 oder 6 sein. Eine von diesen muss 6 sein, also kann es kein Feld sein, das beide sieht.
unique-rectangle-2-spotting =
    Suche gegenüber einem Naked Pair zwei Felder mit denselben Notizen und einer weiteren. Behandle diese Zusatznotiz wie ein Pointing Pair.

unique-rectangle-3-summary = Die Zusatzzahlen in zwei Ecken eines Rechtecks wirken wie ein Feld eines Naked Pair, Triple oder Quad.
unique-rectangle-3-idea =
    Vier Felder in zwei Zeilen, zwei Spalten und zwei Blöcken können in einem Rätsel mit genau einer Lösung nicht nur Einsen und Zweien enthalten, denn die ließen sich vertauschen.{"\u000A"}
    Zwei Ecken können nur 1 oder 2 sein, und die zwei daneben haben zusätzlich 5 und 6. Eine von diesen ist 5 oder 6. Kann ein weiteres Feld in ihrer Zeile, ihrer Spalte oder ihrem Block nur 5 oder 6 sein, ergibt das ein Paar, und der Rest dort verliert beide Zahlen. Die Ecken behalten ihre Notizen.
unique-rectangle-3-spotting =
    Schreibe die Zusatzzahlen der zwei Ecken auf, als wären sie die Notizen eines Feldes. Suche damit ein Naked Pair, Triple oder Quad, in ihrer Linie und, falls sie einen teilen, in ihrem Block.

unique-rectangle-4-summary = Muss eine Zahl eines Rechtecks in seinen zwei offenen Ecken stehen, kann die andere dort nicht stehen.
unique-rectangle-4-idea =
    Vier Felder in zwei Zeilen, zwei Spalten und zwei Blöcken können in einem Rätsel mit genau einer Lösung nicht nur Einsen und Zweien enthalten, denn die ließen sich vertauschen.{"\u000A"}
    Zwei Ecken können nur 1 oder 2 sein. Die anderen zwei haben Zusatzzahlen, sind aber die einzigen Plätze für eine 1 in einer Zeile, einer Spalte oder einem Block. Eine von ihnen ist 1, also würde eine 2 in der anderen das Muster vollenden. Beide verlieren ihre 2.
unique-rectangle-4-spotting =
    Führen die Zusatzzahlen zu nichts, lass sie außer Acht. Prüfe für jede Zahl des Rechtecks selbst, ob sie in der Linie oder im Block der zwei offenen Ecken noch andere Plätze hat.

hidden-rectangle-summary = Ein Unique Rectangle kann auch dann eine Notiz verlieren, wenn nur eine Ecke auf zwei Zahlen beschränkt ist.
hidden-rectangle-idea =
    Vier Felder in zwei Zeilen, zwei Spalten und zwei Blöcken können in einem Rätsel mit genau einer Lösung nicht nur Einsen und Zweien enthalten, denn die ließen sich vertauschen.{"\u000A"}
    Eine Ecke kann nur 1 oder 2 sein. Geh zur Gegenecke und nimm an, dass die 1 in deren Zeile und Spalte nur in die Ecken passt. Wäre sie 2, wären ihre beiden Nachbarecken 1 und die erste Ecke 2. Das ist das Muster, also ist sie keine 2.
hidden-rectangle-spotting =
    Beginne bei einem Feld mit zwei Notizen und finde ein Rechteck, dessen andere Ecken beide Notizen haben, auch neben weiteren. Zähle an der Gegenecke die Plätze jeder der Zahlen in beiden Linien.

bug-plus-one-summary = Hat jedes leere Feld zwei Notizen und nur eines drei, bekommt dieses die Zahl, die dreimal vorkommt.
bug-plus-one-idea =
    Stell dir vor, jedes leere Feld hat zwei Notizen, und jede Notiz kommt in ihrer Zeile, ihrer Spalte und ihrem Block je zweimal vor. Aus jeder Lösung könntest du eine zweite machen, indem du überall die andere Notiz nimmst. Das heißt Bivalue Universal Grave, kurz BUG.{"\u000A"}
    So weit kommt es bei einem Rätsel mit genau einer Lösung nie. Steht dem nur noch eine einzige Notiz im Weg, stimmt diese also.
bug-plus-one-spotting =
    Es tritt gegen Ende auf und braucht vollständige Notizen. Wähle in dem einen Feld mit dreien die Notiz, die in seiner Zeile, seiner Spalte und seinem Block dreimal vorkommt.

x-chain-summary = Verfolge eine Zahl von einem Entweder-oder zum nächsten und zeige so, dass sie in einem von zwei Feldern steht.
x-chain-idea =
    Hat eine Zahl in einer Zeile, einer Spalte oder einem Block nur zwei Plätze, erzwingt der Ausschluss des einen den anderen. Das ist eine starke Verbindung. Steht die Zahl, entfällt sie in jedem Feld ihrer Linien und ihres Blocks. Das ist eine schwache Verbindung.{"\u000A"}
    Angenommen, ein Feld ist keine 7. Eine starke Verbindung macht ein zweites zur 7, eine schwache nimmt sie einem dritten, eine starke macht ein viertes zur 7 und so weiter. Hör nach einer starken Verbindung auf. Nun ist entweder das erste Feld doch die 7 oder das letzte. Was beiden widerspricht, entfällt.
x-chain-spotting =
    Nimm eine Zahl mit vielen Paaren einziger Plätze und zeichne alle ein. Geh ein Paar entlang, spring über eine gemeinsame Linie oder einen Block zum nächsten und geh dieses entlang. Prüfe nach jedem Paar, was Anfang und Ende beide ausschließen.

xy-chain-summary = Spring zwischen Feldern mit je zwei Zahlen und zeige so, dass eine Zahl am einen oder am anderen Ende steht.
xy-chain-idea =
    Ein Feld mit zwei Notizen ist ein Schalter: Schließt du eine aus, muss es die andere sein. Angenommen, das erste Feld ist keine 4, also eine 6. Dann muss ein Feld auf derselben Linie, das 6 oder 2 sein kann, die 2 sein. Dann muss eines auf einer Linie mit diesem, das 2 oder 4 sein kann, die 4 sein.{"\u000A"}
    Also ist entweder das erste Feld die 4 oder das letzte, und ein Feld, das beiden widerspricht, kann keine 4 sein. Mit drei Feldern ist das der XY-Wing, aber die Kette darf länger sein. Im Futoshiki erlaubt auch ein Zeichen einen Sprung, wenn es eine der zwei Zahlen eines Nachbarn ausschließt.
xy-chain-spotting =
    Am nützlichsten ist sie spät im Rätsel, wenn viele Felder zwei Notizen haben. Wähle einen Anfang und eine Zahl, die du als falsch annimmst. Folge den Schaltern, bis du dieselbe Zahl anderswo setzen musst.

alternating-chain-summary = Mische beide Arten von Entweder-oder in einer Kette und zeige so, dass ihre erste oder ihre letzte Notiz stimmt.
alternating-chain-idea =
    Es gibt zwei Arten starker Verbindungen, bei denen eine falsche Notiz eine andere richtig macht: ein Feld mit nur noch zwei Zahlen und eine Zahl mit nur noch zwei Plätzen in Zeile, Spalte oder Block. Eine schwache Verbindung besteht zwischen zwei Notizen, die nicht beide stimmen können, weil sie ein Feld teilen, eine Zahl wiederholen oder ein Zeichen verletzen.{"\u000A"}
    Nimm an, eine Notiz ist falsch, und folge abwechselnd starken und schwachen Verbindungen, zuletzt einer starken. Dann stimmt die erste oder die letzte Notiz, und jede Notiz, die beiden widerspricht, entfällt. Die Enden müssen nicht dieselbe Zahl sein. Der volle Name ist Alternating Inference Chain, kurz AIC.
alternating-chain-spotting =
    Du brauchst vollständige Notizen. Beginne, wo starke Verbindungen dicht liegen, und sprich jeden Schritt mit: nicht dies, also das; also nicht dies, also das. Am häufigsten wird der Wechsel der Zahl innerhalb eines Feldes übersehen.{"\u000A"}
    Vergleiche nach jeder starken Verbindung, wo du stehst, mit dem Anfang. Sind es verschiedene Zahlen in derselben Linie oder demselben Block, verliert jedes Feld die Zahl des anderen.

forcing-chain-summary = Probiere eine Zahl, verfolge, was sie erzwingt, und streiche sie, wenn das zum Widerspruch führt.
forcing-chain-idea =
    Nimm an, in einem Feld steht eine seiner Notizen. Setze alles, was das erzwingt, nur mit Singles und Zeichen. Stößt du auf ein Feld ohne Zahl oder auf eine Zeile, eine Spalte oder einen Block ohne Platz für eine Zahl, war deine Annahme falsch.{"\u000A"}
    Streiche diese eine Notiz und vergiss alles andere aus dem Versuch. Bleibt der Widerspruch aus, beweist das nichts. Anders als andere Ketten darf sich diese verzweigen, sodass ein Schritt auf mehreren früheren beruht. In den allerschwersten Futoshikis kann der Versuch Paare, andere Muster oder einen zweiten Versuch im ersten brauchen.{"\u000A"}
    Sie ist das letzte Mittel. Kein Rätsel von Pencilmark braucht sie, eines von anderswo aber vielleicht.
forcing-chain-spotting =
    Wähle ein Feld mit zwei Notizen, damit der Ausschluss der einen es entscheidet, und nimm die Notiz, die am meisten erzwingt. Führe den Versuch in Notizen oder zähle deine Züge, damit du alle zurücknehmen kannst.

als-xz-summary = Zwei Mengen mit je einer überzähligen Zahl, die um eine Zahl konkurrieren, müssen eine andere gemeinsame Zahl liefern.
als-xz-idea =
    Ein Almost Locked Set, kurz ALS, ist eine Menge von Feldern einer Zeile, einer Spalte oder eines Blocks mit einer Zahl mehr, als sie brauchen: etwa drei Felder mit vier Zahlen oder eines mit zweien. Nimm irgendeine Zahl weg, und die Menge muss alle übrigen verwenden.{"\u000A"}
    Finde zwei Mengen, die beide eine 4 haben, wobei jede 4 der einen jede 4 der anderen sieht. Höchstens eine Menge bekommt eine 4, also verwendet die andere all ihre übrigen Zahlen. Haben beide auch eine 9, enthält eine von ihnen sie, und ein Feld, das all ihre Neunen sieht, nicht. Die 4 ist das X im Namen, die 9 das Z.
als-xz-spotting =
    Nimm als eine Menge ein Feld mit zwei Notizen. Suche in seinen Linien ein Beinahe-Paar oder Beinahe-Tripel, das an einer zusätzlichen Zahl scheitert und beide Zahlen dieses Feldes enthält.

als-xy-wing-summary = Ein XY-Wing funktioniert auch, wenn seine drei Felder Mengen mit je einer überzähligen Zahl sind.
als-xy-wing-idea =
    Ein Almost Locked Set ist eine Menge mit einer Zahl mehr als Feldern, kann also nur auf eine verzichten. Nimm drei davon. Die mittlere Menge konkurriert mit der ersten um eine 1, wobei alle Einsen der einen alle der anderen sehen, und mit der letzten um eine 2.{"\u000A"}
    Angenommen, die erste hat keine 3. Dann verwendet sie ihre 1, die mittlere ihre 2 und die letzte ihre 3. Die erste oder die letzte enthält also eine 3, und ein Feld, das all ihre Dreien sieht, nicht.
als-xy-wing-spotting =
    Geh von einem XY-Wing aus, der scheitert, weil ein Feld eine Notiz zu viel hat. Schau, ob ein oder zwei Nachbarn mit diesem Feld eine Menge mit einer überzähligen Zahl bilden.

grouped-chain-summary = In einer Kette können die Plätze einer Zahl, die Block und Linie teilen, wie ein einziger Platz wirken.
grouped-chain-idea =
    Eine Zeile hat drei Plätze für eine 7, zwei davon in einem Block. Ist der dritte falsch, stimmt einer dieser zwei. Du weißt nicht, welcher, aber jeder schließt die 7 im Rest des Blocks aus, und von dort kann die Kette weitergehen.{"\u000A"}
    So eine Gruppe ist „an“, wenn eines ihrer Felder die Zahl enthält, und „aus“, wenn keines sie enthält. Der Rest geht wie bei einer Alternating Chain: Das erste oder das letzte Glied stimmt, und was jedem Feld beider widerspricht, entfällt.
grouped-chain-spotting =
    Stockt eine Kette an einer Linie mit drei oder mehr Plätzen, schau, ob sie in nur zwei Blöcken liegen. Schau in einem Block, ob sie auf einer Zeile und einer Spalte liegen.

als-chain-summary = Eine Kette kann durch jede Menge von Feldern führen, die eine überzählige Zahl hat.
als-chain-idea =
    Ein Feld mit zwei Notizen reicht eine Kette weiter: Verliert es eine Zahl, nimmt es die andere. Das tun auch drei Felder einer Zeile, einer Spalte oder eines Blocks mit zusammen vier Zahlen. Verlieren sie eine, müssen sie die drei anderen verwenden, und mit jeder davon darfst du weitermachen.{"\u000A"}
    Mische solche Almost Locked Sets frei mit den Verbindungen anderer Ketten. Wie immer stimmt entweder die Notiz, die du als falsch angenommen hast, oder die letzte, und was beiden widerspricht, entfällt.
als-chain-spotting =
    Frage dich jedes Mal, wenn eine Kette eine Notiz ausschließt, ob ein Naked Pair oder Naked Triple übrig bleibt. Wenn ja, schau, was es ausschließt, und mach weiter.

cage-last-square-summary = Ist in einem Käfig nur ein Feld leer, bekommt es, was zur Summe noch fehlt.
cage-last-square-idea =
    Die Zahlen eines Käfigs ergeben die kleine Zahl in seiner Ecke. Enthält ein 15er-Käfig eine 2 und eine 7, hat er bisher 9, und sein letztes Feld muss 6 sein.{"\u000A"}
    Ein Käfig aus einem Feld ist der einfachste Fall: Seine Summe ist seine Zahl.
cage-last-square-spotting =
    Schau nach jeder gesetzten Zahl auf den Rest ihres Käfigs. In einem Käfig aus zwei Feldern verrät dir jede Zahl sofort die andere.

one-combination-summary = Manche Summen lassen sich nur auf eine Art bilden, und das verrät dir alle Zahlen des Käfigs.
one-combination-idea =
    Keine Zahl kommt in einem Käfig doppelt vor. Zwei Felder mit der Summe 4 sind also 1 und 3, nie 2 und 2. Du weißt noch nicht, welche wohin gehört, aber jede andere Notiz in beiden Feldern entfällt.{"\u000A"}
    Gesetzte Zahlen schaffen neue Fälle. Ein 13er-Käfig aus drei Feldern hat viele Kombinationen. Setze eine 9 hinein, und die zwei anderen Felder können nur 1 und 3 sein.
one-combination-spotting =
    Suche Summen, die für ihre Felderzahl sehr niedrig oder sehr hoch sind. Im 9×9-Gitter ergeben zwei Felder 3 als 1+2, 4 als 1+3, 16 als 7+9 und 17 als 8+9. Drei Felder ergeben 6 als 1+2+3, 7 als 1+2+4, 23 als 6+8+9 und 24 als 7+8+9.{"\u000A"}
    Für vier Felder merkst du dir 10, 11, 29 und 30. Bei jeder Größe sind es die zwei niedrigsten und die zwei höchsten Summen.

cage-bounds-summary = Was der Rest eines Käfigs mindestens und höchstens ergibt, setzt jedem Feld Grenzen.
cage-bounds-idea =
    Nimm einen 9er-Käfig aus drei Feldern. Je zwei davon ergeben mindestens 1+2, also 3, daher ist das dritte höchstens 6. Kein Feld dieses Käfigs kann eine 7, 8 oder 9 sein.{"\u000A"}
    Von oben geht es auch. In einem 21er-Käfig aus drei Feldern ergeben je zwei höchstens 8+9, also 17, daher ist das dritte mindestens 4. Die Notizen verschärfen das: Können die zwei anderen Felder keine 9 sein, ergeben sie höchstens 15, und das dritte ist mindestens 6.
cage-bounds-spotting =
    Decke in einem Käfig mit niedriger Summe ein Feld ab und addiere die niedrigsten verschiedenen Notizen der anderen. Was von der Summe bleibt, ist das Maximum für das abgedeckte Feld. Bei einer hohen Summe addierst du die höchsten Notizen und findest das Minimum.

cage-combinations-summary = Liste die Kombinationen für die Summe eines Käfigs auf und behalte nur die Notizen, die in einer davon vorkommen.
cage-combinations-idea =
    Zwei Felder ergeben 10 als 1+9, 2+8, 3+7 oder 4+6. Nirgends ist eine 5 dabei, also entfällt die 5 in beiden Feldern.{"\u000A"}
    Gleiche die Liste nun mit den Notizen ab. Kann das erste Feld nur 1, 2 oder 4 sein, kann das zweite nur 9, 8 oder 6 sein. Eine Notiz bleibt nur, wenn die anderen Felder den Rest einer Kombination liefern können, jedes mit einer anderen Zahl.
cage-combinations-spotting =
    Beginne mit Käfigen aus zwei Feldern, wo jede Notiz einen Partner im anderen Feld braucht. Probiere dann Käfige aus drei Feldern, in denen ein Feld wenige Notizen hat.{"\u000A"}
    Kehre zu einem Käfig zurück, sobald eines seiner Felder eine Notiz verliert. Wählst du beim Spielen ein Feld, siehst du die Kombinationen seines Käfigs.

cage-pointing-summary = Muss ein Käfig eine Zahl enthalten, kann sie in keinem Feld stehen, das all ihre Plätze dort sieht.
cage-pointing-idea =
    Drei Felder ergeben 8 als 1+2+5 oder 1+3+4. In beiden Fällen hat der Käfig eine 1. Liegt er in einer Zeile, ist das die 1 der Zeile, und der Rest der Zeile verliert sie.{"\u000A"}
    Es muss nicht der ganze Käfig in der Zeile liegen. Es genügen die Felder, in die die 1 passt. Dasselbe gilt für eine Spalte oder einen Block.
cage-pointing-spotting =
    Hat ein Käfig nur noch zwei oder drei Kombinationen, suche eine Zahl, die in allen vorkommt. Drei Felder mit der Summe 22 haben immer eine 9. Vier mit der Summe 12 haben immer eine 1 und eine 2.{"\u000A"}
    Schau dann, wohin diese Zahl im Käfig passt und welche Felder außerhalb mit jedem dieser Plätze Zeile, Spalte oder Block teilen.

rule-of-45-summary = Jede Zeile, jede Spalte und jeder Block ergibt 45, und das verrät ein Feld, das die Käfige dort übrig lassen.
rule-of-45-idea =
    Die Zahlen 1 bis 9 ergeben zusammen 45. Angenommen, einige Käfige füllen einen Block bis auf ein Feld, und ihre Summen ergeben 38. Dieses Feld muss 7 sein. Es heißt Innie, weil es innen übrig bleibt.{"\u000A"}
    Nimm stattdessen an, die Käfige füllen den ganzen Block, ragen um ein Feld heraus und ergeben 49. Das Feld außen muss 4 sein. Es heißt Outie.{"\u000A"}
    Im 6×6-Gitter ist die Gesamtsumme 21, und die Regel funktioniert genauso.
rule-of-45-spotting =
    Geh mit den Augen den Rand jedes Blocks ab, ebenso die äußersten Zeilen und Spalten. Du suchst einen Rand, den nur ein einziger Käfig kreuzt, mit nur einem Feld auf einer Seite.{"\u000A"}
    Gesetzte Zahlen zählen mit. Ein Käfig, der den Rand kreuzt, stört nicht mehr, sobald seine Felder auf einer Seite gefüllt sind. Schau also wieder hin, wenn sich das Gitter füllt.

innies-and-outies-summary = Die 45er-Regel liefert auch die Summe mehrerer Felder und gilt über mehrere Zeilen, Spalten oder Blöcke hinweg.
innies-and-outies-idea =
    Ergeben die Käfige, die ganz in einem Block liegen, 41 und lassen zwei Felder übrig, ergeben diese zwei Innies 4. Behandle sie wie einen eigenen Käfig: Sie sind 1 und 3. Die Summe der Felder, die herausragen, der Outies, findest du genauso.{"\u000A"}
    Zwei Zeilen ergeben 90 und drei 135, ebenso viele Spalten oder Blöcke auch. Ein Käfig, der von einer davon in die nächste reicht, liegt dann ganz innen und stört nicht mehr.{"\u000A"}
    Auf eines musst du achten: Anders als die Felder eines Käfigs dürfen zwei dieser Felder dieselbe Zahl enthalten, wenn sie weder Zeile noch Spalte, Block oder Käfig teilen.
innies-and-outies-spotting =
    Folge einer Gitterlinie quer durch das Rätsel und zähle die Käfige, die sie schneidet. Sind es wenige, addiere eine Seite. Probiere dann zwei oder drei Blöcke, die aneinandergrenzen.{"\u000A"}
    Arbeite mit den Innies oder den Outies, je nachdem, welche weniger sind. Eine sehr niedrige oder sehr hohe Summe schließt am meisten aus.

split-cage-summary = Liefert die 45er-Regel die Summe eines Käfigteils, kennst du auch die Summe des anderen Teils.
split-cage-idea =
    Ein 14er-Käfig aus vier Feldern hat zwei Felder in einem Block und zwei außerhalb. Nach der 45er-Regel ergeben die zwei innen 4. Also ergeben die zwei außen 10, und aus einem großen Käfig sind zwei kleine geworden.{"\u000A"}
    Die Teile bleiben ein Käfig und haben daher keine Zahl gemeinsam. Innen stehen 1 und 3, also geht außen weder 1+9 noch 3+7. Es bleibt 2+8 oder 4+6.
split-cage-spotting =
    Suche einen Käfig aus vier oder mehr Feldern, der als einziger den Rand einer Zeile, einer Spalte oder eines Blocks kreuzt, oder den von mehreren zusammen. Liste die Kombinationen jedes Teils auf und streiche jede, die allen Kombinationen des anderen widerspricht.

sum-difference-summary = Bleiben Felder innen übrig und ragen andere heraus, verrät die 45er-Regel, wie weit ihre Summen auseinanderliegen.
sum-difference-idea =
    Angenommen, einige Käfige füllen einen Block bis auf ein Feld und ragen zugleich um ein Feld heraus. Ihre Summen ergeben 39. Das ist 45 ohne den Innie und mit dem Outie, also ist der Innie um 6 größer als der Outie.{"\u000A"}
    Keine der Zahlen ist bekannt, aber jede begrenzt die andere. Der Innie ist 7, 8 oder 9, der Outie 1, 2 oder 3. Verliert einer eine Notiz, verliert auch der andere eine. Bei mehr Feldern vergleichst du die Summe der Innies mit der Summe der Outies.
sum-difference-spotting =
    Versuche das, wo es zu viele Innies und zu viele Outies gibt, um sie zu nutzen. Nimm von jedem Käfig, der den Rand kreuzt, die Seite mit weniger leeren Feldern. Kommst du auf höchstens vier Felder, berechne die Differenz.

law-of-leftovers-summary = Füllen Regionen einige Zeilen oder Spalten fast aus, enthalten die Felder, die innen übrig bleiben, dieselben Zahlen wie die, die herausragen.
law-of-leftovers-idea =
    Die obersten drei Zeilen enthalten jede Zahl dreimal. Drei beliebige Regionen auch. Angenommen, drei Regionen füllen diese Zeilen bis auf zwei Felder und ragen unten um zwei Felder heraus. Nimm alles weg, was Zeilen und Regionen gemeinsam haben, und der Rest muss übereinstimmen: Die zwei Felder innen enthalten dieselben Zahlen wie die zwei außen.{"\u000A"}
    Eine Zahl, die in kein Feld der einen Seite passt, ist also auch auf der anderen unmöglich. Das gilt für jede Anzahl von Zeilen mit ebenso vielen Regionen, und für Spalten. Auf Englisch heißt die Regel Law of Leftovers.
law-of-leftovers-spotting =
    Folge der Gitterlinie zwischen zwei Zeilen oder zwei Spalten quer durch das Gitter. Jede Region, die sie schneidet, gehört zu der Seite, auf der ihr größerer Teil liegt, und ihre übrigen Felder sind Restfelder. Beide Seiten sollten gleich viele haben.{"\u000A"}
    Je weniger es sind, desto mehr erfährst du. Bei einem auf jeder Seite enthalten diese zwei Felder dieselbe Zahl. Regionen wandern nie, zu einer guten Gitterlinie lohnt sich also die Rückkehr.

diagonal-pointing-summary = Eine Diagonale braucht jede Zahl einmal, also wirkt Pointing von ihr aus und an ihr entlang wie bei einer Zeile.
diagonal-pointing-idea =
    Liegen die einzigen Plätze für eine 4 in einem Block auf einer Diagonale, liefert dieser Block die 4 der Diagonale. Der Rest der Diagonale verliert sie.{"\u000A"}
    Es geht auch von der Diagonale aus. Ihre 4 steht auf einem ihrer Plätze, also kann ein Feld, das sie alle sieht, keine 4 sein. Liegen diese Plätze in einem Block, verliert der Rest des Blocks sie. Sind es zwei weit entfernte, schau, wo die Zeile des einen die Spalte des anderen trifft: Dieses Feld sieht beide.
diagonal-pointing-spotting =
    Geh jede Diagonale Zahl für Zahl durch und halte bei jeder an, die nur zwei oder drei Plätze hat. Denk daran, dass ein Feld der anderen Diagonale die Mitte sieht und über seine Zeile oder Spalte vielleicht einen weiteren Platz.{"\u000A"}
    Suche dann in den vier Eckblöcken und im mittleren Block eine Zahl, deren Plätze alle auf einer Diagonale liegen.

thermometer-bounds-summary = Jedes Feld eines Thermometers muss Raum für die Felder davor und danach lassen.
thermometer-bounds-idea =
    Die Zahlen steigen von der Kugel aus, je Feld um mindestens eins. Das zweite Feld ist also mindestens 2, das dritte mindestens 3. Vom anderen Ende her ist im 9×9-Gitter die Spitze höchstens 9, das Feld davor höchstens 8 und so weiter.{"\u000A"}
    Gesetzte Zahlen und Notizen verschieben diese Grenzen. Ist die Kugel mindestens 4, ist das dritte Feld mindestens 6. Ist die Spitze 5, ist das Feld zwei davor höchstens 3.
thermometer-bounds-spotting =
    Beginne mit den längsten Thermometern: Bei sechs Feldern bleiben jedem nur vier Zahlen. Zähle von der Kugel aufwärts, dann von der Spitze abwärts, und kehre zurück, sobald ein Ende eine Notiz verliert.{"\u000A"}
    Eine 1 passt nur in eine Kugel, die höchste Zahl nur in eine Spitze. Oft bleibt ihnen so in einem Block ein einziger Platz.

partners-summary = Eine Zahl an einem Punkt braucht auf der anderen Seite einen Partner, den der Punkt erlaubt.
partners-idea =
    Ein schwarzer Punkt verbindet eine Zahl mit ihrem Doppelten: 1 und 2, 2 und 4, 3 und 6 oder 4 und 8. An ihm steht also nie eine 5, 7 oder 9. Ein weißer Punkt verbindet aufeinanderfolgende Zahlen. Ist eine Seite 3 oder 7, ist die andere also 2, 4, 6 oder 8.{"\u000A"}
    Wo alle Punkte eingezeichnet sind, sagt auch ein fehlender etwas. Neben einer 4 kann ein Feld ohne Punkt dazwischen weder 3 noch 5 und weder 2 noch 8 sein. Genauso schließt du bei einem X, einem V und einer grünen Flüsterlinie.
partners-spotting =
    Beginne mit den schwarzen Punkten, vor allem mit zweien hintereinander in einer Zeile: Dort steht 1, 2, 4 oder 2, 4, 8, vorwärts oder rückwärts. Folge dann den weißen Punkten, die daran anschließen.{"\u000A"}
    Schau nach jeder gesetzten Zahl auf alle vier Nachbarn, ob mit Punkt oder ohne.

what-fits-summary = Hat ein Käfig oder Pfeil nur ein oder zwei leere Felder, probiere ihre Zahlen durch und behalte die, die aufgehen.
what-fits-idea =
    Im 6×6-Calcudoku können zwei Felder mit 15× nur 3 und 5 sein. Zwei mit 4− sind 1 und 5 oder 2 und 6. Hat die Zeile ihre 6 schon, bleiben nur 1 und 5.{"\u000A"}
    Eine längere Bedingung wird kurz, wenn sie sich füllt. Steht im Kreis eines Pfeils 7 und ist eines seiner Felder 4, ergeben die zwei anderen 3: Sie sind 1 und 2.
what-fits-spotting =
    Suche Käfige aus zwei Feldern mit großem Produkt oder großer Differenz, denn sie haben wenige Möglichkeiten. Schau bei einem Pfeil jedes Mal neu, wenn eines seiner Felder gefüllt wird.{"\u000A"}
    Gleiche jede Möglichkeit mit den Notizen ab. Eine Notiz bleibt nur, wenn das andere Feld den Rest liefern kann.

least-and-most-summary = Was die Felder eines Pfeils mindestens ergeben, begrenzt den Kreis nach unten, und der Kreis begrenzt jedes von ihnen nach oben.
least-and-most-idea =
    Drei Felder eines Pfeils in einem Block sind alle verschieden, ergeben also mindestens 1+2+3. Der Kreis ist dann mindestens 6. Sehen sich die Felder nicht alle, dürfen sie eine Zahl wiederholen und können weniger ergeben.{"\u000A"}
    Umgekehrt geht es auch. Der Kreis ist höchstens 9, und ergeben die zwei anderen Felder mindestens 3, ist das dritte höchstens 6. Genauso begrenzt ihre Summe die Diagonale eines Little Killer.
least-and-most-spotting =
    Beginne mit den längsten Pfeilen, die in einem Block, einer Zeile oder einer Spalte bleiben. Addiere die niedrigsten Notizen auf dem Pfeil, ohne Wiederholung in Feldern, die sich sehen, und vergleiche das mit dem Kreis.{"\u000A"}
    Auf einem Pfeil aus zwei oder mehr Feldern steht nie die höchste Zahl, und in seinem Kreis nie eine 1.

every-way-summary = Liste die Möglichkeiten für einen längeren Käfig oder Pfeil auf und behalte nur die Notizen, die in einer davon vorkommen.
every-way-idea =
    Drei Felder eines Calcudokus in einer Zeile ergeben 24× als 1×3×8, 1×4×6 oder 2×3×4. Nirgends ist eine 5, 7 oder 9 dabei, also entfallen diese sofort. Knickt der Käfig ab, dürfen seine Enden gleich sein, und auch 2×2×6 ist eine Möglichkeit.{"\u000A"}
    Gleiche die Liste nun mit den Notizen ab. Eine Möglichkeit zählt nur, wenn sich ihre Zahlen auf die Felder verteilen lassen, und eine Notiz bleibt nur, wenn sie in so einer vorkommt. Einen Pfeil und eine lila Renban-Linie probierst du genauso durch.
every-way-spotting =
    Zerlege ein Produkt in Primfaktoren: Eine 5 oder 7 darunter braucht ein Feld für sich. Beginne bei einer Summe mit dem Feld mit den wenigsten Notizen und frage dich, was jede für die anderen übrig lässt.{"\u000A"}
    Sehr hohe und sehr niedrige Zielzahlen haben die wenigsten Möglichkeiten. Lass die mittleren liegen, bis ihre Felder einige Notizen verloren haben.

chess-pointing-summary = Ein Feld, das alle Plätze einer Zahl in Zeile, Spalte oder Block sieht, auch per Springerzug, kann nicht diese Zahl sein.
chess-pointing-idea =
    Angenommen, die 5 eines Blocks passt nur in zwei Felder. Eines davon ist die 5, also verliert sie jedes Feld, das beide sieht. Im klassischen Sudoku braucht es dafür eine gemeinsame Zeile oder Spalte. Hier kann ein Feld das eine über seine Zeile sehen und das andere per Springerzug.{"\u000A"}
    Am häufigsten sind zwei Plätze nebeneinander. Die Felder zwei Zeilen darüber und zwei darunter sehen jeweils den einen über die Spalte und den anderen per Springerzug.
chess-pointing-spotting =
    Finde eine Zahl mit nur noch zwei oder drei Plätzen in einem Block, einer Zeile oder einer Spalte. Stell dir von jedem Platz aus die Felder vor, die ein Springer erreicht. Schau, wo sie sich treffen und wo sie Zeile und Spalte des anderen Platzes treffen.{"\u000A"}
    Mach in einem Rätsel mit Königszug dasselbe mit den Feldern, die sich über Eck berühren.

clue-pointing-summary = Kommt ein Käfig, Pfeil oder Punkt ohne eine Zahl nicht aus, kann sie in keinem Feld stehen, das all ihre Plätze dort sieht.
clue-pointing-idea =
    Zwei Felder mit 20× sind 4 und 5. Drei mit 30× sind 1×5×6 oder 2×3×5, haben also in beiden Fällen eine 5. Liegen die Plätze dieser 5 in einer Zeile, ist sie die 5 der Zeile, und der Rest der Zeile verliert sie.{"\u000A"}
    Das geht auch mit Punkten und Pfeilen. Ein schwarzer Punkt, dem nur 2 und 4 oder 4 und 8 bleiben, hat in beiden Fällen eine 4. Ein Pfeil aus drei verschiedenen Zahlen, der höchstens 8 ergibt, hat eine 1.
clue-pointing-spotting =
    Hat eine Bedingung nur noch zwei oder drei Möglichkeiten, suche eine Zahl, die in allen vorkommt. Probiere im Calcudoku zuerst Produkte, die durch 5 oder 7 teilbar sind.{"\u000A"}
    Schau dann, wohin diese Zahl dort passt und welche Felder außerhalb jeden dieser Plätze sehen.

crowding-out-summary = Eine Zahl ist falsch, wenn sie einer anderen Zahl in Zeile, Spalte oder Block keinen Platz mehr ließe.
crowding-out-idea =
    Angenommen, die 3 einer Zeile passt nur in zwei Felder, und beide kommen auf einem Thermometer nach demselben Feld. Wäre dieses 3 oder mehr, wären beide noch höher, und die Zeile hätte keine 3. Also ist dieses Feld 1 oder 2.{"\u000A"}
    Fehlende Punkte verdrängen genauso. Steht die 5 eines Blocks in einem von zwei Nachbarfeldern ohne Punkt dazwischen, kann keines eine 4 oder 6 sein: Es wäre selbst nicht die 5 und würde sie nebenan verbieten.
crowding-out-spotting =
    Finde eine Zahl mit nur zwei oder drei Plätzen in einer Einheit, nah beieinander oder auf einer Linie. Nimm dann ein Feld, das mit allen verbunden oder selbst einer davon ist, und probiere seine Notizen der Reihe nach.{"\u000A"}
    Probiere bei Thermometern die niedrigsten und die höchsten Zahlen, die einer Einheit noch fehlen. Sie haben die wenigsten Plätze.
