//! The dialog, and what can be in it.

use engine::{
    generate::Kind,
    grid::{DigitSet, Square},
    play::{Choice, Conduct},
    progress::Star,
};
use leptos::prelude::*;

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
    words,
};

const RESTART_COST: &str = "Your numbers and notes are cleared and the clock goes back to zero. \
                            The attempt then counts as practice.";
const FILL_COST: &str =
    "Every empty square gets the numbers that the visible rules allow. That counts as help.";
const REPLACE_COST: &str = "This game will wait for you on the home page. Your stars stay.";

#[component]
pub fn Dialogs() -> impl IntoView {
    let game = use_game();
    let panel = game.memo(|state| state.panel.clone());
    let loss = move || game.peek(Stake::of).map(Stake::loss);
    let body = move |panel| {
        match panel {
        Panel::Menu => view! { <Menu /> }.into_any(),
        Panel::Keys => view! { <Keys /> }.into_any(),
        Panel::FillNotes => {
            let message = Message::FillNotes { is_agreed: true };
            view! { <Confirm cost=FILL_COST loss=loss() label="Fill in all candidates" message /> }.into_any()
        }
        Panel::Restart => {
            view! { <Confirm cost=RESTART_COST loss=loss() label="Restart" message=Message::Restart /> }
                .into_any()
        }
        Panel::Replace(choice) => {
            view! { <Confirm cost=REPLACE_COST loss=None label="New puzzle" message=Message::Deal(choice) /> }
                .into_any()
        }
        Panel::Kinds if game.peek(|state| state.is_daily_page) => view! { <Days /> }.into_any(),
        Panel::Kinds => view! { <Kinds /> }.into_any(),
        Panel::Rules => view! { <Rules /> }.into_any(),
        Panel::Stars => view! { <Stars /> }.into_any(),
        Panel::Settings => view! { <Settings /> }.into_any(),
        Panel::Share { with_progress, address } => {
            view! { <SharePuzzle with_progress address /> }.into_any()
        }
        Panel::Result => view! { <ShareResult /> }.into_any(),
        Panel::Why(square) => view! { <Why square /> }.into_any(),
        Panel::Filter => view! { <Filters /> }.into_any(),
    }
    };
    view! {
        <Dialog title=move || panel.read().as_ref().map(title) on_close=game.sends(Message::ClosePanel)>
            {move || panel.get().map(body)}
        </Dialog>
    }
}

fn title(panel: &Panel) -> &'static str {
    match panel {
        Panel::Menu => "Menu",
        Panel::Keys => "Keyboard shortcuts",
        Panel::FillNotes => "Fill in all candidates?",
        Panel::Restart => "Restart this puzzle?",
        Panel::Replace(_) => "Leave this puzzle?",
        Panel::Kinds => "Choose a puzzle",
        Panel::Rules => "Rules",
        Panel::Stars => "Stars",
        Panel::Settings => "Settings",
        Panel::Share { .. } => "Share",
        Panel::Result => "Share your result",
        Panel::Why(_) => "Why?",
        Panel::Filter => "Filter",
    }
}

#[component]
fn Confirm(
    cost: &'static str,
    loss: Option<&'static str>,
    label: &'static str,
    message: Message,
) -> impl IntoView {
    let game = use_game();
    view! {
        <p>{cost}</p>
        {loss.map(|loss| view! { <p><b>{loss}</b></p> })}
        <div class="buttons end">
            <Button class="quiet" label="Cancel" on_press=game.sends(Message::ClosePanel) />
            <Button class="primary" label on_press=game.sends(message) />
        </div>
    }
}

/// The page has the list, so that its words stay out of the wasm.
#[component]
fn Keys() -> impl IntoView {
    let list = dom::find("template#keys").map(|template| template.inner_html());
    view! { <div tabindex="0" role="group" aria-label="List of keys" inner_html=list></div> }
}

