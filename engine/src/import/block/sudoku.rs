//! Finds the nine rows and columns of each Sudoku among a block's headings and padding.

use super::{
    margins::{Misfit, grid_lines},
    row::{Cell, Heading, Row, first_of_count, is_size, own_mark},
};
use crate::{
    NotationError,
    grid::MAX_SQUARES,
    import::{
        Assumption, Cause, ImportError, Imported,
        imported::Item,
        saved::{self, Content},
    },
};

const SIZE: usize = 9;
/// A lone line with no more squares than this is meant for a row, not for a whole puzzle.
const LONGEST_LONE_ROW: usize = 12;

/// Fewer of one unknown mark are a mistake in a full grid.
const FEWEST_OWN_MARKS: usize = 9;

type Grids = Result<Vec<Imported>, ImportError>;

pub fn read(rows: &[Row]) -> Grids {
    if let [earlier @ .., last] = rows
        && last.is_whole_sudoku()
    {
        let mut found = read(earlier)?;
        let cells: Vec<_> = last.cells.iter().map(|cell| (last.line, cell)).collect();
        found.push(from_cells(&cells)?);
        return Ok(found);
    }

    if rows.len() == MAX_SQUARES
        && let Some(cells) = rows.iter().map(lone_square).collect::<Option<Vec<_>>>()
    {
        return Ok(vec![from_cells(&cells)?]);
    }

    let rows = without_decoration(rows);
    let Some(top) = rows.iter().find(|row| row.is_solid()) else { return Ok(Vec::new()) };
    // Each grid may have the heading again.
    let is_heading = |row: &Row| top.heading().is_some() && row.cells == top.cells;
    let mut found = Vec::new();
    let mut start = 0;
    for end in 1..=rows.len() {
        if rows.get(end).is_none_or(|row| end > start + SIZE && is_heading(row)) {
            found.extend(read_headed(&rows[start..end])?);
            start = end;
        }
    }
    Ok(found)
}

/// Where rows that hold a fault part into grids, the sound ones are still read.
pub fn read_one_by_one(rows: &[Row], fault: ImportError) -> Vec<Item> {
    let is_even = rows.len().is_multiple_of(SIZE);
    let (mut items, mut start) = (Vec::new(), 0);
    for end in 1..=rows.len() {
        let solid = rows[start..end].iter().filter(|row| row.is_solid()).count();
        let is_end = rows.get(end).is_none_or(|next| {
            let is_apart = next.height > rows[end - 1].height + 1 || !next.is_solid();
            (is_apart && solid >= SIZE - 1) || (is_even && end - start == SIZE && solid == SIZE)
        });
        if is_end {
            match read(&rows[start..end]) {
                Ok(games) => items.extend(games.into_iter().map(Ok)),
                Err(fault) => items.push(Err(fault)),
            }
            start = end;
        }
    }
    let first_fault = items.iter().find_map(|item| item.as_ref().err());
    if first_fault == Some(&fault) { items } else { vec![Err(fault)] }
}

/// The square on a line that has only one, perhaps after the dashes of a list.
fn lone_square(row: &Row) -> Option<(usize, &Cell)> {
    let (square, dashes) = row.cells.split_last()?;
    (dashes.len() <= 2 && dashes.iter().all(|dash| *dash == Cell::Empty('-')))
        .then_some((row.line, square))
}

/// Reads a table whose top row may number its columns.
fn read_headed(rows: &[&Row]) -> Grids {
    let Some(top) = rows.iter().position(|row| row.is_solid()) else { return Ok(Vec::new()) };
    let as_grid = read_table(rows, false);
    let Some(heading) = rows[top].heading() else { return as_grid };
    if !rows[top + 1..].iter().any(|row| row.is_solid()) {
        return Err(Cause::RowCount { found: 1, expected: SIZE }.at(rows[top].line));
    }

    match (as_grid, read_table(&rows[top + 1..], true)) {
        (Ok(_), Ok(_)) if heading == Heading::Possible => {
            Err(Cause::UnclearFirstRow.at(rows[top].line))
        }
        (Ok(mut found), Err(_)) => {
            if !found[0].puzzle.givens().is_full() {
                found[0].add_notice(Assumption::TopRowCounts);
            }
            Ok(found)
        }
        (Err(error), Err(_)) if rows.len() - top <= SIZE => Err(error),
        (_, under_heading) => under_heading,
    }
}

