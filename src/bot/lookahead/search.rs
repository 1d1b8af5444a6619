//! Principal-variation search, which spends its depth on the promising moves.
//!
//! The numbers here were set by matches between copies of the lookahead.

use super::{
    DECIDED, Lookahead, MAX_ESTIMATE, PLY, WIN,
    duty::Duty,
    field::Cell,
    ordering::SUREST,
    table::{Bound, Entry, Place},
    weights,
    worth::Threats,
};
use crate::budget::{Halt, Meter};

/// The depth that a move costs: a reply to an open three, a four, an open three, and any other.
const DEFENCE_COST: i32 = 13;
const FOUR_COST: i32 = 23;
const THREE_COST: i32 = 17;
const QUIET_COST: i32 = 33;

/// Late move reduction: a move loses this much more depth each time that its rank doubles,
const RANK_REDUCTION: i32 = 15;
/// and this much for each 100 by which its promise trails the best.
const PROMISE_REDUCTION: i32 = 11;
/// Both grow with the depth, to half as much again at this one.
const DEEP: i32 = 12 * PLY;
/// Late move pruning: a move is not tried if its reduction is over the depth by more than this.
const PRUNING_DEPTH: i32 = 13;

/// A score this far above the window, and this much more for each ply of depth, is trusted.
const FUTILITY_MARGIN: i32 = 11;
const FUTILITY_MARGIN_PER_PLY: i32 = 60;

/// A score this far below it, and this much more for each ply, can be saved only by a run of fours.
const RAZORING_MARGIN: i32 = 32;
const RAZORING_MARGIN_PER_PLY: i32 = 156;

/// An open three is answered until the depth is this far overdrawn.
const DEFENCE_EXTENSION: i32 = 12;

/// A null move is searched this much less deeply, and less again by this many 16ths of the depth.
const NULL_MOVE_REDUCTION: i32 = 96;
const NULL_MOVE_REDUCTION_16THS: i32 = 3;

