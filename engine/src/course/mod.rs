//! The course for each genre: which lessons it has, in what order, and how far a player has come.
//!
//! It names techniques and never runs one, so a small bundle can use it.

mod chapters;
mod guide;
mod stop;

pub use chapters::{Chapter, chapters, taken_by};
pub(crate) use guide::clash;
pub use guide::{Guide, Prompt};
use say::{Text, course};
pub use stop::{Stop, Topic};

use crate::{Genre, logic::Technique, progress::Course};

/// The genres that have a course of their own.
pub const GENRES: [Genre; 11] = [
    Genre::Sudoku,
    Genre::Futoshiki,
    Genre::Killer,
    Genre::Jigsaw,
    Genre::X,
    Genre::GreaterThan,
    Genre::Thermo,
    Genre::Arrow,
    Genre::Kropki,
    Genre::AntiKnight,
    Genre::Calcudoku,
];

/// A genre's lessons, in order.
pub fn stops(genre: Genre) -> impl Iterator<Item = Stop> {
    chapters(genre).iter().flat_map(move |chapter| chapter.stops(genre))
}

/// The lesson to take now: the first unpassed one from the furthest that the player has worked
/// on, or else the first that was skipped. None once all are passed.
pub fn next_lesson(genre: Genre, progress: &Course) -> Option<Stop> {
    let begun = stops(genre).enumerate().filter(|(_, stop)| stop.solved(progress) > 0);
    let furthest = begun.last().map_or(0, |(place, _)| place);
    stops(genre).skip(furthest).chain(stops(genre)).find(|stop| !stop.is_passed(progress))
}

impl Stop {
    /// The lesson at `/learn/SLUG`, in each course that has it.
    pub fn all_at(slug: &str) -> impl Iterator<Item = Self> {
        GENRES.into_iter().flat_map(stops).filter(move |stop| stop.slug() == slug)
    }

    /// The genre's own lesson in a technique, or else that of the first course to teach it. A
    /// reveal has none.
    pub fn teaching(technique: Technique, genre: Genre) -> Option<Self> {
        let mut lessons = [genre].into_iter().chain(GENRES).flat_map(stops);
        lessons.find(|stop| stop.topic == Topic::Technique(technique))
    }

    pub fn title(self) -> Text {
        match self.topic {
            Topic::Rules => course::how_to_play(),
            Topic::Notes => course::taking_notes(),
            Topic::Technique(technique) => technique.name(),
        }
    }

    pub fn slug(self) -> String {
        match self.topic {
            Topic::Rules => ["how-to-play-", self.genre.slug()].concat(),
            Topic::Notes => "notes".into(),
            Topic::Technique(technique) => technique.slug().into(),
        }
    }

    /// Its name in the saved progress, such as `sudoku/x-wing`.
    pub fn key(self) -> String {
        [self.genre.slug(), "/", &self.slug()].concat()
    }

    /// The exercises that it takes to pass.
    pub fn goal(self) -> u32 {
        if self.topic == Topic::Rules { 1 } else { 3 }
    }

    pub fn solved(self, progress: &Course) -> u32 {
        progress.count(&self.key())
    }

    pub fn is_passed(self, progress: &Course) -> bool {
        self.solved(progress) >= self.goal()
    }

    pub fn following(self) -> Option<Self> {
        stops(self.genre).skip_while(|&stop| stop != self).nth(1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Game;

    #[test]
    fn a_course_has_the_rules_notes_and_each_of_its_games_techniques_once() {
        for game in Game::STANDARD {
            let genre = game.into();
            let techniques = Technique::ALL.into_iter().filter(|it| it.applies_in(game.into()));
            let topics = techniques.map(Topic::Technique).chain([Topic::Rules, Topic::Notes]);
            let mut wanted: Vec<_> = topics.map(|topic| Stop { genre, topic }.key()).collect();
            let mut listed: Vec<_> = stops(genre).map(Stop::key).collect();
            wanted.sort();
            listed.sort();
            assert_eq!(listed, wanted);
        }
    }

    #[test]
    fn another_kinds_course_has_each_of_its_techniques_that_classic_sudoku_lacks() {
        for genre in GENRES.into_iter().filter(|genre| !genre.is_standard()) {
            let is_own = |it: &Technique| {
                it.applies_in(genre.variant()) && !it.applies_in(Game::Sudoku.into())
            };
            let own = Technique::ALL.into_iter().filter(is_own);
            let mut wanted: Vec<_> = own.map(|it| format!("{genre}/{}", it.slug())).collect();
            let mut listed: Vec<_> = stops(genre).map(Stop::key).collect();
            wanted.sort();
            listed.sort();
            assert_eq!(listed, wanted);
        }
        assert!(stops(Genre::Mini).eq(stops(Genre::Sudoku)));
    }

    #[test]
    fn a_technique_leads_to_the_genres_own_lesson_or_else_to_a_standard_one() {
        for (slug, genre, key) in [
            ("split-cage", Genre::Killer, "killer-sudoku/split-cage"),
            ("sign-run", Genre::GreaterThan, "greater-than-sudoku/sign-run"),
            ("sign-run", Genre::Futoshiki, "futoshiki/sign-run"),
            ("x-wing", Genre::Futoshiki, "futoshiki/x-wing"),
            ("x-wing", Genre::GreaterThan, "sudoku/x-wing"),
            ("scanning", Genre::Mini, "sudoku/scanning"),
        ] {
            let stop = Stop::teaching(Technique::from_slug(slug).unwrap(), genre);
            assert_eq!(stop.unwrap().key(), key);
        }
        for genre in Genre::ALL {
            assert!(Technique::ALL.iter().all(|&it| Stop::teaching(it, genre).is_some()));
            assert_eq!(Stop::teaching(Technique::REVEAL, genre), None);
        }
    }

    #[test]
    fn the_next_lesson_follows_the_furthest_and_then_goes_back_for_those_skipped() {
        let mut progress = Course::default();
        let next = |progress: &Course| next_lesson(Genre::Futoshiki, progress).map(Stop::key);
        assert_eq!(next(&progress).unwrap(), "futoshiki/how-to-play-futoshiki");
        progress.advance("sudoku/x-wing", 3);
        progress.advance("futoshiki/sign-bound", 2);
        assert_eq!(next(&progress).unwrap(), "futoshiki/sign-bound");
        progress.advance("futoshiki/sign-bound", 3);
        assert_eq!(next(&progress).unwrap(), "futoshiki/sign-run");
        progress.advance("futoshiki/forcing-chain", 3);
        assert_eq!(next(&progress).unwrap(), "futoshiki/how-to-play-futoshiki");
        stops(Genre::Futoshiki).for_each(|stop| progress.advance(&stop.key(), stop.goal()));
        assert_eq!(next(&progress), None);
    }
}
