//! Grids as text, in forms that the reader takes back.

use engine::{
    Game, Puzzle,
    grid::{Digit, Direction, Grid, Sign, Square},
};

/// `values` on the puzzle's grid, with its boxes or its signs. Each line is indented and ended.
pub fn draw(puzzle: &Puzzle, values: &Grid) -> String {
    let mut text = String::new();
    for row in puzzle.layout().rows() {
        let (mut squares, mut below) = (String::new(), String::new());
        for square in row.squares {
            squares.push(values[square].map_or('.', Digit::to_char));
            if puzzle.game() == Game::Futoshiki {
                squares.extend([' ', sign(puzzle, square, Direction::Right, ['>', '<']), ' ']);
                below.extend([sign(puzzle, square, Direction::Down, ['v', '^']), ' ', ' ', ' ']);
            } else {
                squares += if ends_box(puzzle.layout().column(square)) { " | " } else { " " };
            }
        }
        text += &format!("  {}\n", squares.trim_end());
        if puzzle.game() == Game::Futoshiki && row.index + 1 < puzzle.layout().size() {
            text += format!("  {below}").trim_end();
            text.push('\n');
        } else if puzzle.game() == Game::Sudoku && ends_box(row.index) {
            text += "  ------+-------+------\n";
        }
    }
    text
}

fn ends_box(index: usize) -> bool {
    matches!(index, 2 | 5)
}

/// The symbol in the gap on one side of a square.
fn sign(puzzle: &Puzzle, square: Square, side: Direction, [falls, rises]: [char; 2]) -> char {
    let neighbour = puzzle.layout().neighbour(square, side);
    match neighbour.map(|lesser| Sign { greater: square, lesser }) {
        Some(sign) if puzzle.has_sign(sign) => falls,
        Some(sign) if puzzle.has_sign(sign.reversed()) => rises,
        _ => ' ',
    }
}
