//! Choosing a level or a size.

use engine::{
    Game,
    generate::Kind,
    play::{Choice, Daily},
};
use leptos::{either::EitherOf3, prelude::*};

use crate::{
    address,
    briefing::Action,
    components::Button,
    game::{message::Message, runtime::use_game, state::State},
    words,
};

#[component]
pub fn Chooser() -> impl IntoView {
    let game = use_game();
    match game.peek(|state| (state.is_daily_page, state.session().conduct().has_collection)) {
        (true, _) => EitherOf3::A(view! { <DailyLevels /> }),
        (_, true) => EitherOf3::B(view! { <Originals /> }),
        _ => EitherOf3::C(view! { <Levels /> }),
    }
}

/// The date, and a link to each of that day's puzzles.
#[component]
fn DailyLevels() -> impl IntoView {
    let game = use_game();
    let links = game.memo(daily_links);
    let link = |DailyLink { class, href, label, name, is_open }| {
        view! { <a class=class href=href aria-label=name aria-current=is_open.then_some("page")>{label}</a> }
    };
    view! {
        <nav class="chooser daily" aria-label=game.memo(|state| words::title(state.session()))>
            <span>{game.memo(|state| state.session().origin().date().map(words::short_date).unwrap_or_default())}</span>
            {move || links.get().into_iter().map(link).collect_view()}
        </nav>
    }
}

#[derive(Clone, PartialEq)]
struct DailyLink {
    class: &'static str,
    href: String,
    label: &'static str,
    name: String,
    is_open: bool,
}

fn daily_links(state: &State) -> Vec<DailyLink> {
    let Some(open) = state.session().daily() else { return Vec::new() };
    let is_past = state.is_ready && open.date != state.today;
    let is_dated = is_past || !state.is_ready;
    let solved = state.archive.as_ref().map_or(&[][..], |archive| &archive.solved);
    let link = |daily: Daily| {
        let (label, is_solved) = (daily.level.name(), solved.contains(&daily.level));
        DailyLink {
            class: if is_solved { "option done" } else { "option" },
            href: if is_dated {
                address::daily(daily)
            } else {
                address::today_at(daily.game, daily.level)
            },
            label,
            name: [label, if is_solved { ", solved" } else { "" }].concat(),
            is_open: daily == open,
        }
    };
    let today = is_past.then(|| DailyLink {
        class: "option onward",
        href: state
            .visit
            .level
            .map_or(address::today(open.game), |it| address::today_at(open.game, it)),
        label: "Today",
        name: "Today’s puzzle".into(),
        is_open: false,
    });
    Daily::all(open.game, open.date).map(link).chain(today).collect()
}

#[component]
fn Levels() -> impl IntoView {
    let game = use_game().peek(|state| state.tab.game());
    let option = |kind: Kind| {
        view! { <ChoiceButton choice=Choice::Generated(kind) label=kind.level().name() /> }
    };
    view! { <div class="chooser">{Kind::offered(game).map(option).collect_view()}</div> }
}

#[component]
fn Originals() -> impl IntoView {
    let game = use_game();
    let option =
        |size| view! { <ChoiceButton choice=Choice::Original { size } label=words::size(size) /> };
    let starter = Kind::offered(Game::Futoshiki).next().map(Choice::Generated);
    let generated = game.memo(move |state| match state.session().choice() {
        Some(choice @ Choice::Generated(_)) if Some(choice) != starter => words::choice(choice),
        _ => String::new(),
    });
    let more = move || {
        let (name, on_press) = (generated.get(), game.sends(Message::ShowKinds));
        let label = if name.is_empty() { "More puzzles" } else { &name };
        view! { <Button class="option wide" label pressed=!name.is_empty() on_press /> }
    };
    view! {
        <div class="chooser">
            {starter.map(|choice| view! { <ChoiceButton choice label="Starter" /> })}
            {Choice::ORIGINAL_SIZES.into_iter().map(option).collect_view()}
            {more}
        </div>
    }
}

#[component]
fn ChoiceButton(choice: Choice, #[prop(into)] label: String) -> impl IntoView {
    let game = use_game();
    view! {
        <Button
            class="option"
            label
            name=words::choice(choice)
            pressed=game.memo(move |state| state.session().choice() == Some(choice))
            on_press=game.sends(Message::Action(Action::Choose(choice)))
        />
    }
}
