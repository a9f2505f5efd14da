//! KSudoku's saved game: a graph of groups, the givens as letters, and the player's moves.

use roxmltree::{Document, Node};

use super::xml::{named, number};
use crate::{
    grid::{Cage, Digit, Layout, Square, SquareSet},
    import::{
        Cause, Damaged, Imported, Unplayed, Unread,
        error::excerpt,
        saved::{self, Content, Rules},
    },
};

const DAMAGED: Cause = Cause::Damaged(Damaged::KSudokuGame);

pub fn read(document: &Document) -> Result<Imported, Cause> {
    let first = |name| named(document.root(), name).next().ok_or(DAMAGED);
    let (graph, values) = (first("graph")?, first("values")?.text().unwrap_or_default().trim());
    let name = ["name", "specific-type", "type"].into_iter().find_map(|it| graph.attribute(it));
    let other_kind = || match name {
        Some(name) => Cause::variant(format!("KSudoku {}", excerpt(name))),
        None => Cause::Variant(Unplayed::KSudokuShape),
    };
    let grid = saved::grid_of(number(graph, "order").ok_or(DAMAGED)?)?;
    let rules = match graph.attribute("type") {
        Some("sudoku") if values.len() == grid.area() => Rules::default(),
        Some("sudoku") => return Err(DAMAGED),
        Some("custom") if values.len() == grid.area() => {
            rules(graph, grid)?.ok_or_else(other_kind)?
        }
        _ => return Err(other_kind()),
    };
    let given = |letter: u8| match letter {
        b'_' => Some(Content::EMPTY),
        _ => Content::of_number(letter.checked_sub(b'a')?.into(), true),
    };
    let mut squares: Vec<Content> =
        values.bytes().map(given).collect::<Option<_>>().ok_or(DAMAGED)?;
    for event in named(document.root(), "simple-event") {
        let square =
            number(event, "index").and_then(|index| squares.get_mut(index)).ok_or(DAMAGED)?;
        if !matches!(square, Content::Given(_)) || event.has_attribute("given") {
            *square = written(event).ok_or(DAMAGED)?;
        }
    }
    saved::assemble_with(grid, &squares, rules)
}

fn written(event: Node) -> Option<Content> {
    let Some(markers) = event.attribute("markers") else {
        return Content::of_number(
            number(event, "value")?,
            event.attribute("given") == Some("true"),
        );
    };
    let marked = markers.bytes().take(9).enumerate().filter(|&(_, mark)| mark != b'0');
    Some(Content::Notes(marked.map(|(index, _)| Digit::from_index(index)).collect()))
}

/// Nothing for a shape that is none of ours.
fn rules(graph: Node, grid: &Layout) -> Result<Option<Rules>, Cause> {
    let squares = |node: Node| {
        let square = |word: &str| word.parse().ok().filter(|&it| it < grid.area()).map(Square::new);
        let words = node.text().unwrap_or_default().split_whitespace();
        words.map(square).collect::<Option<SquareSet>>().ok_or(DAMAGED)
    };
    let mut regions: Vec<SquareSet> =
        named(graph, "clique").map(squares).collect::<Result<_, _>>()?;
    regions.retain(|&group| grid.lines().iter().all(|line| line.squares != group));
    let diagonals = saved::take_diagonals(grid, &mut regions);
    let has_blocks = named(graph, "sudokugroups").any(|it| it.attribute("withblocks") != Some("0"));
    // Mathdoku has cages, and neither blocks nor regions.
    if !has_blocks && regions.is_empty() && named(graph, "cage").next().is_some() {
        return Err(Cause::Unread(Unread::Calcudoku));
    }
    if regions.len() != if has_blocks { 0 } else { grid.size() } {
        return Ok(None);
    }
    let cage = |node: Node| -> Result<Cage, Cause> {
        let sum = number(node, "value").and_then(|sum| sum.try_into().ok());
        Ok(Cage { squares: squares(node)?, sum: sum.ok_or(DAMAGED)? })
    };
    let cages = named(graph, "cage").map(cage).collect::<Result<_, _>>()?;
    Ok(Some(Rules { diagonals, regions, cages }))
}
