//! The Sudoku of ipuz.org. A square's place is its column and then its row.

use serde_json::Value;

use crate::{
    ShapeError,
    grid::{Cage, Digit, DigitSet, Layout, SquareSet},
    import::{
        Cause, Damaged, Imported, Unplayed, Unread,
        error::excerpt,
        saved::{self, Content, Rules},
        text,
        values::{self, list},
    },
};

pub const DAMAGED: Cause = Cause::Damaged(Damaged::IpuzFile);
/// The kinds whose rules the fields below state in full.
const KINDS: [&str; 6] =
    ["sudoku", "diagonalsudoku", "jigsawsudoku", "killersudoku", "wordoku", "minisudoku"];
/// Styles that are clues.
const CLUE_STYLES: [&str; 4] = ["lessthan", "greaterthan", "equal", "shapebg"];

pub fn is_one(json: &Value) -> bool {
    kinds(json).next().is_some()
}

/// Such as `sudoku` or `sudoku/killersudoku`.
fn kinds(json: &Value) -> impl Iterator<Item = &str> {
    let all = list(&json["kind"]).iter().chain([&json["kind"]]);
    all.filter_map(|kind| kind.as_str()?.split_once("ipuz.org/")?.1.split('#').next())
}

pub fn game(json: &Value) -> Result<Imported, Cause> {
    let names: Vec<&str> = kinds(json).flat_map(|kind| kind.split('/')).collect();
    if names.contains(&"calcudoku") {
        return Err(Cause::Unread(Unread::Calcudoku));
    }
    if let Some(other) = names.iter().find(|name| !KINDS.contains(name)) {
        return Err(Cause::variant(format!("ipuz {}", excerpt(other))));
    }
    if let Some(style) = CLUE_STYLES.into_iter().find(|style| has_key(json, style)) {
        return Err(Cause::Rule(style.into()));
    }
    let grid =
        saved::grid_of(Some(list(&json["puzzle"]).len()).filter(|&it| it > 0).ok_or(DAMAGED)?)?;
    let rules = rules(json, grid, &names)?;

    let mut squares = Vec::new();
    let played = values::table(&json["saved"], grid.size());
    if played.is_none() && values::is_set(&json["saved"]) {
        return Err(DAMAGED);
    }
    for (index, cell) in
        values::table(&json["puzzle"], grid.size()).ok_or(DAMAGED)?.into_iter().enumerate()
    {
        let guess = played.as_ref().map_or(&Value::Null, |played| inner(played[index], "guess"));
        let notes: Option<DigitSet> = list(guess).iter().map(|it| digit(json, it)?).collect();
        squares.push(match digit(json, inner(cell, "given")).ok_or(DAMAGED)? {
            Some(given) => Content::Given(given),
            None if guess.is_array() => Content::Notes(notes.ok_or(DAMAGED)?),
            None => digit(json, guess).ok_or(DAMAGED)?.map_or(Content::EMPTY, Content::Entry),
        });
    }
    let mut game = saved::assemble_with(grid, &squares, rules)?;
    game.label = json["title"].as_str().and_then(text::title);
    Ok(game)
}

fn rules(json: &Value, grid: &Layout, names: &[&str]) -> Result<Rules, Cause> {
    let (zones, cages) = (list(&json["zones"]), list(&json["cages"]));
    // Some programs count from 0.
    let places =
        zones.iter().chain(cages).flat_map(|it| list(&it["cells"]).iter().chain([&it["rect"]]));
    let origin = usize::from(!places.flat_map(list).any(|it| it == 0));
    let squares = |group: &Value| group_squares(grid, group, origin).ok_or(DAMAGED);
    let mut regions: Vec<SquareSet> = zones.iter().map(squares).collect::<Result<_, _>>()?;
    let has_both = json["diagonal"] == true || names.contains(&"diagonalsudoku");
    let diagonals = saved::take_diagonals(grid, &mut regions).map(|is_zone| is_zone || has_both);
    let is_box = |zone: &SquareSet| grid.boxes().iter().any(|it| it.squares == *zone);
    if !regions.is_empty()
        && (regions.len() != grid.size()
            || (json["boxes"] == true && !grid.boxes().is_empty() && !regions.iter().all(is_box)))
    {
        return Err(Cause::Variant(Unplayed::ExtraRegions));
    }
    if regions.is_empty() && json["boxes"] != true {
        if has_key(json, "barred") || names.contains(&"jigsawsudoku") {
            return Err(Cause::Unread(Unread::DrawnRegions));
        }
        if json["boxes"] == false {
            return Err(Cause::Variant(Unplayed::LatinSquare));
        }
    }
    let cage = |cage: &Value| {
        if [&cage["operator"], &cage["rule"]].iter().any(|it| it.is_string() && *it != "+") {
            return Err(Cause::Unread(Unread::Calcudoku));
        }
        let sum = values::number(&cage["value"]).and_then(|sum| sum.try_into().ok());
        let sum = if cage["value"].is_null() { 0 } else { sum.ok_or(ShapeError::Cage)? };
        Ok(Cage { squares: squares(cage)?, sum })
    };
    if cages.is_empty() && names.contains(&"killersudoku") {
        return Err(ShapeError::Gap.into());
    }
    Ok(Rules { diagonals, regions, cages: cages.iter().map(cage).collect::<Result<_, _>>()? })
}

/// A group lists its squares, or gives two corners of a rectangle, or both.
fn group_squares(grid: &Layout, group: &Value, origin: usize) -> Option<SquareSet> {
    let place = |it: &Value| values::number(it)?.checked_sub(origin).filter(|&it| it < grid.size());
    let square = |cell: &Value| Some(grid.square(place(&cell[1])?, place(&cell[0])?));
    let mut squares: SquareSet = list(&group["cells"]).iter().map(square).collect::<Option<_>>()?;
    if let [left, top, right, bottom] = list(&group["rect"]) {
        let (across, down) = (place(left)?..=place(right)?, place(top)?..=place(bottom)?);
        let is_inside = |&it: &_| across.contains(&grid.column(it)) && down.contains(&grid.row(it));
        squares |= grid.squares().iter().filter(is_inside).collect();
    }
    Some(squares)
}

/// A square with a style is an object, and has its value under this key.
fn inner<'a>(cell: &'a Value, key: &str) -> &'a Value {
    if cell.is_object() { &cell[key] } else { cell }
}

/// The number for a symbol of the puzzle's `charset`, or none for an empty square.
fn digit(json: &Value, value: &Value) -> Option<Option<Digit>> {
    let symbol = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let charset = json["charset"].as_str().unwrap_or("123456789");
    match charset.chars().take(9).position(|it| it.to_string() == symbol) {
        _ if value.is_null() || *value == json["empty"] => Some(None),
        Some(index) => Some(Some(Digit::from_index(index))),
        None => ["", " ", "0", "."].contains(&symbol.as_str()).then_some(None),
    }
}

fn has_key(json: &Value, key: &str) -> bool {
    match json {
        Value::Object(members) => {
            members.contains_key(key) || members.values().any(|it| has_key(it, key))
        }
        other => list(other).iter().any(|item| has_key(item, key)),
    }
}
