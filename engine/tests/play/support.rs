use std::{
    cell::Cell,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    },
};

use engine::{
    Date, Game, Genre, Level, Puzzle,
    generate::{self, Kind, bank},
    grid::{Digit, Grid, Square},
    play::{Command, Daily, Handoff, Millis, Origin, Session},
    progress::{Aids, Category, Solve},
    search,
    store::{Imported, MemoryStorage, Storage, Unavailable, Vault},
    tab::{Need, Report, Tab, Wanted},
};

pub fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

pub fn sudoku(seed: u64) -> Session {
    let puzzle =
        generate::generate(Kind::new(Game::Sudoku, 9, Level::Easy).unwrap(), seed).unwrap();
    Session::new(1_800_000_000_000 + seed, puzzle, Origin::Generated(Level::Easy))
}

pub fn original(id: u8, seed: u64) -> Session {
    let puzzle = bank::vary(&bank::originals()[usize::from(id) - 1].puzzle, seed);
    Session::new(1_800_000_000_000 + u64::from(id) * 100 + seed, puzzle, Origin::Original(id))
}

pub fn solution(puzzle: &Puzzle) -> Grid {
    search::solve(puzzle).unwrap().unique().unwrap()
}

pub fn empty_squares(session: &Session) -> Vec<Square> {
    (session.puzzle().layout().squares() - session.cells().values().filled()).iter().collect()
}

/// Storage that can be filled up or blocked, and counts what is written to it.
#[derive(Clone, Default)]
pub struct Device {
    memory: MemoryStorage,
    pub full: Arc<AtomicBool>,
    pub blocked: Arc<AtomicBool>,
    pub written: Arc<AtomicUsize>,
    pub reads: Arc<AtomicUsize>,
    pub writes: Arc<AtomicUsize>,
    /// If not zero, the write at which the page dies: that one and all later ones fail.
    pub dies_at: Arc<AtomicUsize>,
}

impl Storage for Device {
    fn get(&self, key: &str) -> Result<Option<String>, Unavailable> {
        self.reads.fetch_add(1, Relaxed);
        if self.blocked.load(Relaxed) { Err(Unavailable) } else { self.memory.get(key) }
    }

    fn set(&self, key: &str, value: Option<&str>) -> Result<(), Unavailable> {
        let is_dead =
            (1..=self.writes.fetch_add(1, Relaxed) + 1).contains(&self.dies_at.load(Relaxed));
        if is_dead || self.blocked.load(Relaxed) || self.full.load(Relaxed) && value.is_some() {
            return Err(Unavailable);
        }
        self.written.fetch_add(value.map_or(0, str::len), Relaxed);
        self.memory.set(key, value)
    }

    fn keys(&self) -> Result<Vec<String>, Unavailable> {
        if self.blocked.load(Relaxed) { Err(Unavailable) } else { self.memory.keys() }
    }
}

impl Device {
    pub fn vault(&self) -> Vault {
        Vault::new(Box::new(self.clone()))
    }

    /// The same storage, seen by a tab whose writes can fail on their own.
    pub fn other_tab(&self) -> Self {
        Self { memory: self.memory.clone(), ..Self::default() }
    }

    pub fn contents(&self) -> Vec<(String, String)> {
        let keys = self.memory.keys().unwrap();
        keys.into_iter().map(|key| (key.clone(), self.memory.get(&key).unwrap().unwrap())).collect()
    }

    pub fn value(&self, key: &str) -> Option<String> {
        self.memory.get(&format!("pencilmark:{key}")).unwrap()
    }

    /// Keys that start with `prefix`, as [`value`](Self::value) takes them.
    pub fn keys_of(&self, prefix: &str) -> Vec<String> {
        let keys = self.memory.keys().unwrap();
        let keys = keys.iter().map(|key| &key["pencilmark:".len()..]);
        keys.filter(|key| key.starts_with(prefix)).map(String::from).collect()
    }

    /// A tab that has opened nothing yet, on a page to which the server has dealt `fresh`.
    pub fn tab(&self, fresh: &Session) -> Tab {
        let mut tab = Tab::new(self.vault(), fresh.clone());
        tab.wake(new_id() << 20, today());
        tab
    }

    /// Opens a page as the app does, laying `fresh` if a puzzle is needed.
    pub fn open(&self, wanted: Wanted, fresh: Session) -> Tab {
        let mut tab = self.tab(&fresh);
        open_in(&mut tab, wanted, fresh);
        tab
    }

    /// Opens the game's own page, to which the server has dealt `fresh`.
    pub fn visit(&self, fresh: Session) -> Tab {
        self.open(Wanted::Page, fresh)
    }

    pub fn open_daily(&self, daily: Daily) -> Tab {
        self.open(Wanted::Daily(daily), daily_session(daily))
    }

    pub fn open_link(&self, puzzle: &Puzzle) -> Tab {
        let fresh = Session::new(new_id(), puzzle.clone(), Origin::recognise(puzzle));
        let mut tab = self.tab(&fresh);
        tab.open_link(fresh);
        tab
    }

