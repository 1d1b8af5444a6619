//! The rules that settle a node, or drop some of its moves, without a search.
//!
//! Each must be exact on any [terms](super::terms) where it applies, and must put the cells that it
//! relies on in the proof's [zone](super::zones). The tests check both against minimax.

use core::ops::ControlFlow::{self, Break, Continue};

use super::{
    cell_set::CellSet,
    must_play::MustPlay,
    needs::PlayerLines,
    node::NodeView,
    pairing::Pairing,
    question::NO_HORIZON,
    terms::Terms,
    threats,
    zones::{Proof, Solved},
};

/// The proof of a node that needs no search, or else the moves that are worth trying.
pub(super) fn settle_on_sight<const W: usize>(
    view: &NodeView<W>,
    pairing: Option<&mut Pairing<W>>,
) -> ControlFlow<Solved<W>, MustPlay<W>> {
    let must_play = threats::forced_play(view)?;
    if !view.node.is_attacking() || view.attack.is_many() {
        return Continue(must_play);
    }
    // Neither defence needs a line of the defender's, or needs the attacker's to stay open, so they
    // hold on any terms.
    if let Some(paired) = pairing.and_then(|it| it.find(view)) {
        return Break(Solved::of(Proof::Holds(paired)));
    }
    if view.attack.potential().is_harmless(0) {
        return Break(Solved::of(Proof::Holds(view.cover(view.attack))));
    }
    Continue(must_play)
}

impl<const W: usize> NodeView<'_, W> {
    /// Those of `moves` that differ from a pass, and on strict terms one that stands for the rest.
    ///
    /// On generous terms the proving side is kept to these cells too. They only get fewer, so a
    /// proof never needs a cell on which a skipped move was made.
    pub(super) fn not_idle(&self, moves: CellSet<W>) -> CellSet<W> {
        let node = self.node;
        // A line that the defender has no time to complete does not count. But where the zones of
        // a win are believed, the defender must still try its cells, since null-move stones could
        // bring the line within reach.
        let has_limit = node.is_attacking() || node.terms.overruns(node.mover);
        let defence = if node.horizon != NO_HORIZON && has_limit {
            // The attacker would do better to start the win than to block a line that needs all of
            // this time, unless the win is by waiting.
            let time = usize::from(node.horizon) - usize::from(node.is_attacking());
            self.defence.within(time)
        } else {
            self.defence
        };
        let mut unused = moves - self.cover(self.attack);
        if !unused.is_empty() {
            unused -= self.cover(defence);
        }
        if node.terms != Terms::Strict {
            return moves - unused;
        }
        let is_idle = |&cell: &usize| {
            let flanked =
                |side: PlayerLines<W>| side.among(self.graph.flanked_by(cell), true).count();
            flanked(self.attack) + flanked(defence) == 0
        };
        let idle: CellSet<W> = unused.iter().filter(is_idle).collect();
        moves - idle.without_first()
    }

    /// Those of `moves` that are not the mirror image of an earlier one.
    pub(super) fn not_mirrored(&self, moves: CellSet<W>) -> CellSet<W> {
        let later_images = self
            .graph
            .mirrors(self.node.mirrors)
            .flat_map(|(_, mirror)| {
                let image = |cell: usize| Some(mirror[cell].into()).filter(|&image| image > cell);
                moves.iter().filter_map(image)
            });
        moves - later_images.collect()
    }

    /// Those of `moves` that might be better than a move at `cell`.
    ///
    /// If every open line through some cell also passes through `cell`, then whatever strategy
    /// follows a move there works as well after a move at `cell`, with the two cells swapped.
    /// The swap may put the other player on `cell`, so it must not be a flank.
    pub(super) fn not_dominated(&self, moves: CellSet<W>, cell: usize) -> CellSet<W> {
        let is_costly = || self.attack.is_many() || self.defence.is_many();
        if moves.is_empty() || self.graph.flanks.contains(cell) || is_costly() {
            return moves;
        }
        let through = self.graph.through(cell);
        let elsewhere = |side: PlayerLines<W>| side.among(through, false).sum::<CellSet<W>>();
        moves & (elsewhere(self.attack) | elsewhere(self.defence) | self.graph.frontier)
    }
}
