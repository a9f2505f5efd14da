//! Tells which of a table's rows, or of its columns, are the grid's and which are only padding.

const SIZE: usize = 9;

pub enum Misfit {
    /// This many are in use, which is not nine.
    Count(usize),
    /// There is more than one way to make up nine with unused ones.
    Unclear,
}

/// The indices of the grid's lines, given which lines have anything in them. Grids that follow one
/// another give a multiple of nine.
pub fn grid_lines(in_use: &[bool]) -> Result<Vec<usize>, Misfit> {
    let used: Vec<usize> = (0..in_use.len()).filter(|&index| in_use[index]).collect();
    let (Some(&first), Some(&last)) = (used.first(), used.last()) else {
        return Err(Misfit::Count(0));
    };
    if used.len().is_multiple_of(SIZE) {
        return Ok(used);
    }
    if let Some(lines) = between_box_gaps(in_use) {
        return Ok(lines);
    }
    if in_use.len() < SIZE {
        return Err(Misfit::Count(in_use.len()));
    }
    if last - first >= SIZE {
        return Err(if used.len() < SIZE { Misfit::Unclear } else { Misfit::Count(used.len()) });
    }
    let earliest = (last + 1).saturating_sub(SIZE);
    let latest = first.min(in_use.len() - SIZE);
    if earliest == latest {
        Ok((earliest..earliest + SIZE).collect())
    } else {
        Err(Misfit::Unclear)
    }
}

/// Nine lines with an unused one between the boxes, and perhaps at each end too.
fn between_box_gaps(in_use: &[bool]) -> Option<Vec<usize>> {
    let gap = match in_use.len() {
        11 => 3,
        13 => 0,
        _ => return None,
    };
    let is_gap = |index: usize| index % 4 == gap;
    let lines = 0..in_use.len();
    let are_gaps_unused = lines.clone().all(|index| !is_gap(index) || !in_use[index]);
    // Otherwise nine lines in a run would fit as well.
    let reach = in_use.iter().rposition(|&used| used)? - in_use.iter().position(|&used| used)?;
    (are_gaps_unused && reach >= SIZE).then(|| lines.filter(|&index| !is_gap(index)).collect())
}
