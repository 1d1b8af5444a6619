//! How `play` and `solve` name cells and label a board: by numbers, or by `--letters`.

use xtreme_tictactoe::{Coord, Rules};

#[derive(Clone, Copy)]
pub struct Naming {
    rules: Rules,
    pub has_letters: bool,
}

impl Naming {
    pub fn new(rules: Rules, has_letters: bool) -> Result<Self, String> {
        if has_letters && rules.lettered((0, 0)).is_none() {
            let cols = rules.cols();
            return Err(format!("--letters needs at most 26 columns, not {cols}"));
        }
        Ok(Self { rules, has_letters })
    }

    pub fn cell(self, at: Coord) -> String {
        self.lettered(at).unwrap_or_else(|| at.to_string())
    }

    /// Moves one after another.
    pub fn line<'a>(self, moves: impl IntoIterator<Item = &'a Coord>) -> String {
        Vec::from_iter(moves.into_iter().map(|&at| self.cell(at))).join(" ")
    }

    pub fn row(self, row: usize) -> String {
        let name = self.lettered(Coord { row, col: 0 });
        name.map_or_else(|| row.to_string(), |name| name[1..].into())
    }

    pub fn column(self, col: usize) -> String {
        let name = self.lettered(Coord { row: 0, col });
        name.map_or_else(|| col.to_string(), |name| name[..1].into())
    }

    /// The width of the longest label of a row.
    pub fn margin(self) -> usize {
        self.row(0).len().max(self.row(self.rules.rows() - 1).len())
    }

    fn lettered(self, at: Coord) -> Option<String> {
        let name = self.rules.lettered(at).filter(|_| self.has_letters)?;
        Some(name.to_string())
    }
}
