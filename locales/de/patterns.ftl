at-least = mindestens { $number }
at-most = höchstens { $number }

pointing-nudge = Suche eine Zahl, deren Plätze in diesem Block alle in einer Zeile oder Spalte liegen.
claiming-nudge = Suche eine Zahl, deren Plätze in dieser Linie alle in einem Block liegen.
diagonal-pointing-nudge = Suche dort eine Zahl mit wenigen Plätzen, alle auf einer Diagonale.
diagonal-pointing-nudge-more = Welche Felder sehen sie alle?
chess-pointing-nudge = Suche dort eine Zahl mit wenigen Plätzen.
chess-pointing-nudge-more = Welche Felder sehen sie alle, auch per Schachzug?
also-digit-of-house = In jedem Fall ist das auch die { $digit } { FORM($house, "in") }.

naked-subset-nudge = Suche dort einige Felder, die zusammen nur ebenso viele Zahlen zulassen.
naked-subset = { FORM($house, "in") } können die Felder in { $places } nur { $digits } sein.
naked-subset-uses-up = { $count ->
    [2] Diese zwei Felder verbrauchen die zwei Zahlen, den anderen bleibt keine davon.
    [3] Diese drei Felder verbrauchen die drei Zahlen, den anderen bleibt keine davon.
   *[4] Diese vier Felder verbrauchen die vier Zahlen, den anderen bleibt keine davon.
  }

hidden-subset-nudge = Suche einige Zahlen, die dort zusammen nur ebenso viele Plätze haben.
hidden-subset = { $house } braucht die { $digits }, und die passen nur in { $places }.
hidden-subset-fills = { $count ->
    [2] Diese zwei Zahlen füllen die zwei Felder, für andere bleibt kein Platz.
    [3] Diese drei Zahlen füllen die drei Felder, für andere bleibt kein Platz.
   *[4] Diese vier Zahlen füllen die vier Felder, für andere bleibt kein Platz.
  }

fish-nudge = Suche eine Zahl, deren Plätze dort auf denselben Querlinien liegen.
fish = { $lines } brauchen je { $digit }, und die passt dort nur in { $crossing }.
fish-takes = Zusammen liefern sie die { $digit } für { $crossing }.

finned-fish-nudge = Suche eine Zahl, deren Plätze dort auf denselben Querlinien liegen, bis auf einige in einem Block.
finned-fish = { $lines } brauchen je { $digit }, und die passt dort nur in { $crossing } oder in eine Flosse: { $fins }.
fin-or-fish = Entweder steht die { $digit } { FORM($box, "in") } in einer Flosse, oder diese Linien liefern die { $digit } für { $crossing }.
both-ways-cannot-be = In beiden Fällen kann in { $square } keine { $digits } stehen.
both-ways-rule-out = In beiden Fällen streichen wir { $candidates }.

turbot-fish-nudge = Suche eine Zahl, die dort jeweils nur zwei Plätze hat.
turbot-fish-nudge-more = Zwei dieser Plätze schließen sich aus.
grouped-turbot-fish-nudge = Suche eine Zahl, deren Plätze dort jeweils zwei Gruppen bilden.
grouped-turbot-fish-nudge-more = Zwei dieser Gruppen schließen sich aus.
empty-rectangle-nudge = Suche eine Zahl, die in der Linie zwei Plätze hat und im Block nur in eine Zeile und eine Spalte passt.
places-on-two-lines = { FORM($box, "in") } liegt jeder Platz für { $digit } { FORM($one, "in") } oder { FORM($other, "in") }.
not-both-in-house = Die { $digit } kann nicht beide Male { FORM($house, "in") } stehen, also steht mindestens eine in { $squares }.

wing-nudge = Probiere jede Zahl des Feldes.
wing-nudge-more = Was erzwingt sie in Feldern mit nur zwei Zahlen?
can-only-be = In { $square } kann nur eine { $digits } stehen.
pivot-forces-wing = Ist es die { $digit }, muss in { $wing } die { $forced } stehen, die einzige andere Zahl dort.
one-of-wing-is = { $count ->
    [2] Also steht in einem dieser zwei Felder die { $digit }.
   *[3] Also steht in einem dieser drei Felder die { $digit }.
  }

w-wing-nudge = Suche ein zweites Feld mit denselben zwei Zahlen.
w-wing-nudge-more = Kann in beiden dieselbe Zahl stehen?
w-wing = Die Flügel ({ $squares }) können nur { $digits } sein.
places-stop-wings = Jeder dieser Plätze nimmt einem Flügel die { $digit }.
one-wing-cannot-be = Also ist mindestens ein Flügel die { $digit }, und in { $square } kann keine { $digits } stehen.
one-wing-rule-out = Also ist mindestens ein Flügel die { $digit }, und wir streichen { $candidates }.

