//! Iterative deepening, and the best move wherever it is cut short.

use alloc::{vec, vec::Vec};
use core::cmp::Reverse;

use super::{
    DECIDED, Lookahead, MAX_DEPTH, MAX_ESTIMATE, PLY, WIN, duty::Duty, field::Cell, search,
    table::Place, worth::Threats,
};
use crate::{
    Coord,
    budget::{Halt, Leader, Meter},
};

/// Once a game looks decided, the search goes this many plies deeper for a quicker win or a
/// defence that it had skipped.
const DEPTH_TO_CONFIRM: i32 = 6;

#[derive(Clone, Copy)]
pub(super) struct RootMove {
    cell: Cell,
    /// From its latest search. Unless the move was then best, it is an upper bound.
    score: i32,
}

impl RootMove {
    fn is_refuted(self) -> bool {
        self.score <= -DECIDED
    }
}

impl Lookahead<'_> {
    /// The estimate for the mover. It is a loss only once every move has been seen to lose.
    pub(in crate::bot) fn score(&self) -> i32 {
        self.best().map_or(0, |best| best.score)
    }

    /// The best move so far, and the play that the search expects after it.
    pub(in crate::bot) fn line(&self) -> Vec<Coord> {
        self.line
            .iter()
            .map(|&cell| self.field.coord(cell))
            .collect()
    }

    /// Whether a deeper search would tell no more.
    pub(in crate::bot) fn is_done(&self) -> bool {
        self.depth >= self.last_depth
    }

    /// Searches one ply deeper. What it finds of a move counts at once, even if it is then halted.
    pub(in crate::bot) fn deepen(&mut self, meter: &mut Meter) -> Result<(), Halt> {
        debug_assert!(self.field.is_consistent());
        self.moves.clear();
        let must_defend = matches!(self.field.duty(), Duty::Defend);
        let mut best = None;
        for rank in 0..self.root.len() {
            let cell = self.root[rank].cell;
            let depth = (self.depth + 1) * PLY - self.cost(cell, must_defend);
            let trails_by = self.field.promise(self.root[0].cell) - self.field.promise(cell);
            let reduction = best.map(|_| search::reduction(rank, trails_by.max(0)));
            let floor = best.unwrap_or(-WIN);
            let score = self.score_move(cell, depth, reduction, (floor, WIN), meter)?;
            if score > floor {
                (best, self.root[rank].score) = (Some(score), score);
                self.root[..=rank].rotate_right(1);
            } else if !self.root[rank].is_refuted() {
                // A mere bound shows no win, and clears no move that has been seen to lose.
                self.root[rank].score = score.min(MAX_ESTIMATE);
            }
            if score > floor || self.line.first() == Some(&cell) {
                self.trace_line();
            }
            meter.leader = self.leader();
        }
        self.depth += 1;
        meter.leader = self.leader();
        self.last_depth = if self.score().abs() >= DECIDED || self.root.len() == 1 {
            self.last_depth.min(self.depth + DEPTH_TO_CONFIRM)
        } else {
            MAX_DEPTH
        };
        Ok(())
    }

    /// Deepens until it is done.
    pub(in crate::bot) fn finish(&mut self, meter: &mut Meter) -> Result<(), Halt> {
        while !self.is_done() {
            self.deepen(meter)?;
        }
        Ok(())
    }

    /// `ranked` has the cells in order of preference.
    pub(super) fn list_root_moves(&mut self, mut ranked: Vec<Cell>) {
        self.list_moves(matches!(self.field.duty(), Duty::Defend), None);
        if let Some(cell) = self.field.obvious_move() {
            ranked = vec![cell];
        } else if self.moves.is_empty() {
            // No mark is near enough to a win to make a shape, so the ranking knows best.
            ranked.truncate(1);
        } else {
            ranked.retain(|&cell| self.moves.iter().any(|listed| listed.cell() == cell));
            // The first is the move to beat, so that a search cut short is no worse than none.
            if let Some((_, rest)) = ranked.split_first_mut() {
                rest.sort_by_key(|&cell| Reverse(self.field.promise(cell)));
            }
        }
        let score = self.evaluate();
        self.root = ranked
            .into_iter()
            .map(|cell| RootMove { cell, score })
            .collect();
        self.trace_line();
    }

    /// A move that has yet to be searched as deeply is better than one that is known to lose.
    fn best(&self) -> Option<RootMove> {
        let unrefuted = self.root.iter().find(|it| !it.is_refuted());
        unrefuted.or(self.root.first()).copied()
    }

    fn leader(&self) -> Option<Leader> {
        let best = self.best().filter(|_| self.depth > 0)?;
        Some(Leader {
            at: self.field.coord(best.cell),
            score: best.score,
            depth: self.depth as usize,
        })
    }

    fn remembered_move(&self) -> Option<Cell> {
        let place = self.table.get(self.field.key())?.best?;
        let mut cells = self.field.find(Threats::EMPTY, Threats::NONE);
        cells.find(|&cell| Place::of(self.field.coord(cell)) == place)
    }

    /// Follows the table from the best move, while its entries are fresh.
    fn trace_line(&mut self) {
        self.line.clear();
        let mut undos = Vec::new();
        let mut next = self.best().map(|best| best.cell);
        while let Some(cell) = next {
            self.line.push(cell);
            if matches!(self.field.duty(), Duty::Win(_, 1)) {
                break;
            }
            undos.push(self.field.play(cell));
            next = self.field.obvious_move().or_else(|| self.remembered_move());
        }
        undos
            .into_iter()
            .rev()
            .for_each(|undo| self.field.undo(undo));
    }
}
