//! The lines that can still be completed, which are all that matters about a position.

use alloc::vec::Vec;

use super::potential;
use crate::{
    Board, Coord, Line, Player,
    budget::{Halt, Meter},
};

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
    pub(crate) fn is_open_to(self, player: Player) -> bool {
        self.owner != Some(player.opponent())
    }

    pub(crate) fn empty_cells(self, board: &Board) -> impl Iterator<Item = Coord> + Clone {
        self.line.coords().filter(|&at| board.cell(at).is_none())
    }
}

/// The open lines of an unfinished position, or as many as there is room for.
pub(crate) struct Survey<'a> {
    pub(crate) board: &'a Board,
    /// Those nearest to completion come first.
    pub(crate) lines: Vec<OpenLine>,
    max_lines: usize,
    /// Every open line that needs fewer marks than this is listed.
    complete_below: usize,
    /// For each player, a line that needs one mark. Like `potentials`, this sees unlisted lines.
    threats: [Option<OpenLine>; 2],
    potentials: [u64; 2],
}

impl<'a> Survey<'a> {
    /// Reads only the lanes that hold a mark, so the cost follows the marks and not the area.
    pub(crate) fn new(board: &'a Board, max_lines: usize, meter: &mut Meter) -> Result<Self, Halt> {
        let rules = board.rules();
        let win_length = rules.win_length();
        let all_blanks_fit = rules.line_count() <= max_lines;
        let mut survey = Self {
            board,
            lines: Vec::new(),
            max_lines,
            complete_below: usize::MAX,
            threats: [None; 2],
            potentials: [0; 2],
        };

        // Where they do not all fit, the blank lines through the centre give a place to start.
        let centre = rules.centre();
        let is_wanted = |blank: Line| all_blanks_fit || blank.contains(centre);
        for (direction, number) in rules.all_winnable_lanes() {
            let lane = rules.lane(direction, number);
            let starts = lane.len() + 1 - win_length;
            meter.work(1)?;
            if !board.is_known_blank(direction, number) {
                meter.work(lane.len())?;
                survey.scan(lane, is_wanted);
            } else if is_wanted(lane) {
                for start in 0..starts {
                    survey.add(lane.part(start, win_length), [0; 2], is_wanted);
                }
            } else {
                for sum in &mut survey.potentials {
                    *sum += starts as u64 * potential::weight(win_length);
                }
            }
        }

        survey.sort_and_trim();
        if !all_blanks_fit {
            survey.complete_below = survey.complete_below.min(win_length);
        }
        Ok(survey)
    }

    /// A move with which `player` would win at once.
    pub(crate) fn winning_move(&self, player: Player) -> Option<Coord> {
        self.threats[player.index()]?.empty_cells(self.board).next()
    }

    /// Whether `player` is too far from every line to force a win, even when moving first.
    pub(crate) fn is_harmless(&self, player: Player) -> bool {
        potential::is_too_weak(self.potentials[player.index()])
    }

    /// Whether the list has every open line that needs this many marks or fewer.
    pub(crate) fn is_complete_up_to(&self, need: usize) -> bool {
        need.min(self.board.rules().win_length()) < self.complete_below
    }

    /// Slides a window of `win_length` cells along a lane.
    fn scan(&mut self, lane: Line, is_wanted: impl Fn(Line) -> bool + Copy) {
        let win_length = self.board.rules().win_length();
        let mut marks = [0; 2];
        for end in 0..lane.len() {
            if let Some(player) = self.board.cell(lane.at(end)) {
                marks[player.index()] += 1;
            }
            if let Some(start) = (end + 1).checked_sub(win_length) {
                self.add(lane.part(start, win_length), marks, is_wanted);
                if let Some(player) = self.board.cell(lane.at(start)) {
                    marks[player.index()] -= 1;
                }
            }
        }
    }

    fn add(&mut self, line: Line, marks: [usize; 2], is_wanted: impl Fn(Line) -> bool) {
        let (owner, need) = match marks {
            [0, 0] => (None, line.len()),
            [x, 0] => (Some(Player::X), line.len() - x),
            [0, o] => (Some(Player::O), line.len() - o),
            _ => return,
        };
        let open = OpenLine {
            line,
            need: need as u16,
            owner,
        };
        for player in Player::BOTH.into_iter().filter(|&p| open.is_open_to(p)) {
            self.potentials[player.index()] += potential::weight(need);
            if need == 1 {
                self.threats[player.index()].get_or_insert(open);
            }
        }
        if need < self.complete_below && (owner.is_some() || is_wanted(line)) {
            self.lines.push(open);
            if self.lines.len() == 2 * self.max_lines {
                self.sort_and_trim();
            }
        }
    }

    fn sort_and_trim(&mut self) {
        self.lines.sort_by_key(|open| open.need);
        if let Some(first_dropped) = self.lines.get(self.max_lines) {
            self.complete_below = first_dropped.need.into();
            self.lines.truncate(self.max_lines);
        }
    }
}