remote-pair-nudge = Spring von dort durch Felder mit denselben zwei Zahlen.
remote-pair-nudge-more = Die müssen sich abwechseln.
remote-pair = Eine Folge von Feldern lässt nur { $digits } zu, und jedes ist anders als das nächste.
run-goes-through = Sie führt durch { $squares }.
ends-differ = Im Wechsel landen an den Enden verschiedene Zahlen.

colouring-nudge = Färbe von dort aus eine Zahl abwechselnd ein, wo immer sie nur zwei Plätze hat.
colouring = Jeder Strich verbindet die einzigen zwei Plätze für { $digit } in { FORM($houses, "einem") }.
mark-by-turns = Markiere sie abwechselnd „an“ und „aus“: Eine Sorte ist überall richtig, die andere überall falsch.
marked-on = „An“ ist die { $digit } in { $squares }.
marked-off = „Aus“ ist sie in { $squares }.
off-meets-itself = { FORM($house, "in") } gibt es mehr als ein „aus“, daher ist diese Sorte falsch.

rectangle-nudge = Das Rätsel hat genau eine Lösung, also können diese vier Ecken nicht nur zwei Zahlen enthalten.
has-one-solution = Dieses Rätsel hat genau eine Lösung.
corners-could-swap = Hätten die Ecken von { $lines } nur die { $digits }, ergäbe ein Tausch eine zweite.
fourth-corner-differs = Drei Ecken können nur { $digits } sein, daher muss die vierte etwas anderes sein.
corner-has-extra = Zwei Ecken können nur { $digits } sein, also steht in { $squares } die { $extra }, die einzige andere Zahl dort.
corner-has-extras = Zwei Ecken können nur { $digits } sein, also ist eine der beiden anderen ({ $squares }) eine { $extras }.
corner-uses-up = Zusammen mit { $squares } verbraucht diese Ecke die { $digits } { FORM($house, "in") }.
corner-is-locked = Zwei Ecken können nur { $digits } sein, und { $house } muss die { $locked } in einer der beiden anderen haben.
would-complete-pattern = { $digit } in der übrigen Ecke würde das Muster vollenden.
only-at-corners = { FORM($lines, "in") } passt die { $digit } nur in die Ecken.
would-be-the-pattern = Wäre das Feld in { $square } die { $digit }, wären seine Nachbarecken { $other } und seine Gegenecke { $digit }: genau das Muster.
so-it-cannot-be = Also kann dieses Feld keine { $digits } sein.

bug-nudge = Das Rätsel hat genau eine Lösung, und jedes andere leere Feld hat nur noch zwei Zahlen.
bug = Ohne die { $digit } in { $square } hätte jedes leere Feld zwei Zahlen und jede Zahl zwei Plätze, wo immer sie fehlt.
two-solutions-or-none = So ein Gitter hat zwei Lösungen oder keine, dieses Rätsel aber genau eine.
extra-is-true = Also stimmt die { $digit }, und in { $square } kann keine { $digits } stehen.

grouped-chain-nudge = Nimm an, eine Zahl steht dort nicht. Plätze im selben Block und auf einer Linie zählen als einer.
als-xz-nudge = Diese Menge hat eine Zahl mehr als Felder.
als-xz-nudge-more = Suche eine zweite, die mit ihr um eine Zahl konkurriert.
als-xy-wing-nudge = Diese Menge hat eine Zahl mehr als Felder.
als-xy-wing-nudge-more = Nimm eine weg und verfolge das durch zwei weitere solche Mengen.
als-chain-nudge = Nimm an, eine Zahl steht dort nicht.
als-chain-nudge-more = Geh weiter durch Mengen mit einer überzähligen Zahl.

leftovers-nudge = Vergleiche diese Linien mit den Regionen, die sie fast füllen.
leftovers-nudge-more = Was bleibt übrig?
lines-match-regions = { $count ->
    [one] { $lines } enthält dieselben Zahlen wie die Region, die großteils dort liegt.
   *[other] { $lines } enthalten dieselben Zahlen wie die Regionen, die großteils dort liegen.
  }
left-over-inside = Restfelder innen: { $squares }.
sticking-out = Restfelder außen: { $squares }.
groups-match = Also enthalten beide Gruppen dieselben Zahlen.
none-left-over-cannot-be = Kein Restfeld innen kann eine { $digits } sein, also steht auch in { $square } keine { $digits }.
none-left-over-rule-out = Kein Restfeld innen kann eine { $digits } sein, also streichen wir { $candidates }.
none-sticking-out-cannot-be = Kein Restfeld außen kann eine { $digits } sein, also steht auch in { $square } keine { $digits }.
none-sticking-out-rule-out = Kein Restfeld außen kann eine { $digits } sein, also streichen wir { $candidates }.

