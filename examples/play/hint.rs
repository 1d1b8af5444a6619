//! A hint in words.

use xtreme_tictactoe::{Advice, Budget, Coord, Game, Outcome, Solver};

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
    match purpose(game, at) {
        Some(purpose) => format!("{hint}. It {purpose}."),
        None => hint,
    }
}

/// What a move does, where that is plain.
fn purpose(game: &Game, at: Coord) -> Option<String> {
    let (mover, board, mut after) = (game.turn()?, game.board(), game.clone());
    let opponent = mover.opponent();
    if after.play(at).ok()? == Some(Outcome::Win(mover)) {
        return Some("wins".into());
    }
    let wins_after = |player| after.board().winning_moves(player).take(2).count();
    let blocks = board.winning_moves(opponent).any(|win| win == at);
    let forks = wins_after(mover) == 2 && wins_after(opponent) == 0;
    Some(match (blocks, forks) {
        (true, true) => format!("blocks {opponent} and forks, with two ways to win"),
        (true, false) if wins_after(opponent) > 0 => format!("blocks one of {opponent}'s wins"),
        (true, false) => format!("blocks {opponent}'s win"),
        (false, true) => "forks, with two ways to win".into(),
        (false, false) => {
            board.forks(opponent).next()?;
            let quick_wins = Solver::new().wins_within(&after, 2, Budget::unlimited());
            if !quick_wins.ok()?.is_empty() {
                return None;
            }
            match after.board().forks(opponent).next() {
                None => format!("stops {opponent}'s fork"),
                Some(_) => format!("stops {opponent}'s fork for now, by forcing a block"),
            }
        }
    })
}
