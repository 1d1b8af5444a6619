//! The view that `play` and `solve` share: one line per row, with labels for rows and columns.

use std::{
    fmt::{self, Write},
    ops::Range,
};

use xtreme_tictactoe::{Board, Coord, Player};

use super::naming::Naming;

#[derive(Clone, Copy)]
pub enum Spacing {
    /// The cells are as far apart as the labels of the columns need.
    Wide,
    /// There is one space between the cells, and each column label is written downwards.
    Single,
    /// The same as `Wide`, but each cell has this many characters.
    Labels(usize),
}

/// A longer side would not fit in a terminal, so a diagram shows only a part of it.
pub const MAX_WHOLE_SIDE: usize = 26;

/// Draws the whole board. `write_cell` must add one visible character to the line, or as many as
/// [`Spacing::Labels`] asks for.
pub fn write(
    out: &mut impl Write,
    board: &Board,
    naming: Naming,
    spacing: Spacing,
    write_cell: impl Fn(&mut String, Coord, Option<Player>) -> fmt::Result,
) -> fmt::Result {
    let whole = [0..board.rules().rows(), 0..board.rules().cols()];
    write_part(out, board, whole, naming, spacing, write_cell)
}

/// Draws only some of the rows and columns.
pub fn write_part(
    out: &mut impl Write,
    board: &Board,
    [rows, cols]: [Range<usize>; 2],
    naming: Naming,
    spacing: Spacing,
    write_cell: impl Fn(&mut String, Coord, Option<Player>) -> fmt::Result,
) -> fmt::Result {
    let (margin, label_width) = (naming.margin(), naming.column(cols.end - 1).len());
    let (width, cell_width) = match spacing {
        Spacing::Wide => (label_width, 1),
        Spacing::Single => (1, 1),
        Spacing::Labels(cell_width) => (label_width.max(cell_width), cell_width),
    };
    let label_width = label_width.max(width);
    for start in (0..label_width).step_by(width) {
        write!(out, "{:margin$}", "")?;
        for col in cols.clone() {
            let label = format!("{:>label_width$}", naming.column(col));
            write!(out, " {}", &label[start..start + width])?;
        }
        writeln!(out)?;
    }
    let mut line = String::new();
    for row in rows {
        line.clear();
        for at in cols.clone().map(|col| Coord { row, col }) {
            (cell_width..=width).for_each(|_| line.push(' '));
            write_cell(&mut line, at, board.get(at).flatten())?;
        }
        writeln!(out, "{:>margin$}{line}", naming.row(row))?;
    }
    Ok(())
}
