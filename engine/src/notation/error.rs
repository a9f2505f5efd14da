use say::{Text, errors};

use crate::{
    ShapeError,
    grid::{Layout, Square},
};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.text())]
pub enum NotationError {
    SudokuLength(usize),
    SudokuSymbol {
        position: usize,
        symbol: char,
    },
    Size(String),
    FutoshikiLength {
        size: usize,
        found: usize,
    },
    Square {
        layout: &'static Layout,
        square: Square,
        text: String,
    },
    SignOffGrid {
        layout: &'static Layout,
        square: Square,
        letter: char,
    },
    #[error(transparent)]
    Shape(#[from] ShapeError),
    Variant(String),
    SoloPart(IdPart),
    NewerRule(String),
    Newer,
}

/// The part of a game id that could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IdPart {
    Clues,
    Givens,
    /// There are more than its kind has.
    Parts,
    Rules,
    Squares,
    Sums,
    Walls,
}

impl NotationError {
    pub fn text(&self) -> Text {
        match self {
            Self::SudokuLength(found) => errors::sudoku_length(*found),
            Self::SudokuSymbol { position, symbol } => errors::sudoku_symbol(*position, symbol),
            Self::Size(text) => errors::futoshiki_size(text),
            &Self::FutoshikiLength { size, found } => {
                errors::futoshiki_length(size, size * size, found)
            }
            Self::Square { layout, square, text } => {
                errors::malformed_square(layout.name(*square), text, layout.size())
            }
            Self::SignOffGrid { layout, square, letter } => {
                errors::sign_off_grid(layout.name(*square), letter)
            }
            Self::Shape(error) => error.text(),
            Self::Variant(name) => errors::unknown_variant(name),
            Self::SoloPart(part) => errors::damaged_id(part.name()),
            Self::NewerRule(code) => errors::newer_rule(code),
            Self::Newer => errors::newer_puzzle(),
        }
    }
}

impl IdPart {
    const fn name(self) -> Text {
        match self {
            Self::Clues => errors::id_clues(),
            Self::Givens => errors::id_givens(),
            Self::Parts => errors::id_parts(),
            Self::Rules => errors::id_rules(),
            Self::Squares => errors::id_squares(),
            Self::Sums => errors::id_sums(),
            Self::Walls => errors::id_walls(),
        }
    }
}
