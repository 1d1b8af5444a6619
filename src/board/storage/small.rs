//! Boards that fit in one word per player, with nothing on the heap.

use super::has_run;
use crate::{Coord, Player, Rules};

/// Bits per row. The last column is never used, so a run cannot wrap round the edge.
const STRIDE: usize = 8;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(in crate::board) struct Small {
    /// The cells that are on the board and empty.
    free: u64,
    marks: [u64; 2],
}

impl Small {
    /// An empty board, if one of this size fits.
    #[inline]
    pub(super) fn new(rules: Rules) -> Option<Self> {
        const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
        let spare_rows = STRIDE.checked_sub(rules.rows())?;
        (rules.cols() < STRIDE).then(|| Self {
            free: (FIRST_COLUMN >> (spare_rows * STRIDE)) * ((1 << rules.cols()) - 1),
            marks: [0; 2],
        })
    }

    #[inline]
    pub(super) fn get(&self, at: Coord) -> Option<Player> {
        Player::BOTH
            .into_iter()
            .find(|player| self.marks[player.index()] & bit(at) != 0)
    }

    #[inline]
    pub(super) fn is_free(&self, at: Coord) -> bool {
        at.row | at.col < STRIDE && self.free & bit(at) != 0
    }

    #[inline]
    pub(super) fn put(&mut self, rules: Rules, at: Coord, player: Player) -> Option<bool> {
        if !self.is_free(at) {
            return None;
        }
        self.free ^= bit(at);
        let marks = &mut self.marks[player.index()];
        *marks ^= bit(at);
        let steps = [1, STRIDE, STRIDE + 1, STRIDE - 1];
        Some(has_run([*marks; 4], steps, rules.win_length()))
    }

    #[inline]
    pub(super) fn clear(&mut self, at: Coord, player: Player) {
        self.free ^= bit(at);
        self.marks[player.index()] ^= bit(at);
    }
}

#[inline]
fn bit(at: Coord) -> u64 {
    1 << (at.row * STRIDE + at.col)
}
