//! The part of the board that is in play, scored line by line as moves are made and unmade.
//!
//! Its size is capped, so a search costs the same on any board.

use alloc::{collections::BTreeMap, vec::Vec};
use core::ops::{AddAssign, Sub};

use crate::{Board, Coord, Line, Player, lines::Survey};

const MAX_CELLS: usize = 400;

/// Keeps one long line from filling the field.
const MAX_CELLS_PER_LINE: usize = 16;

/// The most cells of the board that are read to make a field, which matters when lines are long.
const MAX_READS: usize = 1 << 20;

/// What some open lines offer one player.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Prospect {
    pub(super) weight: i32,
    /// Lines that need two more marks.
    pub(super) checks: i32,
    /// Lines that need one.
    pub(super) wins: i32,
}

impl Prospect {
    fn of_line(marks: [usize; 2], player: Player, win_length: usize) -> Self {
        if marks[player.opponent().index()] > 0 {
            return Self::default();
        }
        let own = marks[player.index()];
        let need = win_length - own;
        Self {
            weight: match need {
                0..=1 => 2000,
                2 => 300,
                3 => 60,
                4 => 10,
                _ => 2 + own.min(7) as i32,
            },
            checks: (need == 2).into(),
            wins: (need == 1).into(),
        }
    }
}

impl Sub for Prospect {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self {
            weight: self.weight - other.weight,
            checks: self.checks - other.checks,
            wins: self.wins - other.wins,
        }
    }
}

impl AddAssign for Prospect {
    fn add_assign(&mut self, other: Self) {
        self.weight += other.weight;
        self.checks += other.checks;
        self.wins += other.wins;
    }
}

struct FieldLine {
    marks: [usize; 2],
    cells: Vec<usize>,
}

struct FieldCell {
    at: Coord,
    lines: Vec<usize>,
    is_empty: bool,
}

/// Cells are numbered from 0, in the order that they were added.
pub(super) struct Field {
    win_length: usize,
    cells: Vec<FieldCell>,
    lines: Vec<FieldLine>,
    /// For each player and cell, the sum over the lines through that cell.
    prospects: [Vec<Prospect>; 2],
    /// For each player, the sum over all lines.
    totals: [Prospect; 2],
}

impl Field {
    /// Takes the empty cells of the lines nearest to completion, and every open line through them.
    pub(super) fn new(survey: &Survey) -> Self {
        let (board, rules) = (survey.board, survey.board.rules());
        let mut field = Self {
            win_length: rules.win_length(),
            cells: Vec::new(),
            lines: Vec::new(),
            prospects: Default::default(),
            totals: Default::default(),
        };

        let has_room_for_all = rules.area() <= MAX_CELLS;
        let wanted = (survey.lines.iter())
            .filter(|open| {
                has_room_for_all || open.owner.is_some() || open.line.contains(rules.centre())
            })
            .flat_map(|open| open.empty_cells(board).take(MAX_CELLS_PER_LINE));
        let mut numbers = BTreeMap::new();
        for at in wanted {
            if field.cells.iter().all(|cell| cell.at != at) {
                field.add_cell(board, at, &mut numbers);
            }
            if field.cells.len() == MAX_CELLS || numbers.len() * field.win_length > MAX_READS {
                break;
            }
        }
        field
    }

    /// `numbers` holds each line seen so far, with its place in the field if it is open.
    fn add_cell(&mut self, board: &Board, at: Coord, numbers: &mut BTreeMap<Line, Option<usize>>) {
        let lines: Vec<usize> = (board.rules().lines_through(at))
            .filter_map(|line| {
                *numbers
                    .entry(line)
                    .or_insert_with(|| self.add_line(board, line))
            })
            .collect();
        for player in Player::BOTH {
            let mut sum = Prospect::default();
            for &line in &lines {
                sum += Prospect::of_line(self.lines[line].marks, player, self.win_length);
            }
            self.prospects[player.index()].push(sum);
        }
        for &line in &lines {
            self.lines[line].cells.push(self.cells.len());
        }
        self.cells.push(FieldCell {
            at,
            lines,
            is_empty: true,
        });
    }

    fn add_line(&mut self, board: &Board, line: Line) -> Option<usize> {
        let mut marks = [0; 2];
        for player in line.coords().filter_map(|at| board.cell(at)) {
            marks[player.index()] += 1;
        }
        if !marks.contains(&0) {
            return None;
        }
        for player in Player::BOTH {
            self.totals[player.index()] += Prospect::of_line(marks, player, self.win_length);
        }
        self.lines.push(FieldLine {
            marks,
            cells: Vec::new(),
        });
        Some(self.lines.len() - 1)
    }

    pub(super) fn coord(&self, cell: usize) -> Coord {
        self.cells[cell].at
    }

    pub(super) fn empty_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(|&cell| self.cells[cell].is_empty)
    }

    /// The empty cells where `player` has a prospect that is `wanted`.
    pub(super) fn find(
        &self,
        player: Player,
        wanted: impl Fn(Prospect) -> bool,
    ) -> impl Iterator<Item = usize> {
        let prospects = &self.prospects[player.index()];
        let any = wanted(self.total(player));
        (0..if any { prospects.len() } else { 0 })
            .filter(move |&cell| wanted(prospects[cell]) && self.cells[cell].is_empty)
    }

    pub(super) fn total(&self, player: Player) -> Prospect {
        self.totals[player.index()]
    }

    /// How much a move would build for `player` and spoil for the opponent.
    pub(super) fn promise(&self, cell: usize, player: Player) -> i32 {
        let weight = |player: Player| self.prospects[player.index()][cell].weight;
        5 * weight(player) + 4 * weight(player.opponent())
    }

    /// About how many steps it takes to make a move, look over the field and unmake it.
    pub(super) fn steps_per_move(&self, cell: usize) -> usize {
        let per_line = self.win_length.min(self.cells.len());
        (self.cells[cell].lines.len() * per_line + self.cells.len() / 2) / 2
    }

    /// Marks an empty cell for `player`, or empties it again.
    pub(super) fn toggle(&mut self, cell: usize, player: Player) {
        let FieldCell {
            lines, is_empty, ..
        } = &mut self.cells[cell];
        for &line in &*lines {
            let line = &mut self.lines[line];
            let before = line.marks;
            let count = &mut line.marks[player.index()];
            *count = if *is_empty { *count + 1 } else { *count - 1 };

            for side in Player::BOTH {
                let prospect = |marks| Prospect::of_line(marks, side, self.win_length);
                let change = prospect(line.marks) - prospect(before);
                if change != Prospect::default() {
                    self.totals[side.index()] += change;
                    for &cell in &line.cells {
                        self.prospects[side.index()][cell] += change;
                    }
                }
            }
        }
        *is_empty = !*is_empty;
    }
}
