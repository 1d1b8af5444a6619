//! The exact length of a win, and the play that makes it.

use alloc::vec::Vec;

use super::{
    Prover,
    reduce::Aim,
    search::{Answer, NO_HORIZON},
};
use crate::{
    Coord, Player,
    budget::{Halt, Meter},
};

impl Prover<'_> {
    /// The rest of a game that `winner` is known to win, as the winner hastens it and the loser
    /// puts it off.
    pub(crate) fn shortest_win(
        &mut self,
        winner: Player,
        meter: &mut Meter,
    ) -> Result<Vec<Coord>, Halt> {
        let (survey, mut mover) = (self.survey, self.mover);
        if let Some(at) = survey.winning_move(mover) {
            return Ok([at].into());
        }
        if self.workings(meter)?.scope.is_reduced {
            self.restart(Aim::Distance(NO_HORIZON));
        }
        let workings = self.workings(meter)?;
        let mut distance = 1;
        while !matches!(
            workings.answer(&[], winner, distance, meter)?,
            Answer::Wins { .. }
        ) {
            distance += 1;
        }

        // The winner needs exactly `distance` more moves. So a move of the winner's that wins
        // within that is quickest, and one of the loser's that outlasts one less is slowest.
        let mut moves = Vec::new();
        while distance > 0 {
            let mut best = |horizon| match workings.answer(&moves, winner, horizon, meter)? {
                Answer::Wins { best, .. } | Answer::Holds { best } => Ok::<_, Halt>(best),
                _ => Ok(None),
            };
            let cell = if mover == winner {
                distance -= 1;
                best(distance + 1)?
            } else if let Some(cell) = best(distance - 1)? {
                Some(cell)
            } else {
                // Every move loses as soon, so take the one that the winner would like next.
                let passed = [&moves[..], &[None]].concat();
                match workings.answer(&passed, winner, distance, meter)? {
                    Answer::Wins { best, .. } => best,
                    _ => None,
                }
            };
            moves.push(Some(cell.ok_or(Halt::TooLarge)?));
            mover = mover.opponent();
        }
        Ok(moves
            .into_iter()
            .flatten()
            .map(|cell| workings.scope.region.cells()[cell])
            .collect())
    }
}
