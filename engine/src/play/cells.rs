use super::{Colour, Colours, Combination, NoteSet};
use crate::{
    Puzzle,
    grid::{Candidate, Digit, DigitSet, Grid, MAX_SQUARES, Square, SquareSet},
    radix,
};

/// What is written in the grid, which is everything that Undo can take back: givens, entries,
/// notes, centre marks, colours, struck combinations and the checkpoint.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cells {
    values: Grid,
    /// Empty wherever `values` holds a number.
    notes: NoteSet,
    /// The codes of the slots from `LAYER` on.
    extras: [Code; SLOTS - LAYER],
}

/// Twelve bits of the grid. History and the stored form know only slots and their codes.
pub(super) type Code = u16;
pub(super) type Slot = usize;
pub(super) const CODE_WIDTH: usize = 2;

/// Slots come in layers, with one for each square. These numbers are stored.
const LAYER: usize = 81;
/// In the first layer: notes in the low nine bits, or this flag and a number.
const HOLDS_NUMBER: Code = 1 << 9;
/// The notes that the player has taken out.
const REMOVED: Slot = LAYER;
/// Centre marks in the low nine bits. Above them, version 2 has the square's one colour.
const CENTRE: Slot = 2 * LAYER;
/// Three layers, each with the colours of three notes.
const NOTE_COLOURS: Slot = 3 * LAYER;
const FLAGS: Slot = 6 * LAYER;
/// A copy of every slot before this one.
const CHECKPOINT: Slot = FLAGS + 1;
/// A bit for each colour. Version 3 adds the layers from here on.
const COLOURS: Slot = 2 * CHECKPOINT;
/// At a cage's first square, a bit for each of its combinations, of which there are at most twelve.
const STRUCK: Slot = COLOURS + LAYER;
/// The checkpoint's copy of those two.
const LATER_CHECKPOINT: Slot = STRUCK + LAYER;
pub(super) const SLOTS: usize = LATER_CHECKPOINT + 2 * LAYER;

const FULL_NOTES: Code = 1;
/// In the checkpoint's copy of the flags.
const CHECKPOINT_SET: Code = 2;
const COLOUR_MASK: Code = 7;
/// The place of version 2's colour in its slot.
const LONE_COLOUR: usize = 9;

/// The square that a slot shows in.
pub(super) fn square_of(slot: Slot) -> Option<Square> {
    match slot {
        ..FLAGS => Some(Square::new(slot % LAYER)),
        COLOURS..LATER_CHECKPOINT => Some(Square::new((slot - COLOURS) % LAYER)),
        _ => None,
    }
}

/// Each slot that the checkpoint copies, and the slot of its copy.
fn copied_slots() -> impl Iterator<Item = (Slot, Slot)> {
    (0..CHECKPOINT).zip(CHECKPOINT..).chain((COLOURS..LATER_CHECKPOINT).zip(LATER_CHECKPOINT..))
}

/// The slot that holds a note's colour, and its place there.
fn colour_place(Candidate { square, digit }: Candidate) -> (Slot, usize) {
    (NOTE_COLOURS + digit.index() / 3 * LAYER + square.index(), digit.index() % 3 * 3)
}

impl Cells {
    pub fn new(values: Grid) -> Self {
        Self { values, notes: NoteSet::default(), extras: [0; SLOTS - LAYER] }
    }

    /// Notes from elsewhere, which must leave the filled squares alone. They are a full list of
    /// candidates if every empty square has some.
    pub fn with_notes(values: Grid, notes: NoteSet) -> Self {
        let mut cells = Self { notes, ..Self::new(values) };
        if values
            .values()
            .iter()
            .zip(&*notes)
            .all(|(value, notes)| value.is_some() || !notes.is_empty())
        {
            cells.set_bits(FLAGS, FULL_NOTES, FULL_NOTES);
        }
        cells
    }

    /// Givens and entries.
    pub fn values(&self) -> &Grid {
        &self.values
    }

