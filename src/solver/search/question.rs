//! What a search is asked, and what it answers.

use alloc::vec::Vec;
use core::panic::{RefUnwindSafe, UnwindSafe};

use crate::{Meter, Metered, Player, lines::Cell};

/// The horizon of a search that goes to the end of the game.
pub(crate) const NO_HORIZON: u16 = u16::MAX;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Move<At = Cell> {
    At(At),
    /// The null move. It also stands for any move that changes no line in the search.
    Pass,
}

impl Move {
    pub(crate) fn cell(self) -> Option<Cell> {
        match self {
            Self::At(cell) => Some(cell),
            Self::Pass => None,
        }
    }
}

/// "After `moves`, can `attacker` force a win within `horizon` more moves of their own?"
#[derive(Clone, Copy)]
pub(crate) struct Question<'a> {
    /// Who makes the first of the moves.
    pub(crate) mover: Player,
    /// They are legal, and only the last may win.
    pub(crate) moves: &'a [Move],
    pub(crate) attacker: Player,
    pub(crate) horizon: u16,
    /// The side to search on behalf of, though the answer may favour either.
    pub(crate) proving_side: Player,
    /// Whether the other side's overlines count too. See [`terms`](super::terms).
    pub(crate) is_strict: bool,
    /// Whether to tell the meter of the replies that are refuted. There must be no `moves`.
    pub(crate) is_watched: bool,
    /// Whether to give the likeliest first moves more of the work than usual. The attacker must be
    /// the proving side, and must be the one to move.
    pub(crate) is_hurried: bool,
}

pub(crate) enum Answer {
    /// `best` is the attacker's move, if it is the attacker's turn. The win would survive one
    /// more mark of the defender's anywhere outside `zone`, if there is one.
    Wins {
        best: Option<Cell>,
        zone: Option<Vec<Cell>>,
    },
    /// `best` is the defender's move, if it is the defender's turn and not every move will do.
    Holds { best: Option<Cell> },
    /// The search holds too little of the position to say.
    CannotSay,
    /// The proving side's proof number, which exceeds the threshold.
    Needs(u16),
}

impl Answer {
    /// One that needs no move.
    pub(crate) fn plain(wins: bool) -> Self {
        let (best, zone) = (None, None);
        match wins {
            true => Self::Wins { best, zone },
            false => Self::Holds { best },
        }
    }

    pub(crate) fn is_win(&self) -> bool {
        matches!(self, Self::Wins { .. })
    }
}

/// A search, whatever the width of its sets. The bounds pass on to the public types that hold one.
pub(crate) trait AnySearch: Send + Sync + UnwindSafe + RefUnwindSafe {
    /// Whether a strict question is of any use.
    fn can_be_strict(&self) -> bool;

    fn ask(&mut self, question: Question, threshold: u16, meter: &mut Meter) -> Metered<Answer>;
}
