//! Alpha-beta search over the most promising moves, for positions that cannot be solved.

use alloc::vec::Vec;
use core::cmp::Reverse;

use super::field::Field;
use crate::{
    Budget, Player,
    budget::{Halt, Meter},
};

/// How many moves are tried at the root, and how many further down.
const ROOT_WIDTH: usize = 20;
const WIDTH: usize = 8;

const MAX_DEPTH: usize = 16;

/// The longest run of forcing moves that is tried where the depth runs out.
const MAX_CHECKS: i32 = 8;

/// Forced replies cost no depth, so this bounds the recursion.
const MAX_PLY: i32 = 64;

/// The score of a win now. A later one scores less, so that wins are hastened and losses put off.
const WIN: i32 = 1 << 30;
const DECIDED: i32 = WIN - 1000;

/// The best of the `ranked` cells that ever deeper searches find within the budget.
pub(super) fn choose(
    field: &mut Field,
    mover: Player,
    ranked: &[usize],
    budget: Budget,
) -> Option<usize> {
    let mut moves: Vec<usize> = ranked.iter().copied().take(ROOT_WIDTH).collect();
    let mut search = Lookahead {
        field,
        mover,
        ply: 0,
        meter: Meter::new(budget),
    };
    for depth in 0..MAX_DEPTH {
        match search.promote_best(&mut moves, depth) {
            Ok(score) if score.abs() < DECIDED => {}
            _ => break,
        }
    }
    moves.first().copied()
}

struct Lookahead<'a> {
    field: &'a mut Field,
    mover: Player,
    ply: i32,
    meter: Meter<'a>,
}

/// What the threats on the board leave the mover to do.
enum Duty {
    Win,
    Lose,
    Block(usize),
    Free,
}

impl Lookahead<'_> {
    /// Brings each better move to the front as it is found, so an unfinished search still counts.
    fn promote_best(&mut self, moves: &mut [usize], depth: usize) -> Result<i32, Halt> {
        let mut best = -WIN;
        for n in 0..moves.len() {
            let score = -self.after(moves[n], |next| next.score(depth, -WIN, -best))?;
            if score > best {
                best = score;
                moves[..=n].rotate_right(1);
            }
        }
        Ok(best)
    }

    /// The worth of the position to the mover. It is exact only between `alpha` and `beta`.
    fn score(&mut self, depth: usize, alpha: i32, beta: i32) -> Result<i32, Halt> {
        match self.duty() {
            Duty::Win => return Ok(WIN - self.ply),
            Duty::Lose => return Ok(self.ply + 1 - WIN),
            _ if self.ply >= MAX_PLY => return Ok(self.evaluate()),
            Duty::Block(cell) => {
                return Ok(-self.after(cell, |next| next.score(depth, -beta, -alpha))?);
            }
            Duty::Free => {}
        }
        if depth == 0 {
            let wins = self.wins_by_checks(MAX_CHECKS)?;
            return Ok(if wins {
                WIN - self.ply - 2 * MAX_CHECKS
            } else {
                self.evaluate()
            });
        }

        let mut best = None;
        for cell in self.promising_moves() {
            let floor = alpha.max(best.unwrap_or(alpha));
            let score = -self.after(cell, |next| next.score(depth - 1, -beta, -floor))?;
            best = best.max(Some(score));
            if score >= beta {
                break;
            }
        }
        Ok(best.unwrap_or(0))
    }

    /// Whether the mover wins by up to `checks` moves that each force the reply.
    fn wins_by_checks(&mut self, checks: i32) -> Result<bool, Halt> {
        let moves: Vec<usize> = match self.duty() {
            Duty::Win => return Ok(true),
            Duty::Lose => return Ok(false),
            _ if checks == 0 => return Ok(false),
            Duty::Block(cell) => [cell].into(),
            Duty::Free => self.field.find(self.mover, |p| p.checks > 0).collect(),
        };
        for cell in moves {
            let wins = self.after(cell, |reply| match reply.duty() {
                Duty::Lose => Ok(true),
                Duty::Block(block) => reply.after(block, |next| next.wins_by_checks(checks - 1)),
                Duty::Win | Duty::Free => Ok(false),
            })?;
            if wins {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn duty(&self) -> Duty {
        let winning_moves = |player| self.field.find(player, |p| p.wins > 0);
        if winning_moves(self.mover).next().is_some() {
            return Duty::Win;
        }
        let mut threats = winning_moves(self.mover.opponent());
        match (threats.next(), threats.next()) {
            (None, _) => Duty::Free,
            (Some(cell), None) => Duty::Block(cell),
            _ => Duty::Lose,
        }
    }

    /// The mover's lines count for more, since the mover gets to use them first.
    fn evaluate(&self) -> i32 {
        let weight = |player| self.field.total(player).weight;
        3 * weight(self.mover) - 2 * weight(self.mover.opponent())
    }

    fn promising_moves(&self) -> impl Iterator<Item = usize> + use<> {
        let promise = |cell| (Reverse(self.field.promise(cell, self.mover)), cell);
        let mut moves: Vec<_> = self.field.empty_cells().map(promise).collect();
        if moves.len() > WIDTH {
            moves.select_nth_unstable(WIDTH);
            moves.truncate(WIDTH);
        }
        moves.sort_unstable();
        moves.into_iter().map(|(_, cell)| cell)
    }

    /// Makes a move, looks at the position from the opponent's side, and unmakes it.
    fn after<T>(
        &mut self,
        cell: usize,
        look: impl FnOnce(&mut Self) -> Result<T, Halt>,
    ) -> Result<T, Halt> {
        self.meter.node(self.field.steps_per_move(cell))?;
        let (mover, ply) = (self.mover, self.ply);
        self.field.toggle(cell, mover);
        (self.mover, self.ply) = (mover.opponent(), ply + 1);
        let seen = look(self);
        (self.mover, self.ply) = (mover, ply);
        self.field.toggle(cell, mover);
        seen
    }
}