    /// The player's own notes, by square index. Auto notes are in [`Session::notes`](super::Session::notes).
    pub fn notes(&self) -> &[DigitSet] {
        &self.notes[..self.values.values().len()]
    }

    pub fn centre(&self, square: Square) -> DigitSet {
        DigitSet::from_bits(self.code(CENTRE + square.index()))
    }

    pub fn colours(&self, square: Square) -> Colours {
        let colours = Colours(DigitSet::from_bits(self.code(COLOURS + square.index())));
        // A game's history refers to where its colours were stored, so they are read there.
        let lone = self.colour_at((CENTRE + square.index(), LONE_COLOUR));
        lone.map_or(colours, |lone| colours.with(lone, true))
    }

    pub fn note_colour(&self, note: Candidate) -> Option<Colour> {
        self.colour_at(colour_place(note))
    }

    /// Whether the player has ruled out this way to make a cage's sum.
    pub fn is_struck(&self, combination: Combination) -> bool {
        self.code(STRUCK + combination.corner.index()) >> combination.place & 1 != 0
    }

    pub fn has_checkpoint(&self) -> bool {
        self.code(CHECKPOINT + FLAGS) & CHECKPOINT_SET != 0
    }

    pub(super) fn own_notes(&self) -> NoteSet {
        self.notes
    }

    pub(super) fn has_full_notes(&self) -> bool {
        self.code(FLAGS) & FULL_NOTES != 0
    }

    /// Whether there is nothing to see but the givens.
    pub(super) fn is_bare(&self, puzzle: &Puzzle, shows_removals: bool) -> bool {
        let first = if shows_removals { REMOVED } else { CENTRE };
        self.values == *puzzle.givens()
            && self.notes == NoteSet::default()
            && (first..SLOTS).all(|slot| self.code(slot) == 0)
    }

    /// Whether it has the same numbers and notes as `other`, and any further marks of `other`.
    pub(super) fn holds(&self, other: &Self) -> bool {
        self.values == other.values
            && self.notes == other.notes
            && (self.extras == other.extras || other.extras.iter().all(|&code| code == 0))
    }

    fn set_bits(&mut self, slot: Slot, mask: Code, bits: Code) {
        let code = &mut self.extras[slot - LAYER];
        *code = *code & !mask | bits & mask;
    }

    fn set_digit(&mut self, slot: Slot, digit: Digit, present: bool) {
        self.set_bits(slot, 1 << digit.index(), if present { Code::MAX } else { 0 });
    }

    /// Sets or empties a square, dropping its notes and centre marks.
    pub(super) fn write(&mut self, square: Square, value: Option<Digit>) {
        // Neither a wiped square's notes come back, nor those that its number had ruled out.
        if self.values[square].is_some() || value.is_none() {
            self.set_bits(FLAGS, FULL_NOTES, 0);
        }
        self.values[square] = value;
        self.notes.0[square.index()] = DigitSet::EMPTY;
        self.clear_centre(square);
    }

    pub(super) fn clear_centre(&mut self, square: Square) {
        self.set_bits(CENTRE + square.index(), HOLDS_NUMBER - 1, 0);
    }

    pub(super) fn set_note(&mut self, square: Square, digit: Digit, present: bool) {
        let notes = &mut self.notes.0[square.index()];
        if present { notes.insert(digit) } else { notes.remove(digit) }
    }

    pub(super) fn set_removed(&mut self, square: Square, digit: Digit, removed: bool) {
        self.set_digit(REMOVED + square.index(), digit, removed);
    }

    pub(super) fn set_centre(&mut self, square: Square, digit: Digit, present: bool) {
        self.set_digit(CENTRE + square.index(), digit, present);
    }

    fn colour_at(&self, (slot, shift): (Slot, usize)) -> Option<Colour> {
        let code = usize::from(self.code(slot) >> shift & COLOUR_MASK);
        Colour::ALL.get(code.checked_sub(1)?).copied()
    }

