//! The recursion.

use alloc::{vec, vec::Vec};
use core::ops::ControlFlow;

use super::{
    cell_set::CellSet,
    graph::Graph,
    guide::PolicyGuide,
    memory::{Memory, Status},
    must_play::MustPlay,
    needs::Needs,
    node::{Node, NodeView},
    numbers::{INFINITE, Numbers},
    order::OrderingState,
    pairing::Pairing,
    picker::{MovePicker, Pick},
    pruning,
    question::Move,
    terms::Terms,
    zones::{Solved, ZoneProof},
};
use crate::{Meter, Metered, Replies, solver::limits::MAX_PLIES};

#[derive(Clone, Copy)]
pub(super) enum NodeResult<const W: usize> {
    Solved(Solved<W>),
    /// The mover's numbers, which exceed the thresholds.
    Open(Numbers),
}

pub(super) struct ProofSearch<const W: usize> {
    pub(super) graph: Graph<W>,
    pub(super) needs: Needs,
    /// This is kept from one question to the next. That is safe, because a key has everything that
    /// an answer depends on.
    pub(super) memory: Memory<W>,
    pub(super) pairing: Pairing<W>,
    pub(super) ordering: OrderingState,
    /// Each list of [conceded](super::spare_fours) pairs that a node has had. The first is empty.
    pub(super) concessions: Vec<Vec<[usize; 2]>>,
    pub(super) max_plies: usize,
    pub(super) is_watched: bool,
}

impl<const W: usize> ProofSearch<W> {
    /// Half of the memory is for the tables and three sixteenths for the plies. The rest is for the
    /// graph, what it was made from, the guide, and the search for a VCF.
    pub(super) fn new(graph: Graph<W>, guide: Option<PolicyGuide>, memory_limit: usize) -> Self {
        let needs = Needs::new(&graph);
        let bytes_per_ply = 8 * (2 * needs.words_per_ply() + graph.cell_count);
        Self {
            memory: Memory::new(memory_limit / 2),
            pairing: Pairing::new(graph.cell_count),
            ordering: OrderingState::new(graph.cell_count, guide),
            concessions: vec![Vec::new()],
            max_plies: (memory_limit / 16 * 3 / bytes_per_ply).min(MAX_PLIES),
            is_watched: false,
            needs,
            graph,
        }
    }

    /// Searches a node until it is settled, or its numbers exceed the mover's `thresholds`.
    ///
    /// This function and `try_moves` are recursive. To keep their stack frames small, other
    /// functions do the work that needs temporary values.
    pub(super) fn visit(
        &mut self,
        node: &Node<W>,
        thresholds: Numbers,
        meter: &mut Meter,
    ) -> Metered<NodeResult<W>> {
        let nodes_before = meter.nodes();
        meter.node(self.steps_at(node))?;
        let (mut must_play, mut picker) = (MustPlay::among(CellSet::NONE), None);
        let result = match self.look_before_moving(node, thresholds, &mut must_play, &mut picker) {
            Some(result) => result,
            None => self.try_moves(node, &mut must_play, picker.as_mut(), thresholds, meter)?,
        };
        let nodes = (meter.nodes() - nodes_before).min(u16::MAX.into()) as u16;
        let status = match &result {
            NodeResult::Open(numbers) => Status::Open(*numbers),
            NodeResult::Solved(_) => Status::Solved,
        };
        self.memory.set_status(node, status, nodes);
        if let (NodeResult::Solved(solved), Some(_)) = (&result, picker) {
            self.memory.add_proof(node, solved, nodes);
        }
        Ok(result)
    }

    /// Returns the result if the node needs no search. Otherwise it fills in the moves to try, and
    /// makes a picker if there is more than one.
    fn look_before_moving(
        &mut self,
        node: &Node<W>,
        thresholds: Numbers,
        must_play: &mut MustPlay<W>,
        picker: &mut Option<MovePicker>,
    ) -> Option<NodeResult<W>> {
        let status = self.memory.status(node);
        // Looking for a pairing is expensive. If the node is open, an earlier visit has looked
        // already.
        let pairing = match status {
            Some(Status::Open(it)) if it.exceed(thresholds) => return Some(NodeResult::Open(it)),
            Some(Status::Open(_)) => None,
            _ => Some(&mut self.pairing),
        };
        let view = NodeView::new(&self.graph, &self.needs, node);
        *must_play = match pruning::settle_on_sight(&view, pairing) {
            ControlFlow::Break(solved) => return Some(NodeResult::Solved(solved)),
            ControlFlow::Continue(must_play) => must_play,
        };
        must_play.narrow(&view);
        let (count, is_pass_due) = (must_play.moves.len(), must_play.is_pass_due);
        if node.ply == self.max_plies && (count > 0 || is_pass_due) {
            return Some(NodeResult::Open(Numbers::new(INFINITE, 0).turned(node)));
        }
        if count + usize::from(is_pass_due) <= 1 {
            return None;
        }
        if let Some(solved) = self.memory.proof(node, status) {
            return Some(NodeResult::Solved(solved));
        }
        let thresholds = status.is_none().then_some(thresholds);
        match MovePicker::new(&view, must_play.moves, thresholds, &mut self.ordering) {
            Ok(new) => *picker = Some(new),
            Err(numbers) => return Some(NodeResult::Open(numbers)),
        }
        None
    }

