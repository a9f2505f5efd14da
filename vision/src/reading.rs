//! From one grid in a picture to a puzzle.

use engine::{
    Puzzle, Variant,
    grid::{Grid, Layout, Square, SquareSet},
};

use crate::{
    Error, OtherKind,
    bitmap::{Bitmap, Plane},
    gaps::{self, FALLING, Gap, RISING},
    ink,
    mesh::Mesh,
    other_kinds, patch,
    ruling::Ruling,
    scan::Scan,
    settle::{Evidence, Settled},
    squares,
};

#[derive(Clone, Debug)]
pub struct Reading {
    pub puzzle: Puzzle,
    /// The player's own numbers, as written, right or wrong.
    pub entries: Grid,
    /// Squares that were hard to read or that the rules decided, and those beside such a sign.
    pub unsure: SquareSet,
    /// If not, a given or a sign may be misread although no square is unsure.
    pub has_one_solution: bool,
}

#[derive(Clone, Debug)]
pub enum Contents {
    Puzzle(Reading),
    /// A killer's numbers, as a plain Sudoku's. Its cages and sums are not read.
    Killer(Reading),
    Refused(Error),
}

impl Contents {
    /// The whole puzzle, or why there is none.
    pub fn puzzle(&self) -> Result<&Reading, Error> {
        match self {
            Self::Puzzle(reading) => Ok(reading),
            Self::Killer(_) => Err(Error::Cages),
            Self::Refused(error) => Err(*error),
        }
    }
}

/// One grid of a picture.
#[derive(Clone, Debug)]
pub struct Sighting {
    /// Where it lies: the right way up, if its numbers were read.
    pub mesh: Mesh,
    pub contents: Contents,
}

impl Sighting {
    pub(crate) fn of(picture: &Bitmap, mut mesh: Mesh) -> Self {
        let grey = picture.grey();
        // Where squares all but touch, only their lines narrow them.
        if mesh.fill > 0.84 {
            mesh.fill = 1.0;
        }
        let gaps = gaps::read(grey, &mesh, patch::grid_ink(&squares::cut_all(grey, &mesh)));
        let layout = match layout_of(grey, &mesh, &gaps) {
            Ok(layout) => layout,
            Err(error) => return Self { mesh, contents: Contents::Refused(error) },
        };
        // Blur widens a Sudoku's lines further.
        if layout.variant() == Variant::Classic && mesh.fill >= 0.6 {
            mesh.fill = 1.0;
        }
        let scan = Scan::of(grey, mesh, gaps);
        let contents = read(picture, &scan, layout).unwrap_or_else(Contents::Refused);
        Self { mesh: scan.mesh, contents }
    }

    /// The grid alone, upright and flat.
    pub fn straightened(&self, picture: &Bitmap, side: usize) -> Bitmap {
        picture.warped(side, |at| self.mesh.at(at * (self.mesh.size as f32 / side as f32)))
    }
}

/// Signs make a Futoshiki. A stray pen stroke may pass for one, so a grid needs a few.
fn layout_of(grey: &Plane, mesh: &Mesh, gaps: &[Gap]) -> Result<&'static Layout, Error> {
    let (size, ruling) = (mesh.size, Ruling::new(gaps, mesh.size));
    let signs = gaps.iter().filter(|gap| gap.chances[FALLING] + gap.chances[RISING] > 0.9).count();
    let has_boxes = ruling.box_shape().is_some();
    let fewest_signs = match size {
        _ if has_boxes => 2 * size,
        9 => 6,
        _ if mesh.fill < 0.85 => 1,
        _ => 2,
    };
    let layout = match signs >= fewest_signs {
        true if has_boxes => return Err(Error::OtherKind(OtherKind::GreaterThan)),
        true => Layout::latin(size),
        false if size < 9 && ruling.is_part_of_a_sudoku() => return Err(Error::CutOff),
        false => Layout::of(Variant::Classic, size),
    };
    match layout {
        Some(layout) => Ok(layout),
        None if !mesh.out_of_sight(grey).is_empty() => Err(Error::CutOff),
        None => Err(Error::OtherKind(OtherKind::Size(size))),
    }
}

fn read(picture: &Bitmap, scan: &Scan, layout: &'static Layout) -> Result<Contents, Error> {
    let is_sudoku = layout.variant() == Variant::Classic;
    let gaps = if is_sudoku { &[][..] } else { &scan.gaps };
    let seen = Evidence { layout, squares: &scan.squares, gaps };
    let mut squares = scan.squares.clone();
    ink::assign_roles(picture, scan, &mut squares, |givens| seen.puzzle_of(givens));
    let evidence = Evidence { squares: &squares, ..seen };

    let is_killer = is_sudoku && other_kinds::is_killer(scan);
    if is_killer && Layout::of(Variant::Killer, layout.size()).is_none() {
        return Err(Error::OtherKind(OtherKind::Killer));
    }
    // Without its cages, the rules say nothing about a killer's numbers.
    let settled = if is_killer { evidence.as_seen() } else { evidence.settle() };
    let Settled { puzzle, entries, mut unsure, has_one_solution } = settled;
    let unseen = scan.mesh.out_of_sight(picture.grey());
    // Part of a puzzle may have one solution too, but a player can fill in a corner.
    if unseen.len() >= layout.size() {
        return Err(Error::CutOff);
    }
    if is_sudoku && !is_killer {
        check_is_plain(scan, &puzzle, has_one_solution)?;
    }
    let strange = (0..layout.area()).filter(|&at| scan.oddness[at] > 0.7);
    unsure |= strange.chain(unseen).map(Square::new).collect();
    let reading = Reading { puzzle, entries, unsure, has_one_solution };
    Ok(if is_killer { Contents::Killer(reading) } else { Contents::Puzzle(reading) })
}

/// A grid with no signs or cages is a plain Sudoku, unless the picture shows otherwise.
fn check_is_plain(scan: &Scan, puzzle: &Puzzle, has_one_solution: bool) -> Result<(), Error> {
    let (layout, ruling) = (puzzle.layout(), Ruling::new(&scan.gaps, scan.mesh.size));
    let (size, givens) = (layout.size(), puzzle.givens().filled().len());
    // A 9×9 needs 17, and a 6×6 needs 8. With a few missed it is still worth mending by hand.
    let fewest_givens = if size == 9 { 12 } else { size - 1 };
    let boxes = ruling.box_shape();
    let kind = match other_kinds::of_unsolved(scan) {
        _ if boxes.is_some() && boxes != layout.box_shape() => OtherKind::UprightBoxes,
        // A few squares of any table may happen to make a 4×4 with one solution.
        _ if has_one_solution && (size > 4 || boxes.is_some()) => return Ok(()),
        _ if ruling.is_part_of_a_sudoku() || ruling.stop_short() => return Err(Error::CutOff),
        Some(kind) => kind,
        None if size < 9 && boxes.is_none() => OtherKind::Size(size),
        None if givens < fewest_givens => return Err(Error::TooFewGivens),
        None => return Ok(()),
    };
    Err(Error::OtherKind(kind))
}
