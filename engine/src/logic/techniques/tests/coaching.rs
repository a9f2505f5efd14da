//! The techniques that belong to no level.

use super::{Board, sudoku};
use crate::logic::{Notation, Technique, Voice, tests::UNIQUENESS};

impl Board {
    fn unique(self) -> Self {
        Self(self.0.with_one_solution())
    }

    /// The technique's first step, in short notation.
    fn in_short(&self, slug: &str) -> String {
        let (voice, mut texts) =
            (Voice { notation: Notation::Short, ..Voice::default() }, Vec::new());
        let technique = Technique::from_slug(slug).unwrap();
        technique.find(&self.0, &mut |step| texts.push(step.tell_whole(&self.0, voice).text));
        texts.remove(0).to_string()
    }
}

#[test]
fn a_remote_pair_needs_an_even_run() {
    let board = sudoku().noted(&[(11, 38), (15, 38), (55, 38)]);
    board.gives("remote-pair", &[]);
    board.noted(&[(59, 38)]).gives("remote-pair", &[(38, &[19, 51])]);
}

#[test]
fn a_w_wing_clears_what_sees_both_wings() {
    let board = sudoku().noted(&[(11, 27), (59, 27)]);
    board.gives("w-wing", &[]);
    board.confined(7, "column 5", &[15, 55]).gives("w-wing", &[(2, &[19, 51])]);
}

#[test]
fn colouring_traps_what_sees_both_colours_and_drops_a_colour_that_meets_itself() {
    let board = || sudoku().confined(5, "row 1", &[11, 15]).confined(5, "column 5", &[15, 55]);
    board().confined(5, "box 5", &[55, 66]).gives("simple-colouring", &[(5, &[61])]);
    let wrapped = board().confined(5, "row 5", &[52, 55]).confined(5, "column 2", &[22, 52]);
    wrapped.gives("simple-colouring", &[(5, &[11, 22, 55])]);
}

#[test]
fn an_empty_rectangle_turns_a_corner_in_its_box() {
    let board =
        sudoku().confined(4, "box 1", &[11, 12, 13, 21, 31]).confined(4, "column 6", &[16, 86]);
    board.gives("empty-rectangle", &[(4, &[81])]);
}

#[test]
fn a_finned_fish_clears_only_inside_the_fins_box() {
    let board = || sudoku().confined(6, "row 1", &[11, 17]);
    let finned = board().confined(6, "row 5", &[51, 57, 58]);
    finned.gives("finned-x-wing", &[(6, &[47, 67])]);
    finned.gives("sashimi-x-wing", &[]);
    let sashimi = board().confined(6, "row 5", &[51, 58, 59]);
    sashimi.gives("sashimi-x-wing", &[(6, &[47, 67])]);
    sashimi.gives("finned-x-wing", &[]);
}

#[test]
fn a_finned_swordfish_has_three_lines() {
    let board = sudoku().confined(6, "row 1", &[11, 14]).confined(6, "row 4", &[44, 47]);
    board.confined(6, "row 7", &[71, 77, 78]).gives("finned-swordfish", &[(6, &[87, 97])]);
}

#[test]
fn a_unique_rectangle_needs_one_solution_and_two_boxes() {
    let three_corners = || sudoku().noted(&[(11, 12), (21, 12), (15, 12)]);
    for slug in UNIQUENESS {
        three_corners().gives(slug, &[]);
    }
    three_corners().unique().gives("unique-rectangle-1", &[(12, &[25])]);
    sudoku().noted(&[(11, 12), (41, 12), (15, 12)]).unique().gives("unique-rectangle-1", &[]);
}

#[test]
fn each_type_of_rectangle_has_its_own_removals() {
    let floor = || sudoku().unique().noted(&[(11, 12), (15, 12)]);
    let one_extra = floor().noted(&[(21, 126), (25, 126)]);
    one_extra.gives("unique-rectangle-2", &[(6, &[22, 23, 24, 26, 27, 28, 29])]);
    let subset = floor().noted(&[(21, 125), (25, 126), (29, 56)]);
    subset.gives("unique-rectangle-3", &[(56, &[22, 23, 24, 26, 27, 28])]);
    floor().confined(1, "row 2", &[21, 25]).gives("unique-rectangle-4", &[(2, &[21, 25])]);
    let hidden = sudoku().unique().noted(&[(11, 12)]).confined(1, "row 2", &[21, 25]);
    hidden.gives("hidden-rectangle", &[]);
    hidden.confined(1, "column 5", &[15, 25]).gives("hidden-rectangle", &[(2, &[25])]);
}

#[test]
fn two_almost_locked_sets_supply_the_number_that_they_share() {
    let board = sudoku().noted(&[(11, 49), (51, 124), (55, 129), (59, 12)]);
    board.gives("als-xz", &[(9, &[15])]);
}

#[test]
fn a_chain_goes_through_a_group() {
    let board = sudoku().noted(&[(11, 12), (59, 12)]).confined(2, "row 3", &[32, 33, 39]);
    board.gives("grouped-chain", &[(1, &[19, 51])]);
    board.gives("alternating-chain", &[]);
    assert_eq!(
        board.in_short("grouped-chain"),
        "(1=2)r1c1 - (2)r3c23 = (2)r3c9 - (2=1)r5c9 => r1c9,r5c1<>1"
    );
}

#[test]
fn eureka_notation_joins_what_happens_in_one_square() {
    let board = sudoku().confined(1, "row 1", &[11, 15]).confined(2, "column 5", &[15, 55]);
    assert_eq!(
        board.noted(&[(59, 12)]).in_short("alternating-chain"),
        "(1)r1c1 = (1-2)r1c5 = (2)r5c5 - (2=1)r5c9 => r5c1<>1"
    );
    let sets = sudoku().noted(&[(11, 49), (51, 124), (55, 129), (59, 12)]);
    assert_eq!(sets.in_short("als-xz"), "(9=4)r1c1 - (4=129)r5c159 => r1c5<>9");
}
