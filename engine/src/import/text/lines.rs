//! Cuts a stream of bytes into lines, whatever its encoding and line endings.

use std::mem;

use crate::import::{Cause, ImportError, MAX_BYTES};

/// How ZIP (and so .xlsx and .docx), PDF, PNG, JPEG and gzip files begin.
const BINARY_STARTS: [&[u8]; 5] =
    [b"PK\x03\x04", b"%PDF-", b"\x89PNG", b"\xff\xd8\xff", b"\x1f\x8b"];
/// Bytes 0x80 to 0x9f, where Windows-1252 differs from Unicode.
const WINDOWS_1252: &str = "€\u{fffd}‚ƒ„…†‡ˆ‰Š‹Œ\u{fffd}Ž\u{fffd}\u{fffd}‘’“”•–—˜™š›œ\u{fffd}žŸ";

/// Takes each line with its number.
type Take<'a> = &'a mut dyn FnMut(usize, &str) -> Result<(), ImportError>;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Encoding {
    /// UTF-8, or Windows-1252 on a line that is not valid UTF-8.
    Bytes,
    Utf16Little,
    Utf16Big,
}

impl Encoding {
    /// A byte order mark tells, and so does the zero byte in UTF-16's form of an ASCII character.
    fn from_start(start: [u8; 2]) -> Self {
        match start {
            [0xff, 0xfe] | [_, 0] => Self::Utf16Little,
            [0xfe, 0xff] | [0, _] => Self::Utf16Big,
            _ => Self::Bytes,
        }
    }

    fn unit(self, pair: [u8; 2]) -> u16 {
        if self == Self::Utf16Big { u16::from_be_bytes(pair) } else { u16::from_le_bytes(pair) }
    }
}

#[derive(Debug, Default)]
pub struct Lines {
    /// Unknown until two bytes have come.
    encoding: Option<Encoding>,
    /// The bytes of the line that has not ended yet.
    partial: Vec<u8>,
    ended: usize,
    /// Whether a carriage return ended the last line, so that a line feed next is part of it.
    after_return: bool,
}

impl Lines {
    pub fn push(&mut self, bytes: &[u8], take: Take) -> Result<(), ImportError> {
        match self.encoding {
            Some(Encoding::Bytes) => self.push_bytes(bytes, take),
            Some(encoding) => self.push_utf16(encoding, bytes, take),
            None => {
                let mut start = self.partial.iter().chain(bytes);
                let (Some(&first), Some(&second)) = (start.next(), start.next()) else {
                    return self.extend(bytes);
                };
                self.encoding = Some(Encoding::from_start([first, second]));
                let held = mem::take(&mut self.partial);
                self.push(&held, take)?;
                self.push(bytes, take)
            }
        }
    }

    pub fn finish(&mut self, take: Take) -> Result<(), ImportError> {
        if self.partial.is_empty() { Ok(()) } else { self.end_line(false, take) }
    }

    fn push_bytes(&mut self, mut bytes: &[u8], take: Take) -> Result<(), ImportError> {
        while let Some(end) = bytes.iter().position(|&byte| matches!(byte, b'\n' | b'\r')) {
            self.extend(&bytes[..end])?;
            self.end_line(bytes[end] == b'\r', take)?;
            bytes = &bytes[end + 1..];
        }
        self.extend(bytes)
    }

    fn push_utf16(&mut self, order: Encoding, bytes: &[u8], take: Take) -> Result<(), ImportError> {
        for &byte in bytes {
            self.extend(&[byte])?;
            if let ([.., last], []) = self.partial.as_chunks()
                && let Ok(ending @ (b'\n' | b'\r')) = u8::try_from(order.unit(*last))
            {
                self.partial.truncate(self.partial.len() - 2);
                self.end_line(ending == b'\r', take)?;
            }
        }
        Ok(())
    }

    fn extend(&mut self, bytes: &[u8]) -> Result<(), ImportError> {
        if self.partial.len() + bytes.len() > MAX_BYTES {
            return Err(Cause::LineTooLong.at(self.ended + 1));
        }
        self.partial.extend_from_slice(bytes);
        Ok(())
    }

    fn end_line(&mut self, by_return: bool, take: Take) -> Result<(), ImportError> {
        let after_return = mem::replace(&mut self.after_return, by_return);
        if after_return && !by_return && self.partial.is_empty() {
            return Ok(());
        }
        let bytes = self.partial.as_slice();
        let decoded;
        let text = match (self.encoding.unwrap_or(Encoding::Bytes), str::from_utf8(bytes)) {
            (Encoding::Bytes, Ok(text)) => text,
            (encoding, _) => {
                decoded = decode(encoding, bytes);
                &decoded
            }
        };
        let starts_binary = || BINARY_STARTS.iter().any(|start| bytes.starts_with(start));
        if text.contains('\0') || (self.ended == 0 && starts_binary()) {
            return Err(Cause::NotText.at(self.ended + 1));
        }

        if text.is_ascii() {
            self.ended += 1;
            take(self.ended, text)?;
        } else {
            for line in text.split(['\u{85}', '\u{2028}', '\u{2029}']) {
                self.ended += 1;
                take(self.ended, line)?;
            }
        }
        self.partial.clear();
        Ok(())
    }
}

/// Decodes what is not UTF-8.
fn decode(encoding: Encoding, bytes: &[u8]) -> String {
    if encoding == Encoding::Bytes {
        return bytes.iter().map(|&byte| from_windows_1252(byte)).collect();
    }
    let units = bytes.as_chunks().0.iter().map(|&pair| encoding.unit(pair));
    char::decode_utf16(units).map(|symbol| symbol.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

fn from_windows_1252(byte: u8) -> char {
    let special = byte.checked_sub(0x80).and_then(|index| WINDOWS_1252.chars().nth(index.into()));
    special.unwrap_or(char::from(byte))
}
