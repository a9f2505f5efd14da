//! Reading a picture, which `frontend/js/photo` does with a bundle of its own.

use engine::{
    Puzzle,
    grid::{Grid, Square, SquareSet},
};
use js_sys::{Promise, Uint8Array};
use wasm_bindgen::{JsValue, prelude::wasm_bindgen};
use wasm_bindgen_futures::JsFuture;

use super::{files::File, property};

#[wasm_bindgen(raw_module = "./jobs.js")]
extern "C" {
    #[wasm_bindgen(js_name = callPictureReader)]
    fn call_reader(function: &str, file: &JsValue) -> Promise;
}

pub enum Source {
    File(File),
    /// What was sent to the installed app.
    Shared,
    /// The last picture again, once the player has marked the grid's corners.
    Corners,
}

pub struct Reading {
    pub puzzle: Puzzle,
    pub entries: Grid,
    pub unsure: SquareSet,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Refusal {
    pub cause: String,
    /// The file was opened, so there is a picture to mark corners on.
    pub has_picture: bool,
}

/// Gives nothing if the player cancels, or hands over another picture meanwhile.
pub async fn read(source: Source) -> Option<Result<Reading, Refusal>> {
    let called = match source {
        Source::File(file) => call_reader("read", file.blob()),
        Source::Shared => call_reader("readShared", &JsValue::UNDEFINED),
        Source::Corners => call_reader("readWithinCorners", &JsValue::UNDEFINED),
    };
    let Ok(outcome) = JsFuture::from(called).await else {
        let cause = "the picture reader has not loaded. Connect, reload the page and try again";
        return Some(Err(Refusal { cause: cause.into(), has_picture: false }));
    };
    let text = |name| property(&outcome, name).as_string();
    if let Some(cause) = text("refusal") {
        let has_picture = property(&outcome, "hasPicture").is_truthy();
        return Some(Err(Refusal { cause, has_picture }));
    }
    let (puzzle, entries) = (text("puzzle")?.parse().ok()?, Grid::from_text(&text("entries")?)?);
    let unsure = Uint8Array::new(&property(&outcome, "unsure")).to_vec();
    let unsure = unsure.into_iter().filter_map(|index| Square::try_from(index).ok()).collect();
    Some(Ok(Reading { puzzle, entries, unsure }))
}
