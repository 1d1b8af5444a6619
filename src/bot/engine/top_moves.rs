//! Ranking the best few moves.

use alloc::vec::Vec;
use core::{cmp::Reverse, ops::ControlFlow};

use super::{Engine, HARD};
use crate::{
    Advice, Game, Meter, Progress,
    bot::candidates::{Candidates, MAX_CANDIDATES},
    sort::sort_by_key,
};

/// `Hard` seldom changes its mind after this many quarters of its budget, and then mostly for a
/// runner-up. A search for several moves at once is shallower, and often leaves its choice out.
const QUARTERS_FOR_THE_BEST: u32 = 3;

impl Engine {
    /// The best `count` moves, the best first, or as many as are legal. The most is 512, and with
    /// a win length over 64 it falls in proportion, to 16.
    ///
    /// Whatever the budget, the moves that win at once come first, and those that lose at once
    /// last.
    ///
    /// The engine thinks as [`Hard`](crate::Level::Hard) does, whatever its own level, and the
    /// first move is usually the one that `Hard` would play. That has up to three quarters of the
    /// budget. The others share the rest, so their scores are rougher, and the more so the more
    /// there are. The moves that draw are ranked as `Hard` would choose among them.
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
        self.top_moves_with(game, count, |_| ControlFlow::Continue(()))
    }

    /// Like [`top_moves`](Self::top_moves), with a callback as for
    /// [`advise_with`](Self::advise_with). A stopped call gives as many moves, in the best order
    /// that it has. If it had not come to the runners-up, it takes a few milliseconds for them.
    pub fn top_moves_with(
        &mut self,
        game: &Game,
        count: usize,
        mut on_progress: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Vec<Advice> {
        let budget = match count {
            1 => self.bot.budget,
            _ => self.bot.budget.quarters(QUARTERS_FOR_THE_BEST),
        };
        let meter = &mut Meter::watched(budget, &mut on_progress);
        self.rank_moves(game, count.min(MAX_CANDIDATES), meter)
            .unwrap_or_default()
    }

    fn rank_moves(&mut self, game: &Game, count: usize, meter: &mut Meter) -> Option<Vec<Advice>> {
        let (mover, mut candidates) = (game.turn()?, Candidates::of(game)?);
        let wins = game.board().first_wins(mover, count, |_| true).into_iter();
        let mut top = Vec::from_iter(wins.map(|at| Advice::win_at_once(at, mover)));
        if top.is_empty() && count > 0 {
            top.push(self.aside(|engine| engine.choose(candidates.clone(), HARD, meter))?);
        }
        if top.len() == count {
            return Some(top);
        }

        candidates.add_moves(game.legal_moves(), count);
        let is_listed = |at| top.iter().any(|advice| advice.best_move() == at);
        candidates.moves.retain(|&at| !is_listed(at));
        meter.renew(meter.rest_of(self.bot.budget));
        let (best, others) = (top[0].clone(), count - top.len());
        for advice in self.compare(candidates, others, meter) {
            top.push(advice.bounded_by(&best));
        }
        // A proof may have put one of the others ahead.
        sort_by_key(&mut top, |advice| Reverse(advice.score()));
        Some(top)
    }
}
