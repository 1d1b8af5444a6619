//! The Erdős–Selfridge bound.
//!
//! Let a line that needs `n` marks weigh 2⁻ⁿ, and call the sum over the attacker's open lines the
//! potential. The attacker's move adds the weight of the lines through its cell, and the
//! defender's move takes that weight away. A defender who always takes the heaviest cell
//! therefore takes away at least as much as the attacker's next move adds. If the potential is
//! under ½ with the attacker to move, it is under 1 after that move, and so after every later
//! one. A complete line would weigh 1 by itself, so there never is one.
//!
//! An overrun only takes weight away, so the bound holds under the exact rule too.

/// Weights are fixed-point numbers. The sum over every line of the largest board fits a `u64`.
const FRACTION_BITS: usize = 36;

/// The sum of the weights of a player's open lines.
#[derive(Clone, Copy, Default)]
pub(crate) struct Potential(u64);

impl Potential {
    /// Rounding a long line's weight up only makes the bound more cautious.
    pub(crate) fn add_lines(&mut self, count: usize, need: usize) {
        self.0 += (count as u64) << FRACTION_BITS.saturating_sub(need);
    }

    /// The potential times a small number, rounded down.
    pub(crate) fn times(self, factor: i32) -> i32 {
        ((i128::from(self.0) * i128::from(factor)) >> FRACTION_BITS) as i32
    }

    /// Whether the player can be held off for ever, even when moving first after this many free
    /// marks, each of which at most doubles the potential.
    pub(crate) fn is_harmless(self, free_marks: usize) -> bool {
        self.0 << free_marks < 1 << (FRACTION_BITS - 1)
    }
}
