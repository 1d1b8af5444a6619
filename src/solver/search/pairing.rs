//! Pairing strategies.
//!
//! Suppose that some empty cells are split into pairs, and that each of the attacker's lines
//! contains a whole pair. When the attacker takes one cell of a pair, the defender takes the other.
//! So the attacker never completes a line. The other cells make no difference, so the paired cells
//! are a relevance zone.

use alloc::{vec, vec::Vec};
use core::ops::Range;

use super::{cell_set::CellSet, node::NodeView};

pub(super) struct Pairing<const W: usize> {
    /// The empty cells of each of the attacker's lines.
    lines: Vec<CellSet<W>>,
    /// For each pair that is needed: the lines that will share it, and the cells that all of those
    /// lines have.
    groups: Vec<(Range<usize>, CellSet<W>)>,
    /// The groups that still need a cell. A group is here twice if it needs two.
    claimants: Vec<usize>,
    /// For each cell in `paired`, the index in `groups` of the pair that it is in.
    holders: Vec<usize>,
    /// For each cell that a claim has seen, the cell that a pair would give up to get it.
    swaps: Vec<Option<usize>>,
    paired: CellSet<W>,
    avoid: CellSet<W>,
}

impl<const W: usize> Pairing<W> {
    pub(super) fn new(cell_count: usize) -> Self {
        Self {
            lines: Vec::new(),
            groups: Vec::new(),
            claimants: Vec::new(),
            holders: vec![0; cell_count],
            swaps: vec![None; cell_count],
            paired: CellSet::NONE,
            avoid: CellSet::NONE,
        }
    }

    /// Looks for a pairing against the attacker, and returns its cells.
    pub(super) fn find(&mut self, view: &NodeView<W>) -> Option<CellSet<W>> {
        let node = view.node;
        self.lines.clear();
        self.groups.clear();
        self.lines
            .extend(view.attack.iter().map(|line| line & node.empty));
        let mut cover = CellSet::NONE;
        for (n, &line) in self.lines.iter().enumerate() {
            // Overlapping lines are next to each other in the list, and they can share a pair.
            match self.groups.last_mut() {
                Some((lines, shared)) if (*shared & line).is_several() => {
                    (lines.end, *shared) = (n + 1, *shared & line)
                }
                _ => self.groups.push((n..n + 1, line)),
            }
            cover |= line;
        }

        (self.paired, self.avoid) = (CellSet::NONE, node.untried);
        let most_pairs = cover.len() / 2;
        self.claimants.clear();
        (self.claimants).extend((0..2 * self.groups.len()).rev().map(|n| n / 2));
        while let Some(&group) = self.claimants.last() {
            if self.groups.len() > most_pairs {
                return None;
            }
            match self.claim(group) {
                Ok(()) => _ = self.claimants.pop(),
                Err(crowded) => self.hand_on(crowded).or_else(|| self.split(crowded))?,
            }
        }
        Some(self.paired)
    }

    /// The pairs that the last successful [`find`](Self::find) made.
    pub(super) fn pairs(&self) -> Vec<[usize; 2]> {
        let mut pairs = vec![[0; 2]; self.groups.len()];
        for cell in self.paired.iter() {
            let pair = &mut pairs[self.holders[cell]];
            *pair = [pair[1], cell];
        }
        pairs
    }

    /// The cells that all of these lines have.
    fn shared(&self, lines: Range<usize>) -> CellSet<W> {
        let lines = self.lines[lines].iter().copied();
        lines.reduce(|all, it| all & it).unwrap_or(CellSet::NONE)
    }

    /// Moves the last line of a group to the next group, if that lets the first group use a cell
    /// that is not `crowded`. Unlike a split, this needs no extra pair.
    fn hand_on(&mut self, crowded: CellSet<W>) -> Option<()> {
        for next in 1..self.groups.len() {
            let ((lines, cells), (later, had)) = (&self.groups[next - 1], &self.groups[next]);
            let (rest, has) = (lines.start..lines.end - 1, *had & self.lines[lines.end - 1]);
            if has.is_several()
                && later.start == lines.end
                && (*cells - crowded).is_empty()
                && let shared = self.shared(rest.clone())
                && !(shared - crowded).is_empty()
            {
                let lost = (*had - has) & self.paired;
                for cell in lost.iter().filter(|&it| self.holders[it] == next) {
                    self.paired -= CellSet::only(cell);
                    self.claimants.push(next);
                }
                self.groups[next] = (rest.end..later.end, has);
                self.groups[next - 1] = (rest, shared);
                return Some(());
            }
        }
        None
    }

    /// Splits a group into two, each with its own pair, if that lets them use cells that are not
    /// `crowded`. It prefers cells that are in no pair yet. Fewer lines have more cells in common,
    /// so the cells that the group has claimed are still good for its first half.
    fn split(&mut self, crowded: CellSet<W>) -> Option<()> {
        let up_to_two = |it: CellSet<W>| u8::from(!it.is_empty()) + u8::from(it.is_several());
        let mut best = ((0, 0), None);
        for (group, (lines, cells)) in self.groups.iter().enumerate() {
            if !(*cells - crowded).is_empty() {
                continue;
            }
            for middle in lines.start + 1..lines.end {
                let (first, second) = (lines.start..middle, middle..lines.end);
                let (a, b) = (self.shared(first.clone()), self.shared(second.clone()));
                let outside = |cells| up_to_two(a - cells) + up_to_two(b - cells);
                let gain = (outside(self.paired), outside(crowded));
                // The extra pair uses up two cells.
                if gain.1 > 2 && gain > best.0 {
                    best = (gain, Some((group, (first, a), (second, b))));
                }
            }
        }
        let (group, first, second) = best.1?;
        self.groups[group] = first;
        self.claimants.extend([self.groups.len(); 2]);
        self.groups.push(second);
        Some(())
    }

    /// Gives a pair one more cell, and moves other pairs to other cells if it must. This is a
    /// search for an augmenting path. The path can go through hundreds of pairs, which is too deep
    /// for recursion. The error has the cells that too many pairs are competing for.
    fn claim(&mut self, claimant: usize) -> Result<(), CellSet<W>> {
        let (mut seen, mut untried) = (CellSet::NONE, CellSet::NONE);
        // The cell that the current pair would give up if it found another. The claimant gives up
        // no cell.
        let mut given_up: Option<usize> = None;
        let mut cell = loop {
            let pair = given_up.map_or(claimant, |cell| self.holders[cell]);
            let unseen = self.groups[pair].1 - seen;
            if let Some(free) = (unseen - self.paired).first_avoiding(self.avoid) {
                break free;
            }
            unseen.iter().for_each(|cell| self.swaps[cell] = given_up);
            seen |= unseen;
            untried |= unseen;
            given_up = untried.first();
            if given_up.is_none() {
                return Err(seen);
            }
            untried = untried.without_first();
        };

        self.paired |= CellSet::only(cell);
        while let Some(old) = given_up {
            self.holders[cell] = self.holders[old];
            (cell, given_up) = (old, self.swaps[old]);
        }
        self.holders[cell] = claimant;
        Ok(())
    }
}
