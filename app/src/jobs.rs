//! Engine work that may take a while. It runs in a worker, which loads the page's own wasm.

use engine::{
    Date, Game, Puzzle,
    coach::{self, Hint},
    generate::{self, Kind, daily},
    grid::{DigitSet, Grid},
    logic::Technique,
    search,
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{address, browser::worker};

pub trait Job: Serialize + DeserializeOwned {
    /// The first byte of the job's message.
    const TAG: u8;
    type Output: Serialize + DeserializeOwned;

    fn perform(self) -> Self::Output;
}

/// Gives nothing if the job is cancelled, or if a later job takes its place.
pub async fn run<J: Job>(job: J) -> Option<J::Output> {
    let request = postcard::to_extend(&job, vec![J::TAG]).ok()?;
    postcard::from_bytes(&worker::call(request, answer).await?).ok()
}

/// The worker's side of [`run`].
pub fn answer(request: &[u8]) -> Option<Vec<u8>> {
    fn perform<J: Job>(body: &[u8]) -> Option<Vec<u8>> {
        postcard::to_extend(&postcard::from_bytes::<J>(body).ok()?.perform(), Vec::new()).ok()
    }
    let (&tag, body) = request.split_first()?;
    match tag {
        Generate::TAG => perform::<Generate>(body),
        #[cfg(feature = "play")]
        MakeDaily::TAG => perform::<MakeDaily>(body),
        #[cfg(feature = "play")]
        CheckPlayable::TAG => perform::<CheckPlayable>(body),
        #[cfg(feature = "play")]
        FindHint::TAG => perform::<FindHint>(body),
        #[cfg(feature = "play")]
        ListTechniques::TAG => perform::<ListTechniques>(body),
        #[cfg(feature = "desk")]
        crate::desk::jobs::Examine::TAG => perform::<crate::desk::jobs::Examine>(body),
        #[cfg(feature = "desk")]
        crate::desk::jobs::Import::TAG => perform::<crate::desk::jobs::Import>(body),
        #[cfg(feature = "desk")]
        crate::desk::jobs::Solve::TAG => perform::<crate::desk::jobs::Solve>(body),
        _ => None,
    }
}

pub fn solution(puzzle: &Puzzle) -> Option<Grid> {
    search::solve(puzzle).ok()?.unique()
}

/// A puzzle of this kind, from this seed.
#[derive(Serialize, Deserialize)]
pub struct Generate(pub Kind, pub u64);

impl Job for Generate {
    const TAG: u8 = b'g';
    type Output = Option<Puzzle>;

    fn perform(self) -> Self::Output {
        generate::generate(self.0, self.1).ok()
    }
}

#[derive(Serialize, Deserialize)]
pub struct MakeDaily(pub Game, pub Date);

impl Job for MakeDaily {
    const TAG: u8 = b'd';
    type Output = Option<Puzzle>;

    fn perform(self) -> Self::Output {
        daily::puzzle(self.0, self.1).ok()
    }
}

#[derive(Serialize, Deserialize)]
pub struct CheckPlayable(pub Puzzle);

impl Job for CheckPlayable {
    const TAG: u8 = b'c';
    type Output = Result<(), String>;

    fn perform(self) -> Self::Output {
        address::check_playable(&self.0)
    }
}

/// A hint for these numbers and notes.
#[derive(Serialize, Deserialize)]
pub struct FindHint(pub Puzzle, pub Grid, pub Vec<DigitSet>);

impl Job for FindHint {
    const TAG: u8 = b'h';
    type Output = Option<Hint>;

    fn perform(self) -> Self::Output {
        Some(coach::hint(&self.0, &self.1, &self.2, &solution(&self.0)?))
    }
}

/// The techniques that a puzzle needs.
#[derive(Serialize, Deserialize)]
pub struct ListTechniques(pub Puzzle);

impl Job for ListTechniques {
    const TAG: u8 = b't';
    type Output = Vec<Technique>;

    fn perform(self) -> Self::Output {
        solution(&self.0)
            .map(|solution| coach::explain(&self.0, &solution).techniques())
            .unwrap_or_default()
    }
}
