//! Cages are laid over a full grid. Where solving stalls, one there is made to say more.

use super::cages::{cut, lay_out};
use crate::{
    Level, Puzzle, Variant,
    generate::{Dice, Kind, fill::fill},
    grid::{Grid, Layout, SquareSet},
    logic::Position,
    rule::{Rule, RuleKind},
};

/// Changes that are tried on one grid before it is given up.
const MOST_CHANGES: usize = 16;

/// The sizes that cages aim for, each as often as it is listed, and the most cages of one square.
fn style(kind: Kind) -> (&'static [usize], usize) {
    match kind.level() {
        Level::Easy => (&[2, 2, 2, 2, 3], kind.size() / 2 + 1),
        _ => (&[2, 2, 2, 3, 3, 4], kind.size() / 3),
    }
}

/// The result needs exactly the kind's level.
pub fn attempt(kind: Kind, dice: &mut Dice) -> Option<Puzzle> {
    let (layout, level) = (Layout::of(Variant::Calcudoku, kind.size())?, kind.level());
    let ((sizes, most_singles), solution) = (style(kind), fill(layout, dice)?);
    let shapes = lay_out(layout, None, sizes, layout.size(), dice);
    let mut cages: Vec<_> = shapes.into_iter().map(|it| any_cage(it, &solution, dice)).collect();
    for _ in 0..MOST_CHANGES {
        let puzzle = Puzzle::of_kind(layout, Grid::empty(layout), cages.iter().cloned()).ok()?;
        let mut position = Position::start(&puzzle);
        if Level::ALL[..level as usize].last().is_some_and(|&easier| position.advance(easier)) {
            return None;
        } else if position.advance(level) {
            return Some(puzzle);
        }
        tighten(&mut cages, position.empty_squares(), layout, &solution, dice)?;
        if cages.iter().filter(|cage| cage.squares.len() == 1).count() > most_singles {
            return None;
        }
    }
    None
}

/// Makes a cage among the stalled squares say more. Where many are stalled, a product does. A few
/// may be able to change places within their cages, so one of them is moved to another.
fn tighten(
    cages: &mut Vec<Rule>,
    stalled: SquareSet,
    layout: &Layout,
    solution: &Grid,
    dice: &mut Dice,
) -> Option<()> {
    let is_wide = stalled.len() > 3 * layout.size();
    let is_loose =
        |it: &Rule| it.kind == RuleKind::Add || it.kind == RuleKind::Subtract && it.value < 3;
    dice.shuffle(cages);
    let promise = |cage: &Rule| {
        ((cage.area() & stalled).len().min(2), is_wide && is_loose(cage), cage.squares.len().min(3))
    };
    let chosen = (0..cages.len()).max_by_key(|&place| promise(&cages[place]))?;
    let shape = cages[chosen].area();
    if is_wide && is_loose(&cages[chosen]) {
        cages[chosen] = calculated(RuleKind::Multiply, shape, solution);
        return Some(());
    }
    let part = cut(layout, shape, stalled, dice)?;
    let can_take = |cage: &Rule| {
        part.len() == 1
            && cage.squares.len() < 3
            && cage.area() != shape
            && layout.spread(part).intersects(cage.area())
    };
    let host = cages.iter().position(can_take);
    cages[chosen] = any_cage(shape - part, solution, dice);
    let joined = host.map_or(part, |host| part | cages.swap_remove(host).area());
    cages.push(any_cage(joined, solution, dice));
    Some(())
}

/// Few pairs can be divided, so most of those are.
fn any_cage(shape: SquareSet, solution: &Grid, dice: &mut Dice) -> Rule {
    use RuleKind::{Add, Divide, Multiply, Subtract};

    let choices: &[RuleKind] = match numbers(shape, solution)[..] {
        [_] => &[Add],
        [low, high] if high % low == 0 => &[Divide, Divide, Divide, Subtract, Add],
        [_, _] => &[Subtract, Subtract, Add, Multiply],
        _ => &[Add, Multiply],
    };
    calculated(choices[dice.below(choices.len())], shape, solution)
}

fn calculated(kind: RuleKind, shape: SquareSet, solution: &Grid) -> Rule {
    let numbers = numbers(shape, solution);
    let target = match (kind, &numbers[..]) {
        (RuleKind::Subtract, [low, high]) => high - low,
        (RuleKind::Divide, [low, high]) => high / low,
        (RuleKind::Multiply, all) => all.iter().product(),
        (_, all) => all.iter().sum(),
    };
    Rule::new(kind, shape, target)
}

/// Lowest first.
fn numbers(shape: SquareSet, solution: &Grid) -> Vec<u32> {
    let mut numbers: Vec<_> =
        shape.iter().filter_map(|it| solution[it]).map(|it| u32::from(it.get())).collect();
    numbers.sort();
    numbers
}
