//! The home page's list of games.

use engine::{
    play::{Command, Phase},
    tab::{Notice, Wanted},
};

use crate::support::*;

#[test]
fn games_with_moves_are_all_listed_and_untouched_ones_do_not_pile_up() {
    let device = Device::default();
    let mut tab = device.open(Wanted::Page, sudoku(0));
    for seed in 1..=50 {
        advance(&mut tab, usize::from(seed % 2 == 0));
        tab.new_puzzle(sudoku(seed), 0);
    }
    assert_eq!(device.listed(), [1; 25]);
    tab.act(Command::Start, 0);
    let games = device.vault().games(today());
    assert_eq!((games.len(), Some(games[0].id), games[0].is_on_page), (26, tab.id(), true));
    assert_eq!(device.keys_of("attempt:").len(), 25 + 20 + 1);
}

#[test]
fn a_removed_game_can_be_put_back_exactly() {
    for wanted in [Wanted::Page, Wanted::Daily(daily_of(0))] {
        let device = Device::default();
        let fresh = if wanted == Wanted::Page { sudoku(1) } else { daily_session(daily_of(0)) };
        let mut tab = device.open(wanted, fresh);
        advance(&mut tab, 35);
        let (stored, mut vault) = (device.contents(), device.vault());
        let removed = vault.remove(tab.id().unwrap()).unwrap();
        assert_eq!((device.listed(), device.keys_of("undo:")), (vec![], vec![]));
        vault.put_back(removed);
        assert_eq!(device.contents(), stored);
    }
}

#[test]
fn a_game_removed_in_another_tab_stays_removed_unless_it_is_resumed() {
    let device = Device::default();
    let mut tab = device.open(Wanted::Page, sudoku(1));
    advance(&mut tab, 3);
    device.vault().remove(tab.id().unwrap());
    assert!(tab.act(Command::SetInView(true), 5000).overtaken);
    assert_eq!(
        (tab.session().phase(), tab.take_notices()),
        (Phase::Paused, vec![Notice::RemovedElsewhere])
    );
    tab.act(Command::SetInView(false), 6000);
    assert_eq!(device.contents(), []);
    tab.act(Command::Start, 7000);
    assert_eq!(device.listed(), [3]);
}
