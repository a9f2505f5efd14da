//! Records, stars, the collection, and backups.

use engine::{
    Game,
    generate::{Kind, bank},
    play::{Choice, Conduct, format_time},
    progress::{Category, Collection, Log, Star, Streak},
    store::{Restored, Trouble, Vault},
};
use leptos::prelude::*;

use super::{form, plot::plot};
use crate::{
    address,
    browser::{
        self, dom,
        files::{self, File},
        storage, time,
    },
    ui::{Button, group, heading, live, paragraph, span, star_list, trouble_notice},
    words,
};

/// Well above what a browser's storage can hold.
const MOST_BACKUP_BYTES: usize = 32 * 1024 * 1024;

struct Stats {
    vault: Vault,
    logs: Vec<(Game, Category, Log)>,
    streaks: [Streak; 2],
    collection: Collection,
    outcome: Result<String, String>,
}

impl Stats {
    fn new() -> Self {
        let originals = Choice::ORIGINAL_SIZES
            .map(|size| (Game::Futoshiki, Category::Dealt(Choice::Original { size })));
        let generated =
            Kind::all().map(|kind| (kind.game(), Category::Dealt(Choice::Generated(kind))));
        let shared = Game::ALL.map(|game| (game, Category::Shared(game)));
        let logs = originals
            .into_iter()
            .chain(generated)
            .chain(shared)
            .map(|(game, category)| (game, category, Log::default()));
        Self {
            vault: storage::vault(),
            logs: logs.collect(),
            streaks: Default::default(),
            collection: Collection::default(),
            outcome: Ok(String::new()),
        }
    }

    fn read(&mut self) {
        for (_, category, log) in &mut self.logs {
            *log = self.vault.log(*category);
        }
        self.streaks = Game::ALL
            .map(|game| Streak::of(&self.vault.log(Category::Dailies(game)), time::today()));
        self.collection = self.vault.collection();
    }
}

#[island]
pub fn StatsIsland() -> impl IntoView {
    let stats = RwSignal::new(Stats::new());
    browser::after_hydration(async move {
        stats.write().read();
        for change in ["storage", "pageshow"] {
            dom::listen(change, move |_| stats.write().read());
        }
        dom::mark_ready(".stats");
    });
    live(stats, move |state| {
        let notices =
            state.vault.troubles().iter().map(|&trouble| {
                trouble_notice(trouble, move || stats.write().vault.dismiss(trouble))
            });
        let mut sections = vec![group("notices", notices.collect())];
        sections.extend(Game::ALL.map(|game| records(state, game)));
        sections.extend([
            stars(&state.collection),
            originals(&state.collection),
            backup(stats, state),
        ]);
        group("stats", sections)
    })
}

fn records(stats: &Stats, game: Game) -> AnyView {
    // Futoshiki has two dozen sizes and levels, so only those that have been played are listed.
    let is_always_listed = |category| match category {
        Category::Dealt(Choice::Generated(_)) => !Conduct::of(game).has_collection,
        Category::Dealt(Choice::Original { .. }) => true,
        Category::Shared(_) | Category::Dailies(_) => false,
    };
    let listed = stats.logs.iter().filter(|(of, category, log)| {
        *of == game && (is_always_listed(*category) || !log.solves().is_empty())
    });
    let streak = stats.streaks[game as usize];
    let streak = format!(
        "Daily streak: {}. Longest: {}.",
        words::count(streak.current as usize, "day"),
        words::count(streak.longest as usize, "day")
    );
    group(
        "section",
        vec![
            heading(game.name()),
            paragraph("muted", &streak),
            group("records", listed.map(|(_, category, log)| record(*category, log)).collect()),
        ],
    )
}

