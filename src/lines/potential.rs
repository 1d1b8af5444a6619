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

/// The weight of a line. Rounding a long line's weight up only makes the bound more cautious.
pub(crate) fn weight(need: usize) -> u64 {
    1 << FRACTION_BITS.saturating_sub(need)
}

/// Whether an attacker who is to move, and has this potential, can be held off for ever.
pub(crate) fn is_too_weak(potential: u64) -> bool {
    potential < weight(1)
}
