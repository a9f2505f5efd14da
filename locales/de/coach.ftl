short-squares = { $form ->
    [between] zwischen { $squares }
   *[plain] { $squares }
  }
squares-in-line = { $form ->
    [between] in { $line } zwischen { $places }
   *[plain] { $line }, { $places }
  }
one-of-rows = Zeile { $numbers }
one-of-columns = Spalte { $numbers }
marked-squares = { $count ->
    [one] dem markierten Feld
   *[other] den { $count } markierten Feldern
  }

each-of-them = all diese Felder
that-square = dieses Feld
both-ends = beide Enden
one-of-each-kind = je ein Feld beider Sorten

rows = { $form ->
    [in] in Zeile
   *[plain] Zeile
  } { $numbers }
columns = { $form ->
    [in] in Spalte
   *[plain] Spalte
  } { $numbers }
top-left-box = { $form ->
    [in] im
    [acc] den
   *[plain] der
  } Block oben links
top-middle-box = { $form ->
    [in] im
    [acc] den
   *[plain] der
  } Block oben Mitte
top-right-box = { $form ->
    [in] im
    [acc] den
   *[plain] der
  } Block oben rechts
middle-left-box = { $form ->
    [in] im
    [acc] den
   *[plain] der
  } Block Mitte links
centre-box = { $form ->
    [in] im mittleren
    [acc] den mittleren
   *[plain] der mittlere
  } Block
middle-right-box = { $form ->
    [in] im
    [acc] den
   *[plain] der
  } Block Mitte rechts
bottom-left-box = { $form ->
    [in] im
    [acc] den
   *[plain] der
  } Block unten links
bottom-middle-box = { $form ->
    [in] im
    [acc] den
   *[plain] der
  } Block unten Mitte
bottom-right-box = { $form ->
    [in] im
    [acc] den
   *[plain] der
  } Block unten rechts
falling-diagonal = { $form ->
    [in] auf der fallenden
   *[plain] die fallende
  } Diagonale
rising-diagonal = { $form ->
    [in] auf der steigenden
   *[plain] die steigende
  } Diagonale
region-at = { $form ->
    [in] in der
   *[plain] die
  } Region bei { $square }

cage-at = { $form ->
    [in] im
    [acc] den
   *[plain] der
  } { $sum }er-Käfig bei { $square }
its-cage = der Käfig dort
total-of = die Gesamtsumme { FORM($houses, "in") }
move-from-digit = { $rule } von der { $digit } in { $squares }
digit-already-in = die vorhandene { $digit } { FORM($rule, "in") }

a-digit = eine { $digit }
digits-in-squares = die { $digits } in { $squares }
more-candidates = { $before }; ebenso { $next }

so-must-be = Also muss in { $square } die { $digit } stehen.
so-cannot-be = Also kann in { $square } keine { $digits } stehen.
so-rule-out = Also streichen wir { $candidates }.
same-step-rules-out = Derselbe Schritt streicht { $candidates }.
shares-a-house = { $count ->
    [one] { $squares } sieht { $seen } über { $houses }, kann also keine { $digits } sein.
   *[other] { $squares } sehen { $seen } über { $houses }, sind also keine { $digits }.
  }
none-that-shares = Kein Feld, das { $seen } über { $houses } sieht, kann eine { $digits } sein.
none-that-sees = Kein Feld, das { $seen } über { $ways } sieht, kann eine { $digits } sein.
confined = { $house } braucht { $digit }, und die passt nur in { $places }.

heading = { $technique }:{" "}
grid-is-finished = Das Gitter ist voll, und jede Zahl stimmt.
all-right-so-far = Bisher stimmt alles.
numbers-right-so-far = Bisher stimmt jede Zahl.
look-at = Schau auf { FORM($place, "acc") }.
technique-to-try = Technik: { $technique }.
key-technique = { $count ->
    [one] Technik: { $technique }, der einzige Schritt. Schau auf { FORM($place, "acc") }.
   *[other] Technik: { $technique }, der wichtigste von { $count } Schritten. Schau auf { FORM($place, "acc") }.
  }
builds-on = Das baut auf dem auf, was schon gestrichen ist: { $candidates }.
builds-on-struck-notes = { $count ->
    [one] Das baut auf dem auf, was schon ausgeschlossen ist: die durchgestrichene Notiz.
   *[other] Das baut auf dem auf, was schon ausgeschlossen ist: die { $count } durchgestrichenen Notizen.
  }

pointing-region-nudge = Suche eine Zahl, deren Plätze in dieser Region alle in einer Zeile oder Spalte liegen.
claiming-region-nudge = Suche eine Zahl, deren Plätze in dieser Linie alle in einer Region liegen.
finned-fish-region-nudge = Suche eine Zahl, deren Plätze dort auf denselben Querlinien liegen, bis auf einige in einer Region.
empty-rectangle-region-nudge = Suche eine Zahl, die in der Linie zwei Plätze hat und in der Region nur in eine Zeile und eine Spalte passt.
grouped-chain-region-nudge = Nimm an, eine Zahl steht dort nicht. Plätze in derselben Region und Linie zählen als einer.

