//! The checker. It walks through a strategy once, and applies its `rules` to each plan.

pub(super) mod lines;
mod rules;
mod start;

use alloc::{collections::BTreeMap, vec, vec::Vec};
use core::ops::ControlFlow;

pub(crate) use self::{
    rules::{Checked, Checker, Zone},
    start::MAX_CELLS,
};
use super::{Fault, Plan, Strategy};
use crate::{Coord, Game, Symmetry};

/// A callback that gets the number of plans that have been started, and can stop the check.
type OnPlan<'a> = &'a mut dyn FnMut(usize) -> ControlFlow<()>;

/// A fault, and the moves that lead to it.
type Refusal = (Fault, Vec<Option<Coord>>);

/// Checks a strategy for a game that is not over.
pub(super) fn check(game: &Game, strategy: &Strategy, on_plan: OnPlan) -> Result<(), Refusal> {
    let (plans, moves_first) = (&strategy.plans, game.turn() == Some(strategy.player));
    let mut walk = Walk {
        checker: Checker::new(game.board(), strategy).map_err(|it| (it, Vec::new()))?,
        plans,
        started: 0,
        path: Vec::new(),
        uses: vec![0; plans.len()],
        passed: BTreeMap::new(),
    };
    for (index, _) in plans.iter().flat_map(Plan::cases).filter_map(|it| it.next) {
        (walk.uses.get_mut(index as usize).into_iter()).for_each(|uses| *uses += 1);
    }
    let result = walk.run(moves_first, on_plan);
    let moves = walk.checker.turns.iter().flatten().skip(moves_first.into());
    result.map_err(|fault| (fault, moves.map(|&it| walk.checker.coord(it)).collect()))
}

/// A depth-first walk through the plans. It does not recurse, so no text can overflow the stack.
struct Walk<'a> {
    checker: Checker,
    plans: &'a [Plan],
    started: usize,
    /// The plans that lead to the position. Each has its current case, and its zone so far.
    path: Vec<(usize, usize, Zone)>,
    /// For each plan, how many of the cases that lead to it have not been reached yet.
    uses: Vec<usize>,
    /// The plans that have passed and will be used again.
    passed: BTreeMap<usize, Checked>,
}

impl Walk<'_> {
    fn run(&mut self, moves_first: bool, on_plan: OnPlan) -> Result<(), Fault> {
        let mut finished = self.enter(0, Symmetry::Identity)?;
        // If the player moves first, there are no replies to cover. The only case is a pass.
        let mut replies = self.plans[0].cases().iter().map(|it| it.reply).enumerate();
        if moves_first && replies.any(|(n, it)| n > 0 || self.checker.coord(it).is_some()) {
            return Err(Fault::WrongTurn);
        }
        while on_plan(self.started).is_continue() {
            finished = match finished {
                None => self.begin_case()?,
                Some(after) if self.path.len() > moves_first.into() => self.end_case(&after)?,
                Some(_) if self.started == self.plans.len() => return Ok(()),
                Some(_) => return Err(Fault::Unused),
            };
        }
        Err(Fault::Stopped)
    }

    /// The zone of a plan in this position. It is `None` if its cases must be checked first.
    fn enter(&mut self, index: usize, symmetry: Symmetry) -> Result<Option<Zone>, Fault> {
        let plan = self.plans.get(index).ok_or(Fault::NoPlan(index))?;
        self.uses[index] = self.uses[index].saturating_sub(1);
        if index != self.started || symmetry != Symmetry::Identity {
            let mirror = (self.checker.start.mirrors.iter()).find(|it| it.symmetry == symmetry);
            let checked = self.passed.get(&index).ok_or(Fault::NoPlan(index))?;
            let zone = mirror.and_then(|mirror| self.checker.reuse(checked, mirror));
            if self.uses[index] == 0 {
                self.passed.remove(&index);
            }
            return zone.ok_or(Fault::DoesNotFit(index)).map(Some);
        }
        self.started += 1;
        if plan.cases().is_empty() {
            return Ok(Some(self.keep(index, self.checker.ending(plan)?)));
        }
        self.path.push((index, 0, self.checker.blank()));
        Ok(None)
    }

    /// Plays the current case, and enters what follows its answer.
    fn begin_case(&mut self) -> Result<Option<Zone>, Fault> {
        let (index, number, _) = self.path[self.path.len() - 1];
        let case = &self.plans[index].cases()[number];
        match (self.checker.play(case.reply, case.answer)?, case.next) {
            (true, None) => Ok(Some(self.checker.blank())),
            (false, Some((index, symmetry))) => self.enter(index as usize, symmetry),
            (true, Some(_)) => Err(Fault::Unused),
            (false, None) => Err(Fault::NoWin),
        }
    }

    /// Takes the current case back. If it was the last one, this returns the zone of its plan.
    fn end_case(&mut self, after: &Zone) -> Result<Option<Zone>, Fault> {
        let (index, number, mut zone) = self.path.remove(self.path.len() - 1);
        let (plan, checker) = (&self.plans[index], &mut self.checker);
        checker.undo();
        let replies = (plan.covered_by(number, checker.is_empty.len())).ok_or(Fault::NamedTwice)?;
        checker.cover(&mut zone, &plan.cases()[number], &replies, after)?;
        if number + 1 < plan.cases().len() {
            self.path.push((index, number + 1, zone));
            return Ok(None);
        }
        checker.guard(&mut zone)?;
        Ok(Some(self.keep(index, zone)))
    }

    fn keep(&mut self, index: usize, zone: Zone) -> Zone {
        if self.uses[index] > 0 {
            (self.passed).insert(index, Checked(self.checker.turns.clone(), zone.clone()));
        }
        zone
    }
}
