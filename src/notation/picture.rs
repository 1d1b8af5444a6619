//! Boards as people draw them: with bars, with spaces between the cells, or with spaces for cells.
//!
//! A picture can often be read in more than one way. This finds each way, and leaves it to the
//! parser to see which of them the rest of the text fits.

use alloc::{vec, vec::Vec};

use super::{
    ParseErrorKind, Parsed,
    cursor::{self, Cursor},
    grid::{Grid, cell},
};
use crate::{Player, Rules};

/// The printed grid takes four lines a row. Anything much longer is no board.
const MAX_LINES: usize = 5 * Rules::MAX_SIDE;

pub(super) struct Picture<'a> {
    /// The likeliest comes first. There is at least one.
    pub(super) readings: Vec<Grid>,
    /// Whether the first reading must not be taken, or advised, without naming the last.
    pub(super) is_doubtful: bool,
    /// Where the win length and the moves would be.
    pub(super) end: Cursor<'a>,
}

/// The picture at the start of the text, or `None` if that is plain notation or nothing like one.
pub(super) fn read(start: Cursor) -> Parsed<Option<Picture>> {
    let Some((lines, end)) = block(start) else {
        return Ok(None);
    };
    let drawn: Vec<&str> = lines
        .iter()
        .copied()
        .filter(|line| !is_blank(line))
        .collect();
    let is_bare = |line: &&str| {
        line.chars()
            .all(|c| c.is_whitespace() || matches!(cell(c), Some(Some(_))))
    };
    let (readings, is_doubtful) = if drawn.iter().any(|line| line.contains(is_bar)) {
        (barred(start, &drawn)?, false)
    } else if lines.len() > 1 && lines.iter().all(is_bare) {
        bare(start, &lines, &drawn)
    } else {
        (spaced(start, &drawn)?.into_iter().collect(), false)
    };
    Ok((!readings.is_empty()).then_some(Picture {
        readings,
        is_doubtful,
        end,
    }))
}

/// The lines up to the win length or the first move, without comments, and the place after them.
/// A line of spaces is kept, since it may be a row.
fn block(start: Cursor<'_>) -> Option<(Vec<&str>, Cursor<'_>)> {
    let (mut lines, mut end, mut is_fenced) = (Vec::new(), start.at_end(), false);
    for line in start.lines() {
        if cursor::is_fence(line) {
            if is_fenced || lines.iter().any(|line: &&str| !is_blank(line)) {
                end = start.at(line);
                break;
            }
            lines.clear();
            is_fenced = true;
            continue;
        }
        let uncommented = line.split('#').next().unwrap_or(line);
        let sequel = uncommented
            .split_whitespace()
            .find(|word| starts_sequel(start.at(word)));
        let drawing = sequel.map_or(uncommented, |word| start.at(word).since(start.at(line)));
        if drawing.contains('/') || lines.len() == MAX_LINES {
            return None;
        }
        if drawing.len() == line.len() && !line.is_empty() {
            lines.push(line);
        } else if !is_blank(drawing) {
            // The space before a comment or a move may be a cell, or may only set it apart.
            let width = lines.first().map_or(0, |first| first.chars().count());
            let full = drawing
                .char_indices()
                .nth(width)
                .map_or(drawing.len(), |(at, _)| at);
            lines.push(&drawing[..full.max(drawing.trim_end().len())]);
        }
        if let Some(word) = sequel {
            end = start.at(word);
            break;
        }
    }
    end.skip_gap();
    Some((lines, end))
}

/// Whether a rule or a move starts here. A number alone could be that of a row.
fn starts_sequel(mut cursor: Cursor) -> bool {
    if cursor.peek().is_some_and(|c| "kKfF(".contains(c)) {
        return true;
    }
    cursor.eat(&['-']);
    !cursor.take_while(|c| c.is_ascii_digit()).is_empty() && cursor.eat(&[',', ';'])
}