last-square-nudge = Dort ist nur ein Feld leer. Finde heraus, welche Zahl fehlt.
last-square = { $house } hat nur ein leeres Feld und eine fehlende Zahl, also steht in { $square } die { $digit }.

hidden-single-nudge = Probiere jede Zahl, die dort fehlt. Eine davon passt nur in ein einziges Feld.
house-needs = { $house } braucht { $digit }.
cannot-go-in = { FORM($houses, "in") } kann sie nicht stehen, dort gibt es schon eine.
cage-has-one = { $cage } hat schon eine.
one-place-left = So bleibt nur ein Platz: In { $square } muss die { $digit } stehen.

naked-single-nudge = Geh die Zahlen für dieses Feld durch. Nur eine davon passt.
what-can-it-be = Was kann in { $square } stehen?
already-has = { $house } hat schon die { $digits }.
one-number-left = So bleibt nur eine Zahl: In { $square } muss die { $digit } stehen.

reveal-nudge = Keine Technik, die der Coach kennt, liefert hier eine Zahl. Er kann eine aus der Lösung aufdecken.
reveal = Das ist aus der Lösung aufgedeckt und nicht hergeleitet: In { $square } steht die { $digit }.

rule-bars-numbers = { $cause } schließt die { $digits } aus.
sign-bars-numbers = Das Zeichen { FORM($ends, "between") } schließt die { $digits } aus.
signs-bar-numbers = Die markierten Zeichen schließen die { $digits } aus.
sum-bars-numbers = Die Summe { FORM($cage, "in") } schließt die { $digits } aus.
notes-bar-numbers = Deine Notizen schließen die { $digits } aus.
step-barred-numbers = Ein früherer Schritt schloss die { $digits } aus.

rule-bars-places = { $cause } verbietet die { $digit } in { $squares }.
sign-bars-places = Das Zeichen { FORM($ends, "between") } verbietet die { $digit } in { $squares }.
signs-bar-places = Die markierten Zeichen verbieten die { $digit } in { $squares }.
sum-bars-places = Die Summe { FORM($cage, "in") } verbietet die { $digit } in { $squares }.
sums-bar-places = Die Summen der Käfige dort verbieten die { $digit } in { $squares }.
notes-bar-places = Deine Notizen schließen die { $digit } in { $squares } aus.
step-barred-places = Ein früherer Schritt schloss die { $digit } in { $squares } aus.

chain-nudge = Nimm an, eine der dort möglichen Zahlen ist falsch, und verfolge, was das erzwingt.
eureka-chain = { $chain }
suppose-not = Angenommen, in { $squares } steht keine { $digit }.
then-other-place = Dann hat { $house } die { $digit } in { $places }, { $left ->
    [one] dem einzigen anderen Platz
   *[other] den einzigen anderen Plätzen
  }.
then-other-number = Dann muss dort die { $digit } stehen, die einzige andere Zahl.
then-not-so-other-place = Dann steht in { $squares } keine { $digit }, also hat { $house } sie in { $places }, { $left ->
    [one] dem einzigen anderen Platz
   *[other] den einzigen anderen Plätzen
  }.
by-sign-not-so-other-place = Laut Zeichen steht dann in { $squares } keine { $digit }, also hat { $house } sie in { $places }, { $left ->
    [one] dem einzigen anderen Platz
   *[other] den einzigen anderen Plätzen
  }.
then-not-so-other-number = Dann steht in { $square } keine { $digit }, also die { $other }, die einzige andere Zahl dort.
by-sign-not-so-other-number = Laut Zeichen steht dann in { $square } keine { $digit }, also die { $other }, die einzige andere Zahl dort.
then-not = Dann steht in { $squares } keine { $digit }.
by-sign-not = Laut Zeichen steht dann in { $squares } keine { $digit }.
then-set-uses-up = Dann verbrauchen die { $count ->
    [2] zwei
    [3] drei
    [4] vier
   *[5] fünf
  } Felder in { $squares } die { $digits }.
now-set-uses-up = Nun verbrauchen die { $count ->
    [2] zwei
    [3] drei
    [4] vier
   *[5] fünf
  } Felder in { $squares } die { $digits }.
so-it-is = Somit steht in { $place } die { $digit }.

contradicts-supposition = Das widerspricht der Annahme, also steht in { $place } die { $digit }.
that-rules-out = Damit streichen wir { $candidates }.
that-and-signs-rule-out = Damit und dank der Zeichen streichen wir { $candidates }.
either-end = Also steht entweder in { $start } doch die { $first } oder in { $end } die { $last }.
either-rules-out = In beiden Fällen streichen wir { $candidates }.
either-and-signs-rule-out = Dank der Zeichen streichen wir in beiden Fällen { $candidates }.

