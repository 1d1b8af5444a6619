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

    /// The direction and the number of every lane that is long enough to win in.
    pub(crate) fn all_winnable_lanes(self) -> impl Iterator<Item = (Direction, usize)> {
        let lanes = move |way| self.winnable_lanes(way).map(move |number| (way, number));
        Direction::ALL.into_iter().flat_map(lanes)
    }

    /// The numbers of the lanes that are long enough to win in.
    #[inline]
    pub(crate) fn winnable_lanes(self, direction: Direction) -> Range<usize> {
        let (longest, too_short) = match direction {
            Direction::Row => (self.cols(), 0),
            Direction::Column => (self.rows(), 0),
            // The diagonals get one cell longer with each step away from a corner.
            _ => (self.rows().min(self.cols()), self.win_length() - 1),
        };
        if longest < self.win_length() {
            return 0..0;
        }
        too_short..self.lane_count(direction) - too_short
    }

    /// Whether `test` is true for any lane that is long enough to win in. It gets the lane's
    /// direction and number.
    #[inline]
    pub(crate) fn any_winnable_lane(self, mut test: impl FnMut(Direction, usize) -> bool) -> bool {
        let any = |way| self.winnable_lanes(way).any(|lane| test(way, lane));
        Direction::ALL.into_iter().any(any)
    }

    /// The lane with this number. The number must be less than [`lane_count`](Self::lane_count).
    #[inline]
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

    /// The line through `at` that goes on for as long as its cells are `wanted`. It has at most
    /// `win_length` cells on each side.
    #[inline(always)]
    pub(crate) fn run_through(
        self,
        at: Coord,
        direction: Direction,
        wanted: impl Fn(Coord) -> bool,
    ) -> Line {
        let mut counts = [0; 2];
        for (count, sign) in counts.iter_mut().zip([-1, 1]) {
            let mut next = direction.walk(at, sign);
            while self.contains(next) && wanted(next) && *count < self.win_length() {
                (*count, next) = (*count + 1, direction.walk(next, sign));
            }
        }
        let [behind, ahead] = counts;
        let start = direction.walk(at, -(behind as isize));
        Line::new(direction, start, behind + 1 + ahead)
    }
}
