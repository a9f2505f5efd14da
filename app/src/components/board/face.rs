//! What one square shows. It is small and comparable, so a square is redrawn only when it changes.

use engine::{
    Variant,
    coach::Highlights,
    grid::{Cage, Candidate, Digit, DigitSet, Direction, House, Layout, Sign, Square, SquareSet},
    play::{Colour, Colours},
    rule::Rule,
};
use say::Text;

use super::{Diagram, Purpose};

#[derive(Clone, PartialEq, Eq)]
pub struct Face {
    pub layout: &'static Layout,
    pub at: Square,
    pub cage: Option<Cage>,
    /// From 0.
    pub region: Option<usize>,
    /// Whether it is on the falling one, and on the rising one.
    pub diagonals: [bool; 2],
    /// Its lines and marks, and any cage but a killer's, in words.
    pub rules: Vec<Text>,
    /// The squares of that other cage.
    pub other_cage: SquareSet,
    pub purpose: Purpose,
    pub given: Option<Digit>,
    pub value: Option<Digit>,
    /// The number that is drawn, though a style may hide it.
    pub drawn: Option<Digit>,
    pub notes: DigitSet,
    pub centre_notes: DigitSet,
    pub colours: Colours,
    pub pencil: Pencil,
    /// In the order of [`Direction::ALL`]: whether this square is the greater, where there is a sign.
    pub signs: [Option<bool>; 4],
    /// To the right, and below.
    pub gaps: [Option<Gap>; 2],
    /// It is in a mix and in no cage, so its notes need leave no room for one.
    pub is_uncaged: bool,
    pub is_covered: bool,
    pub is_tab_stop: bool,
    pub is_selected: bool,
    pub is_read_only: bool,
    pub is_shaded: bool,
    pub is_drawable: bool,
    pub is_lit: bool,
    pub is_filtered: bool,
    pub is_in_conflict: bool,
    pub is_in_region: bool,
    pub is_evidence: bool,
    pub is_fault: bool,
    pub is_wrong: bool,
}

/// The small numbers that are drawn, and how each is marked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Pencil {
    /// Each in its fixed place.
    pub drawn: DigitSet,
    pub centred: DigitSet,
    /// Drawn by a hint, and not by the player.
    pub lent: DigitSet,
    /// By digit index.
    pub colours: [Option<Colour>; 9],
    pub lit: DigitSet,
    pub kept: DigitSet,
    pub removed: DigitSet,
    pub placed: DigitSet,
}

/// What stands between a square and its neighbour.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Gap {
    pub is_below: bool,
    /// Whether the square before the gap is the greater, where there is a sign.
    pub falls: Option<bool>,
    pub is_editable: bool,
    pub is_near_cursor: bool,
    pub is_evidence: bool,
    pub is_broken: bool,
}

impl Face {
    pub fn of(diagram: &Diagram, at: Square) -> Self {
        let Diagram { puzzle, highlights, purpose, is_covered, .. } = diagram;
        let given = puzzle.givens()[at];
        let value = diagram.values[at].filter(|_| !is_covered);
        let notes = diagram.notes.get(at.index()).filter(|_| !is_covered).copied();
        let notes = notes.unwrap_or_default();
        let centre_notes = diagram.marks.as_ref().map(|it| it.centre(at)).unwrap_or_default();
        let cage = diagram.cages.iter().find(|cage| cage.squares.contains(at)).copied();
        let diagonals = puzzle.layout().diagonals();
        // A draft's puzzle may only stand in for what is drawn.
        let ruled = diagram.draft.is_none().then_some(puzzle);
        let other_cage = ruled.filter(|_| cage.is_none()).and_then(|it| it.cage_at(at));
        let drafted = diagram.draft_cages.iter().find(|cage| cage.0.contains(at));
        Self {
            layout: puzzle.frame(),
            at,
            cage,
            diagonals: [0, 1].map(|index| {
                diagonals.iter().any(|it| it.index == index && it.squares.contains(at))
            }),
            rules: ruled.map_or(Vec::from_iter(drafted.map(|it| it.1.clone())), |it| {
                it.spoken_rules(at).collect()
            }),
            other_cage: other_cage.map_or(drafted.map_or(SquareSet::EMPTY, |it| it.0), Rule::area),
            region: diagram.regions.iter().position(|region| region.contains(at)),
            purpose: *purpose,
            given,
            value,
            drawn: if diagram.hides_givens_by_style { given } else { value },
            notes,
            centre_notes,
            colours: diagram.marks.as_ref().map(|it| it.colours(at)).unwrap_or_default(),
            pencil: Pencil::of(diagram, at, notes, centre_notes),
            signs: Direction::ALL.map(|side| sign(diagram, at, side).map(|it| it.greater == at)),
            gaps: [Direction::Right, Direction::Down].map(|side| Gap::of(diagram, at, side)),
            is_uncaged: puzzle.variant() == Variant::Mixed && puzzle.cage_at(at).is_none(),
            is_covered: *is_covered,
            is_tab_stop: at == diagram.cursor.unwrap_or(Square::new(0)) && !is_covered,
            is_selected: diagram.selection.contains(at),
            is_read_only: diagram.is_finished || *purpose == Purpose::Play && given.is_some(),
            is_shaded: diagram.shaded.contains(at),
            is_drawable: diagram.drawable.contains(at),
            is_lit: value.is_some() && value == diagram.lit,
            is_filtered: diagram.filtered.contains(at),
            is_in_conflict: diagram.conflicts.squares().contains(at),
            is_in_region: highlights.region.contains(at),
            is_evidence: highlights.evidence.contains(at),
            is_fault: highlights.faults.contains(at),
            is_wrong: diagram.wrong.contains(at),
        }
    }
}

