//! GNOME Sudoku's saved game, which lists only the squares that hold something.

use serde_json::Value;

use crate::{
    grid::MAX_SQUARES,
    import::{
        Cause, Damaged, Imported,
        saved::{self, Content},
        values,
    },
};

pub const DAMAGED: Cause = Cause::Damaged(Damaged::GnomeGame);

pub fn is_one(json: &Value) -> bool {
    let first = &json["cells"][0];
    first["position"].is_array() && first["fixed"].is_boolean()
}

pub fn game(json: &Value) -> Result<Imported, Cause> {
    let mut squares = [Content::EMPTY; MAX_SQUARES];
    for cell in values::list(&json["cells"]) {
        let (index, content) = square(cell).ok_or(DAMAGED)?;
        squares[index] = content;
    }
    saved::assemble(&squares)
}

fn square(cell: &Value) -> Option<(usize, Content)> {
    let place = |axis: usize| values::number(&cell["position"][axis]).filter(|&it| it < 9);
    let content = match values::number(&cell["value"])? {
        0 => Content::Notes(values::digits(&cell["earmarks"])?),
        number => Content::of_number(number, cell["fixed"].as_bool()?)?,
    };
    Some((9 * place(0)? + place(1)?, content))
}
