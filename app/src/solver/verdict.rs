//! The verdict beside the board, and the walk through the solution.

use engine::{Genre, Level, coach::Explanation, diagnose::Verdict, grid::Grid};
use jobs::Finding;
use leptos::{prelude::*, task::spawn_local};
use say::{Text, solver, t};

use super::{
    context::Solver,
    draft::Draft,
    finding,
    headed::Headed,
    missing::Missing,
    photo::{self, PictureButtons},
    suspects::{self, Mend, SuspectClue},
};
use crate::{
    browser::{dom, location},
    components::{Button, Glyph, TechniqueChips},
    late_view::IntoLate,
    words,
};

#[component]
pub fn VerdictStrip() -> impl IntoView {
    let solver @ Solver { editor, finding, .. } = expect_context();
    let draft = Memo::new(move |_| editor.read().draft.clone());
    let step = Memo::new(move |_| editor.read().step);
    let steps = Memo::new(move |_| match &*finding.read() {
        Some(Ok(Finding { explanation: Some(explanation), .. })) => explanation.steps.len(),
        _ => 0,
    });
    let missing = Memo::new(move |_| Missing::of(&editor.read()));
    let text = move || match (finding.get(), step.get(), draft.get()) {
        (.., draft) if draft.is_blank() => {
            let detail = how_to_enter(draft.puzzle.genre());
            view! { <Headed title=solver::enter_a_puzzle() detail /> }.into_any()
        }
        (None, ..) if missing.read().is_some() => {
            let detail = Text::sentences(missing.get().unwrap_or_default().sentences);
            view! { <Headed title=solver::still_to_do() detail /> }.into_any()
        }
        (None, ..) => view! { <p class="muted waiting">{t!(solver::checking())}</p> }.into_any(),
        (Some(Err(cause)), ..) => {
            view! { <Headed title=solver::no_verdict() detail=words::sentence(&cause) /> }
                .into_any()
        }
        (Some(Ok(Finding { explanation: Some(explanation), .. })), Some(shown), _) => {
            view! { <Step explanation shown /> }.into_any()
        }
        (
            Some(Ok(Finding {
                verdict: Verdict::Unique(solution),
                explanation: Some(explanation),
                level,
                ..
            })),
            None,
            draft,
        ) => view! { <OneSolution draft solution explanation level /> }.into_late().into_any(),
        (Some(Ok(found)), _, draft) => view! { <Fault draft found /> }.into_late().into_any(),
    };
    let invites_picture =
        Memo::new(move |_| draft.with(|it| it.is_blank() && it.puzzle.is_standard()));
    let has_unsure = Memo::new(move |_| !editor.read().unsure().is_empty());
    let has_steps = Memo::new(move |_| steps.get() > 0);
    let buttons = move || match (invites_picture.get(), has_steps.get()) {
        (true, _) => Some(view! { <PictureButtons /> }.into_any()),
        (_, true) => Some(view! { <VerdictButtons step steps /> }.into_any()),
        _ => None,
    };
    view! {
        <div class="strip verdict">
            <div class="strip-text verdict-text" role="region" aria-label=t!(solver::verdict()) aria-live="polite" tabindex="0">
                {move || photo::strip_text(solver).unwrap_or_else(text)}
            </div>
            {move || photo::strip_buttons(solver, has_unsure).or_else(buttons)}
        </div>
    }
}

fn how_to_enter(genre: Genre) -> Text {
    match genre {
        Genre::Sudoku | Genre::Futoshiki => solver::enter_by_photo(),
        Genre::X | Genre::Mini | Genre::AntiKnight => solver::enter_by_typing(),
        Genre::Thermo | Genre::Arrow | Genre::Kropki => solver::enter_by_link(),
        Genre::Calcudoku => solver::enter_calcudoku(),
        Genre::Killer => solver::enter_killer(),
        Genre::Jigsaw => solver::enter_jigsaw(),
        Genre::GreaterThan => solver::enter_signs(),
    }
}

#[component]
fn Fault(draft: Draft, found: Finding) -> impl IntoView {
    let (setter, puzzle) = (draft.as_set().cloned(), draft.puzzle);
    let suspects = if setter.is_none() { suspects::find(&puzzle, &found) } else { Vec::new() };
    let (title, detail) = match setter {
        Some(setter) => finding::setters_fault(&puzzle, &setter, &found),
        None => finding::fault(&puzzle, &found, !suspects.is_empty()),
    };
    let list = (!suspects.is_empty()).then(|| {
        let item = |suspect: SuspectClue| view! { <Suspect name=suspect.name(&puzzle) suspect /> };
        view! { <ul class="suspects">{suspects.into_iter().map(item).collect_view()}</ul> }
    });
    view! { <Headed title detail />{list} }
}

