//! `play` and `solve` on a terminal of 80×24, driven through a pseudo-terminal.

use std::{
    fs::{self, File},
    io::{Read, Write},
    process::{Child, Command},
};

use rustix::{
    event::{PollFd, PollFlags, Timespec, poll},
    fs::{Mode, OFlags},
    process::{Pid, Signal, kill_process},
    pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt},
    termios::{Winsize, tcsetwinsize},
};

use xtreme_tictactoe::Board;

use super::example;

const AFTER_THE_END: &str = "Type again, undo, save FILE, review or quit: ";

struct Terminal {
    screen: File,
    program: Child,
    unread: String,
}

impl Terminal {
    fn running(mut command: Command, kind: &str) -> Self {
        let screen = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
        grantpt(&screen).and_then(|()| unlockpt(&screen)).unwrap();
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let line = rustix::fs::open(ptsname(&screen, []).unwrap(), flags, Mode::empty()).unwrap();
        tcsetwinsize(
            &line,
            Winsize {
                ws_row: 24,
                ws_col: 80,
                ws_xpixel: 0,
                ws_ypixel: 0,
            },
        )
        .unwrap();
        let copy = || line.try_clone().unwrap();
        command.env("TERM", kind).env("NO_COLOR", "1");
        let program = command
            .stdin(copy())
            .stdout(copy())
            .stderr(copy())
            .spawn()
            .unwrap();
        Self {
            screen: screen.into(),
            program,
            unread: String::new(),
        }
    }

    fn playing(flags: &str) -> Self {
        let mut command = example("play");
        command.args(flags.split_whitespace());
        Self::running(command, "xterm")
    }

    /// Waits for some text to appear, and returns what came before it.
    #[track_caller]
    fn see(&mut self, wanted: &str) -> String {
        // This only keeps a failing test from hanging.
        let patience = Timespec {
            tv_sec: 120,
            tv_nsec: 0,
        };
        loop {
            if let Some((before, after)) = self.unread.clone().split_once(wanted) {
                self.unread = after.into();
                return before.into();
            }
            let is_ready = poll(
                &mut [PollFd::new(&self.screen, PollFlags::IN)],
                Some(&patience),
            )
            .unwrap()
                > 0;
            let mut bytes = [0; 4096];
            let len = if is_ready {
                self.screen.read(&mut bytes).unwrap_or(0)
            } else {
                0
            };
            assert!(len > 0, "expected {wanted:?} after {:?}", self.unread);
            self.unread += &String::from_utf8_lossy(&bytes[..len]).replace('\r', "");
        }
    }

    /// Waits for a prompt and presses some keys. Returns what came before the prompt.
    #[track_caller]
    fn answer(&mut self, prompt: &str, keys: impl AsRef<[u8]>) -> String {
        let before = self.see(prompt);
        self.screen.write_all(keys.as_ref()).unwrap();
        self.see("\n");
        before
    }

    /// What the terminal does for Ctrl-C when no editor has asked for the key itself.
    fn interrupt(&self) {
        kill_process(Pid::from_child(&self.program), Signal::INT).unwrap();
    }

    #[track_caller]
    fn ends_with(mut self, last_line: &str) {
        self.see(&format!("{last_line}\n"));
        assert!(self.program.wait().unwrap().success());
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _already_gone = self.program.kill();
    }
}

#[test]
fn with_no_flags_it_asks_and_a_big_board_is_numbered() {
    let mut play = Terminal::playing("");
    play.answer("Game size", "15\r");
    play.answer("How many in a row", "16\r");
    assert!(
        play.answer("How many in a row", "\r")
            .contains("from 1 to 15")
    );
    play.answer("Opponent", "best\r");
    play.answer("Opponent", "101\r");
    assert!(play.answer("Opponent", "35\r").contains("from 0 to 100"));
    play.answer("first or second", "\r");
    let screen = play.answer("X's turn: ", "7,7\r");
    assert!(
        screen.contains("\n14  .  .") && screen.contains("or type help"),
        "{screen}"
    );
    let screen = play.answer("X's turn: ", "undo\r");
    assert!(
        screen.contains("O's turn: ") && !screen.contains("help"),
        "{screen}"
    );
    play.answer("X's turn: ", "quit\r");
    play.ends_with("15x15 k=5");
}

