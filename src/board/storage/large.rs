//! Boards of any size: a byte per cell, and a word that sums up each player's marks in each lane.

use alloc::{boxed::Box, vec};

use super::has_run;
use crate::{Coord, Player, Rules, line::Direction};

#[derive(Clone, PartialEq, Eq, Hash)]
pub(in crate::board) struct Large {
    cells: Box<[Option<Player>]>,
    /// For the rows, then the columns, then each kind of diagonal. A sum counts the marks, or
    /// has a bit for each if the rules [want masks](wants_masks).
    sums: Box<[[u64; 2]]>,
}

impl Large {
    pub(super) fn new(rules: Rules) -> Self {
        let last = Direction::UpDiagonal;
        Self {
            cells: vec![None; rules.area()].into(),
            sums: vec![[0; 2]; slot(rules, last, rules.lane_count(last))].into(),
        }
    }

    #[inline]
    pub(super) fn get(&self, rules: Rules, at: Coord) -> Option<Player> {
        self.cells[at.row * rules.cols() + at.col]
    }

    #[inline(always)]
    pub(super) fn put(&mut self, rules: Rules, at: Coord, player: Player) -> Option<bool> {
        let cell = &mut self.cells[rules.index_of(at)?];
        if cell.is_some() {
            return None;
        }
        *cell = Some(player);

        let win_length = rules.win_length();
        Some(if wants_masks(rules) {
            let masks = self.update(rules, at, player, toggle);
            has_run(masks, [1; 4], win_length)
        } else {
            let counts = self.update(rules, at, player, |count, _| count + 1);
            counts.iter().any(|&count| count >= win_length as u64)
                && (rules.is_full_line() || self.has_run_through(rules, at))
        })
    }

    pub(super) fn clear(&mut self, rules: Rules, at: Coord, player: Player) {
        self.cells[at.row * rules.cols() + at.col] = None;
        if wants_masks(rules) {
            self.update(rules, at, player, toggle);
        } else {
            self.update(rules, at, player, |count, _| count - 1);
        }
    }

    #[inline]
    pub(super) fn tally(
        &self,
        rules: Rules,
        direction: Direction,
        lane: usize,
        player: Player,
    ) -> usize {
        let sum = self.sums[slot(rules, direction, lane)][player.index()];
        if wants_masks(rules) {
            sum.count_ones() as usize
        } else {
            sum as usize
        }
    }

    /// Changes the sums of the four lanes through a cell, and returns them. `change` is given
    /// the old sum, and a number that rises by one with each cell along the lane.
    #[inline(always)]
    fn update(
        &mut self,
        rules: Rules,
        at: Coord,
        player: Player,
        change: impl Fn(u64, usize) -> u64,
    ) -> [u64; 4] {
        let mut update = |direction, place| {
            let (lane, _) = rules.locate(direction, at);
            let sum = &mut self.sums[slot(rules, direction, lane)][player.index()];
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

    fn has_run_through(&self, rules: Rules, at: Coord) -> bool {
        let alike = |cell| self.get(rules, cell) == self.get(rules, at);
        Direction::ALL
            .into_iter()
            .any(|direction| rules.run_through(at, direction, alike).len() >= rules.win_length())
    }
}

/// A count is enough to see a full line. A shorter run shows in a mask, if the lane fits in one.
#[inline]
fn wants_masks(rules: Rules) -> bool {
    !rules.is_full_line() && rules.rows().max(rules.cols()) <= u64::BITS as usize
}

#[inline]
fn toggle(mask: u64, place: usize) -> u64 {
    mask ^ (1 << place)
}

#[inline]
fn slot(rules: Rules, direction: Direction, lane: usize) -> usize {
    let sides = rules.rows() + rules.cols();
    lane + match direction {
        Direction::Row => 0,
        Direction::Column => rules.rows(),
        Direction::DownDiagonal => sides,
        Direction::UpDiagonal => 2 * sides,
    }
}
