//! The must-play region: the moves that a node still has to try, and the zones that refute the
//! other moves.
//!
//! [`zones`] has a worked example.

use super::{
    cell_set::CellSet,
    node::{NOTHING_OUTSIDE, NodeView},
    question::{Move, NO_HORIZON},
    terms::Terms,
    zones::{self, Solved, WinZones, ZoneProof},
};

/// If the defender has more moves than this, the search tries a pass first. The zone of the pass
/// then rules out most of them.
const PASS_ABOVE: usize = 16;

pub(super) struct MustPlay<const W: usize> {
    pub(super) moves: CellSet<W>,
    /// Whether the defender's moves outside the graph are still to be refuted.
    may_go_outside: bool,
    /// Whether a pass still has to be tried, either to stand for those moves or to get its zone.
    pub(super) is_pass_due: bool,
    /// The opponent's winning move, if the attacker must block one.
    block: CellSet<W>,
    /// The union of the zones so far. `held` is for a node where the attacker moves, and `won` is
    /// for one where the defender moves.
    held: CellSet<W>,
    won: WinZones<W>,
    /// Whether some moves were refuted by the threat of a fork. That holds only if the defender
    /// gets no extra four, so the zones must prevent one.
    rests_on_a_fork: bool,
    /// Whether the answer to one of the attacker's moves is [unproved](ZoneProof::Unproved).
    is_unproved: bool,
}

impl<const W: usize> MustPlay<W> {
    pub(super) fn among(moves: CellSet<W>) -> Self {
        Self {
            moves,
            may_go_outside: false,
            is_pass_due: false,
            block: CellSet::NONE,
            held: CellSet::NONE,
            won: WinZones::of(CellSet::NONE),
            rests_on_a_fork: false,
            is_unproved: false,
        }
    }

    pub(super) fn free(view: &NodeView<W>) -> Self {
        let node = view.node;
        Self {
            may_go_outside: !node.is_attacking() && node.outside_need != NOTHING_OUTSIDE,
            ..Self::among(node.empty)
        }
    }

    /// The opponent threatens these `wins`, and the mover cannot win at once. So every move except
    /// a block loses.
    pub(super) fn blocking(wins: CellSet<W>) -> Self {
        let block: CellSet<W> = wins.iter().take(2).collect();
        // If there are two winning moves, the mover cannot block both.
        let mut must_play = Self::among(CellSet::NONE);
        if !wins.is_several() {
            must_play.moves = wins;
        }
        (must_play.block, must_play.won) = (block, WinZones::of(block));
        must_play
    }

    /// The attacker threatens a fork at `fork`, which would create the winning moves `wins`. The
    /// defender has only three kinds of answer: take the fork's cell, take one of the winning moves
    /// if there are just two, or delay the fork with a four.
    pub(super) fn face_fork(
        &mut self,
        view: &NodeView<W>,
        fork: usize,
        wins: CellSet<W>,
        fours: CellSet<W>,
    ) {
        let wins: CellSet<W> = wins.iter().take(3).collect();
        let spoilers = if wins.len() == 2 { wins } else { CellSet::NONE };
        let defences = self.moves & (CellSet::only(fork) | spoilers | fours);
        // A four outside the graph would also delay the fork.
        let could_make_a_four = view.node.outside_need <= 2;
        if !could_make_a_four && (defences != self.moves || self.may_go_outside) {
            (self.moves, self.may_go_outside, self.rests_on_a_fork) = (defences, false, true);
            self.won = self.won.union(WinZones::of(wins | CellSet::only(fork)));
        }
    }

    /// Drops each move that is the same as another move. Adds a pass if its zone may rule out many
    /// more.
    pub(super) fn narrow(&mut self, view: &NodeView<W>) {
        let node = view.node;
        if self.moves.is_several() {
            self.moves = view.not_mirrored(view.not_idle(self.moves));
        }
        let is_under_attack = node.seeks_a_win() && !node.is_attacking();
        let wants_a_zone =
            is_under_attack && node.terms != Terms::Strict && self.moves.len() > PASS_ABOVE;
        self.is_pass_due = self.may_go_outside || wants_a_zone;
    }

    pub(super) fn has(&self, played: Move) -> bool {
        played
            .cell()
            .map_or(self.is_pass_due, |cell| self.moves.contains(cell))
    }

    pub(super) fn first(&self) -> Option<Move> {
        let pass = self.is_pass_due.then_some(Move::Pass);
        pass.or(self.moves.first().map(Move::At))
    }

    /// Crosses off a move or a pass that `proof` refutes, and every other move that the same proof
    /// refutes.
    pub(super) fn refute(&mut self, view: &NodeView<W>, played: Move, proof: &ZoneProof<W>) {
        let cell = played.cell();
        let played: CellSet<W> = cell.into_iter().collect();
        debug_assert!((played - self.moves).is_empty(), "a move is refuted once");
        debug_assert_eq!(
            !matches!(proof, ZoneProof::Wins(_)),
            view.node.is_attacking(),
            "a refutation favours the opponent"
        );
        self.moves -= played;
        self.is_pass_due &= cell.is_some();
        self.is_unproved |= matches!(proof, ZoneProof::Unproved(_));
        // A zone assumes that an extra mark never hurts. On strict terms that is not true.
        if view.node.terms == Terms::Strict {
            return;
        }
        match *proof {
            // The union of the zones is a zone for this node. If the attacker gets extra marks
            // outside the union, they are also outside the zone of each single refutation.
            ZoneProof::Holds(zone) | ZoneProof::Unproved(zone) => {
                self.held |= zone;
                if view.node.horizon == NO_HORIZON {
                    self.moves &= zone;
                }
            }
            ZoneProof::Wins(zones) => {
                debug_assert!(zones.are_nested());
                self.won = self.won.union(zones);
                // Dropping the moves outside the zone uses up one level of the zones. That is not
                // worth it for the few defences to a fork.
                if let Some(zone) = zones
                    .get(0)
                    .filter(|_| !self.rests_on_a_fork || cell.is_none())
                    && (self.may_go_outside || self.moves & zone != self.moves)
                {
                    self.moves &= zone;
                    (self.may_go_outside, self.is_pass_due) = (false, false);
                    self.won = self.won.union(zones.after_a_null_move());
                }
            }
        }
    }

    /// The proof that the mover fails. It is called when no move is left to try.
    pub(super) fn conclude(&self, view: &NodeView<W>) -> Solved<W> {
        debug_assert!(self.moves.is_empty() && self.won.are_nested());
        Solved::of(self.proof(view))
    }

    fn proof(&self, view: &NodeView<W>) -> ZoneProof<W> {
        let node = view.node;
        // If a move was skipped as a mirror image of another, its zone is the mirror image of the
        // other's zone.
        let reflect = |zone| view.graph.reflected(zone, node.mirrors);
        if node.is_attacking() {
            let mut zone = reflect(self.held | self.block);
            if !self.block.is_empty() {
                zone = zones::widen(view, zone, 2);
            }
            return match self.is_unproved {
                true => ZoneProof::Unproved(zone),
                false => ZoneProof::Holds(zone),
            };
        }
        if self.may_go_outside {
            return ZoneProof::Unproved(node.empty);
        }
        let safe = WinZones::against_a_win(view);
        let mut zones = self.won.union(safe);
        if self.rests_on_a_fork {
            zones = zones.union(safe.after_a_null_move());
        }
        ZoneProof::Wins(zones.map(reflect))
    }
}
