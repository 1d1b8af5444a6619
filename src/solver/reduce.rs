//! Setting aside long lines, so that a large board can fit the search.
//!
//! Suppose that some lines each have a pair of empty cells to themselves, which lie in none of
//! the other lines. Either player can answer a move in such a pair with its other cell, which
//! kills the line and leaves the rest as it was, with the same side to move. So those lines
//! change neither the value of the position nor the worth of a move in the lines that remain.

use alloc::collections::BTreeSet;

use super::{MAX_CELLS, Meter, OpenLine, Pruning, SolveError, Survey};
use crate::Coord;

/// The lines that the value depends on and their number of empty cells, or `None` if there are
/// too many to search.
pub(super) fn essential_lines<'a>(
    survey: &'a Survey,
    pruning: Pruning,
    meter: &mut Meter,
) -> Result<Option<(&'a [OpenLine], usize)>, SolveError> {
    if survey.unlisted_need().is_some() {
        return Ok(None);
    }
    let mut kept_cells = BTreeSet::new();
    let mut kept = 0;
    // Keep the lines that need up to 2 marks, then 4, and so on, until the rest can be paired.
    let mut max_need = if pruning.pairing { 2 } else { u16::MAX };
    loop {
        while let Some(open) = survey.lines.get(kept).filter(|open| open.need <= max_need) {
            meter.work(open.line.len())?;
            kept_cells.extend(open.empty_cells(survey.board));
            if kept_cells.len() > MAX_CELLS {
                return Ok(None);
            }
            kept += 1;
        }
        let (essential, long) = survey.lines.split_at(kept);
        if can_pair(survey, long, kept_cells.clone(), meter)? {
            return Ok(Some((essential, kept_cells.len())));
        }
        max_need *= 2;
    }
}

fn can_pair(
    survey: &Survey,
    lines: &[OpenLine],
    mut used: BTreeSet<Coord>,
    meter: &mut Meter,
) -> Result<bool, SolveError> {
    for &OpenLine { line, .. } in lines {
        meter.work(line.len())?;
        // Parallel lines look in different places, or they would use up the lines across them.
        let offset = line.start().row + line.start().col + 1;
        let mut claimed = (0..line.len())
            .map(|step| line.at((offset + step) % line.len()))
            .filter(|&at| survey.board.cell(at).is_none() && used.insert(at));
        if claimed.nth(1).is_none() {
            return Ok(false);
        }
    }
    Ok(true)
}
