//! Each technique on an otherwise open grid that holds just its pattern.
//!
//! Squares are written as row and column: 23 is row 2, column 3. So are sets of numbers: 147.

mod coaching;

use super::prelude::*;
use crate::{
    grid::{Grid, Layout, Sign, Square},
    logic::Technique,
};

struct Board(Position);

fn sudoku() -> Board {
    Board(Position::new(Layout::sudoku(), &Grid::empty(Layout::sudoku()), &[]))
}

/// A 5×5 with a sign for each greater and lesser square.
fn futoshiki(signs: &[(usize, usize)]) -> Board {
    let layout = Layout::latin(5).unwrap();
    let sign =
        |&(greater, lesser)| Sign { greater: at(layout, greater), lesser: at(layout, lesser) };
    Board(Position::new(layout, &Grid::empty(layout), &signs.iter().map(sign).collect::<Vec<_>>()))
}

fn at(layout: &Layout, square: usize) -> Square {
    layout.square(square / 10 - 1, square % 10 - 1)
}

fn numbers(digits: u32) -> DigitSet {
    digits.to_string().chars().filter_map(Digit::from_char).collect()
}

impl Board {
    fn set(&self, digits: u32, squares: &[usize]) -> CandidateSet {
        let squares = squares.iter().map(|&square| at(self.0.layout(), square)).collect();
        CandidateSet::product(squares, numbers(digits))
    }

    fn filled(mut self, placements: &[(usize, u32)]) -> Self {
        for &(square, digit) in placements {
            self.0.place(self.set(digit, &[square]).to_vec()[0]);
        }
        self
    }

    /// Leaves each square only those numbers.
    fn noted(mut self, notes: &[(usize, u32)]) -> Self {
        for &(square, digits) in notes {
            let mut lost = self.set(123456789, &[square]);
            lost -= &self.set(digits, &[square]);
            self.0.possible -= &lost;
        }
        self
    }

    /// Leaves the numbers only those places in a house, such as `row 3`.
    fn confined(mut self, digits: u32, house: &str, places: &[usize]) -> Self {
        let house =
            self.0.layout.houses().iter().find(|it| it.name().to_string() == house).unwrap();
        let mut lost = CandidateSet::product(house.squares, numbers(digits));
        lost -= &self.set(digits, places);
        self.0.possible -= &lost;
        self
    }

    /// Everything that the technique places or rules out must be just these numbers in these squares.
    #[track_caller]
    fn gives(&self, slug: &str, expected: &[(u32, &[usize])]) {
        let (mut found, mut wanted) = (CandidateSet::EMPTY, CandidateSet::EMPTY);
        Technique::from_slug(slug).unwrap().find(&self.0, &mut |step| {
            found |= &step.placement.map_or(self.0.open(&step.removals), CandidateSet::of);
        });
        expected.iter().for_each(|&(digits, squares)| wanted |= &self.set(digits, squares));
        let words = words::Words::plain(self.0.layout());
        assert_eq!(words.candidates(&found), words.candidates(&wanted));
    }
}

#[test]
fn no_technique_finds_anything_in_an_open_grid() {
    for technique in Technique::ALL {
        sudoku().gives(technique.slug(), &[]);
        futoshiki(&[]).gives(technique.slug(), &[]);
    }
}

#[test]
fn the_last_square_of_a_line_takes_the_missing_number() {
    let board = futoshiki(&[]).filled(&[(11, 5), (12, 1), (14, 2)]);
    board.gives("last-square", &[]);
    board.filled(&[(15, 4)]).gives("last-square", &[(3, &[13])]);
}

#[test]
fn scanning_finds_the_one_place_in_a_box() {
    sudoku().filled(&[(24, 5), (37, 5), (42, 5), (73, 5)]).gives("scanning", &[(5, &[11])]);
}

#[test]
fn a_hidden_single_is_the_one_place_in_a_line_and_scanning_misses_it() {
    let board = sudoku().confined(5, "row 2", &[26]);
    board.gives("hidden-single", &[(5, &[26])]);
    board.gives("scanning", &[]);
}

