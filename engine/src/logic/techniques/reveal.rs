//! The label for a number taken from the solution. It finds nothing: the coach supplies the number.

use super::prelude::*;

pub(super) const METHOD: Method = Method {
    find: |_, _| {},
    explain,
    places: true,
    nudge: "No technique that the coach knows places a number here. It can reveal one from the solution.",
};

fn explain(telling: &mut Telling) -> String {
    format!(
        "This is a reveal, taken from the solution and not worked out: {}.",
        telling.placed("is")
    )
}
