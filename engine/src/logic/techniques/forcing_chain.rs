//! Assume a candidate, and follow singles and signs to a contradiction. Where that gets nowhere in
//! any but a classic Sudoku, the trial may also use patterns, and with signs at last trials of its own.
//!
//! The work is bounded: a few passes for each candidate, and trials nest only two deep.

use say::coach;

use super::prelude::*;
use crate::{
    Level, Variant,
    logic::{Step, Technique, grading::basic_level, signs::Bound, trail::Trail},
    rule::Constraint,
};

pub(super) const METHOD: Method =
    Method { find, explain, places: false, nudge: coach::forcing_chain_nudge };

/// A trial is dropped once it has run this much longer than the quickest, as it is seldom shorter.
const SPARE_ROUNDS: usize = 2;

/// What a trial may use.
#[derive(Clone, Copy)]
enum Means {
    Level(Level),
    /// Singles, signs, and inner trials of singles and signs.
    InnerTrials,
    /// Signs, and singles in just these squares.
    SinglesIn(SquareSet),
}

fn find(position: &Position, findings: &mut Findings) {
    let has_signs = position.signs.has_any();
    let levels: &[Level] = match position.variant() {
        Variant::Classic => &[Level::Medium],
        Variant::X | Variant::Jigsaw => &[Level::Medium, Level::Hard],
        _ => &[Level::Easy, Level::Medium, Level::Hard],
    };
    let assumptions = position.candidates().to_vec();
    for &level in levels {
        let (mut found, mut most_rounds) = (Vec::new(), usize::MAX);
        for &assumption in &assumptions {
            if let Some((step, rounds)) =
                refute(assumption, Means::Level(level), most_rounds, position)
            {
                most_rounds = most_rounds.min(rounds + SPARE_ROUNDS);
                found.push(step);
            }
        }
        if let Some(least) = found.iter().map(Step::rating).min() {
            return found
                .into_iter()
                .filter(|it| it.rating() == least)
                .for_each(&mut findings.take);
        }
    }
    // Nested trials are slow, so the first will do, from the narrowest squares up.
    for count in (2..=position.layout().size()).filter(|_| has_signs) {
        for &assumption in
            assumptions.iter().filter(|it| position.options(it.square).len() == count)
        {
            if let Some((step, _)) = refute(assumption, Means::InnerTrials, usize::MAX, position) {
                return (findings.take)(step);
            }
        }
    }
}

/// The forcing chain of singles and signs that rules out the target.
fn refutation(target: Candidate, position: &Position) -> Option<Step> {
    let means = Means::Level(basic_level(position.variant()));
    refute(target, means, usize::MAX, position).map(|(step, _)| step)
}

/// The same, unless it has a link that would hold without the supposition. Such a link is a step of
/// its own, which a hint takes before it tries any chain.
pub(in crate::logic) fn strict_refutation(target: Candidate, position: &Position) -> Option<Step> {
    let chain = refutation(target, position)?;
    let singles = Technique::ALL.into_iter().filter(|technique| technique.places());
    let plain: Vec<_> = singles.flat_map(|it| it.steps(position)).map(|it| it.placement).collect();
    let (supposition, links) = chain.evidence.consequences.split_first()?;
    let mut lost = supposition.removals;
    for link in links {
        if !link.premises.intersects(&lost)
            || link.placement.is_some() && plain.contains(&link.placement)
        {
            return None;
        }
        lost |= &link.removals;
    }
    Some(chain)
}

/// The same, if it need fill no other squares than these.
pub(super) fn refutation_within(
    target: Candidate,
    squares: SquareSet,
    position: &Position,
) -> Option<Step> {
    refute(target, Means::SinglesIn(squares), usize::MAX, position).map(|(step, _)| step)
}

impl Means {
    /// Whether the assumption ends in a contradiction. It is far cheaper to learn that without a trail.
    fn refutes(self, assumption: Candidate, position: &Position) -> bool {
        let mut trial = position.clone();
        trial.place(assumption);
        if let Self::Level(level) = self {
            return !trial.advance(level) && trial.propagate().is_err();
        }
        let basic = Self::Level(basic_level(position.variant()));
        if let Self::SinglesIn(_) = self {
            return basic.refutes(assumption, position);
        }
        while trial.propagate().is_ok() {
            let before = trial.possible;
            for inner in trial.candidates().to_vec() {
                if basic.refutes(inner, &trial) {
                    trial.rule_out(&CandidateSet::of(inner));
                }
            }
            if trial.possible == before {
                return false;
            }
        }
        true
    }

    fn next_steps(self, position: &Position) -> Vec<Step> {
        if let Self::Level(level) = self {
            return position.easiest_steps_within(level);
        }
        if let Self::SinglesIn(squares) = self {
            let variant = position.variant();
            let basic =
                Technique::ALL.into_iter().filter(|it| it.defines(basic_level(variant), variant));
            let is_inside =
                |step: &Step| step.placement.is_none_or(|it| squares.contains(it.square));
            return basic.flat_map(|it| it.steps(position)).filter(is_inside).collect();
        }
        let mut steps = position.easiest_steps_within(basic_level(position.variant()));
        if steps.is_empty() {
            steps.extend(
                position
                    .candidates()
                    .to_vec()
                    .into_iter()
                    .filter_map(|it| refutation(it, position)),
            );
            steps.sort_by_key(|step| step.evidence.length());
        }
        steps
    }
}

