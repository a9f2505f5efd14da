//! The dialog, and what can be in it.

use engine::{
    generate::Kind,
    grid::{Digit, DigitSet, Square},
    play::{Choice, Conduct},
    progress::Star,
};
use leptos::prelude::*;
use say::{Text, game, t};

use super::{
    levels::DailyLevels,
    menu::Menu,
    settings::Settings,
    sharing::{SharePuzzle, ShareResult},
};
use crate::{
    address,
    browser::dom,
    components::{Button, Dialog, RuleList, StarList},
    game::{
        message::{Filter, Message},
        runtime::use_game,
        stakes::Stake,
        state::Panel,
    },
    late_view::IntoLate,
    words,
};

#[component]
pub fn Dialogs() -> impl IntoView {
    let game = use_game();
    let panel = game.memo(|state| state.panel.clone());
    let loss = move || game.peek(Stake::of).map(Stake::loss);
    let body = move |panel| {
        match panel {
        Panel::Menu => view! { <Menu /> }.into_late(),
        Panel::Keys => view! { <Keys /> }.into_late(),
        Panel::FillNotes => {
            let message = Message::FillNotes { is_agreed: true };
            view! { <Confirm cost=t!(game::fill_cost()) loss=loss() label=t!(game::fill_candidates()) message /> }.into_late()
        }
        Panel::Restart => {
            view! { <Confirm cost=t!(game::restart_cost()) loss=loss() label=t!(game::restart()) message=Message::Restart /> }
                .into_late()
        }
        Panel::Replace(choice) => {
            view! { <Confirm cost=t!(game::leave_cost()) loss=None label=t!(game::new_puzzle()) message=Message::Deal(choice) /> }
                .into_late()
        }
        Panel::Kinds if game.peek(|state| state.is_daily_page) => view! { <Days /> }.into_late(),
        Panel::Kinds => view! { <Kinds /> }.into_late(),
        Panel::Rules => view! { <Rules /> }.into_late(),
        Panel::Stars => view! { <Stars /> }.into_late(),
        Panel::Settings => view! { <Settings /> }.into_late(),
        Panel::Share { with_progress, address } => {
            view! { <SharePuzzle with_progress address /> }.into_late()
        }
        Panel::Result => view! { <ShareResult /> }.into_late(),
        Panel::Why(square) => view! { <Why square /> }.into_late(),
        Panel::Filter => view! { <Filters /> }.into_late(),
    }
    };
    view! {
        <Dialog title=move || panel.read().as_ref().map(title).map(String::from) on_close=game.sends(Message::ClosePanel)>
            {move || panel.get().map(body)}
        </Dialog>
    }
}

fn title(panel: &Panel) -> Text {
    match panel {
        Panel::Menu => game::menu(),
        Panel::Keys => game::keyboard_shortcuts(),
        Panel::FillNotes => game::fill_title(),
        Panel::Restart => game::restart_title(),
        Panel::Replace(_) => game::leave_title(),
        Panel::Kinds => game::choose_title(),
        Panel::Rules => game::rules(),
        Panel::Stars => game::stars(),
        Panel::Settings => game::settings(),
        Panel::Share { .. } => game::share(),
        Panel::Result => game::share_result_title(),
        Panel::Why(_) => game::why(),
        Panel::Filter => game::filter(),
    }
}

#[component]
fn Confirm(cost: String, loss: Option<Text>, label: String, message: Message) -> impl IntoView {
    let game = use_game();
    view! {
        <p>{cost}</p>
        {loss.map(|loss| view! { <p><b>{loss.to_string()}</b></p> })}
        <div class="buttons end">
            <Button class="quiet" label=t!(game::cancel()) on_press=game.sends(Message::ClosePanel) />
            <Button class="primary" label on_press=game.sends(message) />
        </div>
    }
}

/// The page has the list, so that its words stay out of the wasm.
#[component]
fn Keys() -> impl IntoView {
    let list = dom::find("template#keys").map(|template| template.inner_html());
    view! { <div tabindex="0" role="group" aria-label=t!(game::list_of_keys()) inner_html=list></div> }
}

