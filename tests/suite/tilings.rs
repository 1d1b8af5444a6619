//! Draws at nine or more in a row, which a pairing holds on a board of any size.

use fastrand::Rng;
use xtreme_tictactoe::{Bot, Budget, Engine, Game, Level, Outcome, Player, SolveError, Solver};

use crate::support::{cases, game, positions::random_game};

/// The checker confirms the draw, and the solver's move must keep it.
#[track_caller]
fn assert_drawn_with_no_search(game: &Game) {
    let proof = Solver::new().prove(game, Budget::nodes(1));
    assert_eq!(proof.map(|it| it.outcome()), Ok(Outcome::Draw), "{game:?}");
    let solution = Solver::new().solve(game, Budget::nodes(1)).unwrap();
    let mut after = game.clone();
    after.play(solution.best_move().unwrap()).unwrap();
    let proof = Solver::new().prove(&after, Budget::nodes(1));
    assert_eq!(proof.map(|it| it.outcome()), Ok(Outcome::Draw), "{after:?}");
}

#[test]
fn an_empty_board_is_drawn_after_any_first_move() {
    for rules in [
        "30 k=9",
        "30 k=9 exact",
        "33x70 k=9",
        "9x300 k=9",
        "90 k=13",
    ] {
        assert_drawn_with_no_search(&game(rules));
        let values = Solver::new().solve_moves(&game(rules), Budget::nodes(1));
        assert!(values.is_complete() && values.iter().all(|it| it.1 == Outcome::Draw));
        for seed in 0..20 {
            assert_drawn_with_no_search(&random_game(rules, 1, &mut Rng::with_seed(seed)));
        }
    }
    let largest = Solver::new().solve(&game("4096 k=9 2000,2000"), Budget::nodes(1));
    assert_eq!(largest.unwrap().outcome(), Outcome::Draw);
}

#[test]
fn from_ten_in_a_row_any_three_moves_are_drawn() {
    for seed in 0..60 {
        let (rules, moves) = (["30 k=10", "50 k=11"][seed % 2], 2 + seed / 30);
        let game = random_game(rules, moves, &mut Rng::with_seed(seed as u64));
        assert_drawn_with_no_search(&game);
    }
}

#[test]
fn no_tiling_is_claimed_where_none_holds() {
    for text in ["30 k=8", "30 k=9 15,15 3,3", "30 k=9 15,15 0,0 15,16 0,29"] {
        let solution = Solver::new().solve(&game(text), Budget::nodes(50));
        assert_eq!(solution, Err(SolveError::OutOfBudget), "{text}");
    }
    // There are too many lines to list, and those that are left out have no pair.
    let marks = (0..40).map(|n| format!(" 20,{} 21,{}", 40 * n, 40 * n + 20));
    let game = game(&format!("40x1600 k=9{}", String::from_iter(marks)));
    assert!(
        Solver::with_memory_limit(0)
            .solve(&game, Budget::nodes(50))
            .is_err()
    );
}

/// The checker shares no code with the tilings, so it would refuse a false draw.
#[test]
fn every_draw_among_marks_that_are_close_together_has_a_proof() {
    let (mut counts, rng) = ([0; 2], &mut Rng::with_seed(1));
    for _ in 0..cases(400) {
        let mut game = game(["40 k=9", "40 k=10", "40 k=12 exact"][rng.usize(..3)]);
        let corner = rng.usize(..20);
        for _ in 0..rng.usize(2..9) {
            let _taken = game.play((corner + rng.usize(..4), corner + rng.usize(..4)));
        }
        let is_solved = Solver::new().solve(&game, Budget::nodes(1)).is_ok();
        if is_solved {
            assert_drawn_with_no_search(&game);
        }
        counts[usize::from(is_solved)] += 1;
    }
    assert!(counts.iter().all(|&count| count > 5), "{counts:?}");
}

/// A tiling would stop X only after a block, but it is X who moves. So the proof needs a search.
#[test]
fn the_player_who_has_just_moved_gets_no_block() {
    let proof = Solver::new().prove(&game("14 k=9 7,7 0,0"), Budget::nodes(100_000));
    assert_eq!(proof.map(|it| it.outcome()), Ok(Outcome::Draw));
}

#[test]
fn the_proof_blocks_first_and_then_keeps_to_its_pairs() {
    let mut game = game("20 k=9 10,10");
    let proof = Solver::new().prove(&game, Budget::nodes(1)).unwrap();
    let mut attack = (0..20)
        .flat_map(|n| [(10, n), (n, 10), (n, n), (n, 20 - n)])
        .collect::<Vec<_>>();
    attack.extend((0..400).map(|n| (n / 20, n % 20)));
    while let Some(player) = game.turn() {
        let at = match player {
            Player::O => proof.move_for(&game).unwrap().into(),
            Player::X => *attack.iter().find(|&&at| game.is_move_valid(at)).unwrap(),
        };
        game.play(at).unwrap();
    }
    assert_ne!(game.outcome(), Some(Outcome::Win(Player::X)), "{game:?}");
}

/// `Hard` could draw by answering each move in its pair, but then it would never win.
#[test]
fn hard_still_beats_a_player_who_does_not_defend() {
    let (mut game, mut hard) = (game("24 k=9"), Engine::new(Bot::new(Level::Hard, 1)));
    while let Some(player) = game.turn().filter(|_| game.move_count() < 40) {
        let at = match player {
            Player::X => Bot::new(Level::Easy, 1).choose_move(&game),
            Player::O => hard.choose_move(&game),
        };
        game.play(at.unwrap()).unwrap();
    }
    assert_eq!(game.outcome(), Some(Outcome::Win(Player::O)), "{game:?}");
}
