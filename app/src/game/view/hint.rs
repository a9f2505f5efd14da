//! A hint's words and buttons.

use engine::coach::Offer;
use leptos::prelude::*;

use crate::{
    address,
    components::{Button, Glyph},
    game::{message::Message, runtime::use_game},
};

#[component]
pub fn HintText() -> impl IntoView {
    let page = use_game().memo(|state| {
        state.coaching.as_ref().map(|it| (it.page().text.clone(), it.page().technique))
    });
    move || {
        let (text, technique) = page.get()?;
        let lesson = technique.map(|it| {
            view! { <a class="lesson" href=address::lesson(it)>{["Lesson: ", it.name()].concat()}</a> }
        });
        Some(view! { <p class="hint">{text}</p>{lesson} })
    }
}

#[component]
pub fn HintButtons() -> impl IntoView {
    let game = use_game();
    let place = game.memo(|state| {
        let coaching = state.coaching.as_ref()?;
        let offer = match coaching.hint.offer {
            Offer::Fill(_) => Some("Fill suggested number"),
            Offer::Rewind(_) => Some("Rewind to before my first mistake"),
            Offer::Nothing => None,
        };
        Some((coaching.stage, coaching.pages_left(), offer))
    });
    let turn = move |glyph, label: &str, by| {
        view! { <Button class="compact" glyph label on_press=game.sends(Message::TurnHint(by)) /> }
    };
    move || {
        let (stage, left, offer) = place.get()?;
        let onward = match left {
            0 => offer.map(|label| (label, Message::AcceptHint)),
            _ => Some(("Tell me more", Message::TurnHint(1))),
        };
        Some(view! {
            <div class="strip-buttons">
                {onward.map(|(label, message)| view! { <Button class="primary" label on_press=game.sends(message) /> })}
                {(stage > 0).then(|| turn(Glyph::BACK, "Previous step", -1))}
                {(left > 2).then(|| turn(Glyph::LAST, "Skip to the number", isize::MAX))}
                <Button class="compact" glyph=Glyph::CLOSE label="Close" on_press=game.sends(Message::CloseHint) />
            </div>
        })
    }
}
