//! The value of every move.

use alloc::{collections::BTreeMap, vec::Vec};

use super::{
    Prover,
    inquiry::{Case, FIRST_SLICE},
    search::Answer,
    workings::Workings,
};
use crate::{
    Board, Coord, Game, Outcome, Player,
    budget::{Halt, Meter},
};

/// The most steps that go on a VCF, which may be too long for the cases to find.
const VCF_STEPS: u64 = 1 << 22;

/// What [`Solver::solve_moves`](super::Solver::solve_moves) proved about each move.
#[derive(Clone, Debug)]
pub struct MoveValues {
    /// `None` once the game is over.
    board: Option<Board>,
    in_play: BTreeMap<Coord, Option<Outcome>>,
    /// The outcome after any other legal move.
    elsewhere: Option<Outcome>,
}

impl MoveValues {
    /// How the game ends after this move, if both sides then play perfectly. It is `None` for an
    /// illegal move, and for one that was not proved.
    #[must_use]
    pub fn outcome_after(&self, at: impl TryInto<Coord>) -> Option<Outcome> {
        let at = at.try_into().ok().filter(|&at| {
            self.board
                .as_ref()
                .is_some_and(|board| board.is_move_valid(at))
        })?;
        self.in_play.get(&at).copied().unwrap_or(self.elsewhere)
    }

    pub(super) fn unproved(game: &Game) -> Self {
        Self {
            board: game.turn().map(|_| game.board().clone()),
            in_play: BTreeMap::new(),
            elsewhere: None,
        }
    }
}

impl Prover<'_> {
    /// Fills in `values`, even if the search is halted.
    pub(super) fn solve_moves(
        &mut self,
        values: &mut MoveValues,
        meter: &mut Meter,
    ) -> Result<(), Halt> {
        if self.is_dead() {
            values.elsewhere = Some(Outcome::Draw);
            return Ok(());
        }
        let (mover, empty_count) = (self.mover, self.survey.board.empty_count());
        let by_fours = match self.survey.winning_move(mover) {
            Some(_) => None,
            None => self.try_fours(VCF_STEPS, meter)?,
        };
        let first_four = by_fours.and_then(|it| Some((*it.line.first()?, Some(it.outcome))));
        values.in_play.extend(first_four);

        let workings = self.workings(meter)?;
        // Of a cell and its mirror images, the first stands for all.
        let stand_in = |cell: usize| {
            workings
                .scope
                .mirrors
                .iter()
                .fold(cell, |least, mirror| least.min(mirror[cell].into()))
        };
        let stand_ins: Vec<usize> = (0..workings.scope.region.len()).map(stand_in).collect();
        let mut study = Study {
            mover,
            empty_count,
            root: Case::after(Vec::new()),
            pass: Case::after([None].into()),
            moves: stand_ins
                .iter()
                .map(|&cell| (cell, Case::after([Some(cell)].into())))
                .collect(),
        };
        let result = study.run(workings, meter);

        let cells = workings.scope.region.cells().iter().copied();
        let outcomes = stand_ins.iter().map(|cell| study.moves[cell].outcome());
        values.in_play = cells.zip(outcomes).chain(first_four).collect();
        values.elsewhere = match workings.scope.unlisted_need {
            None => study.pass.outcome(),
            Some(_) => None,
        }
        .or_else(|| study.winner_after(None).map(Outcome::Win));
        result
    }
}

/// The case of each move, and of the two positions that bound them all.
struct Study {
    mover: Player,
    empty_count: usize,
    /// No move does better than the position's own value,
    root: Case,
    /// and none does worse than a pass.
    pass: Case,
    moves: BTreeMap<usize, Case>,
}

impl Study {
    /// Goes round the cases with ever more steps for each, so that none starves the rest.
    fn run(&mut self, workings: &mut Workings, meter: &mut Meter) -> Result<(), Halt> {
        let has_idle_cells = workings.scope.unlisted_need.is_none()
            && self.empty_count > workings.scope.region.len();
        // A bound can settle many moves, so each gets as much as a quarter of them.
        let bound_share = 1 + self.moves.len() as u64 / 4;
        let (mut steps, mut is_unsettled) = (FIRST_SLICE, true);
        while is_unsettled {
            let mut pursue = |case: &mut Case, steps| {
                while case.spent() < steps {
                    if !workings.advance(case, meter)? {
                        return Ok(false);
                    }
                }
                Ok::<_, Halt>(true)
            };
            let result = pursue(&mut self.pass, steps.saturating_mul(bound_share))
                .and_then(|_| pursue(&mut self.root, steps.saturating_mul(bound_share)));
            self.apply_bounds();
            result?;
            is_unsettled = false;
            // The pass stands for every move outside the scope, if those are all alike.
            let pass = Some(&mut self.pass).filter(|_| has_idle_cells);
            for case in self.moves.values_mut().chain(pass) {
                is_unsettled |= pursue(case, steps)?;
            }
            steps = steps.saturating_mul(2);
        }
        Ok(())
    }

    fn apply_bounds(&mut self) {
        let (mover, opponent) = (self.mover, self.mover.opponent());
        let harmless = [
            self.root.cannot_win(mover).then_some(mover),
            self.pass.cannot_win(opponent).then_some(opponent),
        ];
        let winners: Vec<_> = self
            .moves
            .keys()
            .map(|&cell| self.winner_after(Some(cell)))
            .collect();
        for (case, winner) in self.moves.values_mut().zip(winners) {
            for player in harmless.into_iter().flatten() {
                case.inquiries[player.index()].answer = Some(Answer::Holds { best: None });
            }
            if let Some(winner) = winner {
                case.inquiries[winner.index()].answer = Some(Answer::Wins {
                    best: None,
                    zone: None,
                });
            }
        }
    }

    /// Who the bounds say wins after a move at a cell, or outside the scope.
    fn winner_after(&self, cell: Option<usize>) -> Option<Player> {
        let opponent = self.mover.opponent();
        match self.pass.answer(opponent) {
            Some(Answer::Wins {
                zone: Some(zone), ..
            }) if cell.is_none_or(|cell| !zone.contains(&cell)) => Some(opponent),
            _ if self.root.winner() == Some(opponent) => Some(opponent),
            _ => self.pass.winner().filter(|&winner| winner == self.mover),
        }
    }
}
