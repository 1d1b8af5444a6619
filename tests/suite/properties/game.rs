//! Turns, legal moves, the outcome and undo.

use std::hash::{BuildHasher, RandomState};

use proptest::{collection::vec, prelude::*};
use xtreme_tictactoe::{Coord, Game, MoveError, Outcome, Player};

use crate::support::{arbitrary, naive::*};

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
    fn players_take_turns_until_a_win_or_a_full_board_and_undo_goes_back(moves in arbitrary::moves()) {
        let rules = moves.rules;
        let (mut game, mut naive) = (Game::with_rules(rules), Naive::new(rules));
        let (mut outcome, mut earlier) = (None, Vec::new());
        for at in moves.cells {
            let player = [rules.first_player(), rules.first_player().opponent()][earlier.len() % 2];
            let (rows, cols) = (rules.rows(), rules.cols());
            let expected = match (outcome, naive.get(at)) {
                (Some(outcome), _) => Err(MoveError::GameOver { outcome }),
                (_, None) => Err(MoveError::OffBoard { at: Some(at), rows, cols }),
                (_, Some(Some(by))) => Err(MoveError::Taken { at, by }),
                (_, Some(None)) => {
                    naive.rows[at.row][at.col] = Some(player);
                    let is_won = naive.is_in_a_win(at, player);
                    let draw = (earlier.len() + 1 == rows * cols).then_some(Outcome::Draw);
                    Ok(is_won.then_some(Outcome::Win(player)).or(draw))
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
            prop_assert_eq!(game.last_move(), earlier.last().map(|(at, _)| *at));
            prop_assert_eq!((game.outcome(), game.move_count()), (outcome, earlier.len()));
        }

        prop_assert_eq!(outcome, naive.outcome());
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
            prop_assert_eq!(line.len(), run.len());
            prop_assert!(rules.coords().all(|at| line.contains(at) == run.contains(&at)));
        }

        while let Some((at, before)) = earlier.pop() {
            prop_assert_eq!(game.undo(), Some(at));
            prop_assert_eq!(&game, &before);
        }
        prop_assert_eq!(game.undo(), None);
    }

    #[test]
    fn moves_can_be_skipped_and_counted(moves in arbitrary::moves(), skips in vec(0..300usize, 4)) {
        let game = moves.game();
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
    fn a_copy_into_any_game_is_the_same_game(source in arbitrary::moves(), other in arbitrary::moves()) {
        let (mut source, mut copy) = (source.game(), other.game());
        copy.clone_from(&source);
        prop_assert_eq!(&copy, &source);
        for player in Player::BOTH {
            let has_won = source.outcome() == Some(Outcome::Win(player));
            prop_assert_eq!(copy.board().has_player_won(player), has_won);
        }
        prop_assert_eq!(copy.undo(), source.undo());
        for at in source.move_list() {
            prop_assert_eq!(copy.play(at), source.play(at));
        }
    }

    #[test]
    fn the_hash_sees_the_moves_and_not_those_undone(moves in arbitrary::moves()) {
        let (mut game, hasher) = (moves.game(), RandomState::new());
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
