//! Everything in one file, and back again without destroying anything.

use std::collections::{BTreeMap, BTreeSet};

use say::{Text, errors};
use serde::{Deserialize, Serialize};

use super::{
    Adoption, Attempt, MemoryStorage, Settings, Storage, Switch, Trouble, Unavailable, Vault,
    attempt::{ATTEMPTS, Stored, UndoPage, page_key},
    catalogue::Catalogue,
    finishes::{AUTO_NOTES, DAILIES, TIMES, proofs_of_counting},
    games::Pointer,
    keys::Content,
    profile::Growing,
    settings::Preference,
    vault::PREFIX,
};
use crate::{
    Genre,
    progress::{Collection, Course, Log},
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
#[error("{}", self.text())]
pub enum BackupError {
    NotABackup,
    Newer,
    Damaged(String),
}

impl BackupError {
    pub fn text(&self) -> Text {
        match self {
            Self::NotABackup => errors::not_a_backup(),
            Self::Newer => errors::newer_backup(),
            Self::Damaged(key) => errors::damaged_backup(key),
        }
    }
}

/// What came of an import.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Imported {
    pub solves: usize,
    pub stars: usize,
    /// Unfinished games that are new here.
    pub games: usize,
    /// Games here that the backup took further.
    pub games_advanced: usize,
    /// Unfinished games that were put beside different progress on the same puzzle.
    pub kept_both: usize,
    /// Unfinished games that have gone further here, or been finished.
    pub games_behind: usize,
    /// Lessons in which the backup had got further.
    pub lessons: usize,
    /// Switches, preferences and the theme, where this device had made no choice.
    pub settings_taken: usize,
    /// Those that stay as they are here.
    pub settings_left: usize,
    /// Whether storage took all of it.
    pub is_saved: bool,
}

impl Vault {
    /// Fails where storage is blocked, since the file would be empty.
    pub fn back_up(&mut self) -> Result<String, Unavailable> {
        self.is_reachable()?;
        let mut records = BTreeMap::new();
        self.migrate();
        self.survey();
        for key in self.keys("") {
            if let Some(value) = self.get(&key) {
                records.insert(key, value);
            }
        }
        for mut waiting in self.unsaved.clone().into_values() {
            if records.get(&waiting.id.key()) != waiting.text.as_ref() {
                // Another tab has written there, so the file holds both.
                self.house(&mut waiting);
            }
            for index in 0..waiting.session.page_seals().len() {
                records.insert(page_key(&waiting.id.pages(), index), waiting.encode_page(index));
            }
            records.insert(waiting.id.key(), waiting.encode(0));
        }
        let backup = Backup { version: VERSION, format: FORMAT.into(), records };
        Ok(serde_json::to_string(&backup).unwrap_or_default())
    }

    /// Merges a backup into what is here. The whole file is checked before anything changes.
    pub fn restore(&mut self, file: &str) -> Result<Imported, BackupError> {
        let mut backup = open(file.trim_start_matches('\u{feff}'))?;
        let mut imported = Imported::default();
        backup.migrate();
        self.migrate();
        let is_unused = self.keys(ATTEMPTS).is_empty() && self.keys(TIMES).is_empty();
        self.take_switches(&backup.settings(), is_unused, &mut imported);
        // Games come before the records, while those still tell what had been finished here.
        self.take_games(&mut backup, &mut imported);
        for key in backup.keys("") {
            self.take_record(&mut backup, &key, &mut imported);
        }
        Ok(Imported { is_saved: self.is_saved(), ..imported })
    }

