use engine::store::Trouble;
use leptos::prelude::*;

use super::{Button, Glyph};

/// What the player needs to know about storage. The notices that stay true cannot be dismissed.
#[component]
pub fn StorageNotices(
    troubles: Memo<Vec<Trouble>>,
    on_dismiss: Callback<Trouble>,
) -> impl IntoView {
    view! { <div class="notices"><NoticeList troubles on_dismiss /></div> }
}

/// The same, for a place that is there already.
#[component]
pub fn NoticeList(troubles: Memo<Vec<Trouble>>, on_dismiss: Callback<Trouble>) -> impl IntoView {
    let notice = move |trouble| {
        let dismiss = matches!(trouble, Trouble::SetAside | Trouble::HistoryLost).then(|| {
            let on_press = move || on_dismiss.run(trouble);
            view! { <Button class="compact" glyph=Glyph::CLOSE label="Dismiss" on_press /> }
        });
        view! { <div class="notice" role="alert"><span>{words(trouble)}</span>{dismiss}</div> }
    };
    move || troubles.get().into_iter().map(notice).collect_view()
}

fn words(trouble: Trouble) -> &'static str {
    match trouble {
        Trouble::NotSaving => {
            "Storage is blocked or full, so this game may be lost when you leave the page."
        }
        Trouble::Newer => {
            "A save from a newer version of Pencilmark was left untouched, so this game may be \
             lost when you leave. Reload online to update."
        }
        Trouble::SetAside => {
            "A saved record was damaged and has been set aside. Everything else is safe."
        }
        Trouble::HistoryLost => "Your game is whole, but its undo history was damaged.",
    }
}
