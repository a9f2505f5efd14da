//! Playing by [`Slot`], as a thin layer over [`Tab`], which can do more and tells more.

use std::mem;

use crate::{
    Game,
    play::{Change, Choice, Command, Event, Handoff, Millis, Session},
    progress::{Collection, Star},
    store::{GameId, MemoryStorage, Notice, Slot, Switch, Vault},
    tab::{Claim, Report, Tab},
};

/// What came of a command.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    pub events: Vec<Event>,
    pub new_stars: Vec<Star>,
    pub is_new_best: bool,
    /// The first solve of its size and level.
    pub is_first_win: bool,
    /// Another tab had moved on. The command was dropped, and that tab's game is now here.
    pub overtaken: bool,
}

pub struct Table {
    pub vault: Vault,
    /// Borrows `vault` for the length of each call.
    tab: Tab,
    /// While it is in the main slot: the game that the page pointed at when it last looked.
    main: Option<Option<GameId>>,
    /// The clock's last reading, for the calls that are given none.
    now: Millis,
}

impl Table {
    /// Shows `session` and reads nothing yet, so that it looks the same on the server and in the browser.
    pub fn new(vault: Vault, session: Session) -> Self {
        let tab = Tab::new(Vault::new(Box::new(MemoryStorage::default())), session);
        Self { vault, tab, main: None, now: 0 }
    }

    fn with_tab<T>(&mut self, call: impl FnOnce(&mut Tab) -> T) -> T {
        mem::swap(&mut self.vault, &mut self.tab.vault);
        self.tab.take_notices();
        let result = call(&mut self.tab);
        mem::swap(&mut self.vault, &mut self.tab.vault);
        result
    }

    pub fn session(&self) -> &Session {
        self.tab.session()
    }

    pub fn game(&self) -> Game {
        self.tab.game()
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        self.tab.is_on(switch)
    }

    pub fn collection(&self) -> &Collection {
        self.tab.collection()
    }

    /// In seconds, for this size and level.
    pub fn best(&self) -> Option<u32> {
        self.tab.best()
    }

    pub fn can_take_back(&self) -> bool {
        self.tab.can_take_back()
    }

    pub fn offers_help(&self) -> bool {
        self.tab.offers_help()
    }

    /// What New puzzle deals.
    pub fn next_choice(&self) -> Choice {
        self.tab.next_choice()
    }

    pub fn set_switch(&mut self, switch: Switch, on: bool) {
        let now = self.now;
        self.with_tab(|tab| tab.set_switch(switch, on, now));
    }

    /// Moves to a slot. Returns whether it held a game; if not, one must be [laid](Table::lay).
    pub fn open(&mut self, slot: Slot) -> bool {
        let found = self.vault.find(&slot);
        self.main = slot.page().map(|game| self.vault.page(game.into()));
        self.with_tab(|tab| {
            tab.open_saved(found) || {
                tab.read_profile();
                false
            }
        })
    }

    /// Shows a first puzzle in an empty slot. It is not saved until it is touched.
    pub fn lay(&mut self, session: Session) {
        let claim = if self.main.is_some() { Claim::Always } else { Claim::IfFree };
        self.with_tab(|tab| tab.lay_fresh(session, claim));
    }

    /// Opens a linked puzzle: its saved game if there is one, and never in place of a game under way.
    pub fn open_link(&mut self, fresh: Session) {
        self.main = None;
        self.with_tab(|tab| tab.open_link(fresh));
    }

    /// Returns whether it took the place of other progress.
    pub fn take_over(&mut self, handoff: Handoff, now: Millis) -> bool {
        self.now = now;
        self.with_tab(|tab| tab.take_over(handoff, now))
    }

    /// Makes a new puzzle the main game. Returns whether that moved an unseen game to the shelf.
    pub fn replace(&mut self, fresh: Session, now: Millis) -> bool {
        self.now = now;
        self.with_tab(|tab| tab.new_puzzle(fresh, now));
        self.main = Some(self.tab.id());
        self.vault.notices.iter().any(|notice| matches!(notice, Notice::EarlierKept { .. }))
    }

    /// Brings back the game that the last new puzzle replaced.
    pub fn take_back(&mut self, now: Millis) {
        self.now = now;
        if !self.follow_main() {
            self.with_tab(Tab::take_back);
        }
    }

    /// Takes in what other tabs have stored. Returns whether that replaced the game.
    pub fn refresh(&mut self) -> bool {
        let now = self.now;
        self.with_tab(|tab| tab.refresh(now)) | self.follow_main()
    }

    /// The main slot is shared, so a game that another tab has dealt there comes to this one too.
    fn follow_main(&mut self) -> bool {
        let Some(seen) = self.main else { return false };
        let current = self.vault.page(self.game().into());
        self.main = Some(current);
        current != seen && current != self.tab.id() && self.with_tab(|tab| tab.open_saved(current))
    }

    pub fn act(&mut self, command: Command, now: Millis) -> Outcome {
        self.now = now;
        if self.follow_main() {
            return Outcome { overtaken: true, ..Outcome::default() };
        }
        let Report { changes, new_stars, is_new_best, is_first_win, overtaken } =
            self.with_tab(|tab| tab.act(command, now));
        let events = changes.into_iter().filter_map(Change::event).collect();
        Outcome { events, new_stars, is_new_best, is_first_win, overtaken }
    }
}
