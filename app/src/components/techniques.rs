use engine::{Genre, course::Stop, logic::Technique};
use leptos::prelude::*;

use crate::address::{self, Address};

/// Each technique, linked to its lesson. A reveal has none.
#[component]
pub fn TechniqueChips(
    techniques: Vec<Technique>,
    genre: Genre,
    /// The game that the lessons are to lead back to.
    #[prop(optional)]
    back: Option<Address>,
) -> impl IntoView {
    let chip = |technique: Technique| {
        let stop = Stop::teaching(technique, genre);
        let lesson = stop.map(|stop| address::with_way_back(stop, back.as_ref()).href());
        view! { <a class="chip" href=lesson>{technique.name().to_string()}</a> }
    };
    techniques.into_iter().map(chip).collect_view()
}