/// With the step come the rounds of moves that it took.
fn refute(
    assumption: Candidate,
    means: Means,
    most_rounds: usize,
    position: &Position,
) -> Option<(Step, usize)> {
    if !means.refutes(assumption, position) {
        return None;
    }
    let technique = Technique::FORCING_CHAIN;
    let mut trail = Trail::new(position);
    let mut steps = vec![Step::asserting(technique, assumption)];
    let mut rounds = 0;
    let (mut premises, mut evidence) = loop {
        for step in &mut steps {
            if let Some(placement) = step.placement {
                step.removals = position.rivals(placement);
            }
        }
        trail.take_round(steps);
        if let Some(contradiction) = contradiction(&trail) {
            break contradiction;
        }
        rounds += 1;
        if rounds > most_rounds {
            return None;
        }
        steps = means.next_steps(&trail.now);
        steps.first()?;
    };
    for (step, used) in trail.support(&premises).into_iter().rev() {
        premises |= &step.premises;
        evidence.consequences.push(Step { removals: used, ..step.clone() });
        evidence.squares |=
            step.placement.map_or(step.evidence.squares, |it| SquareSet::of(it.square));
    }
    premises -= &position.possible;
    evidence.path.push(assumption);
    let removals = CandidateSet::of(assumption);
    Some((Step { technique, placement: None, removals, premises, evidence }, rounds))
}

/// A square with no number or a number with no place, with the candidates whose loss shows it.
///
/// The evidence has that number as its digits and its house as the crossing. For a square it has
/// no digits, and the square's row and column as the crossing. Failing those, it is a full cage
/// that misses its sum, or another constraint that is full and broken.
fn contradiction(trail: &Trail) -> Option<(CandidateSet, Evidence)> {
    let Position { layout, possible, .. } = &trail.now;
    if let Some(square) = (layout.squares() - possible.squares()).first() {
        let [row, column] = trail.now.lines_through(square);
        let crossing = HouseSet::of(row).with(column);
        let squares = SquareSet::of(square);
        let evidence = Evidence { crossing, squares, ..Evidence::default() };
        return Some((CandidateSet::product(squares, layout.digits()), evidence));
    }
    for digit in layout.digits() {
        if let Some(house) = layout.houses().iter().find(|h| !possible[digit].intersects(h.squares))
        {
            let (crossing, digits) = (HouseSet::of(house), DigitSet::of(digit));
            let evidence = Evidence { crossing, digits, ..Evidence::default() };
            return Some((CandidateSet::product(house.squares, digits), evidence));
        }
    }
    let cage = trail.now.broken_cage().copied();
    let is_broken = |(_, it): &(usize, &Constraint)| {
        let options = || it.squares.iter().map(|&square| possible.digits_at(square));
        !it.area.intersects(trail.now.empty) && !it.can_be_met(&options().collect::<Vec<_>>())
    };
    let broken = layout.general_constraints().filter(|_| cage.is_none()).find(is_broken);
    let constraint = broken.map(|(place, constraint)| (place, constraint.area));
    let squares = cage.map(|cage| cage.squares).or(constraint.map(|it| it.1))?;
    let mut premises = CandidateSet::product(squares, layout.digits());
    premises -= possible;
    Some((premises, Evidence { cage, constraint, ..Evidence::default() }))
}

/// Walks the chain, a move a page.
fn explain(telling: &mut Telling) -> Text {
    let position = telling.position;
    let Evidence { consequences, crossing, digits, path, cage, constraint, .. } = telling.evidence;
    let mut dead_end = cage
        .map(|cage| cage.squares)
        .or(constraint.map(|it| it.1))
        .unwrap_or(position.layout().squares());
    for house in crossing.members(position.layout()) {
        dead_end &= house.squares & position.empty;
    }
    telling.mark_signs(telling.evidence.squares | dead_end);
    for (index, step) in consequences.iter().enumerate() {
        draw(telling, step, &consequences[..index]);
        telling.turn_page(consequence(telling, step));
    }
    telling.highlights.faults = dead_end;
    telling.highlights.on.retain(|&group| group != path[0].into());
    let lack = if let Some(cage) = cage {
        coach::leaves_wrong_sum(telling.words.cage(cage))
    } else if let Some(name) = constraint_behind(telling.evidence, telling) {
        coach::leaves_broken_rule(name)
    } else if digits.is_empty() {
        coach::leaves_no_number(telling.names(dead_end, Join::And))
    } else {
        coach::leaves_no_place(words::a_digit(*digits), telling.crossing())
    };
    lack.then(telling.conclusion())
}

