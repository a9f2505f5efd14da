//! A worksheet's sheets of paper.

use leptos::prelude::*;
use say::t;

use super::{
    request::Look,
    worksheet::{Item, Worksheet, heading},
};
use crate::{
    address,
    browser::location,
    components::{
        QrCode,
        board::{BoardPicture, Diagram},
    },
};

/// One page. Only its title changes once it is drawn.
pub fn page(
    worksheet: &Worksheet,
    look: &Look,
    title: Memo<String>,
    index: usize,
) -> Option<impl IntoView + use<>> {
    let format = look.format;
    let page = worksheet.pages(format).nth(index)?;
    let (is_answers, genre) = (page.is_answers, worksheet.genre());
    let has_codes = look.has_codes && !is_answers;
    let item = |(item, number): (&Item, usize)| {
        // A caption names the genre unless the heading does.
        let [short, full] = [false, true].map(|names_genre| item.caption(number, names_genre));
        let caption = move || {
            if genre.is_none() || !title.read().is_empty() { full.clone() } else { short.clone() }
        };
        grid(item, is_answers, has_codes, Signal::derive(caption))
    };
    let items = page.items.iter().zip(page.first_number..).map(item).collect_view();
    let (rules, is_rules_page) = (page.rules(), page.items.is_empty());
    let class = format!("sheet paper {} per-{}", format.paper, page.room);
    Some(view! {
        <div class=class class:large=format.large_print class:answers=is_answers class:coded=has_codes class:rules-page=is_rules_page>
            <div class="sheet-head">
                <span class="sheet-title" dir="auto">{move || heading(genre, &title.read(), is_answers)}</span>
                {(format.name_line && !is_answers && !is_rules_page).then(|| view! { <span class="name-line">{t!(print::name_line())}</span> })}
            </div>
            {rules.into_iter().map(|line| view! { <p class="rules">{line.to_string()}</p> }).collect_view()}
            <div class="items">{items}</div>
        </div>
    })
}

/// A puzzle or its answer, over its caption.
pub fn grid(
    item: &Item,
    is_answer: bool,
    has_codes: bool,
    caption: Signal<String>,
) -> impl IntoView + use<> {
    let values = if is_answer { item.solution } else { *item.puzzle.givens() };
    let diagram = Diagram { values, ..Diagram::of(&item.puzzle) };
    let url = has_codes.then(|| location::absolute(&address::puzzle(&item.puzzle)));
    // A long caption wraps between its parts.
    let part = |text: &str| view! { <b>{text.to_owned()}</b> };
    view! {
        <div class="item">
            <BoardPicture diagram />
            <div class="caption">
                <span>{move || caption.read().split_inclusive(" · ").map(part).collect_view()}</span>
                {url.map(|url| view! { <QrCode url /> })}
            </div>
        </div>
    }
}
