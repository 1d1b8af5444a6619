//! Straight stretches of cells.

use crate::{Coord, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Direction {
    Row,
    Column,
    DownDiagonal,
    UpDiagonal,
}

impl Direction {
    pub(crate) const ALL: [Self; 4] = [
        Self::Row,
        Self::Column,
        Self::DownDiagonal,
        Self::UpDiagonal,
    ];

    /// The cell that is this many steps from `at`. Past the top or the left edge, the numbers wrap
    /// around to a cell that is far off any board.
    #[inline]
    pub(crate) fn walk(self, at: Coord, steps: isize) -> Coord {
        let (down, across) = match self {
            Self::Row => (0, steps),
            Self::Column => (steps, 0),
            Self::DownDiagonal => (steps, steps),
            Self::UpDiagonal => (-steps, steps),
        };
        Coord {
            row: at.row.wrapping_add_signed(down),
            col: at.col.wrapping_add_signed(across),
        }
    }
}

/// A straight line of cells in a row, a column or a diagonal.
///
/// [`Game::winning_lines`](crate::Game::winning_lines) and
/// [`Board::open_lines`](crate::Board::open_lines) return lines.
///
/// A line goes from left to right. In a column, it goes from top to bottom.
///
/// ```
/// use xtreme_tictactoe::{Coord, Game};
///
/// let game: Game = "3x3 0,2 0,0 1,1 0,1 2,0".parse()?;
/// let line = game.winning_lines().next().unwrap();
/// assert_eq!(line.start(), Coord { row: 2, col: 0 });
/// assert_eq!(line.end(), Coord { row: 0, col: 2 });
/// assert!(line.len() == 3 && line.contains((1, 1)));
/// # Ok::<(), xtreme_tictactoe::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Line {
    direction: Direction,
    row: u16,
    col: u16,
    len: u16,
}

impl Line {
    #[inline]
    pub(crate) fn new(direction: Direction, start: Coord, len: usize) -> Self {
        Self {
            direction,
            row: start.row as u16,
            col: start.col as u16,
            len: len as u16,
        }
    }

    /// A single cell, which is the same line in every direction.
    pub(crate) fn lone(at: Coord) -> Self {
        Self::new(Direction::Row, at, 1)
    }

    /// The line with these ends, if a board can have one.
    #[cfg(feature = "serde")]
    pub(crate) fn between(start: Coord, end: Coord) -> Option<Self> {
        let is_in_range = [start.row, start.col, end.row, end.col]
            .iter()
            .all(|&n| n < Rules::MAX_SIDE);
        let steps =
            is_in_range.then(|| start.row.abs_diff(end.row).max(start.col.abs_diff(end.col)))?;
        let direction = Direction::ALL
            .into_iter()
            .find(|way| way.walk(start, steps as isize) == end)?;
        Some(Self::new(direction, start, steps + 1))
    }

    /// Returns the first cell of the line.
    #[inline]
    #[must_use]
    pub fn start(self) -> Coord {
        self.at(0)
    }

    /// Returns the last cell of the line.
    #[inline]
    #[must_use]
    pub fn end(self) -> Coord {
        self.at(self.len() - 1)
    }

    /// Returns every cell of the line, from the first to the last.
    #[must_use]
    pub fn coords(self) -> impl ExactSizeIterator<Item = Coord> + DoubleEndedIterator + Clone {
        (0..self.len()).map(move |step| self.at(step))
    }

    /// Returns whether the line passes through a cell.
    pub fn contains(self, at: impl TryInto<Coord>) -> bool {
        at.try_into().is_ok_and(|at| {
            let step = match self.direction {
                Direction::Column => at.row.checked_sub(self.row.into()),
                _ => at.col.checked_sub(self.col.into()),
            };
            step.is_some_and(|step| step < self.len() && self.at(step) == at)
        })
    }

    /// Returns the number of cells in the line, which is at least 1.
    #[inline]
    #[must_use]
    #[expect(clippy::len_without_is_empty, reason = "a line is never empty")]
    pub fn len(self) -> usize {
        self.len.into()
    }

    #[inline]
    pub(crate) fn direction(self) -> Direction {
        self.direction
    }

    /// The cell `step` places along, which must be on the board.
    #[inline]
    pub(crate) fn at(self, step: usize) -> Coord {
        let start = Coord::from((usize::from(self.row), usize::from(self.col)));
        self.direction.walk(start, step as isize)
    }

    /// The cells just beyond its two ends, which may be off the board.
    #[inline]
    pub(crate) fn flanks(self) -> [Coord; 2] {
        [-1, self.len() as isize].map(|step| self.direction.walk(self.start(), step))
    }

    /// The cells that two lines share, if there are any.
    pub(crate) fn overlap(self, other: Self, rules: Rules) -> Option<Self> {
        let (lane, start) = rules.locate(other.direction, other.start());
        let (own_lane, own_start) = rules.locate(other.direction, self.start());
        if self.direction == other.direction {
            let shared = start.max(own_start)..(start + other.len()).min(own_start + self.len());
            return (lane == own_lane && !shared.is_empty())
                .then(|| other.part(shared.start - start, shared.len()));
        }
        // Each step along this line moves to the next lane of the other direction. If both lines
        // are diagonals, it moves two lanes.
        let lanes_per_step = match (self.direction, other.direction) {
            (Direction::Row | Direction::Column, _) | (_, Direction::Row | Direction::Column) => 1,
            _ => 2,
        };
        let step = lane.abs_diff(own_lane) / lanes_per_step;
        (step < self.len() && other.contains(self.at(step))).then(|| self.part(step, 1))
    }

    /// A key that sorts lines by lane, and then along it.
    pub(crate) fn place(self, rules: Rules) -> (Direction, (usize, usize)) {
        (self.direction, rules.locate(self.direction, self.start()))
    }

    /// Every line of `len` cells within this one, which must be at least that long.
    pub(crate) fn parts(self, len: usize) -> impl Iterator<Item = Self> + Clone {
        (0..self.len() + 1 - len).map(move |step| self.part(step, len))
    }

    /// The `len` cells that begin `step` places along.
    #[inline]
    pub(crate) fn part(self, step: usize, len: usize) -> Self {
        Self::new(self.direction, self.at(step), len)
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;

    #[test]
    fn an_overlap_has_the_cells_that_are_in_both_lines() {
        let rules = Rules::new(6, 7, 4).unwrap();
        let lanes = rules
            .all_winnable_lanes()
            .map(|(way, n)| rules.lane(way, n));
        let lines = Vec::from_iter(lanes.flat_map(|lane| lane.parts(4)));
        for a in &lines {
            for &b in &lines {
                let overlap = a.overlap(b, rules).into_iter().flat_map(Line::coords);
                assert!(
                    overlap.eq(a.coords().filter(|at| b.contains(at))),
                    "{a:?} {b:?}"
                );
            }
        }
    }
}
