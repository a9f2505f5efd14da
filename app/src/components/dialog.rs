use leptos::{prelude::*, task::spawn_local};
use say::t;

use super::{Button, Glyph};
use crate::browser::dom;

/// A modal dialog. It is open while it has a title, and hands focus back when it closes.
#[component]
pub fn Dialog(
    #[prop(into)] title: Signal<Option<String>>,
    on_close: Callback<()>,
    children: Children,
) -> impl IntoView {
    Effect::new(move || {
        if title.read().is_none() {
            return dom::set_dialog_open("#panel", false);
        }
        // A dialog focuses its first button as it opens, so its content has to be drawn first.
        spawn_local(async {
            dom::set_dialog_open("#panel", true);
            // One panel has taken another's place.
            if dom::has_lost_focus() {
                dom::focus("#panel button");
            }
        });
    });
    let closed = move |_| {
        // The event comes late, and another panel may have opened since.
        if dom::find("#panel[open]").is_none() {
            on_close.run(());
        }
    };
    let head = move |title: String| {
        view! {
            <div class="panel-head">
                <h2>{title}</h2>
                <Button class="compact" glyph=Glyph::CLOSE label=t!(common::close()) on_press=on_close />
            </div>
        }
    };
    view! {
        <dialog id="panel" class="panel" aria-label=move || title.get() on:close=closed>
            {move || title.get().map(head)}
            <div class="panel-body">{children()}</div>
        </dialog>
    }
}
