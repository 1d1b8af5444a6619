//! The open lines that a search starts from, and what they show without a search.

use alloc::vec::Vec;

use super::{
    OpenLine, Potential,
    sweep::{AlikeLines, sweep},
    tiling::Tiling,
};
use crate::{Board, Coord, Meter, Metered, Player, rules::Direction};

/// The open lines of an unfinished position, or as many as there is room for.
#[derive(Clone)]
pub(crate) struct Survey<'a> {
    pub(crate) board: &'a Board,
    pub(crate) mover: Player,
    /// The lines nearest to completion come first. Either all of the blank lines are here, or none.
    pub(crate) lines: Vec<OpenLine>,
    max_lines: usize,
    /// Every open line that needs fewer marks than this is listed.
    complete_below: usize,
    /// For each player, up to two cells that win at once. This field and the next two also count
    /// the lines that are not listed.
    wins: [[Option<Coord>; 2]; 2],
    potentials: [Potential; 2],
    least_needs: [usize; 2],
    /// For each player, a tiling that stops the player, if one is needed and has been found.
    tilings: [Option<Tiling>; 2],
}

impl<'a> Survey<'a> {
    pub(crate) fn new(
        board: &'a Board,
        mover: Player,
        max_lines: usize,
        meter: &mut Meter,
    ) -> Metered<Self> {
        let mut survey = Self {
            board,
            mover,
            lines: Vec::new(),
            max_lines,
            complete_below: usize::MAX,
            wins: [[None; 2]; 2],
            potentials: Default::default(),
            least_needs: [usize::MAX; 2],
            tilings: [None; 2],
        };
        for direction in Direction::ALL {
            let marks = board.marks().map(|(at, _)| at);
            sweep(board, marks, direction, meter, |alike| survey.add(alike))?;
        }
        survey.sort_and_trim();
        Ok(survey)
    }

    /// Also looks for tilings. A bot does not ask for them, because it stops searching ahead once
    /// it knows of a draw, and then it wins less often against a weak player.
    pub(crate) fn with_tilings(self) -> Self {
        let tilings = Player::BOTH.map(|attacker| self.tiling_against(attacker));
        Self { tilings, ..self }
    }

    /// A move with which `player` would win at once.
    pub(crate) fn winning_move(&self, player: Player) -> Option<Coord> {
        self.wins[player.index()][0]
    }

    /// A move with which `player` would still win at once, after the opponent has played `at`.
    pub(crate) fn winning_move_after(&self, at: Coord, player: Player) -> Option<Coord> {
        let mut wins = self.wins[player.index()].into_iter().flatten();
        wins.find(|&win| win != at)
    }

    /// A move that looks sensible without a search: a block, or a move in the line nearest to
    /// completion.
    pub(crate) fn pressing_move(&self) -> Option<Coord> {
        let marked = self.lines.first().filter(|open| !open.is_blank());
        (self.winning_move(self.mover.opponent()))
            .or_else(|| marked?.empty_cells(self.board).next())
            .or_else(|| self.central_move())
    }

    /// The centre if it is empty, and otherwise any empty cell.
    pub(super) fn central_move(&self) -> Option<Coord> {
        let centre = Some(self.board.rules().centre()).filter(|&at| self.board.cell(at).is_none());
        centre.or_else(|| self.board.free_cells().next())
    }

    /// Whether `player` is certain to have no forced win, even with `free_marks` extra marks and
    /// the first move.
    pub(crate) fn is_harmless(&self, player: Player, free_marks: usize) -> bool {
        let is_tiled = self.tilings[player.index()].is_some_and(|it| it.block.is_none());
        self.potentials[player.index()].is_harmless(free_marks)
            || self.lanes_can_be_paired(player, free_marks)
            || is_tiled && free_marks == 0
    }

    /// On a thin board, the lanes do not cross. Split the empty cells of each lane into pairs, in
    /// order. Any line that needs three marks then contains a whole pair, and the opponent can
    /// answer inside it.
    fn lanes_can_be_paired(&self, attacker: Player, free_marks: usize) -> bool {
        let rules = self.board.rules();
        let is_thin = rules.rows().min(rules.cols()) < rules.win_length();
        is_thin && self.least_needs[attacker.index()] >= 3 + free_marks
    }

