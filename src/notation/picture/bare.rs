//! Reading lines with nothing but marks and spaces, where the spaces could be cells or not.

use alloc::{vec, vec::Vec};
use core::iter;

use super::{Cursor, Grid, ParseErrorKind, Parsed, cell, spaced};
use crate::Rules;

/// The readings, and whether they are doubtful. `drawn` has the lines that are not blank.
pub(super) fn read(
    start: Cursor,
    lines: &[&str],
    drawn: &[&str],
    max_side: usize,
) -> Parsed<(Vec<Grid>, bool)> {
    let widths = || lines.iter().map(|line| line.chars().count());
    let cols = widths().max().unwrap_or(0);
    let (is_even, is_square) = (widths().all(|width| width == cols), lines.len() == cols);
    if !lines.iter().any(|line| line.contains(char::is_whitespace)) {
        return Ok((Vec::new(), false));
    }
    let gaps_as_cells = || {
        let row = |line| {
            str::chars(line)
                .map(|c| cell(c).flatten())
                .chain(iter::repeat(None))
                .take(cols)
        };
        // Short lines are filled out, so a small text could otherwise ask for a large grid.
        Rules::check_sides(lines.len(), cols, max_side.min(Rules::MAX_SIDE))
            .map_err(|cause| start.error(ParseErrorKind::Rules(cause)))?;
        Parsed::Ok(Grid {
            cells: lines.iter().copied().flat_map(row).collect(),
            cols,
        })
    };

    // Without the spaces it would be a full board, whose marks line up.
    let are_alike = |one: &str, other: &str| {
        let gaps = |line: &str| Vec::from_iter(line.trim_end().chars().map(char::is_whitespace));
        gaps(one) == gaps(other)
    };
    let is_aligned = drawn.windows(2).all(|pair| are_alike(pair[0], pair[1]));
    // The first line of a string literal often has less indent than the rest.
    let is_staggered = drawn
        .windows(2)
        .skip(1)
        .any(|pair| !are_alike(pair[0], pair[1]));
    let is_tidy = is_aligned && drawn.len() == lines.len();
    let spaced = spaced::read(start, drawn)
        .ok()
        .flatten()
        .filter(|_| is_aligned);
    let plain = Grid::from_rows(start, drawn, |line| {
        line.trim()
            .chars()
            .map(|c| cell(c).ok_or_else(|| start.error(ParseErrorKind::UnknownCell(c))))
            .collect()
    });

    Ok(match (spaced, plain.ok()) {
        (spaced, plain) if is_even && is_square => {
            let full = spaced.or(plain).filter(|_| is_tidy);
            ([gaps_as_cells()?].into_iter().chain(full).collect(), false)
        }
        (Some(spaced), _) if is_tidy || !is_even => (vec![spaced], false),
        // An editor may have trimmed the spaces from the ends of the lines.
        (_, Some(plain))
            if !is_tidy && (is_even || (plain.cols == 1 && (is_square || is_staggered))) =>
        {
            (vec![plain, gaps_as_cells()?], true)
        }
        (_, None) if (is_even || is_square) && !drawn.is_empty() => (vec![gaps_as_cells()?], false),
        _ => (Vec::new(), false),
    })
}
