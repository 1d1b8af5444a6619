//! Proves the value of a position, by proof-number search with relevance zones.
//!
//! A proof goes from [`Solver`] to a `Prover`, which has a `RootQuestion` put to the `search` in
//! turns until it is answered. On a wide board [`eval`](crate::eval) steers the attacks, but no
//! proof rests on it.
//!
//! | File | Job |
//! |---|---|
//! | `prover` | One position, and what the crate can ask about it |
//! | `root_question` | Who can force a win? The attempts at that, and their shares |
//! | `search` | The main search. A new pruning rule goes in its `pruning`. |
//! | `vcf` | A second search, of runs of fours only |
//! | `state` | The main search's scope and table, which can follow a game |
//! | `scope`, `reduce`, `limits` | Cutting the position down to what that search can hold |
//! | `move_results`, `values` | The value of each move: as it is proved, and for callers |
//! | `shortest`, `within` | The length of a win, and the moves that win within a bound |

mod limits;
mod move_results;
mod prover;
mod reduce;
mod root_question;
mod scope;
mod search;
mod shortest;
mod state;
mod values;
mod vcf;
mod within;

use alloc::vec::Vec;
use core::ops::ControlFlow;

pub use self::values::MoveValues;
pub(crate) use self::{
    prover::{Proved, Prover},
    reduce::Aim,
    search::Move,
    state::SearchState,
};
use crate::{
    Budget, Coord, Game, Halt, Meter, Metered, Outcome, Progress, budget::MIB, lines::Survey,
};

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
/// A search holds up to 1,024 empty cells and goes up to 64 moves deep. Only what is still in play
/// counts, and not the size of the board. A larger position is settled when most of it cannot
/// matter, as in most full-line games, or when one side can force a win in the part where the play
/// is. Otherwise, after some seconds at most, the error is [`SolveError::TooLarge`].
///
/// A position that fits can still take too long, as a close one of gomoku does, or a contrived
/// full-line game with 42 empty cells in many crossing lines. Give a budget to any from a user.
///
/// A win in which every move threatens to win at once may be of any length, and cross any board.
///
/// Under the [exact](crate::Rules::with_exact_length) rule most positions cost about the same. If
/// the value turns on an overline that is still to be made, or on having to move, every move must
/// be searched. That settles any position with 12 empty cells, and short wins on boards up to
/// 32×32.
#[derive(Clone, Debug)]
pub struct Solver {
    memory_limit: usize,
    nodes: u64,
}

impl Solver {
    /// A solver that uses at most 256 MiB. It allocates only as a search needs it.
    #[must_use]
    pub const fn new() -> Self {
        Self::with_memory_limit(256 * MIB)
    }

    /// A solver that uses at most this many bytes of heap, or 1 MiB if that is more.
    ///
    /// With less memory a long search is slower, and a position with very many open lines is
    /// [too large](SolveError::TooLarge) sooner. Under 16 MiB, deep wins at gomoku take several
    /// times as long to find.
    #[must_use]
    pub const fn with_memory_limit(bytes: usize) -> Self {
        Self {
            memory_limit: if bytes < MIB { MIB } else { bytes },
            nodes: 0,
        }
    }

    /// Solves the game's current position. A finished game costs nothing.
    ///
    /// # Errors
    ///
    /// If the budget runs out first, or the position is too large.
    pub fn solve(&mut self, game: &Game, budget: Budget) -> Result<Solution, SolveError> {
        self.solve_metered(game, Meter::new(budget))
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
        self.solve_metered(game, Meter::watched(budget, &mut on_progress))
    }

