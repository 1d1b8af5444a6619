//! A bot that remembers.

use core::{fmt, ops::ControlFlow};

use super::{
    Advice, Bot, Level, Skill, casual, glance::Glance, hard, lookahead::Table, scene::Scene,
    strength, won::WonGame,
};
use crate::{Board, Budget, Game, Progress, budget::Meter, rng::Rng};

/// A [`Bot`] that keeps what it has searched and proved from one move to the next.
///
/// Once it has proved a win, every later move of that game is proved too, whatever the replies,
/// and even if some are taken back. Any other game may come next, under any rules.
///
/// A new engine advises as its bot does. Later advice depends on the earlier calls too, and is
/// the same for the same calls unless the budget is one of time. What it keeps counts towards the
/// bot's [memory limit](Bot::with_memory_limit).
///
/// ```
/// use xtreme_tictactoe::{Bot, Budget, Engine, Game, Level, Outcome, Player};
///
/// let mut game: Game = "6x6 k=4 0,4".parse()?;
/// let mut engine = Engine::new(Bot::new(Level::Hard, 7));
/// while let Some(advice) = engine.advise(&game) {
///     assert_eq!(advice.outcome(), Some(Outcome::Win(Player::O)));
///     game.play(advice.best_move())?;
///     engine.set_budget(Budget::nodes(0)); // The hard work is done.
/// }
/// assert_eq!(game.outcome(), Some(Outcome::Win(Player::O)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Engine {
    bot: Bot,
    table: Table,
    /// With the position of the latest advice.
    won: Option<(WonGame, Board)>,
}

impl Engine {
    /// An engine that plays as `bot` does, and has seen nothing yet.
    #[must_use]
    pub fn new(bot: Bot) -> Self {
        Self {
            table: Table::new(bot.memory_limit / hard::TABLE_PART),
            bot,
            won: None,
        }
    }

    /// Sets the budget for each later move, as [`Bot::with_budget`] does, and forgets nothing.
    ///
    /// The engine goes past its budget for one thing only: to find the next move of a win that it
    /// has proved. That is nearly always quicker than the proof was. For a strict deadline, stop it
    /// through [`advise_with`](Self::advise_with).
    pub fn set_budget(&mut self, budget: Budget) {
        self.bot.budget = budget;
    }

    /// The engine's move and what it thinks of the position, or `None` once the game is over.
    pub fn advise(&mut self, game: &Game) -> Option<Advice> {
        self.think(game, &mut Meter::new(self.bot.budget))
    }

    /// Like [`advise`](Self::advise), with a callback as for [`Bot::advise_with`]. Advice that
    /// the callback cuts short may be unproved, even in a game that was proved won.
    pub fn advise_with(
        &mut self,
        game: &Game,
        mut on_progress: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Option<Advice> {
        self.think(game, &mut Meter::watched(self.bot.budget, &mut on_progress))
    }

    fn think(&mut self, game: &Game, meter: &mut Meter) -> Option<Advice> {
        let scene = Scene::of(game)?;
        if let Some(at) = scene.survey.winning_move(scene.mover) {
            return Some(Advice::exact([at].into(), scene.mover, scene.mover));
        }
        let rng = &mut Rng::for_position(self.bot.seed, game.board());
        match self.bot.skill {
            Skill::Level(Level::Easy) => casual::easy(&scene, rng).map(Advice::guess),
            Skill::Level(Level::Medium) => casual::medium(&scene, rng).map(Advice::guess),
            Skill::Strength(strength) => {
                strength::advise(strength, &scene, &mut self.table, rng, meter)
            }
            Skill::Level(Level::Hard) => {
                // The copy of the board is given up meanwhile, since the lookahead may need one.
                let mut won = self
                    .won
                    .take()
                    .and_then(|(won, last)| won.follow(last, &scene));
                let ranked = Glance::KEEN.rank(&scene, rng);
                let (table, memory_limit) = (&mut self.table, self.bot.memory_limit);
                let advice = hard::advise(&scene, &ranked, table, &mut won, memory_limit, meter);
                self.won = won.map(|won| (won, game.board().clone()));
                advice
            }
        }
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine")
            .field("bot", &self.bot)
            .finish_non_exhaustive()
    }
}
