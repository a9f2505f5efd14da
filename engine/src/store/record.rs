//! Every stored value is a JSON object that carries its format's version.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

const VERSION: u64 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unreadable {
    Damaged,
    Newer,
}

/// `record` must serialise as an object with at least one field.
pub(super) fn encode<T: Serialize>(record: &T) -> String {
    // Splicing spares the wasm the code that `serde(flatten)` would bring.
    let fields = serde_json::to_string(record).unwrap_or_default();
    format!("{{\"version\":{VERSION},{}", fields.get(1..).unwrap_or_default())
}

pub(super) fn decode<T: DeserializeOwned>(text: &str) -> Result<T, Unreadable> {
    check_version(text)?;
    serde_json::from_str(text).map_err(|_| Unreadable::Damaged)
}

pub(super) fn check_version(text: &str) -> Result<(), Unreadable> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }
    match serde_json::from_str(text) {
        Ok(Versioned { version: VERSION }) => Ok(()),
        Ok(Versioned { version }) if version > VERSION => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}
