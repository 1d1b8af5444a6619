//! The second pass, which records a strategy for the proving side.
//!
//! The tables cannot simply be written out, because they lose entries and skip forced moves. So
//! this pass walks through the proof, and asks the search again for each of the proving side's
//! moves. The hardest of those are still in the tables.

use alloc::{vec, vec::Vec};
use core::ops::ControlFlow::{Break, Continue};

use super::{
    cell_set::CellSet,
    memory::Status,
    node::{Node, NodeView},
    numbers::{INFINITE, Numbers},
    order::MoveOrder,
    question::Move,
    reuse::{Answered, FinishedPlans},
    threats,
    visit::{NodeResult, ProofSearch},
    zones::ZoneProof,
};
use crate::{
    Board, Halt, Meter, Metered, Symmetry,
    lines::Cell,
    proof::{Case, Checker, Listed, Plan, Strategy, Zone},
};

/// The recorder takes every zone from the checker, and ignores the zones of the search. So a plan
/// names only the replies that the checker will ask about.
struct Recorder<'a, 'b, const W: usize> {
    search: &'a mut ProofSearch<W>,
    meter: &'a mut Meter<'b>,
    checker: Checker,
    /// The cells that the strategy lists, which are all of the search's except the conceded ones.
    listed: Vec<Cell>,
    plans: Vec<Plan>,
    finished: FinishedPlans<W>,
}

pub(super) fn record<const W: usize>(
    search: &mut ProofSearch<W>,
    root: &Node<W>,
    board: &Board,
    strategy: &mut Strategy,
    meter: &mut Meter,
) -> Metered<()> {
    let pairs = &search.concessions[usize::from(root.concession)];
    let (coords, paired) = (&search.graph.coords, pairs.as_flattened());
    let listed = Vec::from_iter((0..coords.len()).filter(|it| !paired.contains(it)));
    strategy.cells = listed.iter().map(|&it| coords[it]).collect();
    (strategy.pairs).extend(pairs.iter().map(|pair| pair.map(|it| coords[it])));
    let pass = listed.len();
    let mut recorder = Recorder {
        search,
        meter,
        checker: Checker::new(board, strategy)?,
        listed,
        plans: vec![Plan::Potential],
        finished: FinishedPlans::default(),
    };
    recorder.plans[0] = if root.is_proving_sides_turn() && recorder.ending(root).is_none() {
        let (answer, next, _) = recorder.answer(root, pass)?;
        Plan::Cases([Case::new(pass, answer, next)].into())
    } else {
        recorder.plan(root)?.0
    };
    strategy.plans = recorder.plans;
    Ok(())
}

impl<const W: usize> Recorder<'_, '_, W> {
    /// Records the proving side's move at a node, and everything after it.
    fn answer(&mut self, node: &Node<W>, reply: Listed) -> Metered<Answered> {
        let view = self.search.view(node);
        let (forced, is_block) = match threats::forced_play(&view) {
            Break(solved) => (solved.best.map(Cell::from), false),
            Continue(must_play) if must_play.moves.is_several() => (None, false),
            Continue(must_play) => (must_play.moves.first(), !view.defence.within(1).is_empty()),
        };
        // An attack does not share what follows a fork or a four. Those plans are short, and a new
        // one has a smaller zone than an old one. That saves many cases higher up.
        if (forced.is_none() || is_block || !node.seeks_a_win())
            && let Some(found) = self.finished.find(reply, &mut self.checker)
        {
            return Ok(found);
        }
        let cell = forced.map_or_else(|| self.search_for_a_move(node), Ok)?;
        let answer = self.listed.partition_point(|&it| it < cell);
        if self.checker.play(reply, answer)? {
            self.checker.undo();
            return Ok((answer, None, self.checker.blank()));
        }
        // The plan gets its place in the list before the plans that it leads to.
        let (index, node) = (self.plans.len(), self.search.play(node, Move::At(cell)));
        self.plans.push(Plan::Potential);
        let (plan, zone) = self.plan(&node)?;
        if !node.seeks_a_win() || plan.cases()[0].next.is_some() {
            self.finished.add(index as u32, &zone, &self.checker);
        }
        self.plans[index] = plan;
        self.checker.undo();
        Ok((answer, Some((index as u32, Symmetry::Identity)), zone))
    }

