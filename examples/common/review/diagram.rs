//! The move that decided a game, on the board.

use std::{fmt::Write, ops::Range};

use xtreme_tictactoe::{Outcome, Verdict};

use super::{DECIDED, JudgedMove, Review, threat::Threat};
use crate::common::numbered::{self, Spacing};

/// A longer side would not fit a terminal, so only a window round the threat is shown.
const MAX_SIDE: usize = 26;
const WINDOW: usize = 15;

impl Review<'_> {
    /// For a person at a terminal. It is empty if there is no move to learn from.
    pub fn diagram(&self) -> String {
        let Some((judged, effect)) = self.deciding_move() else {
            return String::new();
        };
        let mut before = self.game.clone();
        while before.history().len() >= judged.number {
            before.undo();
        }
        let (threat, played) = (Threat::of(judged, before.clone()), judged.cell());
        let focus = threat.first_cell().unwrap_or(played);
        let rows = around(focus.row, before.rules().rows());
        let cols = around(focus.col, before.rules().cols());
        let write_cell = |line: &mut String, at, mark| match (mark, threat.symbol(at)) {
            (Some(player), _) => write!(line, "{player}"),
            (None, Some(symbol)) => line.write_char(symbol),
            (None, None) => line.write_char(if at == played { '#' } else { '.' }),
        };

        let mut text = format!("\n{} (#), {effect}:\n", self.title(judged));
        let _never_fails = numbered::write_part(
            &mut text,
            before.board(),
            [rows, cols],
            self.naming,
            Spacing::Wide,
            write_cell,
        );
        text += &format!("{}\n", threat.legend(self.naming));
        let after = judged.judgement.played();
        if threat.is_missed
            && after.score() < -DECIDED
            && let [_, reply, ..] = after.line()
        {
            let (opponent, reply) = (judged.mover.opponent(), self.naming.cell(*reply));
            text += &format!("As it is, {opponent} has the win, starting at {reply}.\n");
        }
        text
    }

    /// The move, and what it did. In a won game it is one of the loser's.
    fn deciding_move(&self) -> Option<(&JudgedMove, &'static str)> {
        let Some(Outcome::Win(winner)) = self.game.outcome() else {
            let is_blunder = |it: &&JudgedMove| it.judgement.verdict() == Verdict::Blunder;
            return Some((
                self.moves.iter().rfind(is_blunder)?,
                "was the last turning point",
            ));
        };
        let losers_moves = || self.moves.iter().filter(|it| it.mover != winner);
        let decisive = losers_moves().rfind(|JudgedMove { judgement, .. }| {
            judgement.verdict() != Verdict::Good && judgement.best().score() > -DECIDED
        });
        if let Some(judged) = decisive {
            return Some((judged, "decided the game"));
        }
        let careless = losers_moves().rfind(|it| it.judgement.reason().is_some())?;
        Some((careless, "hastened a loss that was coming anyway"))
    }
}

fn around(middle: usize, side: usize) -> Range<usize> {
    if side <= MAX_SIDE {
        return 0..side;
    }
    let start = middle.saturating_sub(WINDOW / 2).min(side - WINDOW);
    start..start + WINDOW
}
