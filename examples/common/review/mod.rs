//! Going through a game for what its moves overlooked, as `play` and `solve` do.

mod diagram;
pub mod interrupt;
mod report;
mod threat;

use std::{
    ops::ControlFlow,
    time::{Duration, Instant},
};

use xtreme_tictactoe::{Bot, Coord, Engine, Game, Judgement, Level, Player, SolveError};

use self::interrupt::Interruptible;
use crate::common::{naming::Naming, status::Status};

/// A score beyond this is a win that the engine sees.
const DECIDED: i32 = 20_000;

/// A line that is not proved is only shown this far, since it is less sure with each move.
const GUESSED_MOVES: usize = 5;

pub struct Review<'a> {
    game: &'a Game,
    naming: Naming,
    /// From the first move on.
    moves: Vec<JudgedMove>,
    /// Why it did not reach the last move: the time ran out, or Ctrl-C stopped it.
    pub cut_short: Option<SolveError>,
}

struct JudgedMove {
    /// Counted from 1.
    number: usize,
    mover: Player,
    judgement: Judgement,
}

impl JudgedMove {
    fn cell(&self) -> Coord {
        self.judgement.played().best_move()
    }
}

impl<'a> Review<'a> {
    pub fn of(game: &'a Game, naming: Naming, time_limit: Duration) -> Self {
        let (start, work, total) = (Instant::now(), Interruptible::begin(), game.history().len());
        let cause_to_stop = || match work.is_stopped() {
            true => Some(SolveError::Stopped),
            false => (start.elapsed() >= time_limit).then_some(SolveError::OutOfBudget),
        };
        let (mut engine, mut status) = (Engine::new(Bot::new(Level::Hard, 0)), Status::default());
        let (mut replay, mut moves, mut cut_short) = (game.clone(), Vec::new(), None);
        replay.reset();
        for (at, number) in game.history().zip(1..) {
            status.show(&format!(
                "Reviewing move {number} of {total} (Ctrl-C stops)"
            ));
            let judgement = engine.judge_with(&replay, at, |_| match cause_to_stop() {
                Some(_) => ControlFlow::Break(()),
                None => ControlFlow::Continue(()),
            });
            // A move that was only half judged is left out.
            cut_short = cause_to_stop();
            let (Some(mover), Some(judgement), None) = (replay.turn(), judgement, cut_short) else {
                break;
            };
            moves.push(JudgedMove {
                number,
                mover,
                judgement,
            });
            let _legal = replay.play(at);
        }
        Self {
            game,
            naming,
            moves,
            cut_short,
        }
    }
}
