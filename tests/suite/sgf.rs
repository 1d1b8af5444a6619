//! Gomoku in the Smart Game Format.

use proptest::{collection::vec, prelude::*, sample::select};
use xtreme_tictactoe::Game;

use crate::{
    notation::parses_consistently,
    support::{arbitrary, game},
};

fn record(rest: &str) -> String {
    format!("(;FF[4]GM[4]SZ[5]{rest})")
}

#[test]
fn the_main_line_and_the_stones_that_are_set_up_are_read() {
    for (text, means) in [
        (record(""), "5"),
        (
            record(";B[ab]C[a\\]b # ;W[cc\\] ) \\\\]\r\n; W [cb]"),
            "5 1,0 1,2",
        ),
        (
            record("(;B[aa](;W[bb];B[cc])(;W[dd]))\n(;B[ee]AE[aa])"),
            "5 0,0 1,1 2,2",
        ),
        (record(";W[aa];B[bb]"), "5 turn=O 0,0 1,1"),
        (
            record("AB[aa][ca:db]AW[ee];W[ae]"),
            "X.XX./..XX./...../...../....O turn=O 4,0",
        ),
        (record("AB[aa]AW[ba]"), "XO.../...../...../...../....."),
        (
            record(";AB[aa]PL[B]"),
            "X..../...../...../...../..... turn=X",
        ),
        (record("RU[Standard gomoku];B[aa]"), "5 exact 0,0"),
        (record("RU[1]"), "5 exact"),
        (record("RU[Japanese]"), "5"),
        (record(";B[aa]") + "\nk=4 first=O", "5 k=4 first=O 0,0"),
        ("\u{feff}(\n;SZ[30:6]GM[4];B[Af])\n".into(), "6x30 k=5 5,26"),
    ] {
        assert_eq!(game(&text), game(means), "{text}");
    }
}

#[test]
fn play_that_goes_on_after_six_shows_the_rule() {
    let moves = ";B[aa];W[ac];B[ba];W[cc];B[ca];W[ec];B[ea];W[ae];B[fa];W[ce];B[da];W[ee]";
    assert!(
        game(&format!("(;GM[4]SZ[9]{moves})"))
            .rules()
            .has_exact_length()
    );
}

#[test]
fn another_game_or_a_damaged_one_is_refused_with_its_cause() {
    for (text, cause) in [
        ("(;GM[1]SZ[19];B[dd])".into(), "a record of Go"),
        ("(;SZ[19];B[dd])".into(), "no GM is of Go"),
        ("(;GM[11]SZ[11];B[a1])".into(), "a record of Hex"),
        ("(;GM[4];B[hh])".into(), "a size such as SZ[15]"),
        ("(;GM[4]SZ[big])".into(), "a size such as SZ[15]"),
        ("(;GM[4]SZ[21])".into(), "from 1 to 20"),
        ("(;GM[4]SZ[5];B[aa]".into(), "to close the record"),
        (record("RU[Renju]"), "other games"),
        (record("RU[4]"), "other games"),
        (record(";B[aa];B[bb]"), "in turn"),
        (record("PL[W];B[aa]"), "in turn"),
        (record(";B[]"), "nobody may pass"),
        (record(";B[aa];W[aa]"), "move 2 is illegal"),
        (record(";B[fa]"), "off the board"),
        (record(";B[aa];AW[bb]"), "before the moves"),
        (record("AB[aa];AE[aa]"), "none removed"),
        (record("AB[aa]AW[aa]"), "an empty cell"),
        (record("AB[bb:aa]"), "top left corner"),
        (record("AB[aa:bb]"), "turn=X or turn=O"),
        (record("(;B[aa]);W[bb]"), "to open a variation"),
        (record(";[aa]"), "a property"),
        (record("C[never closed\\]"), "a property"),
        (record("").repeat(2), "only one game"),
    ] {
        let error = Game::parse_with_max_side(&text, 20).expect_err(&text);
        assert!(error.to_string().contains(cause), "{text}: {error}");
    }
}

#[test]
fn nesting_has_a_limit() {
    let nested = |depth| record(&("(;".repeat(depth) + "B[aa]" + &")".repeat(depth)));
    assert_eq!(game(&nested(4095)), game("5 0,0"));
    let error = nested(4096).parse::<Game>().unwrap_err();
    assert!(error.to_string().contains("at most 4096 deep"), "{error}");
}

proptest! {
    #![proptest_config(arbitrary::seeded(2000))]

    #[test]
    fn no_record_panics(
        pieces in vec(select(Vec::from_iter("( ) ; [ ] \\ : é B W AB [aa] [bc] [aa:ez] PL[W]".split(' '))), 0..12),
    ) {
        parses_consistently(&record(&pieces.concat()))?;
    }
}
