//! The label for a number taken from the solution. It finds nothing: the coach supplies the number.

use say::coach;

use super::prelude::*;

pub(super) const METHOD: Method = Method {
    find: |_, _| {},
    explain: |telling| telling.placed(coach::reveal),
    places: true,
    nudge: coach::reveal_nudge,
};
