//! Winning moves, forks and open lines, against a naive scanner.

use std::collections::BTreeSet;

use allocation_counter::measure;
use proptest::prelude::*;
use xtreme_tictactoe::{Board, Coord, Player};

use crate::support::{arbitrary, naive::*, positions::all_boards};

/// Whether a mark on an empty cell would be in a winning run.
fn wins_at(naive: &Naive, at: Coord, player: Player) -> bool {
    let run = |step, sign: isize| {
        let is_own = |cell: &Coord| naive.get(*cell) == Some(Some(player));
        let cells = (1..).map_while(|n| walk(at, step, sign * n).filter(is_own));
        cells.count()
    };
    let wins = |&step: &Step| match run(step, -1) + 1 + run(step, 1) {
        len if naive.rules.has_exact_length() => len == naive.rules.win_length(),
        len => len >= naive.rules.win_length(),
    };
    naive.get(at) == Some(None) && STEPS.iter().any(wins)
}

fn winning_moves(naive: &Naive, player: Player) -> impl Iterator<Item = Coord> {
    (naive.rules.coords()).filter(move |&at| wins_at(naive, at, player))
}

fn forks(naive: &Naive, player: Player) -> Vec<Coord> {
    let mut after = naive.clone();
    let mut is_fork = |at: Coord| {
        after.rows[at.row][at.col] = Some(player);
        let has_two = winning_moves(&after, player).nth(1).is_some();
        after.rows[at.row][at.col] = None;
        has_two
    };
    let is_quiet = |&at: &Coord| naive.get(at) == Some(None) && !wins_at(naive, at, player);
    let quiet = naive.rules.coords().filter(is_quiet);
    quiet.filter(|&at| is_fork(at)).collect()
}

fn open_lines(naive: &Naive, player: Player, need: usize) -> BTreeSet<Vec<Coord>> {
    let (mut lines, len) = (BTreeSet::new(), naive.rules.win_length() as isize);
    for (start, step) in naive.rules.coords().flat_map(|at| STEPS.map(|it| (at, it))) {
        if naive.is_open(start, step, player) {
            let cells = Vec::from_iter((0..len).filter_map(|n| walk(start, step, n)));
            let empty = cells.iter().filter(|&&at| naive.get(at) == Some(None));
            if (1..=need).contains(&empty.count()) {
                lines.insert(cells);
            }
        }
    }
    lines
}

fn check(board: &Board, naive: &Naive, player: Player) {
    assert!(
        (board.winning_moves(player)).eq(winning_moves(naive, player)),
        "{player} on {board:?}"
    );
    assert!(
        board.forks(player).eq(forks(naive, player)),
        "{player} on {board:?}"
    );
    for need in [0, 1, 2, naive.rules.win_length() - 1, usize::MAX] {
        let lines = board.open_lines(player, need);
        let mut lines = Vec::from_iter(lines.map(|line| Vec::from_iter(line.coords())));
        lines.sort();
        assert!(
            lines.into_iter().eq(open_lines(naive, player, need)),
            "{player} within {need} on {board:?}"
        );
    }
}

proptest! {
    #![proptest_config(arbitrary::seeded(500))]

    #[test]
    fn threats_agree_with_a_scan((board, naive) in arbitrary::board()) {
        Player::BOTH.into_iter().for_each(|player| check(&board, &naive, player));
    }
}

#[test]
fn every_arrangement_of_small_boards() {
    for rules in [
        "3",
        "2x3 k=1",
        "2x3 k=2",
        "1x5 k=2",
        "1x9 k=4",
        "3 k=1 exact",
        "3 k=2 exact",
        "1x9 k=3 exact",
    ] {
        for board in all_boards(rules.parse().unwrap()) {
            let mut naive = Naive::new(board.rules());
            for (at, mark) in board.cells() {
                naive.rows[at.row][at.col] = mark;
            }
            check(&board, &naive, Player::X);
        }
    }
}

#[test]
fn millions_of_threats_are_not_listed_to_give_the_first() {
    for (rules, marks) in [
        ("4096 k=1", 0),
        ("4096 k=2", 0),
        ("4096 k=5", 4),
        ("4096 k=1 exact", 0),
        ("4096 k=5 exact", 4),
    ] {
        let mut board: Board = rules.parse().unwrap();
        (0..marks).for_each(|n| board.make_move((9, 9 + n), Player::O).unwrap());
        let heap = measure(|| {
            let mut cells = board.forks(Player::O).chain(board.winning_moves(Player::O));
            assert_eq!(cells.next(), Some(Coord::default()));
            assert!(board.open_lines(Player::O, 5).next().is_some());
        });
        assert!(heap.bytes_max < 16 << 20, "{rules}: {}", heap.bytes_max);
    }
}
