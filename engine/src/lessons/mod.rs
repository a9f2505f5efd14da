//! A lesson for each technique, with worked examples that the coach explains when first asked.

mod texts;

use std::sync::LazyLock;

use crate::{
    Game, Genre, Puzzle,
    coach::{self, AdvicePage, Drawing, Page, Style},
    logic::{Position, Step, Technique, Voice},
};

/// A slug, a tab and a position on each line. The `lesson_examples` example writes it.
const POSITIONS: &str = include_str!("examples.tsv");

/// All text is plain.
#[derive(Debug)]
pub struct Lesson {
    pub technique: Technique,
    /// One sentence.
    pub summary: &'static str,
    /// Why it works, in paragraphs.
    pub idea: &'static [&'static str],
    /// How to find it, in paragraphs.
    pub spotting: &'static [&'static str],
    /// One for each game that the technique applies to, or in [`every`] for each course that has it.
    pub examples: Vec<Example>,
}

#[derive(Debug)]
pub struct Example {
    /// The placed numbers are its givens. The lesson's technique is the key to a hint here.
    pub position: Puzzle,
    /// The easier steps that must be taken first. In a Futoshiki they are bounds from signs, and a
    /// classic Sudoku has none.
    pub lead_in: Vec<Page>,
    /// The technique's step, explained.
    pub page: Page,
    /// The placement that the step opens up, explained with any step between. None if the step
    /// itself places a number.
    pub outcome: Option<Page>,
}

/// Those of classic Sudoku and Futoshiki, easiest first.
pub fn all() -> &'static [Lesson] {
    static LESSONS: LazyLock<Vec<Lesson>> =
        LazyLock::new(|| lessons(&Technique::ALL, Puzzle::is_standard));
    &LESSONS
}

/// [`all`], with the lessons and the examples of the other kinds of Sudoku.
pub fn every() -> &'static [Lesson] {
    static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| lessons(&Technique::EVERY, |_| true));
    &LESSONS
}

/// Among [`every`].
pub fn of(technique: Technique) -> Option<&'static Lesson> {
    every().iter().find(|lesson| lesson.technique == technique)
}

/// Among [`all`].
pub fn find(slug: &str) -> Option<&'static Lesson> {
    all().iter().find(|lesson| lesson.technique.slug() == slug)
}

impl Lesson {
    pub fn example(&self, game: Game) -> Option<&Example> {
        self.example_in(game.into())
    }

    pub fn example_in(&self, genre: Genre) -> Option<&Example> {
        self.examples.iter().find(|example| example.position.genre() == genre)
    }
}

impl Example {
    /// The picture of [`Self::page`], with a chain's arrows and its candidates on and off.
    pub fn drawing(&self) -> Drawing {
        match self.own_step() {
            (position, Some(own)) => own.tell_whole(&position, Voice::default()).drawing,
            (_, None) => self.page.picture.clone().into(),
        }
    }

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

fn lessons(techniques: &[Technique], is_wanted: fn(&Puzzle) -> bool) -> Vec<Lesson> {
    techniques.iter().filter_map(|&technique| lesson(technique, is_wanted)).collect()
}

fn lesson(technique: Technique, is_wanted: fn(&Puzzle) -> bool) -> Option<Lesson> {
    let texts::Text { summary, idea, spotting, .. } = *texts::find(technique.slug())?;
    let positions = POSITIONS.lines().filter_map(|line| line.split_once('\t'));
    let own = positions.filter(|&(slug, _)| slug == technique.slug());
    let puzzles = own.filter_map(|(_, text)| text.parse().ok()).filter(is_wanted);
    let examples = puzzles.filter_map(|puzzle| example(technique, puzzle)).collect();
    Some(Lesson { technique, summary, idea, spotting, examples })
}

fn example(technique: Technique, puzzle: Puzzle) -> Option<Example> {
    let (mut position, steps) = steps_of(&puzzle);
    let mut pages = Vec::new();
    for step in steps {
        let (text, picture) = step.explain(&position);
        position.apply(&step);
        pages.push(Page { text, technique: Some(step.technique), picture });
    }
    let own = pages.iter().rposition(|page| page.technique == Some(technique))?;
    let join =
        |first: Page, next: Page| Page { text: format!("{} {}", first.text, next.text), ..next };
    let outcome = pages.drain(own + 1..).reduce(join);
    Some(Example { position: puzzle, page: pages.pop()?, lead_in: pages, outcome })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{coach, course::Stop, search};

    #[test]
    fn every_technique_has_a_lesson_with_an_example_for_each_of_its_games() {
        for technique in Technique::ALL {
            let lesson = find(technique.slug()).unwrap_or_else(|| panic!("{technique:?}"));
            assert!(!lesson.idea.is_empty() && !lesson.spotting.is_empty(), "{technique:?}");
            let games: Vec<_> = lesson.examples.iter().map(|e| e.position.game()).collect();
            let wanted: Vec<_> =
                Game::ALL.into_iter().filter(|&g| technique.applies_to(g)).collect();
            assert_eq!(games, wanted, "{technique:?}");
        }
        assert!(find("reveal").is_none());
    }

    #[test]
    fn the_other_kinds_have_an_example_in_each_course_that_teaches_the_technique() {
        for technique in Technique::EVERY {
            let lesson = of(technique).unwrap_or_else(|| panic!("{technique:?}"));
            assert!(!lesson.idea.is_empty() && !lesson.spotting.is_empty(), "{technique:?}");
            let genres: Vec<_> = lesson.examples.iter().map(|it| it.position.genre()).collect();
            let wanted: Vec<_> = Stop::all_at(technique.slug()).map(|it| it.genre).collect();
            assert_eq!(genres, wanted, "{technique:?}");
        }
    }

    #[test]
    fn advice_on_a_practice_position_has_the_lessons_technique_as_its_key() {
        for lesson in every() {
            for example in &lesson.examples {
                let puzzle = &example.position;
                let solution = search::solve(puzzle).unwrap().unique().unwrap();
                let question = coach::Question::new(puzzle.clone(), *puzzle.givens());
                let key = coach::advise(&question, &solution).pages[1].technique;
                assert_eq!(key, Some(lesson.technique), "{puzzle}");
                assert_eq!(example.drawing().flattened(), example.page.picture);
                assert!(example.walkthrough().iter().any(|page| page.drawing == example.drawing()));
            }
        }
    }

    #[test]
    fn a_hint_on_a_practice_position_needs_the_lessons_step_and_at_most_bounds_before_it() {
        for lesson in all() {
            for Example { position, lead_in, page, outcome } in &lesson.examples {
                let solution = search::solve(position).unwrap().unique().expect("one solution");
                let hint = coach::hint(position, position.givens(), &[], &solution);
                assert_eq!(hint.pages[1].technique, Some(lesson.technique), "{position}");
                assert_eq!(page.technique, Some(lesson.technique), "{position}");
                let shown: Vec<_> = lead_in.iter().chain([page]).cloned().collect();
                let (leading, following) = hint.pages[2..].split_at(shown.len());
                assert_eq!(leading, shown, "{position}");
                let texts: Vec<_> = following.iter().map(|page| page.text.as_str()).collect();
                let ending =
                    following.last().map(|last| Page { text: texts.join(" "), ..last.clone() });
                assert_eq!(&ending, outcome, "{position}");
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
