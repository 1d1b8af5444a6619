//! Pairing strategies.
//!
//! If each of the attacker's lines contains one of a set of disjoint pairs of empty cells, the
//! defender answers a move in a pair with its other cell, and no line is ever completed. The
//! other cells play no part, so the paired cells are a relevancy zone.

use alloc::{vec, vec::Vec};

use super::{cells::Cells, node::Position};

pub(super) struct Pairing<const W: usize> {
    /// For each pair that is needed, the cells that it can be chosen from.
    choices: Vec<Cells<W>>,
    /// For each cell in `paired`, the index in `choices` of the pair that it is in.
    holders: Vec<usize>,
    /// For each cell seen during a claim, the cell that would be given up in exchange for it.
    swaps: Vec<Option<usize>>,
    paired: Cells<W>,
    avoid: Cells<W>,
}

impl<const W: usize> Pairing<W> {
    pub(super) fn new(cell_count: usize) -> Self {
        Self {
            choices: Vec::new(),
            holders: vec![0; cell_count],
            swaps: vec![None; cell_count],
            paired: Cells::NONE,
            avoid: Cells::NONE,
        }
    }

    /// Looks for a pairing against the attacker, and returns its cells.
    pub(super) fn find(&mut self, position: &Position<W>) -> Option<Cells<W>> {
        let node = position.node;
        self.choices.clear();
        position.attack.iter().for_each(|line| {
            // Overlapping lines, which are listed next to each other, can share a pair.
            match self.choices.last_mut() {
                Some(shared) if (*shared & line).is_several() => *shared &= line,
                _ => self.choices.push(line & node.empty),
            }
        });
        let usable: Cells<W> = self.choices.iter().copied().sum();
        if usable.len() < 2 * self.choices.len() {
            return None;
        }

        (self.paired, self.avoid) = (Cells::NONE, node.untried);
        for pair in 0..self.choices.len() {
            for _ in 0..2 {
                if !self.claim(pair) {
                    return None;
                }
            }
        }
        Some(self.paired)
    }

    /// Gives a pair one more cell, moving other pairs aside if need be: an augmenting path. It
    /// can pass through hundreds of pairs, too many to recurse over.
    fn claim(&mut self, claimant: usize) -> bool {
        let (mut seen, mut untried) = (Cells::NONE, Cells::NONE);
        // The cell that the pair now looking would give up. The claimant gives up none.
        let mut given_up: Option<usize> = None;
        let mut cell = loop {
            let pair = given_up.map_or(claimant, |cell| self.holders[cell]);
            let unseen = self.choices[pair] - seen;
            if let Some(free) = (unseen - self.paired).first_avoiding(self.avoid) {
                break free;
            }
            unseen.iter().for_each(|cell| self.swaps[cell] = given_up);
            seen |= unseen;
            untried |= unseen;
            given_up = untried.first();
            if given_up.is_none() {
                return false;
            }
            untried = untried.without_first();
        };

        self.paired |= Cells::only(cell);
        while let Some(old) = given_up {
            self.holders[cell] = self.holders[old];
            (cell, given_up) = (old, self.swaps[old]);
        }
        self.holders[cell] = claimant;
        true
    }
}
