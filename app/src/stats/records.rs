//! A game's times, by size and level.

use engine::{
    Date, Genre, Level,
    generate::Kind,
    play::{Choice, Conduct, format_time},
    progress::{Category, Streak},
    store::{Times, Vault},
};
use leptos::{either::Either, prelude::*};

use super::{
    plot::Plot,
    trends::{self, Activity, WEEKS},
};
use crate::{
    address,
    components::{Emblem, Week},
    words,
};

#[derive(Clone)]
pub struct Records {
    genre: Genre,
    streak: Streak,
    /// Today, and the seven days up to it.
    week: Option<(Date, [bool; 7])>,
    activity: [usize; WEEKS],
    levels: Vec<(Category, Times)>,
}

impl Records {
    pub fn empty(genre: Genre) -> Self {
        let originals = Choice::ORIGINAL_SIZES.into_iter().map(|size| Choice::Original { size });
        let originals = originals.filter(|_| Conduct::of(genre.game()).has_collection);
        let generated = Kind::offered(genre).map(Choice::Generated);
        // Every kind of Sudoku from outside counts under the classic one.
        let shared = genre.is_standard().then_some(Category::Shared(genre.game()));
        let categories = originals.chain(generated).map(Category::Dealt).chain(shared);
        Self {
            genre,
            streak: Streak::default(),
            week: None,
            activity: [0; WEEKS],
            levels: categories.map(|it| (it, Times::default())).collect(),
        }
    }

    pub fn read(genre: Genre, vault: &mut Vault, today: Date) -> Self {
        let mut records = Self::empty(genre);
        records.levels.iter_mut().for_each(|(category, times)| *times = vault.times(*category));
        let logs: Vec<_> =
            records.levels.iter().map(|(category, _)| vault.log(*category)).collect();
        let dailies = vault.dailies(&[genre]);
        Self {
            streak: dailies.streak(today),
            week: Some((today, dailies.week(today))),
            activity: trends::solves_by_week(logs.iter().flat_map(|log| log.solves()), today),
            ..records
        }
    }
}

#[component]
pub fn GameRecords(records: Records) -> impl IntoView {
    let genre = records.genre;
    let solved: usize = records.levels.iter().map(|(_, it)| it.solved() + it.assisted).sum();
    let body = match solved {
        0 if !genre.is_standard() => return None,
        0 => Either::Left(view! { <Invitation genre /> }),
        _ => Either::Right(view! { <Standing records solved /> }),
    };
    Some(view! {
        <div class="section" data-theme-game=genre.slug()>
            <h2 class="with-emblem"><Emblem genre />{genre.name()}</h2>
            {body}
        </div>
    })
}

#[component]
fn Invitation(genre: Genre) -> impl IntoView {
    view! {
        <div class="invitation">
            <Activity weeks=[1, 2, 1, 3, 2, 4, 3, 5, 4, 6, 5, 7] is_sample=true />
            <p>{format!("Solve a {}, and your times, streak and trends start here.", genre.name())}</p>
            <div class="buttons">
                <a class="primary" href=address::today_at(genre, Level::Easy)>"Today’s Easy"</a>
                <a class="quiet" href=address::how_to_play(genre)>"How to play"</a>
            </div>
        </div>
    }
}

#[component]
fn Standing(records: Records, solved: usize) -> impl IntoView {
    let Records { streak, week, activity, levels, .. } = records;
    let listed = levels.into_iter().filter(|(_, times)| times.solved() + times.assisted > 0);
    let listed = listed.map(|(category, times)| view! { <Record category times /> }).collect_view();
    let [current, longest] =
        [streak.current, streak.longest].map(|it| words::count(it as usize, "day"));
    view! {
        <div class="overview">
            <div><b>{solved}</b><span>"finished in all"</span></div>
            <div>
                {week.map(|(today, solved)| view! { <Week today solved /> })}
                <span>{format!("Daily streak: {current}. Longest: {longest}.")}</span>
            </div>
            <div><Activity weeks=activity /><span>{format!("Finishes in each of the last {WEEKS} weeks")}</span></div>
        </div>
        <div class="records">{listed}</div>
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
    let trend = trends::pace(&plain);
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
            {trend.map(|trend| view! { <p class="trend">{trend}</p> })}
        </div>
    }
}
