//! Winning moves, forks and open lines, against a naive scanner.

use std::collections::BTreeSet;

use proptest::prelude::*;
use xtreme_tictactoe::{Board, Coord, Player, Rules};

use crate::support::{arbitrary, naive::*, positions::all_boards};

/// A winning move is an empty cell where a mark would be in a winning run.
fn wins_at(naive: &Naive, at: Coord, player: Player) -> bool {
    naive.get(at) == Some(None) && naive.is_in_a_win(at, player)
}

pub fn winning_moves(naive: &Naive, player: Player) -> Vec<Coord> {
    let cells = naive.rules.coords();
    cells.filter(|&at| wins_at(naive, at, player)).collect()
}

/// A fork is a move that does not win, and that leaves two winning moves.
pub fn forks(naive: &Naive, player: Player) -> Vec<Coord> {
    let (old_wins, mut after) = (winning_moves(naive, player), naive.clone());
    let mut is_fork = |at: Coord| {
        after.rows[at.row][at.col] = Some(player);
        // A new winning move lies just past the marks that are in line with this one.
        let past = |step, sign| walk(at, step, sign * (1 + after.run(at, step, sign, player)));
        let ends = STEPS.into_iter().flat_map(|it| [past(it, -1), past(it, 1)]);
        let cells = old_wins.iter().copied().chain(ends.flatten());
        let mut wins = cells.filter(|&cell| wins_at(&after, cell, player));
        let has_two = wins.next().is_some_and(|first| wins.any(|it| it != first));
        after.rows[at.row][at.col] = None;
        has_two
    };
    let is_quiet = |&at: &Coord| naive.get(at) == Some(None) && !wins_at(naive, at, player);
    let quiet = naive.rules.coords().filter(is_quiet);
    quiet.filter(|&at| is_fork(at)).collect()
}

/// The two ends of each open line, in order, with the number of its empty cells.
fn open_lines(naive: &Naive, player: Player) -> Vec<([Coord; 2], usize)> {
    let (mut lines, len) = (Vec::new(), naive.rules.win_length() as isize);
    for (start, step) in naive.rules.coords().flat_map(|at| STEPS.map(|it| (at, it))) {
        if naive.is_open(start, step, player) {
            let cell = |n| walk(start, step, n).unwrap();
            let empty = (0..len).filter(|&n| naive.get(cell(n)) == Some(None));
            lines.push(([start, cell(len - 1)], empty.count()));
        }
    }
    lines.sort();
    lines.dedup();
    lines
}

fn check(board: &Board, naive: &Naive, player: Player) {
    let wins = Vec::from_iter(board.winning_moves(player));
    assert_eq!(wins, winning_moves(naive, player), "{player} on {board:?}");
    let found = Vec::from_iter(board.forks(player));
    assert_eq!(found, forks(naive, player), "{player} on {board:?}");

    let (all, k) = (open_lines(naive, player), naive.rules.win_length());
    for need in (0..=8).chain([k - 1, k, usize::MAX]) {
        let lines = board.open_lines(player, need);
        let mut lines = Vec::from_iter(lines.map(|line| [line.start(), line.end()]));
        lines.sort();
        let within = all.iter().filter(|(_, empty)| (1..=need).contains(empty));
        let expected = Vec::from_iter(within.map(|&(ends, _)| ends));
        assert_eq!(lines, expected, "{player} within {need} on {board:?}");
    }
}

proptest! {
    #![proptest_config(arbitrary::seeded(1000))]

    #[test]
    fn threats_are_those_that_a_scan_finds(edits in arbitrary::edits()) {
        let (board, naive) = (edits.board(), edits.naive());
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

/// A vast board is read in other ways than a small one, which depend on the number of marks.
#[test]
fn marks_in_the_corner_of_a_vast_board_make_the_same_threats() {
    let mut rng = fastrand::Rng::with_seed(1);
    for (k, marks) in [(3, 5), (3, 40), (4, 30), (5, 60), (9, 100)] {
        for exact in [false, true] {
            let rules = |side| Rules::new(side, side, k).unwrap().with_exact_length(exact);
            let [mut small, mut vast] = [30, 1100].map(|side| Board::with_rules(rules(side)));
            for at in rng.choose_multiple(rules(12).coords(), marks) {
                let player = Player::BOTH[usize::from(rng.usize(..5) == 0)];
                small.make_move(at, player).unwrap();
                vast.make_move(at, player).unwrap();
            }
            let threats = |board: &Board| {
                let lines = |need| BTreeSet::from_iter(board.open_lines(Player::X, need));
                let wins = Vec::from_iter(board.winning_moves(Player::X));
                (wins, Vec::from_iter((1..k).map(lines)))
            };
            assert_eq!(threats(&vast), threats(&small), "{small:?}");
        }
    }
}
