//! A lesson for each technique, with worked examples that the coach explains when first asked.

mod texts;

use std::{
    collections::BTreeMap,
    sync::{Mutex, OnceLock},
};

use say::Text;

use crate::{
    Genre, Puzzle,
    coach::{self, AdvicePage, Stage, Style},
    logic::{Position, Step, Technique, Voice},
};

/// A slug, a tab and a position on each line. The `lesson_examples` example writes it.
const POSITIONS: &str = include_str!("examples.tsv");

/// All text is plain, and in the language of the thread that asked for the lesson.
#[derive(Debug)]
pub struct Lesson {
    pub technique: Technique,
    /// One sentence.
    pub summary: Text,
    /// Why it works, in paragraphs.
    pub idea: Vec<String>,
    /// How to find it, in paragraphs.
    pub spotting: Vec<String>,
    /// One for each course that has the technique.
    pub examples: Vec<Example>,
}

#[derive(Debug)]
pub struct Example {
    /// The placed numbers are its givens. The lesson's technique is the key to a hint here.
    pub position: Puzzle,
    /// The easier steps that must be taken first. In a Futoshiki they are bounds from signs, and a
    /// classic Sudoku has none.
    pub lead_in: Vec<AdvicePage>,
    /// The technique's step, explained.
    pub page: AdvicePage,
    /// The placement that the step opens up, explained with any step between. None if the step
    /// itself places a number.
    pub outcome: Option<AdvicePage>,
}

/// Easiest first. They hold words, so each language has its own.
pub(crate) fn all() -> &'static [Lesson] {
    static KEPT: Mutex<BTreeMap<&str, &OnceLock<Vec<Lesson>>>> = Mutex::new(BTreeMap::new());
    let lessons = *KEPT
        .lock()
        .expect("nothing that can panic runs under this lock")
        .entry(&say::language().code)
        .or_insert_with(|| Box::leak(Box::default()));
    lessons.get_or_init(|| Technique::ALL.into_iter().filter_map(lesson).collect())
}

pub fn of(technique: Technique) -> Option<&'static Lesson> {
    all().iter().find(|lesson| lesson.technique == technique)
}

impl Lesson {
    pub fn example_in(&self, genre: Genre) -> Option<&Example> {
        self.examples.iter().find(|example| example.position.genre() == genre)
    }
}

impl Example {
    /// The position after the lead-in, and the technique's step there.
    pub(crate) fn own_step(&self) -> (Position, Option<Step>) {
        let (mut position, steps) = steps_of(&self.position);
        steps.iter().take(self.lead_in.len()).for_each(|step| position.apply(step));
        (position, steps.into_iter().nth(self.lead_in.len()))
    }

    /// The lead-in, the step and its outcome in short pages, with a chain a link at a time.
    pub fn walkthrough(&self) -> Vec<AdvicePage> {
        let (position, steps) = steps_of(&self.position);
        coach::reason_pages(position, &steps, Voice::default())
    }
}

/// An example's position, and the steps of a hint there.
fn steps_of(puzzle: &Puzzle) -> (Position, Vec<Step>) {
    let position = Style::default().position(puzzle, puzzle.givens());
    let steps = position.derive().unwrap_or_default();
    (position, steps)
}

fn lesson(technique: Technique) -> Option<Lesson> {
    let [summary, idea, spotting] = texts::find(technique.slug())?;
    let positions = POSITIONS.lines().filter_map(|line| line.split_once('\t'));
    let own = positions.filter(|&(slug, _)| slug == technique.slug());
    let puzzles = own.filter_map(|(_, text)| text.parse().ok());
    let examples = puzzles.filter_map(|puzzle| example(technique, puzzle)).collect();
    Some(Lesson {
        technique,
        summary,
        idea: paragraphs(idea),
        spotting: paragraphs(spotting),
        examples,
    })
}

fn paragraphs(text: Text) -> Vec<String> {
    text.to_string().lines().map(|line| line.trim().to_owned()).collect()
}

