//! The rules engine, from 3×3 to 1000×1000.

use std::{fmt::Write, hint::black_box, time::Duration};

use criterion::{BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};
use xtreme_tictactoe::{Coord, Game, Player, Rules};

/// Every cell, in a seeded random order.
fn shuffled(rules: Rules) -> Vec<Coord> {
    let mut cells: Vec<_> = rules.coords().collect();
    fastrand::Rng::with_seed(1).shuffle(&mut cells);
    cells
}

/// A game that is one move from its end, so that a check for a win finds none.
fn late_game(rules: Rules, cells: &[Coord]) -> Game {
    let mut game = Game::with_rules(rules);
    for &at in cells {
        if game.play(at).expect("a legal move").is_some() {
            break;
        }
    }
    game.undo();
    game
}

fn rules_engine(c: &mut Criterion) {
    for size in [
        "3x3",
        "10x10",
        "100x100",
        "1000x1000",
        "15x15 k=5",
        "15x15 k=5 exact",
        "1000x1000 k=5",
    ] {
        let rules: Rules = size.parse().expect("valid rules");
        let cells = shuffled(rules);
        let mut game = late_game(rules, &cells);
        let id = |name| BenchmarkId::new(name, size);
        let mut group = c.benchmark_group("rules");

        group.bench_function(id("set up"), |b| {
            b.iter(|| Game::with_rules(black_box(rules)))
        });
        group.bench_function(id("has_player_won"), |b| {
            b.iter(|| assert!(!black_box(game.board()).has_player_won(Player::X)));
        });

        group.throughput(Throughput::Elements(cells.len() as u64));
        group.bench_function(id("validate"), |b| {
            b.iter(|| {
                let valid = cells
                    .iter()
                    .filter(|&&at| black_box(&game).is_move_valid(at));
                assert_eq!(valid.count(), cells.len() - game.move_count());
            });
        });

        let mut grid = game.board().to_string();
        group.throughput(Throughput::Bytes(grid.len() as u64));
        group.bench_function(id("print"), |b| {
            b.iter(|| {
                grid.clear();
                write!(grid, "{}", black_box(game.board()))
            });
        });

        let moves: Vec<_> = game.history().collect();
        group.throughput(Throughput::Elements(moves.len() as u64));
        group.bench_function(id("undo and play"), |b| {
            b.iter(|| {
                game.reset();
                assert!(moves.iter().all(|&at| game.play(at) == Ok(None)));
            });
        });
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default()
        .sample_size(20)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1));
    targets = rules_engine
}
criterion_main!(benches);
