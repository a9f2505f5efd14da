use leptos::prelude::*;

/// A puzzle's rules. Many may have to scroll, so it takes focus.
#[component]
pub fn RuleList(lines: Vec<String>) -> impl IntoView {
    let lines = lines.into_iter().map(|line| view! { <li>{line}</li> });
    view! { <ul class="rule-list" aria-label="Rules" tabindex="0">{lines.collect_view()}</ul> }
}
