use leptos::{prelude::*, task::spawn_local};

use super::Button;
use crate::browser::share;

/// Copies or sends a link, and says how copying went. It is never rendered on the server.
#[component]
pub fn ShareButtons(
    copy_label: &'static str,
    /// What goes before the link.
    #[prop(optional)]
    text: String,
    url: String,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let outcome = RwSignal::new("");
    let whole = [text.as_str(), &url].concat();
    let copy = move || {
        let copying = share::copy(&whole);
        spawn_local(async move {
            outcome.try_set(match copying.await {
                true => "Copied.",
                false => {
                    "This browser would not copy it. Select the text above and copy it yourself."
                }
            });
        });
    };
    let send = share::has_share_sheet().then(|| {
        let on_press = move || share::open_share_sheet(&text, &url);
        view! { <Button class="quiet" label="Send…" on_press /> }
    });
    view! {
        <div class="buttons">
            <Button class="primary" label=copy_label on_press=copy />
            {send}
            {children.map(|children| children())}
        </div>
        <p class="muted outcome" role="status">{move || outcome.get()}</p>
    }
}
