//! Strategies for proptest.

use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};
use xtreme_tictactoe::{Board, Coord, Game, Player, Rules};

use super::naive::{Naive, STEPS, walk};

pub fn seeded(cases: usize) -> ProptestConfig {
    ProptestConfig {
        cases: super::cases(cases) as u32,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// The storage changes past a side of 4 and of 31, and the history past 16 moves.
pub fn rules() -> impl Strategy<Value = Rules> {
    let side = || prop_oneof![3 => 1..=5usize, 3 => 1..=10usize, 1 => 30..=33usize];
    let square = side().prop_map(|n| Rules::square(n).unwrap());
    let any = (side(), side()).prop_flat_map(|(rows, cols)| {
        let longer = rows.max(cols);
        prop_oneof![1..=longer.min(6), 1..=longer]
            .prop_map(move |k| Rules::new(rows, cols, k).unwrap())
    });
    (
        prop_oneof![1 => square, 2 => any],
        select(&Player::BOTH[..]),
        proptest::bool::ANY,
    )
        .prop_map(|(rules, first, exact)| rules.with_first_player(first).with_exact_length(exact))
}

/// A cell on the board or just off it.
fn coord(rules: Rules) -> impl Strategy<Value = Coord> + Clone {
    (0..=rules.rows(), 0..=rules.cols()).prop_map(Coord::from)
}

/// The cells, in any order, of a winning run or of a near miss: one that is too short or too
/// long, has a gap, or runs over an edge and on into the next row. So the last may join two runs.
fn planted_run(rules: Rules) -> impl Strategy<Value = Vec<Coord>> {
    let k = rules.win_length();
    let place = |side: usize| {
        prop_oneof![
            Just(0),
            Just(side - 1),
            Just(side.saturating_sub(k)),
            0..side
        ]
    };
    let start = (place(rules.rows()), place(rules.cols())).prop_map(Coord::from);
    let len = prop_oneof![3 => Just(k), 2 => k + 1..=k + 2, 1 => k - 1..=2 * k];
    let gap = proptest::option::weighted(0.2, 0..k);
    (start, select(&STEPS[..]), len, gap)
        .prop_map(move |(start, step, len, gap)| {
            (0..len)
                .filter(|&n| Some(n) != gap)
                .filter_map(|n| walk(start, step, n as isize))
                .filter_map(|at| rules.coord_at(at.row * rules.cols() + at.col))
                .collect::<Vec<_>>()
        })
        .prop_shuffle()
}

/// A board with any marks, reached by making moves and overwriting some, beside its model.
pub fn board() -> impl Strategy<Value = (Board, Naive)> {
    rules().prop_flat_map(|rules| {
        let cells = prop_oneof![planted_run(rules), vec(coord(rules), 0..8)];
        let mark = proptest::option::weighted(0.85, select(&Player::BOTH[..]));
        vec((cells, mark), 0..8).prop_map(move |edits| {
            let (mut board, mut naive) = (Board::with_rules(rules), Naive::new(rules));
            for (cells, mark) in edits {
                for at in cells {
                    assert_eq!(board.remove(at), naive.get(at).flatten());
                    if naive.get(at).is_some() {
                        naive.rows[at.row][at.col] = mark;
                        mark.inspect(|&player| board.make_move(at, player).unwrap());
                    }
                }
            }
            (board, naive)
        })
    })
}

/// Moves to try, legal or not, in which one player sets out along a planted run.
pub fn moves() -> impl Strategy<Value = (Rules, Vec<Coord>)> {
    rules().prop_flat_map(|rules| {
        let noise = |len| vec(coord(rules), len);
        let parts = (noise(0..6), planted_run(rules), noise(0..120));
        parts.prop_map(move |(mut moves, run, ending)| {
            let mut elsewhere = rules.coords().filter(|at| !run.contains(at)).step_by(2);
            for &at in &run {
                moves.push(at);
                moves.extend(elsewhere.next());
            }
            moves.extend(ending);
            (rules, moves)
        })
    })
}

/// A game, finished or not, which may have started from a position, or from a set-up in which
/// the players have passed.
pub fn game() -> impl Strategy<Value = Game> {
    (moves(), 0..12usize, 0..200usize).prop_map(|((rules, moves), start, len)| {
        let mut game = Game::with_rules(rules);
        for (n, at) in moves.into_iter().take(len).enumerate() {
            if n == start && start % 2 == 1 {
                game = Game::from_board(game.board().clone()).unwrap();
            }
            if let Some(mover) = game
                .turn()
                .filter(|_| start % 4 == 2 && n < start && n % 3 == 0)
            {
                game = Game::from_setup(game.board().clone(), mover.opponent()).unwrap();
            }
            let _refused = game.play(at);
        }
        game
    })
}

/// An unfinished set-up that minimax can search, with any counts and either player to move.
pub fn small_set_up() -> impl Strategy<Value = Game> {
    const MAX_EMPTY: usize = 9;
    let shape = (1..=5usize, 3..=7usize, 1..=4usize, proptest::bool::ANY);
    let player = || select(&Player::BOTH[..]);
    shape
        .prop_flat_map(move |(rows, cols, k, exact)| {
            let rules = Rules::new(rows, cols, k.min(cols)).unwrap();
            let cells = Just(Vec::from_iter(rules.coords())).prop_shuffle();
            let parts = (cells, vec(player(), rows * cols), 1..=MAX_EMPTY, player());
            parts.prop_map(move |(cells, marks, empty, mover)| {
                let mut board = Board::with_rules(rules.with_exact_length(exact));
                for (at, player) in cells.into_iter().zip(marks).skip(empty) {
                    board.make_move(at, player).unwrap();
                }
                (board, mover)
            })
        })
        .prop_filter_map("somebody has won", |(board, mover)| {
            Game::from_setup(board, mover)
                .ok()
                .filter(|game| game.outcome().is_none())
        })
}
