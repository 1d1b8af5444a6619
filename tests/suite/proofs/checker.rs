//! Each rule of the checker, with a proof that keeps to it and one that only just breaks it.

use std::thread;

use xtreme_tictactoe::{Game, Proof};

/// In these short proofs, `;` ends a line, and `ALL` lists every empty cell.
fn check(text: &str) -> Result<Proof, String> {
    let game: Game = text.split(';').next().unwrap().parse().unwrap();
    let cells = String::from_iter(game.legal_moves().take(2000).map(|at| format!(" {at}")));
    let text = text.replace(';', "\n").replace("ALL", &cells);
    let proof = format!("xtreme-tictactoe proof 1\n{text}").parse::<Proof>();
    proof.map_err(|error| error.to_string())
}

/// Each edit replaces some text of a true proof, and has a part of the message that refuses it.
#[track_caller]
fn assert_refused(text: &str, edits: &[(&str, &str, &str)]) {
    check(text).unwrap();
    for (old, new, message) in edits {
        assert!(text.contains(old), "{old}");
        let error = check(&text.replace(old, new)).expect_err(new);
        assert!(error.contains(message), "{new}: {error}");
    }
}

#[test]
fn every_reply_needs_an_answer_and_a_win_must_be_real() {
    assert_refused(
        "4 k=3; X wins; pairs; cells ALL; *>1,1:1; *>1,2:2 1,2|1,0|1,3>2,1:3; *>1,0 1,0>1,3; *>0,1 0,1>3,1",
        &[
            (
                "|1,0",
                "",
                "fails at 4x4 k=3 1,1: it has no safe answer to 1,0",
            ),
            ("|1,3", "|1,3|1,0", "named twice"),
            ("|1,3", "|1,3|3,1", "no safe answer to 3,1"),
            (
                " 1,0>1,3",
                "",
                "fails at 4x4 k=3 1,1 pass 1,2: it has no safe answer to 1,0",
            ),
            (
                "0,1>3,1",
                "0,1>3,3",
                "1,2 2,1 0,1 3,3: it ends without a win",
            ),
            ("*>0,1 0,1>3,1", "pairing", "ends without a win"),
            ("0,1>3,1", "0,1>0,1", "not free"),
            ("0,1>3,1", "0,1>3,1 1,1>3,1", "not free"),
            ("0,1>3,1", "0,1>3,1 3,3>1,2", "not free"),
            ("0,1>3,1", "0,1>*", "not free"),
            ("0,1>3,1", "0,1>3,1:2", "never reaches"),
            ("0,1>3,1", "0,1>3,1; potential", "never reaches"),
            ("*>1,1:1", "*>1,1:1 1,1>2,2:1", "wrong player"),
            ("*>1,1:1", "3,3>1,1:1", "wrong player"),
            ("X wins", "X holds", "one that holds for each player"),
            ("ALL", "ALL 0,0", "0,0 is listed or paired twice"),
            ("ALL", "ALL 4,0", "4,0 is listed or paired twice"),
        ],
    );
}

/// Only the rows are long enough to win in. X has two ways to make a fork.
const TWO_FORKS: &str = "..XX.../..XX.../O...... k=4 turn=O; X wins; pairs; cells ALL; \
    *>0,4:1 0,4|0,1|0,5>1,4:2; *>0,1 0,1>0,5; *>1,1 1,1>1,5";

#[test]
fn the_opponent_must_not_get_time_to_win() {
    for cells in ["ALL", "0,1 0,4 0,5 1,1 1,4 1,5"] {
        assert_refused(
            &TWO_FORKS.replace("ALL", cells),
            &[
                ("O......", "OO.....", "it has no safe answer to "),
                (
                    "O......",
                    "OOO....",
                    "pass 0,4: the opponent can complete a line",
                ),
            ],
        );
    }
    // O may answer in the pair, so X can ignore this line.
    let paired = TWO_FORKS
        .replace("O......", "OO....X")
        .replace("ALL", "0,1 0,4 0,5 1,1 1,4 1,5");
    assert_refused(
        &paired.replace("pairs", "pairs 2,2=2,3"),
        &[
            ("2,2=2,3", "2,2=2,4", "the opponent can complete a line"),
            ("2,2=2,3", "2,3=1,6", "the opponent can complete a line"),
            ("2,2=2,3", "2,2=2,3 2,3=2,4", "paired twice"),
        ],
    );
}

