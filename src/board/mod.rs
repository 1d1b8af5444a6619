//! Marks on a grid, in any arrangement.

mod cells;
mod compare;
mod grid;
mod storage;
mod symmetry;
mod wins;

pub use self::cells::Cells;
pub(crate) use self::storage::{CopiedCells, FreeCells};
use self::storage::{Storage, either_form};
use crate::{Coord, Outcome, Player, Rules, RulesError};

/// A grid of marks, in any arrangement, as a position editor needs.
///
/// A board knows nothing of turns: for those, use [`Game`](crate::Game). Two boards are equal
/// when their rules and their marks are, however the marks got there. `Display` prints the grid.
///
/// ```
/// use xtreme_tictactoe::{Board, Player};
///
/// let mut board = Board::new(2)?;
/// board.make_move((0, 0), Player::O)?;
/// board.make_move((0, 1), Player::O)?;
/// assert!(board.check_row(0, Player::O));
/// assert_eq!(board.to_string().lines().nth(1), Some(" O | O"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Board {
    rules: Rules,
    empty_count: usize,
    storage: Storage,
}

impl Board {
    /// An empty `n`×`n` board, won by `n` in a row.
    ///
    /// # Errors
    ///
    /// If `n` is not from 1 to [`Rules::MAX_SIDE`].
    #[inline]
    pub fn new(n: usize) -> Result<Self, RulesError> {
        Rules::square(n).map(Self::with_rules)
    }

    /// An empty board for any rules.
    #[inline(always)]
    #[must_use]
    pub fn with_rules(rules: Rules) -> Self {
        Self {
            rules,
            empty_count: rules.area(),
            storage: Storage::new(rules),
        }
    }

    /// The rules that the board was made for.
    #[inline]
    #[must_use]
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// What a cell holds: `None` is off the board, and `Some(None)` is empty.
    ///
    /// ```
    /// use xtreme_tictactoe::{Board, Player};
    ///
    /// let mut board = Board::new(3)?;
    /// board.make_move((1, 1), Player::X)?;
    /// assert_eq!(board.get((1, 1)), Some(Some(Player::X)));
    /// assert_eq!(board.get((0, 0)), Some(None));
    /// assert_eq!(board.get((-1, 0)), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn get(&self, at: impl TryInto<Coord>) -> Option<Option<Player>> {
        self.rules.on_board(at).map(|at| self.cell(at))
    }

    /// Whether every cell holds a mark.
    #[inline]
    #[must_use]
    pub fn is_full(&self) -> bool {
        self.empty_count == 0
    }

    /// Whether a cell is on the board and empty.
    #[inline]
    pub fn is_move_valid(&self, at: impl TryInto<Coord>) -> bool {
        let is_free = |at| either_form!(&self.storage, is_free(at));
        at.try_into().is_ok_and(is_free)
    }

    /// Puts a mark in an empty cell, whoever moved last and whoever has won.
    ///
    /// # Errors
    ///
    /// If the cell is off the board or taken. The board is then unchanged.
    #[inline]
    pub fn make_move(&mut self, at: impl TryInto<Coord>, player: Player) -> Result<(), MoveError> {
        let at = at.try_into().ok();
        let Some(free) = at.filter(|at| self.is_move_valid(at)) else {
            return Err(self.refusal(at));
        };
        either_form!(&mut self.storage, mark(free, player));
        self.empty_count -= 1;
        Ok(())
    }

    /// Empties a cell and returns its mark, or `None` if it is empty or off the board.
    #[inline]
    pub fn remove(&mut self, at: impl TryInto<Coord>) -> Option<Player> {
        let at = self.rules.on_board(at)?;
        let player = self.cell(at)?;
        self.clear(at, player);
        Some(player)
    }

    /// What a cell on the board holds.
    #[inline]
    pub(crate) fn cell(&self, at: Coord) -> Option<Player> {
        storage::lowest_mark(either_form!(&self.storage, bits_from(at)))
    }

    /// Marks a free cell. Returns it, and whether the mark wins if `player` had not won before.
    #[inline(always)]
    pub(crate) fn place(
        &mut self,
        at: impl TryInto<Coord>,
        player: Player,
    ) -> Result<(Coord, bool), MoveError> {
        let at = at.try_into().ok();
        if let Some(at) = at
            && let Some(placed) = either_form!(&mut self.storage, put(at, player))
        {
            self.empty_count -= 1;
            return Ok((at, placed));
        }
        Err(self.refusal(at))
    }

    /// Why a cell that is not free cannot be marked.
    #[inline]
    fn refusal(&self, at: Option<Coord>) -> MoveError {
        match at.and_then(|at| Some((at, self.get(at)??))) {
            Some((at, by)) => MoveError::Taken { at, by },
            None => MoveError::OffBoard {
                at,
                rows: self.rules.rows(),
                cols: self.rules.cols(),
            },
        }
    }

    /// Empties a cell that `player` has.
    #[inline(always)]
    pub(crate) fn clear(&mut self, at: Coord, player: Player) {
        either_form!(&mut self.storage, clear(at, player));
        self.empty_count += 1;
    }

    #[inline]
    pub(crate) fn empty_count(&self) -> usize {
        self.empty_count
    }

    #[inline]
    pub(crate) fn mark_count(&self) -> usize {
        self.rules.area() - self.empty_count
    }

    /// Every mark, in row order.
    pub(crate) fn marks(&self) -> impl Iterator<Item = (Coord, Player)> {
        (self.storage.marked_cells(self.rules)).filter_map(|at| Some((at, self.cell(at)?)))
    }
}

impl Clone for Board {
    #[inline]
    fn clone(&self) -> Self {
        Self {
            storage: self.storage.clone(),
            ..*self
        }
    }

    /// Allocates nothing if the two boards are of one size.
    #[inline]
    fn clone_from(&mut self, source: &Self) {
        (self.rules, self.empty_count) = (source.rules, source.empty_count);
        match (&mut self.storage, &source.storage) {
            (Storage::Large(own), Storage::Large(source)) => own.clone_from(source),
            (own, source) => *own = source.clone(),
        }
    }
}

/// Why a move was refused. The causes are checked in the order of the variants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The game has ended. Only a [`Game`](crate::Game) refuses a move for this.
    #[error("the game is over ({outcome})")]
    GameOver {
        /// How it ended.
        outcome: Outcome,
    },
    /// The board has no such cell.
    #[error(
        "{} is off the board: rows are 0 to {} and columns 0 to {}",
        at.as_ref().map_or(&"a negative row or column" as &dyn core::fmt::Display, |at| at),
        rows.saturating_sub(1),
        cols.saturating_sub(1)
    )]
    OffBoard {
        /// The cell, or `None` if the argument was no [`Coord`] at all, such as `(-1, 0)`.
        at: Option<Coord>,
        /// The board's number of rows.
        rows: usize,
        /// The board's number of columns.
        cols: usize,
    },
    /// The cell already holds a mark.
    #[error("{at} is already taken by {by}")]
    Taken {
        /// The cell.
        at: Coord,
        /// Whose mark it holds.
        by: Player,
    },
}
