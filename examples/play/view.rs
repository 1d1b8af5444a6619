//! Pictures of the board.

use std::fmt::{self, Display, Formatter, Write};

use anstyle::{AnsiColor, Style};
use xtreme_tictactoe::{Coord, Game, Player, Rules};

use crate::common::{
    naming::Naming,
    numbered::{self, Spacing},
};

#[derive(Clone, Copy)]
pub enum Form {
    /// The same grid as the library prints.
    Classic,
    /// The same, with labels for rows and columns.
    Labelled,
    /// One line per row, with those labels.
    Compact(Spacing),
}

impl Form {
    /// How many characters wide the picture is.
    pub fn width(self, rules: Rules, naming: Naming) -> usize {
        let per_cell = match self {
            Self::Classic | Self::Labelled => 4,
            Self::Compact(Spacing::Single) => 2,
            Self::Compact(_) => 1 + naming.column(rules.cols() - 1).len(),
        };
        naming.margin() + per_cell * rules.cols()
    }
}

/// How the last move stands out.
#[derive(Clone, Copy, PartialEq)]
pub enum Highlight {
    /// The last move is not marked, as in a pipe.
    None,
    Brackets,
    /// The winning runs stand out too.
    Colour,
}

/// A game's board, ready to print.
pub struct View<'a> {
    pub game: &'a Game,
    pub form: Form,
    pub naming: Naming,
    pub highlight: Highlight,
}

impl View<'_> {
    fn write_grid(&self, f: &mut String, has_labels: bool) -> fmt::Result {
        let (rules, width) = (self.game.rules(), self.naming.margin());
        let margin = |label: &str| match has_labels {
            true => format!("{label:>width$} "),
            false => String::new(),
        };
        if has_labels {
            let labels = (0..rules.cols()).map(|col| format!("{:>4}", self.naming.column(col)));
            writeln!(f, "{}{}", " ".repeat(width - 1), String::from_iter(labels))?;
        }
        let padding = margin("") + &"   |".repeat(rules.cols() - 1);
        for row in 0..rules.rows() {
            if row > 0 {
                writeln!(f, "{}{}", margin(""), "-".repeat(4 * rules.cols() - 1))?;
            }
            let mut cells = String::new();
            for col in 0..rules.cols() {
                cells += if col == 0 { " " } else { " | " };
                self.write_cell(&mut cells, Coord { row, col }, ' ')?;
            }
            let label = margin(&self.naming.row(row));
            writeln!(f, "{padding}\n{label}{}\n{padding}", cells.trim_end())?;
        }
        Ok(())
    }

    fn write_cell(&self, f: &mut String, at: Coord, empty: char) -> fmt::Result {
        let Some(Some(player)) = self.game.board().get(at) else {
            return f.write_char(empty);
        };
        let is_last = self.game.last_move() == Some(at);
        match self.highlight {
            Highlight::Brackets if is_last => return write!(f, "[{player}]"),
            Highlight::Brackets | Highlight::None => return write!(f, "{player}"),
            Highlight::Colour => {}
        }
        let mut style: Style = match player {
            Player::X => AnsiColor::Red.on_default(),
            Player::O => AnsiColor::Cyan.on_default(),
        };
        if is_last {
            style = style.bold().underline();
        }
        if self.game.winning_lines().any(|line| line.contains(at)) {
            style = style.invert();
        }
        write!(f, "{style}{player}{style:#}")
    }
}

impl Display for View<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let (board, mut picture) = (self.game.board(), String::new());
        match self.form {
            Form::Classic if self.highlight == Highlight::None => return board.fmt(f),
            Form::Classic => self.write_grid(&mut picture, false)?,
            Form::Labelled => self.write_grid(&mut picture, true)?,
            Form::Compact(spacing) => {
                let write_cell = |line: &mut String, at, _| self.write_cell(line, at, '.');
                numbered::write(&mut picture, board, self.naming, spacing, write_cell)?;
            }
        }
        if self.highlight == Highlight::Brackets {
            // The brackets take the place of the spaces beside the mark.
            picture = picture.replace(" [", "[").replace("] ", "]");
        }
        f.write_str(&picture)
    }
}
