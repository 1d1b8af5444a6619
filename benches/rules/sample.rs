//! The positions that the calls are timed on.

use fastrand::Rng;
use xtreme_tictactoe::{Board, Coord, Game, Rules};

use crate::grid::Grid;

/// An unfinished position of a random game, in each form that a call needs.
pub struct Sample {
    pub game: Game,
    pub grid: Grid,
    pub moves: Vec<Coord>,
    pub notation: String,
    /// Any cell of the board.
    pub cell: Coord,
    pub seed: u64,
}

impl Sample {
    /// Positions from the start of a game to its end, in a random order. On a small board there are
    /// too many for the processor to learn their branches.
    pub fn many(rules: Rules) -> Vec<Self> {
        let count = (400_000 / rules.coords().len()).clamp(4, 2000);
        let mut rng = Rng::with_seed(1);
        let stage = |n| (n as f64 + 0.5) / count as f64;
        let mut samples = Vec::from_iter((0..count).map(|n| Self::new(rules, stage(n), &mut rng)));
        rng.shuffle(&mut samples);
        samples
    }

    /// `stage` is the share of the game's moves that are made.
    fn new(rules: Rules, stage: f64, rng: &mut Rng) -> Self {
        let (mut game, mut moves) = (Game::with_rules(rules), Vec::from_iter(rules.coords()));
        rng.shuffle(&mut moves);
        let cell = moves[rng.usize(..moves.len())];
        moves.retain(|at| game.play(at).is_ok());
        moves.truncate((stage * moves.len() as f64) as usize);
        while game.move_count() > moves.len() {
            game.undo();
        }
        let mut grid = Grid::new(rules);
        for (at, &mark) in moves.iter().zip(b"XO".iter().cycle()) {
            grid.play(at.row, at.col, mark);
        }
        let notation = game.board().notation().to_string();
        Self {
            game,
            grid,
            moves,
            notation,
            cell,
            seed: rng.u64(..),
        }
    }

    pub fn board(&self) -> &Board {
        self.game.board()
    }
}
