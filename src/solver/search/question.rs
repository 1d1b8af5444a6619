//! What a search is asked, and what it answers.

use alloc::vec::Vec;
use core::panic::{RefUnwindSafe, UnwindSafe};

use crate::{Board, Meter, Metered, Player, lines::Cell, proof::Strategy};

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
    /// The moves are legal, and only the last one may win.
    pub(crate) moves: &'a [Move],
    pub(crate) attacker: Player,
    pub(crate) horizon: u16,
    /// The side that the search works for. The answer can still favour either side.
    pub(crate) proving_side: Player,
    /// Whether the overlines of the proving side's opponent count too. See [`terms`](super::terms).
    pub(crate) is_strict: bool,
    /// Whether the attacker concedes the [spare fours](super::spare_fours). The attacker must be
    /// the proving side. The question must have no horizon, and must not be strict.
    pub(crate) concedes: bool,
    /// Whether to report the refuted replies to the meter. If so, `moves` must be empty.
    pub(crate) is_watched: bool,
    /// Whether to give the likeliest first moves more of the work than usual. The attacker must be
    /// the proving side, and must be the one to move.
    pub(crate) is_hurried: bool,
}

pub(crate) enum Answer {
    /// The attacker wins. If it is the attacker's turn, `best` is the move. If there is a `zone`,
    /// the win still works when the defender gets one more mark anywhere outside it.
    Wins {
        best: Option<Cell>,
        zone: Option<Vec<Cell>>,
    },
    /// The attacker cannot force a win. If it is the defender's turn, `best` is the move. It is
    /// `None` if every move holds.
    Holds { best: Option<Cell> },
    /// The search holds too little of the position to give an answer.
    CannotSay,
    /// There is no answer yet. This is the proving side's proof number, which exceeds the
    /// threshold.
    Needs(u16),
}

impl Answer {
    /// An answer with no move and no zone.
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

/// A search with sets of any size. The public types that hold a search get their `Send`, `Sync` and
/// unwind safety from these bounds.
pub(crate) trait AnySearch: Send + Sync + UnwindSafe + RefUnwindSafe {
    /// Whether a strict question is of any use.
    fn can_be_strict(&self) -> bool;

    fn ask(&mut self, question: Question, threshold: u16, meter: &mut Meter) -> Metered<Answer>;

    /// Fills in the cells and the plans of the proving side's strategy for this board, and adds any
    /// conceded pairs. The question must have no moves.
    fn record(
        &mut self,
        asked: Question,
        board: &Board,
        strategy: &mut Strategy,
        meter: &mut Meter,
    ) -> Metered<()>;
}
