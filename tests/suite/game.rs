//! Particular cases of `Game`. The general rules are in `properties`.

use std::hash::{BuildHasher, RandomState};

use xtreme_tictactoe::{Game, Outcome, Player, PositionError};

use crate::support::game;

#[test]
fn undo_and_reset_stop_at_the_starting_position() {
    let mut played = game("X../.O./... 0,1 2,2 0,2");
    assert_eq!(played.move_count(), 5);
    played.reset();
    assert_eq!(played.undo(), None);
    assert_eq!(played, game("X../.O./..."));

    let mut finished = game("XXX/OO./...");
    finished.reset();
    assert_eq!(finished.outcome(), Some(Outcome::Win(Player::X)));
}

#[test]
fn equality_sees_the_start_and_the_history() {
    let games = ["3 0,0 1,1 2,2", "3 2,2 1,1 0,0", "X../.O./... 2,2"].map(game);
    for (a, b) in [(0, 1), (0, 2), (1, 2)] {
        assert_ne!(games[a], games[b]);
        let hasher = RandomState::new();
        assert_ne!(hasher.hash_one(&games[a]), hasher.hash_one(&games[b]));
        assert_eq!(games[a].board(), games[b].board());
    }
}

#[test]
fn a_dead_game_goes_on_until_the_board_is_full() {
    let mut dead = game("XOX/XOO/OX.");
    assert!(
        !Player::BOTH
            .iter()
            .any(|&player| dead.board().has_open_line(player))
    );
    assert_eq!(dead.play((2, 2)), Ok(Some(Outcome::Draw)));
}

#[test]
fn the_largest_board_is_won_in_its_far_corner() {
    let mut game = Game::new(4096).unwrap();
    for n in 0..4095 {
        assert_eq!(game.play((n, n)), Ok(None));
        assert_eq!(game.play((n + 1, 0)), Ok(None));
    }
    assert_eq!(game.play((4095, 4095)), Ok(Some(Outcome::Win(Player::X))));
    assert!(game.board().check_down_diag(Player::X));
}

#[test]
fn an_unreachable_position_names_its_cause() {
    use PositionError::*;
    for (board, cause) in [
        ("O../.../...", Counts { x: 0, o: 1 }),
        ("XX./.../...", Counts { x: 2, o: 0 }),
        ("X../.../... first=O", Counts { x: 1, o: 0 }),
        ("OOO/XX./X.. first=O", PlayedAfterWin { winner: Player::O }),
        ("XXX/OOO/...", BothWon),
        ("XXX/OO./O..", PlayedAfterWin { winner: Player::X }),
        ("OOO/XX./X.X", PlayedAfterWin { winner: Player::O }),
        (
            "XXX.O/.O..O/XXX../O.O.. k=3",
            NoWinningMove { winner: Player::X },
        ),
        ("XXXX.O.O.O k=2", NoWinningMove { winner: Player::X }),
    ] {
        assert_eq!(
            Game::from_board(board.parse().unwrap()),
            Err(cause),
            "{board}"
        );
    }
}

#[test]
fn no_iterator_holds_the_game_after_its_last_use() {
    let mut game = game("3");
    while let Some(at) = game.legal_moves().next() {
        game.play(at).unwrap();
    }
    if let Some(line) = game.winning_lines().next() {
        assert_eq!(game.undo(), Some(line.start()));
    }
    if let Some(last) = game.history().next_back() {
        assert_eq!(game.undo(), Some(last));
    }
    while let Some((at, _)) = game.board().cells().find(|&(at, _)| game.is_move_valid(at)) {
        game.play(at).unwrap();
    }
    assert_eq!(game.move_count(), 7);
}

#[test]
fn rows_of_any_length_list_their_moves() {
    for cols in (1..=130).chain([4095, 4096]) {
        let mut game = game(&format!("5x{cols} k=5 4,0 0,{}", cols - 1));
        let free = Vec::from_iter(game.rules().coords().filter(|at| game.is_move_valid(at)));
        assert_eq!(free.len(), 5 * cols - 2);
        assert!(game.move_list().eq(free.iter().copied()));
        assert_eq!(game.legal_moves().nth(free.len() - 1), free.last().copied());
        assert_eq!(
            Game::from_board(game.board().clone()).unwrap().turn(),
            Some(Player::X)
        );
        assert!(free.iter().take(2).all(|at| game.play(at).is_ok()));
    }
}
