//! The solver as the rest of the crate sees it: a position, and the things to ask about it.

use alloc::{boxed::Box, vec::Vec};

use super::{
    inquiry::{Case, FIRST_SLICE, Inquiry},
    reduce::Aim,
    scope::Scope,
    search::{self, Answer, Ask, NO_HORIZON, Question},
    vcf::Vcf,
};
use crate::{
    Coord, Outcome, Player,
    budget::{Halt, Meter},
    lines::Survey,
};

/// With no more cells in play than this, a draw can often be proved.
const NARROW: usize = 64;

/// Where the search holds only part of the position it can prove no draw, and so might never end.
/// It gives a question up after this many steps, which take some seconds.
const PATIENCE: u64 = 1 << 30;

/// The value of a position, and play that keeps it.
#[derive(Clone)]
pub(crate) struct Proved {
    pub(crate) outcome: Outcome,
    /// The mover's move or, after a VCF, the rest of the game.
    pub(crate) line: Vec<Coord>,
}

/// An unfinished position, ready for questions. What one has proved serves the next, and a call
/// that was halted goes on from where it stopped.
pub(crate) struct Prover<'a> {
    pub(super) survey: &'a Survey<'a>,
    pub(super) mover: Player,
    aim: Aim,
    memory_limit: usize,
    /// Made when it is first needed, which for most large boards is never.
    workings: Option<Workings>,
    root: Case,
    /// The searches for a VCF that have not failed yet, and the steps that they have had.
    vcfs: Vec<Vcf<'a>>,
    vcf_steps: u64,
}

pub(super) struct Workings {
    pub(super) scope: Scope,
    search: Box<dyn Ask>,
    mover: Player,
}

/// The most lines that are surveyed or searched within a memory limit, at well under a quarter of
/// a kibibyte each.
pub(super) fn max_lines(memory_limit: usize) -> usize {
    (memory_limit / 1024).min(16 * search::MAX_CELLS)
}

impl<'a> Prover<'a> {
    pub(crate) fn new(
        survey: &'a Survey<'a>,
        mover: Player,
        aim: Aim,
        memory_limit: usize,
    ) -> Self {
        let vcf = |attacker| Vcf::new(survey, mover, attacker, memory_limit / 16);
        Self {
            survey,
            mover,
            aim,
            memory_limit,
            workings: None,
            root: Case::after(Vec::new()),
            vcfs: [mover.opponent(), mover]
                .into_iter()
                .filter_map(vcf)
                .collect(),
            vcf_steps: 0,
        }
    }

    /// Whether few enough cells are known to be in play that a draw may well be proved.
    pub(crate) fn is_narrow(&self) -> bool {
        self.workings.as_ref().is_some_and(Workings::is_narrow)
    }

    pub(crate) fn solve(&mut self, meter: &mut Meter) -> Result<Proved, Halt> {
        let mover = self.mover;
        if let Some(at) = self.survey.winning_move(mover) {
            return Ok(self.proved(Outcome::Win(mover), Some(at)));
        }
        if self.is_dead() {
            return Ok(self.proved(Outcome::Draw, None));
        }
        self.workings(meter)?;
        loop {
            let is_busy = match &mut self.workings {
                Some(workings) => workings.advance(&mut self.root, meter)?,
                None => false,
            };
            if let Some(proved) = self.root_proof() {
                return Ok(proved);
            }
            if let Some(proved) = self.try_fours(self.owed_to_fours(meter), meter)? {
                return Ok(proved);
            }
            if !is_busy && self.vcfs.is_empty() {
                return Err(Halt::TooLarge);
            }
        }
    }

    /// Goes on solving for about this many steps, besides those of setting up, which could not be
    /// taken up again. `None` means that it needs more.
    pub(crate) fn solve_for(
        &mut self,
        steps: u64,
        meter: &mut Meter,
    ) -> Result<Option<Proved>, Halt> {
        if !self.is_dead() {
            self.workings(meter)?;
        }
        match meter.slice(steps, |meter| self.solve(meter))? {
            None => self.try_fours(self.owed_to_fours(meter), meter),
            proved => Ok(proved),
        }
    }

    /// Looks for a VCF for about this many steps. Nearly always it needs far fewer.
    pub(super) fn try_fours(
        &mut self,
        steps: u64,
        meter: &mut Meter,
    ) -> Result<Option<Proved>, Halt> {
        while let Some(vcf) = self.vcfs.last_mut() {
            let before = meter.steps();
            let slice = meter.slice(steps, |meter| vcf.search(meter));
            self.vcf_steps += meter.steps() - before;
            match slice? {
                Some(Some(line)) => {
                    let outcome = Outcome::Win(vcf.attacker);
                    return Ok(Some(Proved { outcome, line }));
                }
                None if self.vcf_steps < PATIENCE => break,
                _ => _ = self.vcfs.pop(),
            }
        }
        Ok(None)
    }

    /// While a VCF is possible, the search for one gets as many steps as all other work.
    fn owed_to_fours(&self, meter: &Meter) -> u64 {
        meter
            .steps()
            .saturating_sub(2 * self.vcf_steps)
            .max(FIRST_SLICE)
    }

