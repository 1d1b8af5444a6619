//! What the next two moves of each side decide.
//!
//! These rules hold on any terms. A fork lies inside both of its lines, so it overruns neither. And
//! the only way to close an opponent's line is to put a mark in it.

use core::ops::ControlFlow::{self, Break, Continue};

use super::{
    cell_set::CellSet,
    must_play::MustPlay,
    needs::PlayerLines,
    node::NodeView,
    question::Move,
    zones::{self, Solved, WinZones, ZoneProof},
};

/// Settles a node without a search if it can. Otherwise it returns the moves that the threats leave
/// worth trying.
pub(super) fn forced_play<const W: usize>(
    view: &NodeView<W>,
) -> ControlFlow<Solved<W>, MustPlay<W>> {
    let node = view.node;
    let wins = |side: PlayerLines<W>| side.within(1).iter().sum::<CellSet<W>>() & node.empty;
    let (own, other) = match node.is_attacking() {
        true => (view.attack, view.defence),
        false => (view.defence, view.attack),
    };
    let held = Solved::of(ZoneProof::Holds(CellSet::NONE));
    if node.horizon == 0 {
        return Break(held);
    }
    if let Some(cell) = wins(own).first() {
        let proof = match node.is_attacking() {
            true => ZoneProof::Wins(WinZones::of(CellSet::NONE)),
            false => ZoneProof::Holds(zones::widen(view, CellSet::only(cell), 1)),
        };
        return Break(Solved::by(Move::At(cell), &proof));
    }
    if view.attack.is_empty() || (node.is_attacking() && node.horizon == 1) {
        return Break(held);
    }
    if !node.is_attacking() && node.outside_need <= 1 {
        return Break(Solved::of(ZoneProof::Unproved(node.empty)));
    }
    let threats = wins(other);
    if !threats.is_empty() {
        return Continue(MustPlay::blocking(threats));
    }
    // The opponent has no winning move, so a fork is sure to succeed.
    let own = Fours::of(own, view);
    if let Some((fork, _)) = own.forks(view).next() {
        return Continue(MustPlay::among(CellSet::only(fork)));
    }

    let mut must_play = MustPlay::free(view);
    if !node.is_attacking() && node.horizon >= 2 {
        for (fork, wins) in Fours::of(other, view).forks(view) {
            must_play.face_fork(view, fork, wins, own.all);
        }
    }
    Continue(must_play)
}

/// The fours of a side that cannot win at once.
struct Fours<'a, const W: usize> {
    lines: PlayerLines<'a, W>,
    all: CellSet<W>,
    /// The cells that make a four in more than one line.
    double: CellSet<W>,
}

impl<'a, const W: usize> Fours<'a, W> {
    fn of(side: PlayerLines<'a, W>, view: &NodeView<W>) -> Self {
        let lines = side.within(2);
        let (mut all, mut double) = (CellSet::NONE, CellSet::NONE);
        for line in lines.iter() {
            double |= all & line;
            all |= line & view.node.empty;
        }
        Self { lines, all, double }
    }

    /// Each fork, with the winning moves that it would create.
    fn forks(&self, view: &'a NodeView<W>) -> impl Iterator<Item = (usize, CellSet<W>)> {
        self.double.iter().filter_map(|cell| {
            let lines: CellSet<W> = self.lines.among(view.graph.through(cell), true).sum();
            // Overlapping lines can need the same two cells, and that is not a fork.
            let wins = (lines & view.node.empty) - CellSet::only(cell);
            wins.is_several().then_some((cell, wins))
        })
    }
}