sign-nudge = Schau auf die andere Seite des Zeichens.
sign-nudge-more = Wie klein oder wie groß kann das andere Feld sein?
sign-run-nudge = Verfolge Zeichen, die aneinander anschließen.
sign-run-nudge-more = Jedes Feld muss Raum für das nächste lassen.
greater-by-one-sign = Die Zahl in { $square } ist größer als die in { $end }, und die ist { $value }.
less-by-one-sign = Die Zahl in { $square } ist kleiner als die in { $end }, und die ist { $value }.
greater-by-two-signs = Die Zahl in { $square } ist größer als die in { $middle }, diese größer als die in { $end }, und die ist { $value }.
less-by-two-signs = Die Zahl in { $square } ist kleiner als die in { $middle }, diese kleiner als die in { $end }, und die ist { $value }.
greater-by-run = Über { $count } Zeichen in Folge ist die Zahl in { $square } größer als die in { $end }, und die ist { $value }.
less-by-run = Über { $count } Zeichen in Folge ist die Zahl in { $square } kleiner als die in { $end }, und die ist { $value }.
counting-up = Aufwärts gezählt ist die Zahl in { $square } mindestens { $limit }, also keine { $digits }.
counting-down = Abwärts gezählt ist die Zahl in { $square } höchstens { $limit }, also keine { $digits }.

several-signs-nudge = Suche ein Feld, das größer oder kleiner ist als beide Nachbarn in dieser Linie.
its-row = derselben Zeile
its-column = derselben Spalte
greater-than-several = Laut den Zeichen ist { $square } größer als die Felder in { $places } { $line }.
less-than-several = Laut den Zeichen ist { $square } kleiner als die Felder in { $places } { $line }.
smallest-that-differ = Deren Zahlen sind verschieden und daher mindestens { $digits }.
largest-that-differ = Deren Zahlen sind verschieden und daher höchstens { $digits }.

sign-pointing-nudge = Suche eine Zahl, deren einzige Plätze in dieser Linie an denselben Zeichen liegen.
is-it-or-greater = In { $square } steht entweder diese { $digit } oder, laut Zeichen, eine größere Zahl.
is-it-or-less = In { $square } steht entweder diese { $digit } oder, laut Zeichen, eine kleinere Zahl.
greater-than-both = Laut den Zeichen ist das Feld in { $square } größer als diese beiden.
less-than-both = Laut den Zeichen ist das Feld in { $square } kleiner als diese beiden.

cage-last-square-nudge = In diesem Käfig ist nur ein Feld leer.
cage-last-square-nudge-more = Rechne aus, was zur Summe noch fehlt.
one-combination-nudge = Nur eine Kombination verschiedener Zahlen ergibt, was dieser Käfig braucht.
cage-combinations-nudge = Liste die Kombinationen für die Käfigsumme auf.
cage-combinations-nudge-more = Welche passen noch in die Felder?
cage-pointing-nudge = Suche eine Zahl, ohne die der Käfig nicht auskommt.
cage-pointing-nudge-more = Welche Felder sehen all ihre Plätze?
cage-bounds-nudge = Wie wenig oder wie viel können die anderen Felder dieses Käfigs ergeben?
cage-has = { $count ->
    [one] { $cage } hat ein Feld.
   *[other] { $cage } hat { $count } Felder.
  }
cage-has-left = { $count ->
    [one] { $cage } kommt bisher auf { $placed }, für das letzte Feld bleibt { $rest }.
   *[other] { $cage } kommt bisher auf { $placed }, für { $count } Felder bleibt die Summe { $rest }.
  }
one-combination = Ohne doppelte Zahl im Käfig ergibt nur { $set } die Summe { $sum }.
only-sets-fit = Mit den dort noch möglichen Zahlen ergibt nur { $sets } die Summe { $sum }.
many-sets-fit = Mit den dort noch möglichen Zahlen ergeben { $count } Kombinationen die Summe { $sum }.
however-arranged-cannot-be = Bei keiner möglichen Anordnung steht in { $square } eine { $digits }.
however-arranged-rule-out = Unabhängig von der Anordnung streichen wir { $candidates }.
cage-must-have = Also muss der Käfig { $digit } enthalten, in { $squares }.
cage-others-make = { $count ->
    [one] Die Zahl in { $squares } ist { $amount }.
   *[other] Die Felder in { $squares } ergeben zusammen { $amount }.
  }
so-square-is-bounded = Die Zahl in { $square } ist also { $value } und keine { $digits }.