/// Marks a move and what it rules out. A move may have many causes: arrows come from the latest.
fn draw(telling: &mut Telling, step: &Step, earlier: &[Step]) {
    let position = telling.position;
    if let Some(placement) = step.placement {
        telling.highlights.switch(placement.into(), true);
        for cause in earlier.iter().rev() {
            let mut between = position.open(&cause.removals);
            between &= &step.premises;
            if let Some(&lost) = between.to_vec().first() {
                if let Some(source) = cause.placement {
                    telling.highlights.follow(source.into(), lost.into(), false);
                }
                telling.highlights.follow(lost.into(), placement.into(), true);
                break;
            }
        }
    }
    for lost in position.open(&step.removals).to_vec() {
        telling.highlights.switch(lost.into(), false);
    }
}

/// One move of the chain, more briefly than the step's own technique would put it.
fn consequence(telling: &Telling, step: &Step) -> Text {
    let (layout, words, evidence) = (telling.position.layout(), telling.words, &step.evidence);
    let (mut lost, mut by_sight) = (step.removals, CandidateSet::EMPTY);
    let mut text = if let Some(placement) = step.placement {
        // What a number rules out in its own square and houses goes without saying.
        lost -= &CandidateSet::product(SquareSet::of(placement.square), layout.digits());
        let houses = layout.houses_of(placement.square);
        let unsaid = houses.fold(lost[placement.digit], |rest, house| rest - house.squares);
        by_sight = CandidateSet::product(unsaid, DigitSet::of(placement.digit));
        lost[placement.digit] = SquareSet::EMPTY;
        forced_placement(telling, step, placement)
    } else if let Some(source) = sum_behind(step, telling) {
        return words.removals(
            &lost,
            |square, digits| coach::by_source_cannot_be(source.clone(), square, digits),
            |candidates| coach::by_source_rule_out(source.clone(), candidates),
        );
    } else if let Some(end) = evidence.source_of_bound() {
        match evidence.bound {
            Bound::Floor => telling.state(end, coach::now_at_least),
            Bound::Ceiling => telling.state(end, coach::now_at_most),
        }
    } else if let (Some(&inner), false) = (evidence.path.first(), evidence.consequences.is_empty())
    {
        return telling.state(inner, coach::inner_trial).then(coach::inner_trial_fails());
    } else {
        let squares = telling.names(evidence.squares, Join::And);
        return coach::then_a_pattern(squares, step.technique.name()).then(words.conclusion(&lost));
    };
    if words.has_chess_moves() && !by_sight.is_empty() {
        text.push(words.removals(&by_sight, coach::move_away_cannot_be, coach::move_away_rule_out));
    }
    if !lost.is_empty() {
        text.push(words.removals(&lost, coach::by_signs_cannot_be, coach::by_signs_rule_out));
    }
    text
}

/// Why a move of the chain places its number.
fn forced_placement(telling: &Telling, step: &Step, placement: Candidate) -> Text {
    let (words, Candidate { square, digit }) = (telling.words, placement);
    match step.evidence.houses.members(words.layout)[..] {
        _ if step.technique == telling.step.technique => telling.state(placement, coach::suppose),
        _ if let Some(source) = sum_behind(step, telling) => {
            coach::by_source_is(source, words.square(square), digit)
        }
        // A last square rests on its own lost numbers: the chain may not fill the rest of its house.
        [house] if !step.evidence.digits.is_empty() => {
            let place = words.within(house, SquareSet::of(square), Join::Or);
            coach::then_only_place(words.house(house), digit, place)
        }
        _ => telling.state(placement, coach::then_can_only_be),
    }
}

fn constraint_behind(evidence: &Evidence, telling: &Telling) -> Option<Text> {
    let (rules, (place, _)) = (telling.position.rules(), evidence.constraint?);
    Some(telling.words.constraint(rules, &rules.constraints()[place]))
}

/// The line or dot that a step rests on, or the houses or the cage that it has added up.
fn sum_behind(step: &Step, telling: &Telling) -> Option<Text> {
    let houses = step.evidence.houses.members(telling.position.layout());
    match step.evidence.cage {
        _ if !step.technique.uses_sums() => constraint_behind(&step.evidence, telling),
        Some(cage) if houses.is_empty() => Some(telling.words.cage(&cage)),
        _ => Some(coach::total_of(telling.words.houses(&houses, Join::And))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn inner_trials_refute_only_false_numbers_and_are_named() {
        let lesson = crate::lessons::of(Technique::FORCING_CHAIN).unwrap();
        let (mut nested, puzzles) = (0, lesson.examples.iter().map(|example| &example.position));
        for puzzle in puzzles {
            let solution = crate::search::solve(puzzle).unwrap().unique().unwrap();
            let position = Position::start(puzzle);
            for assumption in position.candidates().to_vec().into_iter().take(40) {
                if let Some((step, _)) =
                    refute(assumption, Means::InnerTrials, usize::MAX, &position)
                {
                    assert_ne!(solution[assumption.square], Some(assumption.digit));
                    nested += usize::from(
                        step.explain(&position)
                            .0
                            .to_string()
                            .contains("as well, singles and signs"),
                    );
                }
            }
        }
        assert!(nested > 0);
    }
}
