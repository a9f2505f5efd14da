use super::{Trouble, Vault};
use crate::{
    Date, Game, Puzzle,
    play::{Millis, Save, Session},
    radix,
    record::{self, Fields, Record, Unreadable},
};

pub(super) const GAMES: &str = "game:";
pub(super) const HISTORY: &str = "history:";

/// How many of a game's unfinished dailies and links keep their undo history.
const HISTORIES_KEPT: usize = 20;

/// A place for one saved game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slot(pub(super) String);

impl Slot {
    /// The game that the game's own page opens.
    pub fn main(game: Game) -> Self {
        Self(game.slug().into())
    }

    /// The game that a new puzzle replaced, until the new one is started.
    pub fn abandoned(game: Game) -> Self {
        Self([game.slug(), ":abandoned"].concat())
    }

    pub fn daily(game: Game, date: Date) -> Self {
        Self(format!("{game}:daily:{date}"))
    }

    /// A game that lives beside the main one, and is opened by its `?p=` link.
    pub fn shelf(puzzle: &Puzzle) -> Self {
        Self([puzzle.game().slug(), ":shelf:", &radix::fingerprint(&puzzle.to_string())].concat())
    }

    pub(super) fn key(&self) -> String {
        [GAMES, &self.0].concat()
    }

    pub(super) fn page_key(&self, index: usize) -> String {
        format!("{HISTORY}{}:{index}", self.0)
    }
}

/// The edits on a full page of history.
pub(super) struct Page(String);

impl Record for Page {
    fn read(fields: &Fields) -> Option<Self> {
        Some(Self(fields.text("edits")?.into()))
    }
}

/// A slot as this tab last saw it.
pub(crate) struct Held {
    pub slot: Slot,
    text: Option<String>,
    seals: Vec<String>,
}

impl Held {
    pub fn unread(slot: Slot) -> Self {
        Self { slot, text: None, seals: Vec::new() }
    }

    pub fn is_saved(&self) -> bool {
        self.text.is_some()
    }
}

impl Vault {
    pub(crate) fn hold(&mut self, slot: Slot) -> (Held, Option<Session>) {
        let session = self.load(&slot);
        let seals = session.as_ref().map(|session| session.page_seals().to_vec());
        (Held { text: self.get(&slot.key()), slot, seals: seals.unwrap_or_default() }, session)
    }

    pub fn load(&mut self, slot: &Slot) -> Option<Session> {
        let mut save = self.glance(slot)?;
        let join =
            |pages: String, index| Some(pages + &self.read::<Page>(&slot.page_key(index))?.0);
        let pages = (0..save.pages).try_fold(String::new(), join);
        if pages.and_then(|pages| save.restore_history(pages)).is_none() {
            self.report(Trouble::HistoryLost);
        }
        Some(save.session)
    }

    /// The game without its history.
    fn glance(&mut self, slot: &Slot) -> Option<Save> {
        let save: Save = self.read(&slot.key())?;
        if !slot.0.starts_with(save.session.puzzle().game().slug()) {
            self.reject(&slot.key(), Unreadable::Damaged);
            return None;
        }
        Some(save)
    }

    /// Whether another tab has saved in the slot since this one last looked.
    pub(crate) fn is_stale(&mut self, held: &Held) -> bool {
        let text = self.get(&held.slot.key());
        text.is_some() && text != held.text
    }

    /// Writes the pages of history that are new, then the save that refers to them.
    pub(crate) fn save(&mut self, held: &mut Held, session: &Session, now: Millis) {
        let (slot, seals) = (&held.slot, session.page_seals());
        let key = slot.key();
        if self.get(&key).is_none() {
            held.seals.clear();
        }
        // Seals are chained, so the last one that matches vouches for all before it.
        let shared = seals.len().min(held.seals.len());
        let intact = (0..shared)
            .rfind(|&index| seals[index] == held.seals[index])
            .map_or(0, |index| index + 1);
        let owns_pages = !self.is_shadowed(&key);
        for index in (intact..seals.len()).filter(|_| owns_pages) {
            self.set(
                &slot.page_key(index),
                Some(record::encode(&|out| out.text("edits", &session.page(index)))),
                None,
            );
        }
        held.text = Some(session.save(now));
        self.set(&key, held.text.clone(), None);
        self.remove_pages(slot, seals.len());
        held.seals.truncate(intact);
        held.seals.extend_from_slice(&seals[intact..]);
    }

    /// Saves a game in a slot that this tab is not playing in.
    pub(crate) fn put(&mut self, slot: Slot, session: &Session, now: Millis) {
        // Looking first sets a damaged record aside, and shields a newer one.
        self.glance(&slot);
        self.save(&mut Held::unread(slot), session, now);
    }

    pub(crate) fn clear(&mut self, slot: &Slot) {
        if self.glance(slot).is_some() {
            self.set(&slot.key(), None, None);
            self.remove_pages(slot, 0);
        }
    }

    fn remove_pages(&mut self, slot: &Slot, first: usize) {
        let mut index = first;
        while !self.is_shadowed(&slot.key()) && self.get(&slot.page_key(index)).is_some() {
            self.set(&slot.page_key(index), None, None);
            index += 1;
        }
    }

    pub(super) fn slots(&self, prefix: &str) -> Vec<Slot> {
        let keys = self.keys(&[GAMES, prefix].concat());
        keys.iter().map(|key| Slot(key[GAMES.len()..].into())).collect()
    }

    /// The saved games whose slots start with `prefix`, newest first, without their histories.
    fn list(&mut self, prefix: &str) -> Vec<(Slot, Session)> {
        let mut games: Vec<(Slot, Session)> = Vec::new();
        for slot in self.slots(prefix) {
            if let Some(Save { session, .. }) = self.glance(&slot) {
                let place = games.partition_point(|(_, other)| other.id() > session.id());
                games.insert(place, (slot, session));
            }
        }
        games
    }

    /// The games that can be continued, newest first.
    pub fn games_under_way(&mut self) -> Vec<(Slot, Session)> {
        let mut games = self.list("");
        games.retain(|(slot, session)| {
            session.is_under_way() && *slot != Slot::abandoned(session.puzzle().game())
        });
        games
    }

    /// Bounds what dailies and links take up. Beyond the newest few, a finished or unmarked grid
    /// goes, and any other keeps all but its undo history.
    pub(crate) fn tidy(&mut self, game: Game) {
        let games = self.list(&[game.slug(), ":"].concat());
        for (slot, session) in games.into_iter().skip(HISTORIES_KEPT) {
            if !session.has_progress() {
                self.clear(&slot);
            } else if slot != Slot::abandoned(game)
                && self.glance(&slot).is_some_and(|save| save.has_history())
            {
                self.put(slot, &session, 0);
            }
        }
    }
}
