//! Which moves to try first, and how far to follow them. None of this affects an answer.
//!
//! A search works for one side, its *hero*, and has an allowance to spend along any line of play.
//! The hero pays for passing over a likelier move, and for each way that the opponent has to
//! reply. So forcing lines are followed furthest, and no bad move can swallow the whole budget.
//! The numbers were set by measuring the positions in `benches/search.rs`.

use alloc::vec::Vec;

use super::{cells::Cells, node::Position};

/// The price of a line of play that no allowance can follow.
pub(in crate::solver) const NEVER: u32 = u32::MAX;

/// The least by which the allowance grows when it proves too small.
pub(in crate::solver) const STEP: u32 = 8;

const ATTACK_PLY: u32 = 1;
const ATTACK_RANK: u32 = 12;
const DEFENCES: u32 = 8;
const MOST_DEFENCES: u32 = 100;
const PASS_ABOVE: u32 = 12;
const DEFENCE_RANK: u32 = 8;
const ATTACKS: u32 = 4;
const POT: u32 = 0;
const HAA: u32 = 16;
const HAD: u32 = 3;
const HDA: u32 = 16;
const HDD: u32 = 16;
const HAB: u32 = 64;
const HDB: u32 = 64;
const HAK: u32 = 32;
const HDK: u32 = 8;
const HAC: u32 = 4;
const HDC: u32 = 4;
const HAF: u32 = 16;
const HDF: u32 = 16;
const SAD: u32 = 3;
const SDD: u32 = 10;
const SAB: u32 = 32;
const SDB: u32 = 24;
const SDBD: u32 = 24;
const SAK: u32 = 2;
const SDK: u32 = 2;
const SAC: u32 = 2;
const SDC: u32 = 2;
const SAF: u32 = 16;
const SDF: u32 = 16;
const STEPP: u32 = 8;
pub(in crate::solver) fn step() -> u32 { STEPP }

/// What the hero pays for a move, after passing over `rank` others.
pub(super) fn of_choice(is_attacking: bool, rank: usize) -> u32 {
    match is_attacking {
        true => ATTACK_PLY + ATTACK_RANK * log2_x4(rank + 1) / 4,
        false => DEFENCE_RANK * log2_x4(rank + 1) / 4,
    }
}

/// What the hero pays while the opponent has this many moves left to try.
pub(super) fn of_replies<const W: usize>(position: &Position<W>, count: usize) -> u32 {
    match position.node.is_attacking() {
        true => {
            ATTACKS * log2_x4(count) / 4
                + if POT > 0 && count > 1 {
                    (position.attack.potential() * POT as u64 >> 36) as u32
                } else {
                    0
                }
        }
        false => DEFENCES * log2_x4(count.min(MOST_DEFENCES as usize)) / 4,
    }
}

/// Whether the defender has so many moves that a pass should go first, to rule most of them out.
pub(super) fn should_pass(count: usize) -> bool {
    count > PASS_ABOVE as usize
}

/// The price of an attacker's move that threatens nothing.
pub(super) fn of_quiet_move(count: usize) -> u32 {
    ATTACK_PLY + DEFENCES * log2_x4(count.min(MOST_DEFENCES as usize)) / 4
}

fn log2_x4(number: usize) -> u32 {
    (number.max(1) as u64).pow(4).ilog2()
}

/// Moves, to be taken heaviest first.
pub(super) struct Order(Vec<u64>);

impl Order {
    /// A cell weighs as much as the open lines through it. `weights` is room to work in.
    pub(super) fn new<const W: usize>(
        position: &Position<W>,
        hunting: bool,
        moves: Cells<W>, hints: [usize; 2], weights: &mut [u64]) -> Self {
        moves.iter().for_each(|cell| weights[cell] = 0);
        let (factors, bases, killer, counter, four) = match (hunting, position.node.is_attacking()) {
            (true, true) => ([HAA, HAD], [HAB, HAB], HAK, HAC, HAF),
            (true, false) => ([HDA, HDD], [HDB, HDB], HDK, HDC, HDF),
            (false, true) => ([16, SAD], [SAB, SAB], SAK, SAC, SAF),
            (false, false) => ([16, SDD], [SDB, SDBD], SDK, SDC, SDF),
        };
        for (n, side) in [position.attack, position.defence].into_iter().enumerate() {
            let mut weight = u64::from(factors[n]) << 24;
            for need in (2..=side.most()).take_while(|&need| !side.within(need).is_many()) {
                let w = if need == 2 && (n == 0) == position.node.is_attacking() { weight * four as u64 / 16 } else { weight };
                side.needing(need).for_each(|line| (line & moves).iter().for_each(|cell| weights[cell] += w));
                weight = (weight * 16 / bases[n].max(8) as u64).max(1);
            }
        }
        for (cell, bonus) in hints.into_iter().zip([killer, counter]) {
            weights[cell] += weights[cell] * bonus as u64 / 16;
            weights[cell] &= (1 << 43) - 1;
        }
        let centrality = &position.graph.centrality;
        let mut order = Vec::with_capacity(moves.len());
        order.extend(
            moves
                .iter()
                .map(|cell| weights[cell] << 20 | u64::from(centrality[cell]) << 12 | cell as u64),
        );
        Self(order)
    }

    /// Takes the heaviest that is still among `moves`.
    pub(super) fn next<const W: usize>(&mut self, moves: Cells<W>) -> Option<usize> {
        let cell = |packed: u64| (packed & 0xfff) as usize;
        self.0.retain(|&packed| moves.contains(cell(packed)));
        let heaviest = (0..self.0.len()).max_by_key(|&n| self.0[n])?;
        Some(cell(self.0.swap_remove(heaviest)))
    }
}
