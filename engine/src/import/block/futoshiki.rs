//! A Futoshiki drawn as text: rows of squares with `<` and `>`, between lines of `^` and `v`.

use super::{
    marks::{Line, Mark, Placed, assemble, marks},
    spaced_futoshiki,
};
use crate::import::{Assumption, Cause, ImportError, Imported, Unread, symbol};

pub fn is_sign_line(text: &str) -> bool {
    let is_sign = |symbol| matches!(symbol, '<' | '>' | '^' | 'v' | 'V');
    // Signs between rows have a line to themselves, unlike the letter in `v1.2`.
    let is_word = text.contains(['v', 'V', '^']) && text.contains(symbol::is_square);
    !is_word
        && text.contains(is_sign)
        && text.chars().all(|c| is_sign(c) || symbol::is_square(c) || c.is_ascii_whitespace())
}

/// Whether the last row has come. That cannot be known where empty squares are spaces.
pub fn is_complete(lines: &[Line]) -> bool {
    let widths = lines.iter().map(|line| symbol::count(&line.text, symbol::is_square));
    let widths: Vec<usize> = widths.filter(|&width| width > 1).collect();
    widths.first().is_some_and(|&size| size >= 4 && widths.len() >= size)
        && (marks_empty_squares(lines) || widths.iter().all(|&width| width == widths.len()))
}

fn marks_empty_squares(lines: &[Line]) -> bool {
    lines.iter().any(|line| line.text.contains(symbol::is_empty_square))
}

pub fn read(lines: &[Line]) -> Result<Vec<Imported>, ImportError> {
    read_drawing(lines).map_err(|fault| match other_layout(lines) {
        Some((what, line)) => Cause::Unread(what).at(line),
        None => fault,
    })
}

/// Signs that are laid out in some other way than a drawing, and where they start.
fn other_layout(lines: &[Line]) -> Option<(Unread, usize)> {
    let drawn: Vec<Vec<Mark>> = lines.iter().map(marks).filter(|it| !it.is_empty()).collect();
    let first = *drawn.first()?.first()?;
    let has_sign = |row: &&Vec<Mark>| row.iter().any(|mark| mark.is_across());
    if drawn.len() < 4 || drawn.iter().flatten().any(|mark| mark.is_down()) {
        return None;
    }
    let width = drawn[drawn.len() - 1].len();
    let is_table = drawn.iter().filter(|row| row.len() == width).count() + 2 >= drawn.len()
        && drawn.iter().filter(has_sign).count() >= 2
        && drawn.iter().flatten().all(|mark| !matches!(mark.symbol, '1'..='9'));
    let is_sign_at = |parity| {
        let mut all = drawn.iter().flatten();
        all.any(|mark| mark.is_across() && mark.height % 2 == parity)
    };
    if is_table && marks_empty_squares(lines) {
        Some((Unread::SignTable, first.line))
    } else {
        (lines.iter().all(|line| line.is_fields) && is_sign_at(0) && is_sign_at(1))
            .then_some((Unread::SidewaysSigns, first.line))
    }
}

