use serde::{Deserialize, Serialize};

use super::{
    Page, Picture, Style,
    check::{conflict, wrong_entries},
    key_step, lesson_for, next_steps,
};
use crate::{
    Puzzle,
    grid::{Candidate, DigitSet, Grid, Layout, SquareSet},
    logic::{
        Position, Step, Technique,
        words::{self, Words},
    },
};

/// A hint in stages: where to look, which technique, and then a page for each step.
///
/// A conflict or a wrong entry takes a single page.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    /// Never empty.
    pub pages: Vec<Page>,
    pub offer: Offer,
}

/// What the player may do from a hint's last page.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Offer {
    Nothing,
    Fill(Candidate),
    /// Go back to before the first entry that differs from this solution.
    Rewind(Grid),
}

/// The first of these that applies: a conflict, a wrong entry, a forced number, a reveal.
///
/// `values` holds the givens and the entries. `notes`, by square, are only checked for having lost
/// the true number: no reason rests on them. For a hint that starts where the player is, and comes
/// in short pages, see [`advise`](super::advise).
pub fn hint(puzzle: &Puzzle, values: &Grid, notes: &[DigitSet], solution: &Grid) -> Hint {
    let layout = puzzle.own_layout();
    if let Some(page) = conflict(puzzle, values, Words::plain(layout)) {
        return Hint { pages: vec![page], offer: Offer::Nothing };
    }
    if let Some(page) = wrong_entries(values, solution, Words::plain(layout), usize::MAX) {
        return Hint { pages: vec![page], offer: Offer::Rewind(*solution) };
    }

    let mut position = Style::default().position(puzzle, values);
    let steps = next_steps(&position, solution);
    let Some(last) = steps.last() else {
        let page = page("The grid is full, and every number is right.", None, Picture::default());
        return Hint { pages: vec![page], offer: Offer::Nothing };
    };
    let astray = notes_astray(position.empty_squares(), notes, solution);
    let mut pages = vec![where_to_look(layout, last, &position, astray)];
    pages.push(which_technique(&steps, &position));
    for step in &steps {
        let (text, picture) = step.explain(&position);
        pages.push(Page { text, technique: lesson_for(step), picture });
        position.apply(step);
    }
    Hint { pages, offer: last.placement.map_or(Offer::Nothing, Offer::Fill) }
}

fn page(text: &str, technique: Option<Technique>, picture: Picture) -> Page {
    Page { text: words::sentences(text), technique, picture }
}

/// The empty squares that have notes, but not their true number among them.
fn notes_astray(empty: SquareSet, notes: &[DigitSet], solution: &Grid) -> SquareSet {
    let mut astray = SquareSet::EMPTY;
    for square in empty {
        if let (Some(noted), Some(digit)) = (notes.get(square.index()), solution[square])
            && !noted.is_empty()
            && !noted.contains(digit)
        {
            astray.insert(square);
        }
    }
    astray
}

fn where_to_look(layout: &Layout, placing: &Step, position: &Position, astray: SquareSet) -> Page {
    let (place, region) = placing.whereabouts(position);
    let text = if astray.is_empty() {
        format!("Everything so far is right. Look at {place}.")
    } else {
        format!(
            "Every number so far is right, but your notes in {} leave out the true number. For the \
             next move, look at {place}.",
            Words::plain(layout).squares(astray, "and"),
        )
    };
    page(&text, None, Picture { region, faults: astray, ..Picture::default() })
}

fn which_technique(steps: &[Step], position: &Position) -> Page {
    let key = &steps[key_step(steps)];
    let (name, nudge) = (key.technique.name(), key.technique.nudge_in(position.variant()));
    let (place, region) = key.whereabouts(position);
    let text = match steps.len() {
        _ if key.technique == Technique::REVEAL => nudge,
        1 => format!("Technique: {name}. {nudge}"),
        count => {
            format!("Getting there takes {count} steps. The key one is in {place}: {name}. {nudge}")
        }
    };
    page(&text, lesson_for(key), Picture { region, ..Picture::default() })
}
