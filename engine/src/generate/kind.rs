use std::ops::RangeInclusive;

use say::{Join, Text, errors, names};
use serde::{Deserialize, Serialize};

use super::Difficulty;
use crate::{Game, Genre, Level, Puzzle, Variant};

const STARTER_SIZES: RangeInclusive<usize> = 4..=5;
/// A Futoshiki's signs do most of the work when there are at least this many for each given.
pub(super) const MIN_SIGNS_PER_GIVEN: usize = 2;

/// A genre, size and level at which puzzles can be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "(Genre, usize, Difficulty)", try_from = "(Genre, usize, Difficulty)")]
pub struct Kind {
    genre: Genre,
    size: u8,
    difficulty: Difficulty,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.text())]
pub enum KindError {
    Starter,
    ClassicSize(usize),
    Size { genre: Genre, size: usize },
    Level { genre: Genre, size: usize, level: Level },
}

impl KindError {
    pub fn text(&self) -> Text {
        match *self {
            Self::Starter => errors::no_such_starter(),
            Self::ClassicSize(size) => {
                wrong_size(Variant::Classic.title(size), Variant::Classic.sizes())
            }
            Self::Size { genre, size } => {
                wrong_size(names::sized(size, genre.name()), genre.sizes())
            }
            Self::Level { genre, size, level } => {
                let levels = Text::list(genre.levels(size).iter().map(Text::verbatim), Join::Or);
                errors::no_such_level(level, names::sized(size, genre.name()), levels)
            }
        }
    }
}

impl Kind {
    pub fn new(game: Game, size: usize, level: Level) -> Result<Self, KindError> {
        Self::at(game.into(), size, level.into())
    }

    /// As [`new`](Self::new), for any genre and for Starter too.
    pub fn at(genre: Genre, size: usize, difficulty: Difficulty) -> Result<Self, KindError> {
        let level = difficulty.level();
        if !genre.sizes().contains(&size) {
            return Err(KindError::Size { genre, size });
        } else if !genre.levels(size).contains(&level) {
            return Err(KindError::Level { genre, size, level });
        }
        let has_starter = genre == Genre::Futoshiki && STARTER_SIZES.contains(&size);
        if difficulty == Difficulty::Starter && !has_starter {
            return Err(KindError::Starter);
        }
        Ok(Self { genre, size: size as u8, difficulty })
    }

    /// As [`at`](Self::at), where the size says whether a classic grid is a mini one.
    pub fn in_variant(
        variant: Variant,
        size: usize,
        difficulty: Difficulty,
    ) -> Result<Self, KindError> {
        if variant == Variant::Classic && !variant.sizes().contains(&size) {
            return Err(KindError::ClassicSize(size));
        }
        Self::at(Genre::of(variant, size), size, difficulty)
    }

    /// The kind of a puzzle that was generated at this level.
    pub fn of(puzzle: &Puzzle, level: Level) -> Option<Self> {
        let at = |difficulty| Self::at(puzzle.genre(), puzzle.layout().size(), difficulty).ok();
        let may_be_starter = level == Level::Easy && is_half_given(puzzle);
        at(Difficulty::Starter).filter(|_| may_be_starter).or_else(|| at(level.into()))
    }

    /// A genre's kinds, with its Starters, by size and then difficulty.
    pub fn offered(genre: Genre) -> impl Iterator<Item = Self> {
        genre.sizes().iter().flat_map(move |&size| {
            Difficulty::all().filter_map(move |difficulty| Self::at(genre, size, difficulty).ok())
        })
    }

    /// The same without Starters: one kind for each size and level.
    pub fn graded(genre: Genre) -> impl Iterator<Item = Self> {
        Self::offered(genre).filter(|kind| kind.difficulty != Difficulty::Starter)
    }

    /// The kinds of [`Genre::FAMILY`].
    pub fn of_family() -> impl Iterator<Item = Self> {
        Genre::FAMILY.into_iter().flat_map(Self::offered)
    }

    /// For a kind that a test shows to exist.
    pub(crate) const fn known(genre: Genre, size: u8, level: Level) -> Self {
        Self { genre, size, difficulty: Difficulty::Graded(level) }
    }

    pub const fn game(self) -> Game {
        self.genre.game()
    }

    pub const fn genre(self) -> Genre {
        self.genre
    }

    pub const fn variant(self) -> Variant {
        self.genre.variant()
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

impl From<Kind> for (Genre, usize, Difficulty) {
    fn from(kind: Kind) -> Self {
        (kind.genre, kind.size(), kind.difficulty)
    }
}

impl TryFrom<(Genre, usize, Difficulty)> for Kind {
    type Error = KindError;

    fn try_from((genre, size, at): (Genre, usize, Difficulty)) -> Result<Self, KindError> {
        Self::at(genre, size, at)
    }
}

/// Tells a Starter from an Easy, whose signs outnumber its givens by too much for this.
fn is_half_given(puzzle: &Puzzle) -> bool {
    let givens = puzzle.givens().filled().len();
    givens * 2 >= puzzle.layout().area() && puzzle.signs().len() < MIN_SIGNS_PER_GIVEN * givens
}

fn wrong_size(title: Text, sizes: &[usize]) -> Text {
    if let [least, _, .., most] = *sizes
        && sizes.len() == most - least + 1
    {
        return errors::size_out_of_range(title, least, most);
    }
    errors::no_such_size(title, Text::list(sizes.iter().copied().map(Text::number), Join::Or))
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
        for kind in Game::STANDARD.into_iter().flat_map(|game| Kind::offered(game.into())) {
            let text = serde_json::to_string(&kind).unwrap();
            assert_eq!(serde_json::from_str::<Kind>(&text).unwrap(), kind);
        }
        assert!(serde_json::from_str::<Kind>(r#"["sudoku",4,"easy"]"#).is_err());
        assert!(serde_json::from_str::<Kind>(r#"["futoshiki",6,"starter"]"#).is_err());
    }
}
