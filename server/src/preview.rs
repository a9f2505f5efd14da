//! The picture of a puzzle that a link to it shows in a chat or a post.

use app::address::LinkedPuzzle;
use axum::{
    extract::Query,
    http::{
        StatusCode, Uri,
        header::{CACHE_CONTROL, CONTENT_TYPE},
    },
    response::{IntoResponse, Response},
};
use engine::draw;
use serde::Deserialize;

pub const PATH: &str = "/preview.png";
/// What pages declare as `og:image:width` and `og:image:height`.
const SIZE: [usize; 2] = [1200, 630];

#[derive(Deserialize)]
struct Asked {
    p: String,
}

/// It keeps a core busy, so it does not belong on an async thread.
pub fn draw(uri: &Uri) -> Response {
    let asked = Query::<Asked>::try_from_uri(uri).map_err(|_| "add one puzzle, as ?p=".to_owned());
    let puzzle = match asked.and_then(|asked| LinkedPuzzle::read(&asked.p)) {
        Ok(linked) => linked.puzzle,
        Err(cause) => return (StatusCode::BAD_REQUEST, cause).into_response(),
    };
    match cli::png_of_size(&draw::figure(&puzzle, None), SIZE) {
        Ok(png) => ([(CONTENT_TYPE, "image/png"), (CACHE_CONTROL, "public, max-age=86400")], png)
            .into_response(),
        Err(cause) => (StatusCode::INTERNAL_SERVER_ERROR, cause.to_string()).into_response(),
    }
}