fn record(category: Category, log: &Log) -> AnyView {
    let name = match category {
        Category::Dealt(choice @ Choice::Original { .. }) => words::choice(choice) + " originals",
        Category::Dealt(choice) => words::choice(choice),
        Category::Shared(_) | Category::Dailies(_) => "Shared and imported".into(),
    };
    let times: Vec<u32> = log.unassisted().collect();
    let time = |seconds: Option<u32>| seconds.map_or("–".into(), format_time);
    let figures = [
        ("Solved", times.len().to_string()),
        ("Best", time(log.best())),
        ("Median", time(log.median())),
        ("Assisted", (log.solves().len() - times.len()).to_string()),
    ];
    let figures = figures
        .into_iter()
        .filter(|&(label, _)| label != "Best" || category.keeps_best())
        .map(|(label, value)| view! { <div><dt>{label}</dt><dd>{value}</dd></div> }.into_any());
    view! {
        <div class="record">
            <h3>{name}</h3>
            <dl>{figures.collect::<Vec<_>>()}</dl>
            {plot(&times)}
        </div>
    }
    .into_any()
}

fn stars(collection: &Collection) -> AnyView {
    let count = format!("{} / {}", collection.stars().count(), Star::ALL.len());
    let count = view! {
        <p class="muted"><span data-readout="stars">{count}</span>" earned in Futoshiki"</p>
    };
    group("section", vec![heading("Stars"), count.into_any(), star_list(collection)])
}

fn originals(collection: &Collection) -> AnyView {
    let mut parts = vec![
        view! { <h2 id="collection">"The collection"</h2> }.into_any(),
        paragraph(
            "muted",
            &format!(
                "{} of {} originals collected. Pick any to play it.",
                collection.collected(),
                bank::originals().len()
            ),
        ),
    ];
    for size in Choice::ORIGINAL_SIZES {
        let tiles = bank::originals()
            .iter()
            .filter(|original| original.puzzle.layout().size() == size)
            .map(|original| {
                let (class, standing) = if collection.has_collected(original.id) {
                    ("tile solved", ", collected")
                } else {
                    ("tile", "")
                };
                let label = format!("Puzzle {}{standing}", original.id);
                view! {
                    <a class=class href=address::puzzle(&original.puzzle) aria-label=label>
                        {original.id.to_string()}
                    </a>
                }
                .into_any()
            });
        parts.extend([span("tiles-label", &words::size(size)), group("tiles", tiles.collect())]);
    }
    group("section", parts)
}

fn backup(stats: RwSignal<Stats>, state: &Stats) -> AnyView {
    let export = Button::new("primary", "Export a backup").on(move || {
        let file = stats.write().vault.export();
        files::download(&format!("pencilmark-{}.json", time::today()), &file);
    });
    let import = form::file_button(
        "Import a backup",
        Box::new(move |file| leptos::task::spawn_local(import(stats, file))),
    );
    let purpose = "One file holds your games, times, stars and settings. Importing adds to what \
                   is here, and never removes anything.";
    group(
        "section",
        vec![
            heading("Backup"),
            paragraph("muted", purpose),
            group("buttons", vec![export, import]),
            form::outcome(&state.outcome),
        ],
    )
}

async fn import(stats: RwSignal<Stats>, file: File) {
    let bytes = if file.size() > MOST_BACKUP_BYTES { None } else { file.bytes().await };
    let mut stats = stats.write();
    let restored = match bytes {
        Some(bytes) => {
            stats.vault.import(&String::from_utf8_lossy(&bytes)).map_err(|error| error.to_string())
        }
        None => Err("this file is too large to be a backup, or could not be read".into()),
    };
    stats.outcome = match restored {
        Ok(_) if stats.vault.troubles().contains(&Trouble::NotSaving) => {
            Err("Storage is blocked or full, so the backup could not all be kept. Hold on to the \
                 file."
                .into())
        }
        Ok(restored) => Ok(summary(restored)),
        Err(cause) => Err(words::sentence(&cause) + " Nothing was changed."),
    };
    stats.read();
}

fn summary(Restored { solves, stars, games, games_kept }: Restored) -> String {
    let added = [
        words::count(solves, "solve"),
        words::count(stars, "star"),
        words::count(games, "unfinished game"),
    ];
    let kept = if games_kept > 0 {
        " Where both had the same puzzle under way, this device’s game was kept."
    } else {
        ""
    };
    format!("Imported {}.{kept}", words::list(&added))
}
