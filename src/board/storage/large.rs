//! Boards of any size: a byte per cell, and a word that sums up each player's marks in each lane.

use alloc::{boxed::Box, vec};

use crate::{Coord, Player, Rules, rules::Direction};

#[derive(Clone, PartialEq, Eq, Hash)]
pub(in crate::board) struct Large {
    rules: Rules,
    cells: Box<[Option<Player>]>,
    /// By lane number, direction and player. A sum counts the marks, or has a bit for each.
    sums: Box<[[[u32; 2]; 4]]>,
    /// A count is enough to see a full line. A shorter run shows in a mask, if lanes fit in one.
    sums_are_masks: bool,
}

impl Large {
    pub(super) fn new(rules: Rules) -> Self {
        let longest_lane = rules.rows().max(rules.cols());
        Self {
            rules,
            cells: vec![None; rules.area()].into(),
            sums: vec![[[0; 2]; 4]; rules.lane_count(Direction::UpDiagonal)].into(),
            sums_are_masks: !rules.is_full_line() && longest_lane <= u32::BITS as usize,
        }
    }

    #[inline]
    pub(super) fn get(&self, at: Coord) -> Option<Player> {
        *self.cells.get(at.row * self.rules.cols() + at.col)?
    }

    #[inline]
    pub(super) fn is_free(&self, at: Coord) -> bool {
        self.rules.contains(at) && self.get(at).is_none()
    }

    #[inline]
    pub(super) fn free_cells(&self) -> impl Iterator<Item = Coord> + Clone {
        let cells = self.rules.coords().zip(&self.cells);
        cells.filter_map(|(at, cell)| cell.is_none().then_some(at))
    }

    #[inline(always)]
    pub(super) fn put(&mut self, at: Coord, player: Player) -> Option<bool> {
        let cell = self.cells.get_mut(self.rules.index_of(at)?)?;
        if cell.is_some() {
            return None;
        }
        *cell = Some(player);

        let win_length = self.rules.win_length();
        Some(if self.sums_are_masks {
            has_run(self.update(at, player, toggle), win_length)
        } else {
            let counts = self.update(at, player, |count, _| count + 1);
            counts.iter().any(|&count| count >= win_length as u32)
                && (self.rules.is_full_line() || self.has_run_through(at))
        })
    }

    pub(super) fn clear(&mut self, at: Coord, player: Player) {
        self.cells[at.row * self.rules.cols() + at.col] = None;
        if self.sums_are_masks {
            self.update(at, player, toggle);
        } else {
            self.update(at, player, |count, _| count - 1);
        }
    }

    #[inline]
    pub(super) fn tally(&self, direction: Direction, lane: usize, player: Player) -> usize {
        let sum = self.sums[lane][direction as usize][player.index()];
        (if self.sums_are_masks {
            sum.count_ones()
        } else {
            sum
        }) as usize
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
            .any(|direction| run(direction).len() >= self.rules.win_length())
    }
}

#[inline]
fn toggle(mask: u32, place: usize) -> u32 {
    mask ^ (1 << place)
}

/// Whether any of the masks has `len` neighbouring bits set. Each round wears a bit off every run.
#[inline]
fn has_run(mut masks: [u32; 4], len: usize) -> bool {
    for _ in 1..len {
        masks = masks.map(|mask| mask & mask >> 1);
    }
    masks != [0; 4]
}
