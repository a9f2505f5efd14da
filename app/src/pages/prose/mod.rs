//! The site's words.

mod family;

use engine::Genre;
use leptos::prelude::*;

pub const HOME: &str = include_str!("home.html");
pub const DAILY: &str = include_str!("daily.html");
pub const FAMILY_DAILY: &str = include_str!("family-daily.html");
pub const IPHONE: &str = include_str!("iphone.html");
pub const SOLVER: &str = include_str!("solver.html");
pub const PRIVACY: &str = include_str!("privacy.html");

/// A question and its answer, in plain text: they are structured data too.
pub type Answer = (&'static str, &'static str);

pub struct GameProse {
    pub title: &'static str,
    pub description: &'static str,
    /// The rules in a line, for the home page.
    pub pitch: &'static str,
    pub article: &'static str,
    pub answers: &'static [Answer],
}

pub fn of(genre: Genre) -> &'static GameProse {
    match genre {
        Genre::Sudoku => &SUDOKU,
        Genre::Futoshiki => &FUTOSHIKI,
        Genre::Killer => &family::KILLER,
        Genre::Jigsaw => &family::JIGSAW,
        Genre::X => &family::X,
        Genre::GreaterThan => &family::GREATER_THAN,
        Genre::Mini => &family::MINI,
        _ => &SUDOKU,
    }
}

const SUDOKU: GameProse = GameProse {
    title: "Sudoku: free, with no guessing, from Easy to Master · Pencilmark",
    description: "Play free Sudoku at five levels. Every grid has one solution and a logical path to it, with notes, undo and a coach that explains. Works offline.",
    pitch: "1 to 9, once in each row, column and box.",
    article: include_str!("sudoku.html"),
    answers: &[
        (
            "Will I ever have to guess?",
            "No. Before a grid is dealt, a solver that works as a person does has to finish it, using only the techniques of its level. If you are stuck, there is either a step that you have not seen yet or a wrong entry, and the coach can tell you which.",
        ),
        (
            "What does the mistakes counter count?",
            "It goes up by one each time you place a number that is already in the same row, column or box. It has no limit and never ends a game. It does not look at the solution, so a wrong number that clashes with nothing is not counted.",
        ),
        (
            "How do notes work?",
            "Switch on Notes, hold Shift, or long-press a key of the pad, and numbers go in small. They are your own reminders: a note is never a mistake. Auto notes, in Menu, keeps them all up to date, less any that you remove, and has best times of its own.",
        ),
        (
            "How do the levels differ?",
            "By the reasoning that they need. Easy has about 40 givens and falls to scanning. Medium has about 32 and needs singles. Hard has about 26 and needs pairs or pointing. Expert goes beyond the five techniques, and Master needs a chain.",
        ),
        (
            "Can I get a hint?",
            "Yes. Help switches on the coach, with Hint and Check. A hint first shows where to look, then names the technique, then gives the whole reason, and you choose how far to read. With Auto notes it starts from your notes. Inside a hint, Why? explains any square that you pick. Check marks your wrong numbers. A game with help still counts as solved, but does not set a best time.",
        ),
        (
            "Is it free, and does it work on a phone?",
            "It is free, with no adverts and no account. It is made for phones as much as for computers, can be installed as an app, and works offline after one visit.",
        ),
    ],
};

const FUTOSHIKI: GameProse = GameProse {
    title: "Futoshiki: free greater-than puzzles, 4×4 to 9×9 · Pencilmark",
    description: "Play free Futoshiki: 48 originals to collect, and endless graded puzzles from 4×4 to 9×9. One solution each, with hints that explain. Works offline.",
    pitch: "Each number once per row and column, and every sign true.",
    article: include_str!("futoshiki.html"),
    answers: &[
        (
            "Will I ever have to guess?",
            "No. Each puzzle has exactly one solution, and Hint can explain a path to it one forced step at a time.",
        ),
        (
            "Do squares with a sign differ by exactly one?",
            "No. A sign says only which number is smaller. Both 1 < 2 and 1 < 4 are true.",
        ),
        (
            "Where should I start on a grid with no numbers?",
            "At the signs. The greater square of any sign cannot be 1, and the smaller cannot be the highest number. Look along each row and column for the one square where 1, or the highest number, can still go.",
        ),
        (
            "Can I lose a star?",
            "No. Restarting, changing size and starting a new puzzle all leave your stars and your collection as they are.",
        ),
    ],
};

#[component]
pub fn Questions(answers: &'static [Answer]) -> impl IntoView {
    let entry = |&(question, answer): &Answer| view! { <h3>{question}</h3><p>{answer}</p> };
    view! { <h2>"Questions"</h2>{answers.iter().map(entry).collect_view()} }
}

#[component]
pub fn KeyList() -> impl IntoView {
    view! { <dl class="keys" inner_html=include_str!("keys.html")></dl> }
}

#[component]
pub fn KeysTemplate() -> impl IntoView {
    view! { <template id="keys"><KeyList /></template> }
}
