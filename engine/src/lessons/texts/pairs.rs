use super::Text;

pub(super) const TEXTS: &[Text] = &[
    Text {
        slug: "remote-pair",
        summary: "Squares with the same two numbers alternate, so two far apart can act as a pair.",
        idea: &[
            "Four squares can each only be 3 or 8, and each shares a row, column or box with the \
             next. They must go 3, 8, 3, 8 or 8, 3, 8, 3. Either way the two ends are one of each.",
            "A square that shares a row, column or box with both ends can be neither 3 nor 8. Any \
             even number of squares will do. With an odd number the ends match, and nothing follows.",
        ],
        spotting: &[
            "Notice when the same two notes turn up all over the grid. Hop from one such square \
             to the next, counting odd, even, odd, even, and look for a square in sight of one of \
             each.",
        ],
    },
    Text {
        slug: "w-wing",
        summary: "When two squares with the same two numbers cannot both be one of them, one is \
                  the other.",
        idea: &[
            "Two squares that are not in line with each other can each only be 2 or 7: the wings. \
             Somewhere else a row, column or box has just two places for a 7, and each place is \
             in sight of a different wing.",
            "Wherever that 7 goes, it stops one wing from being 7. So at least one wing is 2, and \
             any note that clashes with a 2 in both wings can go.",
        ],
        spotting: &[
            "Find two matching two-note squares, and a note in sight of both that you would like \
             to lose. Then imagine their other number in both wings. If that leaves some row, \
             column or box with no place for it, you are right.",
        ],
    },
    Text {
        slug: "simple-colouring",
        summary: "Colour one number's either-or places by turns: one colour is all true and the \
                  other all false.",
        idea: &[
            "Where a row, column or box has just two places for a 5, exactly one is right. Give \
             them different colours, and carry on wherever a coloured place has another such \
             partner. The coach marks the two kinds on and off, but either may be the true one.",
            "There are two ways to gain. If one colour appears twice in a row, column or box, it \
             is false everywhere: a wrap. And an uncoloured square in sight of both colours cannot \
             be 5: a trap.",
        ],
        spotting: &[
            "Light up one number's places, and start where two-place pairs join end to end. Never \
             colour through a row, column or box that has three or more places.",
        ],
    },
];
