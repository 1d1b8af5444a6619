//! The view that `play` and `solve` share: one line per row, with labels for rows and columns.

use std::{
    fmt::{self, Write},
    ops::Range,
};

use xtreme_tictactoe::{Board, Coord, Player};

use super::naming::Naming;

/// `write_cell` adds one visible character to the line.
pub fn write(
    out: &mut impl Write,
    board: &Board,
    naming: Naming,
    write_cell: impl Fn(&mut String, Coord, Option<Player>) -> fmt::Result,
) -> fmt::Result {
    let (rows, cols) = (board.rules().rows(), board.rules().cols());
    write_part(out, board, 0..rows, 0..cols, naming, write_cell)
}

/// The same for some of the rows and columns.
pub fn write_part(
    out: &mut impl Write,
    board: &Board,
    rows: Range<usize>,
    cols: Range<usize>,
    naming: Naming,
    write_cell: impl Fn(&mut String, Coord, Option<Player>) -> fmt::Result,
) -> fmt::Result {
    let (margin, width) = (naming.margin(), naming.column(cols.end - 1).len());

    write!(out, "{:margin$}", "")?;
    (cols.clone()).try_for_each(|col| write!(out, " {:>width$}", naming.column(col)))?;
    let mut line = String::new();
    for row in rows {
        line.clear();
        for at in cols.clone().map(|col| Coord { row, col }) {
            (0..width).for_each(|_| line.push(' '));
            write_cell(&mut line, at, board.get(at).flatten())?;
        }
        write!(out, "\n{:>margin$}{line}", naming.row(row))?;
    }
    writeln!(out)
}