#[test]
fn enter_alone_starts_3x3_against_a_computer_that_can_be_beaten() {
    let mut play = Terminal::playing("--seed 1");
    play.answer("Game size, such as 5, 10 or 6x7 [3]: ", "\r");
    play.answer("from 1 to 3 [3]: ", "\r");
    play.answer("0 to 100 [50]: ", "\r");
    play.answer("first or second [first]: ", "\r");
    play.answer("X's turn: ", "1,1\r");
    let screen = play.answer("X's turn: ", "undo\r");
    assert!(screen.contains("Move counter: 2"), "{screen}");
    play.answer("X's turn: ", "quit\r");
    play.ends_with("3x3");
}

#[test]
fn enter_gives_the_classic_game_on_a_square_that_is_too_small_for_gomoku() {
    for (size, rules) in [("5\r", "5x5"), ("10\r", "10x10"), ("6x7\r", "6x7 k=4")] {
        let mut play = Terminal::playing("--computer o");
        play.answer("Game size", size);
        let hint = play.answer("How many in a row", "\r");
        assert_eq!(hint.contains("classic game"), !size.contains('x'));
        play.answer("X's turn: ", "quit\r");
        play.ends_with(rules);
    }
    let mut play = Terminal::playing("--computer o --win 4");
    play.answer("Game size", "\r");
    play.answer("X's turn: ", "quit\r");
    play.ends_with("4x4");
}

#[test]
fn a_dead_game_can_be_ended_as_a_draw_or_played_on() {
    const OFFER: &str = "Nobody can win any more";
    let mut play = Terminal::playing("--size 3");
    play.answer("X's turn: ", "0,1\r0,0\r1,0\r1,1\r2,2\r1,2\r");
    play.see("Move counter: 6");
    play.answer("X's turn: ", "draw\r");
    let screen = play.answer("X's turn: ", "0,2\r");
    assert!(screen.contains("can still be won") && !screen.contains(OFFER));
    assert!(play.answer("O's turn: ", "2,0\r").contains(OFFER));
    assert!(play.answer("X's turn: ", "draw\r").contains(OFFER));
    assert!(play.answer(AFTER_THE_END, "undo\r").contains("No one wins"));
    play.answer("O's turn: ", "quit\r");
    play.ends_with("3x3 0,1 0,0 1,0 1,1 2,2 1,2 0,2");
}

#[test]
fn an_exact_length_can_come_with_either_answer_or_from_the_flag() {
    for (flags, size, win) in [
        ("", "9\r", "5 Exact\r"),
        ("", "9 exact\r", "5\r"),
        ("--exact", "9\r", "5\r"),
    ] {
        let mut play = Terminal::playing(&format!("--computer o {flags}"));
        play.answer("Game size", size);
        let offer = play.answer("How many in a row", win);
        assert_eq!(offer.contains("5 exact"), win.contains("Exact"));
        assert!(
            play.answer("X's turn: ", "quit\r")
                .contains("exactly 5 in a row")
        );
        play.ends_with("9x9 k=5 exact");
    }
}

#[test]
fn it_asks_only_what_it_has_not_been_told() {
    for (flags, size, rules) in [
        ("--computer o", "5x7 k=4\r", "5x7 k=4"),
        ("--win 3 --computer o", "4\r", "4x4 k=3"),
        ("--computer o", "4 k=1\r", "4x4 k=1"),
    ] {
        let mut play = Terminal::playing(flags);
        play.answer("Game size", size);
        assert!(play.answer("X's turn: ", "quit\r").contains("   |   |"));
        play.ends_with(rules);
    }
    let mut play = Terminal::playing("--size 7");
    let screen = play.answer("X's turn: ", "quit\r");
    assert!(
        screen.starts_with("  0 1 2") && screen.contains("7 in a row"),
        "{screen}"
    );
    play.ends_with("7x7");
}

