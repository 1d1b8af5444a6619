//! What an engine tells of moves other than its own.

use alloc::vec::Vec;

use super::{Engine, HARD};
use crate::{
    Advice, Coord, Game, Judgement, Meter, Outcome, Verdict,
    alphabeta::WIN,
    bot::{
        candidates::{Candidates, MAX_CANDIDATES},
        oversight::Oversight,
    },
};

impl Engine {
    /// The best `count` moves, the best first, or as many as are legal. The most is 512, and with
    /// a win length over 64 it falls in proportion, to 16.
    ///
    /// Whatever the budget, the moves that win at once come first, and those that lose at once
    /// last.
    ///
    /// They share one search and one budget, so more moves are each searched less deeply. The
    /// engine thinks as [`Hard`](crate::Level::Hard) does, whatever its own level, and ranks the
    /// moves that draw as `Hard` would choose among them.
    ///
    /// ```
    /// use xtreme_tictactoe::{Bot, Engine, Game, Level, Outcome, Player};
    ///
    /// let game: Game = "3x3 0,0".parse()?;
    /// let top = Engine::new(Bot::new(Level::Hard, 7)).top_moves(&game, 2);
    /// assert_eq!(top[0].best_move().to_string(), "1,1");
    /// assert_eq!(top[1].outcome(), Some(Outcome::Win(Player::X))); // Only the centre holds.
    /// # Ok::<(), xtreme_tictactoe::ParseError>(())
    /// ```
    pub fn top_moves(&mut self, game: &Game, count: usize) -> Vec<Advice> {
        let (meter, count) = (&mut Meter::new(self.bot.budget), count.min(MAX_CANDIDATES));
        let (Some(mover), Some(mut candidates)) = (game.turn(), Candidates::of(game)) else {
            return Vec::new();
        };
        let wins = Vec::from_iter(game.board().winning_moves(mover).take(count));
        let mut top = Vec::from_iter(wins.iter().map(|&at| Advice::win_at_once(at, mover)));
        if top.len() < count {
            candidates.add_moves(game.legal_moves(), count);
            candidates.moves.retain(|at| !wins.contains(at));
            top.extend(self.compare(candidates, count - wins.len(), meter));
        }
        top
    }

    /// Compares a move with the best, or returns `None` if it is illegal.
    ///
    /// The engine thinks as [`Hard`](crate::Level::Hard) does, whatever its own level. It has its
    /// budget once for the position and, if it prefers another move, once for the position after
    /// this one. Before it marks a move without proof, it looks as closely at its own. So a call
    /// takes up to three times the budget, and room for two more copies of the game.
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
        let at = at.try_into().ok().filter(|at| game.is_move_valid(at))?;
        let (mover, oversight) = (game.turn()?, Oversight::of(game, at));
        let reason = oversight.as_ref().map(|it| it.reason);
        let judge = |best, played| Judgement::new(best, played, reason, mover);

        let best = self.best_beside(oversight.as_ref(), game)?;
        let played = match oversight.and_then(|it| it.played) {
            Some(loss) => loss,
            None if best.best_move() == at => best.clone(),
            None => self.advise_on(game, at)?,
        };
        let judgement = judge(best, played);
        let (best, played) = (judgement.best(), judgement.played());
        if judgement.verdict() == Verdict::Good || best.outcome().is_some() {
            return Some(judgement);
        }
        // The played move has been seen a ply further, where the best may fail too.
        let mut best = self.advise_on(game, best.best_move())?;
        if best.outcome() != Some(Outcome::Win(mover)) {
            best = best.unproved(WIN);
        }
        Some(judge(best, played.clone()))
    }

    /// `Hard`'s move, unless the oversight has a win, or a short search overlooks as much.
    fn best_beside(&mut self, oversight: Option<&Oversight>, game: &Game) -> Option<Advice> {
        let better = oversight.map(|it| it.better.clone());
        if better.as_ref().is_some_and(|it| it.outcome().is_some()) {
            return better;
        }
        let best = self.think(game, HARD, &mut Meter::new(self.bot.budget))?;
        let is_blind =
            || best.outcome().is_none() && Oversight::of(game, best.best_move()).is_some();
        better.filter(|_| is_blind()).or(Some(best))
    }

    /// What `Hard` thinks of one move, from the position after it.
    fn advise_on(&mut self, game: &Game, at: Coord) -> Option<Advice> {
        let (mover, mut after) = (game.turn()?, game.clone());
        match after.play(at).ok()? {
            Some(Outcome::Win(_)) => Some(Advice::win_at_once(at, mover)),
            Some(draw) => Some(Advice::proved([at].into(), draw, mover)),
            None => self.aside(|engine| {
                let reply = engine.think(&after, HARD, &mut Meter::new(engine.bot.budget));
                Some(reply?.after_move(at))
            }),
        }
    }
}
