//! A position as the search sees it.

use super::{cell_set::CellSet, graph::Graph, needs::Side, table::Key};
use crate::Player;

/// The horizon of a search that goes to the end of the game.
pub(in crate::solver) const NO_HORIZON: u16 = u16::MAX;

/// What the defender needs outside the graph, when there is nothing there to play for.
pub(super) const NOTHING_OUTSIDE: u16 = u16::MAX;

#[derive(Clone, Copy)]
pub(super) struct Node<const W: usize> {
    pub(super) ply: usize,
    pub(super) mover: Player,
    pub(super) attacker: Player,
    pub(super) horizon: u16,
    pub(super) empty: CellSet<W>,
    /// The marks made since the root, by player.
    pub(super) marks: [CellSet<W>; 2],
    /// The defender needs at least this many marks in any line outside the graph.
    pub(super) outside_need: u16,
    /// A bit for each of the graph's mirrors that leaves this position as it is.
    pub(super) mirrors: u8,
    /// Moves that the attacker has yet to try, higher up. A zone that avoids them refutes them.
    pub(super) untried: CellSet<W>,
}

impl<const W: usize> Node<W> {
    pub(super) fn is_attacking(&self) -> bool {
        self.mover == self.attacker
    }

    /// The node after a move, or after a pass.
    pub(super) fn after(&self, cell: Option<usize>, graph: &Graph<W>) -> Self {
        let mut next = Self {
            ply: self.ply + 1,
            mover: self.mover.opponent(),
            ..*self
        };
        if self.is_attacking() && self.horizon != NO_HORIZON {
            next.horizon -= 1;
        }
        if let Some(cell) = cell {
            next.empty -= CellSet::only(cell);
            next.marks[self.mover.index()] |= CellSet::only(cell);
            if !self.is_attacking()
                && self.outside_need != NOTHING_OUTSIDE
                && graph.frontier.contains(cell)
            {
                next.outside_need = self.outside_need.saturating_sub(1);
            }
            for (n, mirror) in graph.mirrors(self.mirrors) {
                next.mirrors &= !(u8::from(usize::from(mirror[cell]) != cell) << n);
            }
        }
        next
    }
}

/// A node together with its open lines.
pub(super) struct Position<'a, const W: usize> {
    pub(super) graph: &'a Graph<W>,
    pub(super) node: &'a Node<W>,
    /// Only those within the horizon.
    pub(super) attack: Side<'a, W>,
    pub(super) defence: Side<'a, W>,
}

impl<const W: usize> Position<'_, W> {
    /// The cells of some lines of `player`'s. If the lines are many, it is every cell that the
    /// opponent has not marked, which is quicker to find and only more cautious.
    pub(super) fn cover(&self, lines: Side<W>, player: Player) -> CellSet<W> {
        if lines.is_many() {
            self.node.empty | self.node.marks[player.index()]
        } else {
            lines.iter().sum()
        }
    }

    pub(super) fn key(&self) -> Key<W> {
        let Node {
            attacker,
            mover,
            horizon,
            outside_need,
            empty,
            ..
        } = *self.node;
        let covers = [
            self.cover(self.attack, attacker),
            self.cover(self.defence, attacker.opponent()),
        ];
        Key {
            covers,
            empty: (covers[0] | covers[1]) & empty,
            horizon,
            outside_need,
            attacker,
            mover,
        }
    }

    /// Those of `moves` that might be better than a move at `cell`.
    ///
    /// If every open line through some cell also passes through `cell`, then whatever strategy
    /// follows a move there works as well after a move at `cell`, with the two cells swapped.
    pub(super) fn not_dominated(&self, moves: CellSet<W>, cell: usize) -> CellSet<W> {
        if moves.is_empty() || self.attack.is_many() || self.defence.is_many() {
            return moves;
        }
        let elsewhere = |side: Side<W>| {
            side.among(self.graph.through(cell), false)
                .sum::<CellSet<W>>()
        };
        moves & (elsewhere(self.attack) | elsewhere(self.defence) | self.graph.frontier)
    }
}
