use super::Text;

pub(super) const TEXTS: &[Text] = &[
    Text {
        slug: "cage-last-square",
        summary: "When a cage has one empty square, that square takes whatever the sum still lacks.",
        idea: &[
            "The numbers in a cage add up to the small number in its corner. If a cage of 15 \
             holds a 2 and a 7, it has 9 so far, and its last square must be 6.",
            "A cage of one square is the simplest case: its sum is its number.",
        ],
        spotting: &[
            "Each time you place a number, look at the rest of its cage. In a cage of two \
             squares, either number gives you the other at once.",
        ],
    },
    Text {
        slug: "one-combination",
        summary: "Some sums can be made in only one way, which tells you all the numbers in the cage.",
        idea: &[
            "No number comes twice in a cage. So two squares that make 4 are 1 and 3, never 2 and \
             2. You do not know yet which is which, but every other note in both squares can go.",
            "Placed numbers make new cases. A cage of 13 in three squares has many combinations. \
             Put a 9 in it, and the other two squares can only be 1 and 3.",
        ],
        spotting: &[
            "Look for sums that are very low or very high for their size. In a 9×9 grid, two \
             squares make 3 as 1+2, 4 as 1+3, 16 as 7+9 and 17 as 8+9. Three squares make 6 as \
             1+2+3, 7 as 1+2+4, 23 as 6+8+9 and 24 as 7+8+9.",
            "For four squares the sums to know are 10, 11, 29 and 30. At any size, they are the \
             two lowest sums and the two highest.",
        ],
    },
    Text {
        slug: "cage-bounds",
        summary: "The least and the most that the rest of a cage can make put limits on each square.",
        idea: &[
            "Take a cage of 9 in three squares. Any two of them make at least 1+2, which is 3, so \
             the third is at most 6. No square of that cage can be 7, 8 or 9.",
            "It works from the top as well. In a cage of 21 in three squares, any two make at \
             most 8+9, which is 17, so the third is at least 4. The notes sharpen this: if the \
             other two squares cannot be 9, they make at most 15, and the third is at least 6.",
        ],
        spotting: &[
            "In a cage with a low sum, cover one square and add up the lowest different notes of \
             the others. What is left of the sum is the most that the covered square can be. With \
             a high sum, add up the highest notes to find the least.",
        ],
    },
    Text {
        slug: "cage-combinations",
        summary: "List the ways to make a cage’s sum, and keep only the notes that one of them uses.",
        idea: &[
            "Two squares make 10 as 1+9, 2+8, 3+7 or 4+6. None of those has a 5, so 5 goes from \
             both squares.",
            "Now hold the list against the notes. If the first square can only be 1, 2 or 4, the \
             second can only be 9, 8 or 6. A note stays only if the other squares can supply the \
             rest of some combination, each with a different number.",
        ],
        spotting: &[
            "Start with cages of two squares, where each note needs one partner in the other \
             square. Then try cages of three in which some square has few notes.",
            "Come back to a cage whenever one of its squares loses a note. While you play, \
             selecting a square shows the combinations of its cage.",
        ],
    },
    Text {
        slug: "cage-pointing",
        summary: "If a cage must hold a number, a square that sees all its places there cannot be \
                  that number.",
        idea: &[
            "Three squares make 8 as 1+2+5 or 1+3+4. Either way the cage has a 1. If the cage \
             lies along a row, that is the row’s 1, and the rest of the row loses it.",
            "The whole cage need not lie in the row. It is enough that the squares which could \
             hold the 1 do. The same goes for a column or a box.",
        ],
        spotting: &[
            "When a cage is down to two or three combinations, look for a number that is in them \
             all. Three squares that make 22 always have a 9. Four that make 12 always have a 1 \
             and a 2.",
            "Then see where in the cage that number can go, and which squares outside it share a \
             row, column or box with every one of those places.",
        ],
    },
];
