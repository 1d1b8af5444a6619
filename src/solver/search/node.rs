//! A position as the search sees it.

use super::{
    cell_set::CellSet,
    graph::Graph,
    needs::{Needs, PlayerLines},
    question::{Move, NO_HORIZON},
    terms::Terms,
};
use crate::Player;

/// The value of `outside_need` when the defender has no useful line outside the graph.
pub(super) const NOTHING_OUTSIDE: u16 = u16::MAX;

#[derive(Clone, Copy)]
pub(super) struct Node<const W: usize> {
    pub(super) ply: usize,
    pub(super) mover: Player,
    pub(super) attacker: Player,
    /// The side that the search works for.
    pub(super) proving_side: Player,
    pub(super) terms: Terms,
    /// The index of the [conceded](super::spare_fours) fours in the search's `concessions`.
    pub(super) concession: u8,
    /// Whether to ask the guide, if the search has one.
    pub(super) is_guided: bool,
    pub(super) horizon: u16,
    pub(super) empty: CellSet<W>,
    /// The marks made since the root, by player.
    pub(super) marks: [CellSet<W>; 2],
    pub(super) last_defence: Move,
    /// The defender needs at least this many marks in any line outside the graph.
    pub(super) outside_need: u16,
    /// A bit for each of the graph's mirrors that leaves this position as it is.
    pub(super) mirrors: u8,
    /// The moves that the attacker still has to try at a node higher up. A zone that avoids these
    /// cells refutes them too.
    pub(super) untried: CellSet<W>,
    /// Whether this is the first node of a [hurried](super::Question::is_hurried) question.
    pub(super) is_hurried: bool,
}

impl<const W: usize> Node<W> {
    pub(super) fn is_attacking(&self) -> bool {
        self.mover == self.attacker
    }

    /// Whether the search tries to prove a win. Otherwise it tries to prove a defence.
    pub(super) fn seeks_a_win(&self) -> bool {
        self.proving_side == self.attacker
    }

    pub(super) fn is_proving_sides_turn(&self) -> bool {
        self.mover == self.proving_side
    }

    pub(super) fn after(&self, played: Move, graph: &Graph<W>) -> Self {
        let mut next = *self;
        (next.ply, next.mover) = (self.ply + 1, self.mover.opponent());
        next.is_hurried = false;
        if self.is_attacking() && self.horizon != NO_HORIZON {
            next.horizon -= 1;
        }
        if !self.is_attacking() {
            next.last_defence = played;
        }
        if let Move::At(cell) = played {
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

    pub(super) fn key(&self) -> Key<W> {
        Key {
            marks: self.marks,
            horizon: self.horizon,
            outside_need: self.outside_need,
            attacker: self.attacker,
            mover: self.mover,
            terms: self.terms,
            concession: self.concession,
        }
    }
}

/// Everything that the answer at a node depends on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Key<const W: usize> {
    pub(super) marks: [CellSet<W>; 2],
    horizon: u16,
    outside_need: u16,
    attacker: Player,
    mover: Player,
    terms: Terms,
    concession: u8,
}

impl<const W: usize> Key<W> {
    pub(super) fn with_marks(mut self, player: Player, marks: CellSet<W>) -> Self {
        self.marks[player.index()] = marks;
        self
    }

    pub(super) fn hash(&self) -> u64 {
        let mix = |hash: u64, word: u64| {
            let product = u128::from(hash ^ word) * 0x9e37_79b9_7f4a_7c15;
            (product ^ product >> 64) as u64
        };
        let sides = 2 * self.attacker.index() + self.mover.index();
        let limits = u64::from(self.concession) << 16 | u64::from(self.horizon);
        let mut hash = mix(limits << 2 | sides as u64, 1 << 32);
        for player in Player::BOTH {
            let words = self.marks[player.index()].words();
            hash = words.into_iter().fold(hash, mix) ^ u64::from(self.terms.overruns(player)) << 1;
        }
        hash
    }
}

/// A node with its open lines, borrowed from the search.
pub(super) struct NodeView<'a, const W: usize> {
    pub(super) graph: &'a Graph<W>,
    pub(super) node: &'a Node<W>,
    /// The attacker's lines. Only those that can be completed within the horizon are included.
    pub(super) attack: PlayerLines<'a, W>,
    pub(super) defence: PlayerLines<'a, W>,
}

impl<'a, const W: usize> NodeView<'a, W> {
    #[inline]
    pub(super) fn new(graph: &'a Graph<W>, needs: &'a Needs, node: &'a Node<W>) -> Self {
        let lines_of = |player| needs.of(graph, node.ply, player);
        Self {
            graph,
            node,
            attack: lines_of(node.attacker).within(node.horizon.into()),
            defence: lines_of(node.attacker.opponent()),
        }
    }

    /// The empty cells of some lines. If there are many lines, this returns every empty cell. That
    /// is quicker, and a larger set is always safe.
    pub(super) fn cover(&self, lines: PlayerLines<W>) -> CellSet<W> {
        match lines.is_many() {
            true => self.node.empty,
            false => self.node.empty & lines.iter().sum(),
        }
    }
}
