//! Listing the open lines of a whole board, at a cost that follows the marks and not the area.

use alloc::{vec, vec::Vec};
use core::{mem, ops::Range};

use super::{OpenLine, potential};
use crate::{
    Board, Coord, Line, Player,
    budget::{Halt, Meter},
    rules::Direction,
};

/// The open lines of an unfinished position, or as many as there is room for.
pub(crate) struct Survey<'a> {
    pub(crate) board: &'a Board,
    /// Those nearest to completion come first. The blank ones are all here, or none is.
    pub(crate) lines: Vec<OpenLine>,
    max_lines: usize,
    /// Every open line that needs fewer marks than this is listed.
    complete_below: usize,
    /// For each player, a line that needs one mark. Like `potentials`, this sees unlisted lines.
    threats: [Option<OpenLine>; 2],
    potentials: [u64; 2],
}

impl<'a> Survey<'a> {
    pub(crate) fn new(board: &'a Board, max_lines: usize, meter: &mut Meter) -> Result<Self, Halt> {
        let mut survey = Self {
            board,
            lines: Vec::new(),
            max_lines,
            complete_below: usize::MAX,
            threats: [None; 2],
            potentials: [0; 2],
        };
        for direction in Direction::ALL {
            survey.sweep(direction, meter)?;
        }
        survey.sort_and_trim();
        Ok(survey)
    }

    /// A move with which `player` would win at once.
    pub(crate) fn winning_move(&self, player: Player) -> Option<Coord> {
        self.threats[player.index()]?.empty_cells(self.board).next()
    }

    /// A move that looks sensible at a glance: a block, or one in the line nearest to completion.
    pub(crate) fn pressing_move(&self, mover: Player) -> Option<Coord> {
        let marked = self.lines.first().filter(|open| open.owner.is_some());
        (self.winning_move(mover.opponent()))
            .or_else(|| marked?.empty_cells(self.board).next())
            .or_else(|| self.central_move())
    }

    /// The centre, or failing that any empty cell.
    pub(super) fn central_move(&self) -> Option<Coord> {
        let centre = Some(self.board.rules().centre()).filter(|&at| self.board.cell(at).is_none());
        centre.or_else(|| self.board.free_cells().next())
    }

    /// Whether `player` is too far from every line to force a win, even when moving first
    /// after this many free marks, each of which at most doubles the potential.
    pub(crate) fn is_harmless(&self, player: Player, free_marks: usize) -> bool {
        potential::is_too_weak(self.potentials[player.index()] << free_marks)
    }

    /// The fewest marks that an unlisted open line might need, or `None` if all are listed.
    pub(crate) fn unlisted_need(&self) -> Option<usize> {
        (self.complete_below != usize::MAX).then_some(self.complete_below)
    }

    /// Covers the lanes of one direction, and reads only the lines that hold a mark.
    ///
    /// Row order meets the marks of a lane in order too. So each lane gathers a range of lines,
    /// by their distance from the lane's top, until the next mark leaves a gap of blank ones.
    fn sweep(&mut self, direction: Direction, meter: &mut Meter) -> Result<(), Halt> {
        let (board, rules) = (self.board, self.board.rules());
        let (lanes, win_length) = (rules.winnable_lanes(direction), rules.win_length());
        let mut gathered = vec![0..0; lanes.len()];
        let from_top = |lane: Line, cells: Range<usize>| match direction {
            Direction::UpDiagonal => lane.len() - cells.end..lane.len() - cells.start,
            _ => cells,
        };
        let stretch = |lane: Line, lines: Range<usize>| {
            let cells = from_top(lane, lines.start..lines.end + win_length - 1);
            (!lines.is_empty()).then(|| lane.part(cells.start, cells.len()))
        };

        for (at, _) in board.marks() {
            meter.work(1)?;
            let (number, step) = rules.locate(direction, at);
            if !lanes.contains(&number) {
                continue;
            }
            let (lane, marked) = (
                rules.lane(direction, number),
                &mut gathered[number - lanes.start],
            );
            let past = from_top(lane, step..step + 1).end;
            let lines = past.saturating_sub(win_length)..past.min(lane.len() + 1 - win_length);
            if lines.start <= marked.end {
                marked.end = lines.end;
            } else {
                let gap = stretch(lane, marked.end..lines.start);
                self.add(stretch(lane, mem::replace(marked, lines)), gap, meter)?;
            }
        }
        for (number, marked) in lanes.zip(gathered) {
            let lane = rules.lane(direction, number);
            let gap = stretch(lane, marked.end..lane.len() + 1 - win_length);
            self.add(stretch(lane, marked), gap, meter)?;
        }
        Ok(())
    }

    /// Adds a stretch whose lines all hold marks, and one that is blank.
    fn add(
        &mut self,
        marked: Option<Line>,
        blank: Option<Line>,
        meter: &mut Meter,
    ) -> Result<(), Halt> {
        meter.work(1 + marked.map_or(0, Line::len))?;
        let win_length = self.board.rules().win_length();
        if let Some(marked) = marked {
            OpenLine::along(self.board, marked).for_each(|open| self.add_alike(open, 1));
        }
        if let Some(blank) = blank
            && let Some(first) = OpenLine::with_marks(blank.part(0, win_length), [0; 2])
        {
            self.add_alike(first, blank.len() + 1 - win_length);
        }
        Ok(())
    }

    /// Adds `count` lines that are alike, each one cell further along than the last.
    fn add_alike(&mut self, first: OpenLine, count: usize) {
        let need = usize::from(first.need);
        for player in Player::BOTH.into_iter().filter(|&p| first.is_open_to(p)) {
            self.potentials[player.index()] += count as u64 * potential::weight(need);
            if need == 1 {
                self.threats[player.index()].get_or_insert(first);
            }
        }
        for step in 0..count {
            if need >= self.complete_below {
                break;
            }
            let line = first.line.part(step, first.line.len());
            self.lines.push(OpenLine { line, ..first });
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
            self.lines.retain(|open| open.owner.is_some());
        }
    }
}
