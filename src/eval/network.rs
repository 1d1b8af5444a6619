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
    threats::{ThreatPair, Threats},
    weights::{
        BIAS_ROW, FEATURES, FIRST_WORTH_ROW, LAYER_ROWS, ONE, POLICY_SCALE, SCORE_ROW, SCORE_SCALE,
        SUM_DIVISOR, WIDTH, Weights,
    },
};
use crate::{Player, lines::Cell};

/// What stands for 1 in a hidden unit or a worth.
const FINE_ONE: i32 = 512;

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
                new.subtract(tables[kind][usize::from(before)]);
                new.add(tables[kind][usize::from(after)]);
            }
            (*overwritten, *accumulator) = (old, new);
            let mut gain = new.features(is_active);
            gain.subtract(old.features(was_active));
            gains.add(gain);
        }
        self.seen = changes.len();
        self.add_to_sums(&gains);
    }

    #[inline(always)]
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

/// The compiler turns the work on a row into vector instructions. One that is passed by value keeps
/// its alignment, which saves a load.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([i16; WIDTH]);

impl Row {
    const ZERO: Self = Self([0; WIDTH]);

    #[inline(always)]
    fn combine(&mut self, other: Self, combine: impl Fn(i16, i16) -> i16) {
        for n in 0..WIDTH {
            self.0[n] = combine(self.0[n], other.0[n]);
        }
    }

    #[inline(always)]
    fn add(&mut self, other: Self) {
        self.combine(other, i16::wrapping_add);
    }

    #[inline(always)]
    fn subtract(&mut self, other: Self) {
        self.combine(other, i16::wrapping_sub);
    }

    /// Those of an accumulator. A cell far from any mark has none, so the size of the board adds
    /// no bias.
    #[inline(always)]
    fn features(mut self, is_active: bool) -> Self {
        // The high half of a product takes one instruction, and this scale puts the answer there.
        const SCALE: i16 = (65_536 / (2 * ONE)).isqrt() as i16;
        // A ceiling of zero takes the place of a branch, which would undo the vectorising.
        static CEILINGS: [Row; 2] = [Row::ZERO, Row([i16::MAX / SCALE; WIDTH])];
        self.combine(CEILINGS[usize::from(is_active)], |sum, most| {
            let scaled = i32::from(sum.max(0).min(most).wrapping_mul(SCALE));
            ((scaled * scaled) >> 16) as i16
        });
        self
    }

    /// Between X's half first and the mover's half first.
    fn turned_to(mut self, mover: Player) -> Self {
        if mover == Player::O {
            let (x, o) = self.0.split_at_mut(FEATURES);
            x.swap_with_slice(o);
        }
        self
    }

    #[inline(always)]
    fn sum_of_products(&self, other: &Self) -> i32 {
        let terms = (self.0.iter().zip(&other.0)).map(|(&a, &b)| i32::from(a) * i32::from(b));
        terms.fold(0, i32::wrapping_add)
    }

    /// Once inlined into a loop, these two are no longer vectorised.
    #[inline(never)]
    fn dot(&self, other: &Self) -> i32 {
        self.sum_of_products(other)
    }

    #[inline(never)]
    fn worth(&self, worths: &Self) -> i32 {
        self.features(true).sum_of_products(worths)
    }

    /// The units of the hidden layer that has these rows.
    #[inline(always)]
    fn layer(rows: &[Self], inputs: &Self, divisor: i32) -> Self {
        let mut units = Self::times(rows, inputs, divisor);
        units.combine(rows[BIAS_ROW], |unit, bias| {
            unit.saturating_add(bias.wrapping_mul((FINE_ONE / ONE) as i16))
                .max(0)
        });
        units
    }

    /// The first rows of a matrix times a vector.
    #[inline(always)]
    fn times(matrix: &[Self], vector: &Self, divisor: i32) -> Self {
        let mut dots = [0; WIDTH];
        (dots.iter_mut().zip(&matrix[..WIDTH])).for_each(|(dot, row)| *dot = row.dot(vector));
        Self::narrowed(dots, divisor)
    }

    #[inline(always)]
    fn narrowed(numbers: [i32; WIDTH], divisor: i32) -> Self {
        let mut row = Self::ZERO;
        for (out, number) in iter::zip(&mut row.0, numbers) {
            *out = (number / divisor).clamp(i16::MIN.into(), i16::MAX.into()) as i16;
        }
        row
    }
}
