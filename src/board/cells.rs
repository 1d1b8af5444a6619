//! Going through every cell.

use core::{fmt, iter::FusedIterator};

use super::storage::{self, either_form};
use crate::{Board, Coord, Player, rules::Coords};

impl Board {
    /// Every cell and what it holds, in row order.
    #[inline]
    pub fn cells(&self) -> Cells<'_> {
        Cells {
            board: self,
            coords: Coords::of(self.rules),
            bits: [0; 2],
        }
    }
}

/// The iterator from [`Board::cells`].
#[derive(Clone)]
#[must_use]
pub struct Cells<'a> {
    board: &'a Board,
    coords: Coords,
    /// The empty cells and O's marks, from the next cell to the end of its word.
    bits: [u64; 2],
}

impl Iterator for Cells<'_> {
    type Item = (Coord, Option<Player>);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let at = self.coords.next()?;
        if at.col % 64 == 0 {
            self.bits = either_form!(&self.board.storage, bits_from(at));
        }
        let mark = storage::lowest_mark(self.bits);
        self.bits = [self.bits[0] >> 1, self.bits[1] >> 1];
        Some((at, mark))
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
