//! Pasting, dropping and opening.

use engine::import::{Cause, MAX_BYTES};
use leptos::prelude::*;
use web_sys::Event;

use super::{Draft, Solver, State};
use crate::{
    browser::{
        dom,
        files::{self, File},
    },
    desk::{form, jobs::Import},
    jobs,
    ui::{Button, group, heading, nothing},
    words,
};

const TEXT_BOX: &str = "#puzzle-text";
/// A longer file's puzzles are picked by number.
const LONGEST_LIST: usize = 200;

pub fn view(solver: Solver, state: &State) -> AnyView {
    let text_box = view! {
        <div class="field">
            <label for="puzzle-text">"Puzzle text"</label>
            <textarea
                id="puzzle-text"
                rows="3"
                spellcheck="false"
                autocapitalize="off"
                autocomplete="off"
                placeholder="Paste here, or drop a file on the page"
            ></textarea>
        </div>
    };
    let buttons = vec![
        Button::new("quiet", "Read the text").on(move || solver.read_text_box()),
        form::file_button("Open a file", Box::new(move |file| solver.read_file(file))),
    ];
    group(
        "section",
        vec![
            heading("Or bring one in"),
            text_box.into_any(),
            group("buttons", buttons),
            form::outcome(&state.import_outcome),
            choice(solver, state),
        ],
    )
}

fn choice(solver: Solver, state: &State) -> AnyView {
    let choose = move |number: String| {
        number.parse::<usize>().into_iter().for_each(|number| solver.choose(number.wrapping_sub(1)))
    };
    let (label, chosen) = ("Puzzle in the file", (state.chosen + 1).to_string());
    match state.offered.len() {
        0 | 1 => nothing(),
        count if count > LONGEST_LIST => form::number(label, chosen, count, Box::new(choose)),
        _ => {
            let options = state.offered.iter().zip(1_usize..).map(|(found, number)| {
                let name = found.label.clone().unwrap_or_else(|| format!("line {}", found.line));
                (number.to_string(), format!("{number}: {name}"))
            });
            form::select(label, options.collect(), &chosen, choose)
        }
    }
}

impl Solver {
    pub(super) fn listen_for_files(self) {
        dom::listen("dragover", |event| event.prevent_default());
        for name in ["drop", "paste"] {
            dom::listen(name, move |event| self.receive(&event));
        }
    }

    fn receive(self, event: &Event) {
        let is_in_text_box = dom::closest(event, TEXT_BOX).is_some();
        let text = files::carried_text(event);
        // Spreadsheets copy a picture of the cells along with their text.
        if let Some(file) =
            File::from_event(event).filter(|file| text.is_none() || !file.is_picture())
        {
            event.prevent_default();
            self.read_file(file);
        } else if let Some(text) = text.filter(|_| is_in_text_box || !dom::is_in_text_field(event))
        {
            if text.len() > MAX_BYTES {
                event.prevent_default();
                return self.refuse(&Cause::TooLarge.to_string());
            }
            if !is_in_text_box {
                event.prevent_default();
                dom::set_value(TEXT_BOX, &text);
            }
            leptos::task::spawn_local(async move {
                // The browser puts the text in the box only after this event.
                crate::browser::time::sleep(0).await;
                self.read_text_box();
            });
        }
    }

    fn read_text_box(self) {
        leptos::task::spawn_local(self.read(dom::value(TEXT_BOX).into_bytes()));
    }

    fn read_file(self, file: File) {
        if file.size() > MAX_BYTES {
            return self.refuse(&Cause::TooLarge.to_string());
        }
        leptos::task::spawn_local(async move {
            match file.bytes().await {
                Some(bytes) => self.read(bytes).await,
                None => self.refuse("that file could not be read"),
            }
        });
    }

    async fn read(self, bytes: Vec<u8>) {
        self.0.write().import_outcome = Ok("Reading…".into());
        let before = self.0.read_untracked().draft.puzzle.clone();
        match jobs::run(Import(bytes)).await {
            Some(Ok(offered)) => {
                self.0.write().offered = offered;
                self.choose(0);
            }
            Some(Err(cause)) => self.refuse(&cause),
            None => return self.0.write().import_outcome = Ok(String::new()),
        }
        // Reading may have pushed aside the verdict on a puzzle that is still on the board.
        if self.0.with_untracked(|state| state.verdict.is_none() && state.draft.puzzle == before) {
            self.examine();
        }
    }

    fn refuse(self, cause: &str) {
        let mut state = self.0.write();
        (state.import_outcome, state.offered) = (Err(words::sentence(cause)), Vec::new());
    }

    fn choose(self, index: usize) {
        let mut state = self.0.write();
        let Some(found) = state.offered.get(index).cloned() else { return };
        let news = format!(
            "Read {}. {}",
            words::count(state.offered.len(), "puzzle"),
            found.notice.unwrap_or_default()
        );
        (state.chosen, state.import_outcome) = (index, Ok(news));
        drop(state);
        self.revise(Draft { puzzle: found.puzzle, entries: found.entries });
    }
}
