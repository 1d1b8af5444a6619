//! Going through the empty cells, in the storage itself or in a copy of them.

use alloc::vec::{self, Vec};
use core::slice;

use super::{Storage, bits::Bits, small};

/// The words after the first of a board of 20×20, whose rows take 32 bits each.
const INLINE: usize = 9;

pub(crate) type FreeCells<'a> = Bits<Borrowed<'a>>;
pub(crate) type CopiedCells = Bits<Copied>;

#[derive(Clone)]
pub(crate) struct Borrowed<'a>(slice::Iter<'a, [u64; 2]>);

#[derive(Clone)]
pub(crate) enum Copied {
    None,
    Inline(core::iter::Take<core::array::IntoIter<u64, INLINE>>),
    Heap(vec::IntoIter<u64>),
}

impl Storage {
    #[inline]
    pub(in crate::board) fn free_cells(&self) -> FreeCells<'_> {
        let (first, rest, row_shift) = self.free_words();
        Bits::new(first, Borrowed(rest.iter()), row_shift)
    }

    #[inline(always)]
    pub(in crate::board) fn copy_free_cells(&self) -> CopiedCells {
        let (first, rest, row_shift) = self.free_words();
        Bits::new(
            first,
            if rest.is_empty() {
                Copied::None
            } else {
                Copied::new(rest)
            },
            row_shift,
        )
    }

    #[inline(always)]
    pub(super) fn free_words(&self) -> (u64, &[[u64; 2]], u32) {
        match self {
            Self::Small(small) => (small.words()[0], &[], small::ROW_SHIFT),
            Self::Large(large) => {
                let (words, row_shift) = large.words();
                words
                    .split_first()
                    .map_or((0, words, row_shift), |([first, _], rest)| {
                        (*first, rest, row_shift)
                    })
            }
        }
    }
}

impl Iterator for Borrowed<'_> {
    type Item = u64;

    #[inline]
    fn next(&mut self) -> Option<u64> {
        self.0.next().map(|&[free, _]| free)
    }
}

impl Copied {
    fn new(words: &[[u64; 2]]) -> Self {
        let mut free = Borrowed(words.iter());
        if words.len() > INLINE {
            return Self::Heap(Vec::from_iter(free).into_iter());
        }
        Self::Inline(
            [(); INLINE]
                .map(|()| free.next().unwrap_or(0))
                .into_iter()
                .take(words.len()),
        )
    }
}

impl Iterator for Copied {
    type Item = u64;

    #[inline]
    fn next(&mut self) -> Option<u64> {
        match self {
            Self::None => None,
            Self::Inline(words) => words.next(),
            Self::Heap(words) => words.next(),
        }
    }
}
