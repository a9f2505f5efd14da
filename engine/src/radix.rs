//! Fixed-width numbers in base 64, written with characters that need no escaping in JSON or a URL.

const SYMBOLS: &[u8; 64] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-_";

/// Appends the lowest `6 * width` bits of `value`.
pub fn push(text: &mut String, value: u64, width: usize) {
    for place in (0..width).rev() {
        text.push(SYMBOLS[(value >> (6 * place) & 63) as usize].into());
    }
}

/// Reads a number from the front of `text`, and moves past it.
pub fn take(text: &mut &[u8], width: usize) -> Option<u64> {
    let symbols = text.split_off(..width)?;
    symbols.iter().try_fold(0, |value, symbol| {
        Some(value << 6 | SYMBOLS.iter().position(|known| known == symbol)? as u64)
    })
}

/// A short stand-in for a text (FNV-1a). It is stored, so it can never change.
pub fn fingerprint(text: &str) -> String {
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let mut short = String::new();
    push(&mut short, text.bytes().fold(0xcbf2_9ce4_8422_2325, step), 8);
    short
}
