//! A move beside the best one.

use core::fmt;

use super::{Advice, Reason};

/// A move is a mistake if it scores this much less than the best. From an even position, that
/// leaves about one game in five.
pub(super) const MISTAKE: i32 = 250;

/// A lead this large nearly always wins, so any more of it is not counted.
pub(super) const DECISIVE: i32 = 600;

/// How a move compares with the best. It prints as `good`, `mistake` or `blunder`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Verdict {
    /// It keeps the outcome, or loses little. A slower win is as good as a quicker one, and so is
    /// almost any move in a game that is lost already.
    Good,
    /// It loses much by the engine's estimate, or it loses a game that another move might have
    /// saved. A proved verdict is never this.
    Mistake,
    /// It gives up a forced win, or turns a position that holds into a lost one.
    ///
    /// The outcome after the move is always proved. If the move gives up a win, that win is proved
    /// too. On an open board the solver cannot prove a draw. So a position also counts as holding
    /// if its best move does not look bad, and the solver searched at least 150,000 nodes without
    /// finding a win against that move.
    Blunder,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Good => "good",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        })
    }
}

/// What [`Engine::judge`](crate::Engine::judge) thinks of a move.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Judgement {
    pub(super) verdict: Verdict,
    pub(super) reason: Option<Reason>,
    pub(super) best: Advice,
    pub(super) played: Advice,
}

impl Judgement {
    /// How the move compares with the best.
    #[must_use]
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// What the move overlooked: the first kind of [`Reason`] that applies.
    ///
    /// Every blunder has one. So may a move that is good because it keeps the outcome, such as one
    /// that ignores a threat in a game that was lost already. A mistake may have none. Then
    /// [`Game::purpose_of`](crate::Game::purpose_of) can say what the best move and the reply do.
    #[must_use]
    pub fn reason(&self) -> Option<Reason> {
        self.reason
    }

    /// Whether the outcomes before and after the move are both proved, and so the verdict is.
    #[must_use]
    pub fn is_proved(&self) -> bool {
        self.best.outcome().is_some() && self.played.outcome().is_some()
    }

    /// The best move, scored for the mover. It never scores less than the one that was played,
    /// and may be that one.
    #[must_use]
    pub fn best(&self) -> &Advice {
        &self.best
    }

    /// The move that was played, scored for the mover. After a mistake or a blunder, the best reply
    /// is second in its [line](Advice::line).
    #[must_use]
    pub fn played(&self) -> &Advice {
        &self.played
    }
}
