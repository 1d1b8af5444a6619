//! The nodes and moves of the searches on a few positions.
//!
//! These say what the searches do, not what is right. A refactor must leave them as they are. A
//! change that is meant to alter a search copies the new text from the failure.

use std::ops::ControlFlow;

use xtreme_tictactoe::{Bot, Budget, Engine, Level, Solver};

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
        Draw by 2,2 in 6828 nodes
        Win(X) by 2,2 in 760 nodes
        Draw by 3,3 in 4389 nodes
        Win(X) by 49,49 in 824 nodes
        Win(X) by 5,5 in 3669 nodes
        Win(X) by 2,0 in 33 nodes
        ",
    );
}

/// The turns of the moves, their bounds and the two searches.
#[test]
fn several_moves() {
    let describe = |position| {
        let (game, budget) = (game(position), Budget::nodes(30_000));
        let mut solver = Solver::new();
        let values = solver.solve_moves(&game, budget).iter().count();
        let top = Engine::new(Bot::new(Level::Hard, 1).with_budget(budget)).top_moves(&game, 2);
        let top = top
            .iter()
            .map(|it| format!(", {} at {}", it.best_move(), it.score()));
        format!(
            "{values} in {} nodes{}",
            solver.nodes(),
            String::from_iter(top)
        )
    };
    let positions = ["5 k=4 2,2", "6 k=4", "15 k=5 5,6 7,2 4,5 4,6 6,7 7,8"];
    assert_signature(
        positions.map(describe),
        "
        24 in 1719 nodes, 3,3 at 0, 3,1 at 0
        20 in 30000 nodes, 2,2 at 30000, 3,2 at 30000
        1 in 30000 nodes, 5,5 at 30000, 6,5 at 993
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
        3,2 at 30000 after 101544 nodes
        4,5 4,6 5,4 3,5 4,2 4,3 at 45 after 95760 nodes
        6,9 8,9 8,7 6,7 7,8 5,10 at 301 after 76869 nodes
        7,7 9,8 10,7 7,9 9,7 8,7 at -565 after 78277 nodes
        8,8 7,11 8,10 7,13 8,9 8,7 at -6 after 60003 nodes
        50,52 49,53 56,46 50,45 50,44 50,46 at -1 after 4760 nodes
        ",
    );
}