#[test]
fn an_answer_in_a_pair_must_not_be_able_to_overrun_a_win() {
    let text = "..XX.../..XX.../OO....X k=4 turn=O exact; X wins; pairs 2,2=2,3; \
        cells 0,1 0,4 0,5 1,1 1,4 1,5; *>0,4:1 0,4|0,1|0,5>1,4:2; *>0,1 0,1>0,5; *>1,1 1,1>1,5";
    let flanks = ["2,2=2,3 2,5=0,0", "2,2=2,3 2,5=0,6"];
    assert_refused(text, &flanks.map(|it| ("2,2=2,3", it, "without a win")));
    for pair in flanks {
        check(&text.replace("2,2=2,3", pair).replace(" exact", "")).unwrap();
    }
}

#[test]
fn each_extra_mark_uses_up_room_in_the_opponents_lines() {
    // X wastes a move at 0,7, so O gets two free moves before the fork.
    let text = "..XX......XX......XX.../....................... k=4 turn=O; X wins; pairs; \
        cells 0,1 0,4 0,5 0,9 0,12 0,13 0,17 0,20 0,21 0,7 1,1 1,2; \
        *>0,7:1 0,7|0,1|0,4|0,5|0,9|0,12|0,13>0,20:4; *>0,4:2 0,4|0,1|0,5>0,12:3; \
        *>0,1 0,1>0,5; *>0,9 0,9>0,13; *>0,17 0,17>0,21";
    assert_refused(text, &[("/.", "/O", "no safe answer")]);
}

#[test]
fn a_plan_is_used_again_only_where_it_fits() {
    assert_refused(
        "..XX.../..XX.../O...... k=4 turn=O; X wins; pairs; cells ALL; \
        *>0,4:1 0,4|0,1|0,5>1,4:2 2,1>0,4:1 2,6>1,4:2; *>0,1 0,1>0,5; *>1,1 1,1>1,5",
        &[
            ("2,6>1,4:2", "1,5>1,4:2", "1,5 1,4: plan 2 does not fit"),
            ("2,1>0,4:1", "2,1|2,2>0,4:1", "no safe answer to 2,2"),
            ("2,6>1,4:2", "2,6>1,0:2", "plan 2 does not fit"),
            (
                "2,6>1,4:2",
                "2,6>1,4:1:FlipTopBottom",
                "plan 1 does not fit",
            ),
            (
                "2,6>1,4:2",
                "2,6>1,4:0",
                "plan 0 is missing, or is used out of order",
            ),
            (
                "2,6>1,4:2",
                "2,6>1,4:4000000000",
                "plan 4000000000 is missing",
            ),
            (
                "*>0,4:1",
                "*>0,4:2",
                "plan 2 is missing, or is used out of order",
            ),
        ],
    );
    let mirrored = "..XX.../......./..XX... k=4 turn=O; X wins; pairs; cells ALL; \
        *>0,4:1 0,4|0,1|0,5>2,4:1:FlipTopBottom; *>0,1 0,1>0,5";
    assert_refused(
        mirrored,
        &[
            ("/..XX... ", "/..X.... ", "plan 1 does not fit"),
            ("*>0,4:1 ", "*>0,4:1:FlipTopBottom ", "out of order"),
            (
                "pairs; cells ALL",
                "pairs 1,0=0,6; cells 0,1 0,4 0,5 2,1 2,4 2,5",
                "does not fit",
            ),
            ("ALL", "0,1 0,4 0,5 2,4", "does not fit"),
        ],
    );
}

