//! The classic dialogue, which `play` must keep as well.

use std::{
    fs,
    io::Write,
    process::{Command, Stdio},
};

use super::{Run, example, run};

const GAMES: [&str; 2] = ["tic_tac_toe", "play"];
const REFUSAL: &str = "\tINVALID MOVE. TRY AGAIN!\n";

fn run_both(input: impl AsRef<[u8]>) -> [Run; 2] {
    GAMES.map(|name| run(&mut example(name), &input))
}

fn transcript(name: &str) -> String {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/transcripts");
    fs::read_to_string(format!("{folder}/{name}")).unwrap()
}

#[test]
fn the_transcripts_are_matched_exactly() {
    for name in [
        "draw",
        "invalid-moves",
        "o-wins-4x4",
        "size-1",
        "size-2",
        "x-wins-on-the-last-cell",
    ] {
        let input = transcript(&format!("{name}.in"));
        let from_windows = format!("\u{feff} {}", input.trim_end().replace('\n', " \r\n "));
        for game in [input, from_windows].into_iter().flat_map(run_both) {
            assert_eq!(game.out, transcript(&format!("{name}.out")), "{name}");
            assert_eq!(game.status, 0);
        }
    }
}

#[test]
fn the_crates_own_program_is_the_classic_game() {
    let mut program = Command::new(env!("CARGO_BIN_EXE_xtreme-tictactoe"));
    assert_eq!(
        run(&mut program, transcript("draw.in")).out,
        transcript("draw.out")
    );
}

#[test]
fn other_spellings_and_blank_lines_draw_no_complaint() {
    for game in run_both("\n3x3\n\n0, 0\n1 0\n  \n(0,1)\n1;1\n0,2") {
        assert!(game.out.ends_with("Move counter: 5\nWinner: X\ngg\n"));
        assert!(!game.out.contains(REFUSAL));
        assert_eq!(game.err, "");
    }
}

#[test]
fn a_bad_move_is_refused_with_its_cause() {
    let just_too_long = format!("{:4097}", "0,1");
    for (line, cause) in [
        (&b"0,0"[..], "0,0 is already taken by X"),
        (b"2,0", "2,0 is off the board"),
        (b"-1,0", "-1 is negative"),
        (b"99999999999999999999,0", "too large"),
        (b"1", "expected two numbers"),
        (b"1,1,1", "expected two numbers"),
        (b"1.5,2", "not a whole number"),
        (b"middle", "expected two numbers"),
        (b"1,\xff", "not valid UTF-8"),
        (just_too_long.as_bytes(), "longer than 4 KiB"),
        (&[b'1'; 100_000], "longer than 4 KiB"),
    ] {
        for game in run_both([b"2\n0,0\n", line, b"\n0,1\n1,1\n"].concat()) {
            assert!(
                game.out.contains(&format!("{REFUSAL}O's turn: 0,1\n")),
                "{cause}"
            );
            assert_eq!(
                (game.out.matches(REFUSAL).count(), game.status),
                (1, 0),
                "{cause}"
            );
            assert!(
                game.err.contains(cause) && game.err.lines().count() == 1,
                "{game:?}"
            );
        }
    }
}

#[test]
fn a_line_of_exactly_4_kib_is_read() {
    for game in run_both(format!("1\n{:4096}\r\n", "0,0")) {
        assert_eq!(game.out, transcript("size-1.out"));
    }
}

#[test]
fn a_bad_size_is_asked_for_again() {
    for (size, cause) in [
        ("0", "from 1 to 1000, not 0"),
        ("1001", "from 1 to 1000, not 1001"),
        ("-3", "expected a size"),
        ("3.5", "expected a size"),
        ("three", "expected a size"),
        ("3x4", "square"),
    ] {
        for game in run_both(format!("{size}\n1\n0,0\n")) {
            assert_eq!(
                game.out,
                format!("Game size: {size}\n{}", transcript("size-1.out"))
            );
            assert!(game.err.contains(cause), "{game:?}");
        }
    }
    for size in ["4 k=3", "3 first=O"] {
        let game = run(&mut example("tic_tac_toe"), size);
        assert!(game.err.contains("N in a row on a square board"));
    }
}

#[test]
fn the_echo_is_escaped_and_cut() {
    for game in run_both(format!("\x1b[2J\x07\n{}\n", "é".repeat(500))) {
        let echo = format!(
            "Game size: \\u{{1b}}[2J\\u{{7}}\nGame size: {}...\n",
            "é".repeat(80)
        );
        assert!(game.out.starts_with(&echo), "{game:?}");
        assert!(!game.err.contains('\x1b'));
    }
}

#[test]
fn the_end_of_the_input_is_a_failure() {
    for game in ["", "3\n1,1\n"].into_iter().flat_map(run_both) {
        assert_eq!(game.status, 1);
        assert!(game.err.ends_with("the input ended before the game did\n"));
    }
}

#[test]
fn a_closed_pipe_ends_the_game_quietly() {
    for name in GAMES {
        let mut command = example(name);
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        // The grid is too large for the pipe, so the game is still writing when that closes.
        child.stdin.take().unwrap().write_all(b"1000\n").unwrap();
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
    }
}
