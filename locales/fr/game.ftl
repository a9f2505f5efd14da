back = Retour
back-to-games = Retour à tous les jeux
text-size = Texte
pause = Pause
menu = Menu
level-label = Niveau :{" "}
level-original = Originale
level-in-embed = Grille
no-level = Non cotée
time = Temps
mistakes = Erreurs
best = Record
stars = Étoiles
clock-hidden = masqué
list-stars = Voir les étoiles

erase = Effacer
undo = Annuler
redo = Rétablir
notes = Notes
help = Aide
check = Vérifier
hint = Indice
pens = Stylos
number-pen = Chiffre
corner-pen = Coin
centre-pen = Centre
colour-pen = Couleur

next-empty = Aller à la case vide suivante
read-row = Lire la ligne
read-column = Lire la colonne
read-box = Lire le bloc
read-region = Lire la région
read-cage = Lire la cage

originals = Originales
size = Taille : { $size }
new-puzzle = Autre grille
choose-title = Choisir une grille
made-fresh = Créées à la demande, et classées selon le raisonnement qu’elles exigent :
past-days = Jours passés
today = Du jour
todays-puzzle = Grille du jour
level-solved = { $level }, grille résolue

start = Commencer
paused = En pause
resume = Reprendre
take-back = Revenir à ma dernière partie

welcome-sudoku = Placez 1 à 9 une fois par ligne, colonne et bloc.
welcome-futoshiki = Sans doublon par ligne ou colonne. Le signe vise le plus petit.
welcome-killer = Un Sudoku où chaque cage fait sa somme, sans doublon.
welcome-jigsaw = Chaque chiffre une fois par ligne, colonne et région.
welcome-x = Un Sudoku avec aussi 1 à 9 sur les deux diagonales.
welcome-greater-than = Un Sudoku où les signes pointent vers le plus petit.
welcome-mini = Chaque chiffre une fois par ligne, colonne et bloc.
welcome-thermo = Un Sudoku où les chiffres croissent depuis chaque réservoir.
welcome-arrow = Un Sudoku où chaque flèche a pour somme son cercle.
welcome-kropki = Sudoku. Point blanc : écart de 1. Point noir : le double.
welcome-anti-knight = Un Sudoku sans doublon à un saut de cavalier.
welcome-calcudoku = Sans doublon par ligne ou colonne. Chaque cage fait son résultat.
how-to-play = Comment jouer

this-puzzles-rules = Règles de la grille
every-dot-shown = Règles : aucun point omis
unseen-rules = Règles : { $rules }
original = Grille { $number }
collected-original = Grille { $number } (obtenue)
lesson-practice = Grille de leçon
fresh = Premier essai
fresh-with-undo = Premier essai, avec Annuler
practice = Entraînement
assisted = Avec aide
practice-assisted = Entraînement, aidé
show-wrong-costs-best = Chiffres faux signalés : pas de record.
show-wrong-costs-star = Chiffres faux signalés : une étoile en moins.
help-costs-best = Indice ou Vérifier : pas de record.
help-costs-star = Indice, Vérifier ou Annuler coûte une étoile.

messages = Messages
checking = Vérification…
looking-for-step = Recherche de l’étape suivante…
making-puzzle = Création de votre grille…
cancel = Annuler
moved-on = Cette partie a avancé dans un autre onglet. Voici la plus récente.
removed-elsewhere = Cette partie a été retirée dans un autre onglet. Reprendre la conserve.
kept-both = Deux copies de cette grille ont divergé : les deux sont conservées.
open-other = Ouvrir l’autre
yours-was-further = Votre partie est plus avancée ici que dans ce lien : elle reste telle quelle.
caught-up = Votre partie a rattrapé celle du lien.
finished-elsewhere = Cette partie a été finie ailleurs : elle ne compte pas dans vos stats ici.
already-counted = Vous avez déjà fini cette grille : c’est un entraînement.
earlier-kept = Votre partie précédente vous attend à l’accueil.
full-with-clash = La grille est pleine, mais les cases marquées enfreignent une règle. Corrigez-les.
coach-is-on = Coach activé : Indice explique une étape, Vérifier trouve les chiffres faux. Les deux privent de record.
star-earned = Étoile obtenue : { $task }.
next-step = Prochaine étape : { $technique }. Indice la montre.
will-need = Cette grille demandera à un moment : { $technique }.
bad-link = Impossible d’ouvrir ce lien : { $cause }.
no-original-of-size = la collection n’a pas de grille de cette taille
select-to-ask = Sélectionnez la case qui vous intéresse.

nothing-to-check = Rien à vérifier pour l’instant : entrez d’abord un chiffre.
all-right = { $count ->
    [one] Votre seul chiffre est juste.
   *[other] Vos { $count } chiffres sont justes.
  }
some-wrong = { $count ->
    [one] { $count } chiffre est faux. Il est barré.
   *[other] { $count } chiffres sont faux. Ils sont barrés.
  }

