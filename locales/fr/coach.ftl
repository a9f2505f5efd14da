short-squares = { $squares }
squares-in-line = { $form ->
    [le] { COUNT($places) ->
        [one] la case
       *[other] les cases
      } { $line }, { $places }
   *[plain] { $line }, { $places }
  }
one-of-rows = ligne { $numbers }
one-of-columns = colonne { $numbers }
marked-squares = { $count ->
    [one] la case marquée
   *[other] les { $count } cases marquées
  }

each-of-them = chacune de ces cases
that-square = cette case
both-ends = les deux bouts
one-of-each-kind = une case de chaque sorte

rows = { $form ->
    [le] les lignes { $numbers }
    [de] des lignes { $numbers }
   *[plain] lignes { $numbers }
  }
columns = { $form ->
    [le] les colonnes { $numbers }
    [de] des colonnes { $numbers }
   *[plain] colonnes { $numbers }
  }
top-left-box = { $form ->
    [de] du bloc en haut à gauche
   *[le] le bloc en haut à gauche
  }
top-middle-box = { $form ->
    [de] du bloc en haut au milieu
   *[le] le bloc en haut au milieu
  }
top-right-box = { $form ->
    [de] du bloc en haut à droite
   *[le] le bloc en haut à droite
  }
middle-left-box = { $form ->
    [de] du bloc au milieu à gauche
   *[le] le bloc au milieu à gauche
  }
centre-box = { $form ->
    [de] du bloc central
   *[le] le bloc central
  }
middle-right-box = { $form ->
    [de] du bloc au milieu à droite
   *[le] le bloc au milieu à droite
  }
bottom-left-box = { $form ->
    [de] du bloc en bas à gauche
   *[le] le bloc en bas à gauche
  }
bottom-middle-box = { $form ->
    [de] du bloc en bas au milieu
   *[le] le bloc en bas au milieu
  }
bottom-right-box = { $form ->
    [de] du bloc en bas à droite
   *[le] le bloc en bas à droite
  }
falling-diagonal = { $form ->
    [de] de la diagonale descendante
   *[le] la diagonale descendante
  }
rising-diagonal = { $form ->
    [de] de la diagonale montante
   *[le] la diagonale montante
  }
region-at = { $form ->
    [de] de la région en { $square }
   *[le] la région en { $square }
  }

cage-at = la cage de { $sum } en { $square }
its-cage = sa cage
total-of = le total { FORM($houses, "de") }
move-from-digit = { $rule } depuis le { $digit } en { $squares }
digit-already-in = le { $digit } déjà dans { $rule }

a-digit = un { $digit }
digits-in-squares = { $digits } en { $squares }
more-candidates = { $before } ; et { $next }

so-must-be = Donc la case { $square } vaut { $digit }.
so-cannot-be = Donc la case { $square } ne peut { COUNT($digits) ->
    [one] pas valoir
   *[other] valoir
  } { FORM($digits, "ni") }.
so-rule-out = On élimine donc { $candidates }.
same-step-rules-out = La même étape élimine { $candidates }.
shares-a-house = { $count ->
    [one] La case { $squares } partage { FORM($houses, "un") } avec { $seen } : elle ne peut { COUNT($digits) ->
        [one] pas valoir
       *[other] valoir
      } { FORM($digits, "ni") }.
   *[other] Les cases { $squares } partagent { FORM($houses, "un") } avec { $seen } : { COUNT($digits) ->
        [one] pas de { $digits }.
       *[other] { FORM($digits, "ni") }.
      }
  }
none-that-shares = Aucune case qui partage { FORM($houses, "un") } avec { $seen } ne peut valoir { $digits }.
none-that-sees = Aucune case qui voit { $seen }, par { $ways }, ne peut valoir { $digits }.
confined = { FORM($house, "le") } doit avoir { $digit }, qui ne peut aller qu’en { $places }.

heading = { $technique } :{" "}
grid-is-finished = La grille est pleine, et tous les chiffres sont justes.
all-right-so-far = Jusqu’ici, tout est juste.
numbers-right-so-far = Jusqu’ici, tous les chiffres sont justes.
look-at = Regardez { FORM($place, "le") }.
technique-to-try = Technique : { $technique }.
key-technique = { $count ->
    [one] Technique : { $technique }, seule étape. Voyez { FORM($place, "le") }.
   *[other] Technique : { $technique }, étape clé parmi { $count }. Voyez { FORM($place, "le") }.
  }
builds-on = On s’appuie sur ce qui est déjà éliminé : { $candidates }.
builds-on-struck-notes = { $count ->
    [one] On s’appuie sur ce qui est déjà éliminé : la note barrée.
   *[other] On s’appuie sur ce qui est déjà éliminé : les { $count } notes barrées.
  }

