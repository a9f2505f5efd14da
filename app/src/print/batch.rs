//! The parts of a worksheet: so many puzzles of one kind, then so many of another.

use engine::{
    Genre,
    generate::{Difficulty, Kind},
    sheet::MAX_PUZZLES,
};
use say::{Text, print};

use super::options::read_count;

/// One line of the form.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Batch {
    pub kind: Kind,
    /// As typed.
    pub count: String,
}

impl Batch {
    /// One for each run of a kind.
    pub fn runs(kinds: &[Kind]) -> Vec<Self> {
        let batch = |run: &[Kind]| Self { kind: run[0], count: run.len().to_string() };
        kinds.chunk_by(Kind::eq).map(batch).collect()
    }

    /// As many again, one step up: the next level, or else the next size.
    pub fn next(&self) -> Self {
        let harder = Kind::offered(self.kind.genre()).find(|&kind| kind > self.kind);
        Self { kind: harder.unwrap_or(self.kind), count: self.count.clone() }
    }
}

/// The kind of each puzzle, in the order listed.
pub fn plan(batches: &[Batch]) -> Result<Vec<Kind>, Text> {
    let mut kinds = Vec::new();
    for Batch { kind, count } in batches {
        kinds.extend(std::iter::repeat_n(*kind, read_count(count)?));
    }
    if kinds.len() > MAX_PUZZLES {
        return Err(print::too_many_puzzles(MAX_PUZZLES, kinds.len()));
    }
    Ok(kinds)
}

/// The full grid, unless the game is one for small grids.
pub fn usual_size(genre: Genre) -> usize {
    match *genre.sizes() {
        [_, second_of_many, _, ..] => second_of_many,
        [.., 9] => 9,
        ref small => small[0],
    }
}

/// The genre's kind that comes nearest to a size and a level, and is no harder if it can help it.
pub fn nearest(genre: Genre, size: usize, level: Difficulty) -> Kind {
    let distance = |kind: &Kind| {
        let is_harder = kind.difficulty() > level;
        let rank = |level| Difficulty::all().take_while(|&it| it < level).count();
        (kind.size().abs_diff(size), is_harder, rank(kind.difficulty()).abs_diff(rank(level)))
    };
    Kind::offered(genre).min_by_key(distance).expect("every genre has a kind")
}

#[cfg(test)]
mod tests {
    use engine::Level::{self, Easy, Hard, Master, Medium};

    use super::*;

    fn kind(genre: Genre, size: usize, level: Level) -> Kind {
        Kind::at(genre, size, level.into()).unwrap()
    }

    fn batch(kind: Kind, count: usize) -> Batch {
        Batch { kind, count: count.to_string() }
    }

    #[test]
    fn puzzles_keep_the_order_that_was_asked_for() {
        let listed = [
            batch(kind(Genre::Killer, 6, Hard), 1),
            batch(kind(Genre::X, 9, Easy), 2),
            batch(kind(Genre::Sudoku, 9, Easy), 1),
            batch(kind(Genre::Mini, 4, Easy), 3),
        ];
        assert_eq!(Batch::runs(&plan(&listed).unwrap()), listed);
    }

    #[test]
    fn too_many_puzzles_in_all_are_refused_with_their_total() {
        let half = batch(kind(Genre::Sudoku, 9, Easy), 100);
        assert_eq!(plan(&[half.clone(), half.next()]).unwrap().len(), 200);
        let over = plan(&[half.clone(), batch(half.kind, 101)]).unwrap_err();
        assert_eq!(over.to_string(), "a worksheet holds up to 200 puzzles, and these make 201");
    }

    #[test]
    fn an_added_batch_is_one_step_up() {
        let first = batch(kind(Genre::Mini, 4, Easy), 6);
        assert_eq!(first.next(), batch(kind(Genre::Mini, 6, Easy), 6));
        assert_eq!(first.next().next(), batch(kind(Genre::Mini, 6, Medium), 6));
        assert_eq!(first.next().next().next(), first.next().next());
    }

    #[test]
    fn another_genre_takes_the_nearest_size_and_level_that_it_has() {
        assert_eq!(nearest(Genre::Killer, 9, Master.into()).level(), Level::Expert);
        assert_eq!(nearest(Genre::Mini, 9, Hard.into()), kind(Genre::Mini, 6, Medium));
        assert_eq!(nearest(Genre::X, 4, Difficulty::Starter), kind(Genre::X, 9, Easy));
    }
}
