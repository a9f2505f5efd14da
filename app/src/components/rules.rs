use leptos::prelude::*;
use say::{Text, t};

/// A puzzle's rules. Many may have to scroll, so it takes focus.
#[component]
pub fn RuleList(lines: Vec<Text>) -> impl IntoView {
    let lines = lines.into_iter().map(|line| view! { <li>{line.to_string()}</li> });
    view! { <ul class="rule-list" aria-label=t!(common::rule_list()) tabindex="0">{lines.collect_view()}</ul> }
}