pointing-region-nudge = Cherchez un chiffre limité, dans cette région, à une ligne ou une colonne.
claiming-region-nudge = Cherchez un chiffre limité, dans cette rangée, à une seule région.
finned-fish-region-nudge = Cherchez un chiffre dont les places s’y alignent, sauf quelques-unes dans une région.
empty-rectangle-region-nudge = Cherchez un chiffre à deux places dans la rangée, et limité à une croix dans la région.
grouped-chain-region-nudge = Supposez un chiffre absent. Groupez ses places d’une même région et d’une même rangée.

last-square-nudge = Une seule case y est vide. Trouvez le chiffre qui manque.
last-square = { FORM($house, "le") } n’a qu’une case vide et un chiffre manquant : la case { $square } vaut { $digit }.

hidden-single-nudge = Essayez chaque chiffre qui y manque. L’un d’eux n’a qu’une case possible.
house-needs = { FORM($house, "le") } doit avoir { $digit }.
cannot-go-in = { $count ->
    [one] Il ne peut pas aller dans { FORM($houses, "le") }, qui en a déjà un.
   *[other] Il ne peut pas aller dans { FORM($houses, "le") }, qui en ont déjà un.
  }
cage-has-one = { $cage } a déjà un { $digit }.
one-place-left = Il ne reste qu’une place : la case { $square } vaut { $digit }.

naked-single-nudge = Passez en revue les chiffres pour cette case. Un seul convient.
what-can-it-be = Que peut valoir la case { $square } ?
already-has = { FORM($house, "le") } contient déjà { $digits }.
one-number-left = Il ne reste qu’un chiffre : la case { $square } vaut { $digit }.

reveal-nudge = Aucune technique connue du coach ne place de chiffre ici. Il peut en révéler un.
reveal = Ce chiffre est tiré de la solution, et non déduit : la case { $square } vaut { $digit }.

rule-bars-numbers = { $cause } exclut { $digits }.
sign-bars-numbers = Le signe entre les cases { $ends } exclut { $digits }.
signs-bar-numbers = Les signes marqués excluent { $digits }.
sum-bars-numbers = La somme de { $cage } exclut { $digits }.
notes-bar-numbers = Vos notes excluent { $digits }.
step-barred-numbers = Une étape précédente a exclu { $digits }.

rule-bars-places = { $cause } exclut le { $digit } en { $squares }.
sign-bars-places = Le signe entre les cases { $ends } exclut le { $digit } en { $squares }.
signs-bar-places = Les signes marqués excluent le { $digit } en { $squares }.
sum-bars-places = La somme de { $cage } exclut le { $digit } en { $squares }.
sums-bar-places = Les sommes des cages excluent le { $digit } en { $squares }.
notes-bar-places = Vos notes excluent le { $digit } en { $squares }.
step-barred-places = Une étape précédente a exclu le { $digit } en { $squares }.

chain-nudge = Supposez faux l’un des chiffres de la case, et suivez ce que cela impose.
eureka-chain = { $chain }
suppose-not = Supposons qu’il n’y ait pas de { $digit } en { $squares }.
then-other-place = Alors le { $digit } { FORM($house, "de") } va en { $places }, { $left ->
    [one] seule autre place
   *[other] seules autres places
  }.
then-other-number = Alors cette case vaut { $digit }, son seul autre chiffre.
then-not-so-other-place = Cela exclut le { $digit } en { $squares } : le { $digit } { FORM($house, "de") } va en
    { $places }, { $left ->
    [one] seule autre place
   *[other] seules autres places
  }.
by-sign-not-so-other-place = Le signe exclut alors le { $digit } en { $squares } : le { $digit } { FORM($house, "de") } va en
    { $places }, { $left ->
    [one] seule autre place
   *[other] seules autres places
  }.
then-not-so-other-number = Alors la case { $square } ne vaut pas { $digit } : elle vaut { $other }, son seul autre
    chiffre.
by-sign-not-so-other-number = Alors, vu le signe, la case { $square } ne vaut pas { $digit } : elle vaut { $other }, son
    seul autre chiffre.
then-not = Alors il n’y a pas de { $digit } en { $squares }.
by-sign-not = Alors, vu le signe, il n’y a pas de { $digit } en { $squares }.
then-set-uses-up = Alors les { $count ->
    [2] deux
    [3] trois
    [4] quatre
   *[5] cinq
  } cases { $squares } prennent { $digits }.
now-set-uses-up = Dès lors, les { $count ->
    [2] deux
    [3] trois
    [4] quatre
   *[5] cinq
  } cases { $squares } prennent { $digits }.
so-it-is = Il y a donc un { $digit } en { $place }.

contradicts-supposition = Cela contredit notre hypothèse : il y a un { $digit } en { $place }.
that-rules-out = Cela élimine { $candidates }.
that-and-signs-rule-out = Avec les signes, cela élimine { $candidates }.
either-end = Ainsi, il y a un { $first } en { $start } ou, à défaut, un { $last } en { $end }.
either-rules-out = Les deux cas éliminent { $candidates }.
either-and-signs-rule-out = Avec les signes, les deux cas éliminent { $candidates }.

