//! What a callback is shown of a search.

use super::Replies;
use crate::Coord;

/// How far a search has come, as shown to the callback of
/// [`Solver::solve_with`](crate::Solver::solve_with), [`Bot::advise_with`](crate::Bot::advise_with)
/// or any other call whose name ends so.
///
/// The move, the score and the depth are there once a bot has looked one move ahead. The solver
/// has no estimates, and shows its nodes and the [replies](Self::replies) that it has refuted.
///
/// ```
/// use std::ops::ControlFlow;
/// use xtreme_tictactoe::{Bot, Game, Level};
///
/// let game: Game = "15x15 k=5 7,7 8,8".parse()?;
/// let mut shown = None;
/// let advice = Bot::new(Level::Hard, 7).advise_with(&game, |progress| {
///     shown = progress.best_move();
///     if progress.depth() < Some(6) { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
/// });
/// assert_eq!(advice.map(|advice| advice.best_move()), shown);
/// # Ok::<(), xtreme_tictactoe::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Progress {
    pub(super) nodes: u64,
    pub(super) leader: Option<Leader>,
    pub(super) replies: Option<Replies>,
    pub(super) move_index: Option<usize>,
}

/// The best move so far, with its score and the depth that has been searched in full.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Leader {
    pub(crate) at: Coord,
    pub(crate) score: i32,
    pub(crate) depth: usize,
}

impl Progress {
    /// The nodes searched so far.
    #[must_use]
    pub const fn nodes(self) -> u64 {
        self.nodes
    }

    /// The move that looks best so far.
    #[must_use]
    pub fn best_move(self) -> Option<Coord> {
        self.leader.map(|leader| leader.at)
    }

    /// The estimate for that move, on the scale of [`Advice::score`](crate::Advice::score).
    #[must_use]
    pub fn score(self) -> Option<i32> {
        self.leader.map(|leader| leader.score)
    }

    /// About how many moves ahead the bot has looked, counting both sides'. It follows threats
    /// further than that, and unpromising moves less far.
    #[must_use]
    pub fn depth(self) -> Option<usize> {
        self.leader.map(|leader| leader.depth)
    }

    /// How far the solver has come with the proof that it is working on most. The count starts
    /// again when it turns to another move, and may fall for a moment as it picks up its work.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    /// use xtreme_tictactoe::{Budget, Game, Solver};
    ///
    /// let (game, mut last) = ("7x7 k=5".parse::<Game>()?, None);
    /// Solver::new().solve_with(&game, Budget::unlimited(), |progress| {
    ///     last = progress.replies();
    ///     ControlFlow::Continue(())
    /// })?;
    /// assert!(last.is_some_and(|it| it.refuted() < it.total()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn replies(self) -> Option<Replies> {
        self.replies
    }

    /// In a [review](crate::Engine::review_with), the index of the move that is being judged.
    ///
    /// A review first goes through the moves in order. Then it returns to those that need a closer
    /// look, so the index may fall again.
    #[must_use]
    pub const fn move_index(self) -> Option<usize> {
        self.move_index
    }
}
