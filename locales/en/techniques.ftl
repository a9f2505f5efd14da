### The techniques' names, easiest first. Use the names that solvers in your language use, even where those are English.
### Each heads a hint's pages and titles a lesson, so it starts with a capital: at most 28 letters.

last-square = Last square
cage-last-square = Last square of a cage
# A hidden single in a box.
scanning = Scanning
hidden-single = Hidden single
naked-single = Naked single
# Each house of a killer adds up to 45.
rule-of-45 = Rule of 45
one-combination = One combination
# A sign is the > or < between two squares. A bound is the least or the most that a square can be.
sign-bound = Bound across a sign
sign-run = Run of signs
thermometer-bounds = Bounds on a thermometer
# The numbers that can stand on the two sides of a Kropki dot.
partners = Partners
# Trying the few ways to fill an arrow or a Calcudoku cage.
what-fits = What fits
# The least and the most that an arrow can add up to.
least-and-most = Least and most
cage-bounds = Bounds on a sum
# A box's places for a number all lie in one line.
pointing = Pointing
diagonal-pointing = Pointing on a diagonal
cage-combinations = Cage combinations
# Trying all the ways to fill an arrow or a Calcudoku cage.
every-way = Every way
chess-pointing = Pointing by a chess move
several-signs = Several signs in line
naked-pair = Naked pair
cage-pointing = Pointing from a cage
law-of-leftovers = Law of leftovers
# A line's places for a number all lie in one box.
claiming = Claiming
# A clue is an arrow, a dot or a cage.
clue-pointing = Pointing from a clue
innies-and-outies = Innies and outies
hidden-pair = Hidden pair
split-cage = Split cage
naked-triple = Naked triple
hidden-triple = Hidden triple
sign-pointing = Pointing across a sign
crowding-out = Crowding out
x-wing = X-wing
# Innies minus outies.
sum-difference = Innies less outies
swordfish = Swordfish
remote-pair = Remote pair
skyscraper = Skyscraper
two-string-kite = Two-string kite
turbot-fish = Turbot fish
xy-wing = XY-wing
finned-x-wing = Finned X-wing
sashimi-x-wing = Sashimi X-wing
empty-rectangle = Empty rectangle
grouped-turbot-fish = Grouped turbot fish
xyz-wing = XYZ-wing
w-wing = W-wing
unique-rectangle-1 = Unique rectangle type 1
unique-rectangle-2 = Unique rectangle type 2
unique-rectangle-4 = Unique rectangle type 4
unique-rectangle-3 = Unique rectangle type 3
naked-quad = Naked quad
jellyfish = Jellyfish
hidden-quad = Hidden quad
simple-colouring = Simple colouring
bug-plus-one = BUG+1
finned-swordfish = Finned swordfish
sashimi-swordfish = Sashimi swordfish
hidden-rectangle = Hidden rectangle
finned-jellyfish = Finned jellyfish
x-chain = X-chain
xy-chain = XY-chain
alternating-chain = Alternating chain
als-xz = ALS-XZ
grouped-chain = Grouped chain
als-xy-wing = ALS-XY-wing
als-chain = ALS chain
forcing-chain = Forcing chain
# A noun: a number that is taken from the solution, and not worked out.
reveal = Reveal
