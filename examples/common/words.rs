//! Wording that `play` and `solve` share.

use std::fmt::Display;

use xtreme_tictactoe::{Advice, Outcome, Player, Rules};

/// The rules as a sentence, because the size alone does not show what wins.
pub fn rules(rules: Rules) -> String {
    let (rows, cols, win) = (rules.rows(), rules.cols(), rules.win_length());
    let exactly = if rules.has_exact_length() {
        "exactly "
    } else {
        ""
    };
    format!(
        "Rules: {exactly}{win} in a row wins, on {rows}x{cols}, and {} moves first.",
        rules.first_player()
    )
}

/// What the advised move leads to, such as `a draw` or `X is ahead`.
pub fn prospect(advice: &Advice, mover: Player) -> String {
    let leader = if advice.score() >= 0 { mover } else { !mover };
    match (
        advice.outcome(),
        advice.moves_to_win(),
        advice.score().abs(),
    ) {
        (Some(Outcome::Draw), ..) => "a draw".into(),
        (Some(win), Some(moves), _) => format!("{win} in {}", counted(moves, "move")),
        (Some(win), None, _) => win.to_string(),
        (None, _, ..100) => "an even game".into(),
        (None, _, ..300) => format!("{leader} is ahead"),
        (None, _, ..500) => format!("{leader} is well ahead"),
        (None, _, ..=20_000) => format!("{leader} is far ahead"),
        (None, ..) => format!("{leader} seems to win"),
    }
}

/// Such as `1 move` or `2 moves`.
pub fn counted(count: usize, noun: impl Display) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
