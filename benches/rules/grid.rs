//! The plain grid to compare with: a `Vec<Vec<u8>>` and nested loops, as a first program has them.
//!
//! Each loop stops as soon as it knows its answer. N in a row on N×N has loops of its own, since
//! they are shorter and faster.

use fastrand::Rng;
use xtreme_tictactoe::Rules;

const EMPTY: u8 = b'.';

type Cell = (isize, isize);

const STEPS: [Cell; 4] = [(0, 1), (1, 0), (1, 1), (-1, 1)];

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid {
    cells: Vec<Vec<u8>>,
    win_length: usize,
    is_full_line: bool,
}

impl Grid {
    pub fn new(rules: Rules) -> Self {
        let (rows, cols, win_length) = (rules.rows(), rules.cols(), rules.win_length());
        Self {
            cells: vec![vec![EMPTY; cols]; rows],
            win_length,
            is_full_line: rows == cols && cols == win_length,
        }
    }

    pub fn is_move_valid(&self, row: usize, col: usize) -> bool {
        self.get((row as isize, col as isize)) == Some(EMPTY)
    }

    /// Marks a cell, and says whether that wins. It returns `None` if the move is not valid.
    pub fn play(&mut self, row: usize, col: usize, mark: u8) -> Option<bool> {
        if !self.is_move_valid(row, col) {
            return None;
        }
        self.cells[row][col] = mark;
        Some(self.wins_at((row as isize, col as isize), mark))
    }

    pub fn remove(&mut self, row: usize, col: usize) {
        self.cells[row][col] = EMPTY;
    }

    /// Plays as the crate's rollout does, and returns the number of moves.
    pub fn rollout(&mut self, rng: &mut Rng) -> usize {
        let mut free = self.cells_where(|_, _| true);
        let (area, mut mover, mut other) = (free.len(), b'X', b'O');
        while !free.is_empty() {
            if free.iter().any(|&at| self.wins_at(at, mover)) {
                return area - free.len() + 1;
            }
            let block = free.iter().position(|&at| self.wins_at(at, other));
            let (row, col) = free.remove(block.unwrap_or_else(|| rng.usize(..free.len())));
            self.cells[row as usize][col as usize] = mover;
            (mover, other) = (other, mover);
        }
        area
    }

    pub fn check_row(&self, row: usize, mark: u8) -> bool {
        self.has_run(self.cells[row].iter().copied(), mark)
    }

    pub fn check_column(&self, col: usize, mark: u8) -> bool {
        self.has_run(self.cells.iter().map(|row| row[col]), mark)
    }

    pub fn check_down_diag(&self, mark: u8) -> bool {
        if self.is_full_line {
            return (0..self.win_length).all(|n| self.cells[n][n] == mark);
        }
        self.any_cell(|at, cell| cell == mark && self.starts_win(at, (1, 1), mark))
    }

    pub fn check_up_diag(&self, mark: u8) -> bool {
        if self.is_full_line {
            return (0..self.win_length).all(|n| self.cells[self.win_length - 1 - n][n] == mark);
        }
        self.any_cell(|at, cell| cell == mark && self.starts_win(at, (-1, 1), mark))
    }

    pub fn has_player_won(&self, mark: u8) -> bool {
        if self.is_full_line {
            return self.any_full_line(|cell| cell == mark);
        }
        self.any_cell(|at, cell| {
            cell == mark && STEPS.iter().any(|&step| self.starts_win(at, step, mark))
        })
    }

    pub fn has_open_line(&self, mark: u8) -> bool {
        let is_usable = |cell| cell == mark || cell == EMPTY;
        if self.is_full_line {
            return self.any_full_line(is_usable);
        }
        self.any_cell(|at, cell| {
            is_usable(cell) && (STEPS.iter()).any(|&step| self.need(at, step, mark).is_some())
        })
    }

    pub fn winning_moves(&self, mark: u8) -> Vec<Cell> {
        self.cells_where(|at, cell| cell == EMPTY && self.wins_at(at, mark))
    }

    /// The number of lines that 1 to `most` more marks would win.
    pub fn count_open_lines(&self, mark: u8, most: usize) -> usize {
        let mut count = 0;
        self.any_cell(|at, _| {
            for step in STEPS {
                let need = self.need(at, step, mark);
                count += usize::from(need.is_some_and(|need| (1..=most).contains(&need)));
            }
            false
        });
        count
    }

