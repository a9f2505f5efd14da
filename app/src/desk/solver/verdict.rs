//! What the solver found, in words and on the board.

use engine::{
    coach::{self, Explanation, Picture},
    diagnose::Verdict,
    grid::{Grid, Layout, Sign, SquareSet},
    logic::Technique,
};
use leptos::prelude::*;

use super::{Solver, State};
use crate::{
    browser::dom,
    ui::{Button, Icon, group, link, nothing, paragraph, span, technique_links},
    words,
};

/// More squares than this are marked on the board, and only counted in words.
const MOST_NAMED: usize = 8;

/// The numbers to show, and the marks on them.
pub fn picture(state: &State) -> (Grid, Picture) {
    if let (Some(explanation), Some(shown)) = (&state.explanation, state.step) {
        let mut values = *state.draft.puzzle.givens();
        for placed in explanation.steps.iter().take(shown).flat_map(|step| &step.place) {
            values[placed.square] = Some(placed.digit);
        }
        return (
            values,
            explanation.steps.get(shown).map(|step| step.picture.clone()).unwrap_or_default(),
        );
    }
    let picture = match &state.verdict {
        Some(Verdict::Unique(solution)) => {
            Picture { faults: state.draft.entries.disagreeing_with(solution), ..Picture::default() }
        }
        Some(Verdict::Impossible { givens, signs, .. }) => {
            Picture { faults: *givens, signs: signs.clone(), ..Picture::default() }
        }
        // While most of the grid is open, marking it would only get in the way of typing.
        Some(Verdict::Several { undetermined, .. })
            if undetermined.len() * 2 <= state.draft.puzzle.layout().area() =>
        {
            Picture { region: *undetermined, ..Picture::default() }
        }
        _ => Picture::default(),
    };
    (state.draft.values(), picture)
}

pub fn view(solver: Solver, state: &State) -> AnyView {
    let (words, buttons) = match (&state.verdict, &state.explanation, state.step) {
        (_, Some(explanation), Some(step)) => walk(solver, explanation, step),
        (Some(Verdict::Unique(solution)), Some(explanation), None) => {
            unique(solver, state, solution, explanation)
        }
        (Some(verdict), ..) => {
            let (title, detail) = fault(state, verdict);
            (vec![paragraph("result", title), paragraph("", &detail)], Vec::new())
        }
        (None, ..) => (vec![paragraph("muted waiting", "Checking…")], Vec::new()),
    };
    let words = view! { <div class="verdict-text" aria-live="polite">{words}</div> };
    group("verdict", vec![words.into_any(), group("buttons", buttons)])
}

fn name_squares(layout: &Layout, squares: SquareSet) -> String {
    let mut names: Vec<String> =
        squares.iter().take(MOST_NAMED).map(|square| layout.name(square)).collect();
    if squares.len() > MOST_NAMED {
        names.push(format!("and {} more", squares.len() - MOST_NAMED));
    }
    names.join("; ")
}

fn fault(state: &State, verdict: &Verdict) -> (&'static str, String) {
    let puzzle = &state.draft.puzzle;
    let layout = puzzle.layout();
    match verdict {
        Verdict::Clash(_) => ("No solution", coach::check(puzzle, puzzle.givens()).text),
        Verdict::Impossible { givens, signs, complete, .. } => {
            let given = |square| {
                format!(
                    "the {} in {}",
                    puzzle.givens()[square].map_or('?', |digit| digit.to_char()),
                    layout.name(square)
                )
            };
            let sign = |sign: &Sign| {
                format!(
                    "the sign between {} and {}",
                    layout.name(sign.greater),
                    layout.name(sign.lesser)
                )
            };
            let suspects: Vec<String> =
                givens.iter().map(given).chain(signs.iter().map(sign)).collect();
            let advice = match (suspects.is_empty(), complete) {
                (true, true) => "More than one thing must be mistyped. Compare each row with the \
                                 original."
                    .into(),
                (true, false) => {
                    "The fault could not be traced. Compare each row with the original.".into()
                }
                (false, _) => ["Probably mistyped: ", &suspects.join("; or "), "."].concat(),
            };
            (
                "No solution",
                ["Nothing clashes, but the grid cannot be finished. ", &advice].concat(),
            )
        }
        Verdict::Several { .. } if state.draft.is_blank() => (
            "Several solutions",
            "An empty grid has a great many. Enter the givens, and this verdict follows as you \
             type."
                .into(),
        ),
        Verdict::Several { undetermined, complete } => {
            let count = [
                if *complete { "" } else { "At least " },
                &words::count(undetermined.len(), "square"),
            ]
            .concat();
            let names = name_squares(layout, *undetermined);
            (
                "Several solutions",
                format!("{count} are not determined: {names}. Something is probably missing."),
            )
        }
        Verdict::Undecided | Verdict::Unique(_) => (
            "Undecided",
            "This grid is too open to settle in the time allowed. Add more givens or signs.".into(),
        ),
    }
}

