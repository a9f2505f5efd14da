//! sudoku.coach's state: `SCv7_32_`, then lower-case Base32hex of zlib of JSON.

use base32::Alphabet;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use serde::{Deserialize, de::IgnoredAny};

use super::squares;
use crate::{
    grid::{DigitSet, Grid, Layout, MAX_SQUARES},
    import::{Cause, Damaged, Imported, Unplayed, error::excerpt, saved},
};

const DAMAGED: Cause = Cause::Damaged(Damaged::SudokuCoachState);
/// Many times a state with every note made. Without a limit, a short word could unpack to fill memory.
const MAX_JSON_BYTES: usize = 32 * 1024;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct State {
    grid_size: Option<usize>,
    given_digits: Option<String>,
    user_digits: Option<String>,
    user_cell_candidates: Option<String>,
    user_box_candidates: Option<String>,
    given_constraints: Option<Vec<IgnoredAny>>,
    regions: Option<IgnoredAny>,
}

pub fn read(word: &str) -> Result<Option<Imported>, Cause> {
    let Some(packed) = word.strip_prefix("SCv7_32_") else { return Ok(None) };
    let bytes =
        base32::decode(Alphabet::Rfc4648HexLower { padding: false }, packed.trim_end_matches('.'));
    let json = decompress_to_vec_zlib_with_limit(&bytes.ok_or(DAMAGED)?, MAX_JSON_BYTES);
    let state = serde_json::from_slice(&json.map_err(|_| DAMAGED)?);
    game(state.map_err(|_| DAMAGED)?).map(Some)
}

fn game(state: State) -> Result<Imported, Cause> {
    let variant = |kind| Err(Cause::Variant(kind));
    match state.grid_size {
        Some(size) if size != Layout::sudoku().size() => {
            return Err(Cause::variant(excerpt(&format!("{size}×{size}"))));
        }
        _ if state.regions.is_some() => return variant(Unplayed::CustomRegions),
        _ if state.given_constraints.is_some_and(|rules| !rules.is_empty()) => {
            return variant(Unplayed::ExtraConstraints);
        }
        _ => {}
    }
    let mut game =
        Imported::new(squares::parse(&state.given_digits.ok_or(DAMAGED)?).or(Err(DAMAGED))?);
    if let Some(text) = state.user_digits.filter(|text| !text.is_empty()) {
        let entries = Grid::from_text(&text).filter(|grid| grid.fits(Layout::sudoku()));
        game = game.with_entries(&entries.ok_or(DAMAGED)?)?;
    }
    let mut notes = [DigitSet::EMPTY; MAX_SQUARES];
    for masks in [state.user_cell_candidates, state.user_box_candidates].iter().flatten() {
        for (notes, mask) in notes.iter_mut().zip(masks.split_terminator('-')) {
            // Bit n stands for the number n.
            let digits = mask.parse().ok().and_then(|mask: u16| saved::digits_of_mask(mask >> 1));
            *notes |= digits.ok_or(DAMAGED)?;
        }
    }
    Ok(game.with_notes(&notes))
}