impl Pencil {
    fn of(diagram: &Diagram, at: Square, notes: DigitSet, centre: DigitSet) -> Self {
        let highlights = &diagram.highlights;
        // Where a hint points at notes, all of them stand in the places that it points to.
        let (notes, centred) = match !centre.is_empty() && points_at_notes(highlights, at) {
            true => (notes | centre, DigitSet::EMPTY),
            false => (notes, centre),
        };
        let here = |candidates: &[Candidate]| -> DigitSet {
            candidates.iter().filter(|it| it.square == at).map(|it| it.digit).collect()
        };
        let placed = here(highlights.placement.as_slice());
        let hinted = highlights.candidates.iter().find(|(square, _)| *square == at);
        let drawn = hinted.map_or(notes, |&(_, digits)| digits) | placed;
        let drawn = if diagram.values[at].is_none() { drawn } else { DigitSet::EMPTY };
        let lit = diagram.lit.filter(|_| diagram.lights_notes).map(DigitSet::of);
        let lit = lit.unwrap_or_default() & (drawn | centred);
        let lent = if diagram.purpose == Purpose::Play { drawn - notes } else { DigitSet::EMPTY };
        let colour = |index| {
            diagram.marks.as_ref()?.note_colour(Candidate::new(at, Digit::from_index(index)))
        };
        Self {
            drawn,
            centred,
            lent,
            colours: std::array::from_fn(colour),
            lit,
            kept: here(&highlights.keys),
            removed: here(&highlights.removals),
            placed,
        }
    }
}

fn points_at_notes(highlights: &Highlights, at: Square) -> bool {
    let Highlights { candidates, keys, removals, links, placement, arrows, on, off, .. } =
        highlights;
    let linked = links.iter().flat_map(|link| [&link.from, &link.to]);
    let mut notes = keys.iter().chain(removals).chain(placement).chain(linked);
    let mut groups = arrows.iter().flat_map(|arrow| [&arrow.from, &arrow.to]).chain(on).chain(off);
    candidates.iter().any(|&(square, _)| square == at)
        || notes.any(|note| note.square == at)
        || groups.any(|group| group.squares.contains(at))
}

impl Gap {
    fn of(diagram: &Diagram, at: Square, side: Direction) -> Option<Self> {
        let layout = diagram.puzzle.layout();
        let (neighbour, sign) = (layout.neighbour(at, side)?, sign(diagram, at, side));
        let has_both = |it: &House| it.squares.contains(at) && it.squares.contains(neighbour);
        let is_editable = diagram.purpose == Purpose::Edit
            && match layout.variant() {
                Variant::GreaterThan => sign.is_some() || layout.boxes().iter().any(has_both),
                variant => variant.has_signs(),
            };
        if sign.is_none() && !is_editable {
            return None;
        }
        let is_among = |signs: &[Sign]| sign.is_some_and(|sign| signs.contains(&sign));
        Some(Self {
            is_below: side == Direction::Down,
            falls: sign.map(|sign| sign.greater == at),
            is_editable,
            is_near_cursor: diagram.cursor == Some(at) || diagram.cursor == Some(neighbour),
            is_evidence: is_among(&diagram.highlights.signs),
            is_broken: is_among(&diagram.conflicts.signs) || is_among(&diagram.suspect_signs),
        })
    }
}

fn sign(Diagram { puzzle, .. }: &Diagram, at: Square, side: Direction) -> Option<Sign> {
    let falling = Sign { greater: at, lesser: puzzle.layout().neighbour(at, side)? };
    [falling, falling.reversed()].into_iter().find(|&sign| puzzle.has_sign(sign))
}
