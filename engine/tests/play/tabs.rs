//! Pages, links and tabs that share one storage.

use std::sync::atomic::Ordering::Relaxed;

use engine::{
    Game, Level,
    generate::Kind,
    play::{Choice, Command, Marks, Origin, Phase, Session},
    store::{Trouble, Vault},
    tab::{Need, Notice, Tab, Wanted},
};

use crate::support::*;

fn level(level: Level) -> Choice {
    Choice::Generated(Kind::new(Game::Sudoku, 9, level).unwrap())
}

#[test]
fn state_can_be_kept_in_a_signal() {
    fn is_shareable<T: Send + Sync + 'static>(_: &T) {}
    let tab = Device::default().open(Wanted::Page, sudoku(1));
    is_shareable::<Tab>(&tab);
    is_shareable::<Vault>(&tab.vault);
    assert_eq!(tab.id(), None);
}

#[test]
fn take_back_brings_the_game_as_another_tab_has_left_it() {
    let device = Device::default();
    advance(&mut device.open(Wanted::Page, sudoku(1)), 1);
    let mut first = device.open_link(sudoku(2).puzzle());
    advance(&mut first, 3);
    first.new_puzzle(sudoku(3), 0);
    advance(&mut device.open_link(sudoku(2).puzzle()), 25);
    first.take_back();
    assert_eq!(entries(&first), 28);
    assert_eq!(device.listed(), [1, 28]);
    assert_eq!(entries(&device.open(Wanted::Page, sudoku(9))), 28);
}

#[test]
fn taking_back_a_game_that_was_finished_elsewhere_counts_it_once() {
    let device = Device::default();
    let mut first = device.open(Wanted::Page, sudoku(1));
    advance(&mut first, 3);
    first.new_puzzle(sudoku(2), 0);
    solve(&mut device.open_link(sudoku(1).puzzle()), 60);
    first.take_back();
    assert_eq!((first.session().phase(), device.solves()), (Phase::Solved, 1));
}

#[test]
fn a_lessons_practice_leaves_no_trace_and_is_not_taken_back() {
    let device = Device::default();
    advance(&mut device.open(Wanted::Page, sudoku(1)), 4);
    let before = device.contents();
    let mut original_lesson = device.tab(&original(31, 0));
    original_lesson.open_lesson(original(31, 0));
    original_lesson.act(Command::AskForHelp, 0);
    assert!(solve(&mut original_lesson, 9).is_solved());
    let mut lesson = device.tab(&sudoku(2));
    lesson.open_lesson(sudoku(2));
    advance(&mut lesson, 2);
    assert_eq!(device.contents(), before);

    lesson.new_puzzle(sudoku(3), 0);
    lesson.take_back();
    assert_eq!((lesson.session().puzzle(), entries(&lesson)), (sudoku(1).puzzle(), 4));
}

#[test]
fn two_links_in_two_tabs_never_disturb_each_other() {
    let device = Device::default();
    let [mut first, mut second] = [1, 2].map(|seed| device.open_link(sudoku(seed).puzzle()));
    advance(&mut first, 1);
    assert!(!second.refresh(0));
    advance(&mut second, 2);
    assert!(!first.refresh(0));
    assert_eq!(first.session().puzzle(), sudoku(1).puzzle());
    assert_eq!(second.session().puzzle(), sudoku(2).puzzle());
    assert_eq!(device.listed(), [1, 2]);
}

#[test]
fn one_link_in_two_tabs_is_one_attempt() {
    let device = Device::default();
    let [mut first, mut second] = [1, 1].map(|seed| device.open_link(sudoku(seed).puzzle()));
    advance(&mut first, 2);
    assert!(second.act(Command::Start, 0).overtaken);
    advance(&mut second, 1);
    assert!(first.refresh(0));
    assert_eq!((first.take_notices(), device.listed()), (vec![Notice::MovedOn], vec![3]));
}

/// A game with one move saved, and twenty that storage has refused.
fn with_unsaved_moves(device: &Device) -> Tab {
    let mut tab = device.open(Wanted::Page, sudoku(1));
    advance(&mut tab, 1);
    device.full.store(true, Relaxed);
    advance(&mut tab, 20);
    tab
}

#[test]
fn unsaved_moves_and_their_warning_outlast_a_resume_in_another_tab() {
    let device = Device::default();
    let mut first = with_unsaved_moves(&device);
    let mut second = device.other_tab().open(Wanted::Page, sudoku(2));
    second.act(Command::Start, 0);
    assert!(!first.refresh(0));
    assert_eq!((entries(&first), first.troubles()), (21, &[Trouble::NotSaving][..]));

    device.full.store(false, Relaxed);
    first.refresh(0);
    assert_eq!(first.troubles(), []);
    assert!(second.refresh(0));
    assert_eq!((entries(&second), device.listed()), (21, vec![21]));
}

