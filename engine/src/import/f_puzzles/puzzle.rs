//! The JSON as a puzzle, with the player's part and the setter's words.

use serde_json::Value;

use super::{
    clues, drawings,
    keys::{self, DRAWINGS, Form, OTHERS, RULES},
    writing,
};
use crate::{
    Conflicts, Puzzle, ShapeError, Variant,
    grid::{Digit, DigitSet, Grid, Layout},
    import::{
        Cause, Damaged, Imported, Setter,
        error::excerpt,
        saved, text,
        values::{self, is_set, list},
    },
};

pub const DAMAGED_JSON: Cause = Cause::Damaged(Damaged::FPuzzlesPuzzle);
/// What SudokuPad takes as rules under `metadata`.
const RULES_IN_METADATA: [&str; 4] = ["antiking", "antiknight", "nonconsecutive", "norowcol"];
const MOST_RULES_NAMED: usize = 8;

pub fn is_one(json: &Value) -> bool {
    values::number(&json["size"]).is_some() && json["grid"][0][0].is_object()
}

pub fn game(json: &Value) -> Result<Imported, Cause> {
    refuse_other_rules(json)?;
    let size = values::number(&json["size"]).ok_or(DAMAGED_JSON)?;
    let grid = Layout::of(Variant::Mixed, size).ok_or_else(|| saved::other_size(size))?;
    let cells = values::table(&json["grid"], size);
    let cells = cells.filter(|all| all.iter().all(|it| it.is_object())).ok_or(DAMAGED_JSON)?;

    let region = |(index, cell): (usize, &&Value)| {
        cell.get("region").map_or(Some(keys::usual_region(size, index)), values::number)
    };
    let regions: Option<Vec<usize>> = cells.iter().enumerate().map(region).collect();
    let mut clues = clues::read(json, grid)?;
    clues.rules.extend(saved::houses(grid, &saved::shapes(&regions.ok_or(ShapeError::Region)?)));

    let (mut givens, mut numbers, mut notes) = (Grid::empty(grid), Grid::empty(grid), Vec::new());
    for (square, cell) in grid.squares().iter().zip(cells) {
        numbers[square] = digit(grid, &cell["value"]);
        if is_set(&cell["given"]) && (is_set(&cell["value"]) || cell["value"].is_number()) {
            givens[square] = Some(numbers[square].ok_or(ShapeError::Givens)?);
        }
        let marks = ["centerPencilMarks", "cornerPencilMarks"].map(|key| list(&cell[key]));
        notes.push(
            marks.into_iter().flatten().filter_map(|it| digit(grid, it)).collect::<DigitSet>(),
        );
    }
    let puzzle = Puzzle::with_rules(size, givens, clues.rules)?;

    // A number in every square is the setter's solution, and no player's work.
    let shown = Some(numbers).filter(|it| it.is_full() && !givens.is_full());
    let breaks_rules = |solution: Grid| {
        !saved::agrees(&solution, &givens) || !Conflicts::find(&puzzle, &solution).is_empty()
    };
    let words = |key: &str, note| json[key].as_str().or_else(|| drawings::note(json, note));
    let title = words("title", "title");
    // The words of a link that Pencilmark wrote in this language add nothing.
    let rules = words("ruleset", "rules").filter(|&it| it != writing::ruleset(&puzzle));
    let setter = Setter {
        has_drawings: clues.has_riddles || drawings::has_any(json),
        has_other_solution: stated_solution(json, grid).or(shown).is_some_and(breaks_rules),
        ..Setter::saying(title, words("author", "author"), rules)
    };
    let entries = if shown.is_some() { givens } else { numbers };
    let game = Imported::new(puzzle).with_entries(&entries)?.with_notes(&notes);
    Ok(Imported { label: title.and_then(text::title), setter: Some(setter.into()), ..game })
}

/// Any key that is not known, and has something in it, is taken for a rule.
fn refuse_other_rules(json: &Value) -> Result<(), Cause> {
    let is_rule = |name: &str, is_negative| {
        RULES.iter().any(|it| it.0 == name && (it.1 == Form::Negative) == is_negative)
    };
    let members = json.as_object().ok_or(DAMAGED_JSON)?.iter().filter(|(_, it)| is_set(it));
    let keys = members.map(|(key, _)| key.as_str());
    let keys =
        keys.filter(|it| !is_rule(it, false) && !DRAWINGS.contains(it) && !OTHERS.contains(it));
    let negatives = clues::negatives(json).map(|it| it.as_str().unwrap_or("negative"));
    let cells = list(&json["grid"]).iter().flat_map(list);
    let mut names: Vec<&str> = keys
        .chain(negatives.filter(|it| !is_rule(it, true)))
        .chain(cells.filter(|it| is_set(&it["givenPencilMarks"])).map(|_| "givenPencilMarks"))
        .chain(
            RULES_IN_METADATA
                .into_iter()
                .filter(|&it| is_set(&json["metadata"][it]) && !is_set(&json[it])),
        )
        .collect();
    if names.is_empty() {
        names.extend(drawings::named_rules(json));
    }
    names.dedup();
    let names: Vec<_> = names.into_iter().take(MOST_RULES_NAMED).map(excerpt).collect();
    if names.is_empty() { Ok(()) } else { Err(Cause::UnplayedRules(names)) }
}

fn digit(grid: &Layout, value: &Value) -> Option<Digit> {
    Digit::new(values::number(value).filter(|&it| it <= grid.size())? as u8)
}

/// Nothing unless it has every square.
fn stated_solution(json: &Value, grid: &Layout) -> Option<Grid> {
    let text: String = match json["solution"].as_str().or_else(|| drawings::note(json, "solution"))
    {
        Some(text) => text.replace([',', ' '], ""),
        None => {
            let squares = list(&json["solution"]).iter().map(|it| digit(grid, it));
            squares.map(|it| it.map_or('.', Digit::to_char)).collect()
        }
    };
    Grid::from_text(&text).filter(|it| it.fits(grid) && it.is_full())
}
