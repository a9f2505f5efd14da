//! A jigsaw's regions, as a setter would draw them: compact, and the same upside down.

use crate::{
    Variant,
    generate::Dice,
    grid::{Layout, Square, SquareSet},
};

/// How many exchanges of squares are tried, for each region.
const TRIES: usize = 12;

/// Starts from boxes, and has neighbours exchange squares. None if that leaves them too plain.
pub fn draw(size: usize, dice: &mut Dice) -> Option<Vec<SquareSet>> {
    let layout = Layout::of(Variant::Classic, size)?;
    let mut regions: Vec<_> = layout.boxes().iter().map(|house| house.squares).collect();
    for _ in 0..TRIES * size {
        if let Some(changed) = exchange(layout, &regions, dice) {
            regions = changed;
        }
    }
    let is_plain =
        |&&region: &&SquareSet| layout.houses().iter().any(|house| house.squares == region);
    (regions.iter().filter(is_plain).count() <= 1).then_some(regions)
}

fn exchange(layout: &Layout, regions: &[SquareSet], dice: &mut Dice) -> Option<Vec<SquareSet>> {
    let one = regions[dice.below(regions.len())];
    let taken = dice.pick(layout.spread(one) - one)?;
    let other = *regions.iter().find(|region| region.contains(taken))?;
    let given = dice.pick(layout.spread(other) & one)?;

    let mut changed = regions.to_vec();
    let opposite = |square: Square| Square::new(layout.area() - 1 - square.index());
    let pairs = [[taken, given], [opposite(taken), opposite(given)]].map(SquareSet::from_iter);
    if pairs[0].intersects(pairs[1]) {
        return None;
    }
    for pair in pairs {
        for region in changed.iter_mut().filter(|region| region.intersects(pair)) {
            *region = (*region | pair) - (*region & pair);
        }
    }
    let is_shapely = |&region: &SquareSet| layout.is_joined(region) && is_compact(layout, region);
    changed.iter().filter(|region| !regions.contains(region)).all(is_shapely).then_some(changed)
}

/// A snake has one inner edge fewer than it has squares. Each block of four adds one.
fn is_compact(layout: &Layout, region: SquareSet) -> bool {
    let inner_edges: usize =
        region.iter().map(|it| (layout.spread(SquareSet::of(it)) & region).len() - 1).sum();
    inner_edges / 2 >= layout.size() - usize::from(layout.size() < 9)
}