#[component]
fn Rules() -> impl IntoView {
    let puzzle = use_game().peek(|state| state.session().puzzle().clone());
    view! { <p><b>{puzzle.title()}</b></p><RuleList lines=puzzle.rule_lines() /> }
}

#[component]
fn Days() -> impl IntoView {
    let game = use_game();
    // The calendar is on the page, which the focus view hides.
    let leave = move |_| game.send(Message::SetFocusView(false));
    view! {
        <div class="chooser"><DailyLevels /></div>
        <a class="quiet" href="#archive" on:click=leave>"Past days"</a>
    }
}

/// Any originals, and every size and level that can be generated.
#[component]
fn Kinds() -> impl IntoView {
    let game = use_game();
    let (genre, current) = game.peek(|state| (state.tab.genre(), state.session().choice()));
    let option = |choice: Choice| {
        let label = match choice {
            Choice::Generated(kind) => kind.difficulty().name().into(),
            Choice::Original { size } => words::size(size),
        };
        let (name, on_press) = (words::offer(choice), game.sends(Message::Choose(choice)));
        view! { <Button class="option" label name pressed=current == Some(choice) on_press /> }
    };
    let row = |lead: String, choices: Vec<Choice>| {
        let options = choices.into_iter().map(option).collect_view();
        view! { <div class="kinds"><span>{lead}</span><div class="chooser">{options}</div></div> }
    };
    let originals = Conduct::of(genre.game()).has_collection.then(|| {
        row("Originals".into(), Choice::ORIGINAL_SIZES.map(|size| Choice::Original { size }).into())
    });
    let sized = |&size: &usize| {
        let levels = Kind::offered(genre).filter(|kind| kind.size() == size);
        let lead = if genre.sizes().len() > 1 { words::size(size) } else { String::new() };
        row(lead, levels.map(Choice::Generated).collect())
    };
    let rows = genre.sizes().iter().map(sized).collect_view();
    view! { {originals}<p class="muted">"Made fresh each time, and graded by the reasoning that they need:"</p>{rows} }
}

#[component]
fn Stars() -> impl IntoView {
    let (earned, collected): (Vec<_>, _) = use_game().peek(|state| {
        let collection = state.tab.collection();
        (collection.stars().collect(), collection.collected())
    });
    let summary =
        format!("{} / {} stars. Originals collected: {collected}.", earned.len(), Star::ALL.len());
    view! {
        <p>"Each star marks a milestone, is earned once and is yours for good. The originals are our 48 numbered puzzles."</p>
        <p class="muted">{summary}</p>
        <StarList earned />
        {(!use_game().is_embedded()).then(|| view! { <a class="quiet" href=address::stats() + "#collection">"See the collection"</a> })}
    }
}

fn digits() -> DigitSet {
    use_game().peek(|state| state.session().puzzle().layout().digits())
}

#[component]
fn Why(square: Square) -> impl IntoView {
    let game = use_game();
    let square = game.peek(|state| state.session().puzzle().layout().name(square));
    let option = |digit| {
        let (label, on_press) = (format!("{digit}"), game.sends(Message::AskWhy(Some(digit))));
        view! { <Button class="option" name=format!("Can it be {digit}?") label on_press /> }
    };
    view! {
        <p>{format!("Can {square} be…")}</p>
        <div class="chooser numbers">{digits().iter().map(option).collect_view()}</div>
        <Button class="quiet" label="What must it be?" on_press=game.sends(Message::AskWhy(None)) />
        <p class="muted">"You get the shortest reason. It counts as help."</p>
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
        <p>"Light up the squares whose notes hold…"</p>
        <div class="chooser numbers">{numbers}</div>
        <div class="chooser">
            {option("Just two numbers".into(), Some(Filter::TwoNotes))}
            {option("No filter".into(), None)}
        </div>
        <p class="muted">"While one number is lit, the Colour pen colours that note."</p>
    }
}
