//! Move ordering: which moves to consider, and how soon.
//!
//! The table's move comes first. The rest go by their policy score, with bonuses from two histories:
//! a move that has refuted one position is likely to refute its neighbours in the tree, and above
//! all those that the same move led to.

use alloc::{vec, vec::Vec};
use core::ops::Range;

use super::{parameters::Parameters, table::Place, units::PLY};
use crate::{
    Player,
    eval::{HiddenLayer, Position},
    lines::Cell,
};

/// The policy score of the move that was best when the position was last searched.
pub(super) const SUREST: i32 = i16::MAX as i32;

/// The most that a player's history of replies holds. In a large region, moves share their rows.
const MAX_REPLIES: usize = 1 << 16;

/// A cell and its policy score in one number, so that the greatest is the one to try next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct ScoredMove(i32);

impl ScoredMove {
    fn new(cell: Cell, policy: i32) -> Self {
        Self(policy << 16 | cell as i32)
    }

    pub(super) fn cell(self) -> Cell {
        usize::from(self.0 as u16)
    }

    pub(super) fn policy(self) -> i32 {
        self.0 >> 16
    }
}

pub(super) struct MoveOrdering {
    /// The moves of every ply in progress.
    pub(super) moves: Vec<ScoredMove>,
    /// By player and cell, how well a move has done elsewhere in the tree.
    history: [Vec<i16>; 2],
    /// The same in reply to one move, with a row for each: the continuation history.
    replies: [Vec<i16>; 2],
    parameters: Parameters,
}

impl MoveOrdering {
    pub(super) fn new(cell_count: usize, parameters: Parameters) -> Self {
        Self {
            moves: Vec::new(),
            history: [(); 2].map(|()| vec![0; cell_count]),
            replies: [(); 2].map(|()| vec![0; cell_count.pow(2).min(MAX_REPLIES)]),
            parameters,
        }
    }

    /// Adds the moves to consider after the `last` one to `moves`. `best` is the table's.
    pub(super) fn list_moves(
        &mut self,
        position: &Position,
        hidden_layer: &HiddenLayer,
        must_defend: bool,
        last: Option<Cell>,
        best: Option<Place>,
    ) {
        let side = position.mover().index();
        let (policy, history) = (position.policy(hidden_layer), &self.history[side]);
        let replies = &self.replies[side][self.row_of(last)];
        for cell in position.candidates(must_defend) {
            let bonus = i32::from(history[cell] + replies[cell]);
            let policy = (policy(cell) + bonus).clamp(-SUREST, SUREST - 1);
            let is_best = best == Some(Place::of(position.coord(cell)));
            let policy = if is_best { SUREST } else { policy };
            self.moves.push(ScoredMove::new(cell, policy));
        }
    }

    /// Brings the most promising of the moves from `place` on to that place, and returns it. A
    /// cutoff usually comes early, so sorting them all would be wasted.
    pub(super) fn pick_move(&mut self, place: usize) -> ScoredMove {
        let untried = &mut self.moves[place..];
        let most = untried.iter().fold(i32::MIN, |most, it| most.max(it.0));
        let next = ScoredMove(most);
        let found = untried.iter().position(|&other| other == next);
        untried.swap(0, found.unwrap_or(0));
        next
    }

    /// Remembers the last of the `tried` moves for its refutation, at the expense of the others.
    pub(super) fn reward(
        &mut self,
        mover: Player,
        last: Option<Cell>,
        tried: Range<usize>,
        depth: i32,
    ) {
        let (side, row, rates) = (mover.index(), self.row_of(last), self.parameters);
        let refutation = self.moves[tried.end - 1].cell();
        let update = |history: &mut [i16], most: i32, gain: i32| {
            let gain = (gain * (depth + PLY).max(0) / (4 * PLY)).min(most);
            for cell in self.moves[tried.clone()].iter().map(|it| it.cell()) {
                let target = if cell == refutation { most } else { -most };
                history[cell] += ((target - i32::from(history[cell])) * gain / most.max(1)) as i16;
            }
        };
        let (history, replies) = (&mut self.history[side], &mut self.replies[side][row]);
        update(history, rates.max_history, rates.history_gain);
        update(replies, rates.max_reply_history, rates.reply_history_gain);
    }

    fn row_of(&self, last: Option<Cell>) -> Range<usize> {
        let len = self.history[0].len();
        let start = last.unwrap_or(0) % (self.replies[0].len() / len) * len;
        start..start + len
    }
}
