//! The game ids of Simon Tatham's Keen, which are the text form of Calcudoku.
//! `docs/formats.md` describes them.

use std::fmt::{self, Write};

use super::{
    IdPart,
    NotationError::{self, SoloPart},
    solo::{distinct, edge, join},
};
use crate::{
    Puzzle, ShapeError, Variant,
    grid::{Grid, Layout, SquareSet},
    rule::{Rule, RuleKind},
};

const OPERATIONS: [(char, RuleKind); 4] = [
    ('a', RuleKind::Add),
    ('s', RuleKind::Subtract),
    ('m', RuleKind::Multiply),
    ('d', RuleKind::Divide),
];
/// Keen reads `y` as this many open edges with no wall after them.
const LONGEST_OPENING: usize = 25;

/// None unless it is meant as one. An Unequal id has the same start, and then a digit.
pub fn read(parameters: &str, description: &str) -> Option<Result<Puzzle, NotationError>> {
    let description = description.to_ascii_lowercase();
    let options = parameters.trim_start_matches(|it: char| it.is_ascii_digit());
    let size = parameters.strip_suffix(options)?.parse().ok()?;
    let is_meant = matches!(
        options.to_ascii_lowercase().as_bytes(),
        [] | [b'm'] | [b'd', _] | [b'd', _, b'm']
    ) && description
        .starts_with(|first: char| first == '_' || first.is_ascii_lowercase());
    is_meant.then(|| {
        let layout = Layout::of(Variant::Calcudoku, size).ok_or(ShapeError::Size)?;
        let (walls, clues) = description.split_once(',').ok_or(SoloPart(IdPart::Clues))?;
        let shapes = read_walls(layout, walls).ok_or(SoloPart(IdPart::Walls))?;
        let cages = read_clues(&shapes, clues).ok_or(SoloPart(IdPart::Clues))?;
        Ok(Puzzle::of_kind(layout, Grid::empty(layout), cages)?)
    })
}

/// Each symbol, with the digits after it.
fn symbols(text: &str) -> impl Iterator<Item = (char, &str)> {
    text.char_indices().filter(|&(at, it)| at == 0 || !it.is_ascii_digit()).map(|(at, symbol)| {
        let rest = &text[at + symbol.len_utf8()..];
        (symbol, &rest[..rest.find(|it: char| !it.is_ascii_digit()).unwrap_or(rest.len())])
    })
}

/// The cages, in reading order.
fn read_walls(layout: &Layout, text: &str) -> Option<Vec<SquareSet>> {
    let mut shapes: Vec<_> = layout.squares().iter().map(SquareSet::of).collect();
    let mut next = 0;
    for (symbol, times) in symbols(text) {
        let open = "_abcdefghijklmnopqrstuvwxyz".find(symbol)?;
        for _ in 0..if times.is_empty() { 1_u8 } else { times.parse().ok()? } {
            for _ in 0..open {
                join(&mut shapes, edge(layout, next)?);
                next += 1;
            }
            next += usize::from(open != LONGEST_OPENING);
        }
    }
    // One more wall ends the list.
    (next == 2 * layout.size() * (layout.size() - 1) + 1).then(|| distinct(shapes))
}

fn read_clues(shapes: &[SquareSet], text: &str) -> Option<Vec<Rule>> {
    let cage = |(&shape, (letter, target)): (&SquareSet, (char, &str))| {
        let (_, kind) = OPERATIONS.into_iter().find(|it| it.0 == letter)?;
        // One square is its target, whatever the operation.
        let kind =
            if shape.len() == 1 && kind == RuleKind::Multiply { RuleKind::Add } else { kind };
        Some(Rule::new(kind, shape, target.parse().ok()?))
    };
    let cages = shapes.iter().zip(symbols(text)).map(cage);
    if symbols(text).count() == shapes.len() { cages.collect() } else { None }
}

pub fn write(puzzle: &Puzzle, out: &mut fmt::Formatter<'_>) -> fmt::Result {
    let layout = puzzle.layout();
    let starting_at = |square| puzzle.rules().iter().find(|cage| cage.squares[0] == square);
    let cages: Vec<_> =
        layout.squares().iter().filter_map(starting_at).map(|it| (it.area(), it)).collect();

    let mut openings = vec![0];
    for pair in (0..).map_while(|index| edge(layout, index)) {
        match openings.last_mut() {
            Some(open) if cages.iter().any(|(area, _)| pair.is_subset(*area)) => *open += 1,
            _ => {
                openings.push(0);
                continue;
            }
        }
        if openings.last() == Some(&LONGEST_OPENING) {
            openings.push(0);
        }
    }
    write!(out, "{}:", layout.size())?;
    for run in openings.chunk_by(|one, next| one == next) {
        let symbol = if run[0] == 0 { '_' } else { char::from(b'a' - 1 + run[0] as u8) };
        match run.len() {
            1 => out.write_char(symbol)?,
            2 => write!(out, "{symbol}{symbol}")?,
            times => write!(out, "{symbol}{times}")?,
        }
    }
    out.write_char(',')?;
    for (_, cage) in cages {
        let (letter, _) = OPERATIONS.into_iter().find(|it| it.1 == cage.kind).ok_or(fmt::Error)?;
        write!(out, "{letter}{}", cage.value)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    const ID: &str = "4:a_7a__a_aaba,d2s2m8m3d2a6a4s1";

    #[test]
    fn an_id_comes_back_as_keen_wrote_it() {
        for id in [
            ID,
            "6:_aa_3aa_11a3_a_a_aa_aa__a_3abaa,m6s2a7s1a10d3d3a6d2s1d2s1a6m108d2m5m12",
            "5:yo,a75",
        ] {
            let puzzle: Puzzle = id.parse().unwrap();
            assert_eq!((puzzle.variant(), puzzle.to_string()), (Variant::Calcudoku, id.into()));
        }
        assert_eq!(ID.replace("4:", "4dnm:").to_uppercase().parse::<Puzzle>(), ID.parse());
    }

    #[test]
    fn a_faulty_id_names_its_part() {
        let error = |text: &str| text.parse::<Puzzle>().unwrap_err().to_string();
        assert!(error(&ID.replace("_7", "_6")).contains("walls"));
        assert!(error(&ID.replace("s1", "")).contains("clues"));
        assert!(error(&format!("{ID}a1")).contains("clues"));
        assert!(error("4:x,s1").contains("two neighbouring squares"));
        assert!(error("3:l,a18").contains("4×4 to 9×9"));
    }
}
