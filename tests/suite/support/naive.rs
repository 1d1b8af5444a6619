//! A board that answers every question by scanning.

use xtreme_tictactoe::{Coord, Outcome, Player, Rules};

pub type Step = (isize, isize);

pub const ACROSS: Step = (0, 1);
pub const DOWN: Step = (1, 0);
pub const DOWN_DIAGONAL: Step = (1, 1);
pub const UP_DIAGONAL: Step = (-1, 1);
pub const STEPS: [Step; 4] = [ACROSS, DOWN, DOWN_DIAGONAL, UP_DIAGONAL];

/// `count` steps from `start`, if that is not negative.
pub fn walk(start: Coord, (down, across): Step, count: isize) -> Option<Coord> {
    Some(Coord {
        row: start.row.checked_add_signed(down * count)?,
        col: start.col.checked_add_signed(across * count)?,
    })
}

#[derive(Clone, Debug)]
pub struct Naive {
    pub rules: Rules,
    pub rows: Vec<Vec<Option<Player>>>,
}

impl Naive {
    pub fn new(rules: Rules) -> Self {
        let rows = vec![vec![None; rules.cols()]; rules.rows()];
        Self { rules, rows }
    }

    pub fn get(&self, at: Coord) -> Option<Option<Player>> {
        self.rows.get(at.row)?.get(at.col).copied()
    }

    /// Whether `player` would win by having all of the `win_length` cells from `start`, and can.
    pub fn is_open(&self, start: Coord, step: Step, player: Player) -> bool {
        self.is_line(start, step, player, |cell| cell != Some(player.opponent()))
    }

    /// Whether those cells are all on the board and all `wanted`, and part of no overline.
    fn is_line(
        &self,
        start: Coord,
        step: Step,
        player: Player,
        wanted: impl Fn(Option<Player>) -> bool,
    ) -> bool {
        let (len, cell) = (self.rules.win_length() as isize, |n| {
            self.get(walk(start, step, n)?)
        });
        let is_too_long = [-1, len].map(cell).contains(&Some(Some(player)));
        cell(len - 1).is_some()
            && (0..len).all(|n| cell(n).is_some_and(&wanted))
            && !(self.rules.has_exact_length() && is_too_long)
    }

    /// How many of `player`'s marks follow a cell without a gap. A `sign` of -1 looks backwards.
    pub fn run(&self, at: Coord, step: Step, sign: isize, player: Player) -> isize {
        let is_own = |cell: &Coord| self.get(*cell) == Some(Some(player));
        let marks = (1..).map_while(|n| walk(at, step, sign * n).filter(is_own));
        marks.count() as isize
    }

    /// Whether a mark of `player`'s on this cell is in a winning run, or would be.
    pub fn is_in_a_win(&self, at: Coord, player: Player) -> bool {
        let k = self.rules.win_length() as isize;
        STEPS.into_iter().any(|step| {
            let len = self.run(at, step, -1, player) + 1 + self.run(at, step, 1, player);
            len == k || (len > k && !self.rules.has_exact_length())
        })
    }

    /// The cells from which `player` has a winning run in this direction.
    pub fn win_starts(&self, step: Step, player: Player) -> Vec<Coord> {
        let wins = |&at: &Coord| self.is_line(at, step, player, |cell| cell == Some(player));
        self.rules.coords().filter(wins).collect()
    }

    pub fn has_won(&self, player: Player) -> bool {
        STEPS
            .iter()
            .any(|&step| !self.win_starts(step, player).is_empty())
    }

    pub fn is_full(&self) -> bool {
        self.rows.iter().flatten().all(Option::is_some)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let winner = Player::BOTH
            .into_iter()
            .find(|&player| self.has_won(player));
        winner
            .map(Outcome::Win)
            .or(self.is_full().then_some(Outcome::Draw))
    }
}
