use super::Text;

pub(super) const TEXTS: &[Text] = &[
    Text {
        slug: "x-chain",
        summary: "Follow one number through a series of either-or choices to show that one of two \
                  squares holds it.",
        idea: &[
            "When a number has just two places in a row, column or box, ruling out one forces the \
             other. That is a strong link. Placing the number then rules it out of every square \
             in line with it, or in its box. That is a weak link.",
            "Suppose a square is not 7. A strong link makes another square 7, a weak link makes a \
             third not 7, a strong link makes a fourth 7, and so on. Stop after a strong link. \
             Now either the first square is 7 after all, or the last one is. Whatever clashes \
             with both can go.",
        ],
        spotting: &[
            "Pick a number with many two-place pairs and draw them all. Walk along a pair, hop to \
             another pair through a shared line or box, and walk along that. After each pair, \
             check what your start and your end both rule out.",
        ],
    },
    Text {
        slug: "xy-chain",
        summary: "Hop between squares with two numbers each to show that one end or the other \
                  holds a number.",
        idea: &[
            "A square with two notes is a switch: rule out one and it must be the other. Suppose \
             the first square is not 4, so it is 6. Then a square in line with it that can be 6 \
             or 2 must be 2. Then one in line with that, which can be 2 or 4, must be 4.",
            "So either the first square is 4 or the last one is, and any square that clashes with \
             both cannot be 4. With three squares this is the XY-wing, but the chain can go on \
             for longer. In Futoshiki a sign can make a hop too, by ruling out one of a \
             neighbour's two numbers.",
        ],
        spotting: &[
            "It is most useful late in a puzzle, when many squares have two notes. Choose a start \
             and a number to suppose false. Follow the switches until you are forced to place \
             that same number somewhere else.",
        ],
    },
    Text {
        slug: "alternating-chain",
        summary: "Mix both kinds of either-or in one chain, to show that its first or its last \
                  note is true.",
        idea: &[
            "There are two kinds of strong link, where one note being false makes another true: a \
             square with two numbers left, and a number with two places left in a row, column or \
             box. A weak link joins any two notes that cannot both be true, whether they share a \
             square, repeat a number or break a sign.",
            "Suppose one note is false, and follow strong and weak links in turn, ending on a \
             strong one. Then the first note or the last is true, and any note that clashes with \
             both can go. The ends need not be the same number. The full name is an alternating \
             inference chain.",
        ],
        spotting: &[
            "You need complete notes. Start where strong links are thick, and say each step \
             aloud: not this, so that; so not this, so that. Changing number inside a square is \
             the move that people overlook.",
            "After each strong link, compare where you are with where you began. If the two are \
             different numbers in the same line or box, each square loses the other's number.",
        ],
    },
    Text {
        slug: "forcing-chain",
        summary: "Try a number, follow what it forces, and rule it out if that breaks the puzzle.",
        idea: &[
            "Suppose a square holds one of its notes. Place whatever that forces, using only \
             singles and signs. If you reach a square with no number left, or a row, column or \
             box with no place for a number, then what you supposed was false.",
            "Cross off that one note and forget everything else from the trial. Reaching no \
             contradiction proves nothing. Unlike other chains, this one may branch, with one \
             step resting on several earlier ones. In the very hardest Futoshiki, the trial may \
             need pairs, other patterns or a second trial inside it.",
            "It is a last resort. No puzzle that Pencilmark deals needs it, but one that you \
             bring from elsewhere may.",
        ],
        spotting: &[
            "Choose a square with two notes, so that ruling out one settles it, and choose the \
             note that would force the most. Keep the trial in notes, or count your moves so that \
             you can undo them all.",
        ],
    },
];
