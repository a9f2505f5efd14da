//! A plain solver, short enough to check by eye. It takes a puzzle's rules as numbers, and shares no
//! code with the engine.

use engine::{
    Puzzle,
    rule::RuleKind::{self, *},
};

struct Clue {
    kind: RuleKind,
    squares: Vec<usize>,
    value: i64,
}

pub struct Plain {
    size: usize,
    clues: Vec<Clue>,
    /// For each square, the others that it must differ from.
    apart: Vec<Vec<usize>>,
    /// For each square, the clues that name it.
    near: Vec<Vec<usize>>,
}

/// Up to two solutions, as their digits.
pub fn solutions(puzzle: &Puzzle) -> Vec<String> {
    let givens = puzzle.givens().to_string();
    let mut grid: Vec<_> = givens.chars().map(|it| it.to_digit(10).map_or(0, i64::from)).collect();
    let (plain, mut found) = (Plain::new(puzzle), Vec::new());
    if (0..grid.len()).all(|square| grid[square] == 0 || plain.allows(&grid, square)) {
        plain.extend(&mut grid, &mut found);
    }
    found
}

impl Plain {
    fn new(puzzle: &Puzzle) -> Self {
        let size = puzzle.layout().size();
        let clue = |it: &engine::rule::Rule| Clue {
            kind: it.kind,
            squares: it.squares.iter().map(|square| square.index()).collect(),
            value: it.value.into(),
        };
        let clues: Vec<_> = puzzle.rules().iter().map(clue).collect();
        let must_differ = |a: usize, b: usize| {
            let ((r, c), (s, d)) = ((a / size, a % size), (b / size, b % size));
            let (high, wide) = if size == 9 { (3, 3) } else { (2, size / 2) };
            let by_clue = |clue: &Clue| match clue.kind {
                Boxes => (r / high, c / wide) == (s / high, d / wide),
                FallingDiagonal => r == c && s == d,
                RisingDiagonal => r + c == size - 1 && s + d == size - 1,
                AntiKnight => r.abs_diff(s) * c.abs_diff(d) == 2,
                AntiKing => r.abs_diff(s) * c.abs_diff(d) == 1,
                Region | Cage | Renban => clue.squares.contains(&a) && clue.squares.contains(&b),
                _ => false,
            };
            a != b && (r == s || c == d || clues.iter().any(by_clue))
        };
        let all = || 0..size * size;
        let apart = all().map(|a| all().filter(|&b| must_differ(a, b)).collect()).collect();
        let names = |clue: &Clue, square| clue.squares.is_empty() || clue.squares.contains(&square);
        let near = all().map(|it| (0..clues.len()).filter(|&at| names(&clues[at], it)).collect());
        Self { size, near: near.collect(), clues, apart }
    }

    fn extend(&self, grid: &mut [i64], found: &mut Vec<String>) {
        let mut best: Option<(usize, Vec<i64>)> = None;
        for square in 0..grid.len() {
            if grid[square] == 0 && best.as_ref().is_none_or(|best| best.1.len() > 1) {
                let fits = |&number: &i64| {
                    grid[square] = number;
                    self.allows(grid, square)
                };
                let numbers: Vec<_> = (1..=self.size as i64).filter(fits).collect();
                grid[square] = 0;
                if best.as_ref().is_none_or(|best| numbers.len() < best.1.len()) {
                    best = Some((square, numbers));
                }
            }
        }
        let Some((square, numbers)) = best else {
            return found.push(grid.iter().map(i64::to_string).collect());
        };
        for number in numbers {
            grid[square] = number;
            if found.len() < 2 {
                self.extend(grid, found);
            }
        }
        grid[square] = 0;
    }

    /// Whether the square's number can stand with the others. 0 is an empty square.
    fn allows(&self, grid: &[i64], square: usize) -> bool {
        self.apart[square].iter().all(|&other| grid[other] != grid[square])
            && self.near[square].iter().all(|&clue| self.keeps(&self.clues[clue], grid, square))
    }

    fn keeps(&self, clue: &Clue, grid: &[i64], square: usize) -> bool {
        let (size, value) = (self.size as i64, clue.value);
        let numbers: Vec<_> = clue.squares.iter().map(|&it| grid[it]).collect();
        let placed = || numbers.iter().copied().filter(|&it| it > 0);
        let is_full = !numbers.contains(&0);
        let (low, high) = (placed().min().unwrap_or(0), placed().max().unwrap_or(0));
        let reach = |numbers: &[i64], empty: i64| -> i64 {
            numbers.iter().map(|&it| if it == 0 { empty } else { it }).sum()
        };
        let unmarked = |marks: &[RuleKind], forbidden: &dyn Fn(i64, i64) -> bool| {
            let is_next = |&other: &usize| {
                (other / self.size).abs_diff(square / self.size)
                    + (other % self.size).abs_diff(square % self.size)
                    == 1
            };
            let is_marked = |other| {
                let mut near = self.near[square].iter().map(|&it| &self.clues[it]);
                near.any(|it| marks.contains(&it.kind) && it.squares.contains(&other))
            };
            self.apart[square].iter().copied().filter(is_next).all(|other| {
                let (a, b) = (grid[square].min(grid[other]), grid[square].max(grid[other]));
                a == 0 || !forbidden(a, b) || is_marked(other)
            })
        };
        match clue.kind {
            Boxes | Region | FallingDiagonal | RisingDiagonal | AntiKnight | AntiKing => true,
            Cage if value == 0 => true,
            Cage | Add | LittleKiller | Xv => {
                (reach(&numbers, 1)..=reach(&numbers, size)).contains(&value)
            }
            Sign => !is_full || numbers[0] > numbers[1],
            Subtract | WhiteDot => !is_full || high - low == value,
            Divide | BlackDot => !is_full || low * value == high,
            Multiply if is_full => placed().product::<i64>() == value,
            Multiply => value % placed().product::<i64>() == 0,
            Thermometer => {
                let least = |below: i64, &it: &i64| {
                    if it == 0 { Some(below + 1) } else { (it > below).then_some(it) }
                };
                numbers.iter().try_fold(0, least).is_some_and(|top| top <= size)
            }
            Arrow => {
                let (circle, shaft) = numbers.split_at(value as usize);
                let read = |empty| circle.iter().fold(0, |all, &it| 10 * all + reach(&[it], empty));
                shaft.is_empty() || reach(shaft, 1) <= read(size) && read(1) <= reach(shaft, size)
            }
            Whisper => {
                numbers.windows(2).all(|it| it.contains(&0) || (it[0] - it[1]).abs() >= value)
            }
            Renban => high - low < numbers.len() as i64,
            Even => high % 2 == 0,
            Odd => high % 2 == 1,
            NonConsecutive => unmarked(&[WhiteDot, BlackDot], &|a, b| b == a + 1),
            AllXv => unmarked(&[Xv], &|a, b| a + b == 5 || a + b == 10),
            AllBlackDots => unmarked(&[WhiteDot, BlackDot], &|a, b| {
                let mut black = self.clues.iter().filter(|it| it.kind == BlackDot).peekable();
                if black.peek().is_none() {
                    b == 2 * a
                } else {
                    black.any(|dot| b == dot.value * a)
                }
            }),
        }
    }
}
