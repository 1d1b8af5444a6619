//! Pictures of the board.

use std::fmt::{self, Display, Formatter, Write};

use anstyle::{AnsiColor, Style};
use xtreme_tictactoe::{Coord, Game, Line, Player};

/// A game in colour. Where colour is not wanted, the output stream takes it out again.
pub struct View<'a> {
    game: &'a Game,
    compact: bool,
    last_move: Option<Coord>,
    winning_lines: Vec<Line>,
}

impl<'a> View<'a> {
    pub fn new(game: &'a Game, compact: bool) -> Self {
        Self {
            game,
            compact,
            last_move: game.history().next_back(),
            winning_lines: game.winning_lines().collect(),
        }
    }

    /// The library's grid, whose letters are the marks in row order.
    fn write_grid(&self, f: &mut Formatter) -> fmt::Result {
        let board = self.game.board();
        let marks = board.cells().filter_map(|(at, mark)| Some((at, mark?)));
        let grid = board.to_string();
        let mut gaps = grid.split(char::is_alphabetic);
        for ((at, player), gap) in marks.zip(&mut gaps) {
            f.write_str(gap)?;
            self.write_mark(f, at, player)?;
        }
        gaps.try_for_each(|gap| f.write_str(gap))
    }

    fn write_compact(&self, f: &mut Formatter) -> fmt::Result {
        let board = self.game.board();
        let digits = |count: usize| (count - 1).to_string().len();
        let (margin, width) = (digits(board.rules().rows()), digits(board.rules().cols()));

        write!(f, "{:margin$}", "")?;
        for col in 0..board.rules().cols() {
            write!(f, " {col:width$}")?;
        }
        for (at, mark) in board.cells() {
            if at.col == 0 {
                write!(f, "\n{:margin$}", at.row)?;
            }
            write!(f, "{:width$}", "")?;
            match mark {
                Some(player) => self.write_mark(f, at, player)?,
                None => f.write_char('.')?,
            }
        }
        writeln!(f)
    }

    fn write_mark(&self, f: &mut Formatter, at: Coord, player: Player) -> fmt::Result {
        let mut style: Style = match player {
            Player::X => AnsiColor::Red.on_default(),
            Player::O => AnsiColor::Cyan.on_default(),
        };
        if self.last_move == Some(at) {
            style = style.bold().underline();
        }
        if self.winning_lines.iter().any(|line| line.contains(at)) {
            style = style.invert();
        }
        write!(f, "{style}{player}{style:#}")
    }
}

impl Display for View<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        if self.compact {
            self.write_compact(f)
        } else {
            self.write_grid(f)
        }
    }
}
