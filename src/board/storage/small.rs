//! Boards up to 4×4, in one word per player, with nothing on the heap.
//!
//! The word holds four views of the same sixteen cells, one for each direction. In each view the
//! cells of a line are neighbouring bits, so two shifts look for a run in all directions at once.

use super::bits::{self, Word};
use crate::{Coord, Player, Rules};

const SIDE: usize = 4;
pub(super) const ROW_SHIFT: u32 = SIDE.ilog2();
const CELLS: usize = SIDE * SIDE;

/// A cell's bit in the views of rows, columns, and down and up diagonals. The diagonals are
/// wrapped round, so that they too take four bits each.
const fn views(cell: usize) -> [u64; 4] {
    let (row, col) = (cell / SIDE, cell % SIDE);
    [
        1 << (row * SIDE + col),
        1 << (CELLS + col * SIDE + row),
        1 << (2 * CELLS + (row + SIDE - col) % SIDE * SIDE + col),
        1 << (3 * CELLS + (row + col) % SIDE * SIDE + col),
    ]
}

/// Those of a cell's bits at which a run of `len` can start without crossing an edge.
const fn starts(cell: usize, len: usize) -> u64 {
    let (row, col) = (cell / SIDE, cell % SIDE);
    let (right, down, up) = (col + len <= SIDE, row + len <= SIDE, row + 1 >= len);
    let [a, b, c, d] = views(cell);
    (a * right as u64)
        | (b * down as u64)
        | (c * (right && down) as u64)
        | (d * (right && up) as u64)
}

/// Each cell's four bits.
const BITS: [u64; CELLS] = {
    let mut bits = [0; CELLS];
    let mut cell = 0;
    while cell < CELLS {
        let [a, b, c, d] = views(cell);
        bits[cell] = a | b | c | d;
        cell += 1;
    }
    bits
};

/// The test for each win length, from 1 up.
const RUNS: [Run; SIDE] = [
    Run::new(1, [0, 0]),
    Run::new(2, [1, 0]),
    Run::new(3, [1, 1]),
    Run::new(4, [1, 2]),
];

#[derive(Clone, Copy)]
struct Run {
    shifts: [u8; 2],
    starts: u64,
    /// Where a run of one more can start.
    longer_starts: u64,
}

impl Run {
    const fn new(len: usize, shifts: [u8; 2]) -> Self {
        let mut run = Self {
            shifts,
            starts: 0,
            longer_starts: 0,
        };
        let mut cell = 0;
        while cell < CELLS {
            run.starts |= starts(cell, len);
            run.longer_starts |= starts(cell, len + 1);
            cell += 1;
        }
        run
    }

    /// Each shift wears that many bits off the end of every run.
    #[inline]
    fn is_in(self, mut marks: u64, is_exact: bool) -> bool {
        for shift in self.shifts {
            marks &= marks >> shift;
        }
        let starts = marks & self.starts;
        starts != 0 && (!is_exact || starts != self.in_overlines(starts))
    }

    /// Two runs that start side by side in one lane are parts of a longer one.
    #[inline]
    fn in_overlines(self, starts: u64) -> u64 {
        let firsts = starts & starts >> 1 & self.longer_starts;
        firsts | firsts << 1
    }
}

#[derive(Clone)]
pub(in crate::board) struct Small {
    marks: [u64; 2],
    /// The cells that are on the board and empty, in the view of rows.
    free: u64,
    win: Run,
    is_exact: bool,
}

impl Small {
    /// An empty board, if one of this size fits.
    #[inline]
    pub(super) fn new(rules: Rules) -> Option<Self> {
        const FIRST_COLUMN: u64 = 0x1111;
        let spare_rows = SIDE.checked_sub(rules.rows())?;
        (rules.cols() <= SIDE).then(|| Self {
            marks: [0; 2],
            free: (FIRST_COLUMN >> (spare_rows * SIDE)) * ((1 << rules.cols()) - 1),
            win: RUNS[rules.win_length() - 1],
            is_exact: rules.has_exact_length(),
        })
    }

    #[inline]
    pub(super) fn get(&self, at: Coord) -> Option<Player> {
        let has_cell = |player: &Player| self.marks[player.index()] & bits(at) != 0;
        Player::BOTH.into_iter().find(has_cell)
    }

    #[inline]
    pub(super) fn is_free(&self, at: Coord) -> bool {
        at.row < SIDE && at.col < SIDE && self.free & bit(at) != 0
    }

    /// The board in the view of rows.
    #[inline]
    pub(super) fn word(&self) -> Word {
        [
            self.free,
            self.marks[Player::O.index()] % (1 << CELLS),
            bits::running_counts(self.free),
        ]
    }

    #[inline]
    pub(super) fn put(&mut self, at: Coord, player: Player) -> Option<bool> {
        self.is_free(at).then(|| {
            self.toggle(at, player);
            self.win.is_in(self.marks[player.index()], self.is_exact)
        })
    }

    #[inline]
    pub(super) fn toggle(&mut self, at: Coord, player: Player) {
        self.marks[player.index()] ^= bits(at);
        self.free ^= bit(at);
    }
}

/// The `% CELLS` changes nothing, but spares a bounds check.
#[inline]
fn bits(at: Coord) -> u64 {
    BITS[(at.row * SIDE + at.col) % CELLS]
}

/// The cell's bit in the view of rows.
#[inline]
fn bit(at: Coord) -> u64 {
    1 << (at.row * SIDE + at.col)
}
