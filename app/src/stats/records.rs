//! A game's times, by size and level.

use engine::{
    Date, Game,
    generate::Kind,
    play::{Choice, Conduct, format_time},
    progress::{Category, Log, Streak},
    store::Vault,
};
use leptos::prelude::*;

use super::plot::Plot;
use crate::words;

#[derive(Clone)]
pub struct Records {
    game: Game,
    streak: Streak,
    logs: Vec<(Category, Log)>,
}

impl Records {
    pub fn empty(game: Game) -> Self {
        let originals = Choice::ORIGINAL_SIZES.into_iter().map(|size| Choice::Original { size });
        let originals = originals.filter(|_| Conduct::of(game).has_collection);
        let generated = Kind::all().filter(|kind| kind.game() == game).map(Choice::Generated);
        let categories =
            originals.chain(generated).map(Category::Dealt).chain([Category::Shared(game)]);
        Self {
            game,
            streak: Streak::default(),
            logs: categories.map(|it| (it, Log::default())).collect(),
        }
    }

    pub fn read(game: Game, vault: &mut Vault, today: Date) -> Self {
        let mut records = Self::empty(game);
        records.logs.iter_mut().for_each(|(category, log)| *log = vault.log(*category));
        Self { streak: Streak::of(&vault.log(Category::Dailies(game)), today), ..records }
    }
}

#[component]
pub fn GameRecords(records: Records) -> impl IntoView {
    let Records { game, streak, logs } = records;
    // Futoshiki has two dozen sizes and levels, so only those that have been played are listed.
    let is_listed = |(category, log): &(Category, Log)| match category {
        Category::Dealt(Choice::Original { .. }) => true,
        Category::Dealt(_) if !Conduct::of(game).has_collection => true,
        _ => !log.solves().is_empty(),
    };
    let listed = logs.into_iter().filter(is_listed);
    let listed = listed.map(|(category, log)| view! { <Record category log /> }).collect_view();
    let [current, longest] =
        [streak.current, streak.longest].map(|it| words::count(it as usize, "day"));
    view! {
        <div class="section">
            <h2>{game.name()}</h2>
            <p class="muted">{format!("Daily streak: {current}. Longest: {longest}.")}</p>
            <div class="records">{listed}</div>
        </div>
    }
}

#[component]
fn Record(category: Category, log: Log) -> impl IntoView {
    let name = match category {
        Category::Dealt(choice @ Choice::Original { .. }) => words::choice(choice) + " originals",
        Category::Dealt(choice) => words::choice(choice),
        Category::Shared(_) | Category::Dailies(_) => "Shared and imported".into(),
    };
    let times: Vec<u32> = log.unassisted().collect();
    let time = |seconds: Option<u32>| seconds.map_or("–".into(), format_time);
    let figures = [
        Some(("Solved", times.len().to_string())),
        category.keeps_best().then(|| ("Best", time(log.best()))),
        Some(("Median", time(log.median()))),
        Some(("Assisted", (log.solves().len() - times.len()).to_string())),
    ];
    let figure = |(label, value): (&'static str, String)| view! { <div><dt>{label}</dt><dd>{value}</dd></div> };
    view! {
        <div class="record">
            <h3>{name}</h3>
            <dl>{figures.into_iter().flatten().map(figure).collect_view()}</dl>
            <Plot times />
        </div>
    }
}
