//! The cells in play and their shapes, kept up to date as moves are made and unmade.

use alloc::{vec, vec::Vec};
use core::{iter, ops::Range};

use super::{
    sight::{self, ShapePair, Sight, View},
    weights,
    worth::{Threats, Worths},
};
use crate::{
    Board, Coord, Player,
    budget::{Halt, Meter},
    lines::Region,
    rng::zobrist,
    rules::Direction,
};

/// A cell's number in the region.
pub(super) type Cell = usize;

/// A cell whose shapes a move changes.
#[derive(Clone, Copy)]
struct Neighbour {
    cell: u16,
    direction: Direction,
    /// Where the move stands in the neighbour's view.
    bit: View,
}

/// What follows from an empty cell's views. The arrays are by player.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
struct Spot {
    /// A [`ShapePair`] for each direction, the first in the low byte.
    shapes: u32,
    /// Its part of the score, and how soon to try it, with each player to move.
    score: [i16; 2],
    promise: [i16; 2],
    threats: [Threats; 2],
    cell: u16,
}

/// What it takes to unmake a move.
pub(super) struct Undo {
    cell: Cell,
    changes: usize,
    score: [i32; 2],
}

pub(super) struct Field<'a> {
    coords: &'a [Coord],
    neighbours: Vec<Neighbour>,
    /// For each cell, its part of `neighbours`, and the Zobrist key of each player's mark on it.
    links: Vec<(Range<usize>, [u64; 2])>,
    sight: Sight,
    worths: Worths,
    views: Vec<[View; 4]>,
    spots: Vec<Spot>,
    /// The spots' threats again, by player, packed to be scanned eight at a time.
    threats: [Vec<[u8; 8]>; 2],
    /// What the moves so far have overwritten.
    changes: Vec<Spot>,
    /// Room for the cells that a move reshapes, with their new shapes.
    reshaped: Vec<(u16, u32)>,
    score: [i32; 2],
    key: u64,
    mover: Player,
}

impl<'a> Field<'a> {
    pub(super) fn new(
        board: &Board,
        region: &'a Region,
        mover: Player,
        meter: &mut Meter,
    ) -> Result<Self, Halt> {
        let (coords, rules) = (region.cells(), board.rules());
        let key = board.marks().fold(0, |key, (at, by)| key ^ zobrist(at, by));
        let mut field = Self {
            coords,
            neighbours: Vec::new(),
            links: Vec::new(),
            sight: Sight::new(board),
            worths: Worths::new(rules.win_length()),
            views: vec![[0; 4]; coords.len()],
            spots: vec![Spot::default(); coords.len()],
            threats: [(); 2].map(|()| vec![[0; 8]; coords.len().div_ceil(8)]),
            changes: Vec::new(),
            reshaped: vec![(0, 0); coords.len()],
            score: [weights::TEMPO; 2],
            key: if mover == Player::X { key } else { !key },
            mover,
        };
        let reach = sight::reach(rules) as isize;
        for (cell, &at) in coords.iter().enumerate() {
            let first = field.neighbours.len();
            let mut shapes = 0;
            for direction in Direction::ALL {
                if rules.reach(at, direction).len() < rules.win_length() {
                    continue;
                }
                meter.work(8 * rules.win_length() + field.sight.cost())?;
                for distance in (-reach..=reach).filter(|&distance| distance != 0) {
                    if let Some(other) = region.number(direction.walk(at, distance)) {
                        let (cell, bit) = (other as u16, field.sight.bit(-distance));
                        field.neighbours.push(Neighbour {
                            cell,
                            direction,
                            bit,
                        });
                    }
                }
                let view = field.sight.view(board, at, direction);
                field.views[cell][direction as usize] = view;
                shapes = with_pair(
                    shapes,
                    direction,
                    field.sight.shapes(view, || (at, direction)),
                );
            }
            field.reshape(cell, shapes);
            field.links.push((
                first..field.neighbours.len(),
                Player::BOTH.map(|player| zobrist(at, player)),
            ));
        }
        Ok(field)
    }

    pub(super) fn len(&self) -> usize {
        self.coords.len()
    }

    pub(super) fn coord(&self, cell: Cell) -> Coord {
        self.coords[cell]
    }

    pub(super) fn mover(&self) -> Player {
        self.mover
    }

    /// The Zobrist key of all the marks and of whose turn it is.
    pub(super) fn key(&self) -> u64 {
        self.key
    }

    /// The mover's prospects less the opponent's.
    pub(super) fn score(&self) -> i32 {
        self.score[self.mover.index()]
    }

    /// How much a move would build for the mover and spoil for the opponent.
    pub(super) fn promise(&self, cell: Cell) -> i32 {
        self.spots[cell].promise[self.mover.index()].into()
    }

    pub(super) fn threats_at(&self, cell: Cell, player: Player) -> Threats {
        self.spots[cell].threats[player.index()]
    }

    /// All that the mover could threaten somewhere, and all that the opponent could.
    pub(super) fn threats(&self) -> (Threats, Threats) {
        let all = |player: Player| {
            let words = self.threats[player.index()].iter();
            let word = words.fold(0, |all, &bytes| all | u64::from_le_bytes(bytes));
            Threats(word.to_le_bytes().iter().fold(0, |all, byte| all | byte))
        };
        (all(self.mover), all(self.mover.opponent()))
    }

