use engine::logic::Technique;
use leptos::prelude::*;

use crate::address;

/// Each technique, linked to its lesson. A reveal has none.
#[component]
pub fn TechniqueChips(techniques: Vec<Technique>) -> impl IntoView {
    let chip = |technique: Technique| {
        let lesson = (technique != Technique::REVEAL).then(|| address::lesson(technique));
        view! { <a class="chip" href=lesson>{technique.name()}</a> }
    };
    techniques.into_iter().map(chip).collect_view()
}
