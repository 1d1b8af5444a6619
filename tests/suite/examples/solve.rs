//! The `solve` example.

use std::fs;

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
fn a_set_up_is_solved_for_the_player_that_it_names() {
    let solved = solve("X../.../... turn=X");
    assert!(solved.out.starts_with("Value: X wins") && solved.out.ends_with("turn=X\n"));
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
        ("--letters 27", "at most 26 columns"),
    ] {
        let solved = solve(arguments);
        assert!(
            solved.status == 2 && solved.err.contains(cause),
            "{solved:?}"
        );
    }
}

#[test]
fn the_line_and_the_moves_come_before_the_position() {
    let solved = solve("--moves XO./.X./... 2,2 --line");
    let (_, ending) = solved.out.split_once("Line: ").unwrap();
    let moves = "Moves for X:\n  0 1 2\n0 X O D\n1 W X D\n2 W D O\nPosition: XO./.X./... 2,2\n";
    let (line, rest) = ending.split_once('\n').unwrap();
    assert_eq!(
        (line.split(' ').count(), rest, solved.status),
        (3, moves, 0)
    );
    assert!(solve("--line 3").out.contains("Line: none\n"));
    assert!(solve("--moves 3 1,1").out.contains("0 D L D\n"));
}

#[test]
fn letters_label_the_board_and_name_the_moves() {
    let solved = solve("--letters --line --moves XX./OO./... exact");
    assert!(solved.out.starts_with("Value: X wins\nBest move: c3\n"));
    let ending = "Line: c3\nMoves for X:\n  a b c\n3 X X W\n2 O O D\n1 L L L\n";
    assert!(solved.out.contains(ending), "{solved:?}");

    let record = "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n9,9,0\r\n1,1,0\r\n-1\r\n2,Standard1\r\n";
    let reviewed = run(example("solve").args(["--review", "--letters"]), record);
    assert!(reviewed.out.contains("Move 3, X at a15: "), "{reviewed:?}");
    assert!(
        reviewed
            .out
            .ends_with("Position: 15x15 k=5 exact 7,7 8,8 0,0\n")
    );
}

#[test]
fn a_move_that_is_not_proved_is_a_question_mark() {
    let solved = solve("--seconds 0 --moves 15x15 k=5");
    assert!(
        solved.status == 1 && solved.out.matches('?').count() == 225,
        "{solved:?}"
    );
}

#[test]
fn a_review_gives_each_blunder_with_the_better_move_the_punishment_and_the_reason() {
    let reviewed = solve("--review X../.../... 0,2 2,2 1,1 1,0");
    let lines = Vec::from_iter(reviewed.out.lines());
    assert_eq!(
        lines[..2],
        [
            "Move 1, O at 0,2: blunder (proved)",
            "  Better: 1,1 (a draw)"
        ]
    );
    assert!(lines[2].starts_with("  Punishment: ") && lines[2].ends_with("(X wins in 3 moves)"));
    assert!(lines[3].starts_with("  Why: Your opponent now has a winning attack"));
    assert_eq!(
        lines[4..],
        [
            "Move 4, X at 1,0: blunder (proved)",
            "  Better: 2,0 (X wins in 2 moves)",
            "  Punishment: 2,0 (O wins in 1 move)",
            "  Why: You had to block 2,0, where your opponent can win.",
            "Review: 2 blunders and 0 mistakes in 4 moves",
            "Position: X../.../... 0,2 2,2 1,1 1,0"
        ]
    );
    assert_eq!((reviewed.status, reviewed.err.as_str()), (0, ""));
}

#[test]
fn a_review_lists_what_was_overlooked_at_no_cost_in_the_chosen_names() {
    let reviewed = solve("--review --letters 7 k=4 d4 d3 e4 g1 a1");
    let list = "Overlooked, with no change to the outcome:\n  \
        Move 4, O at g1: Your opponent can fork at c4, with two ways to win. Try ";
    assert!(reviewed.out.contains(list), "{reviewed:?}");
    assert!(!solve("--review 3 1,1 0,0").out.contains("Overlooked"));
}

