//! Choosing a level or a size, where there is room for tabs.

use engine::{generate::Kind, play::Choice};
use leptos::{either::Either, prelude::*};
use say::{game, t};

use super::later::Later;
use crate::{
    components::{Button, Glyph},
    game::{message::Message, runtime::use_game, state::State},
    words,
};

#[component]
pub fn Levels() -> impl IntoView {
    match use_game().peek(|state| state.is_daily_page) {
        true => Either::Left(view! { <DailyDate /> }),
        false => Either::Right(view! { <Tabs /> }),
    }
}

#[component]
fn DailyDate() -> impl IntoView {
    let game = use_game();
    let date = game.memo(|state| {
        state.session().origin().date().map(words::date).unwrap_or_default().to_string()
    });
    view! {
        <div class="levels">
            <nav class="chooser" aria-label=game.memo(|state| words::title(state.session()).to_string())>
                <Later when=|state| state.archive.is_some() panel=|it| (it.daily_levels)() />
            </nav>
            <p class="date">{date}</p>
        </div>
    }
}

#[component]
fn Tabs() -> impl IntoView {
    let game = use_game();
    let tabs = game.memo(tabs);
    let tab = move |(choice, pressed): (Choice, bool)| {
        let label = match choice {
            Choice::Generated(kind) => kind.difficulty().name(),
            Choice::Original { .. } => game::originals(),
        };
        let (name, on_press) = (words::offer(choice), game.sends(Message::Choose(choice)));
        view! { <Button class="option" label name pressed on_press /> }
    };
    let size = game.memo(|state| state.session().puzzle().layout().size());
    let sizes = move || {
        let on_press = game.sends(Message::ShowKinds);
        view! { <Button class="quiet sizes" glyph=Glyph::DOWN label=t!(game::size(words::size(size.get()))) on_press /> }
    };
    view! {
        <div class="levels">
            <div class="chooser">{move || tabs.get().into_iter().map(tab).collect_view()}</div>
            {game.peek(|state| state.tab.genre().sizes().len() > 1).then_some(sizes)}
            <Button class="quiet" glyph=Glyph::NEW label=t!(game::new_puzzle()) on_press=game.sends(Message::ChooseAgain) />
        </div>
    }
}

/// Any originals, then the levels at the size that is on the board. Each with whether it is that one.
fn tabs(state: &State) -> Vec<(Choice, bool)> {
    let session = state.session();
    let ([_, largest], size) = (Choice::ORIGINAL_SIZES, session.puzzle().layout().size());
    // A mix may be of a size that its page does not deal.
    let size = if state.tab.genre().sizes().contains(&size) {
        size
    } else {
        state.tab.next_choice().size()
    };
    let originals =
        session.conduct().has_collection.then_some(Choice::Original { size: size.min(largest) });
    let levels = Kind::offered(state.tab.genre()).filter(|kind| kind.size() == size);
    let choices = originals.into_iter().chain(levels.map(Choice::Generated));
    choices.map(|choice| (choice, session.choice() == Some(choice))).collect()
}