#[test]
fn after_loading_it_asks_for_the_opponent_who_moves_second() {
    let mut play = Terminal::playing("--load tests/records/saved.txt");
    play.answer("Opponent", "medium\r");
    play.answer("O's turn: ", "0,0\r");
    assert!(
        play.answer("O's turn: ", "quit\r")
            .contains("Move counter: 5")
    );
}

#[test]
fn it_asks_before_a_save_replaces_another_game() {
    let folder = tempfile::tempdir().unwrap();
    let (file, other) = (folder.path().join("g"), "# xtreme-tictactoe\n5x5 2,2\n");
    let save = format!("save {}\r", file.display());
    fs::write(&file, other).unwrap();
    let mut play = Terminal::playing("--size 3");
    play.answer("X's turn: ", &save);
    play.answer("[no]: ", "\r");
    play.see("Not saved.");
    assert_eq!(fs::read_to_string(&file).unwrap(), other);

    play.answer("X's turn: ", &save);
    play.answer("[no]: ", "y\r");
    play.answer("X's turn: ", "1,1\r");
    play.answer("O's turn: ", &save);
    assert!(!play.see("Saved to").contains("[no]"));
    assert!(fs::read_to_string(&file).unwrap().ends_with("\n3x3 1,1\n"));
}

#[test]
fn the_end_of_a_game_is_not_the_end_of_the_program() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("lost");
    let mut play = Terminal::playing("--size 2 --computer x --seed 1");
    let lose = |play: &mut Terminal| {
        let taken = play.see("O's turn: ").contains("turn: 0,");
        play.answer("", if taken { "1,0\r" } else { "0,0\r" });
    };
    lose(&mut play);
    assert!(
        play.answer(AFTER_THE_END, format!("save {}\r", file.display()))
            .contains("Winner: X")
    );
    play.answer(AFTER_THE_END, "1,1\r");
    assert!(
        play.answer(AFTER_THE_END, "again\r")
            .contains("the game is over")
    );
    assert_eq!(fs::read_to_string(file).unwrap().matches(',').count(), 3);
    lose(&mut play);
    play.answer(AFTER_THE_END, "undo\r");
    assert!(
        play.answer("O's turn: ", "quit\r")
            .contains("Move counter: 1")
    );

    for keys in ["quit\r", "\x03", "\x04"] {
        let mut play = Terminal::playing("--size 1");
        play.answer("X's turn: ", "0,0\r");
        play.answer(AFTER_THE_END, keys);
        play.ends_with("1x1 0,0");
    }
}

#[test]
fn arrow_keys_edit_and_ctrl_c_prints_the_game() {
    let mut play = Terminal::playing("--size 3");
    play.answer("X's turn: ", "11\x1b[D,\r");
    play.answer("O's turn: ", "\x1b[A\x7f2\r");
    play.answer("X's turn: ", "\x03");
    play.ends_with("3x3 1,1 1,2");
}

#[test]
fn ctrl_c_prints_the_game_while_the_computer_thinks_and_on_a_dumb_terminal() {
    let mut play = Terminal::playing("--size 40 --win 9 --computer both");
    play.see("O's turn: ");
    play.interrupt();
    play.see("\n40x40 k=9 ");
    play.ends_with("");

    let mut command = example("play");
    command.arg("--size=3");
    let mut play = Terminal::running(command, "dumb");
    play.answer("X's turn: ", b"\xff\n");
    assert!(
        play.answer("X's turn: ", "1,1\n")
            .contains("not valid UTF-8")
    );
    play.see("O's turn: ");
    play.interrupt();
    play.ends_with("3x3 1,1");
}

#[test]
fn every_pasted_move_is_played_and_a_bad_byte_is_asked_for_again() {
    let moves = Vec::from_iter((0..360).map(|n| format!("{},{}", n / 19, n % 19)));
    let mut play = Terminal::playing("--size 20");
    play.answer("X's turn: ", b"1,\xff\r");
    play.see("not valid UTF-8");
    // One column is left empty, and the two marks take turns down each of the others.
    play.answer("X's turn: ", moves.join("\r") + "\rquit\r");
    play.ends_with(&format!("20x20 {}", moves.join(" ")));
}

