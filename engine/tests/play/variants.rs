use engine::{
    Genre, Level, Puzzle, Variant,
    generate::{Kind, daily, generate},
    grid::{Cage, DigitSet, Grid, Layout, Square, SquareSet},
    play::{Choice, Command, Daily, Handoff, Origin, Session},
    progress::Category,
    tab::{Tab, Wanted},
};

use crate::support::*;

fn dealt(kind: Kind) -> Session {
    Session::new(new_id(), generate(kind, 1).unwrap(), Origin::Generated(kind.level()))
}

fn open(device: &Device, fresh: Session) -> Tab {
    let mut tab = Tab::new(device.vault(), fresh.clone());
    tab.wake(new_id() << 20, today());
    open_in(&mut tab, fresh.daily().map_or(Wanted::Page, Wanted::Daily), fresh);
    tab
}

#[test]
fn each_genre_has_its_own_page_save_link_and_records() {
    let device = Device::default();
    advance(&mut open(&device, sudoku(1)), 1);
    for kind in Kind::of_family().filter(|kind| kind.level() == Level::Easy) {
        let mut tab = open(&device, dealt(kind));
        tab.new_puzzle(dealt(kind), 0);
        advance(&mut tab, 3);
        let (played, link) = (tab.session().clone(), tab.session().hand_off(0));
        assert_eq!(Handoff::read(played.puzzle(), &link.to_string()), Ok(link));

        let mut tab = open(&device, dealt(kind));
        assert_eq!(
            (tab.session().puzzle(), tab.session().cells()),
            (played.puzzle(), played.cells())
        );
        solve(&mut tab, 60);
        let category = Category::Dealt(Choice::Generated(kind));
        assert_eq!(device.vault().log(category).solves().len(), 1, "{kind:?}");
    }
    assert_eq!(entries(&open(&device, sudoku(2))), 1);
    assert!(device.keys_of("times:sudoku:").is_empty());
}

#[test]
fn each_genres_daily_keeps_its_own_streak_and_is_not_the_classic_one() {
    let device = Device::default();
    for genre in Genre::FAMILY {
        let streak = || device.vault().dailies(&[genre]).streak(today()).current;
        let day = Daily::new(genre, today(), None);
        assert_eq!(Daily::all(genre, today()).collect::<Vec<_>>(), [day]);
        assert_eq!(streak(), 0);
        let puzzle = daily::puzzle_of(day.kind(), day.date).unwrap();
        solve(&mut open(&device, Session::of_daily(new_id(), puzzle, day)), 60);
        assert_eq!(streak(), 1, "{genre}");
    }
    assert!(device.keys_of("times:sudoku:").is_empty());
}

#[test]
fn a_backup_carries_every_genres_games_and_records() {
    let (device, other) = (Device::default(), Device::default());
    for genre in Genre::FAMILY {
        let kind = Kind::offered(genre).next().unwrap();
        let mut tab = open(&device, dealt(kind));
        solve(&mut tab, 60);
        tab.new_puzzle(dealt(kind), 0);
        advance(&mut tab, 2);
    }
    let imported = other.vault().restore(&device.vault().back_up().unwrap()).unwrap();
    assert_eq!((imported.games, imported.solves), (10, 10));
    assert!(other.vault().games(today()).iter().all(|listing| listing.is_on_page));
}

#[test]
fn auto_notes_and_conflicts_know_the_cages() {
    let layout = Layout::of(Variant::Killer, 6).unwrap();
    let pair = SquareSet::lowest(2);
    let mut cages = Puzzle::blank(layout).cages().to_vec();
    cages[0] = Cage { squares: cages[0].squares - pair, sum: 16 };
    cages.push(Cage { squares: pair, sum: 5 });
    let puzzle = Puzzle::killer(6, Grid::empty(layout), &cages).unwrap();
    let sets = puzzle.cages()[0].combinations(layout, puzzle.givens());
    assert_eq!(sets.map(|set| set.to_string()).collect::<Vec<_>>(), ["23", "14"]);

    let mut session = Session::new(1, puzzle, Origin::Shared);
    session.set_auto_notes(true);
    assert_eq!(session.notes()[1], DigitSet::lowest(4));
    let mut enter = |square, number| {
        for command in
            [Command::Start, Command::Select(Square::new(square)), Command::Enter(digit(number))]
        {
            session.perform(command, 0);
        }
        (session.notes()[1].to_string(), session.conflicts().squares())
    };
    assert_eq!(enter(0, 5).1, SquareSet::lowest(1));
    assert_eq!(enter(0, 2), ("3".into(), SquareSet::EMPTY));
    assert_eq!(enter(1, 1).1, pair);
    assert_eq!(enter(1, 3).1, SquareSet::EMPTY);
}

#[test]
fn a_position_as_text_reads_back_with_its_rules_and_numbers() {
    for genre in Genre::ALL {
        let puzzle = generate(Kind::graded(genre).next().unwrap(), 1).unwrap();
        let mut tab = Device::default().open_link(&puzzle);
        advance(&mut tab, 2);
        let read: engine::Puzzle = tab.session().position().to_string().parse().unwrap();
        assert_eq!(read.givens(), tab.session().cells().values());
        assert_eq!(read.with_givens(*puzzle.givens()).unwrap(), puzzle);
    }
}