fn example(technique: Technique, puzzle: Puzzle) -> Option<Example> {
    let (mut position, steps) = steps_of(&puzzle);
    let mut pages = Vec::new();
    for step in steps {
        let (text, highlights) = step.explain(&position);
        position.apply(&step);
        pages.push(AdvicePage {
            technique: Some(step.technique),
            ..AdvicePage::new(Stage::Reason, text, highlights)
        });
    }
    let own = pages.iter().rposition(|page| page.technique == Some(technique))?;
    let join = |first: AdvicePage, next: AdvicePage| AdvicePage {
        text: Text::sentences([first.text, next.text].map(Text::worded)).into(),
        ..next
    };
    let outcome = pages.drain(own + 1..).reduce(join);
    Some(Example { position: puzzle, page: pages.pop()?, lead_in: pages, outcome })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Game, coach, course::Stop, search};

    #[test]
    fn every_technique_has_a_lesson_with_an_example_for_each_of_its_games() {
        for technique in Technique::ALL {
            let lesson = of(technique).unwrap_or_else(|| panic!("{technique:?}"));
            assert!(!lesson.idea.is_empty() && !lesson.spotting.is_empty(), "{technique:?}");
            let games: Vec<_> = Game::STANDARD
                .into_iter()
                .filter(|&g| lesson.example_in(g.into()).is_some())
                .collect();
            let wanted: Vec<_> =
                Game::STANDARD.into_iter().filter(|&g| technique.applies_in(g.into())).collect();
            assert_eq!(games, wanted, "{technique:?}");
        }
        assert!(of(Technique::REVEAL).is_none());
    }

    #[test]
    fn the_other_kinds_have_an_example_in_each_course_that_teaches_the_technique() {
        for technique in Technique::ALL {
            let lesson = of(technique).unwrap_or_else(|| panic!("{technique:?}"));
            assert!(!lesson.idea.is_empty() && !lesson.spotting.is_empty(), "{technique:?}");
            let genres: Vec<_> = lesson.examples.iter().map(|it| it.position.genre()).collect();
            let wanted: Vec<_> = Stop::all_at(technique.slug()).map(|it| it.genre).collect();
            assert_eq!(genres, wanted, "{technique:?}");
        }
    }

    #[test]
    fn advice_on_a_practice_position_has_the_lessons_technique_as_its_key() {
        for lesson in all() {
            for example in &lesson.examples {
                let puzzle = &example.position;
                let solution = search::solve(puzzle).unwrap().unique().unwrap();
                let question = coach::Question::new(puzzle.clone(), *puzzle.givens());
                let key = coach::advise(&question, &solution).pages[1].technique;
                assert_eq!(key, Some(lesson.technique), "{puzzle}");
                let own = &example.page.highlights;
                assert!(example.walkthrough().iter().any(|page| page.highlights == *own));
            }
        }
    }

    #[test]
    fn the_first_number_of_a_practice_position_needs_the_lessons_step_and_at_most_bounds_before_it()
    {
        for lesson in all() {
            let standard = lesson.examples.iter().filter(|it| it.position.is_standard());
            for Example { position, lead_in, page, outcome } in standard {
                let solution = search::solve(position).unwrap().unique().expect("one solution");
                let mut steps = coach::explain(position, &solution).steps;
                steps.truncate(steps.iter().position(|step| !step.place.is_empty()).unwrap() + 1);
                let as_told =
                    |step: coach::ExplainedStep| (Some(step.technique), step.text, step.highlights);
                let told = |page: &AdvicePage| {
                    (page.technique, page.text.clone(), page.highlights.clone())
                };
                let pages: Vec<_> = steps.into_iter().map(as_told).collect();
                assert_eq!(page.technique, Some(lesson.technique), "{position}");
                let shown: Vec<_> = lead_in.iter().chain([page]).map(told).collect();
                let (leading, following) = pages.split_at(shown.len());
                assert_eq!(leading, shown, "{position}");
                let texts: Vec<_> = following.iter().map(|(_, text, _)| text.as_str()).collect();
                let ending = following.last().map(|(technique, _, highlights)| {
                    (*technique, texts.join(" "), highlights.clone())
                });
                assert_eq!(ending, outcome.as_ref().map(told), "{position}");
                assert!(
                    following.len()
                        <= 1 + usize::from(lesson.technique.slug() == "hidden-rectangle")
                );
                let mut before = lead_in.iter().map(|page| page.technique.unwrap().slug());
                assert!(
                    before.all(|slug| slug == "sign-bound" || slug == "sign-run"),
                    "{position}"
                );
            }
        }
    }
}
