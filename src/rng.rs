//! Repeatable randomness: SplitMix64.

use crate::{Board, Coord, Line, Player};

/// The Zobrist key of a mark. That of a position is the exclusive or of its marks' keys.
pub(crate) fn zobrist(at: Coord, player: Player) -> u64 {
    Rng(number(at, player)).next()
}

fn number(at: Coord, player: Player) -> u64 {
    (at.row << 16 | at.col << 1 | player.index()) as u64
}

pub(crate) struct Rng(u64);

impl Rng {
    /// A stream that depends on the seed and the marks, but not on the order they were made in.
    pub(crate) fn for_position(seed: u64, board: &Board) -> Self {
        let mut rng = Self(seed);
        for (at, player) in board.marks() {
            rng.0 = rng.next() ^ number(at, player);
        }
        rng
    }

    /// A stream that depends on the seed and a line, and so is the same all through a game.
    pub(crate) fn for_line(seed: u64, line: Line) -> Self {
        Self(seed ^ zobrist(line.start(), Player::X) ^ zobrist(line.end(), Player::O))
    }

    /// A number below `end`, or zero if `end` is zero.
    pub(crate) fn below(&mut self, end: usize) -> usize {
        ((u128::from(self.next()) * end as u128) >> 64) as usize
    }

    /// Whether something happens that does so this many times in a thousand.
    pub(crate) fn happens(&mut self, per_thousand: u64) -> bool {
        (self.below(1000) as u64) < per_thousand
    }

    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }
}
