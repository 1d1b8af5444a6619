//! A bot is only settings.

use super::Level;
use crate::{Budget, budget::MIB};

/// A computer opponent for any board.
///
/// Its move depends only on its level, its seed, its budget, its memory limit and the position, so
/// a game can be replayed. A later version may choose differently.
///
/// It remembers nothing, so now and then it cannot prove again a long win that it proved a move
/// ago. For a whole game, put it in an [`Engine`](crate::Engine).
///
/// It looks ahead far more slowly with a win length over 6, or with one of
/// [exactly](crate::Rules::with_exact_length) 6. Its judgement was learned on lengths of 4 to 6, so
/// beyond those its scores are rough, and it relies on counting lines and on forced wins.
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
///
/// # In a debug build
///
/// Plain `cargo run` does not optimise, and a move at gomoku then takes seconds. To optimise only
/// this crate, add these lines to your `Cargo.toml`:
///
/// ```toml
/// [profile.dev.package.xtreme-tictactoe]
/// opt-level = 3
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Bot {
    pub(super) skill: Skill,
    pub(super) seed: u64,
    pub(super) budget: Budget,
    pub(super) memory_limit: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Skill {
    Level(Level),
    /// Under `FULL_STRENGTH`.
    Strength(u8),
}

impl Skill {
    pub(super) const fn at(strength: u8) -> Self {
        match strength {
            ..FULL_STRENGTH => Self::Strength(strength),
            _ => Self::Level(Level::Hard),
        }
    }
}

/// The strength of `Hard`.
pub(super) const FULL_STRENGTH: u8 = 100;

impl Bot {
    /// A bot with the default budget, which allows up to about a fifth of a second for a move. It
    /// counts work, not time, so it plays the same on any machine.
    #[must_use]
    pub const fn new(level: Level, seed: u64) -> Self {
        Self {
            skill: Skill::Level(level),
            seed,
            budget: Budget::steps(20_000_000),
            memory_limit: 64 * MIB,
        }
    }

    /// A bot on a dial from 0, which a small child can beat, to 100, which is [`Level::Hard`]. So
    /// is anything higher.
    ///
    /// At five in a row, each step of 10 wins about three games in four against the one below.
    /// There `Easy` is worth about 15, and `Medium` about 50. At N in a row on N×N, each step makes
    /// more forks and falls into fewer.
    ///
    /// A weaker bot errs as a person does: it overlooks a threat or a fork, or looks less far
    /// ahead. It always takes a win, and stays near the action or in the lines that it is building.
    /// Below 100 it proves only a win at once.
    ///
    /// ```
    /// use xtreme_tictactoe::{Bot, Game, Level};
    ///
    /// let game: Game = "15x15 k=5 7,7".parse()?;
    /// let reply = Bot::at_strength(35, 7).choose_move(&game).unwrap();
    /// assert!(game.is_move_valid(reply));
    /// assert_eq!(Bot::at_strength(100, 7), Bot::new(Level::Hard, 7));
    /// # Ok::<(), xtreme_tictactoe::ParseError>(())
    /// ```
    #[must_use]
    pub const fn at_strength(strength: u8, seed: u64) -> Self {
        Self {
            skill: Skill::at(strength),
            ..Self::new(Level::Hard, seed)
        }
    }

    /// The bot's place on the [dial](Self::at_strength), from 0 to 100. It is 100 for
    /// [`Level::Hard`], and `None` for `Easy` and `Medium`, which are not on the dial.
    ///
    /// ```
    /// use xtreme_tictactoe::{Bot, Level};
    ///
    /// assert_eq!(Bot::at_strength(35, 7).strength(), Some(35));
    /// assert_eq!(Bot::new(Level::Hard, 7).strength(), Some(100));
    /// assert_eq!(Bot::new(Level::Medium, 7).strength(), None);
    /// ```
    #[must_use]
    pub const fn strength(&self) -> Option<u8> {
        match self.skill {
            Skill::Strength(strength) => Some(strength),
            Skill::Level(Level::Hard) => Some(FULL_STRENGTH),
            Skill::Level(Level::Easy | Level::Medium) => None,
        }
    }

    /// The same bot with another budget for each move. `Easy` and `Medium` use none, and a
    /// [strength](Self::at_strength) under 100 thinks no longer than it would by default.
    ///
    /// The default is worth about 85,000 nodes. With a budget of time the move also depends on the
    /// machine. With an unlimited one `Hard` thinks until the position is solved or found too
    /// large, which on a big open board is never, so stop it through
    /// [`advise_with`](Self::advise_with).
    ///
    /// However small the budget, `Hard` takes a win, blocks a loss and is no weaker than `Medium`.
    /// For that it first reads the lines around every mark and ranks its moves, which no budget
    /// cuts short: at five in a row, up to a microsecond a mark and a few milliseconds more.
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

    /// The same bot with at most this many bytes of heap for a move, or 8 MiB if that is more, and
    /// room for a copy of the board. The default is 64 MiB, which only a long search reaches.
    #[must_use]
    pub const fn with_memory_limit(mut self, bytes: usize) -> Self {
        self.memory_limit = if bytes < 8 * MIB { 8 * MIB } else { bytes };
        self
    }

    /// The solver has half of the memory, and the alpha-beta search's table a quarter. The rest is
    /// for the candidates and their patterns.
    pub(super) const fn solver_memory(&self) -> usize {
        self.memory_limit / 2
    }

    pub(super) const fn table_memory(&self) -> usize {
        self.memory_limit / 4
    }
}
