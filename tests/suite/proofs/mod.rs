//! Proofs: that the solver can make them, and that their moves really work.

mod checker;
mod edits;
mod text;

use std::ops::ControlFlow;

use fastrand::Rng;
use xtreme_tictactoe::{Budget, Coord, Game, Outcome, Player, Proof, SolveError, Solver};

use crate::support::{
    cases, game,
    positions::{self, WIN_BY_FOURS, crossing_lines, each_reachable, random_game, staircase},
};

/// O wins only because some of X's threats would be overlines.
pub const UNPROVABLE: &str = "5 k=4 exact 2,0 1,2 4,0 1,0 3,3";

#[track_caller]
fn prove(game: &Game) -> Proof {
    let proof = Solver::new().prove(game, Budget::unlimited());
    proof.unwrap_or_else(|cause| panic!("{cause}: {game:?}"))
}

/// The players for whom the proof has a strategy.
fn players(proof: &Proof) -> Vec<Player> {
    match proof.outcome() {
        Outcome::Win(winner) => vec![winner],
        Outcome::Draw => Player::BOTH.into(),
    }
}

#[track_caller]
fn assert_ends_well(proof: &Proof, player: Player, game: &Game) {
    let good = [Outcome::Win(player), proof.outcome()].map(Some);
    assert!(good.contains(&game.outcome()), "{game:?} after\n{proof}");
}

/// Returns the number of games. It knows only `Game`, so it shares nothing with the checker.
fn play_against_every_reply(proof: &Proof) -> usize {
    fn walk(proof: &Proof, player: Player, game: &mut Game) -> usize {
        let moves = match game.turn() {
            Some(mover) if mover == player => vec![proof.move_for(game).expect("a move")],
            Some(_) => game.legal_moves().collect(),
            None => {
                assert_ends_well(proof, player, game);
                return 1;
            }
        };
        let mut games = 0;
        for at in moves {
            game.play(at).unwrap();
            games += walk(proof, player, game);
            game.undo();
        }
        games
    }
    let play = |player| walk(proof, player, &mut proof.game().clone());
    players(proof).into_iter().map(play).sum()
}

fn play_against_random_replies(proof: &Proof, games: usize, rng: &mut Rng) {
    for player in players(proof).repeat(games) {
        let mut game = proof.game().clone();
        while let Some(mover) = game.turn() {
            let at = match mover == player {
                true => proof.move_for(&game).expect("a move"),
                false => random_reply(&game, mover, rng),
            };
            game.play(at).unwrap();
        }
        assert_ends_well(proof, player, &game);
    }
}

/// It wins or blocks if it can. Otherwise it usually takes a cell in one of its fullest lines.
fn random_reply(game: &Game, mover: Player, rng: &mut Rng) -> Coord {
    let board = game.board();
    let mut urgent = (board.winning_moves(mover)).chain(board.winning_moves(!mover));
    let lines = |need| Vec::from_iter(board.open_lines(mover, need));
    let fullest = (1..=game.rules().win_length()).find_map(|need| rng.choice(lines(need)));
    let cells = match fullest.filter(|_| rng.u8(..4) > 0) {
        Some(line) => Vec::from_iter(line.coords().filter(|at| game.is_move_valid(at))),
        None => game.legal_moves().collect(),
    };
    urgent.next().or(rng.choice(cells)).unwrap()
}

#[test]
fn every_position_of_a_tiny_board_is_proved_and_its_moves_work_against_every_reply() {
    for rules in ["1", "2", "3", "3 k=2", "2x4 k=3", "1x7 k=3 first=O"] {
        each_reachable(rules, |game| {
            let proof = prove(game);
            assert_eq!(proof.game(), game);
            assert!(play_against_every_reply(&proof) > 0);
        });
    }
}

#[test]
fn the_moves_work_against_every_reply_on_small_boards() {
    for position in [
        "3x4 k=3",
        "4 k=3",
        "5 k=3 exact",
        "7 k=4 3,3 3,4",
        "5x6 k=4",
    ] {
        let games = play_against_every_reply(&prove(&game(position)));
        assert!(games > 100, "{position}: {games}");
    }
    let mut rng = Rng::with_seed(1);
    for case in 0..cases(500) {
        let (rules, moves) = [("4", 6), ("5", 15), ("5 k=4", 14), ("6 k=5", 26)][case % 4];
        play_against_every_reply(&prove(&random_game(rules, moves + case % 3, &mut rng)));
    }
}

#[test]
fn the_moves_work_against_random_replies_on_large_boards() {
    let mut rng = Rng::with_seed(2);
    let empty = [
        "4",
        "5",
        "10",
        "5 k=4",
        "7 k=5",
        "15 k=9",
        "3x400 k=4",
        "40 k=20",
        "40 k=4",
    ];
    let marked = ["10 k=5 exact 4,4 0,0 4,5 0,9 5,4 9,0", WIN_BY_FOURS];
    for position in empty.into_iter().chain(marked) {
        let game = game(position);
        let games = cases(5000) / game.rules().coords().len() + 1;
        play_against_random_replies(&prove(&game), games, &mut rng);
    }
    // Here some lines are searched, and the others are paired.
    for side in (6..=40).cycle().take(cases(350)) {
        play_against_random_replies(&prove(&crossing_lines(side, &mut rng)), 1, &mut rng);
    }
}

