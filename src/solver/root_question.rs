//! The question that settles a position: who can force a win?

use alloc::vec::Vec;
use core::{array, cmp};

use super::{
    limits::PATIENCE,
    search::{Answer, INFINITE, MARGIN, Move, NO_HORIZON, Question},
    state::SearchState,
};
use crate::{Halt, Meter, Metered, Outcome, Player, Slice, schedule};

/// The share of the likelier of two attempts, when there are no proof numbers to compare them by.
const FAVOURITE_SHARE: u32 = 8;

/// When the mover's win comes first, the question about the mover has its share multiplied by the
/// first of these. Within that question, the search for a win has its share multiplied by the
/// second. With these values, `Hard` proves every win that follows one move on the boards from 5×5
/// to 7×7 with four in a row.
const MOVERS_FAVOUR: u32 = 256;
const WINS_FAVOUR: u32 = 3;

/// One way to answer "can the attacker force a win?", and how far it has got.
struct Attempt {
    /// Whether it tries to prove a win. Otherwise it tries to prove a defence.
    seeks_a_win: bool,
    is_strict: bool,
    concedes: bool,
    threshold: u16,
    steps: u64,
}

impl Attempt {
    /// The attempt with the lower proof number is more likely to succeed. That guess can be wrong,
    /// so its share is at most 65 times the other's.
    fn share_beside(&self, rival: &Self) -> u32 {
        let lead = rival.threshold.saturating_sub(self.threshold);
        1 + u32::from(lead.min(1024)) / 16
    }
}

/// The question gets its work in turns, so it can be stopped and continued later.
pub(super) struct RootQuestion {
    /// The moves from the current position to the position that the question is about.
    moves: Vec<Move>,
    horizon: u16,
    /// Whether finding a win for the mover matters more than settling the position soon.
    pub(super) puts_the_win_first: bool,
    /// The attempts for each attacker. Two attempts that differ only in their proving side are
    /// rivals, and are next to each other. The last attempt is like the first, but it concedes the
    /// defender's spare fours.
    attempts: [[Attempt; 5]; 2],
    answers: [Option<Answer>; 2],
    /// Whether the latest turn conceded the spare fours. A proof of its win must concede them too.
    pub(super) has_conceded: bool,
}

impl RootQuestion {
    pub(super) fn after(moves: &[Move]) -> Self {
        let attempts = |_| {
            array::from_fn(|n| Attempt {
                seeks_a_win: n % 2 == 0,
                is_strict: n / 2 == 1,
                concedes: n == 4,
                threshold: 0,
                steps: 0,
            })
        };
        Self {
            moves: moves.into(),
            horizon: NO_HORIZON,
            puts_the_win_first: false,
            attempts: Player::BOTH.map(attempts),
            answers: [None, None],
            has_conceded: false,
        }
    }

    pub(super) fn answer(&self, attacker: Player) -> Option<&Answer> {
        self.answers[attacker.index()].as_ref()
    }

    /// Records an answer that is known from elsewhere.
    pub(super) fn assume(&mut self, attacker: Player, wins: bool) {
        self.answers[attacker.index()] = Some(Answer::plain(wins));
    }

    pub(super) fn winner(&self) -> Option<Player> {
        let wins = |&player: &Player| self.answer(player).is_some_and(Answer::is_win);
        Player::BOTH.into_iter().find(wins)
    }

    pub(super) fn cannot_win(&self, player: Player) -> bool {
        matches!(self.answer(player), Some(Answer::Holds { .. }))
            || self.winner() == Some(player.opponent())
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        let is_draw = Player::BOTH.iter().all(|&player| self.cannot_win(player));
        (self.winner().map(Outcome::Win)).or(is_draw.then_some(Outcome::Draw))
    }

    /// Whether more search could add anything.
    pub(super) fn is_open(&self) -> bool {
        self.answers.iter().any(Option::is_none) && self.winner().is_none()
    }

    pub(super) fn steps_if_open(&self) -> Option<u64> {
        (self.is_open()).then(|| self.steps_of(Player::X) + self.steps_of(Player::O))
    }

    fn steps_of(&self, attacker: Player) -> u64 {
        let attempts = &self.attempts[attacker.index()];
        attempts.iter().map(|it| it.steps).sum()
    }

