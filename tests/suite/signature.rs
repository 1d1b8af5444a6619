//! The nodes and moves of the searches on a few positions.
//!
//! These say what the searches do, not what is right. A refactor must leave them as they are. A
//! change that is meant to alter a search copies the new text from the failure.

use std::ops::ControlFlow;

use xtreme_tictactoe::{Bot, Budget, Level, Solver};

use crate::support::{game, positions::WIN_BY_FOURS};

#[track_caller]
fn assert_signature(lines: impl IntoIterator<Item = String>, expected: &str) {
    let lines = Vec::from_iter(lines);
    let is_same = expected.trim().lines().map(str::trim).eq(&lines);
    assert!(is_same, "the signature is now:\n{}", lines.join("\n"));
}

#[test]
fn the_solver() {
    let describe = |position| {
        let mut solver = Solver::new();
        let solution = solver.solve(&game(position), Budget::unlimited()).unwrap();
        let (outcome, at) = (solution.outcome(), solution.best_move().unwrap());
        format!("{outcome:?} by {at} in {} nodes", solver.nodes())
    };
    let positions = [
        "5 k=4",
        "6 k=4",
        "7 k=5",
        "100 k=4",
        "15 k=5 5,6 7,2 4,5 4,6 6,7 7,8",
        WIN_BY_FOURS,
    ];
    assert_signature(
        positions.map(describe),
        "
        Draw by 2,2 in 6984 nodes
        Win(X) by 3,3 in 1306 nodes
        Draw by 3,3 in 20371 nodes
        Win(X) by 49,49 in 7016 nodes
        Win(X) by 3,4 in 199112 nodes
        Win(X) by 2,0 in 43 nodes
        ",
    );
}

#[test]
fn hard() {
    let describe = |position| {
        let mut nodes = 0;
        let advice = Bot::new(Level::Hard, 1).advise_with(&game(position), |progress| {
            nodes = progress.nodes();
            ControlFlow::Continue(())
        });
        let advice = advice.unwrap();
        let line = Vec::from_iter(advice.line().iter().take(6).map(ToString::to_string));
        format!(
            "{} at {} after {nodes} nodes",
            line.join(" "),
            advice.score()
        )
    };
    let positions = [
        "6 k=4 0,4",
        "9 k=5 4,4 3,3",
        "15 k=5 7,7 8,8 6,8 8,6",
        "15 k=5 8,9 6,9 7,8 6,7 6,8 5,8 7,10",
        "20 k=6 9,9 9,10 10,10",
        "100 k=7 50,50 51,51 50,51",
    ];
    assert_signature(
        positions.map(describe),
        "
        3,2 at 30000 after 147660 nodes
        5,4 4,5 5,2 3,4 5,3 5,5 at 336 after 299850 nodes
        6,9 6,7 8,9 7,10 5,9 7,9 at 290 after 170189 nodes
        7,6 4,9 9,8 8,7 8,10 8,5 at -296 after 180299 nodes
        11,11 11,12 5,14 14,15 15,16 10,9 at -24 after 110368 nodes
        50,52 52,50 49,53 49,50 51,50 51,52 at -20 after 4871 nodes
        ",
    );
}
