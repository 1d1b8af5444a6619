//! Move ordering: which moves to consider, and how soon.
//!
//! The table's move comes first. The rest go by their promise, with a bonus for following up the
//! mover's last mark and one from the history heuristic: a move that has refuted one position is
//! likely to refute its neighbours in the tree.

use super::{Lookahead, PLY, field::Cell, table::Place, weights, worth::Threats};

/// The most promise that a cell can gain from having refuted moves elsewhere in the tree.
const MAX_HISTORY: i32 = 243;
const HISTORY_GAIN: i32 = 18;

/// The promise of the move that was best when the position was last searched.
pub(super) const SUREST: i32 = i16::MAX as i32;

/// A cell and its promise in one number, so that the greatest is the one to try next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Move(i32);

impl Move {
    pub(super) fn new(cell: Cell, promise: i32) -> Self {
        Self(promise << 16 | cell as i32)
    }

    pub(super) fn cell(self) -> Cell {
        usize::from(self.0 as u16)
    }

    pub(super) fn promise(self) -> i32 {
        self.0 >> 16
    }
}

impl Lookahead<'_> {
    /// Adds the moves to consider to `moves`, each with its promise.
    pub(super) fn list_moves(&mut self, must_defend: bool, best: Option<Place>) {
        // Whatever stops a fork is a cell where the opponent could make a four.
        let wanted = if must_defend {
            Threats::FOUR
        } else {
            Threats::ACTIVE
        };
        let (field, history) = (&self.field, &self.history[self.field.mover().index()]);
        let previous = self.path.iter().rev().nth(1).copied().flatten();
        let follow_ups = || previous.into_iter().flat_map(|cell| field.neighbours(cell));

        follow_ups().for_each(|cell| self.bonus[cell] = weights::FOLLOW_UP);
        for cell in field.find(wanted, wanted) {
            let promise = field.promise(cell) + history[cell] + self.bonus[cell];
            let is_best = best == Some(Place::of(field.coord(cell)));
            self.moves
                .push(Move::new(cell, if is_best { SUREST } else { promise }));
        }
        follow_ups().for_each(|cell| self.bonus[cell] = 0);
    }

    /// Brings the most promising of the moves from `place` on to that place, and returns it. A
    /// cutoff usually comes early, so sorting them all would be wasted.
    pub(super) fn pick_move(&mut self, place: usize) -> Move {
        let untried = &mut self.moves[place..];
        let next = untried
            .iter()
            .fold(untried[0], |most, &other| Move(most.0.max(other.0)));
        let found = untried.iter().position(|&other| other == next);
        untried.swap(0, found.unwrap_or(0));
        next
    }

    /// Remembers the move of this rank for its refutation, at the expense of those before it.
    pub(super) fn reward(&mut self, first: usize, rank: usize, depth: i32) {
        let gain = (HISTORY_GAIN * (depth + PLY).max(0) / (4 * PLY)).min(MAX_HISTORY);
        let history = &mut self.history[self.field.mover().index()];
        for (n, cell) in self.moves[first..=first + rank]
            .iter()
            .map(|tried| tried.cell())
            .enumerate()
        {
            let target = if n == rank { MAX_HISTORY } else { -MAX_HISTORY };
            history[cell] += (target - history[cell]) * gain / MAX_HISTORY;
        }
    }
}
