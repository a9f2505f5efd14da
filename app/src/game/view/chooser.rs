//! Choosing a level or a size.

use engine::{generate::Kind, play::Choice};
use leptos::{either::EitherOf3, prelude::*};

use crate::{
    address,
    briefing::Action,
    components::Button,
    game::{message::Message, runtime::use_game},
    words,
};

#[component]
pub fn Chooser() -> impl IntoView {
    let game = use_game();
    match game.peek(|state| (state.is_daily_page, state.session().conduct().has_collection)) {
        (true, _) => EitherOf3::A(view! { <DailyTitle /> }),
        (_, true) => EitherOf3::B(view! { <Originals /> }),
        _ => EitherOf3::C(view! { <Levels /> }),
    }
}

#[component]
fn DailyTitle() -> impl IntoView {
    let game = use_game();
    let title = game.memo(|state| words::title(state.session()));
    let is_past =
        game.memo(|state| state.is_ready && state.session().origin().date() != Some(state.today));
    let today = move || address::today(game.peek(|state| state.tab.game()));
    view! {
        <div class="chooser daily">
            <span>{title}</span>
            {move || is_past.get().then(|| view! { <a href=today()>"Today’s puzzle"</a> })}
        </div>
    }
}

#[component]
fn Levels() -> impl IntoView {
    let game = use_game().peek(|state| state.tab.game());
    let option = |kind: Kind| {
        view! { <ChoiceButton choice=Choice::Generated(kind) label=kind.level().name() /> }
    };
    let kinds = Kind::all().filter(|kind| kind.game() == game);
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
        let (name, on_press) = (generated.get(), game.sends(Message::ShowKinds));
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
            on_press=game.sends(Message::Action(Action::Choose(choice)))
        />
    }
}
