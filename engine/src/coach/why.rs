//! "Why?": the reason for or against one number in one square.

use super::{
    Advice, AdvicePage, Highlights, Proposal, Question, pages::show_placed, question::plain_remark,
    recall::Proof,
};
use crate::{
    grid::{Candidate, Digit, Grid, Square, SquareSet},
    logic::{
        CandidateSet, Position, Step,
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
        return plain_remark("This grid has no such square or number.");
    };
    if let Some(given) = question.puzzle.givens()[square] {
        let text = format!("The {given} in {} is given by the puzzle.", words.square(square));
        return Advice::remark(remark(&text, square, Highlights::default()), Proposal::Nothing);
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
    if let Some(page) = already_placed(question, target) {
        return warned(Advice::remark(page, removal(question, CandidateSet::of(target))));
    }
    let is_true = solution[square] == Some(asked);
    let short = if is_true { position.reason_for(target) } else { position.reason_against(target) };
    // A reason that is long in full may be short for a player who knows most of its steps.
    let hinted = || {
        let steps = (!standpoint.known.is_empty()).then(|| position.derive_in_full())??;
        (steps.last()?.placement?.square == square).then_some(steps)
    };
    let Some(steps) = short.or_else(hinted) else {
        let page = out_of_reach(question, &position, square, digit);
        return warned(Advice::remark(page, Proposal::Nothing));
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
fn already_placed(
    question: &Question,
    Candidate { square, digit }: Candidate,
) -> Option<AdvicePage> {
    let (holders, words) = (question.values.holding(digit), question.words());
    let (region, name, place) = match words
        .layout
        .houses_of(square)
        .find(|it| it.squares.intersects(holders))
    {
        Some(house) => {
            (house.squares, words.house(house), words.within(house, house.squares & holders, "and"))
        }
        None => {
            let mut groups = question.puzzle.rules.groups();
            let (rule, squares) =
                groups.find(|it| it.1.contains(square) && it.1.intersects(holders))?;
            if rule.squares.is_empty() {
                let (demand, holder) =
                    (words.demand(rule, squares), words.squares(squares & holders, "and"));
                let text =
                    format!("{demand} {holder} is {digit}, so {} cannot be.", words.square(square));
                let highlights =
                    Highlights { evidence: squares & holders, ..Highlights::default() };
                return Some(remark(&text, square, highlights));
            }
            (squares, words.rule(rule, squares), words.squares(squares & holders, "and"))
        }
    };
    let own = words.square(square);
    let text = format!("{name} already has its {digit}, in {place}. So {own} cannot be {digit}.");
    let highlights = Highlights { region, evidence: region & holders, ..Highlights::default() };
    Some(remark(&text, square, highlights))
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
    let verb = if is_true { "must" } else { "cannot" };
    let claim = format!("{} {verb} be {digit}", words.square(square));
    if let Some(rival) = steps.last().and_then(|step| step.placement).filter(|_| !is_true) {
        let mut highlights = Highlights::default();
        let mut shown = CandidateSet::of(rival);
        shown.insert(target);
        if rival.square != square {
            show_placed(&mut highlights, &[rival]);
        }
        highlights.candidates.push((square, shown.digits_at(square)));
        highlights.removals.push(target);
        let text = format!("Since {}, {claim}.", words.on(rival.into()));
        pages.push(AdvicePage { teaches: vec![target], ..remark(&text, square, highlights) });
    }
    // One step may be a chain of twenty links, so only a count of pages says what is in store.
    if pages.len() > 1 {
        let text = format!("{claim}. The next {} pages show why.", pages.len());
        pages.insert(0, remark(&text, square, Highlights::default()));
    }
    pages
}

/// The same words whether the number is true or false.
fn out_of_reach(
    question: &Question,
    position: &Position,
    square: Square,
    digit: Option<Digit>,
) -> AdvicePage {
    let words = question.words();
    let name = words.square(square);
    let lacking = match digit {
        Some(digit) => format!("says whether {name} is {digit}"),
        None => format!("settles {name}"),
    };
    let mut options = position.options(square);
    for constraint in question.puzzle.constraints().iter().filter(|it| it.idea != Idea::Sign) {
        if let Some(place) = constraint.squares.iter().position(|&it| it == square) {
            let mut usable = constraint.placed(words.layout, &question.values);
            constraint.narrow(&mut usable);
            options &= usable[place];
        }
    }
    let text = format!(
        "No short reason is in reach yet that {lacking}. For now it can be {}. Ask again later.",
        words::digits(options, "or")
    );
    let highlights = Highlights { candidates: vec![(square, options)], ..Highlights::default() };
    remark(&text, square, highlights)
}

/// Offers to remove those of the candidates that are in the notes.
fn removal(question: &Question, mut removed: CandidateSet) -> Proposal {
    removed &= &question.gather(&question.notes);
    if removed.is_empty() { Proposal::Nothing } else { Proposal::Remove(removed.to_vec()) }
}

fn remark(text: &str, square: Square, mut highlights: Highlights) -> AdvicePage {
    highlights.region |= SquareSet::of(square);
    AdvicePage::remark(words::sentences(text), highlights)
}