    /// Gives a turn to the question about one of the two attackers. The root question must be open.
    pub(super) fn advance(
        &mut self,
        state: &mut SearchState,
        meter: &mut Meter,
    ) -> Metered<Slice<()>> {
        let mover = state.mover_after(&self.moves);
        let win = |player: Player| {
            let [plain, .., conceding] = &self.attempts[player.index()];
            cmp::min_by_key(plain, conceding, |it| it.threshold)
        };
        let share = |player: Player| {
            let is_favoured = self.puts_the_win_first && player == mover;
            win(player).share_beside(win(player.opponent())) * favour(is_favoured, MOVERS_FAVOUR)
        };
        let sides = [mover, mover.opponent()];
        let open = sides.into_iter().filter(|&it| self.answer(it).is_none());
        let due = schedule::next_turn(open.map(|it| (it, self.steps_of(it), share(it))));
        let attacker = due.unwrap_or(mover);
        let Slice::Finished(answer) = self.attempt(attacker, state, meter)? else {
            return Ok(Slice::Paused);
        };
        self.answers[attacker.index()] = Some(answer);
        Ok(Slice::Finished(()))
    }

    /// Gives a turn to one of this attacker's attempts. The attempt raises its threshold as often
    /// as it needs to.
    fn attempt(
        &mut self,
        attacker: Player,
        state: &mut SearchState,
        meter: &mut Meter,
    ) -> Metered<Slice<Answer>> {
        let has_patience = state.scope.is_whole() || self.steps_of(attacker) <= PATIENCE;
        let most_steps = self.attempts.as_flattened().iter().map(|it| it.steps).max();
        let is_favoured = self.puts_the_win_first && attacker == state.mover_after(&self.moves);
        let attempts = &mut self.attempts[attacker.index()];
        let hopeful = attempts.iter().enumerate().filter(|(_, it)| {
            let is_allowed = (!it.is_strict || state.search.can_be_strict())
                && (!it.concedes || self.horizon == NO_HORIZON);
            has_patience && is_allowed && it.threshold != INFINITE
        });
        let tasks = hopeful.map(|(n, it)| {
            // With a horizon, there is usually no win in time. And few answers depend on an
            // overline.
            let by_side = match self.horizon {
                NO_HORIZON => it.share_beside(&attempts[(n % 4) ^ 1]),
                _ => favour(!it.seeks_a_win, FAVOURITE_SHARE),
            };
            let by_aim = favour(is_favoured && it.seeks_a_win, WINS_FAVOUR);
            let by_terms = favour(!it.is_strict, FAVOURITE_SHARE);
            (n, it.steps, by_side * by_aim * by_terms)
        });
        let Some(attempt) = schedule::next_turn(tasks).map(|n| &mut attempts[n]) else {
            return Ok(Slice::Finished(Answer::CannotSay));
        };
        let moves = &[&state.played[..], &self.moves].concat();
        // A search that holds only a part of the position cannot prove a defence.
        let can_prove = attempt.seeks_a_win || state.scope.is_whole();
        let question = Question {
            mover: state.first_mover,
            moves,
            attacker,
            horizon: self.horizon,
            proving_side: match attempt.seeks_a_win {
                true => attacker,
                false => attacker.opponent(),
            },
            is_strict: attempt.is_strict,
            concedes: attempt.concedes,
            is_watched: moves.is_empty() && can_prove && Some(attempt.steps) == most_steps,
            is_hurried: is_favoured && attempt.seeks_a_win,
        };
        let threshold = &mut attempt.threshold;
        let turn = schedule::take_turn(&mut attempt.steps, meter, |meter| {
            loop {
                let answer = state.search.ask(question, *threshold, meter)?;
                if let Answer::Needs(number) = answer {
                    *threshold = number.saturating_add(MARGIN);
                }
                if *threshold == INFINITE || !matches!(answer, Answer::Needs(_)) {
                    return Ok(answer);
                }
            }
        })?;
        self.has_conceded = question.concedes;
        Ok(match turn {
            // This attempt cannot give an answer, but another attempt may.
            Slice::Finished(Answer::Needs(_)) => Slice::Paused,
            turn => turn,
        })
    }
}

fn favour(is_favoured: bool, share: u32) -> u32 {
    if is_favoured { share } else { 1 }
}

impl SearchState {
    /// Works on the question about one attacker, until the attacker wins or the defender holds.
    pub(super) fn answer(
        &mut self,
        moves: &[Move],
        attacker: Player,
        horizon: u16,
        meter: &mut Meter,
    ) -> Metered<Answer> {
        let mut question = RootQuestion::after(moves);
        question.horizon = horizon;
        loop {
            match question.attempt(attacker, self, meter)? {
                Slice::Finished(Answer::CannotSay) => return Err(Halt::TooLarge),
                Slice::Finished(answer) => return Ok(answer),
                Slice::Paused => {}
            }
        }
    }
}
