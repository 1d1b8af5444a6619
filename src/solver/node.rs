//! A position as the search sees it, and what can be said about it without searching.

use super::{cells::Cells, potential};

/// The horizon of a search that goes to the end of the game.
pub(super) const NO_HORIZON: u16 = u16::MAX;

#[derive(Clone, Copy)]
pub(super) struct Node<'a, const W: usize> {
    /// The attacker's open lines, each as its cells that were empty at the root.
    pub(super) attack: &'a [Cells<W>],
    /// The defender's, likewise.
    pub(super) defence: &'a [Cells<W>],
    pub(super) empty: Cells<W>,
    /// The moves that the attacker has left. Lines that need more are not listed.
    pub(super) horizon: u16,
    /// How much deeper the stack and the memory allow the search to go.
    pub(super) plies_left: usize,
    /// For each cell, the moves that symmetry makes equal to it. Only the root has any.
    pub(super) twins: &'a [Cells<W>],
    /// Moves that the attacker has yet to try, higher up. A zone that avoids them refutes them.
    pub(super) untried: Cells<W>,
}

impl<const W: usize> Node<'_, W> {
    /// The node after a move at `cell`, but for the lines that the move closes.
    pub(super) fn after(&self, cell: usize) -> Self {
        Self {
            empty: self.empty - Cells::only(cell),
            plies_left: self.plies_left - 1,
            twins: &[],
            ..*self
        }
    }

    /// The attacker's [potential](potential).
    pub(super) fn potential(&self) -> u64 {
        self.attack.iter().map(|&line| self.weight(line)).sum()
    }

    /// The move to try first. This affects only the speed. `weights` is room to work in.
    pub(super) fn heaviest(&self, moves: Cells<W>, weights: &mut [u64]) -> Option<usize> {
        if !moves.is_several() {
            return moves.first();
        }
        moves.iter().for_each(|cell| weights[cell] = 0);
        for (lines, factor) in [(self.attack, 2), (self.defence, 1)] {
            for &line in lines {
                let weight = factor * self.weight(line);
                (line & moves)
                    .iter()
                    .for_each(|cell| weights[cell] += weight);
            }
        }
        moves.iter().max_by_key(|&cell| weights[cell])
    }

    /// Those of `moves` that might be better than a move at `cell`.
    ///
    /// If every open line through some cell also passes through `cell`, then whatever strategy
    /// follows a move there works as well after a move at `cell`, with the two cells swapped.
    pub(super) fn not_dominated(&self, moves: Cells<W>, cell: usize) -> Cells<W> {
        let lines = self.attack.iter().chain(self.defence).copied();
        let in_other_lines: Cells<W> = lines.filter(|line| !line.contains(cell)).sum();
        (moves & in_other_lines) - self.twins.get(cell).copied().unwrap_or(Cells::NONE)
    }

    /// Widens a zone until it has `count` cells of each of the attacker's lines, so that the
    /// attacker still needs that many moves when given every cell outside it.
    pub(super) fn widen(&self, mut zone: Cells<W>, count: usize) -> Cells<W> {
        for &line in self.attack {
            for _ in (line & zone).len()..count {
                let outside = (line & self.empty) - zone;
                zone |= outside.first_avoiding(self.untried).into_iter().collect();
            }
        }
        zone
    }

    fn weight(&self, line: Cells<W>) -> u64 {
        potential::weight((line & self.empty).len())
    }
}
