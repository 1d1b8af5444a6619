//! The attack that a move missed or allowed, as marks for a board.

use xtreme_tictactoe::{Coord, Game, Player, Reason};

use super::{GUESSED_MOVES, JudgedMove};
use crate::common::naming::Naming;

/// A cell has room for one digit.
const MAX_STEPS: usize = 9;

pub struct Threat {
    attacker: Player,
    pub is_missed: bool,
    /// The moves of both sides, from the attacker's first.
    steps: Vec<Coord>,
    /// Where the attacker then wins, if that can no longer be stopped.
    wins: Vec<Coord>,
}

impl Threat {
    /// `game` is the position before the move.
    pub fn of(judged: &JudgedMove, mut game: Game) -> Self {
        let JudgedMove {
            mover, judgement, ..
        } = judged;
        let is_missed = matches!(
            judgement.reason(),
            Some(Reason::MissedWin(_) | Reason::MissedFork(_) | Reason::MissedForcedWin(_))
        );
        let (attacker, line) = if is_missed {
            (*mover, judgement.best().line())
        } else {
            let _legal = game.play(judged.cell());
            (mover.opponent(), &judgement.played().line()[1..])
        };
        let mut steps = Vec::new();
        for &at in line.iter().take(MAX_STEPS) {
            if !sure_wins(&game, attacker).is_empty() {
                break;
            }
            let _legal = game.play(at);
            steps.push(at);
        }
        let wins = sure_wins(&game, attacker);
        if wins.is_empty() {
            steps.truncate(GUESSED_MOVES);
        }
        Self {
            attacker,
            is_missed,
            steps,
            wins,
        }
    }

    pub fn first_cell(&self) -> Option<Coord> {
        self.steps.first().or(self.wins.first()).copied()
    }

    pub fn symbol(&self, at: Coord) -> Option<char> {
        match self.steps.iter().position(|&step| step == at) {
            Some(index) => char::from_digit(index as u32 + 1, 10),
            None => self.wins.contains(&at).then_some('*'),
        }
    }

    pub fn legend(&self, naming: Naming) -> String {
        let (attacker, defender) = (self.attacker, self.attacker.opponent());
        let chance = match self.is_missed {
            true => format!("Instead, {attacker} could"),
            false => format!("Now {attacker} can"),
        };
        let wins = Vec::from_iter(self.wins.iter().map(|&at| naming.cell(at))).join(" or ");
        let play = match self.steps.len() {
            0 => return format!("{chance} win at * ({wins})."),
            1 => format!("{chance} play 1"),
            _ => format!("{chance} play 1, {defender} 2, and so on"),
        };
        match self.wins.is_empty() {
            true => format!("{play}."),
            false => format!("{play}. Then {attacker} wins at * ({wins})."),
        }
    }
}

/// One or two of the attacker's winning moves, unless the defender has time to block.
fn sure_wins(game: &Game, attacker: Player) -> Vec<Coord> {
    let wins = Vec::from_iter(game.board().winning_moves(attacker).take(2));
    let is_sure = wins.len() == 2 || game.turn() == Some(attacker);
    if is_sure { wins } else { Vec::new() }
}
