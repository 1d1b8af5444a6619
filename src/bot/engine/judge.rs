//! Judging a move, by searching the positions before and after it.

use core::ops::ControlFlow;

use super::{Engine, HARD};
use crate::{
    Advice, Coord, Game, Judgement, Meter, Outcome, Progress, Verdict, alphabeta::WIN,
    bot::oversight::Oversight,
};

impl Engine {
    /// Compares a move with the best, or returns `None` if it is illegal.
    ///
    /// The engine thinks as [`Hard`](crate::Level::Hard) does, whatever its own level. It has its
    /// budget once for the position and, if it prefers another move, once for the position after
    /// this one. Before it marks a move without proof, it looks as closely at its own. So a call
    /// can take three times as long as [`advise`](Self::advise). Beyond the memory limit, it needs
    /// room for two more copies of the game.
    ///
    /// # A tutor
    ///
    /// ```
    /// use xtreme_tictactoe::{Bot, Engine, Game, Level, Verdict};
    ///
    /// let game: Game = "X../.O./..X".parse()?;
    /// let judgement = Engine::new(Bot::new(Level::Hard, 7)).judge(&game, (0, 2)).unwrap();
    /// let lesson = match (judgement.reason(), judgement.verdict()) {
    ///     (Some(reason), _) => reason.to_string(),
    ///     (None, Verdict::Good) => "Well played.".into(),
    ///     (None, _) => format!("{} was stronger.", judgement.best().best_move()),
    /// };
    /// assert_eq!(lesson, "Your opponent can fork at 2,0, with two ways to win.");
    /// # Ok::<(), xtreme_tictactoe::ParseError>(())
    /// ```
    pub fn judge(&mut self, game: &Game, at: impl TryInto<Coord>) -> Option<Judgement> {
        self.judge_with(game, at, |_| ControlFlow::Continue(()))
    }

    /// Like [`judge`](Self::judge), with a callback as for [`advise_with`](Self::advise_with). It
    /// is shown the nodes of the whole call, and the best move in `game`.
    ///
    /// A stopped call takes a few milliseconds more, to glance at what it has not searched yet. It
    /// has the [reasons](crate::Reason) that take no search, and calls a move a blunder only with
    /// proof.
    pub fn judge_with(
        &mut self,
        game: &Game,
        at: impl TryInto<Coord>,
        mut on_progress: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Option<Judgement> {
        let at = at.try_into().ok().filter(|at| game.is_move_valid(at))?;
        let meter = &mut Meter::watched(self.bot.budget, &mut on_progress);
        let (mover, oversight) = (game.turn()?, Oversight::of(game, at));
        let reason = oversight.as_ref().map(|it| it.reason);
        let best = match &oversight {
            Some(oversight) => self.better_move(oversight, game, meter)?,
            None => self.think(game, HARD, meter)?,
        };
        let played = match oversight.and_then(|it| it.played) {
            Some(loss) => loss,
            None if best.best_move() == at => best.clone(),
            None => self.advise_on(game, at, meter)?,
        };
        let judgement = Judgement::new(best, played, reason, meter.is_stopped(), mover);
        let (best, played) = (judgement.best(), judgement.played().clone());
        // A stop may have come before the best move had any score.
        let is_cleared = judgement.verdict() == Verdict::Good && !meter.is_stopped();
        if is_cleared || best.best_move() == at || best.outcome().is_some() {
            return Some(judgement);
        }
        // The played move has been seen a ply further, where the best may fail too.
        let mut best = self.advise_on(game, best.best_move(), meter)?;
        if best.outcome() != Some(Outcome::Win(mover)) {
            best = best.unproved(WIN);
        }
        Some(Judgement::new(
            best,
            played,
            reason,
            meter.is_stopped(),
            mover,
        ))
    }

    /// The win that was overlooked, or else `Hard`'s move, unless a short search overlooks as much.
    fn better_move(
        &mut self,
        oversight: &Oversight,
        game: &Game,
        meter: &mut Meter,
    ) -> Option<Advice> {
        let better = oversight.better.clone();
        if better.outcome().is_some() {
            return Some(better);
        }
        let best = self.think(game, HARD, meter)?;
        Some(match Oversight::of(game, best.best_move()) {
            Some(_) => better.bounded_by(&best, game.turn()?),
            None => best,
        })
    }

    /// What `Hard` thinks of one move, from the position after it, with the whole budget again.
    fn advise_on(&mut self, game: &Game, at: Coord, meter: &mut Meter) -> Option<Advice> {
        let (mover, mut after) = (game.turn()?, game.clone());
        match after.play(at).ok()? {
            Some(Outcome::Win(_)) => Some(Advice::win_at_once(at, mover)),
            Some(draw) => Some(Advice::proved([at].into(), draw, mover)),
            None => {
                let reply = self.aside(|engine| engine.reply(&after, meter))?;
                Some(reply.after_move(at))
            }
        }
    }

    fn reply(&mut self, game: &Game, meter: &mut Meter) -> Option<Advice> {
        meter.renew(self.bot.budget);
        let reply = self.think(game, HARD, meter)?;
        let has_a_value = meter.leader.is_some() || reply.outcome().is_some();
        if has_a_value || !meter.is_stopped() {
            return Some(reply);
        }
        // The stop came before the search had a score, and a guess is no ground for a verdict.
        meter.renew(self.bot.budget);
        self.think(game, HARD, meter)
    }
}