#[test]
fn a_review_says_what_it_has_not_proved_or_not_reached() {
    let reviewed = solve("--review 15 k=5 7,7 8,8 0,0");
    assert!(
        reviewed
            .out
            .contains("Move 3, X at 0,0: mistake (not proved)\n")
    );
    for text in [
        " (X is well ahead)\n  Punishment: ",
        " … (O is ahead)\n  Why: The better move builds a line of 2 marks",
        ". The reply builds a line of 2 marks",
    ] {
        assert!(reviewed.out.contains(text), "{reviewed:?}");
    }
    assert_eq!(reviewed.status, 0);
    let hurried = solve("--review --seconds 0 3 1,1");
    assert!(hurried.status == 1 && hurried.out.contains("out of time"));
}

#[test]
fn a_review_says_which_half_of_a_verdict_is_not_proved() {
    let reviewed = solve("--review 15 k=5 7,7 6,6 6,7 5,7 0,0 14,14");
    for text in [
        "Move 5, X at 0,0: blunder (the outcome after 7,5 is not proved)\n  Better: 7,5 (",
        "Move 6, O at 14,14: mistake (the outcome after 14,14 is not proved)\n",
    ] {
        assert!(reviewed.out.contains(text), "{reviewed:?}");
    }
}

#[test]
fn a_review_with_no_deciding_move_says_when_the_outcome_was_settled() {
    for (game, ending) in [
        (
            "3 1,1 0,0 0,1 2,1 1,0 1,2 0,2 2,0 2,2",
            "After move 8, nobody could win any more.",
        ),
        (
            "5 0,0 0,1 1,2 1,1 2,4 2,2 3,1 3,3 4,3 4,4 0,4 4,0",
            "After move 12, nobody could win any more.",
        ),
        (
            "6 k=4 2,2 0,0",
            "From the start, the solver proves a win for X.",
        ),
    ] {
        let reviewed = solve(&format!("--review {game}"));
        let expected = format!("{ending}\nReview: 0 blunders and 0 mistakes");
        assert!(reviewed.out.starts_with(&expected), "{reviewed:?}");
    }
}

#[test]
fn a_board_may_start_with_dashes() {
    for (arguments, position) in [
        ("-X-/---/---", ".X./.../..."),
        ("---/-x-/--- --seconds 9", ".../.X./..."),
        ("--x/---/--- 1,1", "..X/.../... 1,1"),
        ("-- --- k=2", "1x3 k=2"),
    ] {
        let solved = solve(arguments);
        assert!(
            solved.out.ends_with(&format!("Position: {position}\n")),
            "{solved:?}"
        );
    }
}

#[test]
fn an_sgf_file_is_decoded_as_it_says_or_refused() {
    let solve_file = |head: &str, comment: &[u8]| {
        let start = format!("(;GM[4]{head}SZ[5];B[aa]C[");
        let file = [start.as_bytes(), comment, b"];W[bb])"].concat();
        run(example("solve").args(["--seconds", "0"]), file)
    };
    // Each of these characters ends in the byte of a backslash or a closing bracket.
    for (head, comment) in [
        ("CA[Big5]", b"\xa5\x5c"),
        ("CA[shift_jis]", b"\x8d\x5d"),
        ("CA[GB2312]", b"\xd5\x5c"),
    ] {
        assert!(solve_file(head, comment).out.ends_with("5x5 0,0 1,1\n"));
        assert!(solve_file("", comment).err.contains("wrong encoding"));
    }
    for (head, comment) in [("", &b"caf\xe9"[..]), ("CA[UTF-16]", "好".as_bytes())] {
        assert!(solve_file(head, comment).out.ends_with("5x5 0,0 1,1\n"));
    }
    let saved_again_as_utf_8 = solve_file("CA[GBK]", "好".as_bytes());
    assert!(saved_again_as_utf_8.err.contains("wrong encoding"));
}

#[test]
fn options_alone_are_added_after_standard_input() {
    let games = "(;SZ[3];B[aa])(;SZ[3];B[bb]) # no line end";
    let solved = run(example("solve").args(["exact", "game=2", "k=3"]), games);
    assert!(solved.out.ends_with("Position: 3x3 exact 1,1\n"));
    let too_late = run(example("solve").arg("k=2"), "3x3 1,1");
    assert!(too_late.status == 2 && too_late.err.contains("before the moves"));
    assert!(solve("k=3").err.contains("need a size"));
}

