look-at = Schau auf { FORM($place, "acc") }.
easier-first = Zuerst kommt etwas Leichteres.
not-asked-for = Darum geht es in dieser Übung nicht.

find-last-square = Finde { FORM($houses, "ein") } mit nur einem leeren Feld.
find-cage-last-square = Finde einen Käfig mit nur einem leeren Feld.
find-rule-of-45 = Finde eine Zeile, eine Spalte oder einen Block, wo die Käfige ein Feld übrig lassen oder um eines herausragen.
find-scanning = Finde eine Zahl, die in einem Block nur noch einen Platz hat.
find-hidden-single = Finde eine Zahl, die in einer Zeile oder Spalte nur noch einen Platz hat.
find-naked-single = Finde ein Feld, in das nur eine Zahl passt.
select-and-enter = Wähle das Feld und trage die Zahl ein.

choose-empty-square = Wähle ein leeres Feld.
signs-leave-no-room = Die Zeichen lassen dort keine { $digit } zu.
right-but-not-shown = Die Zahl stimmt, aber diese Technik zeigt das nicht. { $doubt }.

doubt-not-last-square = das Feld ist nirgends das einzige leere in { FORM($houses, "einem") }
doubt-other-digits = in diesem Feld könnte auch eine { $digits } stehen
doubt-other-places = { $house } könnte die { $digit } auch in { $places } haben
doubt-other-places-in-lines = { $row } könnte die { $digit } auch in { $columns } haben, und { $column } könnte sie auch in { $rows } haben
doubt-cage-has-gaps = { $cage } hat mehr als ein leeres Feld
doubt-wrong-sum = mit einer { $digit } dort hätte { $cage } die Summe { $total }
doubt-wrong-leftover = das Feld stimmt, die Zahl nicht. Addiere die Käfige { FORM($house, "in") } noch einmal und vergleiche mit 45
doubt-not-left-over = in keiner einzelnen Zeile oder Spalte und keinem Block lassen die Käfige genau dieses Feld übrig

write-notes = Schreibe die Notizen für { $square }: jede Zahl, die noch nicht in { $houses } des Feldes steht. Prüfe sie dann.
what-could-it-be = Was könnte in { $square } stehen? Nur die getönten Felder zählen.
house-rules-out = { $house } schließt die { $digits } aus.
notes-left = Nur { $digits } bleiben übrig, das sind also die Notizen. Eine davon ist die Lösung.
note-missing = Da fehlt etwas. Steht in { $houses } des Feldes eine { $digit }?