#[test]
fn the_grid_is_labelled_and_reads_back() {
    let mut play = Terminal::playing("--size 2x3 --win 3");
    play.answer("X's turn: ", "1,1\r");
    let grid = play.see("Move counter");
    let lines = Vec::from_iter(grid.lines());
    assert_eq!([lines[0], lines[6]], ["   0   1   2", "1    |[X]|"]);
    assert_eq!(format!("{grid}k=3").parse(), ".../.X. k=3".parse::<Board>());
}

#[test]
fn a_wide_board_gets_single_spacing_or_a_word_that_it_wraps() {
    let mut play = Terminal::playing("--size 30 --win 5");
    play.answer("X's turn: ", "29,28\r");
    play.answer("O's turn: ", "29,29\r");
    let screen = play.answer("X's turn: ", "quit\r");
    let lines = Vec::from_iter(screen.lines());
    assert!(lines[0].ends_with(" 1 1 2 2 2 2 2 2 2 2 2 2"), "{screen}");
    assert!(lines[1].ends_with(" 8 9 0 1 2 3 4 5 6 7 8 9"), "{screen}");
    assert_eq!(lines[31], format!("29{} X[O]", " .".repeat(28)));
    assert!(!screen.contains("wrap"));

    let screen = Terminal::playing("--size 40 --win 5").answer("X's turn: ", "quit\r");
    assert!(screen.contains("at least 82 columns wide"), "{screen}");
}

#[test]
fn the_question_says_that_the_classic_game_is_a_draw_and_names_a_shorter_one() {
    for (size, advice) in [
        ("2\r", "classic game here.\n"),
        ("3\r", "can always draw it.\n"),
        ("4\r", "can always draw it.\nFor a real fight, choose 3."),
        ("5\r", "choose 4."),
        ("15\r", "choose 5."),
    ] {
        let mut play = Terminal::playing("--computer o");
        play.answer("Game size", size);
        let screen = play.see("How many in a row");
        assert!(screen.contains(advice), "{screen}");
    }
}

#[test]
fn the_person_may_move_second_and_again_takes_turns() {
    let mut play = Terminal::playing("--win 3");
    play.answer("Game size", "3\r");
    play.answer("Opponent", "easy\r");
    play.answer("first or second", "last\r");
    play.answer("first or second", "Second\r");
    play.see("X's turn: ");
    let first_move = play.see("\n");
    play.answer("O's turn: ", "again\r");
    let screen = play.answer("X's turn: ", "again\r");
    assert!(screen.contains(&format!("\n3x3 {first_move}\n")) && screen.contains("counter: 0"));
    assert!(
        play.answer("O's turn: ", "load tests/records/o-first.txt\r")
            .contains("counter: 1")
    );
    play.answer("O's turn: ", "quit\r");
    play.ends_with("3x3 first=O 1,1 0,0");
}

#[test]
fn a_finished_game_is_shown_before_any_question() {
    let mut play = Terminal::playing("--load tests/records/finished.txt");
    let screen = play.answer(AFTER_THE_END, "undo\r");
    assert!(screen.contains("Winner: X") && !screen.contains("Opponent"));
    play.answer("Opponent", "hard\r");
    play.answer("X's turn: ", "redo\r");
    play.answer(AFTER_THE_END, "quit\r");
    play.ends_with("k=3 0,1 1,1 0,2");
}

#[test]
fn solve_says_that_it_is_waiting_for_a_position() {
    let mut solve = Terminal::running(example("solve"), "xterm");
    solve.answer("Type or paste a position", "X .\n. .\n\x04");
    solve.see("2 in a row");
    solve.ends_with("Position: X./..");
}

#[test]
fn solve_draws_its_line_and_shows_the_progress_of_a_check() {
    let mut command = example("solve");
    command.args(["--line", "--check", "tests/records/proof-win.txt"]);
    let screen = Terminal::running(command, "xterm").see("Position: ");
    assert!(screen.contains("Checking the proof: 100%"), "{screen}");
    let (_, line) = screen.split_once("Line: ").unwrap();
    let (moves, drawing) = line.split_once('\n').unwrap();
    for (at, number) in moves.split(' ').zip(1..) {
        let (row, col) = at.split_once(',').unwrap();
        let row = drawing
            .lines()
            .nth(1 + row.parse::<usize>().unwrap())
            .unwrap();
        let cell = row
            .split_whitespace()
            .nth(1 + col.parse::<usize>().unwrap());
        assert_eq!(cell, Some(&*format!("{number}")), "{screen}");
    }
}

