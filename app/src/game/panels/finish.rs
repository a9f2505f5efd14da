//! How a game was finished, for its card and for sharing.

use engine::{
    Puzzle,
    logic::Technique,
    play::{Choice, Conduct, format_time},
    progress::{Aids, Solve},
};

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
        Vec::from_iter(level.into_iter().chain(self.facts_of(self.solve))).join(" · ")
    }

    /// Why this finish could not be a best time, or which best it stands against.
    pub fn about_best(&self) -> Option<&'static str> {
        Some(match (self.choice, self.solve.aids) {
            (Some(Choice::Original { .. }), _) => "No best time: originals earn stars instead.",
            (None, _) => "No best time: only puzzles dealt here have one.",
            (_, Some(Aids { practice: true, .. })) => "No best time: this was practice.",
            (_, Some(Aids { help: true, .. })) => "No best time: help was used.",
            (_, None) => "No best time: it had help, or was practice.",
            (_, Some(Aids { auto_notes: true, .. })) if !self.prizes.is_new_best => {
                "Auto notes games have a separate best time."
            }
            (_, Some(_)) => return None,
        })
    }

    /// Under a second finish of a daily.
    pub fn result_that_counts(&self) -> Option<String> {
        let result = self.daily_result?;
        let facts = Vec::from_iter(self.facts_of(result)).join(" · ");
        Some(format!("Your result stays {} · {facts}", format_time(result.seconds)))
    }

    fn facts_of(&self, solve: Solve) -> impl Iterator<Item = String> {
        let mistakes = solve.mistakes.filter(|_| Conduct::of(self.puzzle.game()).shows_mistakes);
        let mistakes = mistakes.map(|count| words::count(count as usize, "mistake"));
        [mistakes, Some(manner(solve).into()), lateness(solve)].into_iter().flatten()
    }
}

fn manner(solve: Solve) -> &'static str {
    match solve.aids {
        None => "with help or as practice",
        Some(Aids { practice: true, .. }) => "as practice",
        Some(Aids { help: true, .. }) => "with help",
        Some(Aids { auto_notes: true, .. }) => "with Auto notes",
        Some(_) => "with no help",
    }
}

fn lateness(solve: Solve) -> Option<String> {
    let day = solve.finished_on.map(|day| [", on ", &words::date(day)].concat());
    solve.late.then(|| ["played late", &day.unwrap_or_default()].concat())
}

/// How the game on the board went, with nothing about its numbers. Practice does not change a daily's.
pub fn result_to_share(state: &State) -> Option<String> {
    let (session, counted) = (state.session(), state.tab.daily_result());
    let solve = counted.or(state.tab.finish())?;
    let outcome = format!("Solved in {}, {}\n", format_time(solve.seconds), manner(solve));
    let Some(daily) = session.daily() else {
        let (genre, title) = (words::kind_name(session.puzzle()), words::title(session));
        return Some(format!("Pencilmark {genre} · {title}\n{outcome}"));
    };
    let (day, level) = (words::date(daily.date), words::choice(session.choice()?));
    let mut text = format!("Pencilmark daily {}, {day} · {level}\n{outcome}", daily.genre.name());
    let streak = state.archive.as_ref().filter(|_| counted.is_some());
    let streak = streak.map(|it| it.streak_on_its_day).filter(|&days| days > 1);
    if let Some(line) = lateness(solve).map(words::capitalised).or(streak.map(words::streak)) {
        text += &(line + "\n");
    }
    Some(text)
}
