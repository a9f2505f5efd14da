//! What `frontend/js/photo/worker.js` calls. An error reaches it as a string, in the player's words.

use vision::{Picture, Point, file};
use wasm_bindgen::prelude::wasm_bindgen;

/// The side of the straightened picture, in pixels.
const STRAIGHTENED_SIDE: usize = 540;

#[wasm_bindgen(getter_with_clone)]
pub struct Reading {
    pub puzzle: String,
    pub entries: String,
    pub unsure: Vec<u8>,
    /// Across and down for each corner, in pixels.
    pub corners: Vec<f32>,
    /// The pixels of a square picture.
    pub straightened: Vec<u8>,
}

#[wasm_bindgen(js_name = maxBytes)]
pub fn max_bytes() -> usize {
    file::MAX_BYTES
}

#[wasm_bindgen]
pub fn check(file: &[u8]) -> Result<(), String> {
    file::check(file).map_err(|error| error.to_string())
}

/// With no `corners`, the grid is sought.
#[wasm_bindgen]
pub fn read(width: usize, height: usize, rgba: &[u8], corners: &[f32]) -> Result<Reading, String> {
    let picture = Picture::from_rgba(width, height, rgba).map_err(|error| error.to_string())?;
    let reading = match *corners.as_chunks().0 {
        [a, b, c, d] => vision::read_within(&picture, [a, b, c, d].map(|[x, y]| Point::new(x, y))),
        _ => vision::read(&picture),
    };
    let reading = reading.map_err(|error| error.to_string())?;
    Ok(Reading {
        puzzle: reading.puzzle.to_string(),
        entries: reading.entries.to_string(),
        unsure: reading.unsure.iter().map(|square| square.index() as u8).collect(),
        corners: reading.mesh.corners().iter().flat_map(|corner| [corner.x, corner.y]).collect(),
        straightened: reading.straightened(&picture, STRAIGHTENED_SIDE).to_rgba(),
    })
}
