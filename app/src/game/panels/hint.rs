//! A hint's words, buttons and drawing.

use engine::{coach::Proposal, course::Stop};
use leptos::prelude::*;
use say::{Text, game, t};

use crate::{
    address,
    browser::{dom, location},
    components::{
        Button, Glyph,
        board::{Look, Overlay},
    },
    game::{message::Message, runtime::use_game},
    keys::Key,
};

#[component]
pub fn HintText() -> impl IntoView {
    let game = use_game();
    let genre = game.peek(|state| state.tab.genre());
    let shown = game.memo(|state| {
        let coaching = state.shown_coaching()?;
        let warnings =
            coaching.warnings(state.session().notes()).filter(|_| coaching.place.page == 0);
        let warnings: Vec<_> = warnings.map(|warning| Text::worded(&warning.text)).collect();
        let pin = state.pinned.map(|id| format!("{}&hint={}", address::pin(id), coaching.place));
        Some((coaching.page().clone(), warnings, pin.unwrap_or_default()))
    });
    move || {
        let (page, warnings, pin) = shown.get()?;
        dom::find(".strip-text")?.set_scroll_top(0);
        let taught = page.technique.and_then(|it| Some((it, Stop::teaching(it, genre)?)));
        let lesson = taught.filter(|_| !game.is_embedded()).map(|(technique, stop)| {
            let href = address::with_way_back(stop, Some(&(location::page() + &pin)));
            // The browser's own Back is to find the hint too.
            let mark_the_place = move |_| location::set_fragment(&pin);
            view! { <a class="lesson" href=href on:click=mark_the_place>{t!(game::lesson(technique.name()))}</a> }
        });
        let (name, rest) = page.name_and_rest();
        let name = (!name.is_empty()).then(|| view! { <b>{name.to_owned()}</b> });
        let warning = (!warnings.is_empty()).then(|| Text::sentences(warnings).to_string());
        Some(view! {
            {warning.map(|warning| view! { <p class="warning">{warning}</p> })}
            <p class="hint">{name}{rest.to_owned()}</p>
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
    let turn = move |glyph, label: Text, by| {
        view! { <Button class="compact" glyph label on_press=game.sends(Message::TurnHint(by)) /> }
    };
    move || {
        let (pages_before, pages_after, offer, offers_comparison, recalls) = shown.get()?;
        let (why, ask) = if recalls {
            (game::show_why(), Message::ShowWhy)
        } else {
            (game::why(), Message::Key(Key::Why))
        };
        let onward = match pages_after {
            0 if offers_comparison => Some((game::compare(), Message::Compare)),
            0 => offer.map(|label| (label, Message::AcceptHint)),
            _ => Some((game::tell_me_more(), Message::TurnHint(1))),
        };
        Some(view! {
            <div class="strip-buttons">
                {onward.map(|(label, message)| view! { <Button class="primary" label on_press=game.sends(message) /> })}
                {(pages_before > 0).then(|| turn(Glyph::BACK, game::previous_step(), -1))}
                {(pages_after > 2).then(|| turn(Glyph::LAST, game::skip_to_end(), i32::MAX))}
                {(!offers_comparison).then(|| view! { <Button class="link-button why" label=why on_press=game.sends(ask) /> })}
                <Button class="compact" glyph=Glyph::CLOSE label=t!(common::close()) on_press=game.sends(Message::CloseHint) />
            </div>
        })
    }
}

/// The words of the button that takes a hint up.
fn offer(proposal: &Proposal) -> Option<Text> {
    match proposal {
        Proposal::Fill(_) => Some(game::fill_suggested()),
        Proposal::Remove(_) => Some(game::remove_notes()),
        Proposal::Restore(_) => Some(game::put_it_back()),
        Proposal::Rewind(_) => Some(game::rewind()),
        Proposal::Nothing => None,
    }
}

#[component]
pub fn HintDrawing() -> impl IntoView {
    let drawn = use_game().memo(|state| {
        let page = state.shown_coaching()?.page();
        let has_rulers = page.names_a_square;
        Some((Look::of(state.session().puzzle()), page.highlights.clone(), has_rulers))
    });
    move || {
        let (look, highlights, has_rulers) = drawn.get()?;
        Some(view! { <Overlay look highlights has_rulers /> })
    }
}
