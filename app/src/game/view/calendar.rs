//! The daily page's archive.

use engine::{Date, generate::daily};
use leptos::prelude::*;

use crate::{
    address,
    components::{Button, Glyph},
    game::{
        message::Message,
        runtime::use_game,
        state::{Archive, State},
    },
    words,
};

const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

#[component]
pub fn Calendar() -> impl IntoView {
    let game = use_game();
    let shown = game.memo(|state: &State| {
        Some((state.archive.clone()?, state.today, state.session().origin().date()))
    });
    move || {
        let (archive, today, open) = shown.get()?;
        let turn = |glyph, label: &str, days| {
            let month = Archive::of_month(archive.month.plus_days(days).unwrap_or(today)).month;
            let disabled = !(daily::FIRST..=today).contains(&month);
            let on_press = game.sends(Message::ShowMonth(month));
            view! { <Button class="compact" glyph label disabled on_press /> }
        };
        let (earlier, later) =
            (turn(Glyph::BACK, "Earlier month", -1), turn(Glyph::FORWARD, "Later month", 31));
        let day = |date: Option<Date>| match date.filter(|it| (daily::FIRST..=today).contains(it)) {
            Some(date) => {
                view! { <Day date archive=archive.clone() is_open=open == Some(date) /> }.into_any()
            }
            None => {
                view! { <span class="day">{date.map(|it| it.day().to_string())}</span> }.into_any()
            }
        };
        let days = archive.days().map(day).collect_view();
        let [current, longest] = [archive.streak.current, archive.streak.longest]
            .map(|it| words::count(it as usize, "day"));
        Some(view! {
            <div class="calendar">
                <div class="calendar-head">{earlier}<h2>{words::month(archive.month)}</h2>{later}</div>
                <div class="days">
                    {WEEKDAYS.into_iter().map(|name| view! { <span class="weekday">{name}</span> }).collect_view()}
                    {days}
                </div>
                <p class="streak">{format!("Streak: {current} · Longest: {longest}")}</p>
            </div>
        })
    }
}

#[component]
fn Day(date: Date, archive: Archive, is_open: bool) -> impl IntoView {
    let (class, standing) = if !archive.solved.with_key(date.day_number() as u64).is_empty() {
        ("day solved", ", solved")
    } else if archive.under_way.contains(&date) {
        ("day begun", ", under way")
    } else {
        ("day", "")
    };
    view! {
        <a
            class=class
            href=address::daily(use_game().peek(|state| state.table.game()), date)
            aria-label=words::date(date) + standing
            aria-current=is_open.then_some("date")
        >
            {date.day().to_string()}
        </a>
    }
}
