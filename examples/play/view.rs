//! Pictures of the board.

use std::fmt::{self, Display, Formatter, Write};

use anstyle::{AnsiColor, Style};
use xtreme_tictactoe::{Coord, Game, Line, Player, Rules};

use crate::common::{
    naming::Naming,
    numbered::{self, Spacing},
};

#[derive(Clone, Copy)]
pub enum Form {
    /// The library's grid.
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
            Self::Compact(Spacing::Wide) => 1 + naming.column(rules.cols() - 1).len(),
            Self::Compact(Spacing::Single) => 2,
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

/// A game's board.
pub struct View<'a> {
    game: &'a Game,
    form: Form,
    naming: Naming,
    highlight: Highlight,
    last_move: Option<Coord>,
    winning_lines: Vec<Line>,
}

impl<'a> View<'a> {
    pub fn new(game: &'a Game, form: Form, naming: Naming, highlight: Highlight) -> Self {
        Self {
            game,
            form,
            naming,
            highlight,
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

    fn write_labelled(&self, f: &mut impl Write) -> fmt::Result {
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

    fn write_compact(&self, f: &mut impl Write, spacing: Spacing) -> fmt::Result {
        let write_cell = |line: &mut String, at, mark| match mark {
            Some(player) => self.write_mark(line, at, player),
            None => line.write_char('.'),
        };
        numbered::write(f, self.game.board(), self.naming, spacing, write_cell)
    }

    fn write(&self, f: &mut impl Write) -> fmt::Result {
        match self.form {
            Form::Compact(spacing) => self.write_compact(f, spacing),
            Form::Labelled => self.write_labelled(f),
            Form::Classic if self.highlight == Highlight::None => {
                write!(f, "{}", self.game.board())
            }
            Form::Classic => self.write_grid(f),
        }
    }

    fn write_mark(&self, f: &mut impl Write, at: Coord, player: Player) -> fmt::Result {
        let is_last = self.last_move == Some(at);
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
        if self.winning_lines.iter().any(|line| line.contains(at)) {
            style = style.invert();
        }
        write!(f, "{style}{player}{style:#}")
    }
}

impl Display for View<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        if self.highlight != Highlight::Brackets {
            return self.write(f);
        }
        // The brackets take the place of the spaces beside the mark.
        let mut picture = String::new();
        self.write(&mut picture)?;
        f.write_str(&picture.replace(" [", "[").replace("] ", "]"))
    }
}
