use engine::play::{Command, Handoff, HandoffError, Origin};

use crate::support::*;

#[test]
fn links_never_cost_the_game_under_way_or_each_other() {
    let device = Device::default();
    let mut games = vec![device.visit(sudoku(1))];
    make_move(&mut games[0], 0);
    for seed in [2, 3] {
        let mut linked = device.visit_link(sudoku(seed).puzzle());
        make_move(&mut linked, 0);
        games.push(linked);
    }
    assert_eq!(device.visit(sudoku(9)).session().cells(), games[0].session().cells());

    games[2].replace(sudoku(4), 0);
    games[2].act(Command::Start, 0);
    for game in &games[..2] {
        assert_eq!(
            device.visit_link(game.session().puzzle()).session().cells(),
            game.session().cells()
        );
    }
}

#[test]
fn a_link_becomes_the_main_game_when_none_is_under_way() {
    let device = Device::default();
    make_move(&mut device.visit_link(sudoku(1).puzzle()), 0);
    assert_eq!(device.visit(sudoku(2)).session().puzzle(), sudoku(1).puzzle());
}

#[test]
fn a_shared_puzzle_sets_no_best() {
    let device = Device::default();
    assert!(!finish(&mut device.visit_link(sudoku(1).puzzle()), 5).is_new_best);
    let mut table = device.visit(sudoku(2));
    table.replace(sudoku(2), 0);
    assert_eq!(table.best(), None);
}

#[test]
fn a_linked_variation_is_its_original() {
    let table = Device::default().visit_link(original(17, 11).puzzle());
    assert_eq!(table.session().origin(), Origin::Original(17));
}

#[test]
fn progress_from_a_link_can_be_undone_to_what_was_here() {
    let (mut here, mut there) =
        (Device::default().visit(sudoku(1)), Device::default().visit(sudoku(1)));
    doodle(&mut here, 2);
    make_move(&mut there, 0);
    let own = here.session().cells().clone();
    assert!(here.take_over(there.session().hand_off(0), 0));
    assert_eq!(here.session().cells(), there.session().cells());
    here.act(Command::Start, 0);
    here.act(Command::Undo, 0);
    assert_eq!(*here.session().cells(), own);
}

#[test]
fn a_handoff_that_is_short_foreign_or_newer_is_refused() {
    let text = sudoku(1).hand_off(0).to_string();
    let read = |seed, text: &str| Handoff::read(sudoku(seed).puzzle(), text).err();
    assert_eq!(read(1, &text), None);
    assert_eq!(read(1, &text[..100]), Some(HandoffError::Damaged));
    assert_eq!(read(2, &text), Some(HandoffError::Damaged));
    assert_eq!(read(1, &text.replacen('2', "3", 1)), Some(HandoffError::Newer));
}

#[test]
fn a_link_with_no_numbers_or_notes_erases_nothing() {
    let mut table = Device::default().visit(sudoku(1));
    make_move(&mut table, 0);
    assert!(!table.take_over(sudoku(1).hand_off(0), 0));
    assert!(table.session().has_progress());
}

#[test]
fn a_daily_continued_after_midnight_still_counts_for_its_day() {
    let (mut here, mut there) = (sudoku(1), sudoku(1));
    here.on_the_day = true;
    there.take_over(Handoff::read(here.puzzle(), &here.hand_off(0).to_string()).unwrap(), 0);
    assert!(there.on_the_day);
}
