//! Two devices with two tabs each, and everything that can happen to them, in random order.
//!
//! Each move colours a square that no other move does, and a colour outlasts any number. So the
//! model needs to know nothing of records or lineage: a grid is still in reach if some game on its
//! puzzle has all of its colours.

use std::{collections::BTreeSet, sync::atomic::Ordering::Relaxed};

use engine::{
    Date, Genre, Level, Puzzle,
    grid::{Square, SquareSet},
    play::{Colour, Command, Daily, Handoff, Origin, Phase, Session},
    store::{Trouble, Vault},
    tab::{GameId, Tab, Wanted},
};
use proptest::{prelude::*, test_runner::RngSeed};

use crate::support::*;

#[derive(Clone, Copy, Debug)]
enum Step {
    Move,
    Undo,
    Finish,
    Restart,
    NewPuzzle,
    TakeBack,
    /// Another tab's write is heard. Between these, a tab is deaf.
    Refresh,
    Reload,
    OpenPage,
    OpenLink(u64),
    OpenDaily(Option<Level>),
    OpenListed(usize),
    Remove(usize),
    MakeLink,
    Continue(usize),
    MakeBackup,
    Import(usize),
    Midnight,
    SetFull(bool),
}

fn step() -> impl Strategy<Value = (usize, Step)> {
    let pick = || 0..4_usize;
    let step = prop_oneof![
        14 => Just(Step::Move),
        2 => Just(Step::Undo),
        4 => Just(Step::Finish),
        1 => Just(Step::Restart),
        1 => Just(Step::NewPuzzle),
        1 => Just(Step::TakeBack),
        4 => Just(Step::Refresh),
        1 => Just(Step::Reload),
        2 => Just(Step::OpenPage),
        1 => (0..2_u64).prop_map(Step::OpenLink),
        2 => prop::option::weighted(0.2, Just(Level::Master)).prop_map(Step::OpenDaily),
        2 => pick().prop_map(Step::OpenListed),
        1 => pick().prop_map(Step::Remove),
        3 => Just(Step::MakeLink),
        4 => pick().prop_map(Step::Continue),
        2 => Just(Step::MakeBackup),
        2 => pick().prop_map(Step::Import),
        1 => Just(Step::Midnight),
        4 => any::<bool>().prop_map(Step::SetFull),
    ];
    (0..4_usize, step)
}

/// A grid that a player has made, and may come back for.
#[derive(Clone, Debug)]
struct Promise {
    puzzle: Puzzle,
    colours: SquareSet,
}

impl Promise {
    fn of(session: &Session) -> Self {
        let squares = session.puzzle().layout().squares().iter();
        let colours = squares.filter(|&square| session.cells().colour(square).is_some()).collect();
        Self { puzzle: session.puzzle().clone(), colours }
    }

    fn is_kept_by(&self, game: &Self) -> bool {
        self.puzzle == game.puzzle && self.colours.is_subset(game.colours)
    }
}

struct Window {
    storage: Device,
    tab: Tab,
    /// What it has made under the warning that nothing is being saved.
    at_risk: Vec<Promise>,
}

struct World {
    windows: [Window; 4],
    promised: [Vec<Promise>; 2],
    links: Vec<Session>,
    backups: Vec<(String, Vec<Promise>)>,
    /// Attempts and dailies that have been finished, and those of them that storage took.
    finished: BTreeSet<String>,
    surely_counted: BTreeSet<String>,
    finished_puzzles: Vec<Puzzle>,
    moves: usize,
    undone: SquareSet,
    today: Date,
}

/// Two entries from its end, so that a finish is quick.
fn short_puzzle(seed: u64) -> Puzzle {
    let puzzle = sudoku(seed).puzzle().clone();
    let mut givens = solution(&puzzle);
    (givens[Square::new(0)], givens[Square::new(80)]) = (None, None);
    puzzle.with_givens(givens).unwrap()
}

fn dealt() -> Session {
    let id = new_id();
    Session::new(id, short_puzzle(id), Origin::Generated(Level::Easy))
}

/// Unfinished games as the home page lists them, and finished ones by their ids.
fn in_reach(storage: &Device, vault: &mut Vault, today: Date) -> Vec<Promise> {
    let listed = vault.games(today);
    let mut games: Vec<Promise> = listed.iter().map(|game| Promise::of(&game.session)).collect();
    let copy = Device::default();
    storage.keys_of("").iter().for_each(|key| copy.plant(key, &storage.value(key).unwrap()));
    let mut tab =
        copy.tab(&Session::new(0, Puzzle::blank(engine::grid::Layout::sudoku()), Origin::Shared));
    for key in copy.keys_of("attempt:") {
        assert_eq!(tab.open(Wanted::Game(key["attempt:".len()..].parse().unwrap())), None);
        games.extend((tab.session().phase() == Phase::Solved).then(|| Promise::of(tab.session())));
    }
    assert!(!tab.troubles().contains(&Trouble::SetAside));
    games
}