/// The checker shares nothing with the solver, so a refusal here is a fault in the solver.
fn check_the_solver(count: usize, seed: u64) {
    let (mut rng, mut outcomes) = (Rng::with_seed(seed), Vec::new());
    let boards = [
        ("5 k=4", 14),
        ("7 k=4", 20),
        ("7 k=5", 30),
        ("9 k=5", 60),
        ("10", 70),
        ("10 k=6", 70),
        ("15 k=5", 90),
        ("3x40 k=4", 50),
        ("40 k=4", 80),
        ("36 k=5", 300),
    ];
    for (rules, most) in boards.into_iter().cycle().take(count) {
        let game = random_game(rules, rng.usize(most / 4..most), &mut rng);
        if let Ok(solution) = Solver::new().solve(&game, Budget::nodes(5000)) {
            assert_eq!(prove(&game).outcome(), solution.outcome(), "{game:?}");
            outcomes.push(solution.outcome());
        }
    }
    for outcome in [
        Outcome::Draw,
        Outcome::Win(Player::X),
        Outcome::Win(Player::O),
    ] {
        assert!(outcomes.iter().filter(|&&it| it == outcome).count() > count / 10);
    }
}

#[test]
fn the_checker_accepts_what_the_solver_finds() {
    check_the_solver(cases(2000), 3);
}

#[test]
#[ignore = "proves tens of thousands of positions"]
fn the_checker_accepts_what_the_solver_finds_in_many_more_positions() {
    check_the_solver(30_000, 4);
    for (winner, game) in positions::forced_wins() {
        assert_eq!(prove(&game).outcome(), Outcome::Win(winner));
    }
}

#[test]
fn under_the_exact_rule_a_position_gets_a_true_proof_or_a_clear_error() {
    let (mut rng, mut counts) = (Rng::with_seed(5), [0; 2]);
    for case in 0..cases(5000) {
        let (rules, moves) = [
            ("1x9 k=2 exact", 2),
            ("3x5 k=3 exact", 6),
            ("5 k=4 exact", 16),
        ][case % 3];
        let game = random_game(rules, moves + case % 2, &mut rng);
        let proof = Solver::new().prove(&game, Budget::unlimited());
        counts[usize::from(proof.is_ok())] += 1;
        match proof {
            Ok(proof) => _ = play_against_every_reply(&proof),
            Err(cause) => assert_eq!(cause, SolveError::Unprovable, "{game:?}"),
        }
    }
    assert!(counts[1] > 9 * counts[0], "{counts:?}");
    let proof = Solver::new().prove(&game(UNPROVABLE), Budget::unlimited());
    assert_eq!(proof, Err(SolveError::Unprovable));
}

#[test]
fn one_pairing_holds_the_classic_game_from_five_up() {
    for side in (1..=70).chain([1000]) {
        let proof = prove(&Game::new(side).unwrap());
        let counts = Player::BOTH.map(|player| proof.pairing(player).map(|it| it.len()));
        assert_eq!(counts, [(side >= 5).then_some(2 * side + 2); 2], "{side}");
    }
}

#[test]
fn a_series_of_fours_is_proved_up_to_the_limit() {
    let mut rng = Rng::with_seed(6);
    for game in positions::long_fours()
        .skip(1)
        .take(1)
        .chain([staircase(40)])
    {
        play_against_random_replies(&prove(&game), 1, &mut rng);
    }
    assert_eq!(prove(&staircase(500)).outcome(), Outcome::Win(Player::X));
    let too_long = Solver::new().prove(&staircase(520), Budget::unlimited());
    assert_eq!(too_long, Err(SolveError::TooLarge));
}

#[test]
fn the_defenders_spare_fours_are_not_listed_in_every_order() {
    // Each of these fours can be made in two ways or left out, which gives 3⁶ positions.
    let position = format!("{}XO...XX...O...XX...O k=4 turn=O", "XOO..".repeat(6));
    let plans = prove(&game(&position)).to_string().lines().count();
    assert!(plans < 5000, "{plans}");
}

#[test]
fn there_is_no_move_for_a_game_that_the_proof_does_not_cover() {
    let proof = prove(&game("3 1,1 0,1"));
    let best = proof.move_for(proof.game()).unwrap();
    assert_eq!(proof.move_for(&game(".O./.X./...")), Some(best));
    let others = [
        "3",
        "3 1,1 1,0",
        "3 k=2 1,1 0,1",
        ".O./.X./... turn=O",
        "3 1,1 0,1 2,1 0,0",
    ];
    for position in others.into_iter().chain([&*format!("3 1,1 0,1 {best}")]) {
        assert_eq!(proof.move_for(&game(position)), None, "{position}");
    }

    // O ignores a pair, or a line that fills up.
    let proof = prove(&game("10"));
    let [a, b] = proof.pairing(Player::O).unwrap()[0];
    assert_eq!(proof.move_for(&game(&format!("10 {a}"))), Some(b));
    assert_eq!(proof.move_for(&game(&format!("10 {a} 9,9 {b}"))), None);
    let proof: Proof = text::BY_POTENTIAL.parse().unwrap();
    let neglected = game("5 0,0 3,2 0,1 3,4 0,2 4,1 1,0 2,3 2,0 4,4 0,3 1,4 3,0");
    assert_eq!(proof.move_for(&neglected), None);
}

#[test]
fn the_budget_and_the_callback_cover_all_of_the_work() {
    let (game, mut solver) = (game("7 k=5"), Solver::new());
    let mut calls = 0;
    let count = |_| {
        calls += 1;
        ControlFlow::Continue(())
    };
    solver
        .prove_with(&game, Budget::unlimited(), count)
        .unwrap();
    let one_short = Budget::nodes(solver.nodes() - 1);
    assert_eq!(solver.prove(&game, one_short), Err(SolveError::OutOfBudget));
    // The last call comes during the check.
    let stop_at_the_end = |_| {
        calls -= 1;
        if calls == 0 {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    };
    let stopped = solver.prove_with(&game, Budget::unlimited(), stop_at_the_end);
    assert_eq!(stopped, Err(SolveError::Stopped));
}
