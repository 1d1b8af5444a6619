//! Which move to try first. None of this affects an answer.

use alloc::{vec, vec::Vec};

use super::{MAX_PLIES, cell_set::CellSet, node::Position};
use crate::Player;

/// How to weigh a cell by the open lines through it, in sixteenths.
struct Taste {
    /// A line of the defender's, beside one of the attacker's.
    defence: u32,
    /// A line, beside one that needs a mark more.
    steepness: u32,
    /// A line in which the mover would make a four, beside its usual weight.
    four: u32,
    /// The move that last did well at this ply, beside its usual weight.
    killer: u32,
}

/// By whether the attacker is the hero, and then by whether the attacker is to move. The numbers
/// were set by counting nodes on the positions of `benches/search.rs`.
#[rustfmt::skip]
const TASTES: [[Taste; 2]; 2] = [
    [
        Taste { defence: 7, steepness: 24, four: 80, killer: 19 },
        Taste { defence: 3, steepness: 38, four: 24, killer: 18 },
    ],
    [
        Taste { defence: 16, steepness: 77, four: 16, killer: 28 },
        Taste { defence: 4, steepness: 53, four: 16, killer: 25 },
    ],
];

/// What ordering keeps from one node to the next.
pub(super) struct Hints {
    pub(super) killers: [usize; MAX_PLIES + 1],
    /// Room to work in, by cell.
    weights: Vec<u64>,
}

impl Hints {
    pub(super) fn new(cell_count: usize) -> Self {
        Self {
            killers: [0; MAX_PLIES + 1],
            weights: vec![0; cell_count],
        }
    }
}

/// Moves, each as its weight, its centrality and its cell in one number.
pub(super) struct Order(Vec<u64>);

const CELL_BITS: u32 = 12;

impl Order {
    pub(super) fn new<const W: usize>(
        position: &Position<W>,
        hero: Player,
        moves: CellSet<W>,
        hints: &mut Hints,
    ) -> Self {
        let (node, weights) = (position.node, &mut hints.weights[..]);
        let taste = &TASTES[usize::from(hero == node.attacker)][usize::from(node.is_attacking())];
        moves.iter().for_each(|cell| weights[cell] = 0);
        for (side, sixteenths, is_own) in [
            (position.attack, 16, node.is_attacking()),
            (position.defence, taste.defence, !node.is_attacking()),
        ] {
            let mut usual = u64::from(sixteenths) << 24;
            for need in (2..=side.most()).take_while(|&need| !side.within(need).is_many()) {
                let weight = if need == 2 && is_own {
                    usual * u64::from(taste.four) / 16
                } else {
                    usual
                };
                side.needing(need).for_each(|line| {
                    (line & moves)
                        .iter()
                        .for_each(|cell| weights[cell] += weight)
                });
                usual = (usual * 16 / u64::from(taste.steepness)).max(1);
            }
        }
        let killer = hints.killers[node.ply];
        if moves.contains(killer) {
            weights[killer] = weights[killer] * u64::from(taste.killer) / 16;
        }
        let pack = |cell: usize| {
            (weights[cell] << u8::BITS | u64::from(position.graph.centrality[cell])) << CELL_BITS
                | cell as u64
        };
        let mut order = Vec::with_capacity(moves.len());
        order.extend(moves.iter().map(pack));
        Self(order)
    }

    /// Takes the heaviest that is still among `moves`.
    pub(super) fn next<const W: usize>(&mut self, moves: CellSet<W>) -> Option<usize> {
        let cell = |packed: u64| (packed % (1 << CELL_BITS)) as usize;
        self.0.retain(|&packed| moves.contains(cell(packed)));
        let heaviest = (0..self.0.len()).max_by_key(|&n| self.0[n])?;
        Some(cell(self.0.swap_remove(heaviest)))
    }
}
