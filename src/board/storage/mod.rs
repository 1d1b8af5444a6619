//! Where the marks are kept. Nothing outside this module knows which form a board has.

mod bits;
mod free;
mod large;
mod small;

pub(crate) use self::free::{CopiedCells, FreeCells};
use self::{
    bits::{Bits, Word},
    large::Large,
    small::Small,
};
use crate::{Coord, Player, Rules, rules::Direction};

/// The rules alone decide the form.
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

    /// Shows the marks as words, with the row shift.
    #[inline]
    pub(super) fn with_words<T>(&self, look: impl FnOnce(&[Word], u32) -> T) -> T {
        match self {
            Self::Small(small) => look(&[small.word()], small::ROW_SHIFT),
            Self::Large(large) => {
                let (words, row_shift) = large.words();
                look(words, row_shift)
            }
        }
    }

    /// The first cell that differs in another board of the same size.
    pub(super) fn first_difference(&self, other: &Self) -> Option<Coord> {
        self.with_words(|own, row_shift| {
            other.with_words(|other, _| {
                let mut changes = own
                    .iter()
                    .zip(other)
                    .map(|(a, b)| (a[0] ^ b[0]) | (a[1] ^ b[1]));
                Bits::new(changes.next()?, changes, row_shift).next()
            })
        })
    }

    /// The marked cells of a board with these rules, in row order.
    pub(super) fn marked_cells(&self, rules: Rules) -> impl Iterator<Item = Coord> {
        let (([first, ..], rest), row_shift) = self.split_words();
        let blank = bits::blank(rules, row_shift);
        let marked = rest
            .iter()
            .zip(1..)
            .map(move |(&[free, ..], word)| blank(word) & !free);
        Bits::new(blank(0) & !first, marked, row_shift)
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

    /// Marks a free cell, and spares the look for a win, which can cost the win length.
    #[inline]
    pub(super) fn mark(&mut self, at: Coord, player: Player) {
        match self {
            Self::Small(small) => small.toggle(at, player),
            Self::Large(large) => large.mark(at, player),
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

impl Clone for Storage {
    #[inline]
    fn clone(&self) -> Self {
        match self {
            Self::Small(small) => Self::Small(small.clone()),
            Self::Large(large) => Self::Large(large.clone()),
        }
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        match (self, source) {
            (Self::Large(own), Self::Large(source)) => own.clone_from(source),
            (own, _) => *own = source.clone(),
        }
    }
}
