//! Leaving out long lines, so that a large board can fit in the search.
//!
//! Suppose that each of some lines has its own pair of empty cells, which lie in none of the lines
//! that are kept. If a player takes one cell of a pair, the opponent can take the other. That
//! closes the line, changes nothing else, and leaves the same player to move.
//!
//! So those lines do not change the value of the position, or the value of a move in the lines that
//! are kept. If each of them has a third such cell, this is still true after any one move.
//!
//! Under the exact rule, the answer in a pair could overrun a line that is kept. So there no line
//! is paired.

use alloc::{collections::BTreeSet, vec::Vec};

use super::limits::{MAX_PLIES, MAX_SCOPE_CELLS};
use crate::{
    Board, Coord, Meter, Metered,
    lines::{OpenLine, Region, Survey},
};

/// What the search is for. This decides how much of the position may be left out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Aim {
    /// The value of the position.
    Value,
    /// The value after a move or two, made anywhere.
    Moves,
    /// The length of a win, up to this many of the winner's moves.
    Distance(u16),
}

/// The lines that matter for the aim, and their cells. It is `None` if there are too many to
/// search.
pub(super) fn essential_lines<'a>(
    survey: &'a Survey,
    aim: Aim,
    meter: &mut Meter,
) -> Metered<Option<(&'a [OpenLine], Region)>> {
    // Keep the lines that need up to 2 marks, then up to 4, and so on, until all of the others can
    // be paired. A line that needs more than `in_time` marks cannot be completed soon enough to
    // matter.
    let has_overlines = survey.board.rules().has_overlines();
    let (mut max_need, reserved, in_time) = match aim {
        Aim::Value | Aim::Moves if has_overlines => (u16::MAX, 0, u16::MAX),
        Aim::Value => (2, 2, u16::MAX),
        Aim::Moves => (2, 3, u16::MAX),
        // Moves in pairs would change the length of a win, so no line is paired here.
        Aim::Distance(moves) => (moves, 0, moves),
    };
    if (survey.unlisted_need()).is_some_and(|need| need <= in_time.into()) {
        return Ok(None);
    }
    let lines = &survey.lines[..survey.lines.partition_point(|open| open.need <= in_time)];
    let (mut region, mut kept) = (Region::default(), 0);
    loop {
        while let Some(&open) = lines.get(kept).filter(|open| open.need <= max_need) {
            meter.work(open.line.len())?;
            region.extend(open.empty_cells(survey.board));
            if region.len() > MAX_SCOPE_CELLS {
                return Ok(None);
            }
            kept += 1;
        }
        let (essential, long) = lines.split_at(kept);
        if reserve(survey, long, reserved, &region, meter)?.is_some() {
            if has_overlines {
                add_waiting_moves(&mut region, essential, survey.board);
            }
            return Ok((region.len() <= MAX_SCOPE_CELLS).then_some((essential, region)));
        }
        max_need *= 2;
    }
}

/// Adds the flanks and the idle cells. They matter only under the exact rule, where a player who
/// must move may have to overrun a line. A search cannot use more idle cells than it has plies, so
/// it takes no more than that.
fn add_waiting_moves(region: &mut Region, lines: &[OpenLine], board: &Board) {
    let flanks = lines.iter().flat_map(|open| open.line.flanks());
    region.extend(flanks.filter(|&at| board.is_move_valid(at)));
    let most = region.len() + MAX_PLIES;
    for at in board.free_cells() {
        if region.len() == most {
            break;
        }
        region.insert(at);
    }
}

/// Finds `count` empty cells outside the region for each line in turn, and uses no cell twice.
pub(super) fn reserve(
    survey: &Survey,
    lines: &[OpenLine],
    count: usize,
    region: &Region,
    meter: &mut Meter,
) -> Metered<Option<Vec<Coord>>> {
    let (mut used, mut reserved) = (BTreeSet::<Coord>::new(), Vec::new());
    for &OpenLine { line, need, .. } in lines {
        meter.work(16 * count + line.len() - usize::from(need))?;
        // Parallel lines start looking at different places. Otherwise they would take all the cells
        // of a line that crosses them.
        let offset = line.start().row + line.start().col + 1;
        let claimed = (0..line.len())
            .map(|step| line.at((offset + step) % line.len()))
            .filter(|&at| {
                survey.board.cell(at).is_none() && region.number(at).is_none() && used.insert(at)
            });
        let wanted = reserved.len() + count;
        reserved.extend(claimed.take(count));
        if reserved.len() < wanted {
            return Ok(None);
        }
    }
    Ok(Some(reserved))
}
