//! Every move that wins within a given number of moves.

use alloc::vec::Vec;

use super::{
    Aim, Prover,
    limits::MAX_SCOPE_CELLS,
    search::{Move, NO_HORIZON},
};
use crate::{Coord, Halt, Meter, Metered};

impl Prover<'_> {
    /// The moves that force a win within `bound` moves of the mover, in row order. `bound` must be
    /// at least 1.
    pub(super) fn wins_within(&mut self, bound: usize, meter: &mut Meter) -> Metered<Vec<Coord>> {
        let (board, mover) = (self.survey.board, self.survey.mover);
        if bound == 1 {
            return Ok(board.winning_moves(mover).collect());
        }
        if self.survey.is_harmless(mover, 0) {
            return Ok(Vec::new());
        }
        // If no win can be longer than the bound, a horizon would only make the search slower.
        let longest_win = board.empty_count().div_ceil(2).min(MAX_SCOPE_CELLS);
        let (aim, now, after_a_move) = if bound < longest_win {
            (Aim::Distance(bound as u16), bound as u16, bound as u16 - 1)
        } else {
            (Aim::Moves, NO_HORIZON, NO_HORIZON)
        };
        self.restart(aim);

        let state = self.state(meter)?;
        let cells = state.scope.region.cells().to_vec();
        let is_whole = state.scope.is_whole();
        let mut wins = |moves: &[Move], horizon| {
            Metered::Ok(state.answer(moves, mover, horizon, meter)?.is_win())
        };
        if !wins(&[], now)? {
            return Ok(Vec::new());
        }
        // No move is worse than a pass, unless it can overrun a line.
        let pass_wins = wins(&[Move::Pass], after_a_move)?;
        if pass_wins && !board.rules().has_overlines() {
            return Ok(board.free_cells().collect());
        }
        if !is_whole {
            return Err(Halt::TooLarge);
        }
        let mut winning = Vec::new();
        for (cell, at) in cells.into_iter().enumerate() {
            if wins(&[Move::At(cell)], after_a_move)? {
                winning.push(at);
            }
        }
        // If the scope is whole, a move outside it is the same as a pass.
        if pass_wins {
            let region = &state.scope.region;
            winning.extend(board.free_cells().filter(|&at| region.number(at).is_none()));
        }
        winning.sort_unstable();
        Ok(winning)
    }
}