    fn search_for_a_move(&mut self, node: &Node<W>) -> Metered<Cell> {
        let thresholds = Numbers::new(INFINITE - 1, INFINITE - 1);
        if node.ply > self.search.max_plies {
            return Err(Halt::TooLarge);
        }
        let NodeResult::Solved(solved) = self.search.visit(node, thresholds, self.meter)? else {
            return Err(Halt::TooLarge);
        };
        match (solved.proof, solved.best) {
            (ZoneProof::Unproved(_), _) => Err(Halt::TooLarge),
            (proof, _) if matches!(proof, ZoneProof::Wins(_)) != node.seeks_a_win() => {
                Err(Halt::Unprovable)
            }
            (_, Some(best)) => Ok(best.into()),
            (_, None) => self.likeliest(node, node.empty),
        }
    }

    /// A defence that needs no cases. A defence lists every cell, so the numbers need no change.
    fn ending(&mut self, node: &Node<W>) -> Option<(Plan, Zone)> {
        let search = (!node.seeks_a_win()).then_some(&mut *self.search)?;
        let view = NodeView::new(&search.graph, &search.needs, node);
        let plan = match search.pairing.find(&view) {
            Some(_) => Plan::Pairing(search.pairing.pairs().into()),
            None => Plan::Potential,
        };
        let zone = self.checker.ending(&plan).ok()?;
        Some((plan, zone))
    }

    /// Records what the proving side does after each reply at a node.
    fn plan(&mut self, node: &Node<W>) -> Metered<(Plan, Zone)> {
        self.meter.node(4 * self.search.graph.lines.len())?;
        if let Some(ending) = self.ending(node) {
            return Ok(ending);
        }
        let (unlisted, checker) = (self.listed.len(), &self.checker);
        let mut uncovered = Vec::from_iter((0..=unlisted).filter(|&it| checker.is_empty[it]));
        let (mut cases, mut zone) = (Vec::new(), checker.blank());
        // A pass covers most replies if the proving side attacks, or has just made a four.
        let has_a_four = !self.search.view(node).defence.within(1).is_empty();
        while !uncovered.is_empty() {
            let cells = uncovered.iter().flat_map(|&it| self.listed.get(it));
            let moves = CellSet::from_iter(cells.copied());
            let played = match cases.is_empty() && (node.seeks_a_win() || has_a_four) {
                true => Move::Pass,
                false => Move::At(self.likeliest(node, moves)?),
            };
            let mut after_reply = self.search.play(node, played);
            if node.is_attacking() && moves.is_several() {
                after_reply.untried = moves & after_reply.empty;
            }
            let cell = played.cell().unwrap_or(self.search.graph.cell_count);
            let reply = self.listed.partition_point(|&it| it < cell);
            let (answer, next, after) = self.answer(&after_reply, reply)?;

            let checker = &self.checker;
            uncovered.retain(|&it| it != reply || it == unlisted);
            let is_covered = |it: &mut Listed| *it != answer && checker.allows(&after, *it);
            let covered = Vec::from_iter(uncovered.extract_if(.., is_covered));
            let mut case = Case::new(reply, answer, next);
            if !cases.is_empty() {
                case.others = covered[..].into();
            }
            checker.cover(&mut zone, &case, &covered, &after)?;
            cases.push(case);
        }
        self.checker.guard(&mut zone)?;
        Ok((Plan::Cases(cases.into()), zone))
    }

    /// The most promising of the moves. A move that the search has solved comes first, because its
    /// proof may still be in the tables.
    fn likeliest(&mut self, node: &Node<W>, moves: CellSet<W>) -> Metered<Cell> {
        let search = &mut *self.search;
        if !moves.is_several() || node.ply > search.max_plies {
            return moves.first().ok_or(Halt::TooLarge);
        }
        let status = |cell| (search.memory).status(&node.after(Move::At(cell), &search.graph));
        let is_solved = |&cell: &Cell| matches!(status(cell), Some(Status::Solved));
        let solved: CellSet<W> = moves.iter().filter(is_solved).collect();
        let view = NodeView::new(&search.graph, &search.needs, node);
        let order = MoveOrder::by_lines(&view, moves, &mut search.ordering);
        let best = order.best_of(solved).or(order.best_of(moves));
        best.map(|(cell, _)| cell).ok_or(Halt::TooLarge)
    }
}
