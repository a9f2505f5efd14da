//! From a picture to a puzzle.

use engine::{
    Puzzle,
    grid::{Grid, Layout, Square, SquareSet},
};

use crate::{
    Error, Homography, Mesh, OtherKind, Picture, Point, find,
    gaps::{self, FALLING, Gap, RISING},
    ink::{self, Page},
    other_kinds, patch,
    settle::Evidence,
    squares::{self, Chances},
};

/// A grid with less than this share of the largest one's area is yesterday's solution, or the like.
const SMALLEST_RIVAL: f32 = 0.45;
const MOST_ATTEMPTS: usize = 3;
/// A Sudoku needs 17. With a few missed it is still worth mending by hand.
const FEWEST_GIVENS: usize = 12;

#[derive(Clone, Debug)]
pub struct Reading {
    pub puzzle: Puzzle,
    /// The player's own numbers, as written, right or wrong.
    pub entries: Grid,
    /// Squares that were hard to read or that the rules decided, and those beside such a sign.
    pub unsure: SquareSet,
    /// If not, a given or a sign may be misread although no square is unsure.
    pub has_one_solution: bool,
    /// Where the grid lies in the picture, the right way up.
    pub mesh: Mesh,
}

impl Reading {
    /// The grid alone, upright and flat.
    pub fn straightened(&self, picture: &Picture, side: usize) -> Picture {
        picture.warped(side, |at| self.mesh.at(at * (self.mesh.size as f32 / side as f32)))
    }
}

/// Reads the largest puzzle in the picture.
pub fn read(picture: &Picture) -> Result<Reading, Error> {
    let grids = find::grids(picture.grey());
    let least_area = SMALLEST_RIVAL * grids.first().ok_or(Error::NoGrid)?.area();
    let rivals = grids.into_iter().filter(|mesh| mesh.area() >= least_area);
    read_best(picture, rivals.take(MOST_ATTEMPTS))
}

/// Reads the puzzle that has about these corners, given in order round it.
pub fn read_within(picture: &Picture, mut corners: [Point; 4]) -> Result<Reading, Error> {
    const SIDE: f32 = 800.0;
    const MARGIN: f32 = 50.0;
    let bend = |corners: &[Point; 4], at: usize| {
        let [a, b, c] = [0, 1, 2].map(|step| corners[(at + step) % 4]);
        (b - a).cross(c - b)
    };
    if bend(&corners, 0) < 0.0 {
        corners.swap(1, 3);
    }
    if !(0..4).all(|at| bend(&corners, at) > 1.0) {
        return Err(Error::Corners);
    }
    let view =
        Homography::fit(Point::square(SIDE).into_iter().zip(corners)).ok_or(Error::Corners)?;
    let source = |at: Point| view.apply(at - Point::new(MARGIN, MARGIN));

    // Fingers are not exact, so the grid is sought again in what they marked.
    let marked = picture.warped((SIDE + 2.0 * MARGIN) as usize, source);
    let found = find::grids(marked.grey()).into_iter().find(|mesh| mesh.area() > 0.7 * SIDE * SIDE);
    let found = found.map(|mesh| Mesh::new(mesh.size, mesh.fill, |at| source(mesh.at(at))));
    let even = Mesh::new(9, 1.0, |at| view.apply(at * (SIDE / 9.0)));
    read_best(picture, found.into_iter().chain([even]))
}

/// The first reading that has one solution, or else whatever came of the first grid.
fn read_best(picture: &Picture, meshes: impl Iterator<Item = Mesh>) -> Result<Reading, Error> {
    let mut first: Option<(Mesh, Result<Reading, Error>)> = None;
    for mesh in meshes {
        // A doubtful puzzle gives way only to a better view of itself, not to its neighbour.
        if let Some((earlier, Ok(_))) = &first
            && !is_same_grid(earlier, &mesh)
        {
            continue;
        }
        match read_grid(picture, mesh.clone()) {
            Ok(reading) if reading.has_one_solution => return Ok(reading),
            outcome => first = first.or(Some((mesh, outcome))),
        }
    }
    first.map_or(Err(Error::NoGrid), |(_, outcome)| outcome)
}

