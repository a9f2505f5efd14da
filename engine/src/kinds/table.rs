//! What each kind is, and what each page offers. A new kind starts here.

use super::{
    Game,
    Level::{self, Easy, Expert, Hard, Master, Medium},
    RuleKind::{self, *},
};

/// A set of rules with a name.
pub(super) struct VariantRow {
    pub slug: &'static str,
    pub game: Game,
    pub sizes: &'static [usize],
    /// The rules that all its puzzles have.
    pub standing: &'static [RuleKind],
    /// The rules that differ from one of its puzzles to the next.
    pub varying: &'static [RuleKind],
}

const SMALL_AND_LARGE: &[usize] = &[6, 9];
const EVERY_SIZE: &[usize] = &[4, 5, 6, 7, 8, 9];

/// In the order of [`Variant::ALL`](super::Variant::ALL).
#[rustfmt::skip]
pub(super) const VARIANTS: [VariantRow; 12] = [
    variant("classic",      Game::Sudoku,    &[4, 6, 9],      &[Boxes], &[]),
    variant("futoshiki",    Game::Futoshiki, EVERY_SIZE,      &[], &[Sign]),
    variant("x",            Game::Sudoku,    &[9],            &[Boxes, FallingDiagonal, RisingDiagonal], &[]),
    variant("jigsaw",       Game::Sudoku,    SMALL_AND_LARGE, &[], &[Region]),
    variant("killer",       Game::Sudoku,    SMALL_AND_LARGE, &[Boxes], &[Cage]),
    variant("greater-than", Game::Sudoku,    SMALL_AND_LARGE, &[Boxes], &[Sign]),
    variant("thermo",       Game::Sudoku,    SMALL_AND_LARGE, &[Boxes], &[Thermometer]),
    variant("arrow",        Game::Sudoku,    SMALL_AND_LARGE, &[Boxes], &[Arrow]),
    variant("kropki",       Game::Sudoku,    SMALL_AND_LARGE, &[Boxes], &[WhiteDot, BlackDot, NonConsecutive, AllBlackDots]),
    variant("anti-knight",  Game::Sudoku,    SMALL_AND_LARGE, &[Boxes, AntiKnight], &[]),
    variant("calcudoku",    Game::Calcudoku, EVERY_SIZE,      &[], &[Add, Subtract, Multiply, Divide]),
    variant("mixed",        Game::Sudoku,    EVERY_SIZE,      &[], RuleKind::ALL),
];

/// A page, and the puzzles that are made for it.
pub(super) struct GenreRow {
    pub slug: &'static str,
    pub maker: Maker,
    /// Each size with its hardest level. A small grid seldom or never needs the harder reasoning.
    pub grids: &'static [(usize, Level)],
    /// The size and level of a first visit.
    pub first: (u8, Level),
    /// The dailies, from Monday to Sunday.
    pub week: [(u8, Level); 7],
}

/// A way of generating.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Maker {
    Classic,
    Futoshiki,
    /// Givens are taken from a full grid, under rules that are drawn for it.
    Carved,
    Killer,
    Calcudoku,
}

const UP_TO_HARD: &[(usize, Level)] = &[(6, Hard), (9, Hard)];
const WEEK_TO_HARD: [(u8, Level); 7] =
    [(9, Easy), (9, Easy), (9, Medium), (9, Medium), (9, Medium), (9, Hard), (9, Hard)];
const WEEK_TO_EXPERT: [(u8, Level); 7] =
    [(9, Easy), (9, Easy), (9, Medium), (9, Medium), (9, Hard), (9, Hard), (9, Expert)];

/// In the order of [`Genre::ALL`](super::Genre::ALL).
#[rustfmt::skip]
pub(super) const GENRES: [GenreRow; 12] = [
    genre("sudoku",              Maker::Classic,   &[(9, Master)], (9, Medium),
        [(9, Easy), (9, Medium), (9, Medium), (9, Hard), (9, Hard), (9, Expert), (9, Master)]),
    genre("futoshiki",           Maker::Futoshiki, &[(4, Expert), (5, Expert), (6, Expert), (7, Expert), (8, Expert), (9, Expert)], (4, Easy),
        [(5, Easy), (6, Easy), (5, Medium), (6, Medium), (6, Hard), (7, Hard), (7, Expert)]),
    genre("killer-sudoku",       Maker::Killer,    &[(6, Hard), (9, Expert)],   (9, Easy), WEEK_TO_EXPERT),
    genre("jigsaw-sudoku",       Maker::Carved,    &[(6, Expert), (9, Master)], (9, Easy), WEEK_TO_EXPERT),
    genre("sudoku-x",            Maker::Carved,    &[(9, Master)],              (9, Easy), WEEK_TO_EXPERT),
    genre("greater-than-sudoku", Maker::Carved,    &[(6, Hard), (9, Expert)],   (6, Easy), WEEK_TO_EXPERT),
    genre("mini-sudoku",         Maker::Carved,    &[(4, Easy), (6, Medium)],   (6, Easy),
        [(6, Easy), (6, Easy), (6, Medium), (6, Medium), (6, Medium), (6, Medium), (6, Medium)]),
    genre("thermo-sudoku",       Maker::Carved,    UP_TO_HARD, (9, Easy), WEEK_TO_HARD),
    genre("arrow-sudoku",        Maker::Carved,    UP_TO_HARD, (9, Easy), WEEK_TO_HARD),
    genre("kropki-sudoku",       Maker::Carved,    UP_TO_HARD, (9, Easy), WEEK_TO_HARD),
    genre("anti-knight-sudoku",  Maker::Carved,    &[(6, Medium), (9, Hard)], (9, Easy), WEEK_TO_HARD),
    genre("calcudoku",           Maker::Calcudoku, &[(4, Hard), (5, Hard), (6, Hard), (7, Hard), (8, Hard), (9, Hard)], (4, Easy),
        [(4, Easy), (5, Easy), (5, Medium), (6, Medium), (6, Hard), (7, Hard), (9, Hard)]),
];

const fn variant(
    slug: &'static str,
    game: Game,
    sizes: &'static [usize],
    standing: &'static [RuleKind],
    varying: &'static [RuleKind],
) -> VariantRow {
    VariantRow { slug, game, sizes, standing, varying }
}

const fn genre(
    slug: &'static str,
    maker: Maker,
    grids: &'static [(usize, Level)],
    first: (u8, Level),
    week: [(u8, Level); 7],
) -> GenreRow {
    GenreRow { slug, maker, grids, first, week }
}
