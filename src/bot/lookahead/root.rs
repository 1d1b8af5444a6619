//! Iterative deepening, and the best moves wherever it is cut short.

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

pub(super) struct RootMove {
    cell: Cell,
    /// From its latest search. Unless the move was then among the best, it is an upper bound.
    score: i32,
    /// The move and the play that was expected after it, when it was last among the best.
    line: Vec<Coord>,
}

impl RootMove {
    fn is_refuted(&self) -> bool {
        self.score <= -DECIDED
    }
}

impl Lookahead<'_> {
    /// The estimate for the mover. It is a loss only once every move has been seen to lose.
    pub(in crate::bot) fn score(&self) -> i32 {
        self.ranking().next().map_or(0, |best| best.score)
    }

    /// The best move so far, and the play that the search expects after it.
    pub(in crate::bot) fn line(&self) -> Vec<Coord> {
        let best = self.ranking().next();
        best.map_or_else(Vec::new, |best| best.line.clone())
    }

    /// The line and the score of each move, the best first.
    pub(in crate::bot) fn standings(&self) -> impl Iterator<Item = (&[Coord], i32)> {
        // A score that is left from the ply before is no reason to rank a move higher.
        self.ranking().scan(WIN, |ceiling, it| {
            *ceiling = it.score.min(*ceiling);
            Some((&it.line[..], *ceiling))
        })
    }

    /// Searches a move no more, since its value is known.
    pub(in crate::bot) fn set_aside(&mut self, at: Coord) {
        self.root.retain(|it| self.field.coord(it.cell) != at);
        self.last_depth = if self.root.is_empty() { 0 } else { MAX_DEPTH };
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
        let searched = match self.has_shapes() {
            true => self.root.len(),
            false => self.root.len().min(self.width),
        };
        for rank in 0..searched {
            let cell = self.root[rank].cell;
            let depth = (self.depth + 1) * PLY - self.cost(cell, must_defend);
            let trails_by = self.field.promise(self.root[0].cell) - self.field.promise(cell);
            // Multi-PV: the first `width` moves get exact scores, and a later one must beat one.
            let to_beat = (rank >= self.width).then(|| self.root[self.width - 1].score);
            let reduction = to_beat.map(|_| search::reduction(rank, trails_by.max(0)));
            let floor = to_beat.unwrap_or(-WIN);
            let score = self.score_move(cell, depth, reduction, (floor, WIN), meter)?;
            if score > floor {
                let line = self.trace_line(cell);
                self.root[rank] = RootMove { cell, score, line };
                let place =
                    self.root[..rank.min(self.width)].partition_point(|it| it.score >= score);
                self.root[place..=rank].rotate_right(1);
            } else if !self.root[rank].is_refuted() {
                // A mere bound shows no win, and clears no move that has been seen to lose.
                self.root[rank].score = score.min(MAX_ESTIMATE);
            }
            meter.leader = self.leader();
        }
        self.depth += 1;
        meter.leader = self.leader();
        let is_decided = (self.ranking().take(self.width)).all(|it| it.score.abs() >= DECIDED);
        self.last_depth = if is_decided || self.root.len() == 1 || !self.has_shapes() {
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

    /// Those of `ranked` that might be the best move, unless that leaves none.
    pub(super) fn likely_moves(&mut self, ranked: Vec<Cell>) -> Vec<Cell> {
        self.list_moves(matches!(self.field.duty(), Duty::Defend), None);
        if let Some(cell) = self.field.obvious_move().filter(|it| ranked.contains(it)) {
            return vec![cell];
        }
        let is_listed = |&cell: &Cell| self.moves.iter().any(|listed| listed.cell() == cell);
        let likely = Vec::from_iter(ranked.iter().copied().filter(is_listed));
        if likely.is_empty() { ranked } else { likely }
    }

    /// `ranked` has the cells in order of preference.
    pub(super) fn list_root_moves(&mut self, mut ranked: Vec<Cell>) {
        // The first is the move to beat, so that a search cut short is no worse than none.
        if let Some((_, rest)) = ranked.split_first_mut().filter(|_| self.has_shapes()) {
            rest.sort_by_key(|&cell| Reverse(self.field.promise(cell)));
        }
        let score = self.evaluate();
        for (rank, cell) in ranked.into_iter().enumerate() {
            let line = match rank < self.width {
                true => self.trace_line(cell),
                false => vec![self.field.coord(cell)],
            };
            self.root.push(RootMove { cell, score, line });
        }
    }

    /// Where no mark is near enough to a win to make a shape, the order of preference knows best.
    fn has_shapes(&self) -> bool {
        let (own, other) = self.field.threats();
        (own | other).has(Threats::ACTIVE)
    }

    /// A move that has yet to be searched as deeply is better than one that is known to lose.
    fn ranking(&self) -> impl Iterator<Item = &RootMove> {
        let unrefuted = self.root.iter().filter(|it| !it.is_refuted());
        unrefuted.chain(self.root.iter().filter(|it| it.is_refuted()))
    }

    fn leader(&self) -> Option<Leader> {
        let best = self.ranking().next().filter(|_| self.depth > 0)?;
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

    /// Follows the table from a move, while its entries are fresh.
    fn trace_line(&mut self, first: Cell) -> Vec<Coord> {
        let (mut line, mut undos) = (Vec::new(), Vec::new());
        let mut next = Some(first);
        while let Some(cell) = next {
            line.push(self.field.coord(cell));
            let threats = self.field.threats_at(cell, self.field.mover());
            if threats.has(Threats::FIVE) {
                break;
            }
            undos.push(self.field.play(cell));
            next = self.field.obvious_move().or_else(|| self.remembered_move());
        }
        for undo in undos.into_iter().rev() {
            self.field.undo(undo);
        }
        line
    }
}
