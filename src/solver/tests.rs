//! Checks that need the solver's insides. The rest are in `tests/suite/solver.rs`.

use std::{
    collections::{BTreeSet, HashMap},
    vec::Vec,
};

use fastrand::Rng;

use super::{
    cells::Cells,
    node::{NO_HORIZON, Node},
    search::{Proof, Search},
    *,
};

fn without_pairing_or_zones() -> Solver {
    Solver {
        pruning: Pruning {
            pairing: false,
            zones: false,
        },
        ..Solver::new()
    }
}

/// Some of the positions must be drawn and some not, or the comparison would show little.
fn compare_with_and_without(rules: &str, moves: usize, samples: usize) {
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
    assert!(
        !counts.contains(&0),
        "{rules} has too little variety: {counts:?}"
    );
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
        compare_with_and_without(rules, moves, 300);
    }
}

#[test]
#[ignore = "takes minutes"]
fn pairing_and_zones_change_no_result_earlier_in_the_game() {
    for (rules, moves, samples) in [
        ("5 k=4", 3, 1000),
        ("6x5 k=4", 4, 1000),
        ("8x4 k=4", 6, 500),
        ("6 k=4", 6, 1000),
        ("7 k=5", 16, 300),
    ] {
        compare_with_and_without(rules, moves, samples);
    }
}

/// A game on any lines at all, which tangle far more than those of a small board, and its
/// solution by trying every move.
struct Tangle {
    lines: [Vec<Cells<1>>; 2],
    memo: HashMap<(u64, u64, usize), u16>,
}

const TANGLE_CELLS: usize = 10;

impl Tangle {
    fn new(rng: &mut Rng) -> Self {
        let lines = [6..20, 0..12].map(|count| {
            (0..rng.usize(count))
                .map(|_| {
                    let len = [2, 3, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4][rng.usize(..12)];
                    Cells::from_iter(rng.choose_multiple(0..TANGLE_CELLS, len))
                })
                .collect()
        });
        Self {
            lines,
            memo: HashMap::new(),
        }
    }

    /// The moves that the attacker, who is side 0, needs to force a win, or `NO_HORIZON`.
    fn moves_to_win(&mut self, marks: [Cells<1>; 2], mover: usize) -> u16 {
        let has_won = |side: usize| {
            self.lines[side]
                .iter()
                .any(|&line| (line - marks[side]).is_empty())
        };
        if has_won(0) {
            return 0;
        } else if has_won(1) {
            return NO_HORIZON;
        }
        let key = (marks[0].words()[0], marks[1].words()[0], mover);
        if let Some(&moves) = self.memo.get(&key) {
            return moves;
        }
        let empty = (0..TANGLE_CELLS).filter(|&cell| !(marks[0] | marks[1]).contains(cell));
        let results = empty.map(|cell| {
            let mut marks = marks;
            marks[mover] |= Cells::only(cell);
            self.moves_to_win(marks, 1 - mover)
        });
        let best = match mover {
            0 => results.min().map(|moves| moves.saturating_add(1)),
            _ => results.max(),
        };
        *self.memo.entry(key).or_insert(best.unwrap_or(NO_HORIZON))
    }

    fn search(&self, mover: usize, horizon: u16) -> Proof<1> {
        let [attack, defence] = self.lines.clone().map(|mut lines| {
            lines.retain(|line| line.len() <= horizon.into());
            lines
        });
        let root = Node {
            attack: &attack,
            defence: &defence,
            empty: (0..TANGLE_CELLS).collect(),
            horizon,
            plies_left: TANGLE_CELLS + 1,
            twins: &[],
            untried: Cells::NONE,
        };
        let mut meter = Meter::new(Budget::unlimited());
        let mut search = Search::new(&mut meter, Solver::new().pruning, MIB);
        if mover == 0 {
            search.attack(&root)
        } else {
            search.defend(&root)
        }
        .unwrap()
    }
}

#[test]
fn proofs_horizons_and_zones_are_right_on_tangled_lines() {
    let mut rng = Rng::with_seed(1);
    for case in 0..1000 {
        let (mut tangle, mover) = (Tangle::new(&mut rng), case % 2);
        let moves = tangle.moves_to_win([Cells::NONE; 2], mover);
        for horizon in 1..=5 {
            let wins = matches!(tangle.search(mover, horizon), Proof::Wins);
            assert_eq!(wins, moves <= horizon, "case {case}, horizon {horizon}");
        }
        match tangle.search(mover, NO_HORIZON) {
            Proof::Wins => assert_ne!(moves, NO_HORIZON, "case {case}"),
            Proof::Holds(zone) => {
                let outside = Cells::from_iter(0..TANGLE_CELLS) - zone;
                let with_gift = tangle.moves_to_win([outside, Cells::NONE], mover);
                assert_eq!((moves, with_gift), (NO_HORIZON, NO_HORIZON), "case {case}");
            }
        }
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