#[test]
fn a_naked_single_is_the_one_number_left() {
    let board = futoshiki(&[]).filled(&[(12, 1), (13, 2), (21, 4), (31, 5)]);
    board.gives("naked-single", &[(3, &[11])]);
}

#[test]
fn a_sign_bounds_both_its_squares() {
    futoshiki(&[(11, 21)]).gives("sign-bound", &[(1, &[11]), (5, &[21])]);
    futoshiki(&[(12, 11)]).filled(&[(11, 3)]).gives("sign-bound", &[(12, &[12])]);
}

#[test]
fn a_run_of_signs_bounds_its_ends_even_round_a_corner() {
    futoshiki(&[(11, 12), (12, 22)]).gives("sign-run", &[(12, &[11]), (45, &[22])]);
}

#[test]
fn several_signs_count_only_within_one_line() {
    futoshiki(&[(22, 21), (22, 23)]).gives("several-signs", &[(12, &[22])]);
    futoshiki(&[(12, 22), (32, 22), (42, 32)]).gives("several-signs", &[(345, &[22])]);
    futoshiki(&[(22, 21), (22, 12)]).gives("several-signs", &[]);
}

#[test]
fn a_number_on_either_side_of_a_sign_bounds_both_squares() {
    let board = futoshiki(&[(11, 12)]).confined(3, "row 1", &[11, 12]);
    board.gives("sign-pointing", &[(12, &[11]), (45, &[12])]);
}

#[test]
fn pointing_clears_the_line_outside_the_box() {
    let board = sudoku().confined(4, "box 1", &[21, 23]);
    board.gives("pointing", &[(4, &[24, 25, 26, 27, 28, 29])]);
    board.gives("claiming", &[]);
}

#[test]
fn claiming_clears_the_box_outside_the_line() {
    let board = sudoku().confined(4, "row 2", &[21, 23]);
    board.gives("claiming", &[(4, &[11, 12, 13, 31, 32, 33])]);
    board.gives("pointing", &[]);
}

#[test]
fn a_naked_pair_clears_its_house() {
    futoshiki(&[]).noted(&[(11, 25), (14, 25)]).gives("naked-pair", &[(25, &[12, 13, 15])]);
}

#[test]
fn a_naked_triple_needs_no_square_with_all_three() {
    let board = futoshiki(&[]).noted(&[(11, 12), (31, 23), (51, 13)]);
    board.gives("naked-triple", &[(123, &[21, 41])]);
}

#[test]
fn a_naked_quad_clears_its_house() {
    let board = sudoku().noted(&[(11, 12), (14, 23), (17, 34), (19, 14)]);
    board.gives("naked-quad", &[(1234, &[12, 13, 15, 16, 18])]);
}

#[test]
fn a_hidden_pair_clears_its_own_squares() {
    sudoku().confined(38, "row 1", &[11, 19]).gives("hidden-pair", &[(1245679, &[11, 19])]);
}

#[test]
fn a_hidden_triple_clears_its_own_squares() {
    let board = sudoku().confined(123, "box 1", &[11, 22, 33]);
    board.gives("hidden-triple", &[(456789, &[11, 22, 33])]);
}

#[test]
fn a_hidden_quad_clears_its_own_squares() {
    let board = sudoku().confined(1234, "column 1", &[11, 41, 71, 91]);
    board.gives("hidden-quad", &[(56789, &[11, 41, 71, 91])]);
}

#[test]
fn an_x_wing_clears_the_crossing_lines() {
    let board = futoshiki(&[]).confined(3, "row 1", &[12, 14]).confined(3, "row 4", &[42, 44]);
    board.gives("x-wing", &[(3, &[22, 32, 52, 24, 34, 54])]);
}

