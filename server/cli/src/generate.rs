use std::hash::{BuildHasher, RandomState};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use engine::{
    Game, Genre, Puzzle, Variant,
    generate::{Difficulty, Kind, generate},
};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use serde::Serialize;

use crate::{
    Console,
    batch::{self, Answer, Batch},
    error::Error,
    json_line,
};

pub const EXAMPLES: &str = "\
Examples:
  pencilmark generate sudoku --level hard
  pencilmark generate sudoku --variant killer --size 6
  pencilmark generate calcudoku --size 6 --level hard
  pencilmark generate futoshiki --size 7 --level expert --count 20 --json
  pencilmark generate sudoku --count 1000 --seed 42 > puzzles.txt";

#[derive(Debug, clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Options {
    /// The game to make puzzles for
    #[arg(ignore_case = true, value_parser = game_names())]
    game: Game,
    /// The kind of Sudoku [default: classic]
    #[arg(long, ignore_case = true, value_parser = variant_names())]
    variant: Option<Variant>,
    /// How hard the reasoning gets; only Sudoku has master, and only a 4×4 or 5×5 Futoshiki has starter
    /// [default: medium, or easy for a 4×4 Sudoku]
    #[arg(long, ignore_case = true, value_parser = level_names())]
    level: Option<Difficulty>,
    /// Squares along a side: 4, 6 or 9 in Sudoku, 4 to 9 in the others [default: 9 in Sudoku, 5 in Futoshiki, 6 in Calcudoku]
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    /// How many puzzles to make
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// Make the same puzzles on every run and every machine [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    batch: batch::Options,
}

fn game_names() -> impl TypedValueParser<Value = Game> {
    PossibleValuesParser::new(Game::ALL.map(Game::slug)).try_map(|name| name.parse::<Game>())
}

fn variant_names() -> impl TypedValueParser<Value = Variant> {
    let is_made = |variant: &Variant| variant.game() == Game::Sudoku && *variant != Variant::Mixed;
    let variants = move || Variant::ALL.into_iter().filter(is_made);
    PossibleValuesParser::new(variants().map(Variant::slug)).try_map(move |name| {
        variants().find(|it| it.slug().eq_ignore_ascii_case(&name)).ok_or("no such variant")
    })
}

fn level_names() -> impl TypedValueParser<Value = Difficulty> {
    let names = Difficulty::all().map(Difficulty::slug);
    PossibleValuesParser::new(names).try_map(|name| name.parse::<Difficulty>())
}

#[derive(Serialize)]
struct Record {
    game: Game,
    puzzle: Puzzle,
    level: Difficulty,
}

fn kind(&Options { game, variant, level, size, .. }: &Options) -> Result<Kind, Error> {
    let size = size.unwrap_or(match game {
        Game::Sudoku => 9,
        Game::Futoshiki => 5,
        Game::Calcudoku => 6,
    });
    let variant = variant.unwrap_or(game.into());
    let level = level.unwrap_or(Genre::of(variant, size).usual_level(size).into());
    if variant.game() != game {
        return Err(Error::NoVariants);
    }
    Ok(Kind::in_variant(variant, size, level)?)
}

pub fn run(options: &Options, console: &mut Console) -> Result<(), Error> {
    let &Options { game, count, json, .. } = options;
    let kind = kind(options)?;
    let level = kind.difficulty();

    // Each puzzle has a seed of its own, so threads cannot change it. Drawing them, rather than
    // counting up, keeps the batches of neighbouring seeds from overlapping.
    let seed = options.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    let mut seeds = Pcg32::seed_from_u64(seed);
    let seeds = (0..count).map(|_| seeds.next_u64());

    Batch::new(&options.batch, console)?.run(seeds, Some(count), |seed| {
        let puzzle = generate(kind, seed)?;
        let text =
            if json { json_line(&Record { game, puzzle, level })? } else { format!("{puzzle}\n") };
        Ok(Answer { text, notes: Vec::new() })
    })
}
