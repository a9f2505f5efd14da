use super::Text;

pub(super) const TEXTS: &[Text] = &[
    Text {
        slug: "finned-x-wing",
        summary: "An X-wing with extra places in one corner's box still rules the number out inside \
                  that box.",
        idea: &[
            "Two rows would make an X-wing in 6, but one has a further place or two, in the same \
             box as one of its corners. Those are the fins.",
            "If a fin is 6, the rest of its box is not. If no fin is, the X-wing is real, and the \
             rest of its two columns are not. A square that is in both the fins' box and one of \
             the columns loses its 6 either way. Rows and columns can swap roles.",
        ],
        spotting: &[
            "Start from a row with two places for a number. Look for another row that has both \
             those columns, and all its other places in the box of one of them.",
        ],
    },
    Text {
        slug: "sashimi-x-wing",
        summary: "A finned X-wing works even when the corner beside the fins is missing.",
        idea: &[
            "One row has a 6 in two columns. Another has it in the first of those columns, and \
             otherwise only in the box that the second column passes through. Those places are \
             the fins. The fourth corner cannot be 6 at all.",
            "If a fin is 6, the rest of its box is not. If no fin is, that row's 6 is in the first \
             column, which pushes the other row's into the second. Either way, the squares of the \
             second column in the fins' box lose their 6. With one fin, this is a skyscraper.",
        ],
        spotting: &[
            "Picture the rectangle of an X-wing, and do not give up when one corner is filled. \
             See whether its row has places just beside it, in the same box.",
        ],
    },
    Text {
        slug: "finned-swordfish",
        summary: "A swordfish with extra places in one box still rules the number out inside that \
                  box.",
        idea: &[
            "Three rows have their places for a 6 in three columns, apart from some fins that all \
             lie in one box. Either a fin is that box's 6, or the swordfish is real and takes the \
             6 of each column.",
            "So a square that is in the fins' box and in one of the three columns, but in none of \
             the three rows, cannot be 6. Rows and columns can swap roles.",
        ],
        spotting: &[
            "When three rows mention four or five columns, try covering up one box. If three \
             columns are left, and one of them runs through that box, look there.",
        ],
    },
    Text {
        slug: "sashimi-swordfish",
        summary: "A finned swordfish works even when a row has only one place besides its fins.",
        idea: &[
            "Take away the fins, and one of the three rows is left with a single place. That would \
             be a poor swordfish, but the count still holds: three rows need three 6s, and have \
             only three columns for them.",
            "So either a fin is 6 or those rows supply all three columns. The squares that are in \
             the fins' box and one of the columns, outside the three rows, lose their 6.",
        ],
        spotting: &[
            "Look as for a finned swordfish, but let in rows whose places in one box miss the \
             fish's column. The square where that row and column cross is often filled.",
        ],
    },
    Text {
        slug: "finned-jellyfish",
        summary: "A jellyfish with extra places in one box still rules the number out inside that \
                  box.",
        idea: &[
            "Four rows have their places for a number in four columns, apart from fins in one \
             box. Either a fin holds the number, or the four rows take it in all four columns.",
            "What both cases rule out is in the fins' box and one of the columns, outside the four \
             rows. It does not matter if a row has only one place besides its fins: the sashimi \
             jellyfish is the same argument.",
        ],
        spotting: &[
            "Try it only for a number that has been placed once or not at all. Cover up one box \
             at a time, and look for four rows that then use only four columns.",
        ],
    },
    Text {
        slug: "empty-rectangle",
        summary: "A box whose places for a number form a cross turns a corner for a line with two \
                  places.",
        idea: &[
            "All of a box's places for a 4 lie on one row and one column. The four squares off \
             that cross are the empty rectangle. The box's 4 is on one arm or the other.",
            "Now find a column outside the box with two places for a 4, one of them on the cross's \
             row. If that one is 4, the box's 4 is on the cross's column. If not, the other place \
             is 4. So the square that is on the cross's column and level with that other place \
             cannot be 4. Rows and columns can swap roles.",
        ],
        spotting: &[
            "For one number, look for boxes whose places make an L, a T or a plus. Follow each arm \
             out of the box until it meets a line with just two places.",
        ],
    },
];
