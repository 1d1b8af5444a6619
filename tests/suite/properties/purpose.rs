//! `Game::purpose_of`, against a naive scanner.

use std::{collections::HashMap, mem::discriminant};

use fastrand::Rng;
use proptest::prelude::*;
use xtreme_tictactoe::{Coord, Game, Player, Purpose};

use super::threats::{forks, winning_moves};
use crate::support::{arbitrary, cases, game, naive::*, positions::all_boards};

/// The most marks that a player has in an open line through a cell.
fn most_marks(naive: &Naive, at: Coord, player: Player) -> Option<usize> {
    let (mut most, len) = (None, naive.rules.win_length() as isize);
    for step in STEPS {
        for start in (0..len).filter_map(|back| walk(at, step, -back)) {
            if naive.is_open(start, step, player) {
                let cells = (0..len).filter_map(|n| naive.get(walk(start, step, n)?));
                most = most.max(Some(cells.flatten().count()));
            }
        }
    }
    most
}

fn naive_purpose(game: &Game, at: Coord) -> Option<Purpose> {
    let (mover, k) = (game.turn()?, game.rules().win_length());
    let (opponent, mut before) = (!mover, Naive::new(game.rules()));
    for (cell, mark) in game.board().cells() {
        before.rows[cell.row][cell.col] = mark;
    }
    if before.get(at) != Some(None) {
        return None;
    }
    let mut after = before.clone();
    after.rows[at.row][at.col] = Some(mover);

    let wins = winning_moves(&after, mover).len();
    let threatens = most_marks(&after, at, mover) == Some(k - 1);
    let is_safe =
        || winning_moves(&after, opponent).is_empty() && forks(&after, opponent).is_empty();
    let has_new_fork = || {
        let old = forks(&before, mover);
        forks(&after, mover).iter().any(|it| !old.contains(it))
    };
    let empty = game.legal_moves().len();
    let built = most_marks(&after, at, mover).filter(|marks| k - marks < empty.div_ceil(2));
    let spoiled = most_marks(&before, at, opponent).filter(|marks| k - marks <= empty / 2);

    Some(match (built.unwrap_or(0), spoiled.unwrap_or(0)) {
        _ if before.is_in_a_win(at, mover) => Purpose::Win,
        _ if before.is_in_a_win(at, opponent) => Purpose::Block,
        _ if threatens && wins >= 2 => Purpose::Fork,
        _ if is_safe() && !forks(&before, opponent).is_empty() => Purpose::StopFork,
        _ if threatens => Purpose::ThreatenWin,
        _ if winning_moves(&before, mover).is_empty() && has_new_fork() => Purpose::ThreatenFork,
        (0, 0) => return None,
        (1, 0) => Purpose::Start,
        (marks, 0) => Purpose::Build { marks },
        (0 | 1, marks) => Purpose::Spoil { marks },
        (built, spoiled) => Purpose::BuildAndSpoil { built, spoiled },
    })
}

#[track_caller]
fn check(game: &Game, at: Coord) -> Option<Purpose> {
    let purpose = game.purpose_of(at);
    assert_eq!(purpose, naive_purpose(game, at), "{at} in {game:?}");
    purpose
}

proptest! {
    #![proptest_config(arbitrary::seeded(300))]

    #[test]
    fn a_move_does_what_a_scan_finds(moves in arbitrary::moves()) {
        let mut game = moves.game();
        check(&game, Coord { row: moves.rules.rows(), col: 0 });
        for _ in 0..4 {
            let Some(at) = game.last_move() else { break };
            assert_eq!(check(&game, at), None);
            game.undo();
            check(&game, at);
        }
    }
}

#[test]
fn every_move_in_every_set_up_of_small_boards() {
    for rules in [
        "3",
        "2x3 k=2",
        "1x5 k=1 exact",
        "2x4 k=2 exact",
        "1x9 k=3 exact",
    ] {
        for board in all_boards(rules.parse().unwrap()) {
            if let Ok(game) = Game::from_setup(board, Player::X) {
                game.legal_moves().for_each(|at| _ = check(&game, at));
            }
        }
    }
}

/// The players mostly add to their fullest lines, since random play seldom makes a threat on N×N.
#[test]
fn all_ten_purposes_come_up_in_games_of_any_size() {
    let (mut rng, mut counts) = (Rng::with_seed(1), HashMap::new());
    for rules in ["4", "5", "10", "7 k=4", "9 k=5", "9 k=4 exact"] {
        for _ in 0..cases(50) {
            let mut game = game(rules);
            while game.outcome().is_none() {
                let mut moves = rng.choose_multiple(game.legal_moves(), 12);
                for purpose in moves.iter().filter_map(|&at| check(&game, at)) {
                    *counts.entry(discriminant(&purpose)).or_insert(0) += 1;
                }
                moves.sort_by_key(|&at| match game.purpose_of(at) {
                    Some(Purpose::Win) => 0,
                    Some(Purpose::ThreatenFork) => usize::MAX,
                    Some(
                        Purpose::Build { marks } | Purpose::BuildAndSpoil { built: marks, .. },
                    ) => marks,
                    _ => 1,
                });
                game.play(moves[moves.len() - 1]).unwrap();
            }
        }
    }
    assert_eq!(counts.len(), 10, "{counts:?}");
}

#[test]
fn each_purpose_prints_as_a_sentence() {
    for (position, at, sentence) in [
        ("XX./OO./...", (0, 2), "It wins the game."),
        (
            "XX./.O./...",
            (0, 2),
            "It blocks a cell where the opponent could win.",
        ),
        (
            "XO./.X./..O",
            (1, 0),
            "It makes a fork, with two ways to win.",
        ),
        (
            "4096 k=5 7,6 0,0 7,7 0,9 7,8",
            (7, 9),
            "It stops the opponent from making a fork.",
        ),
        (
            "X../.O./..X",
            (0, 1),
            "It threatens to win on the next move.",
        ),
        (
            "15 k=5 7,6 0,0 7,7 0,9",
            (7, 8),
            "It threatens to make a fork on the next move.",
        ),
        (
            "10 0,0 1,1 0,1 1,5 0,2 5,5",
            (0, 5),
            "It builds a line of 4 marks, and spoils one where the opponent has 2.",
        ),
        ("5 0,0 2,2", (0, 1), "It builds a line of 2 marks."),
        (
            "5 0,0",
            (0, 1),
            "It spoils a line that the opponent has started.",
        ),
        (
            "5 0,0 2,2 0,1",
            (0, 3),
            "It spoils a line where the opponent has 2 marks.",
        ),
        ("4096", (9, 9), "It starts a new line."),
    ] {
        let purpose = game(position).purpose_of(at).unwrap();
        assert_eq!(purpose.to_string(), sentence);
        assert_eq!(format!("{purpose:>99}"), format!("{sentence:>99}"));
    }
}
