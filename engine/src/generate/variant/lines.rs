//! Thermometers and arrows as a setter would draw them: the same upside down, mostly straight, and
//! never crossing. They come first, and the grid is filled to suit them.

use crate::{
    generate::Dice,
    grid::{Layout, Square, SquareSet},
    rule::{Rule, RuleKind},
    sketch::middle,
};

/// Round the compass, so that neighbours differ by an eighth of a turn.
const WAYS: [(isize, isize); 8] =
    [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];
/// In eighths, each as often as it is listed.
const TURNS: [usize; 10] = [0, 0, 0, 0, 0, 0, 1, 7, 2, 6];
const MOST_TRIES: usize = 200;

pub fn thermometers(layout: &Layout, dice: &mut Dice) -> Option<Vec<Rule>> {
    let lengths: &[usize] = if layout.size() == 9 { &[3, 4, 4, 5, 5, 6] } else { &[3, 3, 4, 4] };
    let lines = draw(layout, lengths, 54, dice)?;
    Some(lines.into_iter().map(|line| Rule::new(RuleKind::Thermometer, line, 0)).collect())
}

pub fn arrows(layout: &Layout, dice: &mut Dice) -> Option<Vec<Rule>> {
    let lengths: &[usize] = if layout.size() == 9 { &[3, 3, 4, 4, 4] } else { &[3, 3, 3, 4] };
    let lines = draw(layout, lengths, 48, dice)?;
    Some(lines.into_iter().map(|line| Rule::new(RuleKind::Arrow, line, 1)).collect())
}

/// Lines of these lengths, in pairs, until they cover so many squares in a hundred.
fn draw(
    layout: &Layout,
    lengths: &[usize],
    cover: usize,
    dice: &mut Dice,
) -> Option<Vec<Vec<Square>>> {
    let opposite = |square: &Square| Square::new(layout.area() - 1 - square.index());
    let (mut lines, mut free) = (Vec::<Vec<Square>>::new(), layout.squares());
    for _ in 0..MOST_TRIES {
        let Some(line) = walk(layout, free, lengths[dice.below(lengths.len())], dice) else {
            continue;
        };
        let twin: Vec<_> = line.iter().map(opposite).collect();
        let area: SquareSet = line.iter().chain(&twin).copied().collect();
        let is_clear = lines.iter().chain([&twin]).all(|other| !cross(layout, &line, other));
        if area.len() == 2 * line.len() && is_clear {
            free -= area;
            lines.extend([line, twin]);
            if (layout.area() - free.len()) * 100 >= cover * layout.area() {
                return Some(lines);
            }
        }
    }
    None
}

/// It turns at most twice, and never comes back beside itself.
fn walk(layout: &Layout, free: SquareSet, length: usize, dice: &mut Dice) -> Option<Vec<Square>> {
    let mut line = vec![dice.pick(free)?];
    // Three in four set out along a row or a column.
    let (mut way, mut turns) = (2 * dice.below(4) + usize::from(dice.below(4) == 0), 0);
    while let [earlier @ .., last] = &line[..]
        && line.len() < length
    {
        let next = layout.offset(*last, WAYS[way]).filter(|&it| free.contains(it))?;
        if layout.spread(earlier.iter().copied().collect()).contains(next) || turns > 2 {
            return None;
        }
        line.push(next);
        let turn = TURNS[dice.below(TURNS.len())];
        (way, turns) = ((way + turn) % WAYS.len(), turns + usize::from(turn > 0));
    }
    Some(line)
}

/// Two steps that share no square cross where they have the same middle.
fn cross(layout: &Layout, one: &[Square], other: &[Square]) -> bool {
    one.windows(2).any(|step| other.windows(2).any(|it| middle(layout, it) == middle(layout, step)))
}
