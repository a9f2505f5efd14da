use leptos::prelude::*;

/// What the strip beside the board says, under a title.
#[component]
pub fn Headed(#[prop(into)] title: String, #[prop(into)] detail: String) -> impl IntoView {
    view! { <p class="result">{title}</p><p>{detail}</p> }
}
