//! Going through every cell.

use core::{fmt, iter::FusedIterator};

use crate::{Board, Coord, Player, rules::Coords};

impl Board {
    /// Every cell and what it holds, in row order.
    #[inline]
    pub fn cells(&self) -> Cells<'_> {
        Cells {
            board: self,
            coords: Coords::of(self.rules),
        }
    }
}

/// The iterator from [`Board::cells`].
#[derive(Clone)]
#[must_use]
pub struct Cells<'a> {
    board: &'a Board,
    coords: Coords,
}

impl Iterator for Cells<'_> {
    type Item = (Coord, Option<Player>);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.coords.next().map(|at| (at, self.board.cell(at)))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.coords.size_hint()
    }
}

impl ExactSizeIterator for Cells<'_> {}

impl FusedIterator for Cells<'_> {}

impl fmt::Debug for Cells<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
