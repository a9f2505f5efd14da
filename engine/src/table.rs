//! The game in front of the player, kept in step with storage and the records.

use crate::{
    Game,
    play::{Choice, Command, Event, Handoff, Millis, Phase, Session},
    progress::{Category, Collection, Solve, Star},
    store::{Held, Settings, Slot, Switch, Vault},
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
    held: Held,
    session: Session,
    settings: Settings,
    collection: Collection,
    best: Option<u32>,
    can_take_back: bool,
}

impl Table {
    /// Shows `session` and reads nothing yet, so that it looks the same on the server and in the browser.
    pub fn new(vault: Vault, session: Session) -> Self {
        Self {
            vault,
            held: Held::unread(Slot::main(session.puzzle().game())),
            session,
            settings: Settings::default(),
            collection: Collection::default(),
            best: None,
            can_take_back: false,
        }
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn game(&self) -> Game {
        self.session.puzzle().game()
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        self.settings.is_on(switch)
    }

    pub fn collection(&self) -> &Collection {
        &self.collection
    }

    /// In seconds, for this size and level.
    pub fn best(&self) -> Option<u32> {
        self.best
    }

    pub fn can_take_back(&self) -> bool {
        self.can_take_back
    }

    pub fn offers_help(&self) -> bool {
        !self.session.conduct().help_needs_coach || self.is_on(Switch::Coach)
    }

    /// What New puzzle deals.
    pub fn next_choice(&self) -> Choice {
        self.session.choice().unwrap_or_else(|| Choice::first(self.game()))
    }

    pub fn set_switch(&mut self, switch: Switch, on: bool) {
        self.settings = self.vault.set_switch(switch, on);
    }

    /// Moves to a slot. Returns whether it held a game; if not, one must be [laid](Table::lay).
    pub fn open(&mut self, slot: Slot) -> bool {
        let (held, saved) = self.vault.hold(slot);
        self.held = held;
        let found = saved.map(|saved| self.session = saved).is_some();
        if found {
            // The page may have died between saving the last move and recording the finish.
            self.record();
        }
        self.read_profile();
        found
    }

    /// Shows a first puzzle in an empty slot. It is not saved until it is touched.
    pub fn lay(&mut self, session: Session) {
        self.session = session;
        self.read_profile();
    }

    /// Opens a linked puzzle: its saved game if there is one, and never in place of a game under way.
    pub fn open_link(&mut self, fresh: Session) {
        let main = Slot::main(self.game());
        let is_saved = self.open(main.clone());
        if is_saved && self.session.puzzle() == fresh.puzzle() {
            return;
        }
        let main_is_free = !(is_saved && self.session.is_under_way() || self.can_take_back);
        if self.open(Slot::shelf(fresh.puzzle())) && self.session.puzzle() == fresh.puzzle() {
            return;
        }
        if main_is_free {
            self.open(main);
        }
        self.lay(fresh);
    }

    /// Returns whether it took the place of other progress.
    pub fn take_over(&mut self, handoff: Handoff, now: Millis) -> bool {
        let replaced = self.session.take_over(handoff, now);
        self.save(now);
        self.record();
        self.read_profile();
        replaced
    }

    /// Makes a new puzzle the main game. Returns whether that moved an unseen game to the shelf.
    pub fn replace(&mut self, fresh: Session, now: Millis) -> bool {
        let (game, main) = (self.game(), Slot::main(self.game()));
        let knows_main = self.held.slot == main && !self.vault.is_stale(&self.held);
        if self.session.is_under_way() && !self.session.conduct().asks_before_replacing {
            self.vault.put(Slot::abandoned(game), &self.session, now);
        }
        let shelved = !knows_main && self.shelve_main(now);
        self.session = fresh;
        self.read_profile();
        self.save(now);
        shelved
    }

    /// Brings back the game that the last new puzzle replaced.
    pub fn take_back(&mut self, now: Millis) {
        let abandoned = Slot::abandoned(self.game());
        if self.refresh() || !self.can_take_back {
            return;
        }
        if let Some(session) = self.vault.load(&abandoned) {
            self.session = session;
            self.save(now);
            self.vault.clear(&abandoned);
            self.vault.clear(&Slot::shelf(self.session.puzzle()));
        }
        self.read_profile();
    }

    /// Frees the main slot of a game that the player did not ask to give up.
    fn shelve_main(&mut self, now: Millis) -> bool {
        let (held, saved) = self.vault.hold(Slot::main(self.game()));
        self.held = held;
        let Some(saved) = saved.filter(Session::is_under_way) else { return false };
        self.vault.put(Slot::shelf(saved.puzzle()), &saved, now);
        true
    }

    /// Takes in what other tabs have stored. Returns whether that replaced the game.
    pub fn refresh(&mut self) -> bool {
        let overtaken = self.catch_up();
        self.read_profile();
        overtaken
    }

    fn catch_up(&mut self) -> bool {
        self.vault.is_stale(&self.held) && self.open(self.held.slot.clone())
    }

    pub fn act(&mut self, command: Command, now: Millis) -> Outcome {
        if self.catch_up() {
            return Outcome { overtaken: true, ..Outcome::default() };
        }
        let (was_running, had_begun) =
            (self.session.phase() == Phase::Playing, self.session.phase() != Phase::Ready);
        self.session.tidies_notes = self.is_on(Switch::TidyNotes);
        let mut outcome =
            Outcome { events: self.session.apply(command, now), ..Outcome::default() };
        // A tab that is only being looked at must not write, or it would overtake the one in play.
        if !was_running && matches!(command, Command::SetInView(_)) {
            return outcome;
        }
        if self.session.phase() != Phase::Ready && !had_begun {
            self.vault.tidy(self.game());
        }
        if had_begun || self.session.phase() != Phase::Ready || self.held.is_saved() {
            self.save(now);
        }
        if self.can_take_back && self.session.phase() != Phase::Ready {
            self.vault.clear(&Slot::abandoned(self.game()));
            self.can_take_back = false;
        }
        let (before, best) = (self.collection.clone(), self.best);
        self.record();
        if outcome.events.contains(&Event::Solved) {
            outcome.is_first_win = self.vault.log(Category::of(&self.session)).solves().len() == 1;
            self.read_profile();
        }
        outcome.new_stars.extend(self.collection.stars().filter(|&star| !before.has_star(star)));
        outcome.is_new_best = self.best != best;
        outcome
    }

    fn save(&mut self, now: Millis) {
        self.vault.save(&mut self.held, &self.session, now);
    }

    /// Adds what the session has earned to the records. Doing it again adds nothing.
    fn record(&mut self) {
        let session = &self.session;
        if session.conduct().has_collection {
            self.collection = self.vault.grow_collection(&|collection| collection.observe(session));
        }
        if session.phase() == Phase::Solved {
            let solve = Solve::of(session);
            self.vault.add_solve(Category::of(session), solve);
            if let Some(date) = session.origin().date() {
                let day = Solve { key: date.day_number() as u64, ..solve };
                self.vault.add_solve(Category::Dailies(session.puzzle().game()), day);
            }
        }
    }

    fn read_profile(&mut self) {
        let (game, category) = (self.game(), Category::of(&self.session));
        self.settings = self.vault.settings();
        self.collection = self.vault.collection();
        self.best = category.keeps_best().then(|| self.vault.log(category).best()).flatten();
        self.can_take_back = self.held.slot == Slot::main(game)
            && self.session.phase() == Phase::Ready
            && self.vault.load(&Slot::abandoned(game)).is_some();
        // A finished attempt is already recorded with the marks that it had.
        if let Some(id) = self.session.origin().original()
            && self.session.phase() != Phase::Solved
        {
            self.session.add_marks(self.collection.marks(id));
        }
    }
}
