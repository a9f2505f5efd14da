//! A game's times, by size and level.

use engine::{
    Date, Genre, Level,
    play::{Choice, format_time},
    progress::{Category, Series, Streak, Times, solves_by_week},
    store::Vault,
};
use leptos::{either::Either, prelude::*};
use say::{Text, stats, t};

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
        Self {
            genre,
            streak: Streak::default(),
            week: None,
            activity: [0; WEEKS],
            levels: Vec::new(),
        }
    }

    pub fn read(genre: Genre, vault: &mut Vault, today: Date) -> Self {
        let logs: Vec<_> = Category::all(genre).map(|category| vault.log(category)).collect();
        let dailies = vault.dailies(&[genre]);
        Self {
            genre,
            streak: dailies.streak(today),
            week: Some((today, dailies.week(today))),
            activity: solves_by_week(&logs, today),
            levels: Category::all(genre).zip(logs.iter().map(Times::of)).collect(),
        }
    }
}

#[component]
pub fn GameRecords(records: Records) -> impl IntoView {
    let genre = records.genre;
    let solved: usize = records.levels.iter().map(|(_, it)| it.finished()).sum();
    let body = match solved {
        0 if !genre.is_standard() => return None,
        0 => Either::Left(view! { <Invitation genre /> }),
        _ => Either::Right(view! { <Standing records solved /> }),
    };
    Some(view! {
        <div class="section" data-theme-game=genre.slug()>
            <h2 class="with-emblem"><Emblem genre />{genre.name().to_string()}</h2>
            {body}
        </div>
    })
}

#[component]
fn Invitation(genre: Genre) -> impl IntoView {
    view! {
        <div class="invitation">
            <Activity weeks=[1, 2, 1, 3, 2, 4, 3, 5, 4, 6, 5, 7] is_sample=true />
            <p>{t!(stats::invitation(genre.name()))}</p>
            <div class="buttons">
                <a class="primary" href=address::today_at(genre, Level::Easy)>{t!(stats::todays_easy())}</a>
                <a class="quiet" href=address::how_to_play(genre)>{t!(stats::how_to_play())}</a>
            </div>
        </div>
    }
}

#[component]
fn Standing(records: Records, solved: usize) -> impl IntoView {
    let Records { streak, week, activity, levels, .. } = records;
    let listed = levels.into_iter().filter(|(_, times)| times.finished() > 0);
    let listed = listed.map(|(category, times)| view! { <Record category times /> }).collect_view();
    view! {
        <div class="overview">
            <div><b>{solved}</b><span>{t!(stats::finished_in_all(solved))}</span></div>
            <div>
                {week.map(|(today, solved)| view! { <Week today solved /> })}
                <span>{t!(stats::streaks(streak.current, streak.longest))}</span>
            </div>
            <div><Activity weeks=activity /><span>{t!(stats::finishes_by_week(WEEKS))}</span></div>
        </div>
        <div class="records">{listed}</div>
    }
}

#[component]
fn Record(category: Category, times: Times) -> impl IntoView {
    let name = match category {
        Category::Dealt(Choice::Original { size }) => stats::originals_of_size(words::size(size)),
        Category::Dealt(choice) => words::choice(choice),
        Category::Shared(_) => stats::shared_and_imported(),
    };
    let (solved, assisted) = (times.solved(), times.assisted);
    // The card's own figures are the unaided ones, unless all of the times are with Auto notes.
    let (lead, caption, other) = match times {
        Times { unaided, auto_notes, .. } if auto_notes.0.is_empty() => (unaided, None, None),
        Times { unaided, auto_notes, .. } if unaided.0.is_empty() => {
            (auto_notes, Some(t!(stats::all_with_auto_notes())), None)
        }
        Times { unaided, auto_notes, .. } => (unaided, None, Some(auto_notes)),
    };
    let time = |seconds: Option<u32>| seconds.map_or("–".into(), format_time);
    let figures = [
        Some((stats::solved(), solved.to_string())),
        category.keeps_best().then(|| (stats::best(), time(lead.best()))),
        Some((stats::median(), time(lead.median()))),
        Some((stats::assisted(), assisted.to_string())),
    ];
    let figure = |(label, value): (Text, String)| view! { <div><dt>{label.to_string()}</dt><dd>{value}</dd></div> };
    let with_auto_notes = other.map(|series| {
        let (best, median) = (time(series.best()), time(series.median()));
        let line = match category.keeps_best() {
            true => t!(stats::best_with_auto_notes(best, median)),
            false => t!(stats::median_with_auto_notes(median)),
        };
        view! { <p class="muted">{line}</p><Trend series /> }
    });
    view! {
        <div class="record">
            <h3>{name.to_string()}</h3>
            <dl>{figures.into_iter().flatten().map(figure).collect_view()}</dl>
            {caption.map(|caption| view! { <p class="muted">{caption}</p> })}
            <Trend series=lead />
            {with_auto_notes}
        </div>
    }
}

#[component]
fn Trend(series: Series) -> impl IntoView {
    let pace = trends::pace(&series.0).map(|pace| view! { <p class="trend">{pace}</p> });
    view! { <Plot times=series.0 />{pace} }
}
