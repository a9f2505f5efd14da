use crate::Game;

/// How play differs between the games.
#[derive(Debug)]
pub struct Conduct {
    /// A new puzzle is covered until Start. Otherwise it shows at once and waits for a first touch.
    pub starts_covered: bool,
    /// A new puzzle needs consent if there is progress. Otherwise the old one can be taken back.
    pub asks_before_replacing: bool,
    pub help_needs_coach: bool,
    /// Check tests the visible rules, and only then offers to compare with the solution.
    pub checks_rules_first: bool,
    /// The selected square's houses are shaded.
    pub shades_peers: bool,
    pub shows_mistakes: bool,
    /// The game has the bank of originals, and stars.
    pub has_collection: bool,
}

impl Conduct {
    pub const fn of(game: Game) -> &'static Self {
        match game {
            Game::Sudoku | Game::Calcudoku => &Self {
                starts_covered: true,
                asks_before_replacing: false,
                help_needs_coach: true,
                checks_rules_first: false,
                shades_peers: true,
                shows_mistakes: true,
                has_collection: false,
            },
            Game::Futoshiki => &Self {
                starts_covered: false,
                asks_before_replacing: true,
                help_needs_coach: false,
                checks_rules_first: true,
                shades_peers: false,
                shows_mistakes: false,
                has_collection: true,
            },
        }
    }
}
