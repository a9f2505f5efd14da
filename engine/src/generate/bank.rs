//! The 48 original Futoshiki, which `examples/bank.rs` made, and their variations.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::{Dice, Symmetry};
use crate::Puzzle;

/// An id and a puzzle on each line. Players' collections hold these ids, so no line may change.
const TEXT: &str = include_str!("bank.txt");

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Original {
    /// 1 to 24 are 4×4 and 25 to 48 are 5×5, each from gentle to demanding.
    pub id: u8,
    pub puzzle: Puzzle,
}

/// In order of id.
pub fn originals() -> &'static [Original] {
    static ORIGINALS: OnceLock<Vec<Original>> = OnceLock::new();
    ORIGINALS.get_or_init(|| TEXT.split('\n').filter_map(read_line).collect())
}

fn read_line(line: &str) -> Option<Original> {
    let (id, puzzle) = line.split_once(' ')?;
    Some(Original { id: id.parse().ok()?, puzzle: puzzle.parse().ok()? })
}

/// The id of the original that this puzzle is a variation of.
pub fn recognise(puzzle: &Puzzle) -> Option<u8> {
    Symmetry::all().find_map(|symmetry| {
        let varied = symmetry.apply(puzzle);
        originals().iter().find(|original| original.puzzle == varied).map(|original| original.id)
    })
}

/// One of the puzzle's 16 variations, at random.
pub fn vary(puzzle: &Puzzle, seed: u64) -> Puzzle {
    any_symmetry(&mut Dice::new(seed, 0)).apply(puzzle)
}

fn any_symmetry(dice: &mut Dice) -> Symmetry {
    Symmetry::numbered(dice.below(Symmetry::COUNT))
}

/// A random variation of a random original of that size, or none if there is no such original.
/// One whose id is to be avoided is dealt only when all are.
pub fn deal(
    originals: &[Original],
    size: usize,
    avoid: &dyn Fn(u8) -> bool,
    seed: u64,
) -> Option<Puzzle> {
    let mut choices: Vec<&Original> =
        originals.iter().filter(|original| original.puzzle.layout().size() == size).collect();
    let mut dice = Dice::new(seed, 0);
    dice.shuffle(&mut choices);
    let chosen = choices.iter().find(|original| !avoid(original.id)).or(choices.first())?;
    Some(any_symmetry(&mut dice).apply(&chosen.puzzle))
}

/// As [`deal`], but from the gentlest few that are not to be avoided.
pub fn deal_gently(
    originals: &[Original],
    size: usize,
    avoid: &dyn Fn(u8) -> bool,
    seed: u64,
) -> Option<Puzzle> {
    /// Enough that New puzzle does not swing between two.
    const FEW: usize = 3;
    let open = originals.iter().filter(|it| it.puzzle.layout().size() == size && !avoid(it.id));
    let hardest = open.take(FEW).last().map_or(0, |original| original.id);
    deal(originals, size, &|id| avoid(id) || id > hardest, seed)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        coach,
        generate::tests::fingerprint,
        logic::{self, Technique},
        search::oracle,
    };

    #[test]
    fn there_are_24_originals_of_each_size_in_order_of_id() {
        let listed =
            originals().iter().map(|original| (original.id, original.puzzle.layout().size()));
        assert!(listed.eq((1..=48).map(|id| (id, if id <= 24 { 4 } else { 5 }))));
    }

    #[test]
    fn each_size_runs_from_gentle_to_demanding() {
        for half in originals().chunks(24) {
            let grade = |original: &Original| logic::grade(&original.puzzle).unwrap();
            let levels: Vec<_> = half.iter().map(grade).collect();
            assert!(levels.is_sorted() && levels[0] < levels[23], "{levels:?}");
        }
    }

    /// Since each maps back to its own id, no original is a variation of another.
    #[test]
    fn every_variation_has_one_solution_three_signs_and_maps_back() {
        for Original { id, puzzle } in originals() {
            for varied in Symmetry::all().map(|symmetry| symmetry.apply(puzzle)) {
                assert_eq!(oracle::solutions(&varied, 2).len(), 1, "{varied}");
                assert!(varied.signs().len() >= 3, "{varied}");
                assert_eq!(logic::grade(&varied), logic::grade(puzzle), "{varied}");
                assert_eq!(recognise(&varied), Some(*id), "{varied}");
            }
        }
    }

    #[test]
    fn every_variation_is_explained_to_the_end_without_a_guess_or_a_reveal() {
        for Original { puzzle, .. } in originals() {
            for varied in Symmetry::all().map(|symmetry| symmetry.apply(puzzle)) {
                let solution = oracle::solutions(&varied, 1)[0];
                let mut values = *varied.givens();
                for step in coach::explain(&varied, &solution).steps {
                    assert!(step.technique < Technique::FORCING_CHAIN, "{varied}");
                    for placed in step.place {
                        values[placed.square] = Some(placed.digit);
                    }
                }
                assert_eq!(values, solution, "{varied}");
            }
        }
    }

    #[test]
    fn no_original_ever_changes() {
        let puzzles = originals().iter().map(|original| original.puzzle.clone());
        assert_eq!(
            fingerprint(puzzles),
            0xef41_7749_6afd_031d,
            "players' collections rest on these ids"
        );
    }

    #[test]
    fn an_original_with_a_sign_missing_is_not_recognised() {
        for Original { puzzle, .. } in originals() {
            let signs = puzzle.signs()[1..].to_vec();
            assert_eq!(
                recognise(&Puzzle::new(puzzle.layout(), *puzzle.givens(), signs).unwrap()),
                None
            );
        }
    }

    #[test]
    fn varying_reaches_all_sixteen_variations() {
        let puzzle = &originals()[30].puzzle;
        let seen: Vec<_> = (0..200).map(|seed| vary(puzzle, seed)).collect();
        assert!(Symmetry::all().all(|symmetry| seen.contains(&symmetry.apply(puzzle))));
    }

    fn ids_dealt(size: usize, avoid: &dyn Fn(u8) -> bool) -> Vec<u8> {
        let dealt = (0..400).filter_map(|seed| deal(originals(), size, avoid, seed));
        let mut ids: Vec<_> = dealt.map(|puzzle| recognise(&puzzle).unwrap()).collect();
        ids.sort_unstable();
        ids.dedup();
        ids
    }

    #[test]
    fn an_avoided_original_is_dealt_only_when_all_are() {
        assert_eq!(ids_dealt(4, &|id| id % 10 != 0), [10, 20]);
        assert_eq!(ids_dealt(5, &|_| true), Vec::from_iter(25..=48));
    }

    #[test]
    fn a_gentle_deal_is_among_the_three_gentlest_left_or_any_when_none_is() {
        let ids = |size, avoid: &dyn Fn(u8) -> bool| {
            let dealt = (0..400).filter_map(|seed| deal_gently(originals(), size, avoid, seed));
            std::collections::BTreeSet::from_iter(dealt.map(|it| recognise(&it).unwrap()))
        };
        assert_eq!(ids(5, &|_| false), [25, 26, 27].into());
        assert_eq!(ids(4, &|id| id == 1 || id == 3), [2, 4, 5].into());
        assert_eq!(ids(4, &|id| id != 24), [24].into());
        assert_eq!(ids(4, &|_| true).len(), 24);
    }

    #[test]
    fn nothing_is_dealt_in_a_size_that_the_bank_lacks() {
        assert_eq!(deal(originals(), 6, &|_| false, 0), None);
    }
}