impl Lookahead<'_> {
    /// The worth of the position to the mover. It is exact only between `alpha` and `beta`.
    pub(super) fn search(
        &mut self,
        depth: i32,
        alpha: i32,
        beta: i32,
        meter: &mut Meter,
    ) -> Result<i32, Halt> {
        let must_defend = match self.field.duty() {
            Duty::Win(_, plies) => return Ok(WIN - self.ply() - plies),
            Duty::Lose(_) => return Ok(self.ply() + 2 - WIN),
            Duty::Block(cell) => return self.score_move(cell, depth, None, (alpha, beta), meter),
            Duty::Defend => true,
            Duty::Free => false,
        };
        let estimate = self.evaluate();
        let leaf = if must_defend { -DEFENCE_EXTENSION } else { 0 };
        if depth <= leaf {
            let win = if estimate < beta {
                self.vcf(None, meter)?
            } else {
                None
            };
            return Ok(win.unwrap_or(estimate));
        }
        // Mate distance pruning: no win that is still to be found is quicker than one in hand.
        if alpha >= WIN - self.ply() - 5 {
            return Ok(alpha);
        }

        let is_principal = beta - alpha > 1;
        let known = self.table.get(self.field.key());
        if !is_principal && let Some(entry) = known.filter(|entry| depth <= entry.depth.into()) {
            let score = later(entry.score.into(), self.ply());
            if entry.bound.settles(score >= beta) {
                return Ok(score);
            }
        }
        if !is_principal
            && !must_defend
            && let Some(score) = self.prune(estimate, depth, beta, meter)?
        {
            return Ok(score);
        }

        let first = self.moves.len();
        self.list_moves(must_defend, known.and_then(|entry| entry.best));
        let result = self.try_moves(first, must_defend, depth, (alpha, beta), meter);
        self.moves.truncate(first);
        let Some((score, cell)) = result? else {
            return Ok(estimate);
        };
        let bound = match score {
            _ if score >= beta => Bound::AtLeast,
            _ if score > alpha => Bound::Exact,
            _ => Bound::AtMost,
        };
        self.table.insert(Entry {
            key: self.field.key(),
            score: later(score, -self.ply()) as i16,
            depth: depth as i16,
            best: match bound {
                Bound::AtMost => known.and_then(|entry| entry.best),
                _ => Some(Place::of(self.field.coord(cell))),
            },
            bound,
            age: self.table.age,
        });
        Ok(score)
    }

    /// The score of a quiet position, if its `estimate` is so far from the null window at `beta`
    /// that its moves need no search.
    pub(super) fn prune(
        &mut self,
        estimate: i32,
        depth: i32,
        beta: i32,
        meter: &mut Meter,
    ) -> Result<Option<i32>, Halt> {
        if estimate >= beta && beta > -DECIDED {
            // Reverse futility pruning: so large a lead is seldom lost in so few moves.
            if estimate - FUTILITY_MARGIN - FUTILITY_MARGIN_PER_PLY * depth / PLY >= beta {
                return Ok(Some(estimate));
            }
            // Null move pruning: some move is as good as a pass. Under the exact rule that fails
            // only if every move overruns a line, which is too rare to matter to an estimate.
            if self.survives_a_null_move(depth, beta, meter)? {
                return Ok(Some(beta));
            }
        }
        // Razoring: from so far behind, only a run of fours is likely to help.
        if beta <= DECIDED
            && estimate + RAZORING_MARGIN + RAZORING_MARGIN_PER_PLY * depth / PLY < beta
        {
            return Ok(Some(self.vcf(None, meter)?.unwrap_or(estimate)));
        }
        Ok(None)
    }

    pub(super) fn evaluate(&self) -> i32 {
        (self.field.score() / weights::PARTS).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }

    /// Whether the score reaches `beta` even after a pass. Two passes in a row would show nothing.
    fn survives_a_null_move(
        &mut self,
        depth: i32,
        beta: i32,
        meter: &mut Meter,
    ) -> Result<bool, Halt> {
        if depth < 2 * PLY || self.path.last() == Some(&None) {
            return Ok(false);
        }
        let depth = depth - NULL_MOVE_REDUCTION - NULL_MOVE_REDUCTION_16THS * depth / 16;
        let score = self.after(None, meter, |next, meter| {
            next.search(depth, -beta, 1 - beta, meter)
        })?;
        Ok(score >= beta)
    }

    /// Tries the moves from `first` on, and returns the best with its score.
    fn try_moves(
        &mut self,
        first: usize,
        must_defend: bool,
        depth: i32,
        (alpha, beta): (i32, i32),
        meter: &mut Meter,
    ) -> Result<Option<(i32, Cell)>, Halt> {
        let mut best: Option<(i32, Cell)> = None;
        let mut most_promise = SUREST;
        for rank in 0..self.moves.len() - first {
            let next = self.pick_move(first + rank);
            let (promise, cell) = (next.promise(), next.cell());
            if most_promise == SUREST {
                most_promise = promise;
            }

            let reduction = reduction(rank, most_promise - promise);
            let reduction = reduction + reduction * depth.clamp(0, DEEP) / (2 * DEEP);
            // While every move so far loses, any other might be the one that holds.
            let is_safe = best.is_some_and(|(score, _)| score > -DECIDED);
            // Late move pruning: the rest would be searched too shallowly to tell anything.
            if is_safe && depth - reduction < -PRUNING_DEPTH {
                break;
            }
            let depth = depth - self.cost(cell, must_defend);
            let floor = best.map_or(alpha, |(score, _)| score.max(alpha));
            let score =
                self.score_move(cell, depth, best.map(|_| reduction), (floor, beta), meter)?;
            if best.is_none_or(|(most, _)| score > most) {
                best = Some((score, cell));
            }
            if score >= beta {
                self.reward(first, rank, depth);
                break;
            }
        }
        Ok(best)
    }

    pub(super) fn cost(&self, cell: Cell, must_defend: bool) -> i32 {
        match self.field.threats_at(cell, self.field.mover()) {
            threats if threats.has(Threats::FOUR) => FOUR_COST,
            _ if must_defend => DEFENCE_COST,
            threats if threats.has(Threats::THREE) => THREE_COST,
            _ => QUIET_COST,
        }
    }

    /// Scores a move. A late one is seldom best, so it comes with a `reduction`, and must first
    /// beat `alpha` in a shallower search and in one with a null window.
    pub(super) fn score_move(
        &mut self,
        cell: Cell,
        depth: i32,
        reduction: Option<i32>,
        (alpha, beta): (i32, i32),
        meter: &mut Meter,
    ) -> Result<i32, Halt> {
        self.after(Some(cell), meter, |next, meter| {
            if let Some(reduction) = reduction {
                let mut score = -next.search(depth - reduction, -alpha - 1, -alpha, meter)?;
                if score > alpha && reduction > 0 && depth > 0 {
                    score = -next.search(depth, -alpha - 1, -alpha, meter)?;
                }
                if score <= alpha || score >= beta {
                    return Ok(-score);
                }
            }
            next.search(depth, -beta, -alpha, meter)
        })
    }
}

/// The late move reduction, by a move's rank and by how far its promise trails the best.
pub(super) fn reduction(rank: usize, trails_by: i32) -> i32 {
    let doublings_x4 = (rank as u64 + 1).pow(4).ilog2() as i32;
    RANK_REDUCTION * doublings_x4 / 4 + PROMISE_REDUCTION * trails_by / 100
}

/// The same score, if a win or a loss in it comes this many plies later.
fn later(score: i32, plies: i32) -> i32 {
    if score.abs() >= DECIDED {
        score - score.signum() * plies
    } else {
        score
    }
}
