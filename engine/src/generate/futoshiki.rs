use super::{Dice, Kind, fill::fill};
use crate::{
    Level, Puzzle,
    grid::{Direction, Grid, Layout, Sign, Square},
    logic,
};

const MIN_SIGNS: usize = 3;
/// The signs do most of the work when there are at least this many for each given.
const MIN_SIGNS_PER_GIVEN: usize = 2;

#[derive(Clone, Copy)]
enum Clue {
    Given(Square),
    Sign(Sign),
}

pub fn attempt(kind: Kind, dice: &mut Dice) -> Option<Puzzle> {
    let layout = Layout::latin(kind.size())?;
    let solution = fill(layout, dice)?;

    // Givens go first, while every sign is still there to stand in for them.
    let mut clues: Vec<Clue> = layout.squares().iter().map(Clue::Given).collect();
    dice.shuffle(&mut clues);
    add_every_sign(layout, &solution, &mut clues);
    dice.shuffle(&mut clues[layout.area()..]);

    let carver = Carver { layout, solution, level: kind.level() };
    let puzzle = carver.carve(clues)?;
    let signs_needed = MIN_SIGNS.max(MIN_SIGNS_PER_GIVEN * puzzle.givens().filled().len());
    (puzzle.signs().len() >= signs_needed && super::has_level(&puzzle, kind.level()))
        .then_some(puzzle)
}

fn add_every_sign(layout: &Layout, solution: &Grid, clues: &mut Vec<Clue>) {
    for greater in layout.squares() {
        for direction in Direction::ALL {
            if let Some(lesser) = layout.neighbour(greater, direction)
                && solution[greater] > solution[lesser]
            {
                clues.push(Clue::Sign(Sign { greater, lesser }));
            }
        }
    }
}

struct Carver {
    layout: &'static Layout,
    solution: Grid,
    level: Level,
}

impl Carver {
    /// Takes each clue away in turn, unless the level's techniques then fail to finish.
    fn carve(&self, mut clues: Vec<Clue>) -> Option<Puzzle> {
        let mut next = 0;
        while next < clues.len() {
            let clue = clues.remove(next);
            if !logic::finishes(&self.puzzle(&clues)?, self.level) {
                clues.insert(next, clue);
                next += 1;
            }
        }
        self.puzzle(&clues)
    }

    fn puzzle(&self, clues: &[Clue]) -> Option<Puzzle> {
        let (mut givens, mut signs) = (Grid::empty(self.layout), Vec::new());
        for &clue in clues {
            match clue {
                Clue::Given(square) => givens[square] = self.solution[square],
                Clue::Sign(sign) => signs.push(sign),
            }
        }
        Puzzle::new(self.layout, givens, signs).ok()
    }
}
