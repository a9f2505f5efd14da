//! A puzzle from a picture: the ways in, the wait, and the confirmation.

use engine::{diagnose::Verdict, grid::Square};
use leptos::{prelude::*, task::spawn_local};
use say::{Text, grammar, photo, t};

use super::{
    context::{Progress, Solver},
    editor::Editor,
    headed::Headed,
    sightings::{self, Sightings},
};
use crate::{
    browser::{
        self, dom,
        files::File,
        location,
        photo::{Refusal, Remedy, Source},
    },
    components::{Button, Glyph},
};

impl Solver {
    pub(super) fn read_picture(self, source: Source) {
        // The corners are marked in a dialog, which may be cancelled.
        if !matches!(source, Source::Corners) {
            self.progress.set(Progress::Reading);
            dom::reveal(".solver .game");
        }
        spawn_local(async move {
            let Some(grids) = browser::photo::read(source).await else { return };
            match Sightings::new(grids) {
                Ok(sightings) => {
                    self.sightings.set(sightings);
                    self.review_shown_grid();
                }
                Err(refusal) => {
                    // A review that is under way goes on, but its picture has been let go.
                    if refusal.remedy == Some(Remedy::MarkCorners) {
                        self.sightings.write().keep_only_shown();
                    }
                    self.progress.set(Progress::Refused(refusal));
                }
            }
            focus_next_step();
        });
    }

    fn review_shown_grid(self) {
        if let Some((index, reading)) = self.sightings.read_untracked().shown() {
            self.editor.write().start_review(sightings::draft_of(reading), reading.unsure);
            browser::photo::show(index);
        }
        self.progress.set(Progress::Idle);
    }

    /// Links that offer a photo open `?photo`.
    pub(super) fn follow_picture_link(self) {
        if location::query("photo").is_some() {
            dom::focus(".verdict input");
        }
    }
}

/// The button that was pressed goes as the strip changes.
fn focus_next_step() {
    spawn_local(async { dom::focus(".verdict :is(.primary:not(label), input)") });
}

#[component]
pub fn PictureButtons() -> impl IntoView {
    let solver: Solver = expect_context();
    let button = move |class: &'static str, label: String, capture: Option<&'static str>| {
        let change = move |event| {
            File::from_event(&event)
                .into_iter()
                .for_each(|it| solver.read_picture(Source::File(it)));
        };
        view! { <label class=class>{label}<input type="file" accept="image/*" capture=capture on:change=change /></label> }
    };
    view! {
        <div class="strip-buttons">
            {button("primary file", t!(photo::take()), Some("environment"))}
            {button("quiet file", t!(photo::choose()), None)}
        </div>
    }
}

/// The reader's script paints the canvas.
#[component]
pub fn StraightenedPhoto() -> impl IntoView {
    let Solver { editor, .. } = expect_context();
    let cursor = move || {
        let (layout, square) = editor.with(|editor| Some((editor.layout(), editor.cursor?)))?;
        Some(format!("M{} {}h1v1h-1z", layout.column(square), layout.row(square)))
    };
    let extent = move || format!("0 0 {0} {0}", editor.read().layout().size());
    view! {
        <div class="photo" role="img" aria-label=t!(photo::straightened()) hidden=move || !editor.read().has_picture()>
            <canvas></canvas>
            <svg class="photo-cursor" viewBox=extent><path d=cursor /></svg>
        </div>
    }
}

/// What the strip says in place of the verdict, while a picture is in hand.
pub fn strip_text(solver: Solver) -> Option<AnyView> {
    let (title, detail) = match solver.progress.get() {
        Progress::Reading => (photo::reading(), photo::stays_on_device()),
        Progress::Refused(refusal) => (photo::not_read(), grammar::sentence(refusal.cause)),
        Progress::Idle if solver.is_reviewing.get() => {
            let title = if solver.lacks_cages.get() {
                photo::looks_like_killer()
            } else {
                photo::is_this_your_grid()
            };
            match solver.editor.read().has_picture() {
                true => (title, solver.sightings.read().around(advice(solver))),
                false => (title, advice(solver)),
            }
        }
        Progress::Idle => return None,
    };
    Some(view! { <Headed title detail /> }.into_any())
}

