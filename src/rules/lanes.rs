//! The lanes of a board.
//!
//! A *lane* is a line from edge to edge: a whole row, column or diagonal. The lanes of each
//! direction are numbered from 0, and so are the cells along a lane.

use core::ops::Range;

use super::{Direction, Line, Rules};
use crate::Coord;

impl Rules {
    #[inline]
    pub(crate) fn lane_count(self, direction: Direction) -> usize {
        match direction {
            Direction::Row => self.rows(),
            Direction::Column => self.cols(),
            _ => self.rows() + self.cols() - 1,
        }
    }

    /// The numbers of the lanes that are long enough to win in.
    pub(crate) fn winnable_lanes(self, direction: Direction) -> Range<usize> {
        let (longest, too_short) = match direction {
            Direction::Row => (self.cols(), 0),
            Direction::Column => (self.rows(), 0),
            // Diagonals grow a cell at a time from each corner.
            _ => (self.rows().min(self.cols()), self.win_length() - 1),
        };
        if longest < self.win_length() {
            return 0..0;
        }
        too_short..self.lane_count(direction) - too_short
    }

    /// The [winnable lanes](Self::winnable_lanes) of every direction.
    pub(crate) fn all_winnable_lanes(self) -> impl Iterator<Item = (Direction, usize)> {
        Direction::ALL.into_iter().flat_map(move |direction| {
            self.winnable_lanes(direction)
                .map(move |number| (direction, number))
        })
    }

    /// The lane with this number, which must be less than the count.
    pub(crate) fn lane(self, direction: Direction, number: usize) -> Line {
        let (rows, cols) = (self.rows(), self.cols());
        let (row, col, len) = match direction {
            Direction::Row => (number, 0, cols),
            Direction::Column => (0, number, rows),
            Direction::DownDiagonal => {
                let row = (rows - 1).saturating_sub(number);
                let col = number.saturating_sub(rows - 1);
                (row, col, (rows - row).min(cols - col))
            }
            Direction::UpDiagonal => {
                let row = number.min(rows - 1);
                let col = number - row;
                (row, col, (row + 1).min(cols - col))
            }
        };
        Line::new(direction, Coord { row, col }, len)
    }

    /// The number of the lane through a cell, and how far along it the cell is.
    #[inline]
    pub(crate) fn locate(self, direction: Direction, Coord { row, col }: Coord) -> (usize, usize) {
        let rows_below = self.rows() - 1 - row;
        match direction {
            Direction::Row => (row, col),
            Direction::Column => (col, row),
            Direction::DownDiagonal => (rows_below + col, row.min(col)),
            Direction::UpDiagonal => (row + col, rows_below.min(col)),
        }
    }

    /// The cells of a lane that are near enough to `at` to share a winning run with it.
    pub(crate) fn reach(self, at: Coord, direction: Direction) -> Line {
        let (number, step) = self.locate(direction, at);
        let lane = self.lane(direction, number);
        let start = (step + 1).saturating_sub(self.win_length());
        lane.part(start, lane.len().min(step + self.win_length()) - start)
    }

    /// The line through `at` as far as its cells are `wanted`, up to `win_length` on each side.
    pub(crate) fn run_through(
        self,
        at: Coord,
        direction: Direction,
        wanted: impl Fn(Coord) -> bool,
    ) -> Line {
        let (number, step) = self.locate(direction, at);
        let lane = self.lane(direction, number);
        let wanted = |&step: &usize| wanted(lane.at(step));
        let behind = (0..step).rev().take(self.win_length());
        let ahead = (step + 1..lane.len()).take(self.win_length());
        let behind = behind.take_while(wanted).count();
        lane.part(step - behind, behind + 1 + ahead.take_while(wanted).count())
    }
}