squares = { $count ->
    [one] { $count } case
   *[other] { $count } cases
  }
placed = { $digit } en { $square }.
placed-in-conflict = { $digit } en { $square }. Conflit.
erased = Effacé : { $place }.
note-added = Note { $digit } ajoutée à { FORM($place, "le") }.
note-removed = Note { $digit } retirée de { FORM($place, "le") }.
centre-note-added = Note centrale { $digit } ajoutée à { FORM($place, "le") }.
centre-note-removed = Note centrale { $digit } retirée de { FORM($place, "le") }.
colour-added = { $colour } ajouté à { FORM($place, "le") }.
colour-removed = { $colour } retiré de { FORM($place, "le") }.
note-colour-added = { $colour } ajouté à la note { $digit } dans { FORM($place, "le") }.
note-colour-removed = { $colour } retiré de la note { $digit } dans { FORM($place, "le") }.
struck-out = Combinaison { $numbers } barrée.
brought-back = Combinaison { $numbers } rétablie.
notes-removed = { $count ->
    [one] { $count } note retirée.
   *[other] { $count } notes retirées.
  }
notes-filled = Tous les candidats sont notés.
undone-square = Annulé. { $square } : { $content }.
undone-squares = Annulé : changement dans { $squares }.
redone-square = Rétabli. { $square } : { $content }.
redone-squares = Rétabli : changement dans { $squares }.
checkpoint-set = Point de reprise posé.
checkpoint-cleared = Point de reprise supprimé.
back-at-checkpoint = Retour au point de reprise. Annuler vous ramène où vous étiez.
took-back-moves = { $count ->
    [one] { $count } coup annulé. Rétablir le remet.
   *[other] { $count } coups annulés. Rétablir les remet.
  }
took-back-wrong-numbers = { $count ->
    [one] { $count } chiffre faux retiré. Rétablir le remet.
   *[other] { $count } chiffres faux retirés. Rétablir les remet.
  }
restarted = Grille recommencée, en entraînement.
given-is-fixed = Un chiffre de départ ne se modifie pas.
now-solved = Résolue en { $time }.
now-playing = Partie en cours.
now-paused = En pause.
notes-off = Notes désactivées.
notes-on = Notes activées.
centre-notes-on = Notes centrales activées.
colours-on = Couleurs activées.
now-new-puzzle = Nouvelle grille : { $title }

select-first = Sélectionnez d’abord une case.
no-boxes = Cette grille n’a pas de blocs.
in-no-cage = Cette case n’est dans aucune cage.
house-holds = { $house } : { $numbers }.
sumless-cage-holds = Cage sans somme : { $numbers }.
cage-holds = Cage de { $sum } : { $numbers }.
adding-cage-holds = Cage de somme { $sum } : { $numbers }.
subtracting-cage-holds = Cage de différence { $difference } : { $numbers }.
multiplying-cage-holds = Cage de produit { $product } : { $numbers }.
dividing-cage-holds = Cage de quotient { $quotient } : { $numbers }.

cage-of = Cage de { $target } :{" "}
nothing-fits = rien ne convient
too-many-ways = trop de combinaisons
strike-out = Barrer { $combination }
sum-unknown = Somme de ces { $count } cases encore inconnue
sum-of-all = Ces { $count } cases font { $sum }
sum-of-some = { $known ->
    [one] { $known } de ces { $count } cases est connue : { $sum }
   *[other] { $known } de ces { $count } cases font { $sum }
  }

tell-me-more = La suite
previous-step = Étape précédente
skip-to-end = Aller à la fin
why = Pourquoi ?
show-why = Expliquer
compare = Comparer à la solution
fill-suggested = Placer ce chiffre
remove-notes = Retirer ces notes
put-it-back = La remettre
rewind = Revenir avant ma première erreur
lesson = Leçon : { $technique }

can-square-be = La case { $square } peut-elle valoir…
can-it-be = Peut-elle valoir { $digit } ?
what-must-it-be = Que vaut-elle ?
why-cost = Vous aurez la raison la plus courte. Cela compte comme une aide.

rules = Règles
restart = Recommencer
share = Partager
settings = Réglages
full-screen = Plein écran
exit-full-screen = Quitter le plein écran
theme = Thème
fill-candidates = Noter tous les candidats
filter = Filtre
set-checkpoint = Poser un point de reprise
return-to-checkpoint = Retour au point de reprise
coach = Coach
coach-detail = Propose Indice et Vérifier. Une partie qui s’en sert n’établit pas de record
auto-notes = Notes auto
auto-notes-detail = Tient toutes les notes à jour. Ces parties ont leur propre record

