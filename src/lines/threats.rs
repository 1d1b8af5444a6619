//! A player's threats, as callers see them.

use alloc::vec::Vec;

use super::{
    OpenLine,
    sweep::{AlikeLines, sweep},
};
use crate::{Board, Budget, Coord, Line, Player, budget::Meter};

/// # Threats
///
/// These hold for either player, whoever is to move, and their iterators borrow nothing. They read
/// only the lines that hold a mark, so they cost O(marks × `win_length`) and what they return. The
/// rest of the board is passed over 64 cells at a time.
impl Board {
    /// The empty cells where a mark of `player`'s would complete a winning run, in row order.
    ///
    /// ```
    /// use xtreme_tictactoe::{Board, Coord, Player};
    ///
    /// let board: Board = "XX./.O./...".parse()?;
    /// assert!(board.winning_moves(Player::X).eq([Coord { row: 0, col: 2 }]));
    /// assert_eq!(board.winning_moves(Player::O).next(), None);
    /// # Ok::<(), xtreme_tictactoe::ParseError>(())
    /// ```
    pub fn winning_moves(&self, player: Player) -> impl Iterator<Item = Coord> + Clone + use<> {
        let in_blank_lines = self.copy_free_cells(self.rules().win_length() == 1);
        let in_marked_lines = self.empty_cells_of(&self.lines_within(player, 1), 1);
        in_marked_lines.into_iter().chain(in_blank_lines)
    }

    /// The empty cells where a mark of `player`'s would not win, but would leave two or more
    /// [winning moves](Self::winning_moves), in row order.
    ///
    /// Those that are there already count, so once a player has two, every other empty cell is a
    /// fork.
    ///
    /// ```
    /// use xtreme_tictactoe::{Board, Coord, Player};
    ///
    /// let board: Board = "XO./.X./..O".parse()?;
    /// assert!(board.forks(Player::X).eq([(1, 0), (2, 0)].map(Coord::from)));
    /// # Ok::<(), xtreme_tictactoe::ParseError>(())
    /// ```
    pub fn forks(&self, player: Player) -> impl Iterator<Item = Coord> + Clone + use<> {
        let lines = self.lines_within(player, 2);
        let wins = self.empty_cells_of(&lines, 1);
        let (mut listed, mut unlisted) = (Vec::new(), None);
        if wins.len() >= 2 || self.rules().win_length() == 2 {
            // Nearly every cell is a fork, so each is checked only when it is asked for.
            let (board, cells) = (self.clone(), self.copy_free_cells(true));
            unlisted = Some(cells.filter(move |&at| board.is_fork(at, player, &wins)));
        } else {
            listed = self.empty_cells_of(&lines, 2);
            listed.retain(|&at| self.is_fork(at, player, &wins));
        }
        listed.into_iter().chain(unlisted.into_iter().flatten())
    }

    /// Each line of `win_length` cells that 1 to `need` more marks would win for `player`.
    ///
    /// Lines may overlap, and they come in no particular order. If `need` is the win length or
    /// more, the blank lines are among them.
    ///
    /// ```
    /// use xtreme_tictactoe::{Board, Player};
    ///
    /// // Three X's in the open lie in three lines of five.
    /// let mut board: Board = "15x15 k=5".parse()?;
    /// for col in 6..9 {
    ///     board.make_move((7, col), Player::X)?;
    /// }
    /// assert_eq!(board.open_lines(Player::X, 1).count(), 0);
    /// assert_eq!(board.open_lines(Player::X, 2).count(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn open_lines(
        &self,
        player: Player,
        need: usize,
    ) -> impl Iterator<Item = Line> + Clone + use<> {
        let lines = self.lines_within(player, need).into_iter();
        lines.flat_map(AlikeLines::iter).map(|open| open.line)
    }

    fn lines_within(&self, player: Player, need: usize) -> Vec<AlikeLines> {
        let (mut lines, meter) = (Vec::new(), &mut Meter::new(Budget::unlimited()));
        let marks = Vec::from_iter(self.marks().map(|(at, _)| at));
        for &direction in self.rules().distinct_directions() {
            let _never_halted = sweep(self, marks.iter().copied(), direction, meter, |alike| {
                if alike.first.is_within(need, player) {
                    lines.push(alike);
                }
            });
        }
        lines
    }

    /// The empty cells, in row order, of those `lines` that hold a mark and need just this many.
    fn empty_cells_of(&self, lines: &[AlikeLines], need: u16) -> Vec<Coord> {
        let lines = lines.iter().map(|alike| alike.first);
        let wanted = lines.filter(|open| open.owner.is_some() && open.need == need);
        let mut cells = Vec::from_iter(wanted.flat_map(|open| open.empty_cells(self)));
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// `wins` are the player's winning moves, in row order.
    fn is_fork(&self, at: Coord, player: Player, wins: &[Coord]) -> bool {
        let new_wins = OpenLine::through(self, at)
            .filter(|open| open.is_within(2, player))
            .flat_map(|open| open.empty_cells(self))
            .filter(|&cell| cell != at);
        let mut all_wins = wins.iter().copied().chain(new_wins);
        // Overlapping lines can need the very same cell.
        let first = all_wins.next();
        wins.binary_search(&at).is_err() && all_wins.any(|win| Some(win) != first)
    }
}
