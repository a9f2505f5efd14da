use super::Text;

pub(super) const TEXTS: &[Text] = &[
    Text {
        slug: "rule-of-45",
        summary: "Every row, column and box adds up to 45, which gives away a square that its \
                  cages leave over.",
        idea: &[
            "The numbers 1 to 9 add up to 45. Suppose some cages fill a box except for one \
             square, and their sums make 38. That square must be 7. It is called an innie, as it \
             is left inside.",
            "Suppose instead that the cages fill the whole box and stick out of it by one square, \
             and their sums make 49. The square outside must be 4. It is called an outie.",
            "In a 6×6 grid the total is 21, and the rule works in the same way.",
        ],
        spotting: &[
            "Run your eye along the edge of each box, and along the outermost rows and columns. \
             You want one that only a single cage crosses, with just one square on one side.",
            "Placed numbers count too. A cage that crosses the edge is no obstacle once its \
             squares on one side are filled, so look again as the grid fills up.",
        ],
    },
    Text {
        slug: "innies-and-outies",
        summary: "The rule of 45 also gives the sum of several squares, and works over several \
                  rows, columns or boxes.",
        idea: &[
            "If the cages that lie wholly in a box make 41 and leave two squares over, those two \
             innies make 4. Treat them as a cage of their own: they are 1 and 3. Squares that \
             stick out, the outies, have a sum that you can find in the same way.",
            "Two rows add up to 90 and three to 135, and so do as many columns or boxes. A cage \
             that crosses from one of them to the next then lies wholly inside, and is no longer \
             in the way.",
            "Take care over one thing. Unlike the squares of a cage, two of these may hold the \
             same number, if they share no row, column, box or cage.",
        ],
        spotting: &[
            "Follow a grid line right across the puzzle, and count the cages that it cuts. If \
             they are few, add up one side. Then try two or three boxes that touch.",
            "Work with the innies or the outies, whichever are fewer. A very low or very high sum \
             rules out the most.",
        ],
    },
    Text {
        slug: "split-cage",
        summary: "When the rule of 45 gives the sum of part of a cage, you know the sum of the \
                  other part too.",
        idea: &[
            "A cage of 14 in four squares has two squares in a box and two outside it. The rule \
             of 45 says that the two inside make 4. So the two outside make 10, and one large \
             cage has become two small ones.",
            "The parts are still one cage, so they share no number. The inside is 1 and 3, which \
             means that the outside cannot be 1+9 or 3+7. It is 2+8 or 4+6.",
        ],
        spotting: &[
            "Look for a cage of four or more squares that is the only one to cross the edge of a \
             row, column or box, or of a few of them together. List the combinations of each \
             part, and drop any that clashes with every combination of the other.",
        ],
    },
    Text {
        slug: "sum-difference",
        summary: "Where some squares are left inside and others stick out, the rule of 45 says how \
                  far apart their sums are.",
        idea: &[
            "Suppose some cages fill a box except for one square, and also stick out of it by one \
             square. Their sums make 39. That is 45 without the innie and with the outie, so the \
             innie is 6 more than the outie.",
            "Neither number is known, but each limits the other. The innie is 7, 8 or 9, and the \
             outie is 1, 2 or 3. Whenever one loses a note, so does the other. With more squares, \
             compare the sum of the innies with the sum of the outies.",
        ],
        spotting: &[
            "Try this where there are too many innies, and too many outies, to be of use. For \
             each cage that crosses the edge, take whichever side has fewer empty squares. If \
             that comes to four squares or fewer, work out the difference.",
        ],
    },
];
