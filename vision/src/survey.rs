//! From a picture to its grids: which of those that were found count, and in what order.

use crate::{
    Error, OtherKind,
    bitmap::Bitmap,
    find,
    geometry::{Homography, Point},
    mesh::Mesh,
    reading::{Contents, Reading, Sighting},
};

/// A grid with less than this share of another's area is small beside it.
const SMALL: f32 = 0.45;
/// How many views of one grid are read.
const MOST_ATTEMPTS: usize = 3;

/// Every grid in the picture, in reading order. There is at least one.
///
/// Answers and tables that stand beside a puzzle are left out.
pub fn read(picture: &Bitmap) -> Result<Vec<Sighting>, Error> {
    let places = by_place(find::grids(picture.grey()));
    let mut sightings: Vec<_> =
        places.into_iter().filter_map(|it| read_best(picture, it)).collect();
    let puzzle = sightings.iter().find(|it| is_puzzle(it) && !is_answer(it, 0.0));
    let has_puzzle = puzzle.is_some();
    let lead = puzzle.or(sightings.first()).ok_or(Error::NoGrid)?.mesh.clone();
    let small = SMALL * lead.area_in_sight(picture.grey());
    sightings.retain(|it| match is_answer(it, small) {
        true => !has_puzzle,
        false => is_clear(it) || it.mesh.area_in_sight(picture.grey()) >= small,
    });
    Ok(in_reading_order(sightings, &lead))
}

/// Reads the grid that has about these corners, given in order round it.
pub fn read_within(picture: &Bitmap, mut corners: [Point; 4]) -> Result<Sighting, Error> {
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
    read_best(picture, found.into_iter().chain([even]).collect()).ok_or(Error::NoGrid)
}

/// Gathers the views of each grid. The likeliest view, and the likeliest grid, stay first.
fn by_place(meshes: Vec<Mesh>) -> Vec<Vec<Mesh>> {
    let mut places: Vec<Vec<Mesh>> = Vec::new();
    for mesh in meshes {
        match places.iter_mut().find(|views| views[0].overlaps(&mesh)) {
            Some(views) if mesh.area() >= SMALL * views[0].area() => views.push(mesh),
            Some(_) => {}
            None => places.push(vec![mesh]),
        }
    }
    places
}

/// The first view that gives one solution, or else whatever came of the first. Without its cages a
/// killer may have one too.
fn read_best(picture: &Bitmap, views: Vec<Mesh>) -> Option<Sighting> {
    let mut first = None;
    for mesh in views.into_iter().take(MOST_ATTEMPTS) {
        let sighting = Sighting::of(picture, mesh);
        match sighting.contents {
            Contents::Puzzle(Reading { has_one_solution: true, .. }) => return Some(sighting),
            Contents::Killer(_) if first.is_none() => return Some(sighting),
            _ => first = first.or(Some(sighting)),
        }
    }
    first
}

/// Whether more is known of it than that it is a grid.
fn is_puzzle(sighting: &Sighting) -> bool {
    match sighting.contents {
        Contents::Puzzle(_) | Contents::Killer(_) => true,
        Contents::Refused(Error::OtherKind(kind)) => !matches!(kind, OtherKind::Size(_)),
        Contents::Refused(_) => false,
    }
}

/// Whether it reads well enough to be offered beside a far larger puzzle.
fn is_clear(sighting: &Sighting) -> bool {
    let (Contents::Puzzle(reading) | Contents::Killer(reading)) = &sighting.contents else {
        return false;
    };
    3 * reading.unsure.len() < reading.puzzle.layout().area()
}

/// An answer is full of print. Its givens may be bolder than the rest, as they are in a game that
/// has been played out, and then only an area under `small` tells it.
fn is_answer(sighting: &Sighting, small: f32) -> bool {
    let (Contents::Puzzle(reading) | Contents::Killer(reading)) = &sighting.contents else {
        return false;
    };
    let mut filled = reading.puzzle.givens().filled();
    if sighting.mesh.area() < small {
        filled |= reading.entries.filled();
    }
    10 * filled.len() > 8 * reading.puzzle.layout().area()
}

/// Row by row, on a page that is the same way up as `upright`.
fn in_reading_order(mut rest: Vec<Sighting>, upright: &Mesh) -> Vec<Sighting> {
    let [a, b, c, d] = upright.corners();
    let (across, down) = (b - a + c - d, d - a + c - b);
    let top = |it: &Sighting| {
        let heights = it.mesh.corners().map(|corner| corner.in_steps(across, down).y);
        heights.into_iter().fold(f32::MAX, f32::min)
    };
    let middle = |it: &Sighting| it.mesh.middle().in_steps(across, down);
    rest.sort_by(|a, b| top(a).total_cmp(&top(b)));
    let mut ordered = Vec::new();
    while let Some(level) = rest.first().map(|highest| middle(highest).y) {
        let length = 1 + rest[1..].iter().take_while(|it| top(it) < level).count();
        rest[..length].sort_by(|a, b| middle(a).x.total_cmp(&middle(b).x));
        ordered.extend(rest.drain(..length));
    }
    ordered
}
