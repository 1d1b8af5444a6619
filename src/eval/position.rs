//! The cells in play and their shapes, kept up to date as moves are made and unmade.

use alloc::{vec, vec::Vec};
use core::{array, iter, ops::Range};

use super::{
    network::{self, Checkpoint, HiddenLayer, Network},
    pattern::{Change, Lane, Pattern},
    pattern_table::{self, LineKey, PatternTable, ShapePair},
    threats::{ThreatTable, Threats},
    weights::Weights,
};
use crate::{
    Board, Coord, Meter, Metered, Player, Rules,
    lines::{Cell, Region},
    rng::zobrist,
    rules::Direction,
};

/// A cell whose shapes a move changes.
#[derive(Clone, Copy)]
struct Neighbour {
    cell: u16,
    direction: Direction,
    /// Where the move stands in the neighbour's line key.
    bit: LineKey,
}

/// What can be seen from a cell. One with a mark has no threats, and the rest waits for its undoing.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct CellState {
    line_keys: [LineKey; 4],
    shapes: [ShapePair; 4],
    /// By player.
    threats: [Threats; 2],
}

/// What it takes to unmake a move.
pub(crate) struct Undo {
    cell: Cell,
    changes: usize,
    network: Checkpoint,
}

pub(crate) struct Position {
    rules: Rules,
    coords: Vec<Coord>,
    neighbours: Vec<Neighbour>,
    /// For each cell, its part of `neighbours`, and the Zobrist key of each player's mark on it.
    links: Vec<(Range<usize>, [u64; 2])>,
    pattern_table: PatternTable,
    threat_table: ThreatTable,
    states: Vec<CellState>,
    /// The states' threats again, by player, packed to be scanned eight at a time.
    threats: [Vec<[u8; 8]>; 2],
    /// What the moves so far have done. Forced moves need no score, so the network catches up with
    /// these only when it is asked for one.
    changes: Vec<Change>,
    network: Network,
    key: u64,
    mover: Player,
}

impl Position {
    pub(crate) fn new(
        board: &Board,
        region: &Region,
        mover: Player,
        weights: &Weights,
        meter: &mut Meter,
    ) -> Metered<Self> {
        let (coords, rules) = (region.cells(), board.rules());
        let key = board.marks().fold(0, |key, (at, by)| key ^ zobrist(at, by));
        let mut position = Self {
            rules,
            coords: coords.into(),
            neighbours: Vec::new(),
            links: Vec::new(),
            pattern_table: PatternTable::new(board),
            threat_table: ThreatTable::new(rules.win_length()),
            states: vec![CellState::default(); coords.len()],
            threats: [(); 2].map(|()| vec![[0; 8]; coords.len().div_ceil(8)]),
            changes: Vec::new(),
            network: Network::new(weights),
            key: if mover == Player::X { key } else { !key },
            mover,
        };
        let reach = pattern_table::reach(rules) as isize;
        for (cell, &at) in coords.iter().enumerate() {
            let first = position.neighbours.len();
            let mut state = CellState::default();
            for direction in Direction::ALL {
                if rules.reach(at, direction).len() < rules.win_length() {
                    continue;
                }
                meter.work(8 * rules.win_length() + position.pattern_table.steps())?;
                for distance in (-reach..=reach).filter(|&distance| distance != 0) {
                    if let Some(other) = region.number(direction.walk(at, distance)) {
                        let (cell, bit) = (other as u16, position.pattern_table.bit(-distance));
                        position.neighbours.push(Neighbour {
                            cell,
                            direction,
                            bit,
                        });
                    }
                }
                let line_key = position.pattern_table.line_key(board, at, direction);
                state.line_keys[direction as usize] = line_key;
                state.shapes[direction as usize] =
                    position.pattern_table.shapes(line_key, || (at, direction));
            }
            state.threats = position.threat_table.of(&state.shapes);
            position.network.add_cell(state.pattern(), state.threats);
            Packed::of(&mut position.threats).set(cell, state.threats);
            position.states[cell] = state;
            position.links.push((
                first..position.neighbours.len(),
                Player::BOTH.map(|player| zobrist(at, player)),
            ));
        }
        Ok(position)
    }

    pub(crate) fn len(&self) -> usize {
        self.coords.len()
    }

    pub(crate) fn coord(&self, cell: Cell) -> Coord {
        self.coords[cell]
    }

    pub(crate) fn mover(&self) -> Player {
        self.mover
    }

    /// The Zobrist key of all the marks and of whose turn it is.
    pub(crate) fn key(&self) -> u64 {
        self.key
    }

    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    /// What the network makes of the position. It holds until the next move.
    pub(crate) fn hidden_layer(&mut self) -> HiddenLayer {
        self.network.catch_up(&self.changes);
        self.network.hidden_layer(self.mover)
    }

    /// The mover's prospects less the opponent's.
    pub(crate) fn score(&self, hidden_layer: &HiddenLayer) -> i32 {
        self.network.score(hidden_layer)
    }

    /// For each cell, how likely it is to be the best move.
    pub(crate) fn policy(&self, hidden_layer: &HiddenLayer) -> impl Fn(Cell) -> i32 {
        self.network.policy(hidden_layer, self.mover)
    }

