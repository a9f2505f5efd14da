month-name = { $month ->
    [1] Januar
    [2] Februar
    [3] März
    [4] April
    [5] Mai
    [6] Juni
    [7] Juli
    [8] August
    [9] September
    [10] Oktober
    [11] November
   *[12] Dezember
  }
short-month-name = { $month ->
    [1] Jan.
    [2] Feb.
    [3] März
    [4] Apr.
    [5] Mai
    [6] Juni
    [7] Juli
    [8] Aug.
    [9] Sep.
    [10] Okt.
    [11] Nov.
   *[12] Dez.
  }
weekday = { $weekday ->
    [1] Montag
    [2] Dienstag
    [3] Mittwoch
    [4] Donnerstag
    [5] Freitag
    [6] Samstag
   *[7] Sonntag
  }
short-weekday = { $weekday ->
    [1] Mo
    [2] Di
    [3] Mi
    [4] Do
    [5] Fr
    [6] Sa
   *[7] So
  }
weekday-initial = { $weekday ->
    [1] M
    [2] D
    [3] M
    [4] D
    [5] F
    [6] S
   *[7] S
  }
date = { $day }. { $month } { $year }
short-date = { $day }. { $month }
month-of-year = { $month } { $year }

no-streak = Starte heute eine Serie
streak = { $days ->
    [one] Serie: { $days } Tag
   *[other] Serie: { $days } Tage
  }
week-unsolved = In den letzten sieben Tagen kein Tagesrätsel gelöst
week-solved = In den letzten sieben Tagen ein Tagesrätsel gelöst am { $weekdays }

size-and-level = { $size } { $level }
originals-of-size = { $size }-Originale
from-photo = Von einem Foto
from-solver = Aus dem Löser
shared-puzzle = Geteiltes Rätsel
original-title = Rätsel { $number } · { $kind }
daily-title = { $date } · { $kind }

blue = Blau
green = Grün
orange = Orange
purple = Lila
red = Rot
yellow = Gelb
teal = Türkis
pink = Rosa
grey = Grau

close = Schließen
dismiss = Ausblenden
rule-list = Regeln
left-to-place = noch { $count }
star-earned = Verdient:{" "}
star-not-earned = Noch nicht verdient:{" "}

qr-code = QR-Code des Links
send = Senden …
copied = Kopiert.
copy-refused = Dieser Browser kopiert das nicht. Markiere den Text oben und kopiere ihn selbst.
copy-refused-with-text = Dieser Browser kopiert das nicht. Markiere es hier: { $text }
open-in-sudokupad = In SudokuPad öffnen

not-saving = Der Speicher ist gesperrt oder voll. Verlässt du die Seite, kann das Spiel verloren gehen.
newer-save = Ein Spielstand aus einer neueren Pencilmark-Version blieb unberührt, daher kann dieses Spiel beim Verlassen verloren gehen. Lade zum Aktualisieren online neu.
history-lost = Dein Spiel ist vollständig, aber sein Zugverlauf war beschädigt.
set-aside = { $record } war beschädigt und wurde beiseitegelegt. Alles andere ist sicher.
unknown-game = Spiel
damaged-game = ein gespeichertes { $game }
damaged-dealt-game = ein gespeichertes { $game } der Stufe { $level }
damaged-original = dein gespeichertes { $game } (Rätsel { $number })
damaged-daily = dein tägliches { $game } vom { $date }
damaged-shared-game = ein gespeichertes { $game } aus einem Link oder dem Löser
damaged-page = der Eintrag über dein zuletzt geöffnetes { $game }
damaged-times = ein Eintrag deiner { $game }-Zeiten
damaged-stars = der Eintrag deiner Futoshiki-Sterne
damaged-lessons = der Eintrag deiner Lektionen
damaged-settings = ein Eintrag deiner Einstellungen
