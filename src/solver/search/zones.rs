//! Proofs, and their relevance zones: the cells that they depend on.
//!
//! A proof that a move fails has a *zone*. Every move outside the zone fails too. The reason is
//! that the proof would still work if that move were made as well, and an extra mark never hurts
//! its owner.
//!
//! Under the exact rule, this is true only for a player who is treated generously. So on strict
//! [terms](super::terms) the zones are not used.
//!
//! # An example
//!
//! X attacks at five in a row, and O is to move. This row holds all of X's marks:
//!
//! ```text
//! a b c d e f g
//! . . X X X . .
//! ```
//!
//! 1. O passes, which is called a null move. X plays `b`, and then wins at `a` or `f`. The proof
//!    used only those cells, so its zone is {a, b, f}. An O on any other cell is a *null-move
//!    stone*, which changes nothing. So `MustPlay::refute` crosses off the rest of the board
//!    without a search.
//! 2. O tries `a`. X plays `f`, and then wins at `b` or `g`. The zone is {b, f, g}.
//! 3. Only `b` and `f` are left. If both lose too, `MustPlay::conclude` joins all four zones into
//!    the zone of this position. The nodes higher up use that zone in the same way.
//!
//! For a threat as short as this one, `MustPlay::face_fork` does the first two steps without a
//! search.
//!
//! Now suppose that O has `. O O O .` somewhere, with both ends closed. One more stone there is a
//! four, and O would then win before X. So those two cells are added to every zone
//! ([`WinZones::against_a_win`]), and the search tries them.
//!
//! If O has only `. O O . .`, one more stone is harmless, so the first zone leaves out that line.
//! Two more stones are not harmless, so the second zone includes it. Step 1 has already used one
//! stone, for the moves that it crossed off. So the first zone of the whole position must contain
//! the second zone of the pass ([`WinZones::after_a_null_move`]).

use super::{cell_set::CellSet, node::NodeView, question::Move};

#[derive(Clone, Copy)]
pub(super) enum ZoneProof<const W: usize> {
    Wins(WinZones<W>),
    /// The defender holds, and would still hold if the attacker got every empty cell outside this
    /// zone. With a horizon the zone is not valid, because those marks could give the attacker time
    /// for more lines.
    Holds(CellSet<W>),
    /// The search found no win, because the defender might escape in a line outside the graph. That
    /// escape is not proved, so it is never reported as a defence. Its zone drops the attacker's
    /// moves as a real one does, which can only make the search miss a win.
    Unproved(CellSet<W>),
}

#[derive(Clone, Copy)]
pub(super) struct Solved<const W: usize> {
    pub(super) proof: ZoneProof<W>,
    /// If the proof favours the mover, this is its first move. It is `None` if any move will do.
    pub(super) best: Option<u16>,
}

impl<const W: usize> Solved<W> {
    pub(super) fn of(proof: ZoneProof<W>) -> Self {
        Self { proof, best: None }
    }

    /// The result of a node where a move or a pass leads to a proof for the mover. The cell of the
    /// move must stay empty, so it is added to the zones.
    pub(super) fn by(played: Move, proof: &ZoneProof<W>) -> Self {
        let cell = played.cell();
        let played = CellSet::from_iter(cell);
        let proof = match *proof {
            ZoneProof::Wins(zones) => ZoneProof::Wins(zones.map(|zone| zone | played)),
            ZoneProof::Holds(zone) => ZoneProof::Holds(zone | played),
            ZoneProof::Unproved(zone) => ZoneProof::Unproved(zone | played),
        };
        let best = cell.map(|cell| cell as u16);
        Self { proof, best }
    }
}

/// There are three zones. At five in a row, a fourth would have to include every blank line.
pub(super) const LEVELS: usize = 3;

/// The zones of a win. The defender may get one extra mark outside the first zone, another outside
/// the second, and so on. As long as those marks complete no line, the attacker still wins within
/// the horizon. Each zone contains the one before it.
///
/// A single zone is not enough here. If the defender got every cell outside it, the defender would
/// win there. The idea of a series of growing zones is from Wu and Lin's relevance zones for
/// Connect6.
#[derive(Clone, Copy)]
pub(super) struct WinZones<const W: usize> {
    zones: [CellSet<W>; LEVELS],
    /// The number of zones that are known. Any later zone is the whole board, including the cells
    /// outside the graph.
    known: u8,
}

impl<const W: usize> WinZones<W> {
    /// The zones of a win that needs only these cells to stay empty.
    pub(super) fn of(cells: CellSet<W>) -> Self {
        let (zones, known) = ([cells; LEVELS], LEVELS as u8);
        Self { zones, known }
    }

    /// The zones that prevent the defender, who is to move, from completing a line.
    ///
    /// To complete a line with this move, the defender needs null-move stones on all of its other
    /// empty cells. So `n` stones are enough only for a line that needs at most `n + 1` marks. The
    /// `n`th zone contains all such lines, so the last of those stones is not allowed.
    pub(super) fn against_a_win(view: &NodeView<W>) -> Self {
        let (mut zones, mut known) = ([CellSet::NONE; LEVELS], 0);
        let mut cells = CellSet::NONE;
        for (level, need) in (0..LEVELS).zip(2..) {
            let is_outside = usize::from(view.node.outside_need) <= need;
            if is_outside || view.defence.within(need).is_many() {
                break;
            }
            cells |= view.defence.needing(need).sum::<CellSet<W>>() & view.node.empty;
            (zones[level], known) = (cells, known + 1);
        }
        Self { zones, known }
    }

    /// The invariant: each known zone contains the one before.
    pub(super) fn are_nested(&self) -> bool {
        let known = &self.zones[..self.known.into()];
        known.windows(2).all(|pair| (pair[0] - pair[1]).is_empty())
    }

    pub(super) fn get(&self, level: usize) -> Option<CellSet<W>> {
        self.zones[..self.known.into()].get(level).copied()
    }

    /// The zones that are left after the first null-move stone is used for a move that was not
    /// tried.
    pub(super) fn after_a_null_move(mut self) -> Self {
        self.zones.rotate_left(1);
        self.known = self.known.saturating_sub(1);
        self
    }

    /// The zones that are left after the defender gets this cell, or `None` if every zone contains
    /// it. The stone uses up the largest zone that does not contain it.
    pub(super) fn after_a_stone(mut self, cell: usize) -> Option<Self> {
        let known = &self.zones[..self.known.into()];
        let level = known.iter().rposition(|zone| !zone.contains(cell))?;
        self.zones[level..].rotate_left(1);
        self.known -= 1;
        Some(self)
    }

    pub(super) fn union(self, other: Self) -> Self {
        Self {
            zones: core::array::from_fn(|level| self.zones[level] | other.zones[level]),
            known: self.known.min(other.known),
        }
    }

    pub(super) fn map(self, change: impl Fn(CellSet<W>) -> CellSet<W>) -> Self {
        let zones = self.zones.map(change);
        Self { zones, ..self }
    }
}

/// Widens the zone of a defence until it has `count` cells of each of the attacker's lines. Then
/// the attacker needs that many moves, even with every cell outside the zone.
pub(super) fn widen<const W: usize>(
    view: &NodeView<W>,
    zone: CellSet<W>,
    count: usize,
) -> CellSet<W> {
    let node = view.node;
    if view.attack.is_many() {
        return node.empty;
    }
    let mut zone = zone & node.empty;
    for line in view.attack.iter() {
        for _ in (line & zone).len()..count {
            let outside = (line & node.empty) - zone;
            zone |= CellSet::from_iter(outside.first_avoiding(node.untried));
        }
    }
    zone
}
