//! The course for each game: which lessons it has, in what order, and how far a player has come.
//!
//! It names techniques and never runs one, so a small bundle can use it.

mod chapters;
mod guide;

use serde::{Deserialize, Serialize};

pub use chapters::{Chapter, chapters};
pub(crate) use guide::clash;
pub use guide::{Guide, Prompt};

use crate::{Game, logic::Technique, progress::Course};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Topic {
    /// The guided first game.
    Rules,
    Notes,
    Technique(Technique),
}

/// One lesson of one game's course.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stop {
    pub game: Game,
    pub topic: Topic,
}

/// A game's lessons, in order.
pub fn stops(game: Game) -> impl Iterator<Item = Stop> {
    chapters(game).iter().flat_map(move |chapter| chapter.stops(game))
}

/// The lesson to take now: the first unpassed one from the furthest that the player has worked
/// on, or else the first that was skipped. None once all are passed.
pub fn next_lesson(game: Game, progress: &Course) -> Option<Stop> {
    let begun = stops(game).enumerate().filter(|(_, stop)| stop.solved(progress) > 0);
    let furthest = begun.last().map_or(0, |(place, _)| place);
    stops(game).skip(furthest).chain(stops(game)).find(|stop| !stop.is_passed(progress))
}

impl Stop {
    /// The lesson at `/learn/SLUG`, in each course that has it.
    pub fn all_at(slug: &str) -> impl Iterator<Item = Self> {
        Game::ALL.into_iter().flat_map(stops).filter(move |stop| stop.slug() == slug)
    }

    pub fn title(self) -> &'static str {
        match self.topic {
            Topic::Rules => "How to play",
            Topic::Notes => "Taking notes",
            Topic::Technique(technique) => technique.name(),
        }
    }

    pub fn slug(self) -> String {
        match self.topic {
            Topic::Rules => ["how-to-play-", self.game.slug()].concat(),
            Topic::Notes => "notes".into(),
            Topic::Technique(technique) => technique.slug().into(),
        }
    }

    /// The page, which both games may share.
    pub fn path(self) -> String {
        ["/learn/", &self.slug()].concat()
    }

    /// The page, opened at this game. A shared page opens at Sudoku unless it is told otherwise.
    pub fn address(self) -> String {
        if self.game == Game::Sudoku || self.topic == Topic::Rules {
            self.path()
        } else {
            [&self.path(), "?game=", self.game.slug()].concat()
        }
    }

    /// Its name in the saved progress, such as `sudoku/x-wing`.
    pub fn key(self) -> String {
        [self.game.slug(), "/", &self.slug()].concat()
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
        stops(self.game).skip_while(|&stop| stop != self).nth(1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_course_has_the_rules_notes_and_each_of_its_games_techniques_once() {
        for game in Game::ALL {
            let techniques = Technique::ALL.into_iter().filter(|it| it.applies_to(game));
            let topics = techniques.map(Topic::Technique).chain([Topic::Rules, Topic::Notes]);
            let mut wanted: Vec<_> = topics.map(|topic| Stop { game, topic }.key()).collect();
            let mut listed: Vec<_> = stops(game).map(Stop::key).collect();
            wanted.sort();
            listed.sort();
            assert_eq!(listed, wanted);
        }
    }

    #[test]
    fn the_next_lesson_follows_the_furthest_and_then_goes_back_for_those_skipped() {
        let mut progress = Course::default();
        let next = |progress: &Course| next_lesson(Game::Futoshiki, progress).map(Stop::address);
        assert_eq!(next(&progress).unwrap(), "/learn/how-to-play-futoshiki");
        progress.advance("sudoku/x-wing", 3);
        progress.advance("futoshiki/sign-bound", 2);
        assert_eq!(next(&progress).unwrap(), "/learn/sign-bound?game=futoshiki");
        progress.advance("futoshiki/sign-bound", 3);
        assert_eq!(next(&progress).unwrap(), "/learn/sign-run?game=futoshiki");
        progress.advance("futoshiki/forcing-chain", 3);
        assert_eq!(next(&progress).unwrap(), "/learn/how-to-play-futoshiki");
        stops(Game::Futoshiki).for_each(|stop| progress.advance(&stop.key(), stop.goal()));
        assert_eq!(next(&progress), None);
    }
}
