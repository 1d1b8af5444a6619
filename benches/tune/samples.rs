//! Turning games into what the weights should predict: a position's value, and its best move.

use xtreme_tictactoe::{Board, Coord, Player};

use crate::{
    games::Turn,
    shape::{self, CROSSINGS, Shape, Square},
};

/// A set of weights is a table for the mover, one for the opponent, and one weight more.
pub const EXTRA: usize = 2 * CROSSINGS;
pub const WEIGHTS: usize = EXTRA + 1;

/// The score at which the odds of winning are e to 1.
pub const SCORE_SCALE: f32 = 200.0;

/// How much a position's value leans on the next one's, and not on its own score.
const HINDSIGHT: f32 = 0.7;

/// A score beyond this is a win so near that the lookahead sees it without an evaluation.
const WON_ON_SIGHT: i32 = 29_994;

const STEPS: [(i32, i32); 4] = [(0, 1), (1, 0), (1, 1), (-1, 1)];

/// How often each weight counts, and the mover's chance of winning.
pub type Value = (Vec<(u16, f32)>, f32);

/// For each move that the lookahead would consider, the weights that count. The best move is first.
pub type Choice = Vec<([u8; 12], bool)>;

pub fn chance(score: f32) -> f32 {
    1.0 / (1.0 + (-score / SCORE_SCALE).exp())
}

pub fn gather(turns: &[Turn], values: &mut Vec<Value>, choices: &mut Vec<Choice>) {
    let mut next_chance = None;
    for turn in turns.iter().rev() {
        let own_chance = chance(turn.score as f32);
        let target = match next_chance.filter(|_| turn.is_followed && turn.score.abs() < 20_000) {
            Some(next) => own_chance + HINDSIGHT * (1.0 - next - own_chance),
            None => own_chance,
        };
        next_chance = Some(target);

        let position = Position::new(turn);
        if position.is_forced() || turn.score > WON_ON_SIGHT {
            continue;
        }
        values.push((position.counts(), target));
        // Where every move loses, the choice among them says little.
        if turn.score > -20_000 {
            choices.extend(position.choice(turn));
        }
    }
}

struct Position {
    /// Each empty cell, with the mover's shapes and the opponent's.
    cells: Vec<(Coord, [[u8; 4]; 2])>,
    lone: u8,
}

impl Position {
    fn new(turn: &Turn) -> Self {
        let (board, mover) = (turn.game.board(), turn.game.turn().expect("a game in play"));
        let both = |at| {
            (
                at,
                [mover, mover.opponent()].map(|player| shapes(board, at, player)),
            )
        };
        Self {
            cells: turn.game.legal_moves().map(both).collect(),
            lone: Shape::of(board.rules().win_length(), false, |_| Square::Empty) as u8,
        }
    }

    fn any(&self, side: usize, least: Shape) -> bool {
        (self.cells.iter())
            .any(|(_, shapes)| shapes[side].iter().any(|&shape| shape >= least as u8))
    }

    fn is_forced(&self) -> bool {
        self.any(0, Shape::OpenFour) || self.any(1, Shape::Five)
    }

    fn counts(&self) -> Vec<(u16, f32)> {
        let mut counts = [0.0; WEIGHTS];
        counts[EXTRA] = 1.0;
        for (_, shapes) in &self.cells {
            for side in 0..2 {
                for (shapes, change) in [(shapes[side], 1.0), ([self.lone; 4], -1.0)] {
                    for n in shape::crossings(shapes) {
                        counts[side * CROSSINGS + n] += change;
                    }
                }
            }
        }
        (0..)
            .zip(counts)
            .filter(|&(_, count)| count != 0.0)
            .collect()
    }

    fn choice(&self, turn: &Turn) -> Option<Choice> {
        let least = if self.any(1, Shape::OpenFour) {
            Shape::Four as u8
        } else {
            self.lone + 1
        };
        let mut moves: Vec<_> = (self.cells.iter())
            .filter(|(_, shapes)| shapes.as_flattened().iter().any(|&shape| shape >= least))
            .collect();
        let best = moves.iter().position(|(at, _)| *at == turn.best)?;
        moves.swap(0, best);

        let previous = turn.game.history().rev().nth(1);
        let follows_up = |at: Coord| {
            previous.is_some_and(|previous| {
                let (down, across) = (at.row.abs_diff(previous.row), at.col.abs_diff(previous.col));
                (down == 0 || across == 0 || down == across)
                    && down.max(across) < turn.game.rules().win_length()
            })
        };
        let features = |&(at, shapes): &(Coord, [[u8; 4]; 2])| {
            let crossings = shapes.map(shape::crossings);
            (
                std::array::from_fn(|n| (n / 6 * CROSSINGS + crossings[n / 6][n % 6]) as u8),
                follows_up(at),
            )
        };
        Some(moves.into_iter().map(features).collect())
    }
}

fn shapes(board: &Board, at: Coord, player: Player) -> [u8; 4] {
    STEPS.map(|(down, across)| {
        let square = |n: isize| match board.get((
            at.row as i32 + n as i32 * down,
            at.col as i32 + n as i32 * across,
        )) {
            Some(None) => Square::Empty,
            Some(Some(owner)) if owner == player => Square::Own,
            _ => Square::Blocked,
        };
        Shape::of(board.rules().win_length(), false, square) as u8
    })
}
