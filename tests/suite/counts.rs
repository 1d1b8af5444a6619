//! Known numbers of games and positions.

use std::collections::HashSet;

use xtreme_tictactoe::{Game, Outcome, Player};

use crate::support::{game, positions::*};

/// The games that X wins, O wins and nobody wins.
fn count_games(game: &mut Game) -> [u32; 3] {
    let mut counts = [0; 3];
    match game.outcome() {
        Some(Outcome::Win(Player::X)) => counts[0] = 1,
        Some(Outcome::Win(Player::O)) => counts[1] = 1,
        Some(Outcome::Draw) => counts[2] = 1,
        None => {}
    }
    for at in game.board().rules().coords() {
        if game.play(at).is_ok() {
            let below = count_games(game);
            counts = [0, 1, 2].map(|n| counts[n] + below[n]);
            game.undo();
        }
    }
    counts
}

fn count_accepted(rules: &str) -> usize {
    all_boards(rules.parse().unwrap())
        .flat_map(Game::from_board)
        .count()
}

#[test]
fn games() {
    assert_eq!(count_games(&mut game("1")), [1, 0, 0]);
    assert_eq!(count_games(&mut game("2")), [24, 0, 0]);
    assert_eq!(count_games(&mut game("3")), [131_184, 77_904, 46_080]);
}

#[test]
fn positions_of_3x3() {
    let (mut all, mut finished, mut distinct) = (0, 0, HashSet::new());
    each_reachable("3", |game| {
        all += 1;
        finished += usize::from(game.outcome().is_some());
        distinct.insert(game.board().canonical());
    });
    assert_eq!((all, finished, distinct.len()), (5478, 958, 765));
}

#[test]
fn from_board_accepts_exactly_what_play_reaches() {
    for rules in [
        "3",
        "3 first=O",
        "3 k=2 first=O",
        "3 k=2",
        "3 k=1",
        "4x3 k=3",
        "1x9 k=2",
        "10x1 k=3",
    ] {
        assert_eq!(count_reached_and_extra(rules).1, 0, "{rules}");
    }
}

/// The positions that play reaches, all of which `from_board` must accept, and the others that it
/// accepts.
fn count_reached_and_extra(rules: &str) -> (usize, usize) {
    let mut reached = 0;
    each_reachable(rules, |game| {
        let resumed = Game::from_board(game.board().clone()).unwrap();
        assert_eq!(
            (resumed.turn(), resumed.outcome()),
            (game.turn(), game.outcome())
        );
        assert!(resumed.winning_lines().eq(game.winning_lines()));
        reached += 1;
    });
    (reached, count_accepted(rules) - reached)
}

#[test]
fn with_an_exact_length_from_board_accepts_what_play_reaches() {
    let rules = [
        "3 k=1", "3 k=2", "4x3 k=2", "4x3 k=3", "1x11 k=2", "12x1 k=3", "2x6 k=2",
    ];
    let extra = rules.map(|rules| count_reached_and_extra(&format!("{rules} exact")).1);
    assert_eq!(extra, [0; 7]);

    // Nobody has won here, though the first move must have.
    let unreachable = ".XX..OO./XXXXOOOO/XXXXOOOO/.XX..OO. k=1 exact";
    assert!(Game::from_board(unreachable.parse().unwrap()).is_ok());
}

#[test]
#[ignore = "tries 43 million boards"]
fn from_board_on_4x4_with_exactly_two() {
    assert_eq!(count_reached_and_extra("4 k=2 exact"), (346_331, 0));
}

#[test]
#[ignore = "tries 43 million boards twice"]
fn from_board_on_4x4() {
    assert_eq!(count_accepted("4"), 9_722_011);
    assert_eq!(count_accepted("4 k=3"), 6_036_001);
}
