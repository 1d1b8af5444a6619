//! What a bot thinks of a position.

use alloc::vec::Vec;

use crate::{Coord, Outcome, Player, alphabeta::WIN};

/// A bot's move, and what it thinks of the position. See [`Bot::advise`](crate::Bot::advise).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Advice {
    /// Never empty.
    pub(super) line: Vec<Coord>,
    pub(super) score: i32,
    pub(super) outcome: Option<Outcome>,
    pub(super) moves_to_win: Option<usize>,
}

impl Advice {
    /// The move that the advice is about, as [`Bot::choose_move`](crate::Bot::choose_move) returns.
    #[must_use]
    pub fn best_move(&self) -> Coord {
        self.line[0]
    }

    /// How the game ends after [`best_move`](Self::best_move) if both sides play perfectly, where
    /// that is proved. For a bot's own choice among all moves, no other move does better.
    #[must_use]
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// How many more moves the winner needs against the best defence, where that too is proved.
    /// The [`line`](Self::line) is then a [shortest win](crate::Solver::shortest_win).
    #[must_use]
    pub fn moves_to_win(&self) -> Option<usize> {
        self.moves_to_win
    }

    /// An estimate for the player to move, who is ahead if it is above zero.
    ///
    /// A lead of 200 wins about three games in four at five in a row. Beyond ±20,000 the bot sees a
    /// forced win or loss, though only [`outcome`](Self::outcome) is proof. A proved draw is zero,
    /// and so is a move made without looking ahead. The scale may change in a later version.
    #[must_use]
    pub fn score(&self) -> i32 {
        self.score
    }

    /// The legal moves that the bot expects from both sides, starting with its own.
    #[must_use]
    pub fn line(&self) -> &[Coord] {
        &self.line
    }

    fn new(line: Vec<Coord>, score: i32, outcome: Option<Outcome>) -> Self {
        Self {
            line,
            score,
            outcome,
            moves_to_win: None,
        }
    }

    pub(super) fn guess(at: Coord) -> Self {
        Self::new([at].into(), 0, None)
    }

    pub(super) fn estimated(line: Vec<Coord>, score: i32) -> Option<Self> {
        (!line.is_empty()).then(|| Self::new(line, score, None))
    }

    pub(super) fn win_at_once(at: Coord, mover: Player) -> Self {
        Self::exact([at].into(), mover, mover)
    }

    /// `line` must be the rest of a won game under perfect play.
    pub(super) fn exact(line: Vec<Coord>, winner: Player, mover: Player) -> Self {
        let mut advice = Self::proved(line, Outcome::Win(winner), mover);
        advice.moves_to_win = Some(advice.line.len().div_ceil(2));
        advice
    }

    /// `line` must not be empty.
    pub(super) fn proved(line: Vec<Coord>, outcome: Outcome, mover: Player) -> Self {
        let score = match outcome {
            Outcome::Win(winner) if winner == mover => WIN,
            Outcome::Win(_) => -WIN,
            Outcome::Draw => 0,
        };
        Self::new(line, score, Some(outcome))
    }

    /// The same for the opponent, whose move led to this position.
    pub(super) fn after_move(mut self, at: Coord) -> Self {
        self.line.insert(0, at);
        Self {
            score: -self.score,
            moves_to_win: self.moves_to_win.and(Some(self.line.len().div_ceil(2))),
            ..self
        }
    }

    pub(super) fn is_proved_win(&self) -> bool {
        self.outcome.is_some() && self.score > 0
    }

    pub(super) fn is_proved_loss(&self) -> bool {
        self.outcome.is_some() && self.score < 0
    }

    /// The same for a move that is no better than the mover's `best`, unless it is proved to be.
    pub(super) fn bounded_by(self, best: &Self) -> Self {
        match self.outcome {
            Some(_) => self,
            None if best.is_proved_loss() => Self::new(self.line, best.score, best.outcome),
            None => self.unproved(best.score),
        }
    }

    /// Turns advice on one move into advice on the whole position. Only a win stays proved, since
    /// another move may do better. The length of the win is dropped, since another may win sooner.
    pub(super) fn for_its_position(self) -> Self {
        let outcome = self.outcome.filter(|_| self.is_proved_win());
        Self::new(self.line, self.score, outcome)
    }

    /// The same as a mere estimate, of at most `ceiling`.
    pub(super) fn unproved(self, ceiling: i32) -> Self {
        Self::new(self.line, self.score.min(ceiling), None)
    }
}
