//! puzz.link and pzv.jp: `?sudoku/9/9/`, then a digit for a given and `g` to `z` for 1 to 20 empty
//! squares.

use crate::import::{
    Cause, Damaged, Imported,
    error::excerpt,
    saved::{self, Content, Rules},
    symbol::leading,
};

const DAMAGED: Cause = Cause::Damaged(Damaged::PuzzLinkAddress);

pub fn read(word: &str) -> Option<Result<Imported, Cause>> {
    let (address, query) = word.split_once('?')?;
    let is_their_site =
        ["puzz.link/", "pzv.jp/", "pzplus.", "pzprxs."].iter().any(|it| address.contains(it));
    let parts: Vec<&str> = query.split('/').collect();
    let genre = parts[0].trim_end_matches("_edit").trim_end_matches("_play");
    let has_size = parts.get(1).is_some_and(|it| it.parse::<u8>().is_ok());
    (parts.len() >= 4 && (is_their_site || (genre == "sudoku" && has_size)))
        .then(|| game(genre, &parts[1..]))
}

fn game(genre: &str, parts: &[&str]) -> Result<Imported, Cause> {
    if genre != "sudoku" {
        return Err(Cause::variant(excerpt(genre)));
    }
    if parts[0].starts_with("v:") {
        return Err(Cause::Rule("variant".into()));
    }
    let size = parts[0].parse().ok().filter(|_| parts[0] == parts[1]).ok_or(DAMAGED)?;
    let (grid, mut squares) = (saved::grid_of(size)?, Vec::new());
    for symbol in leading(parts[2], "").chars().take(grid.area() + 1) {
        match symbol.to_digit(36).ok_or(DAMAGED)? as usize {
            run @ 16.. => squares.extend(vec![Content::EMPTY; run - 15]),
            number => squares.push(Content::of_number(number, true).ok_or(DAMAGED)?),
        }
    }
    if squares.len() != grid.area() {
        return Err(DAMAGED);
    }
    saved::assemble_with(grid, &squares, Rules::default())
}
