//! New puzzles: from the server when it answers promptly, and from the same engine here when not.

use engine::{
    Date, Game, Puzzle,
    generate::{
        Kind,
        bank::{self, Original},
    },
    play::{Choice, Origin, Session},
    record::Fields,
};

use super::{Play, panels::Panel, state::Errand};
use crate::{
    address,
    browser::{self, location, net, time, worker},
    jobs, words,
};

pub const NO_PUZZLE: &str = "no puzzle could be made; please try again";

async fn ask_for_puzzle(endpoint: &str) -> Option<Puzzle> {
    let answer = net::get(&["/api/v1/", endpoint].concat()).await?;
    Fields::parse(&answer)?.text("puzzle")?.parse().ok()
}

async fn ask_for_bank() -> Option<Vec<Original>> {
    let answer = net::get("/api/v1/bank").await?;
    let mut originals = Vec::new();
    for entry in answer.strip_suffix(']')?.split_inclusive('}') {
        // Each entry follows a bracket or a comma.
        let fields = Fields::parse(entry.get(1..)?)?;
        originals.push(Original {
            id: fields.narrow("id")?,
            puzzle: fields.text("puzzle")?.parse().ok()?,
        });
    }
    Some(originals)
}

pub async fn fetch_daily(game: Game, date: Date) -> Option<Puzzle> {
    match ask_for_puzzle(&format!("daily?game={game}&date={date}")).await {
        None => jobs::run(jobs::MakeDaily(game, date)).await?,
        served => served,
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
                    match ask_for_puzzle(&format!("{}?level={}{size}", kind.game(), kind.level()))
                        .await
                    {
                        Some(puzzle) => puzzle,
                        // A job would push aside the one for whatever the player has asked for since.
                        None if self.read().ticket != ticket => return None,
                        None => jobs::run(jobs::Generate(kind, seed)).await??,
                    };
                (puzzle, Origin::Generated(kind.level()))
            }
            Choice::Original { size } => {
                let served = ask_for_bank().await;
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