    /// What the main search has proved, if that settles the position.
    fn root_proof(&self) -> Option<Proved> {
        let (root, mover) = (&self.root, self.mover);
        let best = match (root.answer(mover), root.answer(mover.opponent())) {
            (Some(&Answer::Wins { best, .. }), _) | (_, Some(&Answer::Holds { best })) => best,
            _ => None,
        };
        let cells = self.workings.as_ref()?.scope.region.cells();
        Some(self.proved(root.outcome()?, best.map(|cell| cells[cell])))
    }

    /// Whether `attacker` can force a win after one or two `moves`, of which `None` is a pass,
    /// within `horizon` moves if there is one. The aim must be [`Aim::Moves`].
    pub(crate) fn can_win(
        &mut self,
        moves: &[Option<Coord>],
        attacker: Player,
        horizon: Option<u16>,
        meter: &mut Meter,
    ) -> Result<bool, Halt> {
        // Of two moves only one is the attacker's, and only the mover's comes without a reply.
        if self
            .survey
            .is_harmless(attacker, usize::from(attacker == self.mover))
        {
            return Ok(false);
        }
        let workings = self.workings(meter)?;
        let moves: Vec<_> = moves
            .iter()
            .map(|&at| workings.number(at))
            .collect::<Result<_, _>>()?;
        let answer = workings.answer(&moves, attacker, horizon.unwrap_or(NO_HORIZON), meter)?;
        Ok(matches!(answer, Answer::Wins { .. }))
    }

    /// Whether both sides are so far from any line that every move draws.
    pub(super) fn is_dead(&self) -> bool {
        Player::BOTH
            .iter()
            .all(|&player| self.survey.is_harmless(player, 0))
    }

    pub(super) fn workings(&mut self, meter: &mut Meter) -> Result<&mut Workings, Halt> {
        let workings = match self.workings.take() {
            Some(workings) => workings,
            None => {
                let scope = Scope::new(self.survey, self.aim, max_lines(self.memory_limit), meter)?;
                let search = search::over(&scope, self.survey.board, self.memory_limit);
                Workings {
                    scope,
                    search,
                    mover: self.mover,
                }
            }
        };
        Ok(self.workings.insert(workings))
    }

    /// The same position with another aim, and none of the memory that this one holds.
    pub(super) fn aim_at(&mut self, aim: Aim) {
        (self.aim, self.workings, self.root) = (aim, None, Case::after(Vec::new()));
    }

    /// Without `best`, every move has this outcome, so one is chosen that looks sensible.
    fn proved(&self, outcome: Outcome, best: Option<Coord>) -> Proved {
        let best_move = best.or_else(|| self.survey.pressing_move(self.mover));
        Proved {
            outcome,
            line: best_move.into_iter().collect(),
        }
    }
}

impl Workings {
    fn is_narrow(&self) -> bool {
        self.scope.region.len() <= NARROW
    }

    /// A move in the search's terms. One in no line that matters is a pass.
    fn number(&self, at: Option<Coord>) -> Result<Option<usize>, Halt> {
        let cell = at.and_then(|at| self.scope.region.number(at));
        if at.is_some() && cell.is_none() && self.scope.unlisted_need.is_some() {
            return Err(Halt::TooLarge);
        }
        Ok(cell)
    }

    /// Pursues one question until the attacker wins or the defender holds.
    pub(super) fn answer(
        &mut self,
        moves: &[Option<usize>],
        attacker: Player,
        horizon: u16,
        meter: &mut Meter,
    ) -> Result<Answer, Halt> {
        let question = Question {
            mover: self.mover,
            moves,
            attacker,
            horizon,
        };
        let mut inquiry = Inquiry::new();
        loop {
            match inquiry.answer.take() {
                None => self.pursue(&mut inquiry, question, meter)?,
                Some(Answer::CannotSay) => return Err(Halt::TooLarge),
                Some(answer) => return Ok(answer),
            }
        }
    }

    /// Gives a case one slice, or returns `false` if it has no use for one.
    pub(super) fn advance(&mut self, case: &mut Case, meter: &mut Meter) -> Result<bool, Halt> {
        let next = [self.mover, self.mover.opponent()][case.moves.len() % 2];
        let Some(attacker) = case.due(next, self.is_narrow()) else {
            return Ok(false);
        };
        let question = Question {
            mover: self.mover,
            moves: &case.moves,
            attacker,
            horizon: NO_HORIZON,
        };
        self.pursue(&mut case.inquiries[attacker.index()], question, meter)?;
        Ok(true)
    }

    fn pursue(
        &mut self,
        inquiry: &mut Inquiry,
        question: Question,
        meter: &mut Meter,
    ) -> Result<(), Halt> {
        if self.scope.unlisted_need.is_some() && inquiry.spent() > PATIENCE {
            inquiry.answer = Some(Answer::CannotSay);
            return Ok(());
        }
        // A horizon leaves few lines in reach, as a narrow board does.
        let is_narrow = self.is_narrow() || question.horizon != NO_HORIZON;
        inquiry.advance(&mut *self.search, question, is_narrow, meter)
    }
}