fn advice(solver @ Solver { editor, finding, .. }: Solver) -> Text {
    let is_faulty =
        matches!(&*finding.read(), Some(Ok(it)) if !matches!(it.verdict, Verdict::Unique(_)));
    match (editor.read().unsure().len(), is_faulty) {
        (0, _) if solver.lacks_cages.get() => photo::cages_not_read().then(photo::draw_them_next()),
        (count, _) if solver.lacks_cages.get() => {
            photo::cages_not_read().then(photo::check_then_draw(count))
        }
        (0, false) => photo::no_doubt(),
        (0, true) => photo::not_one_solution().then(photo::compare()),
        (count, false) => photo::check(count),
        (count, true) => photo::not_one_solution().then(photo::check(count)),
    }
}

/// The buttons that go with [`strip_text`].
pub fn strip_buttons(solver: Solver, has_unsure: Memo<bool>) -> Option<AnyView> {
    let Solver { editor, progress, is_reviewing, .. } = solver;
    let button =
        |class, label: Text, on_press: Callback<()>| view! { <Button class label on_press /> };
    let buttons = match progress.get() {
        Progress::Reading => Vec::new(),
        Progress::Refused(Refusal { remedy, .. }) => {
            let close = Callback::new(move |()| {
                progress.set(Progress::Idle);
                focus_next_step();
            });
            let (label, on_press) = match remedy {
                Some(Remedy::MarkCorners) => (photo::mark_corners(), corners(solver)),
                Some(Remedy::TryAgain) => (
                    photo::try_again(),
                    Callback::new(move |()| solver.read_picture(Source::Again)),
                ),
                None => (photo::close(), close),
            };
            let close = remedy.map(|_| button("quiet", photo::close(), close));
            [button("primary", label, on_press)].into_iter().chain(close).collect()
        }
        Progress::Idle if is_reviewing.get() => {
            let confirm = Callback::new(move |()| {
                editor.write().confirm();
                if editor.read_untracked().is_drawing() {
                    editor.write().select(Square::new(0));
                    dom::focus_square(editor.read_untracked().cursor);
                } else {
                    focus_next_step();
                }
            });
            let next = Callback::new(move |()| {
                editor.write().accept_and_go_on();
                dom::focus_square(editor.with_untracked(|editor| editor.cursor));
            });
            let next = has_unsure.get().then(|| button("quiet", photo::next_unsure(), next));
            let label =
                if solver.lacks_cages.get() { photo::draw_cages() } else { photo::confirm() };
            next.into_iter().chain([button("primary", label, confirm)]).collect()
        }
        Progress::Idle => return None,
    };
    Some(view! { <div class="strip-buttons">{buttons}</div> }.into_any())
}

fn corners(solver: Solver) -> Callback<()> {
    Callback::new(move |()| solver.read_picture(Source::Corners))
}

#[component]
pub fn ReviewActions() -> impl IntoView {
    let solver: Solver = expect_context();
    let discard = move || {
        solver.editor.update(Editor::discard);
        focus_next_step();
    };
    let next = move || {
        solver.sightings.write().advance();
        solver.review_shown_grid();
    };
    view! {
        <Show when=move || solver.editor.read().has_picture() && solver.sightings.read().has_choice()>
            <Button class="tool" glyph=Glyph::FORWARD label=photo::next_grid() on_press=next />
        </Show>
        <Button class="tool" glyph=Glyph::CLOSE label=photo::discard() on_press=discard />
        <Show when=move || solver.editor.read().has_picture()>
            <Button class="tool" glyph=Glyph::FULL_SCREEN label=photo::move_corners() on_press=corners(solver) />
        </Show>
    }
}
