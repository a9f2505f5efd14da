//! Which words each game's page has, and how prose gets its links.

mod clued;
mod family;

use engine::Genre;
use leptos::prelude::*;
use say::{Text, pages, prose, t};

use crate::address::Mount;

/// Prose is written with links from the site's own root. This aims them at wherever the site stands,
/// in the page's language.
pub fn linked(prose: Text) -> String {
    const LINK: &str = "href=\"";
    let html = String::from(prose);
    let (mount, mut pieces) = (Mount::current(), html.split(LINK));
    let start = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(start, |html, piece| match piece.split_once('"') {
        Some((link, rest)) if link.starts_with('/') => {
            html + LINK + &mount.page(link) + "\"" + rest
        }
        _ => html + LINK + piece,
    })
}

/// A question and its answer, in plain text: they are structured data too.
pub type Answer = (Text, Text);

pub struct GameProse {
    pub title: Text,
    pub description: Text,
    /// The rules in a line, for the home page.
    pub pitch: Text,
    pub article: Text,
    pub answers: &'static [Answer],
}

pub fn of(genre: Genre) -> GameProse {
    match genre {
        Genre::Sudoku => SUDOKU,
        Genre::Futoshiki => FUTOSHIKI,
        Genre::Killer => family::KILLER,
        Genre::Jigsaw => family::JIGSAW,
        Genre::X => family::X,
        Genre::GreaterThan => family::GREATER_THAN,
        Genre::Mini => family::MINI,
        Genre::Thermo => clued::THERMO,
        Genre::Arrow => clued::ARROW,
        Genre::Kropki => clued::KROPKI,
        Genre::AntiKnight => clued::ANTI_KNIGHT,
        Genre::Calcudoku => clued::CALCUDOKU,
    }
}

const SUDOKU: GameProse = GameProse {
    title: pages::sudoku_title(),
    description: pages::sudoku_description(),
    pitch: pages::sudoku_pitch(),
    article: prose::sudoku(),
    answers: &[
        (pages::guess_question(), pages::sudoku_guess_answer()),
        (pages::sudoku_mistakes_question(), pages::sudoku_mistakes_answer()),
        (pages::sudoku_notes_question(), pages::sudoku_notes_answer()),
        (pages::levels_question(), pages::sudoku_levels_answer()),
        (pages::sudoku_hint_question(), pages::sudoku_hint_answer()),
        (pages::sudoku_free_question(), pages::sudoku_free_answer()),
    ],
};

const FUTOSHIKI: GameProse = GameProse {
    title: pages::futoshiki_title(),
    description: pages::futoshiki_description(),
    pitch: pages::futoshiki_pitch(),
    article: prose::futoshiki(),
    answers: &[
        (pages::guess_question(), pages::futoshiki_guess_answer()),
        (pages::sign_question(), pages::futoshiki_sign_answer()),
        (pages::futoshiki_start_question(), pages::futoshiki_start_answer()),
        (pages::futoshiki_star_question(), pages::futoshiki_star_answer()),
    ],
};

#[component]
pub fn Questions(answers: &'static [Answer]) -> impl IntoView {
    let entry = |(question, answer): &Answer| {
        view! { <h3>{question.to_string()}</h3><p>{answer.to_string()}</p> }
    };
    view! { <h2>{t!(pages::questions())}</h2>{answers.iter().map(entry).collect_view()} }
}

#[component]
pub fn KeyList() -> impl IntoView {
    view! { <dl class="keys" inner_html=t!(prose::keys())></dl> }
}

#[component]
pub fn KeysTemplate() -> impl IntoView {
    view! { <template id="keys"><KeyList /></template> }
}
