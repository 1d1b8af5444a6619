//! Why a proof is refused.

use alloc::{format, string::String};

use crate::{Coord, Game, Player};

/// The reason why a text is not a true [`Proof`](crate::Proof).
///
/// The message gives the line that cannot be read, or the position in which the proof fails.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("{0}")]
pub struct ParseProofError(pub(super) String);

/// What is wrong with a strategy.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub(crate) enum Fault {
    #[error("the check was stopped")]
    Stopped,
    #[error("it is past the limits on listed cells or open lines")]
    TooLarge,
    #[error("{0} is listed or paired twice, or is not an empty cell of the board")]
    NotFree(Coord),
    #[error("it starts with a move by the wrong player")]
    WrongTurn,
    #[error("plan {0} is missing, or is used out of order")]
    NoPlan(usize),
    #[error("it has a plan that play never reaches")]
    Unused,
    #[error("a move or a pair needs a cell that is not free")]
    Taken,
    #[error("it has no safe answer to {}", .0.map_or("*".into(), |at| format!("{at}")))]
    Unanswered(Option<Coord>),
    #[error("a reply is named twice")]
    NamedTwice,
    #[error("the opponent can complete a line")]
    OpponentWins,
    #[error("it ends without a win")]
    NoWin,
    #[error("one of the opponent's lines contains no pair")]
    Unpaired,
    #[error("the opponent's potential is not below a half")]
    HighPotential,
    #[error("plan {0} does not fit the position")]
    DoesNotFit(usize),
}

impl Fault {
    /// The error for a fault that shows after some more `moves` of a game. `None` is a pass.
    pub(super) fn at(
        self,
        game: &Game,
        moves: &[Option<Coord>],
        player: Player,
    ) -> ParseProofError {
        let name = |at: &Option<Coord>| at.map_or(" pass".into(), |at| format!(" {at}"));
        let (start, moves) = (game.notation(), String::from_iter(moves.iter().map(name)));
        ParseProofError(match self {
            Self::Stopped => format!("{self}"),
            _ => format!("{player}'s strategy fails at {start}{moves}: {self}"),
        })
    }
}
