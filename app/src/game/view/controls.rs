//! The pad, and the tools beside it.

use engine::{
    Puzzle,
    grid::{Digit, DigitSet, HouseKind},
    play::{Colour, Session},
    store::Switch,
};
use leptos::prelude::*;
use say::{Text, game, t};

use crate::{
    components::{Button, Glyph, Icon, Pad, PadKey, aria},
    game::{
        message::{Filter, Message},
        runtime::use_game,
        state::State,
    },
    keys::{Key, Pen},
};

#[component]
pub fn GamePad() -> impl IntoView {
    let game = use_game();
    let is_erase_chosen = game.memo(|state| is_chosen(state, &[Key::Erase]));
    let is_disabled = game.memo(|state| !state.session().is_editable());
    view! {
        <Pad
            keys=game.memo(pad_keys)
            class=game.memo(pad_class)
            on_press=Callback::new(move |digit| game.send(Message::PadKey(Key::Number(digit))))
            on_hold=Callback::new(move |hold| game.send(Message::PadHold(hold)))
        >
            <button
                type="button"
                class="key erase"
                aria-pressed=move || is_erase_chosen.get().map(aria)
                aria-disabled=move || is_disabled.get().then_some("true")
                on:click=move |_| game.send(Message::PadKey(Key::Erase))
            >
                <Icon glyph=Glyph::ERASE />
                <span class="label">{t!(game::erase())}</span>
            </button>
        </Pad>
    }
}

/// Nothing, unless a key is chosen before its squares.
fn is_chosen(state: &State, keys: &[Key]) -> Option<bool> {
    let is_among_them = state.chosen_key.is_some_and(|chosen| keys.contains(&chosen));
    state.tab.is_on(Switch::NumberFirst).then_some(is_among_them)
}

/// The palette has all its colours, whatever the grid's size.
fn pad_digits(state: &State) -> DigitSet {
    match state.pen {
        Pen::Colour => DigitSet::lowest(Colour::ALL.len()),
        _ => state.session().puzzle().layout().digits(),
    }
}

fn pad_class(state: &State) -> String {
    let look = match (state.pen, state.chosen_key) {
        (Pen::Colour, _) => " palette",
        (Pen::Corner, _) | (_, Some(Key::Note(_))) => " noting",
        (Pen::Centre, _) => " noting centred",
        (Pen::Number, _) => "",
    };
    format!("pad keys-{}{look}", pad_digits(state).len())
}

fn pad_keys(state: &State) -> Vec<PadKey> {
    let session = state.session();
    let (size, values) = (session.puzzle().layout().size(), session.cells().values());
    let clashing = session.conflicts().squares() - session.puzzle().givens().filled();
    let colours_notes = matches!(state.filter, Some(Filter::Number(_)));
    let key = |digit: Digit| {
        let colour = (state.pen == Pen::Colour).then(|| Colour::of_key(digit));
        let remaining = size.saturating_sub((values.holding(digit) - clashing).len());
        let remaining = Some(remaining).filter(|_| colour.is_none() && !session.is_covered());
        PadKey {
            digit,
            remaining: remaining.filter(|_| state.tab.is_on(Switch::CountRemaining)),
            is_done: remaining == Some(0),
            colour,
            is_chosen: is_chosen(state, &[Key::Number(digit), Key::Note(digit)]),
            is_disabled: !session.is_editable()
                || colours_notes && colour.is_some_and(|it| !it.suits_a_note()),
        }
    };
    pad_digits(state).iter().map(key).collect()
}

#[component]
pub fn Tools() -> impl IntoView {
    let game = use_game();
    let (offers_help, has_pens) = (game.memo(State::offers_help), game.memo(State::has_pens));
    let notes = move || view! { <PenButton pen=Pen::Corner glyph=Glyph::NOTES label=t!(game::notes()) key=Key::Notes /> };
    let help = move || {
        let on_press = game.sends(Message::Flip(Switch::Coach));
        view! { <Button class="tool lead" glyph=Glyph::HINT label=t!(game::help()) on_press /> }
    };
    view! {
        // Focus stays on the board while the tools are used.
        <div class="tools" on:mousedown=|event| event.prevent_default()>
            <Tool glyph=Glyph::UNDO label=t!(game::undo()) key=Key::Undo works=Session::can_undo />
            <Tool glyph=Glyph::REDO label=t!(game::redo()) key=Key::Redo works=Session::can_redo />
            <Show when=move || has_pens.get() fallback=notes><Pens /></Show>
            <Show when=move || offers_help.get() fallback=help>
                <Tool glyph=Glyph::CHECK label=t!(game::check()) key=Key::Check />
                <Tool class="tool lead" glyph=Glyph::HINT label=t!(game::hint()) key=Key::Hint />
            </Show>
        </div>
    }
}

#[component]
fn Pens() -> impl IntoView {
    let button = |pen: Pen| {
        let (glyph, label) = match pen {
            Pen::Number => (Glyph::NUMBER, game::number_pen()),
            Pen::Corner => (Glyph::CORNER, game::corner_pen()),
            Pen::Centre => (Glyph::CENTRE, game::centre_pen()),
            Pen::Colour => (Glyph::COLOUR, game::colour_pen()),
        };
        view! { <PenButton pen glyph label key=Key::Pen(pen) /> }
    };
    view! { <div class="pens" role="group" aria-label=t!(game::pens())>{Pen::ALL.into_iter().map(button).collect_view()}</div> }
}

#[component]
fn PenButton(pen: Pen, glyph: Glyph, #[prop(into)] label: String, key: Key) -> impl IntoView {
    let game = use_game();
    view! {
        <Button
            class="tool pen"
            glyph
            label
            shortcut=if key == Key::Notes { "N" } else { pen.letter() }
            pressed=game.memo(move |state| state.pen == pen)
            disabled=game.memo(|state| !state.session().is_editable())
            on_press=game.sends(Message::Key(key))
        />
    }
}

#[component]
fn Tool(
    #[prop(default = "tool")] class: &'static str,
    glyph: Glyph,
    label: String,
    key: Key,
    #[prop(default = Session::is_editable)] works: fn(&Session) -> bool,
) -> impl IntoView {
    let game = use_game();
    let disabled = game.memo(move |state| !works(state.session()));
    view! { <Button class glyph label disabled on_press=game.sends(Message::Key(key)) /> }
}

/// The reading keys as buttons, for touch screen readers and for players with letter keys off.
/// Each shows only while it has focus.
#[component]
pub fn ReadingCommands() -> impl IntoView {
    let game = use_game();
    let commands = game.memo(|state| reading_commands(state.session().puzzle()));
    let button = move |(label, key): (Text, Key)| {
        view! { <Button class="skip" label on_press=game.sends(Message::Key(key)) /> }
    };
    view! { <div class="reading">{move || commands.get().into_iter().map(button).collect_view()}</div> }
}

fn reading_commands(puzzle: &Puzzle) -> Vec<(Text, Key)> {
    let layout = puzzle.layout();
    let read_box =
        if layout.box_shape().is_some() { game::read_box() } else { game::read_region() };
    let has_cages = layout.squares().iter().any(|square| puzzle.cage_at(square).is_some());
    let commands = [
        Some((game::next_empty(), Key::NextEmpty)),
        Some((game::read_row(), Key::Read(HouseKind::Row))),
        Some((game::read_column(), Key::Read(HouseKind::Column))),
        (!layout.boxes().is_empty()).then_some((read_box, Key::Read(HouseKind::Box))),
        has_cages.then_some((game::read_cage(), Key::ReadCage)),
    ];
    commands.into_iter().flatten().collect()
}