fn unique(
    solver: Solver,
    state: &State,
    solution: &Grid,
    explanation: &Explanation,
) -> (Vec<AnyView>, Vec<AnyView>) {
    let (draft, techniques) = (&state.draft, explanation.techniques());
    if explanation.steps.is_empty() {
        return (
            vec![
                paragraph("result", "One solution"),
                paragraph("", "Every square is filled, and every rule is kept."),
            ],
            Vec::new(),
        );
    }
    let is_off_scale = techniques
        .iter()
        .any(|&technique| technique == Technique::FORCING_CHAIN || technique == Technique::REVEAL);
    let level = [
        "Level: ",
        if is_off_scale { "beyond " } else { "" },
        explanation.level.name(),
        ". It needs:",
    ]
    .concat();
    let wrong = draft.entries.disagreeing_with(solution);
    let pen = match (draft.entries.filled().is_empty(), wrong.is_empty()) {
        (true, _) => nothing(),
        (false, true) => paragraph("", "All your entries are right."),
        (false, false) => paragraph(
            "fault-text",
            &["Wrong among your entries: ", &name_squares(draft.puzzle.layout(), wrong), "."]
                .concat(),
        ),
    };
    let words = vec![
        paragraph("result", "One solution"),
        paragraph("", &level),
        group("chips", technique_links(&techniques)),
        pen,
    ];
    let explain = Button::new("quiet", "Step through").on(move || solver.walk_to(Some(0)));
    (words, vec![link("primary", draft.play_address(state.has_seen_steps), "Play"), explain])
}

/// One past the last step is the finished grid.
fn walk(solver: Solver, explanation: &Explanation, shown: usize) -> (Vec<AnyView>, Vec<AnyView>) {
    let count = explanation.steps.len();
    let words = match explanation.steps.get(shown) {
        Some(step) => {
            let mut head = vec![span("muted", &format!("Step {} of {count}", shown + 1))];
            head.extend(technique_links(&[step.technique]));
            vec![group("chips", head), paragraph("", &step.text)]
        }
        None => vec![paragraph("result", "The solution")],
    };
    let buttons = vec![
        Button::compact(Icon::BACK, "Previous step")
            .enabled(shown > 0)
            .on(move || solver.walk_to(shown.checked_sub(1))),
        Button::new("primary", "Next step")
            .enabled(shown < count)
            .on(move || solver.walk_to(Some(shown + 1))),
        Button::new("quiet", "Solution")
            .enabled(shown < count)
            .on(move || solver.walk_to(Some(count))),
        Button::compact(Icon::CLOSE, "Back to editing").on(move || solver.walk_to(None)),
    ];
    (words, buttons)
}

impl Solver {
    fn walk_to(self, step: Option<usize>) {
        let mut state = self.0.write();
        (state.step, state.has_seen_steps) = (step, true);
        drop(state);
        // The button that was pressed goes when the walk ends.
        leptos::task::spawn_local(async {
            if dom::has_lost_focus() {
                dom::focus(".verdict button");
            }
        });
    }
}
