//! Sharing the effort among the questions that settle a position.

use alloc::vec::Vec;

use super::search::{Answer, Ask, NEVER, Question, STEP};
use crate::{
    Outcome, Player,
    budget::{Halt, Meter},
};

/// The steps in a first slice, which is enough for most small boards.
pub(super) const FIRST_SLICE: u64 = 1 << 12;

/// The attacker's and the defender's shares of the steps, on a narrow board and on a wide one.
const NARROW_SHARES: [u64; 2] = [1, 4];
const WIDE_SHARES: [u64; 2] = [16, 1];

/// On a narrow board, the question about the player to move gets this many times the other's steps.
const MOVER_SHARE: u64 = 8;

/// One question, pursued for both sides by turns. It can be stopped and taken up again.
pub(super) struct Inquiry {
    /// For the attacker, and for the defender.
    allowances: [u32; 2],
    spent: [u64; 2],
    pub(super) answer: Option<Answer>,
}

impl Inquiry {
    pub(super) fn new() -> Self {
        Self {
            allowances: [0; 2],
            spent: [0; 2],
            answer: None,
        }
    }

    pub(super) fn spent(&self) -> u64 {
        self.spent.iter().sum()
    }

    /// Gives a slice to the side that is due one. A proof that the defender holds is likely only
    /// where the position `is_narrow`.
    pub(super) fn advance(
        &mut self,
        search: &mut dyn Ask,
        question: Question,
        is_narrow: bool,
        meter: &mut Meter,
    ) -> Result<(), Halt> {
        let shares = if is_narrow {
            NARROW_SHARES
        } else {
            WIDE_SHARES
        };
        let hopeful = (0..2).filter(|&side| self.allowances[side] != NEVER);
        let Some(side) =
            hopeful.min_by_key(|&side| (self.spent[side] + FIRST_SLICE) / shares[side])
        else {
            self.answer = Some(Answer::CannotSay);
            return Ok(());
        };
        let hero = [question.attacker, question.attacker.opponent()][side];
        let (allowance, before) = (&mut self.allowances[side], meter.steps());
        let slice = meter.slice(FIRST_SLICE + self.spent[side] / 4, |meter| {
            loop {
                match search.ask(question, hero, *allowance, meter)? {
                    Answer::Needs(price) => *allowance = price.max(allowance.saturating_add(STEP)),
                    answer => return Ok(Some(answer)),
                }
                if *allowance == NEVER {
                    return Ok(None);
                }
            }
        });
        self.spent[side] += meter.steps() - before;
        self.answer = slice?.flatten();
        Ok(())
    }
}

/// The two questions that settle the position after some moves: can each player force a win?
pub(super) struct Case {
    pub(super) moves: Vec<Option<usize>>,
    /// By attacker.
    pub(super) inquiries: [Inquiry; 2],
}

impl Case {
    pub(super) fn after(moves: Vec<Option<usize>>) -> Self {
        Self {
            moves,
            inquiries: [Inquiry::new(), Inquiry::new()],
        }
    }

    pub(super) fn answer(&self, attacker: Player) -> Option<&Answer> {
        self.inquiries[attacker.index()].answer.as_ref()
    }

    pub(super) fn winner(&self) -> Option<Player> {
        Player::BOTH
            .into_iter()
            .find(|&player| matches!(self.answer(player), Some(Answer::Wins { .. })))
    }

    pub(super) fn cannot_win(&self, player: Player) -> bool {
        matches!(self.answer(player), Some(Answer::Holds { .. }))
            || self.winner() == Some(player.opponent())
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        let is_draw = Player::BOTH.iter().all(|&player| self.cannot_win(player));
        (self.winner().map(Outcome::Win)).or(is_draw.then_some(Outcome::Draw))
    }

    pub(super) fn spent(&self) -> u64 {
        self.inquiries.iter().map(Inquiry::spent).sum()
    }

    /// Whose question is due a slice, or `None` if no answer would add anything. On a narrow board
    /// the player to move, `next`, is by far the likelier to win.
    pub(super) fn due(&self, next: Player, is_narrow: bool) -> Option<Player> {
        let handicap = |player| {
            if player != next && is_narrow {
                MOVER_SHARE
            } else {
                1
            }
        };
        [next, next.opponent()]
            .into_iter()
            .filter(|&player| self.answer(player).is_none() && self.winner().is_none())
            .min_by_key(|&player| {
                (self.inquiries[player.index()].spent() + FIRST_SLICE) * handicap(player)
            })
    }
}
