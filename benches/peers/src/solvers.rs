//! The best move on an empty board, with the making of the solver included.

use std::hint::black_box;

use minimax::{Evaluation, Evaluator, IterativeOptions, IterativeSearch, Strategy, Winner};
use xtreme_tictactoe::{Budget, Game, Outcome, Solver};

use crate::race::Race;

pub fn races() -> [Race; 2] {
    let [mut three, mut four] = [3, 4].map(|side| {
        const REPEATS: usize = 100;
        let mut race = Race::new(format!("{side}x{side} best move"), "solve");
        race.enter("xtreme-tictactoe", REPEATS, move || {
            for _ in 0..REPEATS {
                let game = Game::new(black_box(side)).unwrap();
                let solution = Solver::new().solve(&game, Budget::unlimited()).unwrap();
                assert_eq!(solution.outcome(), Outcome::Draw);
                assert!(game.is_move_valid(solution.best_move().unwrap()));
            }
        });
        race
    });

    // norts gives a move but no value. Every first move draws.
    three.enter("norts", 1, || {
        let mut board = black_box(norts::Board::new());
        let square = board.best_move().ok().unwrap();
        assert!(board.is_valid_move(square));
    });
    four.enter("minimax", 1, || {
        let options = IterativeOptions::new()
            .with_double_step_increment()
            .with_mtdf();
        let mut search = IterativeSearch::new(NoOpinion, options);
        search.set_max_depth(16);
        assert!(
            search
                .choose_move(&black_box(Position::default()))
                .is_some()
        );
        assert_eq!(search.root_value(), 0);
    });
    [three, four]
}

/// 4×4 for the minimax crate, as sixteen bits per player.
#[derive(Clone, Copy, Default)]
struct Position {
    mover: u16,
    waiter: u16,
}

impl minimax::Game for Position {
    type S = Self;
    type M = u8;

    fn generate_moves(position: &Self, moves: &mut Vec<u8>) -> Option<Winner> {
        let taken = position.mover | position.waiter;
        moves.extend((0..16).filter(|cell| taken & 1 << cell == 0));
        Self::get_winner(position)
    }

    fn apply(position: &mut Self, cell: u8) -> Option<Self> {
        Some(Self {
            mover: position.waiter,
            waiter: position.mover | 1 << cell,
        })
    }

    fn get_winner(position: &Self) -> Option<Winner> {
        const LINES: [u16; 10] = [
            0xf, 0xf0, 0xf00, 0xf000, 0x1111, 0x2222, 0x4444, 0x8888, 0x8421, 0x1248,
        ];
        if LINES.iter().any(|line| line & !position.waiter == 0) {
            Some(Winner::PlayerJustMoved)
        } else {
            (position.mover | position.waiter == u16::MAX).then_some(Winner::Draw)
        }
    }

    fn zobrist_hash(position: &Self) -> u64 {
        let both = u64::from(position.mover) << 16 | u64::from(position.waiter);
        let product = (both + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        product ^ product >> 32
    }
}

/// The search goes to the end of the game, so it needs no evaluation.
struct NoOpinion;

impl Evaluator for NoOpinion {
    type G = Position;

    fn evaluate(&self, _: &Position) -> Evaluation {
        0
    }
}