#[test]
fn the_end_of_a_game_offers_a_review_which_shows_its_progress() {
    let mut play = Terminal::playing("--load tests/records/finished.txt");
    play.answer(AFTER_THE_END, "review\r");
    let screen = play.answer(AFTER_THE_END, "quit\r");
    for text in ["Reviewing move 3 of 3", "Review: ", " in 3 moves\n"] {
        assert!(screen.contains(text), "{screen}");
    }
    play.ends_with("k=3 0,1 1,1 0,2");
}

fn reviewing(position: &str) -> Terminal {
    let mut command = example("solve");
    command.args(["--review", position]);
    Terminal::running(command, "xterm")
}

#[test]
fn a_review_shows_the_move_that_decided_the_game_and_the_threat() {
    for (position, diagram) in [
        (
            "3 0,0 1,1 2,2 0,2 2,0 1,0 2,1",
            "Move 4, O at 0,2 (#), decided the game:\n  0 1 2\n0 X . #\n1 * O .\n2 1 * X\n\
             Now X can play 1. Then X wins at * (1,0 or 2,1).\n",
        ),
        (
            "XX./OO./... 2,2 1,2",
            "0 X X *\n1 O O .\n2 . . #\nInstead, X could win at * (0,2).\n\
             As it is, O has the win, starting at 1,2.\n",
        ),
        ("3 0,0 1,1 0,1 2,2", "(#), decided the game:\n"),
        (
            "7 k=4 d4 c2 c4 d3 e4 b4 f4",
            "Move 4, O at 4,3 (#), was the last oversight",
        ),
    ] {
        let screen = reviewing(position).see("Position: ");
        assert!(screen.contains(diagram), "{screen}");
    }
    let screen = reviewing("1000 k=4 7,6 6,6 7,7 900,900").see("Position: ");
    let (_, diagram) = screen.rsplit_once("(#)").unwrap();
    let row = "\n  7  .  .  .  .  *  1  X  X  *  .  .  .  .  .  .\n";
    assert!(
        diagram.contains(row) && diagram.lines().count() == 18,
        "{screen}"
    );
}

/// The third move is a mistake, and judging the rest would take long.
fn long_game() -> String {
    let moves = (0..200).map(|n| format!(" {},{}", 20 + n / 10 * 3, n % 10 * 7));
    format!("99x99 k=5 7,7 8,8 0,0{}", String::from_iter(moves))
}

#[test]
fn ctrl_c_keeps_what_solve_has_reviewed() {
    let mut solve = reviewing(&long_game());
    solve.see("Reviewing move 5 ");
    solve.interrupt();
    solve.see("Move 3, X at 0,0: mistake");
    solve.see("The other moves: unknown (stopped)\nPosition: 99x99");
    assert_eq!(solve.program.wait().unwrap().code(), Some(1));
}

#[test]
fn ctrl_c_tells_what_solve_has_settled() {
    let mut command = example("solve");
    command.args(["--seconds", "600", "--line", "--letters", "15 k=5"]);
    let mut solve = Terminal::running(command, "xterm");
    solve.see("of O's 35 replies to h8 proved to lose");
    solve.interrupt();
    solve.see("Value: unknown (stopped), with 0 of O's ");
    assert!(!solve.see("Position: ").contains("Line"));
    assert_eq!(solve.program.wait().unwrap().code(), Some(1));
}

#[test]
fn ctrl_c_keeps_what_play_has_reviewed_and_the_game_goes_on() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, long_game()).unwrap();
    let mut play = Terminal::playing(&format!("--computer x --load {}", file.path().display()));
    play.answer("O's turn: ", "review\r");
    play.see("Reviewing move 5 ");
    play.interrupt();
    play.see("Move 3, X at 0,0: mistake");
    assert!(
        play.answer("O's turn: ", "quit\r")
            .contains("The review was stopped")
    );
    play.ends_with(&long_game());
}