/// Leaves out a puzzle's number, leader dots, and rows of a mark that no other row uses.
pub fn without_decoration(rows: &[Row]) -> Vec<&Row> {
    let is_kept = |row: &Row, rows_above: usize| match row.filler() {
        Some(filler) => rows.iter().any(|other| {
            other.is_solid() && other.cells.len() == row.cells.len() && other.cells.contains(filler)
        }),
        None => match row.cells.len() {
            0 => false,
            1 => !rows_above.is_multiple_of(SIZE),
            _ if is_size(&row.cells) && rows_above.is_multiple_of(SIZE) => false,
            2..=6 => rows.len() > 2 || row.cells.iter().any(|cell| matches!(cell, Cell::Given(_))),
            _ => true,
        },
    };
    let mut kept = Vec::new();
    for row in rows {
        if is_kept(row, kept.len()) {
            kept.push(row);
        }
    }
    kept
}

fn read_table(rows: &[&Row], has_heading: bool) -> Grids {
    let Some(top) = rows.iter().find(|row| row.is_solid()) else { return Ok(Vec::new()) };
    if rows.len() == 1 && !(7..=LONGEST_LONE_ROW).contains(&top.cells.len()) {
        return Err(Cause::from(NotationError::SudokuLength(top.cells.len())).at(top.line));
    }
    if rows_before_gap(rows) == Some(SIZE) {
        let mut found = read_table(&rows[..SIZE], has_heading)?;
        found.extend(read_table(&rows[SIZE..], has_heading)?);
        return Ok(found);
    }
    check_widths(rows)?;

    let in_use: Vec<bool> = rows.iter().map(|row| row.is_solid()).collect();
    let rows: Vec<&Row> = match grid_lines(&in_use) {
        Ok(indices) => indices.into_iter().map(|index| rows[index]).collect(),
        Err(Misfit::Count(in_all)) => {
            let found = rows_before_gap(rows).unwrap_or(in_all);
            return Err(Cause::RowCount { found, expected: SIZE }.at(top.line));
        }
        Err(Misfit::Unclear) => return Err(Cause::UnclearRows.at(top.line)),
    };
    let mut found = Vec::new();
    for start in (0..rows.len()).step_by(SIZE) {
        let rest = &rows[start..];
        // Eight rows, a gap and ten rows are not two grids.
        if let Some(count) = rows_before_gap(rest)
            && !count.is_multiple_of(SIZE)
            && !has_gap_above(rest, SIZE)
        {
            return Err(Cause::RowCount { found: count, expected: SIZE }.at(rest[0].line));
        }
        found.extend(read_across(&rest[..SIZE], has_heading)?);
    }
    Ok(found)
}

fn has_gap_above(rows: &[&Row], index: usize) -> bool {
    rows[index].line > rows[index - 1].line + 1
}

/// The rows of the first grid, if a gap sets others apart from it.
fn rows_before_gap(rows: &[&Row]) -> Option<usize> {
    (SIZE - 2..rows.len()).find(|&index| has_gap_above(rows, index)).filter(|_| rows.len() > 12)
}

/// Rows of unequal length have lost or gained a square somewhere, even if the odd one is empty.
fn check_widths(rows: &[&Row]) -> Result<(), ImportError> {
    let first = rows[0].cells.len();
    let Some(odd) = rows.iter().position(|row| row.cells.len() != first) else { return Ok(()) };
    let most_alike =
        |row: &&Row| rows.iter().filter(|it| it.cells.len() == row.cells.len()).count();
    if rows.len() > 3
        && rows.iter().all(|row| row.cells.len() != SIZE && 2 * most_alike(row) <= rows.len())
    {
        return Err(Cause::Ragged.at(rows[0].line));
    }
    let wrong = rows.iter().position(|row| row.cells.len() != SIZE).unwrap_or(odd);
    let has_nine = rows.iter().any(|row| row.cells.len() == SIZE);
    let (index, expected) = if has_nine || first < SIZE { (wrong, SIZE) } else { (odd, first) };
    let found = rows[index].cells.len();
    Err(Cause::RowLength { row: index % SIZE + 1, found, expected }.at(rows[index].line))
}