    pub(super) fn set_colours(&mut self, square: Square, colours: Colours) {
        self.set_bits(CENTRE + square.index(), COLOUR_MASK << LONE_COLOUR, 0);
        self.set_bits(COLOURS + square.index(), Code::MAX, colours.0.bits());
    }

    pub(super) fn set_note_colour(&mut self, note: Candidate, to: Option<Colour>) {
        let (slot, shift) = colour_place(note);
        self.set_bits(slot, COLOUR_MASK << shift, to.map_or(0, |to| to as Code + 1) << shift);
    }

    pub(super) fn set_struck(&mut self, combination: Combination, struck: bool) {
        let slot = STRUCK + combination.corner.index();
        self.set_bits(slot, 1 << combination.place, if struck { Code::MAX } else { 0 });
    }

    /// Takes the squares' colours and the checkpoint from another grid.
    pub(super) fn take_bookmarks(&mut self, other: &Self) {
        for square in (0..LAYER).map(Square::new) {
            if self.colours(square) != other.colours(square) {
                self.set_colours(square, other.colours(square));
            }
        }
        copied_slots().for_each(|(_, copy)| self.set_bits(copy, Code::MAX, other.code(copy)));
    }

    /// Whether it holds anything that version 2 could not.
    pub(super) fn needs_version_3(&self) -> bool {
        (COLOURS..SLOTS).any(|slot| self.code(slot) != 0)
    }

    /// For each empty square, the numbers that the visible rules leave open, less those
    /// that the player has removed.
    pub(super) fn candidates(&self, puzzle: &Puzzle) -> NoteSet {
        let layout = puzzle.layout();
        let mut open = [layout.digits(); MAX_SQUARES];
        for (square, digit) in self.values.numbers() {
            layout.peers(square).iter().for_each(|peer| open[peer.index()].remove(digit));
        }
        for (square, digit) in self.values.numbers() {
            open[square.index()] = DigitSet::of(digit);
        }
        let (pairs, others): (Vec<_>, Vec<_>) =
            puzzle.constraints().iter().partition(|it| it.is_pair());
        // Arithmetic goes by the numbers in its own squares, as a player can see at a glance.
        for constraint in others {
            let mut usable = constraint.placed(layout, &self.values);
            constraint.narrow(&mut usable);
            for (&square, usable) in constraint.squares.iter().zip(usable) {
                if self.values[square].is_none() {
                    open[square.index()] &= usable;
                }
            }
        }
        // A bound travels at least one sign a pass, and no true run of signs is longer than a side.
        for pair in (0..layout.size()).flat_map(|_| &pairs) {
            let (one, other) = (pair.squares[0], pair.squares[1]);
            let (first, second) = (open[one.index()], open[other.index()]);
            if !first.is_empty() && !second.is_empty() {
                open[one.index()] &= pair.allowed_beside(other, second);
                open[other.index()] &= pair.allowed_beside(one, first);
            }
        }
        let mut candidates = NoteSet::default();
        for index in (layout.squares() - self.values.filled()).iter().map(Square::index) {
            candidates.0[index] = open[index] - DigitSet::from_bits(self.code(REMOVED + index));
        }
        candidates
    }

    pub(super) fn note_all_candidates(&mut self, puzzle: &Puzzle) {
        self.notes = self.candidates(puzzle);
        self.set_bits(FLAGS, FULL_NOTES, FULL_NOTES);
    }

    /// What the notes leave out counts as removed, so that Auto notes leave it out too.
    pub(super) fn take_notes_as_full(&mut self, puzzle: &Puzzle) {
        let allowed = self.candidates(puzzle);
        for index in puzzle.layout().squares().iter().map(Square::index) {
            let left_out = allowed[index] - self.notes[index];
            self.set_bits(REMOVED + index, left_out.bits(), Code::MAX);
        }
        self.set_bits(FLAGS, FULL_NOTES, FULL_NOTES);
    }

    pub(super) fn set_checkpoint(&mut self, is_set: bool) {
        for (slot, copy) in copied_slots() {
            let code = self.code(slot) | if slot == FLAGS { CHECKPOINT_SET } else { 0 };
            self.set_bits(copy, Code::MAX, if is_set { code } else { 0 });
        }
    }

