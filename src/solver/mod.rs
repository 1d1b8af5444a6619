//! Proves the value of a position.
//!
//! A position is cut down to its open lines (`survey`, `reduce`), and then two questions settle
//! it (`prove`): can the player to move force a win, and if not, can the other? Each is put to a
//! depth-first search (`question`, `search`).

mod cells;
mod node;
mod pairing;
mod prove;
mod question;
mod reduce;
mod search;
mod table;
#[cfg(test)]
mod tests;
mod threats;

use core::ops::ControlFlow;

pub(crate) use self::prove::Prover;
use crate::{
    Budget, Coord, Game, Outcome, Progress,
    budget::{Halt, Meter},
    lines::{OpenLine, Survey, potential},
};

/// The most empty cells that a search can hold.
const MAX_CELLS: usize = 1024;

const MIB: usize = 1 << 20;

/// Finds the outcome of a game under perfect play, and a move that keeps it.
///
/// An answer is always proved. When the solver cannot finish it returns an error, never a guess.
/// Nothing is carried from one call to the next, so one solver serves any games under any rules.
///
/// ```
/// use xtreme_tictactoe::{Budget, Game, Outcome, Player, Solver};
///
/// let mut solver = Solver::new();
/// let empty = Game::new(4)?;
/// assert_eq!(solver.solve(&empty, Budget::unlimited())?.outcome(), Outcome::Draw);
///
/// let blunder: Game = "3x3 1,1 0,1".parse()?;
/// let solution = solver.solve(&blunder, Budget::nodes(1_000))?;
/// assert_eq!(solution.outcome(), Outcome::Win(Player::X));
/// assert!(solution.best_move().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Limits
///
/// A search holds up to 1,024 empty cells and goes up to 64 moves deep. A larger position is
/// settled when most of it cannot matter, as in a full-line game of any size, or when one side
/// has a short forced win. Otherwise the error is [`SolveError::TooLarge`].
#[derive(Clone, Debug)]
pub struct Solver {
    memory_limit: usize,
    pruning: Pruning,
    nodes: u64,
}

/// The rules that tests switch off, to check the solver against itself.
#[derive(Clone, Copy, Debug)]
struct Pruning {
    pairing: bool,
    zones: bool,
}

impl Solver {
    /// A solver that uses at most 256 MiB. It allocates only as a search needs it.
    pub const fn new() -> Self {
        Self::with_memory_limit(256 * MIB)
    }

    /// A solver that uses at most this many bytes of heap, or 1 MiB if that is more.
    ///
    /// With less memory a long search is slower, and a position with very many open lines is
    /// [too large](SolveError::TooLarge) sooner.
    pub const fn with_memory_limit(bytes: usize) -> Self {
        Self {
            memory_limit: if bytes < MIB { MIB } else { bytes },
            pruning: Pruning {
                pairing: true,
                zones: true,
            },
            nodes: 0,
        }
    }

    /// Solves the game's current position. A finished game costs nothing.
    ///
    /// # Errors
    ///
    /// If the budget runs out first, or the position is too large.
    pub fn solve(&mut self, game: &Game, budget: Budget) -> Result<Solution, SolveError> {
        self.run(game, Meter::new(budget))
    }

    /// Like [`solve`](Self::solve), but calls `on_progress` many times a second, and stops if it
    /// returns `Break`. A short search may end without a call.
    ///
    /// # Errors
    ///
    /// As for `solve`, or if `on_progress` stops the search.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    /// use xtreme_tictactoe::{Budget, Game, SolveError, Solver};
    ///
    /// let gomoku: Game = "15x15 k=5".parse()?;
    /// let result = Solver::new().solve_with(&gomoku, Budget::unlimited(), |progress| {
    ///     if progress.nodes() < 500 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    /// });
    /// assert_eq!(result, Err(SolveError::Stopped));
    /// # Ok::<(), xtreme_tictactoe::ParseError>(())
    /// ```
    pub fn solve_with(
        &mut self,
        game: &Game,
        budget: Budget,
        mut on_progress: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Solution, SolveError> {
        self.run(game, Meter::watched(budget, &mut on_progress))
    }

    /// The nodes that the latest call searched, whether or not it finished.
    pub const fn nodes(&self) -> u64 {
        self.nodes
    }

    fn run(&mut self, game: &Game, mut meter: Meter) -> Result<Solution, SolveError> {
        let solution = match game.outcome() {
            Some(outcome) => Ok(Solution {
                outcome,
                best_move: None,
            }),
            None => Prover::new(self, game.board(), game.next_player(), &mut meter)
                .and_then(|prover| prover.solve(&mut meter)),
        };
        self.nodes = meter.nodes();
        solution
    }

    // Half of the memory is for the table and a quarter for the lists of lines at each ply. The
    // rest is for the survey and for what is made from it, at well under 128 bytes a line.

    fn table_bytes(&self) -> usize {
        self.memory_limit / 2
    }

    fn list_bytes(&self) -> usize {
        self.memory_limit / 4
    }

    fn max_lines(&self) -> usize {
        (self.memory_limit / 1024).min(16 * MAX_CELLS)
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

/// The proved value of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Solution {
    outcome: Outcome,
    best_move: Option<Coord>,
}

impl Solution {
    /// How the game ends if both sides play perfectly.
    pub const fn outcome(self) -> Outcome {
        self.outcome
    }

    /// A move that keeps that outcome, or `None` once the game is over.
    ///
    /// It need not be the quickest way to win, and a later version may choose another among
    /// equally good moves.
    pub const fn best_move(self) -> Option<Coord> {
        self.best_move
    }
}

/// Why the solver has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The [`Budget`] ran out.
    #[error("the budget ran out before the position was solved")]
    OutOfBudget,
    /// The callback stopped the search.
    #[error("the search was stopped before the position was solved")]
    Stopped,
    /// The position is beyond the solver's [limits](Solver#limits) or its memory limit.
    #[error("too much of the board is still in play for the solver's size and memory limits")]
    TooLarge,
}

impl From<Halt> for SolveError {
    fn from(halt: Halt) -> Self {
        match halt {
            Halt::OutOfBudget => Self::OutOfBudget,
            Halt::Stopped => Self::Stopped,
        }
    }
}
