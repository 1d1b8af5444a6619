//! Proving the value of several moves together.

use alloc::vec::Vec;

use super::{
    root_question::RootQuestion,
    scope::Scope,
    search::{Answer, Move},
    state::SearchState,
};
use crate::{
    Halt, Meter, Metered, Outcome, Player, Slice,
    lines::{Cell, Survey},
    schedule,
};

/// The question after each move, and two questions that limit the answers for all moves. `solve`
/// needs only `root`.
pub(super) struct MoveResults {
    mover: Player,
    /// No move has a better outcome than the position itself.
    pub(super) root: RootQuestion,
    /// No move has a worse outcome than a pass, unless the rules have overlines.
    pass: RootQuestion,
    has_overlines: bool,
    /// For each cell, the first of its mirror images. The question of that cell is used for all of
    /// them.
    stand_ins: Vec<Cell>,
    by_cell: Vec<RootQuestion>,
}

enum Task {
    Pass,
    Root,
    Moves { least_steps: u64 },
}

impl MoveResults {
    pub(super) fn new(survey: &Survey) -> Self {
        let has_overlines = survey.board.rules().has_overlines();
        let mut root = RootQuestion::after(&[]);
        // Strategy stealing: if the second player could win from an empty board, the first player
        // could move anywhere and then use the same strategy. The extra mark must not hurt.
        if survey.board.mark_count() == 0 && !has_overlines {
            root.assume(survey.mover.opponent(), false);
        }
        Self {
            mover: survey.mover,
            root,
            pass: RootQuestion::after(&[Move::Pass]),
            has_overlines,
            stand_ins: Vec::new(),
            by_cell: Vec::new(),
        }
    }

    /// Adds the question of each cell that has none yet.
    pub(super) fn add_cells(&mut self, scope: &Scope) {
        for cell in self.by_cell.len()..scope.region.len() {
            let images = scope.mirrors.iter().map(|mirror| mirror[cell].into());
            self.stand_ins.push(images.fold(cell, Cell::min));
            self.by_cell.push(RootQuestion::after(&[Move::At(cell)]));
        }
    }

    pub(super) fn after(&self, played: Move) -> &RootQuestion {
        match played {
            Move::At(cell) => &self.by_cell[self.stand_ins[cell]],
            Move::Pass => &self.pass,
        }
    }

    pub(super) fn outcome_after(&self, cell: Cell) -> Option<Outcome> {
        self.by_cell[*self.stand_ins.get(cell)?].outcome()
    }

    /// Gives a turn to `root`, to `pass`, or to those `wanted` moves that have had the fewest
    /// steps.
    pub(super) fn advance(
        &mut self,
        wanted: &[Move],
        state: &mut SearchState,
        meter: &mut Meter,
    ) -> Metered<()> {
        let cells = wanted.iter().filter_map(|it| it.cell());
        // `root` and `pass` can each settle many moves, so each gets the share of a quarter of the
        // moves.
        let distinct = cells.clone().filter(|&cell| self.stand_ins[cell] == cell);
        let share = 1 + distinct.count() as u32 / 4;
        let moves = cells.clone().map(|cell| self.after(Move::At(cell)));
        let least = moves.filter_map(RootQuestion::steps_if_open).min();
        let tasks = [
            (self.pass.steps_if_open()).map(|steps| (Task::Pass, steps, share)),
            (self.root.steps_if_open()).map(|steps| (Task::Root, steps, share)),
            least.map(|least_steps| (Task::Moves { least_steps }, least_steps, 1)),
        ];
        let turn = match schedule::next_turn(tasks.into_iter().flatten()).ok_or(Halt::TooLarge)? {
            Task::Pass => self.pass.advance(state, meter)?,
            Task::Root => self.root.advance(state, meter)?,
            Task::Moves { least_steps } => {
                for cell in cells {
                    let question = &mut self.by_cell[self.stand_ins[cell]];
                    let is_behind = |steps| steps <= 2 * least_steps;
                    while question.steps_if_open().is_some_and(is_behind) {
                        question.advance(state, meter)?;
                    }
                }
                return Ok(());
            }
        };
        if let Slice::Finished(()) = turn {
            self.apply_bounds();
        }
        Ok(())
    }

    fn apply_bounds(&mut self) {
        let (mover, opponent) = (self.mover, self.mover.opponent());
        for cell in 0..self.by_cell.len() {
            if self.root.cannot_win(mover) {
                self.by_cell[cell].assume(mover, false);
            }
            if self.pass.cannot_win(opponent) && !self.has_overlines {
                self.by_cell[cell].assume(opponent, false);
            }
            if let Some(winner) = self.winner_by_bounds(Move::At(cell)) {
                self.by_cell[cell].assume(winner, true);
            }
        }
    }

    /// The outcome that is proved for every move outside the scope. If the scope is whole, such a
    /// move is the same as a pass.
    pub(super) fn outcome_outside(&self, scope: &Scope) -> Option<Outcome> {
        let as_a_pass = self.pass.outcome().filter(|_| scope.is_whole());
        as_a_pass.or_else(|| self.winner_by_bounds(Move::Pass).map(Outcome::Win))
    }

    fn winner_by_bounds(&self, played: Move) -> Option<Player> {
        let opponent = self.mover.opponent();
        if let Some(&Answer::Wins { best, .. }) = self.root.answer(self.mover)
            && let Some(&cell) = best.and_then(|best| self.stand_ins.get(best))
            && played == Move::At(cell)
        {
            return Some(self.mover);
        }
        // A zone stays valid with the mover's extra mark, even under the exact rule.
        let zone = match self.pass.answer(opponent) {
            Some(Answer::Wins { zone, .. }) => zone.as_deref(),
            _ => None,
        };
        let is_outside = |zone: &[Cell]| played.cell().is_none_or(|cell| !zone.contains(&cell));
        if zone.is_some_and(is_outside) || self.root.winner() == Some(opponent) {
            return Some(opponent);
        }
        (self.pass.winner()).filter(|&winner| winner == self.mover && !self.has_overlines)
    }
}