#[test]
fn a_swordfish_clears_the_crossing_lines() {
    let board = sudoku().confined(6, "column 1", &[11, 41]).confined(6, "column 4", &[44, 74]);
    let targets = [10, 40, 70].map(|row| [2, 3, 5, 6, 8, 9].map(|column| row + column));
    board.confined(6, "column 7", &[17, 77]).gives("swordfish", &[(6, targets.as_flattened())]);
}

#[test]
fn a_jellyfish_clears_the_crossing_lines() {
    let board = sudoku().confined(6, "row 1", &[11, 14]).confined(6, "row 4", &[44, 47]);
    let board = board.confined(6, "row 7", &[77, 79]).confined(6, "row 9", &[91, 99]);
    let targets = [20, 30, 50, 60, 80].map(|row| [1, 4, 7, 9].map(|column| row + column));
    board.gives("jellyfish", &[(6, targets.as_flattened())]);
}

#[test]
fn a_skyscraper_clears_what_sees_both_roofs() {
    let board = sudoku().confined(5, "column 1", &[11, 91]).confined(5, "column 5", &[25, 95]);
    board.gives("skyscraper", &[(5, &[14, 16, 22, 23])]);
    board.gives("turbot-fish", &[]);
}

#[test]
fn a_two_string_kite_clears_where_its_ends_cross() {
    let board = sudoku().confined(9, "row 1", &[12, 17]).confined(9, "column 1", &[31, 81]);
    board.gives("two-string-kite", &[(9, &[87])]);
}

#[test]
fn a_turbot_fish_may_start_in_a_box() {
    let board = sudoku().confined(4, "box 1", &[13, 22]).confined(4, "row 8", &[83, 85]);
    board.gives("turbot-fish", &[(4, &[25])]);
}

#[test]
fn a_grouped_turbot_fish_treats_a_group_as_one_end() {
    let board = sudoku().confined(9, "row 1", &[12, 13, 17]).confined(9, "column 1", &[31, 81]);
    board.gives("grouped-turbot-fish", &[(9, &[87])]);
    board.gives("two-string-kite", &[]);
}

#[test]
fn an_xy_wing_clears_what_sees_both_wings() {
    futoshiki(&[]).noted(&[(11, 12), (14, 13), (31, 23)]).gives("xy-wing", &[(3, &[34])]);
}

#[test]
fn an_xyz_wing_clears_only_what_sees_the_pivot_too() {
    let board = sudoku().noted(&[(11, 123), (17, 13), (22, 23)]);
    board.gives("xyz-wing", &[(3, &[12, 13])]);
    board.gives("xy-wing", &[]);
}

#[test]
fn an_x_chain_clears_what_sees_both_ends() {
    let board = sudoku().confined(7, "row 1", &[11, 15]).confined(7, "row 5", &[55, 58]);
    board.confined(7, "row 9", &[93, 98]).gives("x-chain", &[(7, &[23, 33, 71, 81])]);
}

#[test]
fn an_xy_chain_clears_what_sees_both_ends() {
    let board = sudoku().noted(&[(11, 12), (15, 23), (55, 34), (59, 14)]);
    board.gives("xy-chain", &[(1, &[19, 51])]);
}

#[test]
fn an_alternating_chain_mixes_squares_and_houses() {
    let board = sudoku().noted(&[(11, 12), (59, 12)]).confined(2, "column 5", &[15, 55]);
    board.gives("alternating-chain", &[(1, &[19, 51])]);
    board.gives("xy-chain", &[]);
    board.gives("x-chain", &[]);
}

#[test]
fn a_chain_crosses_a_sign() {
    // If 11 is not 1 it is 3, so 12 is not 2 but 5.
    let board = futoshiki(&[(12, 11)]).noted(&[(11, 13), (12, 25), (42, 15)]);
    board.gives("xy-chain", &[(1, &[41])]);
}

#[test]
fn a_forcing_chain_may_branch() {
    let board = sudoku().noted(&[(15, 12), (51, 13), (55, 23)]);
    board.gives("forcing-chain", &[(1, &[11])]);
}
