//! The space beside the board where the game speaks: status, hints, notices and the result.

use engine::{
    logic::Technique,
    play::{Marks, Phase, format_time},
    progress::Star,
    store::Switch,
};
use leptos::prelude::*;

use super::{Play, State, panels::Panel, state::Errand};
use crate::{
    address,
    ui::{
        Block, Button, Icon, group, link, nothing, paragraph, span, technique_links, trouble_notice,
    },
    words,
};

/// What there is to say about a finished game.
#[derive(Default)]
pub struct Finish {
    /// It was finished just now, not on an earlier visit.
    pub is_fresh: bool,
    pub is_new_best: bool,
    pub stars: Vec<Star>,
    pub techniques: Vec<Technique>,
}

pub fn view(play: Play, state: &State) -> AnyView {
    let session = state.session();
    let coaching = state.coaching.as_ref().filter(|_| !session.is_covered());
    let (words, buttons) = if let Some(errand) = state.errand {
        let doing = if errand == Errand::Hint {
            "Looking for the next step…"
        } else {
            "Making your puzzle…"
        };
        let cancel = Button::new("quiet", "Cancel").on(move || play.cancel_errand());
        (vec![paragraph("waiting", doing)], group("strip-buttons waiting", vec![cancel]))
    } else if session.phase() == Phase::Solved {
        (result(state), result_buttons(play, state))
    } else if let Some(coaching) = coaching {
        let text = coaching.page().map_or("", |page| &page.text);
        (vec![paragraph("hint", text), coaching.lesson_link()], coaching.buttons(play))
    } else {
        (vec![paragraph("message", &state.message)], nothing())
    };
    let notices = state.table.vault.troubles().iter().map(|&trouble| {
        trouble_notice(trouble, move || play.update().table.vault.dismiss(trouble))
    });
    let text = Block::new("strip-text").role("region").label("Messages").polite().tabindex("0");
    group(
        if coaching.is_some() { "strip coaching" } else { "strip" },
        vec![
            group("notices", notices.collect()),
            status(play, state),
            text.holding(words),
            buttons,
        ],
    )
}

fn status(play: Play, state: &State) -> AnyView {
    let (session, marks) = (state.session(), state.session().marks());
    let standing = match (marks.has(Marks::PRACTICE), marks.has(Marks::HELP)) {
        (false, false) if marks.has(Marks::UNDO) && session.origin().original().is_some() => {
            "Fresh puzzle, Undo used"
        }
        (false, false) => "Fresh puzzle",
        (true, false) => "Practice",
        (false, true) => "Assisted",
        (true, true) => "Practice, assisted",
    };
    let title = match session.origin().original() {
        Some(id) => format!(
            "Puzzle {id}{} · ",
            if state.table.collection().has_collected(id) { " (collected)" } else { "" }
        ),
        None if session.choice().is_none() => "Shared · ".into(),
        None => String::new(),
    };
    let coach = Button::switch("Coach", state.table.is_on(Switch::Coach))
        .on(move || play.flip(Switch::Coach));
    group(
        "status",
        vec![
            paragraph("", &(title + standing)),
            if session.conduct().help_needs_coach { coach } else { nothing() },
        ],
    )
}

fn result(state: &State) -> Vec<AnyView> {
    let (session, finish) = (state.session(), &state.finish);
    let mut facts = Vec::from_iter(session.choice().map(words::choice));
    if session.conduct().shows_mistakes {
        facts.push(words::count(session.mistakes() as usize, "mistake"));
    }
    if let Some(calendar) = state.calendar.as_ref().filter(|calendar| calendar.streak.current > 0) {
        facts.push(format!("{}-day streak", calendar.streak.current));
    }
    let prize = |text: &str| group("prize", vec![Icon::STAR.view(), span("", text)]);
    let best = finish.is_new_best.then(|| prize("New best time"));
    let needed = (!finish.techniques.is_empty()).then(|| span("muted", "This puzzle needed"));
    vec![
        paragraph("result", &["Solved in ", &format_time(state.seconds)].concat()),
        paragraph("muted", &facts.join(" · ")),
        group(
            "prizes",
            best.into_iter().chain(finish.stars.iter().map(|star| prize(star.task()))).collect(),
        ),
        group("chips", needed.into_iter().chain(technique_links(&finish.techniques)).collect()),
    ]
}

fn result_buttons(play: Play, state: &State) -> AnyView {
    let buttons = if state.calendar.is_some() {
        let share = Button::new("primary", "Share result")
            .on(move || play.show_panel(Some(Panel::Result { note: "" })));
        vec![share, link("quiet", address::game(state.table.game()), "Play more")]
    } else {
        vec![
            Button::new("primary", "Play another").on(move || play.choose_again()),
            link("quiet", "/stats".into(), "Your stats"),
        ]
    };
    group("strip-buttons", buttons)
}
