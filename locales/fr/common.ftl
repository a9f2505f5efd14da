month-name = { $month ->
    [1] janvier
    [2] février
    [3] mars
    [4] avril
    [5] mai
    [6] juin
    [7] juillet
    [8] août
    [9] septembre
    [10] octobre
    [11] novembre
   *[12] décembre
  }
short-month-name = { $month ->
    [1] janv.
    [2] févr.
    [3] mars
    [4] avr.
    [5] mai
    [6] juin
    [7] juil.
    [8] août
    [9] sept.
    [10] oct.
    [11] nov.
   *[12] déc.
  }
weekday = { $weekday ->
    [1] lundi
    [2] mardi
    [3] mercredi
    [4] jeudi
    [5] vendredi
    [6] samedi
   *[7] dimanche
  }
short-weekday = { $weekday ->
    [1] lun.
    [2] mar.
    [3] mer.
    [4] jeu.
    [5] ven.
    [6] sam.
   *[7] dim.
  }
weekday-initial = { $weekday ->
    [1] L
    [2] M
    [3] M
    [4] J
    [5] V
    [6] S
   *[7] D
  }
date = { $day ->
    [1] 1er
   *[other] { $day }
  } { $month } { $year }
short-date = { $day ->
    [1] 1er
   *[other] { $day }
  } { $month }
month-of-year = { $month } { $year }

no-streak = Lancez votre série
streak = { $days ->
    [one] Série de { $days } jour
   *[other] Série de { $days } jours
  }
week-unsolved = Aucune grille du jour résolue ces sept derniers jours
week-solved = Ces sept derniers jours, une grille du jour a été résolue { $weekdays }

size-and-level = { $size } { $level }
originals-of-size = Originales { $size }
from-photo = D’après photo
from-solver = Issue du solveur
shared-puzzle = Grille partagée
original-title = Grille { $number } · { $kind }
daily-title = { $date } · { $kind }

blue = bleu
green = vert
orange = orange
purple = violet
red = rouge
yellow = jaune
teal = turquoise
pink = rose
grey = gris

close = Fermer
dismiss = Masquer
rule-list = Règles
left-to-place = encore { $count }
star-earned = Obtenue :{" "}
star-not-earned = Pas encore obtenue :{" "}

qr-code = QR code du lien
send = Envoyer…
copied = Copié.
copy-refused = Ce navigateur a refusé la copie. Sélectionnez le texte ci-dessus et copiez-le vous-même.
copy-refused-with-text = Ce navigateur a refusé la copie. Sélectionnez le texte ici : { $text }
open-in-sudokupad = Ouvrir dans SudokuPad

not-saving = Le stockage est bloqué ou plein : cette partie risque d’être perdue si vous quittez la page.
newer-save = Un enregistrement d’une version plus récente de Pencilmark a été laissé intact : cette partie risque d’être
    perdue si vous partez. Rechargez en ligne pour mettre à jour.
history-lost = Votre partie est intacte, mais son historique était endommagé.
set-aside = Des données endommagées ont été mises de côté : { $record }. Tout le reste est intact.
unknown-game = jeu
damaged-game = une partie de { $game }
damaged-dealt-game = une partie de { $game } de niveau { $level }
damaged-original = votre partie de { $game }, grille { $number }
damaged-daily = votre { $game } du { $date }
damaged-shared-game = une partie de { $game } issue d’un lien ou du solveur
damaged-page = la trace du { $game } que vous aviez ouvert
damaged-times = un relevé de vos temps au { $game }
damaged-stars = le relevé de vos étoiles de Futoshiki
damaged-lessons = le suivi de vos leçons
damaged-settings = un relevé de vos réglages
