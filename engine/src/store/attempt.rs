//! One record for each attempt, with the pages of its history beside it.

use std::{fmt, num::ParseIntError, str::FromStr};

use super::{Trouble, Unavailable, Vault};
use crate::{
    play::{Millis, Phase, Save, Session},
    record::{self, Fields, Record},
};

pub(super) const ATTEMPTS: &str = "attempt:";
pub(super) const UNDO: &str = "undo:";

/// Names a saved game on this device. Two copies of an attempt that have parted ways have one each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(pub(crate) u64);

impl GameId {
    pub(super) fn key(self) -> String {
        format!("{ATTEMPTS}{self}")
    }

    /// What the keys of its pages of history start with.
    pub(super) fn pages(self) -> String {
        format!("{UNDO}{self}")
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for GameId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        text.parse().map(Self)
    }
}

/// A session, with what ties it to storage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Attempt {
    pub id: GameId,
    pub session: Session,
    /// It came from elsewhere, and no move has been made in it here.
    pub is_guest: bool,
    /// The game that this one replaced, until this one is begun.
    pub back: Option<GameId>,
    /// The record, and the seals of its pages, as storage last had them.
    pub(super) text: Option<String>,
    pub(super) seals: Vec<String>,
}

impl Attempt {
    pub fn new(mut session: Session) -> Self {
        session.guess_lineage();
        let id = GameId(session.id());
        Self { id, session, is_guest: false, back: None, text: None, seals: Vec::new() }
    }

    pub fn is_solved(&self) -> bool {
        self.session.phase() == Phase::Solved
    }

    /// Whether it holds moves that are still of use.
    pub fn is_unfinished(&self) -> bool {
        !self.is_solved() && !self.session.is_untouched()
    }

    pub(super) fn encode(&self, now: Millis) -> String {
        record::encode(Stored::VERSION, &|out| {
            self.session.write(now, out);
            if self.is_guest {
                out.number("guest", 1);
            }
            if let Some(back) = self.back {
                out.number("back", back.0);
            }
        })
    }

    pub(super) fn encode_page(&self, index: usize) -> String {
        record::encode(Page::VERSION, &|out| out.text("edits", &self.session.page(index)))
    }
}

/// An attempt's record.
pub(super) struct Stored {
    save: Save,
    is_guest: bool,
    back: Option<GameId>,
}

impl Record for Stored {
    const VERSION: u64 = 2;

    fn read(fields: &Fields) -> Option<Self> {
        let (is_guest, back) = (fields.number("guest") == Some(1), fields.number("back"));
        Some(Self { save: Save::read(fields)?, is_guest, back: back.map(GameId) })
    }
}

/// The edits on a full page of history.
pub(super) struct Page(String);

impl Record for Page {
    const VERSION: u64 = 2;

    fn read(fields: &Fields) -> Option<Self> {
        Some(Self(fields.text("edits")?.into()))
    }
}

pub(super) fn page_key(pages: &str, index: usize) -> String {
    format!("{pages}:{index}")
}

impl Vault {
    /// Reads the record at `key`, with its history if told where the `pages` are.
    pub(super) fn read_attempt(&mut self, key: &str, pages: Option<&str>) -> Option<Attempt> {
        let text = self.get(key)?;
        let Stored { mut save, is_guest, back } =
            record::decode(&text).map_err(|why| self.reject(key, why)).ok()?;
        if let Some(pages) = pages {
            let join =
                |all: String, index| Some(all + &self.read::<Page>(&page_key(pages, index))?.0);
            let edits = (0..save.pages).try_fold(String::new(), join);
            if edits.and_then(|edits| save.restore_history(edits)).is_none() {
                self.report(Trouble::HistoryLost);
            }
        }
        let seals = save.session.page_seals().to_vec();
        Some(Attempt { is_guest, back, text: Some(text), seals, ..Attempt::new(save.session) })
    }

    pub(super) fn unsaved(&self, id: GameId) -> Option<&Attempt> {
        self.unsaved.iter().find(|attempt| attempt.id == id)
    }

    pub(crate) fn attempt(&mut self, id: GameId) -> Option<Attempt> {
        self.unsaved(id).cloned().or_else(|| self.stored_attempt(id))
    }

