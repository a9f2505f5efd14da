//! Solo's ids for what is no kind of ours, such as `2x4:`, `7j:` or `3x3xk:`.

use crate::{
    NotationError, Puzzle, Variant,
    grid::Layout,
    import::{
        Cause,
        saved::{self, Rules},
        symbol::{self, leading, leading_number},
    },
    notation::solo,
};

/// The puzzle that `after` starts with, and its length there. Nothing for a title like `2x4:easy`.
pub fn read(parameters: &str, after: &str) -> Result<Option<(Puzzle, usize)>, Cause> {
    let Some((height, rest)) = leading_number(parameters) else { return Ok(None) };
    let (width, options) = rest.strip_prefix('x').and_then(leading_number).unwrap_or((1, rest));
    let [has_diagonals, is_jigsaw, is_killer] = ['x', 'j', 'k'].map(|it| options.contains(it));
    let is_classic = (height, width) == (3, 3) && !(has_diagonals || is_jigsaw || is_killer);
    let is_solos = (width > 1 || is_jigsaw) && !options.contains('g') && !is_classic;
    let grid = Layout::of(Variant::Mixed, height.saturating_mul(width)).filter(|_| is_solos);
    let Some(grid) = grid else { return Ok(None) };

    let count = 1 + usize::from(is_jigsaw) + 2 * usize::from(is_killer);
    let parts: Vec<&str> = leading(after, "_,").split(',').take(count).collect();
    if symbol::count_digits(parts[0]) == 0 && !parts[0].starts_with('z') && parts.len() < 3 {
        return Ok(None);
    }
    let part = |place: usize| parts.get(place).copied().unwrap_or_default();
    let box_of = |it| grid.row(it) / height * height + grid.column(it) / width;
    let regions = match is_jigsaw {
        true => solo::distinct(solo::read_walls(grid, part(1))?),
        false => saved::shapes(&grid.squares().iter().map(box_of).collect::<Vec<_>>()),
    };
    let cages = is_killer.then(|| solo::read_cages(grid, part(count - 2), part(count - 1)));
    let cages = cages.unwrap_or(Ok::<_, NotationError>(Vec::new()))?;
    let rules = Rules { diagonals: [has_diagonals; 2], regions, cages };
    let puzzle = saved::puzzle(grid, solo::read_givens(grid, part(0))?, rules)?;
    Ok(Some((puzzle, parts.join(",").len())))
}
