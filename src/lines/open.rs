//! The lines that can still be completed, which are all that matters about a position.

use crate::{Board, Coord, Line, Player, rules::Direction};

/// A line of `win_length` cells that holds the marks of one player at most.
#[derive(Clone, Copy)]
pub(crate) struct OpenLine {
    pub(crate) line: Line,
    /// How many of its cells are empty.
    pub(crate) need: u16,
    /// `None` for a blank line, which is open to both players.
    pub(crate) owner: Option<Player>,
}

impl OpenLine {
    /// The open lines within a stretch of a lane, found by sliding a window along it.
    pub(super) fn along(board: &Board, stretch: Line) -> impl Iterator<Item = Self> {
        Self::among(|at| board.cell(at), stretch, board.rules().win_length())
    }

    /// The same, among marks that are not all on a board.
    pub(crate) fn among(
        cell: impl Fn(Coord) -> Option<Player>,
        stretch: Line,
        win_length: usize,
    ) -> impl Iterator<Item = Self> {
        let mut marks = [0; 2];
        (0..stretch.len()).filter_map(move |end| {
            if let Some(player) = cell(stretch.at(end)) {
                marks[player.index()] += 1;
            }
            let start = (end + 1).checked_sub(win_length)?;
            let open = Self::with_marks(stretch.part(start, win_length), marks);
            if let Some(player) = cell(stretch.at(start)) {
                marks[player.index()] -= 1;
            }
            open
        })
    }

    /// The open lines through a cell. Reading them takes [`cost_through`](Self::cost_through).
    pub(crate) fn through(board: &Board, at: Coord) -> impl Iterator<Item = Self> {
        Direction::ALL
            .into_iter()
            .map(move |direction| board.rules().reach(at, direction))
            .filter(|reach| reach.len() >= board.rules().win_length())
            .flat_map(|reach| Self::along(board, reach))
    }

    pub(crate) fn cost_through(board: &Board) -> usize {
        Direction::ALL.len() * 2 * board.rules().win_length()
    }

    pub(super) fn with_marks(line: Line, marks: [usize; 2]) -> Option<Self> {
        let owner = match marks {
            [0, 0] => None,
            [_, 0] => Some(Player::X),
            [0, _] => Some(Player::O),
            _ => return None,
        };
        let need = (line.len() - marks[0] - marks[1]) as u16;
        Some(Self { line, need, owner })
    }

    pub(crate) fn is_open_to(self, player: Player) -> bool {
        self.owner != Some(player.opponent())
    }

    /// Whether 1 to `need` more marks of `player`'s would complete it.
    pub(super) fn is_within(self, need: usize, player: Player) -> bool {
        self.is_open_to(player) && (1..=need).contains(&self.need.into())
    }

    pub(crate) fn empty_cells(self, board: &Board) -> impl Iterator<Item = Coord> + Clone {
        self.line.coords().filter(|&at| board.cell(at).is_none())
    }
}
