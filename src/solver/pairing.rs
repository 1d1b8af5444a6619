//! Pairing strategies.
//!
//! If each of the attacker's lines contains one of a set of disjoint pairs of empty cells, the
//! defender answers a move in a pair with its other cell, and no line is ever completed. The
//! other cells play no part, so the paired cells are a relevancy zone.

use alloc::{vec, vec::Vec};

use super::{cells::Cells, node::Node};

pub(super) struct Pairing<const W: usize> {
    /// For each pair that is needed, the cells that it can be chosen from.
    choices: Vec<Cells<W>>,
    /// For each cell in `paired`, the index in `choices` of the pair that it is in.
    holders: Vec<u16>,
    paired: Cells<W>,
    avoid: Cells<W>,
}

impl<const W: usize> Pairing<W> {
    pub(super) fn new() -> Self {
        Self {
            choices: Vec::new(),
            holders: vec![0; 64 * W],
            paired: Cells::NONE,
            avoid: Cells::NONE,
        }
    }

    /// Looks for a pairing against the attacker, and returns its cells.
    pub(super) fn find(&mut self, node: &Node<W>) -> Option<Cells<W>> {
        self.choices.clear();
        for &line in node.attack {
            // Overlapping lines, which are listed next to each other, can share a pair.
            match self.choices.last_mut() {
                Some(shared) if (*shared & line).is_several() => *shared &= line,
                _ => self.choices.push(line & node.empty),
            }
        }
        let usable: Cells<W> = self.choices.iter().copied().sum();
        if usable.len() < 2 * self.choices.len() {
            return None;
        }

        (self.paired, self.avoid) = (Cells::NONE, node.untried);
        for pair in 0..self.choices.len() {
            for _ in 0..2 {
                if !self.claim(pair, &mut { Cells::NONE }) {
                    return None;
                }
            }
        }
        Some(self.paired)
    }

    /// Gives a pair one more cell, moving other pairs aside if need be: an augmenting path.
    fn claim(&mut self, pair: usize, seen: &mut Cells<W>) -> bool {
        let free = self.choices[pair] - self.paired;
        if let Some(cell) = free.first_avoiding(self.avoid) {
            self.paired |= Cells::only(cell);
            self.holders[cell] = pair as u16;
            return true;
        }
        let taken = self.choices[pair] - *seen;
        *seen |= taken;
        for cell in taken.iter() {
            let holder = usize::from(self.holders[cell]);
            if holder != pair && self.claim(holder, seen) {
                self.holders[cell] = pair as u16;
                return true;
            }
        }
        false
    }
}