    /// About how many steps a node takes, for its rows of bits, its lines and the guide.
    pub(super) fn steps_at(&self, node: &Node<W>) -> usize {
        let attack = self.view(node).attack;
        let lines = if attack.is_many() { 0 } else { attack.count() };
        let is_guided = self.ordering.guide.is_some() && node.is_guided;
        let guide = if is_guided { PolicyGuide::STEPS } else { 0 };
        80 + guide + (self.needs.words_per_ply() + 4 * lines) * W.isqrt()
    }

    fn try_moves(
        &mut self,
        node: &Node<W>,
        must_play: &mut MustPlay<W>,
        mut picker: Option<&mut MovePicker>,
        thresholds: Numbers,
        meter: &mut Meter,
    ) -> Metered<NodeResult<W>> {
        let is_watched = self.is_watched && node.ply <= 1 && !node.is_proving_sides_turn();
        let total = if is_watched { must_play.moves.len() } else { 0 };
        loop {
            if is_watched {
                meter.replies = Some(self.replies(node, total, must_play.moves.len()));
            }
            let status_after = |played| self.memory.status(&node.after(played, &self.graph));
            let pick = match &mut picker {
                Some(picker) => picker.next(must_play, status_after, thresholds),
                None => (must_play.first()).map(|it| Pick::Search(it, thresholds.swapped())),
            };
            let (played, limits) = match pick {
                Some(Pick::Search(played, limits)) => (played, limits),
                Some(Pick::Leave(numbers)) => return Ok(NodeResult::Open(numbers)),
                None => return Ok(NodeResult::Solved(must_play.conclude(&self.view(node)))),
            };

            debug_assert!(played != Move::Pass || node.terms != Terms::Strict);
            let mut next = self.play(node, played);
            if node.is_attacking() && must_play.moves.is_several() {
                next.untried = must_play.moves & next.empty;
            }
            let result = self.visit(&next, limits, meter)?;
            match (&result, &mut picker) {
                (NodeResult::Open(numbers), Some(picker)) => picker.update(played, *numbers),
                (NodeResult::Open(numbers), None) => {
                    return Ok(NodeResult::Open(numbers.swapped()));
                }
                (NodeResult::Solved(solved), _)
                    if matches!(solved.proof, ZoneProof::Wins(_)) == node.is_attacking() =>
                {
                    if let (Move::At(cell), Some(_)) = (played, picker) {
                        self.ordering.killers[node.ply] = cell;
                    }
                    return Ok(NodeResult::Solved(Solved::by(played, &solved.proof)));
                }
                (NodeResult::Solved(solved), _) => {
                    must_play.refute(&self.view(node), played, &solved.proof)
                }
            }
        }
    }

    /// The progress of the proof, at the first node where the proving side's opponent moves.
    fn replies(&self, node: &Node<W>, total: usize, left: usize) -> Replies {
        let after = node.marks[node.proving_side.index()].first();
        Replies {
            after: after.map(|cell| self.graph.coords[cell]),
            player: node.mover,
            total,
            refuted: total - left,
            are_losses: !node.is_attacking(),
        }
    }

    pub(super) fn view<'a>(&'a self, node: &'a Node<W>) -> NodeView<'a, W> {
        NodeView::new(&self.graph, &self.needs, node)
    }

    /// The node after a move or a pass. This also updates the open lines for that node.
    pub(super) fn play(&mut self, node: &Node<W>, played: Move) -> Node<W> {
        let cell = played.cell();
        if let Some(guide) = &mut self.ordering.guide {
            guide.follow(node.ply, played);
        }
        let through = cell.map(|cell| self.graph.through(cell));
        self.needs.play(node.ply, node.mover, through);
        if let Some(cell) = cell.filter(|_| node.terms.overruns(node.mover)) {
            (self.needs).close(node.ply + 1, node.mover, self.graph.flanked_by(cell));
        }
        node.after(played, &self.graph)
    }
}
