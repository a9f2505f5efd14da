invitation = Résolvez un { $game } : vos temps, votre série et vos progrès s’afficheront ici.
todays-easy = Facile du jour
how-to-play = Comment jouer

finished-in-all = { $count ->
    [one] terminée en tout
   *[other] terminées en tout
  }
streaks = Série en cours : { $current ->
    [one] { $current } jour
   *[other] { $current } jours
  }. Record : { $longest ->
    [one] { $longest } jour
   *[other] { $longest } jours
  }.
finishes-by-week = Grilles terminées par semaine, sur les { $weeks } dernières

originals-of-size = Originales { $size }
shared-and-imported = Partagées et importées
solved = Résolues
best = Record
median = Médiane
assisted = Avec aide
all-with-auto-notes = Ces temps sont faits avec Notes auto.
best-with-auto-notes = Record avec Notes auto : { $best } · Médiane : { $median }
median-with-auto-notes = Médiane avec Notes auto : { $median }
plot = Graphique des { $count } derniers temps : le meilleur { $fastest }, le plus long { $slowest }, le dernier
    { $latest }
pace-steady = Vos { $count } dernières ont été à peu près aussi rapides que les { $count } précédentes.
pace-quicker = Vos { $count } dernières ont été { $percent } % plus rapides que les { $count } précédentes.
pace-slower = Vos { $count } dernières ont été { $percent } % plus lentes que les { $count } précédentes.

stars = Étoiles
stars-earned = { $stars } au Futoshiki
collection = La collection
originals-collected = { $collected ->
    [one] { $collected } originale obtenue
   *[other] { $collected } originales obtenues
  } sur { $all }. Choisissez-en une pour y jouer.
original = Grille { $number }
original-collected = Grille { $number }, obtenue

backup = Sauvegarde
backup-explained = Un seul fichier contient vos parties, vos temps, vos étoiles et vos réglages. L’importer complète ce
    qui est ici, sans jamais rien supprimer.
export-backup = Exporter une sauvegarde
import-backup = Importer une sauvegarde
copy-backup = Copier une sauvegarde
paste-backup = Coller une sauvegarde
ask-to-keep-data = Demander de garder mes données
nothing-to-back-up = Le stockage est bloqué dans ce navigateur : il n’y a rien à sauvegarder.
backup-downloaded = La sauvegarde est dans vos téléchargements.
backup-copied = Copiée. Dans l’autre navigateur ou l’appli, appuyez sur Coller une sauvegarde.
copy-refused = Ce navigateur a refusé la copie. Exportez plutôt une sauvegarde.
keeping-agreed = Le navigateur a accepté de ne pas effacer vos données de lui-même.
keeping-refused = Le navigateur n’a pas accepté. Installez l’appli, ou gardez une sauvegarde.

backup-refused = { $cause }. Rien n’a été modifié.
backup-unreadable = ce fichier est trop gros pour être une sauvegarde, ou n’a pas pu être lu
paste-refused = ce navigateur a refusé de coller
backup-not-kept = Le stockage est bloqué ou plein : la sauvegarde n’a pas pu être conservée en entier. Gardez le
    fichier.

imported = Importation : { $solves ->
    [one] { $solves } grille résolue
   *[other] { $solves } grilles résolues
  }, { $stars ->
    [one] { $stars } étoile
   *[other] { $stars } étoiles
  } et { $games ->
    [one] { $games } partie en cours
   *[other] { $games } parties en cours
  }.
games-advanced = { $count ->
    [one] { $count } partie a rattrapé la sauvegarde.
   *[other] { $count } parties ont rattrapé la sauvegarde.
  }
kept-both = { $count ->
    [one] Pour { $count } grille jouée de deux façons, les deux parties sont conservées : voyez l’accueil.
   *[other] Pour { $count } grilles jouées de deux façons, les deux parties sont conservées : voyez l’accueil.
  }
games-stayed = { $count ->
    [one] { $count } partie, plus avancée ici, reste telle quelle.
   *[other] { $count } parties, plus avancées ici, restent telles quelles.
  }
settings-taken = { $count ->
    [one] { $count } réglage importé.
   *[other] { $count } réglages importés.
  }
settings-stayed = { $count ->
    [one] { $count } réglage différait, et garde sa valeur d’ici.
   *[other] { $count } réglages différaient, et gardent leur valeur d’ici.
  }
nothing-new = Ses parties et ses résultats étaient déjà ici.
