//! The search of last resort: the rules as clauses, for a solver that learns from each dead end.
//!
//! Setters' puzzles with no givens can hide one contradiction behind millions of guesses. Learning
//! finds it in thousands, but takes too long to set up for it to go first.

use std::{cell::Cell, collections::BTreeMap};

use batsat::{Callbacks, ClauseKind, Lit, Solver, SolverInterface, SolverOpts, lbool};

use super::{Budget, Stop, Visit};
use crate::{
    Puzzle,
    grid::{Digit, DigitSet, Grid, Layout, MAX_SIZE, Square},
    rule::{Constraint, Demand},
};

/// A dead end costs one step of the budget for this many clauses, and this many steps besides.
const CLAUSES_FOR_A_STEP: u64 = 400;
const STEPS_FOR_A_DEAD_END: u64 = 60;
/// Long arithmetic can take any number of clauses.
const MOST_CLAUSES: u64 = 400_000;

/// Visits every solution once, until there are no more or `visit` has enough.
pub fn search(puzzle: &Puzzle, budget: &mut Budget, visit: Visit) -> Result<(), Stop> {
    let mut clauses = Clauses::of(puzzle, budget)?;
    let (layout, price) =
        (puzzle.layout(), STEPS_FOR_A_DEAD_END + clauses.count / CLAUSES_FOR_A_STEP);
    loop {
        let allowed = budget.remaining() / price;
        clauses.solver.cb().dead_ends_left.set(allowed);
        let outcome = clauses.solver.solve_limited(&[]);
        budget.spend_many((allowed - clauses.solver.cb().dead_ends_left.get()) * price)?;
        if outcome != lbool::TRUE {
            return if outcome == lbool::FALSE { Ok(()) } else { Err(Stop::Exhausted) };
        }
        let mut solution = Grid::empty(layout);
        for square in layout.squares() {
            let is_true =
                |&digit: &Digit| clauses.solver.value_lit(clauses.is(square, digit)) == lbool::TRUE;
            solution[square] = layout.digits().iter().find(is_true);
        }
        visit(solution)?;
        let another: Vec<_> =
            solution.numbers().map(|(it, digit)| !clauses.is(it, digit)).collect();
        clauses.add(another);
    }
}

#[derive(Default)]
struct Limit {
    dead_ends_left: Cell<u64>,
}

impl Callbacks for Limit {
    fn on_new_clause(&mut self, _: &[Lit], kind: ClauseKind) {
        let spent = u64::from(matches!(kind, ClauseKind::Learnt));
        self.dead_ends_left.update(|left| left.saturating_sub(spent));
    }

    fn stop(&self) -> bool {
        self.dead_ends_left.get() == 0
    }
}

struct Clauses<'a> {
    layout: &'a Layout,
    solver: Solver<Limit>,
    /// For each square and number, that the square is that number.
    facts: Vec<Lit>,
    count: u64,
}

impl<'a> Clauses<'a> {
    fn of(puzzle: &'a Puzzle, budget: &mut Budget) -> Result<Self, Stop> {
        let (layout, solver) =
            (puzzle.layout(), Solver::new(SolverOpts::default(), Limit::default()));
        let mut clauses = Self { layout, solver, facts: Vec::new(), count: 0 };
        clauses.facts = (0..layout.area() * MAX_SIZE).map(|_| clauses.fresh()).collect();
        clauses.add_houses();
        puzzle
            .givens()
            .numbers()
            .for_each(|(square, digit)| clauses.add([clauses.is(square, digit)]));
        for constraint in puzzle.constraints() {
            clauses.add_constraint(constraint)?;
        }
        budget.spend_many(clauses.count)?;
        Ok(clauses)
    }

    fn fresh(&mut self) -> Lit {
        Lit::new(self.solver.new_var_default(), true)
    }

    fn is(&self, square: Square, digit: Digit) -> Lit {
        self.facts[square.index() * MAX_SIZE + digit.index()]
    }

    fn is_any(&self, square: Square, digits: DigitSet) -> Vec<Lit> {
        digits.iter().map(|digit| self.is(square, digit)).collect()
    }

    /// One of these is true.
    fn add(&mut self, clause: impl Into<Vec<Lit>>) {
        self.count += 1;
        self.solver.add_clause_reuse(&mut clause.into());
    }

    /// If the condition is true, so is one of these.
    fn implies(&mut self, condition: Lit, any: impl IntoIterator<Item = Lit>) {
        self.add(Vec::from_iter(any.into_iter().chain([!condition])));
    }

