//! Undoes lz-string's `compressToBase64`. The crate that packs it has no limit on what it unpacks,
//! which can grow as the square of a link's length.

use std::{iter, ops::Range};

const ALPHABET: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// The codes below this bring a new unit of 8 or 16 bits. Those above it name earlier text.
const END: usize = 2;

#[derive(Debug, PartialEq, Eq)]
pub enum Fault {
    Damaged,
    TooLarge,
}

/// The text, and how many bytes of `packed` held it. Its UTF-16 units are taken from `room`.
pub fn unpack(
    packed: impl Iterator<Item = u8>,
    room: &mut usize,
) -> Result<(String, usize), Fault> {
    let mut length = 0;
    // A form's reader makes a space of `+`, and JSON may escape `/`.
    let symbols = packed.inspect(|_| length += 1).filter(|&symbol| symbol != b'\\');
    let values = symbols.map_while(|symbol| {
        ALPHABET.iter().position(|&known| known == if symbol == b' ' { b'+' } else { symbol })
    });
    let mut bits = values.flat_map(|value| (0..6).rev().map(move |place| value >> place & 1));
    let mut read = |width: u32| {
        let number = (0..width).try_fold(0, |number, place| Some(number | bits.next()? << place));
        number.ok_or(Fault::Damaged)
    };

    let mut units: Vec<u16> = Vec::new();
    // Where each code's text stands among the units.
    let mut phrases: Vec<Range<usize>> = iter::repeat_n(0..0, END + 1).collect();
    let mut last: Option<Range<usize>> = None;
    loop {
        let start = units.len();
        match read(phrases.len().ilog2() + 1)? {
            END => return Ok((String::from_utf16_lossy(&units), length)),
            code @ ..END => {
                units.push(read(8 << code)? as u16);
                phrases.push(start..start + 1);
            }
            code if code < phrases.len() => units.extend_from_within(phrases[code].clone()),
            // The phrase that this very code completes.
            code => {
                let last = last.clone().filter(|_| code == phrases.len()).ok_or(Fault::Damaged)?;
                units.extend_from_within(last);
                units.push(units[start]);
            }
        }
        *room = room.checked_sub(units.len() - start).ok_or(Fault::TooLarge)?;
        phrases.extend(last.replace(start..units.len()).map(|last| last.start..start + 1));
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn what_lz_string_packs_comes_back_in_just_enough_room(text in "[ab{é数😀]{1,300}") {
            let (packed, units) = (lz_str::compress_to_base64(&text), text.encode_utf16().count());
            let (unpacked, length) = unpack(packed.bytes(), &mut { units }).unwrap();
            prop_assert_eq!(unpacked, text);
            prop_assert_eq!(packed[length..].trim_matches(['A', '=']), "");
            prop_assert_eq!(unpack(packed.bytes(), &mut (units - 1)), Err(Fault::TooLarge));
        }
    }
}
