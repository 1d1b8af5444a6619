//! The `solve` example.

use super::{Run, example, run};

fn solve(arguments: &str) -> Run {
    run(example("solve").args(arguments.split(' ')), "")
}

#[test]
fn it_prints_the_value_the_move_the_nodes_and_the_time() {
    let solved = solve("XX./OO./...");
    assert!(
        solved
            .out
            .starts_with("Value: X wins\nBest move: 0,2\nNodes: 1\nTime: ")
    );
    assert_eq!((solved.status, solved.err.as_str()), (0, ""));
}

#[test]
fn it_gives_up_at_the_time_limit() {
    let solved = solve("--seconds 0 15x15 k=5");
    assert!(solved.status == 1 && solved.out.starts_with("Value: unknown (out of time"));
}

#[test]
fn bad_arguments_exit_2_with_the_cause() {
    for (arguments, cause) in [
        ("3 1,1 1,1", "already taken"),
        ("--seconds nan 3", "--seconds"),
    ] {
        let solved = solve(arguments);
        assert!(
            solved.status == 2 && solved.err.contains(cause),
            "{solved:?}"
        );
    }
}
