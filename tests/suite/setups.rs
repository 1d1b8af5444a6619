//! Games that start from any counts of marks.

use xtreme_tictactoe::{Bot, Budget, Game, Level, Outcome, Player, PositionError, Solver};

use crate::support::{
    game,
    minimax::{Minimax, outcome},
    positions::all_boards,
};

#[test]
fn it_takes_any_board_that_is_not_won_and_whatever_from_board_takes() {
    for rules in ["3", "2x3 k=2 first=O"] {
        for board in all_boards(rules.parse().unwrap()) {
            let is_won = Player::BOTH.iter().any(|&it| board.has_player_won(it));
            let usual = Game::from_board(board.clone());
            let mut as_usual = 0;
            for player in Player::BOTH {
                let Ok(game) = Game::from_setup(board.clone(), player) else {
                    assert!(is_won, "{board:?}");
                    continue;
                };
                let is_usual = usual.as_ref() == Ok(&game);
                as_usual += usize::from(is_usual);
                if is_won {
                    assert!(is_usual && game.outcome() == Some(Outcome::Win(player.opponent())));
                } else if board.is_full() {
                    assert_eq!(game.outcome(), Some(Outcome::Draw));
                } else {
                    assert_eq!(game.turn(), Some(player));
                }
                let text = game.notation().to_string();
                assert_eq!(text.contains("turn="), !is_usual, "{text}");
                assert_eq!(text.parse(), Ok(game));
            }
            assert_eq!(as_usual, usize::from(usual.is_ok()), "{board:?}");
        }
    }
}

#[test]
fn a_won_board_is_refused_with_the_cause() {
    use PositionError::*;
    for (board, cause) in [
        ("XXX/OO./...", PlayedAfterWin { winner: Player::X }),
        ("XXX/OOO/...", BothWon),
        ("OOO/.../...", Counts { x: 0, o: 3 }),
    ] {
        let refusal = Game::from_setup(board.parse().unwrap(), Player::X);
        assert_eq!(refusal, Err(cause));
    }
}

#[test]
fn undo_stops_at_the_set_up_and_keeps_its_turn() {
    let mut played = game("XX./.../... turn=O 0,2 1,1 2,2");
    assert_eq!(played.board().notation().to_string(), "XXO/.X./..O");
    played.reset();
    assert_eq!((played.undo(), played.turn()), (None, Some(Player::O)));
    assert_eq!(played, game("XX./.../... turn=O"));
    assert_ne!(played, game("XX./.../... turn=X"));
}

#[test]
fn the_solver_and_the_bot_agree_with_minimax() {
    let (mut minimax, bot) = (Minimax::default(), Bot::new(Level::Hard, 1));
    for board in all_boards("3".parse().unwrap()).step_by(5) {
        for mover in Player::BOTH {
            let game = Game::from_setup(board.clone(), mover).ok();
            let Some(mut game) = game.filter(|game| game.outcome().is_none()) else {
                continue;
            };
            let score = minimax.best_score(&mut game);
            let solution = Solver::new().solve(&game, Budget::unlimited()).unwrap();
            assert_eq!(solution.outcome(), outcome(score, mover), "{game:?}");
            let at = bot.choose_move(&game).unwrap();
            assert_eq!(minimax.score(&mut game, at), score, "{game:?}");
        }
    }
}
