use super::Text;

pub(super) const TEXTS: &[Text] = &[
    Text {
        slug: "unique-rectangle-1",
        summary: "When three corners of a rectangle have the same two numbers, the fourth has \
                  neither, or there would be two solutions.",
        idea: &[
            "Take four empty squares in two rows, two columns and just two boxes. If they ended up \
             holding only 1s and 2s, you could swap the 1s with the 2s and break no rule. A puzzle \
             with one solution never ends that way.",
            "So if three corners can only be 1 or 2, the fourth is something else.",
            "This argues from the puzzle having one solution, and goes wrong on one that has more. \
             The coach uses it only after proving that, and you can switch it off.",
        ],
        spotting: &[
            "Find a naked pair that lies in one box and one line, and look along the two crossing \
             lines for the same notes. Count the boxes: corners in four boxes prove nothing.",
        ],
    },
    Text {
        slug: "unique-rectangle-2",
        summary: "When two corners of a rectangle have the same one extra number, one of them is \
                  that number.",
        idea: &[
            "Four squares in two rows, two columns and two boxes cannot hold only 1s and 2s in a \
             puzzle with one solution, as the two could swap.",
            "Two corners can only be 1 or 2. The two beside them can be 1, 2 or 6. One of those \
             must be 6, so any square in sight of both cannot be.",
        ],
        spotting: &[
            "From a naked pair, look across for two squares with the same notes and one more. \
             Treat that extra note as you would a pointing pair.",
        ],
    },
    Text {
        slug: "unique-rectangle-3",
        summary: "The extra numbers in two corners of a rectangle act as one square of a naked \
                  pair, triple or quad.",
        idea: &[
            "Four squares in two rows, two columns and two boxes cannot hold only 1s and 2s in a \
             puzzle with one solution, as the two could swap.",
            "Two corners can only be 1 or 2, and the two beside them have 5 and 6 as extras. One of \
             those is 5 or 6. If another square in their row, column or box can only be 5 or 6, \
             that makes a pair, and the rest of it loses both numbers. The corners keep their notes.",
        ],
        spotting: &[
            "Write the extras of the two corners as though they were one square's notes. Then look \
             for a naked subset with it, along their line and in their box if they share one.",
        ],
    },
    Text {
        slug: "unique-rectangle-4",
        summary: "When one of a rectangle's numbers must be in its two open corners, the other \
                  cannot be.",
        idea: &[
            "Four squares in two rows, two columns and two boxes cannot hold only 1s and 2s in a \
             puzzle with one solution, as the two could swap.",
            "Two corners can only be 1 or 2. The other two have extras, but they are the only \
             places for a 1 in a row, column or box. One of them is 1, so a 2 in the other would \
             complete the pattern. Both lose their 2.",
        ],
        spotting: &[
            "When the extras lead nowhere, ignore them. Check each of the rectangle's own numbers \
             for other places in the line or box of the two open corners.",
        ],
    },
    Text {
        slug: "hidden-rectangle",
        summary: "A unique rectangle can lose a note even when only one corner is down to two \
                  numbers.",
        idea: &[
            "Four squares in two rows, two columns and two boxes cannot hold only 1s and 2s in a \
             puzzle with one solution, as the two could swap.",
            "One corner can only be 1 or 2. Go to the opposite corner, and suppose that its row and \
             its column can have their 1s only at corners. If it were 2, both its neighbours would \
             be 1 and the first corner 2. That is the pattern, so it is not 2.",
        ],
        spotting: &[
            "Start at a two-note square, and find a rectangle whose other corners have both notes, \
             among any others. At the far corner, count the places for each number in both lines.",
        ],
    },
    Text {
        slug: "bug-plus-one",
        summary: "When every empty square has two notes but one has three, that one takes the \
                  number that appears three times.",
        idea: &[
            "Imagine that every empty square has two notes, and every note appears twice in each \
             of its row, column and box. From any solution you could make another, by taking the \
             other note everywhere. Solvers call this a bivalue universal grave, or BUG.",
            "A puzzle with one solution never gets there. So if a single note is all that stands \
             in the way, that note is true.",
        ],
        spotting: &[
            "It comes near the end, and needs complete notes. In the one square with three, pick \
             the note that appears three times in its row, its column and its box.",
        ],
    },
];