#[test]
fn unsaved_moves_and_different_ones_from_another_tab_are_both_kept() {
    let device = Device::default();
    let mut first = with_unsaved_moves(&device);
    let mut second = device.other_tab().open(Wanted::Page, sudoku(2));
    stray(&mut second, 1);
    device.full.store(false, Relaxed);
    first.refresh(0);
    assert_eq!(first.take_notices(), [Notice::KeptBoth { other: second.id().unwrap() }]);
    assert_eq!(device.listed(), [1, 21]);

    solve(&mut first, 100);
    second.refresh(0);
    assert_eq!(second.take_notices(), [Notice::AlreadyCounted]);
    assert!(!solve(&mut second, 5).is_new_best);
    assert_eq!((device.solves(), second.best()), (1, Some(100)));
}

#[test]
fn an_unsaved_game_that_has_left_the_board_is_saved_when_there_is_room() {
    let device = Device::default();
    let mut tab = with_unsaved_moves(&device);
    tab.new_puzzle(sudoku(2), 0);
    device.full.store(false, Relaxed);
    advance(&mut tab, 2);
    assert_eq!((tab.troubles(), device.listed()), (&[][..], vec![2, 21]));
}

#[test]
fn a_link_to_a_level_returns_to_the_same_attempt_with_its_marks() {
    for (choice, fresh, other) in [
        (level(Level::Easy), sudoku(1), sudoku(2)),
        (Choice::Original { size: 5 }, original(30, 0), original(31, 0)),
    ] {
        let device = Device::default();
        let mut tab = device.open(Wanted::Choice(choice), fresh.clone());
        tab.act(Command::Start, 0);
        tab.act(Command::AskForHelp, 0);
        let again = device.open(Wanted::Choice(choice), other);
        assert_eq!(
            (again.session().puzzle(), again.session().marks()),
            (fresh.puzzle(), Marks::HELP)
        );
    }
}

#[test]
fn another_level_takes_the_page_only_once_begun_and_says_where_the_earlier_game_is() {
    let device = Device::default();
    let mut easy = device.open(Wanted::Page, sudoku(1));
    advance(&mut easy, 2);
    let fresh = Session::new(new_id(), sudoku(2).puzzle().clone(), Origin::Generated(Level::Hard));
    let mut hard = device.open(Wanted::Choice(level(Level::Hard)), fresh);
    assert_eq!(device.open(Wanted::Page, sudoku(9)).id(), easy.id());
    advance(&mut hard, 1);
    assert_eq!(hard.take_notices(), [Notice::EarlierKept { earlier: easy.id().unwrap() }]);
    assert_eq!(device.open(Wanted::Page, sudoku(9)).id(), hard.id());
    assert_eq!(entries(&device.open(Wanted::Game(easy.id().unwrap()), sudoku(9))), 2);
}

#[test]
fn after_a_win_the_page_reopens_solved_unless_a_new_puzzle_is_asked_for() {
    let device = Device::default();
    solve(&mut device.open(Wanted::Page, sudoku(1)), 60);
    let stored = device.contents();
    let mut again = device.open(Wanted::Page, sudoku(2));
    again.act(Command::SetInView(false), 0);
    assert_eq!((again.session().phase(), device.contents()), (Phase::Solved, stored));
    assert_eq!(again.open(Wanted::Unsolved), Some(Need::Puzzle(level(Level::Easy))));
}

#[test]
fn an_id_that_names_no_game_of_this_kind_leaves_it_to_the_address() {
    let device = Device::default();
    let mut futoshiki = device.open(Wanted::Page, original(1, 0));
    advance(&mut futoshiki, 1);
    for id in [futoshiki.id().unwrap(), "7".parse().unwrap()] {
        assert_eq!(device.tab(&sudoku(1)).open(Wanted::Game(id)), Some(Need::Address));
    }
}

#[test]
fn two_puzzles_dealt_in_the_same_millisecond_both_count() {
    let device = Device::default();
    let dealt = |seed| Session::new(5, sudoku(seed).puzzle().clone(), Origin::Shared);
    let mut tabs = [1, 2].map(|seed| device.open(Wanted::Page, dealt(seed)));
    tabs.iter_mut().for_each(|tab| advance(tab, 1));
    tabs.iter_mut().for_each(|tab| _ = solve(tab, 9));
    assert_eq!(device.solves(), 2);
}

#[test]
fn a_key_costs_one_read_and_one_write() {
    for fresh in [sudoku(1), original(30, 0)] {
        let device = Device::default();
        let mut tab = device.open(Wanted::Page, fresh);
        stray(&mut tab, 1);
        let count = || (device.reads.swap(0, Relaxed), device.writes.swap(0, Relaxed));
        count();
        tab.act(Command::Note(digit(2)), 0);
        assert_eq!(count(), (1, 1));
    }
}

#[test]
fn an_import_into_a_tab_with_unsaved_moves_spares_another_tabs() {
    let (device, elsewhere) = (Device::default(), Device::default());
    let mut first = with_unsaved_moves(&device);
    advance(&mut elsewhere.continue_from(first.session()), 4);
    advance(&mut device.other_tab().open(Wanted::Page, sudoku(2)), 2);
    device.full.store(false, Relaxed);
    first.vault.restore(&elsewhere.vault().back_up().unwrap()).unwrap();
    first.refresh(0);
    assert_eq!(device.listed(), [3, 21, 25]);
}
