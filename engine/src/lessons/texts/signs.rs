use super::Text;

pub(super) const TEXTS: &[Text] = &[
    Text {
        slug: "sign-bound",
        summary: "A sign carries a limit from the square on one side to the square on the other.",
        idea: &[
            "A sign points at the smaller number. So the square at its open end can never be 1, \
             and the square at its point can never be the largest number.",
            "The more you know about one side, the more you learn about the other. If the smaller \
             square is at least 3, the greater is at least 4. If the greater square is at most 3, \
             the smaller is at most 2. Neither square has to be filled for this to work.",
        ],
        spotting: &[
            "At each sign, ask two questions. What is the least that the smaller square can be? \
             What is the most that the greater can be? Cross off whatever those rule out on the \
             other side.",
            "Come back to a sign whenever one of its squares loses its lowest or highest note.",
        ],
    },
    Text {
        slug: "sign-run",
        summary: "Signs that lead on from one another need room for a different number at every \
                  step.",
        idea: &[
            "If one square is less than a second, and the second is less than a third, the \
             numbers climb by at least one each time. So the third is at least 3, and the first \
             is at least two below the largest number.",
            "In general, start from the least that the low end can be and count up one for each \
             sign, or start from the most that the high end can be and count down. A run with as \
             many squares as the grid has numbers is settled outright.",
        ],
        spotting: &[
            "Put a finger on a square and keep moving to a greater neighbour for as long as the \
             signs let you. A run may turn corners. The longest runs tell you the most, so start \
             a puzzle with them.",
        ],
    },
    Text {
        slug: "several-signs",
        summary: "A square that is greater than both its neighbours in a line must clear two \
                  different numbers.",
        idea: &[
            "Taken one at a time, two signs each say only that the square is at least 2. But its \
             two neighbours are in the same line, so they cannot both be 1. At best they are 1 \
             and 2, which makes the square at least 3.",
            "Use what the neighbours can really be: if the smallest two numbers open to them are \
             2 and 4, the square is at least 5. If the signs keep falling further along the line, \
             count those squares too. It all works upside down for a square that is less than \
             both its neighbours.",
        ],
        spotting: &[
            "Look for a peak or a valley: two signs on opposite sides of a square that both open \
             towards it, or both point at it. It pays off when the two neighbours have the same \
             lowest note, for a peak, or the same highest note, for a valley.",
            "The neighbours must differ. In a Futoshiki, one beside the square and one above it \
             may hold the same number. In a Greater-than Sudoku they share a box, so the idea \
             works round a corner too.",
        ],
    },
    Text {
        slug: "sign-pointing",
        summary: "If a line's number must be on one side of a sign or the other, it limits both \
                  squares.",
        idea: &[
            "Suppose a row's 3 can only go in two squares that have a sign between them. The \
             greater square either is the 3 or is greater than the 3, so it cannot be 1 or 2. The \
             smaller square either is the 3 or is less than it, so it cannot be 4 or more.",
            "You learn this without knowing which square gets the 3. The same holds for a square \
             that is greater than both its neighbours in the line, or less than both, when the \
             number has no place beyond those three squares.",
        ],
        spotting: &[
            "When a number is down to two places in a line, see whether they touch and share a \
             sign. Numbers in the middle of the range do best, as they cut something from both \
             squares.",
        ],
    },
];
