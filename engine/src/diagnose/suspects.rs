//! The clues that may have been mistyped in a puzzle with no solution.

use serde::{Deserialize, Serialize};

use super::{Clue, Correction, Trials};
use crate::{
    Puzzle,
    grid::{Cage, Sign, Square, SquareSet},
    search::Solutions,
};

/// How far a change to one clue mends the puzzle. The better the remedy, the likelier the clue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Remedy {
    /// Without the clue there is exactly one solution.
    Remove,
    /// With another number in its square, or another sum for its cage, there is exactly one solution.
    Replace,
    /// Without the clue there are several solutions.
    Partial,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Suspect {
    pub clue: Clue,
    pub remedy: Remedy,
}

/// Best remedy first, then givens, signs and sums, then in reading order.
pub fn find(puzzle: &Puzzle, trials: &mut Trials) -> Vec<Suspect> {
    let givens = puzzle.givens().filled().iter().map(Clue::Given);
    let mut suspects = Vec::new();
    for clue in givens.chain(puzzle.signs().iter().copied().map(Clue::Sign)) {
        match clue.removed_from(puzzle).and_then(|altered| trials.solve(&altered)) {
            Some(Solutions::One(_)) => suspects.push(Suspect { clue, remedy: Remedy::Remove }),
            Some(Solutions::Several(..)) => {
                suspects.push(Suspect { clue, remedy: Remedy::Partial })
            }
            Some(Solutions::None) | None => {}
        }
    }
    // Turning a sign round needs no trial: every solution without it already has it reversed.
    for suspect in &mut suspects {
        if let Suspect { clue: Clue::Given(square), remedy: Remedy::Partial } = *suspect
            && has_replacement(puzzle, square, trials)
        {
            suspect.remedy = Remedy::Replace;
        }
    }
    for correction in Correction::of_sums(puzzle) {
        let remedy = match correction.applied_to(puzzle).and_then(|altered| trials.solve(&altered))
        {
            Some(Solutions::One(_)) => Remedy::Replace,
            Some(Solutions::Several(..)) => Remedy::Partial,
            Some(Solutions::None) | None => continue,
        };
        suspects.push(Suspect { clue: correction.clue(), remedy });
    }

    let mut ranked = Vec::new();
    for remedy in [Remedy::Remove, Remedy::Replace, Remedy::Partial] {
        ranked.extend(suspects.iter().filter(|suspect| suspect.remedy == remedy));
    }
    ranked
}

/// The suspects that can be changed to give exactly one solution, or failing those, all of them.
pub fn likeliest(ranked: &[Suspect]) -> (SquareSet, Vec<Sign>) {
    let (mut givens, mut signs) = (SquareSet::EMPTY, Vec::new());
    for suspect in foremost(ranked) {
        match suspect.clue {
            Clue::Given(square) => givens.insert(square),
            Clue::Sign(sign) => signs.push(sign),
            Clue::Sum(_) => {}
        }
    }
    (givens, signs)
}

/// The cages among the likeliest of a verdict's suspects, each with the sum that it should have.
pub fn likeliest_sums(puzzle: &Puzzle, ranked: &[Suspect]) -> Vec<(Cage, u8)> {
    let is_named = |clue| foremost(ranked).iter().any(|suspect| suspect.clue == clue);
    let mended = |correction: Correction| match correction {
        Correction::Sum { square, sum } if is_named(correction.clue()) => {
            Some((*puzzle.layout().cage_of(square)?, sum))
        }
        _ => None,
    };
    Correction::of_sums(puzzle).filter_map(mended).collect()
}

fn foremost(ranked: &[Suspect]) -> &[Suspect] {
    let mending = ranked.iter().take_while(|suspect| suspect.remedy != Remedy::Partial).count();
    if mending > 0 { &ranked[..mending] } else { ranked }
}

fn has_replacement(puzzle: &Puzzle, square: Square, trials: &mut Trials) -> bool {
    let mut givens = *puzzle.givens();
    let typed = givens[square];
    puzzle.layout().digits().iter().filter(|&digit| Some(digit) != typed).any(|digit| {
        givens[square] = Some(digit);
        let solutions = puzzle.with_givens(givens).ok().and_then(|altered| trials.solve(&altered));
        matches!(solutions, Some(Solutions::One(_)))
    })
}
