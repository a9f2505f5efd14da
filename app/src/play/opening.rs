//! From the server's page to the player's own game.

use engine::{
    Date, Puzzle,
    play::{Choice, Command, Handoff, Marks, Origin, Phase, Session},
    progress::Category,
    store::Slot,
};

use super::{Opening, Play, dealing};
use crate::{
    address::{self, HANDOFF_FRAGMENT, Wanted},
    browser::{self, dom, location, screen, time, worker},
    jobs, words,
};

const TICK_MILLIS: i32 = 200;
/// The most active time that a crash can lose.
const SAVE_EVERY_SECONDS: u32 = 5;

impl Play {
    pub async fn open(self, opening: Opening) {
        self.update().today = time::today();
        let opened = if opening.origin.date().is_some() {
            self.open_daily_page(&opening).await
        } else {
            self.open_game_page(&opening).await
        };
        match opened {
            Ok(()) => self.take_handoff(),
            Err(cause) => {
                self.update().tell(&["That link cannot be opened: ", &cause, "."].concat())
            }
        }
        browser::give_way().await;
        self.listen();
        self.watch_page();
        self.update().is_ready = true;
        self.show_game();
        browser::give_way().await;
        worker::warm();
        loop {
            time::sleep(TICK_MILLIS).await;
            self.tick().await;
        }
    }

    /// After a bad link the player's own game is on the board, and the cause is returned.
    async fn open_game_page(self, opening: &Opening) -> Result<(), String> {
        let mut wanted = Wanted::read(opening.game, &location::query);
        if let Ok(Wanted::Linked(puzzle)) = wanted.clone() {
            let verdict = if opening.puzzle.as_ref() == Some(&puzzle) {
                Some(Ok(()))
            } else {
                jobs::run(jobs::CheckPlayable(puzzle.clone())).await
            };
            match verdict.unwrap_or_else(|| Err("it could not be checked".into())) {
                Ok(()) => {
                    self.open_link(puzzle);
                    return Ok(());
                }
                Err(cause) => wanted = Err(cause),
            }
        }

        let asked = if let Ok(Wanted::Dealt(choice)) = wanted { Some(choice) } else { None };
        let is_saved = self.update().table.open(Slot::main(opening.game));
        let is_free = {
            let mut state = self.update();
            let is_free = !is_saved
                || asked.is_some()
                    && !state.session().has_progress()
                    && !state.table.can_take_back();
            if let Some(choice) =
                asked.filter(|&choice| !is_free && state.session().choice() != Some(choice))
            {
                state.tell(&format!(
                    "Your game under way comes first. Choose {} to replace it.",
                    words::choice(choice)
                ));
            }
            is_free
        };
        if is_free {
            let fresh = match opening.puzzle.clone() {
                Some(puzzle) => Some(Session::new(time::attempt_id(), puzzle, opening.origin)),
                None => self.fetch(asked.unwrap_or(Choice::first(opening.game))).await,
            };
            self.update().table.lay(fresh.ok_or(dealing::NO_PUZZLE)?);
        }
        wanted.map(drop)
    }

    fn open_link(self, puzzle: Puzzle) {
        let origin = Origin::recognise(&puzzle);
        let mut state = self.update();
        state.table.open_link(Session::new(time::attempt_id(), puzzle, origin));
        state.message = super::coaching::practice_note(&state);
    }

    async fn open_daily_page(self, opening: &Opening) -> Result<(), String> {
        let today = self.read().today;
        let asked = address::read_date(&location::query, today);
        let date = asked.clone().ok().flatten().unwrap_or(today);
        let dealt = opening.puzzle.clone().filter(|_| opening.origin == Origin::Daily(date));
        self.open_daily(date, dealt).await?;
        asked.map(drop)
    }

    async fn open_daily(self, date: Date, dealt: Option<Puzzle>) -> Result<(), String> {
        let game = self.read().table.game();
        let slot = Slot::daily(game, date);
        let saved = self.update().table.vault.load(&slot).map(|session| session.puzzle().clone());
        let puzzle = match saved.or(dealt) {
            Some(puzzle) => puzzle,
            None => dealing::fetch_daily(game, date).await.ok_or(dealing::NO_PUZZLE)?,
        };
        let mut state = self.update();
        if !state.table.open(slot) {
            let mut session = Session::new(time::attempt_id(), puzzle, Origin::Daily(date));
            session.on_the_day = date == state.today;
            if !state
                .table
                .vault
                .log(Category::Dailies(game))
                .with_key(date.day_number() as u64)
                .is_empty()
            {
                session.add_marks(Marks::PRACTICE);
            }
            state.table.lay(session);
        }
        state.calendar = Some(super::calendar::Calendar::of_month(date));
        Ok(())
    }

    fn take_handoff(self) {
        let fragment = location::fragment();
        let Some(text) = fragment.strip_prefix(HANDOFF_FRAGMENT) else { return };
        let mut state = self.update();
        match Handoff::read(state.session().puzzle(), text) {
            Ok(handoff) => {
                if state.table.take_over(handoff, time::now()) {
                    state.tell("This is the link’s progress. Undo brings back what you had here.");
                }
                // A reload must not put the link's progress back over later moves.
                location::drop_fragment();
            }
            Err(error) => state.tell(&words::sentence(&error.to_string())),
        }
    }

    fn watch_page(self) {
        dom::listen("visibilitychange", move |_| {
            self.act(Command::SetInView(screen::is_in_view()))
        });
        dom::listen("pagehide", move |_| self.act(Command::SetInView(false)));
        dom::listen("pageshow", move |_| self.act(Command::SetInView(screen::is_in_view())));
        dom::listen("hashchange", move |_| {
            self.take_handoff();
            self.show_game();
        });
        dom::listen("storage", move |_| {
            let was_playing = self.read().session().phase() == Phase::Playing;
            if self.update().table.refresh() {
                self.overtaken(was_playing);
            }
            self.settle();
        });
    }

    async fn tick(self) {
        let (seconds, shown, yesterday) = {
            let state = self.read();
            (state.session().seconds(time::now()), state.seconds, state.today)
        };
        if seconds / SAVE_EVERY_SECONDS != shown / SAVE_EVERY_SECONDS {
            self.act(Command::SetInView(screen::is_in_view()));
        } else if seconds != shown {
            self.settle();
        }
        let today = time::today();
        if today != yesterday {
            self.update().today = today;
            self.pass_midnight(today).await;
        }
    }

    /// The new daily takes the board, unless a game is under way on it.
    async fn pass_midnight(self, today: Date) {
        if self.read().calendar.is_none() {
            return;
        }
        if location::query("date").is_none() && !self.read().session().is_under_way() {
            self.update().turn_page();
            if let Err(cause) = self.open_daily(today, None).await {
                self.update().tell(&words::sentence(&cause));
            }
        }
        self.show_game();
    }
}
