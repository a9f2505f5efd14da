//! A hint's words, buttons and drawing.

use engine::{coach::Proposal, course::Stop};
use leptos::prelude::*;

use crate::{
    address,
    browser::{dom, location},
    components::{Button, Glyph, board::Overlay},
    game::{message::Message, runtime::use_game},
    keys::Key,
    words,
};

#[component]
pub fn HintText() -> impl IntoView {
    let game = use_game();
    let genre = game.peek(|state| state.tab.genre());
    let shown = game.memo(|state| {
        let coaching = state.shown_coaching()?;
        let warnings =
            coaching.warnings(state.session().notes()).filter(|_| coaching.place.page == 0);
        let warnings: Vec<_> = warnings.map(|warning| warning.text.clone()).collect();
        let pin = state.pinned.map(|id| format!("{}&hint={}", address::pin(id), coaching.place));
        Some((coaching.page().clone(), warnings, pin.unwrap_or_default()))
    });
    move || {
        let (page, warnings, pin) = shown.get()?;
        dom::find(".strip-text")?.set_scroll_top(0);
        let lesson = page.technique.and_then(|it| Stop::teaching(it, genre)).map(|stop| {
            let href = address::with_way_back(stop, Some(&(location::page() + &pin)));
            // The browser's own Back is to find the hint too.
            let mark_the_place = move |_| location::set_fragment(&pin);
            view! { <a class="lesson" href=href on:click=mark_the_place>{["Lesson: ", stop.title()].concat()}</a> }
        });
        // The technique's name stands out where the page begins with it.
        let text = page.text;
        let name = page.technique.map(|it| it.name()).filter(|name| text.starts_with(name));
        let rest = text[name.map_or(0, str::len)..].to_owned();
        let warning = (!warnings.is_empty()).then(|| warnings.join(" "));
        Some(view! {
            {warning.map(|warning| view! { <p class="warning">{warning}</p> })}
            <p class="hint">{name.map(|name| view! { <b>{name}</b> })}{rest}</p>
            {lesson}
        })
    }
}

#[component]
pub fn HintButtons() -> impl IntoView {
    let game = use_game();
    let shown = game.memo(|state| {
        let coaching = state.shown_coaching()?;
        let (advice, page) = (&coaching.advice, coaching.place.page);
        let (pages_after, recalls) = (advice.pages.len() - page - 1, advice.rests_on_recall(page));
        Some((page, pages_after, offer(&advice.proposal), coaching.offers_comparison, recalls))
    });
    let turn = move |glyph, label: &str, by| {
        view! { <Button class="compact" glyph label on_press=game.sends(Message::TurnHint(by)) /> }
    };
    move || {
        let (pages_before, pages_after, offer, offers_comparison, recalls) = shown.get()?;
        let (why, ask) =
            if recalls { ("Show why", Message::ShowWhy) } else { ("Why?", Message::Key(Key::Why)) };
        let onward = match pages_after {
            0 if offers_comparison => Some(("Compare with the solution", Message::Compare)),
            0 => offer.map(|label| (label, Message::AcceptHint)),
            _ => Some(("Tell me more", Message::TurnHint(1))),
        };
        Some(view! {
            <div class="strip-buttons">
                {onward.map(|(label, message)| view! { <Button class="primary" label on_press=game.sends(message) /> })}
                {(pages_before > 0).then(|| turn(Glyph::BACK, "Previous step", -1))}
                {(pages_after > 2).then(|| turn(Glyph::LAST, "Skip to the end", i32::MAX))}
                {(!offers_comparison).then(|| view! { <Button class="link-button why" label=why on_press=game.sends(ask) /> })}
                <Button class="compact" glyph=Glyph::CLOSE label="Close" on_press=game.sends(Message::CloseHint) />
            </div>
        })
    }
}

/// The words of the button that takes a hint up.
fn offer(proposal: &Proposal) -> Option<&'static str> {
    match proposal {
        Proposal::Fill(_) => Some("Fill suggested number"),
        Proposal::Remove(_) => Some("Remove these notes"),
        Proposal::Restore(_) => Some("Put it back"),
        Proposal::Rewind(_) => Some("Rewind to before my first mistake"),
        Proposal::Nothing => None,
    }
}

#[component]
pub fn HintDrawing() -> impl IntoView {
    let drawn = use_game().memo(|state| {
        let page = state.shown_coaching()?.page();
        let has_rulers = words::names_a_square(&page.text);
        Some((state.session().puzzle().frame(), page.highlights.clone(), has_rulers))
    });
    move || {
        let (layout, highlights, has_rulers) = drawn.get()?;
        Some(view! { <Overlay layout highlights has_rulers /> })
    }
}
