//! Finds grids by their squares, and so needs no outline, straight line or upright picture.
//!
//! `masks` marks what may be lines, `faces` takes the four-sided spaces between them, `lattice` joins
//! those that lie in rows, and `window` decides where the grid ends.

mod faces;
mod lattice;
mod masks;
mod window;

use crate::{Mesh, Plane};

/// Lines are sought at this size or less, and again at each half of it.
const LONGEST_SIDE: usize = 1400;
const SHORTEST_LEVEL: usize = 280;
/// Of the largest lattices, how many are looked at closely.
const MOST_GRIDS: usize = 6;

/// Every grid in the picture, the largest first.
pub fn grids(grey: &Plane) -> Vec<Mesh> {
    let mut faces = Vec::new();
    let mut factor = grey.width.max(grey.height).div_ceil(LONGEST_SIDE);
    let mut level = grey.shrunk(factor);
    loop {
        masks::for_each(&level, |mask| faces::collect(mask, factor as f32, &mut faces));
        if level.width.max(level.height) < 2 * SHORTEST_LEVEL {
            break;
        }
        (level, factor) = (level.shrunk(2), factor * 2);
    }
    let lattices = lattice::grow_all(&faces::distinct(faces));
    let mut grids: Vec<_> =
        lattices.iter().take(MOST_GRIDS).filter_map(|it| window::best(grey, it)).collect();
    // A Sudoku's boxes are a grid too, which gives way to the one made of its squares.
    let claim = |(mesh, support): &(Mesh, f32)| mesh.area() * support;
    grids.sort_by(|a, b| claim(b).total_cmp(&claim(a)));
    grids.into_iter().map(|(mesh, _)| mesh).collect()
}
