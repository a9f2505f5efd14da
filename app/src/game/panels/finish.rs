//! How a game was finished, for its card and for sharing.

use engine::{
    Puzzle,
    logic::Technique,
    play::{Choice, Conduct, format_time},
    progress::{Aids, Solve},
};
use say::{Text, game};

use crate::{
    game::{
        records::{Prizes, Records},
        state::State,
    },
    words,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Finish {
    pub puzzle: Puzzle,
    pub choice: Option<Choice>,
    pub solve: Solve,
    /// The finish that counts for this daily, where it is not this one.
    pub daily_result: Option<Solve>,
    pub prizes: Prizes,
    /// The techniques that hints named.
    pub hinted: Vec<Technique>,
    pub records: Records,
}

impl Finish {
    pub fn of(state: &State) -> Option<Self> {
        let (records, session) = (state.shown_records()?.clone(), state.session());
        let solve = state.tab.finish()?;
        Some(Self {
            puzzle: session.puzzle().clone(),
            choice: session.choice(),
            solve,
            daily_result: state.tab.daily_result().filter(|it| !it.is_same_finish(solve)),
            prizes: state.prizes.clone().unwrap_or_default(),
            hinted: session.hinted().collect(),
            records,
        })
    }

    /// Such as `Hard · 1 mistake · with no help`. What the record lacks is left out.
    pub fn facts(&self) -> String {
        let level = self.choice.map(words::choice);
        line(level.into_iter().chain(self.facts_of(self.solve)))
    }

    /// Why this finish could not be a best time, or which best it stands against.
    pub fn about_best(&self) -> Option<Text> {
        Some(match (self.choice, self.solve.aids) {
            (Some(Choice::Original { .. }), _) => game::no_best_for_original(),
            (None, _) => game::no_best_for_shared(),
            (_, Some(Aids { practice: true, .. })) => game::no_best_for_practice(),
            (_, Some(Aids { help: true, .. })) => game::no_best_for_help(),
            (_, None) => game::no_best_for_help_or_practice(),
            (_, Some(Aids { auto_notes: true, .. })) if !self.prizes.is_new_best => {
                game::separate_best()
            }
            (_, Some(_)) => return None,
        })
    }

    /// Under a second finish of a daily.
    pub fn result_that_counts(&self) -> Option<String> {
        let result = self.daily_result?;
        let time = game::result_stays(format_time(result.seconds));
        Some(line([time].into_iter().chain(self.facts_of(result))))
    }

    fn facts_of(&self, solve: Solve) -> impl Iterator<Item = Text> {
        let mistakes = solve.mistakes.filter(|_| Conduct::of(self.puzzle.game()).shows_mistakes);
        let mistakes = mistakes.map(game::mistake_count);
        [mistakes, Some(manner(solve)), lateness(solve)].into_iter().flatten()
    }
}

fn line(facts: impl Iterator<Item = Text>) -> String {
    Vec::from_iter(facts.map(String::from)).join(" · ")
}

fn manner(solve: Solve) -> Text {
    match solve.aids {
        None => game::with_help_or_practice(),
        Some(Aids { practice: true, .. }) => game::as_practice(),
        Some(Aids { help: true, .. }) => game::with_help(),
        Some(Aids { auto_notes: true, .. }) => game::with_auto_notes(),
        Some(_) => game::with_no_help(),
    }
}

fn outcome(solve: Solve) -> Text {
    let said = match solve.aids {
        None => game::shared_with_help_or_practice,
        Some(Aids { practice: true, .. }) => game::shared_as_practice,
        Some(Aids { help: true, .. }) => game::shared_with_help,
        Some(Aids { auto_notes: true, .. }) => game::shared_with_auto_notes,
        Some(_) => game::shared_with_no_help,
    };
    said(format_time(solve.seconds))
}

fn lateness(solve: Solve) -> Option<Text> {
    let day = solve.finished_on.map(words::date);
    solve.late.then(|| day.map_or(game::played_late(), game::played_late_on))
}

/// How the game on the board went, with nothing about its numbers. Practice does not change a daily's.
pub fn result_to_share(state: &State) -> Option<String> {
    let (session, counted) = (state.session(), state.tab.daily_result());
    let solve = counted.or(state.tab.finish())?;
    let outcome = outcome(solve);
    let Some(daily) = session.daily() else {
        let heading =
            game::shared_heading(words::kind_name(session.puzzle()), words::title(session));
        return Some(format!("{heading}\n{outcome}\n"));
    };
    let (day, level) = (words::date(daily.date), words::choice(session.choice()?));
    let heading = game::shared_daily_heading(daily.genre.name(), day, level);
    let streak = state.archive.as_ref().filter(|_| counted.is_some());
    let streak = streak.map(|it| it.streak_on_its_day).filter(|&days| days > 1);
    Some(match lateness(solve).map(Text::capitalised).or(streak.map(words::streak)) {
        Some(remark) => format!("{heading}\n{outcome}\n{remark}\n"),
        None => format!("{heading}\n{outcome}\n"),
    })
}
