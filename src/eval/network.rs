//! The evaluation: a small neural network that is updated a cell at a time (an NNUE).
//!
//! 1. A cell's *accumulator* is the sum of a row of weights for each of its
//!    [inputs](pattern::input), for each player. Its *features* are half the square of any part
//!    above zero, so that what lies in one lane multiplies the worth of the others.
//! 2. The features of all the cells are added up, the mover's and the opponent's apart, and go
//!    through a hidden layer. That weighs the threats on the whole board against each other.
//! 3. The hidden layer gives the score, with a second that refines it. It also says what each
//!    feature is worth in a move just now, which gives the policy score of each cell.
//!
//! The plan is a much reduced form of Mixnet, from Jin, Duan and Hang, "Rapfi: Distilling Efficient
//! Neural Network for the Game of Gomoku" (2025).

use alloc::{vec, vec::Vec};
use core::iter;

use super::{
    pattern::{self, Change, INPUTS, KINDS, Pattern},
    row::{FINE_ONE, Row},
    threats::{ThreatPair, Threats},
    weights::{
        FEATURES, FIRST_WORTH_ROW, LAYER_ROWS, ONE, POLICY_SCALE, SCORE_ROW, SCORE_SCALE,
        SUM_DIVISOR, WIDTH, Weights,
    },
};
use crate::{Player, lines::Cell};

/// About how many steps it takes to catch up with a move and give the hidden layer.
pub(super) const STEPS: usize = 140;

pub(super) struct Network {
    /// X's weights and then O's, for each kind of byte in a [`Pattern`] and each of its values.
    rows: Vec<[Row; 256]>,
    head: Vec<Row>,
    /// X's and then O's, by cell.
    accumulators: Vec<Row>,
    /// Of the features. A crowded board takes them past the range of a row.
    sums: [i32; WIDTH],
    /// How many changes it has taken in, and the accumulator that each has overwritten. The list
    /// never shrinks, so that taking one in needs no check for room.
    seen: usize,
    overwritten: Vec<Row>,
}

pub(super) struct Checkpoint {
    changes: usize,
    sums: [i32; WIDTH],
}

/// The hidden layer, with one player to move.
pub(crate) struct HiddenLayer(Row);

impl Network {
    pub(super) fn new(weights: &Weights) -> Self {
        let (weights, _) = weights.as_chunks();
        let weights = Vec::from_iter(weights.iter().copied().map(i16::from_le_bytes));
        let (by_input, head) = weights.split_at(INPUTS * FEATURES);
        let (by_input, _) = by_input.as_chunks::<FEATURES>();
        let mut rows = vec![[Row::ZERO; 256]; KINDS];
        for (kind, table) in rows.iter_mut().enumerate() {
            for (byte, row) in (0..=u8::MAX).zip(table) {
                for (half, player) in row.0.as_chunks_mut().0.iter_mut().zip(Player::BOTH) {
                    *half = by_input[pattern::input(kind, byte, player)];
                }
            }
        }
        Self {
            rows,
            head: Vec::from_iter(head.as_chunks().0.iter().copied().map(Row)),
            accumulators: Vec::new(),
            sums: [0; WIDTH],
            seen: 0,
            overwritten: Vec::new(),
        }
    }

    pub(super) fn add_cell(&mut self, pattern: Pattern, threats: ThreatPair) {
        let mut accumulator = Row::ZERO;
        for (kind, byte) in pattern.bytes() {
            accumulator.add(self.rows[kind][usize::from(byte)]);
        }
        self.add_to_sums(&accumulator.features(threats.has(Threats::ACTIVE)));
        self.accumulators.push(accumulator);
    }

    /// Takes in those of the `changes` that it has not yet seen.
    pub(super) fn catch_up(&mut self, changes: &[Change]) {
        let len = self.overwritten.len().max(changes.len());
        self.overwritten.resize(len, Row::ZERO);
        let (tables, accumulators) = (&self.rows[..KINDS], &mut self.accumulators[..]);
        // A few moves change the sums by far less than a row holds.
        let mut gains = Row::ZERO;
        let (unseen, slots) = (&changes[self.seen..], &mut self.overwritten[self.seen..]);
        for (change, overwritten) in iter::zip(unseen, slots) {
            let accumulator = &mut accumulators[Cell::from(change.cell)];
            let [was_active, is_active] = change.threats.map(|it| it.has(Threats::ACTIVE));
            let (old, mut new) = (*accumulator, *accumulator);
            for (kind, before, after) in change.bytes() {
                let table = &tables[kind];
                new.replace(table[usize::from(before)], table[usize::from(after)]);
            }
            (*overwritten, *accumulator) = (old, new);
            gains.replace(old.features(was_active), new.features(is_active));
        }
        self.seen = changes.len();
        self.add_to_sums(&gains);
    }

    /// If this is inlined, the compiler gives the loop in `catch_up` narrower vector instructions.
    #[inline(never)]
    fn add_to_sums(&mut self, gains: &Row) {
        for (sum, gain) in iter::zip(&mut self.sums, gains.0) {
            *sum = sum.wrapping_add(gain.into());
        }
    }

    pub(super) fn checkpoint(&self) -> Checkpoint {
        let (changes, sums) = (self.seen, self.sums);
        Checkpoint { changes, sums }
    }

    /// Takes back those of the `changes` that it has taken in since the checkpoint.
    pub(super) fn rewind(&mut self, changes: &[Change], checkpoint: &Checkpoint) {
        let (accumulators, first) = (&mut self.accumulators[..], checkpoint.changes);
        for (change, &old) in
            iter::zip(&changes[first..self.seen], &self.overwritten[first..]).rev()
        {
            accumulators[Cell::from(change.cell)] = old;
        }
        self.seen = first;
        self.sums = checkpoint.sums;
    }

    pub(super) fn hidden_layer(&self, mover: Player) -> HiddenLayer {
        // Halving brings all but the largest sums within the range of a row.
        let halves = Row::narrowed(self.sums, 2).turned_to(mover);
        let divisor = ONE * ONE * SUM_DIVISOR / 2 / FINE_ONE;
        HiddenLayer(Row::layer(&self.head, &halves, divisor))
    }

    pub(super) fn score(&self, HiddenLayer(first): &HiddenLayer) -> i32 {
        let second_rows = &self.head[LAYER_ROWS..];
        let second = Row::layer(second_rows, first, ONE);
        let score = |rows: &[Row], units| rows[SCORE_ROW].dot(units) / FINE_ONE;
        (score(&self.head, first) + score(second_rows, &second)) * SCORE_SCALE / ONE
    }

    /// The policy score of each cell.
    pub(super) fn policy(&self, hidden: &HiddenLayer, mover: Player) -> impl Fn(Cell) -> i32 {
        let worths = Row::times(&self.head[FIRST_WORTH_ROW..], &hidden.0, ONE).turned_to(mover);
        move |cell| self.accumulators[cell].worth(&worths) / (ONE * FINE_ONE / POLICY_SCALE)
    }
}
