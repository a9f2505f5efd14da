//! The daily page's links to the other puzzles of its day.

use engine::play::Daily;
use leptos::prelude::*;
use say::t;

use crate::{
    address,
    game::{records::Archive, runtime::use_game},
};

#[component]
pub fn DailyLevels() -> impl IntoView {
    let shown = use_game().memo(|state| {
        let Archive { open, solved, today, .. } = state.archive.as_ref()?;
        Some(((*open)?, solved.clone(), *today))
    });
    move || {
        let (open, solved, today) = shown.get()?;
        let is_dated = open.date != today;
        let link = |daily: Daily| {
            let (label, is_solved) =
                (daily.level.name().to_string(), solved.contains(&daily.level));
            let href = if is_dated {
                address::daily(daily)
            } else {
                address::today_at(daily.genre, daily.level)
            };
            view! {
                <a
                    class="option"
                    class:done=is_solved
                    href=href
                    aria-label=is_solved.then(|| t!(game::level_solved(daily.level.name())))
                    aria-current=(daily == open).then_some("page")
                >
                    {label}
                </a>
            }
        };
        let links = Daily::all(open.genre, open.date).map(link).collect_view();
        let onward = is_dated.then(|| {
            let href = address::today_at(open.genre, open.level);
            view! { <a class="option onward" href=href aria-label=t!(game::todays_puzzle())>{t!(game::today())}</a> }
        });
        Some(view! { {links}{onward} })
    }
}
