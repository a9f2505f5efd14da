use super::Text;

pub(super) const TEXTS: &[Text] = &[
    Text {
        slug: "x-wing",
        summary: "When two columns can only have a number in the same two rows, the rest of those \
                  rows lose it. Rows and columns can swap parts.",
        idea: &[
            "Suppose two rows each have just two places for a 6, and the four places are the \
             corners of a rectangle. The two 6s cannot share a column, so they sit on opposite \
             corners: one diagonal of the X or the other.",
            "Either way, each of the two columns gets its 6 from those rows. Cross 6 off every \
             other square in both columns. The same works with rows and columns swapped.",
        ],
        spotting: &[
            "Take one number at a time. Find the rows where it has exactly two places, and see \
             whether two of them match. Then do the same for the columns.",
        ],
    },
    Text {
        slug: "swordfish",
        summary: "When three rows can only have a number in the same three columns, the rest of \
                  those columns lose it.",
        idea: &[
            "This is an X-wing with three lines. Three rows each need a 6, and all their places \
             for it lie in three columns. The three 6s must be in different columns, so they \
             supply all three.",
            "No other square in those columns can be 6. A row need not have a place in every one \
             of the columns: two will do. Rows and columns can swap roles.",
        ],
        spotting: &[
            "For one number, list the rows with two or three places and write down their columns. \
             Look for three rows that mention only three columns between them.",
        ],
    },
    Text {
        slug: "jellyfish",
        summary: "When four rows can only have a number in the same four columns, the rest of \
                  those columns lose it.",
        idea: &[
            "Four rows each need the number, and have only four columns to put it in. They take \
             one column each, so no other row can have the number in those columns. Rows and \
             columns can swap roles.",
            "It is the same argument as the X-wing and the swordfish. On a 9×9 grid you never \
             need a larger one, as five rows always come with a smaller pattern in the columns.",
        ],
        spotting: &[
            "Try it only for a number that has been placed once or not at all. List the rows with \
             up to four places for it, and look for four that use only four columns between them.",
        ],
    },
    Text {
        slug: "skyscraper",
        summary: "Two parallel lines with two places each for a number, level at one end, put it \
                  at one of the other ends.",
        idea: &[
            "Picture two columns that each have just two places for a 5. One place from each is \
             in the same row: that is the ground floor. The other two are at different heights: \
             those are the roofs.",
            "The ground floor can hold only one 5, so at least one column has its 5 on the roof. \
             Any square that shares a row, column or box with both roofs cannot be 5. The pattern \
             can also stand upside down or lie on its side.",
        ],
        spotting: &[
            "Look for an X-wing with one corner out of line. Then look at the squares that are in \
             a roof's box and in line with the other roof.",
        ],
    },
    Text {
        slug: "two-string-kite",
        summary: "A row and a column with two places each for a number, meeting in a box, rule it \
                  out where their far ends cross.",
        idea: &[
            "A row has just two places for a 9, and so does a column. One place from each lies in \
             the same box, in different squares. That box is the kite, and the two lines are its \
             strings.",
            "The box can hold only one 9, so at least one string has its 9 at the far end. The \
             square that is in line with both far ends cannot be 9.",
        ],
        spotting: &[
            "For one number, mark the rows and columns where it has exactly two places. Where a \
             row's place and a column's place share a box, follow both lines out and find the \
             corner that completes the rectangle.",
        ],
    },
    Text {
        slug: "turbot-fish",
        summary: "Two either-or choices for one number, which clash at one end, put it at one of \
                  the other ends.",
        idea: &[
            "Find two rows, columns or boxes that each have just two places for the same number. \
             Suppose one place from each shares a row, column or box. Those two cannot both be \
             right, so at least one of the two remaining places is.",
            "Any square that shares a row, column or box with both of the remaining places loses \
             the number. The skyscraper and the two-string kite are special shapes of this \
             pattern. The name turbot fish covers the others, in which a box usually supplies one \
             of the choices.",
        ],
        spotting: &[
            "Join each number's two-place pairs with a pencil line, and remember the pairs in \
             boxes, diagonal ones too. Look for two lines whose ends clash, then see what their \
             other ends have in common.",
        ],
    },
    Text {
        slug: "grouped-turbot-fish",
        summary: "A skyscraper, kite or turbot fish still works when an end is a small group of \
                  squares.",
        idea: &[
            "Those patterns need only an either-or: the number is at this end or at that one. An \
             end can be several squares, as long as they act together. A row with three places \
             for a 4, two of them in one box, still says that the 4 is either in that box or in \
             the third square.",
            "As before, two near ends share a row, column or box, so they cannot both hold the \
             number, and one of the far ends does. A square loses the number only if it shares a \
             row, column or box with every square of both far ends. The finned X-wing and the \
             empty rectangle are two such shapes with names of their own.",
        ],
        spotting: &[
            "When a pattern is spoilt by one extra place, see whether that place is in the same \
             box as one of the ends. Also look for a box whose places for a number all lie on one \
             row and one column: those are its two groups.",
        ],
    },
    Text {
        slug: "xy-wing",
        summary: "A square with two numbers forces the same third number into one of two other \
                  squares.",
        idea: &[
            "Start with a square that can only be 1 or 2: the pivot. It shares a row, column or \
             box with a square that can only be 1 or 3, and also with one that can only be 2 or \
             3. Those are the wings.",
            "If the pivot is 1, the first wing is 3. If it is 2, the second wing is 3. So one of \
             the wings is 3, and any square that shares a row, column or box with both wings \
             cannot be.",
        ],
        spotting: &[
            "Look only at squares with exactly two notes. You want three that use three numbers \
             in all three pairings. Find the one that is linked to both others, and cross off the \
             number that it lacks.",
        ],
    },
    Text {
        slug: "xyz-wing",
        summary: "An XY-wing whose pivot can also be the shared number still rules that number \
                  out close by.",
        idea: &[
            "The pivot can be 1, 2 or 3. One wing can only be 1 or 3, the other only 2 or 3, and \
             each shares a row, column or box with the pivot.",
            "If the pivot is 1 or 2, a wing is 3. Otherwise the pivot itself is 3. So one of the \
             three squares is 3, and a square that shares a row, column or box with all three \
             cannot be.",
        ],
        spotting: &[
            "Start from a square with three notes. Look for one wing in its box and the other \
             along its row or column, outside the box. The squares that lose a note are in the \
             pivot's box, on the line to the outer wing.",
        ],
    },
];