forcing-chain-nudge = Essayez un chiffre dans la case, et suivez ce qu’il impose jusqu’à l’impasse.
suppose = Supposons que la case { $square } vaille { $digit }.
then-can-only-be = Alors la case { $square } ne peut valoir que { $digit }.
then-only-place = Alors le { $digit } { FORM($house, "de") } va en { $place }.
by-source-is = Alors, d’après { $source }, la case { $square } vaut { $digit }.
by-source-cannot-be = D’après { $source }, la case { $square } ne peut plus valoir { FORM($digits, "ni") }.
by-source-rule-out = Alors, d’après { $source }, on élimine { $candidates }.
now-at-least = La case { $square } vaut alors au moins { $digit }.
now-at-most = La case { $square } vaut alors au plus { $digit }.
inner-trial = Si en plus la case { $square } valait { $digit }, singletons et signes mèneraient à une impasse.
inner-trial-fails = Ce n’est donc pas le cas.
then-a-pattern = Un motif apparaît alors en { $squares } : { $technique }.
move-away-cannot-be = À un coup de là, la case { $square } ne peut plus valoir { FORM($digits, "ni") }.
move-away-rule-out = À un coup de là, on élimine { $candidates }.
by-signs-cannot-be = De là, par les signes, la case { $square } ne peut plus valoir { FORM($digits, "ni") }.
by-signs-rule-out = De là, par les signes, on élimine { $candidates }.
leaves-wrong-sum = La somme est alors fausse dans { $cage }.
leaves-broken-rule = Les chiffres ne respectent alors plus { $rule }.
leaves-no-number = Il ne reste aucun chiffre pour la case { $square }.
leaves-no-place = Il ne reste aucune place pour { $digit } dans { FORM($house, "le") }.

no-conflict = Aucun chiffre n’enfreint de règle visible.
no-conflict-is-no-promise = Cela ne garantit pas que la grille puisse être terminée.
repeat-in-house = { FORM($house, "le") } contient plusieurs { $digit } : en { $places }.
rule-is-broken = Les chiffres marqués rendent cela impossible.
repeat-in-cage = { $cage } contient plusieurs { $digit }.
cage-has-wrong-sum = Les chiffres de { $cage } totalisent { $sum }.
cage-is-over = Les chiffres de { $cage } totalisent déjà { $sum }, et elle n’est pas pleine.
cage-cannot-make = Il manque { $rest } à { $cage }, et les chiffres qu’elle n’a pas ne peuvent pas faire cette somme.
sign-is-reversed = Signe non respecté : la case { $greater } doit dépasser la case { $lesser }, or { $first } est plus
    petit que { $second }.
sign-has-nothing-less = Signe non respecté : la case { $greater } doit dépasser la case { $lesser }, or aucun chiffre
    n’est plus petit que { $digit }.
sign-has-nothing-greater = Signe non respecté : la case { $greater } doit dépasser la case { $lesser }, or aucun chiffre
    n’est plus grand que { $digit }.
another-conflict = Il y a un autre conflit en { $square }.
entry-is-wrong = Le { $digit } en { $square } est faux.
entry-breaks-no-rule = Il n’enfreint aucune règle visible, mais empêche de terminer la grille.
also-wrong = À corriger aussi : { $squares }.
more-are-wrong = { $count ->
    [one] { $count } autre chiffre est faux.
   *[other] { $count } autres chiffres sont faux.
  }
numbers-do-not-fit = Ces chiffres ne correspondent pas à la grille.
notes-warning = Attention : vos notes en { $square } omettent le bon chiffre.
notes-lack-true-number = Vos chiffres sont justes, mais vos notes omettent le bon chiffre dans { FORM($squares, "le") }.

no-such-square = Cette case ou ce chiffre n’existe pas dans cette grille.
is-given = Le { $digit } en { $square } est un chiffre de départ.
already-has-its = { FORM($house, "le") } a déjà son { $digit }, en { $place }.
rival-is-placed = Il y a un { $digit } en { $holder }, donc pas en { $square }.
must-be = La case { $square } vaut forcément { $digit }.
cannot-be = La case { $square } ne peut pas valoir { $digit }.
pages-show-why = { $count ->
    [one] La page suivante montre pourquoi.
   *[other] Les { $count } pages suivantes montrent pourquoi.
  }
since-rival = Puisqu’il y a un { $placed } en { $rival }, la case { $square } ne peut pas valoir { $digit }.
no-reason-for-number = Aucun raisonnement court ne dit encore si la case { $square } vaut { $digit }.
no-reason-for-square = Aucun raisonnement court ne résout encore la case { $square }.
can-be-for-now = Pour l’instant, elle peut valoir { $digits }.
ask-later = Redemandez plus tard.
