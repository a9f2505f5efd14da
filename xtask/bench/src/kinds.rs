//! What each kind of puzzle costs to make, and how many clues it has.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use engine::{
    Genre,
    generate::{Kind, generate},
};

use crate::clock::{self, milliseconds};

/// The mean of any size and level of these must stay under the limit.
const LIMITED: [Genre; 5] =
    [Genre::Thermo, Genre::Arrow, Genre::Kropki, Genre::AntiKnight, Genre::Calcudoku];
const LIMIT: Duration = Duration::from_millis(150);

pub fn run(count: u32) -> Result<()> {
    let mut slow = Vec::new();
    println!("| Kind                           |  Mean ms | Worst ms | Givens | Signs |");
    println!("|--------------------------------|---------:|---------:|-------:|------:|");
    for kind in Genre::ALL.into_iter().flat_map(Kind::graded) {
        let (mut total, mut worst, mut givens, mut signs) = (Duration::ZERO, Duration::ZERO, 0, 0);
        for seed in 0..count.into() {
            let (puzzle, cost) = clock::time(|| Ok(generate(kind, seed)?))
                .with_context(|| format!("{} from seed {seed}", name(kind)))?;
            total += cost;
            worst = worst.max(cost);
            givens += puzzle.givens().filled().len();
            signs += puzzle.signs().len();
        }
        let mean = |sum: usize| sum as f64 / f64::from(count);
        println!(
            "| {:<30} | {:>8.3} | {:>8.3} | {:>6.1} | {:>5.1} |",
            name(kind),
            milliseconds(total / count),
            milliseconds(worst),
            mean(givens),
            mean(signs),
        );
        if LIMITED.contains(&kind.genre()) && total / count >= LIMIT {
            slow.push(name(kind));
        }
    }
    ensure!(slow.is_empty(), "the mean is not under {LIMIT:?} for {}", slow.join(", "));
    Ok(())
}

/// Such as `Futoshiki 7×7 hard`.
pub fn name(kind: Kind) -> String {
    format!("{0} {1}×{1} {2}", kind.genre().name(), kind.size(), kind.level())
}
