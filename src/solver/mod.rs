//! Proves the value of a position, by proof-number search with relevance zones.
//!
//! [`Solver`] makes a `Prover` for the position. The prover asks the `search` a `RootQuestion`, and
//! gives it turns until it has an answer. On a wide board, [`eval`](crate::eval) helps to choose
//! which attacks to try first, but no proof depends on it. The [glossary](crate::manual::glossary)
//! explains the words.
//!
//! | File | Job |
//! |---|---|
//! | `prover` | One position, and what the rest of the crate can ask about it |
//! | `root_question` | Who can force a win? The attempts to answer that, and their shares of the budget |
//! | `search` | The main search. A new pruning rule goes in its `pruning`. |
//! | `vcf` | A second search, which tries only series of fours |
//! | `state` | The scope and the tables of the main search, which can be kept through a game |
//! | `scope`, `reduce`, `limits` | Cutting the position down to what the main search can hold |
//! | `move_results`, `values` | The value of each move: how it is proved, and what callers get |
//! | `strategies` | Turning a solved position into a [`Proof`] |
//! | `shortest`, `within` | The length of a win, and the moves that win within a number of moves |

mod limits;
mod move_results;
mod prover;
mod reduce;
mod root_question;
mod scope;
mod search;
mod shortest;
mod state;
mod strategies;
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
    Budget, Coord, Game, Halt, Meter, Metered, Outcome, Progress, Proof, budget::MIB, lines::Survey,
};

/// Proves how a game ends if both sides play perfectly, and finds a move that keeps that outcome.
///
/// Every answer is proved. If the solver cannot finish, it returns an error and never a guess. It
/// remembers nothing from one call to the next, so one solver can serve any games under any rules.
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
/// A search can hold up to 1,024 empty cells, and goes up to 64 moves deep. Only the cells that
/// still matter count, so the board itself can be far larger.
///
/// The solver can settle a position with more cells in two cases. Most of the cells may make no
/// difference, as in most positions of N in a row on N×N, or in the first moves of nine or more in
/// a row. Or one player may have a forced win in the part of the board where the marks are. In
/// other cases it returns [`SolveError::TooLarge`], after some seconds at most.
///
/// A position that fits can still take too long. One example is a gomoku position in which neither
/// player is clearly ahead. Another is an artificial position of N in a row on N×N, with 42 empty
/// cells in many lines that cross. Always set a budget for a position that comes from a user.
///
/// One kind of win has no limit on its length or on the size of the board: a win in which every
/// move threatens to win at once.
///
/// Under the [exact](crate::Rules::with_exact_length) rule, most positions cost about the same as
/// without it. But the outcome can depend on an overline that is not made yet, or on the fact that
/// a player cannot pass. Then the solver must search every move. In that way it can settle any
/// position with 12 empty cells, and short wins on boards up to 32×32.
#[derive(Clone, Debug)]
pub struct Solver {
    memory_limit: usize,
    nodes: u64,
}

impl Solver {
    /// Makes a solver that uses at most 256 MiB of memory. It allocates only what a search needs.
    #[must_use]
    pub const fn new() -> Self {
        Self::with_memory_limit(256 * MIB)
    }

    /// Makes a solver that uses at most this many bytes of heap memory.
    ///
    /// A limit below 1 MiB is treated as 1 MiB. With less memory, a long search is slower, and a
    /// position with very many open lines is more often [too large](SolveError::TooLarge). Below 16
    /// MiB, deep wins at gomoku take several times as long to find.
    #[must_use]
    pub const fn with_memory_limit(bytes: usize) -> Self {
        Self {
            memory_limit: if bytes < MIB { MIB } else { bytes },
            nodes: 0,
        }
    }

    /// Proves the outcome of the game's current position, and finds a move that keeps it.
    ///
    /// If the game is over, it returns that outcome without a search. The docs of [`Solver`] have
    /// an example.
    ///
    /// # Errors
    ///
    /// Returns an error if the budget runs out, or if the position is too large.
    pub fn solve(&mut self, game: &Game, budget: Budget) -> Result<Solution, SolveError> {
        self.solve_metered(game, Meter::new(budget))
    }

    /// Solves a position as [`solve`](Self::solve) does, with a callback that can stop the search.
    ///
    /// It calls `on_progress` many times a second, and stops if the callback returns `Break`. A
    /// short search may end without any call.
    ///
    /// # Errors
    ///
    /// Returns an error if the budget runs out, if the position is too large, or if the callback
    /// stops the search.
    ///
    /// # Example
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

