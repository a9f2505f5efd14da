//! A Futoshiki whose empty squares are spaces, so that only positions tell its rows and columns.

use super::marks::{Line, Mark, Placed, assemble, marks};
use crate::import::{Assumption, Cause, ImportError, Imported};

/// Evenly spaced rows or columns, and how many of them the marks reach.
struct Axis {
    /// The position of the first that has a mark.
    start: usize,
    step: usize,
    count: usize,
}

impl Axis {
    /// `place` gives a mark's position, and whether it belongs halfway between two squares.
    /// The error is the first mark that is out of step.
    fn fit(marks: &[Mark], step: usize, place: fn(Mark) -> (usize, bool)) -> Result<Self, Mark> {
        let (mut start, mut end, mut phase) = (usize::MAX, 0, None);
        for &mark in marks {
            let (position, is_between) = place(mark);
            let reach = if is_between { step / 2 } else { 0 };
            let before = position.checked_sub(reach).ok_or(mark)?;
            if *phase.get_or_insert(before % step) != before % step {
                return Err(mark);
            }
            (start, end) = (start.min(before), end.max(position + reach));
        }
        Ok(Self { start, step, count: end.saturating_sub(start) / step + 1 })
    }

    fn index(&self, position: usize) -> usize {
        (position - self.start) / self.step
    }
}

pub fn read(lines: &[Line]) -> Result<Imported, ImportError> {
    let marks: Vec<Mark> = lines.iter().flat_map(marks).collect();
    let first_line = marks.first().map_or(0, |mark| mark.line);
    let across = |mark: Mark| (mark.position, mark.is_across());
    let columns = Axis::fit(&marks, 4, across).or_else(|_| Axis::fit(&marks, 2, across));
    let columns = columns.map_err(Mark::out_of_line)?;
    let rows =
        Axis::fit(&marks, 2, |mark| (mark.height, mark.is_down())).map_err(Mark::out_of_line)?;

    let (size, top, left) =
        frame(lines, &rows, &columns).ok_or(Cause::UnclearEdges.at(first_line))?;
    let place = |&mark: &Mark| Placed {
        mark,
        row: top + rows.index(mark.height),
        column: left + columns.index(mark.position),
    };
    let mut game = assemble(size, &marks.iter().map(place).collect::<Vec<_>>(), first_line)?;
    if !game.puzzle.givens().is_full() {
        game.add_notice(Assumption::UnseenEdges { size });
    }
    Ok(game)
}

/// The grid's size, and how many rows above the marks and columns to their left belong to it.
fn frame(lines: &[Line], rows: &Axis, columns: &Axis) -> Option<(usize, usize, usize)> {
    let left = columns.start / columns.step;
    let drawn = lines.iter().filter(|line| !line.is_blank());
    let longest = drawn.map(|line| line.text.len()).max()?;
    let width = (left + columns.count).max(longest.div_ceil(columns.step));

    // An empty row at the edge shows only as a line of spaces as wide as the grid.
    let is_empty_row = |height: usize| {
        let is_wide = |line: &Line| line.text.len() > (width - 1) * columns.step;
        lines.iter().any(|line| line.height == height && line.is_blank() && is_wide(line))
    };
    let end = rows.start + 2 * (rows.count - 1);
    let above = (1..).take_while(|n| is_empty_row(rows.start.saturating_sub(2 * n))).count();
    let below = (1..).take_while(|n| is_empty_row(end + 2 * n)).count();

    if rows.count == width {
        Some((width, 0, left))
    } else if above + rows.count + below == width {
        Some((width, above, left))
    } else if rows.count == columns.count && above + below == 0 {
        // The block is indented.
        Some((rows.count, 0, 0))
    } else {
        None
    }
}
