use engine::{
    progress::Category,
    store::{BackupError, Restored, Switch},
};

use crate::support::*;

/// A device with a solved Sudoku and Futoshiki, a Sudoku under way, and a setting.
fn used(seed: u64) -> Device {
    let device = Device::default();
    let mut table = device.visit(sudoku(seed));
    finish(&mut table, 100 + seed);
    table.replace(sudoku(seed + 1), 0);
    doodle(&mut table, 40);
    table.set_switch(Switch::Sound, seed == 1);
    finish(&mut device.visit(original(seed as u8, 0)), 30);
    device
}

#[test]
fn a_backup_restores_everything_to_a_new_device() {
    let (old, new) = (used(1), Device::default());
    let restored = new.vault().import(&old.vault().export()).unwrap();
    assert_eq!(new.contents(), old.contents());
    assert_eq!(restored, Restored { solves: 2, stars: 4, games: 1, games_kept: 0 });
}

#[test]
fn importing_merges_destroys_nothing_and_adds_nothing_a_second_time() {
    let (ours, file) = (used(30), used(1).vault().export());
    let own_game = ours.visit(sudoku(9)).session().clone();
    ours.vault().import(&file).unwrap();
    let table = ours.visit(sudoku(9));
    assert_eq!(
        (table.session(), table.best(), table.collection().collected()),
        (&own_game, Some(101), 2)
    );
    assert!(!table.is_on(Switch::Sound));
    assert!(ours.visit_link(sudoku(2).puzzle()).session().has_progress());
    assert_eq!(ours.vault().log(Category::of(&sudoku(1))).solves().len(), 2);

    let merged = ours.contents();
    assert_eq!(ours.vault().import(&file), Ok(Restored::default()));
    assert_eq!(ours.contents(), merged);
}

#[test]
fn a_bad_file_changes_nothing_and_says_why() {
    let (device, file) = (used(30), used(1).vault().export());
    let before = device.contents();
    let cases = [
        (String::new(), BackupError::NotABackup),
        (r#"{"version":7,"name":"something else"}"#.into(), BackupError::NotABackup),
        (file[..file.len() / 2].into(), BackupError::NotABackup),
        (file.replacen("\"version\":1", "\"version\":2", 1), BackupError::Newer),
        (
            file.replace(r#"{\"version\":1,\"feats"#, r#"{\"version\":2,\"feats"#),
            BackupError::Newer,
        ),
        (file.replace("feats", "feet"), BackupError::Damaged("collection".into())),
    ];
    for (bad, cause) in cases {
        assert_eq!(device.vault().import(&bad), Err(cause));
        assert_eq!(device.contents(), before);
    }
}

#[test]
fn an_attempt_finished_since_the_backup_does_not_come_back() {
    let device = used(1);
    let file = device.vault().export();
    let mut table = device.visit(sudoku(9));
    finish(&mut table, 50);
    table.replace(sudoku(9), 0);
    assert_eq!(device.vault().import(&file), Ok(Restored::default()));
}

#[test]
fn progress_in_a_backup_fills_the_same_puzzle_merely_started_here() {
    let device = Device::default();
    device.visit(sudoku(2)).act(engine::play::Command::Start, 0);
    device.vault().import(&used(1).vault().export()).unwrap();
    assert!(device.visit(sudoku(9)).session().has_progress());
}