rule-of-45-nudge = Addiere die Käfige dort und vergleiche das mit der Summe einer ganzen Einheit.
innies-and-outies-nudge = Addiere die Käfige dort.
innies-and-outies-nudge-more = Was müssen die Felder ergeben, die innen übrig bleiben oder herausragen?
split-cage-nudge = Ein Käfig kreuzt dort den Rand.
split-cage-nudge-more = Berechne die Summe jedes seiner Teile.
difference-nudge = Addiere die Käfige dort.
difference-nudge-more = Um wie viel unterscheiden sich die Restfelder innen und außen?
houses-add-up = Die Zahlen { FORM($houses, "in") } ergeben zusammen { $total }.
cages-leave = Käfige und gesetzte Zahlen dort ergeben { $known }, der Rest von { $rest } bleibt für { $squares }.
cages-cover = Die Käfige und gesetzten Zahlen, die sie abdecken, ergeben { $known }.
extra-sticks-out = Der Überschuss von { $extra } ragt heraus, in { $squares }.
cages-stick-out = Käfige und gesetzte Zahlen ergeben { $known }, ragen aber in { $squares } heraus.
cages-miss = Außerdem lassen sie { $squares } aus.
missed-equals = Was sie auslassen, ist also so viel wie das, was herausragt.
missed-is-more = Was sie auslassen, ist also um { $difference } größer als das, was herausragt.
missed-is-less = Was sie auslassen, ist also um { $difference } kleiner als das, was herausragt.
whichever-numbers-cannot-be = Egal, wie das aufgeht: In { $square } steht keine { $digits }.
whichever-numbers-rule-out = Egal, wie das aufgeht: Wir streichen { $candidates }.
other-part-makes = Die anderen leeren Felder { FORM($cage, "in") } ergeben also { $sum }.
parts-share-nothing = Die Teile haben keine Zahl gemeinsam. In die Felder passt innen nur { $inside }, außen nur { $outside }.

thermometer-nudge = Zähle am Thermometer entlang.
thermometer-nudge-more = Jedes Feld muss Raum für die davor und danach lassen.
thermometer-place = { $place ->
    [1] die Kugel
    [2] das zweite Feld
    [3] das dritte Feld
    [4] das vierte Feld
    [5] das fünfte Feld
    [6] das sechste Feld
    [7] das siebte Feld
    [8] das achte Feld
    [9] das neunte Feld
   *[other] Feld { $place }
  }
thermometer-square-is = { $place } ({ $square }) ist { $value }.
so-thermometer-square-is = Also ist { $place } ({ $square }) { $value } und keine { $digits }.

partners-nudge = Geh die Zahlen des einen Feldes durch.
partners-nudge-more = Hat jede einen Partner im anderen Feld?
pair-never-holds = So ein Paar enthält nie eine { $digits }, also steht in { $square } keine { $digits }.
other-square-is = In { $square } steht die { $digit }.
is-no-partner = Dort gibt es keinen Partner für die { $digits }, also steht in { $square } keine { $digits }.

least-and-most-nudge = Wie wenig oder wie viel können die Felder darauf ergeben?
shaft-makes = Die Felder auf dem Pfeil ergeben { $amount }.
circle-is = Der Kreis ist { $value }.
circle-and-others = Der Kreis ist { $value }, und die anderen Felder des Pfeils ergeben { $amount }.
other-squares-make = Die anderen Felder dort ergeben { $amount }.

what-fits-nudge = Dort sind nur ein oder zwei Felder leer.
what-fits-nudge-more = Welche ihrer Zahlen gehen noch auf?
ways-nudge = Liste die Möglichkeiten auf, diese Felder zu füllen.
ways-nudge-more = Welche Zahlen kommen in keiner vor?
clue-pointing-nudge = Suche eine Zahl, ohne die diese Felder nicht auskommen.
clue-pointing-nudge-more = Welche Felder sehen all ihre Plätze?
only-ways = Mit den dort noch möglichen Zahlen geht nur { $ways }.
try-every-way = Probiere dafür jede Möglichkeit mit den Zahlen, die dort noch passen.
no-way-has = Was in keiner vorkommt, entfällt: { $candidates }.
every-way-has = Bei jeder Möglichkeit steht { $digit } in { $squares }.

crowding-nudge = Suche dort eine Zahl mit wenigen Plätzen.
crowding-nudge-more = Welche Zahl in einem verbundenen Feld nähme ihr alle Plätze?
rules-between-squares = die Regeln zwischen diesen Feldern
would-leave-none = Stünde in { $square } die { $tried }, bliebe der { $digit } durch { FORM($rule, "acc") } keiner dieser Plätze.
