//! The table of ratios. The sides take turns, so that a busy spell falls on both.

use std::{fs, hint::black_box, path::Path, time::Duration};

use anyhow::{Context, Result, ensure};
use engine::{
    Game::{self, Calcudoku, Futoshiki, Sudoku},
    Genre,
    Level::{self, Expert, Hard, Master, Medium},
    Puzzle, Variant,
    generate::{GaveUp, Kind, generate},
};

use crate::{
    clock::{self, milliseconds},
    kinds,
    peers::{KEEN, Peer, QQWING, SOLO, UNEQUAL},
    verify,
};

/// Puzzles that each side generates in a round.
const BATCH: u32 = 40;
const SOLVING_TARGET: f64 = 25.0;
const SOLVING_FILES: [&str; 2] = ["17clue.txt", "top95.txt"];

/// What we generate, the peer's nearest level, and how many times faster we mean to be.
const GENERATING: [(Game, usize, Level, Rival, Option<f64>); 9] = [
    (Sudoku, 9, Hard, Rival::Tatham(SOLO, "Solo Intermediate", "3x3di"), Some(10.0)),
    (Sudoku, 9, Hard, Rival::Qqwing("intermediate"), None),
    (Sudoku, 9, Expert, Rival::Tatham(SOLO, "Solo Advanced", "3x3da"), Some(10.0)),
    (Sudoku, 9, Master, Rival::Tatham(SOLO, "Solo Extreme", "3x3de"), Some(3.0)),
    (Futoshiki, 7, Medium, Rival::Tatham(UNEQUAL, "Unequal Tricky", "7dk"), Some(3.0)),
    (Futoshiki, 7, Hard, Rival::Tatham(UNEQUAL, "Unequal Extreme", "7dx"), Some(3.0)),
    (Futoshiki, 9, Medium, Rival::Tatham(UNEQUAL, "Unequal Tricky", "9dk"), Some(3.0)),
    (Futoshiki, 9, Hard, Rival::Tatham(UNEQUAL, "Unequal Extreme", "9dx"), Some(3.0)),
    (Calcudoku, 9, Hard, Rival::Tatham(KEEN, "Keen Hard", "9dh"), Some(3.0)),
];

/// Our Hard 9×9 of each is raced against Solo's Intermediate, which these parameters choose.
const VARIANTS: [(Variant, &str); 3] =
    [(Variant::X, "3x3xdi"), (Variant::Jigsaw, "9jdi"), (Variant::Killer, "3x3kdi")];
const VARIANT_TARGET: f64 = 5.0;

#[derive(Clone, Copy)]
enum Rival {
    /// The program, the level's name, and the parameters that choose it.
    Tatham(Peer, &'static str, &'static str),
    /// The difficulty.
    Qqwing(&'static str),
}

impl Rival {
    fn name(self) -> String {
        match self {
            Self::Tatham(_, name, _) => name.into(),
            Self::Qqwing(difficulty) => format!("qqwing {difficulty}"),
        }
    }

    fn generate_batch(self, round: u32) -> Result<Duration> {
        let count = &BATCH.to_string();
        let (puzzles, cost) = match self {
            Self::Tatham(peer, _, parameters) => {
                peer.run(&["--generate", count, &format!("{parameters}#{round}")], "")?
            }
            Self::Qqwing(difficulty) => {
                QQWING.run(&["--generate", count, "--difficulty", difficulty, "--one-line"], "")?
            }
        };
        let made = puzzles.lines().count();
        ensure!(made == BATCH as usize, "{} made {made} puzzles, not {BATCH}", self.name());
        Ok(cost)
    }
}

struct Row {
    work: String,
    peer: String,
    /// For one puzzle, on our side and on the peer's.
    milliseconds: [f64; 2],
    target: Option<f64>,
}

impl Row {
    fn ratio(&self) -> f64 {
        self.milliseconds[1] / self.milliseconds[0]
    }

    fn is_missed(&self) -> bool {
        self.target.is_some_and(|target| self.ratio() < target)
    }

