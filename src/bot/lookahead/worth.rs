//! What a cell's four shapes add up to, for one player.

use alloc::{vec, vec::Vec};
use core::ops::BitOr;

use super::{
    shape::{self, CROSSINGS, Shape},
    weights,
};

/// What a mark on a cell would threaten, as bits.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Threats(pub(super) u8);

impl Threats {
    pub(super) const NONE: Self = Self(0);
    /// It wins.
    pub(super) const FIVE: Self = Self(1);
    /// It leaves two ways to win.
    pub(super) const FORK: Self = Self(1 << 1);
    /// It leaves a way to win.
    pub(super) const FOUR: Self = Self(1 << 2);
    /// It makes a four, and in another direction the makings of the next.
    pub(super) const FOUR_AND_MORE: Self = Self(1 << 3);
    /// It makes an open three and a four, or two open threes. Only a four can answer that.
    pub(super) const DOUBLE: Self = Self(1 << 4);
    /// It makes an open three.
    pub(super) const THREE: Self = Self(1 << 5);
    /// It adds to a line that holds a mark.
    pub(super) const ACTIVE: Self = Self(1 << 6);
    /// Any empty cell has this.
    pub(super) const EMPTY: Self = Self(1 << 7);

    pub(super) fn has(self, any_of: Self) -> bool {
        self.0 & any_of.0 != 0
    }
}

impl BitOr for Threats {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// A cell's four shapes for one player, at four bits each.
type Shapes = u16;

/// The tuned weights of a cell's shapes, and its threats.
#[derive(Clone, Copy, Default)]
pub(super) struct Worth {
    /// What it adds to the mover's score if these are the mover's shapes, and if the other's.
    pub(super) score: [i16; 2],
    /// How soon to try a move there if these are the mover's shapes, and if the other's.
    pub(super) promise: [i16; 2],
    pub(super) threats: Threats,
}

/// The worth of each set of shapes, worked out when it is first wanted.
pub(super) struct Worths {
    /// For each set of shapes its place in `known`, or zero.
    places: Vec<u16>,
    known: Vec<Worth>,
    /// The shape that a mark makes on its own.
    lone: u8,
}

impl Worths {
    pub(super) fn new(win_length: usize) -> Self {
        Self {
            places: vec![0; 1 << Shapes::BITS],
            known: vec![Worth::default()],
            lone: Shape::of(win_length, false, |_| shape::Square::Empty) as u8,
        }
    }

    #[inline(always)]
    pub(super) fn of(&mut self, shapes: Shapes) -> Worth {
        let place = match self.places[usize::from(shapes)] {
            0 => self.learn(shapes),
            place => place,
        };
        self.known[usize::from(place)]
    }

    #[cold]
    fn learn(&mut self, packed: Shapes) -> u16 {
        let shapes = [0, 4, 8, 12].map(|shift| (packed >> shift & 15) as u8);
        // A cell far from any mark weighs nothing, so the size of the board adds no bias.
        let weigh = |weights: &[i16; CROSSINGS]| {
            let sum = |shapes| {
                shape::crossings(shapes)
                    .map(|n| weights[n])
                    .iter()
                    .sum::<i16>()
            };
            sum(shapes) - sum([self.lone; 4])
        };
        let worth = Worth {
            score: [&weights::MOVER, &weights::WAITER].map(weigh),
            promise: [&weights::BUILD, &weights::SPOIL].map(weigh),
            threats: self.threats(shapes),
        };
        let place = self.known.len() as u16;
        self.places[usize::from(packed)] = place;
        self.known.push(worth);
        place
    }

    fn threats(&self, mut shapes: [u8; 4]) -> Threats {
        shapes.sort_unstable();
        let [.., second, best] = shapes;
        let are = |a: Shape, b: Shape| best >= a as u8 && second >= b as u8;
        let is = |shape| are(shape, Shape::Dead);
        [
            (Threats::FIVE, is(Shape::Five)),
            (
                Threats::FORK,
                is(Shape::OpenFour) || are(Shape::Four, Shape::Four),
            ),
            (Threats::FOUR, is(Shape::Four)),
            (Threats::FOUR_AND_MORE, are(Shape::Four, Shape::OpenTwo)),
            (Threats::DOUBLE, are(Shape::OpenThree, Shape::OpenThree)),
            (Threats::THREE, is(Shape::OpenThree)),
            (Threats::ACTIVE, best > self.lone),
        ]
        .into_iter()
        .filter(|&(_, holds)| holds)
        .fold(Threats::EMPTY, |all, (threat, _)| all | threat)
    }
}
