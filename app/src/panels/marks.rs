//! The keen solver's tools: centre notes, colours, a filter and a checkpoint.

use engine::play::Colour;
use leptos::prelude::*;

use super::{part, sends};
use crate::{
    briefing::{Action, MarksBar},
    components::{Button, Glyph},
    words,
};

#[component]
pub fn MarkButtons() -> impl IntoView {
    let bar = part(|briefing| briefing.marks);
    move || bar.get().map(|bar| view! { <Buttons bar /> })
}

#[component]
fn Buttons(bar: MarksBar) -> impl IntoView {
    let disabled = !bar.is_editable;
    let swatch = |colour: Colour| {
        let class = match colour {
            Colour::Blue => "compact swatch blue",
            Colour::Green => "compact swatch green",
            Colour::Orange => "compact swatch orange",
            Colour::Purple => "compact swatch purple",
        };
        let (label, on_press) =
            (words::capitalised(colour.slug().into()), sends(Action::Colour(colour)));
        view! { <Button class label pressed=bar.held_colour == Some(colour) disabled on_press /> }
    };
    let swatches = Colour::ALL.map(swatch);
    view! {
        <Button
            class="mark"
            glyph=Glyph::CENTRE
            label="Centre"
            name="Centre notes"
            pressed=bar.takes_centre_notes
            disabled
            on_press=sends(Action::ToggleCentre)
        />
        {swatches}
        <Button
            class="mark"
            glyph=Glyph::FILTER
            label="Filter"
            pressed=bar.filter.is_some()
            disabled
            on_press=sends(Action::ChooseFilter)
        />
        <Button class="mark" glyph=Glyph::FLAG label="Set" name="Set a checkpoint" disabled on_press=sends(Action::SetCheckpoint) />
        <Button
            class="mark"
            glyph=Glyph::RETURN
            label="Return"
            name="Return to the checkpoint"
            disabled=disabled || !bar.has_checkpoint
            on_press=sends(Action::ReturnToCheckpoint)
        />
    }
}
