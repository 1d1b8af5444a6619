//! Pairings that repeat over the whole board, after Hales and Jewett (1963).
//!
//! A tile is a small square in which neighbouring cells are paired. The board is covered with
//! copies of it, and a pair can lie across the edge between two copies. The pairs are chosen so
//! that every line that is longer than the tile contains a whole pair. When the attacker takes one
//! cell of a pair, the defender takes the other. So the attacker never completes a line.
//!
//! The attacker's marks can break pairs. But the tiles can be laid with any shift, and some shift
//! often avoids that.

use alloc::{collections::BTreeSet, vec::Vec};

use super::OpenLine;
use crate::{Board, Coord, Line, Player, rules::Direction};

/// The rows of a tile. Each cell shows the direction of its pair, or `.` if it is in no pair.
type Tile = &'static [&'static [u8]];

/// The first tile uses every cell. The second needs longer lines, but it has unused cells for the
/// attacker's marks to fall on. Both were found with a SAT solver.
const TILES: [Tile; 2] = [
    &[
        br"-/|/\\\-",
        br"-||//\\-",
        br"||//|--|",
        br"|--\|\\|",
        br"--/\\\\\",
        br"-//|\|\-",
        br"-//|/||-",
        br"-////\|-",
    ],
    &[
        br"-///////-",
        br"|...--\.|",
        br"|.||--\\|",
        br"-.||..\\-",
        br"-\\\\\\\-",
        br"-|\\\\\\-",
        br"-|//||||-",
        br"-//.||||-",
        br"--///////",
    ],
];

/// A pairing that stops one player for ever.
#[derive(Clone, Copy)]
pub(super) struct Tiling {
    tile: Tile,
    shift: Coord,
    /// The move that the defender must make first, to close the lines that have no pair. If there
    /// is none, the pairing holds even if the attacker moves first.
    pub(super) block: Option<Coord>,
}

impl Tiling {
    /// Looks for a tiling against `attacker`, and prefers one that needs no block. `marked` must
    /// have all of the open lines that are not blank.
    pub(super) fn find(
        board: &Board,
        marked: &[OpenLine],
        attacker: Player,
        can_block: bool,
    ) -> Option<Self> {
        let rules = board.rules();
        let tiles = TILES.into_iter().filter(|it| it.len() < rules.win_length());
        let mut with_a_block = None;
        for tiling in tiles.flat_map(Self::every_shift) {
            let open = marked.iter().filter(|it| it.is_open_to(attacker));
            let is_unpaired = |line: &Line| !tiling.has_a_pair_in(*line, board);
            let mut unpaired = open.map(|it| it.line).filter(is_unpaired);
            let Some(first) = unpaired.next() else {
                return Some(tiling);
            };
            if can_block
                && with_a_block.is_none()
                && let Some(shared) = unpaired.try_fold(first, |all, it| all.overlap(it, rules))
                && let block @ Some(_) = shared.coords().find(|&at| board.cell(at).is_none())
            {
                with_a_block = Some(Self { block, ..tiling });
            }
        }
        with_a_block
    }

    /// The `pairs` line and the `cells` line of a proof. A pair is included if both of its cells
    /// are empty after the block. The cells are the block, and then the other cells that are in no
    /// pair and lie in a line that the block closes.
    pub(super) fn pairs_and_cells(self, board: &Board) -> (Vec<[Coord; 2]>, Vec<Coord>) {
        let rules = board.rules();
        let lanes = rules.all_winnable_lanes().map(|(it, n)| rules.lane(it, n));
        let pairs = Vec::from_iter(lanes.flat_map(|lane| self.pairs_in(lane, board)));
        let lines = (self.block.into_iter()).flat_map(|at| OpenLine::through(board, at));
        let closed = lines.filter(|it| !self.has_a_pair_in(it.line, board));
        let mut unpaired = BTreeSet::from_iter(closed.flat_map(|it| it.empty_cells(board)));
        for at in pairs.iter().flatten().chain(&self.block) {
            unpaired.remove(at);
        }
        (pairs, self.block.into_iter().chain(unpaired).collect())
    }

    fn every_shift(tile: Tile) -> impl Iterator<Item = Self> {
        let side = tile.len();
        (0..side * side).map(move |n| Self {
            tile,
            shift: Coord {
                row: n / side,
                col: n % side,
            },
            block: None,
        })
    }

    fn has_a_pair_in(self, line: Line, board: &Board) -> bool {
        self.pairs_in(line, board).next().is_some()
    }

    fn pairs_in(self, line: Line, board: &Board) -> impl Iterator<Item = [Coord; 2]> {
        let symbol = match line.direction() {
            Direction::Row => b'-',
            Direction::Column => b'|',
            Direction::DownDiagonal => b'\\',
            Direction::UpDiagonal => b'/',
        };
        let (side, shift) = (self.tile.len(), self.shift);
        let is_usable = move |at: Coord| {
            self.tile[(at.row + shift.row) % side][(at.col + shift.col) % side] == symbol
                && board.cell(at).is_none()
                && self.block != Some(at)
        };
        let neighbours = line.parts(2).map(|it| [it.start(), it.end()]);
        neighbours.filter(move |pair| pair.iter().copied().all(is_usable))
    }
}
