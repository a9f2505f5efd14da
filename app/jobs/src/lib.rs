//! Engine work that may take a while. A page only asks for it: the work is done in a worker, by a
//! wasm bundle of its own.

mod playable;

use engine::{
    Genre, Level, Puzzle,
    coach::{Advice, Explanation, Question},
    course::Stop,
    diagnose::{Correction, Verdict},
    exercise::{self, Attempt, Exercise, Problem},
    generate::Kind,
    grid::{Digit, Grid, Square},
    import::Contents,
    logic::Technique,
    play::Daily,
};
pub use playable::{check_playable, only_solution};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// The wasm of `frontend/worker`.
pub const ENGINE: &str = "engine";
/// The wasm of `frontend/importer`.
pub const IMPORTER: &str = "importer";

pub trait Job: Serialize + DeserializeOwned {
    /// The wasm that does it.
    const BUNDLE: &'static str;
    /// The first byte of its request.
    const TAG: u8;
    type Output: Serialize + DeserializeOwned;

    fn request(&self) -> Vec<u8> {
        postcard::to_extend(self, vec![Self::TAG]).expect("a job is plain data")
    }

    /// The worker's side. An error is a cause to show to the player.
    fn reply(request: &[u8], perform: fn(Self) -> Result<Self::Output, String>) -> Vec<u8> {
        let job = postcard::from_bytes(&request[1..]).expect("the page is of the worker's build");
        postcard::to_extend(&perform(job), Vec::new()).expect("a reply is plain data")
    }

    fn read_reply(reply: &[u8]) -> Result<Self::Output, String> {
        postcard::from_bytes(reply).expect("the worker is of the page's build")
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    pub verdict: Verdict,
    /// With one solution: the steps to it.
    pub explanation: Option<Explanation>,
    /// Nothing for a puzzle that is beyond every level.
    pub level: Option<Level>,
    /// With several solutions or none: each change to one clue that would leave just one.
    pub corrections: Vec<Correction>,
}

macro_rules! jobs {
    ($bundle:ident; $($(#[$doc:meta])* $tag:literal => $name:ident($($field:ty),+) -> $output:ty;)+) => {$(
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        pub struct $name($(pub $field),+);

        impl Job for $name {
            const BUNDLE: &'static str = $bundle;
            const TAG: u8 = $tag;
            type Output = $output;
        }
    )+};
}

jobs! {
    IMPORTER;
    /// The puzzles in a file, and the faults between them.
    6 => Import(Vec<u8>) -> Contents;
}

jobs! {
    ENGINE;
    /// A puzzle of this kind, from this seed.
    0 => Generate(Kind, u64) -> Puzzle;
    1 => MakeDaily(Daily) -> Puzzle;
    2 => CheckPlayable(Puzzle) -> ();
    /// A hint; or why a square is what it is, or can or cannot be one number.
    3 => Advise(Question, Option<(Square, Option<Digit>)>) -> Advice;
    /// The techniques that a puzzle needs.
    4 => ListTechniques(Puzzle) -> Vec<Technique>;
    5 => Examine(Puzzle) -> Finding;
    /// A puzzle's solution, and its level if it has one.
    7 => Solve(Puzzle) -> (Grid, Option<Level>);
    8 => FindSolution(Puzzle) -> Grid;
    /// Whether these numbers break a rule that the player can see.
    9 => CheckRules(Puzzle, Grid) -> Advice;
    /// An exercise, from this seed.
    20 => Pose(Stop, u64) -> Exercise;
    21 => Judge(Problem, Attempt) -> exercise::Verdict;
    /// A puzzle that needs this technique, from this seed.
    22 => Deal(Technique, Genre, u64) -> Puzzle;
}
