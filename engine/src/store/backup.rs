//! Everything in one file, and back again without destroying anything.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    MemoryStorage, Settings, Slot, Storage, Trouble, Vault,
    profile::{COLLECTION, Growing, TIMES},
    settings,
    slot::{GAMES, HISTORY, Page},
    vault::{DAMAGED, PREFIX},
};
use crate::{
    play::{Phase, Session},
    progress::{Category, Collection, Log, Solve},
    record::{self, Unreadable},
};

const FORMAT: &str = "pencilmark-backup";
const VERSION: u64 = 1;

/// Stored values by key, each with its own version.
#[derive(Serialize, Deserialize)]
struct Backup {
    version: u64,
    format: String,
    records: BTreeMap<String, String>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BackupError {
    #[error("this is not a Pencilmark backup, or it has been cut short")]
    NotABackup,
    #[error("this backup comes from a newer version of Pencilmark; reload the page to update")]
    Newer,
    #[error("the record “{0}” in this backup is damaged")]
    Damaged(String),
}

/// What an import added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Restored {
    pub solves: usize,
    pub stars: usize,
    pub games: usize,
    /// Games left out because this device has its own progress on the same puzzle.
    pub games_kept: usize,
}

impl Vault {
    pub fn export(&mut self) -> String {
        let mut records = BTreeMap::new();
        self.survey();
        for key in self.keys("") {
            if let Some(value) = self.get(&key) {
                records.insert(key, value);
            }
        }
        let backup = Backup { version: VERSION, format: FORMAT.into(), records };
        serde_json::to_string(&backup).unwrap_or_default()
    }

    /// Merges a backup into what is here. The whole file is checked before anything changes.
    pub fn import(&mut self, file: &str) -> Result<Restored, BackupError> {
        let mut backup = open(file.trim_start_matches('\u{feff}'))?;
        let mut restored = Restored::default();
        let stars = self.collection().stars().count();
        for key in backup.keys("") {
            if key.starts_with(TIMES) {
                let count =
                    |log: Log| if key.ends_with(":dailies") { 0 } else { log.solves().len() };
                let before = count(self.read(&key).unwrap_or_default());
                restored.solves += count(self.absorb(&mut backup, &key)) - before;
            } else if key == COLLECTION {
                restored.stars =
                    self.absorb::<Collection>(&mut backup, &key).stars().count() - stars;
            } else if !key.starts_with(GAMES)
                && !key.starts_with(HISTORY)
                && self.get(&key).is_none()
            {
                self.set(&key, backup.get(&key), None);
            }
        }
        for slot in backup.slots("") {
            if let Some(session) = backup.load(&slot) {
                self.adopt(slot, &session, &mut restored);
            }
        }
        Ok(restored)
    }

    fn absorb<T: Growing>(&mut self, backup: &mut Self, key: &str) -> T {
        let theirs: T = backup.read(key).unwrap_or_default();
        self.grow(key, &|ours: &mut T| ours.merge(&theirs))
    }

    /// A game goes to its own slot if that is free, and otherwise beside the game that is there.
    fn adopt(&mut self, slot: Slot, session: &Session, restored: &mut Restored) {
        let (puzzle, is_under_way) = (session.puzzle(), session.is_under_way());
        let log = self.log(Category::of(session));
        if is_under_way && !log.with_key(Solve::of(session).key).is_empty() {
            // This attempt has been finished since the backup was made.
            return;
        }
        let places = [slot.clone(), Slot::main(puzzle.game()), Slot::shelf(puzzle)];
        let same = places.into_iter().find_map(|place| {
            Some((self.load(&place).filter(|ours| ours.puzzle() == puzzle)?, place))
        });
        let place = match same {
            Some((ours, place)) if is_under_way && ours.cells() != session.cells() => {
                if ours.has_progress() || ours.phase() == Phase::Solved {
                    restored.games_kept += 1;
                    return;
                }
                place
            }
            Some(_) => return,
            None if self.load(&slot).is_none() && slot != Slot::abandoned(puzzle.game()) => slot,
            None if is_under_way => Slot::shelf(puzzle),
            None => return,
        };
        self.put(place, session, 0);
        restored.games += usize::from(is_under_way);
    }

    /// Reads every record, which sets the damaged ones aside. Returns the first that gave trouble.
    fn survey(&mut self) -> Option<String> {
        let mut first = None;
        for key in self.keys("") {
            if let Some(slot) = key.strip_prefix(GAMES) {
                self.load(&Slot(slot.into()));
            } else if key.starts_with(HISTORY) {
                self.read::<Page>(&key);
            } else if key.starts_with(TIMES) {
                self.read::<Log>(&key);
            } else if key == COLLECTION {
                self.read::<Collection>(&key);
            } else if key == settings::KEY {
                self.read::<Settings>(&key);
            } else if !key.starts_with(DAMAGED)
                && let Some(Err(why)) =
                    self.get(&key).as_deref().map(|text| record::open(text).map(drop))
            {
                self.reject(&key, why);
            }
            if self.troubles().contains(&Trouble::SetAside) {
                first.get_or_insert(key);
            }
        }
        first
    }
}

/// The backup's records as a vault of their own, all of them sound.
fn open(file: &str) -> Result<Vault, BackupError> {
    let backup = serde_json::from_str::<Backup>(file).ok();
    let Some(backup) = backup.filter(|it| (it.version, &*it.format) == (VERSION, FORMAT)) else {
        let is_newer = record::open(file).err() == Some(Unreadable::Newer) && file.contains(FORMAT);
        return Err(if is_newer { BackupError::Newer } else { BackupError::NotABackup });
    };
    let storage = MemoryStorage::default();
    for (key, value) in &backup.records {
        storage.set(&[PREFIX, key].concat(), Some(value)).map_err(|_| BackupError::NotABackup)?;
    }
    let mut vault = Vault::new(Box::new(storage));
    match vault.survey() {
        Some(key) => Err(BackupError::Damaged(key)),
        None if vault.troubles().contains(&Trouble::Newer) => Err(BackupError::Newer),
        None => Ok(vault),
    }
}
