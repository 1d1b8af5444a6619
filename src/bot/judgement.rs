//! A move beside the best one.

use core::fmt;

use super::{Advice, Reason};
use crate::{
    Outcome, Player,
    alphabeta::{DECIDED, WIN},
};

/// A move is a mistake if it scores this much less than the best. From an even position, that
/// leaves about one game in five.
const MISTAKE: i32 = 250;

/// A lead this large nearly always wins, so any more of it is not counted.
const DECISIVE: i32 = 600;

/// How a move compares with the best. It prints as `good`, `mistake` or `blunder`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// It keeps the outcome, or loses little. A slower win is as good as a quicker one.
    Good,
    /// It loses much by the engine's estimate. A proved verdict is never this.
    Mistake,
    /// It gives up a forced win, or turns a position that holds into a lost one.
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
    best: Advice,
    played: Advice,
    /// One of the reasons that take no search.
    oversight: Option<Reason>,
    is_stopped: bool,
}

impl Judgement {
    /// How the move compares with the best.
    #[must_use]
    pub fn verdict(&self) -> Verdict {
        let (best, played) = (&self.best, &self.played);
        let lead = |advice: &Advice| advice.score().clamp(-DECISIVE, DECISIVE);
        // A position that only looks lost is no reason to overlook a plain threat.
        let is_careless = best.outcome().is_none() && self.oversight.is_some();
        let is_sure = self.is_proved() || !self.is_stopped;
        if is_sure && forced_result(played) < forced_result(best) {
            Verdict::Blunder
        } else if lead(best) - lead(played) >= MISTAKE || is_careless {
            Verdict::Mistake
        } else {
            Verdict::Good
        }
    }

    /// What the move overlooked: the first kind of [`Reason`] that applies.
    ///
    /// Every blunder has one. So may a move that is good because it keeps the outcome, such as one
    /// that ignores a threat in a game that was lost already. A mistake may have none.
    #[must_use]
    pub fn reason(&self) -> Option<Reason> {
        if self.oversight.is_some() || self.verdict() != Verdict::Blunder {
            self.oversight
        } else if forced_result(&self.best) > 0 {
            Some(Reason::MissedForcedWin(self.best.best_move()))
        } else {
            let reply = self.played.line().get(1);
            reply.copied().map(Reason::AllowedForcedWin)
        }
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

    /// The two come from different searches, so what one has shown may correct the other.
    pub(super) fn new(
        mut best: Advice,
        mut played: Advice,
        oversight: Option<Reason>,
        is_stopped: bool,
        mover: Player,
    ) -> Self {
        if best.outcome().is_some() {
            played = played.bounded_by(&best, mover);
        } else if played.outcome() == Some(Outcome::Win(mover)) {
            best = played.clone();
        } else if played.score() > best.score() {
            // That a move draws does not prove that the position does.
            best = played.clone().unproved(WIN);
        }
        Self {
            best,
            played,
            oversight,
            is_stopped,
        }
    }
}

/// 1 if the engine sees a forced win for the mover, and -1 for a forced loss.
fn forced_result(advice: &Advice) -> i32 {
    advice.score() / DECIDED
}