/// Reads lines with nothing but marks and spaces, where the spaces could be cells or not.
fn bare(start: Cursor, lines: &[&str], drawn: &[&str]) -> (Vec<Grid>, bool) {
    let widths = || lines.iter().map(|line| line.chars().count());
    let cols = widths().max().unwrap_or(0);
    let (is_even, is_square) = (widths().all(|width| width == cols), lines.len() == cols);
    if !lines.iter().any(|line| line.contains(char::is_whitespace)) || cols > Rules::MAX_SIDE {
        return (Vec::new(), false);
    }
    let gaps_as_cells = || {
        let row = |line| {
            str::chars(line)
                .map(|c| cell(c).flatten())
                .chain(core::iter::repeat(None))
                .take(cols)
        };
        Grid {
            cells: lines.iter().copied().flat_map(row).collect(),
            cols,
        }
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
    let spaced = spaced(start, drawn).ok().flatten().filter(|_| is_aligned);
    let plain = Grid::from_rows(start, drawn, |line| {
        line.trim()
            .chars()
            .map(|c| cell(c).ok_or_else(|| start.error(ParseErrorKind::UnknownCell(c))))
            .collect()
    });

    match (spaced, plain.ok()) {
        (spaced, plain) if is_even && is_square => {
            let full = spaced.or(plain).filter(|_| is_tidy);
            ([gaps_as_cells()].into_iter().chain(full).collect(), false)
        }
        (Some(spaced), _) if is_tidy || !is_even => (vec![spaced], false),
        // An editor may have trimmed the spaces from the ends of the lines.
        (_, Some(plain))
            if !is_tidy && (is_even || (plain.cols == 1 && (is_square || is_staggered))) =>
        {
            (vec![plain, gaps_as_cells()], true)
        }
        (_, None) if (is_even || is_square) && !drawn.is_empty() => (vec![gaps_as_cells()], false),
        _ => (Vec::new(), false),
    }
}

/// Reads cells parted by spaces, with or without numbers for the columns and the rows.
fn spaced(start: Cursor, lines: &[&str]) -> Parsed<Option<Grid>> {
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

/// Reads rows with bars between the cells.
fn barred(start: Cursor, lines: &[&str]) -> Parsed<Vec<Grid>> {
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
        let is_framed = |row: &&str| {
            row.trim()
                .strip_prefix(is_bar)
                .is_some_and(|rest| rest.ends_with(is_bar))
        };
        let is_overhung = rows.iter().all(|row| indent(row) > margin);
        let can_be_framed = rows.iter().all(is_framed) && !is_overhung;
        let must_be_framed = can_be_framed && (has_rule || margin == 0);
        for framed in [true, false] {
            if if framed {
                can_be_framed
            } else {
                !must_be_framed
            } {
                readings.push(Grid::from_rows(start, &rows, |row| {
                    let inside = row
                        .trim()
                        .strip_prefix(is_bar)
                        .and_then(|rest| rest.strip_suffix(is_bar));
                    inside
                        .filter(|_| framed)
                        .unwrap_or(row)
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
    // The last band may have a line more, where the others have an underline.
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

/// Reads the text of one cell. Spaces or underscores alone are an empty cell.
fn lone_cell(start: Cursor, text: &str) -> Parsed<Option<Player>> {
    let text = unpadded(text);
    if let Some((at, c)) = text
        .char_indices()
        .find(|&(_, c)| cell(c).is_none() && !c.is_whitespace())
    {
        return Err(start.at(&text[at..]).error(ParseErrorKind::UnknownCell(c)));
    }
    if text.len() > 1 {
        return Err(start.at(text).unexpected("one cell at a time"));
    }
    Ok(text.chars().next().and_then(cell).flatten())
}

fn unpadded(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || c == '_')
}

fn is_bar(c: char) -> bool {
    matches!(c, '|' | '│' | '┃' | '║')
}

fn is_blank(line: &str) -> bool {
    line.trim_start().is_empty()
}
