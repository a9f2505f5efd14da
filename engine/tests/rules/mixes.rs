//! Puzzles with a random mix of rules, each true of one full grid.

use engine::{
    Puzzle,
    grid::{Grid, Layout, Square},
    rule::{
        Rule,
        RuleKind::{self, *},
    },
    search::{self, Solutions},
};
use rand::{
    RngExt, SeedableRng,
    seq::{IndexedRandom, SliceRandom},
};
use rand_pcg::Pcg32;

/// A puzzle that the grid solves, with givens in so many squares in a hundred.
pub fn mix(seed: u64, size: usize, givens_in_a_hundred: usize) -> (Puzzle, Grid) {
    let (layout, dice) = (Layout::latin(size).unwrap(), &mut Pcg32::seed_from_u64(seed));
    let (mut rules, solution) = loop {
        let whole_grid = [
            Boxes,
            Boxes,
            Boxes,
            FallingDiagonal,
            RisingDiagonal,
            AntiKnight,
            AntiKing,
            NonConsecutive,
        ];
        let mut rules: Vec<Rule> = whole_grid.sample(dice, 2).map(|&kind| kind.into()).collect();
        if dice.random_ratio(1, 4) {
            rules = layout.rows().iter().map(|row| Rule::new(Region, row.squares, 0)).collect();
            let (one, other) = (rules[0].squares[0], rules[1].squares[size - 1]);
            (rules[0].squares[0], rules[1].squares[size - 1]) = (other, one);
        }
        let mut start = Grid::empty(layout);
        let mut first_row: Vec<_> = layout.digits().iter().collect();
        first_row.shuffle(dice);
        layout
            .squares()
            .iter()
            .zip(first_row)
            .for_each(|(square, digit)| start[square] = Some(digit));
        let found = Puzzle::with_rules(size, start, rules.clone()).map(|it| search::solve(&it));
        if let Ok(Ok(Solutions::One(grid) | Solutions::Several(grid, _))) = found {
            break (rules, grid);
        }
    };
    let kinds: Vec<_> = RuleKind::ALL.sample(dice, 6).copied().collect();
    for _ in 0..3 * size {
        let added = true_rules(*kinds.choose(dice).unwrap(), layout, &solution, dice);
        let more = [rules.clone(), added].concat();
        let holds = |it: Puzzle| engine::Conflicts::find(&it, &solution).is_empty();
        if Puzzle::with_rules(size, solution, more.clone()).is_ok_and(holds) {
            rules = more;
        }
    }
    let mut givens = solution;
    for square in
        layout.squares().iter().filter(|_| dice.random_range(0..100) >= givens_in_a_hundred)
    {
        givens[square] = None;
    }
    (Puzzle::with_rules(size, givens, rules).unwrap(), solution)
}

/// Rules of the kind that are likely to hold of the solution.
fn true_rules(kind: RuleKind, layout: &Layout, solution: &Grid, dice: &mut Pcg32) -> Vec<Rule> {
    let number = |square: Square| u32::from(solution[square].unwrap().get());
    let sum = |squares: &[Square]| squares.iter().map(|&it| number(it)).sum::<u32>();
    let every = |kind, value_of: &dyn Fn(u32, u32) -> Option<u32>| -> Vec<Rule> {
        let mark = |edge @ [a, b]: [Square; 2]| {
            Some(Rule::new(
                kind,
                edge,
                value_of(number(a).min(number(b)), number(a).max(number(b)))?,
            ))
        };
        layout.edges().filter_map(mark).collect()
    };
    let mut line = vec![Square::new(dice.random_range(0..layout.area()))];
    for _ in 0..dice.random_range(1..4) {
        let ways = [(0, 1), (1, 0), (0, -1), (-1, 0), (0, 1), (1, 0), (1, 1)];
        let next = layout.offset(line[line.len() - 1], *ways.choose(dice).unwrap());
        line.extend(next.filter(|it| !line.contains(it)));
    }
    let pair = &line[..line.len().min(2)];
    let (low, high) = (
        pair.iter().map(|&it| number(it)).min().unwrap(),
        pair.iter().map(|&it| number(it)).max().unwrap(),
    );
    let one = |squares: &[Square], value| vec![Rule::new(kind, squares.iter().copied(), value)];
    match kind {
        Boxes | Region | FallingDiagonal | RisingDiagonal | AntiKnight | AntiKing => Vec::new(),
        NonConsecutive => {
            [every(WhiteDot, &|a, b| (b == a + 1).then_some(1)), one(&[], 0)].concat()
        }
        AllBlackDots => [every(BlackDot, &|a, b| (b == 2 * a).then_some(2)), one(&[], 0)].concat(),
        AllXv => {
            [every(Xv, &|a, b| Some(a + b).filter(|it| [5, 10].contains(it))), one(&[], 0)].concat()
        }
        Sign => one(pair, 0),
        Cage => one(&line, if dice.random_ratio(1, 4) { 0 } else { sum(&line) }),
        Add => one(&line, sum(&line)),
        Multiply => one(&line, line.iter().map(|&it| number(it)).product()),
        Subtract | WhiteDot => one(pair, high - low),
        Divide | BlackDot => one(pair, high / low),
        Xv => one(pair, low + high),
        Thermometer | Renban => one(&line, 0),
        Whisper => one(&line, dice.random_range(2..4)),
        Even | Odd => one(&line[..1], 0),
        Arrow => {
            let is_circle = |it: &Square| !line.contains(it) && number(*it) == sum(&line);
            let is_pill = |[a, b]: &[Square; 2]| 10 * number(*a) + number(*b) == sum(&line);
            let circle = layout.squares().iter().find(is_circle).map(|it| vec![it]);
            let circle = circle.or(layout.edges().find(is_pill).map(Vec::from)).unwrap_or_default();
            one(&[circle.clone(), line].concat(), circle.len() as u32)
        }
        LittleKiller => {
            let first = layout.square(0, layout.column(line[0]));
            let diagonal: Vec<_> =
                std::iter::successors(Some(first), |&it| layout.offset(it, (1, 1))).collect();
            one(&diagonal, sum(&diagonal))
        }
    }
}

/// The mix, with givens added until the grid is its only solution.
pub fn with_one_solution(seed: u64, size: usize) -> (Puzzle, Grid) {
    let (mut puzzle, solution) = mix(seed, size, 0);
    while let Solutions::Several(one, other) = search::solve(&puzzle).unwrap() {
        let (mut givens, open) = (*puzzle.givens(), one.disagreeing_with(&other));
        let square = open.iter().nth(open.len() / 2).unwrap();
        givens[square] = solution[square];
        puzzle = puzzle.with_givens(givens).unwrap();
    }
    (puzzle, solution)
}

#[test]
fn the_mixes_have_every_rule() {
    let puzzles: Vec<_> = (0..120).map(|seed| mix(seed, 4 + seed as usize % 3, 0).0).collect();
    for kind in RuleKind::ALL {
        assert!(puzzles.iter().flat_map(Puzzle::rules).any(|it| it.kind == *kind), "{kind:?}");
    }
}
