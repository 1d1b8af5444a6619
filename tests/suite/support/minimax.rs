//! Minimax with a memo and no pruning.

use std::collections::HashMap;

use xtreme_tictactoe::{Advice, Board, Coord, Game, Outcome, Player};

#[derive(Default)]
pub struct Minimax(HashMap<(Board, Option<Player>), i8>);

impl Minimax {
    /// The worth of a move to its player: positive wins, and a quicker win is worth more.
    pub fn score(&mut self, game: &mut Game, at: Coord) -> i8 {
        let score = match game.play(at).unwrap() {
            Some(Outcome::Win(_)) => i8::MAX,
            Some(Outcome::Draw) => 0,
            None => {
                let reply = self.best_score(game);
                reply.signum() - reply
            }
        };
        game.undo();
        score
    }

    /// Checks that advice has the outcome of its move and, for a win, its length and perfect play.
    #[track_caller]
    pub fn check(&mut self, game: &Game, advice: &Advice) {
        let mut rest = game.clone();
        let score = self.score(&mut rest, advice.best_move());
        let expected = outcome(score, game.turn().unwrap());
        assert_eq!(advice.outcome(), Some(expected), "{advice:?} in {game:?}");
        assert_eq!(advice.score().signum(), i32::from(score.signum()));
        let moves = (score != 0).then_some(usize::from(i8::MAX.abs_diff(score.abs())) / 2 + 1);
        assert_eq!(advice.moves_to_win(), moves, "{advice:?} in {game:?}");
        for (ply, &at) in advice.line().iter().enumerate() {
            if score != 0 && ply > 0 {
                assert_eq!(self.score(&mut rest, at), self.best_score(&mut rest));
            }
            rest.play(at).unwrap();
        }
        assert!(score == 0 || rest.outcome() == Some(expected));
    }

    /// The worth of an unfinished position to the player to move.
    pub fn best_score(&mut self, game: &mut Game) -> i8 {
        let position = (game.board().clone(), game.turn());
        if let Some(&score) = self.0.get(&position) {
            return score;
        }
        let moves: Vec<_> = game.legal_moves().collect();
        let best = moves
            .into_iter()
            .map(|at| self.score(game, at))
            .max()
            .unwrap();
        self.0.insert(position, best);
        best
    }
}

/// How the game ends, if a move of the mover's has this score.
pub fn outcome(score: i8, mover: Player) -> Outcome {
    match score {
        1.. => Outcome::Win(mover),
        0 => Outcome::Draw,
        _ => Outcome::Win(mover.opponent()),
    }
}
