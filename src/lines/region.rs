//! Choosing the empty cells that a search will hold.

use alloc::{vec, vec::Vec};
use core::iter;

use super::{OpenLine, Survey, urgent::THREAT_NEED};
use crate::{Coord, Meter, Metered, Player, Rules};

/// On a crowded board, the region takes one urgent cell of each player for every this many cells of
/// room. Each urgent cell brings its lines, which have at most 17 cells. So about half of the room
/// is left.
const ROOM_PER_URGENT_CELL: usize = 64;

/// A region seldom has more cells than its hash table has buckets.
const BUCKET_BITS: u32 = 10;

/// A cell's number in a [`Region`].
pub(crate) type Cell = usize;

/// Some empty cells, numbered from 0 in the order that they were taken.
///
/// Setting up a search asks for each cell's number many times, so this is a hash table with
/// chaining.
#[derive(Clone)]
pub(crate) struct Region {
    cells: Vec<Coord>,
    /// For each bucket, the last cell that was put in it.
    last: Vec<Option<u32>>,
    /// For each cell, the cell that was put in its bucket before it.
    earlier: Vec<Option<u32>>,
}

impl Default for Region {
    fn default() -> Self {
        Self {
            cells: Vec::new(),
            last: vec![None; 1 << BUCKET_BITS],
            earlier: Vec::new(),
        }
    }
}

impl Region {
    /// Adds the cells where the play is, until the region has `room` cells. It starts with the
    /// lines that are nearest to completion, and then spreads along open lines. If no open line has
    /// a mark, it starts at the centre.
    ///
    /// It takes at most `per_line` cells from a line, so that one long line cannot fill the region.
    pub(crate) fn fill(
        &mut self,
        survey: &Survey,
        room: usize,
        per_line: usize,
        meter: &mut Meter,
    ) -> Metered<()> {
        let board = survey.board;
        let room = room.min(Self::affordable(board.rules()).max(per_line));
        let take = |region: &mut Self, open: OpenLine, meter: &mut Meter| {
            let mut cells = open.empty_cells(board).take(per_line);
            while region.len() < room
                && let Some(at) = cells.next()
            {
                region.insert(at);
                meter.work(1)?;
            }
            Metered::Ok(())
        };

        let (marked, blank) = survey.marked_and_blank_lines();
        for &open in marked {
            take(self, open, meter)?;
        }
        if marked.is_empty() {
            self.extend(survey.central_move());
        }
        let mut grown = 0;
        while grown < self.len() && self.len() < room.min(board.empty_count()) {
            meter.work(OpenLine::cost_through(board))?;
            for open in OpenLine::through(board, self.cells[grown]) {
                take(self, open, meter)?;
            }
            grown += 1;
        }
        for &open in blank {
            take(self, open, meter)?;
        }
        Ok(())
    }

    /// If there may be too many threats to fit in `room`, this adds the cells of the most urgent
    /// ones. Otherwise many harmless threats could keep an open three out of the region.
    pub(crate) fn insert_urgent(&mut self, survey: &Survey, room: usize) {
        let board = survey.board;
        let room = room.min(Self::affordable(board.rules()));
        let marked = survey.lines.iter().filter(|open| !open.is_blank());
        let needs = marked.map(|open| usize::from(open.need));
        let threat_cells: usize = needs.take_while(|&need| need <= THREAT_NEED).sum();
        if threat_cells.min(board.empty_count()) <= room {
            return;
        }
        let urgent = board.urgent_cells(room.div_ceil(ROOM_PER_URGENT_CELL));
        for (player, cells) in Player::BOTH.into_iter().zip(urgent) {
            for at in cells {
                let threats = board.threats_through(at, player);
                threats.for_each(|open| self.extend(open.empty_cells(board)));
            }
        }
    }

    /// The most cells that a search can afford. The cost of a cell grows with the win length, so a
    /// long win length gets fewer.
    pub(crate) fn affordable(rules: Rules) -> usize {
        const MAX_CELLS_TIMES_LENGTH: usize = 1 << 15;
        MAX_CELLS_TIMES_LENGTH / rules.win_length()
    }

    pub(crate) fn extend(&mut self, cells: impl IntoIterator<Item = Coord>) {
        cells.into_iter().for_each(|at| self.insert(at));
    }

    pub(crate) fn cells(&self) -> &[Coord] {
        &self.cells
    }

    pub(crate) fn len(&self) -> usize {
        self.cells.len()
    }

    pub(crate) fn number(&self, at: Coord) -> Option<Cell> {
        let chain = iter::successors(self.last[bucket(at)], |&cell| self.earlier[cell as Cell]);
        chain
            .map(|cell| cell as Cell)
            .find(|&cell| self.cells[cell] == at)
    }

    pub(crate) fn insert(&mut self, at: Coord) {
        if self.number(at).is_none() {
            let earlier = self.last[bucket(at)].replace(self.cells.len() as u32);
            self.earlier.push(earlier);
            self.cells.push(at);
        }
    }
}

/// Fibonacci hashing. The cell may be off the board.
fn bucket(at: Coord) -> usize {
    let key = (at.row << 16 ^ at.col) as u32;
    (key.wrapping_mul(0x9e37_79b9) >> (u32::BITS - BUCKET_BITS)) as usize
}
