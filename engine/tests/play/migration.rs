//! Format 1, cut off part-way and beside a tab that still writes it.

use std::sync::atomic::Ordering::Relaxed;

use engine::{
    play::Command,
    store::Trouble,
    tab::{Notice, Wanted},
};
use serde_json::Value;

use crate::{
    samples::{assert_holds_everything, version_1},
    support::*,
};

/// What a format 1 tab stores after adding these notes to an empty square of the sample's Sudoku.
/// The first replaces the sample's one undone edit.
fn old_tab_notes(device: &Device, notes: &[u8]) {
    let sample = version_1();
    let mut save: Value = serde_json::from_str(&sample.value("game:sudoku").unwrap()).unwrap();
    let mut edits = save["edits"].as_str().unwrap().to_string();
    edits.truncate(edits.len() - "0s40.".len());
    let mut cells = save["cells"].as_str().unwrap().to_string();
    let bit = |note: &u8| 1 << (note - 1);
    notes.iter().for_each(|note| edits += &format!("1G0{}.", bit(note)));
    cells.replace_range(161.., &notes.iter().map(bit).sum::<u8>().to_string());
    (save["edits"], save["cells"], save["undone"]) = (edits.into(), cells.into(), 0.into());
    device.plant("history:sudoku:0", &sample.value("history:sudoku:0").unwrap());
    device.plant("game:sudoku", &save.to_string());
}

fn last_notes(device: &Device) -> Vec<String> {
    let games = device.vault().games(today());
    let hard = games.iter().filter(|game| game.session.seconds(0) == 75);
    let mut notes: Vec<_> = hard.map(|game| game.session.notes()[80].to_string()).collect();
    notes.sort();
    notes
}

#[test]
fn a_migration_leaves_no_old_game_behind_and_the_records_as_they_were() {
    let (device, sample) = (version_1(), version_1());
    device.vault().games(today());
    assert_eq!([device.keys_of("game:"), device.keys_of("history:")], [[""; 0]; 2]);
    for key in sample.keys_of("times:").iter().chain(&["collection".into(), "settings".into()]) {
        assert_eq!(device.value(key), sample.value(key));
    }
}

#[test]
fn a_migration_cut_off_at_any_write_loses_nothing() {
    let whole = version_1();
    whole.vault().games(today());
    for write in 1..=whole.writes.load(Relaxed) {
        let device = version_1();
        device.dies_at.store(write, Relaxed);
        device.vault().games(today());
        let next_visit = device.other_tab();
        assert_eq!(next_visit.listed(), whole.listed(), "write {write}");
        assert_holds_everything(&next_visit);
    }
}

#[test]
fn with_storage_full_old_games_open_and_stay_until_there_is_room() {
    let device = version_1();
    device.full.store(true, Relaxed);
    let mut tab = device.open(Wanted::Page, sudoku(1));
    stray(&mut tab, 2);
    tab.refresh(0);
    assert_eq!(
        (tab.troubles(), device.contents()),
        (&[Trouble::NotSaving][..], version_1().contents())
    );
    device.full.store(false, Relaxed);
    tab.refresh(0);
    tab.refresh(0);
    assert_eq!((tab.troubles(), device.keys_of("game:")), (&[][..], vec![]));
    assert_eq!(last_notes(&device), ["2"]);
}

#[test]
fn an_old_tabs_later_moves_are_taken_in() {
    let device = version_1();
    let mut tab = device.open(Wanted::Page, sudoku(1));
    for (notes, shown) in [(&[1][..], "1"), (&[1, 2], "12"), (&[1], "12")] {
        old_tab_notes(&device, notes);
        tab.refresh(0);
        assert_eq!(
            (tab.session().notes()[80].to_string(), last_notes(&device)),
            (shown.into(), vec![shown.into()])
        );
    }
    assert_eq!((tab.take_notices(), tab.troubles()), (vec![], &[][..]));
}

#[test]
fn an_old_tab_that_parts_ways_is_kept_as_one_more_game() {
    let device = version_1();
    let mut tab = device.open(Wanted::Page, sudoku(1));
    stray(&mut tab, 9);
    for notes in [&[1][..], &[1, 2], &[1, 2, 3]] {
        old_tab_notes(&device, notes);
        assert!(!tab.refresh(0));
    }
    assert!(
        matches!(tab.take_notices()[..], [Notice::KeptBoth { other }] if Some(other) != tab.id())
    );
    assert_eq!(last_notes(&device), ["123", "9"]);
}

#[test]
fn a_game_that_could_be_taken_back_still_can() {
    let (device, dealt) = (version_1(), sudoku(1));
    for (from, to) in [
        ("game:sudoku", "game:sudoku:abandoned"),
        ("history:sudoku:0", "history:sudoku:abandoned:0"),
    ] {
        device.plant(to, &device.value(from).unwrap());
    }
    let cells = dealt.hand_off(0).to_string().split('.').nth(1).unwrap().to_string();
    let fields = format!(r#""puzzle":"{}","origin":"easy","cells":"{cells}""#, dealt.puzzle());
    device.plant("game:sudoku", &format!(r#"{{"version":1,{fields},"id":5,"begun":0}}"#));
    let mut tab = device.open(Wanted::Page, sudoku(2));
    assert_eq!(tab.session().puzzle(), dealt.puzzle());
    tab.take_back();
    tab.act(Command::Start, 0);
    assert_eq!((tab.session().seconds(0), tab.session().can_redo()), (75, true));
}
