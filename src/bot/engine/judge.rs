//! Judging a move, by searching the positions before and after it.

use core::ops::ControlFlow;

use super::{Engine, reviewer::Reviewer};
use crate::{Coord, Game, Judgement, Meter, Progress, bot::evidence::Evidence};

/// This many times the bot's budget is enough for a deep check of three positions.
const TOTAL_BUDGETS: u32 = 40;

impl Engine {
    /// Compares a move with the best, or returns `None` if it is illegal.
    ///
    /// The engine thinks as [`Hard`](crate::Level::Hard) does, whatever its own level. It has its
    /// budget once for the position and, if it prefers another move, once for the position after
    /// this one. That is all that most good moves take.
    ///
    /// Before a move is called a mistake or a blunder, the solver tries three positions: the one
    /// before the move, the one after it, and the one after the best move. A call can then take up to
    /// about 40 times the budget, or two seconds by default.
    ///
    /// Where the facts do not support a verdict, the move gets the milder one. So a small budget
    /// finds fewer blunders, but it does not invent any. Each search gets at least a few
    /// milliseconds, however small the budget is.
    ///
    /// Beyond the memory limit, it needs room for two more copies of the game. For a whole game,
    /// [`review`](Self::review) finds more.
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
    /// still has the [reasons](crate::Reason) that take no search.
    pub fn judge_with(
        &mut self,
        game: &Game,
        at: impl TryInto<Coord>,
        mut on_progress: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Option<Judgement> {
        let at = at.try_into().ok().filter(|at| game.is_move_valid(at))?;
        let budget = self.judging_budget();
        let meter = &mut Meter::watched(budget, &mut on_progress);
        let best = self.look(game, meter)?;
        if best.best_move() == at {
            return Some(Evidence::new(best.clone(), best, None).into_judgement());
        }
        self.aside(|engine| {
            let mut reviewer = Reviewer::new(engine, game.clone(), budget, TOTAL_BUDGETS, meter);
            reviewer.add_move(at, best);
            while reviewer.findings.moves.iter().any(Evidence::is_in_doubt)
                && let Some(check) = reviewer.next_check()
            {
                reviewer.run(check);
            }
            reviewer.findings.into_judgements().pop()
        })
    }
}
