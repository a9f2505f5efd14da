use engine::store::Trouble;
use leptos::prelude::*;

use super::{Block, Button, Icon, nothing, span};

/// What the player needs to know about storage. The notices that stay true cannot be dismissed.
pub fn trouble_notice(trouble: Trouble, dismiss: impl Fn() + Send + 'static) -> AnyView {
    let (text, stays) = match trouble {
        Trouble::NotSaving => (
            "Storage is blocked or full, so this game is not being saved and may be lost when you \
             leave the page.",
            true,
        ),
        Trouble::Newer => (
            "A save from a newer version of Pencilmark was left untouched, so this game may be \
             lost when you leave. Reload online to update.",
            true,
        ),
        Trouble::SetAside => {
            ("A saved record was damaged and has been set aside. Everything else is safe.", false)
        }
        Trouble::HistoryLost => ("Your game is whole, but its undo history was damaged.", false),
    };
    let close = if stays { nothing() } else { Button::compact(Icon::CLOSE, "Dismiss").on(dismiss) };
    Block::new("notice").role("alert").holding(vec![span("", text), close])
}
