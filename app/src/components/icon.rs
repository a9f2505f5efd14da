use engine::Genre;
use leptos::prelude::*;

/// Strokes on a 24×24 canvas.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Glyph(&'static str);

impl Glyph {
    pub const ANTI_KNIGHT: Self =
        Self("M6 21h13c0-8-1-15-8-16l-1-2-1.5 3L4 12l2 2 5-2.5c0 3.5-5 5-5 9.5m4-12.5h.1");
    pub const ARROW: Self = Self("M3 17a4 4 0 1 0 8 0 4 4 0 1 0-8 0m7-3L20 4m-7 0h7v7");
    pub const BACK: Self = Self("m15 5-7 7 7 7");
    pub const CALCUDOKU: Self =
        Self("M7 4v6M4 7h6m4 0h6M4.5 14.5l5 5m0-5-5 5M14 17h6m-3-3h.1m-.1 6h.1");
    pub const CENTRE: Self = Self("M4 4h16v16H4zm5 8h.1m2.9 0h.1m2.9 0h.1");
    pub const CHECK: Self = Self("m4 13 5 5L20 7");
    pub const CLOSE: Self = Self("m6 6 12 12M18 6 6 18");
    pub const COLOUR: Self = Self("M12 3c4 5 6 8 6 11.5a6 6 0 0 1-12 0C6 11 8 8 12 3");
    pub const CORNER: Self = Self("M4 4h16v16H4zm4 4h.1m7.9 0h.1M8 16h.1");
    pub const DOWN: Self = Self("m5 9 7 7 7-7");
    pub const EMPTY: Self = Self("M3 7h10v10H3zm13 5h6m-3-3 3 3-3 3");
    pub const ERASE: Self = Self("M9 5h12v14H9l-6-7zm3 4 6 6m0-6-6 6");
    pub const FILTER: Self = Self("M4 5h16l-6 8v6l-4-2v-4z");
    pub const FLAG: Self = Self("M6 21V4h12l-3 4 3 4H6");
    pub const FORWARD: Self = Self("m9 5 7 7-7 7");
    pub const FULL_SCREEN: Self = Self("M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5");
    pub const FUTOSHIKI: Self = Self("M1.5 8.5h6v7h-6zm15 0h6v7h-6zM13.5 9.5 10.5 12l3 2.5");
    pub const GREATER_THAN: Self = Self("M3 3h18v18H3zm6.5 5 5.5 4-5.5 4");
    pub const HINT: Self = Self("M10 21h4m-5-4v-2a6.5 6.5 0 1 1 6 0v2z");
    pub const JIGSAW: Self = Self("M3 3h18v18H3zm6 0v6h6v6h6M3 15h6v6");
    pub const KILLER: Self =
        Self("M13 3h2m4 0h2v2m0 4v1m0 4v1m0 4v2h-2m-4 0h-1m-4 0H9m-4 0H3v-2m0-4v-2M6 3v6M3 6h6");
    pub const KROPKI: Self = Self(
        "M2 12a4 4 0 1 0 8 0 4 4 0 1 0-8 0m12 0a4 4 0 1 0 8 0 4 4 0 1 0-8 0m1.5 0a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0m1.5 0a1 1 0 1 0 2 0 1 1 0 1 0-2 0",
    );
    pub const LAST: Self = Self("m6 5 7 7-7 7M18 5v14");
    pub const LEAVE_FULL_SCREEN: Self = Self("M9 4v5H4m16 0h-5V4m0 16v-5h5M4 15h5v5");
    pub const MENU: Self = Self("M4 7h16M4 12h16M4 17h16");
    pub const MINI: Self = Self("M5 5h14v14H5zm7 0v14m-7-7h14M8.5 8.5h.1m6.9 7h.1");
    pub const NEW: Self = Self("M12 5v14M5 12h14");
    pub const NOTES: Self = Self("m4 20 1-5L16 4l4 4L9 19zm9-13 4 4");
    pub const NUMBER: Self = Self("M4 4h16v16H4zm6 5.5L12.5 8v8");
    pub const OPEN: Self = Self("M12 3v12m-4-4 4 4 4-4M5 15v6h14v-6");
    pub const PAUSE: Self = Self("M9 6v12m6-12v12");
    pub const REDO: Self = Self("m15 4 5 5-5 5m5-5H9a5 5 0 0 0 0 11h4");
    pub const RESTART: Self = Self("M4 4v5h5M4.5 9A8 8 0 1 1 4 13");
    pub const RETURN: Self = Self("M4 5v14m6-11-4 4 4 4m-4-4h14");
    pub const SETTINGS: Self = Self(
        "M4 7h9m4 0h3M4 17h3m4 0h9M13 7a2 2 0 1 0 4 0 2 2 0 1 0-4 0M7 17a2 2 0 1 0 4 0 2 2 0 1 0-4 0",
    );
    pub const SHARE: Self = Self("M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2");
    /// Points at the smaller number, on the left.
    pub const SIGN: Self = Self("m17 4-11 8 11 8");
    pub const STAR: Self =
        Self("m12 3 2.7 5.9 6.3.7-4.7 4.3 1.3 6.3-5.6-3.2-5.6 3.2 1.3-6.3L3 9.6l6.3-.7z");
    pub const SUDOKU: Self =
        Self("M3 3h18v18H3zm6 0v18m6-18v18M3 9h18M3 15h18M6 6h.1M12 12h.1m5.9 6h.1");
    pub const TEXT_SIZE: Self = Self("m1 20 3.5-9L8 20m-6-2.5h5M10 20l6.5-16L23 20m-11-4.5h9");
    pub const THEME: Self = Self("M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5");
    pub const THERMO: Self = Self("M10 14V5a2 2 0 0 1 4 0v9a4 4 0 1 1-4 0m2 3.5h.1M17 6h3m-3 4h3");
    pub const UNDO: Self = Self("M9 4 4 9l5 5M4 9h11a5 5 0 0 1 0 11h-4");
    pub const X: Self = Self("M3 3h18v18H3zm4 4 10 10m0-10L7 17");
}

/// Always beside a word, so screen readers skip it.
#[component]
pub fn Icon(glyph: Glyph, #[prop(default = "icon")] class: &'static str) -> impl IntoView {
    view! { <svg class=class viewBox="0 0 24 24" aria-hidden="true"><path d=glyph.0 /></svg> }
}

/// A game's small picture, in its colour.
#[component]
pub fn Emblem(#[prop(into)] genre: Genre) -> impl IntoView {
    let glyph = match genre {
        Genre::Sudoku => Glyph::SUDOKU,
        Genre::Futoshiki => Glyph::FUTOSHIKI,
        Genre::Killer => Glyph::KILLER,
        Genre::Jigsaw => Glyph::JIGSAW,
        Genre::X => Glyph::X,
        Genre::GreaterThan => Glyph::GREATER_THAN,
        Genre::Mini => Glyph::MINI,
        Genre::Thermo => Glyph::THERMO,
        Genre::Arrow => Glyph::ARROW,
        Genre::Kropki => Glyph::KROPKI,
        Genre::AntiKnight => Glyph::ANTI_KNIGHT,
        Genre::Calcudoku => Glyph::CALCUDOKU,
    };
    view! { <span class="emblem" data-theme-game=genre.slug()><Icon glyph /></span> }
}