    /// Solves the game's current position, and returns a [`Proof`] that has been checked.
    ///
    /// For a hard position, this takes up to about three times as long as [`solve`](Self::solve).
    /// The budget covers all of that work, but it cannot stop a scan of the board. The memory limit
    /// covers only the search. The proof of gomoku needs about 700 MiB more. See [`Proof`].
    ///
    /// # Errors
    ///
    /// Returns an error if the budget runs out, if the position is too large, or if the outcome is
    /// [not one that a proof can show](SolveError::Unprovable). A series of more than 512 fours is
    /// too large for a proof.
    pub fn prove(&mut self, game: &Game, budget: Budget) -> Result<Proof, SolveError> {
        self.prove_with(game, budget, |_| ControlFlow::Continue(()))
    }

    /// Makes a proof as [`prove`](Self::prove) does, with a callback that works as in
    /// [`solve_with`](Self::solve_with).
    ///
    /// # Errors
    ///
    /// Returns the same errors as `prove`, and also an error if the callback stops the work.
    pub fn prove_with(
        &mut self,
        game: &Game,
        budget: Budget,
        mut on_progress: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Proof, SolveError> {
        self.nodes = 0;
        if game.outcome().is_some() {
            let proof = Proof::checked(game.clone(), Vec::new(), |_| ControlFlow::Continue(()));
            return proof.or(Err(SolveError::Unprovable));
        }
        let meter = Meter::watched(budget, &mut on_progress);
        self.run(game, Aim::Value, meter, |it, meter| it.prove(game, meter))
    }

    /// Returns the moves of both players until the game is won, or `None` if the game is a draw.
    ///
    /// The winner takes the shortest way to win, and the loser the longest defence. The list is
    /// empty if the game is already won.
    ///
    /// This can take far longer than [`solve`](Self::solve), because it must prove that there is no
    /// shorter win.
    ///
    /// # Errors
    ///
    /// Returns an error if the budget runs out, or if the position is too large.
    ///
    /// # Example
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

    /// Returns every move that forces a win within a number of moves, in row order.
    ///
    /// `moves` counts only the moves of the player whose turn it is, and it includes the first one.
    /// So 1 gives the moves that win at once. The list is empty if the game is over.
    ///
    /// The solver looks only at the lines that can be completed in time. So if `moves` is less than
    /// the win length, the cost depends on `moves` and on the marks, and not on the size of the
    /// board. The list does not count towards the memory limit.
    ///
    /// # Errors
    ///
    /// Returns an error if the budget runs out, or if the position is too large.
    ///
    /// # Example: making puzzles
    ///
    /// A good "win in 3" puzzle has exactly one solution, and no quicker win. That must stay true
    /// after each of the opponent's best replies. The solution must also not start with a block,
    /// because any player would find that.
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

    /// Proves the outcome after each legal move, for as many moves as the budget allows.
    ///
    /// The moves share their work and take turns, so one hard move cannot use up the whole budget.
    /// The result holds a copy of the board, which does not count towards the memory limit.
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

    /// Solves each move as [`solve_moves`](Self::solve_moves) does, with a callback that can stop
    /// the search.
    ///
    /// The callback works as in [`solve_with`](Self::solve_with). A stopped call returns the
    /// outcomes that it has proved so far.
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

    /// Returns the number of nodes that the latest call searched, even if that call did not finish.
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

    /// Runs `task` on a prover for the game. The game must not be over.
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
            let survey = survey.with_tilings();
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

/// The proved outcome of a position, and a move that keeps it. [`Solver::solve`] returns it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Solution {
    outcome: Outcome,
    best_move: Option<Coord>,
}

impl Solution {
    /// Returns how the game ends if both sides play perfectly.
    #[must_use]
    pub const fn outcome(self) -> Outcome {
        self.outcome
    }

    /// Returns a move that keeps the outcome, or `None` if the game is over.
    ///
    /// It may not be the quickest way to win. If several moves are equally good, a later version
    /// may choose another one.
    #[must_use]
    pub const fn best_move(self) -> Option<Coord> {
        self.best_move
    }
}

/// The reason why the solver has no answer.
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
    /// [`Solver::prove`] found the outcome, but the checker's rules cannot show it. This can happen
    /// under the exact rule, if the loser loses by making an overline or by having to move.
    #[error("no proof can show this outcome, because it depends on the exact rule")]
    Unprovable,
}

impl From<Halt> for SolveError {
    fn from(halt: Halt) -> Self {
        match halt {
            Halt::OutOfBudget | Halt::EndOfSlice => Self::OutOfBudget,
            Halt::Stopped => Self::Stopped,
            Halt::TooLarge => Self::TooLarge,
            Halt::Unprovable => Self::Unprovable,
        }
    }
}