    /// The [pairs and cells](Tiling::pairs_and_cells) for a proof that `attacker` cannot win.
    /// There are no cells unless the defender must block first. It returns `None` if no pairing is
    /// known, or if the potential is enough.
    pub(crate) fn pairing_against(
        &self,
        attacker: Player,
    ) -> Option<(Vec<[Coord; 2]>, Vec<Coord>)> {
        let (board, index) = (self.board, attacker.index());
        if self.potentials[index].is_harmless(0) || !self.lanes_can_be_paired(attacker, 0) {
            return Some(self.tilings[index]?.pairs_and_cells(board));
        }
        let mut pairs = Vec::new();
        for (direction, number) in board.rules().all_winnable_lanes() {
            let lane = board.rules().lane(direction, number);
            let empty = Vec::from_iter(lane.coords().filter(|&at| board.is_move_valid(at)));
            pairs.extend(empty.as_chunks().0);
        }
        Some((pairs, Vec::new()))
    }

    /// A move that is known to draw, because it blocks the only lines that a tiling leaves open.
    pub(crate) fn drawing_block(&self) -> Option<Coord> {
        let block = self.tilings[self.mover.opponent().index()]?.block;
        block.filter(|_| self.is_harmless(self.mover, 0))
    }

    fn tiling_against(&self, attacker: Player) -> Option<Tiling> {
        let rules = self.board.rules();
        // N×N has so few lines that the solver is quicker.
        let is_needed = !rules.is_full_line() && !self.is_harmless(attacker, 0);
        if !is_needed || self.complete_below < rules.win_length() {
            return None;
        }
        let (marked, _) = self.marked_and_blank_lines();
        Tiling::find(self.board, marked, attacker, attacker != self.mover)
    }

    /// The listed lines that have a mark, and those that have none.
    pub(super) fn marked_and_blank_lines(&self) -> (&[OpenLine], &[OpenLine]) {
        let marked_count = self.lines.partition_point(|open| !open.is_blank());
        self.lines.split_at(marked_count)
    }

    /// The fewest marks that an unlisted open line might need, or `None` if all are listed.
    pub(crate) fn unlisted_need(&self) -> Option<usize> {
        (self.complete_below != usize::MAX).then_some(self.complete_below)
    }

    fn add(&mut self, alike: AlikeLines) {
        let AlikeLines { first, count } = alike;
        let need = usize::from(first.need);
        for player in Player::BOTH.into_iter().filter(|&p| first.is_open_to(p)) {
            self.potentials[player.index()].add_lines(count, need);
            self.least_needs[player.index()] = need.min(self.least_needs[player.index()]);
            if need == 1 {
                alike.iter().take(2).for_each(|it| self.add_win(it, player));
            }
        }
        for open in alike.iter() {
            if need >= self.complete_below {
                break;
            }
            self.lines.push(open);
            if self.lines.len() == 2 * self.max_lines {
                self.sort_and_trim();
            }
        }
    }

    /// Overlapping lines can need the very same cell.
    fn add_win(&mut self, open: OpenLine, player: Player) {
        let cell = || open.empty_cells(self.board).next();
        match &mut self.wins[player.index()] {
            [first @ None, _] => *first = cell(),
            [Some(first), second @ None] if !open.line.contains(*first) => *second = cell(),
            _ => {}
        }
    }

    fn sort_and_trim(&mut self) {
        self.lines.sort_by_key(|open| open.need);
        if let Some(first_dropped) = self.lines.get(self.max_lines) {
            self.complete_below = first_dropped.need.into();
            self.lines.truncate(self.max_lines);
            self.lines.retain(|open| !open.is_blank());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Budget;

    /// With the extra marks and one move, a player is one mark short of a win, with both ends open.
    #[test]
    fn on_a_thin_board_enough_free_marks_win() {
        for (rules, free_marks) in [("1x99 k=3", 1), ("3x99 k=4", 2), ("2x999 k=5", 3)] {
            let (board, meter) = (rules.parse().unwrap(), &mut Meter::new(Budget::unlimited()));
            let survey = Survey::new(&board, Player::X, 4096, meter).unwrap();
            assert!(survey.is_harmless(Player::X, free_marks - 1), "{rules}");
            assert!(!survey.is_harmless(Player::X, free_marks), "{rules}");
        }
    }
}