fn is_same_grid(a: &Mesh, b: &Mesh) -> bool {
    let middle = |mesh: &Mesh| mesh.at(Point::new(0.5, 0.5) * mesh.size as f32);
    (middle(a) - middle(b)).length() < 0.3 * a.area().sqrt()
}

fn read_grid(picture: &Picture, mut mesh: Mesh) -> Result<Reading, Error> {
    let grey = picture.grey();
    if mesh.size > 9 {
        return Err(Error::OtherKind(OtherKind::Size(mesh.size)));
    }
    // Where squares all but touch, only their lines narrow them.
    if mesh.fill > 0.84 {
        mesh.fill = 1.0;
    }
    let mut patches = squares::cut_all(grey, &mesh);
    let ink = patch::grid_ink(&patches);
    let mut gaps = gaps::read(grey, &mesh, ink);
    let layout = layout_of(&mesh, &gaps)?;
    let is_sudoku = layout == Layout::sudoku();
    // Blur widens a Sudoku's lines further.
    if is_sudoku && (0.6..1.0).contains(&mesh.fill) {
        mesh.fill = 1.0;
        patches = squares::cut_all(grey, &mesh);
    }
    let turns = squares::turns_to_upright(&patches, mesh.size);
    if turns > 0 {
        mesh = (0..turns).fold(mesh, |mesh, _| mesh.turned());
        (patches, gaps) = (squares::cut_all(grey, &mesh), gaps::read(grey, &mesh, ink));
    }

    let (seen, oddness): (Vec<Chances>, Vec<f32>) =
        squares::read(&patches, mesh.size).into_iter().unzip();
    let evidence = Evidence { layout, squares: &seen, gaps: if is_sudoku { &[] } else { &gaps } };
    let mut squares = seen.clone();
    let page = Page { picture, mesh: &mesh, patches: &patches };
    ink::assign_roles(&page, &mut squares, |givens| evidence.puzzle_of(givens));
    let settled = Evidence { squares: &squares, ..evidence }.settle();

    if is_sudoku && !settled.has_one_solution {
        if let Some(kind) = other_kinds::of_nine_by_nine(&gaps, &patches) {
            return Err(Error::OtherKind(kind));
        }
        if settled.puzzle.givens().filled().len() < FEWEST_GIVENS {
            return Err(Error::TooFewGivens);
        }
    }
    let is_cut_off = |square: Square| !grey.contains(mesh.at(mesh.centre(square.index())));
    let strange = layout.squares().iter().filter(|&it| oddness[it.index()] > 0.7 || is_cut_off(it));
    Ok(Reading {
        unsure: settled.unsure | strange.collect(),
        puzzle: settled.puzzle,
        entries: settled.entries,
        has_one_solution: settled.has_one_solution,
        mesh,
    })
}

/// Signs make a Futoshiki. A stray pen stroke may pass for one, so a grid needs a few.
fn layout_of(mesh: &Mesh, gaps: &[Gap]) -> Result<&'static Layout, Error> {
    let signs = gaps.iter().filter(|gap| gap.chances[FALLING] + gap.chances[RISING] > 0.9).count();
    let has_boxes = other_kinds::has_boxes(gaps, mesh.size);
    let fewest_signs = match mesh.size {
        _ if has_boxes => 2 * mesh.size,
        9 => 6,
        _ if mesh.fill < 0.85 => 1,
        _ => 2,
    };
    let kind = match (signs >= fewest_signs, mesh.size) {
        (true, _) if has_boxes => OtherKind::GreaterThan,
        (true, size) => return Layout::latin(size).ok_or(Error::NoGrid),
        (false, 9) => return Ok(Layout::sudoku()),
        _ if other_kinds::has_cages(gaps) => OtherKind::Killer,
        (false, size) => OtherKind::Size(size),
    };
    Err(Error::OtherKind(kind))
}
