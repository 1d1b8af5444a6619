//! `Game` against a naive scanner.

use std::hash::{BuildHasher, RandomState};

use proptest::{collection::vec, prelude::*};
use xtreme_tictactoe::{Coord, Game, MoveError, Outcome, Player, PositionError};

use crate::support::{arbitrary, game, naive::*};

/// Each whole winning run, in the order of `STEPS`.
fn winning_runs(naive: &Naive, winner: Player) -> Vec<Vec<Coord>> {
    let mut runs = Vec::new();
    for step in STEPS {
        let is_mine = |at: &Coord| naive.get(*at) == Some(Some(winner));
        let starts = naive.win_starts(step, winner).into_iter();
        for start in starts.filter(|&at| walk(at, step, -1).filter(is_mine).is_none()) {
            runs.push(
                (0..)
                    .map_while(|n| walk(start, step, n).filter(is_mine))
                    .collect(),
            );
        }
    }
    runs.dedup();
    runs
}

proptest! {
    #![proptest_config(arbitrary::seeded(1500))]

    #[test]
    fn play_and_undo_agree_with_a_scan((rules, moves) in arbitrary::moves()) {
        let (mut game, mut naive) = (Game::with_rules(rules), Naive::new(rules));
        let (mut outcome, mut earlier) = (None, Vec::new());
        for at in moves {
            let player = [rules.first_player(), rules.first_player().opponent()][earlier.len() % 2];
            let (rows, cols) = (rules.rows(), rules.cols());
            let expected = match (outcome, naive.get(at)) {
                (Some(outcome), _) => Err(MoveError::GameOver { outcome }),
                (_, None) => Err(MoveError::OffBoard { at: Some(at), rows, cols }),
                (_, Some(Some(by))) => Err(MoveError::Taken { at, by }),
                (_, Some(None)) => {
                    naive.rows[at.row][at.col] = Some(player);
                    Ok(naive.outcome())
                }
            };
            prop_assert_eq!(game.turn(), outcome.is_none().then_some(player));
            prop_assert_eq!(game.is_move_valid(at), expected.is_ok());

            let before = game.clone();
            prop_assert_eq!(game.play(at), expected);
            match expected {
                Ok(now) => (outcome, ()) = (now, earlier.push((at, before))),
                Err(_) => prop_assert_eq!(&game, &before),
            }
            prop_assert_eq!((game.outcome(), game.move_count()), (outcome, earlier.len()));
        }

        let is_legal = |&at: &Coord| outcome.is_none() && naive.get(at) == Some(None);
        prop_assert!(game.legal_moves().eq(rules.coords().filter(is_legal)));
        prop_assert!(game.move_list().eq(game.legal_moves()));
        prop_assert!(game.history().eq(earlier.iter().map(|(at, _)| *at)));

        let runs = Player::BOTH.map(|player| winning_runs(&naive, player)).concat();
        for game in [&game, &Game::from_board(game.board().clone()).unwrap()] {
            let lines: Vec<Vec<_>> = game.winning_lines().map(|l| l.coords().collect()).collect();
            prop_assert_eq!((game.outcome(), &lines), (outcome, &runs));
        }
        for (line, run) in game.winning_lines().zip(&runs) {
            prop_assert_eq!((line.start(), line.end()), (run[0], run[run.len() - 1]));
            prop_assert!(rules.coords().all(|at| line.contains(at) == run.contains(&at)));
        }

        while let Some((at, before)) = earlier.pop() {
            prop_assert_eq!(game.undo(), Some(at));
            prop_assert_eq!(&game, &before);
        }
        prop_assert_eq!(game.undo(), None);
    }

    #[test]
    fn moves_can_be_skipped_and_counted(game in arbitrary::game(), skips in vec(0..300usize, 4)) {
        let all = Vec::from_iter(game.rules().coords().filter(|at| game.is_move_valid(at)));
        let (mut borrowed, mut owned, mut plain) = (game.legal_moves(), game.move_list(), all.iter());
        for skip in [0, skips[0] % 5, skips[1] % 70, 0, skips[2], skips[3], usize::MAX, 0] {
            prop_assert_eq!((borrowed.len(), owned.len()), (plain.len(), plain.len()));
            let expected = plain.nth(skip).copied();
            prop_assert_eq!((borrowed.nth(skip), owned.nth(skip)), (expected, expected));
            prop_assert!(borrowed.clone().eq(plain.clone().copied()));
        }
    }

    #[test]
    fn a_copy_into_any_game_is_the_same_game(source in arbitrary::game(), mut copy in arbitrary::game()) {
        copy.clone_from(&source);
        prop_assert_eq!(&copy, &source);
        let mut source = source;
        prop_assert_eq!(copy.undo(), source.undo());
        for at in source.move_list() {
            prop_assert_eq!(copy.play(at), source.play(at));
        }
    }

    #[test]
    fn the_hash_sees_the_moves_and_not_those_undone(mut game in arbitrary::game()) {
        let hasher = RandomState::new();
        let mut later = None;
        loop {
            let fresh: Game = game.notation().to_string().parse().unwrap();
            prop_assert_eq!(hasher.hash_one(&fresh), hasher.hash_one(&game));
            prop_assert_ne!(later.replace(hasher.hash_one(&game)), later);
            if game.undo().is_none() {
                break;
            }
        }
    }
}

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
