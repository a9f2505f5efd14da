use super::{Position, Technique};
use crate::{Game, Level, Puzzle};

/// Whether the level's techniques finish the puzzle, which also proves that it has one solution.
pub fn finishes(puzzle: &Puzzle, level: Level) -> bool {
    Position::start(puzzle).advance(level)
}

/// The lowest level that finishes the puzzle. There is none for one that needs more than plain chains.
pub fn grade(puzzle: &Puzzle) -> Option<Level> {
    let mut position = Position::start(puzzle);
    let top = Technique::FORCING_CHAIN.level(puzzle.game());
    Level::ALL.into_iter().find(|&level| level <= top && position.advance(level))
}

/// The level whose techniques are exactly those that [`Position::propagate`] applies.
pub(super) fn basic_level(game: Game) -> Level {
    match game {
        Game::Sudoku => Level::Medium,
        Game::Futoshiki => Level::Easy,
    }
}

impl Position {
    /// Goes as far as the level's techniques can, and says whether that solved the puzzle.
    pub fn advance(&mut self, level: Level) -> bool {
        let basic = basic_level(self.game());
        if level < basic {
            while self.apply_easiest(Level::Easy, level) {}
            return self.empty.is_empty() && self.propagate().is_ok();
        }
        let above_basic = Level::ALL[basic as usize + 1];
        while self.propagate().is_ok() {
            if self.empty.is_empty() {
                return true;
            }
            if !self.apply_easiest(above_basic, level) {
                break;
            }
        }
        false
    }

    /// Applies every step of the easiest technique within the levels that has any.
    fn apply_easiest(&mut self, lowest: Level, highest: Level) -> bool {
        let (game, before) = (self.game(), self.clone());
        for technique in Technique::ALL {
            if !technique.is_within(highest, game) {
                continue;
            }
            if technique.level(game) >= lowest {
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
