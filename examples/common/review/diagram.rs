//! One move of a review on the board, with the attack that it missed or allowed.

use std::{fmt::Write, ops::Range};

use xtreme_tictactoe::{Coord, Game, Outcome, Player};

use super::judged_move::{GUESSED_MOVES, JudgedMove};
use crate::common::numbered::{self, Spacing};

/// On a large board, only this many rows and columns around the attack are shown.
const WINDOW: usize = 15;

/// A cell has room for one digit.
const MAX_STEPS: usize = 9;

impl JudgedMove<'_> {
    pub fn diagram(&self, effect: &str) -> String {
        let (best, played) = (self.judgement.best(), self.judgement.played());
        let (mover, mut game) = (self.mover(), self.before.clone());
        let (attacker, line, chance) = if best.outcome().is_some() && best.score() > 0 {
            (mover, best.line(), format!("Instead, {mover} could"))
        } else {
            let _legal = game.play(played.best_move());
            (!mover, &played.line()[1..], format!("Now {} can", !mover))
        };
        let (steps, wins) = attack(game, attacker, line);

        let (board, naming) = (self.before.board(), self.naming);
        let focus = *line.first().unwrap_or(&played.best_move());
        let rows = around(focus.row, board.rules().rows());
        let part = [rows, around(focus.col, board.rules().cols())];
        let cell = |text: &mut String, at, mark| match (mark, steps.iter().position(|&it| it == at))
        {
            (Some(player), _) => write!(text, "{player}"),
            (None, Some(index)) => write!(text, "{}", index + 1),
            (None, None) if wins.contains(&at) => text.write_char('*'),
            (None, None) => text.write_char(if at == played.best_move() { '#' } else { '.' }),
        };
        let mut text = format!("\n{} (#), {effect}:\n", self.title());
        let _never_fails =
            numbered::write_part(&mut text, board, part, naming, Spacing::Wide, cell);

        let wins = Vec::from_iter(wins.iter().map(|&at| naming.cell(at))).join(" or ");
        text += &match steps.len() {
            0 => format!("{chance} win at * ({wins})."),
            1 => format!("{chance} play 1."),
            _ => format!("{chance} play 1, {} 2, and so on.", !attacker),
        };
        if !steps.is_empty() && !wins.is_empty() {
            text += &format!(" Then {attacker} wins at * ({wins}).");
        }
        if attacker == mover && played.outcome() == Some(Outcome::Win(!mover)) {
            let (opponent, reply) = (!mover, naming.cell(played.line()[1]));
            text += &format!("\nAs it is, {opponent} has the win, starting at {reply}.");
        }
        text + "\n"
    }
}

/// The moves of a line until the attacker can no longer be stopped, and the cells that then win.
fn attack(mut game: Game, attacker: Player, line: &[Coord]) -> (&[Coord], Vec<Coord>) {
    for (count, &at) in line.iter().enumerate().take(MAX_STEPS + 1) {
        let wins = Vec::from_iter(game.board().winning_moves(attacker).take(2));
        if wins.len() == 2 || wins.len() == 1 && game.turn() == Some(attacker) {
            return (&line[..count], wins);
        }
        let _legal = game.play(at);
    }
    (&line[..line.len().min(GUESSED_MOVES)], Vec::new())
}

fn around(middle: usize, side: usize) -> Range<usize> {
    if side <= numbered::MAX_WHOLE_SIDE {
        return 0..side;
    }
    let start = middle.saturating_sub(WINDOW / 2).min(side - WINDOW);
    start..start + WINDOW
}
