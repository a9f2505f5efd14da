//! A plain solver for the tests, short enough to check by eye. It shares nothing with the others.

use crate::{
    Conflicts, Puzzle,
    grid::{Cage, DigitSet, Grid, MAX_SQUARES, Sign, SquareSet},
};

/// What each square can still be.
type Options = [DigitSet; MAX_SQUARES];

struct Oracle<'a> {
    puzzle: &'a Puzzle,
    /// Each house and each cage, with the sets of numbers that could fill it.
    groups: Vec<(Vec<usize>, Vec<DigitSet>)>,
    limit: usize,
    found: Vec<Grid>,
}

/// The puzzle's solutions, up to `limit` of them.
pub fn solutions(puzzle: &Puzzle, limit: usize) -> Vec<Grid> {
    assert!(!puzzle.rules.is_general(), "it knows only houses, cages and signs");
    let (layout, blank) = (puzzle.layout(), Grid::empty(puzzle.layout()));
    let indices = |squares: SquareSet| squares.iter().map(|square| square.index()).collect();
    let cage = |cage: &Cage| (indices(cage.squares), cage.combinations(layout, &blank).collect());
    let houses = layout.houses().iter().map(|it| (indices(it.squares), vec![layout.digits()]));
    let groups = layout.cages().iter().map(cage).chain(houses).collect();

    let mut options = [layout.digits(); MAX_SQUARES];
    for (square, digit) in puzzle.givens().numbers() {
        options[square.index()] = DigitSet::of(digit);
    }
    let mut oracle = Oracle { puzzle, groups, limit, found: Vec::new() };
    oracle.extend(options);
    oracle.found
}

impl Oracle<'_> {
    fn extend(&mut self, mut options: Options) {
        if self.found.len() >= self.limit || self.narrow(&mut options).is_none() {
            return;
        }
        let squares = self.puzzle.layout().squares().iter();
        let open = squares.clone().map(|it| it.index()).filter(|&it| options[it].len() > 1);
        if let Some(square) = open.min_by_key(|&it| options[it].len()) {
            for digit in options[square] {
                options[square] = DigitSet::of(digit);
                self.extend(options);
            }
            return;
        }
        let mut grid = Grid::empty(self.puzzle.layout());
        squares.for_each(|square| grid[square] = options[square.index()].first());
        assert!(grid.is_full() && Conflicts::find(self.puzzle, &grid).is_empty());
        self.found.push(grid);
    }

    /// Applies each rule by itself until nothing changes. None if one is broken.
    fn narrow(&self, options: &mut Options) -> Option<()> {
        loop {
            let before = *options;
            for &Sign { greater, lesser } in self.puzzle.signs() {
                let (greater, lesser) = (greater.index(), lesser.index());
                options[greater] -= DigitSet::lowest(options[lesser].first()?.index() + 1);
                options[lesser] &= DigitSet::lowest(options[greater].last()?.index());
            }
            for (squares, sets) in &self.groups {
                narrow_group(squares, sets, options)?;
            }
            if *options == before {
                return Some(());
            }
        }
    }
}

/// The squares hold one of the sets, each number once.
fn narrow_group(squares: &[usize], sets: &[DigitSet], options: &mut Options) -> Option<()> {
    let [mut present, mut repeated, mut placed, mut allowed] = [DigitSet::EMPTY; 4];
    for own in squares.iter().map(|&square| options[square]) {
        (present, repeated) = (present | own, repeated | (present & own));
        placed |= if own.only().is_some() { own } else { DigitSet::EMPTY };
    }
    let mut needed = present;
    for &set in sets {
        if set.is_subset(present) && squares.iter().all(|&it| options[it].intersects(set)) {
            (allowed, needed) = (allowed | set, needed & set);
        }
    }
    for &square in squares {
        let own = options[square] & allowed;
        let only_here = own & (needed - repeated);
        options[square] = match own.only() {
            _ if !only_here.is_empty() => DigitSet::of(only_here.only()?),
            Some(_) => own,
            None => own - placed,
        };
        options[square].first()?;
    }
    Some(())
}
