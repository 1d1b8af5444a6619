//! A bot that remembers.

mod judge;
mod review;
mod reviewer;
mod searches;
mod top_moves;

use alloc::vec::Vec;
use core::{fmt, ops::ControlFlow};

use super::{
    Advice, Bot, Level, candidates::Candidates, compare, dial, hard, settings::Skill, won::WonGame,
};
use crate::{
    Board, Budget, Coord, Game, Meter, Player, Progress, alphabeta::TranspositionTable, rng::Rng,
};

const HARD: Skill = Skill::Level(Level::Hard);

/// Allowed moves that are far from the play are taken in until there are this many to choose among.
const LEAST_CHOICE: usize = 16;

/// A [`Bot`] that keeps what it has searched and proved from one move to the next. It can also
/// [rank](Self::top_moves) moves, [judge](Self::judge) one, and [review](Self::review) a game.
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
    table: TranspositionTable,
    /// With the position of the latest advice.
    won: Option<(WonGame, Board)>,
}

impl Engine {
    /// An engine that plays as `bot` does, and has seen nothing yet.
    #[must_use]
    pub fn new(bot: Bot) -> Self {
        Self {
            table: TranspositionTable::new(bot.table_memory()),
            bot,
            won: None,
        }
    }

    /// The settings that the engine plays with now.
    #[must_use]
    pub fn bot(&self) -> &Bot {
        &self.bot
    }

    /// Sets the budget for each later move, as [`Bot::with_budget`] does, and forgets nothing.
    ///
    /// The engine goes past its budget for one thing only: to find the next move of a win that it
    /// has proved. That is nearly always quicker than the proof was. For a strict deadline, stop it
    /// through [`advise_with`](Self::advise_with).
    pub fn set_budget(&mut self, budget: Budget) {
        self.bot.budget = budget;
    }

    /// Sets the [strength](Bot::at_strength) for each later move, as a game with a slider needs.
    ///
    /// The engine keeps its seed, its budget and its memory limit, and all that it has searched
    /// and proved. A strength above 100 is treated as 100.
    ///
    /// ```
    /// use xtreme_tictactoe::{Bot, Engine, Game, Outcome};
    ///
    /// let game: Game = "5x5 2,2".parse()?;
    /// let mut engine = Engine::new(Bot::at_strength(30, 7));
    /// assert_eq!(engine.advise(&game).unwrap().outcome(), None);
    ///
    /// engine.set_strength(100);
    /// assert_eq!(engine.bot().strength(), Some(100));
    /// assert_eq!(engine.advise(&game).unwrap().outcome(), Some(Outcome::Draw));
    /// # Ok::<(), xtreme_tictactoe::ParseError>(())
    /// ```
    pub fn set_strength(&mut self, strength: u8) {
        self.bot.skill = Skill::at(strength);
    }

    /// Plays as another bot from the next move on. Every setting comes from the new bot, the
    /// budget too. To change only one, use [`set_strength`](Self::set_strength) or
    /// [`set_budget`](Self::set_budget).
    ///
    /// The engine keeps what it has searched and proved. Under a lower memory limit it keeps less
    /// of the search, but still knows a proved win.
    pub fn set_bot(&mut self, bot: Bot) {
        self.table.set_limit(bot.table_memory());
        if bot.memory_limit < self.bot.memory_limit {
            self.forget_search_state();
        }
        self.bot = bot;
    }

