//! The sheets of paper.

use engine::{Game, Puzzle, generate::Kind, grid::Grid, play::Choice};
use leptos::prelude::*;

use super::options::Format;
use crate::{
    address,
    board::{Scene, board},
    browser::location,
    ui::{group, nothing, paragraph, qr_code, span},
    words,
};

pub struct Worksheet {
    pub kind: Kind,
    pub puzzles: Vec<(Puzzle, Grid)>,
}

impl Worksheet {
    fn answers_per_page(format: Format) -> usize {
        if format.large_print { 4 } else { 6 }
    }

    pub fn page_count(&self, format: Format) -> usize {
        let pages = |per_page| self.puzzles.len().div_ceil(per_page);
        pages(format.per_page)
            + if format.answers { pages(Self::answers_per_page(format)) } else { 0 }
    }

    /// The puzzles come first, then their answers on pages of their own.
    pub fn page(&self, format: Format, index: usize) -> AnyView {
        let answer_page = index.checked_sub(self.puzzles.len().div_ceil(format.per_page));
        let is_answers = answer_page.is_some();
        let per_page = if is_answers { Self::answers_per_page(format) } else { format.per_page };
        let numbered = self
            .puzzles
            .iter()
            .zip(1_usize..)
            .skip(answer_page.unwrap_or(index) * per_page)
            .take(per_page);
        let level = words::choice(Choice::Generated(self.kind));
        let items = numbered.map(|((puzzle, solution), number)| {
            let scene = Scene {
                values: if is_answers { solution } else { puzzle.givens() },
                ..Scene::of(puzzle)
            };
            let code = if is_answers {
                nothing()
            } else {
                qr_code(&location::absolute(&address::puzzle(puzzle)))
            };
            let caption =
                group("caption", vec![span("", &format!("No. {number} · {level}")), code]);
            group("item", vec![board(&scene), caption])
        });

        let title = [self.kind.game().name(), if is_answers { " answers" } else { "" }].concat();
        let name_line =
            if format.name_line && !is_answers { span("name-line", "Name") } else { nothing() };
        let rules = if format.rules && !is_answers {
            paragraph("rules", &rules(self.kind))
        } else {
            nothing()
        };
        let class = format!(
            "sheet paper {} per-{per_page}{}{}",
            format.paper,
            if format.large_print { " large" } else { "" },
            if is_answers { " answers" } else { "" }
        );
        let parts = vec![
            group("sheet-head", vec![span("sheet-title", &title), name_line]),
            rules,
            group("items", items.collect()),
        ];
        view! { <div class=class>{parts}</div> }.into_any()
    }
}

fn rules(kind: Kind) -> String {
    match kind.game() {
        Game::Sudoku => "Fill the grid so that every row, column and 3×3 box holds each number \
                         from 1 to 9 once."
            .into(),
        Game::Futoshiki => {
            format!(
                "Fill the grid so that every row and column holds each number from 1 to {} once, \
                 and every sign points at the smaller number.",
                kind.size()
            )
        }
    }
}
