use super::Text;

pub(super) const TEXTS: &[Text] = &[
    Text {
        slug: "thermometer-bounds",
        summary: "Each square of a thermometer needs room for those before it and those after it.",
        idea: &[
            "Numbers rise from the bulb, by at least one a square. So the second square is at \
             least 2, and the third at least 3. From the other end, in a 9×9 grid, the tip is at \
             most 9, the square before it at most 8, and so on.",
            "Placed numbers and notes move those limits. If the bulb is at least 4, the third \
             square is at least 6. If the tip is 5, the square two before it is at most 3.",
        ],
        spotting: &[
            "Start with the longest thermometers: on one of six squares, each square has only \
             four numbers left. Count up from the bulb, then down from the tip, and come back \
             whenever an end loses a note.",
            "A 1 can only be in a bulb, and the highest number only at a tip. That often leaves \
             them a single place in a box.",
        ],
    },
    Text {
        slug: "partners",
        summary: "A number beside a dot needs a partner on the other side that the dot allows.",
        idea: &[
            "A black dot joins a number and its double: 1 and 2, 2 and 4, 3 and 6, or 4 and 8. So \
             it never holds 5, 7 or 9. A white dot joins consecutive numbers, so if one side is 3 \
             or 7, the other is 2, 4, 6 or 8.",
            "Where all the dots are shown, a missing dot speaks too. Next to a 4, with no dot \
             between, a square cannot be 3 or 5, and cannot be 2 or 8. The same reasoning serves \
             an X, a V and a green whisper line.",
        ],
        spotting: &[
            "Begin with the black dots, and above all with two in a row: they must be 1, 2, 4 or \
             2, 4, 8, one way round or the other. Then follow the white dots that lead on from \
             them.",
            "Each time you place a number, look at all four of its neighbours, dot or no dot.",
        ],
    },
    Text {
        slug: "what-fits",
        summary: "When a clue has only one or two empty squares, try their numbers and keep those \
                  that work.",
        idea: &[
            "In a 6×6 Calcudoku, two squares that make 15× can only be 3 and 5. Two that make 4− \
             are 1 and 5, or 2 and 6. If the row has its 6 already, only 1 and 5 are left.",
            "A longer clue becomes a short one as it fills up. If an arrow’s circle is 7 and one \
             of its squares is 4, the other two make 3: they are 1 and 2.",
        ],
        spotting: &[
            "Look for cages of two squares with a large product or a large difference, which have \
             few ways. On an arrow, look again each time one of its squares is filled.",
            "Hold each way against the notes. A note stays only if the other square can supply \
             the rest.",
        ],
    },
    Text {
        slug: "least-and-most",
        summary: "The least that an arrow’s squares can make props up its circle, and the circle \
                  caps each of them.",
        idea: &[
            "Three squares of an arrow in one box all differ, so they make at least 1+2+3. Its \
             circle is then at least 6. If the squares do not all see one another they may repeat \
             a number, and can make less.",
            "It works the other way too. The circle is at most 9, and if the other two squares \
             make at least 3, the third is at most 6. A little killer’s diagonal is bounded in \
             the same way, by its sum.",
        ],
        spotting: &[
            "Start with the longest arrows that stay inside one box, row or column. Add up the \
             lowest notes along the arrow, with no repeat among squares that see each other, and \
             compare that with the circle.",
            "The highest number is never on an arrow of two squares or more, and a 1 is never its \
             circle.",
        ],
    },
    Text {
        slug: "every-way",
        summary: "List the ways to fill a longer clue, and keep only the notes that one of them \
                  uses.",
        idea: &[
            "Three squares of a Calcudoku in one row make 24× as 1×3×8, 1×4×6 or 2×3×4. None has \
             a 5, 7 or 9, so those go at once. If the cage bends, its two ends may be equal, and \
             2×2×6 is a way as well.",
            "Now hold the list against the notes. A way counts only if its numbers can be shared \
             out among the squares, and a note stays only if it has a place in such a way. An \
             arrow and a purple renban line are tried out alike.",
        ],
        spotting: &[
            "Split a product into its prime factors: a 5 or a 7 there must be a square by itself. \
             For a sum, start from the square with the fewest notes, and ask what each leaves for \
             the others.",
            "Very high and very low targets have the fewest ways. Leave the middling ones until \
             their squares have lost some notes.",
        ],
    },
    Text {
        slug: "chess-pointing",
        summary: "A square that sees all of a house’s places for a number, counting knight’s \
                  moves, cannot be that number.",
        idea: &[
            "Suppose a box can have its 5 in only two squares. One of them is the 5, so any \
             square that sees both loses it. In plain Sudoku that takes a shared row or column. \
             Here a square may see one of them along its row, and the other by a knight’s move.",
            "Two places side by side are the commonest case. The squares two rows above them, and \
             two below, each see one by the column and the other by a knight’s move.",
        ],
        spotting: &[
            "Find a number with two or three places left in a box, row or column. From each \
             place, picture the squares that a knight reaches. Look where those meet, and where \
             they meet the other place’s row and column.",
            "In a puzzle with a king’s move, do the same with the squares that touch at a corner.",
        ],
    },
    Text {
        slug: "clue-pointing",
        summary: "If a clue cannot do without a number, a square that sees all its places there \
                  cannot be that number.",
        idea: &[
            "Two squares that make 20× are 4 and 5. Three that make 30× are 1×5×6 or 2×3×5, so \
             they have a 5 either way. If the places for that 5 lie in one row, it is the row’s \
             5, and the rest of the row loses it.",
            "Dots and arrows point as well. A black dot that is down to 2 and 4, or 4 and 8, has \
             a 4 either way. An arrow of three different numbers that makes 8 or less has a 1.",
        ],
        spotting: &[
            "When a clue is down to two or three ways, look for a number that is in them all. In \
             a Calcudoku, try products that 5 or 7 divides first.",
            "Then see where in the clue that number can go, and which squares outside it see \
             every one of those places.",
        ],
    },
    Text {
        slug: "crowding-out",
        summary: "A number is false if it would leave a house with no place for some other \
                  number.",
        idea: &[
            "Suppose a row can have its 3 in only two squares, and both come after the same \
             square on a thermometer. If that square were 3 or more, both would be higher still, \
             and the row would have no 3. So that square is 1 or 2.",
            "Missing dots crowd in the same way. If a box’s 5 is in one of two neighbouring \
             squares with no dot between them, neither can be 4 or 6: it would not be the 5 \
             itself, and would forbid the 5 next door.",
        ],
        spotting: &[
            "Find a number with only two or three places in a house, close together or on one \
             line. Then look at a square that is tied to them all, or is one of them, and try its \
             notes in turn.",
            "On thermometers, try the lowest and the highest numbers that a house still needs. \
             They have the fewest places.",
        ],
    },
];
