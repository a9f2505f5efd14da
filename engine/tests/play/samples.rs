//! What a release really stored and handed out, taken from a browser. These files never change.

use std::collections::BTreeMap;

use engine::{
    Date, Game, Level, Puzzle,
    generate::Kind,
    play::{Choice, Command, Handoff, Marks, Origin, Phase, Session},
    progress::{Category, Streak},
    store::{Slot, Switch},
};

use crate::support::*;

const HARD: &str =
    "5.....4.....7.2....4..697.2....9.1.....6.49..6.28..54..74..3...........53.5..6...";
const ENTERED: &str =
    "527318496936742851148569732483295167751634928692871543.74..3...........53.5..6...";

fn picture(session: &Session) -> (String, String) {
    let squares = session.puzzle().layout().squares();
    let values = session.cells().values();
    let numbers = squares.iter().map(|at| values[at].map_or('.', |digit| digit.to_char()));
    (numbers.collect(), session.cells().notes()[54].to_string())
}

fn assert_is_the_hard_game(session: &Session) {
    assert_eq!(session.puzzle().to_string(), HARD);
    assert_eq!(picture(session), (ENTERED.into(), "147".into()));
    assert_eq!((session.phase(), session.seconds(0), session.mistakes()), (Phase::Paused, 75, 1));
    assert!(session.marks().has(Marks::HELP));
}

fn assert_holds_everything(device: &Device) {
    let mut vault = device.vault();
    let best = |game, size, level| {
        let kind = Kind::new(game, size, level).unwrap();
        device.vault().log(Category::Dealt(Choice::Generated(kind))).best()
    };
    assert_eq!(best(Game::Sudoku, 9, Level::Easy), Some(125));
    assert_eq!(best(Game::Futoshiki, 6, Level::Hard), Some(200));
    assert_eq!(vault.log(Category::Dealt(Choice::Original { size: 4 })).median(), Some(30));
    assert!(vault.collection().has_collected(1));
    assert_eq!(vault.collection().stars().count(), 4);

    let day = Date::new(2026, 12, 25).unwrap();
    assert_eq!(Streak::of(&vault.log(Category::Dailies(Game::Futoshiki)), day).current, 1);
    let daily = vault.load(&Slot::daily(Game::Futoshiki, day)).unwrap();
    assert_eq!((daily.phase(), daily.origin()), (Phase::Solved, Origin::Daily(day)));
    let shelved = vault.games_under_way().into_iter().map(|(_, session)| session.origin());
    assert_eq!(shelved.filter(|&origin| origin == Origin::Shared).count(), 1);
    assert_eq!(vault.troubles(), []);

    let mut table = device.visit(sudoku(1));
    assert!(table.is_on(Switch::LeftHanded) && !table.is_on(Switch::LightNotes));
    assert!(device.value("theme").unwrap().contains("dark"));
    assert_is_the_hard_game(table.session());
    table.act(Command::Start, 0);
    table.act(Command::Redo, 0);
    assert_eq!(picture(table.session()).1, "1479");
    while table.session().can_undo() {
        table.act(Command::Undo, 0);
    }
    assert_eq!(picture(table.session()), (HARD.into(), String::new()));
}

#[test]
fn storage_of_version_1_opens_whole() {
    let stored: BTreeMap<String, String> =
        serde_json::from_str(include_str!("samples/1/local-storage.json")).unwrap();
    let device = Device::default();
    for (key, value) in &stored {
        device.plant(key.strip_prefix("pencilmark:").unwrap(), value);
    }
    assert_holds_everything(&device);
}

#[test]
fn a_backup_of_version_1_opens_whole() {
    let device = Device::default();
    device.vault().import(include_str!("samples/1/backup.json")).unwrap();
    assert_holds_everything(&device);
}

#[test]
fn a_link_of_version_1_opens_whole() {
    let (_, query) = include_str!("samples/1/link.txt").trim().split_once("?p=").unwrap();
    let (puzzle, progress) = query.split_once("#continue=").unwrap();
    let puzzle: Puzzle = puzzle.parse().unwrap();
    let mut table = Device::default().visit_link(&puzzle);
    table.take_over(Handoff::read(&puzzle, progress).unwrap(), 0);
    assert_is_the_hard_game(table.session());
}
