use leptos::{prelude::*, task::spawn_local};
use say::t;

use super::Button;
use crate::browser::share;

/// Copies or sends a link, and says how copying went. It is never rendered on the server.
#[component]
pub fn ShareButtons(
    #[prop(into)] copy_label: String,
    /// What goes before the link.
    #[prop(optional)]
    text: String,
    url: String,
    /// Other texts to copy, each after the label of its button.
    #[prop(optional)]
    others: Vec<(String, String)>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let outcome = RwSignal::new(String::new());
    let copy = move |text: String, refusal: String| {
        move || {
            let (copying, refusal) = (share::copy(&text), refusal.clone());
            spawn_local(async move {
                outcome.try_set(if copying.await { t!(common::copied()) } else { refusal });
            });
        }
    };
    let copy_link = copy([text.as_str(), &url].concat(), t!(common::copy_refused()));
    let copy_other = |(label, text): (String, String)| {
        let refusal = t!(common::copy_refused_with_text(&text));
        view! { <Button class="quiet" label on_press=copy(text, refusal) /> }
    };
    let copy_others = others.into_iter().map(copy_other).collect_view();
    let send = share::has_share_sheet().then(|| {
        let on_press = move || share::open_share_sheet(&text, &url);
        view! { <Button class="quiet" label=t!(common::send()) on_press /> }
    });
    view! {
        <div class="buttons">
            <Button class="primary" label=copy_label on_press=copy_link />
            {send}
            {copy_others}
            {children.map(|children| children())}
        </div>
        <p class="muted outcome" role="status">{move || outcome.get()}</p>
    }
}
