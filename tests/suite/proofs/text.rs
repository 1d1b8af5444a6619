//! The text of a proof.

use std::ops::ControlFlow;

use xtreme_tictactoe::{Outcome, Player, Proof};

use super::{play_against_every_reply, prove};
use crate::support::game;

const WIN: &str = include_str!("../../records/proof-win.txt");
const DRAW: &str = include_str!("../../records/proof-draw.txt");
pub const BY_POTENTIAL: &str = include_str!("../../records/proof-pairs-and-potential.txt");

/// These are what users have stored. Add to them, and never change one.
#[test]
fn stored_proofs_still_read_and_are_written_as_they_were() {
    let x_wins = Outcome::Win(Player::X);
    for (text, outcome) in [
        (WIN, x_wins),
        (DRAW, Outcome::Draw),
        (BY_POTENTIAL, Outcome::Draw),
    ] {
        let proof: Proof = text.parse().unwrap();
        assert_eq!((proof.outcome(), &*proof.to_string()), (outcome, text));
    }
    for text in [WIN, DRAW] {
        assert!(play_against_every_reply(&text.parse().unwrap()) > 100);
    }
}

#[test]
fn a_proof_reads_back_as_it_was() {
    for position in [
        "1",
        "3",
        "5 k=4",
        "10",
        "6 k=4 exact first=O",
        "XXX/OO./...",
        "X../.../... turn=X",
    ] {
        let proof = prove(&game(position));
        assert_eq!(proof.to_string().parse(), Ok(proof));
    }
}

#[test]
fn a_proof_reads_as_people_save_it() {
    for text in [
        format!("\u{feff}{}", DRAW.replace('\n', "\r\n")),
        format!("# A comment\n\n{}", DRAW.replace('\n', " \n\n  ")),
        DRAW.replace('\n', "\r"),
        DRAW.replace(' ', "\t "),
        DRAW.trim_end().into(),
    ] {
        assert_eq!(text.parse::<Proof>(), Ok(DRAW.parse().unwrap()));
    }
}

#[test]
fn no_part_of_a_proof_is_a_proof() {
    for text in [WIN, DRAW] {
        for end in 0..text.trim_end().len() {
            assert!(text[..end].parse::<Proof>().is_err(), "{}", &text[..end]);
        }
    }
}

#[test]
fn an_error_in_the_grammar_names_its_line() {
    let text = "xtreme-tictactoe proof 1\r\nXX./OO./...\r\n\r\nX wins\npairs\ncells 0,2\n*>0,2";
    assert!(text.parse::<Proof>().is_ok());
    for (old, new, message) in [
        (
            "proof 1",
            "proof 2",
            "line 1: expected \"xtreme-tictactoe proof 1\"",
        ),
        ("/...", "/..", "line 2: the position cannot be read"),
        ("X wins", "Y wins", "line 4: expected X or O"),
        ("X wins", "X draws", "line 4: expected a goal"),
        ("pairs\n", "", "line 5: expected \"pairs\""),
        ("pairs", "pairs 2,0", "line 5: expected a pair"),
        (">0,2", ">1,2", "line 7: expected a listed cell"),
        (">0,2", ">0,2:99999999999", "line 7: expected a case"),
        (">0,2", ">0,2:1:Mirror", "line 7: expected a case"),
        (
            "*>",
            "\u{1b}[2J",
            "line 7: expected a case, such as 1,2>0,0:5, but found \"\\u{1b}",
        ),
    ] {
        let error = text
            .replace(old, new)
            .parse::<Proof>()
            .unwrap_err()
            .to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn a_check_reports_its_progress_and_can_be_stopped() {
    let mut parts = Vec::new();
    let watch = |done| {
        parts.push(done);
        ControlFlow::Continue(())
    };
    assert!(Proof::parse_with(DRAW, watch).is_ok());
    assert!(
        parts.is_sorted() && parts[0] < 0.5 && parts.last() == Some(&1.0),
        "{parts:?}"
    );
    let stopped = Proof::parse_with(DRAW, |_| ControlFlow::Break(()));
    assert_eq!(stopped.unwrap_err().to_string(), "the check was stopped");
}