    /// The rest of the game under perfect play, as the winner hastens it and the loser puts it
    /// off, or `None` for a draw. The line is empty if the game is already won.
    ///
    /// Proving that there is no shorter win can take far longer than [`solve`](Self::solve).
    ///
    /// # Errors
    ///
    /// If the budget runs out first, or the position is too large.
    ///
    /// ```
    /// use xtreme_tictactoe::{Budget, Game, Solver};
    ///
    /// let game: Game = "4x4 k=3 0,0 2,2".parse()?;
    /// let line = Solver::new().shortest_win(&game, Budget::unlimited())?;
    /// assert_eq!(line.map(|moves| moves.len()), Some(5));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn shortest_win(
        &mut self,
        game: &Game,
        budget: Budget,
    ) -> Result<Option<Vec<Coord>>, SolveError> {
        self.nodes = 0;
        if let Some(outcome) = game.outcome() {
            return Ok((outcome != Outcome::Draw).then(Vec::new));
        }
        self.run(game, Aim::Value, Meter::new(budget), |prover, meter| {
            let Outcome::Win(winner) = prover.solve(meter)?.outcome else {
                return Ok(None);
            };
            prover.shortest_win(None, winner, meter).map(Some)
        })
    }

    /// Every move that forces a win in at most `moves` of the mover's moves, itself included, in
    /// row order. There are none once the game is over.
    ///
    /// Only the lines that can be completed in that time are in play. So with a bound under the win
    /// length, the cost follows the bound and the marks, and not the size of the board. The result
    /// does not count towards the memory limit.
    ///
    /// # Errors
    ///
    /// If the budget runs out first, or the position is too large.
    ///
    /// # A maker of puzzles
    ///
    /// A good puzzle has one solution, and no quicker one. That must stay true after each of the
    /// best replies. It must also not start with a block, which any player would find.
    ///
    /// ```
    /// use xtreme_tictactoe::{Bot, Budget, Coord, Game, Solver};
    ///
    /// fn wins(game: &Game, moves: usize) -> Vec<Coord> {
    ///     Solver::new().wins_within(game, moves, Budget::unlimited()).unwrap()
    /// }
    ///
    /// /// The first move, if the position is a good "win in 3".
    /// fn solution(game: &Game) -> Option<Coord> {
    ///     let must_block = game.board().winning_moves(!game.turn()?).next().is_some();
    ///     if must_block || !wins(game, 2).is_empty() {
    ///         return None;
    ///     }
    ///     let [first] = wins(game, 3)[..] else { return None };
    ///
    ///     let mut game = game.clone();
    ///     game.play(first).ok()?;
    ///     for reply in game.move_list() {
    ///         game.play(reply).ok()?;
    ///         let is_best_reply = wins(&game, 1).is_empty();
    ///         if is_best_reply && wins(&game, 2).len() > 1 {
    ///             return None;
    ///         }
    ///         game.undo();
    ///     }
    ///     Some(first)
    /// }
    ///
    /// let mut puzzles = Vec::new();
    /// for seed in 0..20 {
    ///     let mut game: Game = "15x15 k=5".parse()?;
    ///     while let Some(at) = Bot::at_strength(50, seed).choose_move(&game) {
    ///         if let Some(first) = solution(&game) {
    ///             puzzles.push(format!("Win in 3: {}. Play {first}.", game.notation()));
    ///             break; // A later position would often be the same puzzle again.
    ///         }
    ///         game.play(at)?;
    ///     }
    /// }
    /// assert!(!puzzles.is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn wins_within(
        &mut self,
        game: &Game,
        moves: usize,
        budget: Budget,
    ) -> Result<Vec<Coord>, SolveError> {
        self.nodes = 0;
        if moves == 0 || game.outcome().is_some() {
            return Ok(Vec::new());
        }
        self.run(game, Aim::Moves, Meter::new(budget), |prover, meter| {
            prover.wins_within(moves, meter)
        })
    }

    /// The value of every move, as far as it can be proved within the budget.
    ///
    /// The moves share their work and take turns, so a hard one does not starve the rest. The
    /// result holds a copy of the board, which does not count towards the memory limit.
    ///
    /// ```
    /// use xtreme_tictactoe::{Budget, Game, Outcome, Player, Solver};
    ///
    /// let game: Game = "3x3 1,1".parse()?;
    /// let values = Solver::new().solve_moves(&game, Budget::unlimited());
    /// assert_eq!(values.outcome_after((0, 0)), Some(Outcome::Draw));
    /// assert_eq!(values.outcome_after((0, 1)), Some(Outcome::Win(Player::X)));
    /// assert_eq!(values.outcome_after((1, 1)), None);
    /// # Ok::<(), xtreme_tictactoe::ParseError>(())
    /// ```
    pub fn solve_moves(&mut self, game: &Game, budget: Budget) -> MoveValues {
        self.solve_moves_with(game, budget, |_| ControlFlow::Continue(()))
    }

    /// Like [`solve_moves`](Self::solve_moves), with a callback as for
    /// [`solve_with`](Self::solve_with). A stopped call gives the values that it has proved.
    pub fn solve_moves_with(
        &mut self,
        game: &Game,
        budget: Budget,
        mut on_progress: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> MoveValues {
        self.nodes = 0;
        let mut values = MoveValues::unproved(game);
        if game.outcome().is_none() {
            let meter = Meter::watched(budget, &mut on_progress);
            let _unfinished = self.run(game, Aim::Moves, meter, |prover, meter| {
                values.fill_in(prover, meter)
            });
        }
        values
    }

    /// The nodes that the latest call searched, whether or not it finished.
    #[must_use]
    pub const fn nodes(&self) -> u64 {
        self.nodes
    }

    fn solve_metered(&mut self, game: &Game, meter: Meter) -> Result<Solution, SolveError> {
        self.nodes = 0;
        let (outcome, line) = match game.outcome() {
            Some(outcome) => (outcome, Vec::new()),
            None => {
                let proved = self.run(game, Aim::Value, meter, |it, meter| it.solve(meter))?;
                (proved.outcome, proved.line)
            }
        };
        let best_move = line.first().copied();
        Ok(Solution { outcome, best_move })
    }

    /// What `task` makes of a game, which must be unfinished.
    fn run<T>(
        &mut self,
        game: &Game,
        aim: Aim,
        mut meter: Meter,
        task: impl FnOnce(&mut Prover, &mut Meter) -> Metered<T>,
    ) -> Result<T, SolveError> {
        let result = meter.node(0).and_then(|()| {
            let max_lines = limits::max_lines(self.memory_limit);
            let survey = Survey::new(game.board(), game.next_player(), max_lines, &mut meter)?;
            let mut prover = Prover::new(&survey, aim, self.memory_limit);
            task(&mut prover, &mut meter)
        });
        self.nodes = meter.nodes();
        Ok(result?)
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

/// The proved value of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Solution {
    outcome: Outcome,
    best_move: Option<Coord>,
}

impl Solution {
    /// How the game ends if both sides play perfectly.
    #[must_use]
    pub const fn outcome(self) -> Outcome {
        self.outcome
    }

    /// A move that keeps that outcome, or `None` once the game is over.
    ///
    /// It need not be the quickest way to win, and a later version may choose another among
    /// equally good moves.
    #[must_use]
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
            Halt::OutOfBudget | Halt::EndOfSlice => Self::OutOfBudget,
            Halt::Stopped => Self::Stopped,
            Halt::TooLarge => Self::TooLarge,
        }
    }
}