    fn add_houses(&mut self) {
        let layout = self.layout;
        for square in layout.squares() {
            self.add(self.is_any(square, layout.digits()));
            for digit in layout.digits() {
                let mut rivals = self.is_any(square, DigitSet::lowest(digit.index()));
                let earlier = layout.peers(square).iter().take_while(|&peer| peer < square);
                rivals.extend(earlier.map(|peer| self.is(peer, digit)));
                rivals.into_iter().for_each(|rival| self.add([!self.is(square, digit), !rival]));
            }
        }
        for house in layout.houses() {
            for digit in layout.digits() {
                self.add(Vec::from_iter(house.squares.iter().map(|square| self.is(square, digit))));
            }
        }
    }

    fn add_constraint(&mut self, constraint: &Constraint) -> Result<(), Stop> {
        let squares = &constraint.squares[..];
        match &constraint.demand {
            Demand::Pair(_) => {
                for (square, other) in [(squares[0], squares[1]), (squares[1], squares[0])] {
                    for digit in self.layout.digits() {
                        let allowed = constraint.allowed_beside(square, DigitSet::of(digit));
                        self.implies(self.is(square, digit), self.is_any(other, allowed));
                    }
                }
            }
            Demand::OneOf(sets) => self.add_sets(squares, sets),
            Demand::Sum { weights, total } => {
                self.add_steps(squares, *total, 0, &|left, place, number| {
                    Some(left - weights[place] * number)
                })?;
            }
            Demand::Product(target) => {
                let divided = |left: i32, _, number| (left % number == 0).then_some(left / number);
                self.add_steps(squares, target.cast_signed(), 1, &divided)?;
            }
        }
        if self.count > MOST_CLAUSES { Err(Stop::Exhausted) } else { Ok(()) }
    }

    /// One set is chosen, and the squares hold its numbers and no others.
    fn add_sets(&mut self, squares: &[Square], sets: &[DigitSet]) {
        let chosen: Vec<_> = sets.iter().map(|&set| (set, self.fresh())).collect();
        for digit in self.layout.digits() {
            let places: Vec<_> = squares.iter().map(|&square| self.is(square, digit)).collect();
            let (with, without): (Vec<_>, Vec<_>) =
                chosen.iter().partition(|it| it.0.contains(digit));
            with.iter().for_each(|&&(_, set)| self.implies(set, places.iter().copied()));
            for &place in &places {
                self.implies(place, with.iter().map(|it| it.1));
                without.iter().for_each(|&&(_, set)| self.add([!set, !place]));
            }
        }
    }

    /// Arithmetic, a square at a time: `step` takes what is left of the target, a square's place and
    /// its number. There is a fact for each amount that can be left, and one for each step.
    fn add_steps(
        &mut self,
        squares: &[Square],
        target: i32,
        end: i32,
        step: &dyn Fn(i32, usize, i32) -> Option<i32>,
    ) -> Result<(), Stop> {
        let digits = self.layout.digits();
        let steps_from = |place, left| {
            digits
                .iter()
                .filter_map(move |digit| Some((digit, step(left, place, digit.get().into())?)))
        };
        let mut reached = vec![vec![target]];
        for place in 0..squares.len() {
            let next = reached[place].iter().flat_map(|&left| steps_from(place, left));
            let mut next: Vec<_> = next.map(|(_, left)| left).collect();
            next.sort();
            next.dedup();
            reached.push(next);
        }

        // Backwards, so that only amounts from which the end can be reached have a fact.
        let mut after = BTreeMap::from([(end, self.fresh())]);
        self.add([after[&end]]);
        for (place, &square) in squares.iter().enumerate().rev() {
            let (mut before, mut taken) = (BTreeMap::new(), Vec::new());
            for &left in &reached[place] {
                for (digit, next) in steps_from(place, left).filter(|it| after.contains_key(&it.1))
                {
                    let ends = [
                        *before.entry(left).or_insert_with(|| self.fresh()),
                        self.is(square, digit),
                        after[&next],
                    ];
                    let step = self.fresh();
                    ends.into_iter().for_each(|end| self.add([!step, end]));
                    taken.push((ends, step));
                }
            }
            let facts =
                before.values().chain(after.values()).copied().chain(self.is_any(square, digits));
            for fact in facts {
                self.implies(fact, taken.iter().filter(|it| it.0.contains(&fact)).map(|it| it.1));
            }
            if self.count > MOST_CLAUSES {
                return Err(Stop::Exhausted);
            }
            after = before;
        }
        Ok(())
    }
}