mark-rectangle = Markiere die vier Ecken: zwei Zeilen, zwei Spalten, zwei Blöcke, und in jeder Ecke dieselben zwei Notizen.
mark-sign-bound = Markiere die zwei Felder an einem Zeichen, das eine Notiz ausschließt.
mark-sign-run = Markiere eine Folge von drei oder mehr Feldern, deren Zeichen alle in dieselbe Richtung führen.
mark-several-signs = Markiere ein Feld und in einer Linie die Felder zu beiden Seiten, die alle kleiner oder alle größer sind.
mark-sign-pointing = Markiere die einzigen Plätze einer Zahl in einer Linie. Sie liegen an den Zeichen eines Feldes oder in ihm selbst.
mark-pointing = Markiere die einzigen Plätze einer Zahl in einem Block, die alle in einer Zeile oder Spalte liegen.
mark-claiming = Markiere die einzigen Plätze einer Zahl in einer Linie, die alle in einem Block liegen.
mark-naked-pair = Markiere zwei Felder, die sich sehen und nur dieselben zwei Notizen haben.
mark-naked-triple = Markiere drei Felder, die sich sehen und zusammen nur drei Zahlen haben.
mark-naked-quad = Markiere vier Felder, die sich sehen und zusammen nur vier Zahlen haben.
mark-hidden-pair = Markiere zwei Felder, die sich sehen und dort die einzigen Plätze für zwei Zahlen sind.
mark-hidden-triple = Markiere drei Felder, die sich sehen und dort die einzigen Plätze für drei Zahlen sind.
mark-hidden-quad = Markiere vier Felder, die sich sehen und dort die einzigen Plätze für vier Zahlen sind.
mark-x-wing = Markiere die vier Ecken: die einzigen Plätze einer Zahl in zwei Zeilen oder zwei Spalten, die gleichauf liegen.
mark-swordfish = Markiere alle Plätze einer Zahl in drei Linien, wo sie auf nur drei Querlinien fallen.
mark-jellyfish = Markiere alle Plätze einer Zahl in vier Linien, wo sie auf nur vier Querlinien fallen.
mark-finned-x-wing = Markiere alle Plätze einer Zahl in den zwei Linien, samt Flossen.
mark-finned-swordfish = Markiere alle Plätze einer Zahl in den drei Linien, samt Flossen.
mark-finned-jellyfish = Markiere alle Plätze einer Zahl in den vier Linien, samt Flossen.
mark-skyscraper = Markiere vier Felder: jeweils die einzigen zwei Plätze einer Zahl in zwei parallelen Linien, an einem Ende gleichauf.
mark-two-string-kite = Markiere vier Felder: jeweils die einzigen zwei Plätze einer Zahl in einer Zeile und einer Spalte, die sich in einem Block treffen.
mark-turbot-fish = Markiere vier Felder: zwei Paare einziger Plätze einer Zahl, wobei ein Ende des einen ein Ende des anderen sieht.
mark-empty-rectangle = Markiere alle Plätze einer Zahl im Block und ihre einzigen zwei Plätze in der Linie außerhalb.
mark-grouped-turbot-fish = Markiere alle Plätze einer Zahl in den zwei Zeilen, Spalten oder Blöcken, die das Muster bilden.
mark-xy-wing = Markiere das Pivotfeld und seine zwei Flügel: drei Felder mit je zwei Notizen.
mark-xyz-wing = Markiere das Pivotfeld mit drei Notizen und seine zwei Flügel mit je zwei.
mark-w-wing = Markiere die zwei Flügel mit denselben zwei Notizen und die zwei Felder, die sie verbinden.
mark-remote-pair = Markiere eine Folge von vier oder sechs Feldern mit denselben zwei Notizen, in der jedes das nächste sieht.
mark-unique-rectangle-3 = Markiere die vier Ecken und die Felder, die mit deren Zusatznotizen ein Naked Pair, Triple oder Quad bilden.
mark-bug-plus-one = Markiere das eine Feld mit drei Notizen.
mark-simple-colouring = Markiere die Felder, die du färben würdest: die Plätze einer Zahl, verbunden, wo immer sie nur zwei hat.
mark-x-chain = Markiere jedes Feld einer Kette mit nur einer Zahl, von einem Ende zum anderen.
mark-xy-chain = Markiere jedes Feld einer Kette aus Feldern mit je zwei Notizen.
mark-als-xz = Markiere die Felder beider Mengen. Jede Menge hat eine Zahl mehr als Felder.
mark-als-xy-wing = Markiere die Felder aller drei Mengen. Jede Menge hat eine Zahl mehr als Felder.
mark-forcing-chain = Probiere im Kopf eine Notiz. Führt sie zum Widerspruch, markiere ihr Feld und alle, die sie unterwegs füllt.
mark-diagonal-pointing = Markiere die einzigen Plätze einer Zahl auf einer Diagonale, oder die in einem Block, wenn alle auf einer Diagonale liegen.
mark-law-of-leftovers = Finde Zeilen oder Spalten, die von ganzen Regionen fast gefüllt werden. Markiere, was innen übrig bleibt und was herausragt.
mark-one-combination = Markiere einen Käfig, für dessen Summe es nur eine Kombination gibt und der noch andere Notizen hat.
mark-cage-bounds = Markiere einen Käfig mit einer Notiz, die so hoch oder niedrig ist, dass die anderen Felder die Summe verfehlen.
mark-cage-combinations = Markiere einen Käfig mit einer Notiz, die in keine Kombination für seine Summe passt.
mark-cage-pointing = Finde eine Zahl, die in jeder Kombination eines Käfigs vorkommt, und markiere ihre Plätze dort.
mark-split-cage = Markiere einen Käfig, den die 45er-Regel in zwei Teile mit bekannter Summe und je mindestens zwei Feldern teilt.
mark-innies-and-outies = Wähle einige Zeilen, Spalten oder Blöcke. Markiere die leeren Felder, die ihre Käfige innen übrig lassen, oder die, die herausragen.
mark-sum-difference = Wähle einige Zeilen, Spalten oder Blöcke. Markiere von jedem Käfig, der ihren Rand kreuzt, eine Seite: Innies und Outies, höchstens vier.
mark-thermometer-bounds = Markiere zwei Felder eines Thermometers, von denen eines keinen Raum für eine Notiz im anderen lässt.
mark-partners = Markiere zwei Nachbarn, mit oder ohne Punkt dazwischen, bei denen eine Notiz im anderen Feld keinen Partner hat.
mark-least-and-most = Markiere einen Pfeil samt Kreis, auf dem eine Notiz für die anderen Felder zu hoch oder zu niedrig ist.
mark-what-fits = Markiere einen Käfig oder Pfeil mit ein oder zwei leeren Feldern und einer Notiz, die nicht aufgeht.
mark-every-way = Markiere einen Käfig oder Pfeil mit mindestens drei leeren Feldern und einer Notiz, die in keine Möglichkeit passt.
mark-clue-pointing = Finde eine Zahl, ohne die ein Käfig, Pfeil oder Punkt nicht auskommt, und markiere ihre Plätze dort.
mark-chess-pointing = Markiere die einzigen Plätze einer Zahl in Zeile, Spalte oder Block, wenn ein Feld sie dank Springerzug alle sieht.
mark-crowding-out = Markiere die einzigen Plätze einer Zahl in Zeile, Spalte oder Block, wenn eine Notiz in der Nähe sie alle sperren würde.
mark-chain = Markiere jedes Feld der Kette, von einem Ende zum anderen, Gruppen und Mengen jeweils ganz.

