use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Difficulty, futoshiki};
use crate::{Game, Level, Puzzle, grid::Layout};

const STARTER_SIZES: RangeInclusive<usize> = 4..=5;

/// A game, size and level at which puzzles can be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "(Game, usize, Difficulty)", try_from = "(Game, usize, Difficulty)")]
pub struct Kind {
    game: Game,
    size: u8,
    difficulty: Difficulty,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum KindError {
    #[error("there is no {size}×{size} {}: the size must be {}", game.name(), size_choices(*game))]
    Size { game: Game, size: usize },
    #[error(
        "there is no {level} {size}×{size} {}: choose {}", game.name(), level_choices(*game, *size)
    )]
    Level { game: Game, size: usize, level: Level },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DifficultyError {
    #[error(transparent)]
    Kind(#[from] KindError),
    #[error("only a 4×4 or 5×5 Futoshiki has a starter level")]
    Starter,
}

impl Kind {
    pub fn new(game: Game, size: usize, level: Level) -> Result<Self, KindError> {
        if !Self::sizes(game).contains(&size) {
            Err(KindError::Size { game, size })
        } else if !Self::levels(game, size).contains(&level) {
            Err(KindError::Level { game, size, level })
        } else {
            Ok(Self::known(game, size as u8, level))
        }
    }

    /// As [`new`](Self::new), and for Starter too.
    pub fn at(game: Game, size: usize, difficulty: Difficulty) -> Result<Self, DifficultyError> {
        let kind = Self::new(game, size, difficulty.level())?;
        let has_starter = game == Game::Futoshiki && STARTER_SIZES.contains(&size);
        if difficulty == Difficulty::Starter && !has_starter {
            return Err(DifficultyError::Starter);
        }
        Ok(Self { difficulty, ..kind })
    }

    /// The kind of a puzzle that was generated at this level.
    pub fn of(puzzle: &Puzzle, level: Level) -> Option<Self> {
        let at = |difficulty| Self::at(puzzle.game(), puzzle.layout().size(), difficulty).ok();
        let may_be_starter = level == Level::Easy && futoshiki::is_half_given(puzzle);
        at(Difficulty::Starter).filter(|_| may_be_starter).or_else(|| at(level.into()))
    }

    /// A game's kinds, with its Starters, by size and then difficulty.
    pub fn offered(game: Game) -> impl Iterator<Item = Self> {
        Self::sizes(game).flat_map(move |size| {
            Difficulty::all().filter_map(move |difficulty| Self::at(game, size, difficulty).ok())
        })
    }

    /// For a kind that a test shows to exist.
    pub(super) const fn known(game: Game, size: u8, level: Level) -> Self {
        Self { game, size, difficulty: Difficulty::Graded(level) }
    }

    /// By game, then size, then level. Starters are not among them.
    pub fn all() -> impl Iterator<Item = Self> {
        Game::ALL.into_iter().flat_map(|game| {
            Self::sizes(game).flat_map(move |size| {
                let kind = move |&level| Self::known(game, size as u8, level);
                Self::levels(game, size).iter().map(kind)
            })
        })
    }

    pub const fn sizes(game: Game) -> RangeInclusive<usize> {
        match game {
            Game::Sudoku => 9..=9,
            Game::Futoshiki => Layout::LATIN_SIZES,
        }
    }

    /// Easiest first, and empty for a size that the game does not have.
    pub fn levels(game: Game, size: usize) -> &'static [Level] {
        let hardest = match (game, size) {
            _ if !Self::sizes(game).contains(&size) => return &[],
            (Game::Sudoku, _) => Level::Master,
            (Game::Futoshiki, _) => Level::Expert,
        };
        &Level::ALL[..=hardest as usize]
    }

    pub const fn game(self) -> Game {
        self.game
    }

    pub const fn size(self) -> usize {
        self.size as usize
    }

    pub const fn level(self) -> Level {
        self.difficulty.level()
    }

    pub const fn difficulty(self) -> Difficulty {
        self.difficulty
    }
}

impl From<Kind> for (Game, usize, Difficulty) {
    fn from(kind: Kind) -> Self {
        (kind.game, kind.size(), kind.difficulty)
    }
}

impl TryFrom<(Game, usize, Difficulty)> for Kind {
    type Error = DifficultyError;

    fn try_from((game, size, at): (Game, usize, Difficulty)) -> Result<Self, DifficultyError> {
        Self::at(game, size, at)
    }
}

impl From<Kind> for (Game, usize, Level) {
    fn from(kind: Kind) -> Self {
        (kind.game, kind.size(), kind.level())
    }
}

impl TryFrom<(Game, usize, Level)> for Kind {
    type Error = KindError;

    fn try_from((game, size, level): (Game, usize, Level)) -> Result<Self, KindError> {
        Self::new(game, size, level)
    }
}

fn size_choices(game: Game) -> String {
    let (least, most) = Kind::sizes(game).into_inner();
    if least == most { least.to_string() } else { format!("{least} to {most}") }
}

/// Such as `easy, medium or hard`.
fn level_choices(game: Game, size: usize) -> String {
    let levels = Kind::levels(game, size);
    let mut text = String::new();
    for (index, level) in levels.iter().enumerate() {
        if index > 0 {
            text += if index + 1 == levels.len() { " or " } else { ", " };
        }
        text += level.slug();
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refusal_names_what_does_exist() {
        let refusal = |game, size, level| Kind::new(game, size, level).unwrap_err().to_string();
        assert_eq!(
            refusal(Game::Sudoku, 6, Level::Easy),
            "there is no 6×6 Sudoku: the size must be 9"
        );
        assert_eq!(
            refusal(Game::Futoshiki, 260, Level::Easy),
            "there is no 260×260 Futoshiki: the size must be 4 to 9"
        );
        assert_eq!(
            refusal(Game::Futoshiki, 7, Level::Master),
            "there is no master 7×7 Futoshiki: choose easy, medium, hard or expert"
        );
    }

    #[test]
    fn only_kinds_that_exist_can_be_read_back() {
        for kind in Game::ALL.into_iter().flat_map(Kind::offered) {
            let text = serde_json::to_string(&kind).unwrap();
            assert_eq!(serde_json::from_str::<Kind>(&text).unwrap(), kind);
        }
        assert!(serde_json::from_str::<Kind>(r#"["sudoku",4,"easy"]"#).is_err());
        assert!(serde_json::from_str::<Kind>(r#"["futoshiki",6,"starter"]"#).is_err());
    }
}
