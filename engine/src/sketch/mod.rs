//! What a puzzle's rules draw on its grid. The board, worksheets and pictures all show this.

mod outlines;

pub use outlines::{PITCH, Segment, Spot, walls};
use outlines::{corner, outline};

use crate::grid::{Layout, Square, SquareSet};

/// The height of a sum's type.
pub const SUM_SIZE: i32 = 33;
/// How far inside its squares a cage's line runs.
const CAGE_INSET: i32 = 9;
/// Where a sum starts in its square, on the baseline. That is clear of a box's line.
const SUM_START: Spot = (7, 32);
/// The room that a sum takes from the line: for each character, and downwards.
const SUM_ROOM: (i32, i32) = (22, 31);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sketch {
    /// Thick lines, around regions and a Calcudoku's cages. Boxes belong to the grid itself.
    pub walls: Vec<Segment>,
    /// Dashed lines, just inside a cage's squares.
    pub cages: Vec<Segment>,
    /// What stands in the corner of a cage, with the start of its baseline.
    pub sums: Vec<(Spot, String)>,
    /// Back to front.
    pub marks: Vec<Mark>,
    /// How far marks reach outside the grid, on any side.
    pub margin: i32,
    /// How many cages in several pieces have been given a letter.
    letters_used: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mark {
    /// With round ends and joins, so a line of one point is a disc.
    Line { points: Vec<Spot>, width: i32, ink: Ink },
    /// An outline that keeps `radius` from the line between its ends: a circle, or a pill.
    Ring { ends: [Spot; 2], radius: i32, width: i32, ink: Ink },
    /// A filled square.
    Block { centre: Spot, reach: i32, ink: Ink },
    /// Centred across and down.
    Text { centre: Spot, size: i32, text: String },
}

/// What a mark is drawn with. Each theme, and paper, has its own colour for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Diagonal,
    /// A soft grey.
    Shade,
    /// A firmer grey, for thin lines.
    Shaft,
    Green,
    Purple,
    /// That of the givens.
    Print,
    /// That of an empty square.
    Paper,
    /// The same in every theme, since it is what a dot is called by.
    White,
    Black,
}

impl Ink {
    /// Whether numbers and notes are read through it. The others stand on edges, over the grid.
    pub const fn is_wash(self) -> bool {
        matches!(self, Self::Diagonal | Self::Shade | Self::Shaft | Self::Green | Self::Purple)
    }
}

impl Mark {
    pub const fn ink(&self) -> Ink {
        match *self {
            Self::Line { ink, .. } | Self::Ring { ink, .. } | Self::Block { ink, .. } => ink,
            Self::Text { .. } => Ink::Print,
        }
    }
}

/// The point in the middle of the squares: a square's centre, or the edge between two.
pub fn middle(layout: &Layout, squares: &[Square]) -> Spot {
    let corners = squares.iter().map(|&square| corner(layout, square));
    let (x, y) = corners.fold((0, 0), |sum, corner| (sum.0 + corner.0, sum.1 + corner.1));
    let count = squares.len().max(1) as i32;
    (x / count + PITCH / 2, y / count + PITCH / 2)
}

/// The point at a distance from `from`, on the way to `goal`.
pub fn towards(from: Spot, goal: Spot, distance: i32) -> Spot {
    let (dx, dy) = (goal.0 - from.0, goal.1 - from.1);
    let length = (dx * dx + dy * dy).unsigned_abs().isqrt().max(1) as i32;
    (from.0 + dx * distance / length, from.1 + dy * distance / length)
}

impl Sketch {
    pub fn region(&mut self, layout: &Layout, squares: SquareSet) {
        self.walls.extend(walls(layout, squares));
    }

    /// Writes in the corner of the first of the squares.
    pub fn label(&mut self, layout: &Layout, squares: SquareSet, text: String) {
        if let Some((x, y)) = squares.first().map(|first| corner(layout, first)) {
            self.sums.push(((x + SUM_START.0, y + SUM_START.1), text));
        }
    }

    /// The pieces of a cage that is not in one share a letter.
    pub fn cage(&mut self, layout: &Layout, squares: SquareSet, mut label: String) {
        if !layout.is_joined(squares) {
            label.extend(('a'..='z').chain('A'..='Z').nth(self.letters_used));
            self.letters_used += 1;
        }
        let length = label.len() as i32;
        let (mut rest, room) = (squares, (SUM_ROOM.0 * length, SUM_ROOM.1 * length.min(1)));
        while !rest.is_empty() {
            let piece = layout.first_piece(rest);
            self.cages.extend(outline(layout, piece, CAGE_INSET, room));
            if length > 0 {
                self.label(layout, piece, label.clone());
            }
            rest -= piece;
        }
    }

    /// Through the middle of each square.
    pub(crate) fn line(&mut self, layout: &Layout, squares: &[Square], width: i32, ink: Ink) {
        let points = squares.iter().map(|&square| middle(layout, &[square])).collect();
        self.marks.push(Mark::Line { points, width, ink });
    }

    pub(crate) fn disc(&mut self, centre: Spot, radius: i32, ink: Ink) {
        self.marks.push(Mark::Line { points: vec![centre], width: 2 * radius, ink });
    }

    /// A line with a head, whose barbs are `head` long, at its last point.
    pub(crate) fn arrow(&mut self, points: Vec<Spot>, head: i32, width: i32, ink: Ink) {
        if let [.., before, tip] = points[..] {
            let base = towards(tip, before, head);
            let (dx, dy) = (tip.1 - base.1, base.0 - tip.0);
            let barbs = vec![(base.0 + dx, base.1 + dy), tip, (base.0 - dx, base.1 - dy)];
            self.marks.extend([points, barbs].map(|points| Mark::Line { points, width, ink }));
        }
    }
}
