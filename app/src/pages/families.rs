//! How the home page, the menu and the courses group the games that follow Sudoku and Futoshiki.

use engine::Genre::{self, *};
use say::{Text, pages};

pub struct Family {
    pub name: fn() -> Text,
    pub genres: &'static [Genre],
}

pub const FAMILIES: [Family; 3] = [
    Family { name: pages::family_arithmetic, genres: &[Killer, Arrow, Calcudoku] },
    Family { name: pages::family_neighbours, genres: &[Thermo, Kropki, GreaterThan] },
    Family { name: pages::family_other_grids, genres: &[Jigsaw, X, AntiKnight, Mini] },
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_of_the_other_games_is_in_one_family() {
        let mut grouped = FAMILIES.map(|family| family.genres).concat();
        grouped.sort();
        assert_eq!(grouped, Genre::FAMILY);
    }
}
