//! All that is known of one empty cell, and the inputs of the network that it selects.

#![allow(unreachable_pub, reason = "`tuning` exports it")]

use core::array;

use super::{
    pattern_table::{LineKey, ShapePair},
    shape::Shape,
    threats::Threats,
};
use crate::{Player, rules::Direction};

/// A lane has an input for every two shapes, and one for each way to fill the four nearest squares
/// on a side. It is the same from either end, so its two sides share theirs.
const SHAPE_INPUTS: usize = Shape::COUNT * Shape::COUNT;
const INPUTS_PER_LANE: usize = SHAPE_INPUTS + 256;

/// Straight lanes share their inputs, and so do diagonals.
pub const INPUTS: usize = 2 * INPUTS_PER_LANE;

/// The kinds of byte in a [`Pattern`]: a side or the shapes, of a straight lane and then of a
/// diagonal.
pub const KINDS: usize = 4;

/// For each of `Direction::ALL`, the two sides in its `LineKey` and its `ShapePair`.
#[derive(Clone, Copy, Debug)]
pub struct Pattern(pub(super) [[u8; 3]; 4]);

impl Pattern {
    /// Each byte with its kind.
    #[inline(always)]
    #[must_use]
    pub fn bytes(&self) -> [(usize, u8); 12] {
        array::from_fn(|n| (n / 6 * 2 + n % 3 / 2, self.0[n / 3][n % 3]))
    }
}

/// What a move does to a cell that was empty.
#[derive(Clone, Copy)]
pub(super) struct Change {
    pub(super) cell: u16,
    pub(super) direction: Direction,
    pub(super) before: Lane,
    pub(super) after: Lane,
}

/// What lies in one direction from a cell, and the threats that the cell then has, by player.
#[derive(Clone, Copy)]
pub(super) struct Lane {
    pub(super) line_key: LineKey,
    pub(super) shapes: ShapePair,
    pub(super) threats: [Threats; 2],
}

impl Change {
    /// The two bytes of the cell's [`Pattern`] that may differ: the kind of each, its old value and
    /// its new one.
    #[inline]
    pub(super) fn bytes(&self) -> [(usize, u8, u8); 2] {
        let (kind, old, new) = (self.direction as usize / 2 * 2, self.before, self.after);
        let is_ahead = old.line_key as u8 != new.line_key as u8;
        let side = |lane: Lane| (lane.line_key >> if is_ahead { 0 } else { 8 }) as u8;
        [
            (kind, side(old), side(new)),
            (kind + 1, old.shapes, new.shapes),
        ]
    }
}

/// The input that a byte of a [`Pattern`] selects, as `player` sees it.
#[must_use]
pub fn input(kind: usize, byte: u8, player: Player) -> usize {
    let first = kind / 2 * INPUTS_PER_LANE;
    if kind % 2 == 1 {
        let shapes = [byte & 15, byte >> 4].map(|it| usize::from(it).min(Shape::COUNT - 1));
        return first + shapes[player.index()] * Shape::COUNT + shapes[player.opponent().index()];
    }
    let side = match player {
        Player::X => byte,
        Player::O => (byte & 0x55) << 1 | (byte & 0xaa) >> 1,
    };
    first + SHAPE_INPUTS + usize::from(side)
}
