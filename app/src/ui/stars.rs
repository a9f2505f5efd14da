use engine::progress::{Collection, Star};
use leptos::prelude::*;

use super::{Icon, span};

/// What each star takes, and which are earned.
pub fn star_list(collection: &Collection) -> AnyView {
    let entry = |star: Star| {
        let (class, standing) = if collection.has_star(star) {
            ("earned", "Earned: ")
        } else {
            ("", "Not yet earned: ")
        };
        view! { <li class=class>{vec![Icon::STAR.view(), span("spoken", standing), span("", star.task())]}</li> }.into_any()
    };
    view! { <ul class="star-list">{Vec::from(Star::ALL.map(entry))}</ul> }.into_any()
}
