//! Pictures of the board.

use std::fmt::{self, Display, Formatter, Write};

use anstyle::{AnsiColor, Style};
use xtreme_tictactoe::{Coord, Game, Line, Player};

use crate::common::{naming::Naming, numbered};

#[derive(Clone, Copy)]
pub enum Form {
    /// The library's grid.
    Classic,
    /// The same, with labels for rows and columns.
    Labelled,
    /// One line per row, with those labels.
    Compact,
}

/// A game's board. In colour, the last move and the winning runs stand out.
pub struct View<'a> {
    game: &'a Game,
    form: Form,
    naming: Naming,
    has_colour: bool,
    last_move: Option<Coord>,
    winning_lines: Vec<Line>,
}

impl<'a> View<'a> {
    pub fn new(game: &'a Game, form: Form, naming: Naming, has_colour: bool) -> Self {
        Self {
            game,
            form,
            naming,
            has_colour,
            last_move: game.last_move(),
            winning_lines: game.winning_lines().collect(),
        }
    }

    /// The library's grid, whose letters are the marks in row order.
    fn write_grid(&self, f: &mut impl Write) -> fmt::Result {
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

    fn write_labelled(&self, f: &mut Formatter) -> fmt::Result {
        let rules = self.game.rules();
        let margin = self.naming.margin();
        write!(f, "{:1$}", "", margin - 1)?;
        (0..rules.cols()).try_for_each(|col| write!(f, "{:>4}", self.naming.column(col)))?;

        let mut grid = String::new();
        self.write_grid(&mut grid)?;
        // The marks are in the second of each row's four lines.
        for (n, line) in grid.lines().enumerate() {
            let label = if n % 4 == 1 {
                self.naming.row(n / 4)
            } else {
                String::new()
            };
            write!(f, "\n{label:>margin$} {line}")?;
        }
        writeln!(f)
    }

    fn write_compact(&self, f: &mut Formatter) -> fmt::Result {
        numbered::write(
            f,
            self.game.board(),
            self.naming,
            |line, at, mark| match mark {
                Some(player) => self.write_mark(line, at, player),
                None => line.write_char('.'),
            },
        )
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
        match self.form {
            Form::Compact => self.write_compact(f),
            Form::Labelled => self.write_labelled(f),
            Form::Classic if self.has_colour => self.write_grid(f),
            Form::Classic => self.game.board().fmt(f),
        }
    }
}
