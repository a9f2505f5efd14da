use crate::ShapeError;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotationError {
    #[error("a Sudoku has 81 squares, but this has {0}")]
    SudokuLength(usize),
    #[error(
        "character {position} is “{symbol}”, but a Sudoku takes only 1 to 9, and . or 0 for an \
         empty square"
    )]
    SudokuSymbol { position: usize, symbol: char },
    #[error("the Futoshiki size before the colon must be 4 to 9, not “{0}”")]
    Size(String),
    #[error("a {size}×{size} Futoshiki has {} squares, but this has {found}", size * size)]
    FutoshikiLength { size: usize, found: usize },
    #[error(
        "{square} is “{text}”, but a square is a number from 0 to {size} and then any of U, R, D \
         and L"
    )]
    Square { square: String, text: String, size: usize },
    #[error("{square} has the sign {letter}, but no neighbour on that side")]
    SignOffGrid { square: String, letter: char },
    #[error(transparent)]
    Shape(#[from] ShapeError),
    #[error("“{0}” is a variant or size that Pencilmark does not play")]
    Variant(String),
    #[error("the {0} in this id are cut short, or do not fit its kind and size")]
    SoloPart(&'static str),
    #[error("this puzzle has a rule, “{0}”, that only a newer version of Pencilmark knows")]
    NewerRule(String),
    #[error("this puzzle is written for a newer version of Pencilmark: reload and try again")]
    Newer,
}
