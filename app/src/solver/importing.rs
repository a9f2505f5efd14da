//! Pasting, dropping and opening.

use engine::{
    grid::Candidate,
    import::{Cause, Contents, Imported, MAX_BYTES},
};
use leptos::{ev, html::Textarea, prelude::*, task::spawn_local};
use say::{Text, solver, t};
use web_sys::Event;

use super::{context::Solver, draft::Draft};
use crate::{
    browser::{
        self, dom, events,
        files::{self, File},
        photo::Source,
        time, worker,
    },
    components::{
        Button,
        form::{FileButton, NumberField, Outcome, SelectField},
    },
};

/// A longer file's puzzles are picked by number.
const LONGEST_LIST: usize = 200;

#[derive(Clone, Copy)]
struct Reader {
    solver: Solver,
    text_box: NodeRef<Textarea>,
    /// The box holds a text that has been read, and not touched since.
    is_spent: StoredValue<bool>,
    /// The puzzles of the last file, and the number of the one on the board.
    offered: RwSignal<Vec<Imported>>,
    chosen: RwSignal<String>,
    /// What could not be read of that file, in sentences.
    left_out: RwSignal<Option<String>>,
}

#[component]
pub fn Importer() -> impl IntoView {
    let reader = Reader {
        solver: expect_context(),
        text_box: NodeRef::new(),
        is_spent: StoredValue::new(false),
        offered: RwSignal::default(),
        chosen: RwSignal::default(),
        left_out: RwSignal::default(),
    };
    browser::after_hydration(move || {
        window_event_listener(ev::dragover, |event| event.prevent_default());
        window_event_listener(ev::drop, move |event| reader.receive(&event));
        window_event_listener(ev::paste, move |event| reader.receive(&event));
    });
    let (id, label, chosen) = ("puzzle-in-the-file", solver::puzzle_in_file, reader.chosen);
    let choose = Callback::new(move |number| reader.choose(number));
    let choice = move || match &reader.offered.read()[..] {
        [] | [_] => ().into_any(),
        all if all.len() > LONGEST_LIST => {
            let most = all.len();
            view! { <NumberField id label=label() text=chosen most on_input=choose /> }.into_any()
        }
        all => {
            let option = |(found, number): (&Imported, usize)| {
                let words = match &found.label {
                    Some(name) => t!(solver::puzzle_by_name(number, name)),
                    None => t!(solver::puzzle_by_line(number, found.line)),
                };
                (number.to_string(), words)
            };
            let options: Vec<_> = all.iter().zip(1..).map(option).collect();
            view! { <SelectField id label=label() options chosen on_change=choose /> }.into_any()
        }
    };
    view! {
        <div class="section importer">
            <h2>{t!(solver::importer_heading())}</h2>
            <div class="field">
                <label for="puzzle-text">{t!(solver::puzzle_text())}</label>
                <textarea
                    id="puzzle-text"
                    rows="3"
                    spellcheck="false"
                    autocapitalize="off"
                    autocomplete="off"
                    placeholder=t!(solver::puzzle_text_placeholder())
                    node_ref=reader.text_box
                    on:input=move |_| reader.is_spent.set_value(false)
                ></textarea>
            </div>
            <div class="buttons">
                <Button class="quiet" label=t!(solver::read_the_text()) on_press=move || reader.read_text_box() />
                <FileButton label=t!(solver::open_a_file()) on_choose=move |file| reader.read_file(file) />
            </div>
            <Outcome result=reader.solver.import_outcome />
            <p class="fault-text left-out" aria-live="polite">{move || reader.left_out.get()}</p>
            {choice}
        </div>
    }
}

impl Reader {
    fn receive(self, event: &Event) {
        let is_in_text_box = events::closest(event, "#puzzle-text").is_some();
        let text = files::carried_text(event);
        // Spreadsheets copy a picture of the cells along with their text.
        if let Some(file) = File::from_event(event).filter(|it| text.is_none() || !it.is_picture())
        {
            event.prevent_default();
            return self.read_file(file);
        }
        let Some(text) = text.filter(|_| is_in_text_box || !events::is_in_text_field(event)) else {
            return;
        };
        if text.len() > MAX_BYTES {
            event.prevent_default();
            return self.refuse(Cause::TooLarge.text());
        }
        // A paste joins only what the player is writing. Otherwise it is a new puzzle.
        if (!is_in_text_box || self.is_spent.get_value())
            && let Some(text_box) = self.text_box.get_untracked()
        {
            event.prevent_default();
            text_box.set_value(&text);
        }
        spawn_local(async move {
            // The browser puts the text in the box only after this event.
            time::sleep(0).await;
            self.read_text_box();
        });
    }

    fn read_text_box(self) {
        let text = self.text_box.get_untracked().map(|it| it.value()).unwrap_or_default();
        self.is_spent.set_value(true);
        spawn_local(self.read(text.into_bytes()));
    }

    fn read_file(self, file: File) {
        if file.is_picture() {
            return self.solver.read_picture(Source::File(file));
        }
        if file.size() > MAX_BYTES {
            return self.refuse(Cause::TooLarge.text());
        }
        spawn_local(async move {
            match file.bytes().await {
                Some(bytes) => self.read(bytes).await,
                None => self.refuse(solver::file_unreadable()),
            }
        });
    }

    async fn read(self, bytes: Vec<u8>) {
        self.solver.import_outcome.set(Ok(t!(solver::reading())));
        self.left_out.set(None);
        match worker::run(jobs::Import(bytes)).await {
            Ok(Contents { puzzles: offered, left_out }) => {
                // With a choice to make or a notice to read, the player has more to do here.
                let is_done =
                    matches!(&offered[..], [only] if only.notice.is_none()) && left_out.is_none();
                self.left_out.set(left_out);
                self.offered.set(offered);
                self.choose("1".into());
                dom::reveal(if is_done { ".solver .game" } else { ".importer" });
            }
            Err(cause) => self.refuse(Text::worded(cause)),
        }
    }

    fn refuse(self, cause: Text) {
        self.solver.import_outcome.set(Err(t!(grammar::sentence(cause))));
        self.offered.set(Vec::new());
        self.left_out.set(None);
        spawn_local(async {
            // The cause makes the section taller.
            browser::after_redraw().await;
            dom::reveal(".importer");
        });
    }

    fn choose(self, number: String) {
        let offered = self.offered.read_untracked();
        let index = number.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        let Some(found) = index.and_then(|index| offered.get(index)).cloned() else { return };
        let notes_in = |at| found.notes(at).iter().map(move |digit| Candidate::new(at, digit));
        let notes = found.puzzle.frame().squares().iter().flat_map(notes_in).collect();
        let notice = found.notice.map(|notice| notice.text()).unwrap_or_default();
        let news = solver::puzzles_read(offered.len()).then(notice);
        self.chosen.set(number);
        self.solver.import_outcome.set(Ok(news.into()));
        self.solver.editor.write().open(Draft {
            entries: found.entries,
            notes,
            setter: found.setter,
            ..Draft::of(found.puzzle)
        });
    }
}
