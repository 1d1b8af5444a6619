//! Turning a question into a node, and the node's proof into an answer.

use alloc::boxed::Box;
use core::ops::ControlFlow::{self, Break, Continue};

use super::{
    cell_set::CellSet,
    graph::Graph,
    guide::PolicyGuide,
    node::{NOTHING_OUTSIDE, Node},
    numbers::{INFINITE, Numbers},
    question::{Answer, AnySearch, Move, NO_HORIZON, Question},
    record::record,
    terms::Terms,
    visit::{NodeResult, ProofSearch},
    zones::{Solved, ZoneProof},
};
use crate::{
    Board, Halt, Meter, Metered,
    proof::Strategy,
    solver::{limits::MAX_SCOPE_CELLS, scope::Scope},
};

/// Makes a search with the smallest sets that can hold the scope.
pub(crate) fn search_of(
    scope: &Scope,
    board: &Board,
    guide: Option<PolicyGuide>,
    memory_limit: usize,
) -> Box<dyn AnySearch> {
    let of_width = match scope.region.len().div_ceil(64) {
        0..=1 => boxed::<1>,
        2 => boxed::<2>,
        3..=4 => boxed::<4>,
        _ => boxed::<{ MAX_SCOPE_CELLS / 64 }>,
    };
    of_width(scope, board, guide, memory_limit)
}

fn boxed<const W: usize>(
    scope: &Scope,
    board: &Board,
    guide: Option<PolicyGuide>,
    memory_limit: usize,
) -> Box<dyn AnySearch> {
    let graph = Graph::<W>::of(scope, board);
    Box::new(ProofSearch::new(graph, guide, memory_limit))
}

impl<const W: usize> AnySearch for ProofSearch<W> {
    /// Strict terms must try every move, and a part of a position lacks some of them.
    fn can_be_strict(&self) -> bool {
        self.graph.has_overlines() && self.graph.unlisted_need.is_none()
    }

    fn ask(&mut self, question: Question, threshold: u16, meter: &mut Meter) -> Metered<Answer> {
        let terms = self.terms_for(question);
        self.is_watched = question.is_watched;
        let answer = match self.node_for(question, terms) {
            Break(answer) => answer,
            Continue(node) => self.answer_at(&node, threshold, meter)?,
        };
        let (attacker, defender) = (question.attacker, question.attacker.opponent());
        Ok(match answer {
            Answer::Wins { .. } if !terms.can_prove_for(attacker) => Answer::Needs(INFINITE),
            Answer::Holds { .. } | Answer::CannotSay if question.concedes => {
                Answer::Needs(INFINITE)
            }
            Answer::Holds { .. } if !terms.can_prove_for(defender) => Answer::Needs(INFINITE),
            answer => answer,
        })
    }

    fn record(
        &mut self,
        asked: Question,
        board: &Board,
        strategy: &mut Strategy,
        meter: &mut Meter,
    ) -> Metered<()> {
        (self.is_watched, meter.replies) = (false, None);
        let root = self.node_for(asked, self.terms_for(asked)).continue_value();
        record(self, &root.ok_or(Halt::TooLarge)?, board, strategy, meter)
    }
}

impl<const W: usize> ProofSearch<W> {
    pub(super) fn terms_for(&self, question: Question) -> Terms {
        match (self.graph.has_overlines(), question.is_strict) {
            (false, _) => Terms::Freestyle,
            (true, false) => Terms::GenerousTo(question.proving_side.opponent()),
            (true, true) => Terms::Strict,
        }
    }

    fn answer_at(&mut self, node: &Node<W>, threshold: u16, meter: &mut Meter) -> Metered<Answer> {
        let conceded = self.concessions[usize::from(node.concession)].concat();
        meter.work(conceded.len() * self.steps_at(node))?;
        let thresholds = Numbers::new(threshold, INFINITE - 1).turned(node);
        Ok(match self.visit(node, thresholds, meter)? {
            NodeResult::Open(numbers) => Answer::Needs(numbers.turned(node).proof),
            NodeResult::Solved(Solved { proof, best }) => match (proof, best.map(usize::from)) {
                (ZoneProof::Wins(zones), best) => {
                    // The zones leave out the cells where the defender would win at once, so those
                    // are added.
                    let defence = self.view(node).defence;
                    let wins = defence.within(1).iter().sum::<CellSet<W>>();
                    let zone = zones
                        .get(0)
                        .filter(|_| node.outside_need > 1 && node.terms != Terms::Strict)
                        // With a horizon, the zones do not cover the lines that `node_for` has left
                        // out.
                        .filter(|_| node.horizon == NO_HORIZON)
                        .map(|zone| (zone | wins).iter().chain(conceded).collect());
                    Answer::Wins { best, zone }
                }
                (ZoneProof::Holds(_), best) if self.has_every_line(node) => Answer::Holds { best },
                (ZoneProof::Holds(_) | ZoneProof::Unproved(_), _) => Answer::CannotSay,
            },
        })
    }

    /// Plays the moves of a question. Those moves may already answer it.
    pub(super) fn node_for(
        &mut self,
        question: Question,
        terms: Terms,
    ) -> ControlFlow<Answer, Node<W>> {
        let (moves, horizon) = (question.moves, question.horizon);
        if moves.len() > self.max_plies {
            return Break(Answer::CannotSay);
        }
        let mut node = Node {
            ply: 0,
            mover: question.mover,
            attacker: question.attacker,
            proving_side: question.proving_side,
            terms,
            concession: 0,
            is_guided: question.proving_side == question.attacker,
            horizon: NO_HORIZON,
            empty: self.graph.empty,
            marks: [CellSet::NONE; 2],
            last_defence: Move::Pass,
            outside_need: (self.graph.unlisted_need).map_or(NOTHING_OUTSIDE, |need| need as u16),
            mirrors: (1 << self.graph.mirrors.len()) - 1,
            untried: CellSet::NONE,
            is_hurried: false,
        };
        for &played in moves {
            let wins = self.needs.of(&self.graph, node.ply, node.mover).within(1);
            if let Move::At(cell) = played
                && wins.iter().any(|line| line.contains(cell))
            {
                return Break(Answer::plain(node.is_attacking()));
            }
            node = self.play(&node, played);
        }
        if question.concedes {
            debug_assert!(horizon == NO_HORIZON, "answers in pairs take time");
            node = (self.concede(&node)).map_or(Break(Answer::CannotSay), Continue)?;
        }
        (node.horizon, node.is_hurried) = (horizon, question.is_hurried);
        if node.outside_need == 0 {
            return Break(Answer::CannotSay);
        }
        // A line that cannot be completed in time makes no difference.
        if horizon != NO_HORIZON
            && node.outside_need > horizon.saturating_sub(node.is_attacking().into())
        {
            node.outside_need = NOTHING_OUTSIDE;
        }
        Continue(node)
    }

    /// Whether a defence that holds in the graph holds on the whole board too. The attacker must
    /// have no time to complete a line outside the graph. The defender must have none either, or
    /// the defence could contain a pass in place of a real move there.
    fn has_every_line(&self, node: &Node<W>) -> bool {
        self.graph.unlisted_need.is_none_or(|need| {
            let made = (node.marks[node.attacker.index()] & self.graph.frontier).len();
            need > made + usize::from(node.horizon) && node.outside_need == NOTHING_OUTSIDE
        })
    }
}
