//! The worksheet form.

use engine::{Game, Level, generate::Kind, sheet::MAX_PUZZLES};
use leptos::prelude::*;

use super::{
    Press, State,
    options::{Format, PAPERS, PER_PAGE},
};
use crate::{
    browser::share,
    desk::form,
    ui::{Button, group, nothing},
    words,
};

pub fn view(press: Press, state: &State) -> AnyView {
    let fields =
        kind_fields(press, state).into_iter().chain(format_fields(press, state.format)).collect();
    let switch = |label, of: fn(&mut Format) -> &mut bool| {
        Button::switch(label, *of(&mut { state.format }))
            .on(move || press.reformat(&|format| *of(format) ^= true))
    };
    let switches = vec![
        switch("Large print", |format| &mut format.large_print),
        switch("Name line", |format| &mut format.name_line),
        switch("Rules", |format| &mut format.rules),
        switch("Answers", |format| &mut format.answers),
    ];
    let is_whole = state.progress.is_none()
        && state.worksheet.as_ref().is_some_and(|worksheet| {
            let is_as_asked =
                worksheet.kind == state.kind && state.count.parse() == Ok(worksheet.puzzles.len());
            is_as_asked && worksheet.page_count(state.format) == press.drawn.read_untracked().len()
        });
    let mut buttons = vec![
        Button::new("primary", "Make worksheet").on(move || press.run(press.make())),
        Button::new("quiet", "Print").enabled(is_whole).on(share::print),
    ];
    if let Some((done, total)) = state.progress {
        buttons.push(Button::new("quiet", "Cancel").on(move || press.cancel()));
        buttons.push(view! { <progress aria-label="Making the worksheet" max=total.to_string() value=done.to_string()></progress> }.into_any());
    }
    group(
        "worksheet-form",
        vec![
            group("fields", fields),
            group("switches", switches),
            group("buttons", buttons),
            form::outcome(&state.outcome),
        ],
    )
}

fn kind_fields(press: Press, state: &State) -> [AnyView; 4] {
    let (game, size, level) = (state.kind.game(), state.kind.size(), state.kind.level());
    let games = Game::ALL.map(|game| (game.slug().into(), game.name().into()));
    let sizes: Vec<_> =
        Kind::sizes(game).map(|size| (size.to_string(), words::size(size))).collect();
    let levels =
        Kind::levels(game, size).iter().map(|level| (level.slug().into(), level.name().into()));
    [
        form::select("Game", games.into(), game.slug(), move |text| {
            press.choose(text.parse().unwrap_or(game), 5, level)
        }),
        if sizes.len() > 1 {
            form::select("Size", sizes, &size.to_string(), move |text| {
                press.choose(game, text.parse().unwrap_or(size), level)
            })
        } else {
            nothing()
        },
        form::select("Level", levels.collect(), level.slug(), move |text| {
            press.choose(game, size, text.parse().unwrap_or(level))
        }),
        form::number(
            "Number of puzzles",
            state.count.clone(),
            MAX_PUZZLES,
            Box::new(move |text| press.state.write().count = text),
        ),
    ]
}

fn format_fields(press: Press, format: Format) -> [AnyView; 2] {
    let counts = PER_PAGE.map(|count| (count.to_string(), count.to_string()));
    let papers = PAPERS.map(|(slug, name)| (slug.into(), name.into()));
    [
        form::select(
            "Puzzles to a page",
            counts.into(),
            &format.per_page.to_string(),
            move |text| {
                press.reformat(&|format| format.per_page = text.parse().unwrap_or(format.per_page));
            },
        ),
        form::select("Paper", papers.into(), format.paper, move |text| {
            press.reformat(&|format| {
                format.paper = PAPERS
                    .iter()
                    .find(|(slug, _)| *slug == text)
                    .map_or(format.paper, |paper| paper.0)
            });
        }),
    ]
}

impl Press {
    /// Takes the nearest size and level that the game has.
    fn choose(self, game: Game, size: usize, level: Level) {
        let size = size.clamp(*Kind::sizes(game).start(), *Kind::sizes(game).end());
        let level = Kind::levels(game, size).iter().rfind(|&&offered| offered <= level);
        if let Some(Ok(kind)) = level.map(|&level| Kind::new(game, size, level)) {
            self.state.write().kind = kind;
        }
    }

    fn reformat(self, change: &dyn Fn(&mut Format)) {
        change(&mut self.state.write().format);
        // Making a sheet ends in drawing it, in whatever format is chosen by then.
        if self.state.read_untracked().worksheet.is_some() {
            self.run(self.draw());
        }
    }
}
