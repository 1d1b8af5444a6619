//! A hint in words.

use xtreme_tictactoe::{Advice, Game, Outcome};

use crate::common::{naming::Naming, words};

pub fn describe(advice: &Advice, game: &Game, naming: Naming) -> String {
    let verdict = match (advice.outcome(), advice.moves_to_win()) {
        (Some(Outcome::Win(winner)), _) if game.turn() != Some(winner) => {
            "proved: you lose against best play".into()
        }
        (Some(Outcome::Win(_)), Some(moves)) => {
            format!("proved: you win in {}", words::counted(moves, "move"))
        }
        (Some(Outcome::Win(_)), None) => "proved: you win with best play".into(),
        (Some(Outcome::Draw), _) => "proved: a draw with best play".into(),
        (None, _) => "not proved: the computer's best guess".into(),
    };
    let at = advice.best_move();
    let hint = format!("Hint: {} ({verdict})", naming.cell(at));
    match game.purpose_of(at) {
        Some(purpose) => format!("{hint}. {purpose}"),
        None if game.is_dead() => format!("{hint}. Nobody can win any more."),
        None => hint,
    }
}