reach-far-ends = Eines der zwei fernen Enden stimmt, also entfällt die Zahl in jedem Feld, das beide sieht.
reach-chain-ends = Ein Ende der Kette stimmt, also entfällt jede Notiz, die beiden Enden widerspricht.
reach-naked-set = Diese Felder verbrauchen ihre Zahlen. Andere Felder, die sie alle sehen, verlieren diese Notizen.
reach-hidden-set = Diese Zahlen füllen diese Felder, also entfällt dort jede andere Notiz.
reach-fish = Die Zahl entfällt im Rest der Linien, die das Muster kreuzen.
reach-finned-fish = Die Zahl entfällt im Rest einer Querlinie, aber nur im Block der Flosse.
reach-sign-bound = Das größere Feld muss über dem Minimum des anderen liegen, das kleinere unter dem Maximum des anderen.
reach-sign-run = Jedes Ende der Folge muss Raum für ihre anderen Felder lassen.
reach-several-signs = Diese Felder sind alle verschieden, also muss das dazwischen Raum für jedes lassen.
reach-sign-pointing = Wo die Zahl auch steht, sie begrenzt das Feld, an dem sich diese Zeichen treffen.
reach-pointing = Die Zahl entfällt im Rest dieser Linie, außerhalb des Blocks.
reach-claiming = Die Zahl entfällt im Rest dieses Blocks.
reach-xy-wing = Ein Flügel enthält die gemeinsame Zahl, also entfällt sie in jedem Feld, das beide sieht.
reach-xyz-wing = Eines der drei enthält die gemeinsame Zahl, also entfällt sie in jedem Feld, das alle drei sieht.
reach-w-wing = Ein Flügel enthält die andere Zahl, nicht die verbindende. Was ihr in beiden widerspricht, entfällt.
reach-remote-pair = Die Enden enthalten je eine der Zahlen, also entfallen beide in jedem Feld, das beide Enden sieht.
reach-unique-rectangle-1 = Die Ecke mit weiteren Notizen muss eine davon sein, also verliert sie das Paar.
reach-unique-rectangle-2 = Eine von zwei Ecken enthält die Zusatzzahl, also entfällt sie in jedem Feld, das beide sieht.
reach-unique-rectangle-4 = Eine Zahl des Paars muss in den zwei Ecken mit Zusatznotizen stehen, also verlieren sie die andere.
reach-hidden-rectangle = In Zeile und Spalte einer Ecke passt eine Zahl des Paars nur in Ecken. Diese Ecke verliert die andere.
reach-unique-rectangle-3 = Diese Menge verbraucht ihre Zahlen, also entfallen sie in den anderen Feldern, die sie ganz sehen.
reach-bug-plus-one = Dieses Feld ist die Zahl, die in seiner Zeile dreimal notiert ist. Seine anderen Notizen entfallen.
reach-simple-colouring = Eine Farbe, die sich selbst sieht, ist falsch, ebenso eine Notiz, die beide Farben sieht.
reach-als-xz = Eine Menge enthält die andere gemeinsame Zahl, also entfällt sie in jedem Feld, das sie in beiden sieht.
reach-als-xy-wing = Eine der äußeren Mengen enthält deren gemeinsame Zahl. Sie entfällt in jedem Feld, das sie in beiden sieht.
reach-forcing-chain = Eine Notiz, die beim Probieren zum Widerspruch führt, ist falsch.
reach-diagonal-pointing = Die Zahl steht in einem dieser Felder, also entfällt sie in jedem Feld, das sie alle sieht.
reach-law-of-leftovers = Beide Seiten enthalten dieselben Zahlen. Eine Notiz entfällt, wenn sie in kein Feld der anderen Seite passt.
reach-one-combination = Der Käfig enthält genau diese Kombination, also entfällt darin jede andere Notiz.
reach-cage-bounds = Eine Notiz entfällt, wenn die anderen Felder nicht so wenig oder so viel ergeben können, wie sie übrig lässt.
reach-cage-combinations = Eine Notiz entfällt, wenn die Notizen der anderen Felder den Rest der Summe nicht ergeben können.
reach-cage-pointing = Die Zahl steht in diesem Käfig, also entfällt sie in jedem Feld außerhalb, das all ihre Plätze sieht.
reach-split-cage = Jeder Teil hat seine Summe, und keine Zahl steht in beiden. Eine Notiz, die dazu nie passt, entfällt.
reach-innies-and-outies = Die 45er-Regel liefert ihre Summe. Eine Notiz, die in keine Kombination dafür passt, entfällt.
reach-sum-difference = Die 45er-Regel liefert Innies minus Outies. Eine Notiz, mit der das nie aufgeht, entfällt.
reach-thermometer-bounds = Die Zahlen steigen je Feld um mindestens eins. Eine Notiz entfällt, wenn sie dazwischen zu wenig Raum lässt.
reach-partners = Eine Notiz entfällt, wenn keine mögliche Zahl des anderen Feldes neben ihr erlaubt ist.
reach-least-and-most = Eine Notiz entfällt, wenn die anderen Felder nicht so wenig oder so viel ergeben können, wie sie verlangt.
reach-what-fits = Eine Notiz entfällt, wenn keine Zahl im anderen leeren Feld mit ihr die Bedingung erfüllt.
reach-every-way = Eine Notiz entfällt, wenn die Notizen der anderen Felder mit ihr die Bedingung nicht erfüllen können.
reach-clue-pointing = Die Zahl steht in einem dieser Felder, also entfällt sie in jedem Feld außerhalb, das sie alle sieht.
reach-chess-pointing = Die Zahl steht in einem dieser Felder, also entfällt sie in jedem Feld, das sie alle sieht.
reach-crowding-out = Die Zahl braucht eines dieser Felder. Eine Notiz entfällt, wenn ihre Linien oder Punkte die Zahl in jedem verbieten.

