//! A game's times, by size and level.

use engine::{
    Date, Game,
    generate::Kind,
    play::{Choice, Conduct, format_time},
    progress::{Category, Streak},
    store::{Times, Vault},
};
use leptos::prelude::*;

use super::plot::Plot;
use crate::words;

#[derive(Clone)]
pub struct Records {
    game: Game,
    streak: Streak,
    levels: Vec<(Category, Times)>,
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
            levels: categories.map(|it| (it, Times::default())).collect(),
        }
    }

    pub fn read(game: Game, vault: &mut Vault, today: Date) -> Self {
        let mut records = Self::empty(game);
        records.levels.iter_mut().for_each(|(category, times)| *times = vault.times(*category));
        Self { streak: vault.dailies(&[game]).streak(today), ..records }
    }
}

#[component]
pub fn GameRecords(records: Records) -> impl IntoView {
    let Records { game, streak, levels } = records;
    // Futoshiki has two dozen sizes and levels, so only those that have been played are listed.
    let is_listed = |(category, times): &(Category, Times)| match category {
        Category::Dealt(Choice::Original { .. }) => true,
        Category::Dealt(_) if !Conduct::of(game).has_collection => true,
        _ => times.solved() + times.assisted > 0,
    };
    let listed = levels.into_iter().filter(is_listed);
    let listed = listed.map(|(category, times)| view! { <Record category times /> }).collect_view();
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
fn Record(category: Category, times: Times) -> impl IntoView {
    let name = match category {
        Category::Dealt(choice @ Choice::Original { .. }) => words::choice(choice) + " originals",
        Category::Dealt(choice) => words::choice(choice),
        Category::Shared(_) | Category::Dailies(_) => "Shared and imported".into(),
    };
    let plain: Vec<u32> = times.plain.unassisted().collect();
    let time = |seconds: Option<u32>| seconds.map_or("–".into(), format_time);
    let with_auto_notes = times.auto_notes.best().filter(|_| category.keeps_best()).map(|best| {
        view! { <p class="muted">{["Best with Auto notes: ", &format_time(best)].concat()}</p> }
    });
    let figures = [
        Some(("Solved", times.solved().to_string())),
        category.keeps_best().then(|| ("Best", time(times.plain.best()))),
        Some(("Median", time(times.plain.median()))),
        Some(("Assisted", times.assisted.to_string())),
    ];
    let figure = |(label, value): (&'static str, String)| view! { <div><dt>{label}</dt><dd>{value}</dd></div> };
    view! {
        <div class="record">
            <h3>{name}</h3>
            <dl>{figures.into_iter().flatten().map(figure).collect_view()}</dl>
            {with_auto_notes}
            <Plot times=plain />
        </div>
    }
}
