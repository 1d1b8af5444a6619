//! Picks a move.

mod field;
mod lookahead;
mod perfect;
mod rng;

use alloc::vec::Vec;

use self::{field::Field, rng::Rng};
use crate::{Budget, Coord, Game, Player, budget::Meter, lines::Survey};

/// How well a [`Bot`] plays. Every level takes a win when it has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Level {
    /// Plays loosely and often forgets to block, so that a child can beat it.
    Easy,
    /// Blocks a loss and picks sensible cells, but does not look ahead, so it can be forked.
    Medium,
    /// Plays perfectly wherever the [`Solver`](crate::Solver) settles the position within the
    /// budget, as it does on every full-line board up to 11×11. It then prefers the shorter win,
    /// and in a draw leaves the opponent ways to go wrong. Elsewhere it searches the most
    /// promising moves, and follows forcing threats for both sides.
    Hard,
}

/// A computer opponent for any board.
///
/// Its move depends only on its level, its seed, its budget and the position, so a game can be
/// replayed. A later version may choose differently.
///
/// ```
/// use xtreme_tictactoe::{Bot, Game, Level, Outcome};
///
/// let bot = Bot::new(Level::Hard, 7);
/// let mut game = Game::new(3)?;
/// while let Some(at) = bot.choose_move(&game) {
///     game.play(at)?;
/// }
/// assert_eq!(game.outcome(), Some(Outcome::Draw));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Bot {
    level: Level,
    seed: u64,
    budget: Budget,
}

/// The most lines that a bot looks at, nearest to completion first.
const MAX_LINES: usize = 2048;

impl Bot {
    /// A bot with the default budget, which allows a fraction of a second for a move. It counts
    /// nodes, not time, and allows fewer of them where they are dearer.
    pub const fn new(level: Level, seed: u64) -> Self {
        Self {
            level,
            seed,
            budget: Budget::steps(5_000_000),
        }
    }

    /// The same bot with another budget for each move. Only [`Level::Hard`] uses one.
    ///
    /// It tries the solver, and then may search again to choose its move. Each of the two stages
    /// gets all of a budget of nodes, or half of a budget of time. With a budget of time the move
    /// also depends on the machine. However small the budget, it takes a win and blocks a loss.
    ///
    /// ```
    /// use xtreme_tictactoe::{Bot, Budget, Coord, Game, Level};
    ///
    /// let hasty = Bot::new(Level::Hard, 0).with_budget(Budget::nodes(100));
    /// let game: Game = "XX./.O./...".parse()?;
    /// assert_eq!(hasty.choose_move(&game), Some(Coord { row: 0, col: 2 }));
    /// # Ok::<(), xtreme_tictactoe::ParseError>(())
    /// ```
    #[must_use]
    pub const fn with_budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// A legal move for the player whose turn it is, or `None` once the game is over.
    pub fn choose_move(&self, game: &Game) -> Option<Coord> {
        let (board, mover) = (game.board(), game.turn()?);
        let mut rng = Rng::new(self.seed, board);
        let survey = Survey::new(board, MAX_LINES, &mut Meter::new(Budget::unlimited())).ok()?;

        let is_alert = self.level != Level::Easy || rng.below(2) == 0;
        let block = survey.winning_move(mover.opponent()).filter(|_| is_alert);
        if let Some(at) = survey.winning_move(mover).or(block) {
            return Some(at);
        }

        let mut field = Field::new(&survey);
        let ranked = rank(&field, mover, &mut rng);
        let choice = match self.level {
            Level::Easy => pick_loosely(&ranked, &mut rng).map(|cell| field.coord(cell)),
            Level::Medium => ranked.first().map(|&cell| field.coord(cell)),
            Level::Hard => {
                let budget = self.budget.per_stage();
                let moves: Vec<Coord> = ranked.iter().map(|&cell| field.coord(cell)).collect();
                perfect::choose(board, mover, &moves, budget).or_else(|| {
                    let cell = lookahead::choose(&mut field, mover, &ranked, budget)?;
                    Some(field.coord(cell))
                })
            }
        };
        // With no open line in sight, any move will do.
        choice.or_else(|| game.legal_moves().next())
    }
}

/// The field's cells, most promising first, with some noise so that games vary with the seed.
fn rank(field: &Field, mover: Player, rng: &mut Rng) -> Vec<usize> {
    let mut noisy = |cell| i64::from(field.promise(cell, mover)) * (1000 + rng.below(250) as i64);
    let mut scored: Vec<_> = field
        .empty_cells()
        .map(|cell| (noisy(cell), cell))
        .collect();
    scored.sort_unstable();
    scored.into_iter().rev().map(|(_, cell)| cell).collect()
}

fn pick_loosely(ranked: &[usize], rng: &mut Rng) -> Option<usize> {
    const CHOICES: usize = 8;
    ranked.get(rng.below(ranked.len().min(CHOICES))).copied()
}
