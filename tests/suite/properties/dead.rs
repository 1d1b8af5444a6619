//! `Game::is_dead`, against a search of the whole tree.

use std::collections::HashMap;

use fastrand::Rng;
use proptest::prelude::*;
use xtreme_tictactoe::{Board, Game, Outcome, Player};

use crate::support::{arbitrary, positions::all_boards};

/// Whether any sequence of legal moves ends in a win, by position.
#[derive(Default)]
struct Tree(HashMap<(Board, Player), bool>);

impl Tree {
    fn has_a_win(&mut self, game: &mut Game) -> bool {
        let Some(mover) = game.turn() else {
            return game.outcome() != Some(Outcome::Draw);
        };
        let position = (game.board().clone(), mover);
        if let Some(&known) = self.0.get(&position) {
            return known;
        }
        let has_a_win = game.move_list().any(|at| {
            game.play(at).unwrap();
            let has_a_win = self.has_a_win(game);
            game.undo();
            has_a_win
        });
        self.0.insert(position, has_a_win);
        has_a_win
    }

    #[track_caller]
    fn check(&mut self, game: &mut Game) {
        let is_dead = game.outcome().is_none() && !self.has_a_win(game);
        assert_eq!(game.is_dead(), is_dead, "{game:?}");
    }
}

#[test]
fn every_set_up_of_small_boards() {
    for rules in [
        "3",
        "2x4 k=4",
        "1x5 k=1 exact",
        "3 k=2 exact",
        "1x9 k=3",
        "1x9 k=3 exact",
    ] {
        let tree = &mut Tree::default();
        for board in all_boards(rules.parse().unwrap()) {
            let set_ups = Player::BOTH.map(|mover| Game::from_setup(board.clone(), mover));
            for mut game in set_ups.into_iter().flatten() {
                tree.check(&mut game);
            }
        }
    }
}

proptest! {
    #![proptest_config(arbitrary::seeded(500))]

    #[test]
    fn a_game_is_dead_when_no_moves_can_win_it(moves in arbitrary::moves(), seed: u64) {
        let mut game = moves.game();
        let mut cells = Vec::from_iter(game.legal_moves());
        Rng::with_seed(seed).shuffle(&mut cells);
        let tree = &mut Tree::default();
        for at in cells {
            if game.legal_moves().len() <= 8 {
                tree.check(&mut game);
            }
            // A win would end the game before it could die.
            if game.play(at).unwrap().is_some() {
                prop_assert!(!game.is_dead());
                let is_won = game.outcome() != Some(Outcome::Draw);
                game.undo();
                prop_assert!(!(is_won && game.is_dead()));
            }
        }
    }
}