strike-one-out = Streiche nun so eine Notiz: Wähle ihr Feld, dann ihre Zahl.
no-such-note = In { $square } ist keine { $digit } notiert.
rules-out-other-digits = Dieses Muster schließt keine { $digit } aus. Suche eine { $digits }.
out-of-reach = Die { $digit } in { $square } liegt außer Reichweite des Musters.

nothing-marked = Noch ist nichts markiert.
too-many-marked = Das sind zu viele Felder: Hier braucht es höchstens { $most }.
part-of-pattern = { $lacking ->
    [one] Diese Felder gehören dazu, aber es fehlt noch eines.
   *[other] Diese Felder gehören dazu, aber es fehlen noch { $lacking }.
  }
another-pattern = Das geht, ist aber ein anderes Muster: { $technique }.
wrong-count = Du brauchst { $wanted ->
    [2] zwei
    [3] drei
   *[other] vier
  } Felder, hast aber { $marked } markiert.
chain-does-nothing = Von Ende zu Ende verfolgt schließen diese Felder keine Notiz aus, oder einige gehören nicht dazu.
pattern-is-spent = Das Muster ist da, schließt aber keine Notiz mehr aus. Suche ein anderes.
signs-do-nothing = So schließen diese Felder keine Notiz aus. Prüfe, wohin jedes Zeichen zeigt.
close-to-shape = Diese Felder kommen der Form nahe, schließen so aber keine Notiz aus.
count-the-notes = Zähle die Notizen: Nur ein Feld hat drei, und nur dieses wird markiert.
not-in-one-house = Diese Felder liegen nicht alle zusammen in { FORM($houses, "einem") }.
no-shared-note = Das Muster betrifft eine Zahl, aber keine Notiz steht in all diesen Feldern.
has-other-places = { $house } könnte die { $digit } auch in { $places } haben.
not-in-box-and-line = Die Felder müssen alle in einem Block liegen und zugleich in einer Zeile oder Spalte.
not-on-diagonal = Die Felder müssen alle auf einer Diagonale liegen.
not-in-line-or-box = Diese Felder liegen nicht alle in einer Zeile, einer Spalte oder einem Block.
places-do-nothing = Das sind dort die einzigen Plätze einer Zahl, aber so schließen sie keine Notiz aus. Suche andere.
not-only-places = Keine Zahl hat in Zeile, Spalte oder Block dieser Felder genau diese Plätze.

