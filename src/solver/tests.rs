//! Checks that need the solver's insides. The rest are in `tests/suite/solver.rs`.

use std::{collections::BTreeSet, vec::Vec};

use fastrand::Rng;

use super::{cells::Cells, *};

fn without_pairing_or_zones() -> Solver {
    Solver {
        pruning: Pruning {
            pairing: false,
            zones: false,
        },
        ..Solver::new()
    }
}

/// Returns how many positions were drawn, and how many were not.
fn compare_with_and_without(rules: &str, moves: usize, samples: usize) -> [usize; 2] {
    let mut rng = Rng::with_seed(moves as u64);
    let mut counts = [0; 2];
    for _ in 0..samples {
        let mut game: Game = rules.parse().unwrap();
        let mut cells: Vec<_> = game.legal_moves().collect();
        rng.shuffle(&mut cells);
        for at in cells.into_iter().take(moves + rng.usize(..2)) {
            if game.play(at).unwrap().is_some() {
                game.undo();
            }
        }

        let plain = |game: &Game| without_pairing_or_zones().solve(game, Budget::unlimited());
        let solution = Solver::new().solve(&game, Budget::unlimited()).unwrap();
        assert_eq!(
            plain(&game).unwrap().outcome(),
            solution.outcome(),
            "{game:?}"
        );
        game.play(solution.best_move().unwrap()).unwrap();
        assert_eq!(
            plain(&game).unwrap().outcome(),
            solution.outcome(),
            "{game:?}"
        );
        counts[usize::from(solution.outcome() != Outcome::Draw)] += 1;
    }
    counts
}

#[test]
fn pairing_and_zones_change_no_result() {
    for (rules, moves) in [
        ("5 k=4", 4),
        ("5 k=4", 7),
        ("6x5 k=4", 8),
        ("7x4 k=4", 6),
        ("6 k=4", 10),
        ("6 k=5", 12),
        ("7 k=5", 20),
    ] {
        let counts = compare_with_and_without(rules, moves, 300);
        assert!(
            !counts.contains(&0),
            "{rules} has too little variety: {counts:?}"
        );
    }
}

#[test]
#[ignore = "takes minutes"]
fn pairing_and_zones_change_no_result_earlier_in_the_game() {
    for (rules, moves, samples) in [
        ("5 k=4", 3, 3000),
        ("6x5 k=4", 4, 3000),
        ("8x4 k=4", 6, 3000),
        ("6 k=4", 6, 3000),
        ("7 k=5", 12, 1000),
    ] {
        let counts = compare_with_and_without(rules, moves, samples);
        assert!(
            !counts.contains(&0),
            "{rules} has too little variety: {counts:?}"
        );
    }
}

#[test]
fn sets_of_several_words_behave_as_sets() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..2000 {
        let [a, b] =
            [(); 2].map(|()| BTreeSet::from_iter((0..rng.usize(..5)).map(|_| rng.usize(..256))));
        let [x, y] = [&a, &b].map(|set| Cells::<4>::from_iter(set.iter().copied()));
        assert!((x | y).iter().eq(&a | &b));
        assert!((x & y).iter().eq(&a & &b));
        assert!((x - y).iter().eq(&a - &b));
        assert_eq!(
            (x.len(), x.is_empty(), x.is_several()),
            (a.len(), a.is_empty(), a.len() > 1)
        );
        assert!((0..256).all(|cell| x.contains(cell) == a.contains(&cell)));
    }
}
