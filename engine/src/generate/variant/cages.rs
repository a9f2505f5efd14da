//! The shapes of a killer's cages, and a Calcudoku's.

use crate::{
    generate::Dice,
    grid::{DigitSet, Grid, Layout, SquareSet},
};

/// Grows each cage from the most hemmed-in square, which leaves few squares stranded. Each aims
/// for one of the `sizes`, up to `largest`. Given a solution, no cage repeats a number of it.
pub fn lay_out(
    layout: &Layout,
    solution: Option<&Grid>,
    sizes: &[usize],
    largest: usize,
    dice: &mut Dice,
) -> Vec<SquareSet> {
    let (mut shapes, mut free) = (Vec::<SquareSet>::new(), layout.squares());
    // The squares that could join a shape without repeating a number in it.
    let fitting = |shape: SquareSet, among: SquareSet| -> SquareSet {
        let held: DigitSet = shape.iter().filter_map(|square| solution?[square]).collect();
        let touching = ((layout.spread(shape) & among) - shape).iter();
        let repeats =
            |square| solution.and_then(|it| it[square]).is_some_and(|it| held.contains(it));
        touching.filter(|&square| !repeats(square)).collect()
    };
    while let Some(start) =
        free.iter().min_by_key(|&it| (layout.spread(SquareSet::of(it)) & free).len())
    {
        let (mut shape, size) = (SquareSet::of(start), sizes[dice.below(sizes.len())]);
        while shape.len() < size.min(largest)
            && let Some(next) = dice.pick(fitting(shape, free))
        {
            shape.insert(next);
        }
        free -= shape;
        let hosts =
            shapes.iter_mut().filter(|host| shape.len() == 1 && !fitting(**host, shape).is_empty());
        match hosts.min_by_key(|host| host.len()) {
            Some(host) => *host |= shape,
            None => shapes.push(shape),
        }
    }
    shapes
}

/// Two squares of a large shape, or else one, without which it is still in one piece.
pub fn cut(
    layout: &Layout,
    shape: SquareSet,
    stalled: SquareSet,
    dice: &mut Dice,
) -> Option<SquareSet> {
    let singles: Vec<_> = dice.shuffled(shape & stalled).into_iter().map(SquareSet::of).collect();
    let pairs = singles.iter().filter(|_| shape.len() >= 4).flat_map(|&one| {
        ((layout.spread(one) & shape) - one).iter().map(move |other| one | SquareSet::of(other))
    });
    let mut parts = pairs.chain(singles.iter().copied());
    parts.find(|&part| part != shape && layout.is_joined(shape - part))
}
