//! Boards as people draw them: with bars, with spaces between the cells, or with spaces for cells.
//!
//! A picture can often be read in more than one way. This finds each way, and leaves it to the
//! parser to see which of them the rest of the text fits.

mod bare;
mod barred;
mod spaced;

use alloc::vec::Vec;

use super::{
    ParseErrorKind, Parsed,
    cell::cell,
    cursor::{self, Cursor},
    grid::Grid,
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
pub(super) fn read(start: Cursor, max_side: usize) -> Parsed<Option<Picture>> {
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
        (barred::read(start, &drawn)?, false)
    } else if lines.len() > 1 && lines.iter().all(is_bare) {
        bare::read(start, &lines, &drawn, max_side)?
    } else {
        (spaced::read(start, &drawn)?.into_iter().collect(), false)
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
