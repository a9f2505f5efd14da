skip = Saltar al contenido
all-games = Todos los juegos
breadcrumb = Ruta de navegación
site = Sitio
play = Jugar
today = Hoy
learn = Aprender
tools = Recursos
stats = Progreso
solver = Solucionador
photo = Foto
print = Imprimir
daily-sudoku = Sudoku diario
daily-futoshiki = Futoshiki diario
daily-killer = Killer diario
theme = Tema
menu = Menú
install = Instalar la app
promise = Gratis, sin cuenta y sin rastreo.
privacy = Privacidad
credits = Créditos
more-puzzles = Más puzles en Pencilmark

language = Idioma
offer-language = Continuar en español
decline-language = No, gracias

load-failure = Esta página no terminó de cargar. Revisa tu conexión: tus partidas están a salvo.
try-again = Reintentar
update-failure = Pencilmark se actualizó después de abrir esta página. Recarga para seguir: tus partidas están a salvo.
reload = Recargar
wasm-failure = Para jugar hace falta WebAssembly, y este navegador no lo tiene o lo ha desactivado, como hace el modo de
    aislamiento. Un iPhone necesita iOS 16 o posterior.
crash-failure = Un error de Pencilmark ha detenido esta página. Tu partida está guardada.
no-script = Puedes leer esta página tal cual. Para jugar hace falta JavaScript.
server-busy = el servidor está ocupado: inténtalo de nuevo en un momento
server-fault = algo falló en el servidor

logic-puzzle = Pasatiempo de lógica
app-name = Pencilmark: Sudoku y Futoshiki
app-description = Sudoku y Futoshiki sin adivinar, con pistas que enseñan. Gratis, privado y disponible sin conexión.
phone-screenshot = Un Sudoku con notas, en un teléfono
desktop-screenshot = Una pista en un Futoshiki
