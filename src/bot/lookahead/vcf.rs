//! The quiescence search: where the depth runs out, a quick look for a VCF.

use super::{Lookahead, MAX_PLY, WIN, duty::Duty, field::Cell, ordering::Move, worth::Threats};
use crate::budget::{Halt, Meter};

impl Lookahead<'_> {
    /// The score of a win by a run of fours, each of which forces its reply.
    ///
    /// After the first, a four must share a line with the `previous` one. That misses a few wins,
    /// but spares trying unrelated fours in every order.
    pub(super) fn vcf(
        &mut self,
        previous: Option<Cell>,
        meter: &mut Meter,
    ) -> Result<Option<i32>, Halt> {
        let mover = self.field.mover();
        let first = self.moves.len();
        let has = |cell, threat| self.field.threats_at(cell, mover).has(threat);
        match (self.field.duty(), previous) {
            (Duty::Win(_, plies), _) => return Ok(Some(WIN - self.ply - plies)),
            (Duty::Block(cell), _) if has(cell, Threats::FOUR) => {
                self.moves.push(Move::new(cell, 0))
            }
            (Duty::Block(_) | Duty::Lose(_), _) => {}
            _ if self.ply >= MAX_PLY => {}
            (_, None) => self.moves.extend(
                self.field
                    .find(Threats::FOUR_AND_MORE, Threats::NONE)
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
            win = self.after(four, meter, |next, meter| match next.field.duty() {
                Duty::Lose(_) => Ok(Some(WIN - next.ply - 2)),
                Duty::Block(block) if next.ply < MAX_PLY => {
                    next.after(block, meter, |next, meter| next.vcf(Some(four), meter))
                }
                _ => Ok(None),
            })?;
        }
        self.moves.truncate(first);
        Ok(win)
    }
}
