//! The search for a good move where none can be proved best.
//!
//! For each empty cell, direction and player, the lookahead keeps the *shape* that a mark there would
//! make, such as an open three (`shape`). A move changes only the shapes near it, and the new ones
//! come from a table (`sight`, `field`). A run of more than six has too many patterns for a table,
//! so its shapes are read off the board instead, which is slower and otherwise the same.
//!
//! A cell's four shapes give its threats, its part of the evaluation and its place in the move
//! order (`worth`, `weights`). The search deepens a ply at a time (`search`, `ordering`,
//! `table`). It follows forced replies for free (`duty`), and where the depth runs out it looks for
//! a win by fours (`vcf`). It skips unpromising moves, so a win that it sees is no proof.

mod duty;
mod field;
mod ordering;
mod search;
mod shape;
mod sight;
mod table;
#[cfg(test)]
mod tests;
mod vcf;
mod weights;
mod worth;

use alloc::{vec, vec::Vec};
use core::cmp::Reverse;

use self::{
    duty::Duty,
    field::{Cell, Field},
    ordering::Move,
    table::Table,
};
use crate::{
    Board, Coord, Player,
    budget::{Halt, Meter},
    lines::Region,
};

/// The score of a win now. A later one scores less, so that wins are hastened and losses put off.
pub(super) const WIN: i32 = 30_000;

/// Every win scores more than this, and nothing else does.
pub(super) const DECIDED: i32 = 20_000;

/// Depth is counted in fractions of a ply, so that some moves can cost more of it than others.
const PLY: i32 = 16;

/// Forced replies cost no depth, so this bounds the recursion.
const MAX_PLY: usize = 80;

/// The deepest search, in plies.
const MAX_DEPTH: i32 = 60;

/// Once a game looks decided, the search goes this many plies deeper for a quicker win or a
/// defence that it had skipped.
const DEPTH_TO_CONFIRM: i32 = 6;

pub(super) struct Lookahead<'a> {
    field: Field<'a>,
    table: Table,
    /// The moves at the root, the best so far first.
    root: Vec<Cell>,
    line: Vec<Cell>,
    score: i32,
    depth: i32,
    last_depth: i32,
    /// The moves from the root to the position in hand. A pass is `None`.
    path: Vec<Option<Cell>>,
    /// The longest that `path` may grow.
    max_ply: usize,
    /// The moves of every ply in progress.
    moves: Vec<Move>,
    /// By player and cell, how well a move has done elsewhere in the tree.
    history: [Vec<i32>; 2],
    /// Room to work in, by cell.
    bonus: Vec<i32>,
}

impl<'a> Lookahead<'a> {
    /// `ranked` has the region's cells in order of preference, which settles ties.
    pub(super) fn new(
        board: &Board,
        region: &'a Region,
        mover: Player,
        ranked: &[Coord],
        table_bytes: usize,
        meter: &mut Meter,
    ) -> Result<Self, Halt> {
        let field = Field::new(board, region, mover, meter)?;
        let mut lookahead = Self {
            table: Table::new(table_bytes),
            root: Vec::new(),
            line: Vec::new(),
            score: 0,
            depth: 0,
            last_depth: MAX_DEPTH,
            path: Vec::new(),
            max_ply: MAX_PLY,
            moves: Vec::new(),
            history: [(); 2].map(|()| vec![0; field.len()]),
            bonus: vec![0; field.len()],
            field,
        };
        lookahead.score = lookahead.evaluate();
        lookahead.root =
            lookahead.root_moves(ranked.iter().filter_map(|&at| region.number(at)).collect());
        lookahead.trace_line();
        Ok(lookahead)
    }

    /// The estimate for the mover.
    pub(super) fn score(&self) -> i32 {
        self.score
    }

    /// Whether a deeper search would tell no more.
    pub(super) fn is_done(&self) -> bool {
        self.depth >= self.last_depth
    }

    /// Iterative deepening: searches one ply deeper. A better move counts as soon as it is found, even if the search
    /// is then halted.
    pub(super) fn deepen(&mut self, meter: &mut Meter) -> Result<(), Halt> {
        debug_assert!(self.field.is_consistent());
        self.moves.clear();
        self.depth += 1;
        let must_defend = matches!(self.field.duty(), Duty::Defend);
        let mut best = None;
        for rank in 0..self.root.len() {
            let cell = self.root[rank];
            let depth = self.depth * PLY - self.cost(cell, must_defend);
            let trails_by = (self.field.promise(self.root[0]) - self.field.promise(cell)).max(0);
            let reduction = best.map(|_| search::reduction(rank, trails_by));
            let floor = best.unwrap_or(-WIN);
            let score = self.score_move(cell, depth, reduction, (floor, WIN), meter)?;
            if score > floor {
                (best, self.score) = (Some(score), score);
                self.root[..=rank].rotate_right(1);
                self.trace_line();
            }
        }
        self.last_depth = if self.score.abs() >= DECIDED || self.root.len() == 1 {
            self.last_depth.min(self.depth + DEPTH_TO_CONFIRM)
        } else {
            MAX_DEPTH
        };
        Ok(())
    }

    /// The best move so far, and the play that the search expects after it.
    pub(super) fn line(&self) -> Vec<Coord> {
        self.line
            .iter()
            .map(|&cell| self.field.coord(cell))
            .collect()
    }

    /// Follows the table from the best move, while its entries are fresh.
    fn trace_line(&mut self) {
        self.line.clear();
        let mut undos = Vec::new();
        let mut next = self.root.first().copied();
        while let Some(cell) = next.filter(|cell| !self.line.contains(cell)) {
            self.line.push(cell);
            if matches!(self.field.duty(), Duty::Win(_, 1)) {
                break;
            }
            undos.push(self.field.play(cell));
            let remembered = || Some(self.table.get(self.field.key())?.best?.cell());
            next = self.field.obvious_move().or_else(remembered);
        }
        undos
            .into_iter()
            .rev()
            .for_each(|undo| self.field.undo(undo));
    }

    fn root_moves(&mut self, mut ranked: Vec<Cell>) -> Vec<Cell> {
        if let Some(cell) = self.field.obvious_move() {
            return vec![cell];
        }
        self.list_moves(matches!(self.field.duty(), Duty::Defend), None);
        if self.moves.is_empty() {
            // No mark is near enough to a win to make a shape, so the ranking knows best.
            ranked.truncate(1);
        } else {
            ranked.retain(|&cell| self.moves.iter().any(|listed| listed.cell() == cell));
            ranked.sort_by_key(|&cell| Reverse(self.field.promise(cell)));
        }
        ranked
    }

    fn ply(&self) -> i32 {
        self.path.len() as i32
    }

    /// The mover's score after a move or a pass, which `look` gives from the opponent's side.
    ///
    /// Every search goes deeper only through here, so none can pass `max_ply`.
    #[inline]
    fn after(
        &mut self,
        cell: Option<Cell>,
        meter: &mut Meter,
        look: impl FnOnce(&mut Self, &mut Meter) -> Result<i32, Halt>,
    ) -> Result<i32, Halt> {
        if self.path.len() >= self.max_ply {
            return Ok(self.evaluate());
        }
        let mut undo = None;
        match cell {
            Some(cell) => {
                meter.node(self.field.cost(cell))?;
                undo = Some(self.field.play(cell));
            }
            None => self.field.pass(),
        }
        self.path.push(cell);
        let score = look(self, meter);
        self.path.pop();
        match undo {
            Some(undo) => self.field.undo(undo),
            None => self.field.pass(),
        }
        Ok(-score?)
    }
}