    #[cfg(feature = "tuning")]
    pub(crate) fn pattern(&self, cell: Cell) -> Pattern {
        self.states[cell].pattern()
    }

    pub(crate) fn threats_at(&self, cell: Cell, player: Player) -> Threats {
        self.states[cell].threats[player.index()]
    }

    /// All that the mover could threaten somewhere, and all that the opponent could.
    pub(crate) fn threats(&self) -> (Threats, Threats) {
        let all = |player: Player| {
            let words = self.threats[player.index()].iter();
            let word = words.fold(0, |all, &bytes| all | u64::from_le_bytes(bytes));
            Threats(word.to_le_bytes().iter().fold(0, |all, byte| all | byte))
        };
        (all(self.mover), all(self.mover.opponent()))
    }

    /// The cells where the mover has one of `own`, or the opponent one of `other`.
    pub(crate) fn find(&self, own: Threats, other: Threats) -> impl Iterator<Item = Cell> {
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

    /// The cells within [`pattern_table::reach`] of this one, along any lane that can be won in.
    pub(crate) fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let neighbours = &self.neighbours[self.links[cell].0.clone()];
        neighbours.iter().map(|it| it.cell.into())
    }

    /// About how many steps it takes to make a move, score the position and unmake the move.
    pub(crate) fn steps(&self, cell: Cell) -> usize {
        2 * self.links[cell].0.len() * self.pattern_table.steps() + self.len() / 4 + network::STEPS
    }

    pub(crate) fn play(&mut self, cell: Cell) -> Undo {
        debug_assert!(self.states[cell].is_empty());
        let undo = Undo {
            cell,
            changes: self.changes.len(),
            network: self.network.checkpoint(),
        };
        let side = self.mover.index();
        self.pattern_table.toggle(self.coords[cell], self.mover);
        let (states, mut packed) = (&mut self.states[..], Packed::of(&mut self.threats));
        let before = states[cell].lane(Direction::Row);
        let threats = [Threats::NONE; 2];
        states[cell].threats = threats;
        packed.set(cell, threats);
        self.changes.push(Change {
            cell: cell as u16,
            direction: Direction::Row,
            before,
            after: Lane { threats, ..before },
        });

        for neighbour in &self.neighbours[self.links[cell].0.clone()] {
            let (cell, direction) = (Cell::from(neighbour.cell), neighbour.direction);
            let state = &mut states[cell];
            if !state.is_empty() {
                continue;
            }
            let before = state.lane(direction);
            let line_key = before.line_key | neighbour.bit << side;
            let place = || (self.coords[cell], direction);
            let shapes = self.pattern_table.shapes(line_key, place);
            state.line_keys[direction as usize] = line_key;
            state.shapes[direction as usize] = shapes;
            let threats = self.threat_table.of(&state.shapes);
            state.threats = threats;
            packed.set(cell, threats);
            self.changes.push(Change {
                cell: neighbour.cell,
                direction,
                before,
                after: Lane {
                    line_key,
                    shapes,
                    threats,
                },
            });
        }
        self.key ^= self.links[cell].1[side];
        self.pass();
        undo
    }

    pub(crate) fn undo(&mut self, undo: Undo) {
        let (cell, changes) = (undo.cell, &self.changes[undo.changes..]);
        debug_assert_eq!(Cell::from(changes[0].cell), cell, "not the last move");
        let (states, mut packed) = (&mut self.states[..], Packed::of(&mut self.threats));
        for change in changes {
            let (cell, before) = (Cell::from(change.cell), change.before);
            let state = &mut states[cell];
            state.line_keys[change.direction as usize] = before.line_key;
            state.shapes[change.direction as usize] = before.shapes;
            state.threats = before.threats;
            packed.set(cell, before.threats);
        }
        self.pass();
        self.key ^= self.links[cell].1[self.mover.index()];
        self.pattern_table.toggle(self.coords[cell], self.mover);
        self.network.rewind(&self.changes, &undo.network);
        self.changes.truncate(undo.changes);
    }

    /// Gives the turn to the other player, or takes it back.
    pub(crate) fn pass(&mut self) {
        self.mover = self.mover.opponent();
        self.key = !self.key;
    }
}

impl CellState {
    fn is_empty(&self) -> bool {
        self.threats[0].has(Threats::EMPTY)
    }

    fn lane(&self, direction: Direction) -> Lane {
        Lane {
            line_key: self.line_keys[direction as usize],
            shapes: self.shapes[direction as usize],
            threats: self.threats,
        }
    }

    fn pattern(&self) -> Pattern {
        Pattern(array::from_fn(|n| {
            let [ahead, behind, ..] = self.line_keys[n].to_le_bytes();
            [ahead, behind, self.shapes[n]]
        }))
    }
}

/// X's packed threats and O's, borrowed once for many changes.
struct Packed<'a>(&'a mut [u8], &'a mut [u8]);

impl<'a> Packed<'a> {
    fn of([x, o]: &'a mut [Vec<[u8; 8]>; 2]) -> Self {
        Self(x.as_flattened_mut(), o.as_flattened_mut())
    }

    #[inline(always)]
    fn set(&mut self, cell: Cell, threats: [Threats; 2]) {
        (self.0[cell], self.1[cell]) = (threats[0].0, threats[1].0);
    }
}
