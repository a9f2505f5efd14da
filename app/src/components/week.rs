use engine::Date;
use leptos::prelude::*;

use crate::words;

/// The seven days up to today, with those that count towards the streak ticked.
#[component]
pub fn Week(today: Date, solved: [bool; 7]) -> impl IntoView {
    let name = move |index: usize| words::WEEKDAYS[(today.weekday() + 1 + index) % 7];
    let days: Vec<String> = (0..7).filter(|&it| solved[it]).map(|it| name(it).into()).collect();
    let label = match days.is_empty() {
        true => "No daily solved in the last seven days".into(),
        false => ["In the last seven days, a daily was solved on ", &words::list(&days)].concat(),
    };
    let day = |index: usize| view! { <span class:kept=solved[index]>{&name(index)[..1]}</span> };
    view! { <div class="week" role="img" aria-label=label>{(0..7).map(day).collect_view()}</div> }
}
