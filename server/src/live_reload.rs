//! Reloads the page when `cargo leptos watch` has rebuilt something.

pub const PATH: &str = "/live-reload.js";

pub fn script(port: u16) -> String {
    format!(
        "new WebSocket(`ws://${{location.hostname}}:{port}/live_reload`).onmessage = \
         () => location.reload();"
    )
}

pub fn add_to(html: &str, base: &str) -> String {
    html.replacen("</head>", &format!("<script defer src=\"{base}{PATH}\"></script></head>"), 1)
}
