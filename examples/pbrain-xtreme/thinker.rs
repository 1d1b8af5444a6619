//! One engine for the whole session, and its time for each move.

use std::{
    ops::ControlFlow,
    time::{Duration, Instant},
};

use xtreme_tictactoe::{Bot, Budget, Coord, Engine, Game};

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

    pub fn choose_move(&mut self, game: &Game, time: Option<Duration>) -> Option<Coord> {
        let Some(time) = time else {
            return Some(self.engine.advise(game)?.best_move());
        };
        let (start, budget) = (
            Instant::now(),
            (time - time / 20).saturating_sub(TIME_IN_HAND),
        );
        self.engine.set_budget(Budget::time(budget));
        // To keep a proved win the engine may pass its budget, but it must not lose on time.
        let advice = self.engine.advise_with(game, |_| {
            if start.elapsed() < budget + TIME_IN_HAND {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        });
        Some(advice?.best_move())
    }
}
