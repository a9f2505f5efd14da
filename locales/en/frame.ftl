### What stands around every page. The bar is one line, so its names must be short.

skip = Skip to the content
all-games = All games
breadcrumb = Breadcrumb
# For a screen reader: the name of the bar's links.
site = Site
play = Play
today = Today
learn = Learn
tools = Tools
stats = Stats
solver = Solver
photo = Photo
print = Print
daily-sudoku = Daily Sudoku
daily-futoshiki = Daily Futoshiki
daily-killer = Daily Killer
# Under an icon, at most 8 letters: it switches between light and dark.
theme = Theme
# Under an icon, at most 8 letters.
menu = Menu
install = Install the app
promise = Free, with no account and no tracking.
privacy = Privacy
credits = Credits
# The one link under a game that another site has embedded.
more-puzzles = More puzzles on Pencilmark

## Languages

language = Language
# A link, shown on a page in another language to someone who prefers this one. Name your own language, not English. At most 24 letters.
offer-language = Continue in English
# A button beside it.
decline-language = No, thanks

## When a page fails

load-failure = This page could not finish loading. Check your connection: saved games are safe.
try-again = Try again
update-failure = Pencilmark has been updated since this page opened. Reload to go on: saved games are safe.
reload = Reload
wasm-failure =
    Playing needs WebAssembly, which this browser lacks or has switched off, as Lockdown Mode does. An iPhone needs
    iOS 16 or newer.
crash-failure = A fault in Pencilmark has stopped this page. Your game is saved.
no-script = You can read this page as it is. Playing needs JavaScript.
server-busy = the server is busy: try again in a moment
server-fault = something went wrong on the server

## For search engines, and for the installed app

logic-puzzle = Logic puzzle
app-name = Pencilmark: Sudoku and Futoshiki
app-description = Sudoku and Futoshiki that never need a guess, with hints that teach. Free, private and playable offline.
phone-screenshot = A Sudoku with notes, on a phone
desktop-screenshot = A hint on a Futoshiki
