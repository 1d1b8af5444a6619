//! The gomoku engine, as a manager sees it.

use super::{example, run};

/// All the output for some lines, which are parted here by `;`.
fn output(lines: &str) -> Vec<String> {
    let session = run(
        &mut example("pbrain-xtreme"),
        lines.replace(';', "\r\n") + "\r\n",
    );
    assert_eq!((session.status, session.err.as_str()), (0, ""));
    session.out.lines().map(String::from).collect()
}

fn replies(lines: &str) -> Vec<String> {
    let mut replies = output(&format!("INFO timeout_turn 30;{lines}"));
    replies.retain(|line| !line.starts_with("MESSAGE "));
    replies
}

/// Our four down column 6, which only 6,5 completes, in no order of play.
const OUR_FOUR: &str = "BOARD;6,1,1;6,2,1;6,4,1;6,3,1;6,0,2;0,0,2;0,2,2;0,4,2";

#[test]
fn the_column_comes_first_and_either_side_may_have_begun() {
    assert_eq!(replies(&format!("START 15;{OUR_FOUR};DONE")), ["OK", "6,5"]);
    assert_eq!(
        replies(&format!("RECTSTART 7,6;{OUR_FOUR};3,3,2;DONE")),
        ["OK", "6,5"]
    );
}

#[test]
fn under_rule_1_six_in_a_row_does_not_win() {
    // 6,5 would join our stones into six, and the other side wins at 0,4.
    let board = "BOARD;6,1,1;6,2,1;6,3,1;6,4,1;6,6,1;6,0,2;0,0,2;0,1,2;0,2,2;0,3,2;DONE";
    let session = format!("START 15;{board};INFO rule 1;{board};INFO rule 0;{board}");
    assert_eq!(replies(&session), ["OK", "6,5", "0,4", "6,5"]);
}

#[test]
fn it_shows_its_thinking_before_its_move() {
    let session = output("START 15;BOARD;3,9,2;4,8,1;4,9,2;DONE");
    let [_, messages @ .., reply] = &session[..] else {
        panic!("{session:?}");
    };
    let read = |message: &String| match Vec::from_iter(message.split(' '))[..] {
        ["MESSAGE", "depth", depth, "score", score, "best", best] => {
            let numbers = (depth.parse::<u8>().unwrap(), score.parse::<i32>().unwrap());
            (numbers.0, best.to_string())
        }
        _ => panic!("{message}"),
    };
    let (depths, moves): (Vec<_>, Vec<_>) = messages.iter().map(read).unzip();
    assert!(depths.len() > 3 && depths.is_sorted(), "{session:?}");
    assert_eq!(moves.last(), Some(reply));
}

#[test]
fn a_board_may_have_any_counts() {
    for more in ["9,9,1;9,11,1", "9,9,2;9,11,2", "9,9,2;9,11,2;9,13,2"] {
        let session = replies(&format!("START 15;{OUR_FOUR};{more};DONE"));
        assert_eq!(session, ["OK", "6,5"]);
    }
    // Their five ends the game, and can be taken back.
    let session = replies("START 15;BOARD;0,0,2;0,1,2;0,2,2;0,3,2;0,4,2;DONE;TAKEBACK 0,4;BEGIN");
    assert_eq!(session[1..], ["ERROR the game is over", "OK", "0,4"]);
}

#[test]
fn a_game_can_start_in_each_way_and_be_taken_back() {
    for opening in [
        "BEGIN",
        "TURN 7,7",
        "BOARD;DONE",
        "turn 7, 7;RESTART;TURN 7,7",
    ] {
        let last = replies(&format!("START 20;{opening}")).pop().unwrap();
        assert!(
            last.split(',').all(|n| n.parse().is_ok_and(|n: u8| n < 20)),
            "{last}"
        );
    }
    let session = replies(&format!(
        "START 15;{OUR_FOUR};DONE;TURN 9,9;TAKEBACK 6,5;BEGIN"
    ));
    assert!(
        session[2].starts_with("ERROR") && session[3..] == ["OK", "6,5"],
        "{session:?}"
    );
}