fn read_drawing(lines: &[Line]) -> Result<Vec<Imported>, ImportError> {
    let drawn: Vec<&Line> = lines.iter().filter(|line| !line.is_blank()).collect();
    // An arrow or a quotation mark in prose.
    if drawn.len() < 3 && drawn.iter().all(|line| marks(line).len() <= 4) {
        return Ok(Vec::new());
    }
    let all_marks: Vec<Mark> = drawn.iter().flat_map(|line| marks(line)).collect();
    check_marks(&all_marks)?;
    let is_marked = marks_empty_squares(lines);
    let least_depth = drawn.iter().map(|line| line.quote_depth).min().unwrap_or(0);
    // A `>` that has lost the space before it looks like a quotation.
    if !is_marked && lines.iter().any(|line| line.quote_depth > least_depth) {
        return Err(Cause::LostSpaces.at(drawn[0].number));
    }
    let game = if is_marked { read_marked(&drawn) } else { spaced_futoshiki::read(lines) };
    // Where each square has a mark, only the signs between rows hang on the spaces before them.
    let is_placed_by_spaces = !is_marked || all_marks.iter().any(|mark| mark.is_down());
    let is_flush = is_placed_by_spaces
        && drawn.iter().all(|line| !line.is_fields && !line.text.starts_with(' '));
    match game {
        Ok(mut game) if is_flush => {
            game.add_notice(Assumption::FlushLines);
            Ok(vec![game])
        }
        Err(ImportError { cause: Cause::OutOfLine { .. } | Cause::UnclearEdges, .. })
            if is_flush && !is_marked =>
        {
            Err(Cause::LostSpaces.at(drawn[0].number))
        }
        game => Ok(vec![game?]),
    }
}

fn check_marks(marks: &[Mark]) -> Result<(), ImportError> {
    let is_sign = |mark: &&Mark| mark.is_across() || mark.is_down();
    if let Some(stray) = marks.iter().find(|mark| !mark.is_square() && !is_sign(mark)) {
        let cause = Cause::StrayMark { symbol: stray.symbol, position: stray.position + 1 };
        return Err(cause.at(stray.line));
    }
    // Squares with no gap between them are a Sudoku's, and the sign among them is a slip.
    let are_touching = |pair: &[Mark]| {
        pair.iter().all(|mark| mark.is_square() && mark.height == pair[0].height)
            && pair[0].position + 1 == pair[1].position
    };
    match marks.iter().find(is_sign) {
        Some(sign) if marks.windows(2).any(are_touching) => Err(sign.out_of_line()),
        _ => Ok(()),
    }
}

/// Reads a block in which every square has a mark, so the rows themselves show the columns.
fn read_marked(lines: &[&Line]) -> Result<Imported, ImportError> {
    let lines = match lines {
        [title, grid @ ..] if matches!(marks(title)[..], [number] if number.is_square()) => grid,
        _ => lines,
    };
    let squares_of = |line: &&Line| marks(line).into_iter().filter(|m| m.is_square()).collect();
    let mut rows: Vec<Vec<Mark>> = lines.iter().map(squares_of).collect();
    rows.retain(|row| !row.is_empty());
    let size = size_of_rows(&rows, lines[0].number)?;

    let mut placed = Vec::new();
    for mark in lines.iter().flat_map(|line| marks(line)) {
        let (row, column) = locate(mark, &rows).ok_or_else(|| mark.out_of_line())?;
        placed.push(Placed { mark, row, column });
    }
    assemble(size, &placed, lines[0].number)
}

fn size_of_rows(rows: &[Vec<Mark>], first_line: usize) -> Result<usize, ImportError> {
    let is_square_grid = rows.iter().any(|row| row.len() == rows.len());
    let expected = if is_square_grid { rows.len() } else { rows.first().map_or(0, Vec::len) };
    if let Some(odd) = rows.iter().position(|row| row.len() != expected) {
        let cause = Cause::RowLength { row: odd + 1, found: rows[odd].len(), expected };
        return Err(cause.at(rows[odd][0].line));
    }
    if rows.len() != expected {
        return Err(Cause::RowCount { found: rows.len(), expected }.at(first_line));
    }
    Ok(expected)
}

fn locate(mark: Mark, rows: &[Vec<Mark>]) -> Option<(usize, usize)> {
    let row = rows.iter().rposition(|row| row[0].height <= mark.height)?;
    let column = rows[row].iter().rposition(|square| square.position <= mark.position)?;
    let is_in_place = if mark.is_down() {
        [&rows[row], rows.get(row + 1)?].iter().all(|row| row[column].position == mark.position)
    } else {
        rows[row][0].height == mark.height
    };
    is_in_place.then_some((row, column))
}