    fn take_games(&mut self, backup: &mut Self, imported: &mut Imported) {
        let own = self.attempts("");
        let puzzles = |is_wanted: fn(&Attempt) -> bool| -> BTreeSet<String> {
            own.iter()
                .filter(|it| is_wanted(it))
                .map(|it| it.session.puzzle().to_string())
                .collect()
        };
        let (unfinished, finished) = (puzzles(Attempt::is_unfinished), puzzles(Attempt::is_solved));
        let (mut here, mut logs) = (Catalogue::of(&own), BTreeMap::<String, Log>::new());
        let pages: Vec<_> = Genre::ALL.map(|genre| backup.page(genre)).into();
        for id in backup.attempts("").iter().rev().map(|attempt| attempt.id) {
            let Some(mut theirs) = backup.attempt(id) else { continue };
            let (game, is_under_way) =
                (theirs.session.puzzle().genre(), theirs.session.is_under_way());
            let puzzle = theirs.session.puzzle().to_string();
            let has_rival = unfinished.contains(&puzzle);
            let is_counted = proofs_of_counting(&theirs.session).into_iter().any(|(log, key)| {
                let log =
                    logs.entry(log).or_insert_with_key(|log| self.read(log).unwrap_or_default());
                !log.with_key(key).is_empty()
            });
            if is_under_way && !has_rival && !finished.contains(&puzzle) && is_counted {
                // It was finished so long ago that only the record is left.
                imported.games_behind += 1;
                continue;
            }
            theirs.is_guest |= has_rival && is_under_way;
            let (ours, adoption) = self.adopt_into(&mut here, theirs);
            match adoption {
                Adoption::Advanced => imported.games_advanced += 1,
                _ if !is_under_way => {}
                Adoption::Beside(_) if has_rival => imported.kept_both += 1,
                Adoption::New | Adoption::Beside(_) => imported.games += 1,
                Adoption::Behind => imported.games_behind += 1,
                Adoption::Same => {}
            }
            if pages.contains(&Some(id))
                && (self.on_page(game).is_none()
                    || ours.session.is_under_way() && self.page_is_free(game))
            {
                self.set_page(game, Some(ours.id));
            }
        }
    }

    fn take_record(&mut self, backup: &mut Self, key: &str, imported: &mut Imported) {
        match Content::of(key) {
            Content::Attempt | Content::UndoPage | Content::Pointer | Content::Settings => {}
            Content::Log => {
                let (before, after) = self.merge_in::<Log>(backup, key);
                if !key.contains(DAILIES) && !key.ends_with(AUTO_NOTES) {
                    imported.solves += after.solves().len().saturating_sub(before.solves().len());
                }
            }
            Content::Collection => {
                let (before, after) = self.merge_in::<Collection>(backup, key);
                imported.stars = after.stars().count() - before.stars().count();
            }
            Content::Course => {
                let (before, after) = self.merge_in::<Course>(backup, key);
                imported.lessons = after.lessons().filter(|it| it.1 > before.count(it.0)).count();
            }
            kind @ (Content::Preference | Content::Other | Content::Damaged) => {
                let (ours, theirs) = (self.get(key), backup.get(key));
                let counts = usize::from(kind != Content::Damaged);
                if ours.is_none() {
                    self.set(key, theirs, None);
                    imported.settings_taken += counts;
                } else if ours != theirs {
                    imported.settings_left += counts;
                }
            }
        }
    }

    /// Returns the record before and after.
    fn merge_in<T: Growing>(&mut self, backup: &mut Self, key: &str) -> (T, T) {
        let theirs: T = backup.read(key).unwrap_or_default();
        (self.read(key).unwrap_or_default(), self.grow(key, &|ours: &mut T| ours.merge(&theirs)))
    }

    /// An aid would change what the player's next games count as, so only a device that has never
    /// been played on takes one.
    fn take_switches(&mut self, theirs: &Settings, is_unused: bool, imported: &mut Imported) {
        let before = self.settings();
        let mut after = before.clone();
        for (name, on) in theirs.chosen() {
            match before.chosen().find(|&(known, _)| known == name) {
                Some((_, ours)) => imported.settings_left += usize::from(ours != on),
                None if on && Switch::AIDS.map(Switch::name).contains(&name) && !is_unused => {
                    imported.settings_left += 1
                }
                None => {
                    after.set(name, on);
                    imported.settings_taken += 1;
                }
            }
        }
        if after != before {
            self.set_settings(&after);
        }
    }

    /// Reads every record, which sets the damaged ones aside. Returns the first that gave trouble.
    fn survey(&mut self) -> Option<String> {
        let mut first = None;
        for key in self.keys("") {
            match Content::of(&key) {
                Content::Attempt => _ = self.read::<Stored>(&key),
                Content::UndoPage => _ = self.read::<UndoPage>(&key),
                Content::Pointer => _ = self.read::<Pointer>(&key),
                Content::Log => _ = self.read::<Log>(&key),
                Content::Collection => _ = self.read::<Collection>(&key),
                Content::Course => _ = self.read::<Course>(&key),
                Content::Settings => _ = self.read::<Settings>(&key),
                Content::Preference => _ = self.read::<Preference>(&key),
                Content::Damaged => {}
                Content::Other => {
                    if let Some(Err(why)) = self.get(&key).map(|it| record::open(&it, 1).map(drop))
                    {
                        self.reject(&key, why);
                    }
                }
            }
            if self
                .troubles()
                .iter()
                .any(|it| matches!(it, Trouble::SetAside(_) | Trouble::HistoryLost))
            {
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
        let is_newer =
            record::open(file, VERSION).err() == Some(Unreadable::Newer) && file.contains(FORMAT);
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
