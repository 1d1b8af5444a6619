//! Finding winning runs, and room for them, anywhere on a board.

use super::storage::{Visit, either_form};
use crate::{Board, Coord, Line, Player, rules::Direction};

impl Board {
    /// Whether `player` has a winning run in this row. False for a row that does not exist.
    #[inline]
    #[must_use]
    pub fn check_row(&self, row: usize, player: Player) -> bool {
        row < self.rules.rows() && either_form!(&self.storage, has_run(Direction::Row, row, player))
    }

    /// Whether `player` has a winning run in this column. False for a column that does not exist.
    #[inline]
    #[must_use]
    pub fn check_column(&self, col: usize, player: Player) -> bool {
        col < self.rules.cols()
            && either_form!(&self.storage, has_run(Direction::Column, col, player))
    }

    /// Whether `player` has a winning run on any diagonal from top left to bottom right.
    #[inline]
    #[must_use]
    pub fn check_down_diag(&self, player: Player) -> bool {
        self.any_run(player, |run| run.direction() == Direction::DownDiagonal)
    }

    /// Whether `player` has a winning run on any diagonal from bottom left to top right.
    #[inline]
    #[must_use]
    pub fn check_up_diag(&self, player: Player) -> bool {
        self.any_run(player, |run| run.direction() == Direction::UpDiagonal)
    }

    /// Whether `player` has a winning run anywhere.
    ///
    /// For N in a row on N×N this costs O(1), or O(N) if the player has won. Under other rules it
    /// costs at worst O(rows × cols). [`Game::outcome`](crate::Game::outcome) is always O(1).
    ///
    /// ```
    /// use xtreme_tictactoe::{Board, Player, Rules};
    ///
    /// let mut board = Board::with_rules(Rules::new(5, 5, 3)?);
    /// for at in [(2, 0), (1, 1), (0, 2)] {
    ///     board.make_move(at, Player::X)?;
    /// }
    /// assert!(board.check_up_diag(Player::X));
    /// assert!(board.has_player_won(Player::X));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn has_player_won(&self, player: Player) -> bool {
        // Checking every row and column is slow, so a scan first finds the one to check.
        self.any_run(player, |run| match run.direction() {
            Direction::Row => self.check_row(run.start().row, player),
            Direction::Column => self.check_column(run.start().col, player),
            Direction::DownDiagonal => self.check_down_diag(player),
            Direction::UpDiagonal => self.check_up_diag(player),
        })
    }

    /// Whether some line of `win_length` cells holds none of the opponent's marks. Under the
    /// [exact](crate::Rules::with_exact_length) rule, it must also have none of `player`'s just
    /// beyond either end.
    ///
    /// To stop a game early, use [`Game::is_dead`](crate::Game::is_dead), which also counts the
    /// moves that are left.
    ///
    /// This costs O(N) for N in a row on N×N. Under other rules it costs at worst O(rows × cols).
    ///
    /// ```
    /// use xtreme_tictactoe::{Board, Player};
    ///
    /// let mut board = Board::new(2)?;
    /// for at in [(0, 0), (0, 1), (1, 0)] {
    ///     board.make_move(at, Player::X)?;
    /// }
    /// assert!(!board.has_open_line(Player::O));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn has_open_line(&self, player: Player) -> bool {
        either_form!(&self.storage, has_open_line(player))
    }

    /// Shows `visit` each line that 1 to `need` more marks would win for `player`, until it returns
    /// true. With a `need` of 0, it shows the lines that are won already.
    #[inline]
    pub(crate) fn any_line(&self, player: Player, need: usize, visit: Visit) -> bool {
        let need = need.min(self.rules.win_length());
        either_form!(&self.storage, any_line(player, need, visit))
    }

    /// A mark without which `winner` would have no winning run.
    pub(crate) fn last_winning_mark(&self, winner: Player) -> Option<Coord> {
        // The cells that are in every winning line.
        let mut shared: Option<Line> = None;
        self.any_run(winner, |line| {
            shared = shared.unwrap_or(line).overlap(line, self.rules);
            shared.is_none()
        });
        shared?.coords().rfind(|&at| !self.extends_a_win(at))
    }

    /// Whether a winning run would be left beside a mark that was taken away, as in an overline.
    fn extends_a_win(&self, at: Coord) -> bool {
        let (rules, mark) = (self.rules, self.get(at));
        let wins = |direction: Direction, sign: isize| {
            let beside = (1..).map(|n| direction.walk(at, sign * n));
            rules.is_winning_length(beside.take_while(|&cell| self.get(cell) == mark).count())
        };
        (Direction::ALL.into_iter()).any(|direction| wins(direction, -1) || wins(direction, 1))
    }

    /// Whether `test` is true of a line that `player` has won.
    #[inline]
    fn any_run(&self, player: Player, mut test: impl FnMut(Line) -> bool) -> bool {
        either_form!(&self.storage, may_have_won(player)) && self.any_line(player, 0, &mut test)
    }
}
