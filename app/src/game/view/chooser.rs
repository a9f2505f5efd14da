//! Choosing a level or a size.

use engine::{generate::Kind, play::Choice};
use leptos::{either::EitherOf3, prelude::*};

use crate::{
    address,
    components::Button,
    game::{
        message::{Message, Panel},
        runtime::use_game,
    },
    words,
};

#[component]
pub fn Chooser() -> impl IntoView {
    let game = use_game();
    match game.peek(|state| (state.archive.is_some(), state.session().conduct().has_collection)) {
        (true, _) => EitherOf3::A(view! { <DailyTitle /> }),
        (_, true) => EitherOf3::B(view! { <Originals /> }),
        _ => EitherOf3::C(
            view! { <Levels size=game.peek(|it| it.session().puzzle().layout().size()) /> },
        ),
    }
}

#[component]
fn DailyTitle() -> impl IntoView {
    let game = use_game();
    let title = game.memo(|state| words::title(state.session()));
    let is_past =
        game.memo(|state| state.is_ready && state.session().origin().date() != Some(state.today));
    let today = move || address::today(game.peek(|state| state.table.game()));
    view! {
        <div class="chooser daily">
            <span>{move || title.get()}</span>
            {move || is_past.get().then(|| view! { <a href=today()>"Today’s puzzle"</a> })}
        </div>
    }
}

#[component]
fn Levels(size: usize) -> impl IntoView {
    let game = use_game().peek(|state| state.table.game());
    let option = |kind: Kind| {
        view! { <ChoiceButton choice=Choice::Generated(kind) label=kind.level().name() /> }
    };
    let kinds = Kind::all().filter(|kind| (kind.game(), kind.size()) == (game, size));
    view! { <div class="chooser">{kinds.map(option).collect_view()}</div> }
}

#[component]
fn Originals() -> impl IntoView {
    let game = use_game();
    let option =
        |size| view! { <ChoiceButton choice=Choice::Original { size } label=words::size(size) /> };
    let generated = game.memo(|state| match state.session().choice() {
        Some(choice @ Choice::Generated(_)) => words::choice(choice),
        _ => String::new(),
    });
    let more = move || {
        let (name, on_press) =
            (generated.get(), game.sends(Message::ShowPanel(Some(Panel::Kinds))));
        let label = if name.is_empty() { "More puzzles" } else { &name };
        view! { <Button class="option wide" label pressed=!name.is_empty() on_press /> }
    };
    view! { <div class="chooser">{Choice::ORIGINAL_SIZES.into_iter().map(option).collect_view()}{more}</div> }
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
            on_press=game.sends(Message::Choose(choice))
        />
    }
}

/// Every size and level that can be generated.
#[component]
pub fn Kinds() -> impl IntoView {
    let row =
        |size| view! { <div class="kinds"><span>{words::size(size)}</span><Levels size /></div> };
    view! {
        <p class="muted">"Made fresh each time, and graded by the reasoning that they need."</p>
        {Kind::sizes(use_game().peek(|state| state.table.game())).map(row).collect_view()}
    }
}
