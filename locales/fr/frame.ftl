skip = Aller au contenu
all-games = Tous les jeux
breadcrumb = Fil d’Ariane
site = Site
play = Jouer
today = Du jour
learn = Cours
tools = Outils
stats = Stats
solver = Solveur
photo = Photo
print = Imprimer
daily-sudoku = Sudoku du jour
daily-futoshiki = Futoshiki du jour
daily-killer = Killer du jour
theme = Thème
menu = Menu
install = Installer l’appli
promise = Gratuit, sans compte et sans pistage.
privacy = Vie privée
credits = Crédits
more-puzzles = D’autres grilles sur Pencilmark

language = Langue
offer-language = Continuer en français
decline-language = Non, merci

load-failure = Cette page n’a pas pu finir de se charger. Vérifiez votre connexion : vos parties sont intactes.
try-again = Réessayer
update-failure = Pencilmark a été mis à jour depuis l’ouverture de cette page. Rechargez pour continuer : vos parties
    sont intactes.
reload = Recharger
wasm-failure = Pour jouer, il faut WebAssembly, que ce navigateur n’a pas ou a désactivé, comme en mode Isolement. Sur
    iPhone, il faut iOS 16 ou plus récent.
crash-failure = Une erreur de Pencilmark a arrêté cette page. Votre partie est enregistrée.
no-script = Vous pouvez lire cette page telle quelle. Pour jouer, il faut JavaScript.
server-busy = le serveur est occupé : réessayez dans un instant
server-fault = une erreur s’est produite sur le serveur

logic-puzzle = Jeu de logique
app-name = Pencilmark : Sudoku et Futoshiki
app-description = Des Sudoku et des Futoshiki où rien ne se devine, avec des indices qui font progresser. Gratuit, privé
    et jouable hors ligne.
phone-screenshot = Un Sudoku avec des notes, sur un téléphone
desktop-screenshot = Un indice sur un Futoshiki
