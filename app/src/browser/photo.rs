//! Reading a picture, which `frontend/js/photo` does with a bundle of its own.

use std::cell::RefCell;

use engine::{
    Puzzle,
    grid::{Grid, Square, SquareSet},
    photo::Refusal as Cause,
};
use js_sys::{Array, Promise, Reflect, Uint8Array};
use say::{Text, photo, t};
use wasm_bindgen::{JsValue, prelude::wasm_bindgen};
use wasm_bindgen_futures::JsFuture;

use super::{files::File, object, property};

#[wasm_bindgen(raw_module = "./jobs.js")]
extern "C" {
    #[wasm_bindgen(js_name = callPictureReader)]
    fn call_reader(function: &str, argument: &JsValue) -> Promise;
}

thread_local! {
    /// Kept on this side, as the reader's script may not have come.
    static LAST_FILE: RefCell<JsValue> = const { RefCell::new(JsValue::UNDEFINED) };
}

pub enum Source {
    File(File),
    /// The last picture again, once the player has marked the grid's corners.
    Corners,
    /// Whatever the reader failed to load for.
    Again,
}

#[derive(Clone)]
pub struct Reading {
    pub puzzle: Puzzle,
    pub entries: Grid,
    pub unsure: SquareSet,
    /// The puzzle is only the numbers of a killer.
    pub has_cages: bool,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Refusal {
    pub cause: Text,
    pub remedy: Option<Remedy>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Remedy {
    /// The file was opened, so there is a picture to mark corners on.
    MarkCorners,
    TryAgain,
}

impl Refusal {
    fn of_failure(failure: &str) -> Self {
        let (cause, remedy) = match failure {
            "unavailable" => (photo::unavailable(), Some(Remedy::TryAgain)),
            "outdated" => (photo::outdated(), None),
            _ => (photo::crashed(), None),
        };
        Self { cause, remedy }
    }

    fn of_json(json: &str, has_picture: bool) -> Self {
        match Cause::from_json(json) {
            Some(cause) => {
                Self { cause: cause.text(), remedy: has_picture.then_some(Remedy::MarkCorners) }
            }
            // The reader is of a later build.
            None => Self::of_failure("outdated"),
        }
    }
}

/// Each grid in reading order, or one refusal if there is none. Gives nothing if the player cancels,
/// or hands over another picture meanwhile.
pub async fn read(source: Source) -> Option<Vec<Result<Reading, Refusal>>> {
    let called = match source {
        Source::File(file) => {
            LAST_FILE.set(file.blob().into());
            call_reader("read", file.blob())
        }
        Source::Again => LAST_FILE.with_borrow(|file| call_reader("readAgain", file)),
        Source::Corners => call_reader("readWithinCorners", &corner_words()),
    };
    let Ok(grids) = JsFuture::from(called).await else {
        return Some(vec![Err(Refusal::of_failure("crashed"))]);
    };
    grids.is_array().then(|| Array::from(&grids))?.iter().map(|it| grid(&it)).collect()
}

/// `CornerWords` in `frontend/js/photo/types.d.ts`.
fn corner_words() -> JsValue {
    let corner = |name: Text| {
        let place = t!(photo::corner_place(name.clone(), "{across}", "{down}"));
        object(&[("name", &String::from(name)), ("place", &place)])
    };
    let names = [
        photo::first_corner(),
        photo::second_corner(),
        photo::third_corner(),
        photo::fourth_corner(),
    ];
    let corners: Array = names.into_iter().map(corner).collect();
    let words = object(&[
        ("title", &t!(photo::mark_corners())),
        ("help", &t!(photo::corners_help())),
        ("picture", &t!(photo::your_picture())),
        ("cancel", &t!(photo::cancel())),
        ("read", &t!(photo::read_grid())),
    ]);
    _ = Reflect::set(&words, &"corners".into(), &corners);
    words
}

fn grid(report: &JsValue) -> Option<Result<Reading, Refusal>> {
    let text = |name| property(report, name).as_string();
    let flag = |name| property(report, name).is_truthy();
    if let Some(failure) = text("failure") {
        return Some(Err(Refusal::of_failure(&failure)));
    }
    if let Some(json) = text("refusal") {
        return Some(Err(Refusal::of_json(&json, flag("hasPicture"))));
    }
    let (puzzle, entries) = (text("puzzle")?.parse().ok()?, Grid::from_text(&text("entries")?)?);
    let unsure = Uint8Array::new(&property(report, "unsure")).to_vec();
    let unsure = unsure.into_iter().filter_map(|index| Square::try_from(index).ok()).collect();
    Some(Ok(Reading { puzzle, entries, unsure, has_cages: flag("hasCages") }))
}

/// Paints one of the last picture's grids beside the board, and puts the corners round it.
pub fn show(index: usize) {
    drop(call_reader("show", &index.into()));
}
