rows-and-columns = Jede Zeile und Spalte enthält 1 bis { $size } je einmal.
boxes = Jeder Block enthält jede Zahl einmal.
regions = Jede umrandete Region enthält jede Zahl einmal.
diagonals = Eine markierte Diagonale enthält jede Zahl einmal.
anti-knight = Felder im Abstand eines Springerzugs dürfen nicht dieselbe Zahl enthalten.
anti-king = Felder, die sich berühren, auch über Eck, dürfen nicht dieselbe Zahl enthalten.
sign = Ein Zeichen zeigt auf die kleinere Zahl.
cage = Die Zahlen eines Käfigs sind alle verschieden und ergeben die Summe in seiner Ecke.
cage-without-sum = In einem gestrichelten Käfig wiederholt sich keine Zahl.
calculation = Die Zahlen in einem umrandeten Käfig ergeben mit seinem Rechenzeichen die Zielzahl. Bei − und ÷ kommt die größere zuerst. Eine Zahl darf sich im Käfig wiederholen, aber nicht in Zeile oder Spalte.
thermometer = Auf einem Thermometer steigen die Zahlen von der Kugel aus.
arrow = Die Zahlen auf einem Pfeil ergeben zusammen die Zahl in seinem Kreis.
arrow-with-pill = Die Zahlen auf einem Pfeil ergeben zusammen sein Oval, als eine Zahl gelesen.
little-killer = Eine Zahl außerhalb des Gitters ist die Summe der Diagonale, auf die sie zeigt. Dort dürfen sich Zahlen wiederholen, wo keine andere Regel es verbietet.
white-dot = Ein weißer Punkt verbindet aufeinanderfolgende Zahlen.
numbered-white-dot = Eine Zahl an einem weißen Punkt ist die Differenz der Zahlen, die er verbindet.
black-dot = Ein schwarzer Punkt verbindet eine Zahl mit ihrem Doppelten.
numbered-black-dot = Eine Zahl an einem schwarzen Punkt ist das Verhältnis der Zahlen, die er verbindet.
non-consecutive = Nachbarn ohne Punkt dazwischen folgen nicht aufeinander.
all-black-dots = Alle möglichen schwarzen Punkte sind eingezeichnet.
xv = Ein X verbindet Zahlen mit der Summe 10, ein V Zahlen mit der Summe 5.
all-xv = Nachbarn ohne X oder V dazwischen ergeben weder 10 noch 5.
whisper = Nachbarn auf einer dünnen grünen Linie unterscheiden sich um mindestens { $least }.
renban = Eine breite lila Linie enthält lückenlos aufeinanderfolgende Zahlen in beliebiger Reihenfolge.
even = Ein graues Quadrat enthält eine gerade Zahl.
odd = Ein grauer Kreis, von dem keine Linie ausgeht, enthält eine ungerade Zahl.

anti-knight-reminder = Antispringer
anti-king-reminder = Antikönig
non-consecutive-reminder = Differenz 1 nur mit Punkt
all-black-dots-reminder = schwarze Punkte komplett
all-xv-reminder = X und V komplett

spoken-cage-without-sum = { $count ->
    [one] Käfig aus einem Feld ohne Summe
   *[other] Käfig aus { $count } Feldern ohne Summe
  }
spoken-single-cage = Käfig aus einem Feld mit der Zielzahl { $target }
spoken-adding-cage = { $count ->
    [one] Käfig aus einem Feld mit der Summe { $target }
   *[other] Käfig aus { $count } Feldern mit der Summe { $target }
  }
spoken-multiplying-cage = { $count ->
    [one] Käfig aus einem Feld mit dem Produkt { $target }
   *[other] Käfig aus { $count } Feldern mit dem Produkt { $target }
  }
spoken-subtracting-cage = Käfig aus 2 Feldern mit der Differenz { $target }
spoken-dividing-cage = Käfig aus 2 Feldern, eines das { $target }-Fache des anderen
spoken-little-killer = Feld { $place } von { $count } auf einer Diagonale mit der Summe { $sum }
spoken-even = gerade
spoken-odd = ungerade

spoken-white-dot = weißer Punkt { $side }
spoken-numbered-white-dot = weißer Punkt { $side }, Differenz { $difference }
spoken-black-dot = schwarzer Punkt { $side }
spoken-numbered-black-dot = schwarzer Punkt { $side }, Verhältnis { $ratio }
spoken-xv = { $letter } { $side }, Summe { $sum }

side-above = oben
side-below = unten
side-left = links
side-right = rechts

spoken-bulb = { $count ->
    [one] Kugel eines Thermometers aus einem Feld, { $way }
   *[other] Kugel eines Thermometers aus { $count } Feldern, { $way }
  }
spoken-thermometer = Feld { $place } von { $count } auf einem Thermometer, { $way }
spoken-circle = { $count ->
    [one] Kreis eines Pfeils aus einem Feld, { $way }
   *[other] Kreis eines Pfeils aus { $count } Feldern, { $way }
  }
spoken-pill = Ziffer { $place } von { $count } im Oval eines Pfeils, { $way }
spoken-arrow = Feld { $place } von { $count } auf einem Pfeil, { $way }
spoken-whisper = auf einer Flüsterlinie mit Differenz ab { $least }, { $way }
spoken-renban = { $count ->
    [one] auf einer Renban-Linie aus einem Feld, { $way }
   *[other] auf einer Renban-Linie aus { $count } Feldern, { $way }
  }

way-up-left = weiter nach oben links
way-up = weiter nach oben
way-up-right = weiter nach oben rechts
way-left = weiter nach links
way-ends = endet hier
way-right = weiter nach rechts
way-down-left = weiter nach unten links
way-down = weiter nach unten
way-down-right = weiter nach unten rechts
