//! What `frontend/js/photo/worker.js` calls. This wasm has no words, so an error reaches
//! it as JSON, which the page puts into its own language.

use vision::{Bitmap, Contents, Error, Point, Sighting, file};
use wasm_bindgen::prelude::wasm_bindgen;

/// The side of the straightened picture, in pixels.
const STRAIGHTENED_SIDE: usize = 540;

/// One grid. If it has a `refusal`, it has nothing else but its corners.
#[wasm_bindgen(getter_with_clone)]
#[derive(Default)]
pub struct GridReport {
    /// Across and down for each corner, in pixels.
    pub corners: Vec<f32>,
    pub refusal: Option<String>,
    pub puzzle: String,
    pub entries: String,
    pub unsure: Vec<u8>,
    /// The puzzle is only the numbers of a killer.
    #[wasm_bindgen(js_name = hasCages)]
    pub has_cages: bool,
    /// The pixels of a square picture.
    pub straightened: Vec<u8>,
}

#[wasm_bindgen(js_name = maxBytes)]
pub fn max_bytes() -> usize {
    file::MAX_BYTES
}

#[wasm_bindgen]
pub fn check(file: &[u8]) -> Result<(), String> {
    file::check(file).map_err(Error::to_json)
}

/// With no `corners`, every grid is sought.
#[wasm_bindgen]
pub fn read(
    width: usize,
    height: usize,
    rgba: &[u8],
    corners: &[f32],
) -> Result<Vec<GridReport>, String> {
    let picture = Bitmap::from_rgba(width, height, rgba).map_err(Error::to_json)?;
    let sightings = match *corners.as_chunks().0 {
        [a, b, c, d] => {
            let corners = [a, b, c, d].map(|[x, y]| Point::new(x, y));
            vision::read_within(&picture, corners).map(|only| vec![only])
        }
        _ => vision::read(&picture),
    };
    let sightings = sightings.map_err(Error::to_json)?;
    Ok(sightings.iter().map(|sighting| report(sighting, &picture)).collect())
}

fn report(sighting: &Sighting, picture: &Bitmap) -> GridReport {
    let corners = sighting.mesh.corners().iter().flat_map(|corner| [corner.x, corner.y]).collect();
    match &sighting.contents {
        Contents::Puzzle(reading) | Contents::Killer(reading) => GridReport {
            corners,
            refusal: None,
            puzzle: reading.puzzle.to_string(),
            entries: reading.entries.to_string(),
            unsure: reading.unsure.iter().map(|square| square.index() as u8).collect(),
            has_cages: matches!(sighting.contents, Contents::Killer(_)),
            straightened: sighting.straightened(picture, STRAIGHTENED_SIDE).to_rgba(),
        },
        Contents::Refused(error) => {
            GridReport { corners, refusal: Some(error.to_json()), ..GridReport::default() }
        }
    }
}
