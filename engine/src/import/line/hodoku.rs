//! HoDoKu's library line, `:technique:digits:grid:removed candidates:…`, where `+5` is an entry.
//! The grid and its removed candidates are also passed around alone.

use crate::{
    NotationError,
    grid::{Digit, DigitSet, Layout, MAX_SQUARES},
    import::{
        Cause, Damaged, Imported,
        saved::{self, Content},
        symbol,
    },
};

const DAMAGED: Cause = Cause::Damaged(Damaged::HodokuLine);
/// A field shorter than this is no grid, whatever stands before it.
const SHORTEST_GRID: usize = 25;

pub fn read(line: &str) -> Result<Option<Imported>, Cause> {
    if !line.contains([':', '+']) {
        return Ok(None);
    }
    let fields: Vec<&str> = line.split(':').collect();
    let is_grid = |word: &&str| {
        word.len() >= SHORTEST_GRID && word.chars().all(|c| c == '+' || symbol::is_square(c))
    };
    let mut grids = fields.iter().enumerate().filter_map(|(index, field)| {
        Some((index, field.split([' ', '\t', ',', ';', '"', '=']).find(is_grid)?))
    });
    let Some((index, grid)) = grids.next() else { return Ok(None) };
    // Such as `0901-1` or `03111`.
    let code =
        index.checked_sub(2).filter(|&at| at > 0).and_then(|at| fields[at].split('-').next());
    let has_code =
        code.is_some_and(|it| matches!(it.len(), 4 | 5) && symbol::count_digits(it) == it.len());
    let entries = grid.matches('+').count();
    if !has_code && (entries == 0 || grid.len() - entries != MAX_SQUARES) {
        return Ok(None);
    }

    let game = saved::assemble(&squares(grid)?)?;
    let removed = fields.get(index + 1).map_or("", |field| field.trim_matches([' ', '\t', '"']));
    if removed.is_empty() {
        return Ok(Some(game));
    }
    let candidates = candidates(&game, removed).ok_or(DAMAGED)?;
    Ok(Some(game.with_notes(&candidates)))
}

fn squares(grid: &str) -> Result<Vec<Content>, Cause> {
    let mut squares = Vec::new();
    let mut symbols = grid.chars().enumerate();
    while let Some((index, symbol)) = symbols.next() {
        squares.push(if symbol == '+' {
            let digit = symbols.next().and_then(|(_, next)| Digit::from_char(next));
            Content::Entry(
                digit.ok_or(NotationError::SudokuSymbol { position: index + 1, symbol })?,
            )
        } else {
            Digit::from_char(symbol).map_or(Content::EMPTY, Content::Given)
        });
    }
    Ok(squares)
}

/// All that the numbers allow, less those removed. Each of these is a number, a row and a column.
fn candidates(game: &Imported, removed: &str) -> Option<Vec<DigitSet>> {
    let layout = Layout::sudoku();
    let mut candidates = vec![layout.digits(); layout.area()];
    let givens = game.puzzle.givens();
    for (square, digit) in givens.numbers().chain(game.entries.numbers()) {
        layout.peers(square).iter().for_each(|peer| candidates[peer.index()].remove(digit));
    }
    for word in removed.split_ascii_whitespace() {
        let digits: Vec<Digit> = word.chars().map(Digit::from_char).collect::<Option<_>>()?;
        let [digit, row, column] = digits[..] else { return None };
        candidates[layout.square(row.index(), column.index()).index()].remove(digit);
    }
    Some(candidates)
}
