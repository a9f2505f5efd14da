//! Engine work that may take a while. A page only asks for it: the work is done in a worker, by a
//! wasm bundle of its own.

mod perform;

use engine::{
    Genre, Level, Puzzle,
    coach::{Advice, Drawing, Explanation, Question},
    course::Stop,
    diagnose::{Correction, Verdict},
    exercise::{self, Attempt, Exercise, Problem},
    generate::Kind,
    grid::{Digit, Grid, Square},
    import::Noted,
    logic::Technique,
    play::Daily,
};
pub use perform::{answer, check_playable};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::browser::worker;

pub trait Job: Serialize + DeserializeOwned {
    /// The first byte of the job's message.
    const TAG: u8;
    type Output: Serialize + DeserializeOwned;
}

/// An error is a cause to show to the player.
pub async fn run<J: Job>(job: J) -> Result<J::Output, String> {
    let request = postcard::to_extend(&job, vec![J::TAG]).expect("a job is plain data");
    let reply = worker::call(request).await?;
    postcard::from_bytes(&reply).expect("the worker is of the page's own build")
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    pub verdict: Verdict,
    /// With one solution: the steps to it, and a drawing for each.
    pub explanation: Option<(Explanation, Vec<Drawing>)>,
    /// Nothing for a puzzle that is beyond every level.
    pub level: Option<Level>,
    /// With several solutions: each change to one clue that would leave just one.
    pub corrections: Vec<Correction>,
}

macro_rules! jobs {
    ($($(#[$doc:meta])* $tag:literal => $name:ident($($field:ty),+) -> $output:ty;)+) => {$(
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        pub struct $name($(pub $field),+);

        impl Job for $name {
            const TAG: u8 = $tag;
            type Output = $output;
        }
    )+};
}

jobs! {
    /// A puzzle of this kind, from this seed.
    0 => Generate(Kind, u64) -> Puzzle;
    1 => MakeDaily(Daily) -> Puzzle;
    2 => CheckPlayable(Puzzle) -> ();
    /// A hint; or why a square is what it is, or can or cannot be one number.
    3 => Advise(Question, Option<(Square, Option<Digit>)>) -> Advice;
    /// The techniques that a puzzle needs.
    4 => ListTechniques(Puzzle) -> Vec<Technique>;
    5 => Examine(Puzzle) -> Finding;
    /// The puzzles in a file.
    6 => Import(Vec<u8>) -> Vec<Noted>;
    /// A puzzle's solution, and its level if it has one.
    7 => Solve(Puzzle) -> (Grid, Option<Level>);
    /// An exercise, from this seed.
    20 => Pose(Stop, u64) -> Exercise;
    21 => Judge(Problem, Attempt) -> exercise::Verdict;
    /// A puzzle that needs this technique, from this seed.
    22 => Deal(Technique, Genre, u64) -> Puzzle;
}