    /// Whether a mark on this cell is in a winning run, or would be.
    fn wins_at(&self, at: Cell, mark: u8) -> bool {
        STEPS.iter().any(|&(down, across)| {
            let ahead = self.run(at, (down, across), mark);
            self.run(at, (-down, -across), mark) + 1 + ahead >= self.win_length
        })
    }

    pub fn count(&self, mark: u8) -> usize {
        self.cells
            .iter()
            .flatten()
            .filter(|&&it| it == mark)
            .count()
    }

    pub fn rotated(&self) -> Vec<Vec<u8>> {
        let column = |col: usize| self.cells.iter().rev().map(|row| row[col]).collect();
        (0..self.cells[0].len()).map(column).collect()
    }

    pub fn print(&self) -> String {
        let (mut text, cols) = (String::new(), self.cells[0].len());
        let blank = "   |".repeat(cols - 1) + "\n";
        for (number, row) in self.cells.iter().enumerate() {
            if number > 0 {
                text += &"-".repeat(4 * cols - 1);
                text.push('\n');
            }
            text += &blank;
            for &cell in row {
                text.push(' ');
                text.push(if cell == EMPTY { ' ' } else { cell.into() });
                text += " |";
            }
            text.pop();
            text.truncate(text.trim_end_matches(' ').len());
            text.push('\n');
            text += &blank;
        }
        text
    }

    pub fn notation(&self) -> String {
        let mut text = String::new();
        for row in &self.cells {
            text.extend(row.iter().map(|&cell| char::from(cell)));
            text.push('/');
        }
        text.pop();
        text
    }

    pub fn parse(text: &str) -> Option<Vec<Vec<u8>>> {
        let cell = |cell| matches!(cell, b'X' | b'O' | EMPTY).then_some(cell);
        let rows = text.split(' ').next()?.split('/');
        rows.map(|row| row.bytes().map(cell).collect()).collect()
    }

    fn get(&self, (row, col): Cell) -> Option<u8> {
        self.cells.get(row as usize)?.get(col as usize).copied()
    }

    fn cells_where(&self, is_wanted: impl Fn(Cell, u8) -> bool) -> Vec<Cell> {
        let mut cells = Vec::new();
        self.any_cell(|at, cell| {
            if is_wanted(at, cell) {
                cells.push(at);
            }
            false
        });
        cells
    }

    fn any_cell(&self, mut is_wanted: impl FnMut(Cell, u8) -> bool) -> bool {
        for (row, cells) in self.cells.iter().enumerate() {
            for (col, &cell) in cells.iter().enumerate() {
                if is_wanted((row as isize, col as isize), cell) {
                    return true;
                }
            }
        }
        false
    }

    fn any_full_line(&self, is_wanted: impl Fn(u8) -> bool) -> bool {
        let (cells, side) = (&self.cells, self.win_length);
        (cells.iter()).any(|row| row.iter().all(|&cell| is_wanted(cell)))
            || (0..side).any(|col| cells.iter().all(|row| is_wanted(row[col])))
            || (0..side).all(|n| is_wanted(cells[n][n]))
            || (0..side).all(|n| is_wanted(cells[side - 1 - n][n]))
    }

    fn has_run(&self, mut lane: impl Iterator<Item = u8>, mark: u8) -> bool {
        if self.is_full_line {
            return lane.all(|cell| cell == mark);
        }
        let mut len = 0;
        lane.any(|cell| {
            len = if cell == mark { len + 1 } else { 0 };
            len == self.win_length
        })
    }

    /// How many marks follow a cell without a gap.
    fn run(&self, (row, col): Cell, (down, across): Cell, mark: u8) -> usize {
        let is_marked = |n: &isize| self.get((row + n * down, col + n * across)) == Some(mark);
        (1..).take_while(is_marked).count()
    }

    /// Whether a winning run starts with the mark on this cell.
    fn starts_win(&self, at: Cell, step: Cell, mark: u8) -> bool {
        1 + self.run(at, step, mark) >= self.win_length
    }

    /// The empty cells of the line that starts here, if `mark` can still win in it.
    fn need(&self, (row, col): Cell, (down, across): Cell, mark: u8) -> Option<usize> {
        let mut empty = 0;
        for n in 0..self.win_length as isize {
            match self.get((row + n * down, col + n * across))? {
                EMPTY => empty += 1,
                other if other != mark => return None,
                _ => {}
            }
        }
        Some(empty)
    }
}
