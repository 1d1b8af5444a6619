//! The judgements of a whole game.

use alloc::vec::Vec;

use super::{Judgement, Verdict, judgement::DECISIVE};

/// What [`Engine::review`](crate::Engine::review) thinks of each move of a game.
///
/// The judgements agree with each other. The [played](Judgement::played) move of one and the
/// [best](Judgement::best) move of the next rest on the same search of the position between them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Review {
    pub(super) judgements: Vec<Judgement>,
    pub(super) is_complete: bool,
}

impl Review {
    /// One judgement for each move of the game's [history](crate::Game::history), the oldest first.
    /// If the review was stopped, the last moves are missing.
    #[must_use]
    pub fn judgements(&self) -> &[Judgement] {
        &self.judgements
    }

    /// Whether the review ran to its end, and so has judged every move.
    #[must_use]
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// The index of the last move that changed the outcome, among the
    /// [judgements](Self::judgements).
    ///
    /// That is the last blunder, or a later mistake that is proved to lose. It is `None` if no move
    /// is known to have decided the game. There may have been no errors, or the loser may have
    /// fallen behind little by little.
    #[must_use]
    pub fn deciding_move(&self) -> Option<usize> {
        let changes_the_outcome = |it: &Judgement| match it.verdict() {
            Verdict::Good => false,
            Verdict::Mistake => it.played().is_proved_loss() && it.best().score() > -DECISIVE,
            Verdict::Blunder => true,
        };
        let index = self.judgements.iter().rposition(changes_the_outcome)?;
        // The outcome may have changed again, at a move that the solver could not settle.
        let later = &self.judgements[index + 1..];
        let has_lasted = match self.judgements.last()?.played().outcome() {
            None => later.iter().all(|it| it.verdict() == Verdict::Good),
            outcome => outcome == self.judgements[index].played().outcome(),
        };
        has_lasted.then_some(index)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Advice, Coord, Outcome, Player};

    /// A move of X's from an even position.
    fn judged(verdict: Verdict, outcome: Option<Outcome>) -> Judgement {
        let best = Advice::guess(Coord::default());
        let proved = outcome.map(|it| Advice::proved(best.line().into(), it, Player::X));
        Judgement {
            verdict,
            reason: None,
            played: proved.unwrap_or(best.clone()),
            best,
        }
    }

    #[test]
    fn a_blunder_decides_the_game_only_if_its_outcome_lasts() {
        let loss = Some(Outcome::Win(Player::O));
        for (verdict, outcome, expected) in [
            (Verdict::Good, loss, Some(0)),
            (Verdict::Good, None, Some(0)),
            (Verdict::Good, Some(Outcome::Draw), None),
            (Verdict::Mistake, None, None),
            (Verdict::Mistake, loss, Some(1)),
        ] {
            let judgements = [judged(Verdict::Blunder, loss), judged(verdict, outcome)].into();
            let review = Review {
                judgements,
                is_complete: true,
            };
            assert_eq!(review.deciding_move(), expected, "{verdict} to {outcome:?}");
        }
    }
}
