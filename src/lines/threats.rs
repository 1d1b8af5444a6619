//! A player's threats, as callers see them.

use alloc::vec::Vec;

use super::{
    OpenLine,
    sweep::{AlikeLines, sweep_unmetered},
};
use crate::{Board, Coord, Line, Player, rules::Direction};

/// # Threats
///
/// These hold for either player, whoever is to move, and their iterators borrow nothing. They read
/// only the lines that hold a mark, so they cost O(marks × `win_length`) and what they return. The
/// rest of the board is passed over 64 cells at a time.
///
/// Under the [exact](crate::Rules::with_exact_length) rule, a line that would make too long a run
/// is no threat.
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
        let overrun = self.overrun_cells(player);
        let in_blank_lines = (self.copy_free_cells(self.rules().win_length() == 1))
            .filter(move |at| overrun.binary_search(at).is_err());
        let in_marked_lines = self.empty_cells_of(&self.lines_within(player, 1), 1);
        in_marked_lines.into_iter().chain(in_blank_lines)
    }

    /// The empty cells where a mark of `player`'s would not win, but would leave two or more
    /// [winning moves](Self::winning_moves), in row order.
    ///
    /// Those that are there already count, so once a player has two, every other empty cell is a
    /// fork, unless a mark there would make their runs too long.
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
        let fours = Vec::from_iter(lines.iter().copied().filter(|it| it.first.need == 1));
        let wins = self.empty_cells_of(&fours, 1);
        let (mut listed, mut unlisted) = (Vec::new(), None);
        if wins.len() >= 2 || self.rules().win_length() == 2 {
            // Nearly every cell is a fork, so each is checked only when it is asked for.
            let (board, cells) = (self.clone(), self.copy_free_cells(true));
            unlisted = Some(cells.filter(move |&at| board.is_fork(at, player, &fours, &wins)));
        } else {
            listed = [self.empty_cells_of(&lines, 2), self.overrun_cells(player)].concat();
            listed.retain(|&at| self.is_fork(at, player, &fours, &wins));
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
        // A lone cell is open in several directions, but is one line.
        let (cells, lines) = match self.rules().win_length() {
            1 if need > 0 => (Some(self.winning_moves(player)), Vec::new()),
            _ => (None, self.lines_within(player, need)),
        };
        let lines = lines.into_iter().flat_map(AlikeLines::iter);
        (lines.map(|open| open.line)).chain(cells.into_iter().flatten().map(Line::lone))
    }

    fn lines_within(&self, player: Player, need: usize) -> Vec<AlikeLines> {
        let mut lines = Vec::new();
        let marks = Vec::from_iter(self.marks().map(|(at, _)| at));
        for direction in Direction::ALL {
            sweep_unmetered(self, marks.iter().copied(), direction, |alike| {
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
        let wanted = lines.filter(|open| !open.is_blank() && open.need == need);
        let mut cells = Vec::from_iter(wanted.flat_map(|open| open.empty_cells(self)));
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// With a win length of exactly 1, the empty cells that do not win, in row order.
    fn overrun_cells(&self, player: Player) -> Vec<Coord> {
        if self.rules().win_length() > 1 || !self.rules().has_exact_length() {
            return Vec::new();
        }
        let marks = self.marks().filter(|&(_, by)| by == player);
        let mut cells = Vec::from_iter(marks.flat_map(|(at, _)| Line::lone(at).flanks()));
        let wins = |at| OpenLine::through(self, at).any(|open| open.is_within(1, player));
        cells.retain(|&at| self.is_move_valid(at) && !wins(at));
        cells.dedup();
        cells
    }

    /// The rest of the game if `at` is a fork: that cell, and two that would then win. `player`
    /// must have no winning move yet.
    pub(crate) fn fork_line(&self, at: Coord, player: Player) -> Option<[Coord; 3]> {
        let [one, other] = self.two_wins_after(at, player, &[])?;
        Some([at, one, other])
    }

    /// `wins` complete the `fours`. They are in row order, and must have `at` if it is one.
    fn is_fork(&self, at: Coord, player: Player, fours: &[AlikeLines], wins: &[Coord]) -> bool {
        wins.binary_search(&at).is_err() && self.two_wins_after(at, player, fours).is_some()
    }

    /// Two winning moves that a mark on an empty cell would leave. `fours` are the player's lines
    /// that need one mark.
    fn two_wins_after(
        &self,
        at: Coord,
        player: Player,
        fours: &[AlikeLines],
    ) -> Option<[Coord; 2]> {
        let is_exact = self.rules().has_exact_length();
        let old = (fours.iter().flat_map(|alike| alike.iter()))
            .filter(|open| !(is_exact && open.line.flanks().contains(&at)));
        let new = OpenLine::through(self, at).filter(|open| open.is_within(2, player));
        let cells = old.chain(new).flat_map(|open| open.empty_cells(self));
        let mut wins = cells.filter(|&cell| cell != at);
        // Overlapping lines can need the very same cell.
        let first = wins.next()?;
        Some([first, wins.find(|&win| win != first)?])
    }
}
