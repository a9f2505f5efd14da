//! The words of thermo, arrow, Kropki and anti-knight Sudoku, and of Calcudoku.

use super::{Answer, GameProse, family::NO_GUESS};

const FROM_A_LINK: Answer = (
    "Can I play a puzzle that mixes this with other rules?",
    "Yes. Paste its f-puzzles link into the solver, and play it here with hints. Thermometers, arrows, dots, cages, whispers, renban lines and more can all share one grid.",
);

pub const THERMO: GameProse = GameProse {
    title: "Thermo Sudoku: free thermometer Sudoku, explained · Pencilmark",
    description: "Play free Thermo Sudoku, 9×9 or 6×6, from Easy to Hard. Numbers rise along each thermometer. One solution, hints that explain and a daily. Works offline.",
    pitch: "Numbers rise from each bulb.",
    article: include_str!("thermo.html"),
    answers: &[
        NO_GUESS,
        (
            "Do the numbers on a thermometer have to be consecutive?",
            "No. They only have to rise. 2, 5, 9 is as good as 2, 3, 4.",
        ),
        (
            "Can a number repeat on a thermometer?",
            "No. Each is greater than the one before it, so all are different, even in different boxes.",
        ),
        (
            "How do the levels differ?",
            "Easy needs singles, and the least and most that each square of a thermometer can be. Medium adds pointing and naked pairs. Hard needs claiming, a hidden pair, a triple, or a number that would crowd another out of its row, column or box.",
        ),
        FROM_A_LINK,
    ],
};

pub const ARROW: GameProse = GameProse {
    title: "Arrow Sudoku: free, graded and explained · Pencilmark",
    description: "Play free Arrow Sudoku, 9×9 or 6×6, from Easy to Hard. Each arrow adds up to its circle. One solution, hints that explain and a daily. Works offline.",
    pitch: "Each arrow adds up to its circle.",
    article: include_str!("arrow.html"),
    answers: &[
        NO_GUESS,
        (
            "Can a number repeat along an arrow?",
            "Yes, where its squares share no row, column or box. That is how an arrow differs from a killer’s cage: 2, 2 and 3 can make a circle of 7.",
        ),
        (
            "Does the circle count towards the sum?",
            "No. The circle is the sum. Add up every other square that the line passes through, with the one that holds its head.",
        ),
        (
            "How do the levels differ?",
            "Easy needs singles, the least and most that an arrow can make, and trying an arrow with two empty squares. Medium weighs every way to fill a longer one, and adds pointing and naked pairs. Hard needs pointing from an arrow, claiming, a hidden pair or a triple.",
        ),
        FROM_A_LINK,
    ],
};

pub const KROPKI: GameProse = GameProse {
    title: "Kropki Sudoku: free dots Sudoku, explained · Pencilmark",
    description: "Play free Kropki Sudoku, 9×9 or 6×6, from Easy to Hard. White dots join consecutive numbers, and black dots doubles. Hints explain each step. Works offline.",
    pitch: "White dots differ by 1. Black dots double.",
    article: include_str!("kropki.html"),
    answers: &[
        NO_GUESS,
        (
            "Are all the dots shown?",
            "In the puzzles that are dealt here, yes. Two neighbours with no dot are neither consecutive nor a number and its double. Setters call this the negative constraint. A puzzle from a link may do without it: Rules, in Menu, says.",
        ),
        (
            "Which dot stands between 1 and 2?",
            "Either. They are consecutive, and 2 is also double 1.",
        ),
        (
            "How do the levels differ?",
            "Easy needs singles, and the partners that a dot, or the lack of one, allows. Medium adds pointing and naked pairs. Hard needs pointing from a dot, claiming, a hidden pair, a triple, or a number that would crowd another out of its row, column or box.",
        ),
        FROM_A_LINK,
    ],
};

pub const ANTI_KNIGHT: GameProse = GameProse {
    title: "Anti-knight Sudoku: free, graded and explained · Pencilmark",
    description: "Play free Anti-knight Sudoku, 9×9 or 6×6. No number repeats a chess knight’s move away. One solution, hints that explain and a daily. Works offline.",
    pitch: "No repeat a knight’s move away.",
    article: include_str!("anti-knight.html"),
    answers: &[
        NO_GUESS,
        (
            "Do I need to know chess?",
            "No. A knight’s move is two squares along a row or column, and then one to the side. Select any square, and those that it reaches are shaded along with its row, column and box.",
        ),
        (
            "Does the move wrap round the edge of the grid?",
            "No. A corner square has two knight’s moves, and a square near the middle has eight.",
        ),
        (
            "How do the levels differ?",
            "Easy needs only singles, with the knight’s move in mind. Medium adds naked pairs and pointing, along a line or by a knight’s move. Hard, on the 9×9, needs claiming, a hidden pair or a triple.",
        ),
        FROM_A_LINK,
    ],
};

pub const CALCUDOKU: GameProse = GameProse {
    title: "Calcudoku: free arithmetic puzzles, 4×4 to 9×9 · Pencilmark",
    description: "Play free Calcudoku from 4×4 to 9×9, Easy to Hard. See the ways to make each cage’s target, and get hints that explain. A new daily, and it works offline.",
    pitch: "Cages add, subtract, multiply and divide.",
    article: include_str!("calcudoku.html"),
    answers: &[
        NO_GUESS,
        (
            "Can a number repeat in a cage?",
            "Yes, if it is not in the same row or column. A cage of 12× that turns a corner can be 2, 3 and 2, with the 3 in the corner.",
        ),
        (
            "Does the order matter when a cage subtracts or divides?",
            "No. Such a cage always has two squares, and the larger number may be in either.",
        ),
        (
            "Is it the same as KenKen?",
            "The rules are the same. KenKen is a trademark, and Pencilmark has no tie to its owner. The puzzle is also known as Mathdoku, and as Keen.",
        ),
        (
            "How do the levels differ?",
            "Easy needs singles, and trying a cage with two empty squares. Medium weighs every way to fill a larger cage, and adds naked pairs. Hard needs pointing from a cage, a hidden pair or a triple. Every size has all three.",
        ),
    ],
};