    /// The grid as it stood at the checkpoint, and the squares in which that differs.
    pub(super) fn at_checkpoint(&self, puzzle: &Puzzle) -> Option<(Self, SquareSet)> {
        let (mut earlier, mut squares) = (self.clone(), SquareSet::EMPTY);
        for (slot, copy) in copied_slots() {
            let code = self.code(copy);
            if code != self.code(slot) {
                earlier.set_code(puzzle, slot, code)?;
                squares |= square_of(slot).map_or(SquareSet::EMPTY, SquareSet::of);
            }
        }
        earlier.set_bits(FLAGS, CHECKPOINT_SET, 0);
        self.has_checkpoint().then_some((earlier, squares))
    }

    pub(super) fn code(&self, slot: Slot) -> Code {
        let number = |digit: Digit| HOLDS_NUMBER | Code::from(digit.get());
        match slot.checked_sub(LAYER) {
            Some(index) => self.extras[index],
            None => self.values[Square::new(slot)].map_or(self.notes[slot].bits(), number),
        }
    }

    /// Fails, changing nothing, if the puzzle does not allow that code in that slot.
    pub(super) fn set_code(&mut self, puzzle: &Puzzle, slot: Slot, code: Code) -> Option<()> {
        let layout = puzzle.layout();
        let square = square_of(slot);
        if square.is_some_and(|square| !layout.squares().contains(square)) {
            return None;
        }
        let Some(square) = square.filter(|_| slot < LAYER) else {
            let fits = slot >= NOTE_COLOURS || DigitSet::from_bits(code).is_subset(layout.digits());
            return fits.then(|| self.extras[slot - LAYER] = code);
        };
        let (value, notes) = match code.checked_sub(HOLDS_NUMBER) {
            Some(number) => (Some(Digit::new(number.try_into().ok()?)?), DigitSet::EMPTY),
            None => (None, DigitSet::from_bits(code)),
        };
        let allowed = value.map_or(notes, DigitSet::of).is_subset(layout.digits())
            && puzzle.givens()[square].is_none_or(|given| value == Some(given));
        allowed.then(|| {
            self.values[square] = value;
            self.notes.0[slot] = notes;
        })
    }

    /// Numbers and notes, in two characters a square.
    pub(super) fn to_text(&self) -> String {
        let mut text = String::new();
        for slot in 0..self.notes().len() {
            radix::push(&mut text, self.code(slot).into(), CODE_WIDTH);
        }
        text
    }

    /// The other slots. A checkpoint is written as its difference from the grid, which is small.
    pub(super) fn extras_text(&self) -> String {
        let mut codes = self.extras;
        for (slot, copy) in self.differing_slots() {
            codes[copy - LAYER] ^= self.code(slot);
        }
        radix::sparse(&codes)
    }

    /// The checkpoint's slots that are written as a difference.
    fn differing_slots(&self) -> impl Iterator<Item = (Slot, Slot)> + use<> {
        let is_set = self.has_checkpoint();
        copied_slots().filter(move |&(slot, _)| is_set && slot != FLAGS)
    }

    pub(super) fn from_text(puzzle: &Puzzle, text: &str, extras: &str) -> Option<Self> {
        let mut cells = Self::new(*puzzle.givens());
        let mut rest = text.as_bytes();
        for slot in 0..puzzle.layout().area() {
            cells.set_code(puzzle, slot, radix::take(&mut rest, CODE_WIDTH)? as Code)?;
        }
        let mut codes = [0; SLOTS - LAYER];
        radix::read_sparse(extras, &mut codes)?;
        for (slot, &code) in (LAYER..).zip(&codes).filter(|&(_, &code)| code != 0) {
            cells.set_code(puzzle, slot, code)?;
        }
        for (slot, copy) in cells.differing_slots() {
            cells.extras[copy - LAYER] ^= cells.code(slot);
        }
        rest.is_empty().then_some(cells)
    }
}
