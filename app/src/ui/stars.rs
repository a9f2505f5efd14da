use engine::progress::{Collection, Star};
use leptos::prelude::*;

use super::{Block, Icon, span};

/// What each star takes, and which are earned.
pub fn star_list(collection: &Collection) -> AnyView {
    let entry = |star: Star| {
        let (class, standing) = if collection.has_star(star) {
            ("earned", "Earned: ")
        } else {
            ("", "Not yet earned: ")
        };
        let parts = vec![Icon::STAR.view(), span("spoken", standing), span("", star.task())];
        Block::new(class).role("listitem").holding(parts)
    };
    Block::new("star-list").role("list").holding(Star::ALL.map(entry).into())
}
