//! Choosing the empty cells that a search will hold.

use alloc::{collections::BTreeMap, vec::Vec};

use super::{OpenLine, Survey};
use crate::{
    Board, Coord, Player,
    budget::{Halt, Meter},
};

/// Some empty cells, numbered from 0 in the order that they were taken.
#[derive(Default)]
pub(crate) struct Region {
    cells: Vec<Coord>,
    numbers: BTreeMap<Coord, usize>,
}

impl Region {
    /// Up to `room` cells where the play is: those of the lines nearest to completion, and then
    /// outwards from them along open lines, or from the centre if no open line holds a mark.
    ///
    /// `per_line` keeps one long line from filling the region.
    pub(crate) fn in_play(
        survey: &Survey,
        room: usize,
        per_line: usize,
        meter: &mut Meter,
    ) -> Result<Self, Halt> {
        let board = survey.board;
        let (marked, blank) = survey
            .lines
            .split_at(survey.lines.partition_point(|open| open.owner.is_some()));
        let mut region = Self::default();
        let take = |region: &mut Self, open: OpenLine, meter: &mut Meter| {
            let cells = open.empty_cells(board).take(per_line);
            cells.for_each(|at| {
                if region.len() < room {
                    region.insert(at)
                }
            });
            meter.work(per_line.min(open.need.into()))
        };

        marked
            .iter()
            .try_for_each(|&open| take(&mut region, open, meter))?;
        if region.len() == 0 {
            survey
                .pressing_move(Player::X)
                .into_iter()
                .for_each(|at| region.insert(at));
        }
        let mut grown = 0;
        while grown < region.len() && region.len() < room.min(board.empty_count()) {
            meter.work(OpenLine::cost_through(board))?;
            OpenLine::through(board, region.cells[grown])
                .try_for_each(|open| take(&mut region, open, meter))?;
            grown += 1;
        }
        blank
            .iter()
            .try_for_each(|&open| take(&mut region, open, meter))?;
        Ok(region)
    }

    /// Takes the empty cells of a line.
    pub(crate) fn insert_line(&mut self, open: OpenLine, board: &Board) {
        open.empty_cells(board).for_each(|at| self.insert(at));
    }

    pub(crate) fn cells(&self) -> &[Coord] {
        &self.cells
    }

    pub(crate) fn len(&self) -> usize {
        self.cells.len()
    }

    pub(crate) fn number(&self, at: Coord) -> Option<usize> {
        self.numbers.get(&at).copied()
    }

    pub(crate) fn insert(&mut self, at: Coord) {
        self.numbers.entry(at).or_insert_with(|| {
            self.cells.push(at);
            self.cells.len() - 1
        });
    }
}
