//! The text form of a puzzle: 81 characters for a classic Sudoku, an Unequal game id for
//! Futoshiki, a Keen id for Calcudoku, a Solo id for the kinds that Solo has, and our own for any mix.

mod error;
mod keen;
mod mix;
pub(crate) mod solo;

use std::{fmt, str::FromStr};

pub use error::{IdPart, NotationError};

use crate::{
    Puzzle, Variant,
    grid::{Digit, Direction, Grid, Layout, Sign, Square},
};

/// Marks the neighbours that a square is greater than, in the order of [`Direction::ALL`].
const SIGN_LETTERS: [char; 4] = ['U', 'R', 'D', 'L'];

impl FromStr for Puzzle {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let text = text.trim_ascii();
        let Some((kind, squares)) = text.split_once(':') else {
            return mix::read(text).unwrap_or_else(|| read_sudoku(text));
        };
        if let Some(calcudoku) = keen::read(kind, squares) {
            return calcudoku;
        }
        // A link may have been put into capitals on its way. Only signs are written with them.
        let named = || solo::layout_named(&kind.to_ascii_lowercase());
        match kind.parse().ok().and_then(Layout::latin).or_else(named) {
            Some(layout) if !layout.variant().has_signs() => {
                solo::read(layout, &squares.to_ascii_lowercase())
            }
            Some(layout) => read_with_signs(layout, squares),
            None if matches!(kind.as_bytes(), [b'1'..=b'9', b'x' | b'j', ..]) => {
                Err(NotationError::Variant(excerpt(kind)))
            }
            None => Err(NotationError::Size(excerpt(kind))),
        }
    }
}

fn read_sudoku(text: &str) -> Result<Puzzle, NotationError> {
    let layout = Layout::sudoku();
    let is_foreign = |&(_, symbol): &(usize, char)| symbol != '.' && !symbol.is_ascii_digit();
    if let Some((index, symbol)) = text.chars().enumerate().find(is_foreign) {
        return Err(NotationError::SudokuSymbol { position: index + 1, symbol });
    }
    let givens = Grid::from_text(text).filter(|_| text.len() == layout.area());
    Ok(Puzzle::new(layout, givens.ok_or(NotationError::SudokuLength(text.len()))?, Vec::new())?)
}

fn read_with_signs(layout: &'static Layout, squares: &str) -> Result<Puzzle, NotationError> {
    let size = layout.size();
    let fields: Vec<&str> = squares.split_terminator(',').collect();
    if fields.len() != layout.area() {
        return Err(match layout.variant() {
            Variant::Futoshiki => NotationError::FutoshikiLength { size, found: fields.len() },
            _ => NotationError::SoloPart(IdPart::Squares),
        });
    }

    let mut givens = Grid::empty(layout);
    let mut signs = Vec::new();
    for (square, field) in layout.squares().iter().zip(fields) {
        let malformed = || NotationError::Square { layout, square, text: excerpt(field) };
        let mut symbols = field.trim_ascii().chars();
        let number = symbols.next().and_then(|symbol| symbol.to_digit(10));
        let number = number.filter(|&number| number as usize <= size).ok_or_else(malformed)?;
        givens[square] = Digit::new(number as u8);
        for letter in symbols {
            let side =
                SIGN_LETTERS.iter().position(|&known| known == letter).ok_or_else(malformed)?;
            let off_grid = || NotationError::SignOffGrid { layout, square, letter };
            let lesser = layout.neighbour(square, Direction::ALL[side]).ok_or_else(off_grid)?;
            signs.push(Sign { greater: square, lesser });
        }
    }
    Ok(Puzzle::new(layout, givens, signs)?)
}

/// Enough of a faulty text to recognise it in a message.
fn excerpt(text: &str) -> String {
    text.chars().take(20).collect()
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.variant() {
            Variant::Futoshiki => write!(f, "{}:", self.layout().size())?,
            Variant::Classic if self.is_standard() => return self.givens().fmt(f),
            Variant::GreaterThan => write!(f, "{}:", solo::parameters(self.layout()))?,
            Variant::Classic | Variant::X | Variant::Jigsaw | Variant::Killer => {
                write!(f, "{}:", solo::parameters(self.layout()))?;
                return solo::write(self, f);
            }
            // Keen's ids have no room for givens.
            Variant::Calcudoku if self.givens().filled().is_empty() => return keen::write(self, f),
            Variant::Calcudoku
            | Variant::Thermo
            | Variant::Arrow
            | Variant::Kropki
            | Variant::AntiKnight
            | Variant::Mixed => return mix::write(self, f),
        }
        self.layout().squares().iter().try_for_each(|square| write_square(self, square, f))
    }
}

fn write_square(puzzle: &Puzzle, square: Square, out: &mut impl fmt::Write) -> fmt::Result {
    out.write_char(puzzle.givens()[square].map_or('0', Digit::to_char))?;
    for (direction, letter) in Direction::ALL.into_iter().zip(SIGN_LETTERS) {
        let neighbour = puzzle.layout().neighbour(square, direction);
        if neighbour.is_some_and(|lesser| puzzle.has_sign(Sign { greater: square, lesser })) {
            out.write_char(letter)?;
        }
    }
    out.write_char(',')
}

impl From<Puzzle> for String {
    fn from(puzzle: Puzzle) -> Self {
        puzzle.to_string()
    }
}

impl TryFrom<String> for Puzzle {
    type Error = NotationError;

    fn try_from(text: String) -> Result<Self, NotationError> {
        text.parse()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn error(text: &str) -> String {
        text.parse::<Puzzle>().unwrap_err().to_string()
    }

    #[test]
    fn a_letter_marks_the_greater_square() {
        let puzzle: Puzzle = "4:0R,2D,0,0,0,0,0,0,0,0,0,0,0,0,0,0UL".parse().unwrap();
        let pairs: Vec<_> =
            puzzle.signs().iter().map(|s| (s.greater.index(), s.lesser.index())).collect();
        assert_eq!(pairs, [(0, 1), (1, 5), (15, 11), (15, 14)]);
        assert_eq!(puzzle.to_string(), "4:0R,2D,0,0,0,0,0,0,0,0,0,0,0,0,0,0UL,");
    }

    #[test]
    fn a_zero_is_an_empty_sudoku_square() {
        let puzzle: Puzzle = format!("5{}", "0".repeat(80)).parse().unwrap();
        assert_eq!(puzzle.to_string(), format!("5{}", ".".repeat(80)));
    }

    #[test]
    fn an_id_in_capitals_is_the_same_puzzle() {
        let id = "2x2:b3_1h4_1b";
        assert_eq!(id.to_uppercase().parse::<Puzzle>().unwrap().to_string(), id);
    }

    #[test]
    fn malformed_text_names_the_cause() {
        let rest = ",0".repeat(15);
        assert!(error("123").contains("has 3"));
        assert!(error(&".".repeat(300)).contains("has 300"));
        assert!(error("12é").contains("character 3 is “é”"));
        assert!(error("12:0,").contains("not “12”"));
        assert!(error("4:0,0,").contains("16 squares, but this has 2"));
        assert!(error(&format!("4:5{rest}")).contains("row 1, column 1 is “5”"));
        assert!(error(&format!("4:0X{rest}")).contains("is “0X”"));
        assert!(error(&format!("4:0U{rest}")).contains("sign U, but no neighbour"));
    }
}