impl World {
    fn new() -> Self {
        let devices = [Device::default(), Device::default()];
        let window = |index: usize| {
            let storage = devices[index / 2].other_tab();
            Window { tab: storage.open(Wanted::Page, dealt()), storage, at_risk: Vec::new() }
        };
        Self {
            windows: std::array::from_fn(window),
            promised: Default::default(),
            links: Vec::new(),
            backups: Vec::new(),
            finished: BTreeSet::new(),
            surely_counted: BTreeSet::new(),
            finished_puzzles: Vec::new(),
            moves: 0,
            undone: SquareSet::EMPTY,
            today: today(),
        }
    }

    /// Loads a page, which drops whatever the last one had not saved.
    fn load(&mut self, index: usize) -> &mut Tab {
        let window = &mut self.windows[index];
        window.tab = window.storage.tab(window.tab.session());
        window.tab.set_today(self.today);
        window.at_risk.clear();
        &mut window.tab
    }

    fn open_daily(&mut self, index: usize, daily: Daily) {
        let puzzle = short_puzzle(daily.date.day_number() as u64 * 10 + daily.level as u64);
        open_in(self.load(index), Wanted::Daily(daily), Session::of_daily(new_id(), puzzle, daily));
    }

    fn open_link(&mut self, index: usize, puzzle: Puzzle) {
        self.load(index).open_link(Session::new(new_id(), puzzle, Origin::Shared));
    }

    fn promise(&mut self, index: usize) {
        let window = &mut self.windows[index];
        window.at_risk.push(Promise::of(window.tab.session()));
    }

    /// The player has chosen to part with this game, on this device.
    fn give_up(&mut self, index: usize, game: &Promise) {
        let at_risk = self.windows[index / 2 * 2..][..2].iter_mut().map(|it| &mut it.at_risk);
        for promises in at_risk.chain([&mut self.promised[index / 2]]) {
            promises.retain(|promise| !promise.is_kept_by(game));
        }
    }

    fn listed(&mut self, index: usize, pick: usize) -> Option<(GameId, Promise)> {
        let games = self.windows[index].storage.vault().games(self.today);
        let game = games.get(pick % games.len().max(1))?;
        Some((game.id, Promise::of(&game.session)))
    }

    fn take(&mut self, index: usize, step: Step) {
        let tab = &mut self.windows[index].tab;
        if matches!(step, Step::Move | Step::Undo | Step::Finish | Step::Restart) {
            // The first may only bring the news that another tab has moved on.
            (0..2).for_each(|_| _ = tab.act(Command::Start, 0));
        }
        let before = Promise::of(tab.session());
        match step {
            Step::Move => {
                tab.act(Command::Select(Square::new(self.moves)), 0);
                self.moves += tab.act(Command::Colour(Colour::Blue), 0).changes.len();
                if tab.session().phase() == Phase::Playing {
                    self.promise(index);
                }
            }
            Step::Undo if tab.session().can_undo() => {
                tab.act(Command::Undo, 0);
                let undone = before.colours - Promise::of(tab.session()).colours;
                self.promise(index);
                self.retract(undone);
            }
            Step::Finish if tab.session().phase() == Phase::Playing => {
                assert!(solve(tab, 10 + (self.moves + index) as u64).is_solved());
                let session = tab.session();
                let name = session.daily().map_or(session.id().to_string(), |it| format!("{it:?}"));
                if !tab.troubles().contains(&Trouble::NotSaving) {
                    self.surely_counted.insert(name.clone());
                }
                self.finished.insert(name);
                self.finished_puzzles.push(before.puzzle);
                self.promise(index);
            }
            Step::Undo | Step::Finish => {}
            Step::Restart => {
                tab.act(Command::Restart(new_id()), 0);
                self.give_up(index, &before);
            }
            Step::NewPuzzle => tab.new_puzzle(dealt(), 0),
            Step::TakeBack => tab.take_back(),
            Step::Refresh => _ = tab.refresh(0),
            Step::Reload => {
                let wanted = tab.id().map_or(Wanted::Page, Wanted::Game);
                open_in(self.load(index), wanted, dealt());
            }
            Step::OpenPage => open_in(self.load(index), Wanted::Page, dealt()),
            Step::OpenLink(seed) => self.open_link(index, short_puzzle(seed)),
            Step::OpenDaily(level) => {
                self.open_daily(index, Daily::new(Genre::Sudoku, self.today, level))
            }
            Step::OpenListed(pick) => {
                if let Some((id, _)) = self.listed(index, pick) {
                    assert_eq!(self.load(index).open(Wanted::Game(id)), None);
                }
            }
            Step::Remove(pick) => {
                if let Some((id, game)) = self.listed(index, pick) {
                    self.windows[index].storage.vault().remove(id);
                    self.give_up(index, &game);
                }
            }
            Step::MakeLink => self.links.insert(0, tab.session().clone()),
            Step::Continue(pick) => self.follow_link(index, pick),
            Step::MakeBackup => {
                let file = self.windows[index].storage.vault().back_up().unwrap();
                self.backups.insert(0, (file, self.promised[index / 2].clone()));
            }
            Step::Import(pick) => self.import(index, pick),
            Step::Midnight => {
                self.today = self.today.plus_days(1).unwrap();
                self.windows.iter_mut().for_each(|window| window.tab.set_today(self.today));
            }
            Step::SetFull(full) => self.windows[index].storage.full.store(full, Relaxed),
        }
    }