fill-title = Noter tous les candidats ?
fill-cost = Chaque case vide reçoit les chiffres que permettent les règles visibles. Cela compte comme une aide.
restart-title = Recommencer cette grille ?
restart-cost = Vos chiffres et vos notes sont effacés, et le chrono repart de zéro. La partie devient un entraînement.
leave-title = Quitter cette grille ?
leave-cost = Cette partie vous attendra à l’accueil. Vous gardez vos étoiles.
loses-best-time = Cette partie n’établira pas de record.
loses-fresh-clear = Cette originale ne pourra plus vous valoir l’étoile du premier coup.

keyboard-shortcuts = Raccourcis clavier
list-of-keys = Liste des touches
about-stars = Chaque étoile marque un cap, s’obtient une fois et reste acquise. Les originales sont nos 48 grilles
    numérotées.
stars-summary = Étoiles : { $earned } / { $all }. Originales obtenues : { $collected }.
see-collection = Voir la collection
filter-lead = Éclairer les cases dont les notes contiennent…
two-notes = Deux chiffres seuls
no-filter = Aucun filtre
filter-and-colour = Quand un chiffre est éclairé, le stylo Couleur colore cette note.

input-settings = Saisie
tidy-notes = Nettoyer les notes en plaçant un chiffre
number-first = Chiffre d’abord, puis les cases
letter-keys = Raccourcis par lettres
show-wrong = Signaler les chiffres faux
show-wrong-detail = Compte comme une aide : ni record, ni étoile du premier coup
display-settings = Affichage
large-text = Grand texte
count-remaining = Compter les chiffres restants
light-notes = Éclairer les notes identiques
hide-clock = Masquer le chrono jusqu’à la fin
left-handed = Disposition pour gaucher
keen-settings = Pour les mordus
extra-marks = Marques avancées
extra-marks-detail = Quatre stylos, neuf couleurs, un filtre et un point de reprise
short-notation = Notation courte dans les indices (r5c5)
uniqueness = Les indices peuvent invoquer l’unicité de la solution
device-settings = Appareil
sound = Son
keep-awake = Garder l’écran allumé
system-theme = Système
light-theme = Clair
dark-theme = Sombre

this-puzzle = Cette grille
continue-elsewhere = Continuer sur un autre appareil
link-without-progress = Ouvre cette grille sans votre progression.
link-with-progress = Contient vos chiffres, vos notes et votre temps, dans la partie du lien qu’aucun serveur ne voit.
link = Lien
copy-link = Copier le lien
copy-position = Copier la position en texte
copy-embed = Copier le code à intégrer
copy-daily-embed = Copier le code de la grille du jour
embed-title = Grille de { $game }
daily-embed-title = { $game } du jour
print = Imprimer
save-png = Image PNG
save-svg = Image SVG

solved-in = Résolue en { $time }
mistake-count = { $count ->
    [one] { $count } erreur
   *[other] { $count } erreurs
  }
with-no-help = sans aide
with-auto-notes = avec Notes auto
with-help = avec aide
as-practice = en entraînement
with-help-or-practice = avec aide ou en entraînement
played-late = en retard
played-late-on = en retard, le { $date }
result-stays = Votre résultat reste { $time }
new-best = Nouveau record
new-best-with-auto-notes = Nouveau record avec Notes auto
new-stars = { $count } nouvelles étoiles
no-best-for-original = Pas de record : les originales donnent des étoiles.
no-best-for-shared = Pas de record : seules les grilles créées ici en ont.
no-best-for-practice = Pas de record : c’était un entraînement.
no-best-for-help = Pas de record : une aide a servi.
no-best-for-help-or-practice = Pas de record : aide ou entraînement.
separate-best = Les parties avec Notes auto ont leur propre record.
this-game = Cette partie
your-median = Médiane
your-best = Votre record
practise-hinted = Revoyez ce qui a demandé un indice
puzzle-needed = Cette grille demandait
play-another = Autre grille
play-more = Jouer encore
share-result = Partager
your-stats = Vos stats
todays-level = { FORM($level, "court") } du jour

share-result-title = Partager votre résultat
copy-result = Copier le résultat
shared-heading = Pencilmark { $game } · { $title }
shared-daily-heading = Pencilmark, { $game } du { $date } · { $level }
shared-with-no-help = Résolu en { $time }, sans aide
shared-with-auto-notes = Résolu en { $time }, avec Notes auto
shared-with-help = Résolu en { $time }, avec aide
shared-as-practice = Résolu en { $time }, en entraînement
shared-with-help-or-practice = Résolu en { $time }, avec aide ou en entraînement

earlier-month = Mois précédent
later-month = Mois suivant
day-solved = { $date }, grille résolue
day-solved-late = { $date }, grille résolue en retard
day-under-way = { $date }, en cours
current-streak = Série : { $days ->
    [one] { $days } jour
   *[other] { $days } jours
  }
longest-streak = Record : { $days ->
    [one] { $days } jour
   *[other] { $days } jours
  }
calendar-key = Une seule grille du jour suffit pour la série. En doré : résolue le jour même. Simple coche : plus tard.
