//! Flat JSON objects of whole numbers and strings: the form of everything that is stored.
//!
//! Every kind of record goes through the one type here, so serde_json's reader and writer are
//! compiled into a game's wasm once, and not once for each kind.

use std::{borrow::Cow, fmt};

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{Error, MapAccess, Visitor},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unreadable {
    Damaged,
    Newer,
}

/// Something that is read back from storage.
pub(crate) trait Record: Sized {
    /// The version that is written. Each kind of record has its own.
    const VERSION: u64;

    /// Reads that version, and migrates any earlier one.
    fn read(fields: &Fields) -> Option<Self>;
}

pub(crate) fn encode(version: u64, write: &dyn Fn(&mut Writer)) -> String {
    let mut out = Writer(Vec::new());
    out.number("version", version);
    write(&mut out);
    serde_json::to_string(&out).unwrap_or_default()
}

pub(crate) fn decode<T: Record>(text: &str) -> Result<T, Unreadable> {
    T::read(&open(text, T::VERSION)?).ok_or(Unreadable::Damaged)
}

/// A later version may be any JSON object, so long as it names its version before nesting anything.
pub(crate) fn open(text: &str, latest: u64) -> Result<Fields<'_>, Unreadable> {
    let mut fields = Fields(Vec::new());
    let is_whole = fields.read_from(text).is_some();
    match fields.number("version") {
        Some(version) if version > latest => Err(Unreadable::Newer),
        Some(1..) if is_whole => Ok(fields),
        _ => Err(Unreadable::Damaged),
    }
}

enum Value<'a> {
    Number(u64),
    Text(Cow<'a, str>),
}

/// Fields in the order that they were given.
pub(crate) struct Writer(Vec<(&'static str, Value<'static>)>);

impl Writer {
    pub fn number(&mut self, name: &'static str, value: u64) {
        self.0.push((name, Value::Number(value)));
    }

    pub fn text(&mut self, name: &'static str, value: &dyn fmt::Display) {
        self.0.push((name, Value::Text(value.to_string().into())));
    }
}

/// Names, each with its value.
pub struct Fields<'a>(Vec<(&'a str, Value<'a>)>);

impl<'a> Fields<'a> {
    pub fn parse(text: &'a str) -> Option<Self> {
        let mut fields = Self(Vec::new());
        fields.read_from(text).map(|()| fields)
    }

    /// Keeps the fields that come before any fault.
    fn read_from(&mut self, text: &'a str) -> Option<()> {
        let mut json = serde_json::Deserializer::from_str(text);
        json.deserialize_map(self).and_then(|()| json.end()).ok()
    }

    fn value(&self, name: &str) -> Option<&Value<'a>> {
        self.0.iter().find(|(known, _)| *known == name).map(|(_, value)| value)
    }

    /// A string that was written with no escapes.
    pub fn text(&self, name: &str) -> Option<&'a str> {
        if let Value::Text(Cow::Borrowed(text)) = self.value(name)? { Some(text) } else { None }
    }

    pub(crate) fn unescaped(&self, name: &str) -> Option<&str> {
        if let Value::Text(text) = self.value(name)? { Some(text) } else { None }
    }

    pub fn number(&self, name: &str) -> Option<u64> {
        if let Value::Number(number) = self.value(name)? { Some(*number) } else { None }
    }

    /// A number that must fit a smaller type.
    pub fn narrow<T: TryFrom<u64>>(&self, name: &str) -> Option<T> {
        self.number(name)?.try_into().ok()
    }
}

impl Serialize for Writer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

impl Serialize for Value<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Number(number) => serializer.serialize_u64(*number),
            Self::Text(text) => serializer.serialize_str(text),
        }
    }
}

impl<'a> Visitor<'a> for &mut Fields<'a> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<(), M::Error> {
        while let Some(field) = map.next_entry()? {
            self.0.push(field);
        }
        Ok(())
    }
}

impl<'a> Deserialize<'a> for Value<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ValueVisitor)
    }
}

struct ValueVisitor;

impl<'a> Visitor<'a> for ValueVisitor {
    type Value = Value<'a>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a whole number or a string")
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Value<'a>, E> {
        Ok(Value::Number(number))
    }

    fn visit_borrowed_str<E: Error>(self, text: &'a str) -> Result<Value<'a>, E> {
        Ok(Value::Text(text.into()))
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Value<'a>, E> {
        Ok(Value::Text(String::from(text).into()))
    }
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
        let text = encode(1, &|out| {
            out.text("puzzle", &"4:0R,");
            out.number("id", 17);
        });
        let written: Value = serde_json::from_str(&text).unwrap();
        assert_eq!(written, json!({ "version": 1, "puzzle": "4:0R,", "id": 17 }));
    }

    #[test]
    fn anything_cut_short_or_nested_is_damaged() {
        let whole = r#"{"version":1,"name":"é","id":17}"#;
        assert!(open(whole, 1).is_ok());
        let cut = whole.char_indices().map(|(end, _)| &whole[..end]);
        let others = [r#"{"version":1,"a":[1]}"#, r#"{"version":1}}"#, r#"{"version":0}"#];
        for text in cut.chain(others) {
            assert_eq!(open(text, 1).err(), Some(Unreadable::Damaged), "{text}");
        }
    }

    #[test]
    fn a_later_version_is_recognised_whatever_follows_it() {
        let later = r#"{"version":2,"game":{"moves":[null]}}"#;
        assert_eq!(open(later, 1).err(), Some(Unreadable::Newer));
    }

    #[test]
    fn a_kind_of_record_opens_every_version_up_to_its_own() {
        let open = |version| open(&encode(version, &|_| {}), 2).err();
        assert_eq!([1, 2, 3].map(open), [None, None, Some(Unreadable::Newer)]);
    }

    #[test]
    fn any_text_comes_back_as_it_was_written() {
        let awkward = "a \"quote\", a \\ and a\nline";
        let text = encode(1, &|out| out.text("name", &awkward));
        assert_eq!(open(&text, 1).unwrap().unescaped("name"), Some(awkward));
    }
}