#[component]
fn Rules() -> impl IntoView {
    let puzzle = use_game().peek(|state| state.session().puzzle().clone());
    view! { <p><b>{puzzle.title().to_string()}</b></p><RuleList lines=puzzle.rule_lines() /> }
}

#[component]
fn Days() -> impl IntoView {
    let game = use_game();
    // The calendar is on the page, which the focus view hides.
    let leave = move |_| game.send(Message::SetFocusView(false));
    view! {
        <div class="chooser"><DailyLevels /></div>
        <a class="quiet" href="#archive" on:click=leave>{t!(game::past_days())}</a>
    }
}

/// Any originals, and every size and level that can be generated.
#[component]
fn Kinds() -> impl IntoView {
    let game = use_game();
    let (genre, current) = game.peek(|state| (state.tab.genre(), state.session().choice()));
    let option = |choice: Choice| {
        let label = match choice {
            Choice::Generated(kind) => kind.difficulty().name(),
            Choice::Original { size } => words::size(size),
        };
        let (name, on_press) = (words::offer(choice), game.sends(Message::Choose(choice)));
        view! { <Button class="option" label name pressed=current == Some(choice) on_press /> }
    };
    let row = |lead: Text, choices: Vec<Choice>| {
        let options = choices.into_iter().map(option).collect_view();
        view! { <div class="kinds"><span>{lead.to_string()}</span><div class="chooser">{options}</div></div> }
    };
    let originals = Conduct::of(genre.game()).has_collection.then(|| {
        row(game::originals(), Choice::ORIGINAL_SIZES.map(|size| Choice::Original { size }).into())
    });
    let sized = |&size: &usize| {
        let levels = Kind::offered(genre).filter(|kind| kind.size() == size);
        let lead = if genre.sizes().len() > 1 { words::size(size) } else { Text::EMPTY };
        row(lead, levels.map(Choice::Generated).collect())
    };
    let rows = genre.sizes().iter().map(sized).collect_view();
    view! { {originals}<p class="muted">{t!(game::made_fresh())}</p>{rows} }
}

#[component]
fn Stars() -> impl IntoView {
    let (earned, collected): (Vec<_>, _) = use_game().peek(|state| {
        let collection = state.tab.collection();
        (collection.stars().collect(), collection.collected())
    });
    let summary = t!(game::stars_summary(earned.len(), Star::ALL.len(), collected));
    view! {
        <p>{t!(game::about_stars())}</p>
        <p class="muted">{summary}</p>
        <StarList earned />
        {(!use_game().is_embedded()).then(|| view! { <a class="quiet" href=address::stats() + "#collection">{t!(game::see_collection())}</a> })}
    }
}

fn digits() -> DigitSet {
    use_game().peek(|state| state.session().puzzle().layout().digits())
}

#[component]
fn Why(square: Square) -> impl IntoView {
    let game = use_game();
    let square = game.peek(|state| state.session().puzzle().layout().name(square));
    let option = |digit: Digit| {
        let (label, on_press) = (format!("{digit}"), game.sends(Message::AskWhy(Some(digit))));
        view! { <Button class="option" name=t!(game::can_it_be(digit)) label on_press /> }
    };
    view! {
        <p>{t!(game::can_square_be(square))}</p>
        <div class="chooser numbers">{digits().iter().map(option).collect_view()}</div>
        <Button class="quiet" label=t!(game::what_must_it_be()) on_press=game.sends(Message::AskWhy(None)) />
        <p class="muted">{t!(game::why_cost())}</p>
    }
}

#[component]
fn Filters() -> impl IntoView {
    let game = use_game();
    let current = game.peek(|state| state.filter);
    let option = move |label: String, filter| {
        view! { <Button class="option" label pressed=current == filter on_press=game.sends(Message::Filter(filter)) /> }
    };
    let numbers =
        digits().iter().map(|digit| option(digit.to_string(), Some(Filter::Number(digit))));
    let numbers = numbers.collect_view();
    view! {
        <p>{t!(game::filter_lead())}</p>
        <div class="chooser numbers">{numbers}</div>
        <div class="chooser">
            {option(t!(game::two_notes()), Some(Filter::TwoNotes))}
            {option(t!(game::no_filter()), None)}
        </div>
        <p class="muted">{t!(game::filter_and_colour())}</p>
    }
}