#[test]
fn with_no_position_it_reads_standard_input() {
    let solved = run(&mut example("solve"), "   \nX  \n   \n");
    assert!(solved.out.ends_with("Position: .../X../...\n") && solved.err.is_empty());
    let nothing = run(&mut example("solve"), "");
    assert!(nothing.status == 2 && nothing.err.contains("found nothing"));
}

#[test]
fn why_labels_the_pairs_of_a_draw() {
    let solved = solve("--why 10");
    let sentence = "whenever X takes one of a pair, O takes the other.\n";
    let (_, drawing) = solved.out.split_once(sentence).unwrap();
    let rows = drawing.lines().skip(1).take(10);
    let cells = Vec::from_iter(rows.map(|row| Vec::from_iter(row.split_whitespace().skip(1))));
    let lines = (0..10).flat_map(|a| [[a, 0, 0, 1], [0, 1, a, 0]]);
    for [row, down, col, across] in lines.chain([[0, 1, 0, 1], [0, 1, 9, -1]]) {
        let cell = |n: isize| cells[(row + n * down) as usize][(col + n * across) as usize];
        let is_paired = |n| cell(n) != "." && (0..n).any(|other| cell(other) == cell(n));
        assert!((0..10).any(is_paired), "{solved:?}");
    }
    assert!(solved.status == 0 && solved.out.ends_with("same pairs.\nPosition: 10x10\n"));
    assert!(solve("--why 3").out.contains("No single pairing"));
}

#[test]
fn why_numbers_the_main_line_of_a_win() {
    let solved = solve("--why --letters XO./XX./O.O");
    let ending = "  a b c\n3 X O .\n2 X X 1\n1 O . O\nMain line: c2\nPosition: ";
    assert!(solved.out.contains(ending), "{solved:?}");
    let solved = solve("--why 1000 k=4");
    assert!(solved.out.contains("Main line: ") && solved.out.lines().count() < 40);
}

#[test]
fn a_proof_is_written_and_checked_and_a_wrong_one_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("proof.txt");
    let with_file = |flag, rest: &[&str]| run(example("solve").arg(flag).arg(&path).args(rest), "");
    for (position, value) in [("5 k=4", "draw"), ("3 1,1 0,1", "X wins")] {
        assert_eq!(with_file("--proof", &[position]).status, 0);
        let checked = with_file("--check", &[]);
        let start = format!("Value: {value}\nProof: checked\n");
        assert!(
            checked.status == 0 && checked.out.starts_with(&start),
            "{checked:?}"
        );
    }
    let proof = fs::read_to_string(&path).unwrap();
    let unfinished = with_file("--proof", &["--seconds", "0", "15 k=5"]);
    assert_eq!(
        (unfinished.status, &fs::read_to_string(&path).unwrap()),
        (1, &proof)
    );

    fs::write(&path, proof.replace("3x3 1,1 0,1", "3x3 0,1 1,1")).unwrap();
    let refused = with_file("--check", &[]);
    assert!(refused.status == 2 && refused.out.is_empty(), "{refused:?}");
    assert!(refused.err.contains("fails at 3x3 0,1 1,1 "), "{refused:?}");

    fs::write(&path, "3x3 1,1").unwrap();
    let refused = with_file("--proof", &["3"]);
    assert!(refused.status == 2 && refused.err.contains("is not a proof"));
    assert_eq!(fs::read_to_string(&path).unwrap(), "3x3 1,1");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_value_that_has_no_proof_is_still_printed() {
    let solved = solve("--why 5 k=4 exact 2,0 1,2 4,0 1,0 3,3");
    assert!(solved.out.starts_with("Value: O wins\n") && solved.out.contains("Proof: none ("));
    assert_eq!((solved.status, solved.err.as_str()), (1, ""));
}

#[test]
fn an_unknown_value_gets_a_guess_that_stays_out_of_the_plain_report() {
    let plain = solve("--seconds 0 15 k=5 7,7");
    assert!(plain.err.starts_with("Guess (not proved): "), "{plain:?}");
    assert!(plain.status == 1 && plain.out.lines().count() == 5);
    let explained = solve("--seconds 0 --why 15 k=5 7,7");
    assert!(explained.status == 1 && explained.out.contains(&plain.err));
}
