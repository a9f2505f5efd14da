//! A worked example: one step of a small puzzle, in the coach's words.

use engine::{
    Genre, Puzzle, Variant,
    coach::{ExplainedStep, Highlights},
    generate::Kind,
    grid::{Candidate, Grid, House, HouseKind, SquareSet},
};
use say::Text;

/// It is fixed, so that a booklet's link gives the same examples.
pub const SEED: u64 = 1;
/// Of the explanations that are no longer than this, the earliest is taken.
const BRIEF: usize = 120;
/// A longer one does not fit beside its grids.
const LONGEST: usize = 300;

pub struct Example {
    pub puzzle: Puzzle,
    pub solution: Grid,
    /// The givens, and the numbers found before this one.
    pub before: Grid,
    pub found: Candidate,
    pub text: String,
}

impl Example {
    /// The genre's smallest and easiest.
    pub fn kind(genre: Genre) -> Kind {
        Kind::graded(genre).next().expect("every genre has a kind")
    }

    /// The number in a solve that needs the game's own rule, and is most briefly explained.
    pub fn choose(puzzle: &Puzzle, solution: Grid, steps: &[ExplainedStep]) -> Option<Self> {
        let mut values = *puzzle.givens();
        let example = |steps: &[ExplainedStep]| {
            let (before, found) = (values, *steps.last()?.place.first()?);
            values[found.square] = Some(found.digit);
            let text = Text::sentences(steps.iter().map(|step| Text::verbatim(&step.text))).into();
            let example = Self { puzzle: puzzle.clone(), solution, before, found, text };
            // A cage of one square is a given in all but name.
            let Highlights { region, evidence, .. } = steps[0].highlights;
            let is_trivial = (region | evidence).len() == 1;
            // A plain single names the line or dot that helped it, but does not say how.
            let is_terse =
                steps[0].technique.applies_in(Variant::Classic) && !puzzle.constraints().is_empty();
            let length = say::width(&example.text);
            let faults = (
                !example.needs_own_rule(),
                length > LONGEST,
                is_trivial,
                is_terse,
                length.max(BRIEF),
            );
            Some((faults, example))
        };
        let all = steps.split_inclusive(|step| !step.place.is_empty()).filter_map(example);
        all.min_by_key(|(faults, _)| *faults).map(|(_, example)| example)
    }

    /// Whether the houses that it shares with plainer games leave the number open.
    fn needs_own_rule(&self) -> bool {
        let (layout, Candidate { square, digit }) = (self.puzzle.layout(), self.found);
        let are_boxes_plain = self.puzzle.variant() != Variant::Classic;
        let is_plain =
            |it: &&House| it.kind.is_line() || it.kind == HouseKind::Box && are_boxes_plain;
        let houses = |at| layout.houses_of(at).filter(is_plain).map(|house| house.squares);
        let allows = |at, digit| houses(at).all(|it| !it.intersects(self.before.holding(digit)));
        let has_other_place = |house: SquareSet| {
            (house - self.before.filled()).iter().any(|at| at != square && allows(at, digit))
        };
        let has_other_number = layout.digits().iter().any(|it| it != digit && allows(square, it));
        has_other_number && houses(square).all(has_other_place)
    }
}

#[cfg(test)]
pub mod tests {
    use engine::{coach, generate::generate, search};

    use super::*;

    pub fn example(genre: Genre) -> Example {
        let puzzle = generate(Example::kind(genre), SEED).unwrap();
        let solution = jobs::only_solution(search::solve(&puzzle)).unwrap();
        Example::choose(&puzzle, solution, &coach::explain(&puzzle, &solution).steps).unwrap()
    }

    #[test]
    fn every_game_has_a_short_true_example_of_its_own_rule() {
        for genre in Genre::ALL {
            let example = example(genre);
            let Example { before, found, solution, text, .. } = &example;
            // A 4×4's rows and columns leave its boxes nothing to do.
            assert!(example.needs_own_rule() || genre == Genre::Mini, "{genre}: {text}");
            assert!(say::width(text) <= LONGEST, "too long to stand beside its grids: {text}");
            assert_eq!([before[found.square], solution[found.square]], [None, Some(found.digit)]);
            assert!(before.disagreeing_with(solution).is_empty(), "{genre}");
        }
    }
}
