//! The printed grid.

use alloc::string::String;
use core::fmt;

use crate::{Board, Coord, Player};

/// Three lines per row and a line of dashes between rows. Every line ends with `\n`, and none
/// has trailing spaces. Only one row is held in memory at a time.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cols = self.rules.cols();
        let padding = "   |".repeat(cols - 1);
        let dashes = "-".repeat(4 * cols - 1);
        let mut marks = String::with_capacity(4 * cols);

        for row in 0..self.rules.rows() {
            if row > 0 {
                writeln!(f, "{dashes}")?;
            }
            marks.clear();
            for col in 0..cols {
                marks.push_str(if col == 0 { " " } else { " | " });
                marks.push(self.cell(Coord { row, col }).map_or(' ', Player::letter));
            }
            writeln!(f, "{padding}\n{}\n{padding}", marks.trim_end())?;
        }
        Ok(())
    }
}
