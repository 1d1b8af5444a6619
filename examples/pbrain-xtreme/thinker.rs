//! One engine for the whole session, and its time for each move.

use std::{
    io::{self, Write},
    mem,
    ops::ControlFlow,
    time::{Duration, Instant},
};

use xtreme_tictactoe::{Bot, Budget, Coord, Engine, Game, Progress};

use crate::stones;

/// Kept back from each move, with a twentieth of its time, for the reply to reach the manager.
const TIME_IN_HAND: Duration = Duration::from_millis(10);

pub struct Thinker {
    engine: Engine,
    /// The bot that the engine was made from, and whether it has a clock.
    made_for: (Bot, bool),
}

impl Thinker {
    /// The old thinker with all that it remembers, unless the settings call for another.
    pub fn renewed(old: Option<Self>, bot: Bot, has_clock: bool) -> Self {
        let made_for = (bot.clone(), has_clock);
        old.filter(|old| old.made_for == made_for)
            .unwrap_or_else(|| Self {
                engine: Engine::new(bot),
                made_for,
            })
    }

    /// Sends a `MESSAGE` whenever the search gets deeper or changes its mind.
    pub fn choose_move(&mut self, game: &Game, time: Option<Duration>) -> Option<Coord> {
        let start = Instant::now();
        let budget = time.map(|time| (time - time / 20).saturating_sub(TIME_IN_HAND));
        if let Some(budget) = budget {
            self.engine.set_budget(Budget::time(budget));
        }
        let mut reported = (None, None);
        let advice = self.engine.advise_with(game, |progress| {
            let news = (progress.depth(), progress.best_move());
            if mem::replace(&mut reported, news) != news {
                report(progress);
            }
            // To keep a proved win the engine may pass its budget, but it must not lose on time.
            match budget {
                Some(budget) if start.elapsed() >= budget + TIME_IN_HAND => ControlFlow::Break(()),
                _ => ControlFlow::Continue(()),
            }
        });
        Some(advice?.best_move())
    }
}

fn report(progress: Progress) {
    if let (Some(depth), Some(score), Some(at)) =
        (progress.depth(), progress.score(), progress.best_move())
    {
        // If the manager has gone, the reply will find that out.
        let _ = writeln!(
            io::stdout(),
            "MESSAGE depth {depth} score {score} best {}",
            stones::name(at)
        );
    }
}
