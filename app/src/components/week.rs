use engine::Date;
use leptos::prelude::*;
use say::{Join, Text, common, t};

/// The seven days up to today, with those that count towards the streak ticked.
#[component]
pub fn Week(today: Date, solved: [bool; 7]) -> impl IntoView {
    // Messages count the weekdays from 1 for Monday.
    let weekday = move |index: usize| (today.weekday() + 1 + index) % 7 + 1;
    let days = (0..7).filter(|&it| solved[it]).map(|it| common::weekday(weekday(it)));
    let label = match solved.contains(&true) {
        true => t!(common::week_solved(Text::list(days, Join::And))),
        false => t!(common::week_unsolved()),
    };
    let day = |index: usize| {
        view! { <span class:kept=solved[index]>{t!(common::weekday_initial(weekday(index)))}</span> }
    };
    view! { <div class="week" role="img" aria-label=label>{(0..7).map(day).collect_view()}</div> }
}
