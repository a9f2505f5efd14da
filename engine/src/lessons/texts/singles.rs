use super::Text;

pub(super) const TEXTS: &[Text] = &[
    Text {
        slug: "last-square",
        summary: "When a row, column or box has one empty square, it takes the one number that is \
                  missing.",
        idea: &["Every row and column holds each number exactly once, and so does every box in \
             Sudoku. With all but one of its squares filled, there is one number left over and \
             one square to put it in."],
        spotting: &[
            "Look for lines and boxes that are nearly full. Count up from 1 until you reach the \
             number that is not there.",
            "Check again after every number that you place. Filling one square often leaves a \
             single gap in the line that crosses it.",
        ],
    },
    Text {
        slug: "scanning",
        summary: "Use the copies of a number that are already placed to find its only square in a \
                  box.",
        idea: &[
            "Each box needs every number once. A 5 anywhere in the grid shuts other 5s out of its \
             whole row and its whole column, including the parts that run through other boxes.",
            "Take a box that has no 5 and cross out, in your head, every square that is filled or \
             in line with a 5. If one square is left, the 5 goes there. It does not matter that \
             other numbers might seem to fit that square too: the 5 has nowhere else to go.",
        ],
        spotting: &[
            "Start with the number that appears most often. Look along three boxes side by side: \
             if two of them have it, only one row of the third is open. Then let the columns \
             narrow that row down.",
            "Go through 1 to 9 in turn, and then go round again. You need no notes for this.",
        ],
    },
    Text {
        slug: "hidden-single",
        summary: "A number that fits in only one square of a row or column must go there.",
        idea: &[
            "A row needs every number once. Pick one that it lacks and try it in each empty \
             square. A square is out if its column already has that number, or its box in Sudoku, \
             or if a sign forbids it in Futoshiki. When only one square passes, the number goes \
             there. Columns work the same way.",
            "It is called hidden because the square, looked at alone, may seem to allow several \
             numbers. You only see the answer by asking where the number can go.",
        ],
        spotting: &[
            "Choose a line with few gaps, list what it lacks, and test those numbers one at a \
             time. If you keep full notes, look for a note that appears only once in a line.",
            "In Futoshiki, try 1 and the largest number first. A 1 can never be at the open end \
             of a sign, and the largest number can never be at its point.",
        ],
    },
    Text {
        slug: "naked-single",
        summary: "A square that only one number can fill must take that number.",
        idea: &[
            "Pick an empty square and cross off every number in its row and its column, and in \
             its box in Sudoku. In Futoshiki, cross off what its signs forbid as well. If one \
             number survives, it is the answer.",
            "This is the hidden single turned round. There you ask where a number can go; here \
             you ask what a square can be.",
        ],
        spotting: &[
            "Try squares where a well-filled row crosses a well-filled column, above all when the \
             two hold different numbers. With full notes, it is simply a square with one note \
             left.",
        ],
    },
];
