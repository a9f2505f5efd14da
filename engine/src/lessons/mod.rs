//! A lesson for each technique, with worked examples that the coach explains when first asked.

mod texts;

use std::sync::LazyLock;

use crate::{
    Game, Puzzle,
    coach::Page,
    logic::{Position, Technique},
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
    /// One for each game that the technique applies to.
    pub examples: Vec<Example>,
}

#[derive(Debug)]
pub struct Example {
    /// The placed numbers are its givens. The lesson's technique is the key to a hint here.
    pub position: Puzzle,
    /// The bounds from signs that must be taken first. Only some Futoshiki examples have any.
    pub lead_in: Vec<Page>,
    /// The technique's step, explained.
    pub page: Page,
    /// The placement that the step opens up, explained. None if the step itself places a number.
    pub outcome: Option<Page>,
}

/// Easiest first.
pub fn all() -> &'static [Lesson] {
    static LESSONS: LazyLock<Vec<Lesson>> =
        LazyLock::new(|| Technique::ALL.into_iter().filter_map(lesson).collect());
    &LESSONS
}

pub fn find(slug: &str) -> Option<&'static Lesson> {
    all().iter().find(|lesson| lesson.technique.slug() == slug)
}

impl Lesson {
    pub fn example(&self, game: Game) -> Option<&Example> {
        self.examples.iter().find(|example| example.position.game() == game)
    }
}

fn lesson(technique: Technique) -> Option<Lesson> {
    let texts::Text { summary, idea, spotting, .. } = *texts::find(technique.slug())?;
    let positions = POSITIONS.lines().filter_map(|line| line.split_once('\t'));
    let own = positions.filter(|&(slug, _)| slug == technique.slug());
    let examples = own.filter_map(|(_, text)| example(text.parse().ok()?)).collect();
    Some(Lesson { technique, summary, idea, spotting, examples })
}

fn example(puzzle: Puzzle) -> Option<Example> {
    let mut position = Position::start(&puzzle);
    let mut pages = Vec::new();
    for step in position.derive()? {
        let (text, picture) = step.explain(&position);
        position.apply(&step);
        pages.push(Page { text, technique: Some(step.technique), picture });
    }
    let outcome = if pages.len() > 1 { pages.pop() } else { None };
    Some(Example { position: puzzle, page: pages.pop()?, lead_in: pages, outcome })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{coach, search};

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
    fn a_hint_on_a_practice_position_needs_the_lessons_step_and_at_most_bounds_before_it() {
        for lesson in all() {
            for Example { position, lead_in, page, outcome } in &lesson.examples {
                let solution = search::solve(position).unwrap().unique().expect("one solution");
                let hint = coach::hint(position, position.givens(), &[], &solution);
                assert_eq!(hint.pages[1].technique, Some(lesson.technique), "{position}");
                assert_eq!(page.technique, Some(lesson.technique), "{position}");
                let shown: Vec<_> = lead_in.iter().chain([page]).chain(outcome).cloned().collect();
                assert_eq!(hint.pages[2..], shown, "{position}");
                let mut before = lead_in.iter().map(|page| page.technique.unwrap().slug());
                assert!(
                    before.all(|slug| slug == "sign-bound" || slug == "sign-run"),
                    "{position}"
                );
            }
        }
    }
}
