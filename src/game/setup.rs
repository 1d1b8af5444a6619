//! Starting a game from a position.

use alloc::vec::Vec;

use super::Record;
use crate::{Board, Coord, Game, Line, Outcome, Player};

impl Game {
    /// A game that starts from a position, which may be a finished one. It has no history, so
    /// [`undo`](Self::undo) stops there.
    ///
    /// # Errors
    ///
    /// If legal play cannot reach the position.
    ///
    /// ```
    /// use xtreme_tictactoe::{Board, Game, Player, PositionError};
    ///
    /// let mut board = Board::new(3)?;
    /// board.make_move((1, 1), Player::X)?;
    /// assert_eq!(Game::from_board(board.clone())?.turn(), Some(Player::O));
    ///
    /// board.make_move((0, 0), Player::X)?;
    /// assert_eq!(Game::from_board(board), Err(PositionError::Counts { x: 2, o: 0 }));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_board(board: Board) -> Result<Self, PositionError> {
        let x = board.marks().filter(|&(_, by)| by == Player::X).count();
        let o = board.mark_count() - x;
        let (first, counts) = (board.rules().first_player(), [x, o]);
        let moved_last = match counts[first.index()].checked_sub(counts[first.opponent().index()]) {
            Some(0) => first.opponent(),
            Some(1) => first,
            _ => return Err(PositionError::Counts { x, o }),
        };

        // Marks without a win among them can be played in any order, so only a win needs
        // explaining: it must have come with the very last move.
        let winner = match Player::BOTH.map(|player| board.has_player_won(player)) {
            [true, true] => return Err(PositionError::BothWon),
            [true, false] => Some(Player::X),
            [false, true] => Some(Player::O),
            [false, false] => None,
        };
        let outcome = match winner {
            None => board.is_full().then_some(Outcome::Draw),
            Some(winner) if winner != moved_last => {
                return Err(PositionError::PlayedAfterWin { winner });
            }
            Some(winner) if winning_move(&board, winner).is_none() => {
                return Err(PositionError::NoWinningMove { winner });
            }
            Some(winner) => Some(Outcome::Win(winner)),
        };

        Ok(Self {
            history: Record::new(board.rules().area() - x - o),
            board,
            next: moved_last.opponent(),
            outcome,
        })
    }
}

/// A mark without which `winner` would have no winning run.
pub(super) fn winning_move(board: &Board, winner: Player) -> Option<Coord> {
    let win_length = board.rules().win_length();
    // The cells of a run that leave less than a win on either side of them.
    let middle = |run: Line| {
        let spare = run.len() - win_length;
        (spare < win_length).then(|| run.part(spare, win_length - spare))
    };

    let mut runs = board.winning_runs(winner);
    let mut candidates: Vec<Coord> = middle(runs.next()?)?.coords().collect();
    for run in runs {
        let middle = middle(run)?;
        candidates.retain(|&at| middle.contains(at));
    }
    candidates.pop()
}

/// Why legal play cannot reach a position. The causes are checked in the order of the variants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// The players cannot have taken turns, starting with the first player.
    #[error("{} or one more, but X has {x} and O has {o}", count_rule(*x, *o))]
    Counts {
        /// The number of X's marks.
        x: usize,
        /// The number of O's marks.
        o: usize,
    },
    /// Each player has a winning run.
    #[error("both players have a winning run")]
    BothWon,
    /// The loser moved last.
    #[error("play went on after {winner} had won")]
    PlayedAfterWin {
        /// The player with a winning run.
        winner: Player,
    },
    /// Whichever mark the winner made last, the game was already won without it.
    #[error("no single last move completes all of {winner}'s winning runs")]
    NoWinningMove {
        /// The player with the winning runs.
        winner: Player,
    },
}

/// Counts that differ by one are wrong only if the player with fewer marks moves first.
fn count_rule(x: usize, o: usize) -> &'static str {
    match x.abs_diff(o) {
        1 if x < o => "X moves first, so X must have as many marks as O",
        1 => "O moves first, so O must have as many marks as X",
        _ => "whoever moves first must have as many marks as the other",
    }
}