square-is-filled = { $square } ist schon gefüllt. Das Muster steckt in den Notizen.
square-is-apart = { $square } sieht kein anderes markiertes Feld über { $houses }.
square-has-no-sign = { $square } hat kein Zeichen.
square-has-more-notes = { $square } hat mehr als zwei Notizen.
square-has-no-link = { $square } hat keine starke Verbindung: Mit keinem markierten Feld bildet es die einzigen zwei Plätze der { $digit } in { $houses }.

too-many-digits = Zusammen könnten sie { $digits } sein. Das sind mehr als { $size ->
    [2] zwei
    [3] drei
   *[other] vier
  } Zahlen, also wird keine verbraucht.
none-hidden = Jede Zahl dort hat { FORM($house, "in") } noch einen anderen Platz. Es braucht { $size ->
    [2] zwei
    [3] drei
   *[other] vier
  }, die keinen haben.
too-few-hidden = Jede Zahl dort außer der { $digits } hat { FORM($house, "in") } noch einen anderen Platz. Es braucht { $size ->
    [2] zwei
    [3] drei
   *[other] vier
  }, die keinen haben.
not-fish-lines = { $size ->
    [2] Die Felder müssen in genau zwei Zeilen und zwei Spalten liegen.
    [3] Die Felder müssen in genau drei Zeilen und drei Spalten liegen.
   *[other] Die Felder müssen in genau vier Zeilen und vier Spalten liegen.
  }
not-finned-fish-lines = { $size ->
    [2] Die Felder müssen in genau zwei Zeilen oder zwei Spalten liegen.
    [3] Die Felder müssen in genau drei Zeilen oder drei Spalten liegen.
   *[other] Die Felder müssen in genau vier Zeilen oder vier Spalten liegen.
  }
