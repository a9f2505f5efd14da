//! A hint's words, buttons and drawing.

use engine::{course::Stop, grid::Layout};
use leptos::prelude::*;

use super::{part, sends};
use crate::{
    address,
    briefing::Action,
    browser::{dom, location},
    components::{Button, Glyph, board::Overlay},
};

#[component]
pub fn HintText() -> impl IntoView {
    let hint = part(|briefing| briefing.hint.clone());
    let genre = part(|briefing| briefing.genre);
    move || {
        let (hint, genre) = (hint.get()?, genre.get());
        dom::find(".strip-text")?.set_scroll_top(0);
        let lesson = hint.page.technique.and_then(|it| Stop::teaching(it, genre)).map(|stop| {
            let href = address::with_way_back(stop, Some(&location::here()));
            view! { <a class="lesson" href=href>{["Lesson: ", stop.title()].concat()}</a> }
        });
        // The technique's name stands out where the page begins with it.
        let text = hint.page.text;
        let name = hint.page.technique.map(|it| it.name()).filter(|name| text.starts_with(name));
        let rest = text[name.map_or(0, str::len)..].to_owned();
        let warning = (!hint.warnings.is_empty()).then(|| hint.warnings.join(" "));
        Some(view! {
            {warning.map(|warning| view! { <p class="warning">{warning}</p> })}
            <p class="hint">{name.map(|name| view! { <b>{name}</b> })}{rest}</p>
            {lesson}
        })
    }
}

#[component]
pub fn HintButtons() -> impl IntoView {
    let hint = part(|briefing| briefing.hint.clone());
    let turn = move |glyph, label: &str, by| {
        view! { <Button class="compact" glyph label on_press=sends(Action::TurnHint(by)) /> }
    };
    move || {
        let hint = hint.get()?;
        let onward = match hint.pages_after {
            0 => hint.offer.map(|label| (label, Action::AcceptHint)),
            _ => Some(("Tell me more".into(), Action::TurnHint(1))),
        };
        Some(view! {
            <div class="strip-buttons">
                {onward.map(|(label, action)| view! { <Button class="primary" label on_press=sends(action) /> })}
                {(hint.pages_before > 0).then(|| turn(Glyph::BACK, "Previous step", -1))}
                {(hint.pages_after > 2).then(|| turn(Glyph::LAST, "Skip to the end", i32::MAX))}
                <Button class="compact" glyph=Glyph::CLOSE label="Close" on_press=sends(Action::CloseHint) />
            </div>
        })
    }
}

#[component]
pub fn HintDrawing() -> impl IntoView {
    let drawn = part(|briefing| {
        let layout = Layout::of(briefing.genre.variant(), briefing.size)?;
        Some((layout, briefing.hint.as_ref()?.page.drawing.clone()))
    });
    move || {
        drawn.get().map(|(layout, drawing)| view! { <Overlay layout drawing has_rulers=true /> })
    }
}
