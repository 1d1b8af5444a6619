//! The view that `play` and `solve` share: one line per row, with row and column numbers.

use std::fmt::{self, Write};

use xtreme_tictactoe::{Board, Coord, Player};

/// `write_cell` adds one visible character to the line.
pub fn write(
    out: &mut impl Write,
    board: &Board,
    write_cell: impl Fn(&mut String, Coord, Option<Player>) -> fmt::Result,
) -> fmt::Result {
    let (rows, cols) = (board.rules().rows(), board.rules().cols());
    let (margin, width) = (digits(rows), digits(cols));

    write!(out, "{:margin$}", "")?;
    (0..cols).try_for_each(|col| write!(out, " {col:width$}"))?;
    let (mut cells, mut line) = (board.cells(), String::new());
    for row in 0..rows {
        line.clear();
        for (at, mark) in cells.by_ref().take(cols) {
            (0..width).for_each(|_| line.push(' '));
            write_cell(&mut line, at, mark)?;
        }
        write!(out, "\n{row:margin$}{line}")?;
    }
    writeln!(out)
}

/// The width of the last label of so many.
pub fn digits(count: usize) -> usize {
    (count - 1).to_string().len()
}