#[test]
fn a_symmetry_must_fit_the_marks_and_turns_the_zone_too() {
    assert_refused(
        "..XX.../......./..XX... k=4 turn=O; X wins; pairs; cells 0,1 0,4 0,5 2,1 2,4 2,5; \
        *>0,4:1 0,4|0,1|0,5>2,4:1:FlipTopBottom; *>0,1 0,1>0,5",
        &[("/..XX... ", "/...X... ", "plan 1 does not fit")],
    );
    // A reply beside one of O's marks leaves no room on that side.
    assert_refused(
        "..XX.....XX../O...........O k=4 turn=O; X wins; pairs; cells ALL; \
        *>0,4:1 0,4|0,1|0,5>0,8:1:FlipLeftRight 1,1>0,4:2 1,11|1,2>0,8:2:FlipLeftRight; \
        *>0,1 0,1>0,5; *>0,1 0,1>0,5",
        &[("|1,2", "|1,10", "no safe answer to 1,10")],
    );
}

#[test]
fn a_pairing_must_stop_every_line() {
    assert_refused(
        "1x5 k=3; X holds; pairs 0,1=0,2 0,3=0,4; cells; pairing; \
        O holds; pairs; cells ALL; pairing 0,0=0,1 0,2=0,3",
        &[
            (
                " 0,2=0,3",
                "",
                "O's strategy fails at 1x5 k=3: one of the opponent's lines contains no pair",
            ),
            (
                " 0,3=0,4",
                "",
                "X's strategy fails at 1x5 k=3: one of the opponent's lines contains no pair",
            ),
            ("0,1=0,2 0,3=0,4", "0,1=0,3 0,2=0,4", "no pair"),
            ("0,0=0,1 0,2=0,3", "0,1=0,2 0,2=0,3", "not free"),
            ("0,2=0,3", "0,2=0,3 0,4=*", "not free"),
            ("O holds", "X holds", "one that holds for each player"),
        ],
    );
}

#[test]
fn a_potential_must_be_below_a_half() {
    let text = "1x10 k=4; X holds; pairs; cells; potential; O holds; pairs; cells ALL; potential";
    let too_high = "the opponent's potential is not below a half";
    assert_refused(
        text,
        &[
            ("1x10", "1x11", too_high),
            ("1x10 k=4", "X......... k=4", too_high),
        ],
    );
    let after_a_move = "ALL; *>0,0:1 0,0>0,9:2; potential; potential";
    assert_refused(
        text,
        &[("ALL; potential", after_a_move, "no safe answer to 0,1")],
    );
    // A paired cell counts as the opponent's in the lines that do not contain its partner.
    let text = "2x5 k=4; X holds; pairs; cells; potential; O holds; pairs; cells; potential";
    assert_refused(
        text,
        &[("X holds; pairs", "X holds; pairs 0,2=1,2", too_high)],
    );
}

#[test]
fn under_the_exact_rule_only_an_overline_that_is_there_at_the_start_counts() {
    assert_refused(
        "X.XX./.....  k=3 turn=X exact; X wins; pairs; cells ALL; *>0,4",
        &[(">0,4", ">0,1", "ends without a win")],
    );
    let text = "OO.OX/.XX.. k=3 turn=O exact; X wins; pairs; cells ALL; *>1,0 1,0>1,3";
    assert_refused(text, &[(" exact", "", "the opponent can complete a line")]);
}

#[test]
fn a_deep_chain_is_refused_on_a_small_stack() {
    let cells = String::from_iter((0..1024).map(|col| format!(" 0,{col}")));
    let plans = String::from_iter((0..100_000).map(|n| format!("; *>0,{}:{}", n % 1024, n + 1)));
    let text = format!("1x4096 k=2000; X wins; pairs; cells {cells}{plans}");
    let small_stack = thread::Builder::new().stack_size(64 << 10);
    let result = small_stack.spawn(move || check(&text)).unwrap().join();
    let error = result.unwrap().unwrap_err();
    assert!(error.ends_with("pass 0,1023: a move or a pair needs a cell that is not free"));
}

#[test]
fn a_strategy_past_a_limit_is_refused() {
    for (rules, is_too_large) in [("32 k=5", false), ("33 k=5", true), ("1x1024 k=512", true)] {
        let error = check(&format!("{rules}; X wins; pairs; cells ALL")).unwrap_err();
        assert_eq!(error.contains("past the limits"), is_too_large, "{error}");
    }
}
