//! The solver and the computer opponent.

mod common;

use std::time::Duration;

use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use fastrand::Rng;
use xtreme_tictactoe::{Bot, Budget, Game, Level, Outcome, Player, Proof, Solver};

use crate::common::positions;

fn game(text: &str) -> Game {
    text.parse().expect("valid notation")
}

fn solve(game: &Game) -> (Outcome, u64) {
    let mut solver = Solver::new();
    let solution = solver.solve(game, Budget::unlimited()).expect("a solution");
    (solution.outcome(), solver.nodes())
}

fn empty_boards(c: &mut Criterion) {
    const X_WINS: Outcome = Outcome::Win(Player::X);
    let mut boards = vec![
        ("3x3", Outcome::Draw),
        ("4x4", Outcome::Draw),
        ("1000x1000", Outcome::Draw),
        ("5x5 k=4", Outcome::Draw),
        ("6x5 k=4", X_WINS),
        ("6x6 k=4", X_WINS),
        ("6x6 k=5", Outcome::Draw),
        ("7x7 k=5", Outcome::Draw),
        ("15x15 k=9", Outcome::Draw),
        ("100x100 k=4", X_WINS),
        ("1000x1000 k=4", X_WINS),
    ];
    // The long solves are left out of test mode.
    if !common::is_test() {
        boards.extend([
            ("7x8 k=5", Outcome::Draw),
            ("8x4 k=4", Outcome::Draw),
            ("9x4 k=4", X_WINS),
        ]);
    }

    let mut group = c.benchmark_group("solve");
    group.sampling_mode(SamplingMode::Flat);
    for (rules, value) in boards {
        let game = game(rules);
        group.bench_function(rules, |b| b.iter(|| assert_eq!(solve(&game).0, value)));
    }
}

fn analysis(c: &mut Criterion) {
    let (fours, empty) = (game(positions::WIN_BY_FOURS), game("6x6 k=4"));
    let mut group = c.benchmark_group("analyse");
    group.sampling_mode(SamplingMode::Flat);
    group.bench_function("a win by twelve fours", |b| {
        b.iter(|| assert_eq!(solve(&fours).0, Outcome::Win(Player::X)))
    });
    group.bench_function("every move of 6x6 k=4", |b| {
        b.iter(|| {
            let values = Solver::new().solve_moves(&empty, Budget::unlimited());
            assert!(values.is_complete());
        });
    });
    group.bench_function("the shortest win of 6x6 k=4", |b| {
        b.iter(|| {
            assert!(matches!(
                Solver::new().shortest_win(&empty, Budget::unlimited()),
                Ok(Some(_))
            ))
        });
    });
}

fn proofs(c: &mut Criterion) {
    let prove = |game: &Game| {
        Solver::new()
            .prove(game, Budget::unlimited())
            .expect("a proof")
    };
    let mut group = c.benchmark_group("proof");
    group.sampling_mode(SamplingMode::Flat);
    for rules in ["3x3", "5x5", "10x10", "1000x1000", "6x6 k=4", "7x7 k=5"] {
        let mut game = game(rules);
        let proof = prove(&game);
        let text = proof.to_string();
        group.bench_function(format!("prove {rules}"), |b| b.iter(|| prove(&game)));
        group.bench_function(format!("check {rules}"), |b| {
            b.iter(|| text.parse::<Proof>().expect("a true proof"))
        });
        for _ in 0..4 {
            let at = proof.move_for(&game).or(game.legal_moves().next());
            game.play(at.expect("a move")).expect("a legal move");
        }
        group.bench_function(format!("move_for {rules}"), |b| {
            b.iter(|| proof.move_for(&game).expect("a move"))
        });
    }
}

/// Of 2,000 random and 2,000 constructed positions of each size, the one with the most nodes.
fn hardest_full_line_positions(c: &mut Criterion) {
    let mut group = c.benchmark_group("solve the hardest");
    for side in 4..=11 {
        let mut hardest = None;
        group.bench_function(format!("{side}x{side}"), |b| {
            let game = hardest.get_or_insert_with(|| {
                let mut rng = Rng::with_seed(1);
                let samples = (0..2000).flat_map(|_| {
                    let moves = rng.usize(..side * side);
                    let random = positions::random_game(&side.to_string(), moves, &mut rng);
                    [random, positions::crossing_lines(side, &mut rng)]
                });
                samples
                    .max_by_key(|game| solve(game).1)
                    .expect("some samples")
            });
            b.iter(|| solve(game));
        });
    }
}

fn hard_on_huge_boards(c: &mut Criterion) {
    let bot = Bot::new(Level::Hard, 1);
    let mut group = c.benchmark_group("hard");
    group.sampling_mode(SamplingMode::Flat);
    for (rules, marks) in [
        ("1000x1000", 10),
        ("1000x1000", 500_000),
        ("1000x1000 k=5", 10),
        ("1000x1000 k=5", 10_000),
        ("1000x1000 k=30", 10_000),
    ] {
        let game = positions::random_game(rules, marks, &mut Rng::with_seed(1));
        group.bench_function(format!("{rules}, {marks} marks"), |b| {
            b.iter(|| {
                assert!(
                    bot.choose_move(&game)
                        .is_some_and(|at| game.is_move_valid(at))
                )
            });
        });
    }
}

/// What no budget cuts short.
fn hard_with_no_budget(c: &mut Criterion) {
    let bot = Bot::new(Level::Hard, 1).with_budget(Budget::nodes(0));
    let moves =
        String::from_iter((0..4096).map(|row| format!(" {row},{}", (37 * row + 11) % 4096)));
    let game = game(&format!("4096 k=5{moves}"));
    c.bench_function("hard/4096x4096 k=5, 4096 marks, no budget", |b| {
        b.iter(|| assert!(bot.choose_move(&game).is_some()))
    });
}

criterion_group! {
    name = benches;
    config = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1));
    targets = empty_boards, analysis, proofs, hardest_full_line_positions, hard_on_huge_boards, hard_with_no_budget
}
criterion_main!(benches);
