use engine::{
    Game,
    course::{Stop, Topic},
    logic::Technique,
};
use leptos::prelude::*;

use crate::address;

/// Each technique, linked to its lesson. A reveal has none.
#[component]
pub fn TechniqueChips(
    techniques: Vec<Technique>,
    game: Game,
    /// The game that the lessons are to lead back to.
    #[prop(optional)]
    back: Option<String>,
) -> impl IntoView {
    let chip = |technique: Technique| {
        let stop = Stop { game, topic: Topic::Technique(technique) };
        let lesson =
            (technique != Technique::REVEAL).then(|| address::with_way_back(stop, back.as_deref()));
        view! { <a class="chip" href=lesson>{technique.name()}</a> }
    };
    techniques.into_iter().map(chip).collect_view()
}
