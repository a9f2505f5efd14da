//! Engine work that may take a while. A page only asks for it: the work is done in a worker, by a
//! wasm bundle of its own.

mod perform;

use engine::{
    Date, Game, Level, Puzzle,
    coach::{Explanation, Hint},
    diagnose::Verdict,
    generate::Kind,
    grid::{DigitSet, Grid},
    import::Imported,
    logic::Technique,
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
    1 => MakeDaily(Game, Date) -> Puzzle;
    2 => CheckPlayable(Puzzle) -> ();
    /// A hint for these numbers and notes.
    3 => FindHint(Puzzle, Grid, Vec<DigitSet>) -> Hint;
    /// The techniques that a puzzle needs.
    4 => ListTechniques(Puzzle) -> Vec<Technique>;
    /// A puzzle's verdict, and its explanation if it has one solution.
    5 => Examine(Puzzle) -> (Verdict, Option<Explanation>);
    /// The puzzles in a file.
    6 => Import(Vec<u8>) -> Vec<Imported>;
    /// A puzzle's solution, and its level if it has one.
    7 => Solve(Puzzle) -> (Grid, Option<Level>);
}
