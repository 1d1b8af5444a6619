//! Reading cells parted by spaces, with or without numbers for the columns and the rows.

use super::{Cursor, Grid, Parsed, cell, lone_cell};

/// `None` means that the lines are not drawn in this way.
pub(super) fn read(start: Cursor, lines: &[&str]) -> Parsed<Option<Grid>> {
    let is_cell = |word: &str| word.len() == 1 && word.chars().all(|c| cell(c).is_some());
    let is_number = |word: &str| word.bytes().all(|b| b.is_ascii_digit());
    let (heading, rows) = match lines {
        [first, rows @ ..] if first.split_whitespace().all(is_number) => (Some(*first), rows),
        _ => (None, lines),
    };
    let mut words = rows.first().unwrap_or(&"").split_whitespace();
    let (Some(first), Some(second)) = (words.next(), words.next()) else {
        return Ok(None);
    };
    // `1 x 5` is a size.
    let is_size = heading.is_none() && words.next().is_some_and(is_number);
    let first_number = ["0", "1"]
        .iter()
        .position(|&number| number == first)
        .filter(|_| !is_size);
    if !is_cell(second) || !(is_cell(first) || first_number.is_some()) {
        return Ok(None);
    }

    let mut numbers = first_number.map(|first| first..);
    let grid = Grid::from_rows(start, rows, |line| {
        let mut words = line.split_whitespace();
        if let Some(expected) = numbers.as_mut().and_then(Iterator::next)
            && words.next().is_none_or(|word| word.parse() != Ok(expected))
        {
            return Err(start
                .at(line.trim_start())
                .unexpected("the next row's number"));
        }
        words.map(|word| lone_cell(start, word)).collect()
    })?;
    if let Some(heading) = heading {
        let counts_from = |first| {
            heading
                .split_whitespace()
                .map(str::parse)
                .eq((first..first + grid.cols).map(Ok))
        };
        if !counts_from(0) && !counts_from(1) {
            return Err(start
                .at(heading.trim_start())
                .unexpected("a number for each column, in order"));
        }
    }
    Ok(Some(grid))
}