    /// A legal move for the player whose turn it is, or `None` once the game is over.
    ///
    /// ```
    /// use xtreme_tictactoe::{Bot, Engine, Game, Level, Outcome};
    ///
    /// let mut engine = Engine::new(Bot::new(Level::Hard, 7));
    /// let mut game = Game::new(3)?;
    /// while let Some(at) = engine.choose_move(&game) {
    ///     game.play(at)?;
    /// }
    /// assert_eq!(game.outcome(), Some(Outcome::Draw));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn choose_move(&mut self, game: &Game) -> Option<Coord> {
        self.advise(game).map(|advice| advice.best_move())
    }

    /// The engine's move and what it thinks of the position, or `None` once the game is over.
    pub fn advise(&mut self, game: &Game) -> Option<Advice> {
        self.think(game, self.bot.skill, &mut Meter::new(self.bot.budget))
    }

    /// Like [`advise`](Self::advise), with a callback as for [`Bot::advise_with`]. Advice that
    /// the callback cuts short may be unproved, even in a game that was proved won.
    pub fn advise_with(
        &mut self,
        game: &Game,
        mut on_progress: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Option<Advice> {
        let meter = &mut Meter::watched(self.bot.budget, &mut on_progress);
        self.think(game, self.bot.skill, meter)
    }

    /// Like [`advise`](Self::advise), but chooses among `moves` alone, or returns `None` if none of
    /// them is legal. So a caller can add a rule of its own, such as forbidden cells.
    ///
    /// The rule holds for this move only: the search, and any proved outcome, let both sides play
    /// anywhere after it.
    ///
    /// ```
    /// use xtreme_tictactoe::{Bot, Coord, Engine, Game, Level};
    ///
    /// let game: Game = "3x3 1,1".parse()?;
    /// let top_row = Vec::from_iter(game.legal_moves().filter(|at| at.row == 0));
    /// let advice = Engine::new(Bot::new(Level::Hard, 7)).advise_among(&game, &top_row).unwrap();
    /// assert_ne!(advice.best_move(), Coord { row: 0, col: 1 }); // The edge loses.
    /// # Ok::<(), xtreme_tictactoe::ParseError>(())
    /// ```
    pub fn advise_among(&mut self, game: &Game, moves: &[Coord]) -> Option<Advice> {
        let meter = &mut Meter::new(self.bot.budget);
        // The allowed moves are kept as marks on a board, since a list of millions would be large.
        let mut allowed = Board::with_rules(game.rules());
        for &at in moves.iter().filter(|at| game.is_move_valid(*at)) {
            let _may_be_repeated = allowed.make_move(at, Player::X);
        }
        let is_allowed = |at| allowed.cell(at).is_some();
        let mover = game.turn().filter(|_| allowed.mark_count() > 0)?;
        if let [at] = game.board().first_wins(mover, 1, is_allowed)[..] {
            return Some(Advice::win_at_once(at, mover));
        }
        let mut candidates = Candidates::of(game)?;
        candidates.moves.retain(|&at| is_allowed(at));
        candidates.add_moves(allowed.marks().map(|(at, _)| at), LEAST_CHOICE);
        drop(allowed);
        match self.bot.skill {
            HARD => self.compare(candidates, 1, meter).pop(),
            skill => self.choose(candidates, skill, meter),
        }
    }

    fn think(&mut self, game: &Game, skill: Skill, meter: &mut Meter) -> Option<Advice> {
        let (mover, candidates) = (game.turn()?, Candidates::of(game)?);
        match candidates.survey.winning_move(mover) {
            Some(at) => Some(Advice::win_at_once(at, mover)),
            None => self.choose(candidates, skill, meter),
        }
    }

    /// One of the candidates, none of which wins at once.
    fn choose(
        &mut self,
        mut candidates: Candidates,
        skill: Skill,
        meter: &mut Meter,
    ) -> Option<Advice> {
        let (seed, board) = (self.bot.seed, candidates.survey.board);
        let rng = || Rng::for_position(seed, board);
        match skill {
            Skill::Level(Level::Easy) => candidates.easy_move(&mut rng()).map(Advice::guess),
            Skill::Level(Level::Medium) => {
                candidates.block_or_rank(0, &mut rng());
                candidates.guess()
            }
            Skill::Strength(strength) => self.aside(|Self { bot, table, .. }| {
                dial::advise(strength, bot, candidates, table, meter)
            }),
            Skill::Level(Level::Hard) => {
                candidates.block_or_rank(0, &mut rng());
                // The copy of the board is given up meanwhile, since the search may need one.
                let mut won =
                    (self.won.take()).and_then(|(won, last)| won.follow(last, &candidates.survey));
                let advice = hard::advise(&candidates, &self.bot, &mut self.table, &mut won, meter);
                self.won = won.map(|won| (won, board.clone()));
                advice
            }
        }
    }

    fn compare(
        &mut self,
        mut candidates: Candidates,
        count: usize,
        meter: &mut Meter,
    ) -> Vec<Advice> {
        let rng = &mut Rng::for_position(self.bot.seed, candidates.survey.board);
        candidates.rank(true, 0, rng);
        self.aside(|it| compare::best_moves(candidates, count, &it.bot, &mut it.table, meter))
    }

    /// Runs a search that the game may not follow. A proved win outlasts it, but lends it memory.
    fn aside<T>(&mut self, search: impl FnOnce(&mut Self) -> T) -> T {
        self.forget_search_state();
        let won = self.won.take();
        let result = search(self);
        self.won = won;
        result
    }

    fn forget_search_state(&mut self) {
        if let Some((won, _)) = &mut self.won {
            won.forget_search_state();
        }
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut engine = f.debug_struct("Engine");
        engine.field("bot", &self.bot).finish_non_exhaustive()
    }
}
