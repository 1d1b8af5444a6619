//! A strategy, its text and its checker. Nothing here uses the searches, `lines` or `eval`.

mod check;
mod error;
mod play;
mod strategy;
mod text;

use alloc::vec::Vec;
use core::{fmt, ops::ControlFlow, str::FromStr};

pub use self::error::ParseProofError;
use self::play::Place;
pub(crate) use self::{
    check::{Checked, Checker, MAX_CELLS, Zone},
    error::Fault,
    strategy::{Case, Listed, Next, Plan, Strategy},
};
use crate::{Coord, Game, Outcome, Player};

/// A checked strategy for the winner of a position, or for each player of a draw.
///
/// [`Solver::prove`](crate::Solver::prove) makes one. `to_string` writes it as text, and `parse`
/// reads it back. Both `prove` and `parse` run a small checker that shares no code with the solver,
/// so every `Proof` is true. The [page on proofs](crate::manual::proofs) describes the text and
/// the checker.
///
/// ```
/// use xtreme_tictactoe::{Budget, Game, Outcome, Player, Proof, Solver};
///
/// let mut game: Game = "6x6 k=4".parse()?;
/// let text = Solver::new().prove(&game, Budget::unlimited())?.to_string();
///
/// // Later, perhaps in another program. X plays from the proof, and O takes any cell.
/// let proof: Proof = text.parse()?;
/// while let Some(at) = proof.move_for(&game).or(game.legal_moves().next()) {
///     game.play(at)?;
/// }
/// assert_eq!(game.outcome(), Some(Outcome::Win(Player::X)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Proof {
    game: Game,
    outcome: Outcome,
    strategies: Vec<Strategy>,
}

impl Proof {
    /// Reads and checks a proof as `parse` does, with a callback that can stop the check.
    ///
    /// The callback gets the part of the proof that has been checked, from 0 to 1. It is called
    /// very often, so it should be quick.
    ///
    /// # Errors
    ///
    /// Returns an error if the text is not a true proof, or if the callback returns `Break`.
    pub fn parse_with(
        text: &str,
        on_progress: impl FnMut(f64) -> ControlFlow<()>,
    ) -> Result<Self, ParseProofError> {
        let (game, strategies) = text::read(text).map_err(ParseProofError)?;
        Self::checked(game, strategies, on_progress)
    }

    /// This is the only way to make a proof.
    pub(crate) fn checked(
        game: Game,
        strategies: Vec<Strategy>,
        mut on_progress: impl FnMut(f64) -> ControlFlow<()>,
    ) -> Result<Self, ParseProofError> {
        let outcome = match (game.outcome(), &strategies[..]) {
            (Some(outcome), []) => outcome,
            (None, [only]) if only.must_win => Outcome::Win(only.player),
            (None, [a, b]) if !a.must_win && !b.must_win && a.player != b.player => Outcome::Draw,
            _ => return Err(ParseProofError(WRONG_STRATEGIES.into())),
        };
        let total: usize = strategies.iter().map(|it| it.plans.len()).sum();
        let mut done = 0;
        for strategy in &strategies {
            let on_plan = &mut |count| on_progress((done + count) as f64 / total as f64);
            check::check(&game, strategy, on_plan)
                .map_err(|(fault, moves)| fault.at(&game, &moves, strategy.player))?;
            done += strategy.plans.len();
        }
        Ok(Self {
            game,
            outcome,
            strategies,
        })
    }

    /// Returns the game whose current position is proved.
    #[must_use]
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Returns how the game ends if both sides play perfectly.
    #[must_use]
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// Returns the proof's move for the player whose turn it is, without a search.
    ///
    /// That player must be the winner, or either player of a draw. The game must have reached the
    /// proof's position, and the player must have followed the proof since then. The opponent may
    /// have moved anywhere. It returns `None` if the game is over, or if the proof does not cover
    /// it.
    ///
    /// The moves always reach at least the proved outcome. They may miss a quicker win, and in a
    /// draw they may miss a win that the opponent's mistake allows. A call replays the game from
    /// the proof's position, and may scan the board once.
    #[must_use]
    pub fn move_for(&self, game: &Game) -> Option<Coord> {
        let place = self.start_of(game.turn()?)?;
        let count = game.move_count().checked_sub(self.game.move_count())?;
        let mut start = game.clone();
        (0..count).try_for_each(|_| start.undo().map(drop))?;
        (start.board() == self.game.board() && start.turn() == self.game.turn()).then_some(())?;
        place.move_for(game, count)
    }

    /// Returns the pairs of cells with which a player holds a draw, if one pairing is enough.
    ///
    /// Whenever the opponent takes one cell of a pair, the player takes the other. Each line that
    /// is open to the opponent contains a whole pair, so the opponent never completes one.
    #[must_use]
    pub fn pairing(&self, player: Player) -> Option<Vec<[Coord; 2]>> {
        let place = self.start_of(player)?;
        matches!(place.plan, Plan::Pairing(_)).then(|| place.pairs().collect())
    }

    fn start_of(&self, player: Player) -> Option<Place<'_>> {
        let strategy = self.strategies.iter().find(|it| it.player == player)?;
        Some(Place::start(strategy, self.game.rules()))
    }
}

const WRONG_STRATEGIES: &str = "a proof needs one strategy that wins, or one that holds for each \
    player, or none if the game is over";

impl fmt::Display for Proof {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        text::write(f, &self.game, &self.strategies)
    }
}

/// It leaves out the strategies, which can be very large.
impl fmt::Debug for Proof {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Proof({}: {})", self.game.notation(), self.outcome)
    }
}

impl FromStr for Proof {
    type Err = ParseProofError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::parse_with(text, |_| ControlFlow::Continue(()))
    }
}
