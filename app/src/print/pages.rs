//! The sheets of paper.

use std::sync::Arc;

use engine::{Game, Puzzle, generate::Kind, grid::Grid, play::Choice};
use leptos::prelude::*;

use super::options::{self, Format};
use crate::{
    address,
    browser::location,
    components::{
        QrCode,
        board::{BoardPicture, Diagram},
    },
    words,
};

pub struct Worksheet {
    pub kind: Kind,
    pub puzzles: Vec<(Puzzle, Grid)>,
}

fn answers_per_page(format: Format) -> usize {
    if format.large_print { 4 } else { 6 }
}

impl Worksheet {
    pub fn page_count(&self, format: Format) -> usize {
        let pages = |per_page| self.puzzles.len().div_ceil(per_page);
        pages(format.per_page) + if format.answers { pages(answers_per_page(format)) } else { 0 }
    }

    pub fn link(&self, format: Format) -> String {
        let puzzles: Vec<Puzzle> = self.puzzles.iter().map(|(puzzle, _)| puzzle.clone()).collect();
        options::link(&puzzles, format)
    }
}

/// One page. The puzzles come first, then their answers on pages of their own.
#[component]
pub fn Sheet(worksheet: Arc<Worksheet>, format: Format, index: usize) -> impl IntoView {
    let Worksheet { kind, ref puzzles } = *worksheet;
    let answer_page = index.checked_sub(puzzles.len().div_ceil(format.per_page));
    let is_answers = answer_page.is_some();
    let per_page = if is_answers { answers_per_page(format) } else { format.per_page };
    let item = |((puzzle, solution), number): (&(Puzzle, Grid), usize)| {
        let values = if is_answers { *solution } else { *puzzle.givens() };
        let diagram = Diagram { values, ..Diagram::of(puzzle) };
        let url = (!is_answers).then(|| location::absolute(&address::puzzle(puzzle)));
        view! {
            <div class="item">
                <BoardPicture diagram />
                <div class="caption">
                    <span>{format!("No. {number} · {}", words::choice(Choice::Generated(kind)))}</span>
                    {url.map(|url| view! { <QrCode url /> })}
                </div>
            </div>
        }
    };
    let numbered = puzzles.iter().zip(1..).skip(answer_page.unwrap_or(index) * per_page);
    let items = numbered.take(per_page).map(item).collect_view();
    view! {
        <div
            class=format!("sheet paper {} per-{per_page}", format.paper)
            class:large=format.large_print
            class:answers=is_answers
        >
            <div class="sheet-head">
                <span class="sheet-title">{kind.game().name()}{is_answers.then_some(" answers")}</span>
                {(format.name_line && !is_answers).then(|| view! { <span class="name-line">"Name"</span> })}
            </div>
            {(format.rules && !is_answers).then(|| view! { <p class="rules">{rules(kind)}</p> })}
            <div class="items">{items}</div>
        </div>
    }
}

fn rules(kind: Kind) -> String {
    let (houses, signs) = match kind.game() {
        Game::Sudoku => ("row, column and 3×3 box", ""),
        Game::Futoshiki => ("row and column", ", and every sign points at the smaller number"),
    };
    format!(
        "Fill the grid so that every {houses} holds each number from 1 to {} once{signs}.",
        kind.size()
    )
}
