//! The one form in which notation is written. `Debug` shows it too.

use core::fmt::{self, Display, Formatter, Write};

use crate::{Board, Game, Player, Rules};

/// Writes the [notation](crate#notation), such as `3x3` or `15x15 k=5`.
impl Display for Rules {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows(), self.cols())?;
        write_win_length(f, *self)
    }
}

impl Board {
    /// The board as one line of [notation](crate#notation), which `FromStr` reads back.
    ///
    /// ```
    /// use xtreme_tictactoe::{Board, Player};
    ///
    /// let mut board = Board::new(3)?;
    /// board.make_move((0, 2), Player::O)?;
    /// assert_eq!(board.notation().to_string(), "..O/.../...");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn notation(&self) -> impl Display {
        Notation(self)
    }
}

impl Game {
    /// The start and the moves as one line of [notation](crate#notation), which `FromStr` reads
    /// back.
    ///
    /// ```
    /// use xtreme_tictactoe::Game;
    ///
    /// let mut game = Game::new(3)?;
    /// game.play((1, 1))?;
    /// game.play((0, 0))?;
    /// assert_eq!(game.notation().to_string(), "3x3 1,1 0,0");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn notation(&self) -> impl Display {
        Notation(self)
    }
}

struct Notation<'a, T>(&'a T);

impl Display for Notation<'_, Board> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (at, mark) in self.0.cells() {
            if at.col == 0 && at.row > 0 {
                f.write_char('/')?;
            }
            f.write_char(mark.map_or('.', Player::letter))?;
        }
        write_win_length(f, self.0.rules())
    }
}

impl Display for Notation<'_, Game> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let game = self.0;
        if game.history().len() == game.move_count() {
            write!(f, "{}", game.board().rules())?;
        } else {
            write!(f, "{}", game.start().notation())?;
        }
        game.history().try_for_each(|at| write!(f, " {at}"))
    }
}

fn write_win_length(f: &mut Formatter<'_>, rules: Rules) -> fmt::Result {
    if rules.is_full_line() {
        return Ok(());
    }
    write!(f, " k={}", rules.win_length())
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "Board({})", self.notation())
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "Game({})", self.notation())
    }
}
