//! What a browser needs to install the site. Every language's manifest is of the same app.

use app::{
    address::{self, Address, Mount},
    pages::Site,
};
use engine::Genre;
use say::{Text, t};
use serde_json::json;

pub const MEDIA_TYPE: &str = "application/manifest+json";
const PAPER: &str = "#f8f5ee";

/// In the thread's language, which must be the site's.
pub fn manifest(Site { mount, .. }: &Site) -> String {
    let icon = |name: &str, sizes: &str, kind: &str| json!({ "src": mount.file(name), "sizes": sizes, "type": kind });
    let small_icon = icon("/icon-192.png", "192x192", "image/png");
    let mut maskable = icon("/icon-maskable.png", "512x512", "image/png");
    maskable["purpose"] = "maskable".into();
    let shortcut = |name: Text, page: Address| json!({ "name": name.to_string(), "url": mount.page(page.as_str()), "icons": [small_icon] });
    let screenshot = |name: &str, sizes: &str, form_factor: &str, label: String| {
        let mut picture = icon(name, sizes, "image/png");
        (picture["form_factor"], picture["label"]) = (form_factor.into(), label.into());
        picture
    };
    let root = Mount { language: String::new(), ..mount.clone() }.page("/");
    let manifest = json!({
        "id": root,
        "name": t!(frame::app_name()),
        "short_name": "Pencilmark",
        "description": t!(frame::app_description()),
        "lang": say::language().tag,
        "start_url": mount.page("/"),
        "scope": root,
        "display": "standalone",
        "background_color": PAPER,
        "theme_color": PAPER,
        "categories": ["games", "education"],
        "icons": [
            icon("/icon.svg", "any", "image/svg+xml"),
            small_icon,
            icon("/icon-512.png", "512x512", "image/png"),
            maskable,
        ],
        "shortcuts": [
            shortcut(Genre::Sudoku.name(), address::game(Genre::Sudoku)),
            shortcut(Genre::Futoshiki.name(), address::game(Genre::Futoshiki)),
            shortcut(say::frame::daily_sudoku(), address::today(Genre::Sudoku)),
            shortcut(say::frame::solver(), address::blank_solver()),
        ],
        "screenshots": [
            screenshot("/screenshots/phone.png", "780x1688", "narrow", t!(frame::phone_screenshot())),
            screenshot("/screenshots/desktop.png", "1440x900", "wide", t!(frame::desktop_screenshot())),
        ],
    });
    manifest.to_string()
}
