//! What a proof is made of. The [manual](crate::manual::proofs) explains each part.

use alloc::{boxed::Box, vec, vec::Vec};
use core::{iter, mem};

use crate::{Coord, Player, Symmetry};

/// The index of a cell in [`Strategy::cells`]. The index after the last one is *unlisted*, and
/// stands for all of the other empty cells.
pub(crate) type Listed = usize;

/// How one player wins, or never loses. Nothing in it is trusted until it is checked.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Strategy {
    pub(crate) player: Player,
    pub(crate) must_win: bool,
    /// The pairs that the player keeps to through the whole game.
    pub(crate) pairs: Vec<[Coord; 2]>,
    /// The cells that the plans may name.
    pub(crate) cells: Vec<Coord>,
    /// These are in the order in which a depth-first walk first reaches them.
    pub(crate) plans: Vec<Plan>,
}

/// Each cell of a pair, with its partner.
pub(super) fn both_ways<T: Copy>([a, b]: [T; 2]) -> [(T, T); 2] {
    [(a, b), (b, a)]
}

/// What the player does from a position in which the opponent is to move.
#[derive(Clone, PartialEq, Eq)]
pub(crate) enum Plan {
    /// There is at least one case. The first covers every reply that no other case names.
    Cases(Box<[Case]>),
    Pairing(Box<[[Listed; 2]]>),
    Potential,
}

impl Plan {
    pub(crate) fn cases(&self) -> &[Case] {
        match self {
            Self::Cases(cases) => cases,
            _ => &[],
        }
    }

    /// The replies that the case with this index covers. The possible replies are `0..count`. For
    /// the first case, it returns `None` if the other cases name a reply twice.
    pub(super) fn covered_by(&self, index: usize, count: usize) -> Option<Vec<Listed>> {
        if index > 0 {
            return Some(self.cases()[index].replies().collect());
        }
        let mut is_named = vec![false; count];
        let mut named = self.cases()[1..].iter().flat_map(Case::replies);
        let are_distinct = named.all(|it| !mem::replace(&mut is_named[it], true));
        are_distinct.then(|| (0..count).filter(|&it| !is_named[it]).collect())
    }
}

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Case {
    /// The opponent's move that the next plan assumes. If it is unlisted, that is a pass.
    pub(crate) reply: Listed,
    /// Other replies that get the same answer.
    pub(crate) others: Box<[Listed]>,
    pub(crate) answer: Listed,
    pub(crate) next: Next,
}

impl Case {
    pub(crate) fn new(reply: Listed, answer: Listed, next: Next) -> Self {
        Self {
            reply,
            others: Box::default(),
            answer,
            next,
        }
    }

    pub(super) fn replies(&self) -> impl Iterator<Item = Listed> {
        iter::once(self.reply).chain(self.others.iter().copied())
    }
}

/// The index of the plan that follows an answer, and the symmetry that takes the cells of the
/// position to those of that plan. It is `None` if the answer wins.
pub(crate) type Next = Option<(u32, Symmetry)>;