    /// Undo is the player's own move, and travels like any other.
    fn retract(&mut self, undone: SquareSet) {
        let at_risk = self.windows.iter_mut().map(|window| &mut window.at_risk);
        let in_backups = self.backups.iter_mut().map(|(_, promises)| promises);
        let all = at_risk.chain(in_backups).chain(&mut self.promised).flatten();
        all.for_each(|promise| promise.colours -= undone);
        self.undone |= undone;
    }

    fn follow_link(&mut self, index: usize, pick: usize) {
        let Some(from) = self.links.get(pick).cloned() else { return };
        let here = self.windows[index].tab.session();
        match from.daily() {
            // Only the fragment changes, so the page is not loaded again.
            _ if here.puzzle() == from.puzzle() => {}
            Some(daily) => self.open_daily(index, daily),
            None => self.open_link(index, from.puzzle().clone()),
        }
        let window = &mut self.windows[index];
        let handoff = Handoff::read(from.puzzle(), &from.hand_off(0).to_string()).unwrap();
        window.tab.continue_from(handoff, new_id());
        let Promise { puzzle, colours } = Promise::of(&from);
        window.at_risk.push(Promise { puzzle, colours: colours - self.undone });
    }

    fn import(&mut self, index: usize, pick: usize) {
        let Some((file, promises)) = self.backups.get(pick) else { return };
        let imported = self.windows[index].storage.vault().restore(file).unwrap();
        // A game that has been finished since is left out, and the summary says so.
        let is_taken = |it: &&Promise| {
            imported.games_behind == 0 || !self.finished_puzzles.contains(&it.puzzle)
        };
        if imported.is_saved {
            self.promised[index / 2].extend(promises.iter().filter(is_taken).cloned());
        }
    }

    fn check(&mut self, index: usize) {
        let Window { storage, tab, at_risk } = &mut self.windows[index];
        let promised = &mut self.promised[index / 2];
        if !tab.troubles().contains(&Trouble::NotSaving) {
            promised.append(at_risk);
        }
        let viewer = storage.other_tab();
        let mut games = in_reach(&viewer, &mut viewer.vault(), self.today);
        let is_lost = |games: &[Promise], it: &Promise| {
            !it.colours.is_empty() && !games.iter().any(|game| it.is_kept_by(game))
        };
        let lost = promised.iter().find(|promise| is_lost(&games, promise));
        assert!(lost.is_none(), "out of reach: {lost:?}");
        if !at_risk.is_empty() {
            let rescued = Device::default();
            rescued.vault().restore(&tab.vault.back_up().unwrap()).unwrap();
            games.extend(in_reach(&rescued, &mut rescued.vault(), self.today));
            let lost = at_risk.iter().find(|promise| is_lost(&games, promise));
            assert!(lost.is_none(), "gone from the tab that could not save it: {lost:?}");
        }
        assert!(viewer.solves() <= self.finished.len(), "counted twice");
    }

    fn check_merging(&self) {
        let [a, b] = [0, 2].map(|index| self.windows[index].storage.other_tab());
        let [from_a, from_b] = [&a, &b].map(|device| device.vault().back_up().unwrap());
        let merged = |device: Device, files: &[&String]| {
            files.iter().for_each(|file| _ = device.vault().restore(file).unwrap());
            assert!((self.surely_counted.len()..=self.finished.len()).contains(&device.solves()));
            let keys = device.keys_of("times:");
            keys.into_iter().map(|key| (device.value(&key), key)).collect::<Vec<_>>()
        };
        let profile = merged(Device::default(), &[&from_a, &from_b]);
        assert_eq!(merged(Device::default(), &[&from_b, &from_a, &from_b]), profile);
        assert_eq!(merged(a, &[&from_b]), profile);
        assert_eq!(merged(b, &[&from_a]), profile);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(11), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_move_is_lost_nothing_counts_twice_and_merging_has_no_order(steps in prop::collection::vec(step(), 0..81)) {
        let mut world = World::new();
        // The daily is where two devices most often have the same puzzle.
        [1, 3].into_iter().for_each(|index| world.take(index, Step::OpenDaily(None)));
        for (index, step) in steps {
            world.take(index, step);
            world.check(index);
        }
        world.check_merging();
    }
}
