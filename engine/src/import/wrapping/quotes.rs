//! The `>` that mail and forums put before each quoted line.

use crate::import::symbol;

/// Room for an indent or the writer's initials.
const MAX_LEAD: usize = 4;

#[derive(Debug, Default)]
pub struct Quotes {
    /// What stood before the `>` in the last line, if that was quoted.
    lead: Option<String>,
}

impl Quotes {
    /// How many times the line is quoted, and the rest of it.
    pub fn strip<'a>(&mut self, line: &'a str) -> (usize, &'a str) {
        let lead = line.split_once('>').filter(|&(lead, rest)| self.is_lead(lead, rest));
        self.lead = lead.map(|(lead, _)| lead.to_owned());
        let (mut depth, mut rest) = (0, &line[self.lead.as_ref().map_or(0, String::len)..]);
        // A Futoshiki's own `>` has a square's place before it, so at least one more space.
        while let Some(inner) = rest.strip_prefix('>') {
            (depth, rest) = (depth + 1, inner.strip_prefix(' ').unwrap_or(inner));
        }
        (depth, rest)
    }

    fn is_lead(&self, lead: &str, rest: &str) -> bool {
        // An indented `>` is a Futoshiki's sign, unless more follows than its row could hold.
        let is_long = symbol::count(rest, |symbol| !" \t<>".contains(symbol)) >= 9;
        let is_initials = |symbol: char| symbol == ' ' || matches!(symbol, 'A'..='W');
        lead.is_empty()
            || self.lead.as_deref() == Some(lead)
            || (is_long && lead.len() <= MAX_LEAD && lead.chars().all(is_initials))
    }
}
