//! The strategies that make up the [`Proof`] of a position.

use alloc::{vec, vec::Vec};
use core::ops::ControlFlow::{Break, Continue};

use super::{
    Prover, reduce,
    search::{NO_HORIZON, Question},
};
use crate::{
    Game, Halt, Meter, Metered, Outcome, Player, Proof, Symmetry,
    proof::{Case, Fault, MAX_CELLS, Plan, Strategy},
};

/// About how many steps there are between two calls of the checker's callback.
const STEPS_PER_CHECK: usize = 1 << 8;

impl Prover<'_> {
    pub(super) fn prove(&mut self, game: &Game, meter: &mut Meter) -> Metered<Proof> {
        let (proved, mover) = (self.solve(meter)?, self.survey.mover);
        let is_forced = self.by_fours.is_some() || self.survey.winning_move(mover).is_some();
        let blank = |player| Strategy {
            player,
            must_win: proved.outcome != Outcome::Draw,
            pairs: Vec::new(),
            cells: Vec::new(),
            plans: Vec::new(),
        };
        let strategies = match proved.outcome {
            Outcome::Win(_) if proved.line.len() > MAX_CELLS => return Err(Halt::TooLarge),
            Outcome::Win(winner) if is_forced => vec![Strategy {
                plans: fours(proved.line.len(), winner == mover),
                cells: proved.line.clone(),
                ..blank(winner)
            }],
            Outcome::Win(winner) => vec![self.record(blank(winner), meter)?],
            Outcome::Draw => vec![
                self.record(blank(Player::X), meter)?,
                self.record(blank(Player::O), meter)?,
            ],
        };
        let mut work = Ok(());
        let proof = Proof::checked(game.clone(), strategies, |_| {
            work = meter.work(STEPS_PER_CHECK);
            work.map_or(Break(()), Continue)
        });
        work.and(proof.or(Err(Halt::Unprovable)))
    }

    fn record(&mut self, mut strategy: Strategy, meter: &mut Meter) -> Metered<Strategy> {
        let (survey, player, must_win) = (self.survey, strategy.player, strategy.must_win);
        if !must_win && let Some((pairs, cells)) = survey.pairing_against(!player) {
            // If there are listed cells, the player starts with a block on the first of them.
            if !cells.is_empty() {
                let block = Case::new(cells.len(), 0, Some((1, Symmetry::Identity)));
                strategy.plans.push(Plan::Cases([block].into()));
            }
            strategy.plans.push(Plan::Pairing([].into()));
            (strategy.pairs, strategy.cells) = (pairs, cells);
            return Ok(strategy);
        }
        let concedes = self.results.root.has_conceded;
        let state = self.state(meter)?;
        let scope = &state.scope;
        // The only other draw that is too large to search rests on the potential.
        if !scope.is_whole() && !must_win {
            strategy.plans.push(Plan::Potential);
            return Ok(strategy);
        }
        if scope.is_reduced {
            let long = &survey.lines[scope.lines.len()..];
            let cells = reduce::reserve(survey, long, 2, &scope.region, meter)?;
            let pairs = (long.iter()).zip(cells.iter().flat_map(|it| it.as_chunks().0));
            let needed = pairs.filter(|(open, _)| open.is_open_to(!player));
            strategy.pairs = needed.map(|(_, &pair)| pair).collect();
        }
        let question = Question {
            mover: survey.mover,
            moves: &[],
            attacker: if must_win { player } else { !player },
            horizon: NO_HORIZON,
            proving_side: player,
            is_strict: false,
            concedes,
            is_watched: false,
            is_hurried: false,
        };
        (state.search).record(question, survey.board, &mut strategy, meter)?;
        Ok(strategy)
    }
}

/// The plans for a win in which each move of the loser is a forced block. The listed cells are the
/// `count` moves of that win, in order.
fn fours(count: usize, moves_first: bool) -> Vec<Plan> {
    let pass = count;
    let plan = |(answer, index): (usize, u32)| {
        let next = (answer + 1 < count).then_some((index + 1, Symmetry::Identity));
        Plan::Cases(match answer.checked_sub(1) {
            None => [Case::new(pass, answer, next)].into(),
            Some(block) => [Case::new(pass, block, None), Case::new(block, answer, next)].into(),
        })
    };
    let answers = (usize::from(!moves_first)..count).step_by(2);
    answers.zip(0..).map(plan).collect()
}

impl From<Fault> for Halt {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::TooLarge => Self::TooLarge,
            _ => Self::Unprovable,
        }
    }
}