    pub(super) fn stored_attempt(&mut self, id: GameId) -> Option<Attempt> {
        Some(Attempt { id, ..self.read_attempt(&id.key(), Some(&id.pages()))? })
    }

    /// An attempt without its history.
    pub(crate) fn glance(&mut self, id: GameId) -> Option<Attempt> {
        let unsaved = self.unsaved(id).cloned();
        unsaved.or_else(|| Some(Attempt { id, ..self.read_attempt(&id.key(), None)? }))
    }

    /// Attempts without their histories, newest first. Records that lack `needle` are not parsed.
    pub(super) fn attempts(&mut self, needle: &str) -> Vec<Attempt> {
        let mut ids: Vec<GameId> = self.unsaved.iter().map(|attempt| attempt.id).collect();
        for key in self.keys(ATTEMPTS) {
            if let Ok(id) = key[ATTEMPTS.len()..].parse()
                && self.unsaved(id).is_none()
                && self.get(&key).is_some_and(|text| text.contains(needle))
            {
                ids.push(id);
            }
        }
        let mut newest_first: Vec<GameId> = Vec::new();
        for id in ids {
            newest_first.insert(newest_first.partition_point(|&other| other > id), id);
        }
        newest_first.into_iter().filter_map(|id| self.glance(id)).collect()
    }

    /// Gives an attempt a record of its own, as near to its present id as is free.
    pub(crate) fn house(&mut self, attempt: &mut Attempt) {
        while self.unsaved(attempt.id).is_some()
            || matches!(self.stored(&attempt.id.key()), Ok(Some(_)))
        {
            attempt.id.0 = attempt.id.0.wrapping_add(1);
        }
        (attempt.text, attempt.seals) = (None, Vec::new());
    }

    /// What storage refuses is kept in memory, under a notice.
    pub(crate) fn save(&mut self, attempt: &mut Attempt, now: Millis) {
        self.unsaved.retain(|waiting| waiting.id != attempt.id);
        if self.write(attempt, now).is_ok() {
            return self.note_if_saved();
        }
        let mut waiting = attempt.clone();
        waiting.session.stop(now);
        self.unsaved.push(waiting);
        self.report(Trouble::NotSaving);
    }

    /// Writes the pages of history that are new, then the record that refers to them.
    fn write(&mut self, attempt: &mut Attempt, now: Millis) -> Result<(), Unavailable> {
        let (pages, count) = (attempt.id.pages(), attempt.session.page_seals().len());
        let had = attempt.seals.len();
        // Seals are chained, so the last one that matches vouches for all before it.
        let matches = |&index: &usize| attempt.session.page_seals()[index] == attempt.seals[index];
        let intact = (0..count.min(had)).rfind(matches).map_or(0, |index| index + 1);
        for index in intact..count {
            self.put(&page_key(&pages, index), Some(&attempt.encode_page(index)))?;
            attempt.seals.truncate(index);
            attempt.seals.push(attempt.session.page_seals()[index].clone());
        }
        let text = attempt.encode(now);
        self.put(&attempt.id.key(), Some(&text))?;
        attempt.text = Some(text);
        if had != count {
            attempt.seals.truncate(count);
            self.remove_pages(&pages, count);
        }
        Ok(())
    }

    pub(super) fn remove_pages(&mut self, pages: &str, first: usize) {
        for key in (first..).map(|index| page_key(pages, index)) {
            if !matches!(self.stored(&key), Ok(Some(_))) || self.put(&key, None).is_err() {
                break;
            }
        }
    }

    /// The record goes first, so that none is left without its history.
    pub(super) fn remove_record(&mut self, key: &str, pages: &str) {
        if self.put(key, None).is_ok() {
            self.remove_pages(pages, 0);
        }
    }

    /// Saves an attempt that was read without its history.
    pub(super) fn drop_history(&mut self, mut bare: Attempt) {
        let fields = bare.text.as_deref().and_then(Fields::parse);
        if fields.is_some_and(|fields| Save::has_history(&fields))
            && self.unsaved(bare.id).is_none()
            && self.write(&mut bare, 0).is_ok()
        {
            self.remove_pages(&bare.id.pages(), 0);
        }
    }
}
