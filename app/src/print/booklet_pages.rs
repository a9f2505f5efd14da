//! A booklet's sheets of paper.

use engine::{
    Genre,
    grid::{Grid, SquareSet},
};
use leptos::{either::EitherOf3, prelude::*};
use say::{Text, print, t};

use super::{
    booklet::{Booklet, Content, Leaf},
    example::Example,
    pages::grid,
    request::Look,
    rules,
};
use crate::components::{
    Emblem,
    board::{BoardPicture, Diagram},
};

/// The most characters that the cover sets in its largest type.
const LARGE_TITLE: usize = 32;

/// One page. Only its title changes once it is drawn.
pub fn page(
    booklet: &Booklet,
    look: &Look,
    typed: Memo<String>,
    index: usize,
) -> Option<impl IntoView + use<>> {
    let Leaf { number, content } = booklet.leaves(look).into_iter().nth(index)?;
    let (format, usual) = (look.format, booklet.usual_title());
    let title = Signal::derive(move || {
        Some(typed.get()).filter(|it| !it.is_empty()).unwrap_or(usual.to_string())
    });
    let is_answers = matches!(content, Content::Answers(_));
    let has_codes = look.has_codes && matches!(content, Content::Puzzles(_));
    let numbered = |index: usize| {
        let item = &booklet.sheet.items[index];
        let caption = match booklet.page_of(index, look).filter(|_| is_answers) {
            Some(page) => format!("{} · {}", print::puzzle_number(index + 1), print::on_page(page)),
            None => item.caption(index + 1, true),
        };
        grid(item, is_answers, has_codes, caption.into())
    };
    let (room, body) = match content.clone() {
        Content::Cover => (1, EitherOf3::A(cover(booklet, look, title))),
        Content::Guide(at) => {
            let games = booklet.examples[at.clone()].iter().map(|example| guide(booklet, example));
            (at.len(), EitherOf3::B(view! { <div class="guides">{games.collect_view()}</div> }))
        }
        Content::Puzzles(at) | Content::Answers(at) => (
            if is_answers { format.answers_per_page() } else { booklet.ramp.per_page },
            EitherOf3::C(view! { <div class="items">{at.map(numbered).collect_view()}</div> }),
        ),
    };
    let is_inside = content != Content::Cover;
    let headings: Vec<_> = booklet.headings(&content).into_iter().map(String::from).collect();
    let has_name_line = format.name_line && number == 1;
    let head = is_inside.then(|| {
        view! {
            <div class="sheet-head">
                <span class="sheet-title">{headings.join(" · ")}</span>
                {has_name_line.then(|| view! { <span class="name-line">{t!(print::name_line())}</span> })}
            </div>
        }
    });
    let foot = is_inside.then(|| view! {
        <div class="sheet-foot"><span dir="auto">{title}</span><span class="page-number">{number}</span></div>
    });
    let class = format!("sheet paper booklet {} per-{room}", format.paper);
    Some(view! {
        <div class=class class:large=format.large_print class:answers=is_answers class:coded=has_codes>
            {head}{body}{foot}
        </div>
    })
}

fn cover(booklet: &Booklet, look: &Look, title: Signal<String>) -> impl IntoView + use<> {
    let game = |genre: Genre| view! { <li><Emblem genre />{genre.name().to_string()}</li> };
    let games = booklet.sheet.genre().is_none().then(|| {
        view! { <ul class="front-games">{booklet.sheet.genres().into_iter().map(game).collect_view()}</ul> }
    });
    let section = |(name, page): (Text, usize)| view! { <li><span>{name.to_string()}</span><span>{page}</span></li> };
    let contents = booklet.contents(look).into_iter().map(section).collect_view();
    let diagram = booklet.examples.first().map(|example| Diagram::of(&example.puzzle));
    view! {
        <div class="front">
            <p class="front-title" class:long={move || title.read().chars().count() > LARGE_TITLE} dir="auto">{title}</p>
            <p class="front-subtitle">{booklet.subtitle().to_string()}</p>
            <div class="fitted">{diagram.map(|diagram| view! { <BoardPicture diagram /> })}</div>
            {games}
            <ol class="front-contents">{contents}</ol>
            {look.format.name_line.then(|| view! { <span class="name-line">{t!(print::name_line())}</span> })}
        </div>
    }
}

/// A game's rules, and its example beside the answer.
fn guide(booklet: &Booklet, example: &Example) -> impl IntoView + use<> {
    let Example { puzzle, solution, before, found, text } = example;
    let (genre, size) = (puzzle.genre(), puzzle.layout().size());
    let ruled = [booklet.sheet.puzzles_of(&[genre]), vec![puzzle]].concat();
    let figure = |values: Grid, caption: Text| {
        let diagram =
            Diagram { values, selection: SquareSet::of(found.square), ..Diagram::of(puzzle) };
        view! { <div class="fitted"><BoardPicture diagram has_rulers=true /><span>{caption.to_string()}</span></div> }
    };
    let caption = match before == puzzle.givens() {
        true => print::example_at_start(size),
        false => print::example_under_way(size),
    };
    view! {
        <div class="guide">
            <p class="guide-name"><Emblem genre />{genre.name().to_string()}</p>
            <p class="guide-rules">{Text::sentences(rules::paragraphs(&ruled)).to_string()}</p>
            {figure(*before, caption)}
            {figure(*solution, print::example_answer())}
            <p class="guide-step"><b>{t!(print::example_question())}</b>{text.clone()}</p>
        </div>
    }
}
