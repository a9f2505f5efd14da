use std::sync::{
    Arc,
    atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
};

use engine::{
    Game, Level, Puzzle,
    generate::{self, Kind, bank},
    grid::{Digit, Grid, Square},
    play::{Command, Millis, Origin, Session},
    search,
    store::{MemoryStorage, Slot, Storage, Unavailable, Vault},
    table::{Outcome, Table},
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
}

impl Storage for Device {
    fn get(&self, key: &str) -> Result<Option<String>, Unavailable> {
        if self.blocked.load(Relaxed) { Err(Unavailable) } else { self.memory.get(key) }
    }

    fn set(&self, key: &str, value: Option<&str>) -> Result<(), Unavailable> {
        if self.blocked.load(Relaxed) || self.full.load(Relaxed) && value.is_some() {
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

    /// Opens the game's page, to which the server has dealt `fresh`.
    pub fn visit(&self, fresh: Session) -> Table {
        let game = fresh.puzzle().game();
        self.visit_slot(Slot::main(game), fresh)
    }

    pub fn visit_slot(&self, slot: Slot, fresh: Session) -> Table {
        let mut table = Table::new(self.vault(), fresh.clone());
        if !table.open(slot) {
            table.lay(fresh);
        }
        table
    }

    pub fn visit_link(&self, puzzle: &Puzzle) -> Table {
        let fresh = Session::new(1_900_000_000_000, puzzle.clone(), Origin::recognise(puzzle));
        let mut table = Table::new(self.vault(), fresh.clone());
        table.open_link(fresh);
        table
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

    pub fn plant(&self, key: &str, value: &str) {
        self.memory.set(&format!("pencilmark:{key}"), Some(value)).unwrap();
    }
}

/// Starts if need be, and enters the next right number.
pub fn make_move(table: &mut Table, now: Millis) -> Outcome {
    let square = empty_squares(table.session())[0];
    let number = solution(table.session().puzzle())[square].unwrap();
    table.act(Command::Start, now);
    table.act(Command::Select(square), now);
    table.act(Command::Enter(number), now)
}

/// Plays to the end, taking `seconds`.
pub fn finish(table: &mut Table, seconds: u64) -> Outcome {
    while empty_squares(table.session()).len() > 1 {
        make_move(table, 0);
    }
    make_move(table, seconds * 1000)
}

/// Adds `count` edits to the history, and leaves the numbers as they are.
pub fn doodle(table: &mut Table, count: usize) {
    let square = empty_squares(table.session())[0];
    table.act(Command::Start, 0);
    table.act(Command::Select(square), 0);
    for index in 0..count {
        table.act(Command::Note(digit(index as u8 % 3 + 1)), 0);
    }
}
