use crate::{
    Puzzle,
    grid::{Digit, DigitSet, Grid, MAX_SIZE, MAX_SQUARES, Square, SquareSet},
    radix,
};

/// What is written in the grid: givens, entries and notes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cells {
    values: Grid,
    /// Empty wherever `values` holds a number.
    notes: [DigitSet; MAX_SQUARES],
}

/// One square's content: its notes in the low nine bits, or this flag and its number.
pub(super) type Code = u16;
const HOLDS_NUMBER: Code = 1 << MAX_SIZE;
pub(super) const CODE_WIDTH: usize = 2;

impl Cells {
    pub fn new(values: Grid) -> Self {
        Self { values, notes: [DigitSet::EMPTY; MAX_SQUARES] }
    }

    /// Givens and entries.
    pub fn values(&self) -> &Grid {
        &self.values
    }

    /// By square index.
    pub fn notes(&self) -> &[DigitSet] {
        &self.notes[..self.values.values().len()]
    }

    /// Sets or empties a square, dropping its notes.
    pub(super) fn write(&mut self, square: Square, value: Option<Digit>) {
        self.values[square] = value;
        self.notes[square.index()] = DigitSet::EMPTY;
    }

    pub(super) fn set_note(&mut self, squares: SquareSet, digit: Digit, present: bool) {
        for square in squares - self.values.filled() {
            let notes = &mut self.notes[square.index()];
            if present { notes.insert(digit) } else { notes.remove(digit) }
        }
    }

    /// Notes, in each empty square, the numbers that its houses and signs leave open.
    pub(super) fn note_all_candidates(&mut self, puzzle: &Puzzle) {
        let layout = puzzle.layout();
        let mut open = [layout.digits(); MAX_SQUARES];
        for (square, digit) in self.values.numbers() {
            layout.peers(square).iter().for_each(|peer| open[peer.index()].remove(digit));
        }
        for (square, digit) in self.values.numbers() {
            open[square.index()] = DigitSet::of(digit);
        }
        // A bound travels at least one sign a pass, and no true run of signs is longer than a side.
        for sign in (0..layout.size()).flat_map(|_| puzzle.signs()) {
            let (greater, lesser) = (sign.greater.index(), sign.lesser.index());
            if let (Some(floor), Some(ceiling)) = (open[lesser].first(), open[greater].last()) {
                open[greater] -= DigitSet::lowest(floor.index() + 1);
                open[lesser] &= DigitSet::lowest(ceiling.index());
            }
        }
        for square in layout.squares() - self.values.filled() {
            self.notes[square.index()] = open[square.index()];
        }
    }

    pub(super) fn code(&self, square: Square) -> Code {
        let number = |digit: Digit| HOLDS_NUMBER | Code::from(digit.get());
        self.values[square].map_or(self.notes[square.index()].bits(), number)
    }

    /// Fails, changing nothing, if the puzzle does not allow that content in that square.
    pub(super) fn set_code(&mut self, puzzle: &Puzzle, square: Square, code: Code) -> Option<()> {
        let layout = puzzle.layout();
        let (value, notes) = match code.checked_sub(HOLDS_NUMBER) {
            Some(number) => (Some(Digit::new(number.try_into().ok()?)?), DigitSet::EMPTY),
            None => (None, DigitSet::from_bits(code)),
        };
        let allowed = layout.squares().contains(square)
            && value.map_or(notes, DigitSet::of).is_subset(layout.digits())
            && puzzle.givens()[square].is_none_or(|given| value == Some(given));
        allowed.then(|| {
            self.values[square] = value;
            self.notes[square.index()] = notes;
        })
    }

    /// Two characters a square, safe in a URL.
    pub(super) fn to_text(&self) -> String {
        let mut text = String::new();
        for index in 0..self.notes().len() {
            radix::push(&mut text, self.code(Square::new(index)).into(), CODE_WIDTH);
        }
        text
    }

    pub(super) fn from_text(puzzle: &Puzzle, text: &str) -> Option<Self> {
        let mut cells = Self::new(*puzzle.givens());
        let mut rest = text.as_bytes();
        for square in puzzle.layout().squares() {
            cells.set_code(puzzle, square, radix::take(&mut rest, CODE_WIDTH)? as Code)?;
        }
        rest.is_empty().then_some(cells)
    }
}
