//! The [network](super::network)'s weights: their layout and their scales.

#![allow(unreachable_pub, missing_docs, reason = "`tuning` exports it")]

use super::pattern::INPUTS;

/// Two bytes for each weight, the low one first: [`FEATURES`] for each input, and then [`WIDTH`]
/// for each of the [`HEAD_ROWS`].
pub type Weights = [u8; 2 * (INPUTS * FEATURES + HEAD_ROWS * WIDTH)];

/// `benches/tune` makes them.
pub static WEIGHTS: &Weights = include_bytes!("weights.bin");

/// A cell has this many features for each player. The hidden layer is as wide as both sets.
pub const FEATURES: usize = 16;
pub const WIDTH: usize = 2 * FEATURES;

/// The head has two hidden layers. Each has a row into each of its units, one of their biases, and
/// one out of them for the score. Then comes a row for each feature's worth in a move.
pub const BIAS_ROW: usize = WIDTH;
pub const SCORE_ROW: usize = BIAS_ROW + 1;
pub const LAYER_ROWS: usize = SCORE_ROW + 1;
pub const FIRST_WORTH_ROW: usize = 2 * LAYER_ROWS;
pub const HEAD_ROWS: usize = FIRST_WORTH_ROW + WIDTH;

/// What stands for 1 in a weight or a feature.
pub const ONE: i32 = 128;

/// The sums are divided by this, to be about as large as one cell's features.
pub const SUM_DIVISOR: i32 = 16;

/// The score at which the odds of winning are e to 1.
pub const SCORE_SCALE: i32 = 200;

/// The policy score by which a move is e times as likely to be the best.
pub const POLICY_SCALE: i32 = 64;

/// The longest win length that it learns from. Longer games are nearly all drawn.
pub const LONGEST_LEARNED: usize = 6;
