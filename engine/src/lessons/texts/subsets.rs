use super::Text;

pub(super) const TEXTS: &[Text] = &[
    Text {
        slug: "pointing",
        summary: "When a box's places for a number lie in one line, the rest of that line cannot \
                  have it.",
        idea: &[
            "Suppose the only places for a 4 in a box are two or three squares of the same row. \
             You do not know which one is the 4, but one of them is, so the row gets its 4 inside \
             that box.",
            "A row has only one 4. Cross it off every square of that row outside the box. Columns \
             work the same way. This is also known as a pointing pair or a pointing triple.",
        ],
        spotting: &[
            "You meet this while scanning. When a number has two or three places left in a box \
             and they line up, note them. Then scan on as if the number were already placed in \
             that line.",
        ],
    },
    Text {
        slug: "claiming",
        summary: "When a line's places for a number lie in one box, the rest of that box cannot \
                  have it.",
        idea: &[
            "Suppose every place for a 7 in a row falls inside one box. The row must have a 7, so \
             one of those squares is the 7, and it is the box's 7 too.",
            "Cross 7 off the box's squares in its other two rows. This is pointing the other way \
             round: there a box settles a line, and here a line settles a box.",
        ],
        spotting: &[
            "Follow one number along a row or column. If two of the three boxes that the line \
             passes through have no place for it in that line, the third is claimed.",
        ],
    },
    Text {
        slug: "naked-pair",
        summary: "Two squares that can only be the same two numbers keep those numbers to \
                  themselves.",
        idea: &[
            "Suppose two squares in a row can each only be 2 or 7. If one is the 2, the other is \
             the 7, and the other way round. Either way, both numbers are used up.",
            "So no other square in that row can be 2 or 7. It works in any row or column, and in \
             a Sudoku box. Two squares that share both a line and a box clear both.",
        ],
        spotting: &[
            "Note the squares that are down to two numbers, and look for twins in the same line \
             or box. The notes must be complete: a square with a third possible number is no part \
             of a pair.",
        ],
    },
    Text {
        slug: "hidden-pair",
        summary: "Two numbers that fit only in the same two squares push everything else out of \
                  them.",
        idea: &[
            "Suppose that in one row, 3 and 8 can each only go in the same two squares. The row \
             needs both numbers, so they take one square each.",
            "Neither square has room for anything else, so cross off their other notes. A naked \
             pair clears the squares around it; a hidden pair clears its own.",
        ],
        spotting: &[
            "Whenever a number has just two places in a line or box, note them. If a second \
             number lands on the same two squares, you have a pair.",
            "In Futoshiki, look at 1 and 2, and at the two largest numbers. Signs shut them out \
             of many squares.",
        ],
    },
    Text {
        slug: "naked-triple",
        summary: "Three squares with only three numbers between them use those numbers up.",
        idea: &[
            "If three squares in a row, column or box can only hold 1, 5 and 9 between them, they \
             take one each. No other square there can be 1, 5 or 9.",
            "A square need not allow all three. Squares with the notes 1 and 5, 5 and 9, and 1 \
             and 9 make a triple just as well.",
        ],
        spotting: &[
            "Look only at squares with two or three notes. Pick two that have three numbers \
             between them, then look for a third that brings in nothing new.",
        ],
    },
    Text {
        slug: "hidden-triple",
        summary: "Three numbers that fit only in the same three squares fill those squares.",
        idea: &[
            "If 2, 4 and 6 have only three places between them in a row, column or box, those \
             three squares must take one each. Every other note in them can go.",
            "A number need not fit in all three squares. What counts is that none of the three \
             fits anywhere else.",
        ],
        spotting: &[
            "Try a line or box with many empty squares. List the numbers that have only two or \
             three places there, and see whether three of them keep to the same three squares.",
        ],
    },
    Text {
        slug: "naked-quad",
        summary: "Four squares with only four numbers between them use those numbers up.",
        idea: &[
            "This is the naked pair and triple, one size up. Four squares of a row, column or box \
             that can only hold the same four numbers must take one each, so the other squares \
             there lose all four.",
            "Each of the squares may allow two, three or all four of the numbers.",
        ],
        spotting: &[
            "It is only worth looking where eight or nine squares are empty. With fewer, the \
             remaining squares form a hidden triple or pair, which removes the same notes. Set \
             aside squares with five notes or more, and compare the rest.",
        ],
    },
    Text {
        slug: "hidden-quad",
        summary: "Four numbers that fit only in the same four squares fill those squares.",
        idea: &[
            "If four numbers have only four places between them in a row, column or box, they \
             need every one of those squares. Any other note in the four can go.",
            "It is the rarest of the subsets, because the other squares usually make a smaller \
             pattern that you find first.",
        ],
        spotting: &[
            "Look only at a line or box that is still completely empty. Count the places for each \
             number, set aside those with five or more, and compare the rest.",
            "In Futoshiki, suspect it when signs keep the four smallest or the four largest \
             numbers out of five squares of a line.",
        ],
    },
];
