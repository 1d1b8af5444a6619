//! The value of every move, and the shortest win, against minimax.

use fastrand::Rng;
use xtreme_tictactoe::{Budget, Game, Outcome, Player, SolveError, Solver};

use crate::support::{
    game,
    minimax::{Minimax, outcome},
    positions::*,
};

fn check_against(minimax: &mut Minimax, game: &mut Game) {
    let values = Solver::new().solve_moves(game, Budget::unlimited());
    for at in game.rules().coords() {
        let mover = game.turn().filter(|_| game.is_move_valid(at));
        let expected = mover.map(|mover| outcome(minimax.score(game, at), mover));
        assert_eq!(values.outcome_after(at), expected, "{at} in {game:?}");
    }

    let Some(line) = Solver::new()
        .shortest_win(game, Budget::unlimited())
        .unwrap()
    else {
        assert!(
            game.outcome() == Some(Outcome::Draw) || minimax.best_score(game) == 0,
            "{game:?}"
        );
        return;
    };
    // A score counts the plies, so a best move is the quickest win or the slowest loss.
    let mut rest = game.clone();
    for at in line {
        assert_eq!(
            minimax.score(&mut rest, at),
            minimax.best_score(&mut rest),
            "{game:?}"
        );
        rest.play(at).unwrap();
    }
    assert!(matches!(rest.outcome(), Some(Outcome::Win(_))), "{game:?}");
}

#[test]
fn every_position_of_small_boards() {
    for rules in [
        "1",
        "2",
        "3",
        "3 k=2 first=O",
        "3 k=1",
        "1x8 k=3",
        "2x5 k=3",
    ] {
        let mut minimax = Minimax::default();
        each_reachable(rules, |game| check_against(&mut minimax, game));
    }
}

#[test]
fn samples_of_larger_boards() {
    let mut rng = Rng::with_seed(1);
    for (rules, moves) in [
        ("4x3 k=3", 0..6),
        ("4 k=3", 4..9),
        ("4", 5..11),
        ("5 k=4", 15..19),
        ("6x5 k=4", 20..24),
        ("9 k=6", 72..76),
    ] {
        let mut minimax = Minimax::default();
        for _ in 0..60 {
            check_against(
                &mut minimax,
                &mut random_game(rules, rng.usize(moves.clone()), &mut rng),
            );
        }
    }
}

/// Most of these boards is set aside, so most moves are valued together as a pass.
#[test]
fn each_move_agrees_with_a_solve_of_its_own() {
    let mut rng = Rng::with_seed(2);
    let mut games = Vec::from_iter((0..90).map(|n| crossing_lines([5, 8, 11][n % 3], &mut rng)));
    games.extend(["6 k=4", "5 k=4 2,2", "9 k=3 4,4"].map(game));
    for mut game in games {
        let values = Solver::new().solve_moves(&game, Budget::unlimited());
        for at in game.move_list() {
            game.play(at).unwrap();
            let solution = Solver::new().solve(&game, Budget::unlimited()).unwrap();
            assert_eq!(
                values.outcome_after(at),
                Some(solution.outcome()),
                "{game:?}"
            );
            game.undo();
        }
    }
}

#[test]
fn known_distances() {
    for (position, plies) in [
        ("4x4 k=3 0,0 2,2", 5),
        ("6x5 k=4", 11),
        ("1000 k=3", 5),
        ("100 k=5 7,7 0,0 7,8 0,50 7,9 99,99", 3),
    ] {
        let line = Solver::new().shortest_win(&game(position), Budget::unlimited());
        assert_eq!(
            line.map(|line| line.map(|line| line.len())),
            Ok(Some(plies)),
            "{position}"
        );
    }
}

/// The search holds too little of this board to rule out a shorter win elsewhere.
#[test]
fn a_distance_that_cannot_be_proved_is_an_error() {
    let line = Solver::new().shortest_win(&game("100 k=4"), Budget::unlimited());
    assert_eq!(line, Err(SolveError::TooLarge));
}

#[test]
fn the_cost_follows_the_cells_in_play() {
    let mut solver = Solver::new();
    let values = solver.solve_moves(&game("4096 7,7"), Budget::nodes(10));
    assert_eq!(values.outcome_after((4095, 0)), Some(Outcome::Draw));
    assert_eq!(
        [(7, 7), (4096, 0), (-1, 0)].map(|at| values.outcome_after(at)),
        [None; 3]
    );

    // Far from the open three, a million moves lose to one proof. The blocks stay unproved.
    let values = solver.solve_moves(&game("1000 k=5 7,7 0,0 7,8 0,500 7,9"), Budget::nodes(2000));
    assert_eq!(
        values.outcome_after((900, 900)),
        Some(Outcome::Win(Player::X))
    );
    assert_eq!((values.outcome_after((7, 6)), solver.nodes()), (None, 2000));
}

#[test]
fn a_hard_move_does_not_starve_the_rest() {
    // After either block of the three there is a whole game to search. The four wins no time.
    let game = game("15 k=5 7,6 0,0 7,7 0,1 14,0 0,2 14,7 7,0 7,8");
    let values = Solver::new().solve_moves(&game, Budget::nodes(30_000));
    assert_eq!(values.outcome_after((6, 6)), Some(Outcome::Win(Player::X)));
    let unproved = game
        .legal_moves()
        .filter(|at| values.outcome_after(at).is_none())
        .count();
    assert!((1..=4).contains(&unproved), "{unproved}");
}
