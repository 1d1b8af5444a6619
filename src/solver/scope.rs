//! Choosing the cells and lines that a search will hold.

use alloc::vec::Vec;

use super::{reduce, search::MAX_CELLS};
use crate::{
    Board,
    budget::{Halt, Meter},
    lines::{OpenLine, Region, Survey},
};

/// What the search is for, which decides how much of the position may be set aside.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Aim {
    /// The value of the position.
    Value,
    /// The value after a move or two, made anywhere.
    Moves,
    /// The length of a win.
    Distance,
}

pub(super) struct Scope {
    pub(super) region: Region,
    /// The open lines whose empty cells are all in the region, in lane order.
    pub(super) lines: Vec<OpenLine>,
    /// The fewest marks that any other open line might need, if there is one that matters.
    pub(super) unlisted_need: Option<usize>,
    /// The cells of the region that lie in such lines.
    pub(super) frontier: Vec<usize>,
    /// Where each cell goes under each symmetry of the position, other than the identity.
    pub(super) mirrors: Vec<Vec<u16>>,
}

impl Scope {
    pub(super) fn new(
        survey: &Survey,
        aim: Aim,
        max_lines: usize,
        meter: &mut Meter,
    ) -> Result<Self, Halt> {
        let mut scope = match reduce::essential_lines(survey, aim, meter)? {
            Some((lines, region)) if lines.len() <= max_lines => Self::of(region, lines.into()),
            _ => Self::partial(survey, max_lines, meter)?,
        };
        let rules = survey.board.rules();
        scope
            .lines
            .sort_unstable_by_key(|open| open.line.place(rules));
        if scope.unlisted_need.is_none() {
            scope.mirrors = mirrors(survey.board, &scope.region);
        }
        meter.work(scope.lines.len() * rules.win_length())?;
        Ok(scope)
    }

    fn of(region: Region, lines: Vec<OpenLine>) -> Self {
        Self {
            region,
            lines,
            unlisted_need: None,
            frontier: Vec::new(),
            mirrors: Vec::new(),
        }
    }

    /// The part of a large position where the play is. Leaving out the attacker's other lines only
    /// hinders the attacker, and the search keeps count of what the defender's might come to.
    fn partial(survey: &Survey, max_lines: usize, meter: &mut Meter) -> Result<Self, Halt> {
        let board = survey.board;
        // A cell is in about four lines that start there.
        let room = MAX_CELLS.min(max_lines / 4);
        let mut scope = Self::of(Region::in_play(survey, room, room, meter)?, Vec::new());
        let region = &scope.region;
        let is_inside = |open: OpenLine| {
            usize::from(open.need) <= room
                && open
                    .empty_cells(board)
                    .all(|at| region.number(at).is_some())
        };

        let mut least = survey.unlisted_need();
        let mut leave_out =
            |open: OpenLine| least = least.into_iter().chain([open.need.into()]).min();
        survey
            .lines
            .iter()
            .copied()
            .find(|&open| !is_inside(open))
            .map(&mut leave_out);
        for (cell, &at) in region.cells().iter().enumerate() {
            let mut is_frontier = false;
            for open in OpenLine::through(board, at) {
                meter.work(OpenLine::cost_through(board))?;
                if !is_inside(open) || scope.lines.len() == max_lines {
                    is_frontier = true;
                    leave_out(open);
                } else if open.empty_cells(board).next() == Some(at) {
                    scope.lines.push(open);
                }
            }
            scope.frontier.extend(is_frontier.then_some(cell));
        }
        if scope.lines.len() == max_lines {
            // Any cell might lie in a line that came too late.
            scope.frontier = (0..region.len()).collect();
        }
        scope.unlisted_need = least;
        Ok(scope)
    }
}

fn mirrors(board: &Board, region: &Region) -> Vec<Vec<u16>> {
    let rules = board.rules();
    (rules.symmetries().skip(1))
        .filter(|symmetry| {
            board
                .marks()
                .all(|(at, by)| board.cell(symmetry.image(at, rules)) == Some(by))
        })
        .filter_map(|symmetry| {
            let image = |&at| Some(region.number(symmetry.image(at, rules))? as u16);
            region.cells().iter().map(image).collect()
        })
        .collect()
}
