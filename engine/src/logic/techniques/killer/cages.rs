//! What one cage says by itself, from the sets of different numbers that make its sum.

use say::{coach, patterns};

use super::{super::prelude::*, Rest, candidate, spelt, with_placed};
use crate::grid::Cage;

/// More sets than this are counted, not listed.
const MOST_LISTED: usize = 4;

pub(in super::super) const LAST_SQUARE: Method = Method {
    find: |position, findings| each_cage(position, findings, find_last_square),
    explain: explain_last_square,
    places: true,
    nudge: || patterns::cage_last_square_nudge().then(patterns::cage_last_square_nudge_more()),
};

pub(in super::super) const ONE_COMBINATION: Method = Method {
    find: |position, findings| each_cage(position, findings, find_one_combination),
    explain: explain_one_combination,
    places: false,
    nudge: patterns::one_combination_nudge,
};

pub(in super::super) const COMBINATIONS: Method = Method {
    find: |position, findings| each_cage(position, findings, find_combinations),
    explain: explain_combinations,
    places: false,
    nudge: || patterns::cage_combinations_nudge().then(patterns::cage_combinations_nudge_more()),
};

pub(in super::super) const POINTING: Method = Method {
    find: |position, findings| each_cage(position, findings, find_pointing),
    explain: explain_pointing,
    places: false,
    nudge: || patterns::cage_pointing_nudge().then(patterns::cage_pointing_nudge_more()),
};

pub(super) fn each_cage(
    position: &Position,
    findings: &mut Findings,
    find: fn(&Cage, Rest, &mut Findings),
) {
    for cage in position.layout().cages().iter().filter(|it| it.squares.intersects(position.empty))
    {
        find(cage, Rest::of(cage, position), findings);
    }
}

pub(super) fn evidence(cage: &Cage, squares: SquareSet) -> Evidence {
    Evidence { cage: Some(*cage), squares, ..Evidence::default() }
}

fn find_last_square(cage: &Cage, rest: Rest, findings: &mut Findings) {
    let position = findings.position;
    if let Some(placement) = rest.squares.only().and_then(|it| candidate(it, rest.sum, position)) {
        let premises = with_placed(CandidateSet::EMPTY, cage.squares, position);
        findings.place(placement, premises, evidence(cage, cage.squares - rest.squares));
    }
}

fn find_one_combination(cage: &Cage, rest: Rest, findings: &mut Findings) {
    let (position, mut sets) = (findings.position, rest.sets());
    // In a trial that has gone wrong there may be no set at all.
    if let (set, None) = (sets.next().unwrap_or_default(), sets.next())
        && !position.possible.digits_in(rest.squares).is_subset(set)
    {
        findings.remove(
            CandidateSet::product(rest.squares, position.layout().digits() - set),
            with_placed(CandidateSet::EMPTY, cage.squares, position),
            Evidence { digits: set, ..evidence(cage, rest.squares) },
        );
    }
}

fn find_combinations(cage: &Cage, rest: Rest, findings: &mut Findings) {
    let position = findings.position;
    let removals = rest.unusable(position, &|_| true);
    if removals.intersects(&position.possible) {
        let premises = with_placed(rest.premises(position), cage.squares, position);
        findings.remove(removals, premises, evidence(cage, rest.squares));
    }
}

fn find_pointing(cage: &Cage, rest: Rest, findings: &mut Findings) {
    let position = findings.position;
    let present = position.possible.digits_in(rest.squares);
    let needed = rest.fitting(position).fold(present, |all, (set, _)| all & set);
    for digit in needed {
        let (holders, digits) = (position.places(digit) & rest.squares, DigitSet::of(digit));
        let targets = position.seeing(holders) - cage.squares;
        if targets.intersects(position.places(digit)) {
            let premises = with_placed(rest.premises(position), cage.squares, position);
            let evidence = Evidence { digits, ..evidence(cage, holders) };
            findings.remove(CandidateSet::product(targets, digits), premises, evidence);
        }
    }
}

/// The step's cage as it stands, and a sentence that says what it needs.
pub(super) fn opening(telling: &Telling) -> (Rest, Text) {
    let cage = telling.evidence.cage.as_ref().expect("a cage's step names its cage");
    let (rest, name) = (Rest::of(cage, telling.position), telling.words.cage(cage));
    let (count, so_far) = (rest.squares.len(), i32::from(cage.sum) - rest.sum);
    let text = match so_far {
        0 => patterns::cage_has(name, count),
        _ => patterns::cage_has_left(name, so_far, rest.sum, count),
    };
    (rest, text)
}

fn explain_last_square(telling: &mut Telling) -> Text {
    opening(telling).1.then(telling.conclusion())
}

fn explain_one_combination(telling: &mut Telling) -> Text {
    let ((rest, opening), set) = (opening(telling), words::added(telling.evidence.digits));
    Text::sentences([opening, patterns::one_combination(set, rest.sum), telling.conclusion()])
}

/// Such as `With the numbers still possible there, only 1+5+9 or 2+6+7 makes 15.`
fn fitting(rest: Rest, telling: &Telling) -> Text {
    let sets: Vec<_> = rest.fitting(telling.position).map(|(set, _)| set).collect();
    match sets.len() {
        0..=MOST_LISTED => patterns::only_sets_fit(spelt(&sets), rest.sum),
        count => patterns::many_sets_fit(count, rest.sum),
    }
}

fn explain_combinations(telling: &mut Telling) -> Text {
    let (rest, opening) = opening(telling);
    let conclusion = telling.words.removals(
        &telling.removed(),
        patterns::however_arranged_cannot_be,
        patterns::however_arranged_rule_out,
    );
    Text::sentences([opening, fitting(rest, telling), conclusion])
}

fn explain_pointing(telling: &mut Telling) -> Text {
    let (rest, opening) = opening(telling);
    let &Evidence { squares: holders, digits, .. } = telling.evidence;
    let seen = if holders.len() == 1 { coach::that_square() } else { coach::each_of_them() };
    Text::sentences([
        opening,
        fitting(rest, telling),
        patterns::cage_must_have(words::a_digit(digits), telling.names(holders, Join::Or)),
        telling.conclusion_by_sight_of(seen),
    ])
}
