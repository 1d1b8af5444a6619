//! The moves of a game, at four bytes each.

use alloc::vec::Vec;
use core::hash::{Hash, Hasher};

use crate::Coord;

/// Enough for a whole 4×4 game, which therefore never allocates.
const INLINE: usize = 16;

/// Room is made at the start for up to this many moves, which spares most games a reallocation.
const RESERVED: usize = 256;

#[derive(Clone)]
pub(super) struct History {
    len: usize,
    first: [u32; INLINE],
    rest: Vec<u32>,
}

impl History {
    #[inline]
    pub(super) fn new(max_moves: usize) -> Self {
        Self {
            len: 0,
            first: [0; INLINE],
            rest: Vec::with_capacity(max_moves.min(RESERVED).saturating_sub(INLINE)),
        }
    }

    #[inline]
    pub(super) fn push(&mut self, at: Coord) {
        let packed = (at.row << 16 | at.col) as u32;
        match self.first.get_mut(self.len) {
            Some(slot) => *slot = packed,
            None => self.rest.push(packed),
        }
        self.len += 1;
    }

    #[inline]
    pub(super) fn pop(&mut self) -> Option<Coord> {
        self.len = self.len.checked_sub(1)?;
        let packed = self.first.get(self.len).copied();
        packed.or_else(|| self.rest.pop()).map(unpack)
    }

    pub(super) fn iter(
        &self,
    ) -> impl ExactSizeIterator<Item = Coord> + DoubleEndedIterator + Clone {
        (0..self.len).map(|n| unpack(*self.first.get(n).unwrap_or_else(|| &self.rest[n - INLINE])))
    }
}

#[inline]
fn unpack(packed: u32) -> Coord {
    Coord {
        row: (packed >> 16) as usize,
        col: (packed & 0xffff) as usize,
    }
}

// Not derived, since undone moves linger in `first`.
impl PartialEq for History {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl Eq for History {}

impl Hash for History {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.len.hash(state);
        self.iter().for_each(|at| at.hash(state));
    }
}
