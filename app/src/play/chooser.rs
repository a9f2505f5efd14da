//! Choosing a level or a size.

use engine::{
    generate::Kind,
    play::{Choice, Origin},
};
use leptos::prelude::*;

use super::{Play, State, panels::Panel};
use crate::{
    address,
    ui::{Button, group, link, nothing, paragraph, span},
    words,
};

pub fn view(play: Play, state: &State) -> AnyView {
    let (session, game) = (state.session(), state.table.game());
    if let Origin::Daily(date) = session.origin() {
        let onward = if state.is_ready && date != state.today {
            link("", address::today(game), "Today’s puzzle")
        } else {
            nothing()
        };
        return group("chooser daily", vec![span("", &words::title(session)), onward]);
    }
    if !session.conduct().has_collection {
        let levels = Kind::all().filter(|kind| kind.game() == game);
        return group(
            "chooser",
            levels
                .map(|kind| option(play, state, Choice::Generated(kind), kind.level().name()))
                .collect(),
        );
    }
    let original = |size| option(play, state, Choice::Original { size }, &words::size(size));
    let generated = session.choice().filter(|choice| matches!(choice, Choice::Generated(_)));
    let more = Button::new("option wide", &generated.map_or("More puzzles".into(), words::choice))
        .pressed(generated.is_some());
    let mut options: Vec<AnyView> = Choice::ORIGINAL_SIZES.into_iter().map(original).collect();
    options.push(more.on(move || play.show_panel(Some(Panel::Kinds))));
    group("chooser", options)
}

fn option(play: Play, state: &State, choice: Choice, label: &str) -> AnyView {
    let button = Button::new("option", label).named(words::choice(choice));
    button.pressed(state.session().choice() == Some(choice)).on(move || play.choose(choice))
}

/// Every size and level that can be generated.
pub fn kinds(play: Play, state: &State) -> Vec<AnyView> {
    let game = state.table.game();
    let mut rows = vec![paragraph(
        "muted",
        "Made fresh each time, and graded by the reasoning that they need.",
    )];
    for size in Kind::sizes(game) {
        let kinds = Kind::all().filter(|kind| kind.game() == game && kind.size() == size);
        let levels =
            kinds.map(|kind| option(play, state, Choice::Generated(kind), kind.level().name()));
        rows.push(group(
            "kinds",
            vec![span("", &words::size(size)), group("chooser", levels.collect())],
        ));
    }
    rows
}