/// Its name selects it on the board.
#[component]
fn Suspect(name: Text, suspect: SuspectClue) -> impl IntoView {
    let solver: Solver = expect_context();
    let square = suspects::square_of(suspect.clue);
    let button = |mend: Mend| {
        let on_press = move || {
            solver.editor.write().apply(mend);
            // This button goes with the verdict.
            dom::focus_square(Some(square));
        };
        let name = solver::mend_spoken(name.clone(), mend.label());
        view! { <Button class="quiet" label=mend.label() name on_press /> }
    };
    let buttons = suspect.mends.into_iter().map(button).collect_view();
    view! {
        <li>
            <Button class="link-button" label=name on_press=solver.edits(move |it| it.select(square)) />
            {buttons}
        </li>
    }
}

#[component]
fn OneSolution(
    draft: Draft,
    solution: Grid,
    explanation: Explanation,
    level: Option<Level>,
) -> impl IntoView {
    let (techniques, wrong) = (explanation.techniques(), draft.entries.disagreeing_with(&solution));
    let is_off_scale = level.is_none();
    let level = match explanation.level.name() {
        _ if techniques.is_empty() => t!(solver::already_solved()),
        level if is_off_scale => t!(solver::beyond_level_needs(level)),
        level => t!(solver::level_needs(level)),
    };
    let pen = (!draft.entries.filled().is_empty()).then(|| {
        let words = match wrong.is_empty() {
            true => t!(solver::entries_right()),
            false => t!(solver::entries_wrong(finding::name_squares(draft.puzzle.layout(), wrong))),
        };
        view! { <p class:fault-text=!wrong.is_empty()>{words}</p> }
    });
    let doubt = draft.setter.is_some_and(|it| it.has_other_solution).then(|| {
        view! { <p class="fault-text">{t!(solver::not_setters_solution())}</p> }
    });
    view! {
        <p class="result">{t!(solver::one_solution())}</p>
        {doubt}
        {pen}
        <div class="chips"><span>{level}</span><TechniqueChips techniques genre=draft.puzzle.genre() /></div>
    }
}

/// One past the last step is the finished grid.
#[component]
fn Step(explanation: Explanation, shown: usize) -> impl IntoView {
    let Some(step) = explanation.steps.get(shown).cloned() else {
        return view! { <p class="result">{t!(solver::the_solution())}</p> }.into_any();
    };
    let genre = expect_context::<Solver>().editor.read_untracked().draft.puzzle.genre();
    view! {
        <div class="chips">
            <span class="muted">{t!(solver::step_of(shown + 1, explanation.steps.len()))}</span>
            <TechniqueChips techniques=vec![step.technique] genre />
        </div>
        <p>{step.text}</p>
    }
    .into_any()
}

#[component]
fn VerdictButtons(step: Memo<Option<usize>>, steps: Memo<usize>) -> impl IntoView {
    let Solver { editor, .. } = expect_context();
    let walk_to = move |place: Option<usize>| {
        editor.write().walk_to(place);
        // The button that was pressed goes when the walk begins or ends.
        spawn_local(async {
            if dom::has_lost_focus() {
                dom::focus(".verdict .primary");
            }
        });
    };
    let shown = move || step.get().unwrap_or_default();
    let is_at_end = move || shown() >= steps.get();
    let ways_on = move || {
        // Back must find the draft's id in the address, and the page leaves before any effect runs.
        let leave = move |_| {
            editor.write().note_played();
            location::rewrite(&editor.read_untracked().address());
        };
        view! {
            <a class="primary" href=move || editor.read().play_address().href() on:click=leave>{t!(solver::play())}</a>
            <Button class="quiet" label=t!(solver::step_through()) on_press=move || walk_to(Some(0)) />
        }
    };
    view! {
        <div class="strip-buttons">
            <Show when=move || step.get().is_some() fallback=ways_on>
                <Button
                    class="compact"
                    glyph=Glyph::BACK
                    label=t!(solver::previous_step())
                    disabled=move || shown() == 0
                    on_press=move || walk_to(shown().checked_sub(1))
                />
                <Button class="primary" label=t!(solver::next_step()) disabled=is_at_end on_press=move || walk_to(Some(shown() + 1)) />
                <Button class="quiet" label=t!(solver::skip_to_solution()) disabled=is_at_end on_press=move || walk_to(Some(steps.get())) />
                <Button class="compact" glyph=Glyph::CLOSE label=t!(solver::back_to_editing()) on_press=move || walk_to(None) />
            </Show>
        </div>
    }
}
