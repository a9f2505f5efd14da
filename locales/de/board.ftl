grid = { $kind }-Gitter, { $size } mal { $size }

covered = verdeckt
empty = leer
notes = { $count ->
    [one] Notiz { $notes }
   *[other] Notizen { $notes }
  }
centre-notes = { $count ->
    [one] Mittelnotiz { $notes }
   *[other] Mittelnotizen { $notes }
  }
coloured-note = { $digit } in { $colour }
given = vorgegeben
conflict = Konflikt
wrong = falsch
coloured = Farbe { $colours }
filtered = vom Filter hervorgehoben
region = Region { $number }
on-falling-diagonal = auf der fallenden Diagonale
on-rising-diagonal = auf der steigenden Diagonale

cage = { $sum }er-Käfig aus { $count ->
    [one] einem Feld
   *[other] { $count } Feldern
  }
cage-with-no-sum = Käfig ohne Summe aus { $count ->
    [one] einem Feld
   *[other] { $count } Feldern
  }
going-on = weiter nach { $sides }
cage-goes-on = der Käfig geht weiter nach { $sides }
side-above = oben
side-right = rechts
side-below = unten
side-left = links

greater-than-above = größer als das Feld darüber
greater-than-right = größer als das Feld rechts
greater-than-below = größer als das Feld darunter
greater-than-left = größer als das Feld links
less-than-above = kleiner als das Feld darüber
less-than-right = kleiner als das Feld rechts
less-than-below = kleiner als das Feld darunter
less-than-left = kleiner als das Feld links
