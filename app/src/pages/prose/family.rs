//! The words of killer, jigsaw, X, greater-than and mini Sudoku.

use super::{Answer, GameProse};

pub(super) const NO_GUESS: Answer = (
    "Will I ever have to guess?",
    "No. A puzzle is dealt only after a solver that works as a person does has finished it, using the techniques of its level. Press Help, and Hint explains any next step.",
);

pub const KILLER: GameProse = GameProse {
    title: "Killer Sudoku: free, graded and explained · Pencilmark",
    description: "Play free Killer Sudoku, 9×9 or 6×6, from Easy to Expert. See each cage’s combinations, and get hints that explain. A new daily, and it works offline.",
    pitch: "No givens. Each cage adds up to its sum.",
    article: include_str!("killer.html"),
    answers: &[
        NO_GUESS,
        (
            "Can a number repeat in a cage?",
            "No, not even where its two squares share no row, column or box. A cage of 6 in two squares is 1 and 5, or 2 and 4, and never 3 and 3.",
        ),
        (
            "Do the combinations count as help?",
            "No. They are arithmetic that depends only on the cage and the numbers that you have put in it, like the table that many players keep beside the newspaper.",
        ),
        (
            "How do the levels differ?",
            "Easy needs sums with one combination, and the rule of 45 for one square. Medium weighs a cage’s combinations against your notes. Hard takes the rule of 45 over several houses and squares. Expert goes on to their differences, or to Sudoku’s harder patterns.",
        ),
    ],
};

pub const JIGSAW: GameProse = GameProse {
    title: "Jigsaw Sudoku: free irregular Sudoku, with no guessing · Pencilmark",
    description: "Play free Jigsaw Sudoku, 9×9 or 6×6, from Easy to Master. Every puzzle has new regions and one solution, with hints that explain. Works offline.",
    pitch: "Winding regions take the place of boxes.",
    article: include_str!("jigsaw.html"),
    answers: &[
        NO_GUESS,
        (
            "Is it the same as irregular or squiggly Sudoku?",
            "Yes. It is also sold as nonomino Sudoku, since each region of the 9×9 is a shape of nine squares.",
        ),
        (
            "Are the regions always the same?",
            "No. They are drawn afresh for each puzzle, and always look the same upside down.",
        ),
    ],
};

pub const X: GameProse = GameProse {
    title: "Sudoku X: free diagonal Sudoku, with no guessing · Pencilmark",
    description: "Play free Sudoku X at five levels. Both diagonals hold 1 to 9 too. Every grid has one solution, with hints that explain and a new daily. Works offline.",
    pitch: "Both long diagonals hold 1 to 9 as well.",
    article: include_str!("x.html"),
    answers: &[
        NO_GUESS,
        (
            "Do the shorter diagonals count?",
            "No. Only the two that run from corner to corner do, and a line marks each.",
        ),
        (
            "Is it harder than classic Sudoku?",
            "It has fewer givens and two more houses to watch, but each level needs the same reasoning as the classic one of that name.",
        ),
    ],
};

pub const GREATER_THAN: GameProse = GameProse {
    title: "Greater-than Sudoku: free, graded and explained · Pencilmark",
    description: "Play free Greater-than Sudoku, 6×6 or 9×9, from Easy to Expert. Signs in each box say which number is smaller. Hints explain each step. Works offline.",
    pitch: "Signs in each box point at the smaller number.",
    article: include_str!("greater-than.html"),
    answers: &[
        NO_GUESS,
        (
            "Do squares with a sign differ by exactly one?",
            "No. A sign says only which number is smaller. Both 1 < 2 and 1 < 6 are true.",
        ),
        (
            "How does it differ from Futoshiki?",
            "Futoshiki has no boxes, and only a few signs. Here each box holds every number once, and has a sign between every two of its neighbouring squares.",
        ),
    ],
};

pub const MINI: GameProse = GameProse {
    title: "Mini Sudoku: free 4×4 and 6×6, for children and beginners · Pencilmark",
    description: "Play free 4×4 and 6×6 Sudoku, with hints that explain, or print a set for a class. No adverts, no account and no tracking. Works offline.",
    pitch: "4×4 and 6×6, for a first go or a quick one.",
    article: include_str!("mini.html"),
    answers: &[
        NO_GUESS,
        (
            "Why is there no Hard?",
            "A level here names the reasoning that a puzzle needs. Scanning finishes a 4×4, and a 6×6 very seldom needs more than singles. For a small grid that is hard, try a 6×6 killer or jigsaw.",
        ),
        (
            "Can a class use it?",
            "Yes. It has no accounts, adverts or chat, and keeps everything on the device. Print makes worksheets with your own title, and their answers.",
        ),
    ],
};
