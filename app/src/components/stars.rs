use engine::progress::Star;
use leptos::prelude::*;
use say::common;

use super::{Glyph, Icon};

/// What each star takes, and which are earned.
#[component]
pub fn StarList(earned: Vec<Star>) -> impl IntoView {
    let entry = |star: Star| {
        let is_earned = earned.contains(&star);
        let standing = if is_earned { common::star_earned() } else { common::star_not_earned() };
        let detail = star.detail().map(|detail| view! { <small>{detail.to_string()}</small> });
        view! {
            <div role="listitem" class:earned=is_earned>
                <Icon glyph=Glyph::STAR />
                <span class="spoken">{standing.to_string()}</span>
                <span>{star.task().to_string()}{detail}</span>
            </div>
        }
    };
    view! { <div class="star-list" role="list">{Star::ALL.into_iter().map(entry).collect_view()}</div> }
}
