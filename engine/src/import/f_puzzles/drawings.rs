//! What a puzzle shows without stating a rule for it.

use std::collections::HashSet;

use serde_json::Value;

use super::keys::{DRAWINGS, RULES};
use crate::import::values::{is_set, list};

/// Each marks a line as a copy of a rule's, made for programs that lack the rule.
const COPY_MARKS: [&str; 3] = ["fromConstraint", "isNewConstraint", "fromRangskSolver"];
/// SudokuPad takes a cage with one of these as a rule.
const FOG: [&str; 2] = ["FOW", "FOGLIGHT"];

/// Whether anything is drawn or shaded, apart from copies of its rules.
pub fn has_any(json: &Value) -> bool {
    let is_shade = |colour: &Value| {
        is_set(colour) && !colour.as_str().is_some_and(|it| it.eq_ignore_ascii_case("#ffffff"))
    };
    let is_shaded = |cell: &Value| list(&cell["cArray"]).iter().chain([&cell["c"]]).any(is_shade);
    own(json).any(|it| is_set(&it["lines"]) || is_set(&it["cells"]) && !is_note(it))
        || list(&json["grid"]).iter().flat_map(list).any(is_shaded)
}

/// The rules that only a drawing names.
pub fn named_rules(json: &Value) -> impl Iterator<Item = &str> {
    let cages = ["cage", "killercage"].into_iter().flat_map(|key| list(&json[key]));
    let has_fog = |cage: &&Value| FOG.iter().any(|fog| cage["value"] == *fog);
    let fog = cages.filter(has_fog).map(|_| "fog of war");
    own(json).filter_map(|item| item["fromConstraint"].as_str()).chain(fog)
}

/// A text that SudokuPad keeps under `metadata`, or in a cage as `name: text`.
pub fn note<'a>(json: &'a Value, name: &str) -> Option<&'a str> {
    let cages = ["cage", "killercage"].into_iter().flat_map(|key| list(&json[key]));
    let mut notes = cages.filter(|it| is_note(it)).filter_map(|it| it["value"].as_str());
    let in_cage = || notes.find_map(|text| text.strip_prefix(name)?.strip_prefix(':'));
    json["metadata"][name].as_str().or_else(in_cage)
}

fn is_note(cage: &Value) -> bool {
    cage["value"].as_str().is_some_and(|text| text.contains(':'))
        && !(is_set(&cage["cells"]) && (is_set(&cage["outlineC"]) || is_set(&cage["fontC"])))
}

fn own(json: &Value) -> impl Iterator<Item = &Value> {
    let items = RULES.into_iter().flat_map(|(key, ..)| list(&json[key]));
    let ruled: HashSet<&Value> = items.flat_map(|it| list(&it["lines"])).collect();
    let is_copy = move |item: &Value| {
        COPY_MARKS.iter().any(|mark| is_set(&item[mark]))
            && item["lines"].is_array()
            && list(&item["lines"]).iter().all(|line| ruled.contains(line))
    };
    DRAWINGS.into_iter().flat_map(|key| list(&json[key])).filter(move |item| !is_copy(item))
}