forcing-chain-nudge = Probiere in dem Feld eine Zahl und verfolge, was sie erzwingt, bis zum Widerspruch.
suppose = Angenommen, in { $square } steht die { $digit }.
then-can-only-be = Dann kann in { $square } nur die { $digit } stehen.
then-only-place = Dann passt die { $digit } { FORM($house, "in") } nur noch in { $place }.
by-source-is = Dann erzwingt { $source } die { $digit } in { $square }.
by-source-cannot-be = Dann erlaubt { $source } keine { $digits } in { $square }.
by-source-rule-out = Dann verbietet { $source } { $candidates }.
now-at-least = In { $square } steht nun mindestens eine { $digit }.
now-at-most = In { $square } steht nun höchstens eine { $digit }.
inner-trial = Stünde zudem in { $square } die { $digit }, führten Singles und Zeichen zum Widerspruch.
inner-trial-fails = Also steht sie dort nicht.
then-a-pattern = Dann folgt ein Muster in { $squares }: { $technique }.
move-away-cannot-be = Einen Schachzug entfernt kann in { $square } keine { $digits } stehen.
move-away-rule-out = Einen Schachzug entfernt streichen wir { $candidates }.
by-signs-cannot-be = Über die Zeichen folgt daraus: In { $square } kann keine { $digits } stehen.
by-signs-rule-out = Über die Zeichen folgt daraus: Wir streichen { $candidates }.
leaves-wrong-sum = Damit hat { $cage } die falsche Summe.
leaves-broken-rule = Damit verstoßen die Zahlen gegen { FORM($rule, "acc") }.
leaves-no-number = Damit bleibt keine Zahl für { $square }.
leaves-no-place = Damit bleibt { FORM($house, "in") } kein Platz für { $digit }.

no-conflict = Keine Zahl verletzt eine sichtbare Regel.
no-conflict-is-no-promise = Das heißt noch nicht, dass das Gitter aufgeht.
repeat-in-house = { $house } hat mehr als eine { $digit }: in { $places }.
rule-is-broken = Mit den markierten Zahlen lässt sich das nicht einhalten.
repeat-in-cage = { $cage } hat mehr als eine { $digit }.
cage-has-wrong-sum = Die Zahlen { FORM($cage, "in") } ergeben { $sum }.
cage-is-over = Die Zahlen { FORM($cage, "in") } ergeben schon { $sum }, und er ist nicht voll.
cage-cannot-make = { $cage } braucht noch { $rest }, und das geht mit den Zahlen, die ihm fehlen, nicht.
sign-is-reversed = Ein Zeichen ist verletzt: { $greater } muss größer sein als { $lesser }, aber { $first } ist kleiner als { $second }.
sign-has-nothing-less = Ein Zeichen ist verletzt: { $greater } muss größer sein als { $lesser }, aber keine Zahl ist kleiner als { $digit }.
sign-has-nothing-greater = Ein Zeichen ist verletzt: { $greater } muss größer sein als { $lesser }, aber keine Zahl ist größer als { $digit }.
another-conflict = In { $square } gibt es noch einen Konflikt.
entry-is-wrong = Die { $digit } in { $square } ist falsch.
entry-breaks-no-rule = Sie verletzt keine sichtbare Regel, aber mit ihr geht das Gitter nicht auf.
also-wrong = Auch falsch: { $squares }.
more-are-wrong = { $count ->
    [one] { $count } weiterer Eintrag ist auch falsch.
   *[other] { $count } weitere Einträge sind auch falsch.
  }
numbers-do-not-fit = Diese Zahlen passen nicht zum Gitter des Rätsels.
notes-warning = Vorsicht: Deinen Notizen in { $square } fehlt die richtige Zahl.
notes-lack-true-number = Bisher stimmt jede Zahl, aber deinen Notizen in { $squares } fehlt die richtige.

no-such-square = Dieses Feld oder diese Zahl gibt es in diesem Gitter nicht.
is-given = Die { $digit } in { $square } ist vorgegeben.
already-has-its = { $house } hat die { $digit } schon, in { $place }.
rival-is-placed = Die { $digit } steht in { $holder }, also nicht in { $square }.
must-be = In { $square } muss die { $digit } stehen.
cannot-be = In { $square } kann keine { $digit } stehen.
pages-show-why = { $count ->
    [one] Die nächste Seite zeigt, warum.
   *[other] Die nächsten { $count } Seiten zeigen, warum.
  }
since-rival = Da in { $rival } die { $placed } steht, kann in { $square } keine { $digit } stehen.
no-reason-for-number = Noch lässt sich nicht kurz begründen, ob in { $square } die { $digit } steht.
no-reason-for-square = Noch lässt sich nicht kurz begründen, was in { $square } steht.
can-be-for-now = Vorerst kann dort eine { $digits } stehen.
ask-later = Frag später noch einmal.
