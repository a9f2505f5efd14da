//! Grids as text. The reader takes back those of a classic 9×9 and of a Futoshiki.

use engine::{
    Puzzle,
    grid::{Digit, Direction, Grid, House, Sign, Square},
};

/// `values` on the puzzle's grid, with its boxes or its signs. Each line is indented and ended.
pub fn draw(puzzle: &Puzzle, values: &Grid) -> String {
    let (layout, has_signs) = (puzzle.layout(), puzzle.variant().has_signs());
    let (height, width) = layout.box_shape().unwrap_or((layout.size(), layout.size()));
    let ends_box =
        |index: usize, side| (index + 1).is_multiple_of(side) && index + 1 < layout.size();
    let mut text = String::new();
    for row in layout.rows() {
        let (mut squares, mut below) = (String::new(), String::new());
        for square in row.squares {
            squares.push(values[square].map_or('.', Digit::to_char));
            if has_signs {
                squares.extend([' ', sign(puzzle, square, Direction::Right, ['>', '<']), ' ']);
                below.extend([sign(puzzle, square, Direction::Down, ['v', '^']), ' ', ' ', ' ']);
            } else {
                squares += if ends_box(layout.column(square), width) { " | " } else { " " };
            }
        }
        let squares = squares.trim_end();
        text += &format!("  {squares}\n");
        if has_signs && row.index + 1 < layout.size() {
            text += format!("  {below}").trim_end();
            text.push('\n');
        } else if ends_box(row.index, height) {
            let rule: String =
                squares.chars().map(|it| if it == '|' { '+' } else { '-' }).collect();
            text += &format!("  {rule}\n");
        }
    }
    text
}

/// A jigsaw's regions or a killer's cages, with a label for each in its squares.
pub fn shapes(puzzle: &Puzzle) -> String {
    let layout = puzzle.layout();
    let letter = |index: usize| char::from(b'a' + (index % 26) as u8);
    let label = |square| match layout.cages().iter().position(|it| it.squares.contains(square)) {
        Some(index) => format!("{:>2}{}", layout.cages()[index].sum, letter(index)),
        None => {
            let region = layout.boxes().iter().filter(|it| it.squares.contains(square));
            region.map(|region| letter(region.index)).collect()
        }
    };
    if layout == puzzle.frame() {
        return String::new();
    }
    let line = |row: &House| {
        format!("  {}\n", row.squares.iter().map(label).collect::<Vec<_>>().join(" "))
    };
    let heading = if layout.cages().is_empty() { "Regions" } else { "Cages" };
    format!("{heading}:\n{}\n", layout.rows().iter().map(line).collect::<String>())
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
