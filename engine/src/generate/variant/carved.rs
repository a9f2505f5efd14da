//! Rules are drawn and a grid is filled. Givens are then taken away while techniques still finish.

use super::{lines, regions};
use crate::{
    Level, Puzzle, Variant,
    generate::{Dice, Kind, futoshiki::every_sign},
    grid::{Candidate, Digit, Grid, Layout, Sign, SquareSet},
    logic::{Position, basic_level},
    rule::{Rule, RuleKind},
};

/// A fill that needs more than this is lost, or its regions allow none.
const MOST_GUESSES: u32 = 100;

/// The techniques only deduce, so a puzzle that they finish has one solution.
pub fn attempt(kind: Kind, dice: &mut Dice) -> Option<Puzzle> {
    let (layout, level) = (Layout::of(kind.variant(), kind.size())?, kind.level());
    let drawn = match kind.variant() {
        Variant::Jigsaw => {
            let regions = regions::draw(kind.size(), dice)?.into_iter();
            regions.map(|region| Rule::new(RuleKind::Region, region, 0)).collect()
        }
        Variant::Thermo => lines::thermometers(layout, dice)?,
        Variant::Arrow => lines::arrows(layout, dice)?,
        _ => Vec::new(),
    };
    let blank = Puzzle::of_kind(layout, Grid::empty(layout), drawn).ok()?;
    let mut start = Position::start(&blank);
    start.settle().ok()?;
    let mut givens = fill(&start, &mut { MOST_GUESSES }, dice)?;
    // Signs and dots are read off the full grid.
    let puzzle = match kind.variant() {
        Variant::GreaterThan => {
            let mut signs = every_sign(layout, &givens);
            signs.retain(|sign| is_inside_a_box(sign, layout));
            blank.with_clues(givens, signs).ok()?
        }
        Variant::Kropki => {
            Puzzle::of_kind(layout, givens, every_dot(layout, &givens, dice)).ok()?
        }
        _ => blank,
    };

    // Singles are by far the quickest to try, so they take the grid as far as they can first.
    let basic = basic_level(kind.variant());
    let fewest = layout.area() * fewest_givens_in_a_hundred(kind) / 100;
    for pass in [basic].into_iter().filter(|&basic| basic < level).chain([level]) {
        for square in dice.shuffled(givens.filled()) {
            let given = givens[square].take();
            let can_go = givens.filled().len() >= fewest && {
                let mut position = Position::of(&puzzle, &givens);
                // A single leads straight back to the grid before, which was finished.
                let comes_back =
                    |digit| is_single(Candidate::new(square, digit), &position, &puzzle);
                pass >= basic && given.is_some_and(comes_back) || position.advance(pass)
            };
            if !can_go {
                givens[square] = given;
            }
        }
    }
    puzzle.with_givens(givens).ok()
}

fn is_single(Candidate { square, digit }: Candidate, position: &Position, puzzle: &Puzzle) -> bool {
    let others = position.places(digit) - SquareSet::of(square);
    position.options(square).only().is_some()
        || puzzle.layout().houses_of(square).any(|house| !house.squares.intersects(others))
}

/// Guesses at random, and places every single that follows. Without hidden singles, most fills of
/// a jigsaw get lost.
fn fill(position: &Position, guesses_left: &mut u32, dice: &mut Dice) -> Option<Grid> {
    let Some(square) = position.narrowest_square() else { return Some(position.values()) };
    let mut digits: Vec<_> = position.options(square).iter().collect();
    dice.shuffle(&mut digits);
    digits.into_iter().find_map(|digit| {
        *guesses_left = guesses_left.checked_sub(1)?;
        let mut next = position.clone();
        next.place(Candidate::new(square, digit));
        next.settle().ok()?;
        fill(&next, guesses_left, dice)
    })
}

/// With the rules that say none is missing. A 1 and a 2 may have either dot.
fn every_dot(layout: &Layout, solution: &Grid, dice: &mut Dice) -> Vec<Rule> {
    let dot = |edge: [_; 2]| {
        let [one, other] = edge.map(|square| solution[square].map_or(0, Digit::get));
        let (is_white, is_black) = (one.abs_diff(other) == 1, one.min(other) * 2 == one.max(other));
        match (is_white, is_black) {
            (false, false) => None,
            (true, _) if !is_black || dice.below(2) == 0 => {
                Some(Rule::new(RuleKind::WhiteDot, edge, 1))
            }
            _ => Some(Rule::new(RuleKind::BlackDot, edge, 2)),
        }
    };
    let none_missing = [RuleKind::NonConsecutive, RuleKind::AllBlackDots].map(Rule::from);
    layout.edges().filter_map(dot).chain(none_missing).collect()
}

fn is_inside_a_box(sign: &Sign, layout: &Layout) -> bool {
    let ends = SquareSet::of(sign.greater) | SquareSet::of(sign.lesser);
    layout.boxes().iter().any(|house| ends.is_subset(house.squares))
}

/// The gentle levels keep more givens than they need.
fn fewest_givens_in_a_hundred(kind: Kind) -> usize {
    match (kind.variant(), kind.level()) {
        (Variant::GreaterThan, Level::Easy) => 15,
        (Variant::Thermo | Variant::Arrow, Level::Easy) => 20,
        (Variant::Kropki, Level::Easy) => 12,
        (Variant::AntiKnight, Level::Easy) => 32,
        (
            Variant::GreaterThan
            | Variant::Thermo
            | Variant::Arrow
            | Variant::Kropki
            | Variant::AntiKnight,
            _,
        ) => 0,
        (_, Level::Easy) => 48,
        (_, Level::Medium) if kind.size() == 9 => 35,
        _ => 0,
    }
}
