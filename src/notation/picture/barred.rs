//! Reading rows with bars between the cells.

use alloc::vec::Vec;

use super::{Cursor, Grid, Parsed, is_bar, lone_cell, unpadded};

pub(super) fn read(start: Cursor, lines: &[&str]) -> Parsed<Vec<Grid>> {
    let is_stroke = |c: char| "-=+:_".contains(c) || ('─'..='╿').contains(&c);
    let has_only_strokes = |line: &str| {
        line.chars()
            .all(|c| is_stroke(c) || is_bar(c) || c.is_whitespace())
            && line.contains(|c| is_stroke(c) && !is_bar(c))
    };
    // `-|-|-` and `___|___` can be rules or empty rows, unless other rows show which.
    let could_be_a_row = |line: &str| {
        line.contains(is_bar)
            && line
                .split(is_bar)
                .all(|part| matches!(unpadded(part), "" | "-"))
    };
    let draws_empty_cells = |line: &&str| !has_only_strokes(line) && line.contains(['-', '_']);
    let mut layouts = row_layouts(start, lines, |line| {
        has_only_strokes(line) && !could_be_a_row(line)
    });
    if lines
        .iter()
        .any(|line| has_only_strokes(line) && could_be_a_row(line))
        && !lines.iter().any(draws_empty_cells)
        && let Ok(others) = row_layouts(start, lines, has_only_strokes)
    {
        let are_ruled = |rows: &Vec<&str>| rows.len() > 1 && lines.len() >= 2 * rows.len() - 1;
        let others: Vec<_> = others.into_iter().filter(are_ruled).collect();
        if !others.is_empty() {
            layouts = Ok([layouts.unwrap_or_default(), others].concat());
        }
    }

    // A bar at each end of every row is a frame, or else the outer columns are empty.
    let indent = |line: &str| line.chars().take_while(|c| c.is_whitespace()).count();
    let margin = lines.iter().map(|line| indent(line)).min().unwrap_or(0);
    let has_rule = lines
        .iter()
        .any(|line| has_only_strokes(line) && !could_be_a_row(line));
    let mut readings = Vec::new();
    for rows in layouts? {
        let is_overhung = rows.iter().all(|row| indent(row) > margin);
        let can_be_framed = rows.iter().all(|row| inside_frame(row).is_some()) && !is_overhung;
        let must_be_framed = can_be_framed && (has_rule || margin == 0);
        for (is_framed, is_possible) in [(true, can_be_framed), (false, !must_be_framed)] {
            if is_possible {
                readings.push(Grid::from_rows(start, &rows, |row| {
                    let cells = inside_frame(row).filter(|_| is_framed).unwrap_or(row);
                    cells
                        .split(is_bar)
                        .map(|part| lone_cell(start, part))
                        .collect()
                })?);
            }
        }
    }
    Ok(readings)
}

/// Each way to pick the rows out from among the rules and the lines that only pad a row.
fn row_layouts<'a>(
    start: Cursor,
    lines: &[&'a str],
    is_rule: impl Fn(&str) -> bool,
) -> Parsed<Vec<Vec<&'a str>>> {
    let bands: Vec<&[&str]> = lines
        .split(|line| is_rule(line))
        .filter(|band| !band.is_empty())
        .collect();
    let is_padding = |line: &str| line.chars().all(|c| is_bar(c) || c.is_whitespace());
    let bars = |line: &str| line.matches(is_bar).count();
    let only_row = |band: &[&'a str]| match *band {
        [row] => Some(row),
        [above, row] if is_padding(above) && bars(above) == bars(row) => Some(row),
        [above, row, below]
            if [above, below]
                .iter()
                .all(|pad| is_padding(pad) && bars(pad) == bars(row)) =>
        {
            Some(row)
        }
        _ => None,
    };

    let mut layouts = Vec::new();
    match bands[..] {
        [rows] => layouts.push(rows.to_vec()),
        // A Markdown table has one rule, under a heading that may be left blank.
        [&[heading], rows] if rows.len() > 1 && heading.starts_with(is_bar) => {
            layouts.push(bands.concat());
            layouts.extend(is_padding(heading).then(|| rows.to_vec()));
        }
        _ => {}
    }
    // Every row is padded or none is, though an underline may stand for the padding below.
    let are_alike = bands
        .iter()
        .all(|band| (band.len() > 1) == (bands[0].len() > 1));
    if are_alike
        && (bands.len() > 1
            || bands
                .first()
                .is_some_and(|band| band.len() == 3 && band[1].starts_with(char::is_whitespace)))
    {
        layouts.extend(
            bands
                .iter()
                .map(|band| only_row(band))
                .collect::<Option<Vec<_>>>(),
        );
    }
    if layouts.is_empty() {
        let odd = bands
            .iter()
            .find(|band| only_row(band).is_none())
            .or(bands.last());
        let line = odd.and_then(|band| band.last()).unwrap_or(&lines[0]);
        return Err(start
            .at(line.trim_start())
            .unexpected("one row between each two rules"));
    }
    Ok(layouts)
}

fn inside_frame(row: &str) -> Option<&str> {
    row.trim().strip_prefix(is_bar)?.strip_suffix(is_bar)
}
