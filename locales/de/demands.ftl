knight-name = { $form ->
    [in] in einem
    [acc] einen
   *[plain] ein
  } Springerzug
knight-demand = Die Felder in { $squares } trennt ein Springerzug, also müssen sie verschieden sein.
king-name = { $form ->
    [in] in einem
    [acc] einen
   *[plain] ein
  } Königszug
king-demand = Die Felder in { $squares } trennt ein Königszug, also müssen sie verschieden sein.

shared-knight = { $form ->
    [ein] einen Springerzug
    [einem] einem Springerzug
   *[plain] Springerzug
  }
shared-king = { $form ->
    [ein] einen Königszug
    [einem] einem Königszug
   *[plain] Königszug
  }
shared-cage = { $form ->
    [ein] einen Käfig
    [einem] einem Käfig
   *[plain] Käfig
  }
shared-renban = { $form ->
    [ein] eine lila Linie
    [einem] einer lila Linie
   *[plain] lila Linie
  }

sign-name = { $form ->
    [in] am
   *[plain] das
  } Zeichen { FORM($squares, "between") }
sign-demand = Das Zeichen { FORM($squares, "between") } zeigt auf die kleinere Zahl.

cage-name = { $form ->
    [in] im
    [acc] den
   *[plain] der
  } { $sum }er-Käfig bei { $at }
cage-demand = Die Zahlen im Käfig bei { $at } sind alle verschieden und ergeben { $sum }.
cage-without-sum-name = { $form ->
    [in] im
    [acc] den
   *[plain] der
  } Käfig bei { $at }
cage-without-sum-demand = Im Käfig bei { $at } wiederholt sich keine Zahl.

calculation-name = { $form ->
    [in] im
    [acc] den
   *[plain] der
  } Käfig { $target }{ $operator } bei { $at }
single-cage-demand = Der Käfig bei { $at } hat ein Feld und die Zielzahl { $target }.
adding-cage-demand = Die Zahlen im Käfig bei { $at } haben die Summe { $target }.
multiplying-cage-demand = Die Zahlen im Käfig bei { $at } haben das Produkt { $target }.
subtracting-cage-demand = Die zwei Zahlen im Käfig bei { $at } haben die Differenz { $target }.
dividing-cage-demand = Eine Zahl im Käfig bei { $at } ist das { $target }-Fache der anderen.

thermometer-name = { $form ->
    [in] auf dem
   *[plain] das
  } Thermometer ab { $at }
thermometer-demand = Auf dem Thermometer ab { $at } steigen die Zahlen.
arrow-name = { $form ->
    [in] auf dem
    [acc] den
   *[plain] der
  } Pfeil ab { $at }
arrow-demand = Die Summe auf dem Pfeil ab { $at } steht in seinem Kreis.
arrow-with-pill-demand = Die Summe auf dem Pfeil ab { $at } ist die Zahl in seinem Oval.
little-killer-name = { $form ->
    [in] auf der
   *[plain] die
  } { $sum }er-Diagonale ab { $at }
little-killer-demand = Die Diagonale ab { $at } hat die Summe { $sum }.
whisper-name = { $form ->
    [in] auf der grünen
   *[plain] die grüne
  } Linie durch { $squares }
whisper-demand = Die grüne Linie durch { $squares } verlangt eine Differenz von mindestens { $least }.
renban-name = { $form ->
    [in] auf der
   *[plain] die
  } lila Linie bei { $at }
renban-demand = Die lila Linie bei { $at } enthält lückenlos aufeinanderfolgende Zahlen.

white-dot-name = { $form ->
    [in] am weißen
    [acc] den weißen
   *[plain] der weiße
  } Punkt { FORM($squares, "between") }
white-dot-demand = Der weiße Punkt { FORM($squares, "between") } verbindet aufeinanderfolgende Zahlen.
numbered-white-dot-demand = Der weiße Punkt { FORM($squares, "between") } verbindet Zahlen mit der Differenz { $difference }.
black-dot-name = { $form ->
    [in] am schwarzen
    [acc] den schwarzen
   *[plain] der schwarze
  } Punkt { FORM($squares, "between") }
black-dot-demand = Der schwarze Punkt { FORM($squares, "between") } verbindet eine Zahl mit ihrem Doppelten.
numbered-black-dot-demand = Der schwarze Punkt { FORM($squares, "between") } verbindet eine Zahl mit ihrem { $ratio }-Fachen.
no-dot-name = { $form ->
    [in] am fehlenden
    [acc] den fehlenden
   *[plain] der fehlende
  } Punkt { FORM($squares, "between") }
non-consecutive-demand = { FORM($squares, "between") } steht kein Punkt, also folgen die Zahlen nicht aufeinander.
all-black-dots-demand = { FORM($squares, "between") } steht kein Punkt, also ist dort kein Paar, das ein schwarzer Punkt verbindet.
xv-name = { $form ->
    [in] am
   *[plain] das
  } { $letter } { FORM($squares, "between") }
xv-demand = Das { $letter } { FORM($squares, "between") } verbindet Zahlen mit der Summe { $sum }.
no-xv-name = { $form ->
    [in] am fehlenden
   *[plain] das fehlende
  } X oder V { FORM($squares, "between") }
all-xv-demand = { FORM($squares, "between") } steht kein X oder V, also ist die Summe weder 10 noch 5.

even-name = { $form ->
    [in] im grauen
   *[plain] das graue
  } Quadrat in { $at }
even-demand = Das graue Quadrat in { $at } enthält eine gerade Zahl.
odd-name = { $form ->
    [in] im grauen
    [acc] den grauen
   *[plain] der graue
  } Kreis in { $at }
odd-demand = Der graue Kreis in { $at } enthält eine ungerade Zahl.
