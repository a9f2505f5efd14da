//! Flat JSON objects: the form of everything that is stored, and of the server's answers.
//!
//! A value is a whole number, or a string with nothing to escape. Reading and writing just that
//! much by hand keeps a general JSON library, a tenth of the whole, out of the game's wasm.

use std::fmt::{Display, Write};

const VERSION: u64 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unreadable {
    Damaged,
    Newer,
}

/// Something that is read back from storage.
pub(crate) trait Record: Sized {
    fn read(fields: &Fields) -> Option<Self>;
}

pub(crate) fn encode(write: &dyn Fn(&mut Writer)) -> String {
    let mut out = Writer(format!("{{\"version\":{VERSION}"));
    write(&mut out);
    out.0 + "}"
}

pub(crate) fn decode<T: Record>(text: &str) -> Result<T, Unreadable> {
    T::read(&open(text)?).ok_or(Unreadable::Damaged)
}

/// A later version may be any JSON object, so long as it names its version before nesting anything.
pub(crate) fn open(text: &str) -> Result<Fields<'_>, Unreadable> {
    let mut fields = Fields(Vec::new());
    let is_whole = fields.read_from(text).is_some();
    match fields.number("version") {
        Some(VERSION) if is_whole => Ok(fields),
        Some(version) if version > VERSION => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}

pub(crate) struct Writer(String);

impl Writer {
    pub fn number(&mut self, name: &str, value: u64) {
        _ = write!(self.0, ",\"{name}\":{value}");
    }

    /// `value` must hold no quote, backslash or control character.
    pub fn text(&mut self, name: &str, value: &dyn Display) {
        _ = write!(self.0, ",\"{name}\":\"{value}\"");
    }
}

/// Names, each with its value as written.
pub struct Fields<'a>(Vec<(&'a str, &'a str)>);

impl<'a> Fields<'a> {
    pub fn parse(text: &'a str) -> Option<Self> {
        let mut fields = Self(Vec::new());
        fields.read_from(text).map(|()| fields)
    }

    /// Keeps the fields that come before any fault.
    fn read_from(&mut self, text: &'a str) -> Option<()> {
        let mut rest = after('{', text)?;
        loop {
            let name = unquoted(take_value(&mut rest)?)?;
            rest = after(':', rest)?;
            self.0.push((name, take_value(&mut rest)?));
            match after(',', rest) {
                Some(more) => rest = more,
                None => return after('}', rest)?.is_empty().then_some(()),
            }
        }
    }

    fn value(&self, name: &str) -> Option<&'a str> {
        self.0.iter().find(|&&(known, _)| known == name).map(|&(_, value)| value)
    }

    pub fn text(&self, name: &str) -> Option<&'a str> {
        unquoted(self.value(name)?)
    }

    pub fn number(&self, name: &str) -> Option<u64> {
        self.value(name)?.parse().ok()
    }

    /// A number that must fit a smaller type.
    pub fn narrow<T: TryFrom<u64>>(&self, name: &str) -> Option<T> {
        self.number(name)?.try_into().ok()
    }
}

fn after(symbol: char, text: &str) -> Option<&str> {
    Some(text.trim_ascii_start().strip_prefix(symbol)?.trim_ascii_start())
}

fn unquoted(value: &str) -> Option<&str> {
    value.strip_prefix('"')?.strip_suffix('"')
}

/// Moves past a number, or a string with its quotes.
fn take_value<'a>(rest: &mut &'a str) -> Option<&'a str> {
    let length = match rest.strip_prefix('"') {
        Some(inside) => {
            2 + inside.bytes().take_while(|&byte| byte >= b' ' && !b"\"\\".contains(&byte)).count()
        }
        None => rest.bytes().take_while(u8::is_ascii_digit).count(),
    };
    let value;
    (value, *rest) = rest.split_at_checked(length)?;
    (value.starts_with('"') == value.ends_with('"') && length > 0).then_some(value)
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    #[test]
    fn it_reads_what_a_json_library_writes_however_that_is_spaced() {
        let object = json!({ "puzzle": "4:0R,2D,{}", "empty": "", "id": 17, "large": u64::MAX });
        for text in [object.to_string(), format!("{object:#}\n")] {
            let fields = Fields::parse(&text).unwrap();
            assert_eq!(
                (fields.text("puzzle"), fields.text("empty")),
                (Some("4:0R,2D,{}"), Some(""))
            );
            assert_eq!(
                (fields.narrow("id"), fields.number("large")),
                (Some(17_u8), Some(u64::MAX))
            );
            assert_eq!(
                (fields.narrow::<u8>("large"), fields.text("id"), fields.number("empty")),
                (None, None, None)
            );
        }
    }

    #[test]
    fn a_json_library_reads_what_it_writes() {
        let text = encode(&|out| {
            out.text("puzzle", &"4:0R,");
            out.number("id", 17);
        });
        let written: Value = serde_json::from_str(&text).unwrap();
        assert_eq!(written, json!({ "version": 1, "puzzle": "4:0R,", "id": 17 }));
    }

    #[test]
    fn anything_cut_short_nested_or_escaped_is_damaged() {
        let whole = r#"{"version":1,"name":"é","id":17}"#;
        assert!(open(whole).is_ok());
        let cut = whole.char_indices().map(|(end, _)| &whole[..end]);
        let others = [
            r#"{"version":1,"a":[1]}"#,
            r#"{"version":1,"a":"\""}"#,
            r#"{"version":1}}"#,
            r#"{"version":0}"#,
        ];
        for text in cut.chain(others) {
            assert_eq!(open(text).err(), Some(Unreadable::Damaged), "{text}");
        }
    }

    #[test]
    fn a_later_version_is_recognised_whatever_follows_it() {
        assert_eq!(open(r#"{"version":2,"game":{"moves":[null]}}"#).err(), Some(Unreadable::Newer));
    }
}
