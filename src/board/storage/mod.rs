//! Where the marks are kept. Nothing outside this module knows which form a board has.

mod large;
mod small;

use core::iter;

use self::{large::Large, small::Small};
use crate::{Coord, Player, Rules, rules::Direction};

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
    pub(super) fn get(&self, at: Coord) -> Option<Player> {
        match self {
            Self::Small(small) => small.get(at),
            Self::Large(large) => large.get(at),
        }
    }

    /// Whether a cell is on the board and empty.
    #[inline]
    pub(super) fn is_free(&self, at: Coord) -> bool {
        match self {
            Self::Small(small) => small.is_free(at),
            Self::Large(large) => large.is_free(at),
        }
    }

    /// The empty cells, in row order.
    #[inline]
    pub(super) fn free_cells(&self) -> impl Iterator<Item = Coord> + Clone {
        let (mut small, mut large) = match self {
            Self::Small(small) => (Some(small.free_cells()), None),
            Self::Large(large) => (None, Some(large.free_cells())),
        };
        iter::from_fn(move || match &mut small {
            Some(small) => small.next(),
            None => large.as_mut()?.next(),
        })
    }

    /// Marks a cell, or returns `None` if it is not free. If `player` had not won before, the
    /// result says whether this mark wins.
    #[inline(always)]
    pub(super) fn put(&mut self, at: Coord, player: Player) -> Option<bool> {
        match self {
            Self::Small(small) => small.put(at, player),
            Self::Large(large) => large.put(at, player),
        }
    }

    /// Empties a cell that `player` has.
    #[inline(always)]
    pub(super) fn clear(&mut self, at: Coord, player: Player) {
        match self {
            Self::Small(small) => small.toggle(at, player),
            Self::Large(large) => large.clear(at, player),
        }
    }

    /// How many marks `player` has in a lane, where that is known without looking.
    #[inline]
    pub(super) fn tally(&self, direction: Direction, lane: usize, player: Player) -> Option<usize> {
        match self {
            Self::Small(_) => None,
            Self::Large(large) => Some(large.tally(direction, lane, player)),
        }
    }
}
