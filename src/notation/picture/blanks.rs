//! Readings in which the empty cells are white space, which an editor may have trimmed.

use alloc::vec::Vec;

use super::{
    Fault, Grid, ParseErrorKind, Reading,
    cells::read_grid,
    layout::Layout,
    line::{is_blank, line_up, width},
    parting::Parting,
};
use crate::Rules;

/// N lines of N characters.
const CLASSIC: Parting = Parting::Columns { first: 0, pitch: 1 };

pub(super) fn read<'a>(
    layout: &Layout<'a>,
    parting: Parting,
    max_side: usize,
) -> Result<Reading, Fault<'a>> {
    let is_trimmed = may_be_trimmed(layout);
    let is_row = |row: &&str| !row.is_empty() || is_trimmed || layout.is_opened || layout.is_closed;
    let rows = Vec::from_iter(layout.rows.iter().copied().filter(is_row));
    let unclear = || (rows[0], ParseErrorKind::UnclearSpaces);
    let mut lens = Vec::new();
    for row in &rows {
        lens.push(parting.cells(row).ok_or_else(unclear)?.count());
    }
    let longest = lens.iter().copied().max().unwrap_or(0);
    let is_even = lens.iter().all(|&len| len == longest);

    // Spaces that line up are more likely gaps in a full board than cells, if it has two columns.
    let are_gaps = parting != Parting::Tabs && !is_blank(rows[0]) && line_up(&rows);
    let is_full =
        are_gaps && !layout.is_opened && (parting != CLASSIC || width(rows[0].trim()) > 1);

    // Rows that may have lost their ends are filled out to the heading, or to a square.
    let cols = match layout.heading {
        Some(heading) => heading.cols,
        None if is_even && (!is_trimmed || is_full || longest > rows.len()) => longest,
        None if longest <= rows.len() && !layout.is_closed => rows.len(),
        None => return Err(unclear()),
    };
    if !is_even || cols != longest {
        // A small text could otherwise ask for a large grid.
        Rules::check_sides(rows.len(), cols, max_side.min(Rules::MAX_SIDE))
            .map_err(|cause| (rows[0], ParseErrorKind::Rules(cause)))?;
    }
    let (grid, _) = read_grid(layout, &rows, parting, Some(cols))?;
    Ok(Reading {
        is_odd: layout.is_odd || (are_gaps && !grid.is_square() && layout.heading.is_none()),
        is_guess: !shows_its_edges(layout, parting, &lens, &grid),
        grid,
    })
}

fn may_be_trimmed(layout: &Layout) -> bool {
    let ends_in_space = |row: &&str| row.ends_with(char::is_whitespace);
    !layout.is_closed && !layout.rows.iter().any(ends_in_space)
}

/// Whether the text shows that the board is of this size. `lens` are the cells found in each row.
fn shows_its_edges(layout: &Layout, parting: Parting, lens: &[usize], grid: &Grid) -> bool {
    let (cols, is_trimmed) = (grid.cols, may_be_trimmed(layout));
    if layout.is_opened && (layout.is_closed || layout.heading.is_some()) {
        return true;
    }
    if lens.iter().any(|&len| len != cols) {
        // Trimming the whole text also takes the first line's indent, and empties whole rows.
        let has_top = (is_trimmed || lens[0] == cols) && !layout.has_empty_line;
        let is_classic = parting == CLASSIC && !layout.is_opened && grid.is_square() && cols > 2;
        return is_classic && has_top && lens.contains(&cols);
    }
    let has_mark = |col: usize| grid.cells[col..].iter().step_by(cols).any(Option::is_some);
    if matches!(parting, Parting::Columns { pitch: 3.., .. }) && layout.heading.is_none() {
        // With marks in one column, narrower cells after an indent would look the same.
        let shows_pitch = (0..cols).filter(|&col| has_mark(col)).nth(1).is_some();
        return shows_pitch && grid.is_square() && cols > 2;
    }
    if grid.is_square() {
        // A 2×2 board with gaps is more often what is left of a larger one.
        return cols > 2 || parting == CLASSIC || !is_trimmed;
    }
    // Spaces on the left may be an indent.
    !is_trimmed && (has_mark(0) || parting == Parting::Tabs)
}
