//! Our own text form, for any mix of rules, such as `v1-6-b-t11eeg_45ff-zc3za2d`.
//! `docs/formats.md` describes it. Links hold it, so a version never changes once it is published.

use std::fmt::{self, Write};

use super::{
    IdPart,
    NotationError::{self, SoloPart},
    solo::{read_givens, write_givens},
};
use crate::{
    Puzzle, ShapeError, Variant,
    grid::Layout,
    rule::{Rule, RuleKind},
};

const VERSION: &str = "v1";
/// The steps `a` to `h`, to the eight squares around, in reading order.
const STEPS: [(isize, isize); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

/// None unless it is meant as one.
pub fn read(text: &str) -> Option<Result<Puzzle, NotationError>> {
    let text = text.to_ascii_lowercase();
    let (version, rest) = text.split_once('-')?;
    version.strip_prefix('v')?.parse::<u8>().ok()?;
    Some(if version == VERSION { read_parts(rest) } else { Err(NotationError::Newer) })
}

/// The givens come last and must fill the grid, so text that is cut short never loses a rule unseen.
fn read_parts(text: &str) -> Result<Puzzle, NotationError> {
    let mut parts = text.split('-');
    let size = parts.next().and_then(|size| size.parse().ok());
    let layout = size.and_then(|it| Layout::of(Variant::Mixed, it)).ok_or(ShapeError::Size)?;
    let last = parts.next_back().and_then(|part| part.strip_prefix('z'));
    let givens = read_givens(layout, last.ok_or(SoloPart(IdPart::Givens))?)?;
    let mut rules = Vec::new();
    for part in parts {
        let (code, list) =
            part.split_at(part.find(|it: char| it.is_ascii_digit()).unwrap_or(part.len()));
        let kind = RuleKind::ALL.iter().find(|kind| kind.definition().code == code);
        let &kind =
            kind.ok_or_else(|| NotationError::NewerRule(code.chars().take(20).collect()))?;
        for rule in list.split('_') {
            rules.push(read_rule(kind, rule, layout).ok_or(SoloPart(IdPart::Rules))?);
        }
    }
    Ok(Puzzle::with_rules(layout.size(), givens, rules)?)
}

fn read_rule(kind: RuleKind, text: &str, layout: &Layout) -> Option<Rule> {
    let (path, value) = match text.split_once('v') {
        Some((path, value)) => (path, value.parse().ok()?),
        None => (text, kind.definition().usual_value),
    };
    let mut rule = Rule { value, ..kind.into() };
    let place =
        |symbol: u8| Some(usize::from(symbol.checked_sub(b'1')?)).filter(|&it| it < layout.size());
    let mut symbols = path.bytes();
    while let Some(symbol) = symbols.next() {
        rule.squares.push(match symbol {
            b'a'..=b'h' => {
                layout.offset(*rule.squares.last()?, STEPS[usize::from(symbol - b'a')])?
            }
            row => layout.square(place(row)?, place(symbols.next()?)?),
        });
    }
    Some(rule)
}

pub fn write(puzzle: &Puzzle, out: &mut fmt::Formatter<'_>) -> fmt::Result {
    write!(out, "{VERSION}-{}", puzzle.layout().size())?;
    for alike in puzzle.rules().chunk_by(|one, next| one.kind == next.kind) {
        write!(out, "-{}", alike[0].kind.definition().code)?;
        for (place, rule) in alike.iter().enumerate() {
            out.write_str(if place > 0 { "_" } else { "" })?;
            write_rule(rule, puzzle.layout(), out)?;
        }
    }
    out.write_str("-z")?;
    write_givens(puzzle, out)
}

fn write_rule(rule: &Rule, layout: &Layout, out: &mut fmt::Formatter<'_>) -> fmt::Result {
    let mut last = None;
    for &square in &rule.squares {
        match last.and_then(|last| STEPS.iter().position(|&it| it == layout.way(last, square))) {
            Some(step) => out.write_char(char::from(b'a' + step as u8))?,
            None => write!(out, "{}{}", layout.row(square) + 1, layout.column(square) + 1)?,
        }
        last = Some(square);
    }
    let is_usual = rule.value == rule.kind.definition().usual_value;
    if is_usual { Ok(()) } else { write!(out, "v{}", rule.value) }
}
