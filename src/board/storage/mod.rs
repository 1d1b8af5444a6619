//! Where the marks are kept. Nothing outside this module knows which form a board has.
//!
//! `rules` are always those that the storage was made for.

mod large;
mod small;

use self::{large::Large, small::Small};
use crate::{Coord, Player, Rules, line::Direction};

/// The rules alone decide the form, and the marks alone its contents, so the derived `Eq` and
/// `Hash` do not depend on the order of play.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Storage {
    Small(Small),
    Large(Large),
}

impl Storage {
    #[inline]
    pub(super) fn new(rules: Rules) -> Self {
        match Small::new(rules) {
            Some(small) => Self::Small(small),
            None => Self::Large(Large::new(rules)),
        }
    }

    /// What a cell on the board holds.
    #[inline]
    pub(super) fn get(&self, rules: Rules, at: Coord) -> Option<Player> {
        match self {
            Self::Small(small) => small.get(at),
            Self::Large(large) => large.get(rules, at),
        }
    }

    /// Whether a cell is on the board and empty.
    #[inline]
    pub(super) fn is_free(&self, rules: Rules, at: Coord) -> bool {
        match self {
            Self::Small(small) => small.is_free(at),
            Self::Large(large) => rules.contains(at) && large.get(rules, at).is_none(),
        }
    }

    /// Marks a cell, or returns `None` if it is not free. If `player` had not won before, the
    /// result says whether this mark wins.
    #[inline(always)]
    pub(super) fn put(&mut self, rules: Rules, at: Coord, player: Player) -> Option<bool> {
        match self {
            Self::Small(small) => small.put(rules, at, player),
            Self::Large(large) => large.put(rules, at, player),
        }
    }

    /// Empties a cell that `player` has.
    #[inline(always)]
    pub(super) fn clear(&mut self, rules: Rules, at: Coord, player: Player) {
        match self {
            Self::Small(small) => small.clear(at, player),
            Self::Large(large) => large.clear(rules, at, player),
        }
    }

    /// How many marks `player` has in a lane, where that is known without looking.
    #[inline]
    pub(super) fn tally(
        &self,
        rules: Rules,
        direction: Direction,
        lane: usize,
        player: Player,
    ) -> Option<usize> {
        match self {
            Self::Small(_) => None,
            Self::Large(large) => Some(large.tally(rules, direction, lane, player)),
        }
    }
}

/// Whether any of the words has `len` bits set, each that word's step from the one before.
#[inline(always)]
fn has_run(words: [u64; 4], steps: [usize; 4], len: usize) -> bool {
    // Each round wears one bit off every run.
    let survives = |rounds: usize| {
        let mut words = words;
        for _ in 0..rounds {
            for (word, step) in words.iter_mut().zip(steps) {
                *word &= *word >> step;
            }
        }
        words[0] | words[1] | words[2] | words[3] != 0
    };
    // The loop unrolls when it is given a constant, so the best-known games get their own.
    match len {
        3 => survives(2),
        5 => survives(4),
        _ => survives(len - 1),
    }
}
