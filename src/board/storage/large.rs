//! Boards of any size: three bits per cell, and a sum of each player's marks in each lane.

use alloc::{boxed::Box, vec};

use super::bits::{self, Word};
use crate::{Coord, Player, Rules, rules::Direction};

pub(in crate::board) struct Large {
    rules: Rules,
    row_shift: u32,
    words: Box<[Word]>,
    /// By lane number, direction and player. A sum counts the marks, or has a bit for each.
    sums: Box<[[[u32; 2]; 4]]>,
    /// A count is enough to see a full line. A shorter run shows in a mask, if lanes fit in one:
    /// these shifts wear it down to one bit.
    mask_shifts: Option<[u8; 3]>,
}

impl Large {
    pub(super) fn new(rules: Rules) -> Self {
        let longest_lane = rules.rows().max(rules.cols());
        let fits_a_mask = longest_lane < u32::BITS as usize && !rules.is_full_line();
        let row_shift = rules.cols().next_power_of_two().ilog2();
        let word_count = (rules.rows() << row_shift).div_ceil(64);
        Self {
            rules,
            row_shift,
            words: (0..word_count)
                .map(bits::blank(rules, row_shift))
                .map(|free| [free, 0, bits::running_counts(free)])
                .collect(),
            sums: vec![[[0; 2]; 4]; rules.lane_count(Direction::UpDiagonal)].into(),
            mask_shifts: shifts(rules.win_length()).filter(|_| fits_a_mask),
        }
    }

    #[inline]
    pub(super) fn words(&self) -> (&[Word], u32) {
        (&self.words, self.row_shift)
    }

    #[inline]
    pub(super) fn get(&self, at: Coord) -> Option<Player> {
        let (word, bit) = self.place(at);
        let [free, noughts, _] = *self.words.get(word)?;
        (free >> bit & 1 == 0).then_some(if noughts >> bit & 1 == 0 {
            Player::X
        } else {
            Player::O
        })
    }

    #[inline]
    pub(super) fn is_free(&self, at: Coord) -> bool {
        self.rules.contains(at) && self.get(at).is_none()
    }

    #[inline(always)]
    pub(super) fn put(&mut self, at: Coord, player: Player) -> Option<bool> {
        if !self.is_free(at) {
            return None;
        }
        self.toggle(at, player, u64::wrapping_sub);
        Some(if let Some(shifts) = self.mask_shifts {
            let starts = run_starts(self.update(at, player, toggle), shifts);
            starts[0] | starts[1] != 0 && (!self.rules.has_exact_length() || has_lone_bit(starts))
        } else {
            let counts = self.update(at, player, |count, _| count + 1);
            counts
                .iter()
                .any(|&count| count >= self.rules.win_length() as u32)
                && (self.rules.is_full_line() || self.has_run_through(at))
        })
    }

    #[inline]
    pub(super) fn mark(&mut self, at: Coord, player: Player) {
        self.toggle(at, player, u64::wrapping_sub);
        if self.mask_shifts.is_some() {
            self.update(at, player, toggle);
        } else {
            self.update(at, player, |count, _| count + 1);
        }
    }

    pub(super) fn clear(&mut self, at: Coord, player: Player) {
        self.toggle(at, player, u64::wrapping_add);
        if self.mask_shifts.is_some() {
            self.update(at, player, toggle);
        } else {
            self.update(at, player, |count, _| count - 1);
        }
    }

    #[inline]
    pub(super) fn tally(&self, direction: Direction, lane: usize, player: Player) -> usize {
        let sum = self.sums[lane][direction as usize][player.index()];
        self.mask_shifts.map_or(sum, |_| sum.count_ones()) as usize
    }

    /// The word that a cell is in, and its bit there.
    #[inline(always)]
    fn place(&self, at: Coord) -> (usize, usize) {
        let bit = at.row << self.row_shift | at.col;
        (bit / 64, bit % 64)
    }

    #[inline(always)]
    fn toggle(&mut self, at: Coord, player: Player, recount: fn(u64, u64) -> u64) {
        let (word, bit) = self.place(at);
        let [free, noughts, counts] = &mut self.words[word];
        *counts = recount(*counts, bits::counts_of(bit));
        *free ^= 1 << bit;
        *noughts ^= (player.index() as u64) << bit;
    }

    /// Changes the sums of the four lanes through a cell, and returns them. `change` is given
    /// the old sum, and a number that rises by one with each cell along the lane.
    #[inline(always)]
    fn update(
        &mut self,
        at: Coord,
        player: Player,
        change: impl Fn(u32, usize) -> u32,
    ) -> [u32; 4] {
        let mut update = |direction: Direction, place| {
            let (lane, _) = self.rules.locate(direction, at);
            let sum = &mut self.sums[lane][direction as usize][player.index()];
            *sum = change(*sum, place);
            *sum
        };
        [
            update(Direction::Row, at.col),
            update(Direction::Column, at.row),
            update(Direction::DownDiagonal, at.col),
            update(Direction::UpDiagonal, at.col),
        ]
    }

    fn has_run_through(&self, at: Coord) -> bool {
        let alike = |cell| self.get(cell) == self.get(at);
        let run = |direction| self.rules.run_through(at, direction, alike);
        (Direction::ALL.into_iter())
            .any(|direction| self.rules.is_winning_length(run(direction).len()))
    }
}

impl Clone for Large {
    fn clone(&self) -> Self {
        Self {
            words: self.words.clone(),
            sums: self.sums.clone(),
            ..*self
        }
    }

    fn clone_from(&mut self, source: &Self) {
        (self.rules, self.row_shift, self.mask_shifts) =
            (source.rules, source.row_shift, source.mask_shifts);
        self.words.clone_from(&source.words);
        self.sums.clone_from(&source.sums);
    }
}

#[inline]
fn toggle(mask: u32, place: usize) -> u32 {
    mask ^ (1 << place)
}

/// Each shift can at most double the length that has been checked, so three reach eight.
fn shifts(win_length: usize) -> Option<[u8; 3]> {
    let mut checked = 1;
    let shifts = [(); 3].map(|()| {
        let shift = checked.min(win_length - checked);
        checked += shift;
        shift as u8
    });
    (checked == win_length).then_some(shifts)
}

/// The bits of the masks at which a run starts that survives the shifts. Their top bits are clear,
/// so two can share a word.
#[inline(always)]
fn run_starts([a, b, c, d]: [u32; 4], shifts: [u8; 3]) -> [u64; 2] {
    let join = |low: u32, high: u32| u64::from(low) | u64::from(high) << u32::BITS;
    let mut words = [join(a, b), join(c, d)];
    for shift in shifts {
        words = words.map(|word| word & word >> shift);
    }
    words
}

/// An overline has several starts side by side, and a run of just the win length has one.
#[inline]
fn has_lone_bit(starts: [u64; 2]) -> bool {
    (starts.iter()).any(|word| word & !(word << 1 | word >> 1) != 0)
}