#[test]
fn it_answers_about_ignores_unknown_keys_and_ends_at_once() {
    let session = replies("INFO folder C:\\a b;ABOUT;FOO 1;END;ABOUT");
    assert!(session[0].starts_with("name=\"xtreme\", version=\""));
    assert!(session[1].starts_with("UNKNOWN") && session.len() == 2);
}

#[test]
fn a_bad_line_gets_an_error_and_changes_nothing() {
    for (lines, cause) in [
        ("START 4", "win length"),
        ("START 4097", "from 1 to 4096"),
        ("START big", "expected a number"),
        ("RECTSTART 9", "width,height"),
        ("TURN 15,0", "15,0 is off the board"),
        ("TURN -1,0", "expected a number"),
        ("TURN", "expected x,y"),
        ("TURN 6,1", "6,1 is taken"),
        ("TAKEBACK 9,9", "no stone"),
        ("BOARD;1,1,1;1,1,2;DONE", "1,1 is taken"),
        ("BOARD;1,1,3;2,2,1;DONE", "x,y,1 or x,y,2"),
        ("BOARD;1,1,1;1,2,1;1,3,1;1,4,1;1,5,1;DONE", "game is over"),
    ] {
        let session = replies(&format!(
            "START 15;{OUR_FOUR};DONE;TAKEBACK 6,5;{lines};BEGIN"
        ));
        assert!(
            session[3].starts_with("ERROR") && session[3].contains(cause),
            "{session:?}"
        );
        assert_eq!(session[4..], ["6,5"], "{lines}");
    }
    assert_eq!(
        replies("BEGIN;BOARD;DONE"),
        ["ERROR START must come first"; 2]
    );
}

#[test]
fn a_setting_that_cannot_be_kept_is_reported_at_the_next_move() {
    for (key, bad, good) in [
        ("rule", "3", "0"),
        ("rule", "4", "0"),
        ("max_memory", "1000", "20000000"),
        ("timeout_turn", "soon", "0"),
    ] {
        let session = replies(&format!(
            "INFO {key} {bad};START 15;{OUR_FOUR};DONE;INFO {key} {good};{OUR_FOUR};DONE"
        ));
        assert!(
            session[1].starts_with("ERROR") && session[1].contains(key),
            "{session:?}"
        );
        assert_eq!((session[0].as_str(), session[2].as_str()), ("OK", "6,5"));
    }
}

/// The test in `settings.rs` checks which clock counts.
#[test]
fn with_no_time_it_still_stops_a_straight_line() {
    for clock in [
        "INFO timeout_turn 0",
        "INFO timeout_turn 999999999;INFO time_left -5",
    ] {
        let session = replies(&format!(
            "START 20;{clock};BOARD;7,9,2;8,9,2;9,9,2;0,0,1;19,0,1;DONE"
        ));
        assert!(
            ["6,9", "10,9"].contains(&session[1].as_str()),
            "{session:?}"
        );
    }
}

#[test]
fn a_long_line_is_refused_with_only_its_start() {
    let (long, short) = ("\u{1}".repeat(1 << 20), "é".repeat(2000));
    for (lines, cause) in [
        (long.clone(), "longer than 4 KiB"),
        (format!("TURN 1,1{:5000}2", ""), "longer than 4 KiB"),
        (format!("BOARD;{long};DONE"), "longer than 4 KiB"),
        (
            format!("INFO folder {long};INFO rule 0{:5000}1;BEGIN", ""),
            "rule must be",
        ),
        (format!("TURN {short}"), "expected x,y"),
        (short.clone(), "no command"),
    ] {
        let session = replies(&format!("START 15;{lines};ABOUT"));
        assert!(session.len() == 3 && session[1].contains(cause), "{cause}");
        assert!(session[1].len() < 500 && !session[1].contains(char::is_control));
    }
}
