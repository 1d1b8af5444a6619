//! Which move to try first. The order never changes an answer.
//!
//! A search for a win follows its [guide](super::guide), if it has one. The network knows nothing
//! about proving a draw, so every other search weighs the open lines through each cell.

use alloc::{vec, vec::Vec};

use super::{cell_set::CellSet, guide::PolicyGuide, node::NodeView};
use crate::solver::limits::MAX_PLIES;

/// How to weigh a cell by the open lines through it. Each field is a factor in sixteenths.
struct OrderingWeights {
    /// The weight of a defender's line, compared with an attacker's line.
    defence: u64,
    /// The weight of a line, compared with a line that needs one more mark.
    steepness: u64,
    /// The weight of a line in which the mover would make a four, compared with its usual weight.
    four: u64,
    /// The weight of the move that last succeeded at this ply, compared with its usual weight.
    killer: u64,
}

/// The first index is whether the search seeks a win. The second is whether the attacker is to
/// move.
#[rustfmt::skip]
const ORDERING_WEIGHTS: [[OrderingWeights; 2]; 2] = [
    [
        OrderingWeights { defence: 7, steepness: 24, four: 120, killer: 36 },
        OrderingWeights { defence: 4, steepness: 34, four: 52, killer: 16 },
    ],
    [
        OrderingWeights { defence: 7, steepness: 76, four: 20, killer: 40 },
        OrderingWeights { defence: 7, steepness: 73, four: 14, killer: 18 },
    ],
];

/// What ordering keeps from one node to the next.
pub(super) struct OrderingState {
    pub(super) killers: [usize; MAX_PLIES + 1],
    pub(super) guide: Option<PolicyGuide>,
    /// Scratch space, with one weight for each cell.
    weights: Vec<u64>,
}

impl OrderingState {
    pub(super) fn new(cell_count: usize, guide: Option<PolicyGuide>) -> Self {
        Self {
            killers: [0; MAX_PLIES + 1],
            guide,
            weights: vec![0; cell_count],
        }
    }
}

pub(super) struct MoveOrder {
    /// Each move is packed into one number: its weight, then its centrality, then its cell.
    order: Vec<u64>,
    /// The greatest weight, if the weights are policy scores.
    best_policy: Option<u64>,
}

const CELL_BITS: u32 = 12;
const WEIGHT_SHIFT: u32 = CELL_BITS + u8::BITS;

/// A move's policy score counts as at most this far behind the best. A move with no policy score is
/// this far behind.
const HOPELESS: u64 = 8000;

/// The policy score for each unit of centrality, where the network has no opinion. With this value,
/// the centre of an empty board gets over nine tenths of the search.
const POLICY_PER_CENTRALITY: u64 = 500;

impl MoveOrder {
    pub(super) fn by_policy<const W: usize>(
        view: &NodeView<W>,
        moves: CellSet<W>,
        guide: &PolicyGuide,
    ) -> Self {
        let mut order = Vec::with_capacity(moves.len());
        for (cell, policy) in guide.policy(|cell| moves.contains(cell)) {
            order.push(u64::from(policy.abs_diff(i32::MIN)) << WEIGHT_SHIFT | cell as u64);
        }
        // On an empty board the network has no opinion.
        if order.is_empty() {
            let policy = |cell| POLICY_PER_CENTRALITY * u64::from(view.graph.centrality[cell]);
            order.extend((moves.iter()).map(|it| policy(it) << WEIGHT_SHIFT | it as u64));
        }
        let best_policy = order.iter().max().map(|packed| packed >> WEIGHT_SHIFT);
        Self { order, best_policy }
    }

    pub(super) fn by_lines<const W: usize>(
        view: &NodeView<W>,
        moves: CellSet<W>,
        ordering: &mut OrderingState,
    ) -> Self {
        let (node, weights) = (view.node, &mut ordering.weights[..]);
        let factors =
            &ORDERING_WEIGHTS[usize::from(node.seeks_a_win())][usize::from(node.is_attacking())];
        moves.iter().for_each(|cell| weights[cell] = 0);
        for (side, sixteenths, is_own) in [
            (view.attack, 16, node.is_attacking()),
            (view.defence, factors.defence, !node.is_attacking()),
        ] {
            let mut usual = sixteenths << 24;
            for need in (2..=side.most()).take_while(|&need| !side.within(need).is_many()) {
                let is_four = need == 2 && is_own;
                let weight = if is_four {
                    usual * factors.four / 16
                } else {
                    usual
                };
                for line in side.needing(need) {
                    (line & moves).iter().for_each(|it| weights[it] += weight);
                }
                usual = (usual * 16 / factors.steepness).max(1);
            }
        }
        let killer = ordering.killers[node.ply];
        if moves.contains(killer) {
            weights[killer] = weights[killer] * factors.killer / 16;
        }
        let pack = |cell: usize| {
            weights[cell] << WEIGHT_SHIFT
                | u64::from(view.graph.centrality[cell]) << CELL_BITS
                | cell as u64
        };
        let mut order = Vec::with_capacity(moves.len());
        order.extend(moves.iter().map(pack));
        let best_policy = None;
        Self { order, best_policy }
    }

    /// The move in `moves` with the most weight, and how far its policy score is behind the best.
    pub(super) fn best_of<const W: usize>(&self, moves: CellSet<W>) -> Option<(usize, u16)> {
        let cell = |packed: u64| (packed % (1 << CELL_BITS)) as usize;
        let if_among = |&packed: &u64| packed * u64::from(moves.contains(cell(packed)));
        let packed = (self.order.iter().map(if_among)).fold(moves.first()? as u64, u64::max);
        let trails_by = (self.best_policy).map_or(0, |best| best - (packed >> WEIGHT_SHIFT));
        Some((cell(packed), trails_by.min(HOPELESS) as u16))
    }
}
