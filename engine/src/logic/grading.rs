use super::{Position, Technique};
use crate::{Level, Puzzle, Variant};

/// Above Easy, [`Position::narrow_cages`] stands in for these.
const WITHIN_ONE_CAGE: [&str; 4] =
    ["cage-last-square", "one-combination", "cage-bounds", "cage-combinations"];

/// At Easy, a constraint is tried out only once this few of its squares are empty.
pub(super) const FEW_SQUARES: usize = 2;

/// Whether the level's techniques finish the puzzle, which also proves that it has one solution.
pub fn finishes(puzzle: &Puzzle, level: Level) -> bool {
    Position::start(puzzle).advance(level)
}

/// The lowest level that finishes the puzzle. There is none for one that needs more than plain chains.
pub fn grade(puzzle: &Puzzle) -> Option<Level> {
    let mut position = Position::start(puzzle);
    let top = Technique::FORCING_CHAIN.level_in(puzzle.variant());
    Level::ALL.into_iter().find(|&level| level <= top && position.advance(level))
}

/// The level whose techniques are those that [`Position::propagate`] applies. Where there are cages,
/// lines or dots, it has their simplest steps as well.
pub(crate) fn basic_level(variant: Variant) -> Level {
    match variant {
        Variant::Classic | Variant::X | Variant::Jigsaw => Level::Medium,
        Variant::Futoshiki
        | Variant::Killer
        | Variant::GreaterThan
        | Variant::Thermo
        | Variant::Arrow
        | Variant::Kropki
        | Variant::AntiKnight
        | Variant::Calcudoku
        | Variant::Mixed => Level::Easy,
    }
}

impl Position {
    /// Goes as far as the level's techniques can, and says whether that solved the puzzle.
    pub fn advance(&mut self, level: Level) -> bool {
        let basic = basic_level(self.variant());
        if level < basic {
            while self.apply_easiest(Level::Easy, level) {}
            return self.empty.is_empty() && self.propagate().is_ok();
        }
        let above_basic = Level::ALL[basic as usize + 1];
        let has_narrowing = !self.layout().cages().is_empty() && level > basic;
        let most_open = if level > basic { usize::MAX } else { FEW_SQUARES };
        let (mut narrowed, mut seen) = (None, None);
        while self.propagate().is_ok() {
            if self.narrow_constraints(most_open, &mut seen) {
                continue;
            }
            if self.empty.is_empty() {
                return true;
            }
            if has_narrowing && self.narrow_cages(&mut narrowed) {
                continue;
            }
            if !self.apply_easiest(above_basic, level) {
                break;
            }
        }
        false
    }

    /// Applies every step of the easiest technique within the levels that has any.
    fn apply_easiest(&mut self, lowest: Level, highest: Level) -> bool {
        let (variant, before) = (self.variant(), self.clone());
        for technique in Technique::ALL {
            if !technique.defines(highest, variant) {
                continue;
            }
            let is_done_in_bulk = if technique.uses_sums() {
                highest >= lowest && WITHIN_ONE_CAGE.contains(&technique.slug())
            } else if technique == Technique::EVERY_WAY {
                true
            } else if technique == Technique::LEAST_AND_MOST {
                highest >= lowest
            } else {
                technique.level_in(variant) < lowest
            };
            if !is_done_in_bulk {
                let mut progressed = false;
                technique.find(&before, &mut |step| {
                    self.apply(&step);
                    progressed = true;
                });
                if progressed {
                    return true;
                }
            }
        }
        false
    }
}
