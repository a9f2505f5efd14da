use super::Text;

pub(super) const TEXTS: &[Text] = &[
    Text {
        slug: "als-xz",
        summary: "Two sets with one number to spare, which compete for one number, must supply \
                  another that they share.",
        idea: &[
            "An almost locked set, or ALS, is some squares of one row, column or box with one \
             number more than they need: three squares with four numbers, say, or one with two. \
             Take any number away and the set must use all the rest.",
            "Find two sets that both have a 4, with every 4 of one in sight of every 4 of the \
             other. At most one set gets a 4, so the other uses all its other numbers. If both \
             also have a 9, one of them holds it, and a square in sight of all their 9s cannot. \
             The 4 is the X of the name, and the 9 the Z.",
        ],
        spotting: &[
            "Let one set be a square with two notes. Look along its lines for a would-be pair or \
             triple that is spoilt by one extra number, and has both of that square's numbers.",
        ],
    },
    Text {
        slug: "als-xy-wing",
        summary: "An XY-wing still works when its three squares are sets with one number to spare.",
        idea: &[
            "An almost locked set has one number more than it has squares, so it can do without \
             only one. Take three. The middle set competes with the first for a 1, each set's 1s \
             being in sight of all the other's, and with the last for a 2.",
            "Suppose the first has no 3. Then it uses its 1, the middle set uses its 2, and the \
             last uses its 3. So the first or the last holds a 3, and a square in sight of all \
             their 3s cannot.",
        ],
        spotting: &[
            "Start from an XY-wing that fails because one square has a note too many. See whether \
             a neighbour or two can join that square to make a set with one number to spare.",
        ],
    },
    Text {
        slug: "grouped-chain",
        summary: "In a chain, a number's places in one box and line can act as a single place.",
        idea: &[
            "A row has three places for a 7, two of them in one box. If the third is false, one of \
             those two is true. You do not know which, but either rules 7 out of the rest of the \
             box, and the chain can go on from there.",
            "Such a group is on if one of its squares holds the number, and off if none does. The \
             rest is as in an alternating chain: the first or the last stop is true, and whatever \
             clashes with every square of both can go.",
        ],
        spotting: &[
            "When a chain stalls at a line with three or more places, see whether they lie in just \
             two boxes. In a box, see whether they lie on one row and one column.",
        ],
    },
    Text {
        slug: "als-chain",
        summary: "A chain can pass through any set of squares that has one number to spare.",
        idea: &[
            "A square with two notes passes a chain on: lose one number and it takes the other. So \
             do three squares of a row, column or box with four numbers between them. If they \
             lose one, they must use all the other three, and you may go on with any of those.",
            "Mix such almost locked sets freely with the links of other chains. As ever, either \
             the note that you supposed false is true, or the last one is, and whatever clashes \
             with both can go.",
        ],
        spotting: &[
            "Each time a chain rules a note out, ask whether that leaves a naked pair or triple. \
             If so, see what the pair or triple rules out, and carry on.",
        ],
    },
];
