invitation = Löse ein { $game }, und hier erscheinen deine Zeiten, deine Serie und deine Trends.
todays-easy = Heute: Leicht
how-to-play = So geht’s

finished-in-all = insgesamt gelöst
streaks = Tagesserie: { $current ->
    [one] { $current } Tag
   *[other] { $current } Tage
  }. Längste: { $longest ->
    [one] { $longest } Tag
   *[other] { $longest } Tage
  }.
finishes-by-week = Gelöste Rätsel in jeder der letzten { $weeks } Wochen

originals-of-size = { $size }-Originale
shared-and-imported = Geteilt und importiert
solved = Gelöst
best = Bestzeit
median = Median
assisted = Mit Hilfe
all-with-auto-notes = Diese Zeiten sind mit Auto-Notizen erspielt.
best-with-auto-notes = Bestzeit mit Auto-Notizen: { $best } · Median: { $median }
median-with-auto-notes = Median mit Auto-Notizen: { $median }
plot = Diagramm der letzten { $count } Zeiten: schnellste { $fastest }, langsamste { $slowest }, neueste { $latest }
pace-steady = Deine letzten { $count } waren etwa so schnell wie die { $count } davor.
pace-quicker = Deine letzten { $count } waren { $percent }{"\u00A0"}% schneller als die { $count } davor.
pace-slower = Deine letzten { $count } waren { $percent }{"\u00A0"}% langsamer als die { $count } davor.

stars = Sterne
stars-earned = { $stars } im Futoshiki verdient
collection = Die Sammlung
originals-collected = { $collected } von { $all } Originalen gesammelt. Wähle eines, um es zu spielen.
original = Rätsel { $number }
original-collected = Rätsel { $number }, gesammelt

backup = Sicherung
backup-explained = Eine Datei enthält deine Spiele, Zeiten, Sterne und Einstellungen. Ein Import ergänzt, was hier ist, und entfernt nie etwas.
export-backup = Sicherung exportieren
import-backup = Sicherung importieren
copy-backup = Sicherung kopieren
paste-backup = Sicherung einfügen
ask-to-keep-data = Dauerhaften Speicher anfragen
nothing-to-back-up = Der Speicher ist in diesem Browser gesperrt, also gibt es nichts zu sichern.
backup-downloaded = Die Sicherung liegt in deinen Downloads.
backup-copied = Kopiert. Drücke jetzt am Zielort „Sicherung einfügen“.
copy-refused = Dieser Browser kopiert das nicht. Exportiere stattdessen eine Sicherung.
keeping-agreed = Der Browser hat zugesagt, deine Daten nicht von selbst zu löschen.
keeping-refused = Der Browser hat nicht zugesagt. Installiere die App oder bewahre eine Sicherung auf.

backup-refused = { $cause }. Nichts wurde geändert.
backup-unreadable = diese Datei ist für eine Sicherung zu groß oder ließ sich nicht lesen
paste-refused = dieser Browser erlaubt das Einfügen nicht
backup-not-kept = Der Speicher ist gesperrt oder voll, daher wurde nicht die ganze Sicherung übernommen. Bewahre die Datei auf.

imported = Importiert: { $solves ->
    [one] { $solves } gelöstes Rätsel
   *[other] { $solves } gelöste Rätsel
  }, { $stars ->
    [one] { $stars } Stern
   *[other] { $stars } Sterne
  } und { $games ->
    [one] { $games } offenes Spiel
   *[other] { $games } offene Spiele
  }.
games-advanced = { $count ->
    [one] { $count } Spiel ist jetzt auf dem Stand der Sicherung.
   *[other] { $count } Spiele sind jetzt auf dem Stand der Sicherung.
  }
kept-both = { $count ->
    [one] { $count } Rätsel hat zwei Spielstände, und beide bleiben erhalten: siehe Startseite.
   *[other] { $count } Rätsel haben zwei Spielstände, und beide bleiben erhalten: siehe Startseite.
  }
games-stayed = { $count ->
    [one] { $count } Spiel war hier schon weiter und bleibt so.
   *[other] { $count } Spiele waren hier schon weiter und bleiben so.
  }
settings-taken = { $count ->
    [one] { $count } Einstellung wurde übernommen.
   *[other] { $count } Einstellungen wurden übernommen.
  }
settings-stayed = { $count ->
    [one] { $count } Einstellung wich ab und bleibt wie hier gesetzt.
   *[other] { $count } Einstellungen wichen ab und bleiben wie hier gesetzt.
  }
nothing-new = Die Spiele und Ergebnisse darin waren schon hier.