/// The grids in nine rows, from left to right.
fn read_across(rows: &[&Row], has_heading: bool) -> Grids {
    let columns = grid_columns(rows, has_heading).map_err(|cause| cause.at(rows[0].line))?;
    let read_grid = |columns: &[usize]| {
        let mut cells = Vec::new();
        for row in rows {
            cells.extend(columns.iter().map(|&column| (row.line, &row.cells[column])));
        }
        let mut game = from_cells(&cells)?;
        if [rows[0], rows[SIZE - 1]].iter().any(|row| row.filler() == Some(&Cell::Blank)) {
            game.add_notice(Assumption::BlankEdge);
        }
        Ok(game)
    };
    columns.chunks(SIZE).map(read_grid).collect()
}

fn grid_columns(rows: &[&Row], has_heading: bool) -> Result<Vec<usize>, Cause> {
    let width = rows[0].cells.len();
    let column = |index: usize| rows.iter().map(|row| &row.cells[index]).collect::<Vec<_>>();
    let in_use: Vec<bool> =
        (0..width).map(|index| column(index).iter().any(|&cell| *cell != Cell::Blank)).collect();
    let too_wide = |found| Cause::RowLength { row: 1, found, expected: SIZE };

    let first = in_use.iter().position(|&used| used).unwrap_or(0);
    let first_number = first_of_count(&column(first));
    let is_index = first_number.is_some() || column(first).iter().all(|cell| cell.is_foreign());
    if is_index && width > first + SIZE {
        if first_number == Some(1) && !has_heading && !in_use[first + SIZE] {
            return Err(Cause::UnclearFirstColumn);
        }
        return match in_use.iter().rposition(|&used| used) {
            Some(last) if last > first + SIZE => Err(too_wide(last - first)),
            _ => Ok((first + 1..=first + SIZE).collect()),
        };
    }
    match grid_lines(&in_use) {
        // Grids side by side have a gap between them.
        Ok(columns) if columns.len() == SIZE || columns[SIZE] > columns[SIZE - 1] + 1 => {
            Ok(columns)
        }
        Ok(columns) => Err(too_wide(columns.len())),
        Err(Misfit::Count(found)) => Err(too_wide(found)),
        Err(Misfit::Unclear) => Err(Cause::UnclearColumns),
    }
}

/// Takes 81 cells, each with the number of its line.
fn from_cells(cells: &[(usize, &Cell)]) -> Result<Imported, ImportError> {
    let all = || cells.iter().map(|&(_, cell)| cell);
    let has_marks = all().any(|cell| matches!(cell, Cell::Empty(_) | Cell::Blank));
    let has_own_mark = own_mark(all()).is_some()
        && all().filter(|cell| cell.is_foreign()).count() >= FEWEST_OWN_MARKS;
    let mut squares = Vec::new();
    for (index, &(line, cell)) in cells.iter().enumerate() {
        let (row, column) = (index / SIZE + 1, index % SIZE + 1);
        squares.push(match cell {
            Cell::Given(digit) => Content::Given(*digit),
            Cell::Entry(digit) => Content::Entry(*digit),
            Cell::Notes(_) if has_marks => return Err(Cause::StrayCandidates(row).at(line)),
            Cell::Notes(digits) => Content::Notes(*digits),
            Cell::Foreign(text) if !has_own_mark => {
                return Err(Cause::Square { row, column, text: text.clone(), size: SIZE }.at(line));
            }
            Cell::Blank | Cell::Empty(_) | Cell::Foreign(_) => Content::EMPTY,
        });
    }
    let mut game = saved::assemble(&squares)?.at(cells[0].0);
    if all().any(|cell| matches!(cell, Cell::Notes(_))) {
        game.add_notice(Assumption::LoneCandidates);
    }
    Ok(game)
}
