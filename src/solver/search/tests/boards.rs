//! Tests of the zones of a short win on a real board. A board has room for a longer fight than a
//! tangle has.

use std::vec::Vec;

use super::*;
use crate::{
    Board, Coord,
    lines::Survey,
    solver::{reduce::Aim, scope::Scope},
};

/// Whether the attacker can force a win in `horizon` moves, found by trying every move.
fn wins(board: &mut Board, mover: Player, horizon: u16) -> bool {
    if board.winning_moves(mover).next().is_some() {
        return mover == ATTACKER;
    }
    let moves = Vec::from_iter(board.free_cells());
    let mut wins_after = |&at: &Coord, horizon| {
        board.make_move(at, mover).unwrap();
        let wins = wins(board, mover.opponent(), horizon);
        board.remove(at);
        wins
    };
    if mover == ATTACKER {
        horizon > 1 && moves.iter().any(|at| wins_after(at, horizon - 1))
    } else {
        !moves.is_empty() && moves.iter().all(|at| wins_after(at, horizon))
    }
}

/// The zones of the attacker's win with the defender to move. There are none if it is no win.
fn zones_of(board: &Board, horizon: u16) -> Vec<Vec<Coord>> {
    let meter = &mut Meter::new(Budget::unlimited());
    let survey = Survey::new(board, DEFENDER, 4096, meter).unwrap();
    let scope = Scope::new(&survey, Aim::Distance(NO_HORIZON), 4096, meter).unwrap();
    let mut search = ProofSearch::<1>::new(Graph::of(&scope, board), None, 4 << 20);
    let question = question_after(&[], horizon, false);
    let node = search.node_for(question, search.terms_for(question));
    let ZoneProof::Wins(zones) = proof_of(&mut search, &node.continue_value().unwrap()) else {
        return Vec::new();
    };
    let coords = |zone: CellSet<1>| zone.iter().map(|it| scope.region.cells()[it]).collect();
    (0..).map_while(|it| zones.get(it)).map(coords).collect()
}

/// Gives the defender one stone outside each zone in turn, in every possible way, and checks that
/// the win still works. Returns the number of ways.
fn check_promise(board: &mut Board, zones: &[Vec<Coord>], horizon: u16) -> usize {
    let Some((zone, later_zones)) = zones.split_first() else {
        return 0;
    };
    let mut count = 0;
    for at in Vec::from_iter(board.free_cells().filter(|at| !zone.contains(at))) {
        board.make_move(at, DEFENDER).unwrap();
        if !board.has_player_won(DEFENDER) {
            assert!(wins(board, DEFENDER, horizon), "{board:?} after {at}");
            count += 1 + check_promise(board, later_zones, horizon);
        }
        board.remove(at);
    }
    count
}

/// O's lines in the bottom row need four marks, which is one more than O has time for. But with
/// stones on 8,4 and 8,5, O can make a four there and X is too late.
#[test]
fn a_line_that_stones_would_bring_within_the_horizon_is_in_the_zones() {
    let rows = "XOOX.OXOO/XXXXO.O.X/OX.XOOOOX/XXXXXXXXO/OX.O.OXXO/OO.XXOOO./...X.OXXO/XX.X.X.OX/\
        XXO....O.";
    let mut board: Board = [rows, "k=5 exact"].join(" ").parse().unwrap();
    let zones = zones_of(&board, 3);
    assert!(check_promise(&mut board, &zones, 3) > 0);

    for at in [(8, 4), (8, 5)] {
        board.make_move(at, DEFENDER).unwrap();
    }
    assert!(!wins(&mut board, DEFENDER, 3));
}
