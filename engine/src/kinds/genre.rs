use std::{fmt, str::FromStr};

use say::{Text, errors};
use serde::{Deserialize, Serialize};

use super::{
    Game, Level, Variant,
    table::{GENRES, GenreRow, Maker},
};

/// What a player picks to play. Each has its own page, dailies, records and course.
///
/// It is a [`Variant`], except that small classic grids stand apart from the 9×9, and that a mix
/// of rules is played on Sudoku's page. In serde's forms the first two are the same as their [`Game`]s.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Genre {
    Sudoku,
    Futoshiki,
    Killer,
    Jigsaw,
    X,
    GreaterThan,
    Mini,
    Thermo,
    Arrow,
    Kropki,
    AntiKnight,
    Calcudoku,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.text())]
pub struct UnknownGenre(String);

impl UnknownGenre {
    pub fn text(&self) -> Text {
        errors::unknown_genre(&self.0)
    }
}

impl Genre {
    pub const ALL: [Self; GENRES.len()] = [
        Self::Sudoku,
        Self::Futoshiki,
        Self::Killer,
        Self::Jigsaw,
        Self::X,
        Self::GreaterThan,
        Self::Mini,
        Self::Thermo,
        Self::Arrow,
        Self::Kropki,
        Self::AntiKnight,
        Self::Calcudoku,
    ];
    /// All but classic Sudoku and Futoshiki.
    pub const FAMILY: [Self; GENRES.len() - 2] = *Self::ALL.last_chunk().unwrap();

    const fn row(self) -> &'static GenreRow {
        &GENRES[self as usize]
    }

    pub const fn of(variant: Variant, size: usize) -> Self {
        match variant {
            Variant::Classic if matches!(size, 4 | 6) => Self::Mini,
            Variant::Classic | Variant::Mixed => Self::Sudoku,
            Variant::Futoshiki => Self::Futoshiki,
            Variant::X => Self::X,
            Variant::Jigsaw => Self::Jigsaw,
            Variant::Killer => Self::Killer,
            Variant::GreaterThan => Self::GreaterThan,
            Variant::Thermo => Self::Thermo,
            Variant::Arrow => Self::Arrow,
            Variant::Kropki => Self::Kropki,
            Variant::AntiKnight => Self::AntiKnight,
            Variant::Calcudoku => Self::Calcudoku,
        }
    }

    pub const fn variant(self) -> Variant {
        match self {
            Self::Sudoku | Self::Mini => Variant::Classic,
            Self::Futoshiki => Variant::Futoshiki,
            Self::X => Variant::X,
            Self::Jigsaw => Variant::Jigsaw,
            Self::Killer => Variant::Killer,
            Self::GreaterThan => Variant::GreaterThan,
            Self::Thermo => Variant::Thermo,
            Self::Arrow => Variant::Arrow,
            Self::Kropki => Variant::Kropki,
            Self::AntiKnight => Variant::AntiKnight,
            Self::Calcudoku => Variant::Calcudoku,
        }
    }

    pub const fn game(self) -> Game {
        self.variant().game()
    }

    /// Whether it is classic 9×9 Sudoku or Futoshiki, which have the fullest courses and dailies.
    pub const fn is_standard(self) -> bool {
        matches!(self, Self::Sudoku | Self::Futoshiki)
    }

    /// The name in routes and storage keys.
    pub const fn slug(self) -> &'static str {
        self.row().slug
    }

    /// Smallest first.
    pub const fn sizes(self) -> &'static [usize] {
        match self {
            Self::Sudoku => &[9],
            Self::Mini => &[4, 6],
            _ => self.variant().sizes(),
        }
    }

    /// Easiest first, and none for a size that it lacks.
    pub fn levels(self, size: usize) -> &'static [Level] {
        let grid = self.row().grids.iter().find(|grid| grid.0 == size);
        grid.map_or(&[], |&(_, hardest)| &Level::ALL[..=hardest as usize])
    }

    pub(crate) const fn maker(self) -> Maker {
        self.row().maker
    }

    /// The size and level of a first visit.
    pub(crate) const fn first(self) -> (u8, Level) {
        self.row().first
    }

    /// The dailies' sizes and levels, from Monday to Sunday.
    pub(crate) const fn week(self) -> [(u8, Level); 7] {
        self.row().week
    }

    /// What is generated when no level is named: Medium, unless the size stops short of it.
    pub fn usual_level(self, size: usize) -> Level {
        self.levels(size).last().map_or(Level::Medium, |&top| top.min(Level::Medium))
    }
}

impl From<Game> for Genre {
    fn from(game: Game) -> Self {
        match game {
            Game::Sudoku => Self::Sudoku,
            Game::Futoshiki => Self::Futoshiki,
            Game::Calcudoku => Self::Calcudoku,
        }
    }
}

impl FromStr for Genre {
    type Err = UnknownGenre;

    fn from_str(text: &str) -> Result<Self, UnknownGenre> {
        let found = Self::ALL.into_iter().find(|genre| genre.slug().eq_ignore_ascii_case(text));
        found.ok_or_else(|| UnknownGenre(text.into()))
    }
}

impl fmt::Display for Genre {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.slug())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tables_rows_belong_to_their_names() {
        for (place, genre) in Genre::ALL.into_iter().enumerate() {
            let sizes: Vec<_> = genre.row().grids.iter().map(|grid| grid.0).collect();
            assert_eq!((genre as usize, &*sizes), (place, genre.sizes()));
            assert_eq!(genre.name().to_string().to_lowercase().replace(' ', "-"), genre.slug());
            for (size, level) in genre.week().into_iter().chain([genre.first()]) {
                assert!(genre.levels(size.into()).contains(&level), "{genre}");
            }
        }
        assert!(Variant::ALL.iter().enumerate().all(|(place, &it)| it as usize == place));
    }
}
