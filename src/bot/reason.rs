//! What a move overlooked, as callers see it.

use core::fmt;

use crate::{Coord, text::padded};

/// What a move overlooked, and the cell to look at. See
/// [`Judgement::reason`](crate::Judgement::reason).
///
/// Each names the first move of a win that is proved. The first four take no search, so they are
/// found with any budget and on any board. Where several cells would do, they have the first in row
/// order.
///
/// It prints as a short sentence to the player who made the move. That has the cell once, as
/// `row,col`, so a program can replace it with a name of its own.
///
/// ```
/// use xtreme_tictactoe::{Coord, Reason};
///
/// let reason = Reason::MissedWin(Coord { row: 0, col: 2 });
/// let sentence = reason.to_string().replace(&reason.cell().to_string(), "c3");
/// assert_eq!(sentence, "You could have won right away at c3.");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Reason {
    /// That cell won at once.
    MissedWin(Coord),
    /// The opponent now wins on that cell, which another move prevented.
    MissedBlock(Coord),
    /// That cell won in two moves, and this one does not.
    MissedFork(Coord),
    /// The opponent now wins in two moves from that cell. Another move prevented that, if only by a
    /// threat that put it off.
    AllowedFork(Coord),
    /// The move gives up a longer forced win, which began on that cell.
    MissedForcedWin(Coord),
    /// After the move the opponent has a longer forced win, which begins on that cell.
    AllowedForcedWin(Coord),
}

impl Reason {
    /// The cell to look at.
    #[must_use]
    pub const fn cell(self) -> Coord {
        let (Self::MissedWin(at)
        | Self::MissedBlock(at)
        | Self::MissedFork(at)
        | Self::AllowedFork(at)
        | Self::MissedForcedWin(at)
        | Self::AllowedForcedWin(at)) = self;
        at
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (start, end) = match self {
            Self::MissedWin(_) => ("You could have won right away at", "."),
            Self::MissedBlock(_) => ("You had to block", ", where your opponent can win."),
            Self::MissedFork(_) => ("You missed a fork at", ", with two ways to win."),
            Self::AllowedFork(_) => ("Your opponent can fork at", ", with two ways to win."),
            Self::MissedForcedWin(_) => ("You had a winning attack, starting at", "."),
            Self::AllowedForcedWin(_) => {
                ("Your opponent now has a winning attack, starting at", ".")
            }
        };
        padded(f, format_args!("{start} {}{end}", self.cell()))
    }
}
