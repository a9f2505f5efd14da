//! New puzzles: from the server when it answers promptly, and from the same engine here when not.

use engine::{
    Date, Game, Puzzle,
    generate::{
        Kind,
        bank::{self, Original},
    },
    play::{Choice, Origin, Session},
};
use serde::{Deserialize, de::DeserializeOwned};

use super::{Play, panels::Panel, state::Errand};
use crate::{
    address,
    browser::{self, location, net, time, worker},
    jobs, words,
};

pub const NO_PUZZLE: &str = "no puzzle could be made; please try again";

#[derive(Deserialize)]
struct Dealt {
    puzzle: Puzzle,
}

async fn ask_server<T: DeserializeOwned>(endpoint: String) -> Option<T> {
    serde_json::from_str(&net::get(&["/api/v1/", &endpoint].concat()).await?).ok()
}

pub async fn fetch_daily(game: Game, date: Date) -> Option<Puzzle> {
    match ask_server(format!("daily?game={game}&date={date}")).await {
        Some(Dealt { puzzle }) => Some(puzzle),
        None => jobs::run(jobs::MakeDaily(game, date)).await?,
    }
}

impl Play {
    /// Deals a new puzzle, after asking if that game wants to be asked.
    pub fn choose(self, choice: Choice) {
        let asks = {
            let state = self.read();
            state.session().conduct().asks_before_replacing && state.session().has_progress()
        };
        if asks { self.show_panel(Some(Panel::Replace(choice))) } else { self.deal(choice) }
    }

    pub fn deal(self, choice: Choice) {
        self.show_panel(None);
        let ticket = self.update().begin_errand(Errand::Puzzle);
        leptos::task::spawn_local(async move {
            let fresh = self.fetch(choice).await;
            let mut state = self.update();
            if state.ticket != ticket {
                return;
            }
            state.turn_page();
            match fresh {
                Some(fresh) => {
                    if state.table.replace(fresh, time::now()) {
                        state.tell("Your earlier game is kept, on the home page.");
                    }
                    location::rewrite(&address::game(state.table.game()));
                    let news = ["New puzzle: ", &words::title(state.session())].concat();
                    state.speech.say(news);
                }
                None => state.tell(&words::sentence(NO_PUZZLE)),
            }
            drop(state);
            self.show_game();
            self.refocus(false);
        });
    }

    pub async fn fetch(self, choice: Choice) -> Option<Session> {
        let (seed, ticket) = (browser::random_seed(), self.read().ticket);
        let (puzzle, origin) = match choice {
            Choice::Generated(kind) => {
                let size = if Kind::sizes(kind.game()).count() > 1 {
                    format!("&size={}", kind.size())
                } else {
                    String::new()
                };
                let puzzle =
                    match ask_server(format!("{}?level={}{size}", kind.game(), kind.level())).await
                    {
                        Some(Dealt { puzzle }) => puzzle,
                        // A job would push aside the one for whatever the player has asked for since.
                        None if self.read().ticket != ticket => return None,
                        None => jobs::run(jobs::Generate(kind, seed)).await??,
                    };
                (puzzle, Origin::Generated(kind.level()))
            }
            Choice::Original { size } => {
                let served: Option<Vec<Original>> = ask_server("bank".into()).await;
                let state = self.read();
                let current = state.session().origin().original().filter(|_| state.is_ready);
                let is_collected = |id| state.table.collection().has_collected(id);
                let originals = served.as_deref().unwrap_or(bank::originals());
                let is_last_one = originals.iter().all(|original| {
                    original.puzzle.layout().size() != size
                        || is_collected(original.id)
                        || current == Some(original.id)
                });
                let puzzle = bank::deal(
                    originals,
                    size,
                    &|id| is_collected(id) || !is_last_one && current == Some(id),
                    seed,
                )?;
                let origin = Origin::recognise(&puzzle);
                (puzzle, origin)
            }
        };
        Some(Session::new(time::attempt_id(), puzzle, origin))
    }

    pub fn cancel_errand(self) {
        self.update().end_errand();
        worker::cancel();
        self.refocus(false);
    }

    pub fn take_back(self) {
        let mut state = self.update();
        state.turn_page();
        state.table.take_back(time::now());
        drop(state);
        self.show_game();
        self.refocus(true);
    }
}
