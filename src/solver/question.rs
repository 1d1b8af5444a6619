//! One yes/no question about a position, put to the search in its own terms.

use alloc::{collections::BTreeSet, vec::Vec};

use super::{
    MAX_CELLS, Meter, OpenLine, SolveError, Solver,
    cells::Cells,
    node::Node,
    search::{Proof, Search},
};
use crate::{Board, Coord, Player};

/// The deepest that the search goes, which keeps even an unoptimised build within 1 MiB of stack.
const MAX_PLIES: usize = 64;

/// "Can `attacker` force a win within `horizon` moves of their own?"
#[derive(Clone, Copy)]
pub(super) struct Question<'a> {
    pub(super) board: &'a Board,
    /// Nearest to completion first. They must include all that the defender could complete.
    pub(super) lines: &'a [OpenLine],
    pub(super) mover: Player,
    pub(super) attacker: Player,
    pub(super) horizon: u16,
}

pub(super) struct Answer {
    pub(super) attacker_wins: bool,
    /// If the answer favours the mover, a move that keeps it so, unless every move does.
    pub(super) best: Option<Coord>,
}

impl Question<'_> {
    /// How many moves the defender makes before the attacker's last.
    pub(super) fn defender_moves(self) -> u16 {
        self.horizon - u16::from(self.mover == self.attacker)
    }

    /// If there are too many cells, some of the attacker's lines are left out. That only hinders
    /// the attacker, so a win is still a win.
    pub(super) fn ask(self, solver: &Solver, meter: &mut Meter) -> Result<Answer, SolveError> {
        let mut cells = BTreeSet::new();
        let defence = self.lines_of(self.attacker.opponent(), self.defender_moves());
        let defence_count = defence.clone().count();
        let defence = self.admit(defence, &mut cells, meter)?;
        if defence.len() < defence_count {
            return Err(SolveError::TooLarge);
        }
        let attack = self.admit(
            self.lines_of(self.attacker, self.horizon),
            &mut cells,
            meter,
        )?;

        let cells: Vec<Coord> = cells.into_iter().collect();
        let lines = [attack, defence];
        match cells.len().div_ceil(64) {
            0..=1 => self.search::<1>(lines, &cells, solver, meter),
            2 => self.search::<2>(lines, &cells, solver, meter),
            3..=4 => self.search::<4>(lines, &cells, solver, meter),
            _ => self.search::<{ MAX_CELLS / 64 }>(lines, &cells, solver, meter),
        }
    }

    fn lines_of(self, player: Player, moves: u16) -> impl Iterator<Item = OpenLine> + Clone {
        let in_reach = self.lines.iter().take_while(move |open| open.need <= moves);
        in_reach
            .filter(move |open| open.is_open_to(player))
            .copied()
    }

    /// Takes lines for as long as their empty cells fit in `cells`, and puts them in lane order.
    fn admit(
        self,
        lines: impl Iterator<Item = OpenLine>,
        cells: &mut BTreeSet<Coord>,
        meter: &mut Meter,
    ) -> Result<Vec<OpenLine>, SolveError> {
        let mut admitted = Vec::new();
        for open in lines {
            meter.work(open.line.len())?;
            let empty = open.empty_cells(self.board);
            let room = MAX_CELLS - cells.len();
            if usize::from(open.need) > room
                && empty.clone().filter(|at| !cells.contains(at)).count() > room
            {
                break;
            }
            cells.extend(empty);
            admitted.push(open);
        }
        admitted.sort_unstable_by_key(|open| open.line.place(self.board.rules()));
        Ok(admitted)
    }

    fn search<const W: usize>(
        self,
        lines: [Vec<OpenLine>; 2],
        cells: &[Coord],
        solver: &Solver,
        meter: &mut Meter,
    ) -> Result<Answer, SolveError> {
        // Each ply holds a list of lines, and so do the root and the pairing.
        let longest = lines[0].len().max(lines[1].len()).max(1);
        let lists = solver.list_bytes() / (longest * size_of::<Cells<W>>());
        let plies_left = lists.saturating_sub(4).min(MAX_PLIES);

        let number = |at: Coord| cells.binary_search(&at).ok();
        let mut sets = [Vec::new(), Vec::new()];
        for (sets, lines) in sets.iter_mut().zip(lines) {
            sets.reserve_exact(lines.len());
            for open in lines {
                meter.work(open.line.len())?;
                sets.push(open.empty_cells(self.board).filter_map(number).collect());
            }
        }
        let root = Node::<W> {
            attack: &sets[0],
            defence: &sets[1],
            empty: (0..cells.len()).collect(),
            horizon: self.horizon,
            plies_left,
            twins: &self.twins(cells),
            untried: Cells::NONE,
        };

        let mut search = Search::new(meter, solver.pruning, solver.table_bytes());
        let proof = if self.mover == self.attacker {
            search.attack(&root)?
        } else {
            search.defend(&root)?
        };
        Ok(Answer {
            attacker_wins: matches!(proof, Proof::Wins),
            best: search.success.map(|cell| cells[cell]),
        })
    }

    /// For each cell, its images under the symmetries that leave the position as it is. A move
    /// there has the same value.
    fn twins<const W: usize>(self, cells: &[Coord]) -> Vec<Cells<W>> {
        let (board, rules) = (self.board, self.board.rules());
        // On a larger board, looking could cost more than the search.
        if rules.area() > MAX_CELLS {
            return Vec::new();
        }
        let symmetries: Vec<_> = (rules.symmetries())
            .filter(|s| {
                board
                    .marks()
                    .all(|(at, by)| board.cell(s.image(at, rules)) == Some(by))
            })
            .collect();
        let images = |&at| {
            symmetries
                .iter()
                .filter_map(move |s| cells.binary_search(&s.image(at, rules)).ok())
                .collect()
        };
        cells.iter().map(images).collect()
    }
}