    /// The cells where the mover has one of `own`, or the opponent one of `other`.
    pub(super) fn find(&self, own: Threats, other: Threats) -> impl Iterator<Item = Cell> {
        let wanted = |player: Player, threats: Threats| {
            let mask = u64::from_le_bytes([threats.0; 8]);
            (self.threats[player.index()].iter())
                .map(move |&bytes| u64::from_le_bytes(bytes) & mask)
        };
        let mut words = wanted(self.mover, own)
            .zip(wanted(self.mover.opponent(), other))
            .enumerate();
        let (mut first, mut word) = (0, 0);
        iter::from_fn(move || {
            while word == 0 {
                let (n, (own, other)) = words.next()?;
                (first, word) = (8 * n, own | other);
            }
            let byte = word.trailing_zeros() as usize / 8;
            word &= !(0xff << (8 * byte));
            Some(first + byte)
        })
    }

    /// The cells within [`sight::reach`] of this one, along a lane.
    pub(super) fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.neighbours[self.links[cell].0.clone()]
            .iter()
            .map(|neighbour| neighbour.cell.into())
    }

    /// About how many steps it takes to make a move, look over the field and unmake it.
    pub(super) fn cost(&self, cell: Cell) -> usize {
        2 * self.links[cell].0.len() * self.sight.cost() + self.len() / 4
    }

    /// The invariant: the running scores and the packed threats are those of the spots.
    pub(super) fn is_consistent(&self) -> bool {
        (0..2).all(|side| {
            let scores = self.spots.iter().map(|spot| i32::from(spot.score[side]));
            let mut threats = self.spots.iter().zip(self.threats[side].as_flattened());
            self.score[side] == weights::TEMPO + scores.sum::<i32>()
                && threats.all(|(spot, &packed)| spot.threats[side].0 == packed)
        })
    }

    pub(super) fn play(&mut self, cell: Cell) -> Undo {
        debug_assert!(self.spots[cell].threats[0].has(Threats::EMPTY));
        let undo = Undo {
            cell,
            changes: self.changes.len(),
            score: self.score,
        };
        let side = self.mover.index();
        self.sight.toggle(self.coords[cell], self.mover);
        self.changes.push(self.spots[cell]);
        self.replace(Spot {
            cell: cell as u16,
            ..Spot::default()
        });

        // Which neighbours change is hard to predict, so they are gathered without branching.
        let (mut count, reshaped) = (0, &mut self.reshaped[..]);
        let (views, spots) = (&mut self.views[..], &self.spots[..]);
        for &Neighbour {
            cell,
            direction,
            bit,
        } in &self.neighbours[self.links[cell].0.clone()]
        {
            let (view, spot) = (
                &mut views[usize::from(cell)][direction as usize],
                &spots[usize::from(cell)],
            );
            *view ^= bit << side;
            let pair = self
                .sight
                .shapes(*view, || (self.coords[usize::from(cell)], direction));
            let shapes = with_pair(spot.shapes, direction, pair);
            reshaped[count] = (cell, shapes);
            count += usize::from((shapes != spot.shapes) & spot.threats[0].has(Threats::EMPTY));
        }
        let old = reshaped[..count]
            .iter()
            .map(|&(cell, _)| spots[usize::from(cell)]);
        self.changes.extend(old);
        for n in 0..count {
            let (cell, shapes) = self.reshaped[n];
            self.reshape(cell.into(), shapes);
        }
        self.key ^= self.links[cell].1[side];
        self.pass();
        undo
    }

    pub(super) fn undo(
        &mut self,
        Undo {
            cell,
            changes,
            score,
        }: Undo,
    ) {
        debug_assert_eq!(
            usize::from(self.changes[changes].cell),
            cell,
            "the last move goes first"
        );
        self.pass();
        let side = self.mover.index();
        self.key ^= self.links[cell].1[side];
        for neighbour in &self.neighbours[self.links[cell].0.clone()] {
            self.views[usize::from(neighbour.cell)][neighbour.direction as usize] ^=
                neighbour.bit << side;
        }
        self.sight.toggle(self.coords[cell], self.mover);
        for n in changes..self.changes.len() {
            self.store(self.changes[n]);
        }
        self.changes.truncate(changes);
        self.score = score;
    }

    /// Gives the turn to the other player, or takes it back.
    pub(super) fn pass(&mut self) {
        self.mover = self.mover.opponent();
        self.key = !self.key;
    }

    #[inline(always)]
    fn reshape(&mut self, cell: Cell, shapes: u32) {
        let own = |shift: u32| {
            let nibbles = shapes >> shift & 0x0f0f_0f0f;
            (nibbles | nibbles >> 12) as u16
        };
        let (x, o) = (self.worths.of(own(0)), self.worths.of(own(4)));
        self.replace(Spot {
            cell: cell as u16,
            shapes,
            score: [x.score[0] + o.score[1], o.score[0] + x.score[1]],
            promise: [x.promise[0] + o.promise[1], o.promise[0] + x.promise[1]],
            threats: [x.threats, o.threats],
        });
    }

    #[inline(always)]
    fn replace(&mut self, spot: Spot) {
        let cell = usize::from(spot.cell);
        for side in 0..2 {
            self.score[side] +=
                i32::from(spot.score[side]) - i32::from(self.spots[cell].score[side]);
        }
        self.store(spot);
    }

    #[inline(always)]
    fn store(&mut self, spot: Spot) {
        let cell = usize::from(spot.cell);
        self.spots[cell] = spot;
        for side in 0..2 {
            self.threats[side].as_flattened_mut()[cell] = spot.threats[side].0;
        }
    }
}

fn with_pair(shapes: u32, direction: Direction, pair: ShapePair) -> u32 {
    let shift = 8 * direction as u32;
    shapes & !(0xff << shift) | u32::from(pair) << shift
}