    /// Opens the Continue link that `from` would hand out now.
    pub fn continue_from(&self, from: &Session) -> Tab {
        let mut tab = match from.daily() {
            Some(daily) => self.open_daily(daily),
            None => self.open_link(from.puzzle()),
        };
        let handoff = Handoff::read(from.puzzle(), &from.hand_off(0).to_string()).unwrap();
        tab.continue_from(handoff, new_id());
        tab
    }

    pub fn restore_from(&self, other: &Self) -> Imported {
        self.vault().restore(&other.vault().back_up().unwrap()).unwrap()
    }

    /// How many entries each game on the home page has, fewest first.
    pub fn listed(&self) -> Vec<usize> {
        let games = self.vault().games(today());
        let mut entries: Vec<usize> = games.iter().map(|game| game.session.progress().0).collect();
        entries.sort_unstable();
        entries
    }

    pub fn solves(&self) -> usize {
        self.finishes().len()
    }

    /// Every finish in the records.
    pub fn finishes(&self) -> Vec<Solve> {
        let (mut vault, categories) =
            (self.vault(), Genre::ALL.into_iter().flat_map(Category::all));
        categories.flat_map(|category| vault.log(category).solves().to_vec()).collect()
    }

    pub fn plant(&self, key: &str, value: &str) {
        self.memory.set(&format!("pencilmark:{key}"), Some(value)).unwrap();
    }
}

/// Adds `count` edits to the history, and leaves the numbers as they are.
pub fn doodle(tab: &mut Tab, count: usize) {
    let square = empty_squares(tab.session())[0];
    tab.act(Command::Start, 0);
    tab.act(Command::Select(square), 0);
    for index in 0..count {
        tab.act(Command::Note(digit(index as u8 % 3 + 1)), 0);
    }
}

/// Later each time, as ids from a clock are, and the same in each run of a test.
pub fn new_id() -> u64 {
    thread_local!(static LAST: Cell<u64> = const { Cell::new(1_850_000_000_000) });
    LAST.replace(LAST.get() + 1000)
}

pub fn today() -> Date {
    Date::new(2026, 6, 1).unwrap()
}

/// The usual Sudoku of that many days ago.
pub fn daily_of(days_ago: i32) -> Daily {
    Daily::new(Genre::Sudoku, today().plus_days(-days_ago).unwrap(), None)
}

/// A quick puzzle stands in for the day's own.
pub fn daily_session(daily: Daily) -> Session {
    let seed = daily.date.day_number() as u64 * 10 + daily.level as u64;
    Session::of_daily(new_id(), sudoku(seed).puzzle().clone(), daily)
}

pub fn open_in(tab: &mut Tab, wanted: Wanted, fresh: Session) {
    match tab.open(wanted) {
        Some(Need::SolvedDaily(_)) => tab.lay_solved(fresh.clone(), &solution(fresh.puzzle())),
        Some(_) => tab.lay(fresh),
        None => {}
    }
}

/// Starts if need be, and enters `count` right numbers, the last of them at `now`.
pub fn enter_right(tab: &mut Tab, count: usize, now: Millis) -> Report {
    let answer = solution(tab.session().puzzle());
    let mut report = tab.act(Command::Start, 0);
    for (index, &square) in empty_squares(tab.session()).iter().enumerate().take(count) {
        tab.act(Command::Select(square), 0);
        let now = if index + 1 == count { now } else { 0 };
        report = tab.act(Command::Enter(answer[square].unwrap()), now);
    }
    report
}

pub fn advance(tab: &mut Tab, count: usize) {
    enter_right(tab, count, 0);
}

/// Puts a note in the last empty square, where [`advance`] never goes first.
pub fn stray(tab: &mut Tab, number: u8) {
    tab.act(Command::Start, 0);
    tab.act(Command::Select(*empty_squares(tab.session()).last().unwrap()), 0);
    tab.act(Command::Note(digit(number)), 0);
}

pub fn solve(tab: &mut Tab, seconds: u64) -> Report {
    enter_right(tab, empty_squares(tab.session()).len(), seconds * 1000)
}

/// A finish with no help, of which no more is known.
pub fn finish_in(key: u64, seconds: u32) -> Solve {
    Solve { key, seconds, late: false, aids: Some(Aids::NONE), mistakes: None, finished_on: None }
}

/// Enters a number that clashes, and undoes it.
pub fn slip(tab: &mut Tab) {
    let (session, square) = (tab.session(), empty_squares(tab.session())[0]);
    let peers = session.puzzle().layout().peers(square);
    let clashing = peers.iter().find_map(|peer| session.cells().values()[peer]).unwrap();
    for command in
        [Command::Start, Command::Select(square), Command::Enter(clashing), Command::Undo]
    {
        tab.act(command, 0);
    }
}

pub fn entries(tab: &Tab) -> usize {
    tab.session().progress().0
}
