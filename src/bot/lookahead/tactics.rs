//! What the threats alone decide: wins and losses on sight, forced replies, and runs of fours.

use super::{Lookahead, MAX_PLY, WIN, field::Cell, search::Move, worth::Threats};
use crate::budget::{Halt, Meter};

const NONE: Threats = Threats(0);

/// What the threats on the board leave the mover to do.
pub(super) enum Duty {
    /// A move with this threat wins, in this many plies.
    Win(Threats, i32),
    /// The opponent has two ways to win.
    Lose(Cell),
    Block(Cell),
    /// The opponent is about to fork, so only a defence or a four will do.
    Defend,
    Free,
}

impl Lookahead<'_> {
    pub(super) fn duty(&self) -> Duty {
        let (own, other) = self.field.threats();
        if own.has(Threats::FIVE) {
            return Duty::Win(Threats::FIVE, 1);
        }
        if other.has(Threats::FIVE) {
            let mut fives = self.field.find(NONE, Threats::FIVE);
            match (fives.next(), fives.next()) {
                (Some(cell), Some(_)) => return Duty::Lose(cell),
                (Some(cell), None) => return Duty::Block(cell),
                _ => {}
            }
        }
        if own.has(Threats::FORK) {
            Duty::Win(Threats::FORK, 3)
        } else if own.has(Threats::DOUBLE) && !other.has(Threats::FOUR) {
            Duty::Win(Threats::DOUBLE, 5)
        } else if other.has(Threats::FORK) {
            Duty::Defend
        } else {
            Duty::Free
        }
    }

    /// The only move to consider, if there is one.
    pub(super) fn obvious_move(&self) -> Option<Cell> {
        match self.duty() {
            Duty::Win(threat, _) => self.field.find(threat, NONE).next(),
            Duty::Lose(cell) | Duty::Block(cell) => Some(cell),
            Duty::Defend | Duty::Free => None,
        }
    }

    /// The score of a win by a run of fours, each of which forces its reply.
    ///
    /// After the first, a four must share a line with the `previous` one. That misses a few wins,
    /// but spares trying unrelated fours in every order.
    pub(super) fn win_by_fours(
        &mut self,
        previous: Option<Cell>,
        meter: &mut Meter,
    ) -> Result<Option<i32>, Halt> {
        let mover = self.field.mover();
        let first = self.moves.len();
        let has = |cell, threat| self.field.threats_at(cell, mover).has(threat);
        match (self.duty(), previous) {
            (Duty::Win(_, plies), _) => return Ok(Some(WIN - self.ply - plies)),
            (Duty::Block(cell), _) if has(cell, Threats::FOUR) => {
                self.moves.push(Move::new(cell, 0))
            }
            (Duty::Block(_) | Duty::Lose(_), _) => {}
            _ if self.ply >= MAX_PLY => {}
            (_, None) => self.moves.extend(
                self.field
                    .find(Threats::FOUR_AND_MORE, NONE)
                    .map(|cell| Move::new(cell, 0)),
            ),
            (_, Some(previous)) => {
                let fours = self
                    .field
                    .neighbours(previous)
                    .filter(|&cell| has(cell, Threats::FOUR_AND_MORE));
                self.moves.extend(fours.map(|cell| Move::new(cell, 0)));
            }
        }

        let mut win = None;
        while win.is_none()
            && self.moves.len() > first
            && let Some(four) = self.moves.pop().map(Move::cell)
        {
            win = self.after(four, meter, |next, meter| match next.duty() {
                Duty::Lose(_) => Ok(Some(WIN - next.ply - 2)),
                Duty::Block(block) if next.ply < MAX_PLY => {
                    next.after(block, meter, |next, meter| {
                        next.win_by_fours(Some(four), meter)
                    })
                }
                _ => Ok(None),
            })?;
        }
        self.moves.truncate(first);
        Ok(win)
    }
}
