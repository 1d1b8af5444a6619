//! The rules that settle a node, or drop some of its moves, without a search.
//!
//! Each rule must be exact on all of the [terms](super::terms) where it is used. It must also put
//! the cells that it depends on in the proof's [zone](super::zones). The tests check both things
//! against minimax.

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
    zones::{Solved, ZoneProof},
};

/// Returns the proof of a node that needs no search. Otherwise it returns the moves that are worth
/// trying.
pub(super) fn settle_on_sight<const W: usize>(
    view: &NodeView<W>,
    pairing: Option<&mut Pairing<W>>,
) -> ControlFlow<Solved<W>, MustPlay<W>> {
    let must_play = threats::forced_play(view)?;
    if !view.node.is_attacking() || view.attack.is_many() {
        return Continue(must_play);
    }
    // These two defences use none of the defender's lines, and they do not need the attacker's
    // lines to stay open. So they hold on any terms.
    if let Some(paired) = pairing.and_then(|it| it.find(view)) {
        return Break(Solved::of(ZoneProof::Holds(paired)));
    }
    if view.attack.potential().is_harmless(0) {
        return Break(Solved::of(ZoneProof::Holds(view.cover(view.attack))));
    }
    Continue(must_play)
}

impl<const W: usize> NodeView<'_, W> {
    /// Drops the moves that are the same as a pass. On strict terms it keeps one of them, which
    /// stands for all.
    ///
    /// On generous terms, the proving side is also limited to the cells that are kept. That set
    /// only gets smaller as the game goes on. So a proof never needs a cell on which a skipped move
    /// was made.
    pub(super) fn not_idle(&self, moves: CellSet<W>) -> CellSet<W> {
        let node = self.node;
        // A line that the defender has no time to complete does not count. There is one exception:
        // if the zones of a win will be used, the defender must still try the cells of such a line.
        // Null-move stones could give the defender enough time for it.
        let has_limit = node.is_attacking() || node.terms.overruns(node.mover);
        let defence = if node.horizon != NO_HORIZON && has_limit {
            // If a defender's line needs all of the time that is left, the attacker does better to
            // start the win than to block that line. The exception is a win that needs a waiting
            // move.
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

    /// Drops each move that is the mirror image of an earlier move.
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
}
