//! "Why?": the reason for or against one number in one square.

use say::{Join, Text, coach};

use super::{
    Advice, AdvicePage, Highlights, Proposal, Question, Stage, pages::show_placed,
    question::plain_remark, recall::Proof,
};
use crate::{
    grid::{Candidate, Digit, Grid, Square, SquareSet},
    logic::{
        CandidateSet, Passage, Position, Step,
        words::{self, Words},
    },
    rule::Idea,
};

/// The shortest reason found that the square is, or cannot be, that number. With no number, the
/// reason for the square's own. Where none is in reach it says so, and gives nothing away.
///
/// An entry is reasoned about as if the square were empty.
pub fn why(question: &Question, square: Square, digit: Option<Digit>, solution: &Grid) -> Advice {
    let (layout, words) = (question.puzzle.layout(), question.words());
    if let Some(advice) = question.fault(solution) {
        return advice;
    }
    let asked = digit.or(solution[square]).filter(|&digit| layout.digits().contains(digit));
    let Some(asked) = asked.filter(|_| layout.squares().contains(square)) else {
        return plain_remark(coach::no_such_square());
    };
    if let Some(given) = question.puzzle.givens()[square] {
        let text = coach::is_given(given, words.square(square));
        return Advice::remark(remark(text, square, Highlights::default()), Proposal::Nothing);
    }
    if question.values[square].is_some() {
        // The notes and what was taught may follow from the entry, so they cannot be its reason.
        let mut before = Question::new(question.puzzle.clone(), question.values);
        (before.values[square], before.style) = (None, question.style);
        return Advice { proposal: Proposal::Nothing, ..why(&before, square, digit, solution) };
    }

    let target = Candidate::new(square, asked);
    let standpoint = question.standpoint(solution);
    let (mut position, mut struck) = (standpoint.bare.clone(), standpoint.voice.struck);
    struck -= &CandidateSet::of(target);
    position.rule_out(&struck);

    let warned = |advice| Advice { warnings: standpoint.warnings.clone(), ..advice };
    if let Some(answer) = already_placed(question, target) {
        return warned(Advice::remark(answer, removal(question, CandidateSet::of(target))));
    }
    let is_true = solution[square] == Some(asked);
    let short = if is_true { position.reason_for(target) } else { position.reason_against(target) };
    // A reason that is long in full may be short for a player who knows most of its steps.
    let hinted = || {
        let steps = (!standpoint.known.is_empty()).then(|| position.derive_in_full())??;
        (steps.last()?.placement?.square == square).then_some(steps)
    };
    let Some(steps) = short.or_else(hinted) else {
        let answer = out_of_reach(question, &position, square, digit);
        return warned(Advice::remark(answer, Proposal::Nothing));
    };
    let proof = Proof { position: &position, steps: &steps, words };
    let mut advice = proof.advice(&standpoint, Proposal::Fill(target), |told, reasons| {
        frame(reasons, told, target, is_true, words)
    });
    if !is_true {
        let mut removed = CandidateSet::of(target);
        advice.pages.iter().flat_map(|page| &page.teaches).for_each(|&it| removed.insert(it));
        advice.proposal = removal(question, removed);
    }
    advice
}

/// For a number that one of the square's peers has already.
fn already_placed(question: &Question, Candidate { square, digit }: Candidate) -> Option<Passage> {
    let (holders, words) = (question.values.holding(digit), question.words());
    let (region, name, place) =
        match words.layout.houses_of(square).find(|it| it.squares.intersects(holders)) {
            Some(house) => (
                house.squares,
                words.house(house),
                words.within(house, house.squares & holders, Join::And),
            ),
            None => {
                let mut groups = question.puzzle.rules.groups();
                let (rule, squares) =
                    groups.find(|it| it.1.contains(square) && it.1.intersects(holders))?;
                if rule.squares.is_empty() {
                    let holder = words.squares(squares & holders, Join::And);
                    let clash = coach::rival_is_placed(holder, digit, words.square(square));
                    let text = words.demand(rule, squares).then(clash);
                    let highlights =
                        Highlights { evidence: squares & holders, ..Highlights::default() };
                    return Some(remark(text, square, highlights));
                }
                (squares, words.rule(rule, squares), words.squares(squares & holders, Join::And))
            }
        };
    let text = coach::already_has_its(name, digit, place)
        .then(coach::so_cannot_be(words.square(square), Text::number(digit)));
    let highlights = Highlights { region, evidence: region & holders, ..Highlights::default() };
    Some(remark(text, square, highlights))
}

/// States the answer before a reason of several pages, and after one that only implies it.
fn frame(
    mut pages: Vec<AdvicePage>,
    steps: &[&Step],
    target: Candidate,
    is_true: bool,
    words: Words,
) -> Vec<AdvicePage> {
    let Candidate { square, digit } = target;
    let page = |text, highlights| {
        let Passage { text, highlights } = remark(text, square, highlights);
        AdvicePage::new(Stage::Remark, text, highlights)
    };
    if let Some(rival) = steps.last().and_then(|step| step.placement).filter(|_| !is_true) {
        let mut highlights = Highlights::default();
        let mut shown = CandidateSet::of(rival);
        shown.insert(target);
        if rival.square != square {
            show_placed(&mut highlights, &[rival]);
        }
        highlights.candidates.push((square, shown.digits_at(square)));
        highlights.removals.push(target);
        let text = coach::since_rival(
            words.square(rival.square),
            rival.digit,
            words.square(square),
            digit,
        );
        pages.push(AdvicePage { teaches: vec![target], ..page(text, highlights) });
    }
    // One step may be a chain of twenty links, so only a count of pages says what is in store.
    if pages.len() > 1 {
        let claim = if is_true { coach::must_be } else { coach::cannot_be };
        let text = claim(words.square(square), digit).then(coach::pages_show_why(pages.len()));
        pages.insert(0, page(text, Highlights::default()));
    }
    pages
}

/// The same words whether the number is true or false.
fn out_of_reach(
    question: &Question,
    position: &Position,
    square: Square,
    digit: Option<Digit>,
) -> Passage {
    let words = question.words();
    let name = words.square(square);
    let lacking = match digit {
        Some(digit) => coach::no_reason_for_number(name, digit),
        None => coach::no_reason_for_square(name),
    };
    let mut options = position.options(square);
    for constraint in question.puzzle.constraints().iter().filter(|it| it.idea != Idea::Sign) {
        if let Some(place) = constraint.squares.iter().position(|&it| it == square) {
            let mut usable = constraint.placed(words.layout, &question.values);
            constraint.narrow(&mut usable);
            options &= usable[place];
        }
    }
    let for_now = coach::can_be_for_now(words::digits(options, Join::Or));
    let text = Text::sentences([lacking, for_now, coach::ask_later()]);
    let highlights = Highlights { candidates: vec![(square, options)], ..Highlights::default() };
    remark(text, square, highlights)
}

/// Offers to remove those of the candidates that are in the notes.
fn removal(question: &Question, mut removed: CandidateSet) -> Proposal {
    removed &= &question.gather(&question.notes);
    if removed.is_empty() { Proposal::Nothing } else { Proposal::Remove(removed.to_vec()) }
}

fn remark(text: Text, square: Square, mut highlights: Highlights) -> Passage {
    highlights.region |= SquareSet::of(square);
    Passage { text, highlights }
}
