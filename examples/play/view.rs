//! Pictures of the board.

use std::fmt::{self, Display, Formatter, Write};

use anstyle::{AnsiColor, Style};
use xtreme_tictactoe::{Coord, Game, Line, Player};

use crate::numbered;

/// A game's board. In colour, the last move and the winning runs stand out.
pub struct View<'a> {
    game: &'a Game,
    compact: bool,
    has_colour: bool,
    last_move: Option<Coord>,
    winning_lines: Vec<Line>,
}

impl<'a> View<'a> {
    pub fn new(game: &'a Game, compact: bool, has_colour: bool) -> Self {
        Self {
            game,
            compact,
            has_colour,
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
        numbered::write(f, self.game.board(), |line, at, mark| match mark {
            Some(player) => self.write_mark(line, at, player),
            None => line.write_char('.'),
        })
    }

    fn write_mark(&self, f: &mut impl Write, at: Coord, player: Player) -> fmt::Result {
        if !self.has_colour {
            return write!(f, "{player}");
        }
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
        } else if self.has_colour {
            self.write_grid(f)
        } else {
            self.game.board().fmt(f)
        }
    }
}