    fn print(&self) {
        let Self { work, peer, milliseconds: [ours, theirs], target } = self;
        let verdict = if self.is_missed() { "MISSED" } else { "met" };
        let target = target.map(|target| format!("{target}× {verdict}")).unwrap_or_default();
        let ratio = self.ratio();
        println!(
            "| {work:<29} | {ours:>8.4} | {peer:<19} | {theirs:>8.3} | {ratio:>6.1}× | {target:<10} |"
        );
    }
}

pub fn run(folder: Option<&Path>, rounds: u32) -> Result<()> {
    let mut sets = vec![("our Master Sudoku", verify::our_sudoku(Master, 500)?, None)];
    if let Some(folder) = folder {
        for name in SOLVING_FILES {
            sets.push((name, read_puzzles(&folder.join(name))?, Some(SOLVING_TARGET)));
        }
    }

    println!("Mean CPU time for one puzzle, with one thread on each side.\n");
    println!("| {:<29} |  Ours ms | {:<19} |  Peer ms |   Ratio | Target     |", "Work", "Peer");
    println!("|{:-<31}|---------:|{:-<21}|---------:|--------:|------------|", "", "");
    let mut missed = 0;
    let mut report = |row: Row| {
        row.print();
        missed += usize::from(row.is_missed());
    };
    for (game, size, level, rival, target) in GENERATING {
        let kind = Kind::new(game, size, level)?;
        let round = |round| {
            Ok((generate_batch(&|seed| generate(kind, seed), round)?, rival.generate_batch(round)?))
        };
        let milliseconds = mean_costs(rounds, BATCH as usize, round)?;
        let work = format!("Generate {}", kinds::name(kind));
        report(Row { work, peer: rival.name(), milliseconds, target });
    }
    for (variant, parameters) in VARIANTS {
        let kind = Kind::at(Genre::of(variant, 9), 9, Hard.into())?;
        let (make, rival) =
            (|seed| generate(kind, seed), Rival::Tatham(SOLO, "Solo Intermediate", parameters));
        let round = |round| Ok((generate_batch(&make, round)?, rival.generate_batch(round)?));
        let milliseconds = mean_costs(rounds, BATCH as usize, round)?;
        let work = format!("Generate {} hard", variant.name());
        report(Row { work, peer: rival.name(), milliseconds, target: Some(VARIANT_TARGET) });
    }
    for (name, puzzles, target) in sets {
        let round = |_| verify::solve_on_both_sides(&puzzles);
        let milliseconds = mean_costs(rounds, puzzles.len(), round)?;
        report(Row { work: format!("Solve {name}"), peer: "qqwing".into(), milliseconds, target });
    }
    if folder.is_none() {
        println!("\nThe solving targets need --puzzles DIR, with {}.", SOLVING_FILES.join(" and "));
    }
    ensure!(missed == 0, "targets missed: {missed}");
    Ok(())
}

fn generate_batch(
    generate: &dyn Fn(u64) -> Result<Puzzle, GaveUp>,
    round: u32,
) -> Result<Duration> {
    let mut seeds = (round * BATCH..(round + 1) * BATCH).map(u64::from);
    let make = |seed| generate(seed).map(|puzzle| drop(black_box(puzzle.to_string())));
    Ok(clock::time(|| Ok(seeds.try_for_each(make)?))?.1)
}

/// Our milliseconds for one puzzle, and the peer's.
fn mean_costs(
    rounds: u32,
    puzzles_in_round: usize,
    round: impl Fn(u32) -> Result<(Duration, Duration)>,
) -> Result<[f64; 2]> {
    let mut totals = [Duration::ZERO; 2];
    for number in 0..rounds {
        let (ours, theirs) = round(number)?;
        totals = [totals[0] + ours, totals[1] + theirs];
    }
    Ok(totals.map(|total| milliseconds(total / rounds) / puzzles_in_round as f64))
}

fn read_puzzles(path: &Path) -> Result<Vec<String>> {
    let text =
        fs::read_to_string(path).with_context(|| format!("could not read {}", path.display()))?;
    let puzzles: Vec<_> = text.split_whitespace().map(String::from).collect();
    ensure!(!puzzles.is_empty(), "{} holds no puzzles", path.display());
    Ok(puzzles)
}
