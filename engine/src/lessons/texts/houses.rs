use super::Text;

pub(super) const TEXTS: &[Text] = &[
    Text {
        slug: "law-of-leftovers",
        summary: "Where regions nearly fill some rows or columns, the squares left inside hold the \
                  same numbers as those that stick out.",
        idea: &[
            "The top three rows hold every number three times. So do any three regions. Suppose \
             three regions fill those rows except for two squares, and stick out below by two \
             squares. Take away all that the rows and the regions share, and what is left must \
             match: the two squares inside hold the same numbers as the two outside.",
            "So a number that none of the squares on one side can be is impossible on the other \
             side too. This holds for any number of rows, with as many regions, and for columns.",
        ],
        spotting: &[
            "Follow the line between two rows, or two columns, right across the grid. Each region \
             that it cuts belongs to the side that has most of it, and its other squares are \
             leftovers. The two sides of the line should have equally many.",
            "The fewer they are, the more you learn. With one on each side, those two squares \
             hold the same number. Regions never move, so a good line is worth coming back to.",
        ],
    },
    Text {
        slug: "diagonal-pointing",
        summary: "A diagonal needs every number once, so it can point, and be pointed along, as a \
                  row can.",
        idea: &[
            "If a box’s only places for a 4 lie on a diagonal, that box supplies the diagonal’s \
             4. The rest of the diagonal loses it.",
            "It also works from the diagonal. Its 4 is in one of its places, so a square that \
             sees all of them cannot be 4. If those places are in one box, the rest of the box \
             loses it. If there are two, far apart, look where the row of one meets the column of \
             the other: that square sees both.",
        ],
        spotting: &[
            "Go along each diagonal, one number at a time, and stop at any number with only two \
             or three places. Remember that a square on the other diagonal sees the centre, and \
             may see another place by its row or column.",
            "Then look in the four corner boxes and the centre box for a number whose places all \
             lie on a diagonal.",
        ],
    },
];
