//! Choosing a level or a size.

use engine::{Game, generate::Kind, play::Choice};
use leptos::{either::EitherOf3, prelude::*};

use crate::{
    briefing::Action,
    components::Button,
    game::{message::Message, runtime::use_game},
    words,
};

#[component]
pub fn Chooser() -> impl IntoView {
    let game = use_game();
    match game.peek(|state| (state.is_daily_page, state.session().conduct().has_collection)) {
        (true, _) => EitherOf3::A(view! { <DailyDate /> }),
        (_, true) => EitherOf3::B(view! { <Originals /> }),
        _ => EitherOf3::C(view! { <Levels /> }),
    }
}

/// The panels add a link to each of the day's puzzles.
#[component]
fn DailyDate() -> impl IntoView {
    let game = use_game();
    let date = game
        .memo(|state| state.session().origin().date().map(words::short_date).unwrap_or_default());
    view! {
        <nav class="chooser daily" aria-label=game.memo(|state| words::title(state.session()))>
            <span>{date}</span>
        </nav>
    }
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
