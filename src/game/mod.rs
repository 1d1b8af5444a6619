//! Turns, history and the outcome.

mod history;
mod moves;
mod setup;

use self::history::MoveLog;
pub use self::{
    history::History,
    moves::{LegalMoves, MoveList},
    setup::PositionError,
};
use crate::{Board, Coord, Line, MoveError, Outcome, Player, Rules, RulesError, rules::Direction};

/// A game in which X and O take turns. It holds only what legal play can reach from its start.
///
/// Two games are equal when they have the same start and the same moves in the same order. To
/// compare positions, compare their [boards](Self::board).
///
/// ```
/// use xtreme_tictactoe::{Game, Outcome, Player};
///
/// let mut game = Game::new(3)?;
/// for at in [(0, 0), (1, 0), (0, 1), (1, 1), (0, 2)] {
///     game.play(at)?;
/// }
/// assert_eq!(game.outcome(), Some(Outcome::Win(Player::X)));
///
/// game.undo();
/// assert_eq!(game.turn(), Some(Player::X));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(PartialEq, Eq, Hash)]
pub struct Game {
    board: Board,
    history: MoveLog,
    next: Player,
    outcome: Option<Outcome>,
}

impl Game {
    /// A new `n`×`n` game, won by `n` in a row.
    ///
    /// # Errors
    ///
    /// If `n` is not from 1 to [`Rules::MAX_SIDE`].
    #[inline]
    pub fn new(n: usize) -> Result<Self, RulesError> {
        Rules::square(n).map(Self::with_rules)
    }

    /// A new game under any rules.
    #[inline(always)]
    #[must_use]
    pub fn with_rules(rules: Rules) -> Self {
        Self {
            board: Board::with_rules(rules),
            history: MoveLog::new(rules.area()),
            next: rules.first_player(),
            outcome: None,
        }
    }

    /// Whether [`play`](Self::play) would accept this move.
    #[inline]
    pub fn is_move_valid(&self, at: impl TryInto<Coord>) -> bool {
        self.outcome.is_none() && self.board.is_move_valid(at)
    }

    /// Makes a move for the player whose turn it is, and returns the outcome if it ends the game.
    ///
    /// This costs O(1) under full-line rules, and at worst O(`win_length`) otherwise.
    ///
    /// # Errors
    ///
    /// If the game is over, or the cell is off the board or taken. The game is then unchanged.
    ///
    /// ```
    /// use xtreme_tictactoe::Game;
    ///
    /// let mut game = Game::new(3)?;
    /// assert_eq!(game.play((1, 1)), Ok(None));
    ///
    /// let refusal = game.play((1, 1)).unwrap_err();
    /// assert_eq!(refusal.to_string(), "1,1 is already taken by X");
    /// # Ok::<(), xtreme_tictactoe::RulesError>(())
    /// ```
    #[inline(always)]
    pub fn play(&mut self, at: impl TryInto<Coord>) -> Result<Option<Outcome>, MoveError> {
        if let Some(outcome) = self.outcome {
            return Err(MoveError::GameOver { outcome });
        }
        let player = self.next;
        let (at, won) = self.board.place(at, player)?;
        self.history.push(at);
        self.next = player.opponent();
        if !won && !self.board.is_full() {
            return Ok(None);
        }
        self.outcome = Some(if won {
            Outcome::Win(player)
        } else {
            Outcome::Draw
        });
        Ok(self.outcome)
    }

    /// Takes back the last move, even a winning one, and returns it, in O(1). At the starting
    /// position it returns `None`.
    #[inline(always)]
    pub fn undo(&mut self) -> Option<Coord> {
        let at = self.history.pop()?;
        self.next = self.next.opponent();
        self.board.clear(at, self.next);
        self.outcome = None;
        Some(at)
    }

    /// Takes back every move, and keeps the memory for the next game.
    pub fn reset(&mut self) {
        while self.undo().is_some() {}
    }

    /// How the game ended, or `None` while it goes on.
    #[inline]
    #[must_use]
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Whose turn it is, or `None` once the game is over.
    #[inline]
    #[must_use]
    pub fn turn(&self) -> Option<Player> {
        self.outcome.is_none().then_some(self.next)
    }

    /// The number of marks on the board, those of the starting position included.
    #[inline]
    #[must_use]
    pub fn move_count(&self) -> usize {
        self.board.mark_count()
    }

    /// The rules that the game is played by.
    #[inline]
    #[must_use]
    pub fn rules(&self) -> Rules {
        self.board.rules()
    }

    /// The current position.
    #[inline]
    #[must_use]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Who moves next, or would if the game went on.
    pub(crate) fn next_player(&self) -> Player {
        self.next
    }

    /// The position before the first move of the history.
    pub(crate) fn start(&self) -> Board {
        let mut start = self.board.clone();
        for at in self.history() {
            start.remove(at);
        }
        start
    }

    /// The moves made since the starting position, oldest first.
    #[inline]
    pub fn history(&self) -> History<'_> {
        self.history.iter()
    }

    /// The latest move, or `None` at the starting position.
    ///
    /// ```
    /// use xtreme_tictactoe::{Coord, Game};
    ///
    /// let mut game = Game::new(3)?;
    /// assert_eq!(game.last_move(), None);
    /// game.play((1, 2))?;
    /// assert_eq!(game.last_move(), Some(Coord { row: 1, col: 2 }));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn last_move(&self) -> Option<Coord> {
        self.history().next_back()
    }

    /// The runs that won the game, each at its full length, and at most one per direction.
    /// There are none unless somebody has won.
    ///
    /// ```
    /// use xtreme_tictactoe::{Coord, Game};
    ///
    /// let mut game = Game::new(2)?;
    /// for at in [(0, 1), (0, 0), (1, 1)] {
    ///     game.play(at)?;
    /// }
    /// let ends: Vec<_> = game.winning_lines().map(|line| (line.start(), line.end())).collect();
    /// assert_eq!(ends, [(Coord { row: 0, col: 1 }, Coord { row: 1, col: 1 })]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn winning_lines(&self) -> impl Iterator<Item = Line> + Clone + use<> {
        let winning_move = match self.outcome {
            Some(Outcome::Win(winner)) => self
                .last_move()
                .or_else(|| self.board.last_winning_mark(winner)),
            _ => None,
        };
        let rules = self.rules();
        let runs = Direction::ALL.map(|direction| {
            let at = winning_move?;
            let run = rules.run_through(at, direction, |cell| {
                self.board.cell(cell) == self.board.cell(at)
            });
            rules.is_winning_length(run.len()).then_some(run)
        });
        let lines = match rules.win_length() {
            1 => [winning_move.map(Line::lone), None, None, None],
            _ => runs,
        };
        lines.into_iter().flatten()
    }
}

impl Clone for Game {
    #[inline]
    fn clone(&self) -> Self {
        Self {
            board: self.board.clone(),
            history: self.history.clone(),
            ..*self
        }
    }

    /// Reuses this game's memory, so that a scratch game for rollouts allocates nothing.
    #[inline]
    fn clone_from(&mut self, source: &Self) {
        (self.next, self.outcome) = (source.next, source.outcome);
        self.board.clone_from(&source.board);
        self.history.clone_from(&source.history);
    }
}