no-pivot = Keines dieser Felder sieht die beiden anderen, wie ein Pivotfeld es muss.
pivot-notes = { $count ->
    [2] Das Pivotfeld muss genau zwei Notizen haben.
   *[other] Das Pivotfeld muss genau drei Notizen haben.
  }
wing-digits = Ein Wing hat insgesamt drei Zahlen, diese Felder haben aber { $digits }.
wings-not-twins = Die Flügel dürfen nur dieselben zwei Notizen haben und sich nicht sehen.
wings-not-linked = Als Verbindung braucht es die einzigen zwei Plätze einer Flügelzahl in { FORM($houses, "einem") }.
not-rectangle = Die Ecken müssen in genau zwei Zeilen, zwei Spalten und zwei Blöcken liegen.
corners-lack-pair = Die vier Ecken haben nicht alle dieselben zwei Zahlen unter ihren Notizen.

leftovers-in-one-region = Diese Felder liegen alle in einer Region. Was innen übrig bleibt und was herausragt, gehört zu verschiedenen.
not-leftovers = Das sind keine Restfelder von Linien, oder sie schließen keine Notiz aus. Folge einer Gitterlinie und markiere von jeder Region, die sie schneidet, den kleineren Teil.

not-in-one-cage = Diese Felder liegen nicht alle in einem Käfig.
cage-is-full = { $cage } ist schon voll.
cage-has-several-ways = { $cage } hat mehrere Kombinationen, etwa { $one } und { $other }.
cage-has-no-spare-note = { $cage } hat nur eine Kombination, aber keine Notiz, die dadurch entfällt.
cage-is-within-bounds = { $cage } hat keine Notiz, die für seine Summe zu hoch oder zu niedrig ist.
cage-uses-every-note = { FORM($cage, "in") } kommt jede Notiz in einer Kombination vor.
cage-is-not-split = Die 45er-Regel teilt { FORM($cage, "acc") } nicht in zwei Teile, die eine Notiz ausschließen.
not-left-over = Keine Zeilen, Spalten oder Blöcke lassen genau diese Felder übrig. Wähle einige und markiere von jedem Käfig, der ihren Rand kreuzt, eine Seite.
left-over-on-one-side = Das sind Restfelder für { FORM($houses, "acc") }, aber alle auf einer Seite. Es braucht Innies und Outies.
left-over-on-both-sides = Das sind Restfelder für { FORM($houses, "acc") }, aber teils innen, teils außen. Markiere nur Innies oder nur Outies.
too-many-left-over = Das sind Restfelder für { FORM($houses, "acc") }, aber zu viele zum Durchprobieren.
left-over-in-vain = Das sind Restfelder für { FORM($houses, "acc") }, aber die Summe schließt keine ihrer Notizen aus. Suche eine andere.

not-on-one-thermometer = Markiere nur zwei Felder, beide auf einem Thermometer.
not-neighbours = Markiere nur zwei Felder mit einer gemeinsamen Kante.
not-in-one-clue = Diese Felder gehören nicht alle zu einem Käfig, Pfeil oder Punkt.
second-square-needed = Markiere ein zweites Feld, das dieses begrenzt oder von ihm begrenzt wird.
room-for-all-notes = Diese zwei Felder lassen einander Raum für all ihre Notizen.
clue-is-full = { FORM($clue, "in") } ist dort kein Feld leer.
all-have-partners = { FORM($clue, "in") } hat jede Notiz einen Partner.
clue-is-within-bounds = { FORM($clue, "in") } ist keine Notiz zu hoch oder zu niedrig.
clue-has-many-gaps = { FORM($clue, "in") } sind mehr als zwei Felder leer.
clue-has-few-gaps = { FORM($clue, "in") } sind weniger als drei Felder leer.
clue-uses-every-note = { FORM($clue, "in") } kommt jede Notiz in einer Möglichkeit vor.
clue-does-not-point = { $clue } erzwingt in genau diesen Feldern keine Zahl, die anderswo eine Notiz ausschließt.
