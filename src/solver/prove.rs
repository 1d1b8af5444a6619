//! Which questions to ask about a position, and in what order.

use super::{
    Meter, OpenLine, Solution, SolveError, Solver, Survey,
    node::NO_HORIZON,
    question::{Answer, Question},
    reduce,
};
use crate::{Board, Coord, Outcome, Player};

/// With no more empty cells than this, a search to the end of the game does not lose its way.
const NARROW: usize = 64;

/// The most moves ahead that a short win is looked for.
const MAX_HORIZON: u16 = 32;

/// A position that nobody has won, ready for questions.
pub(crate) struct Prover<'a> {
    solver: &'a Solver,
    survey: Survey<'a>,
    mover: Player,
}

impl<'a> Prover<'a> {
    pub(crate) fn new(
        solver: &'a Solver,
        board: &'a Board,
        mover: Player,
        meter: &mut Meter,
    ) -> Result<Self, SolveError> {
        meter.node(0)?;
        Ok(Self {
            solver,
            survey: Survey::new(board, solver.max_lines(), meter)?,
            mover,
        })
    }

    pub(crate) fn winning_move(&self) -> Option<Coord> {
        self.survey.winning_move(self.mover)
    }

    pub(crate) fn solve(&self, meter: &mut Meter) -> Result<Solution, SolveError> {
        if let Some(at) = self.winning_move() {
            return Ok(self.solution(Outcome::Win(self.mover), Some(at)));
        }
        if Player::BOTH
            .iter()
            .all(|&player| self.survey.is_harmless(player))
        {
            return Ok(self.solution(Outcome::Draw, None));
        }
        match reduce::essential_lines(&self.survey, self.solver.pruning, meter)? {
            Some((lines, cells)) if cells <= NARROW => self.search_to_the_end(lines, meter),
            essential => self.search_by_turns(essential.map(|(lines, _)| lines), meter),
        }
    }

    /// The first move of the shortest forced win, in a position where the mover has one.
    pub(crate) fn shortest_win(&self, meter: &mut Meter) -> Result<Option<Coord>, SolveError> {
        for horizon in 1..=MAX_HORIZON {
            let answer = self.ask_within(horizon, self.mover, meter)?;
            if answer.attacker_wins {
                return Ok(answer.best);
            }
        }
        Ok(None)
    }

    fn search_to_the_end(
        &self,
        lines: &[OpenLine],
        meter: &mut Meter,
    ) -> Result<Solution, SolveError> {
        let question = |attacker| self.question(lines, attacker, NO_HORIZON);
        let attack = question(self.mover).ask(self.solver, meter)?;
        if attack.attacker_wins {
            return Ok(self.solution(Outcome::Win(self.mover), attack.best));
        }
        let opponent = self.mover.opponent();
        let defence = question(opponent).ask(self.solver, meter)?;
        Ok(if defence.attacker_wins {
            self.solution(Outcome::Win(opponent), None)
        } else {
            self.solution(Outcome::Draw, defence.best)
        })
    }

    /// On a wide board a search to the end can sink into one bad move and miss a short win, while
    /// a search to a horizon never proves a draw. So they take turns, with ever more nodes.
    fn search_by_turns(
        &self,
        mut lines: Option<&[OpenLine]>,
        meter: &mut Meter,
    ) -> Result<Solution, SolveError> {
        let mut horizons = Some(1..=MAX_HORIZON);
        let mut nodes: u64 = 1024;
        while horizons.is_some() || lines.is_some() {
            if let Some(untried) = &mut horizons {
                match meter.turn(nodes * 200, |meter| self.deepen(untried, meter)) {
                    Some(Err(SolveError::TooLarge)) => horizons = None,
                    Some(result) => return result,
                    None => {}
                }
            }
            if let Some(essential) = lines {
                match meter.turn(nodes * 200, |meter| {
                    self.search_to_the_end(essential, meter)
                }) {
                    Some(Err(SolveError::TooLarge)) => lines = None,
                    Some(result) => return result,
                    None => {}
                }
            }
            nodes = nodes.saturating_mul(4);
        }
        Err(SolveError::TooLarge)
    }

    /// Looks for a short win for either side, and crosses off each horizon that has none.
    fn deepen(
        &self,
        untried: &mut core::ops::RangeInclusive<u16>,
        meter: &mut Meter,
    ) -> Result<Solution, SolveError> {
        for horizon in untried.clone() {
            for attacker in [self.mover, self.mover.opponent()] {
                let answer = self.ask_within(horizon, attacker, meter)?;
                if answer.attacker_wins {
                    let best = answer.best.filter(|_| attacker == self.mover);
                    return Ok(self.solution(Outcome::Win(attacker), best));
                }
            }
            untried.next();
        }
        Err(SolveError::TooLarge)
    }

    fn ask_within(
        &self,
        horizon: u16,
        attacker: Player,
        meter: &mut Meter,
    ) -> Result<Answer, SolveError> {
        let question = self.question(&self.survey.lines, attacker, horizon);
        if self
            .survey
            .unlisted_need()
            .is_some_and(|need| need <= question.defender_moves().into())
        {
            return Err(SolveError::TooLarge);
        }
        question.ask(self.solver, meter)
    }

    fn question(&self, lines: &'a [OpenLine], attacker: Player, horizon: u16) -> Question<'a> {
        Question {
            board: self.survey.board,
            lines,
            mover: self.mover,
            attacker,
            horizon,
        }
    }

    /// Without `best`, every move has this outcome, so one is chosen that looks sensible.
    fn solution(&self, outcome: Outcome, best: Option<Coord>) -> Solution {
        let Survey { board, lines, .. } = &self.survey;
        let best_move = best
            .or_else(|| self.survey.winning_move(self.mover.opponent()))
            .or_else(|| lines.first()?.empty_cells(board).next())
            .or_else(|| board.free_cells().next());
        Solution { outcome, best_move }
    }
}
